#include "state/pool.h"

enum { CACHE_LINE = 64, ROWS_PER_PAGE = 4096 / sizeof(double) };

/* Vector code reads scratch columns, and rows past the last, before anything has written them. */
static void clear_unwritten(const ondo_pool *pool, int written_rows) {
  ONDO_EACH (field, pool->layout->fields) {
    size_t first = field->flags & ONDO_FIELD_SCRATCH ? 0 : (size_t)written_rows;
    for (int i = 0; i < ondo_field_width(field); i++)
      memset(ondo_pool_column(pool, field->column + i) + first, 0, (pool->stride - first) * sizeof(double));
  }
}

/* The caller writes the kept columns of the first `written_rows`. */
static bool grow(ondo_pool *pool, ondo_memory *memory, int capacity, int written_rows) {
  if (capacity <= pool->capacity) return true;
  const int unit = capacity > ONDO_TILE ? ONDO_TILE : ONDO_ROW_GROUP;
  capacity = (capacity + unit - 1) / unit * unit;
  /* Columns a whole number of pages apart would fight over the same cache sets. */
  size_t stride = (size_t)capacity + (capacity % ROWS_PER_PAGE ? 0 : ONDO_ROW_GROUP);
  int width = ondo_layout_width(pool->layout);
  size_t cells = stride * (size_t)width,
         floors = ((size_t)capacity / ONDO_FLOOR_ROWS + 1) * (size_t)pool->layout->floor_count;
  size_t size = (cells + floors) * sizeof(double) + CACHE_LINE;
  char *block = ondo_memory_resize(memory, NULL, 0, size);
  if (!block) return false;

  ondo_pool old = *pool;
  pool->cells = (void *)(block + (CACHE_LINE - (uintptr_t)block % CACHE_LINE));
  pool->stride = stride;
  pool->capacity = capacity;
  pool->block = block;
  pool->block_size = size;
  pool->floors = pool->cells + cells;
  pool->floor_count = pool->layout->floor_count;
  ondo_pool_forget_floors(pool, 0, capacity);
  clear_unwritten(pool, written_rows);
  for (int column = 0; column < width && pool->count; column++)
    memcpy(ondo_pool_column(pool, column), ondo_pool_column(&old, column), (size_t)pool->count * sizeof(double));
  ondo_pool_free(&old, memory);
  return true;
}

bool ondo_pool_reserve(ondo_pool *pool, ondo_memory *memory, int capacity) {
  return grow(pool, memory, capacity, pool->count);
}

bool ondo_pool_shape_like(ondo_pool *pool, ondo_memory *memory, const ondo_pool *model) {
  if (!grow(pool, memory, model->capacity, model->count)) return false;
  pool->count = model->count;
  pool->settled = model->settled;
  return true;
}

int ondo_pool_append(ondo_pool *pool, ondo_memory *memory) {
  if (pool->count == pool->capacity && !ondo_pool_reserve(pool, memory, pool->count ? pool->count * 2 : 1)) return -1;
  const ondo_layout *layout = pool->layout;
  const double *defaults = layout->defaults;
  const size_t stride = pool->stride;
  double *row = pool->cells + pool->count;
  _Pragma("GCC unroll 4") for (int i = 0; i < layout->first_scratch; i++) row[(size_t)i * stride] = defaults[i];
  for (int i = layout->first_scratch, count = ONDO_LENGTH(layout->kept_columns); i < count; i++)
    row[(size_t)layout->kept_columns[i] * stride] = defaults[layout->kept_columns[i]];
  ondo_pool_forget_floors(pool, pool->count, pool->count + 1);
  return pool->count++;
}

void ondo_pool_move(ondo_pool *pool, int to, int from, int count) {
  if (to == from || !count) return;
  ondo_pool_forget_floors(pool, to, to + count);
  const int *columns = pool->layout->kept_columns;
  for (int i = 0, width = ONDO_LENGTH(columns); i < width; i++) {
    double *cells = ondo_pool_column(pool, columns[i]);
    if (count == 1)
      cells[to] = cells[from];
    else
      memmove(cells + to, cells + from, (size_t)count * sizeof(double));
  }
}

void ondo_pool_fill_holes(ondo_pool *pool, const int *holes, int count, int end) {
  for (int i = 0; i < count; i++) ondo_pool_forget_floors(pool, holes[i], holes[i] + 1);
  ONDO_EACH (column, pool->layout->kept_columns) {
    double *cells = ondo_pool_column(pool, *column);
    const double *last = cells + end - count;
    /* From the back, so that what fills a hole is never itself about to go. */
    _Pragma("GCC unroll 4") for (int i = count - 1; i >= 0; i--) cells[holes[i]] = last[i];
  }
}

void ondo_pool_count_statuses(ondo_pool *pool) {
  pool->disabled = pool->dormant = 0;
  for (int row = 0; row < pool->count; row++) {
    int status = (int)ondo_pool_column(pool, ONDO_COLUMN_STATUS)[row];
    pool->disabled += status & ONDO_STATUS_DISABLED;
    pool->dormant += status != 0;
  }
}

void ondo_pool_free(ondo_pool *pool, ondo_memory *memory) { ondo_memory_free(memory, pool->block, pool->block_size); }
