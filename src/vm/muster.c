/* Picks the objects of a pass and forms them into chunks: of neighbouring rows where many take part, and otherwise of
 * rows from all over the pool, so that a thin crowd still fills a batch. */
#include "vm/batch.h"
#include "vm/scalar.h"

/* Neighbouring rows make a chunk if one in this many takes part. */
enum { THINNEST_CROWD = 3 };

_Static_assert(ONDO_FLOOR_ROWS == 64, "a floor covers one word of a mask");

typedef struct muster {
  ondo_vm *vm;
  const ondo_routine *routine;
  const ondo_pool *pool;
  int skip;
  double limits[ONDO_MOST_GATES];

  /* The rows that are waiting for a chunk to fill. */
  int first_row, count;
  ondo_lane rows[ONDO_CHUNK + ONDO_LIST_SLACK];
} muster;

static bool is_skipped(const muster *m, int row) {
  return m->pool->dormant && ondo_object_status(m->pool, row) & m->skip;
}

/* ---- Choosing ---- */

static double limit_of(const ondo_gate *gate, const double *globals) {
  const double limit = (gate->clock ? globals[gate->clock] : 0) + gate->slack;
  return gate->period.kind == ONDO_PLACE_GLOBAL ? limit - globals[gate->period.index] * gate->scale : limit;
}

/* Of the rows that share a floor with `row`, which is the first of them. */
static uint64_t rows_through_gates(const muster *m, int row) {
  const ondo_pool *pool = m->pool;
  const int count = pool->count - row < ONDO_FLOOR_ROWS ? pool->count - row : ONDO_FLOOR_ROWS;
  uint64_t passed = 0;
  for (int i = 0; i < m->routine->gate_count; i++) {
    const ondo_gate *gate = &m->routine->gates[i];
    double none = -INFINITY, *floor = gate->floor < 0 ? &none : ondo_pool_floors(pool, row) + gate->floor,
           sums[ONDO_FLOOR_ROWS];
    if (!(*floor <= m->limits[i])) continue;
    const double *deadlines = ondo_pool_column(pool, gate->column) + row;
    if (gate->period.kind == ONDO_PLACE_COLUMN) {
      const double *periods = ondo_pool_column(pool, gate->period.index) + row;
      for (int k = 0; k < count; k++) sums[k] = deadlines[k] + periods[k] * gate->scale;
      deadlines = sums;
    }
    passed |= m->vm->batch->lanes->at_most(deadlines, count, m->limits[i], floor);
  }
  return passed;
}

/* The first row from `row` on that shares a floor with one that may pass a gate; at least `end` if there is none. */
static int pass_over_sleepers(const muster *m, int row, int end) {
  for (int i = 0; i < m->routine->gate_count; i++) {
    if (m->routine->gates[i].floor < 0) return row;
    const double *floor = ondo_pool_floors(m->pool, row) + m->routine->gates[i].floor, limit = m->limits[i];
    int at = row;
    for (const int step = m->pool->floor_count; at < end && !(*floor <= limit); at += ONDO_FLOOR_ROWS) floor += step;
    end = at < end ? at : end;
  }
  return end;
}

static void drop_the_skipped(const muster *m, ondo_chunk *chunk) {
  const double *statuses = ondo_pool_column(m->pool, ONDO_COLUMN_STATUS) + chunk->first_row;
  const ondo_lanes *lanes = m->vm->batch->lanes;
  if (m->skip & ONDO_STATUS_DISABLED && m->pool->disabled)
    chunk->mask = ondo_mask_without(chunk->mask, lanes->equal(statuses, chunk->width, ONDO_STATUS_DISABLED));
  const ondo_mask marked = ondo_mask_without(chunk->mask, lanes->equal(statuses, chunk->width, 0));
  ondo_mask skipped = {{0}};
  ONDO_EACH_BIT(lane, marked) if ((int)statuses[lane] & m->skip) ondo_mask_set(&skipped, lane);
  chunk->mask = ondo_mask_without(chunk->mask, skipped);
}

