/* A snapshot holds a census, the sizes of the pools, the texts in use, the handles, and then the cells. */
#include "state/snapshot.h"

#include "base/hash.h"
#include "state/carry.h"
#include "state/check.h"
#include "state/walk.h"

#include <math.h>

enum { MOST_ROWS = 4 * ONDO_MOST_OBJECTS };

typedef struct census {
  int slots, free_slot, texts;
  int padding;
  uint64_t text_bytes;
} census;

typedef struct pool_size {
  int count, settled, disabled, dormant;
} pool_size;

/* By rising id. */
typedef struct text_entry {
  int id, length;
  uint64_t offset;
} text_entry;

static uint64_t add_layout(uint64_t hash, const ondo_layout *layout) {
  hash = ondo_hash_add(hash, ondo_name_key(layout->name));
  ONDO_EACH (field, layout->fields) {
    hash = ondo_hash_add(hash, ondo_name_key(field->name));
    hash = ondo_hash_add(hash, (uint64_t)field->list_capacity << 32 | field->flags << 8 | field->type);
  }
  return hash;
}

uint64_t ondo_schema_fingerprint(const ondo_schema *schema) {
  uint64_t hash = add_layout(0, &schema->globals);
  ONDO_EACH (layout, schema->pools) hash = add_layout(hash, layout);
  return hash;
}

/* ---- Writing ---- */

static void count_marked_texts(const ondo_texts *texts, census *counts) {
  for (int id = ondo_texts_next_marked(texts, 0); id >= 0; id = ondo_texts_next_marked(texts, id + 1)) {
    counts->texts++;
    counts->text_bytes += ondo_text_length(ondo_texts_get(texts, id));
  }
}

static void write_marked_texts(ondo_texts *texts, const census *counts, ondo_bytes *out) {
  ondo_bytes contents = {out->start, out->size, out->at + sizeof(text_entry) * (size_t)counts->texts};
  const size_t first = contents.at;
  for (int id = ondo_texts_next_marked(texts, 0); id >= 0; id = ondo_texts_next_marked(texts, id + 1)) {
    const char *text = ondo_texts_get(texts, id);
    ondo_bytes_put(out, &(text_entry){id, (int)ondo_text_length(text), contents.at - first}, sizeof(text_entry));
    ondo_bytes_put(&contents, text, ondo_text_length(text));
    ondo_texts_unmark(texts, id);
  }
  out->at = contents.at;
}

void ondo_snapshot_write(ondo_state *state, ondo_bytes *out) {
  const ondo_pool *end = state->pools + ONDO_LENGTH(state->schema->pools);
  census counts = {ONDO_BUFFER_COUNT(&state->slots, ondo_slot), state->free_slot};
  ondo_state_visit(state, ONDO_TYPE_TEXT, ONDO_FIELD_PROFILE, ondo_mark_texts, state->texts);
  count_marked_texts(state->texts, &counts);

  ondo_bytes_put(out, &counts, sizeof counts);
  for (const ondo_pool *pool = state->pools; pool < end; pool++)
    ondo_bytes_put(out, &(pool_size){pool->count, pool->settled, pool->disabled, pool->dormant}, sizeof(pool_size));
  write_marked_texts(state->texts, &counts, out);
  ondo_bytes_put(out, state->slots.bytes, state->slots.size);
  ONDO_EACH (field, state->schema->globals.fields)
    if (!(field->flags & ONDO_FIELD_PROFILE))
      ondo_bytes_put(out, state->globals + field->column, sizeof(double) * (size_t)ondo_field_width(field));
  for (const ondo_pool *pool = state->pools; pool < end; pool++)
    for (int i = 0; pool->count && i < ONDO_LENGTH(pool->layout->kept_columns); i++)
      ondo_bytes_put(out, ondo_pool_column(pool, pool->layout->kept_columns[i]), sizeof(double) * (size_t)pool->count);
}

/* ---- Reading ---- */

typedef struct reader {
  ondo_state *state;
  census counts;
  const char *sizes, *entries, *contents;
  bool ids_differ, unknown_text;
  double last_old_id, last_id;
} reader;

