#include "blocks/present/animation.h"

#include "blocks/families.h"
#include "blocks/present/named.h"
#include "blocks/present/options.h"
#include "blocks/present/show.h"
#include "present/clips.h"

#include <math.h>

enum { MOST_FRAMES = 1 << 24, MOST_EVENTS = 1024 /* for one handler and object in a tick */ };

static const ondo_field clip_field = {"@animation", ONDO_TYPE_TEXT},
                        start_field = {"@animation.start", ONDO_TYPE_NUMBER};

static void declare_clip(ondo_lowering *l, ondo_use *use) {
  ondo_clip *clip = ondo_named_declare(l, ONDO_NAMED_CLIP, use->args[0].node->text, sizeof *clip);
  const ondo_node *given = ondo_option_node(use->node, "frames");
  if (!given->items || given->entries)
    ONDO_LOWER_ERROR(l, "'frames' of Animation.Clip is an array such as { 1, 2, 3 }");
  clip->length = ONDO_LENGTH(given->items);
  double *frames = ONDO_NEW(l->compiler->arena, double, clip->length);
  for (int i = 0; i < clip->length; i++) {
    frames[i] = ondo_number_within(l, given->items[i], "a clip's frame", 1, MOST_FRAMES);
    if (frames[i] != floor(frames[i])) ONDO_LOWER_ERROR(l, "a clip's frame must be a whole number, not %g", frames[i]);
  }
  clip->frames = frames;
  clip->fps = ondo_option_within(l, use, "fps", 0.001, 10000, 10);
  clip->loops = ondo_option_flag(l, use, "loop", true);
}

/* ---- Playing ---- */

static ondo_value read_field(ondo_lowering *l, ondo_field field) {
  ondo_storage storage = ondo_storage_on_demand(l, field);
  return ondo_storage_load(l, &storage);
}

static void write_field(ondo_lowering *l, ondo_field field, ondo_place value) {
  ondo_storage storage = ondo_storage_on_demand(l, field);
  ondo_storage_store(l, &storage, ondo_scalar(field.type, value));
}

static const ondo_clip *clip_named(const ondo_runtime *runtime, int script, double name) {
  return ondo_clip_find(runtime->present->show, script, ondo_text_in(&runtime->state, name));
}

enum { FRAME, FINISHED };

/* Takes an object, its clip and its start. */
static void describe(ondo_kernel_call *call) {
  const ondo_slot *object = ondo_object_find(&call->runtime->state, call->in[0]);
  if (!object || !call->in[1]) return;
  const ondo_clip *clip = clip_named(call->runtime, object->script, call->in[1]);
  double steps = ondo_clip_steps(call->runtime, object->script, clip, call->in[2]);
  call->out[FRAME] = ondo_clip_index(clip, steps) + 1;
  call->out[FINISHED] = ondo_clip_is_over(clip, steps);
}

static ondo_place ask(ondo_lowering *l, int question) {
  ondo_place in[3] = {ondo_self(l).at[0]}, out[2];
  in[1] = read_field(l, clip_field).at[0];
  in[2] = read_field(l, start_field).at[0];
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){describe}, in, ONDO_COUNT(in), out, ONDO_COUNT(out));
  return out[question];
}

static ondo_place is_current(ondo_lowering *l, ondo_place name) {
  return ONDO_OP2(l, EQUAL, read_field(l, clip_field).at[0], name);
}

static void play_on_other(ondo_kernel_call *call) {
  const ondo_runtime *runtime = call->runtime;
  const ondo_slot *object = ondo_object_find(&runtime->state, call->in[0]);
  if (!object) return;
  const ondo_script_columns *columns = &runtime->present->show->scripts[object->script];
  const ondo_clip *clip = clip_named(runtime, object->script, call->in[1]);
  double *name = ondo_object_cell(&runtime->state, object, columns->clip);
  double *start = ondo_object_cell(&runtime->state, object, columns->clip_start);
  if (*name == call->in[1] && !ondo_clip_is_over(clip, ondo_clip_steps(runtime, object->script, clip, *start))) return;
  *name = call->in[1];
  *start = runtime->state.globals[ONDO_GLOBAL_NOW + runtime->settings->scripts[object->script].clock];
}

