#include "compile/handler.h"

#include <assert.h>

ondo_field ondo_switch_field(ondo_lowering *l, const char *key) {
  return (ondo_field){ondo_name(l->compiler, "@failed.%s.%s", l->script->name, key), ONDO_TYPE_BOOL,
                      .flags = ONDO_FIELD_FAILURE};
}

ondo_handler *ondo_routine_begin(ondo_lowering *l, ondo_phase phase, const char *key, const char *title) {
  ondo_compiler *compiler = l->compiler;
  ondo_field switched_off = ondo_switch_field(l, key);
  if (phase == ONDO_PHASE_SHOW) switched_off.flags |= ONDO_FIELD_LOOK;
  ondo_handler *handler = ONDO_BOX(l->arena, ondo_handler, .script = l->script->index, .phase = phase,
                                   .awake = ondo_script_clock(l) == ONDO_CLOCK_AWAKE,
                                   .switched_off = ondo_field_need(compiler, ONDO_WORLD, switched_off, NULL)->column,
                                   .title = title, .where = l->where, .entry = ondo_ir_new_label(l->ir));
  ONDO_PUSH(l->arena, compiler->program->handlers, handler);
  ONDO_PUSH(l->ir->arena, l->ir->entries, handler->entry);
  ondo_ir_label(l->ir, handler->entry);
  ondo_ir_store(l->ir, l->ended, ONDO_CONST(l, 0));
  return handler;
}

void ondo_preparation_begin(ondo_lowering *l, const char *key, int column) {
  ondo_routine_begin(l, ONDO_PHASE_CALLED, key, NULL)->prepares = column;
}

ondo_legend *ondo_legend_add(ondo_lowering *l, ondo_legend legend) {
  ondo_layout *layout = ondo_layout_of(l->compiler, l->script->index);
  if (!legend.noun) legend.noun = "";
  if (!legend.owner) legend.owner = "";
  ONDO_PUSH(l->arena, layout->legends, legend);
  return &ONDO_LAST(layout->legends);
}

const char *ondo_ranked_key(ondo_lowering *l, const char *name) {
  ondo_compiler *compiler = l->compiler;
  name = ondo_name(compiler, "%s", name);
  int *rank = ondo_map_get(&compiler->ranks, ONDO_KEY(name), (uint64_t)l->script->index);
  if (!rank)
    ondo_map_put(&compiler->ranks, ONDO_KEY(name), (uint64_t)l->script->index,
                 rank = ONDO_NEW(compiler->scratch, int, 1));
  return ondo_name(compiler, "%s#%d", name, ++*rank);
}

static bool is_common_modifier(const ondo_node *link) {
  return ondo_link_is(link, "Do") || ondo_link_is(link, "Restart") || ondo_link_is(link, "SkipWhileBusy");
}

/* `On.Input("Fire").IsPressed()`. Numbers are left out, so that tuning one keeps the handler's identity. */
static const char *describe_event(ondo_lowering *l, const ondo_node *head, const ondo_node **chain) {
  const char *text = "";
  for (int i = -1; i < ONDO_LENGTH(chain); i++) {
    const ondo_node *node = i < 0 ? head : chain[i];
    if (i >= 0 && is_common_modifier(node)) continue;
    bool named = node->items && node->items[0]->kind == ONDO_NODE_TEXT;
    text = ondo_name(l->compiler, named ? "%s%s(\"%s\")" : "%s%s%s", text, ondo_node_title(l->compiler, node),
                     named ? node->items[0]->text : "");
  }
  return text;
}

static bool check_chain(ondo_lowering *l, const ondo_node **chain) {
  bool restarts = false, skips = false;
  for (int i = 0; i < ONDO_LENGTH(chain) - 1; i++) {
    ondo_use unused;
    if (ondo_link_is(chain[i], "Do")) {
      const ondo_node *extra = chain[i + 1];
      if (ondo_link_is(extra, "Do"))
        ondo_error(l->compiler, extra->where, "a handler has one .Do(...); put all of its blocks there");
      else
        ondo_error(l->compiler, extra->where, "nothing can follow .Do(...); .%s goes before it", extra->text);
      return false;
    }
    if (is_common_modifier(chain[i]) && !ondo_bind(l, chain[i], &unused)) return false;
    restarts |= ondo_link_is(chain[i], "Restart");
    skips |= ondo_link_is(chain[i], "SkipWhileBusy");
  }
  if (restarts && skips) ONDO_LOWER_ERROR(l, "a handler can have .Restart() or .SkipWhileBusy(), but not both");
  const ondo_node *done = ONDO_LAST(chain);
  if (done->block->flags & ONDO_BLOCK_PRECIOUS && done->waits && !restarts && !skips)
    ONDO_LOWER_ERROR(
        l, "this %s handler waits, and would miss what comes meanwhile; put .Restart() or .SkipWhileBusy() before .Do",
        done->block->name);
  l->event->restarts = restarts;
  return true;
}

