#include "present/pick.h"

#include "present/present.h"
#include "space/space.h"

/* Minus infinity if it does not cover the point, and in 2D otherwise 0. */
static double height_over(const ondo_solid *solid, ondo_point point) {
  ondo_solid probe = {solid->dimensions, .round = true, .centre = point};
  if (solid->dimensions == 2) return ondo_solid_gap(&probe, solid).width <= 0 ? 0 : -INFINITY;
  const ondo_point down = {{0, -1, 0}};
  double reach = ondo_solid_reach(solid, down) + 1;
  ondo_hit hit;
  probe.centre.at[1] = solid->centre.at[1] + reach;
  return ondo_solid_cast(probe, down, 2 * reach, solid, &hit) ? probe.centre.at[1] - hit.time : -INFINITY;
}

static double top_of(const ondo_runtime *runtime, int script, int row, ondo_point point) {
  const int dimensions = runtime->state.schema->dimensions;
  const ondo_outline *outline = &runtime->space->outlines->by_script[script];
  const ondo_pose pose = ondo_pose_seen(runtime, script, row);
  double reach = ondo_outline_reach(outline, pose.cells + ondo_scale_cell(dimensions), 1, dimensions), top = -INFINITY;
  for (int i = 0; i < dimensions; i += dimensions - 1)
    if (!(fabs(pose.cells[i] - point.at[i]) <= reach)) return top;
  const ondo_frame frame = ondo_frame_of(&pose, dimensions);
  ONDO_EACH (hitbox, outline->hitboxes) {
    ondo_solid solid = ondo_solid_place(hitbox, &frame, dimensions);
    solid.one_way = false;
    top = fmax(top, height_over(&solid, point));
  }
  return top;
}

static double look_of(const ondo_runtime *runtime, const ondo_drawing *drawing, int row, ondo_look look) {
  const int column = ondo_look_column(drawing, look);
  return column ? ondo_pool_column(&runtime->state.pools[drawing->script], column)[row] : drawing->looks[look];
}

/* The highest among its visible drawings in the world; minus infinity without any. */
static double layer_of(const ondo_runtime *runtime, int script, int row) {
  double layer = -INFINITY;
  ONDO_EACH (each, runtime->present->show->scenery->drawings) {
    const ondo_drawing *drawing = *each;
    if (drawing->script == script && !drawing->on_screen && look_of(runtime, drawing, row, ONDO_LOOK_VISIBLE) != 0)
      layer = fmax(layer, look_of(runtime, drawing, row, ONDO_LOOK_LAYER));
  }
  return layer;
}

double ondo_pick(const ondo_runtime *runtime, const ondo_script_set *scripts, ondo_point point) {
  double picked = 0, best_top = -INFINITY, best_layer = -INFINITY;
  for (const int *script = scripts->scripts; script < scripts->scripts + scripts->count; script++) {
    const ondo_pool *pool = &runtime->state.pools[*script];
    for (int row = 0; row < pool->settled; row++) {
      if (ondo_object_is_disabled(pool, row)) continue;
      double top = top_of(runtime, *script, row, point);
      if (top == -INFINITY || top < best_top - ONDO_SKIN) continue;
      double layer = layer_of(runtime, *script, row);
      if (top <= best_top + ONDO_SKIN && layer < best_layer) continue;
      picked = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
      best_top = top;
      best_layer = layer;
    }
  }
  return picked;
}
