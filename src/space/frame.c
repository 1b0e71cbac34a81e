#include "space/frame.h"

#include "base/maths.h"
#include "runtime/pose.h"

enum { X, Y, Z, W };

ondo_pose ondo_pose_read(const ondo_pool *pool, int column, int row, int dimensions) {
  const double *c = ondo_pool_column(pool, column) + row;
  const size_t n = pool->stride;
  /* Written out, since a loop would have the pose cleared, filled and then copied. */
  if (dimensions == 2) return (ondo_pose){{c[0], c[n], c[2 * n], c[3 * n], c[4 * n]}};
  return (ondo_pose){{c[0], c[n], c[2 * n], c[3 * n], c[4 * n], c[5 * n], c[6 * n], c[7 * n], c[8 * n], c[9 * n]}};
}

void ondo_pose_write(const ondo_pool *pool, int column, int row, int dimensions, const ondo_pose *pose) {
  for (int i = 0; i < ondo_pose_width(dimensions); i++) ondo_pool_column(pool, column + i)[row] = pose->cells[i];
}

ondo_pose ondo_pose_from_cells(const double *cells, int dimensions) {
  ondo_pose pose = {{0}};
  memcpy(pose.cells, cells, sizeof *cells * (size_t)ondo_pose_width(dimensions));
  return pose;
}

ondo_pose ondo_pose_seen(const ondo_runtime *runtime, int script, int row) {
  int dimensions = runtime->state.schema->dimensions;
  if (!runtime->preserved_pose || script != runtime->pass_script)
    return ondo_pose_read(&runtime->state.pools[script], ONDO_COLUMN_TRANSFORM, row, dimensions);
  const ondo_slot object = {.script = script, .row = row};
  ondo_pose pose = {{0}};
  for (int i = 0; i < ondo_pose_width(dimensions); i++) {
    ondo_pose_part part = (ondo_pose_part)((i >= dimensions) + (i >= ondo_scale_cell(dimensions)));
    pose.cells[i] = *ondo_object_cell(&runtime->state, &object,
                                      ondo_pose_seen_column(runtime, &object, part, ONDO_COLUMN_TRANSFORM + i));
  }
  return pose;
}

ondo_frame ondo_frame_of(const ondo_pose *pose, int dimensions) {
  ondo_frame frame = {ondo_point_from_cells(pose->cells, dimensions),
                      ondo_point_from_cells(pose->cells + ondo_scale_cell(dimensions), dimensions)};
  const double *q = pose->cells + dimensions;
  if (dimensions == 2) {
    double sine = *q == 0 ? 0 : ondo_sin_degrees(*q), cosine = *q == 0 ? 1 : ondo_cos_degrees(*q);
    frame.axes[X] = (ondo_point){{cosine, sine}};
    frame.axes[Y] = (ondo_point){{-sine, cosine}};
    return frame;
  }
  for (int i = X; i <= Z; i++) {
    int j = (i + 1) % 3, k = (i + 2) % 3;
    frame.axes[i].at[i] = (q[W] * q[W] + q[i] * q[i]) - (q[j] * q[j] + q[k] * q[k]);
    frame.axes[i].at[j] = 2 * (q[i] * q[j] + q[W] * q[k]);
    frame.axes[i].at[k] = 2 * (q[i] * q[k] - q[W] * q[j]);
  }
  return frame;
}

ondo_point ondo_frame_to_world(const ondo_frame *frame, ondo_point local) {
  ondo_point offset = {{0}};
  for (int i = X; i <= Z; i++) offset = ondo_point_add(offset, frame->axes[i], local.at[i] * frame->scale.at[i]);
  return ondo_point_add(frame->origin, offset, 1);
}

void ondo_rotation_turn(const double *first, const double *second, double sign, int dimensions, double *out) {
  if (dimensions == 2) {
    *out = *first + *second * sign;
    return;
  }
  const double a[] = {second[X] * sign, second[Y] * sign, second[Z] * sign, second[W]}, *b = first;
  for (int i = X; i <= Z; i++) {
    int j = (i + 1) % 3, k = (i + 2) % 3;
    out[i] = (a[W] * b[i] + a[i] * b[W]) + (a[j] * b[k] - a[k] * b[j]);
  }
  out[W] = a[W] * b[W] - a[X] * b[X] - a[Y] * b[Y] - a[Z] * b[Z];
}

ondo_pose ondo_pose_compose(const ondo_pose *parent, const ondo_pose *local, int dimensions) {
  ondo_frame frame = ondo_frame_of(parent, dimensions);
  ondo_point position = ondo_frame_to_world(&frame, ondo_point_from_cells(local->cells, dimensions));
  ondo_pose world = {{0}};
  for (int i = 0, scale = ondo_scale_cell(dimensions); i < dimensions; i++) {
    world.cells[i] = position.at[i];
    world.cells[scale + i] = parent->cells[scale + i] * local->cells[scale + i];
  }
  ondo_rotation_turn(local->cells + dimensions, parent->cells + dimensions, 1, dimensions, world.cells + dimensions);
  return world;
}

void ondo_pose_relate(const ondo_pose *parent, const ondo_pose *world, ondo_pose_part part, int dimensions,
                      ondo_pose *local) {
  if (part == ONDO_ROTATION) {
    ondo_rotation_turn(world->cells + dimensions, parent->cells + dimensions, -1, dimensions,
                       local->cells + dimensions);
    return;
  }
  ondo_frame frame = ondo_frame_of(parent, dimensions);
  ondo_point offset = ondo_point_add(ondo_point_from_cells(world->cells, dimensions), frame.origin, -1);
  int first = part == ONDO_SCALE ? ondo_scale_cell(dimensions) : 0;
  for (int i = 0; i < dimensions; i++)
    if (frame.scale.at[i] != 0)
      local->cells[first + i] =
          (part == ONDO_SCALE ? world->cells[first + i] : ondo_point_dot(offset, frame.axes[i])) / frame.scale.at[i];
}
