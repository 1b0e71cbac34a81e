/* A script's first few searches in a phase look at all of it. Later ones use a grid or, once that has proved a poor fit
 * for the points or the searches, a tree. */
#include "space/near.h"

#include "base/maths.h"

enum { SEARCHES_BEFORE_AN_INDEX = 5, FEWEST_FOR_AN_INDEX = 32, DEEPEST_BOX = 64, FEW = 32 };
/* In the time that a grid takes over one point: making the tree, for each point; a search of it; a line of cells. */
enum { COST_OF_A_TREE = 4, COST_OF_A_TREE_SEARCH = 128, COST_OF_A_LINE = 4 };

void ondo_near_begin_phase(ondo_runtime *runtime) {
  const ondo_schema *schema = &runtime->settings->schema;
  for (int script = 0; script < schema->script_count; script++) {
    const ondo_pool *pool = &runtime->state.pools[script];
    int copy = runtime->settings->scripts[script].phase_position;
    if (!copy) continue;
    runtime->caches[script].moved = false;
    runtime->space->indexes[script].near.searches = 0;
    runtime->space->indexes[script].near.form = ONDO_INDEX_UNBOUNDED;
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

static inline void visit(search *s, int row, double squared) {
  ondo_rank found = {s->purpose == BY_ID ? 0 : squared, ondo_pool_column(s->pool, ONDO_COLUMN_ID)[row],
                     ondo_pool_column(s->pool, ONDO_COLUMN_HANDLE)[row]};
  if (found.handle == s->area->skip || ondo_object_is_disabled(s->pool, row)) return;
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

/* Looks through the cells that a square round the centre meets. Returns whether nothing outside them can matter. */
static bool search_square(search *s, ondo_point_index *index, int column, int dimensions, double half) {
  const ondo_point_grid *grid = &index->grid;
  const ondo_point centre = s->area->centre;
  double clearance = INFINITY;
  int first[2], last[2];
  for (int i = 0; i < 2; i++) {
    const double at = centre.at[grid->axes[i]], low = at - half, high = at + half;
    first[i] = ondo_point_grid_cell(grid, i, low);
    last[i] = ondo_point_grid_cell(grid, i, high);
    clearance = at - low < clearance ? at - low : clearance;
    clearance = high - at < clearance ? high - at : clearance;
  }
  const double *xs = ondo_pool_column(s->pool, column), *ys = ondo_pool_column(s->pool, column + 1);
  const double *zs = dimensions == 3 ? ondo_pool_column(s->pool, column + 2) : NULL;
  for (int line = first[1]; line <= last[1]; line++) {
    const int *starts = grid->starts + (ptrdiff_t)line * grid->sides[0];
    const int *row = grid->rows + starts[first[0]], *end = grid->rows + starts[last[0] + 1];
    for (index->credit -= end - row + COST_OF_A_LINE; row < end; row++) {
      double x = xs[*row] - centre.at[0], y = ys[*row] - centre.at[1], z = zs ? zs[*row] - centre.at[2] : 0;
      double squared = x * x + y * y + z * z;
      if (squared <= s->farthest) visit(s, *row, squared);
    }
  }
  return s->farthest < clearance * clearance ||
         (last[0] - first[0] + 1 == grid->sides[0] && last[1] - first[1] + 1 == grid->sides[1]);
}

/* In ever larger squares. If it gives up, it has counted nothing. */
static bool search_grid(search *s, ondo_point_index *index, int column, int dimensions) {
  const int counted = s->count;
  const double cell = 1 / index->grid.cells_per_unit;
  index->credit += COST_OF_A_TREE_SEARCH;
  for (double half = s->purpose == BY_DISTANCE ? cell / 2 : INFINITY, before = 0; index->credit > 0;) {
    const double enough = sqrt(s->farthest) + cell / 64;
    half = enough < half && enough > before ? enough : half;
    if (search_square(s, index, column, dimensions, half)) return true;
    s->count = counted;
    before = half;
    half *= 2;
  }
  return false;
}

/* Without memory for a grid or a tree the answers are the same, only slower. */
static void make_tree(ondo_point_index *index, const ondo_pool *pool, int column, int dimensions) {
  index->form = ondo_point_tree_fill(&index->tree, pool, column, dimensions) ? ONDO_INDEX_TREE : ONDO_INDEX_BOUNDED;
}

static void make_index(ondo_point_index *index, const ondo_pool *pool, int column, int dimensions) {
  index->bounds = ondo_point_box_of(pool, column, dimensions);
  index->credit = (int64_t)COST_OF_A_TREE * pool->settled;
  /* The tree's room is taken now, so that the first phase to need it does not allocate. */
  if (pool->settled < FEWEST_FOR_AN_INDEX || !ondo_point_tree_reserve(&index->tree, pool))
    index->form = ONDO_INDEX_BOUNDED;
  else if (ondo_point_grid_fill(&index->grid, pool, column, &index->bounds))
    index->form = ONDO_INDEX_GRID;
  else
    make_tree(index, pool, column, dimensions);
}

/* No object of the script is nearer than this, squared. */
static double nearest_possible(const ondo_runtime *runtime, const search *s, int script) {
  const ondo_point_index *index = &runtime->space->indexes[script].near;
  return index->form == ONDO_INDEX_UNBOUNDED ? 0 : ondo_point_box_squared(&index->bounds, &s->area->centre);
}

static void search_script(ondo_runtime *runtime, search *s, int script) {
  ondo_point_index *index = &runtime->space->indexes[script].near;
  const int column = runtime->settings->scripts[script].phase_position, dimensions = runtime->state.schema->dimensions;
  s->pool = &runtime->state.pools[script];
  if (!s->pool->settled || nearest_possible(runtime, s, script) > s->farthest) return;
  if (index->form == ONDO_INDEX_UNBOUNDED && index->searches++ == SEARCHES_BEFORE_AN_INDEX)
    make_index(index, s->pool, column, dimensions);
  if (index->form == ONDO_INDEX_GRID) {
    if (search_grid(s, index, column, dimensions)) return;
    make_tree(index, s->pool, column, dimensions);
  }
  if (index->form == ONDO_INDEX_TREE)
    search_box(s, &index->tree, ONDO_BUFFER_ITEMS(&index->tree.boxes, ondo_point_box), 0);
  else
    search_columns(s, column, dimensions);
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

/* ---- A crowd that looks for one of a few ---- */

typedef struct candidate {
  double id, handle;
  ondo_point place;
} candidate;

/* Lists them from the youngest, and returns how many; -1 if there are more than FEW. */
static int list_few(const ondo_runtime *runtime, const ondo_script_set *kind, candidate *few) {
  int count = 0, rows = 0;
  for (const int *script = kind->scripts; script < kind->scripts + kind->count; script++) {
    const ondo_pool *pool = &runtime->state.pools[*script];
    rows += pool->settled;
    if (rows > FEW) return -1;
    for (int row = 0; row < pool->settled; row++) {
      if (ondo_object_is_disabled(pool, row)) continue;
      candidate one = {ondo_pool_column(pool, ONDO_COLUMN_ID)[row], ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row]};
      for (int axis = 0; axis < runtime->state.schema->dimensions; axis++)
        one.place.at[axis] = ondo_pool_column(pool, runtime->settings->scripts[*script].phase_position + axis)[row];
      int at = count++;
      for (; at > 0 && few[at - 1].id < one.id; at--) few[at] = few[at - 1];
      few[at] = one;
    }
  }
  return count;
}

ONDO_INLINE void offer(candidate one, int count, const double *skips, const double *xs, const double *ys,
                       const double *zs, double *restrict least, double *restrict found) {
  for (int i = 0; i < count; i++) {
    const double x = one.place.at[0] - xs[i], y = one.place.at[1] - ys[i], z = zs ? one.place.at[2] - zs[i] : 0;
    const double squared = x * x + y * y + z * z, before = least[i], holder = found[i];
    const bool wins = (squared <= before) & (one.handle != skips[i]);
    least[i] = wins ? squared : before;
    found[i] = wins ? one.handle : holder;
  }
}

bool ondo_near_nearest_of_few(const ondo_runtime *runtime, const ondo_script_set *kind, int count, const double *skips,
                              const double *const *centres, double *found) {
  candidate few[FEW];
  const int listed = list_few(runtime, kind, few);
  for (int at = 0; listed > 0 && at < count; at += ONDO_TILE) {
    const int tile = count - at < ONDO_TILE ? count - at : ONDO_TILE;
    double least[ONDO_TILE];
    for (int i = 0; i < ONDO_TILE; i++) least[i] = INFINITY;
    for (const candidate *one = few; one < few + listed; one++)
      if (runtime->state.schema->dimensions == 3)
        offer(*one, tile, skips + at, centres[0] + at, centres[1] + at, centres[2] + at, least, found + at);
      else
        offer(*one, tile, skips + at, centres[0] + at, centres[1] + at, NULL, least, found + at);
  }
  return listed >= 0;
}
