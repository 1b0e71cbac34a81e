/* Lowers machines: their turns, and the one stretch of code that changes state. */
#include "base/suggest.h"
#include "blocks/behaviour/explain.h"
#include "blocks/behaviour/machine.h"
#include "blocks/behaviour/trace.h"
#include "blocks/present/animation.h"

typedef struct machine_code {
  ondo_lowering *l;
  const ondo_machine *machine;
  ondo_bed (*beds)[ONDO_EXIT]; /* by depth and list: only one state of each depth is active */
  ondo_place target;           /* the number of the state to enter */
  ondo_place given;            /* the number of the state that the request's arguments are for */
  ondo_place changed;
  ondo_label change, announce;
  ondo_label fall_back;                  /* to the highest state that is held */
  ondo_label *exits, *enters, *descents; /* by state number */
} machine_code;

static ondo_machine_state **present_state(ondo_lowering *l) {
  ondo_machine_state **slot = ondo_map_get(&l->shared, 0, ONDO_SHARED_PRESENT_STATE);
  if (!slot)
    ondo_map_put(&l->shared, 0, ONDO_SHARED_PRESENT_STATE,
                 slot = ONDO_NEW(l->compiler->scratch, ondo_machine_state *, 1));
  return slot;
}

ondo_machine_state *ondo_present_state(ondo_lowering *l) { return *present_state(l); }

static ondo_label *new_labels(ondo_lowering *l, const ondo_machine *machine) {
  ondo_label *labels = NULL;
  for (int i = 0; i <= ONDO_LENGTH(machine->states); i++)
    ONDO_PUSH(l->compiler->scratch, labels, ondo_ir_new_label(l->ir));
  return labels;
}

static ondo_place between(ondo_lowering *l, ondo_place number, int first, int last) {
  if (first == last) return ONDO_OP2(l, EQUAL, number, ONDO_CONST(l, first));
  ondo_place from = ONDO_OP2(l, AT_MOST, ONDO_CONST(l, first), number);
  return ONDO_OP2(l, MULTIPLY, from, ONDO_OP2(l, AT_MOST, number, ONDO_CONST(l, last)));
}

static int last_nested(const ondo_machine_state *state) { return state->children ? state->last : state->number; }

ondo_place ondo_state_is_active(ondo_lowering *l, const ondo_machine_state *state) {
  return between(l, ondo_read_field(l, state->machine->current), state->number, last_nested(state));
}

ondo_place ondo_machine_highest_held(ondo_lowering *l, const ondo_machine *machine) {
  ondo_place highest = ONDO_CONST(l, 0);
  ONDO_EACH (state, machine->states)
    if ((*state)->number == (*state)->last) highest = ONDO_OP2(l, MAX, highest, ondo_read_field(l, (*state)->held));
  return highest;
}

ondo_place ondo_state_age(ondo_lowering *l, const ondo_machine_state *state) {
  const ondo_field **entered = state->machine->entered;
  ondo_place since = ONDO_LOAD(l, ondo_column(entered[state->depth ? state->depth - 1 : 0]->column));
  /* The innermost state was entered last. */
  for (int depth = 1; !state->depth && depth < ONDO_LENGTH(entered); depth++)
    since = ONDO_OP2(l, MAX, since, ONDO_LOAD(l, ondo_column(entered[depth]->column)));
  return ONDO_OP2(l, SUBTRACT, ondo_now(l, ondo_script_clock(l)), since);
}

/* Jumps to the label of the child of `parent` that is or holds the state `number`; goes on if there is none. */
static void switch_to_child(ondo_lowering *l, const ondo_machine_state *parent, ondo_place number,
                            const ondo_label *labels) {
  ondo_label *table = NULL, none = ondo_ir_new_label(l->ir);
  /* At the root the number serves as it is, which saves a step on every turn. */
  if (!parent->number) ONDO_PUSH(l->compiler->scratch, table, none);
  ONDO_EACH (child, parent->children)
    for (int i = (*child)->number; i <= last_nested(*child); i++)
      ONDO_PUSH(l->compiler->scratch, table, labels[(*child)->number]);
  if (parent->number) number = ONDO_OP2(l, SUBTRACT, number, ONDO_CONST(l, parent->number + 1));
  ondo_ir_switch(l->ir, number, table, ONDO_LENGTH(table));
  ondo_ir_label(l->ir, none);
}

