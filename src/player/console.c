#include "console.h"

#include "escape.h"
#include "progress.h"
#include "quote.h"

#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_MESSAGE = 16384 };

static const char *const severities[] = {[ONDO_NOTE] = "note", [ONDO_WARNING] = "warning", [ONDO_ERROR] = "error"};

/* The streams belong to the process, and so does all that is known about them. */
static bool printed_error, logs_to_a_terminal;
static diagnostic_format chosen_format;
static const struct timespec *quoting_as_of;

void console_open(void) {
  static char room[BUFSIZ];
  setvbuf(stderr, room, _IOLBF, sizeof room); /* or each character of a diagnostic is a write of its own */
  logs_to_a_terminal = isatty(STDOUT_FILENO);
}

void console_set_format(diagnostic_format format) { chosen_format = format; }
void console_quote_as_of(const struct timespec *loaded) { quoting_as_of = loaded; }

void console_log(void *user, const char *line, size_t length) {
  (void)user;
  progress_make_way_for_log();
  if (logs_to_a_terminal)
    escape_for_terminal(stdout, line, length, "\n");
  else
    fwrite(line, 1, length, stdout);
  putchar('\n');
}

/* ---- Diagnostics ---- */

static void print_as_text(const ondo_diagnostic *d, const quote *source) {
  const char *file = d->file ? d->file : "ondo";
  escape_for_terminal(stderr, file, strlen(file), NULL);
  if (d->file && d->line) fprintf(stderr, ":%d", d->line);
  fprintf(stderr, ": %s: ", severities[d->severity]);
  /* Indented, so that no line of a message can pass for a diagnostic of its own. */
  escape_for_terminal(stderr, d->message, strlen(d->message), "\n  ");
  fputc('\n', stderr);
  if (!source) return;
  fprintf(stderr, " %4d | ", d->line);
  escape_for_terminal(stderr, source->bytes, source->size, NULL);
  fputc('\n', stderr);
}

static void print_json_text(const char *key, const char *text, size_t size) {
  fprintf(stderr, ",\"%s\":", key);
  if (text)
    escape_for_json(stderr, text, size);
  else
    fputs("null", stderr);
}

static void print_as_json(const ondo_diagnostic *d, const quote *source) {
  fprintf(stderr, "{\"severity\":\"%s\"", severities[d->severity]);
  print_json_text("file", d->file, d->file ? strlen(d->file) : 0);
  if (d->file && d->line)
    fprintf(stderr, ",\"line\":%d", d->line);
  else
    print_json_text("line", NULL, 0);
  print_json_text("message", d->message, strlen(d->message));
  print_json_text("source", source ? source->bytes : NULL, source ? source->size : 0);
  fputs("}\n", stderr);
}

void console_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  (void)user;
  printed_error |= diagnostic->severity == ONDO_ERROR;
  progress_erase();
  fflush(stdout); /* so that the two streams stay in order when they go to one place */
  quote source;
  const bool quotes = chosen_format != DIAGNOSTICS_SHORT && diagnostic->file && diagnostic->line > 0 &&
                      quote_line(&source, diagnostic->file, diagnostic->line, quoting_as_of);
  (chosen_format == DIAGNOSTICS_JSON ? print_as_json : print_as_text)(diagnostic, quotes ? &source : NULL);
}

__attribute__((format(printf, 4, 0))) static void report(ondo_severity severity, const char *file, int line,
                                                         const char *format, va_list arguments) {
  char message[LONGEST_MESSAGE];
  vsnprintf(message, sizeof message, format, arguments);
  console_diagnostic(NULL, &(ondo_diagnostic){severity, file, line, message});
}

void console_report(ondo_severity severity, const char *file, int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(severity, file, line, format, arguments);
  va_end(arguments);
}

bool console_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(ONDO_ERROR, NULL, 0, format, arguments);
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
