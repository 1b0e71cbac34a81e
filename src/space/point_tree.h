/* Points in nested boxes. Unlike a grid it has no cell size to get wrong, so clumps, strays and searches from afar
 * cost little. A box is halved only when a search first opens it. */
#ifndef ONDO_SPACE_POINT_TREE_H
#define ONDO_SPACE_POINT_TREE_H

#include "space/frame.h"

typedef struct ondo_tree_point {
  ondo_point place;
  int row;
} ondo_tree_point;

typedef struct ondo_point_box {
  ondo_point low, high;
  int first, count; /* of its points */
  int halves;       /* the first of two boxes; 0 before it is opened, and -1 if it stays whole */
  double reach;     /* for the caller; 0 in a new box */
} ondo_point_box;

typedef struct ondo_point_tree {
  ondo_buffer points, boxes; /* the first box holds all */
} ondo_point_tree;

/* Takes room for the pool's capacity, so that it grows no more often than that does. False if memory ran out. */
bool ondo_point_tree_reserve(ondo_point_tree *tree, const ondo_pool *pool);
/* Takes the settled rows' positions from `column` on. False if memory ran out. */
bool ondo_point_tree_fill(ondo_point_tree *tree, const ondo_pool *pool, int column, int dimensions);
/* Its two halves, or NULL if its points are to be looked at one by one. Boxes do not move. */
ondo_point_box *ondo_point_tree_open(ondo_point_tree *tree, ondo_point_box *box);

/* The least box round the same positions, without a tree. */
ondo_point_box ondo_point_box_of(const ondo_pool *pool, int column, int dimensions);

/* Rounded like the squared distance to a point, so it is never more than that of one inside. */
static inline double ondo_point_box_squared(const ondo_point_box *box, const ondo_point *from) {
  double squared = 0;
  for (int axis = 0; axis < 3; axis++) {
    double below = box->low.at[axis] - from->at[axis], above = from->at[axis] - box->high.at[axis];
    double apart = below > above ? below : above;
    apart = apart > 0 ? apart : 0;
    squared += apart * apart;
  }
  return squared;
}

#endif