/* ---- Requests ---- */

static void check_argument_names(ondo_lowering *l, const ondo_machine_state *state, const ondo_node *given) {
  if (given->items) ONDO_LOWER_ERROR(l, "a state's arguments are given by name, as in { speed = 9 }");
  ONDO_EACH (entry, given->entries) {
    ondo_suggestion suggestion = {.wrong = entry->key};
    bool known = false;
    ONDO_EACH (argument, state->arguments) {
      known |= argument->name == entry->key;
      ondo_suggestion_offer(&suggestion, argument->name);
    }
    if (!known)
      ONDO_LOWER_ERROR(l, "the state '%s' has no argument '%s'%s", state->subject.name, entry->key,
                       state->arguments ? ondo_suggestion_hint(&suggestion) : "; declare it with .Args { ... }");
  }
}

static ondo_value lower_argument(ondo_lowering *l, ondo_state_argument *argument, const ondo_node *given) {
  ondo_compiler *compiler = l->compiler;
  for (int i = 0; given && i < ONDO_LENGTH(given->entries); i++) {
    if (given->entries[i].key != argument->name) continue;
    const char *what = ondo_arena_print(compiler->scratch, "the argument '%s'", argument->name);
    ondo_value value = ondo_lower_as(l, given->entries[i].value, (int)argument->field->type, what);
    ondo_learn_scripts(compiler, &argument->scripts, value.scripts);
    return value;
  }
  return ondo_constant(l, argument->field->type, argument->start);
}

void ondo_state_request(ondo_lowering *l, ondo_machine_state *state, const ondo_node *given) {
  ondo_place *cells = NULL;
  if (given) check_argument_names(l, state, given);
  ONDO_EACH (argument, state->arguments) {
    ondo_value value = lower_argument(l, argument, given);
    ondo_append_cells(l, &value, &cells);
  }
  ondo_machine_state *from = ondo_present_state(l);
  if (from)
    ONDO_PUSH(l->compiler->arena, from->leads_to, state);
  else
    state->wanted = true;
  ondo_request_make(l, state->machine->behaviour, state->request, cells, ONDO_LENGTH(cells));
}

/* Takes the request's arguments where `taken` holds, and otherwise the defaults or what the state holds already. */
static void store_arguments(const machine_code *code, const ondo_machine_state *state, ondo_place taken) {
  ondo_lowering *l = code->l;
  const ondo_place *cell = ondo_server_of(l)->arguments;
  ONDO_EACH (argument, state->arguments)
    for (int i = 0; i < ondo_field_width(argument->field); i++) {
      ondo_place column = ondo_column(argument->field->column + i);
      ondo_place otherwise = state->held ? ONDO_LOAD(l, column) : ONDO_CONST(l, argument->start[i]);
      ondo_ir_store(l->ir, column, ONDO_OP3(l, SELECT, taken, ONDO_LOAD(l, *cell++), otherwise));
    }
}

static void begin_change(const machine_code *code, const ondo_machine_state *state) {
  ondo_lowering *l = code->l;
  ondo_ir_store(l->ir, code->target, ONDO_CONST(l, state->number));
  ondo_ir_store(l->ir, code->given, ONDO_CONST(l, state->number));
  ondo_ir_jump(l->ir, code->change);
}

static void lower_push_and_pop(const machine_code *code, const ondo_machine_state *state) {
  ondo_lowering *l = code->l;
  const ondo_server *server = ondo_server_of(l);
  const ondo_field *current = code->machine->current;
  ondo_place number = ONDO_CONST(l, state->number);
  ondo_label below = ondo_ir_new_label(l->ir);
  ondo_write_field(l, state->held, number);
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, AT_MOST, ondo_read_field(l, current), ONDO_CONST(l, state->last)), below);
  begin_change(code, state);
  ondo_ir_label(l->ir, below);
  store_arguments(code, state, ONDO_CONST(l, 1));
  ondo_ir_jump(l->ir, server->next);

  ondo_ir_label(l->ir, server->requests[state->request + 1]);
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, EQUAL, ondo_read_field(l, state->held), number), server->next);
  ondo_write_field(l, state->held, ONDO_CONST(l, 0));
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, EQUAL, ondo_read_field(l, current), number), server->next);
  ondo_ir_jump(l->ir, code->fall_back);
}

