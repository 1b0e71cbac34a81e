/* Bytes of the player's own, from malloc. */
#ifndef ONDO_PLAYER_BLOB_H
#define ONDO_PLAYER_BLOB_H

#include <stdbool.h>
#include <stddef.h>

/* Start from zero. Once it holds anything, a NUL follows its bytes. */
typedef struct blob {
  char *bytes;
  size_t size, capacity;
} blob;

/* These two are false if memory ran out. */
bool blob_append(blob *to, const void *bytes, size_t size);
bool blob_append_text(blob *to, const char *text);
/* Replaces its contents with a file's or a pipe's. Returns 0, or errno. */
int blob_read(blob *to, const char *path);
/* NULL unless it holds UTF-16 or UTF-32, with a byte order mark or without; then what to tell the user. */
const char *blob_encoding_problem(const blob *file);
void blob_free(blob *held);

/* A blob seen as an array. */
#define BLOB_ITEMS(held, type) ((type *)(void *)(held)->bytes)
#define BLOB_COUNT(held, type) ((held)->size / sizeof(type))

#endif
