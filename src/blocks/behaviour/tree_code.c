/* Lowers the nodes of behaviour trees. */
#include "blocks/behaviour/action.h"
#include "blocks/behaviour/machine.h"
#include "blocks/behaviour/tree.h"
#include "blocks/logic.h"

typedef struct outcomes {
  ondo_label success, failure, running;
} outcomes;

static void emit_node(ondo_lowering *l, ondo_tree_node *node, outcomes to);

static outcomes new_outcomes(ondo_lowering *l) {
  outcomes labels;
  labels.success = ondo_ir_new_label(l->ir);
  labels.failure = ondo_ir_new_label(l->ir);
  labels.running = ondo_ir_new_label(l->ir);
  return labels;
}

static void move_to(ondo_lowering *l, const ondo_tree_node *node) {
  l->where = node->head->where;
  l->ir->origin = (ondo_origin){node->head->text, l->where};
}

static const ondo_field *need_field(ondo_lowering *l, const ondo_tree_node *node, const char *what) {
  return ondo_number_field(l, l->script->index, ondo_name(l->compiler, "@tree.%s:%s", node->key, what), 0);
}

static void set(ondo_lowering *l, const ondo_field *field, double number) {
  ondo_write_field(l, field, ONDO_CONST(l, number));
}

/* At `from`, notes the progress and goes on to `to`. */
static void pass_on(ondo_lowering *l, const ondo_tree_node *node, ondo_label from, int progress, ondo_label to) {
  ondo_ir_label(l->ir, from);
  set(l, node->progress, progress);
  ondo_ir_jump(l->ir, to);
}

static ondo_label *child_labels(ondo_lowering *l, const ondo_tree_node *node) {
  ondo_label *labels = NULL;
  for (int i = 0; i <= ONDO_LENGTH(node->children); i++)
    ONDO_PUSH(l->compiler->scratch, labels, ondo_ir_new_label(l->ir));
  return labels;
}

static ondo_place lower_condition(ondo_lowering *l, const ondo_tree_node *node) {
  move_to(l, node);
  const char *what = ondo_name(l->compiler, "the condition of %s", node->head->text);
  ondo_place holds = ondo_lower_as(l, node->head->items[0], ONDO_ACCEPTS_CONDITION, what).at[0];
  if (node->held) ondo_write_field(l, node->held, holds);
  return holds;
}

/* ---- Leaves ---- */

/* An object that has destroyed or disabled itself starts nothing; the leaf stays next in line. */
static void hold_if_deaf(ondo_lowering *l, outcomes to) {
  ondo_ir_jump_if(l->ir, ondo_has_status(l, ONDO_STATUS_DEAF), to.running);
}

static bool any_waits(const ondo_node *list) {
  ONDO_EACH (item, list->items)
    if ((*item)->waits) return true;
  return false;
}

static void lower_task_blocks(ondo_lowering *l, ondo_run *run, ondo_label failure) {
  ondo_map_put(&l->shared, ONDO_KEY(run->key), ONDO_SHARED_TASK_FAILURE,
               ondo_arena_copy(l->compiler->scratch, &failure, sizeof failure));
  ondo_lower_run(l, run);
}

/* A wait on real time may end while the tree has no turns. So these blocks are a subroutine, which keeps its outcome
 * until the tree collects it. */
