/* What machines and actions need in order to outlast an edit: names for their numbers, and repairs. */
#include "base/hash.h"
#include "blocks/behaviour/action.h"
#include "blocks/behaviour/machine.h"
#include "blocks/behaviour/trace.h"
#include "blocks/present/animation.h"

static void add_meaning(ondo_lowering *l, ondo_legend *legend, const char *name, int rank) {
  ONDO_PUSH(l->arena, legend->meanings, (ondo_meaning){name, rank});
}

static void name_states(ondo_lowering *l, const ondo_machine *machine) {
  const char *name = machine->subject.name;
  ondo_legend *legend = ondo_legend_add(l, (ondo_legend){ONDO_LEGEND_CHOICE, machine->current->column, "state", name});
  ONDO_EACH (state, machine->states) add_meaning(l, legend, (*state)->subject.name, 1);
  ONDO_EACH (last, machine->states) {
    const ondo_field *held = (*last)->held;
    if (!held || (*last)->number != (*last)->last) continue;
    legend = ondo_legend_add(l, (ondo_legend){ONDO_LEGEND_CHOICE, held->column, "pushed state", name});
    for (int i = 0; i < (*last)->number; i++)
      add_meaning(l, legend, machine->states[i]->held == held ? machine->names[i] : NULL, 1);
  }
}

/* A state that was removed, or given another priority, may leave another the highest. */
static void mend_priorities(ondo_lowering *l, const ondo_machine *machine, ondo_label fall_back, ondo_label over) {
  const ondo_server *server = ondo_server_of(l);
  ondo_place current = ondo_read_field(l, machine->current);
  ondo_ir_jump_if(l->ir, ONDO_OP2(l, EQUAL, current, ondo_machine_highest_held(l, machine)), over);
  ondo_ir_store(l->ir, server->asked, ONDO_CONST(l, 0));
  ondo_trace_unsigned(l);
  ondo_ir_call(l->ir, (ondo_subroutine){fall_back, server->caller});
}

/* A state that has been given children enters the first. */
static void mend_nesting(ondo_lowering *l, const ondo_machine *machine) {
  ONDO_EACH (state, machine->states) {
    if (!(*state)->children) continue;
    const ondo_machine_state *child = (*state)->children[0];
    ondo_label other = ondo_ir_new_label(l->ir);
    ondo_place current = ondo_read_field(l, machine->current), *cells = NULL;
    ondo_ir_jump_unless(l->ir, ONDO_OP2(l, EQUAL, current, ONDO_CONST(l, (*state)->number)), other);
    ONDO_EACH (argument, child->arguments)
      for (int i = 0; i < ondo_field_width(argument->field); i++) {
        ondo_place start = ONDO_CONST(l, argument->start[i]);
        ONDO_PUSH(l->compiler->scratch, cells, start);
      }
    ondo_request_make(l, machine->behaviour, child->request, cells, ONDO_LENGTH(cells));
    ondo_ir_end(l->ir);
    ondo_ir_label(l->ir, other);
  }
}

/* When the machine's clips are edited, each object plays that of its state. */
static void follow_animations(ondo_lowering *l, const ondo_machine *machine, const char *title) {
  const int column = machine->entered[0]->column;
  uint32_t basis = 0;
  bool animated = false;
  ONDO_EACH (state, machine->states) {
    const ondo_node *clip = ondo_state_animation(*state);
    if (!clip) continue;
    if (!animated) ondo_preparation_begin(l, title, column);
    animated = true;
    basis += (uint32_t)ondo_hash_add(ondo_text_hash((*state)->subject.name), ondo_text_hash(clip->items[0]->text));
    ondo_label other = ondo_ir_new_label(l->ir);
    ondo_place current = ondo_read_field(l, machine->current);
    ondo_ir_jump_unless(l->ir, ONDO_OP2(l, EQUAL, current, ONDO_CONST(l, (*state)->number)), other);
    ondo_animation_enter_state(l, clip);
    ondo_ir_label(l->ir, other);
  }
  if (animated) ondo_ir_end(l->ir);
  ondo_legend_add(l, (ondo_legend){ONDO_LEGEND_BASIS, column, .basis = basis});
}

void ondo_machine_provide_for_edits(ondo_lowering *l, const ondo_machine *machine, const char *title,
                                    ondo_label fall_back) {
  l->where = machine->subject.where;
  name_states(l, machine);
  if (machine->states) follow_animations(l, machine, title);
  /* A state that moves inside another keeps its time. */
  for (int depth = 1; depth < ONDO_LENGTH(machine->entered); depth++) {
    ondo_preparation_begin(l, title, machine->entered[depth]->column);
    ondo_write_field(l, machine->entered[depth], ondo_read_field(l, machine->entered[depth - 1]));
    ondo_ir_end(l->ir);
  }
  if (!machine->has_priorities && ONDO_LENGTH(machine->entered) == 1) return;

  ondo_label over = ondo_ir_new_label(l->ir);
  ondo_routine_begin(l, ONDO_PHASE_MEND, title, NULL);
  if (machine->has_priorities)
    mend_priorities(l, machine, fall_back, over);
  else
    mend_nesting(l, machine);
  ondo_ir_label(l->ir, over);
  ondo_ir_end(l->ir);
}

void ondo_repertoire_provide_for_edits(ondo_lowering *l, const ondo_repertoire *repertoire) {
  ondo_legend *legend = NULL;
  for (int bit = 0; bit < ONDO_LENGTH(repertoire->actions); bit++) {
    int column = repertoire->active[bit / ONDO_BITS_PER_CELL]->column;
    if (bit % ONDO_BITS_PER_CELL == 0) legend = ondo_legend_add(l, (ondo_legend){ONDO_LEGEND_SET, column, "action"});
    add_meaning(l, legend, repertoire->action_names[bit], 1);
  }
  ONDO_EACH (each, repertoire->combos) {
    const ondo_move *combo = *each;
    legend = ondo_legend_add(l, (ondo_legend){ONDO_LEGEND_CHOICE, combo->step->column, "step", combo->subject.name});
    for (int step = 0; step < ONDO_LENGTH(combo->parts); step++) {
      int rank = 0;
      for (int earlier = 0; earlier <= step; earlier++) rank += combo->parts[earlier] == combo->parts[step];
      add_meaning(l, legend, combo->parts[step]->subject.name, rank);
    }
  }
}