static void play(ondo_lowering *l, ondo_value name) {
  if (l->actor) {
    /* One kernel that a batch can queue, where reading the other's clip would be serial. */
    ondo_storage clip = ondo_storage_on_demand(l, clip_field), start = ondo_storage_on_demand(l, start_field);
    ondo_kernel_spec spec = {play_on_other,
                             .accesses = {ondo_storage_access(&clip, true), ondo_storage_access(&start, true)}};
    ondo_ir_kernel(l->ir, spec, (ondo_place[]){l->actor->at[0], name.at[0]}, 2, NULL, 0);
    return;
  }
  double id;
  bool endless = ondo_is_constant(l, &name, &id) &&
                 ondo_clip_find(ondo_show_of(l), l->script->index, ondo_texts_get(l->compiler->texts, (int)id))->loops;
  ondo_place playing = is_current(l, name.at[0]);
  if (!endless) playing = ONDO_OP2(l, MULTIPLY, playing, ONDO_OP1(l, NOT, ask(l, FINISHED)));
  ondo_place start = read_field(l, start_field).at[0];
  write_field(l, start_field, ONDO_OP3(l, SELECT, playing, start, ondo_now(l, ondo_script_clock(l))));
  write_field(l, clip_field, name.at[0]);
}

static void lower_play(ondo_lowering *l, ondo_use *use) {
  ondo_named_check(l, ONDO_NAMED_CLIP, &use->args[0]);
  play(l, use->args[0]);
}

static void lower_stop(ondo_lowering *l, ondo_use *use) {
  (void)use;
  write_field(l, clip_field, ONDO_CONST(l, 0));
}

static void lower_is(ondo_lowering *l, ondo_use *use) {
  ondo_value name = ondo_text_constant(l, use->args[0].node->text);
  ondo_named_check(l, ONDO_NAMED_CLIP, &name);
  use->result = ondo_bool(is_current(l, name.at[0]));
}

static void lower_current(ondo_lowering *l, ondo_use *use) { use->result = read_field(l, clip_field); }

static void lower_question(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_scalar(use->variant == FRAME ? ONDO_TYPE_NUMBER : ONDO_TYPE_BOOL, ask(l, use->variant));
}

/* ---- States ---- */

void ondo_animation_enter_state(ondo_lowering *l, const ondo_node *clip) {
  const ondo_where where = l->where;
  ondo_value name = ondo_text_constant(l, clip->items[0]->text);
  l->where = clip->where;
  ondo_named_check(l, ONDO_NAMED_CLIP, &name);
  l->where = where;
  play(l, name);
}

/* A clip that was played over the state's is left alone. */
void ondo_animation_leave_state(ondo_lowering *l, const ondo_node *clip, const ondo_node *outer) {
  ondo_label replaced = ondo_ir_new_label(l->ir);
  ondo_ir_jump_unless(l->ir, is_current(l, ondo_text_constant(l, clip->items[0]->text).at[0]), replaced);
  if (outer)
    play(l, ondo_text_constant(l, outer->items[0]->text));
  else
    write_field(l, clip_field, ONDO_CONST(l, 0));
  ondo_ir_label(l->ir, replaced);
}

/* ---- Events ----
 *
 * A clip's steps are numbered from 0: step n shows its next frame, and the step after its last frame is its end. As a
 * script's Update phase begins, each object notes which steps have come since it last looked. So all handlers hear the
 * same, even if one of them plays another clip. */

enum { HEARD_CLIP, HEARD_START, HEARD_FROM, HEARD_TO, HEARD_TICK, HEARD_CELLS };

static const ondo_field heard_fields[HEARD_CELLS] = {{"@animation.heard", ONDO_TYPE_TEXT},
                                                     {"@animation.heard.start", ONDO_TYPE_NUMBER},
                                                     {"@animation.heard.from", ONDO_TYPE_NUMBER},
                                                     {"@animation.heard.to", ONDO_TYPE_NUMBER},
                                                     {"@animation.heard.tick", ONDO_TYPE_NUMBER}};

static ondo_place heard(ondo_lowering *l, int cell) { return read_field(l, heard_fields[cell]).at[0]; }

