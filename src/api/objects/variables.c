/* The host reads and writes variables, one at a time and in bulk. */
#include "api/objects/members.h"
#include "api/world.h"

typedef struct variable {
  const ondo_field *field;
  double *cells;
  size_t stride;
  const ondo_slot *owner; /* NULL for the world */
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
  *found = owner ? (variable){field, ondo_object_cell(state, owner, field->column), state->pools[owner->script].stride,
                              owner}
                 : (variable){field, state->globals + field->column, 1};
  return (field->list_capacity > 0) == list ? ONDO_OK : ONDO_ERROR_TYPE;
}

static double *item_of(const variable *v, size_t index) {
  return v->cells + (1 + index * (size_t)ondo_type_width(v->field->type)) * v->stride;
}

static ondo_permit begin_change(ondo_world *world, const variable *v) {
  const ondo_permit permit = ondo_access_begin(world);
  if (v->owner) ondo_will_change(&world->game->simulation.runtime, v->owner);
  return permit;
}

/* With a NULL `to` it only makes sure that storing cannot fail. */
static ondo_status store(ondo_world *world, const variable *v, const ondo_variant *value, double *to) {
  double cells[ONDO_WIDEST];
  ondo_status status = ondo_variant_to_cells(value, &world->game->simulation.runtime.state, v->field->type, cells);
  for (int i = 0; to && status == ONDO_OK && i < ondo_type_width(v->field->type); i++)
    to[(size_t)i * v->stride] = cells[i];
  return status;
}

ondo_status ondo_variable_get(const ondo_world *world, ondo_handle object, ondo_symbol name, ondo_variant *value) {
  variable v;
  ondo_status status = value ? find_variable(world, object, name, false, &v) : ONDO_ERROR_ARGUMENT;
  if (status == ONDO_OK) ondo_variant_from_cells(value, ondo_world_state(world), v.field->type, v.cells, v.stride);
  return status;
}

ondo_status ondo_variable_set(ondo_world *world, ondo_handle object, ondo_symbol name, ondo_variant value) {
  variable v;
  ondo_status status = find_variable(world, object, name, false, &v);
  if (status != ONDO_OK) return status;
  const ondo_permit permit = begin_change(world, &v);
  return ondo_access_end(world, permit, store(world, &v, &value, v.cells));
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
    ondo_variant_from_cells(&items[i], ondo_world_state(world), v.field->type, item_of(&v, i), v.stride);
  return ONDO_OK;
}

ondo_status ondo_list_set(ondo_world *world, ondo_handle object, ondo_symbol name, const ondo_variant *items,
                          size_t count) {
  variable v;
  ondo_status status = items || !count ? find_variable(world, object, name, true, &v) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  if (count > (size_t)v.field->list_capacity) return ONDO_ERROR_ROOM;
  const ondo_permit permit = begin_change(world, &v);
  for (size_t i = 0; i < count && status == ONDO_OK; i++) status = store(world, &v, &items[i], NULL);
  for (size_t i = 0; i < count && status == ONDO_OK; i++) store(world, &v, &items[i], item_of(&v, i));
  if (status == ONDO_OK) *v.cells = (double)count;
  return ondo_access_end(world, permit, status);
}

/* ---- In bulk ---- */

static ondo_status transfer(const ondo_world *world, const ondo_variables *given, size_t count, bool exports) {
  ondo_variables v = {sizeof v};
  if (!given || ondo_copy_sized(&v, sizeof v, given, given->size) != ONDO_OK || !ondo_symbol_is_valid(world, v.name) ||
      (count && (!v.handles.first || !v.values.first)))
    return ONDO_ERROR_ARGUMENT;
  if (v.type != ONDO_VARIANT_NUMBER && (v.type < ONDO_VARIANT_VECTOR2 || v.type > ONDO_VARIANT_COLOR))
    return ONDO_ERROR_TYPE;
  ondo_status status = ondo_objects_check(world);
  if (status != ONDO_OK) return status;

  bool is_known = false;
  ONDO_EACH (each, world->game->declarations)
    is_known |= each->kind == ONDO_DECLARED_VARIABLE && each->script && each->name == v.name;
  if (!is_known) return ONDO_ERROR_NOT_FOUND;

  const ondo_state *state = ondo_world_state(world);
  const ondo_member handles = ondo_member_of(v.handles, true, 1);
  const ondo_member values = ondo_member_of(v.values, v.doubles, ondo_type_width((ondo_type)v.type));
  const char *name = ondo_symbol_in_game(world, v.name);
  const ondo_field *field = NULL;
  int script = -1; /* whose field that is */
  for (size_t i = 0; i < count; i++) {
    const ondo_slot *object = ondo_handle_find(world, ondo_member_word(&handles, i));
    if (!object) continue;
    if (object->script != script) field = ondo_field_find(&world->game->compiler, script = object->script, name);
    if (!field || !ondo_field_is_authors(field) || field->list_capacity || ondo_variant_type_of(field->type) != v.type)
      continue;
    double *cells = ondo_object_cell(state, object, field->column);
    if (exports) {
      ondo_member_put(&values, i, cells, state->pools[script].stride);
    } else {
      ondo_will_change(&world->game->simulation.runtime, object);
      ondo_member_take(&values, i, cells, state->pools[script].stride);
    }
  }
  return ONDO_OK;
}

ondo_status ondo_variables_export(const ondo_world *world, const ondo_variables *to, size_t count) {
  return transfer(world, to, count, true);
}

ondo_status ondo_variables_import(ondo_world *world, const ondo_variables *from, size_t count) {
  return transfer(world, from, count, false);
}
