/* Opening the Lua libraries that the host has added. */
#include "bindings/private.h"

ondo_library *ondo_library_find(const ondo_buffer *libraries, const char *name) {
  for (int i = 0; i < ONDO_BUFFER_COUNT(libraries, ondo_library); i++) {
    ondo_library *library = &ONDO_BUFFER_ITEMS(libraries, ondo_library)[i];
    if (!strcmp(library->name.bytes, name)) return library;
  }
  return NULL;
}

int ondo_lua_find_library(lua_State *L) {
  ondo_lua *lua = ondo_lua_of(L);
  const ondo_library *library = lua->source ? ondo_library_find(lua->source->libraries, luaL_checkstring(L, 1)) : NULL;
  if (!library) return 0;
  if (!library->open) {
    lua_pushlstring(L, library->source.bytes, library->source.size);
    return 1;
  }
  lua->may_have_finalizers = true;
  lua_pushcfunction(L, library->open);
  lua_pushlightuserdata(L, library->user);
  return 2;
}
