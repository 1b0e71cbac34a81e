/* A hierarchy in a state that came from elsewhere, of which no cell can be trusted. */
#include "base/maths.h"
#include "runtime/lifecycle.h"
#include "space/hierarchy.h"
#include "space/hierarchy_columns.h"

typedef struct family_tree {
  const ondo_settings *settings;
  const ondo_state *state;
  ondo_pool *links;
  double *child, *parent, *next, *previous;
} family_tree;

static family_tree open_tree(const ondo_settings *settings, const ondo_state *state) {
  ondo_pool *links = &state->pools[settings->link_table];
  if (!links->count) return (family_tree){settings, state, links};
  return (family_tree){settings,
                       state,
                       links,
                       ondo_pool_column(links, CHILD),
                       ondo_pool_column(links, PARENT),
                       ondo_pool_column(links, NEXT),
                       ondo_pool_column(links, PREVIOUS)};
}

/* NULL if the object is gone. */
static double *own_cell(const family_tree *tree, double handle, int column) {
  const ondo_slot *object = ondo_object_find(tree->state, handle);
  return object ? ondo_object_cell(tree->state, object, tree->settings->scripts[object->script].links + column) : NULL;
}

/* -1 unless the object and a link name each other. */
static int link_of(const family_tree *tree, double handle) {
  const double *link = own_cell(tree, handle, OWN_LINK);
  return link && ondo_is_whole(*link, 1, tree->links->count) && tree->child[(int)*link - 1] == handle ? (int)*link - 1
                                                                                                      : -1;
}

static bool link_is_sound(const family_tree *tree, int link) {
  double child = tree->child[link], parent = tree->parent[link];
  const double *first = own_cell(tree, parent, FIRST_CHILD);
  int next = link_of(tree, tree->next[link]), previous = link_of(tree, tree->previous[link]);
  if (link_of(tree, child) != link || !first) return false;
  if (tree->next[link] != 0 && (next < 0 || tree->previous[next] != child || tree->parent[next] != parent))
    return false;
  return tree->previous[link] == 0 ? *first == child : previous >= 0 && tree->next[previous] == child;
}

static bool object_is_sound(const family_tree *tree, double handle) {
  double first = *own_cell(tree, handle, FIRST_CHILD);
  int link = link_of(tree, first);
  if (*own_cell(tree, handle, OWN_LINK) != 0 && link_of(tree, handle) < 0) return false;
  return first == 0 || (link >= 0 && tree->parent[link] == handle && tree->previous[link] == 0);
}

static int count_descendants(const family_tree *tree, double root) {
  int count = 0;
  for (double at = *own_cell(tree, root, FIRST_CHILD); at != 0; count++) {
    double next = *own_cell(tree, at, FIRST_CHILD);
    while (next == 0 && at != root) {
      next = tree->next[link_of(tree, at)];
      at = tree->parent[link_of(tree, at)];
    }
    at = next;
  }
  return count;
}

bool ondo_hierarchy_is_sound(const ondo_settings *settings, const ondo_state *state) {
  const family_tree opened = open_tree(settings, state), *tree = &opened;
  const ondo_pool *pools = tree->state->pools, *end = pools + tree->state->schema->script_count;
  for (int link = 0; link < tree->links->count; link++)
    if (!link_is_sound(tree, link)) return false;
  for (const ondo_pool *pool = pools; pool < end; pool++)
    for (int row = 0; row < pool->count; row++)
      if (!object_is_sound(tree, ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row])) return false;
  /* A circle is out of every root's reach. */
  int reached = 0;
  for (const ondo_pool *pool = pools; pool < end; pool++)
    for (int row = 0; row < pool->count; row++) {
      double handle = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
      if (link_of(tree, handle) < 0) reached += count_descendants(tree, handle);
    }
  return reached == tree->links->count;
}

static bool ask_to_go(const family_tree *tree, double orphan) {
  const ondo_slot *object = ondo_object_find(tree->state, orphan);
  if (!object || object->script == 0) return true;
  ondo_pool *requests = &tree->state->pools[tree->settings->destroy_table];
  int row = ondo_pool_append(requests, tree->state->memory);
  if (row >= 0) ondo_pool_column(requests, ONDO_REQUEST_OBJECT)[row] = orphan;
  return row >= 0;
}

bool ondo_hierarchy_repair(const ondo_settings *settings, ondo_state *state) {
  const family_tree opened = open_tree(settings, state), *tree = &opened;
  for (int script = 0; script < tree->state->schema->script_count; script++) {
    const ondo_pool *pool = &tree->state->pools[script];
    for (int column = OWN_LINK; pool->count && column <= FIRST_CHILD; column++)
      memset(ondo_pool_column(pool, tree->settings->scripts[script].links + column), 0,
             sizeof(double) * (size_t)pool->count);
  }
  int kept = 0;
  for (int link = 0; link < tree->links->count; link++) {
    double child = tree->child[link];
    double *own = own_cell(tree, child, OWN_LINK), *first = own_cell(tree, tree->parent[link], FIRST_CHILD);
    if (!first && !ask_to_go(tree, child)) return false;
    if (!own || !first || *own != 0) continue;
    ondo_pool_move(tree->links, kept, link, 1);
    tree->next[kept] = *first;
    tree->previous[kept] = 0;
    if (*first != 0) tree->previous[link_of(tree, *first)] = child;
    *first = child;
    *own = ++kept;
  }
  tree->links->count = kept;
  return true;
}
