/* Poses between two ticks. A script that draws in the world keeps each object's pose as the tick began. */
#ifndef ONDO_PRESENT_POSES_H
#define ONDO_PRESENT_POSES_H

#include "present/camera.h"
#include "present/drawing.h"

/* Adds the columns to a script, unless it has them. */
void ondo_poses_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena, int script);
void ondo_poses_remember(ondo_runtime *runtime);
/* Until the next tick, it is shown where it is. */
void ondo_poses_forget(ondo_runtime *runtime, const ondo_slot *object);
ondo_flat ondo_pose_between(const ondo_runtime *runtime, int script, int row, const ondo_view *view);

#endif
