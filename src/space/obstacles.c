/* A script that a pass searches often, and does not move, is put into a tree. That lasts from pass to pass for as long
 * as its objects stay where they are, so a level is sorted only once. */
#include "space/obstacles.h"

#include "runtime/pose.h"

enum { SEARCHES_BEFORE_A_TREE = 4, SCANS_BETWEEN_TREES = 32, FEWEST_FOR_A_TREE = 48, DEEPEST_BOX = 64 };

/* One script's part of a search. */
typedef struct search {
  ondo_runtime *runtime;
  const ondo_corridor *way;
  double self;
  int script, dimensions;
  const ondo_pool *pool;
  const ondo_outline *outline;
  int position, scale; /* the columns that the pass sees */
  ondo_obstacle_index *index;
} search;

static inline double squared_distance(const ondo_corridor *way, ondo_point point) {
  ondo_point offset = ondo_point_add(point, way->from, -1);
  double squared = ondo_point_dot(way->path, way->path),
         along = squared > 0 ? ondo_point_dot(offset, way->path) / squared : 0;
  if (along > 0) offset = ondo_point_add(offset, way->path, along < 1 ? -along : -1);
  return ondo_point_dot(offset, offset);
}

static inline double reach_of(const search *s, int row) {
  return ondo_outline_reach(s->outline, ondo_pool_column(s->pool, s->scale) + row, s->pool->stride, s->dimensions);
}

static inline bool may_meet(const ondo_corridor *way, ondo_point position, double reach) {
  reach += way->margin;
  return squared_distance(way, position) <= reach * reach;
}

static void add_obstacles(const search *s, int row) {
  ondo_obstacle found = {.handle = ondo_pool_column(s->pool, ONDO_COLUMN_HANDLE)[row],
                         .id = ondo_pool_column(s->pool, ONDO_COLUMN_ID)[row]};
  if (found.handle == s->self || ondo_object_is_disabled(s->pool, row)) return;
  ondo_pose pose = ondo_pose_seen(s->runtime, s->script, row);
  ondo_frame frame = ondo_frame_of(&pose, s->dimensions);
  ONDO_EACH (hitbox, s->outline->hitboxes) {
    found.solid = ondo_solid_place(hitbox, &frame, s->dimensions);
    ondo_buffer_append(&s->runtime->space->obstacles, &found, sizeof found);
  }
}

static void search_rows(const search *s) {
  const ondo_corridor way = *s->way;
  const double *xs = ondo_pool_column(s->pool, s->position), *ys = xs + s->pool->stride;
  const double *zs = s->dimensions == 3 ? ys + s->pool->stride : NULL;
  for (int row = 0, end = s->pool->settled; row < end; row++)
    if (may_meet(&way, (ondo_point){{xs[row], ys[row], zs ? zs[row] : 0}}, reach_of(s, row))) add_obstacles(s, row);
}

/* ---- The tree ---- */

/* The columns that a tree is made from: positions and scales, in turn. */
static const double *pose_column(const search *s, int i) {
  return ondo_pool_column(s->pool, (i % 2 ? s->scale : s->position) + i / 2);
}

static bool tree_is_current(const search *s) {
  const ondo_buffer *poses = &s->index->poses;
  const size_t size = sizeof(double) * (size_t)s->pool->settled;
  bool same = poses->size == size * 2 * (size_t)s->dimensions;
  for (int i = 0; same && i < 2 * s->dimensions; i++)
    same = !memcmp(poses->bytes + (size_t)i * size, pose_column(s, i), size);
  return same;
}

/* Without memory for a tree the answers are the same, only slower. */
static bool make_tree(const search *s) {
  ondo_obstacle_index *index = s->index;
  const size_t most = (size_t)s->pool->capacity + 1;
  ondo_buffer_clear(&index->poses);
  if (!ondo_buffer_reserve(&index->poses, sizeof(double) * 2 * (size_t)s->dimensions * most) ||
      !ondo_buffer_reserve(&index->found, sizeof(ondo_keyed) * 2 * most) ||
      !ondo_point_tree_fill(&index->tree, s->pool, s->position, s->dimensions))
    return false;
  for (int i = 0; i < 2 * s->dimensions; i++)
    ondo_buffer_append(&index->poses, pose_column(s, i), sizeof(double) * (size_t)s->pool->settled);
  return true;
}