static void emit_unscaled_task(ondo_lowering *l, ondo_tree_node *node, ondo_run *run, outcomes to) {
  enum { SUCCEEDED = 1, FAILED };
  ondo_ir *ir = l->ir;
  const outcomes inner = new_outcomes(l);
  const ondo_label waiting = ondo_ir_new_label(ir), collect = ondo_ir_new_label(ir);
  const ondo_subroutine start = ondo_ir_new_subroutine(ir);
  node->resume = (ondo_subroutine){ondo_ir_new_label(ir), start.caller};
  node->outcome = need_field(l, node, "outcome");
  ondo_ir_jump_if(ir, ondo_read_field(l, node->outcome), collect);
  hold_if_deaf(l, to);
  ondo_ir_jump_if(ir, ondo_sleeper_busy(l, run->sleeper), waiting);
  ondo_ir_call(ir, start);
  ondo_ir_jump(ir, collect);
  ondo_ir_label(ir, waiting);
  ondo_ir_jump_unless(ir, ondo_sleeper_due(l, run->sleeper), to.running);
  ondo_ir_call(ir, node->resume);
  ondo_ir_label(ir, collect);
  ondo_place outcome = ondo_read_field(l, node->outcome);
  set(l, node->outcome, 0);
  ondo_ir_switch(ir, outcome, (ondo_label[]){to.running, [SUCCEEDED] = to.success, [FAILED] = to.failure}, FAILED + 1);
  ondo_ir_jump(ir, to.running);

  ondo_ir_label(ir, start.entry);
  lower_task_blocks(l, run, inner.failure);
  ondo_ir_jump_if(ir, ondo_sleeper_busy(l, run->sleeper), inner.running);
  ondo_ir_jump(ir, inner.success);
  ondo_ir_label(ir, node->resume.entry);
  ondo_sleeper_resume(l, run->sleeper);
  ondo_ir_label(ir, inner.success);
  set(l, node->outcome, SUCCEEDED);
  ondo_ir_jump(ir, inner.running);
  ondo_ir_label(ir, inner.failure);
  set(l, node->outcome, FAILED);
  ondo_ir_label(ir, inner.running);
  ondo_ir_return(ir, start);
}

static void emit_task(ondo_lowering *l, ondo_tree_node *node, outcomes to) {
  ondo_run run = {node->head, .key = ondo_name(l->compiler, "tree.%s", node->key), .no_waits = "here",
                  .title = ondo_name(l->compiler, "a task of the tree '%s'", node->tree_name)};
  ondo_label waiting = ondo_ir_new_label(l->ir);
  if (any_waits(node->head)) {
    run.sleeper = node->sleeper = ondo_sleeper_create(l, run.key, ondo_script_clock(l));
    node->wait_column = run.sleeper->point;
    if (run.sleeper->real_wake) {
      emit_unscaled_task(l, node, &run, to);
      return;
    }
    ondo_ir_jump_if(l->ir, ondo_sleeper_busy(l, run.sleeper), waiting);
  }
  hold_if_deaf(l, to);
  lower_task_blocks(l, &run, to.failure);
  if (run.sleeper) ondo_ir_jump_if(l->ir, ondo_sleeper_busy(l, run.sleeper), to.running);
  ondo_ir_jump(l->ir, to.success);
  if (!run.sleeper) return;
  ondo_ir_label(l->ir, waiting);
  hold_if_deaf(l, to);
  ondo_ir_jump_unless(l->ir, ondo_sleeper_due(l, run.sleeper), to.running);
  ondo_sleeper_resume(l, run.sleeper);
  ondo_ir_jump(l->ir, to.success);
}

/* Ends the task's wait while no turn can come: in a pause or a freeze or, if the tree is paced, at a scale of zero. */
static void emit_standstill(ondo_lowering *l, const ondo_tree_node *node, const char *key, bool paced) {
  ondo_label end = ondo_ir_new_label(l->ir);
  move_to(l, node);
  ondo_handler *handler =
      ondo_routine_begin(l, ONDO_PHASE_RESUME, key, ondo_name(l->compiler, "%s, after an unscaled wait", key));
  ondo_place stands = paced ? ONDO_OP2(l, EQUAL, ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_DELTA)), ONDO_CONST(l, 0))
                            : ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_FROZEN));
  if (!handler->awake) stands = ONDO_OP2(l, MAX, stands, ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_PAUSED)));
  handler->awake = true;
  ondo_sleeper_gate(l, node->sleeper, handler);
  ondo_ir_jump_unless(l->ir, stands, end);
  ondo_ir_jump_unless(l->ir, ondo_sleeper_due(l, node->sleeper), end);
  ondo_ir_call(l->ir, node->resume);
  ondo_ir_label(l->ir, end);
  ondo_ir_end(l->ir);
}

void ondo_tree_fail(ondo_lowering *l, ondo_use *use) {
  (void)use;
  const ondo_label *failure = ondo_map_get(&l->shared, ONDO_KEY(l->run->key), ONDO_SHARED_TASK_FAILURE);
  if (failure)
    ondo_ir_jump(l->ir, *failure);
  else
    ONDO_LOWER_ERROR(l, "Tree.Fail() belongs among the blocks of a Tree.Task");
}

