/* Lowers actions: starting, refusing and stopping them, and their turns. */
#include "blocks/behaviour/action.h"
#include "blocks/behaviour/explain.h"
#include "blocks/behaviour/trace.h"

/* What the first activation since ondo_move_try came to. */
enum { UNDECIDED, STARTED, REFUSED };

/* Variables and labels that all of a script's moves share. */
typedef struct shared_code {
  ondo_place *spared;                  /* a mask: the step that a combo leaves, which the rules have no say about */
  ondo_place stopping, first_stopping; /* one word of the actions that `stop` has yet to stop, and its first's number */
  ondo_place canceling, blocker, outcome;
  ondo_place combo, step; /* that is being activated, from 1; or 0 */
  ondo_subroutine stop;
  ondo_label *stops; /* by action */
} shared_code;

typedef struct move_code {
  ondo_label attempt; /* of an action, with `spared` and `combo` set */
  ondo_label refused;
  bool asking; /* its requirements are being lowered */
} move_code;

static int word_count(const ondo_repertoire *repertoire) { return ONDO_LENGTH(repertoire->active); }
static ondo_place new_variable(ondo_lowering *l) { return ondo_ir_new_variable(l->ir, NULL, ONDO_TYPE_NUMBER); }
static void set(ondo_lowering *l, ondo_place variable, double number) {
  ondo_ir_store(l->ir, variable, ONDO_CONST(l, number));
}
static ondo_place word_of(ondo_lowering *l, const uint64_t *mask, int word) {
  return ONDO_CONST(l, (double)mask[word]);
}

static const shared_code *shared_code_of(ondo_lowering *l, const ondo_repertoire *repertoire) {
  ondo_arena *scratch = l->compiler->scratch;
  shared_code *code = ondo_map_get(&l->shared, ONDO_KEY(repertoire), ONDO_SHARED_REPERTOIRE_CODE);
  if (code) return code;
  code = ONDO_BOX(scratch, shared_code, .stop = ondo_ir_new_subroutine(l->ir));
  ondo_place *variables[] = {&code->canceling, &code->blocker,  &code->outcome,       &code->combo,
                             &code->step,      &code->stopping, &code->first_stopping};
  for (int i = 0; i < ONDO_COUNT(variables); i++) *variables[i] = new_variable(l);
  for (int word = 0; word < word_count(repertoire); word++) ONDO_PUSH(scratch, code->spared, new_variable(l));
  for (int i = 0; i < ONDO_LENGTH(repertoire->actions); i++) ONDO_PUSH(scratch, code->stops, ondo_ir_new_label(l->ir));
  ondo_map_put(&l->shared, ONDO_KEY(repertoire), ONDO_SHARED_REPERTOIRE_CODE, code);
  return code;
}

static move_code *code_of(ondo_lowering *l, const ondo_move *move) {
  move_code *code = ondo_map_get(&l->shared, ONDO_KEY(move), ONDO_SHARED_MOVE_CODE);
  if (code) return code;
  code = ONDO_NEW(l->compiler->scratch, move_code, 1);
  code->attempt = ondo_ir_new_label(l->ir);
  code->refused = ondo_ir_new_label(l->ir);
  ondo_map_put(&l->shared, ONDO_KEY(move), ONDO_SHARED_MOVE_CODE, code);
  return code;
}

static ondo_place now_for(ondo_lowering *l, const ondo_move *move) {
  return ondo_script_now(l, move->repertoire->behaviour->script);
}

/* One argument of a modifier such as .Duration, computed here. */
static ondo_place lower_setting(ondo_lowering *l, const ondo_node *link, int index, int accepts) {
  const ondo_where where = l->where;
  const ondo_origin origin = l->ir->origin;
  l->where = link->where;
  l->ir->origin = (ondo_origin){ondo_node_title(l->compiler, link), link->where};
  ondo_place value =
      ondo_lower_as(l, link->items[index], accepts, ondo_name(l->compiler, "what .%s takes", link->text)).at[0];
  l->where = where;
  l->ir->origin = origin;
  return value;
}

/* ---- Questions, which may be asked of other objects too ---- */

