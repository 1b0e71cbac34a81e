#include "compile/storage.h"

#include "compile/run.h"

ondo_value ondo_self(ondo_lowering *l) {
  return l->actor ? *l->actor : ondo_object(ONDO_LOAD(l, ondo_column(ONDO_COLUMN_HANDLE)), l->script->alone);
}

ondo_storage ondo_storage_at(ondo_field field, ondo_place first) {
  ondo_storage storage = {field.type, field.list_capacity > 0, .capacity = field.list_capacity, .name = field.name};
  for (int i = 0; i < ondo_type_width(field.type); i++) storage.at[i] = (ondo_place){first.kind, first.index + i};
  return storage;
}

ondo_storage ondo_storage_of_object(ondo_lowering *l, const ondo_value *owner, ondo_field field) {
  const ondo_accessor *accessor = ONDO_BOX(l->arena, ondo_accessor, field.name, .column = field.column);
  return (ondo_storage){field.type, .accessor = accessor, .owner = *owner, .name = field.name};
}

ondo_storage ondo_storage_of_self(ondo_lowering *l, ondo_field field) {
  return l->actor ? ondo_storage_of_object(l, l->actor, field) : ondo_storage_at(field, ondo_column(field.column));
}

static ondo_accessor *make_accessor(ondo_lowering *l, const ondo_field *field) {
  const ondo_holder *holders = ondo_field_holders(l->compiler, field->name);
  int first = holders ? holders->script : 0, end = 0;
  ONDO_EACH (holder, holders) {
    if (holder->script < first) first = holder->script;
    if (holder->script >= end) end = holder->script + 1;
  }
  struct ondo_spot *spots = ONDO_NEW(l->arena, struct ondo_spot, end - first);
  ONDO_EACH (holder, holders)
    if (holder->field->type == field->type && !holder->field->list_capacity == !field->list_capacity)
      spots[holder->script - first] = (struct ondo_spot){holder->field->column, holder->field->list_capacity};
  return ONDO_BOX(l->arena, ondo_accessor, field->name, 0, first, end - first, spots);
}

ondo_storage ondo_storage_by_name(ondo_lowering *l, const ondo_value *owner, ondo_field field) {
  ondo_compiler *compiler = l->compiler;
  bool is_list = field.list_capacity > 0;
  uint64_t shape = (uint64_t)field.type * 2 + is_list;
  ondo_accessor *accessor = ondo_map_get(&compiler->accessors, ONDO_KEY(field.name), shape);
  if (!accessor) ondo_map_put(&compiler->accessors, ONDO_KEY(field.name), shape, accessor = make_accessor(l, &field));
  return (ondo_storage){field.type,           is_list,         .capacity = field.list_capacity,
                        .accessor = accessor, .owner = *owner, .name = field.name};
}

ondo_storage ondo_storage_on_demand(ondo_lowering *l, ondo_field field) {
  if (l->actor) return ondo_storage_by_name(l, l->actor, *ondo_field_need_everywhere(l->compiler, field));
  return ondo_storage_of_self(l, *ondo_field_need(l->compiler, l->script->index, field, NULL));
}

ondo_storage ondo_storage_named(ondo_lowering *l, ondo_type type, const char *name, const double *start) {
  ondo_storage storage = {type};
  int width = ondo_type_width(type);
  for (int i = 0; i < width; i++) {
    const char *format = width > 1 ? ONDO_KEPT_PREFIX "%s:%s.%d" : ONDO_KEPT_PREFIX "%s:%s";
    const char *field = name && l->run->sleeper ? ondo_name(l->compiler, format, l->run->key, name, i) : NULL;
    storage.at[i] = ondo_ir_new_variable(l->ir, field, width > 1 ? ONDO_TYPE_NUMBER : type);
    if (start) ONDO_LAST(l->ir->variables).start = start[i];
  }
  return storage;
}

static ondo_storage room_for_role(ondo_lowering *l, ondo_type type, const char *role) {
  ondo_nest *nest = &l->run->nest;
  const char *name = type == ONDO_TYPE_NUMBER
                         ? ondo_name(l->compiler, "%s%s", nest->path, role)
                         : ondo_name(l->compiler, "%s%s.%s", nest->path, role, ondo_type_name(type));
  ondo_storage *room = ondo_map_get(&l->shared, ONDO_KEY(name), ONDO_KEY(l->run->key));
  if (!room) {
    room = ONDO_NEW(l->compiler->scratch, ondo_storage, 1);
    *room = ondo_storage_named(l, type, name, NULL);
    ondo_map_put(&l->shared, ONDO_KEY(name), ONDO_KEY(l->run->key), room);
  }
  for (int i = 0; i < ondo_type_width(type); i++)
    nest->needs = ONDO_BOX(l->arena, ondo_need, l->ir->variables[room->at[i].index].kept_as, nest->needs);
  return *room;
}

