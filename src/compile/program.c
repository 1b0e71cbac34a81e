#include "compile/program.h"

void *ondo_program_part(const ondo_program *program, const char *name) {
  ONDO_EACH (part, program->declared_parts)
    if (!strcmp(part->name, name)) return part->data;
  ONDO_EACH (part, program->lowered_parts)
    if (!strcmp(part->name, name)) return part->data;
  return NULL;
}

static void explain_handler(const ondo_handler *handler, ondo_buffer *out) {
  const ondo_verdict *verdict = &handler->verdict;
  const char *mode = "batched";
  if (!handler->routine.batched) mode = "serial";
  if (handler->routine.batched && verdict->cause) mode = "batched, with a serial part";
  ondo_buffer_print(out, "  %s:%d: %s: %s\n", handler->where.file, handler->where.line, handler->title, mode);
  if (verdict->cause)
    ondo_buffer_print(out, "    %s:%d: %s %s\n", verdict->cause->where.file, verdict->cause->where.line,
                      verdict->cause->block, verdict->why);
  if (verdict->aside)
    ondo_buffer_print(out, "    %s:%d: objects that reach %s step aside, and finish one by one\n",
                      verdict->aside->where.file, verdict->aside->where.line, verdict->aside->block);
}

static void explain_families(const ondo_program *program, int script, ondo_explain_format format, ondo_buffer *out) {
  ONDO_EACH (explanation, program->explanations)
    if (explanation->script == script) explanation->write(out, format, explanation->data);
}

void ondo_program_explain(const ondo_program *program, ondo_explain_format format, ondo_buffer *out) {
  const ondo_schema *schema = &program->settings.schema;
  if (format == ONDO_EXPLAIN_JSON_SCHEMA) {
    ondo_buffer_print(out, "%s", program->data_schema ? program->data_schema : "{}\n");
    return;
  }
  if (format == ONDO_EXPLAIN_DOT) {
    ondo_buffer_print(out, "digraph ondo {\n  compound=true;\n  node [shape=box, style=rounded];\n");
    for (int script = 0; script < schema->script_count; script++) explain_families(program, script, format, out);
    ondo_buffer_print(out, "}\n");
    return;
  }
  for (int script = 0, next = 0; script < schema->script_count; script++) {
    ondo_buffer_print(out, "%s\n", schema->pools[script].name);
    for (; next < ONDO_LENGTH(program->handlers) && program->handlers[next]->script == script; next++)
      if (program->handlers[next]->title) explain_handler(program->handlers[next], out);
    explain_families(program, script, format, out);
  }
}
