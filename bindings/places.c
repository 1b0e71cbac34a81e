/* Finding the file and line of the author's that Lua is at, and reporting a mistake there. */
#include "bindings/private.h"

enum { LINE_BITS = 24, LAST_LINE = (1 << LINE_BITS) - 1, DEEPEST_SEARCH = 300 };

ondo_where ondo_lua_where(const ondo_lua *lua, lua_Integer packed) {
  lua_Integer file = packed >> LINE_BITS;
  if (file < 1 || file > ONDO_BUFFER_COUNT(&lua->paths, const char *)) return (ondo_where){0};
  return (ondo_where){ONDO_BUFFER_ITEMS(&lua->paths, const char *)[file - 1], (int)(packed & LAST_LINE)};
}

lua_Integer ondo_lua_pack_where(const ondo_lua *lua, ondo_where where) {
  for (int i = 0; i < ONDO_BUFFER_COUNT(&lua->paths, const char *); i++)
    if (ONDO_BUFFER_ITEMS(&lua->paths, const char *)[i] == where.file)
      return (lua_Integer)(i + 1) << LINE_BITS | where.line;
  return 0;
}

lua_Integer ondo_lua_here(lua_State *L) {
  lua_Debug frame;
  lua_Integer where = 0;
  ondo_lua_push_slot(L, ONDO_SLOT_FILES);
  for (int level = 1; !where && level < DEEPEST_SEARCH && lua_getstack(L, level, &frame); level++) {
    lua_getinfo(L, "S", &frame);
    if (frame.source[0] != '@') continue;
    lua_getinfo(L, "l", &frame);
    lua_getfield(L, -1, frame.source);
    where = lua_tointeger(L, -1) + (frame.currentline < LAST_LINE ? frame.currentline : LAST_LINE);
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  return where;
}

static bool ends_with(const char *text, const char *ending) {
  return strlen(text) >= strlen(ending) && !strcmp(text + strlen(text) - strlen(ending), ending);
}

ondo_where ondo_lua_place_of_allocation(const ondo_lua *lua) {
  const char *const *paths = ONDO_BUFFER_ITEMS(&lua->paths, const char *);
  ondo_where where = {0};
  lua_Debug frame;
  for (int level = 0; lua->paths.size && !where.file && level < DEEPEST_SEARCH && lua_getstack(lua->L, level, &frame);
       level++) {
    lua_getinfo(lua->L, "Sl", &frame);
    for (int i = 0; frame.source[0] == '@' && i < ONDO_BUFFER_COUNT(&lua->paths, const char *); i++)
      if (ends_with(paths[i], frame.source + 1) && (!where.file || strlen(paths[i]) < strlen(where.file)))
        where = (ondo_where){paths[i], frame.currentline};
  }
  return where;
}

void ondo_lua_report_mistake(lua_State *L, ondo_where otherwise, const char *suffix) {
  const ondo_lua *lua = ondo_lua_of(L);
  if (ondo_budget_stopped(&lua->budget)) {
    ondo_lua_report_stop(lua, otherwise, suffix);
    return;
  }
  int top = lua_gettop(L);
  ondo_where where = {0};
  const char *message = lua_type(L, top) == LUA_TSTRING ? lua_tostring(L, top) : "the error could not be described";
  /* By walking the table, since looking a name up may allocate, and this runs unprotected. */
  if (lua_istable(L, top))
    for (lua_pushnil(L); lua_next(L, top); lua_pop(L, 1)) {
      if (lua_isinteger(L, -1)) where = ondo_lua_where(lua, lua_tointeger(L, -1));
      if (lua_type(L, -1) == LUA_TSTRING) message = lua_tostring(L, -1);
    }
  ondo_report(lua->host->reporter, ONDO_ERROR, where.file ? where : otherwise, "%s%s", message, suffix);
}
