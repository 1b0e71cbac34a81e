/* The state as plain bytes, column after column, for a state of the same schema to take back. */
#ifndef ONDO_STATE_SNAPSHOT_H
#define ONDO_STATE_SNAPSHOT_H

#include "state/state.h"

/* The caller's memory, which need not be aligned. */
typedef struct ondo_bytes {
  char *start;
  size_t size;
  size_t at; /* goes on counting past the end */
} ondo_bytes;

static inline bool ondo_bytes_have(const ondo_bytes *bytes, size_t size) {
  return bytes->at <= bytes->size && size <= bytes->size - bytes->at;
}

static inline void ondo_bytes_put(ondo_bytes *bytes, const void *from, size_t size) {
  if (size && ondo_bytes_have(bytes, size)) memcpy(bytes->start + bytes->at, from, size);
  bytes->at += size;
}

static inline bool ondo_bytes_get(ondo_bytes *bytes, void *to, size_t size) {
  bool there = ondo_bytes_have(bytes, size);
  if (size && there) memcpy(to, bytes->start + bytes->at, size);
  bytes->at += size;
  return there;
}

/* Equal for schemas whose snapshots mean the same. */
uint64_t ondo_schema_fingerprint(const ondo_schema *schema);

void ondo_snapshot_write(ondo_state *state, ondo_bytes *out);

/* Replaces all but the profile, or on failure nothing. It must use up the bytes exactly, or gives ONDO_ERROR_FORMAT.
 * It allocates only if the state has never held as much.
 *
 * With an arena it trusts no cell either. It may then leave the state half replaced, and says why in `problem`. */
ondo_status ondo_snapshot_read(ondo_state *state, ondo_bytes in, ondo_arena *wary, const char **problem);

#endif