static ondo_place any_set(ondo_lowering *l, const ondo_place *words, int count) {
  ondo_place sum = ONDO_CONST(l, 0);
  for (int word = 0; word < count; word++)
    if (words[word].kind != ONDO_PLACE_CONSTANT)
      sum = sum.kind == ONDO_PLACE_CONSTANT ? words[word] : ONDO_OP2(l, ADD, sum, words[word]);
  return ONDO_OP2(l, LESS, ONDO_CONST(l, 0), sum);
}

/* The active actions among `mask`. Words without any of its bits cost nothing. */
static ondo_place *active_among(ondo_lowering *l, const ondo_repertoire *repertoire, const uint64_t *mask) {
  ondo_place *words = ONDO_NEW(l->compiler->scratch, ondo_place, word_count(repertoire));
  for (int word = 0; word < word_count(repertoire); word++)
    if (mask[word])
      words[word] = ONDO_OP2(l, BIT_AND, ondo_read_field(l, repertoire->active[word]), word_of(l, mask, word));
  return words;
}

ondo_place ondo_move_is_active(ondo_lowering *l, const ondo_move *move) {
  return any_set(l, active_among(l, move->repertoire, move->members), word_count(move->repertoire));
}

/* Jumps unless the action's own requirements and cooldown let it start. */
static void jump_unless_able(ondo_lowering *l, const ondo_move *action, ondo_label unable) {
  move_code *code = code_of(l, action);
  if (code->asking) {
    ONDO_LOWER_ERROR(l, "whether '%s' can activate depends on itself, by way of this Action.CanActivate in a .Requires",
                     action->subject.name);
    return;
  }
  code->asking = true;
  ONDO_EACH (link, action->requirements)
    ondo_ir_jump_unless(l->ir, lower_setting(l, *link, 0, ONDO_ACCEPTS_CONDITION), unable);
  code->asking = false;
  if (!action->ready) return;
  ondo_place ready = ondo_read_field(l, action->ready);
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, AT_MOST, ready, now_for(l, action)), unable);
}

/* Jumps to steps[i] if the combo would try its i-th step now, and goes on if it is refused. */
static void choose_step(ondo_lowering *l, const ondo_move *combo, const ondo_label *steps) {
  ondo_label *windows = NULL, outside = ondo_ir_new_label(l->ir), early = ondo_ir_new_label(l->ir);
  ONDO_PUSH(l->compiler->scratch, windows, outside);
  for (int i = 1; i < ONDO_LENGTH(combo->parts); i++)
    ONDO_PUSH(l->compiler->scratch, windows, ondo_ir_new_label(l->ir));
  ondo_ir_switch(l->ir, ondo_read_field(l, combo->step), windows, ONDO_LENGTH(windows));
  ondo_ir_jump(l->ir, outside);
  for (int i = 1; i < ONDO_LENGTH(combo->parts); i++) {
    const ondo_node *window = combo->parts[i - 1]->window ? combo->parts[i - 1]->window : combo->window;
    ondo_ir_label(l->ir, windows[i]);
    ondo_place from = ondo_span(l, lower_setting(l, window, 0, ONDO_TYPE_NUMBER));
    ondo_place to = ONDO_OP2(l, ADD, ondo_subticks(l, lower_setting(l, window, 1, ONDO_TYPE_NUMBER)), ONDO_CONST(l, 1));
    ondo_place stepped = ondo_read_field(l, combo->stepped), age = ONDO_OP2(l, SUBTRACT, now_for(l, combo), stepped);
    ondo_ir_jump_if(l->ir, ONDO_OP2(l, LESS, age, from), early);
    ondo_ir_jump_if(l->ir, ONDO_OP2(l, AT_MOST, age, to), steps[i]);
    ondo_ir_jump(l->ir, outside);
  }
  ondo_ir_label(l->ir, outside);
  ondo_ir_jump_unless(l->ir, ondo_move_is_active(l, combo), steps[0]);
  ondo_ir_label(l->ir, early);
}

static ondo_label *step_labels(ondo_lowering *l, const ondo_move *combo) {
  ondo_label *labels = NULL;
  for (int i = 0; i < ONDO_LENGTH(combo->parts); i++) ONDO_PUSH(l->compiler->scratch, labels, ondo_ir_new_label(l->ir));
  return labels;
}

