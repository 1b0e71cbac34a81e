/* The batch executor: each instruction over a chunk of objects.
 *
 * Every basic block has a mask of the objects that wait to run it, and the lowest block with any runs next, so objects
 * that part at a branch meet again after it. What must happen in order is put off: shared writes go into a queue, and
 * objects that reach a serial block are parked. When the chunk is done, each object in turn has its queue played and,
 * if it was parked, is finished by the scalar executor. */
#ifndef ONDO_VM_BATCH_H
#define ONDO_VM_BATCH_H

#include "vm/lanes.h"

/* The objects of one batch. */
typedef struct ondo_chunk {
  int first_row, width;
  const ondo_lane *rows; /* by lane, from the first row, rising; NULL if they follow each other from a tile's start */
  ondo_mask mask;        /* which of the `width` lanes take part */
} ondo_chunk;

enum {
  ONDO_REGISTER_CELLS = ONDO_CHUNK + ONDO_ROW_GROUP, /* a little over a chunk, so that they do not share cache sets */
  ONDO_CARRIED_SLOTS = 16                            /* the ports in these may serve the next block too */
};

typedef struct ondo_batch {
  void *block;
  size_t size;
  const ondo_lanes *lanes;
  double *variables, *queue;
  double **registers, *slots[2 * ONDO_MOST_SLOTS]; /* a slot points at its register, or straight at its place */
  ondo_mask *waiting;                              /* by block */
  uint64_t *pending;                               /* a bit for each block where any object waits */

  /* The chunk. */
  ondo_runtime *runtime;
  ondo_executable *executable;
  const ondo_pool *pool;
  ondo_chunk chunk;
  int lowest_pending, pending_count, loop_trips, queue_size, queued_steps;
  uint64_t variables_written;
  ondo_ahead ahead;
  _Alignas(64) ondo_mask parked, queued;
  int parked_at[ONDO_CHUNK], queue_first[ONDO_CHUNK], queue_last[ONDO_CHUNK];

  /* The block. When it is compact, position i of a slot holds lane inside[i]; otherwise position and lane agree. */
  _Alignas(64) ondo_mask mask, others;
  ondo_tiles tiles;
  int count, outside_count;
  bool compact, listed;
  /* The block before, if it had the same objects and its ports still hold their values. */
  const ondo_lane_plan *carried;
  ondo_lane inside[ONDO_CHUNK + ONDO_LIST_SLACK], outside[ONDO_CHUNK + ONDO_LIST_SLACK];
  ondo_lane inside_rows[ONDO_CHUNK + ONDO_LIST_SLACK]; /* of a chunk that lists its rows */

  /* For kernels that take columns. */
  _Alignas(64) double lent[ONDO_MOST_LENT_COLUMNS][ONDO_REGISTER_CELLS];
  int rows[ONDO_CHUNK];

  ondo_bit_table bit_table;
} ondo_batch;

/* NULL if memory ran out. */
ondo_batch *ondo_batch_create(ondo_memory *memory, const ondo_lanes *lanes, ondo_executable *const *executables,
                              int count);
void ondo_batch_destroy(ondo_batch *batch, ondo_memory *memory);

/* In muster.c: picks the objects of a pass and forms them into chunks. Returns false if the handler failed. */
bool ondo_muster_and_run(ondo_vm *vm, const ondo_routine *routine, ondo_rows rows);

/* ---- Within the executor ---- */

/* The lanes that are in the block. */
static inline const ondo_lane *ondo_batch_inside(ondo_batch *batch) {
  if (!batch->listed) batch->lanes->list(&batch->mask, batch->count, batch->bit_table, batch->inside);
  batch->listed = true;
  return batch->inside;
}

static inline int ondo_batch_row(const ondo_batch *batch, int lane) {
  return batch->chunk.first_row + (batch->chunk.rows ? batch->chunk.rows[lane] : lane);
}

/* In calls.c: the steps that go object by object. */
void ondo_batch_call(ondo_batch *batch, const ondo_lane_step *step);
void ondo_batch_enqueue(ondo_batch *batch, const ondo_lane_step *step);
void ondo_batch_play_queue(ondo_batch *batch, int lane);
/* Plays a whole queue that holds nothing but one step's sum into a global; false if it holds anything else. */
bool ondo_batch_play_lone_sum(ondo_batch *batch);

#endif
