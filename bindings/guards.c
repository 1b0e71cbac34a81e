/* Makes the functions of Lua's libraries pay for their work in advance, where one call could go on for ever. Each guard
 * only looks at the arguments. Lua's own function then runs in its place, and is the one to complain of bad ones. */
#include "bindings/pattern.h"
#include "bindings/private.h"

#include <math.h>

enum { MOVES_PER_STEP = 4, BYTES_PER_MOVE = 4 };

static int pay_and_call(lua_State *L, double moves) {
  ondo_lua_spend(L, moves / MOVES_PER_STEP);
  return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static double integer_or(lua_State *L, int index, double otherwise) {
  int is_integer;
  const lua_Integer integer = lua_tointegerx(L, index, &is_integer);
  return is_integer ? (double)integer : otherwise;
}

static size_t size_of_text(lua_State *L, int index) {
  size_t size;
  return lua_tolstring(L, index, &size) ? size : 0;
}

/* An optional place in the text that is argument 1, from 1 to two past its end. */
static double place_or(lua_State *L, int index, double otherwise) {
  const double size = (double)size_of_text(L, 1), place = integer_or(L, index, otherwise);
  return fmax(1, fmin(place < 0 ? size + place + 1 : place, size + 2));
}

/* ---- Strings ---- */

static int guard_rep(lua_State *L) {
  const double count = integer_or(L, 2, 0);
  if (count <= 0 || size_of_text(L, 1) || size_of_text(L, 3)) return pay_and_call(L, count);
  /* Lua would copy nothing that many times. */
  lua_pushinteger(L, 0);
  lua_replace(L, 2);
  return pay_and_call(L, 0);
}

static int guard_utf8_len(lua_State *L) { return pay_and_call(L, place_or(L, 3, -1) - place_or(L, 2, 1)); }

static ondo_search search_from(lua_State *L, double place, int64_t most_matches) {
  ondo_search search = {.from = (size_t)place - 1, .most_matches = most_matches};
  search.subject = lua_tolstring(L, 1, &search.subject_size);
  search.pattern = lua_tolstring(L, 2, &search.pattern_size);
  return search;
}

static ondo_search heed_anchor(ondo_search search) {
  search.anchored = search.pattern && *search.pattern == '^';
  if (search.anchored) search.pattern++, search.pattern_size--;
  return search;
}

static int pay_for_search(lua_State *L, ondo_search search, double moves_per_match) {
  if (!search.subject || !search.pattern) return pay_and_call(L, 0);
  /* Somewhat more than is left, so that a rehearsal which gave up can never be paid for. */
  const double most_moves = fmin(0x1p62, (fmax(0, ondo_lua_steps_left(ondo_lua_of(L))) + 1024) * MOVES_PER_STEP);
  const ondo_search_cost cost = ondo_search_rehearse(&search, (int64_t)most_moves);
  return pay_and_call(L, (double)cost.moves + (double)cost.matches * moves_per_match);
}

static bool is_plain(const ondo_search *search) {
  for (size_t at = 0; search->pattern && at < search->pattern_size; at += strlen(search->pattern + at) + 1)
    if (strpbrk(search->pattern + at, "^$*+?.([%-")) return false;
  return true;
}

static int guard_find(lua_State *L) {
  ondo_search search = search_from(L, place_or(L, 3, 1), 1);
  search.plain = lua_toboolean(L, 4) || is_plain(&search);
  return pay_for_search(L, search.plain ? search : heed_anchor(search), 0);
}

static int guard_match(lua_State *L) { return pay_for_search(L, heed_anchor(search_from(L, place_or(L, 3, 1), 1)), 0); }

static int guard_gmatch(lua_State *L) { return pay_for_search(L, search_from(L, place_or(L, 3, 1), INT64_MAX), 0); }

static int guard_gsub(lua_State *L) {
  const ondo_search search = search_from(L, 1, (int64_t)fmin(integer_or(L, 4, 0x1p62), 0x1p62));
  return pay_for_search(L, heed_anchor(search), 1 + (double)size_of_text(L, 3) / BYTES_PER_MOVE);
}

/* ---- Tables ---- */

static int give_upvalue(lua_State *L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  return 1;
}

/* Of argument 1. A `__len` must be asked only once, so its table gives way to a proxy that remembers the answer. */
static double length_of_list(lua_State *L) {
  if (!lua_istable(L, 1)) return 0;
  if (luaL_getmetafield(L, 1, "__len") == LUA_TNIL) return (double)lua_rawlen(L, 1);
  lua_pop(L, 1);
  const lua_Integer length = luaL_len(L, 1);
  lua_newtable(L);
  lua_createtable(L, 0, 3);
  lua_pushinteger(L, length);
  lua_pushcclosure(L, give_upvalue, 1);
  lua_setfield(L, -2, "__len");
  lua_pushvalue(L, 1);
  lua_setfield(L, -2, "__index");
  lua_pushvalue(L, 1);
  lua_setfield(L, -2, "__newindex");
  lua_setmetatable(L, -2);
  lua_replace(L, 1);
  return (double)length;
}

/* The items from the place that argument 2 gives, to the end. */
static int pay_for_shift(lua_State *L) {
  const double length = length_of_list(L);
  return pay_and_call(L, length - integer_or(L, 2, length));
}

static int guard_insert(lua_State *L) { return lua_gettop(L) == 3 ? pay_for_shift(L) : pay_and_call(L, 0); }
static int guard_remove(lua_State *L) { return lua_gettop(L) >= 2 ? pay_for_shift(L) : pay_and_call(L, 0); }
static int guard_move(lua_State *L) { return pay_and_call(L, integer_or(L, 3, 0) - integer_or(L, 2, 0)); }

static int guard_concat(lua_State *L) {
  const double length = length_of_list(L);
  return pay_and_call(L, integer_or(L, 4, length) - integer_or(L, 3, 1));
}

void ondo_lua_guard_libraries(lua_State *L) {
  static const struct {
    const char *library, *name;
    lua_CFunction guard;
  } guards[] = {{"string", "rep", guard_rep},       {"string", "find", guard_find},    {"string", "match", guard_match},
                {"string", "gmatch", guard_gmatch}, {"string", "gsub", guard_gsub},    {"utf8", "len", guard_utf8_len},
                {"table", "insert", guard_insert},  {"table", "remove", guard_remove}, {"table", "move", guard_move},
                {"table", "concat", guard_concat}};
  for (int i = 0; i < ONDO_COUNT(guards); i++) {
    lua_getglobal(L, guards[i].library);
    lua_getfield(L, -1, guards[i].name);
    lua_pushcclosure(L, guards[i].guard, 1);
    lua_setfield(L, -2, guards[i].name);
    lua_pop(L, 1);
  }
}