static void answer_if_able(ondo_lowering *l, const ondo_move *action, const ondo_move *spared, ondo_place answer,
                           ondo_label end) {
  const ondo_repertoire *repertoire = action->repertoire;
  uint64_t *blockers = ONDO_NEW(l->compiler->scratch, uint64_t, word_count(repertoire));
  for (int word = 0; word < word_count(repertoire); word++)
    blockers[word] = action->blockers[word] & ~(spared ? spared->members[word] : 0);
  ondo_ir_jump_if(l->ir, any_set(l, active_among(l, repertoire, blockers), word_count(repertoire)), end);
  jump_unless_able(l, action, end);
  set(l, answer, 1);
  ondo_ir_jump(l->ir, end);
}

ondo_place ondo_move_can_activate(ondo_lowering *l, const ondo_move *move) {
  ondo_place answer = new_variable(l);
  ondo_label end = ondo_ir_new_label(l->ir);
  set(l, answer, 0);
  if (move->kind == ONDO_MOVE_ACTION) {
    answer_if_able(l, move, NULL, answer, end);
  } else {
    const ondo_label *steps = step_labels(l, move);
    choose_step(l, move, steps);
    ondo_ir_jump(l->ir, end);
    for (int i = 0; i < ONDO_LENGTH(move->parts); i++) {
      ondo_ir_label(l->ir, steps[i]);
      answer_if_able(l, move->parts[i], i ? move->parts[i - 1] : NULL, answer, end);
    }
  }
  ondo_ir_label(l->ir, end);
  return ONDO_LOAD(l, answer);
}

/* ---- Starting ---- */

/* Takes a word of a mask and the number of its first bit, and gives that of its first action, or -1. */
static void first_action(ondo_kernel_call *call) {
  call->out[0] = call->in[0] != 0 ? call->in[1] + __builtin_ctzll(ondo_to_bits(call->in[0])) : -1;
}

static ondo_place first_of(ondo_lowering *l, const ondo_repertoire *repertoire, const ondo_place *words) {
  ondo_place in[2] = {{0}};
  for (int word = word_count(repertoire) - 1; word >= 0; word--) {
    if (words[word].kind == ONDO_PLACE_CONSTANT) continue;
    const ondo_place first = ONDO_CONST(l, word * ONDO_BITS_PER_CELL);
    const bool is_last = in[0].kind == ONDO_PLACE_CONSTANT;
    in[0] = is_last ? words[word] : ONDO_OP3(l, SELECT, words[word], words[word], in[0]);
    in[1] = is_last ? first : ONDO_OP3(l, SELECT, words[word], first, in[1]);
  }
  return ondo_ask(l, (ondo_kernel_spec){first_action}, in, 2);
}

static void decide(ondo_lowering *l, const shared_code *shared, int outcome) {
  ondo_place earlier = ONDO_LOAD(l, shared->outcome);
  ondo_ir_store(l->ir, shared->outcome, ONDO_OP3(l, SELECT, earlier, earlier, ONDO_CONST(l, outcome)));
}

ondo_place ondo_move_try(ondo_lowering *l, const ondo_move *move) {
  const shared_code *shared = shared_code_of(l, move->repertoire);
  ondo_place unbuffered = ONDO_CONST(l, ONDO_UNBUFFERED);
  set(l, shared->outcome, UNDECIDED);
  ondo_request_make(l, move->repertoire->behaviour, move->request + ONDO_ACTIVATE, &unbuffered, 1);
  return ONDO_OP2(l, EQUAL, ONDO_LOAD(l, shared->outcome), ONDO_CONST(l, STARTED));
}

ondo_place ondo_refusal_blocker(ondo_lowering *l, const ondo_repertoire *repertoire) {
  return ondo_name_at(l, repertoire->action_names, ONDO_LOAD(l, shared_code_of(l, repertoire)->blocker));
}

/* By word: whether it holds a step that comes just before this action in some combo. */
static const bool *words_that_spare(ondo_lowering *l, const ondo_move *action) {
  bool *spares = ONDO_NEW(l->compiler->scratch, bool, word_count(action->repertoire));
  ONDO_EACH (combo, action->repertoire->combos)
    for (int i = 1; i < ONDO_LENGTH((*combo)->parts); i++)
      if ((*combo)->parts[i] == action) spares[(*combo)->parts[i - 1]->bit / ONDO_BITS_PER_CELL] = true;
  return spares;
}

