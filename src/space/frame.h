/* Transforms in C. A pose is the cells of a position, a rotation and a scale, as they lie in an object's columns. */
#ifndef ONDO_SPACE_FRAME_H
#define ONDO_SPACE_FRAME_H

#include "runtime/runtime.h"

enum { ONDO_MOST_POSE_CELLS = 10 };

typedef struct ondo_pose {
  double cells[ONDO_MOST_POSE_CELLS];
} ondo_pose;

static inline int ondo_pose_width(int dimensions) { return dimensions == 2 ? 5 : ONDO_MOST_POSE_CELLS; }
static inline int ondo_scale_cell(int dimensions) { return ondo_pose_width(dimensions) - dimensions; }

/* From these columns of a row on. */
ondo_pose ondo_pose_read(const ondo_pool *pool, int column, int row, int dimensions);
void ondo_pose_write(const ondo_pool *pool, int column, int row, int dimensions, const ondo_pose *pose);
ondo_pose ondo_pose_from_cells(const double *cells, int dimensions);
/* As other objects see it during the present pass. */
ondo_pose ondo_pose_seen(const ondo_runtime *runtime, int script, int row);

/* In 2D, z is zero. */
typedef struct ondo_point {
  double at[3];
} ondo_point;

static inline double ondo_point_dot(ondo_point a, ondo_point b) {
  return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static inline ondo_point ondo_point_cross(ondo_point a, ondo_point b) {
  return (ondo_point){{a.at[1] * b.at[2] - a.at[2] * b.at[1], a.at[2] * b.at[0] - a.at[0] * b.at[2],
                       a.at[0] * b.at[1] - a.at[1] * b.at[0]}};
}

/* a + b * times */
static inline ondo_point ondo_point_add(ondo_point a, ondo_point b, double times) {
  return (ondo_point){{a.at[0] + b.at[0] * times, a.at[1] + b.at[1] * times, a.at[2] + b.at[2] * times}};
}

static inline ondo_point ondo_point_scaled(ondo_point a, double times) {
  return (ondo_point){{a.at[0] * times, a.at[1] * times, a.at[2] * times}};
}

static inline ondo_point ondo_point_from_cells(const double *cells, int dimensions) {
  return (ondo_point){{cells[0], cells[1], dimensions == 3 ? cells[2] : 0}};
}

/* A pose made ready for geometry. */
typedef struct ondo_frame {
  ondo_point origin, scale, axes[3];
} ondo_frame;

ondo_frame ondo_frame_of(const ondo_pose *pose, int dimensions);
ondo_point ondo_frame_to_world(const ondo_frame *frame, ondo_point local);

/* The cells of the rotation `second` after `first`; with a sign of -1, of its opposite. */
void ondo_rotation_turn(const double *first, const double *second, double sign, int dimensions, double *out);

/* The world pose of something at `local` within `parent`. Scales multiply axis by axis, so nothing is sheared. */
ondo_pose ondo_pose_compose(const ondo_pose *parent, const ondo_pose *local, int dimensions);
/* The opposite, for one part. Along an axis that the parent has squashed to nothing, `local` stays as it is. */
void ondo_pose_relate(const ondo_pose *parent, const ondo_pose *world, ondo_pose_part part, int dimensions,
                      ondo_pose *local);

#endif
