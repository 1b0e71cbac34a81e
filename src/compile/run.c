#include "compile/run.h"
#include "compile/handler.h"
#include "compile/variables.h"

void ondo_lower_run(ondo_lowering *l, ondo_run *run) {
  ondo_lowering outer = *l;
  l->run = run;
  l->loop = NULL;
  if (run->sleeper) run->shape = ondo_graph_shape_of(run->list);
  run->done = ondo_ir_new_label(l->ir);
  run->rounds = ondo_ir_new_variable(l->ir, NULL, ONDO_TYPE_NUMBER);
  ondo_ir_store(l->ir, run->rounds, ONDO_CONST(l, 0));
  ondo_run_leave_if_off(l);
  ondo_locals_begin(l);
  ondo_lower_statements(l, run->list, 0);
  if (run->left_early) ondo_ir_label(l->ir, run->done);
  l->run = outer.run;
  l->loop = outer.loop;
}

void ondo_run_interrupt(ondo_lowering *l) {
  if (l->run && l->run->interrupted) l->run->interrupted(l);
}

static const ondo_field *find_switch(ondo_lowering *l) {
  return l->run && l->run->fails_alone
             ? ondo_field_find(l->compiler, ONDO_WORLD, ondo_switch_field(l, l->run->key).name)
             : NULL;
}

int ondo_run_need_switch(ondo_lowering *l) {
  if (!l->run || !l->run->fails_alone) return 0;
  /* The run's start has been emitted without a look at it. */
  l->compiler->learned |= !find_switch(l);
  return ondo_field_need(l->compiler, ONDO_WORLD, ondo_switch_field(l, l->run->key), NULL)->column;
}

void ondo_run_leave_if_off(ondo_lowering *l) {
  const ondo_field *off = find_switch(l);
  if (!off) return;
  l->run->left_early = true;
  ondo_ir_jump_if(l->ir, ONDO_LOAD(l, ondo_global(off->column)), l->run->done);
}

void ondo_run_leave(ondo_lowering *l) {
  l->run->left_early = true;
  ondo_ir_jump(l->ir, l->run->done);
}

ondo_clock ondo_script_clock(const ondo_lowering *l) {
  return l->compiler->program->settings.scripts[l->script->index].clock;
}

ondo_place ondo_now(ondo_lowering *l, ondo_clock clock) {
  return ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_NOW + (int)clock));
}

ondo_place ondo_subticks(ondo_lowering *l, ondo_place seconds) {
  return ONDO_OP2(l, MULTIPLY, seconds, ONDO_CONST(l, l->compiler->program->settings.rate * ONDO_SUBTICKS));
}

/* Two divisions, the first of them exact, so that t ticks give just what t / rate does. */
ondo_place ondo_seconds(ondo_lowering *l, ondo_place subticks) {
  ondo_place ticks = ONDO_OP2(l, DIVIDE, subticks, ONDO_CONST(l, ONDO_SUBTICKS));
  return ONDO_OP2(l, DIVIDE, ticks, ONDO_CONST(l, l->compiler->program->settings.rate));
}

ondo_place ondo_span(ondo_lowering *l, ondo_place seconds) {
  return ONDO_OP2(l, SUBTRACT, ondo_subticks(l, seconds), ONDO_CONST(l, 1));
}

static const char *field_name(ondo_lowering *l, const char *key, const char *part) {
  return ondo_name(l->compiler, "@wait.%s.%s", key, part);
}

static int need_column(ondo_lowering *l, const char *key, const char *part, double start) {
  ondo_field field = {field_name(l, key, part), ONDO_TYPE_NUMBER};
  return ondo_field_need(l->compiler, l->script->index, field, &start)->column;
}

ondo_sleeper *ondo_sleeper_create(ondo_lowering *l, const char *key, ondo_clock clock) {
  ondo_sleeper *sleeper = ONDO_BOX(l->compiler->scratch, ondo_sleeper, key, clock, need_column(l, key, "point", 0));
  sleeper->wake = need_column(l, key, "wake", INFINITY);
  const ondo_field *real = ondo_field_find(l->compiler, l->script->index, field_name(l, key, "real_wake"));
  if (real) sleeper->real_wake = real->column;
  sleeper->legend = ONDO_LENGTH(ondo_layout_of(l->compiler, l->script->index)->legends);
  ondo_legend_add(l, (ondo_legend){ONDO_LEGEND_WAIT, sleeper->point, "wait", .wake = sleeper->wake, sleeper->real_wake,
                                   (int)clock});
  return sleeper;
}

ondo_place ondo_sleeper_busy(ondo_lowering *l, const ondo_sleeper *sleeper) {
  return ONDO_OP2(l, LESS, ONDO_CONST(l, 0), ONDO_LOAD(l, ondo_column(sleeper->point)));
}

void ondo_sleeper_cancel(ondo_lowering *l, const ondo_sleeper *sleeper) {
  ondo_ir_store(l->ir, ondo_column(sleeper->point), ONDO_CONST(l, 0));
  ondo_ir_store(l->ir, ondo_column(sleeper->wake), ONDO_CONST(l, INFINITY));
  if (sleeper->real_wake) ondo_ir_store(l->ir, ondo_column(sleeper->real_wake), ONDO_CONST(l, INFINITY));
}

static ondo_place reached(ondo_lowering *l, int column, ondo_clock clock) {
  ondo_place deadline = ONDO_LOAD(l, ondo_column(column));
  return ONDO_OP2(l, AT_MOST, deadline, ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_HORIZON + (int)clock)));
}

