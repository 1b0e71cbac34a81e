/* The ring of steps, and groups. */
#include "history/steps.h"

void ondo_history_init(ondo_history *history, ondo_runtime *runtime, ondo_memory *memory) {
  const ondo_buffer empty = {memory};
  *history = (ondo_history){.runtime = runtime,
                            .steps = empty,
                            .drafts = empty,
                            .touched = empty,
                            empty,
                            {empty, empty},
                            .marks = empty,
                            empty,
                            empty};
}

enum { STEP_BUFFERS = 5 };

static ondo_buffer *buffer_of(ondo_history_step *step, int index) {
  return (ondo_buffer *[STEP_BUFFERS]){&step->changes, &step->lives[0], &step->lives[1], &step->graves[0],
                                       &step->graves[1]}[index];
}

static int ring_size(const ondo_history *history) { return ONDO_BUFFER_COUNT(&history->steps, ondo_history_step); }

#define EACH_STEP(step, buffer)                                                \
  for (ondo_history_step *step = ONDO_BUFFER_ITEMS(buffer, ondo_history_step); \
       (buffer)->size && (char *)step < (buffer)->bytes + (buffer)->size; step++)

static void free_steps(ondo_buffer *steps) {
  EACH_STEP (step, steps)
    for (int k = 0; k < STEP_BUFFERS; k++) ondo_buffer_free(buffer_of(step, k));
  ondo_buffer_free(steps);
}

