/* Action rules in `ondo explain`, with every group expanded. */
#include "blocks/behaviour/action.h"
#include "blocks/behaviour/explain.h"

#include <stdio.h>

static void write_names(ondo_buffer *out, const ondo_repertoire *repertoire, const uint64_t *mask) {
  bool any = false;
  ONDO_EACH (action, repertoire->actions) {
    if (!ondo_has_action(mask, (*action)->bit)) continue;
    ondo_buffer_print(out, any ? ", %s" : "%s", (*action)->subject.name);
    any = true;
  }
  if (!any) ondo_buffer_print(out, "nothing");
}

static void write_table(ondo_buffer *out, const ondo_repertoire *repertoire) {
  if (repertoire->actions) ondo_buffer_print(out, "  Action rules\n");
  ONDO_EACH (action, repertoire->actions) {
    ondo_buffer_print(out, "    %s: blocked by ", (*action)->subject.name);
    write_names(out, repertoire, (*action)->blockers);
    ondo_buffer_print(out, "; cancels ");
    write_names(out, repertoire, (*action)->victims);
    ondo_buffer_print(out, "\n");
  }
}

static void write_edge(ondo_buffer *out, const char *id, const ondo_move *from, const ondo_move *to, const char *label,
                       const char *style) {
  ondo_buffer_print(out, "    %s_%d -> %s_%d [label=\"", id, from->bit, id, to->bit);
  ondo_dot_escape(out, label);
  ondo_buffer_print(out, "\", %s];\n", style);
}

static void write_graph(ondo_buffer *out, const ondo_repertoire *repertoire) {
  char id[32];
  snprintf(id, sizeof id, "actions%d", repertoire->behaviour->script);
  ondo_dot_cluster(out, id, repertoire->script_name, "actions");
  ONDO_EACH (incoming, repertoire->actions) {
    ondo_buffer_print(out, "    %s_%d [label=\"", id, (*incoming)->bit);
    ondo_dot_escape(out, (*incoming)->subject.name);
    ondo_buffer_print(out, "\"];\n");
    ONDO_EACH (active, repertoire->actions) {
      /* That an action blocks itself goes without saying. */
      if (active != incoming && ondo_has_action((*incoming)->blockers, (*active)->bit))
        write_edge(out, id, *active, *incoming, "blocks", "color=firebrick, arrowhead=tee");
      if (ondo_has_action((*incoming)->victims, (*active)->bit))
        write_edge(out, id, *incoming, *active, "cancels", "color=steelblue");
    }
  }
  ONDO_EACH (combo, repertoire->combos)
    for (int i = 1; i < ONDO_LENGTH((*combo)->parts); i++)
      write_edge(out, id, (*combo)->parts[i - 1], (*combo)->parts[i], (*combo)->subject.name, "style=dashed");
  ondo_buffer_print(out, "  }\n");
}

void ondo_repertoire_explain(ondo_buffer *out, ondo_explain_format format, const void *data) {
  if (format == ONDO_EXPLAIN_DOT)
    write_graph(out, data);
  else
    write_table(out, data);
}
