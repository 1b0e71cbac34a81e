/* A hashed grid of square cells, on the ground plane in 3D. It has no bounds, so a stray object costs nothing. */
#ifndef ONDO_SPACE_GRID_H
#define ONDO_SPACE_GRID_H

#include "base/memory.h"

#include <math.h>

typedef struct ondo_grid_entry {
  int x, y, item;
  int next; /* in its bucket, or -1 */
} ondo_grid_entry;

typedef struct ondo_grid {
  double cells_per_unit;
  uint32_t mask;
  ondo_buffer buckets, entries;
  int everywhere; /* the first of the entries that were too large for cells, or -1 */
} ondo_grid;

void ondo_grid_init(ondo_grid *grid, ondo_memory *memory);
void ondo_grid_free(ondo_grid *grid);

/* Empties it. These two return false if memory ran out. */
bool ondo_grid_reset(ondo_grid *grid, double cell_size, int expected_entries);
/* Puts an item into each cell that a rectangle meets. */
bool ondo_grid_add(ondo_grid *grid, const double low[2], const double high[2], int item);

/* The second axis of the grid. */
static inline int ondo_grid_axis(int dimensions) { return dimensions - 1; }

/* It never falls as the coordinate rises, which is all that a search relies on. */
static inline int ondo_grid_cell(const ondo_grid *grid, double coordinate) {
  const double farthest = 1 << 29, cell = coordinate * grid->cells_per_unit;
  if (!(cell > -farthest)) return 0;
  return (int)((cell < farthest ? cell : farthest) + farthest);
}

static inline int *ondo_grid_bucket(const ondo_grid *grid, int x, int y) {
  uint32_t hash = ((uint32_t)x * 0x9e3779b1U + (uint32_t)y) * 0x85ebca6bU;
  return ONDO_BUFFER_ITEMS(&grid->buckets, int) + ((hash ^ hash >> 15) & grid->mask);
}

static inline const ondo_grid_entry *ondo_grid_entry_at(const ondo_grid *grid, int index) {
  return index < 0 ? NULL : ONDO_BUFFER_ITEMS(&grid->entries, ondo_grid_entry) + index;
}

/* Visits the entries from `first` on. A bucket also holds other cells' entries, so compare x and y. */
#define ONDO_GRID_EACH(entry, grid, first)                                    \
  for (const ondo_grid_entry *entry = ondo_grid_entry_at(grid, first); entry; \
       entry = ondo_grid_entry_at(grid, (entry)->next))

#endif
