/* Making and serving requests, and running the lists of blocks that may make more. */
#include "blocks/behaviour/queue.h"
#include "blocks/behaviour/trace.h"

ondo_server *ondo_server_of(ondo_lowering *l) {
  const ondo_behaviour *behaviour = ondo_behaviour_of(l, l->script->index);
  ondo_server *server = ondo_map_get(&l->shared, ONDO_KEY(behaviour), ONDO_SHARED_SERVER);
  if (server) return server;
  ondo_arena *scratch = l->compiler->scratch;
  ondo_subroutine next = ondo_ir_new_subroutine(l->ir);
  server = ONDO_BOX(scratch, ondo_server, .next = next.entry, .caller = next.caller,
                    .asked = ondo_ir_new_variable(l->ir, NULL, ONDO_TYPE_BOOL));
  for (int i = 0; i < ONDO_LENGTH(behaviour->requests); i++)
    ONDO_PUSH(scratch, server->requests, ondo_ir_new_label(l->ir));
  for (int i = 0; i < behaviour->argument_count; i++)
    ONDO_PUSH(scratch, server->arguments, ondo_ir_new_variable(l->ir, NULL, ONDO_TYPE_NUMBER));
  ondo_map_put(&l->shared, ONDO_KEY(behaviour), ONDO_SHARED_SERVER, server);
  return server;
}

/* ---- Asking ---- */

static ondo_place *with_arguments(ondo_lowering *l, ondo_place first, int request, const ondo_place *arguments,
                                  int count) {
  ondo_place *in = ONDO_NEW(l->compiler->scratch, ondo_place, 2 + count);
  in[0] = first;
  in[1] = ONDO_CONST(l, request);
  for (int i = 0; i < count; i++) in[2 + i] = arguments[i];
  return in;
}

/* Opens the running object's queue if need be, and adds a request unless it is negative. */
static void enqueue(ondo_lowering *l, int request, const ondo_place *arguments, int count) {
  ondo_behaviour *behaviour = ondo_behaviour_of(l, l->script->index);
  ondo_place asked = ondo_server_of(l)->asked;
  ondo_queue_need(l, behaviour);
  const ondo_place *in = with_arguments(l, ONDO_LOAD(l, asked), request, arguments, count);
  ondo_ir_kernel(l->ir, ondo_queue_spec(ondo_queue_put, behaviour), in, request < 0 ? 1 : 2 + count, NULL, 0);
  ondo_ir_store(l->ir, asked, ONDO_CONST(l, 1));
}

/* Whatever Lua or another object asks of this one meanwhile must wait its turn too. */
static void open_queue(ondo_lowering *l) { enqueue(l, -1, NULL, 0); }

void ondo_request_make(ondo_lowering *l, ondo_behaviour *behaviour, int request, const ondo_place *arguments,
                       int count) {
  arguments = ondo_trace_sign(l, behaviour, arguments, &count);
  if (l->actor || l->compiler->frozen) {
    ondo_queue_need(l, behaviour);
    ondo_run_interrupt(l);
    const ondo_place *in = with_arguments(l, ondo_self(l).at[0], request, arguments, count);
    ondo_ir_kernel(l->ir, (ondo_kernel_spec){ondo_queue_send, behaviour, ONDO_KERNEL_OPAQUE}, in, 2 + count, NULL, 0);
  } else if (l->run && l->run->interrupted == open_queue) {
    enqueue(l, request, arguments, count);
  } else {
    const ondo_server *server = ondo_server_of(l);
    for (int i = 0; i < count; i++) ondo_ir_store(l->ir, server->arguments[i], arguments[i]);
    ondo_ir_store(l->ir, server->asked, ONDO_CONST(l, 0));
    ondo_ir_call(l->ir, (ondo_subroutine){server->requests[request], server->caller});
  }
}

/* ---- Serving ---- */

