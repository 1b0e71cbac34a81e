/* The errors, warnings and notes of a round. */
#include "compile/compiler.h"

ONDO_PRINTF(3, 0)
static void add_finding(ondo_compiler *compiler, ondo_finding finding, const char *format, va_list arguments) {
  char *message = ondo_arena_vprint(compiler->scratch, format, arguments);
  uint64_t text = ondo_hash_bytes(message, strlen(message)),
           place = ondo_hash_add(ONDO_KEY(finding.where.file), (uint64_t)finding.where.line);
  if (ondo_map_get(&compiler->said, text, place)) return;
  ondo_map_put(&compiler->said, text, place, message);
  finding.message = message;
  ONDO_PUSH(compiler->scratch, compiler->findings, finding);
  compiler->errors += finding.severity == ONDO_ERROR;
}

#define DEFINE_REPORTER(name, ...)                                                         \
  void name(ondo_compiler *compiler, ondo_where where, const char *format, ...) {          \
    va_list arguments;                                                                     \
    va_start(arguments, format);                                                           \
    add_finding(compiler, (ondo_finding){.where = where, __VA_ARGS__}, format, arguments); \
    va_end(arguments);                                                                     \
  }

DEFINE_REPORTER(ondo_error, .severity = ONDO_ERROR)
DEFINE_REPORTER(ondo_warning, .severity = ONDO_WARNING)
DEFINE_REPORTER(ondo_note, .severity = ONDO_NOTE)
DEFINE_REPORTER(ondo_symptom, .severity = ONDO_ERROR, .symptom = true)

void ondo_drop_symptoms(ondo_compiler *compiler) {
  ondo_finding *rest = NULL;
  int errors = 0;
  ONDO_EACH (finding, compiler->findings) {
    if (finding->symptom) continue;
    ONDO_PUSH(compiler->scratch, rest, *finding);
    errors += finding->severity == ONDO_ERROR;
  }
  if (!errors) return;
  compiler->findings = rest;
  compiler->errors = errors;
}