void ondo_history_free(ondo_history *history) {
  if (!history->runtime) return;
  free_steps(&history->steps);
  free_steps(&history->drafts);
  ondo_buffer *buffers[] = {&history->touched, &history->copies,   &history->lives[0], &history->lives[1],
                            &history->marks,   &history->requests, &history->handles};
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

static ondo_history_step *draft_of(const ondo_history *history, uint64_t serial) {
  EACH_STEP (draft, &history->drafts)
    if (draft->serial == serial) return draft;
  return NULL;
}

ondo_history_step *ondo_history_step_of(const ondo_history *history, uint64_t serial) {
  if (!serial) return NULL;
  for (int i = history->count - 1; i >= 0 && ondo_history_step_at(history, i)->serial >= serial; i--)
    if (ondo_history_step_at(history, i)->serial == serial) return ondo_history_step_at(history, i);
  return draft_of(history, serial);
}

uint64_t ondo_history_last_step(const ondo_history *history) {
  return history->done ? ondo_history_step_at(history, history->done - 1)->serial : 0;
}

/* NULL if no group is open, or it has recorded nothing. */
static ondo_history_step *open_draft(const ondo_history *history) {
  return history->grouping && history->group ? draft_of(history, history->group) : NULL;
}

void ondo_history_empty_step(ondo_history *history, ondo_history_step *step) {
  for (ondo_side side = ONDO_BEFORE; side <= ONDO_AFTER; side++) ondo_graves_abandon(history, &step->graves[side]);
  for (int k = 0; k < STEP_BUFFERS; k++) ondo_buffer_clear(buffer_of(step, k));
  step->serial = step->last_change = 0;
}

static void drop_undone(ondo_history *history) {
  while (history->count > history->done)
    ondo_history_empty_step(history, ondo_history_step_at(history, --history->count));
}

static ondo_history_step *add_room(ondo_buffer *steps) {
  const ondo_buffer empty = {steps->memory};
  ondo_history_step *step = ondo_buffer_extend(steps, sizeof *step);
  if (step) *step = (ondo_history_step){.changes = empty, .lives = {empty, empty}, {empty, empty}};
  return step;
}

/* An empty step at the ring's end, in place of those that were undone, and of the oldest if need be. */
static ondo_history_step *add_step(ondo_history *history) {
  drop_undone(history);
  if (history->count == history->runtime->settings->history_depth) {
    ondo_history_empty_step(history, ondo_history_step_at(history, 0));
    history->first = (history->first + 1) % history->count;
    history->count--;
  } else if (history->count == ring_size(history)) {
    /* It has never been full, so it starts at its beginning. */
    if (!add_room(&history->steps)) return NULL;
  }
  history->done = ++history->count;
  return ondo_history_step_at(history, history->count - 1);
}

ondo_history_step *ondo_history_need_step(ondo_history *history) {
  ondo_history_step *step = open_draft(history);
  if (step) return step;
  step = history->grouping ? draft_of(history, 0) : add_step(history);
  if (!step && history->grouping) step = add_room(&history->drafts);
  if (!step) return NULL;
  step->serial = ++history->last_serial;
  step->label = history->grouping ? history->group_label : history->label;
  if (history->grouping) history->group = step->serial;
  return step;
}

void ondo_history_clear(ondo_history *history) {
  ondo_history_step *draft = open_draft(history);
  if (draft) ondo_history_empty_step(history, draft);
  history->done = 0;
  drop_undone(history);
  history->first = 0;
  history->grouping = false;
}

static void clear_with_the_cancelled(ondo_history *history) {
  ondo_history_clear(history);
  EACH_STEP (draft, &history->drafts) ondo_history_empty_step(history, draft);
}

void ondo_history_give_up(ondo_history *history) {
  ondo_report_once(history->runtime->reporter, ONDO_ERROR, (ondo_where){0},
                   "out of memory; the undo history is cleared");
  clear_with_the_cancelled(history);
}

/* Their handles were the old state's. */
static void forget_graves(const ondo_buffer *steps) {
  EACH_STEP (step, steps)
    for (ondo_side side = ONDO_BEFORE; side <= ONDO_AFTER; side++) ondo_buffer_clear(&step->graves[side]);
}

void ondo_history_forget(ondo_history *history) {
  forget_graves(&history->steps);
  forget_graves(&history->drafts);
  clear_with_the_cancelled(history);
  ondo_buffer_clear(&history->marks);
  ondo_buffer_clear(&history->requests);
  history->unannounced = history->requests_served = 0;
  if (history->runtime->settings->records) ondo_state_unpin_handles(&history->runtime->state);
}

/* ---- Groups ---- */

void ondo_history_begin_group(ondo_history *history, double label) {
  ondo_history_end_group(history);
  history->grouping = true;
  history->group = 0;
  history->group_label = label;
}

static bool changes_nothing(const ondo_history_step *step) {
  ONDO_EACH_CHANGE (change, step) {
    const char *before = (const char *)ondo_change_cells(change, ONDO_BEFORE);
    if (change->carried) continue;
    if (change->lengths[ONDO_BEFORE] != change->lengths[ONDO_AFTER] ||
        memcmp(before, ondo_change_cells(change, ONDO_AFTER), sizeof(double) * (size_t)change->count) != 0)
      return false;
  }
  return !step->lives[ONDO_BEFORE].size && !step->lives[ONDO_AFTER].size;
}

/* The open group's step, if ending the group now would keep it. */
static ondo_history_step *coming_step(const ondo_history *history) {
  ondo_history_step *draft = open_draft(history);
  return draft && !changes_nothing(draft) ? draft : NULL;
}

void ondo_history_end_group(ondo_history *history) {
  ondo_history_step *draft = open_draft(history);
  history->grouping = false;
  if (!draft) return;
  if (changes_nothing(draft)) {
    ondo_history_empty_step(history, draft);
    return;
  }
  ondo_history_step *step = add_step(history);
  if (!step) {
    ondo_history_give_up(history);
    return;
  }
  const ondo_history_step room = *step;
  *step = *draft;
  *draft = room;
  history->unannounced++;
  history->runtime->unsettled = true;
}

/* ---- What an undo or a redo would find. Either ends the open group first. ---- */

int ondo_history_count(const ondo_history *history, ondo_history_request request) {
  if (!coming_step(history)) return request == ONDO_REDO ? history->count - history->done : history->done;
  return request == ONDO_REDO ? 0 : history->done + (history->done < history->runtime->settings->history_depth);
}

double ondo_history_label(const ondo_history *history, ondo_history_request request) {
  if (!ondo_history_count(history, request)) return 0;
  if (coming_step(history)) return history->group_label;
  return ondo_history_step_at(history, history->done - (request != ONDO_REDO))->label;
}

/* ---- Texts ---- */

static void mark_texts_of(const ondo_history *history, const ondo_buffer *steps) {
  const ondo_state *state = &history->runtime->state;
  const int link_name = ondo_pose_width(state->schema->dimensions) + ONDO_LINK_NAME;
  EACH_STEP (step, steps) {
    if (!step->serial) continue;
    ondo_texts_mark(state->texts, (int)step->label);
    for (ondo_side side = ONDO_BEFORE; side <= ONDO_AFTER; side++) {
      ondo_graves_mark_texts(history, &step->graves[side]);
      ONDO_EACH_CHANGE (change, step) {
        const double *cells = ondo_change_cells(change, side);
        if (!change->field && change->count > link_name) ondo_texts_mark(state->texts, (int)cells[link_name]);
        for (int k = 0; change->field && change->field->type == ONDO_TYPE_TEXT && k < change->count; k++)
          ondo_texts_mark(state->texts, (int)cells[k]);
      }
    }
  }
}

void ondo_history_mark_texts(const ondo_history *history) {
  if (history->grouping) ondo_texts_mark(history->runtime->state.texts, (int)history->group_label);
  mark_texts_of(history, &history->steps);
  mark_texts_of(history, &history->drafts);
}