static ondo_machine_state *state_of(ondo_lowering *l, const ondo_tree_node *node) {
  const ondo_machine *machine = ondo_machine_of(l, node->head->items[0], false);
  return machine ? ondo_state_find(l, machine, node->head->items[1]->text) : NULL;
}

static const ondo_move *move_of(ondo_lowering *l, const ondo_tree_node *node) {
  const char *name = node->head->items[0]->text;
  const ondo_move *move = ondo_move_named(ondo_behaviour_of(l, l->script->index), name);
  if (!move) ondo_move_report_unknown(l, name);
  return move && ondo_move_check_startable(l, move) ? move : NULL;
}

static ondo_place state_lasts(ondo_lowering *l, const ondo_machine_state *state) {
  if (!state->held) return ondo_state_is_active(l, state);
  return ONDO_OP2(l, EQUAL, ondo_read_field(l, state->held), ONDO_CONST(l, state->number));
}

static void emit_state_or_action(ondo_lowering *l, ondo_tree_node *node, outcomes to) {
  ondo_machine_state *state = node->kind == ONDO_TREE_STATE ? state_of(l, node) : NULL;
  const ondo_move *move = node->kind == ONDO_TREE_ACTION ? move_of(l, node) : NULL;
  ondo_label started = ondo_ir_new_label(l->ir);
  node->progress = need_field(l, node, "started");
  ondo_ir_jump_if(l->ir, ondo_read_field(l, node->progress), started);
  hold_if_deaf(l, to);
  if (state) ondo_state_request(l, state, ONDO_LENGTH(node->head->items) > 2 ? node->head->items[2] : NULL);
  if (move) ondo_ir_jump_unless(l->ir, ondo_move_try(l, move), to.failure);
  ondo_ir_label(l->ir, started);
  ondo_place lasts = ONDO_CONST(l, 0);
  if (state) lasts = state_lasts(l, state);
  if (move) lasts = ondo_move_is_active(l, move);
  ondo_write_field(l, node->progress, lasts);
  ondo_ir_jump_if(l->ir, lasts, to.running);
  ondo_ir_jump(l->ir, to.success);
}

/* ---- Nodes with several children ---- */

/* While a later child runs, each guard before it is watched for coming true. */
static void watch_guards(ondo_lowering *l, const ondo_tree_node *selector, ondo_label stay) {
  for (int i = 0; i + 1 < ONDO_LENGTH(selector->children); i++) {
    ondo_tree_node *guard = selector->children[i];
    if (guard->kind != ONDO_TREE_GUARD) continue;
    ondo_label next = ondo_ir_new_label(l->ir);
    guard->held = need_field(l, guard, "held");
    ondo_ir_jump_unless(l->ir, ONDO_OP2(l, LESS, ONDO_CONST(l, i + 1), ondo_read_field(l, selector->progress)), stay);
    ondo_place before = ondo_read_field(l, guard->held);
    ondo_ir_jump_unless(l->ir, ONDO_OP2(l, LESS, before, lower_condition(l, guard)), next);
    ondo_ir_call(l->ir, selector->abort);
    ondo_ir_jump(l->ir, guard->inside);
    ondo_ir_label(l->ir, next);
  }
}

/* A sequence goes on after a success and a selector after a failure; otherwise they are alike. */
static void emit_series(ondo_lowering *l, ondo_tree_node *node, outcomes to) {
  bool selects = node->kind == ONDO_TREE_SELECTOR;
  const ondo_label *starts = child_labels(l, node);
  ondo_label stay = ondo_ir_new_label(l->ir), decided = ondo_ir_new_label(l->ir);
  int count = ONDO_LENGTH(node->children);
  node->progress = need_field(l, node, "child");
  if (selects) watch_guards(l, node, stay);
  ondo_ir_label(l->ir, stay);
  ondo_ir_switch(l->ir, ONDO_OP2(l, SUBTRACT, ondo_read_field(l, node->progress), ONDO_CONST(l, 1)), starts, count);
  for (int i = 0; i < count; i++) {
    ondo_label running = ondo_ir_new_label(l->ir);
    ondo_ir_label(l->ir, starts[i]);
    emit_node(l, node->children[i],
              selects ? (outcomes){decided, starts[i + 1], running} : (outcomes){starts[i + 1], decided, running});
    pass_on(l, node, running, i + 1, to.running);
  }
  pass_on(l, node, starts[count], 0, selects ? to.failure : to.success);
  pass_on(l, node, decided, 0, selects ? to.success : to.failure);
}