/* Takes the clip, its start and the first step not yet heard. Gives the first to hear now, and the one after the last.
 */
static void find_news(ondo_kernel_call *call) {
  const ondo_runtime *runtime = call->runtime;
  const ondo_clip *clip = clip_named(runtime, call->script, call->in[0]);
  double to = ondo_clip_steps(runtime, call->script, clip, call->in[1]) + 1;
  /* An object that was disabled for long catches up on one lap only. */
  double most = fmax(clip->length + !clip->loops, ceil(runtime->state.globals[ONDO_GLOBAL_DELTA] * clip->fps) + 1);
  call->out[0] = fmax(call->in[2], to - most);
  call->out[1] = to;
}

static void lower_listening(ondo_lowering *l) {
  ondo_routine_begin(l, ONDO_PHASE_UPDATE, "On.Animation", NULL);
  ondo_place in[3] = {read_field(l, clip_field).at[0]}, out[2];
  in[1] = read_field(l, start_field).at[0];
  ondo_place same = ONDO_OP2(l, EQUAL, in[0], heard(l, HEARD_CLIP));
  same = ONDO_OP2(l, MULTIPLY, same, ONDO_OP2(l, EQUAL, in[1], heard(l, HEARD_START)));
  in[2] = ONDO_OP3(l, SELECT, same, heard(l, HEARD_TO), ONDO_CONST(l, 0));
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){find_news}, in, ONDO_COUNT(in), out, ONDO_COUNT(out));
  const ondo_place news[HEARD_CELLS] = {in[0], in[1], out[0], out[1], ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_TICK))};
  for (int i = 0; i < HEARD_CELLS; i++) write_field(l, heard_fields[i], news[i]);
  ondo_ir_end(l->ir);

  /* It goes before the script's other handlers. */
  ondo_handler **handlers = l->compiler->program->handlers, *listening = ONDO_LAST(handlers);
  int at = ONDO_LENGTH(handlers) - 1;
  for (; at > 0 && handlers[at - 1]->script == listening->script; at--) handlers[at] = handlers[at - 1];
  handlers[at] = listening;
}

/* How often the step, or in a loop one a whole number of laps later, comes before the step `end`. */
static ondo_place times_before(ondo_lowering *l, const ondo_clip *clip, ondo_place step, ondo_place end) {
  if (!clip->loops) return ONDO_OP2(l, LESS, step, end);
  ondo_place laps = ONDO_OP2(l, DIVIDE, ONDO_OP2(l, SUBTRACT, end, step), ONDO_CONST(l, clip->length));
  return ONDO_OP2(l, MAX, ONDO_OP1(l, CEIL, laps), ONDO_CONST(l, 0));
}

/* The step that the handler waits for; false after reporting a mistake. */
static bool lower_step(ondo_lowering *l, const ondo_use *use, const ondo_clip *clip, ondo_place *step) {
  const ondo_node *end = ondo_find_link(use, "Finished");
  ondo_use unused;
  ondo_value frame;
  double number;
  if (!ondo_find_link(use, "Frame") == !end) {
    ONDO_LOWER_ERROR(l, "On.Animation takes either .Frame(n) or .Finished() before .Do");
    return false;
  }
  *step = ONDO_CONST(l, clip->length);
  if (end) return ondo_bind(l, end, &unused);
  if (!ondo_modifier_value(l, use, "Frame", &frame)) return false;
  if (clip->named.name && ondo_is_constant(l, &frame, &number) &&
      !(number >= 1 && number <= clip->length && number == floor(number)))
    ONDO_LOWER_ERROR(l, "the clip '%s' has no frame %g; .Frame counts through the clip's own frames, from 1 to %d",
                     clip->named.name, number, clip->length);
  ondo_place index = ONDO_OP2(l, SUBTRACT, ONDO_OP1(l, FLOOR, frame.at[0]), ONDO_CONST(l, 1));
  ondo_place exists = ONDO_OP2(l, AT_MOST, ONDO_CONST(l, 0), index);
  exists = ONDO_OP2(l, MULTIPLY, exists, ONDO_OP2(l, LESS, index, *step));
  *step = ONDO_OP3(l, SELECT, exists, index, ONDO_CONST(l, INFINITY));
  return true;
}

