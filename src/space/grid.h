/* A hashed grid of square cells, on the ground plane in 3D. It has no bounds, so a stray object costs nothing. */
#ifndef ONDO_SPACE_GRID_H
#define ONDO_SPACE_GRID_H

#include "base/memory.h"

#include <string.h>

typedef struct ondo_grid_entry {
  uint32_t key; /* of its cell */
  int item;
  int next; /* in its bucket, or -1 */
} ondo_grid_entry;

typedef struct ondo_grid {
  double cells_per_unit;
  int bucket_shift;
  ondo_buffer buckets, entries;
  ondo_buffer occupied; /* a bit for each of many more buckets, which rules out most empty cells */
} ondo_grid;

/* There are 1 << this many such bits for each bucket. */
enum { ONDO_GRID_FINENESS = 5 };

void ondo_grid_init(ondo_grid *grid, ondo_memory *memory);
void ondo_grid_free(ondo_grid *grid);

/* Takes the room that so many items usually need. This and the next return false if memory ran out. */
bool ondo_grid_reserve(ondo_grid *grid, int items);
/* Empties it. */
bool ondo_grid_reset(ondo_grid *grid, double cell_size, int items);
/* Puts an item into each cell that a rectangle meets. False, with nothing added, if those are too many or too far
 * away, or if memory ran out. */
bool ondo_grid_add(ondo_grid *grid, const double low[2], const double high[2], int item);

/* The second axis of the grid. */
static inline int ondo_grid_axis(int dimensions) { return dimensions - 1; }

/* Adding this leaves the nearest whole number in a double's low bits. Unlike a cast, that is harmless for any value. */
#define ONDO_GRID_ROUNDER 0x1.8p52

/* The count wraps round. */
static inline uint32_t ondo_grid_cell(const ondo_grid *grid, double coordinate) {
  const double rounded = coordinate * grid->cells_per_unit + ONDO_GRID_ROUNDER;
  uint64_t bits;
  memcpy(&bits, &rounded, sizeof bits);
  return (uint32_t)bits;
}

/* Neighbours' keys differ in their top bits, and no two cells of one item have the same. */
static inline uint32_t ondo_grid_key(uint32_t x, uint32_t y) { return x * 0xc13fa9a9U + y * 0x91e10da5U; }

static inline uint32_t ondo_grid_key_at(const ondo_grid *grid, double x, double y) {
  return ondo_grid_key(ondo_grid_cell(grid, x), ondo_grid_cell(grid, y));
}

static inline uint32_t ondo_grid_bit(const ondo_grid *grid, uint32_t key) {
  return key >> (grid->bucket_shift - ONDO_GRID_FINENESS);
}

static inline bool ondo_grid_is_occupied(const ondo_grid *grid, uint32_t bit) {
  return ONDO_BUFFER_ITEMS(&grid->occupied, uint64_t)[bit / 64] >> bit % 64 & 1;
}

static inline int *ondo_grid_bucket(const ondo_grid *grid, uint32_t key) {
  return ONDO_BUFFER_ITEMS(&grid->buckets, int) + (key >> grid->bucket_shift);
}

static inline const ondo_grid_entry *ondo_grid_entry_at(const ondo_grid *grid, int index) {
  return index < 0 ? NULL : ONDO_BUFFER_ITEMS(&grid->entries, ondo_grid_entry) + index;
}

/* Visits the entries of a key's bucket, which also holds those of other keys. */
#define ONDO_GRID_EACH(entry, grid, key)                                                             \
  for (const ondo_grid_entry *entry = ondo_grid_entry_at(grid, *ondo_grid_bucket(grid, key)); entry; \
       entry = ondo_grid_entry_at(grid, (entry)->next))

#endif
