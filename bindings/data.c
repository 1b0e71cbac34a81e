/* The functions of ondo.native that services, callbacks and data files use. */
#include "bindings/private.h"
#include "runtime/format.h"
#include "state/json.h"

/* The arguments of native.decode, and of push_document. */
enum { TEXT = 1, ARRAY_METATABLE, OBJECT_METATABLE, NULL_VALUE };

static void push_json(lua_State *L, json_t *json) {
  const char *key;
  json_t *item;
  luaL_checkstack(L, 4, "the file is nested too deep");
  switch (json_typeof(json)) {
  case JSON_STRING: lua_pushlstring(L, json_string_value(json), json_string_length(json)); return;
  case JSON_INTEGER: lua_pushinteger(L, json_integer_value(json)); return;
  case JSON_REAL: lua_pushnumber(L, json_real_value(json)); return;
  case JSON_NULL: lua_pushvalue(L, NULL_VALUE); return;
  case JSON_TRUE:
  case JSON_FALSE: lua_pushboolean(L, json_is_true(json)); return;
  default: break;
  }
  lua_newtable(L);
  for (size_t i = 0; i < json_array_size(json); i++) {
    push_json(L, json_array_get(json, i));
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  json_object_foreach(json, key, item) {
    push_json(L, item);
    lua_setfield(L, -2, key);
  }
  lua_pushvalue(L, json_is_array(json) ? ARRAY_METATABLE : OBJECT_METATABLE);
  lua_setmetatable(L, -2);
}

static int push_document(lua_State *L) {
  push_json(L, lua_touserdata(L, TEXT));
  return 1;
}

int ondo_lua_decode(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, TEXT, &size);
  json_error_t error;
  json_t *json = ondo_json_parse(bytes, size, &error);
  if (!json) {
    lua_pushnil(L);
    lua_pushstring(L, error.text);
    lua_pushinteger(L, error.line);
    return 3;
  }
  /* Protected, so that the document is freed even if Lua runs out of memory. */
  lua_pushcfunction(L, push_document);
  lua_pushlightuserdata(L, json);
  for (int i = ARRAY_METATABLE; i <= NULL_VALUE; i++) lua_pushvalue(L, i);
  int status = lua_pcall(L, NULL_VALUE, 1, 0);
  json_decref(json);
  return status == LUA_OK ? 1 : lua_error(L);
}

int ondo_lua_is_color(lua_State *L) {
  double cells[ONDO_WIDEST];
  lua_pushboolean(L, ondo_parse_color(luaL_checkstring(L, 1), cells));
  return 1;
}

int ondo_lua_parameters(lua_State *L) {
  const char *name = luaL_checkstring(L, 1);
  lua_newtable(L);
  ONDO_EACH (definition, ondo_lua_of(L)->compiler->catalog->definitions) {
    if (strcmp(definition->name, name) != 0) continue;
    ONDO_EACH (parameter, definition->forms->parameters) {
      lua_pushstring(L, ondo_accepts_name(parameter->accepts));
      lua_setfield(L, -2, parameter->name);
    }
  }
  return 1;
}
