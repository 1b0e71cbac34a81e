/* A game's Lua state: it runs the game's files once, and afterwards only the functions given to Call. */
#ifndef ONDO_BINDINGS_BINDINGS_H
#define ONDO_BINDINGS_BINDINGS_H

#include "compile/compiler.h"
#include "ondo_lua.h"
#include "world/simulation.h"

typedef struct ondo_lua ondo_lua;

/* One that the host has added. */
typedef struct ondo_library {
  ondo_buffer name;      /* with its NUL */
  ondo_lua_opener *open; /* NULL if it is source */
  void *user;
  ondo_buffer source;
} ondo_library;

/* NULL if there is none. */
ondo_library *ondo_library_find(const ondo_buffer *libraries, const char *name);

typedef struct ondo_source {
  const char *folder; /* interned; "" or ending in '/' */
  const char *path;   /* of the main file */
  const char *name;   /* the same, less the folder if it lies in that */
  const ondo_buffer *text;
  const ondo_buffer *arguments; /* names and values, each with its NUL */
  const ondo_buffer *libraries; /* of ondo_library */
  ondo_status (*read)(void *context, const char *path, ondo_buffer *bytes);
  void *context;
} ondo_source;

/* The blocks that need Lua. */
extern const ondo_family ondo_call_family;

/* NULL if memory ran out. `host` and `compiler` must outlive it. */
ondo_lua *ondo_lua_create(const ondo_host *host, ondo_compiler *compiler);
void ondo_lua_destroy(ondo_lua *lua);

/* Runs the main file. A mistake is reported, and gives ONDO_ERROR_SCRIPT. */
ondo_status ondo_lua_run(ondo_lua *lua, const ondo_source *source);
/* Whether the game's Lua used math.random while it loaded, so that another seed may build another game. */
bool ondo_lua_drew_at_load(const ondo_lua *lua);
/* Gives the compiler the blocks that were built. It uses arenas, so it belongs in an ondo_attempt. */
void ondo_lua_build_graph(ondo_lua *lua);
/* Lets Call reach the running game. */
void ondo_lua_attach(ondo_lua *lua, ondo_runtime *runtime);

#endif