static void lower_event(ondo_lowering *l, ondo_use *use) {
  const ondo_clip *clip = ondo_clip_find(ondo_show_of(l), l->script->index, use->args[0].node->text);
  ondo_value name = ondo_text_constant(l, use->args[0].node->text);
  ondo_place step;
  ondo_named_check(l, ONDO_NAMED_CLIP, &name);
  if (!lower_step(l, use, clip, &step)) return;
  ondo_place fresh = ONDO_OP2(l, EQUAL, heard(l, HEARD_TICK), ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_TICK)));
  fresh = ONDO_OP2(l, MULTIPLY, fresh, ONDO_OP2(l, EQUAL, heard(l, HEARD_CLIP), name.at[0]));
  ondo_place before = times_before(l, clip, step, heard(l, HEARD_FROM));
  ondo_place count = ONDO_OP2(l, SUBTRACT, times_before(l, clip, step, heard(l, HEARD_TO)), before);
  count = ONDO_OP3(l, SELECT, fresh, ONDO_OP2(l, MIN, count, ONDO_CONST(l, MOST_EVENTS)), ONDO_CONST(l, 0));
  ondo_event_loop events = ondo_event_loop_begin(l, ONDO_CONST(l, 0), count);
  ondo_handler_fire(l);
  ondo_event_loop_end(l, &events);
}

/* ---- The family ---- */

static void prepare_for_snippets(ondo_lowering *l) {
  if (!l->compiler->runs_lua) return;
  ondo_field_need_everywhere(l->compiler, clip_field);
  ondo_field_need_everywhere(l->compiler, start_field);
}

static void finish_script(ondo_lowering *l) {
  ondo_compiler *compiler = l->compiler;
  if (ondo_field_find(compiler, l->script->index, ondo_name(compiler, "%s", heard_fields[HEARD_CLIP].name)))
    lower_listening(l);
  /* Only after the last is it known whose clips other scripts touch. */
  if (l->script != ONDO_LAST(compiler->scripts)) return;
  const char *name = ondo_name(compiler, "%s", clip_field.name);
  for (int script = 0; script < ONDO_LENGTH(compiler->scripts); script++) {
    const ondo_field *clip = ondo_field_find(compiler, script, name);
    if (!clip) continue;
    ondo_script_columns *columns = &ondo_show_of(l)->scripts[script];
    columns->clip = clip->column;
    columns->clip_start = ondo_field_need(compiler, script, start_field, NULL)->column;
  }
}

static const ondo_block blocks[] = {
    {"Animation.Clip", "(name name, {table frames, fixed number fps?, fixed bool loop?})",
     .role = ONDO_ROLE_DECLARATION, .declare = declare_clip,
     .doc = "Names a run of a sheet's frames, for this script or at the top level for all. By default it loops at 10 "
            "frames a second."},
    {"Animation.Play", "(text clip)", lower_play, .doc = "Starts a clip, unless it is playing."},
    {"Animation.Stop", "()", lower_stop, .doc = "Leaves the object without a clip, showing its sheet's first frame."},
    {"Animation.Is", "(name clip) -> bool", lower_is, .doc = "Whether this is the object's clip, playing or finished."},
    {"Animation.Current", "() -> text", lower_current, .doc = "The name of the object's clip; empty without one."},
    {"Animation.Frame", "() -> number", lower_question, FRAME,
     .doc = "Which of the clip's frames is showing, from 1; 0 without a clip."},
    {"Animation.IsFinished", "() -> bool", lower_question, FINISHED,
     .doc = "Whether a clip that does not loop has played to its end."},
    {"On.Animation", "(name clip)", lower_event, .chain = "Frame(number frame); Finished()", .role = ONDO_ROLE_EVENT,
     .phase = ONDO_PHASE_UPDATE, .doc = "Each time that the clip comes to its n-th frame, or to its end.",
     .chain_doc = "Frame: Each time that the clip comes to this frame, from 1.\n"
                  "Finished: At the end of the clip, or of each lap."},
};

const ondo_family ondo_animation_family = {"Animation", ONDO_BLOCKS(blocks), .declared = prepare_for_snippets,
                                           .lowered = finish_script};