ondo_storage ondo_hold(ondo_lowering *l, ondo_value value, const char *role) {
  ondo_storage storage =
      role && l->run->sleeper ? room_for_role(l, value.type, role) : ondo_storage_named(l, value.type, NULL, NULL);
  storage.scripts = value.scripts;
  storage.open = value.open;
  ondo_storage_store(l, &storage, value);
  return storage;
}

ondo_storage ondo_storage_component(ondo_storage whole, int component) {
  whole.partial = true;
  if (!whole.type) return whole;
  whole.type = ONDO_TYPE_NUMBER;
  whole.at[0] = whole.at[component];
  whole.component = component;
  return whole;
}

ondo_access ondo_storage_access(const ondo_storage *storage, bool writes) {
  ondo_access access = {writes ? ONDO_WRITES : ONDO_READS, ONDO_OF_SELF, storage->name};
  if (storage->constant) return (ondo_access){0};
  if (storage->at[0].kind == ONDO_PLACE_GLOBAL) access.whose = ONDO_OF_WORLD;
  if (storage->accessor) {
    access.whose = ONDO_OF_OTHERS;
    access.scripts = ondo_proven_scripts(&storage->owner);
  }
  return access;
}

/* ---- Other objects' fields ---- */

typedef struct foreign {
  const ondo_accessor *accessor;
  int component, width;
  ondo_op op; /* of a write */
  const double *zero;
} foreign;

/* The first cell and the distance to the next, or NULL if the object is gone or lacks the field. */
ONDO_INLINE double *find_cells(const ondo_kernel_call *call, size_t *stride) {
  const foreign *field = call->data;
  const ondo_state *state = &call->runtime->state;
  const ondo_slot *object = ondo_object_find(state, call->in[0]);
  int column = object ? ondo_accessor_column(field->accessor, object->script) : 0;
  if (!column) return NULL;
  *stride = state->pools[object->script].stride;
  return ondo_object_cell(state, object, column + field->component);
}

ONDO_INLINE void load_foreign(ondo_kernel_call *call) {
  const foreign *field = call->data;
  size_t stride = 1;
  const double *cells = find_cells(call, &stride);
  for (int i = 0; i < field->width; i++) call->out[i] = (cells ? cells : field->zero)[(size_t)i * stride];
}

static void load_each(const ondo_column_call *call) { ondo_call_over_columns(call, load_foreign, 1); }
static const ondo_column_kernel load_columns = {load_each};

static void update_foreign(ondo_kernel_call *call) {
  const foreign *field = call->data;
  size_t stride = 0;
  double *cell = find_cells(call, &stride);
  if (cell) ondo_will_change(call->runtime, ondo_object_find(&call->runtime->state, call->in[0]));
  for (int i = 0; cell && i < field->width; i++, cell += stride)
    *cell = field->op == ONDO_OP_MOVE ? call->in[1 + i] : ondo_op_evaluate(field->op, *cell, call->in[1 + i], 0);
}

static ondo_kernel_spec foreign_spec(ondo_lowering *l, const ondo_storage *storage, ondo_kernel *kernel, ondo_op op) {
  const foreign *data = ONDO_BOX(l->arena, foreign, storage->accessor, storage->component,
                                 ondo_type_width(storage->type), op, ondo_type_zero(storage->type));
  return (ondo_kernel_spec){kernel, data, .accesses = {ondo_storage_access(storage, kernel == update_foreign)},
                            .columns = kernel == load_foreign ? &load_columns : NULL};
}

ondo_value ondo_storage_load(ondo_lowering *l, const ondo_storage *storage) {
  ondo_value value = {storage->type, storage->is_list, .scripts = storage->scripts, .open = storage->open};
  if (storage->is_list)
    value.storage = ondo_arena_copy(l->compiler->scratch, storage, sizeof *storage);
  else if (storage->accessor)
    ondo_ir_kernel(l->ir, foreign_spec(l, storage, load_foreign, ONDO_OP_MOVE), storage->owner.at, 1, value.at,
                   ondo_width(&value));
  else
    for (int i = 0; i < ondo_width(&value); i++) value.at[i] = ONDO_LOAD(l, storage->at[i]);
  return value;
}

void ondo_storage_update(ondo_lowering *l, const ondo_storage *storage, ondo_op op, ondo_value value) {
  int width = ondo_type_width(storage->type);
  if (storage->accessor) {
    ondo_place in[1 + ONDO_WIDEST] = {storage->owner.at[0]};
    for (int i = 0; i < width; i++) in[1 + i] = value.at[value.type == ONDO_TYPE_NUMBER ? 0 : i];
    ondo_ir_kernel(l->ir, foreign_spec(l, storage, update_foreign, op), in, 1 + width, NULL, 0);
    return;
  }
  if (op != ONDO_OP_MOVE) value = ondo_each(l, op, ondo_storage_load(l, storage), value);
  for (int i = 0; i < width; i++) ondo_ir_store(l->ir, storage->at[i], value.at[i]);
}

void ondo_storage_store(ondo_lowering *l, const ondo_storage *storage, ondo_value value) {
  ondo_storage_update(l, storage, ONDO_OP_MOVE, value);
}