static void attempt(ondo_lowering *l, const ondo_move *action, const ondo_move *spared, int combo, int step) {
  const shared_code *shared = shared_code_of(l, action->repertoire);
  const bool *spares = words_that_spare(l, action);
  for (int word = 0; word < word_count(action->repertoire); word++)
    if (spares[word]) set(l, shared->spared[word], spared ? (double)spared->members[word] : 0);
  set(l, shared->combo, combo);
  set(l, shared->step, step);
  ondo_ir_jump(l->ir, code_of(l, action)->attempt);
}

static int combo_number(const ondo_move *combo) {
  int number = 1;
  while (combo->repertoire->combos[number - 1] != combo) number++;
  return number;
}

static bool has_step(const ondo_move *combo, const ondo_move *action) {
  return ondo_has_action(combo->members, action->bit);
}

/* For each combo that the action is a step of, and only if this activation is that combo's. */
static void for_its_combo(ondo_lowering *l, const ondo_move *action,
                          void (*emit)(ondo_lowering *l, const ondo_move *combo)) {
  ONDO_EACH (combo, action->repertoire->combos) {
    if (!has_step(*combo, action)) continue;
    ondo_label other = ondo_ir_new_label(l->ir);
    ondo_place activated = ONDO_LOAD(l, shared_code_of(l, action->repertoire)->combo);
    ondo_ir_jump_unless(l->ir, ONDO_OP2(l, EQUAL, activated, ONDO_CONST(l, combo_number(*combo))), other);
    emit(l, *combo);
    ondo_ir_label(l->ir, other);
  }
}

static void clear_buffer(ondo_lowering *l, const ondo_move *move) {
  if (move->buffered) ondo_write_field(l, move->buffered, ONDO_CONST(l, ONDO_UNBUFFERED));
}

static void advance_combo(ondo_lowering *l, const ondo_move *combo) {
  ondo_write_field(l, combo->step, ONDO_LOAD(l, shared_code_of(l, combo->repertoire)->step));
  ondo_write_field(l, combo->stepped, now_for(l, combo));
  clear_buffer(l, combo);
}

static void refuse_combo(ondo_lowering *l, const ondo_move *combo) { ondo_ir_jump(l->ir, code_of(l, combo)->refused); }

/* One word of the active actions among `mask`, and among the spared where there may be any. */
static ondo_place victims_in(ondo_lowering *l, const ondo_repertoire *repertoire, const uint64_t *mask,
                             const bool *spares, int word) {
  ondo_place victims = word_of(l, mask, word);
  if (spares && spares[word])
    victims = ONDO_OP2(l, BIT_OR, ONDO_LOAD(l, shared_code_of(l, repertoire)->spared[word]), victims);
  return ONDO_OP2(l, BIT_AND, ondo_read_field(l, repertoire->active[word]), victims);
}

/* Word by word: stopping an action starts or stops no other, since requests queue meanwhile. */
static void stop_all(ondo_lowering *l, const ondo_repertoire *repertoire, const uint64_t *mask, const bool *spares,
                     bool canceling) {
  const shared_code *shared = shared_code_of(l, repertoire);
  for (int word = 0; word < word_count(repertoire); word++) {
    if (!mask[word] && !(spares && spares[word])) continue;
    const ondo_label none = ondo_ir_new_label(l->ir);
    const ondo_place victims = victims_in(l, repertoire, mask, spares, word);
    ondo_ir_store(l->ir, shared->stopping, victims);
    ondo_ir_jump_unless(l->ir, victims, none);
    set(l, shared->first_stopping, word * ONDO_BITS_PER_CELL);
    set(l, shared->canceling, canceling);
    ondo_ir_call(l->ir, shared->stop);
    ondo_ir_label(l->ir, none);
  }
}

static void set_deadline(ondo_lowering *l, const ondo_move *action, const ondo_field *field, const ondo_node *link) {
  if (!link) return;
  ondo_place span = ONDO_OP2(l, MAX, ONDO_CONST(l, 0), ondo_span(l, lower_setting(l, link, 0, ONDO_TYPE_NUMBER)));
  ondo_write_field(l, field, ONDO_OP2(l, ADD, span, now_for(l, action)));
}

