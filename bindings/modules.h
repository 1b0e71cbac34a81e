/* The Lua half of the bindings: the files of lua/ondo, compiled into the library. */
#ifndef ONDO_BINDINGS_MODULES_H
#define ONDO_BINDINGS_MODULES_H

#include <stddef.h>

typedef struct ondo_lua_module {
  const char *chunk_name; /* "=" and the module's name; NULL ends the list */
  const char *code;       /* bytecode or text */
  size_t size;
} ondo_lua_module;

extern const ondo_lua_module ondo_lua_modules[];

#endif