/* Runs on into the change. */
static void lower_requests(const machine_code *code) {
  ondo_lowering *l = code->l;
  const ondo_machine *machine = code->machine;
  ONDO_EACH (state, machine->states) {
    ondo_ir_label(l->ir, ondo_server_of(l)->requests[(*state)->request]);
    if (machine->has_priorities)
      lower_push_and_pop(code, *state);
    else
      begin_change(code, *state);
  }
  if (!machine->has_priorities) return;
  ondo_ir_label(l->ir, code->fall_back);
  ondo_ir_store(l->ir, code->target, ondo_machine_highest_held(l, machine));
  ondo_ir_store(l->ir, code->given, ONDO_CONST(l, 0));
}

/* ---- Changing state ---- */

static const char *list_key(ondo_lowering *l, const ondo_machine_state *state, ondo_state_list list) {
  return ondo_name(l->compiler, "%s.%s.%s", state->machine->subject.name, state->subject.name,
                   ondo_state_list_names[list]);
}

static ondo_bed *bed_of(const machine_code *code, const ondo_machine_state *state, ondo_state_list list) {
  ondo_bed *bed = &code->beds[state->depth - 1][list];
  bed->only_if = (struct ondo_condition){code->machine->current->column, state->number, last_nested(state)};
  return bed;
}

static void lower_exit(const machine_code *code, const ondo_machine_state *state) {
  ondo_lowering *l = code->l;
  ondo_ir_label(l->ir, code->exits[state->number]);
  if (state->children)
    ondo_ir_jump_if(l->ir, between(l, ONDO_LOAD(l, code->target), state->number + 1, state->last),
                    code->descents[state->number]);
  for (ondo_state_list list = 0; list < ONDO_EXIT; list++)
    ondo_bed_clear(l, bed_of(code, state, list), state->lists[list]);
  if (state->animation) ondo_animation_leave_state(l, state->animation, ondo_state_animation(state->parent));
  ondo_body_run(l, state->lists[ONDO_EXIT], list_key(l, state, ONDO_EXIT), NULL);
  ondo_write_field(l, code->machine->current, ONDO_CONST(l, state->parent->number));
  ondo_ir_jump(l->ir, code->exits[state->parent->number]);
}

static void lower_enter(const machine_code *code, const ondo_machine_state *state) {
  ondo_lowering *l = code->l;
  ondo_ir_label(l->ir, code->enters[state->number]);
  ondo_write_field(l, code->machine->current, ONDO_CONST(l, state->number));
  ondo_write_field(l, code->machine->entered[state->depth - 1], ondo_now(l, ondo_script_clock(l)));
  store_arguments(code, state, ONDO_OP2(l, EQUAL, ONDO_LOAD(l, code->given), ONDO_CONST(l, state->number)));
  if (state->animation) ondo_animation_enter_state(l, state->animation);
  ondo_body_run(l, state->lists[ONDO_ENTER], list_key(l, state, ONDO_ENTER), bed_of(code, state, ONDO_ENTER));
  if (!state->children) {
    ondo_ir_jump(l->ir, code->announce);
    return;
  }
  ondo_ir_label(l->ir, code->descents[state->number]);
  switch_to_child(l, state, ONDO_LOAD(l, code->target), code->enters);
  ondo_ir_jump(l->ir, code->enters[state->children[0]->number]);
}

/* Leaves states from the inside until one holds the target, and then enters from there inwards. */
static void lower_change(const machine_code *code) {
  ondo_lowering *l = code->l;
  const ondo_machine *machine = code->machine;
  ondo_ir_label(l->ir, code->change);
  ondo_trace_change(l, machine, code->target);
  ondo_ir_store(l->ir, code->changed, ONDO_CONST(l, 1));
  ondo_ir_switch(l->ir, ondo_read_field(l, machine->current), code->exits, ONDO_LENGTH(code->exits));
  for (int i = ONDO_LENGTH(machine->states) - 1; i >= 0; i--) lower_exit(code, *present_state(l) = machine->states[i]);

  ondo_ir_label(l->ir, code->exits[0]);
  switch_to_child(l, &machine->root, ONDO_LOAD(l, code->target), code->enters);
  ondo_ir_jump(l->ir, code->announce);
  ONDO_EACH (state, machine->states) lower_enter(code, *present_state(l) = *state);
  *present_state(l) = NULL;
}

