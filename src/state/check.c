#include "state/check.h"

#include "base/map.h"
#include "base/maths.h"

static const char *wrong_cell(ondo_arena *arena, const ondo_pool *pool, int column, double cell) {
  return ondo_arena_print(arena, "'%s' of '%s' cannot be %.17g", ondo_layout_field_at(pool->layout, column)->name,
                          pool->layout->name, cell);
}

static const char *check_range(ondo_arena *arena, const ondo_pool *pool, int column, double least, double most) {
  for (int row = 0; row < pool->count; row++) {
    double cell = ondo_pool_column(pool, column)[row];
    if (!ondo_is_whole(cell, least, most)) return wrong_cell(arena, pool, column, cell);
  }
  return NULL;
}

const char *ondo_state_check_lists(const ondo_state *state, ondo_arena *arena) {
  const char *problem = NULL;
  for (int index = ONDO_WORLD_ROW; index < ONDO_LENGTH(state->schema->pools); index++) {
    const ondo_pool pool = ondo_state_pool(state, index);
    ONDO_EACH (field, pool.layout->fields)
      if (!problem && field->list_capacity && !(field->flags & ONDO_FIELD_SCRATCH))
        problem = check_range(arena, &pool, field->column, 0, field->list_capacity);
  }
  return problem;
}

static const char *check_cells(ondo_arena *arena, const ondo_pool *pool) {
  const char *problem = NULL;
  ONDO_EACH (field, pool->layout->fields) {
    if (field->flags & ONDO_FIELD_SCRATCH || (field->type != ONDO_TYPE_BOOL && field->type != ONDO_TYPE_OBJECT))
      continue;
    for (int i = field->list_capacity > 0; !problem && i < ondo_field_width(field); i++)
      problem = check_range(arena, pool, field->column + i, 0, field->type == ONDO_TYPE_BOOL ? 1 : 0x1p53);
  }
  ONDO_EACH (legend, pool->layout->legends) {
    double count = ONDO_LENGTH(legend->meanings);
    if (!problem && legend->kind != ONDO_LEGEND_BASIS)
      problem = check_range(arena, pool, legend->column, 0,
                            legend->kind == ONDO_LEGEND_SET ? ldexp(1, (int)count) - 1 : count);
  }
  return problem;
}

static const char *check_objects(const ondo_state *state, int script, ondo_map *ids) {
  const ondo_pool *pool = &state->pools[script];
  const char *problem = check_range(ids->arena, pool, ONDO_COLUMN_STATUS, 0, ONDO_STATUS_DEAF);
  if (!problem) problem = check_range(ids->arena, pool, ONDO_COLUMN_ID, 1, state->globals[ONDO_GLOBAL_LAST_ID]);
  for (int row = 0; !problem && row < pool->count; row++) {
    double handle = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row], id = ondo_pool_column(pool, ONDO_COLUMN_ID)[row];
    const ondo_slot *object = ondo_object_find(state, handle);
    if (!object || object->script != script || object->row != row)
      problem = wrong_cell(ids->arena, pool, ONDO_COLUMN_HANDLE, handle);
    else if (ondo_map_get(ids, (uint64_t)id, 0))
      problem = ondo_arena_print(ids->arena, "two objects have the id %.0f", id);
    ondo_map_put(ids, (uint64_t)id, 0, ids);
  }
  return problem;
}

static bool slots_are_sound(const ondo_state *state, int objects) {
  const ondo_slot *slots = ONDO_BUFFER_ITEMS(&state->slots, ondo_slot);
  int count = ONDO_BUFFER_COUNT(&state->slots, ondo_slot), steps = 0;
  for (int i = 0; i < count; i++) {
    double handle = fabs(slots[i].handle);
    if (!ondo_is_whole(handle, ONDO_MOST_OBJECTS, 0x1p53) || (int64_t)handle % ONDO_MOST_OBJECTS != i) return false;
    objects -= slots[i].handle > 0;
  }
  for (int i = state->free_slot; i != -1; i = slots[i].row)
    if (i < 0 || i >= count || slots[i].handle > 0 || slots[i].script == ONDO_PINNED ||
        -slots[i].handle > ONDO_LAST_HANDLE || steps++ == count)
      return false;
  return objects == 0;
}

const char *ondo_state_check(const ondo_state *state, ondo_arena *arena) {
  const ondo_pool world = ondo_state_pool(state, ONDO_WORLD_ROW);
  const char *problem = check_range(arena, &world, ONDO_GLOBAL_SEED, 0, UINT32_MAX);
  if (!problem) problem = check_range(arena, &world, ONDO_GLOBAL_LAST_ID, 0, 0x1p52);
  if (!problem) problem = check_cells(arena, &world);
  ondo_map ids = {arena};
  int objects = 0;
  for (int index = 0; !problem && index < ONDO_LENGTH(state->schema->pools); index++) {
    problem = check_cells(arena, &state->pools[index]);
    if (problem || index >= state->schema->script_count) continue;
    problem = check_objects(state, index, &ids);
    objects += state->pools[index].count;
  }
  return problem || slots_are_sound(state, objects) ? problem : "its handles do not match its objects";
}
