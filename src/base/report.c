#include "base/report.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_DIAGNOSTIC = 8192, LONGEST_PATH = 4096 };

typedef struct said {
  ondo_where where;
  const char *format;
} said;

/* At the start of the character that `at` is in, so that what was UTF-8 stays so. */
static void cut_short(char *at) {
  for (int i = 0; i < 3 && (*at & 0xc0) == 0x80; i++) at--;
  memcpy(at, "...", sizeof "...");
}

ONDO_PRINTF(4, 0)
static void deliver(ondo_reporter *reporter, ondo_severity severity, ondo_where where, const char *format,
                    va_list arguments) {
  static const char *const words[] = {[ONDO_NOTE] = "note", [ONDO_WARNING] = "warning", [ONDO_ERROR] = "error"};
  reporter->errors += severity == ONDO_ERROR;
  reporter->warnings += severity == ONDO_WARNING;

  char text[LONGEST_DIAGNOSTIC], *end = text;
  if (where.file) end += sprintf(end, "%.*s:", LONGEST_PATH, where.file);
  if (where.file && where.line) end += sprintf(end, "%d:", where.line);
  end += sprintf(end, "%s%s: ", where.file ? " " : "", words[severity]);
  size_t room = (size_t)(text + sizeof text - end);
  if ((size_t)vsnprintf(end, room, format, arguments) >= room) cut_short(text + sizeof text - sizeof "...");
  if (reporter->errors_kept && severity == ONDO_ERROR) ondo_buffer_print(reporter->errors_kept, "%s\n", text);
  if (reporter->on_diagnostic)
    reporter->on_diagnostic(reporter->user, &(ondo_diagnostic){severity, where.file, where.line, end, text});
}

void ondo_report(ondo_reporter *reporter, ondo_severity severity, ondo_where where, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  deliver(reporter, severity, where, format, arguments);
  va_end(arguments);
}

void ondo_report_once(ondo_reporter *reporter, ondo_severity severity, ondo_where where, const char *format, ...) {
  const said *earlier = ONDO_BUFFER_ITEMS(&reporter->said, said);
  for (int i = 0; i < ONDO_BUFFER_COUNT(&reporter->said, said); i++)
    if (earlier[i].format == format && earlier[i].where.file == where.file && earlier[i].where.line == where.line)
      return;
  ondo_buffer_append(&reporter->said, &(said){where, format}, sizeof(said));
  va_list arguments;
  va_start(arguments, format);
  deliver(reporter, severity, where, format, arguments);
  va_end(arguments);
}
