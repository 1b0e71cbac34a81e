#include "space/point_grid.h"

#include <math.h>

/* About a cell for each point; with the rounding at its edges, never more than three. */
enum { MOST_CELLS_FOR_A_POINT = 3 };

static bool lay_out(ondo_point_grid *grid, const ondo_point_box *bounds) {
  const ondo_point size = ondo_point_add(bounds->high, bounds->low, -1);
  int flattest = 2;
  for (int axis = 0; axis < 3; axis++) {
    if (!(size.at[axis] >= 0)) return false;
    if (size.at[axis] < size.at[flattest]) flattest = axis;
  }
  grid->axes[0] = flattest == 0 ? 1 : 0;
  grid->axes[1] = flattest == 2 ? 1 : 2;
  const double width = size.at[grid->axes[0]], height = size.at[grid->axes[1]];
  const double cell = fmax(sqrt(width * height / bounds->count), fmax(width, height) / bounds->count);
  if (!(cell > 1e-100 && cell < 1e100)) return false;
  grid->cells_per_unit = 1 / cell;
  for (int i = 0; i < 2; i++) {
    grid->low[i] = bounds->low.at[grid->axes[i]];
    grid->sides[i] = (int)(size.at[grid->axes[i]] / cell) + 1;
  }
  return true;
}

static void find_cells(ondo_point_grid grid, const double *xs, const double *ys, int count, int *restrict cells) {
  for (int row = 0; row < count; row++)
    cells[row] = ondo_point_grid_cell(&grid, 1, ys[row]) * grid.sides[0] + ondo_point_grid_cell(&grid, 0, xs[row]);
}

bool ondo_point_grid_fill(ondo_point_grid *grid, const ondo_pool *pool, int column, const ondo_point_box *bounds) {
  /* By the pool's capacity, so that it grows no more often than that does. */
  const size_t most = (size_t)pool->capacity * (2 + MOST_CELLS_FOR_A_POINT) + 2;
  if (!ondo_buffer_reserve(&grid->room, sizeof(int) * most) || !lay_out(grid, bounds)) return false;
  const int count = pool->settled, cell_count = grid->sides[0] * grid->sides[1];
  int *rows = ONDO_BUFFER_ITEMS(&grid->room, int), *cells = rows + count, *starts = cells + count;
  find_cells(*grid, ondo_pool_column(pool, column + grid->axes[0]), ondo_pool_column(pool, column + grid->axes[1]),
             count, cells);
  memset(starts, 0, sizeof *starts * (size_t)(cell_count + 1));
  for (int row = 0; row < count; row++) starts[cells[row]]++;
  for (int cell = 0, end = 0; cell <= cell_count; cell++) starts[cell] = end += starts[cell];
  /* Each cell is filled from its end, which leaves its start. */
  for (int row = count - 1; row >= 0; row--) rows[--starts[cells[row]]] = row;
  grid->rows = rows;
  grid->starts = starts;
  return true;
}
