#include "space/hierarchy.h"

#include "runtime/lifecycle.h"
#include "space/hierarchy_columns.h"

#include <math.h>

enum { FARTHEST_FORESIGHT = 64 };

void ondo_hierarchy_declare(ondo_settings *settings, ondo_arena *arena) {
  static const ondo_field fields[] = {{"@child", ONDO_TYPE_OBJECT},
                                      {"@parent", ONDO_TYPE_OBJECT},
                                      {"@next", ONDO_TYPE_OBJECT},
                                      {"@previous", ONDO_TYPE_OBJECT},
                                      {"@name", ONDO_TYPE_TEXT}};
  static const char *const poses[] = {"local", "parent_was", "child_was"};
  ondo_schema *schema = &settings->schema;
  if (settings->link_table) return;
  settings->link_table = ondo_schema_add_table(schema, arena, "@links");
  ondo_layout *table = &schema->pools[settings->link_table];
  for (int i = 0; i < ONDO_COUNT(fields); i++) ondo_layout_add(table, arena, fields[i], NULL);
  for (int i = 0; i < ONDO_COUNT(poses); i++)
    for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
      ondo_field field = ondo_pose_field(schema->dimensions, part);
      field.name = ondo_arena_print(arena, "%s.%s", field.name, poses[i]);
      ondo_layout_add(table, arena, field, NULL);
    }
  for (int script = 0; script < schema->script_count; script++) {
    settings->scripts[script].links =
        ondo_layout_add(&schema->pools[script], arena, (ondo_field){"@link", ONDO_TYPE_NUMBER}, NULL);
    ondo_layout_add(&schema->pools[script], arena, (ondo_field){"@first_child", ONDO_TYPE_OBJECT}, NULL);
  }
}

static int dimensions_of(const ondo_runtime *runtime) { return runtime->state.schema->dimensions; }
static ondo_pool *table_of(const ondo_runtime *runtime) { return &runtime->state.pools[runtime->settings->link_table]; }
static double *link_cell(const ondo_runtime *runtime, int link, int column) {
  return ondo_pool_column(table_of(runtime), column) + link;
}

/* Of an object that exists. */
static double *own_cell(const ondo_runtime *runtime, double handle, int column) {
  const ondo_slot *object = ondo_object_find(&runtime->state, handle);
  return ondo_object_cell(&runtime->state, object, runtime->settings->scripts[object->script].links + column);
}

/* -1 if it has no parent, or is gone. */
static int link_of(const ondo_runtime *runtime, double handle) {
  return ondo_object_find(&runtime->state, handle) ? (int)*own_cell(runtime, handle, OWN_LINK) - 1 : -1;
}

static double relative_of(const ondo_runtime *runtime, double handle, int column) {
  int link = link_of(runtime, handle);
  return link < 0 ? 0 : *link_cell(runtime, link, column);
}

double ondo_hierarchy_parent(const ondo_runtime *runtime, double handle) {
  return relative_of(runtime, handle, PARENT);
}
double ondo_hierarchy_next_sibling(const ondo_runtime *runtime, double handle) {
  return relative_of(runtime, handle, NEXT);
}

double ondo_hierarchy_first_child(const ondo_runtime *runtime, double handle) {
  return ondo_object_find(&runtime->state, handle) ? *own_cell(runtime, handle, FIRST_CHILD) : 0;
}

double ondo_hierarchy_child(const ondo_runtime *runtime, double handle, double name) {
  double found = 0, child = ondo_hierarchy_first_child(runtime, handle);
  while (child != 0) {
    if (relative_of(runtime, child, NAME) == name) found = child;
    child = ondo_hierarchy_next_sibling(runtime, child);
  }
  return found;
}

/* ---- Linking ---- */

static int pose_column(const ondo_runtime *runtime, link_pose which) {
  return POSES + (int)which * ondo_pose_width(dimensions_of(runtime));
}

static ondo_pose recall(const ondo_runtime *runtime, int link, link_pose which) {
  return ondo_pose_read(table_of(runtime), pose_column(runtime, which), link, dimensions_of(runtime));
}

static void remember(const ondo_runtime *runtime, int link, link_pose which, const ondo_pose *pose) {
  ondo_pose_write(table_of(runtime), pose_column(runtime, which), link, dimensions_of(runtime), pose);
}

