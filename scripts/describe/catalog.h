/* The block definitions as Lua tables, which catalog.lua describes. */
#ifndef ONDO_DESCRIBE_CATALOG_H
#define ONDO_DESCRIBE_CATALOG_H

#include "compile/catalog.h"

#include <lua.h>

/* Pushes an array of the blocks that authors can write. */
void push_catalog(lua_State *L, const ondo_catalog *catalog);

#endif
