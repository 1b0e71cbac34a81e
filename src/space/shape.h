/* Spheres and boxes, which in 2D are flat: how far apart two are, and when a moving one hits another. */
#ifndef ONDO_SPACE_SHAPE_H
#define ONDO_SPACE_SHAPE_H

#include "space/frame.h"

#include <math.h>

/* As a script declares it. */
typedef struct ondo_hitbox {
  bool round, one_way;
  ondo_point offset;
  ondo_point half; /* a round one's radius is the first */
} ondo_hitbox;

/* A hitbox in the world. */
typedef struct ondo_solid {
  int dimensions;
  bool round, one_way;
  ondo_point centre, half, axes[3];
} ondo_solid;

static inline double ondo_largest_scale(const double *scale, size_t stride, int dimensions) {
  const double x = fabs(scale[0]), y = fabs(scale[stride]), z = dimensions == 3 ? fabs(scale[2 * stride]) : 0;
  double largest = x > 0 ? x : 0;
  largest = y > largest ? y : largest;
  return z > largest ? z : largest;
}

/* A round one grows with the largest of the scales. */
ondo_solid ondo_solid_place(const ondo_hitbox *hitbox, const ondo_frame *frame, int dimensions);
/* The same for a row as it stands. */
ondo_solid ondo_solid_of_row(const ondo_hitbox *hitbox, const ondo_pool *pool, int row, int dimensions);
/* How far it reaches from its centre along a direction of length 1. */
double ondo_solid_reach(const ondo_solid *solid, ondo_point direction);

/* What is less than this is rounding: shapes that overlap by no more merely touch. */
#define ONDO_SKIN 1e-9

typedef struct ondo_gap {
  double width;      /* negative in an overlap; of two boxes, perhaps less than their distance */
  ondo_point normal; /* the way for the first to get clear of the second */
} ondo_gap;

ondo_gap ondo_solid_gap(const ondo_solid *a, const ondo_solid *b);
/* Whether the gap is below -ONDO_SKIN. */
bool ondo_solid_overlaps(const ondo_solid *a, const ondo_solid *b);
/* A point where two solids that overlap meet. */
ondo_point ondo_solid_meeting(const ondo_solid *a, const ondo_solid *b);

typedef struct ondo_hit {
  double time;  /* at which they touch */
  double order; /* at which they would be a skin deep, which tells a floor from the edge of its next tile */
  ondo_point normal;
} ondo_hit;

/* Whether `mover`, at `velocity`, runs into `obstacle` by `latest`. Sliding along it or leaving it is no hit. */
bool ondo_solid_cast(ondo_solid mover, ondo_point velocity, double latest, const ondo_solid *obstacle, ondo_hit *hit);

#endif
