/* What the compiler knows of parents and children. */
#ifndef ONDO_BLOCKS_HIERARCHY_H
#define ONDO_BLOCKS_HIERARCHY_H

#include "compile/lower.h"

/* For ondo_access, as a thing of the world's. */
#define ONDO_LINKS "@parents and children"

/* Gives the game a hierarchy, and learns from a block that makes one object the child of another. */
void ondo_note_adoption(ondo_lowering *l, const ondo_value *child, const ondo_value *parent);
/* Whether some block may have made this object a child. */
bool ondo_may_be_child(ondo_lowering *l, const ondo_value *object);

#endif
