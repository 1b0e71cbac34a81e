/* Fetches the next chunk's columns while this one is computed.
 *
 * A chunk of a column is about one page, which is too short a run for the processor to notice. So a pool that is larger
 * than the caches would wait for memory at every block. The next chunk is taken to need what the one before did. */
#ifndef ONDO_VM_AHEAD_H
#define ONDO_VM_AHEAD_H

#include "vm/vm.h"

enum { ONDO_MOST_AHEAD = 24, ONDO_FEWEST_ROWS_AHEAD = 1 << 15 };

typedef struct ondo_ahead {
  const double *columns[ONDO_MOST_AHEAD]; /* that the pass has used */
  int count;
  int row, end;    /* what is still to be fetched */
  int pace, tiles; /* rows for each tile that is computed, and how many tiles this chunk has taken */
  int64_t pass;
} ondo_ahead;

/* `row` starts the chunk to fetch, and `end` ends the pool. */
static inline void ondo_ahead_begin(ondo_ahead *ahead, int64_t pass, int row, int end) {
  if (ahead->pass != pass) ahead->count = 0;
  ahead->pass = pass;
  ahead->pace = (ONDO_CHUNK / ONDO_ROW_GROUP / (ahead->tiles + 1) + 1) * ONDO_ROW_GROUP;
  ahead->tiles = 0;
  ahead->row = row;
  ahead->end = row + ONDO_CHUNK < end ? row + ONDO_CHUNK : end;
}

static inline void ondo_ahead_note(ondo_ahead *ahead, const double *column) {
  for (int i = 0; i < ahead->count; i++)
    if (ahead->columns[i] == column) return;
  if (ahead->count < ONDO_MOST_AHEAD) ahead->columns[ahead->count++] = column;
}

/* Once for each tile. */
static inline void ondo_ahead_step(ondo_ahead *ahead) {
  const int end = ahead->row + ahead->pace < ahead->end ? ahead->row + ahead->pace : ahead->end;
  for (int row = ahead->row; row < end; row += ONDO_ROW_GROUP)
    for (int i = 0; i < ahead->count; i++) __builtin_prefetch(ahead->columns[i] + row, 0, 2);
  ahead->row = end;
  ahead->tiles++;
}

#endif
