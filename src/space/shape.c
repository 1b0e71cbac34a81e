#include "space/shape.h"

#include <math.h>

enum { MOST_ADVANCES = 64 };

ondo_solid ondo_solid_place(const ondo_hitbox *hitbox, const ondo_frame *frame, int dimensions) {
  ondo_solid solid = {dimensions, hitbox->round, hitbox->one_way, ondo_frame_to_world(frame, hitbox->offset)};
  double largest = 0;
  for (int i = 0; i < dimensions; i++) {
    solid.axes[i] = frame->axes[i];
    solid.half.at[i] = hitbox->half.at[i] * fabs(frame->scale.at[i]);
    if (fabs(frame->scale.at[i]) > largest) largest = fabs(frame->scale.at[i]);
  }
  if (solid.round) solid.half.at[0] = hitbox->half.at[0] * largest;
  return solid;
}

static bool is_zero(ondo_point point) { return point.at[0] == 0 && point.at[1] == 0 && point.at[2] == 0; }

/* Whether the rotation and the scale are far from infinite, which would put any hitbox nowhere. */
static bool is_tame(const double *pose, size_t stride, int dimensions) {
  double sum = 0;
  for (int i = dimensions; i < ondo_pose_width(dimensions); i++) sum += fabs(pose[(size_t)i * stride]);
  return sum < 1e15;
}

/* It needs no frame. Adding its offset of zero still turns -0 into 0. */
static ondo_solid centred_ball(const ondo_hitbox *hitbox, const double *pose, size_t stride, int dimensions) {
  const ondo_point centre = {{pose[0] + 0.0, pose[stride] + 0.0, dimensions == 3 ? pose[2 * stride] + 0.0 : 0}};
  const double scale = ondo_largest_scale(pose + (size_t)ondo_scale_cell(dimensions) * stride, stride, dimensions);
  const ondo_point none = {{0}};
  return (ondo_solid){dimensions, true, hitbox->one_way, centre, {{hitbox->half.at[0] * scale}}, {none, none, none}};
}

ondo_solid ondo_solid_of_row(const ondo_hitbox *hitbox, const ondo_pool *pool, int row, int dimensions) {
  const double *cells = ondo_pool_column(pool, ONDO_COLUMN_TRANSFORM) + row;
  if (hitbox->round && is_zero(hitbox->offset) && is_tame(cells, pool->stride, dimensions))
    return centred_ball(hitbox, cells, pool->stride, dimensions);
  const ondo_pose pose = ondo_pose_read(pool, ONDO_COLUMN_TRANSFORM, row, dimensions);
  const ondo_frame frame = ondo_frame_of(&pose, dimensions);
  return ondo_solid_place(hitbox, &frame, dimensions);
}

double ondo_solid_reach(const ondo_solid *solid, ondo_point direction) {
  if (solid->round) return solid->half.at[0];
  double reach = 0;
  for (int i = 0; i < solid->dimensions; i++)
    reach += solid->half.at[i] * fabs(ondo_point_dot(solid->axes[i], direction));
  return reach;
}

static double clamped(double along, double half) {
  along = along < half ? along : half;
  return along > -half ? along : -half;
}

/* The point of the solid that is nearest to `point`, which is itself if it lies inside. */
static inline ondo_point nearest_in(const ondo_solid *solid, ondo_point point) {
  ondo_point offset = ondo_point_add(point, solid->centre, -1);
  if (solid->round) {
    double distance = sqrt(ondo_point_dot(offset, offset));
    return distance > solid->half.at[0] ? ondo_point_add(solid->centre, offset, solid->half.at[0] / distance) : point;
  }
  ondo_point nearest = solid->centre;
  for (int i = 0; i < solid->dimensions; i++) {
    double along = ondo_point_dot(offset, solid->axes[i]), half = solid->half.at[i];
    nearest = ondo_point_add(nearest, solid->axes[i], clamped(along, half));
  }
  return nearest;
}

static inline void try_axis(const ondo_solid *a, const ondo_solid *b, ondo_point axis, ondo_gap *widest) {
  double apart = ondo_point_dot(ondo_point_add(a->centre, b->centre, -1), axis);
  double width = fabs(apart) - ondo_solid_reach(a, axis) - ondo_solid_reach(b, axis);
  /* Written so that NaN wins: something that is nowhere touches nothing. */
  if (!(width <= widest->width)) *widest = (ondo_gap){width, ondo_point_scaled(axis, apart < 0 ? -1 : 1)};
}

