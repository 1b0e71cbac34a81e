/* Asking where an object's hitboxes are now, without waiting for a trigger. */
#include "space/overlap.h"

#include "blocks/families.h"
#include "blocks/hitbox.h"
#include "blocks/object.h"
#include "blocks/transform.h"

/* Both kernels end with the object's pose, and then the object. */
static ondo_place ask_about_self(ondo_lowering *l, ondo_kernel_spec spec, ondo_place *in) {
  const ondo_value self = ondo_self(l);
  ondo_append_pose(l, NULL, &in);
  ONDO_PUSH(l->compiler->scratch, in, self.at[0]);
  return ondo_ask(l, spec, in, ONDO_LENGTH(in));
}

static void find_overlap(ondo_kernel_call *call) {
  const ondo_pose pose = ondo_pose_from_cells(call->in, call->runtime->state.schema->dimensions);
  call->out[0] = ondo_overlapping(call->runtime, call->data, call->in[call->in_count - 1], &pose);
}

static void lower_overlapping(ondo_lowering *l, ondo_use *use) {
  const ondo_script_set *kind = ondo_with_hitboxes(l, ondo_given(&use->args[0]) ? &use->args[0] : NULL);
  ondo_kernel_spec spec = {find_overlap, kind};
  ondo_sees_poses(l, &spec, kind);
  spec.accesses[ONDO_POSE_PARTS] = (ondo_access){ONDO_READS, ONDO_OF_OTHERS, ONDO_ENABLED, kind};
  use->result = ondo_object(ask_about_self(l, spec, NULL), kind);
}

static void lies_inside(ondo_kernel_call *call) {
  const int dimensions = call->runtime->state.schema->dimensions;
  const double *corner = call->in, *opposite = corner + dimensions;
  const ondo_pose pose = ondo_pose_from_cells(opposite + dimensions, dimensions);
  call->out[0] =
      ondo_lies_inside(call->runtime, call->in[call->in_count - 1], &pose, ondo_point_from_cells(corner, dimensions),
                       ondo_point_from_cells(opposite, dimensions));
}

static void lower_is_inside(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL;
  for (int corner = 0; corner < 2; corner++) ondo_append_cells(l, &use->args[corner], &in);
  use->result = ondo_bool(ask_about_self(l, (ondo_kernel_spec){lies_inside}, in));
}

static const ondo_block blocks[] = {
    {"Hitbox.Overlapping", "(kind kind?) -> object", lower_overlapping,
     .doc = "The oldest other object whose hitboxes overlap this one's now, or None."},
    {"Hitbox.IsInside", "(position corner, position opposite) -> bool", lower_is_inside,
     .doc = "Whether all of this object's hitboxes lie within the box that has these corners."},
};

const ondo_family ondo_overlap_family = {"Overlaps", ONDO_BLOCKS(blocks)};
