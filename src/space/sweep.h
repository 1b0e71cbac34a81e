/* Moving things through hitboxes: rays, and objects that slide. Both see others as the present pass does, and pass
 * through the object that asks and through disabled ones. */
#ifndef ONDO_SPACE_SWEEP_H
#define ONDO_SPACE_SWEEP_H

#include "space/space.h"

typedef struct ondo_ray_hit {
  double object;   /* 0 for a miss... */
  double distance; /* ...when this is infinite, and the point is the ray's end */
  ondo_point point, normal;
} ondo_ray_hit;

/* A ray that starts inside a hitbox hits it at once, and none passes between boxes that touch. Ties go to the older
 * object. */
ondo_ray_hit ondo_raycast(ondo_runtime *runtime, const ondo_script_set *kind, double self, ondo_point from,
                          ondo_point direction, double length);

/* Read and updated by ondo_slide. */
typedef struct ondo_slider {
  ondo_pose pose;
  ondo_point velocity;
  double ground;
  ondo_point ground_was;      /* its position at the last slide */
  ondo_point ground_velocity; /* only written */
} ondo_slider;

void ondo_slide(ondo_runtime *runtime, const ondo_script_set *kind, double self, double seconds, ondo_slider *slider);

#endif
