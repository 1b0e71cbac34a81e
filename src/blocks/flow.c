#include "blocks/families.h"
#include "blocks/list.h"
#include "blocks/near.h"
#include "blocks/object.h"
#include "compile/handler.h"
#include "space/query.h"

/* ---- Branches ---- */

static bool check_branches(ondo_lowering *l, const ondo_use *use) {
  bool expects_then = true, closed = false;
  ONDO_EACH (each, use->chain) {
    const ondo_node *link = *each;
    if (closed || expects_then != ondo_link_is(link, "Then")) {
      ondo_error(l->compiler, link->where,
                 ".%s is out of place; the order is If(c).Then(...).ElseIf(c).Then(...).Else(...)", link->text);
      return false;
    }
    expects_then = ondo_link_is(link, "ElseIf");
    closed = ondo_link_is(link, "Else");
  }
  if (expects_then)
    ondo_error(l->compiler, use->chain ? ONDO_LAST(use->chain)->where : l->where, "this condition has no .Then(...)");
  return !expects_then;
}

static void lower_if(ondo_lowering *l, ondo_use *use) {
  bool sound = check_branches(l, use);
  ondo_label end = ondo_ir_new_label(l->ir);
  ondo_place condition = use->args[0].at[0];
  ONDO_EACH (each, use->chain) {
    ondo_use link;
    if (ondo_link_is(*each, "ElseIf")) {
      if (ondo_bind(l, *each, &link)) condition = link.args[0].at[0];
    } else if (ondo_link_is(*each, "Else") || !sound) {
      ondo_lower_statements(l, *each, 0);
    } else {
      ondo_label otherwise = ondo_ir_new_label(l->ir);
      ondo_ir_jump_unless(l->ir, condition, otherwise);
      ondo_lower_statements(l, *each, 0);
      if (*each != ONDO_LAST(use->chain)) ondo_ir_jump(l->ir, end);
      ondo_ir_label(l->ir, otherwise);
    }
  }
  ondo_ir_label(l->ir, end);
}

/* ---- Loops ---- */

typedef struct loop_code {
  ondo_loop scope;
  const ondo_node *body;
  bool waits; /* so what the loop remembers must be kept in the object */
  ondo_label top;
  ondo_nest outer_nest;
} loop_code;

static ondo_storage hold(ondo_lowering *l, const loop_code *loop, const char *role, ondo_value value) {
  return ondo_hold(l, value, loop->waits ? role : NULL);
}

static loop_code open_loop(ondo_lowering *l, const ondo_use *use, const char *name) {
  loop_code loop = {{l->loop, ondo_ir_new_label(l->ir)}, ondo_find_link(use, "Do")};
  if (ONDO_LENGTH(use->chain) != 1)
    ONDO_LOWER_ERROR(l, loop.body ? "%s takes only one .Do(...)" : "%s has no .Do(...)", l->ir->origin.block);
  loop.waits = loop.body && loop.body->waits;
  if (loop.waits) loop.outer_nest = ondo_nest_enter(l, name, (ondo_nest_kind)use->variant);
  loop.top = ondo_ir_new_label(l->ir);
  loop.scope.index = hold(l, &loop, "index", ondo_number(ONDO_CONST(l, 0)));
  return loop;
}

/* Starts a round, and returns its number. */
static ondo_place begin_round(ondo_lowering *l, const loop_code *loop) {
  ondo_ir_label(l->ir, loop->top);
  ondo_storage_update(l, &loop->scope.index, ONDO_OP_ADD, ondo_number(ONDO_CONST(l, 1)));
  return ONDO_LOAD(l, loop->scope.index.at[0]);
}

static void close_loop(ondo_lowering *l, loop_code *loop) {
  l->loop = &loop->scope;
  if (loop->body) ondo_lower_statements(l, loop->body, 0);
  l->loop = loop->scope.outer;
  if (loop->waits) l->run->nest = loop->outer_nest;
  ondo_ir_loop(l->ir, l->run->rounds, loop->top);
  ondo_ir_label(l->ir, loop->scope.exit);
}

static void lower_for(ondo_lowering *l, ondo_use *use) {
  loop_code loop = open_loop(l, use, "For");
  ondo_storage count = hold(l, &loop, "count", ondo_lower_as(l, use->args[0].node, ONDO_TYPE_NUMBER, "'count' of For"));
  ondo_place round = begin_round(l, &loop);
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, AT_MOST, round, ONDO_LOAD(l, count.at[0])), loop.scope.exit);
  loop.scope.counted = true;
  close_loop(l, &loop);
}

