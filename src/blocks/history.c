#include "history/history.h"

#include "blocks/families.h"
#include "compile/handler.h"

#define HISTORY "@history"

/* ---- Recording ---- */

static void open_record(ondo_kernel_call *call) {
  const ondo_state *state = &call->runtime->state;
  const double handle = ondo_pool_column(&state->pools[call->script], ONDO_COLUMN_HANDLE)[call->row];
  ondo_history_open(call->runtime->history, call->in[0], ondo_object_find(state, handle));
}

static void close_record(ondo_kernel_call *call) { ondo_history_close(call->runtime->history); }

/* They look at everything, and no other object may run between them. */
static void emit_bracket(ondo_lowering *l, const ondo_use *use, ondo_kernel *kernel, int in_count) {
  l->ir->origin = (ondo_origin){use->node->text, use->node->where};
  ondo_kernel_spec spec = {kernel, .flags = ONDO_KERNEL_OPAQUE, .why_opaque = "watches all that its blocks change"};
  ondo_ir_kernel(l->ir, spec, use->args[0].at, in_count, NULL, 0);
}

/* Whatever jumps out of the blocks, as Stop and Break do, goes by way of a close of its own. */
static void close_on_the_way_out(ondo_lowering *l, const ondo_use *use, int first, ondo_label first_inside) {
  const ondo_label over = ondo_ir_new_label(l->ir);
  ondo_ir_jump(l->ir, over);
  for (int i = first, end = ONDO_LENGTH(l->ir->instructions); i < end; i++) {
    const ondo_instruction jump = l->ir->instructions[i];
    if (!(jump.op == ONDO_OP_JUMP || ondo_op_branches(jump.op)) || jump.targets[0] >= first_inside) continue;
    const ondo_label outside = jump.targets[0];
    ondo_ir_label(l->ir, jump.targets[0] = ondo_ir_new_label(l->ir));
    emit_bracket(l, use, close_record, 0);
    ondo_ir_jump(l->ir, outside);
  }
  ondo_ir_label(l->ir, over);
}

static void lower_record(ondo_lowering *l, ondo_use *use) {
  const bool was_recording = l->recording;
  if (ONDO_LENGTH(use->chain) != 1) {
    ONDO_LOWER_ERROR(l, use->chain ? "%s takes only one .Do(...)" : "%s has no .Do(...)", use->node->text);
    return;
  }
  l->compiler->program->settings.records = true;
  emit_bracket(l, use, open_record, 1);
  const int first = ONDO_LENGTH(l->ir->instructions);
  const ondo_label first_inside = ondo_ir_new_label(l->ir);
  l->recording = true;
  ondo_lower_statements(l, use->chain[0], 0);
  l->recording = was_recording;
  close_on_the_way_out(l, use, first, first_inside);
  emit_bracket(l, use, close_record, 0);
}

/* ---- The rest ---- */

enum { BEGIN_GROUP = ONDO_CANCEL_GROUP + 1, END_GROUP, CLEAR };

/* (what[, label]) */
static void command(ondo_kernel_call *call) {
  ondo_history *history = call->runtime->history;
  switch ((int)call->in[0]) {
  case BEGIN_GROUP: ondo_history_begin_group(history, call->in[1]); break;
  case END_GROUP: ondo_history_end_group(history); break;
  case CLEAR: ondo_history_clear(history); break;
  default:
    if (!ondo_history_ask(history, (ondo_history_request)call->in[0]))
      ondo_runtime_out_of_memory(call->runtime, call->where);
  }
}

static void lower_command(ondo_lowering *l, ondo_use *use) {
  const ondo_place in[] = {ONDO_CONST(l, use->variant), use->count ? use->args[0].at[0] : ONDO_CONST(l, 0)};
  if (l->recording)
    ONDO_LOWER_ERROR(l, "%s cannot be used in History.Record, whose step is not made yet", use->node->text);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){command, .accesses = {{ONDO_WRITES, ONDO_OF_WORLD, HISTORY}}}, in,
                 ONDO_COUNT(in), NULL, 0);
}

