/* The limits that a host may change, with the defaults filled in. docs/limits.md describes them. */
#ifndef ONDO_BASE_CAPS_H
#define ONDO_BASE_CAPS_H

#include <stdint.h>

typedef struct ondo_caps {
  uint64_t lua_memory, lua_steps, file_size;
  int blocks, objects, messages;
  int events; /* the sum of the two before: the length of any queue that grows with both */
} ondo_caps;

/* A number of bytes for a message, as `ONDO_SIZE_FORMAT` and `ONDO_SIZE(bytes)`. */
#define ONDO_SIZE_FORMAT "%llu %s"
#define ONDO_SIZE(bytes) \
  (unsigned long long)((bytes) % (1 << 20) ? (bytes) : (bytes) >> 20), (bytes) % (1 << 20) ? "bytes" : "MB"

#endif
