#include "space/grid.h"

#include <string.h>

enum { MOST_CELLS_FOR_AN_ITEM = 256 };

void ondo_grid_init(ondo_grid *grid, ondo_memory *memory) {
  *grid = (ondo_grid){.buckets.memory = memory, .entries.memory = memory};
}

void ondo_grid_free(ondo_grid *grid) {
  ondo_buffer_free(&grid->buckets);
  ondo_buffer_free(&grid->entries);
}

bool ondo_grid_reset(ondo_grid *grid, double cell_size, int expected_entries) {
  size_t count = 16;
  while (count < 2 * (size_t)expected_entries) count *= 2;
  grid->cells_per_unit = cell_size > 1e-9 && cell_size < 1e12 ? 1 / cell_size : 1;
  grid->mask = (uint32_t)count - 1;
  grid->everywhere = -1;
  ondo_buffer_clear(&grid->buckets);
  ondo_buffer_clear(&grid->entries);
  int *buckets = ondo_buffer_extend(&grid->buckets, sizeof(int) * count);
  if (buckets) memset(buckets, -1, sizeof(int) * count);
  return buckets && ondo_buffer_reserve(&grid->entries, sizeof(ondo_grid_entry) * (size_t)(expected_entries + 1));
}

static bool add_entry(ondo_grid *grid, int *first, int x, int y, int item) {
  ondo_grid_entry *entry = ondo_buffer_extend(&grid->entries, sizeof *entry);
  if (!entry) return false;
  *entry = (ondo_grid_entry){x, y, item, *first};
  *first = ONDO_BUFFER_COUNT(&grid->entries, ondo_grid_entry) - 1;
  return true;
}

bool ondo_grid_add(ondo_grid *grid, const double low[2], const double high[2], int item) {
  int left = ondo_grid_cell(grid, low[0]), right = ondo_grid_cell(grid, high[0]);
  int bottom = ondo_grid_cell(grid, low[1]), top = ondo_grid_cell(grid, high[1]);
  if ((int64_t)(right - left + 1) * (top - bottom + 1) > MOST_CELLS_FOR_AN_ITEM)
    return add_entry(grid, &grid->everywhere, 0, 0, item);
  for (int x = left; x <= right; x++)
    for (int y = bottom; y <= top; y++)
      if (!add_entry(grid, ondo_grid_bucket(grid, x, y), x, y, item)) return false;
  return true;
}