static void count(ondo_kernel_call *call) {
  call->out[0] = ondo_history_count(call->runtime->history, (ondo_history_request)call->in[0]);
}
static void can(ondo_kernel_call *call) {
  call->out[0] = ondo_history_count(call->runtime->history, (ondo_history_request)call->in[0]) > 0;
}
static void label(ondo_kernel_call *call) {
  call->out[0] = ondo_history_label(call->runtime->history, (ondo_history_request)call->in[0]);
}

static ondo_place ask(ondo_lowering *l, ondo_kernel *kernel, int request) {
  const ondo_place in = ONDO_CONST(l, request);
  return ondo_ask(l, (ondo_kernel_spec){kernel, .accesses = {{ONDO_READS, ONDO_OF_WORLD, HISTORY}}}, &in, 1);
}

static void lower_can(ondo_lowering *l, ondo_use *use) { use->result = ondo_bool(ask(l, can, use->variant)); }
static void lower_count(ondo_lowering *l, ondo_use *use) { use->result = ondo_number(ask(l, count, use->variant)); }
static void lower_label(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_scalar(ONDO_TYPE_TEXT, ask(l, label, use->variant));
}

#define WAS_REDO "history.redo"

static void was_redo(ondo_kernel_call *call) { call->out[0] = call->runtime->history->redid; }

static void lower_changed(ondo_lowering *l, ondo_use *use) {
  (void)use;
  ondo_event_provide(l, WAS_REDO, ondo_bool(ask(l, was_redo, 0)));
  ondo_handler_fire(l);
}

static void lower_was_redo(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, WAS_REDO, ONDO_TYPE_BOOL);
}

#define EVENT(stage) .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_##stage, .flags = ONDO_BLOCK_ALWAYS

static const ondo_block blocks[] = {
    {"History.Record", "(text label)", lower_record, .chain = "Do(blocks body)",
     .doc = "Makes what the blocks change, spawn and destroy one step of the undo history.",
     .chain_doc = "Do: The blocks of the step. They cannot wait or send messages."},
    {"History.Undo", "()", lower_command, ONDO_UNDO, .doc = "Takes the last step back, as the world settles."},
    {"History.Redo", "()", lower_command, ONDO_REDO,
     .doc = "Makes the last step that was undone again, as the world settles."},
    {"History.CanUndo", "() -> bool", lower_can, ONDO_UNDO, .doc = "Whether there is a step to undo."},
    {"History.CanRedo", "() -> bool", lower_can, ONDO_REDO, .doc = "Whether there is a step to redo."},
    {"History.UndoCount", "() -> number", lower_count, ONDO_UNDO, .doc = "How many steps can be undone."},
    {"History.RedoCount", "() -> number", lower_count, ONDO_REDO, .doc = "How many steps can be redone."},
    {"History.UndoLabel", "() -> text", lower_label, ONDO_UNDO, .doc = "The label of the step to undo, or empty text."},
    {"History.RedoLabel", "() -> text", lower_label, ONDO_REDO, .doc = "The label of the step to redo, or empty text."},
    {"History.Clear", "()", lower_command, CLEAR, .doc = "Forgets every step."},
    {"History.BeginGroup", "(text label)", lower_command, BEGIN_GROUP,
     .doc = "Has all Records make one step until the group ends, as for a drag."},
    {"History.EndGroup", "()", lower_command, END_GROUP,
     .doc = "Ends the group that History.BeginGroup began, and keeps its step."},
    {"History.CancelGroup", "()", lower_command, ONDO_CANCEL_GROUP,
     .doc = "Ends the group, takes its step back and forgets it."},
    {"When.HistoryChanged", "()", lower_changed, EVENT(HISTORY_CHANGED),
     .doc = "After each undo and redo, and after a group is taken back."},
    {"History.WasRedo", "() -> bool", lower_was_redo, .home = "When.HistoryChanged",
     .doc = "Whether the change was a redo."},
    {"When.HistoryRecorded", "()", EVENT(HISTORY_RECORDED), .doc = "When a new step is complete."},
};

const ondo_family ondo_history_family = {"Undo", ONDO_BLOCKS(blocks)};
