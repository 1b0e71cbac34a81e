/* The host's own Lua libraries, for its games to require. Optional, and it needs no header of Lua's.
 *
 *   ondo_lua_add_library(world, "lpeg", luaopen_lpeg, NULL);
 *   ondo_lua_add_source(world, "engine.kit", text, strlen(text));
 *
 *   local lpeg, kit = require "lpeg", require "engine.kit"
 *
 * Every load and reload has a fresh Lua state, in which a library is opened when the game first requires it. A library
 * wins against a game's file of the same name, so such a file can stand in for it where the host is absent, as under
 * `ondo run`. An error while it opens stops the load at the line of the `require`, and the game before goes on.
 *
 * Both functions act on the loads that follow, and replace any library of that name. A name is words of letters,
 * digits, '_' and '-', joined by dots; any other is ONDO_ERROR_ARGUMENT. */
#ifndef ONDO_LUA_H
#define ONDO_LUA_H

#include "ondo.h"

#ifdef __cplusplus
extern "C" {
#endif

struct lua_State;

/* A lua_CFunction. It gets the library's name and `user`, as a light userdata, and returns the library. */
typedef int ondo_lua_opener(struct lua_State *L);

/* The host must link the same Lua 5.4 as Ondo does.
 *
 * Such code is outside the sandbox: no budget stops it, and games can do whatever it lets them. Loads and runs are
 * repeatable only if it is. Its functions run while the game loads and inside Call, and what they keep is no part of
 * the world's state. They may use all of Lua's API, and raise errors, but:
 *   - Of the world's functions they may call only those that any callback may, and none of ondo_objects.h. Code that
 *     needs those belongs in ondo_functions.h.
 *   - The state's allocator and extra space, the globals that it already has, and the registry's entries that the
 *     library did not make are Ondo's. Games do not see its globals, so return all that they should get.
 *   - The state is closed once its game has been replaced, has failed to load, or ends with the world. During a reload
 *     two are open. Finalizers run by then; they may not use the world or call the game's functions. */
ONDO_API ondo_status ondo_lua_add_library(ondo_world *world, const char *name, ondo_lua_opener *open, void *user);

/* This one runs inside the sandbox, as a file of the game would, so it can build blocks. Diagnostics give its file as
 * `host:NAME`. */
ONDO_API ondo_status ondo_lua_add_source(ondo_world *world, const char *name, const char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
