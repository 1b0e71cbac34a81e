#include "space/overlap.h"

#include "space/obstacles.h"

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

double ondo_overlapping(ondo_runtime *runtime, const ondo_script_set *kind, double self, const ondo_pose *pose) {
  const ondo_slot *object = ondo_object_find(&runtime->state, self);
  if (!object) return 0;
  const placed own = place(runtime, object->script, pose);
  double found = 0, oldest = INFINITY;
  int count;
  const ondo_obstacle *others =
      ondo_obstacles_gather(runtime, kind, self, (ondo_corridor){own.frame.origin, .margin = own.reach}, &count);
  ONDO_EACH (hitbox, own.hitboxes) {
    const ondo_solid solid = ondo_solid_place(hitbox, &own.frame, runtime->state.schema->dimensions);
    for (int i = 0; i < count; i++) {
      if (others[i].id > oldest || !ondo_solid_overlaps(&solid, &others[i].solid)) continue;
      found = others[i].handle;
      oldest = others[i].id;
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