void ondo_sleeper_routine(ondo_lowering *l, const ondo_sleeper *sleeper, ondo_place caller, const char *title,
                          void (*resume)(ondo_lowering *l, ondo_subroutine run)) {
  ondo_ir *ir = l->ir;
  ondo_label end = ondo_ir_new_label(ir);
  ondo_subroutine run = {ondo_ir_new_label(ir), caller};
  /* The clocks decide whether a wait can end during a pause. */
  ondo_handler *handler =
      ondo_routine_begin(l, ONDO_PHASE_RESUME, sleeper->key, ondo_name(l->compiler, "%s, after a wait", title));
  handler->awake = true;
  ondo_sleeper_gate(l, sleeper, handler);
  ondo_ir_jump_unless(ir, ondo_sleeper_due(l, sleeper), end);
  if (resume)
    resume(l, run);
  else
    ondo_ir_call(ir, run);
  ondo_ir_label(ir, end);
  ondo_ir_end(ir);
  ondo_ir_label(ir, run.entry);
  ondo_sleeper_resume(l, sleeper);
  ondo_ir_return(ir, run);
}

static void begin_handler(ondo_lowering *l, ondo_event *event, const ondo_block *block, const char *title) {
  if (block->phase == ONDO_PHASE_CALLED) {
    event->handler = ONDO_BOX(l->arena, ondo_handler, .awake = ondo_script_clock(l) == ONDO_CLOCK_AWAKE);
    event->called = ondo_ir_new_subroutine(l->ir);
    ondo_ir_label(l->ir, event->called.entry);
  } else {
    event->handler = ondo_routine_begin(l, block->phase, event->key, title);
  }
  event->handler->awake |= (block->flags & ONDO_BLOCK_ALWAYS) != 0;
}

void ondo_lower_handler(ondo_lowering *l, const ondo_node *done) {
  const ondo_node *head = done->head, **chain = ondo_chain_of(l, done);
  const char *title = describe_event(l, head, chain);
  ondo_event event = {.key = ondo_ranked_key(l, title)};
  l->where = head->where;
  l->event = &event;
  begin_handler(l, &event, head->block, title);
  event.run = (ondo_run){done, .key = event.key, .no_waits = "here"};
  if (done->waits) {
    event.run.sleeper = ondo_sleeper_create(l, event.key, event.handler->awake ? ONDO_CLOCK_AWAKE : ONDO_CLOCK_GAME);
    event.run.sleeper->shared = head->block->phase == ONDO_PHASE_CALLED;
    event.body = ondo_ir_new_subroutine(l->ir);
  }

  ondo_use use;
  bool bound = check_chain(l, chain) && ondo_bind(l, head, &use);
  use.chain = chain;
  if (bound && head->block->lower) head->block->lower(l, &use);
  /* Also after a mistake in the event, since the body may be all that writes some variable. */
  event.broken = !event.fired && (!bound || head->block->lower);
  /* An event that only comes, and keeps no account of that, is nothing to an object that is busy. */
  if (!event.fired && done->waits && !event.restarts)
    ONDO_PUSH(l->arena, event.handler->gates, (ondo_gate){event.run.sleeper->point});
  if (!event.fired) ondo_handler_fire(l);
  if (head->block->phase == ONDO_PHASE_CALLED)
    ondo_ir_return(l->ir, event.called);
  else
    ondo_ir_end(l->ir);

  if (done->waits) {
    ondo_ir_label(l->ir, event.body.entry);
    ondo_lower_run(l, &event.run);
    ondo_ir_return(l->ir, event.body);
    l->where = head->where;
    ondo_sleeper_routine(l, event.run.sleeper, event.body.caller, title, event.resume);
  }
  l->event = NULL;
}

void ondo_event_provide(ondo_lowering *l, const char *name, ondo_value value) {
  ondo_event_value provided = {name, {value.type, .scripts = value.scripts, .open = value.open}};
  memcpy(provided.storage.at, value.at, sizeof value.at);
  ONDO_PUSH(l->compiler->scratch, l->event->values, provided);
}

