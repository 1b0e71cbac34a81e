/* Transforms, for the families that read or change poses. */
#ifndef ONDO_BLOCKS_TRANSFORM_H
#define ONDO_BLOCKS_TRANSFORM_H

#include "compile/storage.h"

/* A part of the pose of the object that blocks run as. */
ondo_storage ondo_own_pose(ondo_lowering *l, ondo_pose_part part);
ondo_value ondo_read_own_pose(ondo_lowering *l, ondo_pose_part part);

/* Appends the cells of an ondo_pose: another object's as it is seen or, with NULL, that of the one that blocks run as.
 */
void ondo_append_pose(ondo_lowering *l, const ondo_value *object, ondo_place **cells);
/* Declares in a kernel's first three accesses that it sees the whole poses of these scripts; NULL for any. */
void ondo_sees_poses(ondo_lowering *l, ondo_kernel_spec *spec, const ondo_script_set *scripts);

/* A number stretches evenly. `what` names the value if it does not fit. */
ondo_value ondo_as_scale(ondo_lowering *l, ondo_value given, const char *what);

#endif
