/* describe ROOT [check]: runs describe.lua of the project at ROOT on the block definitions. */
#include "base/easing.h"
#include "bindings/bindings.h"
#include "scripts/describe/catalog.h"
#include "world/simulation.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct describer {
  ondo_arena arena;
  ondo_texts texts;
  ondo_catalog catalog;
} describer;

static void read_catalog(void *context) {
  describer *d = context;
  const ondo_family **families = ondo_core_families(&d->arena);
  ONDO_PUSH(&d->arena, families, &ondo_call_family);
  ondo_catalog_init(&d->catalog, &d->arena, &d->texts, families);
}

static void push_easings(lua_State *L) {
  lua_newtable(L);
  for (int easing = 0; easing < ONDO_EASING_COUNT; easing++) {
    lua_pushstring(L, ondo_easing_name(easing));
    lua_rawseti(L, -2, easing + 1);
  }
}

static bool run_script(const ondo_catalog *catalog, const char *root, bool only_checks) {
  lua_State *L = luaL_newstate();
  if (!L) return false;
  luaL_openlibs(L);
  bool done = luaL_loadfile(L, lua_pushfstring(L, "%s/scripts/describe/describe.lua", root)) == LUA_OK;
  if (done) {
    lua_pushstring(L, root);
    lua_pushboolean(L, only_checks);
    push_catalog(L, catalog);
    push_easings(L);
    done = lua_pcall(L, 4, 0, 0) == LUA_OK;
  }
  if (!done) fprintf(stderr, "%s\n", lua_tostring(L, -1));
  lua_close(L);
  return done;
}

int main(int argc, char **argv) {
  ondo_memory memory = {0};
  ondo_escape escape = {0};
  describer d = {{&memory, &escape}};
  if (argc < 2 || !ondo_texts_init(&d.texts, &memory)) return EXIT_FAILURE;
  bool done = ondo_attempt(&escape, read_catalog, &d) && run_script(&d.catalog, argv[1], argc > 2);
  ondo_arena_free(&d.arena);
  ondo_texts_free(&d.texts);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
