/* The Lua half of the bindings: the files of lua/ondo, compiled in as text. */
#ifndef ONDO_BINDINGS_MODULES_H
#define ONDO_BINDINGS_MODULES_H

typedef struct ondo_lua_module {
  const char *chunk_name; /* "=" and the module's name; NULL ends the list */
  const char *text;
} ondo_lua_module;

extern const ondo_lua_module ondo_lua_modules[];

#endif