static void move_object(const ondo_runtime *runtime, double handle, const ondo_pose *pose) {
  const ondo_slot *object = ondo_object_find(&runtime->state, handle);
  ondo_pose_write(&runtime->state.pools[object->script], ONDO_COLUMN_TRANSFORM, object->row, dimensions_of(runtime),
                  pose);
}

static void unlink_child(ondo_runtime *runtime, double child) {
  int link = link_of(runtime, child);
  if (link < 0) return;
  double next = *link_cell(runtime, link, NEXT), previous = *link_cell(runtime, link, PREVIOUS);
  if (next != 0) *link_cell(runtime, link_of(runtime, next), PREVIOUS) = previous;
  if (previous != 0)
    *link_cell(runtime, link_of(runtime, previous), NEXT) = next;
  else
    *own_cell(runtime, *link_cell(runtime, link, PARENT), FIRST_CHILD) = next;
  ondo_pool *table = table_of(runtime);
  ondo_pool_move(table, link, --table->count, 1);
  *own_cell(runtime, *link_cell(runtime, link, CHILD), OWN_LINK) = link + 1;
  *own_cell(runtime, child, OWN_LINK) = 0;
}

/* -1 if memory ran out. */
static int link_child(ondo_runtime *runtime, const ondo_adoption *adoption) {
  int link = ondo_pool_append(table_of(runtime), runtime->state.memory);
  if (link < 0) return -1;
  const char *script = runtime->state.pools[ondo_object_find(&runtime->state, adoption->child)->script].layout->name;
  double *first = own_cell(runtime, adoption->parent, FIRST_CHILD);
  if (*first != 0) *link_cell(runtime, link_of(runtime, *first), PREVIOUS) = adoption->child;
  *link_cell(runtime, link, CHILD) = adoption->child;
  *link_cell(runtime, link, PARENT) = adoption->parent;
  *link_cell(runtime, link, NEXT) = *first;
  *link_cell(runtime, link, NAME) = adoption->name != 0 ? adoption->name : ondo_text_id(script);
  *first = adoption->child;
  *own_cell(runtime, adoption->child, OWN_LINK) = link + 1;
  return link;
}

static bool would_circle(const ondo_runtime *runtime, double child, double parent) {
  if (ondo_hierarchy_first_child(runtime, child) == 0) return child == parent;
  while (parent != 0 && parent != child) parent = ondo_hierarchy_parent(runtime, parent);
  return parent != 0;
}

void ondo_hierarchy_adopt(ondo_runtime *runtime, const ondo_adoption *adoption, ondo_where where) {
  int dimensions = dimensions_of(runtime);
  if (!ondo_object_find(&runtime->state, adoption->child)) return;
  if (would_circle(runtime, adoption->child, adoption->parent)) {
    ondo_report_once(runtime->reporter, ONDO_WARNING, where,
                     "an object cannot be a child of itself or of its own child; it stays where it is");
    return;
  }
  ondo_tell_recorder(runtime, ONDO_DEED_CHANGE, adoption->child);
  unlink_child(runtime, adoption->child);
  if (!ondo_object_find(&runtime->state, adoption->parent)) return;
  int link = link_child(runtime, adoption);
  if (link < 0) {
    ondo_runtime_out_of_memory(runtime, where);
    return;
  }
  ondo_pose local = adoption->child_pose, world = adoption->child_pose;
  if (adoption->local) {
    world = ondo_pose_compose(&adoption->parent_pose, &local, dimensions);
    move_object(runtime, adoption->child, &world);
  } else {
    for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++)
      ondo_pose_relate(&adoption->parent_pose, &world, part, dimensions, &local);
  }
  remember(runtime, link, LOCAL, &local);
  remember(runtime, link, PARENT_WAS, &adoption->parent_pose);
  remember(runtime, link, CHILD_WAS, &world);
}

void ondo_hierarchy_remove(ondo_runtime *runtime, double handle) {
  unlink_child(runtime, handle);
  while (ondo_hierarchy_first_child(runtime, handle) != 0) {
    double child = ondo_hierarchy_first_child(runtime, handle);
    unlink_child(runtime, child);
    if (ondo_object_find(&runtime->state, child)->script != 0)
      ondo_request_destroy(runtime, child, false, (ondo_where){0});
  }
}

/* ---- Links as plain cells ---- */

