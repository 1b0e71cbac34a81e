/* Spawning, for the declarations of children. */
#ifndef ONDO_BLOCKS_SPAWN_H
#define ONDO_BLOCKS_SPAWN_H

#include "compile/lower.h"

/* Emits the spawn of a Child declaration. */
void ondo_spawn_part(ondo_lowering *l, const ondo_use *use);
/* The scripts that a name or a text value may instantiate, with the index of a named one; NULL after a mistake. */
const ondo_script_set *ondo_find_prefab(ondo_lowering *l, const ondo_node *name, int *index);

#endif
