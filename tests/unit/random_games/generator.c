#include "generator.h"

#include "../unit.h"
#include "scripts/describe/catalog.h"

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

/* Where the module stays on the stack. */
enum { GAMES = 1 };

static void push_function(lua_State *L, const char *name) {
  lua_settop(L, GAMES);
  lua_getfield(L, GAMES, name);
}

static const char *call(lua_State *L, int argument_count) {
  if (lua_pcall(L, argument_count, 1, 0) != LUA_OK) fail_msg("%s", lua_tostring(L, -1));
  return lua_tostring(L, -1);
}

generator *generator_create(const ondo_catalog *catalog) {
  lua_State *L = luaL_newstate();
  assert_non_null(L);
  luaL_openlibs(L);
  luaL_loadstring(L, "package.path = ('@/unit/?.lua;@/unit/?/init.lua;@/spec/?.lua'):gsub('@', { ['@'] = ... })\n"
                     "return require 'random_games'");
  lua_pushliteral(L, ONDO_TESTS_FOLDER);
  call(L, 1);
  push_function(L, "learn");
  push_catalog(L, catalog);
  call(L, 1);
  return L;
}

void generator_destroy(generator *games) { lua_close(games); }

const char *generator_game(generator *games, int seed) {
  push_function(games, "generate");
  lua_pushinteger(games, seed);
  return call(games, 1);
}

const char *generator_unwritten(generator *games) {
  push_function(games, "unwritten");
  return call(games, 0);
}

void generator_choose_seeds(int usual, int *first, int *last) {
  char *range = getenv("ONDO_SEEDS");
  *first = range ? (int)strtol(range, &range, 10) : 1;
  *last = range ? *first : usual;
  if (range && *range == '-') *last = (int)strtol(range + 1, &range, 10);
  if ((range && *range) || *first < 1 || *last < *first) fail_msg("ONDO_SEEDS is a seed, or a range such as 1-5000");
}
