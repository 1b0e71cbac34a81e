/* What lies under a point of the picture. */
#ifndef ONDO_PRESENT_PICK_H
#define ONDO_PRESENT_PICK_H

#include "space/frame.h"

/* The handle of the topmost object whose hitbox covers the point, seen from above; 0 for none. That is the highest in
 * 3D, then the one with the highest layer, then the last to be drawn. */
double ondo_pick(const ondo_runtime *runtime, const ondo_script_set *scripts, ondo_point point);

#endif
