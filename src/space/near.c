#include "space/near.h"

/* Starting a tree costs about as much as this many searches through all. */
enum { SEARCHES_BEFORE_AN_INDEX = 8, FEWEST_FOR_A_TREE = 32, DEEPEST_BOX = 64 };

void ondo_near_begin_phase(ondo_runtime *runtime) {
  const ondo_schema *schema = &runtime->settings->schema;
  for (int script = 0; script < schema->script_count; script++) {
    const ondo_pool *pool = &runtime->state.pools[script];
    int copy = runtime->settings->scripts[script].phase_position;
    if (!copy) continue;
    runtime->space->indexes[script].searches = 0;
    runtime->space->indexes[script].bounded = runtime->space->indexes[script].has_tree = false;
    for (int axis = 0; pool->settled && axis < schema->dimensions; axis++)
      memcpy(ondo_pool_column(pool, copy + axis), ondo_pool_column(pool, ONDO_COLUMN_TRANSFORM + axis),
             (size_t)pool->settled * sizeof(double));
  }
}

typedef struct search {
  const ondo_area *area;
  enum { TO_COUNT, BY_DISTANCE, BY_ID } purpose;
  ondo_rank after, best;
  int count;
  double farthest; /* the square of the greatest distance that can still matter */

  const ondo_pool *pool; /* being searched */
} search;

static bool ranks_before(const ondo_rank *a, const ondo_rank *b) {
  return a->squared < b->squared || (a->squared == b->squared && a->id < b->id);
}

static void visit(search *s, int row, double squared) {
  ondo_rank found = {s->purpose == BY_ID ? 0 : squared, ondo_pool_column(s->pool, ONDO_COLUMN_ID)[row],
                     ondo_pool_column(s->pool, ONDO_COLUMN_HANDLE)[row]};
  if (found.handle == s->area->skip || (s->pool->disabled && ondo_object_status(s->pool, row) & ONDO_STATUS_DISABLED))
    return;
  s->count++;
  if (!ranks_before(&s->after, &found) || !ranks_before(&found, &s->best)) return;
  s->best = found;
  if (s->purpose == BY_DISTANCE) s->farthest = squared;
}

static void search_columns(search *s, int column, int dimensions) {
  const double *xs = ondo_pool_column(s->pool, column), *ys = ondo_pool_column(s->pool, column + 1);
  const double *zs = dimensions == 3 ? ondo_pool_column(s->pool, column + 2) : NULL;
  const ondo_point centre = s->area->centre;
  for (int row = 0, end = s->pool->settled; row < end; row++) {
    double x = xs[row] - centre.at[0], y = ys[row] - centre.at[1], z = zs ? zs[row] - centre.at[2] : 0;
    double squared = x * x + y * y + z * z;
    if (squared <= s->farthest) visit(s, row, squared);
  }
}

/* The nearer half goes first, which usually rules out the other. */
static void search_box(search *s, ondo_point_tree *tree, ondo_point_box *box, int depth) {
  const ondo_point centre = s->area->centre;
  ondo_point_box *halves = depth < DEEPEST_BOX ? ondo_point_tree_open(tree, box) : NULL;
  if (halves) {
    const double squared[] = {ondo_point_box_squared(halves, &centre), ondo_point_box_squared(halves + 1, &centre)};
    for (int i = 0, half = squared[1] < squared[0]; i < 2; i++, half = !half)
      if (squared[half] <= s->farthest) search_box(s, tree, halves + half, depth + 1);
    return;
  }
  const ondo_tree_point *points = ONDO_BUFFER_ITEMS(&tree->points, ondo_tree_point) + box->first;
  for (int i = 0, end = box->count; i < end; i++) {
    ondo_point apart = ondo_point_add(points[i].place, centre, -1);
    double squared = ondo_point_dot(apart, apart);
    if (squared <= s->farthest) visit(s, points[i].row, squared);
  }
}

/* Without memory for a tree the answers are the same, only slower. */
static void note_search(ondo_runtime *runtime, int script) {
  ondo_point_index *index = &runtime->space->indexes[script];
  if (index->bounded || index->searches++ < SEARCHES_BEFORE_AN_INDEX) return;
  const ondo_pool *pool = &runtime->state.pools[script];
  int column = runtime->settings->scripts[script].phase_position, dimensions = runtime->state.schema->dimensions;
  index->bounded = true;
  index->has_tree = pool->settled >= FEWEST_FOR_A_TREE && ondo_point_tree_fill(&index->tree, pool, column, dimensions);
  index->bounds = index->has_tree ? *ONDO_BUFFER_ITEMS(&index->tree.boxes, ondo_point_box)
                                  : ondo_point_box_of(pool, column, dimensions);
}

/* No object of the script is nearer than this, squared. */
static double nearest_possible(const ondo_runtime *runtime, const search *s, int script) {
  const ondo_point_index *index = &runtime->space->indexes[script];
  return index->bounded ? ondo_point_box_squared(&index->bounds, &s->area->centre) : 0;
}

static void search_script(ondo_runtime *runtime, search *s, int script) {
  ondo_point_index *index = &runtime->space->indexes[script];
  s->pool = &runtime->state.pools[script];
  if (!s->pool->settled || nearest_possible(runtime, s, script) > s->farthest) return;
  note_search(runtime, script);
  if (index->has_tree)
    search_box(s, &index->tree, ONDO_BUFFER_ITEMS(&index->tree.boxes, ondo_point_box), 0);
  else
    search_columns(s, runtime->settings->scripts[script].phase_position, runtime->state.schema->dimensions);
}

static int likeliest_script(const ondo_runtime *runtime, const search *s) {
  const ondo_script_set *kind = s->area->kind;
  int likeliest = kind->scripts[0];
  double least = INFINITY;
  for (int i = 0; s->purpose == BY_DISTANCE && kind->count > 1 && i < kind->count; i++) {
    if (!runtime->state.pools[kind->scripts[i]].settled) continue;
    double squared = nearest_possible(runtime, s, kind->scripts[i]);
    likeliest = squared < least ? kind->scripts[i] : likeliest;
    least = squared < least ? squared : least;
  }
  return likeliest;
}

static void run_search(ondo_runtime *runtime, search *s) {
  const ondo_script_set *kind = s->area->kind;
  if (!(s->area->radius >= 0) || !kind->count) return;
  s->farthest = s->area->radius * s->area->radius;
  int first = likeliest_script(runtime, s);
  search_script(runtime, s, first);
  for (int i = 0; i < kind->count; i++)
    if (kind->scripts[i] != first) search_script(runtime, s, kind->scripts[i]);
}

int ondo_near_count(ondo_runtime *runtime, const ondo_area *area) {
  search s = {area, TO_COUNT};
  run_search(runtime, &s);
  return s.count;
}

ondo_rank ondo_near_next(ondo_runtime *runtime, const ondo_area *area, ondo_rank after) {
  search s = {area, BY_DISTANCE, after, {INFINITY, INFINITY}};
  run_search(runtime, &s);
  return s.best;
}

ondo_rank ondo_near_next_by_id(ondo_runtime *runtime, const ondo_area *area, double after_id, double last_id) {
  search s = {area, BY_ID, {0, after_id}, {0, last_id + 1}};
  run_search(runtime, &s);
  return s.best;
}
