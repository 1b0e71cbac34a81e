/* The `ondo` module for a host's own Lua. Its C only carries calls and callbacks across; the files in lua/ give them
 * names, plain values and clear errors. */
#ifndef ONDO_LUAMODULE_MODULE_H
#define ONDO_LUAMODULE_MODULE_H

#include "ondo.h"

#include <lauxlib.h>
#include <lua.h>

#define ONDO_BOX_TYPE "ondo.Box"

/* A world, as a userdata. */
typedef struct ondo_box {
  ondo_world *world;
  lua_State *L; /* whose method is running, with the box at index 1; NULL if callbacks are to be dropped */
  int depth;    /* of methods under way */
  bool closed;  /* the world ends when the last of those does */
} ondo_box;

/* Its user values. */
enum { ONDO_BOX_HANDLERS = 1, ONDO_BOX_ERROR, ONDO_BOX_RESULT };

/* Its arguments start at index 2, and what it pushes is its results. Lua gets the status before those. */
typedef struct ondo_method {
  const char *name;
  ondo_status (*run)(lua_State *L, ondo_world *world);
} ondo_method;

/* Each ends with a NULL name. */
extern const ondo_method ondo_world_methods[], ondo_object_methods[], ondo_present_methods[], ondo_callback_methods[];

/* ---- callbacks.c ---- */

/* Sets the callbacks that the table at `handlers` has functions for. */
void ondo_box_describe(lua_State *L, int handlers, ondo_world_desc *desc);

/* ---- variants.c. In Lua a variant is an array: its type, and then its value or its components. ---- */

void ondo_push_variant(lua_State *L, const ondo_variant *value);
/* Its text lives as long as the array. */
ondo_variant ondo_to_variant(lua_State *L, int index);
void ondo_push_object_info(lua_State *L, const ondo_object_info *info);

/* ---- Arguments, and fields of the table on top of the stack ---- */

static inline ondo_handle ondo_handle_at(lua_State *L, int index) { return (ondo_handle)luaL_checkinteger(L, index); }
static inline ondo_symbol ondo_symbol_at(lua_State *L, int index) { return (ondo_symbol)luaL_checkinteger(L, index); }

#define ONDO_FIELD(L, type, name, value) (lua_push##type(L, value), lua_setfield(L, -2, name))

ONDO_API int luaopen_ondo(lua_State *L);

#endif
