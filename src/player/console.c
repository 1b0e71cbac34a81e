#include "console.h"

#include <stdarg.h>
#include <stdio.h>

/* The streams belong to the process, and so does the record of what went into them. */
static bool printed_error;

void console_log(void *user, const char *line, size_t length) {
  (void)user;
  fwrite(line, 1, length, stdout);
  putchar('\n');
}

void console_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  (void)user;
  printed_error |= diagnostic->severity == ONDO_ERROR;
  fflush(stdout); /* so that the two streams stay in order when they go to one place */
  fprintf(stderr, "%s%s\n", diagnostic->file ? "" : "ondo: ", diagnostic->text);
}

void console_report(ondo_severity severity, const char *file, int line, const char *format, ...) {
  static const char *const words[] = {[ONDO_NOTE] = "note", [ONDO_WARNING] = "warning", [ONDO_ERROR] = "error"};
  printed_error |= severity == ONDO_ERROR;
  fflush(stdout);
  va_list arguments;
  va_start(arguments, format);
  fputs(file, stderr);
  if (line) fprintf(stderr, ":%d", line);
  fprintf(stderr, ": %s: ", words[severity]);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
}

bool console_error(const char *format, ...) {
  printed_error = true;
  fflush(stdout);
  va_list arguments;
  va_start(arguments, format);
  fputs("ondo: error: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  return false;
}

bool console_check(ondo_status status, const char *attempt) {
  if (status != ONDO_OK && !printed_error) console_error("cannot %s: %s", attempt, ondo_status_text(status));
  return status == ONDO_OK;
}

bool console_finish(void) {
  if (fflush(stdout) != 0 || ferror(stdout)) console_error("cannot write to standard output");
  return !printed_error;
}
