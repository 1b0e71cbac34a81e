#include "space/near.h"

/* Building a grid costs about as much as this many searches through all. */
enum { SEARCHES_BEFORE_A_GRID = 8, FEWEST_FOR_A_GRID = 32, SAMPLES = 16 };

void ondo_near_begin_phase(ondo_runtime *runtime) {
  const ondo_schema *schema = &runtime->settings->schema;
  for (int script = 0; script < schema->script_count; script++) {
    const ondo_pool *pool = &runtime->state.pools[script];
    int copy = runtime->settings->scripts[script].phase_position;
    if (!copy) continue;
    runtime->space->indexes[script].searches = 0;
    runtime->space->indexes[script].built = false;
    for (int axis = 0; pool->settled && axis < schema->dimensions; axis++)
      memcpy(ondo_pool_column(pool, copy + axis), ondo_pool_column(pool, ONDO_COLUMN_TRANSFORM + axis),
             (size_t)pool->settled * sizeof(double));
  }
}

typedef struct search {
  const ondo_area *area;
  int dimensions;
  bool by_id;
  ondo_rank after, best;
  int count;

  /* The script being searched. */
  const ondo_pool *pool;
  int positions;
} search;

static bool ranks_before(const ondo_rank *a, const ondo_rank *b) {
  return a->squared < b->squared || (a->squared == b->squared && a->id < b->id);
}

static void visit(search *s, int row, double radius) {
  double squared = 0;
  for (int axis = 0; axis < s->dimensions; axis++) {
    double apart = ondo_pool_column(s->pool, s->positions + axis)[row] - s->area->centre.at[axis];
    squared += apart * apart;
  }
  if (!(squared <= radius * radius)) return;
  ondo_rank found = {s->by_id ? 0 : squared, ondo_pool_column(s->pool, ONDO_COLUMN_ID)[row],
                     ondo_pool_column(s->pool, ONDO_COLUMN_HANDLE)[row]};
  if (found.handle == s->area->skip || (s->pool->disabled && ondo_object_status(s->pool, row) & ONDO_STATUS_DISABLED))
    return;
  s->count++;
  if (ranks_before(&s->after, &found) && ranks_before(&found, &s->best)) s->best = found;
}

/* The span of the middle half of a sample, which strays do not stretch. */
static double spread_of(const double *coordinates, int count) {
  double sample[SAMPLES];
  for (int i = 0; i < SAMPLES; i++) {
    double value = coordinates[(int64_t)i * count / SAMPLES];
    int at = i;
    for (; at > 0 && sample[at - 1] > value; at--) sample[at] = sample[at - 1];
    sample[at] = value;
  }
  return sample[SAMPLES * 3 / 4] - sample[SAMPLES / 4];
}

/* NULL while looking at every object is the quicker. */
static const ondo_grid *grid_for(const search *s, ondo_point_index *index) {
  int count = s->pool->settled;
  if (count >= FEWEST_FOR_A_GRID && index->searches <= SEARCHES_BEFORE_A_GRID &&
      index->searches++ == SEARCHES_BEFORE_A_GRID) {
    const double *xs = ondo_pool_column(s->pool, s->positions),
                 *ys = ondo_pool_column(s->pool, s->positions + ondo_grid_axis(s->dimensions));
    double width = spread_of(xs, count), height = spread_of(ys, count);
    /* About two objects to a cell, whether they fill an area or stand in a row. */
    index->built =
        ondo_grid_reset(&index->grid, fmax(sqrt(8 * width * height / count), 4 * fmax(width, height) / count), count);
    for (int row = 0; index->built && row < count; row++) {
      const double point[] = {xs[row], ys[row]};
      index->built = ondo_grid_add(&index->grid, point, point, row);
    }
  }
  return index->built ? &index->grid : NULL;
}

/* False, with nothing visited, if the radius holds too many cells, or its square overflows and so holds all. */
static bool visit_cells(search *s, const ondo_grid *grid, double radius) {
  /* A hair wider, since the distance is rounded differently. */
  double x = s->area->centre.at[0], y = s->area->centre.at[ondo_grid_axis(s->dimensions)], wide = radius * (1 + 1e-12);
  if (!(fabs(x) + fabs(y) + wide * wide < INFINITY)) return false;
  int left = ondo_grid_cell(grid, x - wide), right = ondo_grid_cell(grid, x + wide);
  int bottom = ondo_grid_cell(grid, y - wide), top = ondo_grid_cell(grid, y + wide);
  if ((int64_t)(right - left + 1) * (top - bottom + 1) > s->pool->settled / 2) return false;
  for (int column = left; column <= right; column++)
    for (int line = bottom; line <= top; line++)
      ONDO_GRID_EACH (entry, grid, *ondo_grid_bucket(grid, column, line))
        if (entry->x == column && entry->y == line) visit(s, entry->item, radius);
  return true;
}

static void search_script(search *s, ondo_point_index *index, bool widening) {
  const ondo_grid *grid = grid_for(s, index);
  double radius = s->area->radius;
  /* The next by distance is usually close, so the search starts small. */
  double reach = grid && widening ? sqrt(fmax(s->after.squared, 0)) + 1 / grid->cells_per_unit : radius;
  while (grid && visit_cells(s, grid, fmin(reach, radius))) {
    if (reach >= radius || s->best.squared <= reach * reach) return;
    reach *= 2;
  }
  for (int row = 0; row < s->pool->settled; row++) visit(s, row, radius);
}

static search run_search(ondo_runtime *runtime, search s, bool widening) {
  s.dimensions = runtime->state.schema->dimensions;
  for (int i = 0; s.area->radius >= 0 && i < s.area->kind->count; i++) {
    int script = s.area->kind->scripts[i];
    s.pool = &runtime->state.pools[script];
    s.positions = runtime->settings->scripts[script].phase_position;
    search_script(&s, &runtime->space->indexes[script], widening);
  }
  return s;
}

int ondo_near_count(ondo_runtime *runtime, const ondo_area *area) {
  return run_search(runtime, (search){area}, false).count;
}

ondo_rank ondo_near_next(ondo_runtime *runtime, const ondo_area *area, ondo_rank after) {
  return run_search(runtime, (search){area, .after = after, .best = {INFINITY, INFINITY}}, true).best;
}

ondo_rank ondo_near_next_by_id(ondo_runtime *runtime, const ondo_area *area, double after_id, double last_id) {
  return run_search(runtime, (search){area, .by_id = true, .after = {0, after_id}, .best = {0, last_id + 1}}, false)
      .best;
}
