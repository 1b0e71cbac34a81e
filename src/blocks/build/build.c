/* Saving, loading and restoring the build. Blocks only ask; world/builds.c acts at the end of the tick. */
#include "blocks/build/build.h"

#include "blocks/families.h"
#include "blocks/hierarchy.h"
#include "runtime/format.h"
#include "runtime/saves.h"

#include <math.h>

#define REQUESTS "@requests about builds"

/* The kernels' arguments. */
enum { IN_NAME, IN_TYPE, IN_VERB, IN_SECONDS };

/* A slot may be given as a number. */
static void spell_name(const ondo_kernel_call *call) {
  ondo_runtime *runtime = call->runtime;
  ondo_buffer_clear(&runtime->line);
  ondo_format_value(&runtime->line, &runtime->state, (ondo_type)call->in[IN_TYPE], &call->in[IN_NAME], 1);
}

static void request(ondo_kernel_call *call) {
  spell_name(call);
  const double name = ondo_runtime_intern_line(call->runtime, call->where), seconds = call->in[IN_SECONDS];
  ondo_build_ask(call->runtime,
                 (ondo_build_request){(ondo_build_verb)call->in[IN_VERB], name, seconds > 0 ? seconds : 0},
                 call->where);
}

static void check_written_name(ondo_lowering *l, ondo_build_verb verb, const ondo_value *name) {
  const char *rule;
  if (name->node && name->node->kind == ONDO_NODE_TEXT && !ondo_build_name_is_valid(verb, name->node->text, &rule))
    ONDO_LOWER_ERROR(l, "'%.100s' is %s", name->node->text, rule);
}

void ondo_lower_build_request(ondo_lowering *l, ondo_use *use) {
  const ondo_value name = use->count ? use->args[0] : ondo_scalar(ONDO_TYPE_TEXT, ONDO_CONST(l, 0));
  ondo_place in[] = {name.at[0], ONDO_CONST(l, name.type), ONDO_CONST(l, use->variant), ONDO_CONST(l, 0)};
  if (!ondo_builds_of(l, use)) return;
  if (l->recording && use->variant != ONDO_SAVE_BUILD)
    ONDO_LOWER_ERROR(l, "%s cannot be undone, so it cannot be used in History.Record", use->node->text);
  check_written_name(l, (ondo_build_verb)use->variant, &name);
  ONDO_EACH (link, use->chain) {
    ondo_use every;
    if (ondo_bind(l, *link, &every)) in[IN_SECONDS] = every.args[0].at[0];
  }
  l->where = use->node->where;
  l->ir->origin = (ondo_origin){use->node->text, l->where};
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){request, .accesses = {{ONDO_WRITES, ONDO_OF_WORLD, REQUESTS}}}, in,
                 ONDO_COUNT(in), NULL, 0);
}

/* ---- Values ---- */

static void exists(ondo_kernel_call *call) {
  const ondo_saves *saves = call->runtime->saves;
  ondo_buffer *line = &call->runtime->line;
  spell_name(call);
  const char *slot = ondo_buffer_text(line);
  call->out[0] = !line->failed && ondo_slot_name_is_valid(slot, line->size) && saves->builds.exists(saves->owner, slot);
}

static void lower_exists(ondo_lowering *l, ondo_use *use) {
  const ondo_place in[] = {use->args[0].at[0], ONDO_CONST(l, use->args[0].type)};
  check_written_name(l, ONDO_LOAD_BUILD, &use->args[0]);
  use->result = ondo_bool(ondo_ask(l, (ondo_kernel_spec){exists}, in, ONDO_COUNT(in)));
}

enum { IS_LOADING, PROGRESS, LOAD_VALUES };

static void read_load(ondo_kernel_call *call) {
  const ondo_runtime *runtime = call->runtime;
  const ondo_builds *builds = runtime->builds;
  bool asked = false;
  for (int i = 0; i < runtime->state.pools[builds->model->request_table].count; i++) {
    const ondo_build_verb verb = ondo_build_request_at(runtime, i).verb;
    asked |= verb == ONDO_LOAD_BUILD || verb == ONDO_LOAD_BUILD_FILE;
  }
  const double share = *ondo_build_cell(runtime, ONDO_BUILD_DONE) / fmax(1, ondo_plan_length(&builds->loading));
  call->out[IS_LOADING] = asked || builds->has_loading;
  call->out[PROGRESS] = asked ? 0 : builds->has_loading ? fmax(0, fmin(share, 1)) : 1;
}

