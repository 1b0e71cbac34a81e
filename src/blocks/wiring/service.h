/* Services. Lua has put what was provided in place of each Inject, so only anchors are left at run time. */
#ifndef ONDO_BLOCKS_WIRING_SERVICE_H
#define ONDO_BLOCKS_WIRING_SERVICE_H

#include "compile/lower.h"

/* The global that holds an anchor, or NULL if there is none. The name is interned, or NULL. */
const ondo_field *ondo_anchor_field(const ondo_program *program, const char *name);

/* What an Inject stands for; any other node stands for itself. */
const ondo_node *ondo_see_through_inject(const ondo_node *node);

#endif