/* Ignores a direction too short to have one. What is too far to measure is out of reach. */
static void try_direction(const ondo_solid *a, const ondo_solid *b, ondo_point direction, double shortest,
                          ondo_gap *widest) {
  double length = sqrt(ondo_point_dot(direction, direction));
  if (length == INFINITY)
    *widest = (ondo_gap){INFINITY};
  else if (length > shortest)
    try_axis(a, b, ondo_point_scaled(direction, 1 / length), widest);
}

/* Two convex shapes are apart if their shadows on some axis are, and only a few axes can be that one. */
ondo_gap ondo_solid_gap(const ondo_solid *a, const ondo_solid *b) {
  ondo_gap widest = {-INFINITY};
  for (int i = 0; i < a->dimensions; i++) {
    if (!b->round) try_axis(a, b, b->axes[i], &widest);
    if (!a->round) try_axis(a, b, a->axes[i], &widest);
  }
  if (a->round || b->round) {
    const ondo_solid *ball = a->round ? a : b, *other = a->round ? b : a;
    ondo_point nearest = other->round ? other->centre : nearest_in(other, ball->centre);
    if (other->round) try_axis(a, b, (ondo_point){{0, 1}}, &widest);
    try_direction(a, b, ondo_point_add(ball->centre, nearest, -1), 0, &widest);
  } else if (a->dimensions == 3) {
    for (int i = 0; i < 9; i++) try_direction(a, b, ondo_point_cross(a->axes[i / 3], b->axes[i % 3]), 1e-6, &widest);
  }
  return widest;
}

bool ondo_solid_overlaps(const ondo_solid *a, const ondo_solid *b) {
  if (a->round && b->round) {
    /* Well clear of any rounding, two balls need no square root. */
    const ondo_point apart = ondo_point_add(a->centre, b->centre, -1);
    const double surely = (a->half.at[0] + b->half.at[0]) * (1 - ONDO_SKIN) - 2 * ONDO_SKIN;
    if (surely > 0 && ondo_point_dot(apart, apart) < surely * surely) return true;
  }
  return ondo_solid_gap(a, b).width < -ONDO_SKIN;
}

static bool same_point(ondo_point a, ondo_point b) {
  bool same = true;
  for (int i = 0; i < 3; i++) same &= (a.at[i] == b.at[i]) & (!signbit(a.at[i]) == !signbit(b.at[i]));
  return same;
}

ondo_point ondo_solid_meeting(const ondo_solid *a, const ondo_solid *b) {
  ondo_point in_b = nearest_in(b, a->centre), in_a = nearest_in(a, in_b);
  /* Going back and forth closes in on a point that both hold. */
  for (int i = 0; i < 3; i++) {
    const ondo_point next = nearest_in(b, in_a);
    if (same_point(next, in_b)) break;
    in_b = next;
    in_a = nearest_in(a, in_b);
  }
  return ondo_point_add(in_a, ondo_point_add(in_b, in_a, -1), 0.5);
}

/* The mover can safely go as far as the gap is wide, and then looks again. */
bool ondo_solid_cast(ondo_solid mover, ondo_point velocity, double latest, const ondo_solid *obstacle, ondo_hit *hit) {
  const ondo_point start = mover.centre;
  double time = 0;
  for (int advances = 0;; advances++) {
    ondo_gap gap = ondo_solid_gap(&mover, obstacle);
    double closing = -ondo_point_dot(velocity, gap.normal);
    if (!(closing > 0)) return false;
    double touching = time + gap.width / closing;
    /* Far from the origin, rounding can keep it at the surface for ever. */
    if (gap.width <= -ONDO_SKIN / 2 || (advances >= MOST_ADVANCES && touching <= latest)) {
      *hit = (ondo_hit){fmax(touching, 0), time, gap.normal};
      return true;
    }
    if (!(touching <= latest)) return false;
    time += (gap.width + ONDO_SKIN) / closing;
    mover.centre = ondo_point_add(start, velocity, time);
  }
}