static void lower_load_value(ondo_lowering *l, ondo_use *use) {
  ondo_place out[LOAD_VALUES];
  if (!ondo_builds_of(l, use)) return;
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){read_load, .accesses = {{ONDO_READS, ONDO_OF_WORLD, REQUESTS}}}, NULL, 0,
                 out, LOAD_VALUES);
  use->result = ondo_scalar(use->variant == IS_LOADING ? ONDO_TYPE_BOOL : ONDO_TYPE_NUMBER, out[use->variant]);
}

static void part_id(ondo_kernel_call *call) {
  call->out[0] = ondo_part_id(call->runtime, ondo_object_find(&call->runtime->state, call->in[0]));
}

static void lower_part_id(ondo_lowering *l, ondo_use *use) {
  const ondo_value part = ondo_given(&use->args[0]) ? use->args[0] : ondo_self(l);
  const ondo_kernel_spec spec = {part_id, .accesses = {{ONDO_READS, ONDO_OF_WORLD, ONDO_LINKS}}};
  if (ondo_builds_of(l, use)) use->result = ondo_number(ondo_ask(l, spec, part.at, 1));
}

/* ---- Events ---- */

void ondo_lower_build_event(ondo_lowering *l, ondo_use *use) {
  ondo_builds_of(l, use);
  ondo_handler_fire(l);
}

static void read_cause(ondo_kernel_call *call) { call->out[0] = call->runtime->builds->cause; }

static void lower_refused(ondo_lowering *l, ondo_use *use) {
  ondo_event_provide(l, "build.cause",
                     ondo_scalar(ONDO_TYPE_TEXT, ondo_ask(l, (ondo_kernel_spec){read_cause}, NULL, 0)));
  ondo_lower_build_event(l, use);
}

static void lower_cause(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "build.cause", ONDO_TYPE_TEXT);
}

#define SLOT "(text slot); (number slot)"
#define EVERY "Every(number seconds)"

static const ondo_block blocks[] = {
    {"Build.Save", SLOT, ondo_lower_build_request, ONDO_SAVE_BUILD,
     .doc = "Exports the parts and their joints to a slot, at the end of the tick."},
    {"Build.Load", SLOT, ondo_lower_build_request, ONDO_LOAD_BUILD, .chain = EVERY,
     .doc = "Replaces the build with a slot's, at the end of the tick or a part every so many real seconds.",
     .chain_doc = "Every: Places one part every so many real seconds, in place of all at once."},
    {"Build.LoadFile", "(text path)", ondo_lower_build_request, ONDO_LOAD_BUILD_FILE, .chain = EVERY,
     .doc = "The same as Build.Load, from a file in the game's folder.",
     .chain_doc = "Every: Places one part every so many real seconds, in place of all at once."},
    {"Build.Remember", "()", ondo_lower_build_request, ONDO_REMEMBER_BUILD,
     .doc = "Keeps the build as it is at the end of the tick, for Build.Restore."},
    {"Build.Restore", "()", ondo_lower_build_request, ONDO_RESTORE_BUILD,
     .doc = "Puts the build back as it was remembered, at rest, at the end of the tick."},
    {"Build.Exists", "(text slot) -> bool; (number slot) -> bool", lower_exists,
     .doc = "Whether the slot holds a build."},
    {"Build.IsLoading", "() -> bool", lower_load_value, IS_LOADING,
     .doc = "Whether a load has been asked for, and has neither finished nor been refused."},
    {"Build.Progress", "() -> number", lower_load_value, PROGRESS,
     .doc = "How much of the load is done, from 0 to 1; 1 when there is none."},
    {"Build.PartId", "(object part?) -> number", lower_part_id,
     .doc = "The id that a part has in the build's files; 0 for any other object."},
    {"When.BuildLoaded", "()", ondo_lower_build_event, ONDO_BUILD_EVENT(BUILD_LOADED),
     .doc = "When the last part of a load is in place."},
    {"When.BuildRefused", "()", lower_refused, ONDO_BUILD_EVENT(BUILD_REFUSED),
     .doc = "When a build or a target is unsound or missing, and so nothing has changed."},
    {"Build.Cause", "() -> text", lower_cause, .home = "When.BuildRefused",
     .doc = "Why the build or the target was refused."},
};

const ondo_family ondo_build_family = {"Builds", ONDO_BLOCKS(blocks)};
