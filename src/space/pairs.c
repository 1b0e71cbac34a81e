/* The smaller side goes into a grid, its boxes grown by the other's reach. Each of the larger side then needs only its
 * position, and one cell. */
#include "space/pairs.h"

#include "space/contacts.h"

enum { FEWEST_FOR_A_GRID = 3, SIFTED_AT_ONCE = 512 };

/* Some enabled objects of one script. */
typedef struct group {
  int script, dimensions;
  const ondo_pool *pool;
  const ondo_outline *outline;
  int *rows, count;
  double mean_reach, farthest_reach;
} group;

typedef struct search {
  ondo_space *space;
  const group *few, *many;
  bool few_listen;
} search;

/* Where one of the many must be to touch one of the few. */
typedef struct bounds {
  ondo_point low, high;
  int row;
} bounds;

static const double *coordinates(const group *g, int axis) {
  return ondo_pool_column(g->pool, ONDO_COLUMN_TRANSFORM + axis);
}

static const double *scales(const group *g, int axis) { return coordinates(g, ondo_scale_cell(g->dimensions) + axis); }

static inline ondo_point position_of(const group *g, int row) {
  return (ondo_point){
      {coordinates(g, 0)[row], coordinates(g, 1)[row], g->dimensions == 3 ? coordinates(g, 2)[row] : 0}};
}

/* An object of infinite size touches nothing. */
static inline double reach_of(const group *g, int row) {
  const double reach = ondo_outline_reach(g->outline, scales(g, 0) + row, g->pool->stride, g->dimensions);
  return reach < INFINITY ? reach : 0;
}

/* ---- One pair ---- */

static void test_pair(ondo_space *space, const group *listener, int row, const group *other, int other_row) {
  ONDO_EACH (own, listener->outline->hitboxes) {
    const ondo_solid a = ondo_solid_of_row(own, listener->pool, row, listener->dimensions);
    ONDO_EACH (theirs, other->outline->hitboxes) {
      const ondo_solid b = ondo_solid_of_row(theirs, other->pool, other_row, other->dimensions);
      if (!ondo_solid_overlaps(&a, &b)) continue;
      ondo_contacts_add(space, &(ondo_contact){ondo_pool_column(other->pool, ONDO_COLUMN_HANDLE)[other_row],
                                               ondo_pool_column(other->pool, ONDO_COLUMN_ID)[other_row],
                                               other->pool->layout->name, ondo_solid_meeting(&a, &b),
                                               ONDO_CONTACT_ENTER, listener->script, row});
      return;
    }
  }
}

/* Without branches, since each comparison is a toss-up. */
static inline bool holds(const bounds *box, ondo_point point) {
  bool inside = true;
  for (int i = 0; i < 3; i++) inside &= (point.at[i] >= box->low.at[i]) & (point.at[i] <= box->high.at[i]);
  return inside;
}

static void consider(const search *s, int few_row, int row) {
  if (s->few->script == s->many->script && few_row == row) return;
  const ondo_point apart = ondo_point_add(position_of(s->few, few_row), position_of(s->many, row), -1);
  const double reach = reach_of(s->few, few_row) + reach_of(s->many, row);
  if (ondo_point_dot(apart, apart) > reach * reach * (1 + ONDO_SKIN)) return;
  if (s->few_listen)
    test_pair(s->space, s->few, few_row, s->many, row);
  else
    test_pair(s->space, s->many, row, s->few, few_row);
}

/* ---- Two groups ---- */

/* The square round all that it could reach would be too loose for a wall. */
static void fit_closely(const group *g, double margin, bounds *box) {
  for (int i = 0; i < g->dimensions; i++) box->low.at[i] = INFINITY, box->high.at[i] = -INFINITY;
  ONDO_EACH (hitbox, g->outline->hitboxes) {
    const ondo_solid solid = ondo_solid_of_row(hitbox, g->pool, box->row, g->dimensions);
    for (int i = 0; i < g->dimensions; i++) {
      const double reach = ondo_solid_reach(&solid, (ondo_point){{i == 0, i == 1, i == 2}}) + margin;
      if (solid.centre.at[i] - reach < box->low.at[i]) box->low.at[i] = solid.centre.at[i] - reach;
      if (solid.centre.at[i] + reach > box->high.at[i]) box->high.at[i] = solid.centre.at[i] + reach;
    }
  }
}

