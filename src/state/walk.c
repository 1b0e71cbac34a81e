#include "state/walk.h"

#include "base/hash.h"

#include <math.h>

static void visit_list(const ondo_pool *pool, const ondo_field *list, ondo_cell_visitor *visit, void *context) {
  for (int row = 0; row < pool->count; row++)
    for (int i = 0, end = ondo_cells_in_use(pool, list, row) - 1; i < end; i++)
      visit(context, ondo_pool_column(pool, list->column + 1 + i) + row, 1);
}

void ondo_state_visit(const ondo_state *state, ondo_type type, unsigned skipped, ondo_cell_visitor *visit,
                      void *context) {
  for (int index = ONDO_WORLD_ROW; index < ONDO_LENGTH(state->schema->pools); index++) {
    const ondo_pool pool = ondo_state_pool(state, index);
    if (!pool.count) continue;
    ONDO_EACH (field, pool.layout->fields) {
      if (field->type != type || field->flags & (skipped | ONDO_FIELD_SCRATCH)) continue;
      if (field->list_capacity) visit_list(&pool, field, visit, context);
      for (int i = 0; !field->list_capacity && i < ondo_type_width(type); i++)
        visit(context, ondo_pool_column(&pool, field->column + i), pool.count);
    }
  }
}

/* ---- Hashes ---- */

static uint64_t word_of(const ondo_state *state, ondo_type type, double cell) {
  if (type == ONDO_TYPE_TEXT) return ondo_text_hash(ondo_texts_get(state->texts, (int)cell));
  if (type == ONDO_TYPE_OBJECT) cell = ondo_object_id(state, cell);
  return isnan(cell) ? 1 : ondo_double_bits(cell);
}

static uint64_t add_value(uint64_t hash, const ondo_state *state, const ondo_pool *pool, const ondo_field *field,
                          int row) {
  for (int i = 0, count = ondo_cells_in_use(pool, field, row); i < count; i++) {
    ondo_type type = field->list_capacity && i == 0 ? ONDO_TYPE_NUMBER : field->type;
    hash = ondo_hash_add(hash, word_of(state, type, ondo_pool_column(pool, field->column + i)[row]));
  }
  return hash;
}

uint64_t ondo_state_hash(const ondo_state *state, unsigned skipped) {
  skipped |= ONDO_FIELD_SCRATCH | ONDO_FIELD_PROFILE;
  uint64_t hash = 0;
  for (int index = ONDO_WORLD_ROW; index < ONDO_LENGTH(state->schema->pools); index++) {
    const ondo_pool pool = ondo_state_pool(state, index);
    hash = ondo_hash_add(ondo_hash_add(hash, (uint64_t)pool.count), (uint64_t)pool.settled);
    ONDO_EACH (field, pool.layout->fields)
      for (int row = 0; row < pool.count && !(field->flags & skipped); row++)
        hash = add_value(hash, state, &pool, field, row);
  }
  return hash;
}

static uint64_t add_name(uint64_t hash, const char *name) {
  return ondo_hash_add(hash, ondo_hash_bytes(name, strlen(name)));
}

/* The sums below make the order of rows and of fields irrelevant. */
static uint64_t add_id(uint64_t hash, const ondo_pool *pool, int row, bool objects) {
  return objects ? ondo_hash_add(hash, ondo_double_bits(ondo_pool_column(pool, ONDO_COLUMN_ID)[row])) : hash;
}

static uint64_t sum_meanings(const ondo_pool *pool, const ondo_legend *legend) {
  uint64_t sum = 0, group = add_name(add_name(0, legend->noun), legend->owner);
  for (int row = 0; row < pool->count; row++) {
    double cell = ondo_pool_column(pool, legend->column)[row];
    for (int i = ondo_legend_next(legend, cell, 0); i >= 0; i = ondo_legend_next(legend, cell, i + 1))
      sum += add_name(add_id(group, pool, row, true), legend->meanings[i].name);
  }
  return sum;
}

uint64_t ondo_state_hash_named(const ondo_state *state) {
  uint64_t hash = 0;
  int pose_end = ondo_pose_field(state->schema->dimensions, ONDO_SCALE).column;
  for (int index = ONDO_WORLD_ROW; index < state->schema->script_count; index++) {
    const ondo_pool pool = ondo_state_pool(state, index);
    const ondo_pool defaults = {.cells = pool.layout->defaults, .stride = 1, .count = 1, .layout = pool.layout};
    uint64_t sum = 0;
    bool objects = index != ONDO_WORLD_ROW;
    ONDO_EACH (field, pool.layout->fields) {
      bool of_every_object = objects && field->column <= pose_end && field->column != ONDO_COLUMN_BORN;
      if (!ondo_field_is_authors(field) && !of_every_object) continue;
      uint64_t name = add_name(0, field->name);
      /* A variable counts once it has left its default, so that naming or tuning a literal changes nothing at first. */
      uint64_t untouched = add_value(name, state, &defaults, field, 0);
      for (int row = 0; row < pool.count; row++) {
        uint64_t value = add_value(name, state, &pool, field, row);
        if (of_every_object || value != untouched) sum += add_id(value, &pool, row, objects);
      }
    }
    ONDO_EACH (legend, pool.layout->legends)
      if (legend->kind == ONDO_LEGEND_CHOICE || legend->kind == ONDO_LEGEND_SET) sum += sum_meanings(&pool, legend);
    if (sum) hash += add_name(sum, pool.layout->name);
  }
  return hash;
}

/* ---- Texts ---- */

void ondo_mark_texts(void *texts, double *cells, int count) {
  for (int i = 0; i < count; i++)
    if (!i || cells[i] != cells[i - 1]) ondo_texts_mark(texts, (int)cells[i]);
}

void ondo_state_collect_texts(ondo_state *state) {
  ondo_state_visit(state, ONDO_TYPE_TEXT, 0, ondo_mark_texts, state->texts);
  ondo_texts_sweep(state->texts);
}
