#include "generator.h"

#include "../unit.h"

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

/* Where the module stays on the stack. */
enum { GAMES = 1 };

static void set_text(lua_State *L, const char *key, const char *text) {
  lua_pushstring(L, text);
  lua_setfield(L, -2, key);
}

static void set_flag(lua_State *L, const char *key, bool flag) {
  lua_pushboolean(L, flag);
  lua_setfield(L, -2, key);
}

static void append(lua_State *L) { lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1); }

static void set_parameters(lua_State *L, const ondo_form *form) {
  lua_newtable(L);
  ONDO_EACH (parameter, form->parameters) {
    lua_newtable(L);
    set_text(L, "name", parameter->name);
    set_text(L, "accepts", ondo_accepts_name(parameter->accepts));
    set_flag(L, "fixed", parameter->fixed);
    set_flag(L, "optional", parameter->optional);
    set_flag(L, "rest", parameter->rest);
    append(L);
  }
  lua_setfield(L, -2, "parameters");
}

static void set_forms(lua_State *L, const char *key, const ondo_form *forms) {
  lua_newtable(L);
  ONDO_EACH (form, forms) {
    lua_newtable(L);
    set_text(L, "name", form->name);
    set_text(L, "result", form->result == ONDO_ACCEPTS_NOTHING ? NULL : ondo_accepts_name(form->result));
    set_flag(L, "options", form->options);
    set_parameters(L, form);
    append(L);
  }
  lua_setfield(L, -2, key);
}

static void push_catalog(lua_State *L, const ondo_catalog *catalog) {
  lua_newtable(L);
  ONDO_EACH (definition, catalog->definitions) {
    const ondo_block *block = definition->block;
    if (block->flags & ONDO_BLOCK_PRIVATE) continue;
    lua_newtable(L);
    set_text(L, "name", definition->name);
    set_text(L, "owner", definition->owner);
    set_text(L, "member", definition->member);
    set_flag(L, "code", block->role == ONDO_ROLE_CODE);
    set_flag(L, "property", block->flags & ONDO_BLOCK_PROPERTY);
    set_flag(L, "waits", block->flags & ONDO_BLOCK_WAITS);
    set_forms(L, "forms", definition->forms);
    set_forms(L, "modifiers", definition->modifiers);
    append(L);
  }
}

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