static void lower_while(ondo_lowering *l, ondo_use *use) {
  loop_code loop = open_loop(l, use, use->node->text);
  begin_round(l, &loop);
  if (use->count)
    ondo_ir_jump_unless(l->ir,
                        ondo_lower_as(l, use->args[0].node, ONDO_ACCEPTS_CONDITION, "the condition of While").at[0],
                        loop.scope.exit);
  close_loop(l, &loop);
}

static void next_in_pool(ondo_kernel_call *call) {
  call->out[1] = call->in[0];
  call->out[0] = ondo_query_next(call->runtime, call->data, &call->out[1]);
}

static void next_by_id(ondo_kernel_call *call) {
  const ondo_state *state = &call->runtime->state;
  call->out[0] = ondo_query_next_by_id(call->runtime, call->data, call->in[0], call->in[1]);
  if (call->out[0]) call->out[1] = *ondo_object_cell(state, ondo_object_find(state, call->out[0]), ONDO_COLUMN_ID);
}

/* Rows move when objects are destroyed, so a loop that waits goes by id, over those that were there at its start. */
static ondo_value next_of_kind(ondo_lowering *l, const loop_code *loop, const ondo_script_set *kind) {
  ondo_storage cursor = hold(l, loop, "id", ondo_number(ONDO_CONST(l, 0))), last = {0};
  if (loop->waits) last = hold(l, loop, "last_id", ondo_number(ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_LAST_ID))));
  begin_round(l, loop);
  ondo_place in[2] = {ONDO_LOAD(l, cursor.at[0])}, out[2];
  in[1] = ONDO_LOAD(l, last.at[0]);
  ondo_kernel_spec spec = {loop->waits ? next_by_id : next_in_pool, kind,
                           .accesses = {{ONDO_READS, ONDO_OF_OTHERS, ONDO_ENABLED, kind}}};
  ondo_ir_kernel(l->ir, spec, in, 2, out, 2);
  ondo_ir_store(l->ir, cursor.at[0], out[1]);
  ondo_ir_jump_unless(l->ir, out[0], loop->scope.exit);
  return ondo_object(out[0], kind);
}

static ondo_value next_of_list(ondo_lowering *l, const loop_code *loop, ondo_storage list) {
  ondo_storage owner = hold(l, loop, "owner", list.owner);
  ondo_place round = begin_round(l, loop);
  list.owner = ondo_storage_load(l, &owner);
  ondo_ir_jump_unless(l->ir, ONDO_OP2(l, AT_MOST, round, ondo_list_count(l, &list)), loop->scope.exit);
  return ondo_list_item(l, &list, round);
}

static ondo_value next_of_query(ondo_lowering *l, const loop_code *loop, const ondo_node *query) {
  ondo_walk walk = ondo_walk_begin(l, query, loop->waits);
  begin_round(l, loop);
  return ondo_walk_next(l, &walk, loop->scope.exit);
}

static ondo_value next_of(ondo_lowering *l, const loop_code *loop, const ondo_node *source) {
  if (source->kind == ONDO_NODE_TEXT) return next_of_kind(l, loop, ondo_kind_find(l->compiler, source->text, l->where));
  if (ondo_is_query(source)) return next_of_query(l, loop, source);
  ondo_value list = ondo_lower_as(l, source, ONDO_ACCEPTS_VALUE, "what ForEach walks");
  if (list.is_list) return next_of_list(l, loop, *list.storage);
  if (list.type)
    ONDO_LOWER_ERROR(l, "ForEach walks a list, a kind in quotes or an Object.Within, not %s", ondo_describe(l, &list));
  ondo_ir_jump_if(l->ir, begin_round(l, loop), loop->scope.exit); /* an empty table */
  return (ondo_value){0};
}

static void lower_for_each(ondo_lowering *l, ondo_use *use) {
  const ondo_node *source = use->args[0].node;
  const char *name = ondo_is_query(source) ? "EachWithin" : "EachItem";
  loop_code loop = open_loop(l, use, source->kind == ONDO_NODE_TEXT ? "EachObject" : name);
  ondo_storage item = hold(l, &loop, "item", next_of(l, &loop, source));
  loop.scope.item = &item;
  close_loop(l, &loop);
}

