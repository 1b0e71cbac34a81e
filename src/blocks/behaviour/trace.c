#include "blocks/behaviour/trace.h"

/* The last cells of a request. The file is a text, which is empty in a request of the host's. */
enum { SIGNED_FILE, SIGNED_LINE, SIGNATURE_CELLS };

/* The kernel's arguments. The subject's are two states' numbers, or a kind and an action's number. */
enum { HANDLE = SIGNATURE_CELLS, ID, FIRST_OF_SUBJECT, SECOND_OF_SUBJECT, ARGUMENTS };

/* It has a machine or a move. */
typedef struct trace_site {
  const ondo_tracer *tracer;
  const char *script;
  const ondo_machine *machine;
  const ondo_move *move;
} trace_site;

/* ---- Where a request was made ---- */

void ondo_trace_make_room(const ondo_lowering *l, ondo_behaviour *behaviour) {
  if (l->compiler->tracer && behaviour->requests) behaviour->argument_count += SIGNATURE_CELLS;
}

const ondo_place *ondo_trace_sign(ondo_lowering *l, const ondo_behaviour *behaviour, const ondo_place *arguments,
                                  int *count) {
  if (!l->compiler->tracer) return arguments;
  ondo_place *all = ONDO_NEW(l->compiler->scratch, ondo_place, behaviour->argument_count);
  for (int i = 0; i < *count; i++) all[i] = arguments[i];
  *count = behaviour->argument_count;
  ondo_place *signature = all + *count - SIGNATURE_CELLS;
  if (l->where.file) signature[SIGNED_FILE] = ONDO_CONST(l, ondo_text_id(ondo_name(l->compiler, "%s", l->where.file)));
  signature[SIGNED_LINE] = ONDO_CONST(l, l->where.line);
  return all;
}

static const ondo_place *signature_served(ondo_lowering *l) {
  const ondo_place *arguments = ondo_server_of(l)->arguments;
  return arguments + ONDO_LENGTH(arguments) - SIGNATURE_CELLS;
}

void ondo_trace_unsigned(ondo_lowering *l) {
  for (int i = 0; l->compiler->tracer && i < SIGNATURE_CELLS; i++)
    ondo_ir_store(l->ir, signature_served(l)[i], ONDO_CONST(l, 0));
}

/* ---- Reporting ---- */

static const char *state_name(const ondo_machine *machine, double number) {
  return number != 0 ? machine->names[(int)number - 1] : NULL;
}

/* A state with children enters its first. */
static const char *innermost_name(const ondo_machine *machine, double number) {
  if (number == 0) return NULL;
  const ondo_machine_state *state = machine->states[(int)number - 1];
  while (state->children) state = state->children[0];
  return state->subject.name;
}

static void report(ondo_kernel_call *call) {
  const trace_site *site = call->data;
  const ondo_state *state = &call->runtime->state;
  const double *in = call->in;
  ondo_where where = site->machine ? site->machine->subject.where : site->move->subject.where;
  if (in[SIGNED_FILE] != 0)
    where = (ondo_where){ondo_texts_get(state->texts, (int)in[SIGNED_FILE]), (int)in[SIGNED_LINE]};
  ondo_trace trace = {.tick = (uint64_t)state->globals[ONDO_GLOBAL_TICK],
                      .object = (ondo_handle)in[HANDLE],
                      .id = (uint64_t)in[ID],
                      .file = where.file,
                      .line = where.line};
  if (site->machine) {
    trace.kind = ONDO_TRACE_STATE;
    trace.machine = site->machine->subject.name;
    trace.name = innermost_name(site->machine, in[FIRST_OF_SUBJECT]);
    trace.other = state_name(site->machine, in[SECOND_OF_SUBJECT]);
  } else {
    trace.kind = (ondo_trace_kind)in[FIRST_OF_SUBJECT];
    trace.name = site->move->subject.name;
    if (trace.kind == ONDO_TRACE_REFUSED_BY_BLOCKER)
      trace.other = in[SECOND_OF_SUBJECT] >= 0 ? site->move->repertoire->action_names[(int)in[SECOND_OF_SUBJECT]] : "";
  }
  site->tracer->hear(site->tracer->context, site->script, &trace);
}

/* All that may change is an argument, since a batch makes the call later. */
static void emit_report(ondo_lowering *l, const ondo_machine *machine, const ondo_move *move, ondo_place first,
                        ondo_place second) {
  ondo_place in[ARGUMENTS] = {[FIRST_OF_SUBJECT] = first, [SECOND_OF_SUBJECT] = second};
  for (int i = 0; i < SIGNATURE_CELLS; i++) in[i] = ONDO_LOAD(l, signature_served(l)[i]);
  in[HANDLE] = ONDO_LOAD(l, ondo_column(ONDO_COLUMN_HANDLE));
  in[ID] = ONDO_LOAD(l, ondo_column(ONDO_COLUMN_ID));
  const trace_site *site = ONDO_BOX(l->arena, trace_site, l->compiler->tracer, l->script->name, machine, move);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){report, site, ONDO_KERNEL_ORDERED}, in, ARGUMENTS, NULL, 0);
}

void ondo_trace_change(ondo_lowering *l, const ondo_machine *machine, ondo_place target) {
  if (!l->compiler->tracer) return;
  const ondo_place entered = ONDO_LOAD(l, target);
  emit_report(l, machine, NULL, entered, ondo_read_field(l, machine->current));
}

void ondo_trace_action(ondo_lowering *l, const ondo_move *action, ondo_trace_kind kind) {
  if (l->compiler->tracer) emit_report(l, NULL, action, ONDO_CONST(l, kind), (ondo_place){0});
}

/* An action is its own blocker for three reasons. If several hold, any will do. */
static ondo_place why_it_refuses_itself(ondo_lowering *l, const ondo_move *action) {
  ondo_place kind = ONDO_CONST(l, ONDO_TRACE_REFUSED_BY_REQUIREMENT);
  if (action->ready) {
    const ondo_place now = ondo_script_now(l, l->script->index);
    const ondo_place cooling = ONDO_OP2(l, LESS, now, ondo_read_field(l, action->ready));
    kind = ONDO_OP3(l, SELECT, cooling, ONDO_CONST(l, ONDO_TRACE_REFUSED_BY_COOLDOWN), kind);
  }
  if (!ondo_has_action(action->blockers, action->bit)) return kind;
  const ondo_place active = ondo_move_is_active(l, action);
  return ONDO_OP3(l, SELECT, active, ONDO_CONST(l, ONDO_TRACE_REFUSED_BY_BLOCKER), kind);
}

void ondo_trace_refusal(ondo_lowering *l, const ondo_move *move, ondo_place blocker) {
  if (!l->compiler->tracer) return;
  const ondo_place number = ONDO_LOAD(l, blocker);
  ondo_place kind = ONDO_CONST(l, ONDO_TRACE_REFUSED_BY_BLOCKER);
  if (move->kind == ONDO_MOVE_ACTION) {
    const ondo_place itself = ONDO_OP2(l, EQUAL, number, ONDO_CONST(l, move->bit));
    kind = ONDO_OP3(l, SELECT, itself, why_it_refuses_itself(l, move), kind);
  }
  emit_report(l, NULL, move, kind, number);
}
