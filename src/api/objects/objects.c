/* Spawning, destroying, and variables. */
#include "api/world.h"
#include "runtime/lifecycle.h"

ondo_status ondo_objects_check(const ondo_world *world) {
  if (!world) return ONDO_ERROR_ARGUMENT;
  bool open = world->game && world->game->simulation.started && (!world->busy || world->lent);
  return open ? ONDO_OK : ONDO_ERROR_STATE;
}

ondo_visit ondo_visit_begin(ondo_world *world) {
  const ondo_visit visit = {world->busy, world->lent};
  world->busy = true;
  world->lent = false;
  return visit;
}

ondo_status ondo_visit_end(ondo_world *world, ondo_visit visit, ondo_status status) {
  world->busy = visit.was_busy;
  world->lent = visit.was_lent;
  return status;
}

const ondo_slot *ondo_handle_find(const ondo_world *world, ondo_handle handle) {
  return handle >> 53 ? NULL : ondo_object_find(ondo_world_state(world), (double)handle);
}

static ondo_runtime *runtime_of(ondo_world *world) { return &world->game->simulation.runtime; }

/* ---- Creation and removal ---- */

ondo_status ondo_spawn(ondo_world *world, ondo_symbol script, ondo_handle *object) {
  if (object) *object = 0;
  ondo_status status = ondo_symbol_is_valid(world, script) ? ondo_objects_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_runtime *runtime = runtime_of(world);
  const ondo_script *found = ondo_script_find(&world->game->compiler, ondo_symbol_in_game(world, script));
  if (!found) return ONDO_ERROR_NOT_FOUND;
  const ondo_pool *pool = &runtime->state.pools[found->index];
  int capacity = found->index ? runtime->settings->scripts[found->index].capacity : 0;
  if (capacity >= 0 && pool->count >= capacity) return ONDO_ERROR_ROOM;
  ondo_visit visit = ondo_visit_begin(world);
  int row = ondo_request_spawn(runtime, found->index, (ondo_where){0});
  if (object && row >= 0) *object = (ondo_handle)ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
  return ondo_visit_end(world, visit, row >= 0 ? ONDO_OK : ONDO_ERROR_MEMORY);
}

static ondo_status check_object(const ondo_world *world, ondo_handle object) {
  ondo_status status = ondo_objects_check(world);
  return status == ONDO_OK && !ondo_handle_find(world, object) ? ONDO_ERROR_NOT_FOUND : status;
}

/* So that the request cannot fail half way. */
static bool make_room_in(ondo_world *world, int table) {
  ondo_pool *requests = &runtime_of(world)->state.pools[table];
  return requests->count < requests->capacity || ondo_pool_reserve(requests, &world->memory, 2 * requests->count + 1);
}

ondo_status ondo_destroy(ondo_world *world, ondo_handle object) {
  ondo_status status = check_object(world, object);
  if (status != ONDO_OK) return status;
  ondo_visit visit = ondo_visit_begin(world);
  bool room = make_room_in(world, runtime_of(world)->settings->destroy_table);
  if (room) ondo_request_destroy(runtime_of(world), (double)object, false, (ondo_where){0});
  return ondo_visit_end(world, visit, room ? ONDO_OK : ONDO_ERROR_MEMORY);
}

ondo_status ondo_object_enable(ondo_world *world, ondo_handle object, bool enabled) {
  ondo_status status = check_object(world, object);
  if (status != ONDO_OK) return status;
  ondo_visit visit = ondo_visit_begin(world);
  bool room = make_room_in(world, runtime_of(world)->settings->toggle_table);
  if (room) ondo_request_enable(runtime_of(world), (double)object, enabled, (ondo_where){0});
  return ondo_visit_end(world, visit, room ? ONDO_OK : ONDO_ERROR_MEMORY);
}

ondo_status ondo_object_set_player(ondo_world *world, ondo_handle object, int player) {
  ondo_status status = player >= 1 && player <= ONDO_MOST_PLAYERS ? check_object(world, object) : ONDO_ERROR_ARGUMENT;
  if (status == ONDO_OK)
    *ondo_object_cell(ondo_world_state(world), ondo_handle_find(world, object), ONDO_COLUMN_PLAYER) = player;
  return status;
}

