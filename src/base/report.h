/* Diagnostics: where a mistake is, and telling the host. */
#ifndef ONDO_BASE_REPORT_H
#define ONDO_BASE_REPORT_H

#include "base/memory.h"
#include "ondo.h"

typedef struct ondo_where {
  const char *file; /* NULL for nowhere */
  int line;         /* 0 for the whole file */
} ondo_where;

typedef struct ondo_reporter {
  void (*on_diagnostic)(void *user, const ondo_diagnostic *diagnostic);
  void *user;
  uint64_t errors, warnings;
  ondo_buffer *errors_kept; /* optional: gets a line for each error */
  ondo_buffer said;         /* what ondo_report_once remembers; cleared by a load */
} ondo_reporter;

/* Allocates nothing, so it can report a lack of memory. A very long message is cut. */
void ondo_report(ondo_reporter *reporter, ondo_severity severity, ondo_where where, const char *format, ...)
    ONDO_PRINTF(4, 5);
/* The same, but only the first time for this place and format. */
void ondo_report_once(ondo_reporter *reporter, ondo_severity severity, ondo_where where, const char *format, ...)
    ONDO_PRINTF(4, 5);

#endif
