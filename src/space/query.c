#include "space/query.h"

#include <math.h>

int ondo_query_count(const ondo_runtime *runtime, const ondo_script_set *kind) {
  int count = 0;
  for (int i = 0; i < kind->count; i++) {
    const ondo_pool *pool = &runtime->state.pools[kind->scripts[i]];
    count += pool->count - pool->disabled;
  }
  return count;
}

typedef struct candidate {
  double id, handle;
} candidate;

static void consider_oldest(const ondo_pool *pool, double after, candidate *best) {
  for (int row = 0; row < pool->settled; row++) {
    double id = ondo_pool_column(pool, ONDO_COLUMN_ID)[row];
    if (id > after && id < best->id && !ondo_object_is_disabled(pool, row))
      *best = (candidate){id, ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row]};
  }
}

static candidate oldest_of_script(ondo_runtime *runtime, int script) {
  const ondo_pool *pool = &runtime->state.pools[script];
  double *known = &runtime->caches[script].oldest;
  const ondo_slot *object = ondo_object_find(&runtime->state, *known);
  if (object && !ondo_object_is_disabled(pool, object->row))
    return (candidate){ondo_pool_column(pool, ONDO_COLUMN_ID)[object->row], *known};
  candidate best = {INFINITY, 0};
  consider_oldest(pool, 0, &best);
  *known = best.handle;
  return best;
}

double ondo_query_oldest(ondo_runtime *runtime, const ondo_script_set *kind) {
  candidate best = {INFINITY, 0};
  for (int i = 0; i < kind->count; i++) {
    candidate oldest = oldest_of_script(runtime, kind->scripts[i]);
    if (oldest.id < best.id) best = oldest;
  }
  return best.handle;
}

double ondo_query_next_by_id(const ondo_runtime *runtime, const ondo_script_set *kind, double after, double last) {
  candidate best = {last + 1, 0};
  for (int i = 0; i < kind->count; i++) consider_oldest(&runtime->state.pools[kind->scripts[i]], after, &best);
  return best.handle;
}

double ondo_query_next(const ondo_runtime *runtime, const ondo_script_set *kind, double *cursor) {
  const int64_t span = 2 * (int64_t)ONDO_MOST_OBJECTS;
  int row = (int)((int64_t)*cursor % span);
  for (int64_t i = (int64_t)*cursor / span; i < kind->count; i++, row = 0) {
    const ondo_pool *pool = &runtime->state.pools[kind->scripts[i]];
    while (row < pool->settled && ondo_object_is_disabled(pool, row)) row++;
    if (row >= pool->settled) continue;
    *cursor = (double)(i * span + row + 1);
    return ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
  }
  return 0;
}