static void serve_queue(ondo_lowering *l, const ondo_behaviour *behaviour, const ondo_server *server, ondo_label done) {
  ondo_ir *ir = l->ir;
  ondo_place *taken = ONDO_NEW(l->compiler->scratch, ondo_place, 1 + behaviour->argument_count), names[2];
  ondo_ir_jump_unless(ir, ONDO_LOAD(l, server->asked), done);
  ondo_place ended = ondo_has_status(l, ONDO_STATUS_ENDED);
  ondo_ir_kernel(ir, ondo_queue_spec(ondo_queue_take, behaviour), &ended, 1, taken, 1 + behaviour->argument_count);
  for (int i = 0; i < behaviour->argument_count; i++) ondo_ir_store(ir, server->arguments[i], taken[1 + i]);
  ondo_ir_switch(ir, taken[0], server->requests, ONDO_LENGTH(server->requests));

  ondo_ir_store(ir, server->asked, ONDO_CONST(l, 0));
  ondo_ir_jump_unless(ir, ONDO_OP2(l, EQUAL, taken[0], ONDO_CONST(l, ONDO_QUEUE_RUNAWAY)), done);
  ondo_ir_kernel(ir, ondo_queue_spec(ondo_queue_describe, behaviour), NULL, 0, names, 2);
  ondo_ir_kernel(ir, (ondo_kernel_spec){ondo_queue_report, behaviour, ONDO_KERNEL_ORDERED}, names, 2, NULL, 0);
}

void ondo_server_finish(ondo_lowering *l) {
  ondo_behaviour *behaviour = ondo_behaviour_of(l, l->script->index);
  const ondo_server *server = ondo_server_of(l);
  ondo_subroutine next = {server->next, server->caller};
  ondo_label done = ondo_ir_new_label(l->ir);
  if (l->compiler->runs_lua) ondo_queue_need(l, behaviour);

  ondo_ir_label(l->ir, next.entry);
  if (behaviour->queue) serve_queue(l, behaviour, server, done);
  ondo_ir_label(l->ir, done);
  ondo_ir_return(l->ir, next);
  if (!behaviour->queue) return;

  behaviour->server = ondo_routine_begin(l, ONDO_PHASE_CALLED, "requests", NULL);
  ondo_ir_store(l->ir, server->asked, ONDO_CONST(l, 1));
  ondo_ir_call(l->ir, next);
  ondo_ir_end(l->ir);
}

static void serve_if_asked(ondo_lowering *l) {
  const ondo_server *server = ondo_server_of(l);
  ondo_label done = ondo_ir_new_label(l->ir);
  if (!ondo_behaviour_of(l, l->script->index)->queue) return;
  ondo_ir_jump_unless(l->ir, ONDO_LOAD(l, server->asked), done);
  ondo_ir_call(l->ir, (ondo_subroutine){server->next, server->caller});
  ondo_ir_label(l->ir, done);
}

/* ---- Lists ---- */

void ondo_body_extend(ondo_lowering *l, ondo_node **list, const ondo_node *link) {
  ondo_arena *arena = l->compiler->arena;
  if (!*list) *list = ONDO_BOX(arena, ondo_node, ONDO_NODE_TABLE, .where = link->where);
  ONDO_EACH (item, link->items) {
    ONDO_PUSH(arena, (*list)->items, *item);
    (*list)->waits |= (*item)->waits;
  }
}

void ondo_bed_prepare(ondo_lowering *l, ondo_bed *bed, const ondo_node *list, const char *title) {
  if (!list || !list->waits || bed->sleeper) return;
  *bed = (ondo_bed){ondo_sleeper_create(l, title, ondo_script_clock(l)),
                    ondo_ir_new_variable(l->ir, NULL, ONDO_TYPE_NUMBER), list->where};
  bed->sleeper->shared = true;
}

void ondo_bed_clear(ondo_lowering *l, const ondo_bed *bed, const ondo_node *list) {
  if (list && list->waits) ondo_sleeper_cancel(l, bed->sleeper);
}

static void resume_and_serve(ondo_lowering *l, ondo_subroutine run) {
  ondo_ir_store(l->ir, ondo_server_of(l)->asked, ONDO_CONST(l, 0));
  ondo_ir_call(l->ir, run);
  serve_if_asked(l);
}

void ondo_bed_finish(ondo_lowering *l, const ondo_bed *bed) {
  if (!bed->sleeper) return;
  l->where = bed->where;
  ondo_sleeper_routine(l, bed->sleeper, bed->caller, bed->sleeper->key, resume_and_serve);
}