/* A new tree is worth it after several searches in one pass, or now and then in case the script is at rest. */
static bool can_use_tree(const search *s) {
  ondo_obstacle_index *index = s->index;
  if (s->pool->settled < FEWEST_FOR_A_TREE || !ondo_pose_seems_still(s->runtime, s->script)) return false;
  if (index->pass != s->runtime->pass_number) {
    index->pass = s->runtime->pass_number;
    index->searches = 0;
    index->has_tree = tree_is_current(s);
  }
  if (index->has_tree) return true;
  if (index->searches++ == SEARCHES_BEFORE_A_TREE || index->scans++ % SCANS_BETWEEN_TREES == 0)
    index->has_tree = make_tree(s);
  return index->has_tree;
}

/* From its middle, with room for any rounding. It is never zero. */
static double measure_box(const search *s, const ondo_point_box *box, ondo_point middle) {
  const ondo_tree_point *points = ONDO_BUFFER_ITEMS(&s->index->tree.points, ondo_tree_point) + box->first;
  const ondo_point half = ondo_point_add(box->high, middle, -1);
  double reach = 0;
  for (int i = 0; i < box->count; i++) {
    const double own = reach_of(s, points[i].row);
    reach = own > reach ? own : reach;
  }
  return reach + sqrt(ondo_point_dot(half, half)) + (1 + sqrt(ondo_point_dot(middle, middle))) * ONDO_SKIN;
}

static bool out_of_reach(const search *s, ondo_point_box *box) {
  const ondo_point middle = ondo_point_scaled(ondo_point_add(box->low, box->high, 1), 0.5);
  if (box->reach == 0) box->reach = measure_box(s, box, middle);
  const double reach = box->reach + s->way->margin, squared = squared_distance(s->way, middle);
  const ondo_point away = ondo_point_add(middle, s->way->from, -1);
  /* The rounding of a distance from the corridor grows with that from its start. */
  return squared > reach * reach * (1 + 1e-6) + ondo_point_dot(away, away) * 1e-18;
}

static void search_box(const search *s, ondo_point_box *box, int depth) {
  if (out_of_reach(s, box)) return;
  ondo_point_box *halves = depth < DEEPEST_BOX ? ondo_point_tree_open(&s->index->tree, box) : NULL;
  for (int i = 0; halves && i < 2; i++) search_box(s, halves + i, depth + 1);
  const ondo_tree_point *points = ONDO_BUFFER_ITEMS(&s->index->tree.points, ondo_tree_point) + box->first;
  for (int i = 0; !halves && i < box->count; i++)
    if (may_meet(s->way, points[i].place, reach_of(s, points[i].row)))
      ondo_buffer_append(&s->index->found, &(ondo_keyed){(uint64_t)points[i].row, points[i].row}, sizeof(ondo_keyed));
}

/* The order of the rows decides some ties, so the tree's own must not show. */
static void search_tree(const search *s) {
  ondo_buffer *found = &s->index->found;
  ondo_buffer_clear(found);
  search_box(s, ONDO_BUFFER_ITEMS(&s->index->tree.boxes, ondo_point_box), 0);
  ondo_sort(found); /* it has the room */
  for (int i = 0; i < ONDO_BUFFER_COUNT(found, ondo_keyed); i++)
    add_obstacles(s, ONDO_BUFFER_ITEMS(found, ondo_keyed)[i].row);
}

const ondo_obstacle *ondo_obstacles_gather(ondo_runtime *runtime, const ondo_script_set *kind, double self,
                                           ondo_corridor way, int *count) {
  ondo_space *space = runtime->space;
  const int dimensions = runtime->state.schema->dimensions;
  ondo_buffer_clear(&space->obstacles);
  for (int i = 0; i < kind->count; i++) {
    const int script = kind->scripts[i];
    const ondo_slot any = {.script = script};
    if (!runtime->state.pools[script].settled || !space->outlines->by_script[script].hitboxes) continue;
    const search s = {
        runtime,
        &way,
        self,
        script,
        dimensions,
        &runtime->state.pools[script],
        &space->outlines->by_script[script],
        ondo_pose_seen_column(runtime, &any, ONDO_POSITION, ONDO_COLUMN_TRANSFORM),
        ondo_pose_seen_column(runtime, &any, ONDO_SCALE, ONDO_COLUMN_TRANSFORM + ondo_scale_cell(dimensions)),
        &space->indexes[script].obstacles};
    if (can_use_tree(&s))
      search_tree(&s);
    else
      search_rows(&s);
  }
  if (space->obstacles.failed) ondo_runtime_out_of_memory(runtime, (ondo_where){0});
  *count = ONDO_BUFFER_COUNT(&space->obstacles, ondo_obstacle);
  return ONDO_BUFFER_ITEMS(&space->obstacles, ondo_obstacle);
}
