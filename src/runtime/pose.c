#include "runtime/pose.h"

void ondo_pose_preserve(ondo_runtime *runtime, unsigned parts) {
  int copy = runtime->settings->scripts[runtime->pass_script].pass_pose;
  parts &= ~runtime->preserved_pose;
  if (!parts || !copy) return;
  const ondo_pool *pool = &runtime->state.pools[runtime->pass_script];
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
    if (!(parts >> part & 1)) continue;
    ondo_field field = ondo_pose_field(runtime->settings->schema.dimensions, part);
    memcpy(ondo_pool_column(pool, copy + field.column - ONDO_COLUMN_TRANSFORM), ondo_pool_column(pool, field.column),
           (size_t)ondo_field_width(&field) * pool->stride * sizeof(double));
  }
  if (parts >> ONDO_POSITION & 1) runtime->preserved_position = copy;
  runtime->preserved_pose |= parts;
}

void ondo_pose_preserve_at_start(ondo_runtime *runtime, unsigned parts) {
  const int script = runtime->pass_script, phase_copy = runtime->settings->scripts[script].phase_position;
  const bool is_exact = runtime->phase_is_young && !runtime->caches[script].moved &&
                        runtime->state.pools[script].settled == runtime->pass_rows;
  if (parts >> ONDO_POSITION & 1 && phase_copy && is_exact) {
    runtime->preserved_position = phase_copy;
    runtime->preserved_pose = 1U << ONDO_POSITION;
  }
  ondo_pose_preserve(runtime, parts);
}
