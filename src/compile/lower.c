/* Walks the graph: takes each block to its definition's lowering, as a statement or as a value. */
#include "compile/lower.h"

#include "compile/bind.h"
#include "compile/chase.h"

ondo_lowering ondo_lowering_begin(ondo_compiler *compiler, ondo_script *script, ondo_ir *ir) {
  ir->origin = (ondo_origin){"", script->where};
  return (ondo_lowering){compiler,
                         compiler->round,
                         ir,
                         script,
                         compiler->program->settings.schema.dimensions,
                         script->where,
                         .ended = ondo_ir_new_variable(ir, NULL, ONDO_TYPE_BOOL),
                         .shared.arena = compiler->scratch};
}

static void add_flat_items(ondo_arena *arena, const ondo_node *list, int first, const ondo_node ***items) {
  for (int i = first; i < ONDO_LENGTH(list->items); i++) {
    if (ondo_node_is_array(list->items[i]))
      add_flat_items(arena, list->items[i], 0, items);
    else
      ONDO_PUSH(arena, *items, list->items[i]);
  }
}

const ondo_node **ondo_flat_items(ondo_lowering *l, const ondo_node *list, int first) {
  const ondo_node **items = NULL;
  add_flat_items(l->compiler->scratch, list, first, &items);
  return items;
}

const ondo_node **ondo_chain_of(ondo_lowering *l, const ondo_node *last) {
  const ondo_node **chain = NULL;
  for (const ondo_node *link = last; link->previous; link = link->previous)
    ONDO_PUSH(l->compiler->scratch, chain, link);
  if (!chain) return NULL;
  for (int i = 0, j = ONDO_LENGTH(chain) - 1; i < j; i++, j--) {
    const ondo_node *swapped = chain[i];
    chain[i] = chain[j];
    chain[j] = swapped;
  }
  return chain;
}

const ondo_node *ondo_find_link(const ondo_use *use, const char *modifier) {
  for (int i = ONDO_LENGTH(use->chain) - 1; i >= 0; i--)
    if (ondo_link_is(use->chain[i], modifier)) return use->chain[i];
  return NULL;
}

/* Each block is within the limits by itself. This holds the game as a whole to them. */
static bool within_limits(ondo_lowering *l, const ondo_node *node) {
  ondo_compiler *compiler = l->compiler;
  if (compiler->exhausted) return false;
  compiler->work += ONDO_BLOCK_WEIGHT;
  if (l->depth >= ONDO_DEEPEST_NESTING)
    ondo_graph_refuse_depth(compiler, node->where);
  else if (compiler->work > (int64_t)compiler->most_blocks * ONDO_BLOCK_WEIGHT)
    ondo_graph_refuse_size(compiler, node->where);
  else
    return true;
  compiler->exhausted = true;
  return false;
}

static ondo_value lower_block(ondo_lowering *l, const ondo_node *node, ondo_usage at) {
  if (node->block->flags & ONDO_BLOCK_NAMED && at == ONDO_AS_VALUE && node->head->items)
    return ondo_lower_value(l, node->head->items[0]);
  if (node->block->role != ONDO_ROLE_CODE) {
    ondo_error(l->compiler, node->where, "%s is %s, so it belongs in a script's body and not inside another block",
               ondo_node_title(l->compiler, node->head),
               node->block->role == ONDO_ROLE_EVENT ? "an event" : "a declaration");
    return (ondo_value){0};
  }
  bool laid_out = l->compiler->program->settings.schema.script_count > 0;
  if (!laid_out && !ondo_catalog_definition(l->compiler->catalog, node->block)->stateless) {
    ondo_error(l->compiler, node->where, "%s has no value at load, so %s cannot use it",
               ondo_node_title(l->compiler, node->head), l->ir->origin.block);
    return (ondo_value){0};
  }
  const ondo_where where = l->where;
  const ondo_origin origin = l->ir->origin;
  ondo_use use;
  l->depth++;
  if (ondo_bind_as(l, node->head, at, &use)) {
    use.chain = ondo_chain_of(l, node);
    l->compiler->work += (int64_t)ONDO_LENGTH(use.chain) * ONDO_BLOCK_WEIGHT;
    node->block->lower(l, &use);
  }
  l->depth--;
  l->where = where;
  l->ir->origin = origin;
  /* Only a variable itself can be written, not what was computed from one. */
  if (at != ONDO_AS_TARGET || !(node->block->flags & ONDO_BLOCK_PROPERTY))
    use.result.storage = use.result.is_list ? use.result.storage : NULL;
  return use.result;
}

ondo_value ondo_lower_node(ondo_lowering *l, const ondo_node *node, ondo_usage at) {
  ondo_value value = {0};
  const ondo_value *stand_in = l->stand_ins ? ondo_map_get(l->stand_ins, ONDO_KEY(node), 0) : NULL;
  l->compiler->work += node->kind != ONDO_NODE_BLOCK;
  if (stand_in)
    value = *stand_in;
  else if (node->kind != ONDO_NODE_BLOCK)
    value = ondo_lower_literal(l, node);
  else if (within_limits(l, node))
    value = lower_block(l, node, at);
  value.node = node;
  if (l->compiler->chase && !stand_in) ondo_chase_lowered(l->compiler, &value);
  return value;
}

ondo_value ondo_lower_value(ondo_lowering *l, const ondo_node *node) { return ondo_lower_node(l, node, ONDO_AS_VALUE); }

void ondo_lower_statements(ondo_lowering *l, const ondo_node *list, int first) {
  l->compiler->work += list->kind == ONDO_NODE_TABLE;
  for (int i = first; i < ONDO_LENGTH(list->items) && !l->compiler->exhausted; i++) {
    const ondo_node *node = list->items[i];
    ondo_ir_breathe(l->ir);
    if (node->kind == ONDO_NODE_BLOCK)
      ondo_lower_node(l, node, ONDO_AS_STATEMENT);
    else if (ondo_node_is_array(node))
      ondo_lower_statements(l, node, 0);
    else if (node->kind == ONDO_NODE_FUNCTION)
      ondo_error(l->compiler, node->where,
                 "a Lua function is not a block; call it to get its blocks, or run it with Call(...)");
    else
      ondo_error(l->compiler, node->where, "item %d in this list of blocks is %s, not a block%s", i + 1 - first,
                 ondo_describe(l, &(ondo_value){.node = node}),
                 node->kind == ONDO_NODE_NIL
                     ? "; a helper must return its blocks, {} stands for none, and Debug.Log for print"
                     : "");
  }
}
