/* Questions about where one object's hitboxes are now. The object is at `pose`, and may be disabled or only requested.
 */
#ifndef ONDO_SPACE_OVERLAP_H
#define ONDO_SPACE_OVERLAP_H

#include "space/space.h"

/* The oldest other enabled object of the kind that it overlaps, as the present pass sees them; 0 if there is none. */
double ondo_overlapping(ondo_runtime *runtime, const ondo_script_set *kind, double self, const ondo_pose *pose);

/* Whether it lies within the box that has these opposite corners. One without a hitbox counts as a point. */
bool ondo_lies_inside(const ondo_runtime *runtime, double self, const ondo_pose *pose, ondo_point corner,
                      ondo_point opposite);

#endif
