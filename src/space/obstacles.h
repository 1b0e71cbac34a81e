/* Gathering the hitboxes that may lie in the way of a ray or a slide. */
#ifndef ONDO_SPACE_OBSTACLES_H
#define ONDO_SPACE_OBSTACLES_H

#include "space/seam.h"
#include "space/space.h"

/* The stretch from `from` along `path`, made `margin` thick. */
typedef struct ondo_corridor {
  ondo_point from, path;
  double margin;
} ondo_corridor;

/* Those of enabled objects other than `self`, as the present pass sees them, by script and then by row. They last until
 * the next call. */
const ondo_obstacle *ondo_obstacles_gather(ondo_runtime *runtime, const ondo_script_set *kind, double self,
                                           ondo_corridor way, int *count);

#endif
