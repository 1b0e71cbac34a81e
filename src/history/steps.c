/* The ring of steps, and groups. */
#include "history/steps.h"

void ondo_history_init(ondo_history *history, ondo_runtime *runtime, ondo_memory *memory) {
  const ondo_buffer empty = {memory};
  *history = (ondo_history){
      .runtime = runtime, .steps = empty, .touched = empty, empty, {empty, empty}, .marks = empty, empty, empty};
}

enum { STEP_BUFFERS = 5 };

static ondo_buffer *buffer_of(ondo_history_step *step, int index) {
  return (ondo_buffer *[STEP_BUFFERS]){&step->changes, &step->lives[0], &step->lives[1], &step->graves[0],
                                       &step->graves[1]}[index];
}

static int ring_size(const ondo_history *history) { return ONDO_BUFFER_COUNT(&history->steps, ondo_history_step); }

void ondo_history_free(ondo_history *history) {
  if (!history->runtime) return;
  for (int i = 0; i < ring_size(history); i++)
    for (int k = 0; k < STEP_BUFFERS; k++) ondo_buffer_free(buffer_of(ondo_history_step_at(history, i), k));
  ondo_buffer *buffers[] = {&history->steps,    &history->touched, &history->copies,   &history->lives[0],
                            &history->lives[1], &history->marks,   &history->requests, &history->handles};
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_free(buffers[i]);
}

ondo_mark *ondo_history_mark(ondo_history *history, double handle) {
  ondo_mark *mark = ondo_buffer_need(&history->marks, handle ? 1 + ondo_slot_index(handle) : 0, sizeof *mark);
  if (!mark) return NULL;
  if (mark->handle != handle) *mark = (ondo_mark){handle};
  return mark;
}

/* ---- Steps ---- */

ondo_history_step *ondo_history_step_at(const ondo_history *history, int index) {
  return &ONDO_BUFFER_ITEMS(&history->steps, ondo_history_step)[(history->first + index) % ring_size(history)];
}

ondo_history_step *ondo_history_step_of(const ondo_history *history, uint64_t serial) {
  for (int i = history->count - 1; serial && i >= 0 && ondo_history_step_at(history, i)->serial >= serial; i--)
    if (ondo_history_step_at(history, i)->serial == serial) return ondo_history_step_at(history, i);
  return NULL;
}

static void empty_step(ondo_history *history, int index) {
  ondo_history_step *step = ondo_history_step_at(history, index);
  for (ondo_side side = ONDO_BEFORE; side <= ONDO_AFTER; side++) ondo_graves_abandon(history, &step->graves[side]);
  for (int k = 0; k < STEP_BUFFERS; k++) ondo_buffer_clear(buffer_of(step, k));
  step->last_change = 0;
}

void ondo_history_drop_undone(ondo_history *history) {
  while (history->count > history->done) empty_step(history, --history->count);
}

ondo_history_step *ondo_history_add_step(ondo_history *history, double label) {
  ondo_history_drop_undone(history);
  if (history->count == history->runtime->settings->history_depth) {
    empty_step(history, 0);
    history->first = (history->first + 1) % history->count;
    history->count--;
  } else if (history->count == ring_size(history)) {
    /* It has never been full, so it starts at its beginning. */
    const ondo_buffer empty = {history->steps.memory};
    const ondo_history_step added = {.changes = empty, .lives = {empty, empty}, {empty, empty}};
    if (!ondo_buffer_append(&history->steps, &added, sizeof added)) return NULL;
  }
  ondo_history_step *step = ondo_history_step_at(history, history->count);
  history->done = ++history->count;
  step->serial = ++history->last_serial;
  step->label = label;
  return step;
}

void ondo_history_clear(ondo_history *history) {
  history->done = 0;
  ondo_history_drop_undone(history);
  history->first = 0;
  history->grouping = false;
}

void ondo_history_give_up(ondo_history *history) {
  ondo_report_once(history->runtime->reporter, ONDO_ERROR, (ondo_where){0},
                   "out of memory; the undo history is cleared");
  ondo_history_clear(history);
}

void ondo_history_forget(ondo_history *history) {
  /* Their handles were the old state's. */
  for (int i = 0; i < history->count; i++)
    for (ondo_side side = ONDO_BEFORE; side <= ONDO_AFTER; side++)
      ondo_buffer_clear(&ondo_history_step_at(history, i)->graves[side]);
  ondo_history_clear(history);
  ondo_buffer_clear(&history->marks);
  ondo_buffer_clear(&history->requests);
  history->unannounced = history->requests_served = 0;
  if (history->runtime->settings->records) ondo_state_unpin_handles(&history->runtime->state);
}

int ondo_history_count(const ondo_history *history, ondo_history_request request) {
  return request == ONDO_REDO ? history->count - history->done : history->done;
}

double ondo_history_label(const ondo_history *history, ondo_history_request request) {
  if (!ondo_history_count(history, request)) return 0;
  return ondo_history_step_at(history, history->done - (request != ONDO_REDO))->label;
}

/* ---- Groups ---- */

void ondo_history_begin_group(ondo_history *history, double label) {
  ondo_history_end_group(history);
  history->grouping = true;
  history->group = 0;
  history->group_label = label;
}

static bool changes_nothing(const ondo_history_step *step) {
  ONDO_EACH_CHANGE(change, step) {
    const char *before = (const char *)ondo_change_cells(change, ONDO_BEFORE);
    if (change->carried) continue;
    if (change->lengths[ONDO_BEFORE] != change->lengths[ONDO_AFTER] ||
        memcmp(before, ondo_change_cells(change, ONDO_AFTER), sizeof(double) * (size_t)change->count) != 0)
      return false;
  }
  return !step->lives[ONDO_BEFORE].size && !step->lives[ONDO_AFTER].size;
}

void ondo_history_end_group(ondo_history *history) {
  const ondo_history_step *step = history->grouping ? ondo_history_step_of(history, history->group) : NULL;
  history->grouping = false;
  if (!step) return;
  if (changes_nothing(step)) {
    history->done--;
    ondo_history_drop_undone(history);
  } else {
    history->unannounced++;
    history->runtime->unsettled = true;
  }
}

/* ---- Texts ---- */

void ondo_history_mark_texts(const ondo_history *history) {
  const ondo_state *state = &history->runtime->state;
  const int link_name = ondo_pose_width(state->schema->dimensions) + ONDO_LINK_NAME;
  if (history->grouping) ondo_texts_mark(state->texts, (int)history->group_label);
  for (int i = 0; i < history->count; i++) {
    const ondo_history_step *step = ondo_history_step_at(history, i);
    ondo_texts_mark(state->texts, (int)step->label);
    for (ondo_side side = ONDO_BEFORE; side <= ONDO_AFTER; side++) {
      ondo_graves_mark_texts(history, &step->graves[side]);
      ONDO_EACH_CHANGE(change, step) {
        const double *cells = ondo_change_cells(change, side);
        if (!change->field && change->count > link_name) ondo_texts_mark(state->texts, (int)cells[link_name]);
        for (int k = 0; change->field && change->field->type == ONDO_TYPE_TEXT && k < change->count; k++)
          ondo_texts_mark(state->texts, (int)cells[k]);
      }
    }
  }
}