static const char *list_key(ondo_lowering *l, const ondo_move *action, ondo_action_list list) {
  return ondo_name(l->compiler, "Action(\"%s\") %s", action->subject.name, ondo_action_list_names[list]);
}

static void lower_attempt(ondo_lowering *l, const ondo_move *action, const ondo_bed *beds) {
  const ondo_repertoire *repertoire = action->repertoire;
  const shared_code *shared = shared_code_of(l, repertoire);
  const bool *spares = words_that_spare(l, action);
  ondo_label unblocked = ondo_ir_new_label(l->ir);
  ondo_ir_label(l->ir, code_of(l, action)->attempt);
  ondo_place *words = active_among(l, repertoire, action->blockers);
  for (int word = 0; word < word_count(repertoire); word++)
    if (action->blockers[word] && spares[word])
      words[word] = ONDO_OP2(l, BIT_CLEAR, words[word], ONDO_LOAD(l, shared->spared[word]));
  ondo_ir_jump_unless(l->ir, any_set(l, words, word_count(repertoire)), unblocked);
  ondo_ir_store(l->ir, shared->blocker, first_of(l, repertoire, words));
  ondo_ir_jump(l->ir, code_of(l, action)->refused);
  ondo_ir_label(l->ir, unblocked);
  set(l, shared->blocker, action->bit);
  jump_unless_able(l, action, code_of(l, action)->refused);

  decide(l, shared, STARTED);
  stop_all(l, repertoire, action->victims, spares, true);

  int word = action->bit / ONDO_BITS_PER_CELL;
  const ondo_field *active = repertoire->active[word];
  ondo_write_field(l, active, ONDO_OP2(l, BIT_OR, ondo_read_field(l, active), word_of(l, action->members, word)));
  set_deadline(l, action, action->ends, action->duration);
  set_deadline(l, action, action->ready, action->cooldown);
  clear_buffer(l, action);
  for_its_combo(l, action, advance_combo);
  ondo_trace_action(l, action, ONDO_TRACE_START);
  ondo_body_run(l, action->lists[ONDO_START], list_key(l, action, ONDO_START), &beds[ONDO_START]);
  ondo_ir_jump(l->ir, ondo_server_of(l)->next);
}

static void lower_combo_activation(ondo_lowering *l, const ondo_move *combo) {
  const ondo_repertoire *repertoire = combo->repertoire;
  const ondo_label *steps = step_labels(l, combo);
  choose_step(l, combo, steps);
  /* What is in the way is the step that is active, or else the one that it is too soon after. */
  ondo_place blocker = first_of(l, repertoire, active_among(l, repertoire, combo->members));
  ondo_place step = ondo_read_field(l, combo->step), none = ONDO_OP2(l, LESS, blocker, ONDO_CONST(l, 0));
  for (int i = 0; i < ONDO_LENGTH(combo->parts); i++) {
    ondo_place last = ONDO_OP2(l, MULTIPLY, none, ONDO_OP2(l, EQUAL, step, ONDO_CONST(l, i + 1)));
    blocker = ONDO_OP3(l, SELECT, last, ONDO_CONST(l, combo->parts[i]->bit), blocker);
  }
  ondo_ir_store(l->ir, shared_code_of(l, repertoire)->blocker, blocker);
  refuse_combo(l, combo);
  for (int i = 0; i < ONDO_LENGTH(combo->parts); i++) {
    ondo_ir_label(l->ir, steps[i]);
    attempt(l, combo->parts[i], i ? combo->parts[i - 1] : NULL, combo_number(combo), i + 1);
  }
}