/* Returns a size for cells, which goes by the boxes' shorter sides so that a long wall does not coarsen the grid. */
static double bound(const group *g, double margin, bounds *boxes) {
  const int axis = ondo_grid_axis(g->dimensions);
  double crowding = 0;
  for (int i = 0; i < g->count; i++) {
    bounds *box = &boxes[i];
    const ondo_point position = position_of(g, g->rows[i]), diagonal = {{1, 1, 1}};
    const double reach = reach_of(g, g->rows[i]);
    *box = (bounds){ondo_point_add(position, diagonal, -reach - margin),
                    ondo_point_add(position, diagonal, reach + margin), g->rows[i]};
    if (reach > 4 * margin) fit_closely(g, margin, box);
    const double width = box->high.at[0] - box->low.at[0], height = box->high.at[axis] - box->low.at[axis];
    if (width > 0 && height > 0) crowding += 1 / (width < height ? width : height);
  }
  return g->count / crowding;
}

static void try_all(const search *s, const bounds *box) {
  const double *xs = coordinates(s->many, 0), *ys = coordinates(s->many, ondo_grid_axis(s->many->dimensions));
  const int *rows = s->many->rows, axis = ondo_grid_axis(s->many->dimensions);
  const double left = box->low.at[0], right = box->high.at[0], bottom = box->low.at[axis], top = box->high.at[axis];
  for (int i = 0, count = s->many->count; i < count; i++) {
    const double x = xs[rows[i]], y = ys[rows[i]];
    if ((x >= left) & (x <= right) & (y >= bottom) & (y <= top)) consider(s, box->row, rows[i]);
  }
}

/* Keeps the rows whose cells may hold something. Most of the time goes here, so it has no branch. */
static int sift(const ondo_grid *grid, const group *g, const int *rows, int count, int *restrict kept) {
  const double *xs = coordinates(g, 0), *ys = coordinates(g, ondo_grid_axis(g->dimensions));
  uint32_t bits[SIFTED_AT_ONCE];
  size_t kept_count = 0;
  for (int i = 0; i < count; i++) bits[i] = ondo_grid_bit(grid, ondo_grid_key_at(grid, xs[rows[i]], ys[rows[i]]));
  for (int i = 0; i < count; i++) {
    kept[kept_count] = rows[i];
    kept_count += ondo_grid_is_occupied(grid, bits[i]);
  }
  return (int)kept_count;
}

static void look_up(const search *s, const bounds *boxes, int row) {
  const ondo_grid *grid = &s->space->grid;
  const ondo_point position = position_of(s->many, row);
  const uint32_t key = ondo_grid_key_at(grid, position.at[0], position.at[ondo_grid_axis(s->many->dimensions)]);
  const int own_row = s->few->script == s->many->script ? row : -1;
  ONDO_GRID_EACH (entry, grid, key) {
    const bounds *box = &boxes[entry->item];
    if ((entry->key == key) & (box->row != own_row) & holds(box, position)) consider(s, box->row, row);
  }
}

static void look_up_all(const search *s, const bounds *boxes) {
  const ondo_grid *grid = &s->space->grid;
  const group *many = s->many;
  int kept[SIFTED_AT_ONCE] = {0};
  for (int first = 0; first < many->count && !s->space->contacts.failed; first += SIFTED_AT_ONCE) {
    const int left = many->count - first;
    const int count = sift(grid, many, many->rows + first, left < SIFTED_AT_ONCE ? left : SIFTED_AT_ONCE, kept);
    for (int i = 0; i < count; i++) look_up(s, boxes, kept[i]);
  }
}

static void search_groups(const search *s) {
  ondo_space *space = s->space;
  const int count = s->few->count, axis = ondo_grid_axis(s->few->dimensions);
  bounds *boxes = ONDO_BUFFER_ITEMS(&space->bounds, bounds);
  const double cell_size = bound(s->few, s->many->farthest_reach, boxes);
  /* Without memory for a grid the answer is the same, only slower. */
  const bool has_grid = count >= FEWEST_FOR_A_GRID && ondo_grid_reset(&space->grid, cell_size, count);
  for (int i = 0; i < count && !space->contacts.failed; i++)
    if (!has_grid || !ondo_grid_add(&space->grid, (double[]){boxes[i].low.at[0], boxes[i].low.at[axis]},
                                    (double[]){boxes[i].high.at[0], boxes[i].high.at[axis]}, i))
      try_all(s, &boxes[i]);
  if (has_grid) look_up_all(s, boxes);
}

