#include "blocks/behaviour/explain.h"

void ondo_dot_escape(ondo_buffer *out, const char *text) {
  for (; *text; text++) {
    if (*text == '&')
      ondo_buffer_print(out, "&amp;");
    else if ((unsigned char)*text < ' ' || *text == 0x7f)
      ondo_buffer_print(out, *text == '\n' ? "\\n" : " ");
    else
      ondo_buffer_print(out, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
  }
}

void ondo_dot_cluster(ondo_buffer *out, const char *id, const char *script, const char *name) {
  ondo_buffer_print(out, "  subgraph cluster_%s {\n    label=\"", id);
  ondo_dot_escape(out, script);
  ondo_buffer_print(out, ": ");
  ondo_dot_escape(out, name);
  ondo_buffer_print(out, "\";\n");
}

void ondo_explain_with(ondo_lowering *l, void (*write)(ondo_buffer *, ondo_explain_format, const void *),
                       const void *data) {
  ONDO_PUSH(l->arena, l->compiler->program->explanations, (ondo_explanation){l->script->index, write, data});
}
