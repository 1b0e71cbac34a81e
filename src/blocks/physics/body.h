/* The scripts' bodies, for the blocks that move them. */
#ifndef ONDO_BLOCKS_PHYSICS_BODY_H
#define ONDO_BLOCKS_PHYSICS_BODY_H

#include "compile/lower.h"
#include "physics/model.h"

/* Only scripts with a Body have it. Its name is interned. */
ondo_field ondo_body_field_of(ondo_lowering *l, ondo_body_field which);

#endif