ondo_status ondo_world_settle(ondo_world *world) {
  ondo_status status = ondo_world_check_started(world);
  if (status != ONDO_OK) return status;
  world->busy = true;
  ondo_settle(&world->game->simulation);
  ondo_pending_sweep(world, false);
  world->busy = false;
  return ONDO_OK;
}

/* ---- Variables ---- */

typedef struct variable {
  const ondo_field *field;
  double *cells;
  size_t stride;
} variable;

static ondo_status find_variable(const ondo_world *world, ondo_handle object, ondo_symbol name, bool list,
                                 variable *found) {
  ondo_status status = ondo_symbol_is_valid(world, name) ? ondo_objects_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_state *state = ondo_world_state(world);
  const ondo_slot *owner = ondo_handle_find(world, object);
  if (!owner && object != ONDO_GLOBALS) return ONDO_ERROR_NOT_FOUND;
  const ondo_field *field =
      ondo_field_find(&world->game->compiler, owner ? owner->script : ONDO_WORLD, ondo_symbol_in_game(world, name));
  if (!field || !ondo_field_is_authors(field)) return ONDO_ERROR_NOT_FOUND;
  *found = owner ? (variable){field, ondo_object_cell(state, owner, field->column), state->pools[owner->script].stride}
                 : (variable){field, state->globals + field->column, 1};
  return (field->list_capacity > 0) == list ? ONDO_OK : ONDO_ERROR_TYPE;
}

static double *item_of(const variable *v, size_t index) {
  return v->cells + (1 + index * (size_t)ondo_type_width(v->field->type)) * v->stride;
}

/* With a NULL `to` it only makes sure that storing cannot fail. */
static ondo_status store(ondo_world *world, const variable *v, const ondo_variant *value, double *to) {
  double cells[ONDO_WIDEST];
  ondo_status status = ondo_variant_to_cells(value, &runtime_of(world)->state, v->field->type, cells);
  for (int i = 0; to && status == ONDO_OK && i < ondo_type_width(v->field->type); i++)
    to[(size_t)i * v->stride] = cells[i];
  return status;
}

ondo_status ondo_variable_get(const ondo_world *world, ondo_handle object, ondo_symbol name, ondo_variant *value) {
  variable v;
  ondo_status status = value ? find_variable(world, object, name, false, &v) : ONDO_ERROR_ARGUMENT;
  if (status == ONDO_OK) *value = ondo_variant_from_cells(ondo_world_state(world), v.field->type, v.cells, v.stride);
  return status;
}

ondo_status ondo_variable_set(ondo_world *world, ondo_handle object, ondo_symbol name, ondo_variant value) {
  variable v;
  ondo_status status = find_variable(world, object, name, false, &v);
  if (status != ONDO_OK) return status;
  ondo_visit visit = ondo_visit_begin(world);
  return ondo_visit_end(world, visit, store(world, &v, &value, v.cells));
}

ondo_status ondo_list_get(const ondo_world *world, ondo_handle object, ondo_symbol name, ondo_variant *items,
                          size_t capacity, size_t *count) {
  variable v;
  ondo_status status =
      count && (items || !capacity) ? find_variable(world, object, name, true, &v) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  *count = (size_t)*v.cells;
  if (*count > capacity) return ONDO_ERROR_ROOM;
  for (size_t i = 0; i < *count; i++)
    items[i] = ondo_variant_from_cells(ondo_world_state(world), v.field->type, item_of(&v, i), v.stride);
  return ONDO_OK;
}

ondo_status ondo_list_set(ondo_world *world, ondo_handle object, ondo_symbol name, const ondo_variant *items,
                          size_t count) {
  variable v;
  ondo_status status = items || !count ? find_variable(world, object, name, true, &v) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  if (count > (size_t)v.field->list_capacity) return ONDO_ERROR_ROOM;
  ondo_visit visit = ondo_visit_begin(world);
  for (size_t i = 0; i < count && status == ONDO_OK; i++) status = store(world, &v, &items[i], NULL);
  for (size_t i = 0; i < count && status == ONDO_OK; i++) store(world, &v, &items[i], item_of(&v, i));
  if (status == ONDO_OK) *v.cells = (double)count;
  return ondo_visit_end(world, visit, status);
}