static pool_size size_of(const reader *r, int index) {
  pool_size size;
  memcpy(&size, r->sizes + sizeof size * (size_t)index, sizeof size);
  return size;
}

static text_entry entry_at(const reader *r, int index) {
  text_entry entry;
  memcpy(&entry, r->entries + sizeof entry * (size_t)index, sizeof entry);
  return entry;
}

static const char *find_text(const reader *r, text_entry entry) {
  return ondo_texts_find(r->state->texts, r->contents + entry.offset, (size_t)entry.length);
}

/* NULL if there are not that many. */
static const char *pass_over(ondo_bytes *in, uint64_t size) {
  if (size > SIZE_MAX || !ondo_bytes_have(in, (size_t)size)) return NULL;
  in->at += (size_t)size;
  return in->start + in->at - size;
}

static bool cells_fill(const reader *r, ondo_bytes rest) {
  const ondo_schema *schema = r->state->schema;
  uint64_t size = sizeof(ondo_slot) * (uint64_t)r->counts.slots;
  ONDO_EACH (field, schema->globals.fields)
    if (!(field->flags & ONDO_FIELD_PROFILE)) size += sizeof(double) * (uint64_t)ondo_field_width(field);
  for (int index = 0; index < ONDO_LENGTH(schema->pools); index++) {
    pool_size pool = size_of(r, index);
    if (pool.settled < 0 || pool.count < 0 || pool.count > MOST_ROWS) return false;
    if (index < schema->script_count && pool.settled > pool.count) return false;
    size += sizeof(double) * (uint64_t)pool.count * (uint64_t)ONDO_LENGTH(schema->pools[index].kept_columns);
  }
  return size == rest.size - rest.at;
}

/* Leaves `in` at the handles. */
static bool find_parts(reader *r, ondo_bytes *in) {
  const census *counts = &r->counts;
  if (!ondo_bytes_get(in, &r->counts, sizeof r->counts)) return false;
  if (counts->texts < 0 || counts->slots < 0 || counts->slots > ONDO_MOST_OBJECTS) return false;
  r->sizes = pass_over(in, sizeof(pool_size) * (uint64_t)ONDO_LENGTH(r->state->schema->pools));
  r->entries = pass_over(in, sizeof(text_entry) * (uint64_t)counts->texts);
  r->contents = pass_over(in, counts->text_bytes);
  if (!r->sizes || !r->entries || !r->contents) return false;
  for (int i = 0; i < counts->texts; i++) {
    text_entry entry = entry_at(r, i);
    if ((i && entry.id <= entry_at(r, i - 1).id) || entry.length < 0 || entry.length > ONDO_LONGEST_TEXT ||
        entry.offset > counts->text_bytes || (uint64_t)entry.length > counts->text_bytes - entry.offset)
      return false;
  }
  return cells_fill(r, *in);
}

static bool make_room(const reader *r) {
  ondo_state *state = r->state;
  for (int index = 0; index < ONDO_LENGTH(state->schema->pools); index++)
    if (!ondo_pool_reserve(&state->pools[index], state->memory, size_of(r, index).count)) return false;
  return ondo_buffer_reserve(&state->slots, sizeof(ondo_slot) * (size_t)r->counts.slots);
}

/* The texts that the present cells hold make way for the snapshot's, so this is the point of no return. */
static bool take_texts(reader *r) {
  ondo_texts *texts = r->state->texts;
  ondo_text_room wanted = {0};
  for (int i = 0; i < r->counts.texts; i++) {
    const char *text = find_text(r, entry_at(r, i));
    if (!text) ondo_text_room_add(&wanted, (size_t)entry_at(r, i).length);
    r->ids_differ |= !text || ondo_text_id(text) != entry_at(r, i).id;
  }
  if (!wanted.total) return true;

  for (int i = 0; i < r->counts.texts; i++) {
    const char *text = find_text(r, entry_at(r, i));
    if (text) ondo_texts_mark(texts, ondo_text_id(text));
  }
  const ondo_pool world = ondo_state_pool(r->state, ONDO_WORLD_ROW);
  ONDO_EACH (field, world.layout->fields) {
    int first = field->list_capacity > 0;
    if (field->flags & ONDO_FIELD_PROFILE && field->type == ONDO_TYPE_TEXT)
      ondo_mark_texts(texts, world.cells + field->column + first, ondo_cells_in_use(&world, field, 0) - first);
  }
  if (!ondo_texts_sweep_for(texts, &wanted)) return false;
  for (int i = 0; i < r->counts.texts; i++)
    ondo_texts_intern(texts, r->contents + entry_at(r, i).offset, (size_t)entry_at(r, i).length);
  return true;
}

