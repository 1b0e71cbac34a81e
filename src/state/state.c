#include "state/state.h"

static size_t globals_size(const ondo_schema *schema) {
  return sizeof(double) * (size_t)ondo_layout_width(&schema->globals);
}

static size_t pools_size(const ondo_schema *schema) { return sizeof(ondo_pool) * (size_t)ONDO_LENGTH(schema->pools); }

bool ondo_state_init(ondo_state *state, const ondo_schema *schema, ondo_memory *memory, ondo_texts *texts) {
  *state = (ondo_state){.schema = schema, .memory = memory, .texts = texts, .slots.memory = memory, .free_slot = -1};
  state->globals = ondo_memory_allocate(memory, globals_size(schema));
  state->pools = ondo_memory_allocate(memory, pools_size(schema));
  if (!state->globals || (!state->pools && schema->pools)) return false;
  memcpy(state->globals, schema->globals.defaults, globals_size(schema));
  for (int i = 0; i < ONDO_LENGTH(schema->pools); i++) state->pools[i].layout = &schema->pools[i];
  return true;
}

void ondo_state_free(ondo_state *state) {
  if (!state->schema) return;
  for (int i = 0; state->pools && i < ONDO_LENGTH(state->schema->pools); i++)
    ondo_pool_free(&state->pools[i], state->memory);
  ondo_memory_free(state->memory, state->pools, pools_size(state->schema));
  ondo_memory_free(state->memory, state->globals, globals_size(state->schema));
  ondo_buffer_free(&state->slots);
}

#define EXCHANGE(type, a, b) \
  do {                       \
    type held = (a);         \
    (a) = (b);               \
    (b) = held;              \
  } while (0)

void ondo_state_exchange(ondo_state *state, ondo_state *other, unsigned kept) {
  ONDO_EACH (field, state->schema->globals.fields)
    for (int i = 0; !(field->flags & kept) && i < ondo_field_width(field); i++)
      EXCHANGE(double, state->globals[field->column + i], other->globals[field->column + i]);
  for (int i = 0; i < ONDO_LENGTH(state->schema->pools); i++) EXCHANGE(ondo_pool, state->pools[i], other->pools[i]);
  EXCHANGE(ondo_buffer, state->slots, other->slots);
  EXCHANGE(int, state->free_slot, other->free_slot);
  EXCHANGE(int, state->object_count, other->object_count);
}

ondo_pool ondo_state_pool(const ondo_state *state, int index) {
  if (index != ONDO_WORLD_ROW) return state->pools[index];
  return (ondo_pool){.cells = state->globals, .stride = 1, .count = 1, .layout = &state->schema->globals};
}

bool ondo_state_reserve(ondo_state *state, int script, int count) {
  size_t slots = state->slots.capacity / sizeof(ondo_slot) + (size_t)count + 1;
  if (slots > ONDO_MOST_OBJECTS) slots = ONDO_MOST_OBJECTS + 1;
  /* The buffer's own doubling would compound from script to script. */
  return ondo_buffer_reserve_exactly(&state->slots, slots * sizeof(ondo_slot)) &&
         ondo_pool_reserve(&state->pools[script], state->memory, count);
}

static ondo_slot *slot_of(ondo_state *state, double handle) {
  return &ONDO_BUFFER_ITEMS(&state->slots, ondo_slot)[ondo_slot_index(handle)];
}

static bool have_free_slot(ondo_state *state) {
  if (state->free_slot >= 0) return true;
  int index = ONDO_BUFFER_COUNT(&state->slots, ondo_slot);
  if (index == ONDO_MOST_OBJECTS) return false;
  ondo_slot fresh = {.handle = -(double)(index + ONDO_MOST_OBJECTS), .row = -1};
  if (!ondo_buffer_append(&state->slots, &fresh, sizeof fresh)) return false;
  state->free_slot = index;
  return true;
}

int ondo_object_create(ondo_state *state, int script, double now) {
  ondo_pool *pool = &state->pools[script];
  int row = have_free_slot(state) ? ondo_pool_append(pool, state->memory) : -1;
  if (row < 0) return -1;
  ondo_slot *slot = &ONDO_BUFFER_ITEMS(&state->slots, ondo_slot)[state->free_slot];
  state->free_slot = slot->row;
  *slot = (ondo_slot){.handle = ONDO_MOST_OBJECTS - slot->handle, .script = script, .row = row};
  ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row] = slot->handle;
  ondo_pool_column(pool, ONDO_COLUMN_ID)[row] = ++state->globals[ONDO_GLOBAL_LAST_ID];
  ONDO_EACH (column, pool->layout->birth_columns) ondo_pool_column(pool, *column)[row] = now;
  state->object_count++;
  return row;
}

