/* Machines in `ondo explain`. */
#include "blocks/behaviour/explain.h"
#include "blocks/behaviour/machine.h"
#include "runtime/format.h"

#include <stdio.h>

static void write_tests(ondo_buffer *out, const ondo_transition *transition) {
  ONDO_EACH (each, transition->tests) {
    const ondo_node *test = *each;
    if (each != transition->tests) ondo_buffer_print(out, ", ");
    if (ondo_link_is(test, "After") && test->items[0]->kind == ONDO_NODE_NUMBER) {
      ondo_buffer_print(out, "after ");
      ondo_format_number(out, test->items[0]->number);
      ondo_buffer_print(out, " s");
    } else {
      ondo_buffer_print(out, "%s line %d", ondo_link_is(test, "After") ? "after" : "when", test->where.line);
    }
  }
}

static void write_state(ondo_buffer *out, const char *id, const ondo_machine_state *state) {
  if (state->children)
    ondo_buffer_print(out, "    subgraph cluster_%s_%d {\n    label=\"\"; style=dashed;\n", id, state->number);
  ondo_buffer_print(out, "    %s_%d [label=\"", id, state->number);
  ondo_dot_escape(out, state->subject.name);
  if (state->held) {
    ondo_buffer_print(out, "\\npriority ");
    ondo_format_number(out, state->priority);
  }
  ondo_buffer_print(out, "\"%s];\n", state == state->machine->initial ? ", peripheries=2" : "");
  ONDO_EACH (child, state->children) write_state(out, id, *child);
  if (state->children) ondo_buffer_print(out, "    }\n");
}

static void write_transitions(ondo_buffer *out, const char *id, const ondo_machine_state *state) {
  ONDO_EACH (transition, state->transitions) {
    ondo_buffer_print(out, "    %s_%d -> %s_%d [label=\"", id, state->number, id, transition->target->number);
    write_tests(out, transition);
    ondo_buffer_print(out, "\"];\n");
  }
}

void ondo_machine_explain(ondo_buffer *out, ondo_explain_format format, const void *data) {
  const ondo_machine *machine = data;
  if (format != ONDO_EXPLAIN_DOT) return;
  char id[32];
  snprintf(id, sizeof id, "machine%d", machine->node->serial);
  ondo_dot_cluster(out, id, machine->script_name, machine->subject.name);
  if (machine->root.transitions) ondo_buffer_print(out, "    %s_0 [label=\"any state\", shape=plaintext];\n", id);
  ONDO_EACH (state, machine->root.children) write_state(out, id, *state);
  write_transitions(out, id, &machine->root);
  ONDO_EACH (state, machine->states) write_transitions(out, id, *state);
  ondo_buffer_print(out, "  }\n");
}
