/* All that the command prints: logs on standard output, diagnostics on standard error. */
#ifndef ONDO_PLAYER_CONSOLE_H
#define ONDO_PLAYER_CONSOLE_H

#include "ondo.h"

#include <time.h>

typedef enum diagnostic_format { DIAGNOSTICS_FULL, DIAGNOSTICS_SHORT, DIAGNOSTICS_JSON } diagnostic_format;

/* Before anything is printed. */
void console_open(void);
void console_set_format(diagnostic_format format);
/* A running game's line numbers are those of its load, so a file that was written since is not quoted. The time is not
 * copied. NULL quotes any file. */
void console_quote_as_of(const struct timespec *loaded);

/* The library's callbacks. They ignore `user`. */
void console_log(void *user, const char *line, size_t length);
void console_diagnostic(void *user, const ondo_diagnostic *diagnostic);

/* A diagnostic of the player's own. `file` may be NULL, and `line` 0. */
void console_report(ondo_severity severity, const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Prints `ondo: error: ...`. Returns false, for a caller that is giving up to pass on. */
bool console_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* True if `status` is ONDO_OK. Otherwise says that the command cannot `attempt`, unless an earlier error explains it.
 */
bool console_check(ondo_status status, const char *attempt);

/* Flushes the output, and returns whether all went well: it could be written, and no error was printed. */
bool console_finish(void);

#endif