static void take_cells(const reader *r, ondo_bytes *in) {
  ondo_state *state = r->state;
  state->slots.size = sizeof(ondo_slot) * (size_t)r->counts.slots;
  state->free_slot = r->counts.free_slot;
  state->object_count = 0;
  ondo_bytes_get(in, state->slots.bytes, state->slots.size);
  ONDO_EACH (field, state->schema->globals.fields)
    if (!(field->flags & ONDO_FIELD_PROFILE))
      ondo_bytes_get(in, state->globals + field->column, sizeof(double) * (size_t)ondo_field_width(field));
  for (int index = 0; index < ONDO_LENGTH(state->schema->pools); index++) {
    ondo_pool *pool = &state->pools[index];
    const pool_size size = size_of(r, index);
    pool->count = size.count;
    pool->settled = size.settled;
    pool->disabled = size.disabled;
    pool->dormant = size.dormant;
    if (index < state->schema->script_count) state->object_count += pool->count;
    if (pool->count) ondo_pool_forget_floors(pool, 0, pool->count);
    for (int i = 0; pool->count && i < ONDO_LENGTH(pool->layout->kept_columns); i++)
      ondo_bytes_get(in, ondo_pool_column(pool, pool->layout->kept_columns[i]), sizeof(double) * (size_t)pool->count);
  }
}

static double present_id(reader *r, double old_id) {
  int low = 0, high = r->counts.texts;
  while (low < high) {
    int middle = (low + high) / 2;
    if (entry_at(r, middle).id < old_id)
      low = middle + 1;
    else
      high = middle;
  }
  bool listed = low < r->counts.texts && entry_at(r, low).id == old_id;
  r->unknown_text |= !listed;
  return listed ? ondo_text_id(find_text(r, entry_at(r, low))) : 0;
}

static void renumber_texts(void *context, double *cells, int count) {
  reader *r = context;
  for (int i = 0; i < count; i++) {
    if (cells[i] != r->last_old_id) r->last_id = present_id(r, cells[i]);
    r->last_old_id = cells[i];
    cells[i] = r->last_id;
  }
}

static const char *check(reader *r, ondo_arena *arena) {
  ondo_state *state = r->state;
  const char *problem = ondo_state_check_lists(state, arena);
  if (problem) return problem;
  ondo_state_visit(state, ONDO_TYPE_TEXT, ONDO_FIELD_PROFILE, renumber_texts, r);
  problem = r->unknown_text ? "a cell names a text that it lacks" : ondo_state_check(state, arena);
  for (int script = 0; !problem && script < state->schema->script_count; script++) {
    ondo_pool *pool = &state->pools[script];
    ondo_pool_count_statuses(pool);
    if (pool->disabled != size_of(r, script).disabled || pool->dormant != size_of(r, script).dormant)
      problem = "its count of disabled objects is wrong";
  }
  return problem;
}

ondo_status ondo_snapshot_read(ondo_state *state, ondo_bytes in, ondo_arena *wary, const char **problem) {
  reader r = {state, .last_old_id = NAN};
  *problem = "its parts do not add up to its size";
  if (!find_parts(&r, &in)) return ONDO_ERROR_FORMAT;
  if (!make_room(&r) || !take_texts(&r)) return ONDO_ERROR_MEMORY;
  take_cells(&r, &in);
  *problem = wary ? check(&r, wary) : NULL;
  if (!wary && r.ids_differ) ondo_state_visit(state, ONDO_TYPE_TEXT, ONDO_FIELD_PROFILE, renumber_texts, &r);
  return *problem ? ONDO_ERROR_FORMAT : ONDO_OK;
}