static void sift(const muster *m, ondo_chunk *chunk) {
  for (int word = 0; word < ONDO_MASK_WORDS; word++) {
    const int row = chunk->first_row + word * 64;
    if (chunk->mask.words[word] && m->routine->gate_count) chunk->mask.words[word] &= rows_through_gates(m, row);
    if (chunk->mask.words[word] && m->routine->lowers_floors) ondo_pool_forget_floors(m->pool, row, row + 1);
  }
  /* Serial code may change the status of later objects, so it looks at each as its turn comes. */
  if (m->pool->dormant && m->routine->batched && ondo_mask_any(&chunk->mask)) drop_the_skipped(m, chunk);
}

/* Takes the rows that lie in the same chunk as the first. */
static ondo_chunk take_neighbours(ondo_rows *rows) {
  const int first = rows->list ? rows->list[rows->first] : rows->first;
  ondo_chunk chunk = {first / ONDO_CHUNK * ONDO_CHUNK};
  if (rows->list) {
    for (; rows->first < rows->end && rows->list[rows->first] < chunk.first_row + ONDO_CHUNK; rows->first++)
      ondo_mask_set(&chunk.mask, rows->list[rows->first] - chunk.first_row);
    chunk.width = rows->list[rows->first - 1] + 1 - chunk.first_row;
  } else {
    chunk.width = rows->end - chunk.first_row < ONDO_CHUNK ? rows->end - chunk.first_row : ONDO_CHUNK;
    chunk.mask = ondo_mask_of_first(chunk.width);
    if (first > chunk.first_row)
      chunk.mask = ondo_mask_without(chunk.mask, ondo_mask_of_first(first - chunk.first_row));
    rows->first = chunk.first_row + chunk.width;
  }
  return chunk;
}

/* ---- Running ---- */

static bool run_the_waiting(muster *m) {
  const int count = m->count;
  m->count = 0;
  if (count >= ONDO_SMALLEST_BATCH && m->routine->batched) {
    const ondo_chunk listed = {m->first_row, count, m->rows, ondo_mask_of_first(count)};
    return m->vm->batch->lanes->run(m->vm, m->routine, &listed);
  }
  for (int i = 0; i < count; i++) {
    const int row = m->first_row + m->rows[i];
    if (!is_skipped(m, row) && !ondo_scalar_run(m->vm, m->routine, m->routine->entry, row, row + 1, 0)) return false;
  }
  return true;
}

static bool run_or_keep(muster *m, const ondo_chunk *chunk) {
  ondo_batch *batch = m->vm->batch;
  const int count = batch->lanes->count(&chunk->mask);
  if (!count) return true;
  const bool crowded = m->routine->batched && count >= ONDO_SMALLEST_BATCH && count * THINNEST_CROWD >= chunk->width;
  const bool fits = m->count + count <= ONDO_CHUNK && chunk->first_row + ONDO_CHUNK - m->first_row <= UINT16_MAX;
  if (m->count && (crowded || !fits) && !run_the_waiting(m)) return false;
  if (crowded) return batch->lanes->run(m->vm, m->routine, chunk);

  if (!m->count) m->first_row = chunk->first_row;
  ondo_lane *added = m->rows + m->count;
  batch->lanes->list(&chunk->mask, count, batch->bit_table, added);
  for (int i = 0; i < count; i++) added[i] += (ondo_lane)(chunk->first_row - m->first_row);
  m->count += count;
  return true;
}

bool ondo_muster_and_run(ondo_vm *vm, const ondo_routine *routine, ondo_rows rows) {
  const ondo_state *state = &vm->runtime->state;
  muster m;
  m.vm = vm, m.routine = routine, m.pool = &state->pools[routine->executable->code->script];
  if (rows.skip & ONDO_STATUS_DISABLED && m.pool->disabled == m.pool->count) return true;
  for (int i = 0; i < routine->gate_count; i++) m.limits[i] = limit_of(&routine->gates[i], state->globals);
  m.skip = rows.skip, m.first_row = m.count = 0;

  while (rows.first < rows.end) {
    if (routine->gate_count && !rows.list && rows.first % ONDO_FLOOR_ROWS == 0)
      rows.first = pass_over_sleepers(&m, rows.first, rows.end);
    if (rows.first >= rows.end) break;
    ondo_chunk chunk = take_neighbours(&rows);
    sift(&m, &chunk);
    if (!run_or_keep(&m, &chunk)) return false;
  }
  return run_the_waiting(&m);
}
