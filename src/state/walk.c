#include "state/walk.h"

#include "base/hash.h"

#include <math.h>

typedef struct walk {
  const ondo_state *state;
  ondo_type only; /* ONDO_TYPE_UNKNOWN for all */
  void (*visit)(struct walk *walk, ondo_type type, double cell);
  uint64_t hash;
} walk;

static void walk_field(walk *w, const ondo_field *field, const ondo_pool *pool) {
  if (field->flags & ONDO_FIELD_SCRATCH || (w->only && field->type != w->only)) return;
  /* The profile is no part of the hash, but its texts are in use. */
  if (field->flags & ONDO_FIELD_PROFILE && !w->only) return;
  int width = ondo_type_width(field->type);
  for (int row = 0; row < pool->count; row++) {
    int column = field->column, cells = width;
    if (field->list_capacity) {
      double length = ondo_pool_column(pool, column++)[row];
      if (!w->only) w->visit(w, ONDO_TYPE_NUMBER, length);
      cells *= (int)length;
    }
    for (int i = 0; i < cells; i++) w->visit(w, field->type, ondo_pool_column(pool, column + i)[row]);
  }
}

static void walk_pool(walk *w, const ondo_pool *pool) {
  if (!w->only) {
    w->visit(w, ONDO_TYPE_NUMBER, pool->count);
    w->visit(w, ONDO_TYPE_NUMBER, pool->settled);
  }
  ONDO_EACH (field, pool->layout->fields) walk_field(w, field, pool);
}

static void walk_state(walk *w) {
  const ondo_state *state = w->state;
  walk_pool(w, &(ondo_pool){.cells = state->globals, .stride = 1, .count = 1, .layout = &state->schema->globals});
  for (int i = 0; i < ONDO_LENGTH(state->schema->pools); i++) walk_pool(w, &state->pools[i]);
}

static void hash_cell(walk *w, ondo_type type, double cell) {
  if (type == ONDO_TYPE_OBJECT) {
    const ondo_slot *object = ondo_object_find(w->state, cell);
    cell = object ? *ondo_object_cell(w->state, object, ONDO_COLUMN_ID) : 0;
  }
  uint64_t word = isnan(cell) ? 1 : ondo_double_bits(cell);
  if (type == ONDO_TYPE_TEXT) word = ondo_text_hash(ondo_texts_get(w->state->texts, (int)cell));
  w->hash = ondo_hash_add(w->hash, word);
}

uint64_t ondo_state_hash(const ondo_state *state) {
  walk w = {.state = state, .visit = hash_cell};
  walk_state(&w);
  return w.hash;
}

static void mark_text(walk *w, ondo_type type, double cell) {
  (void)type;
  ondo_texts_mark(w->state->texts, (int)cell);
}

void ondo_state_collect_texts(ondo_state *state) {
  walk_state(&(walk){.state = state, .only = ONDO_TYPE_TEXT, .visit = mark_text});
  ondo_texts_sweep(state->texts);
}
