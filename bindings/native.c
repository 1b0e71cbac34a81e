/* The module ondo.native, which lua/ondo/native.lua describes. */
#include "base/encoding.h"
#include "base/suggest.h"
#include "bindings/private.h"
#include "compile/habits.h"

#include <stdio.h>

int ondo_lua_raise_out_of_memory(lua_State *L) {
  ondo_lua_of(L)->out_of_memory = true;
  return luaL_error(L, "not enough memory");
}

static int here(lua_State *L) {
  lua_pushinteger(L, ondo_lua_here(L));
  return 1;
}

static int call_located(lua_State *L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  here(L);
  lua_rotate(L, 1, 2);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  return lua_gettop(L);
}

static int located(lua_State *L) {
  lua_pushcclosure(L, call_located, 1);
  return 1;
}

/* Pushes the path of the file that argument 1 names. */
static const char *push_path(lua_State *L) {
  const ondo_source *source = ondo_lua_of(L)->source;
  if (!source) {
    luaL_error(L, "files can be read only while the game loads");
    return "";
  }
  const char *name = luaL_checkstring(L, 1);
  if (!strcmp(name, source->name)) return lua_pushstring(L, source->path);
  /* Only the host's libraries have a colon in their names. */
  return lua_pushfstring(L, "%s%s", strchr(name, ':') ? "" : source->folder, name);
}

static int register_file(lua_State *L) {
  ondo_lua *lua = ondo_lua_of(L);
  const char *path = push_path(L);
  path = ondo_texts_intern(lua->compiler->texts, path, strlen(path));
  if (!path) return ondo_lua_raise_out_of_memory(L);
  if (!ondo_lua_pack_where(lua, (ondo_where){path}) && !ondo_buffer_append(&lua->paths, &path, sizeof path))
    return ondo_lua_raise_out_of_memory(L);
  lua_Integer where = ondo_lua_pack_where(lua, (ondo_where){path});
  ondo_lua_push_slot(L, ONDO_SLOT_FILES);
  lua_pushfstring(L, "@%s", lua_tostring(L, 1));
  lua_pushinteger(L, where);
  lua_rawset(L, -3);
  lua_pushinteger(L, where);
  return 1;
}

static int read_file(lua_State *L) {
  ondo_lua *lua = ondo_lua_of(L);
  const char *path = push_path(L);
  ondo_status status = lua->source->read(lua->source->context, path, &lua->text);
  if (status == ONDO_ERROR_MEMORY) return ondo_lua_raise_out_of_memory(L);
  if (status == ONDO_ERROR_ROOM) {
    char size[32];
    snprintf(size, sizeof size, ONDO_SIZE_FORMAT, ONDO_SIZE(lua->host->caps.file_size));
    lua_pushfstring(L, "'%s' is larger than %s", lua_tostring(L, 1), size);
    return lua_error(L);
  }
  if (status == ONDO_OK)
    lua_pushlstring(L, ondo_buffer_text(&lua->text), lua->text.size);
  else
    lua_pushnil(L);
  lua_pushboolean(L, status == ONDO_ERROR_NOT_FOUND);
  return 2;
}

static int wide_encoding(lua_State *L) {
  size_t size;
  const char *text = luaL_checklstring(L, 1, &size);
  lua_pushstring(L, ondo_wide_encoding(text, size));
  return 1;
}

static int suggest(lua_State *L) {
  ondo_suggestion suggestion = {.wrong = luaL_checkstring(L, 1)};
  for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1))
    if (lua_type(L, -2) == LUA_TSTRING) ondo_suggestion_offer(&suggestion, lua_tostring(L, -2));
  lua_pushstring(L, ondo_suggestion_hint(&suggestion));
  return 1;
}

static int habit(lua_State *L) {
  lua_pushstring(L, ondo_habit_advice(luaL_checkstring(L, 1)));
  return 1;
}

static int upvalues(lua_State *L) {
  lua_Debug function;
  luaL_checktype(L, 1, LUA_TFUNCTION);
  lua_newtable(L);
  lua_pushvalue(L, 1);
  lua_getinfo(L, ">S", &function);
  for (int i = 1; function.source[0] == '@' && lua_getupvalue(L, 1, i); i++) lua_rawseti(L, -2, i);
  return 1;
}

