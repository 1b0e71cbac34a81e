/* Points sorted into the square cells of the rectangle round them. It is quicker to make and to search than a tree,
 * as long as they are spread fairly evenly and searched from nearby. */
#ifndef ONDO_SPACE_POINT_GRID_H
#define ONDO_SPACE_POINT_GRID_H

#include "space/point_tree.h"

typedef struct ondo_point_grid {
  int axes[2];  /* the two along which the points are spread most */
  int sides[2]; /* how many cells lie along each */
  double low[2], cells_per_unit;
  ondo_buffer room;
  const int *rows;   /* of the pool, cell by cell; a line of cells runs along the first axis */
  const int *starts; /* where each cell's rows begin, and then where the last one's end */
} ondo_point_grid;

/* Takes the settled rows' positions from `column` on. False if memory ran out, or `bounds` has no finite size. */
bool ondo_point_grid_fill(ondo_point_grid *grid, const ondo_pool *pool, int column, const ondo_point_box *bounds);

/* Along the grid's first or second axis. It never falls as the coordinate rises, which is all that a search relies
 * on. */
static inline int ondo_point_grid_cell(const ondo_point_grid *grid, int which, double coordinate) {
  const double last = grid->sides[which] - 1;
  double cell = (coordinate - grid->low[which]) * grid->cells_per_unit;
  cell = cell > 0 ? cell : 0;
  return (int)(cell < last ? cell : last);
}

#endif
