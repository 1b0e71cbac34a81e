#include "space/point_tree.h"

#include <float.h>
#include <math.h>

enum { MOST_IN_A_WHOLE_BOX = 32, POINTS_FOR_EACH_BOX = 3 };

/* NaN changes nothing: a point that is nowhere is never found. */
static void stretch(ondo_point_box *box, int axis, double at) {
  box->low.at[axis] = at < box->low.at[axis] ? at : box->low.at[axis];
  box->high.at[axis] = at > box->high.at[axis] ? at : box->high.at[axis];
}

/* In several lanes, so that no comparison waits for the one before. */
static void stretch_over(ondo_point_box *box, int axis, const double *cells, int count) {
  enum { LANES = 8 };
  double low[LANES], high[LANES];
  int row = 0;
  for (int i = 0; i < LANES; i++) low[i] = INFINITY, high[i] = -INFINITY;
  for (; row + LANES <= count; row += LANES)
    for (int i = 0; i < LANES; i++) {
      low[i] = cells[row + i] < low[i] ? cells[row + i] : low[i];
      high[i] = cells[row + i] > high[i] ? cells[row + i] : high[i];
    }
  box->low.at[axis] = INFINITY;
  box->high.at[axis] = -INFINITY;
  for (int i = 0; i < LANES; i++)
    if (low[i] <= high[i]) stretch(box, axis, low[i]), stretch(box, axis, high[i]);
  for (; row < count; row++) stretch(box, axis, cells[row]);
}

ondo_point_box ondo_point_box_of(const ondo_pool *pool, int column, int dimensions) {
  ondo_point_box box = {.count = pool->settled};
  for (int axis = 0; axis < dimensions; axis++)
    stretch_over(&box, axis, ondo_pool_column(pool, column + axis), box.count);
  return box;
}

static ondo_point_box box_round(const ondo_tree_point *points, int first, int count) {
  ondo_point_box box = {{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}, first, count};
  for (int i = first; i < first + count; i++)
    for (int axis = 0; axis < 3; axis++) stretch(&box, axis, points[i].place.at[axis]);
  return box;
}

bool ondo_point_tree_reserve(ondo_point_tree *tree, const ondo_pool *pool) {
  const size_t most = (size_t)pool->capacity + 1;
  return ondo_buffer_reserve(&tree->points, sizeof(ondo_tree_point) * most) &&
         ondo_buffer_reserve(&tree->boxes, sizeof(ondo_point_box) * (most / POINTS_FOR_EACH_BOX + 2));
}

bool ondo_point_tree_fill(ondo_point_tree *tree, const ondo_pool *pool, int column, int dimensions) {
  ondo_buffer_clear(&tree->points);
  ondo_buffer_clear(&tree->boxes);
  if (!ondo_point_tree_reserve(tree, pool)) return false;
  ondo_tree_point *points = ondo_buffer_extend(&tree->points, sizeof *points * (size_t)pool->settled);
  const double *xs = ondo_pool_column(pool, column), *ys = xs + pool->stride;
  for (int row = 0; row < pool->settled; row++)
    points[row] = (ondo_tree_point){{{xs[row], ys[row], dimensions == 3 ? ys[pool->stride + (size_t)row] : 0}}, row};
  const ondo_point_box all = ondo_point_box_of(pool, column, dimensions);
  return ondo_buffer_append(&tree->boxes, &all, sizeof all);
}

static int longest_axis(const ondo_point_box *box) {
  const ondo_point sides = ondo_point_add(box->high, box->low, -1);
  int longest = 0;
  for (int axis = 1; axis < 3; axis++)
    if (sides.at[axis] > sides.at[longest]) longest = axis;
  return longest;
}

/* Puts those below `middle` first, and counts them. Swapping every point is quicker than a branch that is a toss-up. */
static int partition(ondo_tree_point *points, int count, int axis, double middle) {
  int below = 0;
  for (int i = 0; i < count; i++) {
    const bool is_below = points[i].place.at[axis] < middle;
    const ondo_tree_point point = points[i];
    points[i] = points[below];
    points[below] = point;
    below += is_below;
  }
  return below;
}

/* Cuts across the middle of its longest side. False if all its points lie in one half. */
static bool cut(ondo_tree_point *points, const ondo_point_box *box, ondo_point_box halves[2]) {
  int axis = longest_axis(box);
  double middle = fmax(box->low.at[axis], -DBL_MAX) / 2 + fmin(box->high.at[axis], DBL_MAX) / 2;
  int below = partition(points + box->first, box->count, axis, middle);
  halves[0] = halves[1] = *box;
  halves[0].high.at[axis] = halves[1].low.at[axis] = middle;
  halves[0].reach = halves[1].reach = 0;
  halves[0].count = below;
  halves[1].first += below;
  halves[1].count -= below;
  return below > 0 && below < box->count;
}

/* Shrinking a box to its points costs as much as cutting it, so that is done only where it has proved to be loose. */
static int halve(ondo_point_tree *tree, ondo_point_box *box) {
  ondo_tree_point *points = ONDO_BUFFER_ITEMS(&tree->points, ondo_tree_point);
  ondo_point_box halves[2];
  if (box->count <= MOST_IN_A_WHOLE_BOX || tree->boxes.size + sizeof halves > tree->boxes.capacity) return -1;
  if (!cut(points, box, halves)) {
    *box = box_round(points, box->first, box->count);
    if (!cut(points, box, halves)) return -1;
  }
  ondo_buffer_append(&tree->boxes, halves, sizeof halves);
  return ONDO_BUFFER_COUNT(&tree->boxes, ondo_point_box) - 2;
}

ondo_point_box *ondo_point_tree_open(ondo_point_tree *tree, ondo_point_box *box) {
  if (!box->halves) box->halves = halve(tree, box);
  return box->halves < 0 ? NULL : ONDO_BUFFER_ITEMS(&tree->boxes, ondo_point_box) + box->halves;
}