static int log_line(lua_State *L) {
  const ondo_host *host = ondo_lua_of(L)->host;
  size_t length;
  const char *line = luaL_checklstring(L, 1, &length);
  ondo_lua_of(L)->budget.steps += ONDO_STEPS_PER_LINE;
  if (host->on_log) host->on_log(host->user, line, length);
  return 0;
}

static int spend(lua_State *L) {
  ondo_lua_spend(L, luaL_checknumber(L, 1));
  return 0;
}

static int warn(lua_State *L) {
  const ondo_lua *lua = ondo_lua_of(L);
  ondo_report_once(lua->host->reporter, ONDO_WARNING, ondo_lua_where(lua, luaL_checkinteger(L, 1)), "%s",
                   luaL_checkstring(L, 2));
  return 0;
}

static int caller(lua_State *L) {
  ondo_lua_need_caller(L);
  lua_pushinteger(L, (lua_Integer)ondo_lua_of(L)->caller);
  return 1;
}

static void set_flag(lua_State *L, const char *name, bool value) {
  if (!value) return;
  lua_pushboolean(L, true);
  lua_setfield(L, -2, name);
}

/* Appends an ondo.Spec, whose name is on top of the stack, to the array below it. */
static void add_spec(lua_State *L, const ondo_definition *definition, int least, unsigned flags) {
  lua_createtable(L, 0, 4);
  lua_insert(L, -2);
  lua_setfield(L, -2, "name");
  lua_pushinteger(L, least);
  lua_setfield(L, -2, "least");
  set_flag(L, "property", flags & ONDO_BLOCK_PROPERTY);
  set_flag(L, "raw", flags & ONDO_BLOCK_RUNS_LUA);
  set_flag(L, "hidden", flags & ONDO_BLOCK_PRIVATE);
  set_flag(L, "statement", definition->gives_statement && !(definition->member && definition->gives_value));
  set_flag(L, "declaration", definition->block->role != ONDO_ROLE_CODE);
  lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static void push_catalog(lua_State *L, const ondo_catalog *catalog) {
  lua_createtable(L, 2 * ONDO_LENGTH(catalog->definitions), 0);
  ONDO_EACH (definition, catalog->definitions) {
    int least = INT32_MAX;
    ONDO_EACH (form, definition->forms)
      if (form->least < least) least = form->least;
    lua_pushstring(L, definition->name);
    add_spec(L, definition, least - (definition->member != NULL), definition->block->flags);
    ONDO_EACH (modifier, definition->modifiers) {
      lua_pushfstring(L, ":%s", modifier->name);
      add_spec(L, definition, modifier->least, 0);
    }
  }
}

int ondo_lua_open_native(lua_State *L) {
  static const luaL_Reg functions[] = {{"here", here},
                                       {"located", located},
                                       {"register", register_file},
                                       {"read", read_file},
                                       {"wide_encoding", wide_encoding},
                                       {"load", ondo_lua_load_counted},
                                       {"library", ondo_lua_find_library},
                                       {"suggest", suggest},
                                       {"habit", habit},
                                       {"upvalues", upvalues},
                                       {"log", log_line},
                                       {"spend", spend},
                                       {"warn", warn},
                                       {"caller", caller},
                                       {"run", ondo_lua_run_snippet},
                                       {"decode", ondo_lua_decode},
                                       {"is_color", ondo_lua_is_color},
                                       {"parameters", ondo_lua_parameters},
                                       {NULL, NULL}};
  luaL_newlib(L, functions);
  ondo_lua_push_variables_function(L);
  lua_setfield(L, -2, "variables");
  push_catalog(L, ondo_lua_of(L)->compiler->catalog);
  lua_setfield(L, -2, "catalog");
  lua_pushinteger(L, ondo_lua_of(L)->host->caps.blocks);
  lua_setfield(L, -2, "most_blocks");
  return 1;
}
