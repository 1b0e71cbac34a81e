#include "compile/graph.h"

#include "base/suggest.h"
#include "compile/compiler.h"

static void report_unknown_member(ondo_compiler *compiler, const ondo_node *node, const ondo_node *receiver) {
  const ondo_definition *owner = ondo_catalog_definition(compiler->catalog, receiver->block);
  ondo_suggestion suggestion = {.wrong = node->text};
  ONDO_EACH (modifier, owner->modifiers) ondo_suggestion_offer(&suggestion, modifier->name);
  ONDO_EACH (definition, compiler->catalog->definitions)
    if (definition->member && (definition->owner ? definition->owner == owner->name : owner->gives_value))
      ondo_suggestion_offer(&suggestion, definition->member);
  ondo_error(compiler, node->where, "%s has no .%s%s", ondo_node_title(compiler, receiver->head), node->text,
             ondo_suggestion_hint(&suggestion));
}

static void link_modifier(ondo_compiler *compiler, ondo_node *node, ondo_node *receiver) {
  node->block = receiver->block;
  node->head = receiver->head;
  node->previous = receiver;
  if (node->block->role == ONDO_ROLE_DECLARATION) ONDO_PUSH(compiler->arena, node->head->links, node);
}

static void link_method(ondo_compiler *compiler, ondo_node *node, const ondo_node *receiver) {
  const ondo_node **items = NULL;
  ONDO_PUSH(compiler->arena, items, receiver);
  ONDO_EACH (item, node->items) ONDO_PUSH(compiler->arena, items, *item);
  node->items = items;

  const ondo_definition *method = ondo_catalog_method(compiler->catalog, receiver->block, node->text);
  if (method)
    node->block = method->block;
  else
    report_unknown_member(compiler, node, receiver);
}

void ondo_graph_link(ondo_compiler *compiler, ondo_node *node, ondo_node *receiver) {
  node->head = node;
  if (!receiver) {
    node->block = ondo_catalog_find(compiler->catalog, node->text)->block;
  } else if (receiver->block) {
    if (ondo_definition_has_modifier(ondo_catalog_definition(compiler->catalog, receiver->block), node->text))
      link_modifier(compiler, node, receiver);
    else
      link_method(compiler, node, receiver);
  }
  if (receiver) receiver->used = true;
  compiler->runs_lua |= node->block && node->block->flags & ONDO_BLOCK_RUNS_LUA;

  node->waits = (node->block && node->block->flags & ONDO_BLOCK_WAITS) || (node->previous && node->previous->waits);
  ONDO_EACH (item, node->items) node->waits |= (*item)->waits;
}
