/* Objects that are gone, but that undo or redo may bring back. */
#include "history/steps.h"

/* The object's row follows it, with a cell for every column. */
typedef struct grave {
  int script;
  double link[ONDO_MOST_LINK_CELLS];
} grave;

static double *row_of(const grave *g) { return (double *)(g + 1); }

static size_t grave_size(const ondo_state *state, int script) {
  return sizeof(grave) + sizeof(double) * (size_t)ondo_layout_width(state->pools[script].layout);
}

#define EACH_GRAVE(g, state, graves)                                                                             \
  for (const grave *g = (void *)(graves)->bytes; (graves)->size && (char *)g < (graves)->bytes + (graves)->size; \
       g = (void *)((char *)g + grave_size(state, g->script)))

static bool dig_one(ondo_history *history, ondo_buffer *graves, const ondo_slot *object) {
  ondo_runtime *runtime = history->runtime;
  ondo_pool *pool = &runtime->state.pools[object->script];
  const int status = ondo_object_status(pool, object->row);
  if (status & ONDO_STATUS_PINNED) return true;
  if (!ondo_buffer_reserve(&history->handles, history->handles.size + sizeof(double))) return false;
  grave *g = ondo_buffer_extend(graves, grave_size(&runtime->state, object->script));
  if (!g) return false;
  g->script = object->script;
  ondo_hierarchy_read_link(runtime, object->handle, g->link);
  ONDO_EACH (column, pool->layout->kept_columns) row_of(g)[*column] = ondo_pool_column(pool, *column)[object->row];
  row_of(g)[ONDO_COLUMN_STATUS] = status & ONDO_STATUS_DISABLED;
  ondo_object_set_status(pool, object->row, status | ONDO_STATUS_PINNED);
  return ondo_buffer_append(&history->handles, &object->handle, sizeof object->handle);
}

bool ondo_graves_dig(ondo_history *history, ondo_buffer *graves, double handle) {
  const ondo_state *state = &history->runtime->state;
  for (double at = handle; at != 0;) {
    const ondo_slot *object = ondo_object_find(state, at);
    const bool goes = object->row < state->pools[object->script].settled && (object->script != 0 || at == handle);
    if (goes && !dig_one(history, graves, object)) return false;
    at = ondo_hierarchy_next_within(history->runtime, handle, at, goes);
  }
  return true;
}

bool ondo_graves_open(ondo_history *history, ondo_buffer *graves) {
  ondo_runtime *runtime = history->runtime;
  ondo_state *state = &runtime->state;
  bool whole = true;
  EACH_GRAVE (g, state, graves) {
    const double handle = row_of(g)[ONDO_COLUMN_HANDLE];
    if (!ondo_buffer_reserve(&history->handles, history->handles.size + sizeof handle) ||
        !ondo_object_restore(state, g->script, row_of(g))) {
      whole = false;
      continue;
    }
    ondo_hierarchy_reset(runtime, handle);
    ondo_buffer_append(&history->handles, &handle, sizeof handle);
    runtime->caches[g->script].oldest = 0;
  }
  /* Only now, since a child may have gone before its parent. */
  EACH_GRAVE (g, state, graves) whole &= ondo_hierarchy_write_link(runtime, row_of(g)[ONDO_COLUMN_HANDLE], g->link);
  ondo_graves_abandon(history, graves);
  return whole;
}

void ondo_graves_abandon(ondo_history *history, ondo_buffer *graves) {
  ondo_state *state = &history->runtime->state;
  EACH_GRAVE (g, state, graves) ondo_handle_unpin(state, row_of(g)[ONDO_COLUMN_HANDLE]);
  ondo_buffer_clear(graves);
}

void ondo_graves_mark_texts(const ondo_history *history, const ondo_buffer *graves) {
  const ondo_state *state = &history->runtime->state;
  EACH_GRAVE (g, state, graves) {
    const ondo_pool row = {.cells = row_of(g), .stride = 1, .count = 1};
    ondo_texts_mark(state->texts, (int)g->link[ONDO_LINK_NAME]);
    ONDO_EACH (field, state->pools[g->script].layout->fields) {
      if (field->type != ONDO_TYPE_TEXT || field->flags & ONDO_FIELD_SCRATCH) continue;
      for (int i = field->list_capacity > 0; i < ondo_cells_in_use(&row, field, 0); i++)
        ondo_texts_mark(state->texts, (int)row.cells[field->column + i]);
    }
  }
}
