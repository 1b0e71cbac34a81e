/* Finding the line of a file that a diagnostic points at. */
#ifndef ONDO_PLAYER_QUOTE_H
#define ONDO_PLAYER_QUOTE_H

#include <stdbool.h>
#include <stddef.h>
#include <time.h>

enum { LONGEST_QUOTE = 240 };

/* Without its line break. It may hold any bytes. A longer one is cut, and ends with "...". */
typedef struct quote {
  char bytes[LONGEST_QUOTE + sizeof "..."];
  size_t size;
} quote;

/* False if there is no such line, if the file is a pipe or the like, or if it was written after `as_of`, which may be
 * NULL. */
bool quote_line(quote *found, const char *path, int line, const struct timespec *as_of);

#endif
