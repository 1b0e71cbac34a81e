/* Telling UTF-8 from what only looks like text. */
#ifndef ONDO_BASE_ENCODING_H
#define ONDO_BASE_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

/* Whether the bytes are UTF-8, with no NUL among them. */
bool ondo_is_utf8(const char *bytes, size_t size);

/* "UTF-16" or "UTF-32" if a file starts as one does, with a byte order mark or without; else NULL. */
const char *ondo_wide_encoding(const char *bytes, size_t size);

#endif