static void lower_refusal(ondo_lowering *l, const ondo_move *move) {
  const ondo_server *server = ondo_server_of(l);
  const shared_code *shared = shared_code_of(l, move->repertoire);
  ondo_ir_label(l->ir, code_of(l, move)->refused);
  decide(l, shared, REFUSED);
  ondo_place until = ONDO_LOAD(l, server->arguments[0]);
  if (move->buffered) {
    /* When a combo's step is refused, it is the combo that waits. */
    ondo_place for_combo = move->kind == ONDO_MOVE_ACTION ? ONDO_LOAD(l, shared->combo) : ONDO_CONST(l, 0);
    ondo_place before = ondo_read_field(l, move->buffered);
    ondo_write_field(l, move->buffered, ONDO_OP3(l, SELECT, for_combo, before, ONDO_OP2(l, MAX, before, until)));
  }
  ondo_ir_jump_if(l->ir, ONDO_OP2(l, EQUAL, until, ONDO_CONST(l, ONDO_RETRYING)), server->next);
  ondo_trace_refusal(l, move, shared->blocker);
  ondo_announce(l, move);
  if (move->kind == ONDO_MOVE_ACTION) for_its_combo(l, move, refuse_combo);
  ondo_ir_jump(l->ir, server->next);
}

/* ---- Stopping ---- */

static void run_ending(ondo_lowering *l, const ondo_move *action, const ondo_bed *beds, ondo_action_list list) {
  ondo_bed_clear(l, &beds[list], action->lists[list]);
  ondo_body_run(l, action->lists[list], list_key(l, action, list), &beds[list]);
}

static void lower_stop(ondo_lowering *l, const ondo_move *action, const ondo_bed *beds) {
  const shared_code *shared = shared_code_of(l, action->repertoire);
  int word = action->bit / ONDO_BITS_PER_CELL;
  const ondo_field *active = action->repertoire->active[word];
  ondo_label canceled = ondo_ir_new_label(l->ir), finally = ondo_ir_new_label(l->ir);
  ondo_ir_label(l->ir, shared->stops[action->bit]);
  ondo_place bit = word_of(l, action->members, word);
  ondo_ir_store(l->ir, shared->stopping, ONDO_OP2(l, BIT_CLEAR, ONDO_LOAD(l, shared->stopping), bit));
  ondo_write_field(l, active, ONDO_OP2(l, BIT_CLEAR, ondo_read_field(l, active), bit));
  if (action->ends) ondo_write_field(l, action->ends, ONDO_CONST(l, INFINITY));
  for (ondo_action_list list = ONDO_START; list <= ONDO_ACTION_UPDATE; list++)
    ondo_bed_clear(l, &beds[list], action->lists[list]);

  ondo_ir_jump_if(l->ir, ONDO_LOAD(l, shared->canceling), canceled);
  ondo_trace_action(l, action, ONDO_TRACE_END);
  run_ending(l, action, beds, ONDO_END);
  ondo_ir_jump(l->ir, finally);
  ondo_ir_label(l->ir, canceled);
  /* A combo that cancels its own step moves on right after this. */
  ONDO_EACH (combo, action->repertoire->combos)
    if (has_step(*combo, action)) ondo_write_field(l, (*combo)->step, ONDO_CONST(l, 0));
  ondo_trace_action(l, action, ONDO_TRACE_CANCEL);
  run_ending(l, action, beds, ONDO_CANCELED);
  ondo_ir_label(l->ir, finally);
  run_ending(l, action, beds, ONDO_FINALLY);
  ondo_ir_jump(l->ir, shared->stop.entry);
}

static void lower_stopping(ondo_lowering *l, const ondo_repertoire *repertoire) {
  const shared_code *shared = shared_code_of(l, repertoire);
  const ondo_label done = ondo_ir_new_label(l->ir);
  ondo_ir_label(l->ir, shared->stop.entry);
  ondo_ir_jump_unless(l->ir, ONDO_LOAD(l, shared->stopping), done);
  const ondo_place in[] = {ONDO_LOAD(l, shared->stopping), ONDO_LOAD(l, shared->first_stopping)};
  ondo_ir_switch(l->ir, ondo_ask(l, (ondo_kernel_spec){first_action}, in, 2), shared->stops,
                 ONDO_LENGTH(shared->stops));
  ondo_ir_label(l->ir, done);
  ondo_ir_return(l->ir, shared->stop);
}

/* ---- Turns ---- */

/* Starts a routine, and returns the label to end it at. */
static ondo_label begin_turn(ondo_lowering *l, const ondo_move *move, ondo_phase phase, const char *what) {
  const char *title = ondo_name(l->compiler, "%s(\"%s\") %s", move->node->text, move->subject.name, what);
  l->where = move->subject.where;
  ondo_routine_begin(l, phase, title, title);
  return ondo_ir_new_label(l->ir);
}

