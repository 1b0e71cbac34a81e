#include "module.h"

static int width_of(ondo_variant_type type) {
  switch (type) {
  case ONDO_VARIANT_NUMBER: return 1;
  case ONDO_VARIANT_VECTOR2: return 2;
  case ONDO_VARIANT_VECTOR3: return 3;
  case ONDO_VARIANT_ROTATION:
  case ONDO_VARIANT_COLOR: return 4;
  default: return 0;
  }
}

void ondo_push_variant(lua_State *L, const ondo_variant *value) {
  lua_createtable(L, 2, 0);
  lua_pushinteger(L, value->type);
  lua_rawseti(L, -2, 1);
  if (value->type == ONDO_VARIANT_BOOL)
    lua_pushboolean(L, value->boolean);
  else if (value->type == ONDO_VARIANT_TEXT)
    lua_pushstring(L, value->text);
  else
    lua_pushinteger(L, value->type == ONDO_VARIANT_OBJECT ? (lua_Integer)value->object : 0);
  lua_rawseti(L, -2, 2);
  for (int i = 0; i < width_of(value->type); i++) {
    lua_pushnumber(L, value->vector[i]);
    lua_rawseti(L, -2, 2 + i);
  }
}

ondo_variant ondo_to_variant(lua_State *L, int index) {
  index = lua_absindex(L, index);
  luaL_checktype(L, index, LUA_TTABLE);
  lua_rawgeti(L, index, 1);
  ondo_variant value = {(ondo_variant_type)lua_tointeger(L, -1), .vector = {0}};
  lua_rawgeti(L, index, 2);
  if (value.type == ONDO_VARIANT_BOOL) value.boolean = lua_toboolean(L, -1);
  if (value.type == ONDO_VARIANT_TEXT) value.text = lua_tostring(L, -1);
  if (value.type == ONDO_VARIANT_OBJECT) value.object = (ondo_handle)lua_tointeger(L, -1);
  lua_pop(L, 2);
  for (int i = 0; i < width_of(value.type); i++) {
    lua_rawgeti(L, index, 2 + i);
    value.vector[i] = lua_tonumber(L, -1);
    lua_pop(L, 1);
  }
  return value;
}

void ondo_push_object_info(lua_State *L, const ondo_object_info *info) {
  lua_createtable(L, 0, 6);
  ONDO_FIELD(L, integer, "handle", (lua_Integer)info->handle);
  ONDO_FIELD(L, integer, "id", (lua_Integer)info->id);
  ONDO_FIELD(L, integer, "script", info->script);
  ONDO_FIELD(L, integer, "parent", (lua_Integer)info->parent);
  ONDO_FIELD(L, integer, "player", info->player);
  ONDO_FIELD(L, boolean, "enabled", info->enabled);
}
