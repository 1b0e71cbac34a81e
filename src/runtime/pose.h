/* Transforms as other objects see them: during a pass, an object's script-mates seem not to have moved yet. */
#ifndef ONDO_RUNTIME_POSE_H
#define ONDO_RUNTIME_POSE_H

#include "runtime/runtime.h"

/* Call before anything in the pass changes these parts (a bit for each ondo_pose_part) of the pass's script. */
void ondo_pose_preserve(ondo_runtime *runtime, unsigned parts);

/* The same, as the pass begins. If nothing has moved since the phase copied the positions, that copy serves. */
void ondo_pose_preserve_at_start(ondo_runtime *runtime, unsigned parts);

/* Whether all that the pass sees of a script's transforms stays as it is, for as long as this holds. */
static inline bool ondo_pose_seems_still(const ondo_runtime *runtime, int script) {
  return runtime->moved_by_others && !ondo_script_set_has(runtime->moved_by_others, script);
}

/* The column to read for a part that starts at `column`. */
static inline int ondo_pose_seen_column(const ondo_runtime *runtime, const ondo_slot *object, ondo_pose_part part,
                                        int column) {
  bool preserved =
      runtime->preserved_pose >> part & 1 && object->script == runtime->pass_script && object->row < runtime->pass_rows;
  if (!preserved) return column;
  const int copy =
      part == ONDO_POSITION ? runtime->preserved_position : runtime->settings->scripts[object->script].pass_pose;
  return copy + column - ONDO_COLUMN_TRANSFORM;
}

#endif