static void lower_index(ondo_lowering *l, ondo_use *use) {
  const ondo_loop *loop = l->loop;
  while (loop && !loop->counted) loop = loop->outer;
  if (!loop) loop = l->loop;
  while (loop && !loop->index.type) loop = loop->outer; /* a query's condition has only an item */
  if (loop)
    use->result = ondo_storage_load(l, &loop->index);
  else
    ONDO_LOWER_ERROR(l, "Loop.Index() is not inside a loop");
}

static void lower_item(ondo_lowering *l, ondo_use *use) {
  const ondo_loop *loop = l->loop;
  while (loop && !loop->item) loop = loop->outer;
  if (loop)
    use->result = ondo_storage_load(l, loop->item);
  else
    ONDO_LOWER_ERROR(l, "Loop.Item() is not inside a ForEach");
}

static void lower_break(ondo_lowering *l, ondo_use *use) {
  (void)use;
  if (l->loop)
    ondo_ir_jump(l->ir, l->loop->exit);
  else
    ONDO_LOWER_ERROR(l, "Break() is not inside a loop; Stop() ends a handler's run");
}

static void lower_stop(ondo_lowering *l, ondo_use *use) {
  (void)use;
  ondo_run_leave(l);
}

/* ---- Waiting ---- */

static void lower_wait(ondo_lowering *l, ondo_use *use) {
  ondo_use link;
  ONDO_EACH (each, use->chain) ondo_bind(l, *each, &link);
  ondo_suspend(l, ondo_span(l, use->args[0].at[0]), use->chain != NULL);
}

static void lower_wait_until(ondo_lowering *l, ondo_use *use) {
  ondo_label again = ondo_ir_new_label(l->ir), over = ondo_ir_new_label(l->ir);
  ondo_ir_label(l->ir, again);
  ondo_ir_jump_if(
      l->ir, ondo_lower_as(l, use->args[0].node, ONDO_ACCEPTS_CONDITION, "the condition of WaitUntil").at[0], over);
  ondo_suspend(l, ONDO_CONST(l, 0), false);
  ondo_ir_jump(l->ir, again);
  ondo_ir_label(l->ir, over);
}

#define BODY .chain = "Do(blocks body)"

static const ondo_block blocks[] = {
    {"If", "(condition condition)", lower_if,
     .chain = "Then(blocks body); ElseIf(condition condition); Else(blocks body)",
     .doc = "Runs the blocks of the first condition that holds.",
     .chain_doc = "Then: The blocks to run if the condition before it holds.\n"
                  "ElseIf: Another condition, tried if those before it do not hold.\n"
                  "Else: The blocks to run if no condition holds."},
    {"For", "(later number count)", lower_for, ONDO_NEST_BOUNDED, BODY,
     .doc = "Runs the blocks this many times; the count is read once.", .chain_doc = "Do: The blocks of each round."},
    {"While", "(later condition condition)", lower_while, ONDO_NEST_ENDLESS, BODY,
     .doc = "Runs the blocks for as long as the condition holds.", .chain_doc = "Do: The blocks of each round."},
    {"Forever", "()", lower_while, ONDO_NEST_ENDLESS, BODY,
     .doc = "Runs the blocks again and again; they must wait or break.", .chain_doc = "Do: The blocks of each round."},
    {"ForEach", "(lua source)", lower_for_each, ONDO_NEST_BOUNDED, BODY,
     .doc = "Runs the blocks for each item of a list, or each object of a kind or of an Object.Within.",
     .chain_doc = "Do: The blocks of each round."},
    {"Loop.Index", "() -> number", lower_index,
     .doc = "The round, from 1, of the innermost For; outside any For, of the innermost loop."},
    {"Loop.Item", "() -> any", lower_item, .doc = "The present item of the innermost ForEach."},
    {"Break", "()", lower_break, .doc = "Leaves the innermost loop."},
    {"Stop", "()", lower_stop, .doc = "Ends this run of the handler."},
    {"Wait", "(number seconds)", lower_wait, .chain = "Unscaled()", .flags = ONDO_BLOCK_WAITS,
     .doc = "Waits for this long, and at least one tick.",
     .chain_doc = "Unscaled: Counts real time, and ends even during a pause."},
    {"WaitUntil", "(later condition condition)", lower_wait_until, .flags = ONDO_BLOCK_WAITS,
     .doc = "Waits until the condition holds; if it does now, goes straight on."},
};

const ondo_family ondo_flow_family = {"Flow", ONDO_BLOCKS(blocks)};