/* ---- Groups of like size ---- */

static void measure(group *g) {
  double sum = 0, farthest = 0;
  for (int i = 0; i < g->count; i++) {
    const double reach = reach_of(g, g->rows[i]);
    sum += reach;
    farthest = reach > farthest ? reach : farthest;
  }
  g->mean_reach = g->count ? sum / g->count : 0;
  g->farthest_reach = farthest;
}

/* A few giants would make every box as large as theirs, so they become a group of their own. */
static bool split(const group *g, group parts[2]) {
  if (!(g->mean_reach > 0 && g->farthest_reach > 4 * g->mean_reach)) return false;
  int usual = 0;
  for (int i = 0; i < g->count; i++) {
    const int row = g->rows[i];
    if (reach_of(g, row) > 2 * g->mean_reach) continue;
    g->rows[i] = g->rows[usual];
    g->rows[usual++] = row;
  }
  parts[0] = parts[1] = *g;
  parts[0].count = usual;
  parts[1].rows += usual;
  parts[1].count -= usual;
  for (int i = 0; i < 2; i++) measure(&parts[i]);
  return true;
}

static void find_between(ondo_space *space, const group *listener, const group *other) {
  group parts[2];
  if (!listener->count || !other->count) return;
  if (split(listener, parts))
    for (int i = 0; i < 2; i++) find_between(space, &parts[i], other);
  else if (split(other, parts))
    for (int i = 0; i < 2; i++) find_between(space, listener, &parts[i]);
  else if (listener->count < other->count)
    search_groups(&(search){space, listener, other, true});
  else
    search_groups(&(search){space, other, listener, false});
}

static bool all_alike(const double *cells, int count) {
  return !memcmp(cells, cells + 1, sizeof *cells * (size_t)(count - 1));
}

/* `rows` has room for all the script's settled objects, of which there is at least one. */
static group group_of(const ondo_runtime *runtime, int script, int *rows) {
  const ondo_pool *pool = &runtime->state.pools[script];
  const int settled = pool->settled;
  group g = {script, runtime->state.schema->dimensions, pool, &runtime->space->outlines->by_script[script], rows};
  if (pool->disabled) {
    for (int row = 0; row < settled; row++)
      if (!ondo_object_is_disabled(pool, row)) rows[g.count++] = row;
  } else {
    for (int row = 0; row < settled; row++) rows[row] = row;
    g.count = settled;
  }
  bool alike = true;
  for (int axis = 0; axis < g.dimensions; axis++) alike = alike && all_alike(scales(&g, axis), settled);
  if (alike)
    g.mean_reach = g.farthest_reach = reach_of(&g, 0);
  else
    measure(&g);
  return g;
}

/* By the pools' capacities, so that it grows no more often than they do. */
static bool make_room(ondo_space *space, const ondo_pool *a, const ondo_pool *b) {
  const int few = a->capacity < b->capacity ? a->capacity : b->capacity;
  ondo_grid_reserve(&space->grid, few);
  return ondo_buffer_reserve(&space->rows, sizeof(int) * ((size_t)a->capacity + (size_t)b->capacity)) &&
         ondo_buffer_reserve(&space->bounds, sizeof(bounds) * (size_t)few);
}

void ondo_pairs_find(const ondo_runtime *runtime, int listener, int other) {
  ondo_space *space = runtime->space;
  const ondo_pool *own = &runtime->state.pools[listener], *theirs = &runtime->state.pools[other];
  if (!own->settled || !theirs->settled) return;
  if (!make_room(space, own, theirs)) {
    space->contacts.failed = true;
    return;
  }
  int *rows = ONDO_BUFFER_ITEMS(&space->rows, int);
  const group listeners = group_of(runtime, listener, rows), others = group_of(runtime, other, rows + own->settled);
  find_between(space, &listeners, &others);
}
