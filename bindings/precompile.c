/* A tool of the build, and no part of the library: prints ondo_lua_modules as C again, with bytecode for its text. */
#include "bindings/modules.h"

#include <lauxlib.h>
#include <stdio.h>

enum { BYTES_A_LINE = 28 };

static int print_bytes(lua_State *L, const void *bytes, size_t size, void *total) {
  (void)L;
  size_t *printed = total;
  for (size_t i = 0; i < size; i++)
    printf("%s\\%03o", (*printed)++ % BYTES_A_LINE ? "" : "\"\n  \"", ((const unsigned char *)bytes)[i]);
  return 0;
}

static int print_module(lua_State *L, const ondo_lua_module *module) {
  if (luaL_loadbufferx(L, module->code, module->size, module->chunk_name, "t") != LUA_OK) {
    fprintf(stderr, "%s\n", lua_tostring(L, -1));
    return 1;
  }
  size_t size = 0;
  printf("{\"%s\", \"", module->chunk_name);
  /* Not stripped: errors are told apart by their chunk's name, and name our locals. */
  lua_dump(L, print_bytes, &size, 0);
  printf("\", %zu},\n", size);
  lua_pop(L, 1);
  return 0;
}

int main(void) {
  lua_State *L = luaL_newstate();
  if (!L) return 1;
  int failures = 0;
  puts("#include \"bindings/modules.h\"\n\nconst ondo_lua_module ondo_lua_modules[] = {");
  for (const ondo_lua_module *module = ondo_lua_modules; module->chunk_name; module++)
    failures += print_module(L, module);
  puts("{0}};");
  lua_close(L);
  return failures || fflush(stdout) != 0;
}