static void emit_parallel(ondo_lowering *l, ondo_tree_node *node, outcomes to) {
  ondo_label failed = ondo_ir_new_label(l->ir);
  ONDO_EACH (each, node->children) {
    ondo_tree_node *child = *each;
    outcomes here = new_outcomes(l);
    child->done = need_field(l, child, "done");
    ondo_ir_jump_if(l->ir, ondo_read_field(l, child->done), here.running);
    emit_node(l, child, (outcomes){here.success, failed, here.running});
    ondo_ir_label(l->ir, here.success);
    set(l, child->done, 1);
    ondo_ir_label(l->ir, here.running);
  }
  ONDO_EACH (child, node->children) ondo_ir_jump_unless(l->ir, ondo_read_field(l, (*child)->done), to.running);
  ONDO_EACH (child, node->children) set(l, (*child)->done, 0);
  ondo_ir_jump(l->ir, to.success);
  ondo_ir_label(l->ir, failed);
  ondo_ir_call(l->ir, node->abort);
  ondo_ir_jump(l->ir, to.failure);
}

static ondo_place matches(ondo_lowering *l, ondo_value value, const ondo_node *link) {
  if (ondo_link_is(link, "Else")) return ONDO_CONST(l, 1);
  l->where = link->where;
  ondo_value wanted =
      ondo_lower_as(l, link->items[0], value.type ? (int)value.type : ONDO_ACCEPTS_ANY, "the value of this .Case");
  return ondo_equal(l, value, wanted);
}

static void emit_branch(ondo_lowering *l, ondo_tree_node *node, outcomes to) {
  const ondo_label *starts = child_labels(l, node);
  outcomes finished = new_outcomes(l);
  ondo_label choose = ondo_ir_new_label(l->ir);
  int count = ONDO_LENGTH(node->children);
  node->progress = need_field(l, node, "child");
  ondo_value value = ondo_lower_as(l, node->head->items[0], ONDO_ACCEPTS_ANY, "the value of Tree.Branch");
  ondo_storage followed = {0};
  if (value.type) {
    ondo_field field = {ondo_name(l->compiler, "@tree.%s:value", node->key), value.type};
    followed = ondo_storage_at(field, ondo_column(ondo_field_need(l->compiler, l->script->index, field, NULL)->column));
  }
  ondo_ir_jump_unless(l->ir, ondo_equal(l, value, ondo_storage_load(l, &followed)), choose);
  ondo_ir_switch(l->ir, ONDO_OP2(l, SUBTRACT, ondo_read_field(l, node->progress), ONDO_CONST(l, 1)), starts, count);
  ondo_ir_label(l->ir, choose);
  ondo_storage_store(l, &followed, value);
  ondo_ir_call(l->ir, node->abort);
  for (int i = 0; i < count; i++) ondo_ir_jump_if(l->ir, matches(l, value, node->children[i]->edge), starts[i]);
  ondo_ir_jump(l->ir, to.failure);
  for (int i = 0; i < count; i++) {
    finished.running = ondo_ir_new_label(l->ir);
    ondo_ir_label(l->ir, starts[i]);
    emit_node(l, node->children[i], finished);
    pass_on(l, node, finished.running, i + 1, to.running);
  }
  pass_on(l, node, finished.success, 0, to.success);
  pass_on(l, node, finished.failure, 0, to.failure);
}

/* ---- Nodes with one child ---- */

static void emit_guard(ondo_lowering *l, const ondo_tree_node *node, outcomes to) {
  ondo_ir_jump_if(l->ir, lower_condition(l, node), node->inside);
  ondo_ir_call(l->ir, node->abort);
  ondo_ir_jump(l->ir, to.failure);
  ondo_ir_label(l->ir, node->inside);
  emit_node(l, node->children[0], to);
}

