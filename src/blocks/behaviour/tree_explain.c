/* Trees in `ondo explain`. */
#include "blocks/behaviour/explain.h"
#include "blocks/behaviour/tree.h"

#include <stdio.h>

static void write_label(ondo_buffer *out, const ondo_tree_node *node) {
  const ondo_node *head = node->head;
  ondo_buffer_print(out, "%s", head->text + strlen("Tree."));
  if (node->kind == ONDO_TREE_STATE || node->kind == ONDO_TREE_ACTION) {
    ondo_buffer_print(out, " ");
    ondo_dot_escape(out, head->items[node->kind == ONDO_TREE_STATE]->text);
  }
  ondo_buffer_print(out, "\\nline %d", head->where.line);
}

void ondo_tree_explain(ondo_buffer *out, ondo_explain_format format, const void *data) {
  const ondo_tree *tree = data;
  if (format != ONDO_EXPLAIN_DOT) return;
  char id[32];
  snprintf(id, sizeof id, "tree%d", tree->serial);
  ondo_dot_cluster(out, id, tree->script_name, tree->name);
  ONDO_EACH (each, tree->nodes) {
    const ondo_tree_node *node = *each;
    ondo_buffer_print(out, "    %s_%d [ordering=out, label=\"", id, node->number);
    write_label(out, node);
    ondo_buffer_print(out, "\"];\n");
    ONDO_EACH (child, node->children)
      ondo_buffer_print(out, "    %s_%d -> %s_%d [label=\"%s\"];\n", id, node->number, id, (*child)->number,
                        (*child)->edge ? (*child)->edge->text : "");
  }
  ondo_buffer_print(out, "  }\n");
}