/* ---- Turns ---- */

static ondo_place lower_test(ondo_lowering *l, const ondo_machine_state *state, const ondo_node *test) {
  l->where = test->where;
  l->ir->origin = (ondo_origin){ondo_link_is(test, "After") ? ".After" : ".When", test->where};
  if (!ondo_link_is(test, "After"))
    return ondo_lower_as(l, test->items[0], ONDO_ACCEPTS_CONDITION, "the condition of .When").at[0];
  ondo_place span = ondo_span(l, ondo_lower_as(l, test->items[0], ONDO_TYPE_NUMBER, "the time of .After").at[0]);
  return ONDO_OP2(l, AT_MOST, span, ondo_state_age(l, state));
}

/* Jumps to `taken` if the transition holds. */
static void lower_tests(ondo_lowering *l, const ondo_machine_state *state, const ondo_transition *transition,
                        ondo_label taken) {
  const int count = ONDO_LENGTH(transition->tests);
  ondo_label other = ondo_ir_new_label(l->ir);
  if (!state->depth) ondo_ir_jump_if(l->ir, ondo_state_is_active(l, transition->target), other);
  for (int i = 0; i < count - 1; i++) ondo_ir_jump_unless(l->ir, lower_test(l, state, transition->tests[i]), other);
  ondo_ir_jump_if(l->ir, count ? lower_test(l, state, transition->tests[count - 1]) : ONDO_CONST(l, 1), taken);
  if (!state->depth || count > 1) ondo_ir_label(l->ir, other);
}

/* The tests come first and in one stretch, so that they share what they compute. */
static void lower_transitions(const machine_code *code, ondo_machine_state *state) {
  ondo_lowering *l = code->l;
  *present_state(l) = state;
  if (!state->transitions) return;
  const ondo_label stays = ondo_ir_new_label(l->ir);
  ondo_label *taken = ONDO_NEW(l->compiler->scratch, ondo_label, ONDO_LENGTH(state->transitions));
  for (int i = 0; i < ONDO_LENGTH(state->transitions); i++) {
    taken[i] = ondo_ir_new_label(l->ir);
    lower_tests(l, state, &state->transitions[i], taken[i]);
  }
  ondo_ir_jump(l->ir, stays);
  ONDO_EACH (transition, state->transitions) {
    const ondo_node **items = transition->to->items;
    ondo_ir_label(l->ir, *taken++);
    l->where = transition->to->where;
    ondo_state_request(l, transition->target, ONDO_LENGTH(items) > 1 ? items[1] : NULL);
    ondo_ir_end(l->ir);
  }
  ondo_ir_label(l->ir, stays);
}

/* Without Any transitions, an outermost state with none inside needs no second look at which state is active. */
static bool decides_at_once(const ondo_machine_state *state) {
  return state->depth == 1 && !state->children && !state->machine->root.transitions;
}

/* Emits a piece for each state, and runs those of the active ones, outermost first. Then it jumps to `done`. */
static void lower_active_states(const machine_code *code, ondo_state_list list, ondo_label done, ondo_label over) {
  ondo_lowering *l = code->l;
  const ondo_machine *machine = code->machine;
  const ondo_label *labels = new_labels(l, machine);
  switch_to_child(l, &machine->root, ondo_read_field(l, machine->current), labels);
  ondo_ir_jump(l->ir, over);
  ONDO_EACH (each, machine->states) {
    ondo_machine_state *state = *present_state(l) = *each;
    ondo_ir_label(l->ir, labels[state->number]);
    if (list == ONDO_STATE_LISTS) {
      if (!decides_at_once(state)) lower_transitions(code, state);
    } else {
      ondo_body_take_turn(l, state->lists[list], list_key(l, state, list), bed_of(code, state, list), code->changed,
                          over);
    }
    bool decides = list == ONDO_UPDATE && decides_at_once(state);
    if (decides) lower_transitions(code, state);
    if (state->children) switch_to_child(l, state, ondo_read_field(l, machine->current), labels);
    ondo_ir_jump(l->ir, decides ? over : done);
  }
  *present_state(l) = NULL;
}

