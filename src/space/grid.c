#include "space/grid.h"

#include <math.h>

enum { USUAL_CELLS_FOR_AN_ITEM = 4, MOST_CELLS_FOR_AN_ITEM = 256, FEWEST_BUCKET_BITS = 6, MOST_BUCKET_BITS = 26 };

void ondo_grid_init(ondo_grid *grid, ondo_memory *memory) {
  *grid = (ondo_grid){.buckets.memory = memory, .entries.memory = memory, .occupied.memory = memory};
}

void ondo_grid_free(ondo_grid *grid) {
  ondo_buffer_free(&grid->buckets);
  ondo_buffer_free(&grid->entries);
  ondo_buffer_free(&grid->occupied);
}

static int bucket_bits(int items) {
  int bits = FEWEST_BUCKET_BITS;
  while (bits < MOST_BUCKET_BITS && 1 << bits < USUAL_CELLS_FOR_AN_ITEM * items) bits++;
  return bits;
}

static size_t occupied_size(int bits) { return ((size_t)1 << (bits + ONDO_GRID_FINENESS)) / 8; }

bool ondo_grid_reserve(ondo_grid *grid, int items) {
  const int bits = bucket_bits(items);
  return ondo_buffer_reserve(&grid->buckets, sizeof(int) << bits) &&
         ondo_buffer_reserve(&grid->occupied, occupied_size(bits)) &&
         ondo_buffer_reserve(&grid->entries, 2 * sizeof(ondo_grid_entry) << bits);
}

bool ondo_grid_reset(ondo_grid *grid, double cell_size, int items) {
  if (!ondo_grid_reserve(grid, items)) return false;
  const int bits = bucket_bits(items);
  grid->cells_per_unit = cell_size > 1e-9 && cell_size < 1e12 ? 1 / cell_size : 1;
  grid->bucket_shift = 32 - bits;
  ondo_buffer_clear(&grid->entries);
  memset(grid->buckets.bytes, -1, sizeof(int) << bits);
  memset(grid->occupied.bytes, 0, occupied_size(bits));
  return true;
}

/* How many cells lie along a side; more than an item may have, if they cannot be counted. */
static uint32_t cells_along(const ondo_grid *grid, double low, double high) {
  const double farthest = ONDO_GRID_ROUNDER / 8, scale = grid->cells_per_unit;
  const bool fits = fabs(low * scale) < farthest && high >= low && (high - low) * scale < MOST_CELLS_FOR_AN_ITEM;
  return fits ? ondo_grid_cell(grid, high) - ondo_grid_cell(grid, low) + 1 : MOST_CELLS_FOR_AN_ITEM + 1;
}

bool ondo_grid_add(ondo_grid *grid, const double low[2], const double high[2], int item) {
  const uint32_t across = cells_along(grid, low[0], high[0]), up = cells_along(grid, low[1], high[1]);
  const size_t size = grid->entries.size + sizeof(ondo_grid_entry) * across * up;
  if (across * up > MOST_CELLS_FOR_AN_ITEM || size > INT32_MAX || !ondo_buffer_reserve(&grid->entries, size))
    return false;
  const ondo_grid in = *grid;
  const uint32_t corner = ondo_grid_key_at(&in, low[0], low[1]);
  int count = ONDO_BUFFER_COUNT(&in.entries, ondo_grid_entry);
  for (uint32_t x = 0; x < across; x++)
    for (uint32_t y = 0; y < up; y++) {
      const uint32_t key = corner + ondo_grid_key(x, y), bit = ondo_grid_bit(&in, key);
      int *first = ondo_grid_bucket(&in, key);
      ONDO_BUFFER_ITEMS(&in.occupied, uint64_t)[bit / 64] |= (uint64_t)1 << bit % 64;
      ONDO_BUFFER_ITEMS(&in.entries, ondo_grid_entry)[count] = (ondo_grid_entry){key, item, *first};
      *first = count++;
    }
  grid->entries.size = size;
  return true;
}
