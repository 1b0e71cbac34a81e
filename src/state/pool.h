/* A pool: the rows of one layout, stored column by column in one block. */
#ifndef ONDO_STATE_POOL_H
#define ONDO_STATE_POOL_H

#include "state/schema.h"

#include <math.h>

enum {
  ONDO_ROW_GROUP = 8, /* columns start on a cache line, and so have room for a multiple of this */
  ONDO_TILE = 64,     /* or, if they are longer than this, of this: vector code takes it whole, with no tail loop */
  ONDO_FLOOR_ROWS = 64,
  ONDO_MOST_FLOORS = 32 /* they are forgotten all at once, which must stay cheap */
};

typedef struct ondo_pool {
  double *cells; /* moves when the pool grows */
  size_t stride; /* from one column to the next */
  int count;     /* of rows */
  int settled;   /* the rows from here on are objects that were requested and have not yet run */

  /* Summaries of the status column, so that most passes and queries need not read it. */
  int disabled;
  int dormant; /* rows with any status */

  /* Each ONDO_FLOOR_ROWS rows have a floor for each of the script's deadlines: a time that none of theirs is before.
   * With these a pass finds the few objects that are due without reading the rest. They are no part of the state. */
  double *floors;
  int floor_count;

  int capacity;
  const ondo_layout *layout;
  void *block;
  size_t block_size;
} ondo_pool;

static inline double *ondo_pool_column(const ondo_pool *pool, int column) {
  return pool->cells + (size_t)column * pool->stride;
}

/* How many of a field's columns mean something in a row: of a list, its length and its items. */
static inline int ondo_cells_in_use(const ondo_pool *pool, const ondo_field *field, int row) {
  int width = ondo_type_width(field->type);
  return field->list_capacity ? 1 + (int)ondo_pool_column(pool, field->column)[row] * width : width;
}

static inline double *ondo_pool_floors(const ondo_pool *pool, int row) {
  return pool->floors + (size_t)row / ONDO_FLOOR_ROWS * (size_t)pool->floor_count;
}

/* Call when anything that a deadline is made of may change in these rows, of which there must be some. */
static inline void ondo_pool_forget_floors(const ondo_pool *pool, int first, int end) {
  if (!pool->floor_count) return;
  const double *const last = ondo_pool_floors(pool, end - 1) + pool->floor_count;
  for (double *floor = ondo_pool_floors(pool, first); floor < last; floor++) *floor = -INFINITY;
}

bool ondo_pool_reserve(ondo_pool *pool, ondo_memory *memory, int capacity);
/* Gives an empty pool the room and the number of rows that `model` has. The caller must write their kept columns. */
bool ondo_pool_shape_like(ondo_pool *pool, ondo_memory *memory, const ondo_pool *model);
/* Appends a row of defaults and returns it, or -1 if memory ran out. */
int ondo_pool_append(ondo_pool *pool, ondo_memory *memory);
/* Copies `count` rows; the ranges may overlap. */
void ondo_pool_move(ondo_pool *pool, int to, int from, int count);
/* Overwrites rows, given in rising order, with the last ones before `end`. */
void ondo_pool_fill_holes(ondo_pool *pool, const int *holes, int count, int end);
/* Works out `disabled` and `dormant` afresh. */
void ondo_pool_count_statuses(ondo_pool *pool);
void ondo_pool_free(ondo_pool *pool, ondo_memory *memory);

#endif