static void lower_turn(const machine_code *code, ondo_machine *machine, ondo_state_list list, const char *title) {
  ondo_lowering *l = code->l;
  bool needed = list == ONDO_UPDATE && machine->root.transitions, decides_later = needed;
  ONDO_EACH (state, machine->states) {
    needed |= (*state)->lists[list] || (list == ONDO_UPDATE && (*state)->transitions);
    decides_later |= list == ONDO_UPDATE && (*state)->transitions && !decides_at_once(*state);
  }
  if (!needed) return;
  ondo_label over = ondo_ir_new_label(l->ir), transitions = decides_later ? ondo_ir_new_label(l->ir) : over;
  l->where = machine->subject.where;
  ondo_routine_begin(l, list == ONDO_UPDATE ? ONDO_PHASE_UPDATE : ONDO_PHASE_PHYSICS, title, title);
  ondo_turn_begin(l);
  lower_active_states(code, list, transitions, over);
  if (decides_later) {
    ondo_ir_label(l->ir, transitions);
    lower_transitions(code, &machine->root);
    lower_active_states(code, ONDO_STATE_LISTS, over, over);
  }
  ondo_ir_label(l->ir, over);
  ondo_ir_end(l->ir);
}

static void lower_first_entry(ondo_lowering *l, const ondo_machine *machine, const char *title) {
  ondo_label over = ondo_ir_new_label(l->ir);
  l->where = machine->subject.where;
  ondo_routine_begin(l, ONDO_PHASE_FIRST_STATE, title, title);
  /* On.Ready may have switched already. */
  ondo_ir_jump_if(l->ir, ondo_read_field(l, machine->current), over);
  ondo_state_request(l, machine->initial, NULL);
  ondo_ir_label(l->ir, over);
  ondo_ir_end(l->ir);
}

void ondo_machine_lower(ondo_lowering *l, ondo_use *use) {
  ondo_machine *machine = ondo_machine_of(l, use->node, false);
  ondo_compiler *compiler = l->compiler;
  machine_code *code = ONDO_BOX(compiler->scratch, machine_code, l, machine);
  code->beds = ondo_arena_allocate(compiler->scratch, sizeof *code->beds * (size_t)ONDO_LENGTH(machine->entered));
  ondo_place *variables[] = {&code->target, &code->given, &code->changed};
  for (int i = 0; i < ONDO_COUNT(variables); i++) *variables[i] = ondo_ir_new_variable(l->ir, NULL, ONDO_TYPE_NUMBER);
  code->change = ondo_ir_new_label(l->ir);
  code->announce = ondo_ir_new_label(l->ir);
  code->fall_back = ondo_ir_new_label(l->ir);
  code->exits = new_labels(l, machine);
  code->enters = new_labels(l, machine);
  code->descents = new_labels(l, machine);
  ondo_map_put(&l->shared, ONDO_KEY(machine), ONDO_SHARED_MACHINE_CODE, code);

  const char *title = ondo_name(compiler, "%s(\"%s\")", use->node->text, machine->subject.name);
  ONDO_EACH (state, machine->states)
    for (ondo_state_list list = 0; list < ONDO_EXIT; list++) {
      const char *format = (*state)->depth > 1 ? "%s %s at depth %d" : "%s %s";
      ondo_bed_prepare(l, bed_of(code, *state, list), (*state)->lists[list],
                       ondo_name(compiler, format, title, ondo_state_list_names[list], (*state)->depth));
    }

  if (machine->initial) lower_first_entry(l, machine, ondo_name(compiler, "%s first state", title));
  lower_turn(code, machine, ONDO_UPDATE, title);
  lower_turn(code, machine, ONDO_PHYSICS_UPDATE, ondo_name(compiler, "%s PhysicsUpdate", title));
  ondo_machine_provide_for_edits(l, machine, title, code->fall_back);
  lower_requests(code);
  lower_change(code);
  for (int depth = 0; depth < ONDO_LENGTH(machine->entered); depth++)
    for (ondo_state_list list = 0; list < ONDO_EXIT; list++) ondo_bed_finish(l, &code->beds[depth][list]);
  ondo_explain_with(l, ondo_machine_explain, machine);
}

void ondo_machine_finish(ondo_lowering *l, const ondo_machine *machine) {
  const machine_code *code = ondo_map_get(&l->shared, ONDO_KEY(machine), ONDO_SHARED_MACHINE_CODE);
  ondo_ir_label(l->ir, code->announce);
  ondo_announce(l, machine);
  ondo_ir_jump(l->ir, ondo_server_of(l)->next);
}
