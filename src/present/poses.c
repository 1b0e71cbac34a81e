#include "present/poses.h"

#include "base/maths.h"
#include "present/present.h"
#include "space/frame.h"

/* To turn this many degrees in a tick is to face about, and a frame halfway round would flicker. */
enum { ABOUT_TURN = 135 };

/* The columns are those of a pose, and then the status. A new object counts as having been disabled. */
void ondo_poses_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena, int script) {
  if (show->scripts[script].last_pose) return;
  ondo_layout *layout = &schema->pools[script];
  show->scripts[script].last_pose = ondo_layout_width(layout);
  ONDO_PUSH(arena, show->moving_scripts, script);
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
    ondo_field field = ondo_pose_field(schema->dimensions, part);
    ondo_layout_add(layout, arena, (ondo_field){ondo_arena_print(arena, "%s.last", field.name), field.type}, NULL);
  }
  ondo_layout_add(layout, arena, (ondo_field){"@status.last", ONDO_TYPE_NUMBER}, &(double){ONDO_STATUS_DISABLED});
}

void ondo_poses_remember(ondo_runtime *runtime) {
  const ondo_state *state = &runtime->state;
  const int width = ondo_pose_width(state->schema->dimensions);
  ONDO_EACH (script, runtime->present->show->moving_scripts) {
    const ondo_pool *pool = &state->pools[*script];
    const int last = runtime->present->show->scripts[*script].last_pose;
    for (int i = 0; pool->count && i <= width; i++)
      memcpy(ondo_pool_column(pool, last + i),
             ondo_pool_column(pool, i < width ? ONDO_COLUMN_TRANSFORM + i : ONDO_COLUMN_STATUS),
             sizeof(double) * (size_t)pool->count);
  }
}

void ondo_poses_forget(ondo_runtime *runtime, const ondo_slot *object) {
  const int last = runtime->present->show->scripts[object->script].last_pose;
  const int status = last + ondo_pose_width(runtime->state.schema->dimensions);
  if (last) *ondo_object_cell(&runtime->state, object, status) = ONDO_STATUS_DISABLED;
}

static ondo_flat flatten(const ondo_pool *pool, int column, int row, int dimensions) {
  const double *pose = ondo_pool_column(pool, column) + row;
  const size_t next = pool->stride;
  if (dimensions == 2) return (ondo_flat){pose[0], pose[next], pose[2 * next], pose[3 * next], pose[4 * next]};
  double x = pose[3 * next], y = pose[4 * next], z = pose[5 * next], w = pose[6 * next];
  double yaw = ondo_atan2_degrees(2 * (x * z + w * y), w * w + z * z - x * x - y * y);
  return (ondo_flat){pose[0], pose[2 * next], -yaw, pose[7 * next], pose[9 * next]};
}

/* A change of sign is a flip, which has no halfway. */
static double scale_between(double now, double last, double back) {
  return now * last >= 0 && isfinite(last) ? ondo_mix(now, last, back) : now;
}

ondo_flat ondo_pose_between(const ondo_runtime *runtime, int script, int row, const ondo_view *view) {
  const ondo_pool *pool = &runtime->state.pools[script];
  const int dimensions = runtime->state.schema->dimensions, column = runtime->present->show->scripts[script].last_pose;
  const ondo_flat now = flatten(pool, ONDO_COLUMN_TRANSFORM, row, dimensions);
  const double back = 1 - view->fraction;
  if (back == 0 || ondo_pool_column(pool, column + ondo_pose_width(dimensions))[row] != 0) return now;

  const ondo_flat last = flatten(pool, column, row, dimensions);
  double x = last.x - now.x, y = last.y - now.y, turn = last.angle - now.angle;
  if (!(x * x + y * y <= view->longest_step * view->longest_step)) return now;
  if (fabs(turn) > 180) turn = ondo_modulo(turn + 180, 360) - 180;
  return (ondo_flat){now.x + x * back, now.y + y * back, fabs(turn) < ABOUT_TURN ? now.angle + turn * back : now.angle,
                     scale_between(now.scale_x, last.scale_x, back), scale_between(now.scale_y, last.scale_y, back)};
}