static void emit_cooldown(ondo_lowering *l, const ondo_tree_node *node, outcomes to) {
  const ondo_field *ready = need_field(l, node, "ready");
  outcomes finished = new_outcomes(l);
  ondo_place then = ondo_read_field(l, ready);
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, AT_MOST, then, ondo_now(l, ondo_script_clock(l))), to.failure);
  emit_node(l, node->children[0], (outcomes){finished.success, finished.failure, to.running});
  for (int failed = 0; failed < 2; failed++) {
    ondo_ir_label(l->ir, failed ? finished.failure : finished.success);
    move_to(l, node);
    ondo_place seconds = ondo_lower_as(l, node->head->items[0], ONDO_TYPE_NUMBER, "the time of Tree.Cooldown").at[0];
    ondo_place span = ONDO_OP2(l, MAX, ONDO_CONST(l, 0), ondo_span(l, seconds));
    ondo_write_field(l, ready, ONDO_OP2(l, ADD, span, ondo_now(l, ondo_script_clock(l))));
    ondo_ir_jump(l->ir, failed ? to.failure : to.success);
  }
}

/* The deadline is kept a sub-tick late, so that it is never zero. */
static void emit_timeout(ondo_lowering *l, ondo_tree_node *node, outcomes to) {
  outcomes finished = new_outcomes(l);
  ondo_label started = ondo_ir_new_label(l->ir), run = ondo_ir_new_label(l->ir);
  node->deadline = need_field(l, node, "deadline");
  ondo_ir_jump_if(l->ir, ondo_read_field(l, node->deadline), started);
  ondo_place seconds = ondo_lower_as(l, node->head->items[0], ONDO_TYPE_NUMBER, "the time of Tree.Timeout").at[0];
  ondo_place span = ONDO_OP2(l, MAX, ONDO_CONST(l, 1), ondo_subticks(l, seconds));
  ondo_write_field(l, node->deadline, ONDO_OP2(l, ADD, span, ondo_now(l, ondo_script_clock(l))));
  ondo_ir_jump(l->ir, run);

  ondo_ir_label(l->ir, started);
  ondo_place now = ONDO_OP2(l, ADD, ondo_now(l, ondo_script_clock(l)), ONDO_CONST(l, 1));
  ondo_ir_jump_if(l->ir, ONDO_OP2(l, LESS, now, ondo_read_field(l, node->deadline)), run);
  ondo_ir_call(l->ir, node->abort);
  ondo_ir_jump(l->ir, to.failure);

  ondo_ir_label(l->ir, run);
  emit_node(l, node->children[0], (outcomes){finished.success, finished.failure, to.running});
  for (int failed = 0; failed < 2; failed++) {
    ondo_ir_label(l->ir, failed ? finished.failure : finished.success);
    set(l, node->deadline, 0);
    ondo_ir_jump(l->ir, failed ? to.failure : to.success);
  }
}

static void emit_node(ondo_lowering *l, ondo_tree_node *node, outcomes to) {
  move_to(l, node);
  switch (node->kind) {
  case ONDO_TREE_TASK: emit_task(l, node, to); break;
  case ONDO_TREE_CHECK:
    ondo_ir_jump_if(l->ir, lower_condition(l, node), to.success);
    ondo_ir_jump(l->ir, to.failure);
    break;
  case ONDO_TREE_SEQUENCE:
  case ONDO_TREE_SELECTOR: emit_series(l, node, to); break;
  case ONDO_TREE_GUARD: emit_guard(l, node, to); break;
  case ONDO_TREE_BRANCH: emit_branch(l, node, to); break;
  case ONDO_TREE_PARALLEL: emit_parallel(l, node, to); break;
  case ONDO_TREE_INVERT: emit_node(l, node->children[0], (outcomes){to.failure, to.success, to.running}); break;
  case ONDO_TREE_REPEAT: emit_node(l, node->children[0], (outcomes){to.running, to.failure, to.running}); break;
  case ONDO_TREE_COOLDOWN: emit_cooldown(l, node, to); break;
  case ONDO_TREE_TIMEOUT: emit_timeout(l, node, to); break;
  case ONDO_TREE_STATE:
  case ONDO_TREE_ACTION: emit_state_or_action(l, node, to); break;
  }
}

