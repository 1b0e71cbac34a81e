/* The scripts' hitboxes, for the families that move things through them. */
#ifndef ONDO_BLOCKS_HITBOX_H
#define ONDO_BLOCKS_HITBOX_H

#include "compile/lower.h"

/* The scripts of a kind, or with NULL of the game, that have a hitbox. It warns of a kind that has none. */
const ondo_script_set *ondo_with_hitboxes(ondo_lowering *l, const ondo_value *kind);

#endif