void ondo_body_run(ondo_lowering *l, const ondo_node *list, const char *key, const ondo_bed *bed) {
  if (!list) return;
  ondo_run run = {list, .key = key, .no_waits = "in Exit, since the next state is entered at once",
                  .interrupted = open_queue, .fails_alone = true};
  if (!bed || !list->waits) {
    ondo_lower_run(l, &run);
    return;
  }
  /* A subroutine, since after a wait it must not run on into what follows here. */
  ondo_subroutine body = {ondo_ir_new_label(l->ir), bed->caller};
  ondo_label after = ondo_ir_new_label(l->ir);
  run.sleeper = bed->sleeper;
  run.only_if = bed->only_if;
  ondo_ir_call(l->ir, body);
  ondo_ir_jump(l->ir, after);
  ondo_ir_label(l->ir, body.entry);
  ondo_lower_run(l, &run);
  ondo_ir_return(l->ir, body);
  ondo_ir_label(l->ir, after);
}

static bool stored_since(const ondo_ir *ir, int first, ondo_place variable) {
  for (int i = first; i < ONDO_LENGTH(ir->instructions); i++)
    if (ir->instructions[i].out_count && ondo_same_place(ir->instructions[i].out[0], variable)) return true;
  return false;
}

void ondo_turn_begin(ondo_lowering *l) { ondo_ir_store(l->ir, ondo_server_of(l)->asked, ONDO_CONST(l, 0)); }

void ondo_body_take_turn(ondo_lowering *l, const ondo_node *list, const char *key, const ondo_bed *bed,
                         ondo_place changed, ondo_label over) {
  if (!list) return;
  const ondo_server *server = ondo_server_of(l);
  const ondo_label skip = ondo_ir_new_label(l->ir);
  if (list->waits) ondo_ir_jump_if(l->ir, ondo_sleeper_busy(l, bed->sleeper), skip);
  const int first = ONDO_LENGTH(l->ir->instructions);
  ondo_body_run(l, list, key, bed);
  const bool asks = stored_since(l->ir, first, server->asked), ends = stored_since(l->ir, first, l->ended);
  const ondo_label served = ends ? ondo_ir_new_label(l->ir) : skip;
  if (asks) {
    ondo_ir_jump_unless(l->ir, ONDO_LOAD(l, server->asked), served);
    if (changed.kind == ONDO_PLACE_VARIABLE) ondo_ir_store(l->ir, changed, ONDO_CONST(l, 0));
    ondo_ir_call(l->ir, (ondo_subroutine){server->next, server->caller});
    ondo_ir_jump_if(l->ir, ONDO_LOAD(l, changed), over);
  }
  if (ends) ondo_ir_label(l->ir, served);
  if (asks || ends) ondo_ir_jump_if(l->ir, ondo_has_status(l, ONDO_STATUS_DEAF), over);
  if (asks || list->waits) ondo_ir_label(l->ir, skip);
}

/* ---- Handlers that are called ---- */

typedef struct listeners {
  ondo_subroutine *handlers;
} listeners;

void ondo_listen(ondo_lowering *l, const void *topic) {
  listeners *found = ondo_map_get(&l->shared, ONDO_KEY(topic), ONDO_SHARED_LISTENERS);
  if (!found)
    ondo_map_put(&l->shared, ONDO_KEY(topic), ONDO_SHARED_LISTENERS,
                 found = ONDO_NEW(l->compiler->scratch, listeners, 1));
  ONDO_PUSH(l->compiler->scratch, found->handlers, l->event->called);
  l->event->run.interrupted = open_queue;
  l->event->run.fails_alone = true;
  l->event->resume = resume_and_serve;
}

void ondo_announce(ondo_lowering *l, const void *topic) {
  const listeners *found = ondo_map_get(&l->shared, ONDO_KEY(topic), ONDO_SHARED_LISTENERS);
  for (int i = 0; found && i < ONDO_LENGTH(found->handlers); i++) {
    ondo_label skip = ondo_ir_new_label(l->ir);
    ondo_ir_jump_if(l->ir, ondo_has_status(l, ONDO_STATUS_ENDED), skip);
    ondo_ir_call(l->ir, found->handlers[i]);
    ondo_ir_label(l->ir, skip);
  }
}