/* ---- Aborting. It does nothing to a node that is not running. ---- */

static void abort_task(ondo_lowering *l, const ondo_tree_node *node, ondo_label done) {
  if (node->outcome) set(l, node->outcome, 0);
  ondo_ir_jump_unless(l->ir, node->sleeper ? ondo_sleeper_busy(l, node->sleeper) : ONDO_CONST(l, 0), done);
  if (node->sleeper) ondo_sleeper_cancel(l, node->sleeper);
  ondo_ir_jump_if(l->ir, ondo_has_status(l, ONDO_STATUS_ENDED), done);
  for (int i = 0; i < ONDO_LENGTH(node->chain); i++) {
    const char *key = ondo_name(l->compiler, "tree.%s.aborted.%d", node->key, i);
    ondo_lower_run(
        l, &(ondo_run){node->chain[i], .key = key, .no_waits = "in Aborted, since the next node starts at once"});
  }
}

/* A machine is always in some state, so only a pushed one can be taken back. */
static void abort_state_or_action(ondo_lowering *l, const ondo_tree_node *node, ondo_label done) {
  const ondo_machine_state *state = node->kind == ONDO_TREE_STATE ? state_of(l, node) : NULL;
  const ondo_move *move = node->kind == ONDO_TREE_ACTION ? move_of(l, node) : NULL;
  ondo_ir_jump_unless(l->ir, ondo_read_field(l, node->progress), done);
  set(l, node->progress, 0);
  ondo_ir_jump_if(l->ir, ondo_has_status(l, ONDO_STATUS_ENDED), done);
  if (state && state->held) ondo_request_make(l, state->machine->behaviour, state->request + 1, NULL, 0);
  if (move) ondo_request_make(l, move->repertoire->behaviour, move->request + ONDO_CANCEL, NULL, 0);
}

static void abort_running_child(ondo_lowering *l, const ondo_tree_node *node, ondo_label done) {
  ondo_label *labels = child_labels(l, node);
  ondo_place progress = ondo_read_field(l, node->progress);
  set(l, node->progress, 0);
  labels[0] = done;
  ondo_ir_switch(l->ir, progress, labels, ONDO_LENGTH(labels));
  for (int i = 0; i < ONDO_LENGTH(node->children); i++) {
    ondo_ir_label(l->ir, labels[i + 1]);
    ondo_ir_call(l->ir, node->children[i]->abort);
    ondo_ir_jump(l->ir, done);
  }
}

static void emit_abort(ondo_lowering *l, const ondo_tree_node *node) {
  ondo_label done = ondo_ir_new_label(l->ir);
  move_to(l, node);
  ondo_ir_label(l->ir, node->abort.entry);
  if (node->kind == ONDO_TREE_TASK) {
    abort_task(l, node, done);
  } else if (node->kind == ONDO_TREE_STATE || node->kind == ONDO_TREE_ACTION) {
    abort_state_or_action(l, node, done);
  } else if (node->progress) {
    abort_running_child(l, node, done);
  } else {
    if (node->deadline) set(l, node->deadline, 0);
    ONDO_EACH (child, node->children) {
      if ((*child)->done) set(l, (*child)->done, 0);
      ondo_ir_call(l->ir, (*child)->abort);
    }
  }
  ondo_ir_label(l->ir, done);
  ondo_ir_return(l->ir, node->abort);
}

void ondo_tree_emit(ondo_lowering *l, const ondo_tree *tree, const char *key, bool paced) {
  ondo_label over = ondo_ir_new_label(l->ir);
  ONDO_EACH (node, tree->nodes) {
    (*node)->abort = ondo_ir_new_subroutine(l->ir);
    (*node)->inside = ondo_ir_new_label(l->ir);
  }
  emit_node(l, tree->nodes[0], (outcomes){over, over, over});
  ondo_ir_label(l->ir, over);
  ondo_ir_end(l->ir);
  ONDO_EACH (node, tree->nodes) emit_abort(l, *node);
  ONDO_EACH (node, tree->nodes)
    if ((*node)->outcome) emit_standstill(l, *node, key, paced);
}