ondo_place ondo_sleeper_due(ondo_lowering *l, const ondo_sleeper *sleeper) {
  ondo_place due = reached(l, sleeper->wake, sleeper->clock);
  return sleeper->real_wake ? ONDO_OP2(l, MAX, due, reached(l, sleeper->real_wake, ONDO_CLOCK_REAL)) : due;
}

void ondo_sleeper_gate(ondo_lowering *l, const ondo_sleeper *sleeper, ondo_handler *handler) {
  ONDO_PUSH(l->arena, handler->gates, (ondo_gate){sleeper->wake, ONDO_GLOBAL_HORIZON + (int)sleeper->clock});
  if (sleeper->real_wake)
    ONDO_PUSH(l->arena, handler->gates, (ondo_gate){sleeper->real_wake, ONDO_GLOBAL_HORIZON + ONDO_CLOCK_REAL});
}

void ondo_sleeper_resume(ondo_lowering *l, const ondo_sleeper *sleeper) {
  ondo_place point = ONDO_OP2(l, SUBTRACT, ONDO_LOAD(l, ondo_column(sleeper->point)), ONDO_CONST(l, 1));
  ondo_sleeper_cancel(l, sleeper);
  ondo_ir_switch(l->ir, point, sleeper->points, ONDO_LENGTH(sleeper->points));
}

/* Numbers a place at which the present run can be resumed. */
static ondo_label add_point(ondo_lowering *l, int rank, const ondo_nest *nest, ondo_where where) {
  const ondo_run *run = l->run;
  ondo_legend *legend = &ondo_layout_of(l->compiler, l->script->index)->legends[run->sleeper->legend];
  ondo_meaning meaning = {run->key,   rank,  nest->outermost, run->shape,  nest->around,
                          run->title, where, nest->needs,     run->only_if};
  ondo_label point = ondo_ir_new_label(l->ir);
  ONDO_PUSH(l->arena, legend->meanings, meaning);
  ONDO_PUSH(l->compiler->scratch, run->sleeper->points, point);
  return point;
}

static void resume_at(ondo_lowering *l, ondo_label point) {
  ondo_ir_label(l->ir, point);
  ondo_run_leave_if_off(l);
  ondo_ir_store(l->ir, l->run->rounds, ONDO_CONST(l, 0));
}

/* Where a run starts over after an edit that changes its shape: at its outermost Forever or While or, if the counters
 * of the loops around that are not to be had, at the outermost of those. */
static void add_restarts(ondo_lowering *l, ondo_nest *nest, const char *around) {
  ondo_label start = ondo_ir_new_label(l->ir);
  nest->outermost = ++l->run->restart_count;
  nest->around = around;
  ondo_ir_jump(l->ir, start);
  if (nest->has_outset) {
    resume_at(l, add_point(l, 0, &(ondo_nest){.outermost = nest->outermost}, nest->where));
    ondo_ir_jump(l->ir, nest->outset);
  }
  resume_at(l, add_point(l, 0, nest, l->where));
  ondo_ir_label(l->ir, start);
}

ondo_nest ondo_nest_enter(ondo_lowering *l, const char *block, ondo_nest_kind kind) {
  ondo_nest *nest = &l->run->nest;
  const ondo_nest outer = *nest;
  nest->path = ondo_name(l->compiler, "%s%s.", outer.path ? outer.path : "", block);
  if (outer.outermost || !l->run->sleeper || l->actor) return outer;
  if (kind == ONDO_NEST_ENDLESS) add_restarts(l, nest, outer.needs ? outer.path : NULL);
  if (kind == ONDO_NEST_BOUNDED && !outer.needs) {
    nest->has_outset = true;
    nest->outset = ondo_ir_new_label(l->ir);
    nest->where = l->where;
    ondo_ir_label(l->ir, nest->outset);
  }
  return outer;
}

void ondo_suspend(ondo_lowering *l, ondo_place span, bool unscaled) {
  ondo_sleeper *sleeper = l->run->sleeper;
  if (!sleeper || l->actor || l->recording) {
    ONDO_LOWER_ERROR(l, "%s cannot be used %s", l->ir->origin.block,
                     l->recording ? "in History.Record, whose step is made at once; for a drag, use History.BeginGroup"
                     : l->actor   ? "in another object's .Do"
                                  : l->run->no_waits);
    return;
  }
  if (unscaled && !sleeper->real_wake) {
    sleeper->real_wake = need_column(l, sleeper->key, "real_wake", INFINITY);
    l->compiler->learned = true;
  }
  ondo_label point = add_point(l, ++l->run->wait_count, &l->run->nest, l->where);
  /* In this order, MAX also turns NaN into the shortest wait. */
  span = ONDO_OP2(l, MAX, ONDO_CONST(l, sleeper->shared ? 1 : 0), span);
  ondo_place deadline = ONDO_OP2(l, ADD, span, ondo_now(l, unscaled ? ONDO_CLOCK_REAL : sleeper->clock));
  ondo_ir_store(l->ir, ondo_column(unscaled ? sleeper->real_wake : sleeper->wake), deadline);
  ondo_ir_store(l->ir, ondo_column(sleeper->point), ONDO_CONST(l, ONDO_LENGTH(sleeper->points)));
  ondo_run_leave(l);
  resume_at(l, point);
}
