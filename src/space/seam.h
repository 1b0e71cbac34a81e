/* A point that merely grazes a box passes it. Where boxes touch it would so slip between them, though together they
 * are solid. */
#ifndef ONDO_SPACE_SEAM_H
#define ONDO_SPACE_SEAM_H

#include "space/shape.h"

typedef struct ondo_obstacle {
  ondo_solid solid;
  double handle, id;
} ondo_obstacle;

typedef struct ondo_ray {
  ondo_point from, direction; /* of length 1 */
  double length;
} ondo_ray;

typedef struct ondo_seam_hit {
  const ondo_obstacle *box; /* the oldest of those that begin there; NULL for a miss */
  double distance;
  ondo_point normal; /* zero if the ray starts within the seam */
} ondo_seam_hit;

/* The first place where the ray has boxes on all sides, if that is clearly nearer than `known_hit`. */
ondo_seam_hit ondo_seam_cast(const ondo_obstacle *obstacles, int count, const ondo_ray *ray, double known_hit);

#endif
