/* The methods of ondo.h, ondo_input.h and ondo_state.h. */
#include "module.h"

/* ---- Loading ---- */

static ondo_status set_argument(lua_State *L, ondo_world *world) {
  return ondo_set_argument(world, luaL_checkstring(L, 2), luaL_checkstring(L, 3));
}

static ondo_status compile(lua_State *L, ondo_world *world) { return ondo_compile(world, luaL_checkstring(L, 2)); }
static ondo_status reload(lua_State *L, ondo_world *world) { return ondo_reload(world, luaL_optstring(L, 2, NULL)); }
static ondo_status watch(lua_State *L, ondo_world *world) { return ondo_watch(world, luaL_checknumber(L, 2)); }

static ondo_status game(lua_State *L, ondo_world *world) {
  ondo_game_info info = {sizeof info};
  const ondo_status status = ondo_game_describe(world, &info);
  lua_createtable(L, 0, 8);
  ONDO_FIELD(L, string, "title", info.title);
  ONDO_FIELD(L, string, "folder", info.folder);
  ONDO_FIELD(L, string, "id", info.id);
  ONDO_FIELD(L, integer, "dimensions", info.dimensions);
  ONDO_FIELD(L, number, "rate", info.rate);
  ONDO_FIELD(L, integer, "width", info.width);
  ONDO_FIELD(L, integer, "height", info.height);
  ONDO_FIELD(L, integer, "revision", (lua_Integer)info.revision);
  return status;
}

static ondo_status revision(lua_State *L, ondo_world *world) {
  ondo_game_info info = {sizeof info};
  const ondo_status status = ondo_game_describe(world, &info);
  lua_pushinteger(L, (lua_Integer)info.revision);
  return status;
}

static ondo_status explain(lua_State *L, ondo_world *world) {
  const char *text = NULL;
  const ondo_status status = ondo_explain(world, (ondo_explain_format)luaL_checkinteger(L, 2), &text);
  lua_pushstring(L, text);
  return status;
}

/* ---- Running ---- */

#define PLAIN_METHOD(name, function)                         \
  static ondo_status name(lua_State *L, ondo_world *world) { \
    (void)L;                                                 \
    return function(world);                                  \
  }

PLAIN_METHOD(start, ondo_start)
PLAIN_METHOD(tick, ondo_tick)
PLAIN_METHOD(tick_end, ondo_tick_end)
PLAIN_METHOD(settle, ondo_world_settle)
PLAIN_METHOD(quit, ondo_quit)

static ondo_status tick_begin(lua_State *L, ondo_world *world) {
  double seconds = 0;
  const ondo_status status = ondo_tick_begin(world, &seconds);
  lua_pushnumber(L, seconds);
  return status;
}

static ondo_status ticks_due(lua_State *L, ondo_world *world) {
  int count = 0;
  const ondo_status status = ondo_ticks_due(world, luaL_checknumber(L, 2), &count);
  lua_pushinteger(L, count);
  return status;
}

static ondo_status tick_fraction(lua_State *L, ondo_world *world) {
  lua_pushnumber(L, ondo_tick_fraction(world));
  return ONDO_OK;
}

static ondo_status running(lua_State *L, ondo_world *world) {
  lua_pushboolean(L, ondo_running(world));
  return ONDO_OK;
}

static ondo_status stats(lua_State *L, ondo_world *world) {
  ondo_stats known = {sizeof known};
  const ondo_status status = ondo_world_stats(world, &known);
  lua_createtable(L, 0, 7);
  ONDO_FIELD(L, integer, "tick", (lua_Integer)known.tick);
  ONDO_FIELD(L, integer, "objects", (lua_Integer)known.objects);
  ONDO_FIELD(L, integer, "allocations", (lua_Integer)known.allocations);
  ONDO_FIELD(L, integer, "bytes", (lua_Integer)known.bytes);
  ONDO_FIELD(L, integer, "peak_bytes", (lua_Integer)known.peak_bytes);
  ONDO_FIELD(L, integer, "errors", (lua_Integer)known.errors);
  ONDO_FIELD(L, integer, "warnings", (lua_Integer)known.warnings);
  return status;
}

/* ---- Input ---- */

/* (kind, code, down, pad, x or value, y, text) */
static ondo_status push_input(lua_State *L, ondo_world *world) {
  const ondo_input_event event = {.kind = (ondo_input_kind)luaL_checkinteger(L, 2),
                                  .code = (int)lua_tointeger(L, 3),
                                  .down = lua_toboolean(L, 4),
                                  .pad = (int)lua_tointeger(L, 5),
                                  .identity = (uint64_t)lua_tointeger(L, 5),
                                  .value = lua_tonumber(L, 6),
                                  .x = lua_tonumber(L, 6),
                                  .y = lua_tonumber(L, 7),
                                  .text = luaL_optstring(L, 8, NULL)};
  return ondo_input_push(world, &event);
}

static ondo_status set_input(lua_State *L, ondo_world *world) {
  return ondo_input_set_action(world, (int)luaL_checkinteger(L, 2), ondo_symbol_at(L, 3), lua_tonumber(L, 4),
                               lua_tonumber(L, 5));
}

static ondo_status wants_text(lua_State *L, ondo_world *world) {
  lua_pushboolean(L, ondo_input_wants_text(world));
  return ONDO_OK;
}

/* ---- The state as a whole ---- */

static ondo_status hash(lua_State *L, ondo_world *world) {
  uint64_t bits = 0;
  const ondo_status status = ondo_hash(world, (ondo_hash_scope)luaL_checkinteger(L, 2), &bits);
  lua_pushinteger(L, (lua_Integer)bits);
  return status;
}

static ondo_status save(lua_State *L, ondo_world *world) {
  const char *bytes;
  size_t size;
  const ondo_status status = ondo_save_encode(world, &bytes, &size);
  if (status == ONDO_OK) lua_pushlstring(L, bytes, size);
  return status;
}

static ondo_status load_save(lua_State *L, ondo_world *world) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 2, &size);
  return ondo_save_decode(world, luaL_checkstring(L, 3), bytes, size);
}

static ondo_status snapshot(lua_State *L, ondo_world *world) {
  size_t size = 0;
  ondo_status status = ondo_snapshot_take(world, NULL, 0, &size);
  if (status != ONDO_ERROR_ROOM) return status;
  char *bytes = lua_newuserdatauv(L, size, 0);
  status = ondo_snapshot_take(world, bytes, size, &size);
  lua_pushlstring(L, bytes, status == ONDO_OK ? size : 0);
  lua_remove(L, -2);
  return status;
}

/* Any string may come here, and restoring trusts its bytes. */
static ondo_status restore(lua_State *L, ondo_world *world) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 2, &size);
  const ondo_status status = ondo_snapshot_validate(world, bytes, size);
  return status == ONDO_OK ? ondo_snapshot_restore(world, bytes, size) : status;
}

const ondo_method ondo_world_methods[] = {
    {"set_argument", set_argument},
    {"compile", compile},
    {"start", start},
    {"reload", reload},
    {"watch", watch},
    {"game", game},
    {"revision", revision},
    {"explain", explain},
    {"tick", tick},
    {"tick_begin", tick_begin},
    {"tick_end", tick_end},
    {"ticks_due", ticks_due},
    {"tick_fraction", tick_fraction},
    {"settle", settle},
    {"running", running},
    {"quit", quit},
    {"stats", stats},
    {"push_input", push_input},
    {"set_input", set_input},
    {"wants_text", wants_text},
    {"hash", hash},
    {"save", save},
    {"load_save", load_save},
    {"snapshot", snapshot},
    {"restore", restore},
    {NULL},
};
