#include "blob.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_FILE ((size_t)1 << 30)

bool blob_append(blob *to, const void *bytes, size_t size) {
  if (size >= to->capacity - to->size) {
    size_t capacity = 2 * to->size + size + 1;
    char *grown = realloc(to->bytes, capacity);
    if (!grown) return false;
    to->bytes = grown;
    to->capacity = capacity;
  }
  if (size) memcpy(to->bytes + to->size, bytes, size);
  to->size += size;
  to->bytes[to->size] = '\0';
  return true;
}

bool blob_append_text(blob *to, const char *text) { return blob_append(to, text, strlen(text)); }

int blob_read(blob *to, const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) return errno;
  int error = 0;
  to->size = 0;
  while (!error && !feof(file)) {
    char piece[16384];
    size_t size = fread(piece, 1, sizeof piece, file);
    if (ferror(file))
      error = errno;
    else if (to->size > LARGEST_FILE)
      error = EFBIG;
    else if (!blob_append(to, piece, size))
      error = ENOMEM;
  }
  fclose(file);
  return error;
}

const char *blob_encoding_problem(const blob *file) {
  const char *b = file->bytes;
  if (file->size >= 4 && (!b[0] && !b[1]) != (!b[2] && !b[3])) return "it is UTF-32 text; save it as UTF-8";
  if (file->size < 2 || (!b[0] == !b[1] && memcmp(b, "\xff\xfe", 2) != 0 && memcmp(b, "\xfe\xff", 2) != 0)) return NULL;
  return "it is UTF-16 text; save it as UTF-8";
}

void blob_free(blob *held) {
  free(held->bytes);
  *held = (blob){0};
}