void ondo_hierarchy_read_link(const ondo_runtime *runtime, double handle, double *cells) {
  const int link = runtime->settings->link_table ? link_of(runtime, handle) : -1;
  const int width = ondo_link_width(dimensions_of(runtime));
  memset(cells, 0, sizeof *cells * (size_t)width);
  if (link < 0) return;
  cells[ONDO_LINK_PARENT] = *link_cell(runtime, link, PARENT);
  cells[ONDO_LINK_NAME] = *link_cell(runtime, link, NAME);
  for (int i = ONDO_LINK_LOCAL; i < width; i++) cells[i] = *link_cell(runtime, link, POSES + i - ONDO_LINK_LOCAL);
}

bool ondo_hierarchy_write_link(ondo_runtime *runtime, double handle, const double *cells) {
  const double parent = cells[ONDO_LINK_PARENT];
  if (!runtime->settings->link_table || !ondo_object_find(&runtime->state, handle)) return true;
  if (ondo_hierarchy_parent(runtime, handle) != parent) {
    unlink_child(runtime, handle);
    if (!ondo_object_find(&runtime->state, parent) || would_circle(runtime, handle, parent)) return true;
    if (link_child(runtime, &(ondo_adoption){handle, parent}) < 0) return false;
  }
  const int link = link_of(runtime, handle);
  if (link < 0) return true;
  *link_cell(runtime, link, NAME) = cells[ONDO_LINK_NAME];
  for (int i = ONDO_LINK_LOCAL; i < ondo_link_width(dimensions_of(runtime)); i++)
    *link_cell(runtime, link, POSES + i - ONDO_LINK_LOCAL) = cells[i];
  return true;
}

void ondo_hierarchy_reset(ondo_runtime *runtime, double handle) {
  if (runtime->settings->link_table) *own_cell(runtime, handle, OWN_LINK) = *own_cell(runtime, handle, FIRST_CHILD) = 0;
}

/* ---- Following ---- */

static bool differs(const ondo_pose *a, const ondo_pose *b, int first, int end) {
  for (int i = first; i < end; i++)
    if (a->cells[i] != b->cells[i]) return true;
  return false;
}

/* Updates `world` and `local`. False if neither the child nor its parent has moved. */
static bool carry(const ondo_runtime *runtime, int link, const ondo_pose *parent, ondo_pose *world, ondo_pose *local) {
  int dimensions = dimensions_of(runtime);
  const int bounds[] = {0, dimensions, ondo_scale_cell(dimensions), ondo_pose_width(dimensions)};
  ondo_pose parent_was = recall(runtime, link, PARENT_WAS), child_was = recall(runtime, link, CHILD_WAS);
  bool carried = differs(parent, &parent_was, 0, bounds[ONDO_POSE_PARTS]);
  bool moved = differs(world, &child_was, 0, bounds[ONDO_POSE_PARTS]);
  if (!carried && !moved) return false;
  *local = recall(runtime, link, LOCAL);
  for (ondo_pose_part part = 0; moved && part < ONDO_POSE_PARTS; part++)
    if (differs(world, &child_was, bounds[part], bounds[part + 1]))
      ondo_pose_relate(&parent_was, world, part, dimensions, local);
  if (carried) *world = ondo_pose_compose(parent, local, dimensions);
  return true;
}

static ondo_pose live_pose(const ondo_runtime *runtime, double handle) {
  const ondo_slot *object = ondo_object_find(&runtime->state, handle);
  return ondo_pose_read(&runtime->state.pools[object->script], ONDO_COLUMN_TRANSFORM, object->row,
                        dimensions_of(runtime));
}

static void follow_link(const ondo_runtime *runtime, int link) {
  const double child = *link_cell(runtime, link, CHILD);
  ondo_pose parent = live_pose(runtime, *link_cell(runtime, link, PARENT)), world = live_pose(runtime, child), local;
  if (!carry(runtime, link, &parent, &world, &local)) return;
  move_object(runtime, child, &world);
  remember(runtime, link, LOCAL, &local);
  remember(runtime, link, PARENT_WAS, &parent);
  remember(runtime, link, CHILD_WAS, &world);
}

/* Without recursion: a snake may be thousands long. */
double ondo_hierarchy_next_within(const ondo_runtime *runtime, double top, double at, bool descends) {
  if (!runtime->settings->link_table) return 0;
  double next = descends ? ondo_hierarchy_first_child(runtime, at) : 0;
  while (next == 0 && at != top) {
    next = ondo_hierarchy_next_sibling(runtime, at);
    at = ondo_hierarchy_parent(runtime, at);
  }
  return next;
}

