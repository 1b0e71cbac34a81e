/* Writing text that may hold any bytes, such as a line of a script, so that it stays text. */
#ifndef ONDO_PLAYER_ESCAPE_H
#define ONDO_PLAYER_ESCAPE_H

#include <stdio.h>

/* A tab becomes spaces. Other control characters, those that reverse the text, and bytes that are not UTF-8 are written
 * as Lua spells them. So is a newline, unless there is a `line_break` to write for it. */
void escape_for_terminal(FILE *to, const char *text, size_t size, const char *line_break);

/* A JSON string, with its quotes. A byte that is not UTF-8 becomes U+FFFD. */
void escape_for_json(FILE *to, const char *text, size_t size);

#endif
