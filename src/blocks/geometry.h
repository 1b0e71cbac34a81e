/* Vector and rotation arithmetic, emitted component by component. Space is left-handed: x right, y up, z forward. */
#ifndef ONDO_BLOCKS_GEOMETRY_H
#define ONDO_BLOCKS_GEOMETRY_H

#include "compile/lower.h"

ondo_place ondo_dot(ondo_lowering *l, ondo_value a, ondo_value b);
ondo_place ondo_length(ondo_lowering *l, ondo_value vector);
/* Zero stays zero. */
ondo_value ondo_normalized(ondo_lowering *l, ondo_value vector);
/* A number or a vector moved by at most `step`, which lands exactly on `to`. */
ondo_value ondo_moved_towards(ondo_lowering *l, ondo_value from, ondo_value to, ondo_place step);

/* From `a` at 0 to `b` at 1; a rotation turns evenly, the short way round. */
ondo_value ondo_blend(ondo_lowering *l, ondo_value a, ondo_value b, ondo_place t);

/* Roll about z, then pitch about x (positive looks down), then yaw about y (positive turns right). */
ondo_value ondo_euler(ondo_lowering *l, ondo_place pitch, ondo_place yaw, ondo_place roll);
/* These take and give the rotation type of the game's space. */
ondo_value ondo_rotation_then(ondo_lowering *l, ondo_value first, ondo_value second);
ondo_value ondo_rotation_scaled(ondo_lowering *l, ondo_value rotation, ondo_place factor);
ondo_value ondo_rotated(ondo_lowering *l, ondo_value vector, ondo_value rotation);
ondo_value ondo_forward(ondo_lowering *l, ondo_value rotation);
/* The rotation whose forward is `direction`, or `otherwise` if that is zero. */
ondo_value ondo_facing(ondo_lowering *l, ondo_value direction, ondo_value otherwise);

#endif