void ondo_handler_fire(ondo_lowering *l) {
  ondo_event *event = l->event;
  event->fired = true;
  if (!event->run.sleeper) {
    ondo_lower_run(l, &event->run);
    return;
  }
  ondo_label skip = ondo_ir_new_label(l->ir);
  if (event->restarts)
    ondo_sleeper_cancel(l, event->run.sleeper);
  else
    ondo_ir_jump_if(l->ir, ondo_sleeper_busy(l, event->run.sleeper), skip);
  l->run = &event->run;
  ONDO_EACH (value, event->values) {
    ondo_value given = ondo_storage_load(l, &value->storage);
    ondo_storage kept = ondo_storage_named(l, given.type, ondo_name(l->compiler, "Event.%s", value->name), NULL);
    ondo_storage_store(l, &kept, given);
    memcpy(value->storage.at, kept.at, sizeof kept.at);
  }
  l->run = NULL;
  ondo_ir_call(l->ir, event->body);
  ondo_ir_label(l->ir, skip);
}

ondo_value ondo_event_read(ondo_lowering *l, const ondo_use *use, const char *name, ondo_type type) {
  assert(use->node->block->home);
  for (int i = 0; l->event && i < ONDO_LENGTH(l->event->values); i++)
    if (!strcmp(l->event->values[i].name, name)) return ondo_storage_load(l, &l->event->values[i].storage);
  if (l->event && l->event->broken) return (ondo_value){0};
  bool is_field = strchr(use->node->block->name, '*') != NULL;
  const char *block = ondo_name(l->compiler, "%s%s", l->ir->origin.block, is_field ? "" : "()");
  if (l->compiler->frozen)
    ondo_warning(l->compiler, l->where, "%s reads zero inside Call; pass it to Call as an argument", block);
  else
    ondo_warning(l->compiler, l->where, "%s reads zero here: it belongs in %s", block, use->node->block->home);
  return ondo_constant(l, type, ondo_type_zero(type));
}

ondo_place ondo_has_status(ondo_lowering *l, int bits) {
  /* A batch only queues the object's own requests, so the variable tells of those; the column tells of Call's. */
  ondo_place status = ONDO_LOAD(l, ondo_column(ONDO_COLUMN_STATUS));
  status = ONDO_OP2(l, BIT_AND, ONDO_OP2(l, BIT_OR, status, ONDO_LOAD(l, l->ended)), ONDO_CONST(l, bits));
  return ONDO_OP2(l, LESS, ONDO_CONST(l, 0), status);
}

ondo_event_loop ondo_event_loop_begin(ondo_lowering *l, ondo_place first, ondo_place end) {
  ondo_ir *ir = l->ir;
  ondo_event_loop loop = {.counter = ondo_ir_new_variable(ir, NULL, ONDO_TYPE_NUMBER), .end = end};
  loop.next = ondo_ir_new_label(ir);
  loop.top = ondo_ir_new_label(ir);
  loop.exit = ondo_ir_new_label(ir);
  ondo_ir_store(ir, loop.counter, first);
  ondo_ir_jump_unless(ir, ONDO_OP2(l, LESS, first, end), loop.exit);
  ondo_ir_label(ir, loop.top);
  loop.index = ONDO_LOAD(l, loop.counter);
  return loop;
}

static int first_for_row(const ondo_runtime *runtime, int row) {
  int low = 0, high = runtime->inbox_count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (runtime->inbox[middle].row < row)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void find_own_events(ondo_kernel_call *call) {
  call->out[0] = first_for_row(call->runtime, call->row);
  call->out[1] = first_for_row(call->runtime, call->row + 1);
}

ondo_event_loop ondo_inbox_loop_begin(ondo_lowering *l) {
  ondo_place range[2];
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){find_own_events, .flags = ONDO_KERNEL_PER_OBJECT}, NULL, 0, range, 2);
  return ondo_event_loop_begin(l, range[0], range[1]);
}

void ondo_event_loop_end(ondo_lowering *l, const ondo_event_loop *loop) {
  ondo_ir *ir = l->ir;
  ondo_ir_label(ir, loop->next);
  ondo_place next = ONDO_OP2(l, ADD, ONDO_LOAD(l, loop->counter), ONDO_CONST(l, 1));
  ondo_ir_store(ir, loop->counter, next);
  ondo_ir_jump_unless(ir, ONDO_OP2(l, LESS, next, loop->end), loop->exit);
  ondo_ir_jump_unless(ir, ondo_has_status(l, ONDO_STATUS_DEAF), loop->top);
  ondo_ir_label(ir, loop->exit);
}
