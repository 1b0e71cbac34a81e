/* Targets. What these blocks read changes only at the end of a tick, so their kernels declare nothing. */
#include "base/maths.h"
#include "blocks/build/build.h"
#include "blocks/event.h"
#include "blocks/families.h"

static int part_count(const ondo_runtime *runtime) {
  return runtime->builds->has_target ? ondo_plan_part_count(&runtime->builds->target) : 0;
}

static void count_parts(ondo_kernel_call *call) { call->out[0] = part_count(call->runtime); }

static void lower_count(ondo_lowering *l, ondo_use *use) {
  if (ondo_builds_of(l, use)) use->result = ondo_number(ondo_ask(l, (ondo_kernel_spec){count_parts}, NULL, 0));
}

static void lower_finding(ondo_lowering *l, ondo_use *use) {
  const ondo_build_model *model = ondo_builds_of(l, use);
  if (!model) return;
  use->result = ondo_scalar(use->variant == ONDO_BUILD_COMPLETE ? ONDO_TYPE_BOOL : ONDO_TYPE_NUMBER,
                            ONDO_LOAD(l, ondo_global(model->globals + use->variant)));
}

static void is_correct(ondo_kernel_call *call) { call->out[0] = ondo_target_has_matched(call->runtime, call->in[0]); }

static void lower_is_correct(ondo_lowering *l, ondo_use *use) {
  const ondo_value part = ondo_given(&use->args[0]) ? use->args[0] : ondo_self(l);
  if (ondo_builds_of(l, use)) use->result = ondo_bool(ondo_ask(l, (ondo_kernel_spec){is_correct}, part.at, 1));
}

/* ---- The target's parts ---- */

enum { SCRIPT = ONDO_POSE_PARTS, MATCH };

/* (the index, what of it) */
static void read_part(ondo_kernel_call *call) {
  const ondo_runtime *runtime = call->runtime;
  const int dimensions = runtime->state.schema->dimensions, what = (int)call->in[1];
  if (what == ONDO_ROTATION && dimensions == 3) call->out[3] = 1;
  if (!ondo_is_whole(call->in[0], 1, part_count(runtime))) return;
  const int index = (int)call->in[0] - 1;
  const ondo_planned_part *part = ondo_plan_part(&runtime->builds->target, index);
  if (what == SCRIPT) {
    call->out[0] = ondo_text_id(runtime->state.pools[part->script].layout->name);
  } else if (what == MATCH) {
    call->out[0] = ondo_target_match(runtime, index);
  } else {
    const ondo_field field = ondo_pose_field(dimensions, (ondo_pose_part)what);
    memcpy(call->out, part->pose.cells + (field.column - ONDO_COLUMN_TRANSFORM),
           sizeof(double) * (size_t)ondo_field_width(&field));
  }
}

static void lower_part(ondo_lowering *l, ondo_use *use) {
  const ondo_build_model *model = ondo_builds_of(l, use);
  const ondo_place in[] = {use->args[0].at[0], ONDO_CONST(l, use->variant)};
  if (!model) return;
  if (use->variant == MATCH)
    use->result = ondo_object(ONDO_CONST(l, 0), model->parts);
  else
    use->result.type =
        use->variant == SCRIPT ? ONDO_TYPE_TEXT : ondo_pose_field(l->dimensions, (ondo_pose_part)use->variant).type;
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){read_part}, in, ONDO_COUNT(in), use->result.at, ondo_width(&use->result));
}

static void lower_part_correct(ondo_lowering *l, ondo_use *use) {
  const ondo_build_model *model = ondo_builds_of(l, use);
  ondo_fire_for_subjects(l, model ? model->parts : l->script->alone);
}

static const ondo_block blocks[] = {
    {"Target.Load", "(text slot); (number slot)", ondo_lower_build_request, ONDO_LOAD_TARGET,
     .doc = "Makes the build in a slot the target, at the end of the tick."},
    {"Target.LoadFile", "(text path)", ondo_lower_build_request, ONDO_LOAD_TARGET_FILE,
     .doc = "The same as Target.Load, from a file in the game's folder."},
    {"Target.Capture", "()", ondo_lower_build_request, ONDO_CAPTURE_TARGET,
     .doc = "Makes the build the target, as it is at the end of the tick."},
    {"Target.Clear", "()", ondo_lower_build_request, ONDO_CLEAR_TARGET,
     .doc = "Ends the checking, at the end of the tick."},
    {"Target.Count", "() -> number", lower_count, .doc = "How many parts the target has."},
    {"Target.CorrectCount", "() -> number", lower_finding, ONDO_BUILD_CORRECT,
     .doc = "How many of the build's parts are where the target wants one."},
    {"Target.ExtraCount", "() -> number", lower_finding, ONDO_BUILD_EXTRA,
     .doc = "How many of the build's parts are not where the target wants one."},
    {"Target.IsComplete", "() -> bool", lower_finding, ONDO_BUILD_COMPLETE,
     .doc = "Whether there is a target, and no part is missing or extra."},
    {"Target.IsCorrect", "(object part?) -> bool", lower_is_correct,
     .doc = "Whether a part, by default this one, is where the target wants one."},
    {"Target.Script", "(number index) -> text", lower_part, SCRIPT,
     .doc = "The script of one of the target's parts, counted from 1."},
    {"Target.Position", "(number index) -> position", lower_part, ONDO_POSITION,
     .doc = "Where one of the target's parts belongs."},
    {"Target.Rotation", "(number index) -> rotation", lower_part, ONDO_ROTATION,
     .doc = "How one of the target's parts is turned."},
    {"Target.Match", "(number index) -> object", lower_part, MATCH,
     .doc = "The build's part that is in the place of one of the target's, or None."},
    {"When.TargetChanged", "()", ondo_lower_build_event, ONDO_BUILD_EVENT(TARGET_CHANGED),
     .doc = "When a target has been loaded, captured or cleared."},
    {"When.PartCorrect", "()", lower_part_correct, ONDO_BUILD_EVENT(PART_CORRECT),
     .doc = "For each part that has become correct, which is Event.Object()."},
    {"When.TargetComplete", "()", ondo_lower_build_event, ONDO_BUILD_EVENT(TARGET_COMPLETE),
     .doc = "When the build has come to match the target, with no part missing or extra."},
};

const ondo_family ondo_target_family = {"Targets", ONDO_BLOCKS(blocks)};