static void follow_descendants(const ondo_runtime *runtime, double top) {
  for (double at = top; (at = ondo_hierarchy_next_within(runtime, top, at, true)) != 0;)
    follow_link(runtime, link_of(runtime, at));
}

/* What stays at NaN has not moved, or a chain that is there would be followed once for each link. */
static inline bool has_moved(const ondo_runtime *runtime, int link, int who, link_pose was) {
  const ondo_slot *object = ondo_object_find(&runtime->state, *link_cell(runtime, link, who));
  const size_t stride = runtime->state.pools[object->script].stride, link_stride = table_of(runtime)->stride;
  const double *now = ondo_object_cell(&runtime->state, object, ONDO_COLUMN_TRANSFORM);
  const double *then = link_cell(runtime, link, pose_column(runtime, was));
  for (size_t i = 0, width = (size_t)ondo_pose_width(dimensions_of(runtime)); i < width; i++) {
    const double a = now[i * stride], b = then[i * link_stride];
    if (a != b && !(isnan(a) && isnan(b))) return true;
  }
  return false;
}

/* It begins at the top, since parents come first, and leaves nothing below there to be done. */
static void follow_if_moved(const ondo_runtime *runtime, int link) {
  if (!has_moved(runtime, link, PARENT, PARENT_WAS) && !has_moved(runtime, link, CHILD, CHILD_WAS)) return;
  for (int above; (above = link_of(runtime, *link_cell(runtime, link, PARENT))) >= 0;) link = above;
  follow_link(runtime, link);
  follow_descendants(runtime, *link_cell(runtime, link, CHILD));
}

void ondo_hierarchy_follow(ondo_runtime *runtime) {
  for (int link = 0; link < table_of(runtime)->count; link++) follow_if_moved(runtime, link);
}

static void follow_script(const ondo_runtime *runtime, int script) {
  const ondo_pool *pool = &runtime->state.pools[script];
  const int columns = runtime->settings->scripts[script].links;
  for (int row = 0; row < pool->count; row++) {
    const int own = (int)ondo_pool_column(pool, columns + OWN_LINK)[row] - 1;
    if (own >= 0) follow_if_moved(runtime, own);
    for (int link = link_of(runtime, ondo_pool_column(pool, columns + FIRST_CHILD)[row]); link >= 0;
         link = link_of(runtime, *link_cell(runtime, link, NEXT)))
      follow_if_moved(runtime, link);
  }
}

void ondo_hierarchy_follow_scripts(ondo_runtime *runtime, int script, const ondo_script_set *others) {
  int movers = runtime->state.pools[script].count;
  for (int i = 0; others && i < others->count; i++) movers += runtime->state.pools[others->scripts[i]].count;
  if (!others || movers >= table_of(runtime)->count) {
    ondo_hierarchy_follow(runtime);
    return;
  }
  follow_script(runtime, script);
  for (int i = 0; i < others->count; i++) follow_script(runtime, others->scripts[i]);
}

void ondo_hierarchy_follow_from(ondo_runtime *runtime, double top) {
  if (link_of(runtime, top) >= 0) follow_link(runtime, link_of(runtime, top));
  follow_descendants(runtime, top);
}

ondo_pose ondo_hierarchy_foresee(const ondo_runtime *runtime, const ondo_slot *object, double viewer,
                                 const ondo_pose *viewer_pose) {
  const ondo_slot *line[FARTHEST_FORESIGHT] = {object};
  int count = 1;
  while (count < FARTHEST_FORESIGHT && line[count - 1]->handle != viewer &&
         link_of(runtime, line[count - 1]->handle) >= 0) {
    line[count] = ondo_object_find(&runtime->state, ondo_hierarchy_parent(runtime, line[count - 1]->handle));
    count++;
  }
  const ondo_slot *top = line[--count];
  ondo_pose pose = top->handle == viewer ? *viewer_pose : ondo_pose_seen(runtime, top->script, top->row);
  while (count-- > 0) {
    ondo_pose parent = pose, local;
    pose = ondo_pose_seen(runtime, line[count]->script, line[count]->row);
    carry(runtime, link_of(runtime, line[count]->handle), &parent, &pose, &local);
  }
  return pose;
}