void ondo_handle_release(ondo_state *state, double handle) {
  ondo_slot *slot = slot_of(state, handle);
  slot->handle = -handle;
  if (handle > ONDO_LAST_HANDLE) return;
  slot->row = state->free_slot;
  state->free_slot = (int)(slot - ONDO_BUFFER_ITEMS(&state->slots, ondo_slot));
}

void ondo_state_release_handles(ondo_state *state) {
  for (int i = ONDO_BUFFER_COUNT(&state->slots, ondo_slot) - 1; i >= 0; i--) {
    double handle = ONDO_BUFFER_ITEMS(&state->slots, ondo_slot)[i].handle;
    if (handle > 0) ondo_handle_release(state, handle);
  }
}

bool ondo_state_copy_handles(ondo_state *state, const ondo_state *from) {
  ondo_buffer_clear(&state->slots);
  state->free_slot = from->free_slot;
  return !from->slots.size || (ondo_buffer_reserve(&state->slots, from->slots.capacity) &&
                               ondo_buffer_append(&state->slots, from->slots.bytes, from->slots.size));
}

bool ondo_state_follow_handles(ondo_state *state, const ondo_state *other) {
  if (!ondo_state_copy_handles(state, other)) return false;
  ondo_state_unpin_handles(state);
  ondo_state_release_handles(state);
  return true;
}

void ondo_state_claim_rows(ondo_state *state, int script) {
  ondo_pool *pool = &state->pools[script];
  for (int row = 0; row < pool->count; row++)
    slot_of(state, ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row])->script = script;
  ondo_pool_count_statuses(pool);
  state->object_count += pool->count;
}

static void move_objects(ondo_state *state, ondo_pool *pool, int to, int from, int count) {
  if (to == from) return;
  ondo_pool_move(pool, to, from, count);
  for (int row = to; row < to + count; row++)
    slot_of(state, ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row])->row = row;
}

void ondo_objects_remove(ondo_state *state, int script, const int *rows, int count) {
  ondo_pool *pool = &state->pools[script];
  int unsettled = pool->count - pool->settled;
  for (int i = count - 1; i >= 0; i--) {
    const double handle = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[rows[i]];
    if (ondo_object_status(pool, rows[i]) & ONDO_STATUS_PINNED)
      *slot_of(state, handle) = (ondo_slot){-handle, ONDO_PINNED, -1};
    else
      ondo_handle_release(state, handle);
    ondo_object_set_status(pool, rows[i], 0);
  }
  ondo_pool_fill_holes(pool, rows, count, pool->settled);
  pool->settled -= count;
  for (int i = 0; i < count && rows[i] < pool->settled; i++)
    slot_of(state, ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[rows[i]])->row = rows[i];
  move_objects(state, pool, pool->settled, pool->settled + count, unsettled);
  pool->count -= count;
  state->object_count -= count;
}

bool ondo_object_restore(ondo_state *state, int script, const double *cells) {
  ondo_pool *pool = &state->pools[script];
  if (ondo_pool_append(pool, state->memory) < 0) return false;
  const int row = pool->settled++;
  move_objects(state, pool, row + 1, row, pool->count - pool->settled);
  ONDO_EACH (column, pool->layout->kept_columns) ondo_pool_column(pool, *column)[row] = cells[*column];
  ondo_pool_forget_floors(pool, row, row + 1);
  ondo_pool_column(pool, ONDO_COLUMN_STATUS)[row] = 0;
  ondo_object_set_status(pool, row, (int)cells[ONDO_COLUMN_STATUS]);
  *slot_of(state, cells[ONDO_COLUMN_HANDLE]) = (ondo_slot){cells[ONDO_COLUMN_HANDLE], script, row};
  state->object_count++;
  return true;
}

void ondo_handle_unpin(ondo_state *state, double handle) {
  ondo_slot *slot = slot_of(state, handle);
  if (slot->handle == handle) {
    ondo_pool *pool = &state->pools[slot->script];
    ondo_object_set_status(pool, slot->row, ondo_object_status(pool, slot->row) & ~ONDO_STATUS_PINNED);
  } else if (slot->script == ONDO_PINNED) {
    slot->script = 0;
    ondo_handle_release(state, handle);
  }
}

void ondo_state_unpin_handles(ondo_state *state) {
  const ondo_slot *slots = ONDO_BUFFER_ITEMS(&state->slots, ondo_slot);
  for (int i = 0; i < ONDO_BUFFER_COUNT(&state->slots, ondo_slot); i++)
    if (slots[i].script == ONDO_PINNED) ondo_handle_unpin(state, -slots[i].handle);
}
