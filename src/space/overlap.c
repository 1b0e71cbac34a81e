#include "space/overlap.h"

/* An object's hitboxes, and where it is. */
typedef struct placed {
  const ondo_hitbox *hitboxes;
  ondo_frame frame;
  double reach;
} placed;

static placed place(const ondo_runtime *runtime, int script, const ondo_pose *pose) {
  const ondo_outline *outline = &runtime->space->outlines->by_script[script];
  int dimensions = runtime->state.schema->dimensions;
  return (placed){outline->hitboxes, ondo_frame_of(pose, dimensions),
                  ondo_outline_reach(outline, pose->cells + ondo_scale_cell(dimensions), 1, dimensions)};
}

static bool overlap(const placed *a, const placed *b, int dimensions) {
  ondo_point apart = ondo_point_add(a->frame.origin, b->frame.origin, -1);
  if (!(ondo_point_dot(apart, apart) <= (a->reach + b->reach) * (a->reach + b->reach))) return false;
  ONDO_EACH (own, a->hitboxes) {
    ondo_solid first = ondo_solid_place(own, &a->frame, dimensions);
    ONDO_EACH (other, b->hitboxes) {
      ondo_solid second = ondo_solid_place(other, &b->frame, dimensions);
      if (ondo_solid_gap(&first, &second).width < -ONDO_SKIN) return true;
    }
  }
  return false;
}

double ondo_overlapping(const ondo_runtime *runtime, const ondo_script_set *kind, double self, const ondo_pose *pose) {
  const ondo_slot *object = ondo_object_find(&runtime->state, self);
  if (!object) return 0;
  const placed own = place(runtime, object->script, pose);
  double found = 0, oldest = INFINITY;
  for (const int *script = kind->scripts; script < kind->scripts + kind->count; script++) {
    const ondo_pool *pool = &runtime->state.pools[*script];
    for (int row = 0; row < pool->settled; row++) {
      double handle = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row], id = ondo_pool_column(pool, ONDO_COLUMN_ID)[row];
      if (handle == self || id > oldest || ondo_object_status(pool, row) & ONDO_STATUS_DISABLED) continue;
      const ondo_pose seen = ondo_pose_seen(runtime, *script, row);
      const placed other = place(runtime, *script, &seen);
      if (!overlap(&own, &other, runtime->state.schema->dimensions)) continue;
      found = handle;
      oldest = id;
    }
  }
  return found;
}

static bool solid_inside(const ondo_solid *solid, ondo_point corner, ondo_point opposite) {
  for (int i = 0; i < solid->dimensions; i++) {
    ondo_point axis = {{0}};
    axis.at[i] = 1;
    double reach = ondo_solid_reach(solid, axis) - ONDO_SKIN, low = solid->centre.at[i] - reach,
           high = solid->centre.at[i] + reach;
    if (!(low >= corner.at[i] && high <= opposite.at[i]) && !(low >= opposite.at[i] && high <= corner.at[i]))
      return false;
  }
  return true;
}

bool ondo_lies_inside(const ondo_runtime *runtime, double self, const ondo_pose *pose, ondo_point corner,
                      ondo_point opposite) {
  const ondo_slot *object = ondo_object_find(&runtime->state, self);
  if (!object) return false;
  int dimensions = runtime->state.schema->dimensions;
  const placed own = place(runtime, object->script, pose);
  if (!own.hitboxes) return solid_inside(&(ondo_solid){dimensions, true, .centre = own.frame.origin}, corner, opposite);
  ONDO_EACH (hitbox, own.hitboxes) {
    ondo_solid solid = ondo_solid_place(hitbox, &own.frame, dimensions);
    if (!solid_inside(&solid, corner, opposite)) return false;
  }
  return true;
}