static void end_turn(ondo_lowering *l, ondo_label over) {
  ondo_ir_label(l->ir, over);
  ondo_ir_end(l->ir);
}

static void lower_turns(ondo_lowering *l, const ondo_move *move, const ondo_bed *beds) {
  ondo_behaviour *behaviour = move->repertoire->behaviour;
  if (move->ends) {
    ondo_label over = begin_turn(l, move, ONDO_PHASE_EXPIRE, "Duration");
    ondo_place ends = ondo_read_field(l, move->ends);
    ondo_ir_jump_unless(l->ir, ONDO_OP2(l, AT_MOST, ends, now_for(l, move)), over);
    ondo_request_make(l, behaviour, move->request + ONDO_DEACTIVATE, NULL, 0);
    end_turn(l, over);

    /* One that is given a Duration while it is active must still end. */
    over = ondo_ir_new_label(l->ir);
    ondo_preparation_begin(l, list_key(l, move, ONDO_START), move->ends->column);
    ondo_ir_jump_unless(l->ir, ondo_move_is_active(l, move), over);
    set_deadline(l, move, move->ends, move->duration);
    end_turn(l, over);
  }
  if (move->buffered) {
    ondo_label over = begin_turn(l, move, ONDO_PHASE_RETRY, "Buffer");
    ondo_place until = ondo_read_field(l, move->buffered), retrying = ONDO_CONST(l, ONDO_RETRYING);
    ondo_ir_jump_unless(l->ir, ONDO_OP2(l, AT_MOST, now_for(l, move), until), over);
    ondo_request_make(l, behaviour, move->request + ONDO_ACTIVATE, &retrying, 1);
    end_turn(l, over);
  }
  if (move->lists[ONDO_ACTION_UPDATE]) {
    ondo_label over = begin_turn(l, move, ONDO_PHASE_UPDATE, "Update");
    ondo_ir_jump_unless(l->ir, ondo_move_is_active(l, move), over);
    ondo_turn_begin(l);
    ondo_body_take_turn(l, move->lists[ONDO_ACTION_UPDATE], list_key(l, move, ONDO_ACTION_UPDATE),
                        &beds[ONDO_ACTION_UPDATE], ONDO_CONST(l, 0), over);
    end_turn(l, over);
  }
}

void ondo_move_lower(ondo_lowering *l, ondo_use *use) {
  const ondo_move *move = ondo_move_named(ondo_behaviour_of(l, l->script->index), use->args[0].node->text);
  const ondo_server *server = ondo_server_of(l);
  ondo_bed beds[ONDO_ACTION_LISTS] = {{0}};
  for (ondo_action_list list = 0; list < ONDO_ACTION_LISTS; list++)
    ondo_bed_prepare(l, &beds[list], move->lists[list], list_key(l, move, list));
  lower_turns(l, move, beds);

  for (int request = ONDO_DEACTIVATE; request <= ONDO_CANCEL; request++) {
    ondo_ir_label(l->ir, server->requests[move->request + request]);
    stop_all(l, move->repertoire, move->members, NULL, request == ONDO_CANCEL);
    ondo_ir_jump(l->ir, server->next);
  }
  ondo_ir_label(l->ir, server->requests[move->request + ONDO_ACTIVATE]);
  if (move->kind == ONDO_MOVE_GROUP) ondo_ir_jump(l->ir, server->next);
  if (move->kind == ONDO_MOVE_COMBO) lower_combo_activation(l, move);
  if (move->kind != ONDO_MOVE_ACTION) return;
  attempt(l, move, NULL, 0, 0);
  lower_attempt(l, move, beds);
  lower_stop(l, move, beds);
  for (ondo_action_list list = 0; list < ONDO_ACTION_LISTS; list++) ondo_bed_finish(l, &beds[list]);
}

void ondo_repertoire_finish(ondo_lowering *l, const ondo_repertoire *repertoire) {
  ondo_repertoire_provide_for_edits(l, repertoire);
  lower_stopping(l, repertoire);
  ONDO_EACH (move, repertoire->moves)
    if ((*move)->kind != ONDO_MOVE_GROUP) lower_refusal(l, *move);
  ondo_explain_with(l, ondo_repertoire_explain, repertoire);
}
