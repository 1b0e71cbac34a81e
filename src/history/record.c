/* Making a step. An object is copied when a Record first touches it, and compared with the copy as the Record ends. */
#include "base/hash.h"
#include "history/steps.h"
#include "space/sockets.h"

typedef struct touch {
  double object; /* 0 for the world */
  size_t copy;   /* the offset of its place, which the cells in use of its recorded fields follow */
  bool carried;
} touch;

static touch *touch_at(const ondo_history *history, int index) {
  return &ONDO_BUFFER_ITEMS(&history->touched, touch)[index];
}

/* An object's row, or the world's. */
static ondo_pool row_of(const ondo_state *state, double handle) {
  const ondo_slot *object = ondo_object_find(state, handle);
  if (!object) return ondo_state_pool(state, ONDO_WORLD_ROW);
  ondo_pool row = state->pools[object->script];
  row.cells += object->row;
  return row;
}

static bool is_recorded(const ondo_field *field, bool of_object) {
  if (of_object && (field->column == ONDO_COLUMN_STATUS || field->column == ONDO_COLUMN_PLAYER)) return true;
  return ondo_field_is_authors(field) || field->flags & ONDO_FIELD_UNDONE;
}

/* Of the status, only whether the object is disabled counts. */
static double cell_of(const ondo_pool *row, bool of_object, int column) {
  const double cell = *ondo_pool_column(row, column);
  return of_object && column == ONDO_COLUMN_STATUS ? (int)cell & ONDO_STATUS_DISABLED : cell;
}

static int place_width(const ondo_runtime *runtime) {
  const int dimensions = runtime->state.schema->dimensions;
  return ondo_pose_width(dimensions) + (runtime->settings->link_table ? ondo_link_width(dimensions) : 0);
}

static void read_place(const ondo_runtime *runtime, double handle, double cells[ONDO_MOST_PLACE_CELLS]) {
  const ondo_pool row = row_of(&runtime->state, handle);
  const int width = ondo_pose_width(runtime->state.schema->dimensions);
  for (int i = 0; i < width; i++) cells[i] = *ondo_pool_column(&row, ONDO_COLUMN_TRANSFORM + i);
  ondo_hierarchy_read_link(runtime, handle, cells + width);
}

/* ---- Touching ---- */

static void copy(ondo_history *history, double handle) {
  const ondo_runtime *runtime = history->runtime;
  const ondo_pool row = row_of(&runtime->state, handle);
  double place[ONDO_MOST_PLACE_CELLS];
  if (handle) read_place(runtime, handle, place);
  if (handle) ondo_buffer_append(&history->copies, place, sizeof *place * (size_t)place_width(runtime));
  ONDO_EACH (field, row.layout->fields) {
    const int count = is_recorded(field, handle) ? ondo_cells_in_use(&row, field, 0) : 0;
    double *cells = count ? ondo_buffer_extend(&history->copies, sizeof *cells * (size_t)count) : NULL;
    for (int i = 0; cells && i < count; i++) cells[i] = cell_of(&row, handle, field->column + i);
  }
}

/* One that this Record has spawned needs no copy: undoing takes all of it away. */
static void touch_object(ondo_history *history, double handle, bool carried) {
  if (handle && ondo_object_id(&history->runtime->state, handle) > history->last_old_id) return;
  ondo_mark *mark = ondo_history_mark(history, handle);
  history->failed |= !mark;
  if (!mark) return;
  if (mark->record == history->record_serial) {
    if (carried && !history->touched.failed) touch_at(history, mark->touch)->carried = true;
    return;
  }
  mark->record = history->record_serial;
  mark->touch = ONDO_BUFFER_COUNT(&history->touched, touch);
  ondo_buffer_append(&history->touched, &(touch){handle, history->copies.size, carried}, sizeof(touch));
  copy(history, handle);
}

static void hear(ondo_recorder *recorder, ondo_deed deed, double handle) {
  ondo_history *history = (ondo_history *)recorder;
  if (deed == ONDO_DEED_CHANGE)
    touch_object(history, handle, false);
  else
    ondo_buffer_append(&history->lives[deed == ONDO_DEED_SPAWN ? ONDO_AFTER : ONDO_BEFORE], &handle, sizeof handle);
}

void ondo_history_open(ondo_history *history, double label, const ondo_slot *actor) {
  ondo_runtime *runtime = history->runtime;
  if (history->nesting++ || !runtime->settings->history_depth) return;
  ondo_buffer *buffers[] = {&history->touched, &history->copies, &history->lives[0], &history->lives[1]};
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_clear(buffers[i]);
  history->failed = false;
  history->record_serial++;
  history->label = label;
  history->last_old_id = runtime->state.globals[ONDO_GLOBAL_LAST_ID];
  history->recorder.hear = hear;
  runtime->recorder = &history->recorder;
  /* Instructions write to these two directly. */
  touch_object(history, 0, false);
  touch_object(history, actor->handle, false);
}

/* ---- Writing changes ---- */

typedef struct writer {
  ondo_history *history;
  ondo_history_step *step; /* NULL until there is something to write, since a new step clears redo */
  bool rejoined;           /* the socket whose cells are being compared */
} writer;

static ondo_history_step *step_of(writer *w) {
  if (!w->step) w->step = ondo_history_need_step(w->history);
  w->history->failed |= !w->step;
  return w->step;
}

/* Gives the step's change of these cells, so that a long drag costs no more than a short one; or a new one, and then
 * sets `is_new`. NULL if memory ran out. */
static ondo_change *need_change(writer *w, ondo_change wanted, bool *is_new) {
  ondo_history_step *step = step_of(w);
  ondo_mark *mark = step ? ondo_history_mark(w->history, wanted.object) : NULL;
  w->history->failed |= !mark;
  if (!mark) return NULL;
  wanted.earlier = mark->step == step->serial ? mark->change : 0;
  ondo_change *change = ondo_change_at(step, wanted.earlier);
  while (change && change->field != wanted.field) change = ondo_change_at(step, change->earlier);
  *is_new = !change || change->first != wanted.first || change->count != wanted.count;
  if (!*is_new) return change;

  wanted.previous = step->last_change;
  change = ondo_buffer_extend(&step->changes, ondo_change_size(wanted.count));
  w->history->failed |= !change;
  if (!change) return NULL;
  *change = wanted;
  mark->step = step->serial;
  mark->change = step->last_change = (size_t)((char *)change - step->changes.bytes) + 1;
  return change;
}

static bool is_same(double a, double b) { return ondo_double_bits(a) == ondo_double_bits(b); }

/* A joint that is made or removed is kept whole. Otherwise, if it broke or was replaced outside any step, undo would
 * mix the cells of two. */
static bool is_rejoined(const ondo_pool *row, const ondo_field *partner, const double *old) {
  for (int cell = ONDO_SOCKET_PARTNER; cell <= ONDO_SOCKET_KIND; cell++)
    if (!is_same(old[cell], *ondo_pool_column(row, partner->column + cell))) return true;
  return false;
}

/* Of a list only the stretch that differs is kept; of anything else, the whole. Returns the size of the copy. */
static int compare_field(writer *w, double handle, const ondo_pool *row, const ondo_field *field, const double *old) {
  const bool is_list = field->list_capacity > 0;
  const int width = ondo_type_width(field->type);
  const int old_count = is_list ? 1 + (int)*old * width : width;
  const int new_count = ondo_cells_in_use(row, field, 0), shared = old_count < new_count ? old_count : new_count;
  int first = is_list, end = old_count + new_count - shared;
  const bool of_socket = field->flags & ONDO_FIELD_UNDONE;
  if (of_socket && field->type == ONDO_TYPE_OBJECT) w->rejoined = is_rejoined(row, field, old);
  while (!(of_socket && w->rejoined) && first < shared &&
         is_same(old[first], cell_of(row, handle, field->column + first)))
    first++;
  if (first == end) return old_count;
  while (is_list && end <= shared && is_same(old[end - 1], cell_of(row, handle, field->column + end - 1))) end--;
  first = is_list ? first - (first - 1) % width : 0;
  end = is_list ? end + (width - (end - 1) % width) % width : end;

  bool is_new;
  ondo_change *change = need_change(w, (ondo_change){handle, field, first, end - first}, &is_new);
  if (!change) return old_count;
  if (is_list && is_new) change->lengths[ONDO_BEFORE] = (int)*old;
  if (is_list) change->lengths[ONDO_AFTER] = (int)*ondo_pool_column(row, field->column);
  for (int i = first; i < end; i++) {
    if (is_new) ondo_change_cells(change, ONDO_BEFORE)[i - first] = i < old_count ? old[i] : 0;
    ondo_change_cells(change, ONDO_AFTER)[i - first] = i < new_count ? cell_of(row, handle, field->column + i) : 0;
  }
  return old_count;
}

static bool has_moved(const ondo_history *history, const touch *t) {
  double place[ONDO_MOST_PLACE_CELLS];
  read_place(history->runtime, t->object, place);
  return memcmp((const char *)place, history->copies.bytes + t->copy,
                sizeof *place * (size_t)place_width(history->runtime)) != 0;
}

static void compare_place(writer *w, const touch *t) {
  const ondo_history *history = w->history;
  const bool moved = has_moved(history, t);
  if (!moved && !t->carried) return;
  bool is_new;
  double place[ONDO_MOST_PLACE_CELLS];
  const int width = place_width(history->runtime);
  ondo_change *change = need_change(w, (ondo_change){t->object, .count = width, .carried = true}, &is_new);
  if (!change) return;
  read_place(history->runtime, t->object, place);
  change->carried &= !moved;
  if (is_new)
    memcpy(ondo_change_cells(change, ONDO_BEFORE), history->copies.bytes + t->copy, sizeof *place * (size_t)width);
  memcpy(ondo_change_cells(change, ONDO_AFTER), place, sizeof *place * (size_t)width);
}

static void compare(writer *w, const touch *t) {
  const ondo_runtime *runtime = w->history->runtime;
  const ondo_pool row = row_of(&runtime->state, t->object);
  const double *old = (const double *)(const void *)(w->history->copies.bytes + t->copy);
  if (t->object) compare_place(w, t);
  if (t->object) old += place_width(runtime);
  ONDO_EACH (field, row.layout->fields)
    if (is_recorded(field, t->object)) old += compare_field(w, t->object, &row, field, old);
}

/* Children are carried along after the pass. Carrying them back would not always give the same bits. */
static void touch_the_carried(ondo_history *history) {
  const ondo_runtime *runtime = history->runtime;
  const int count = ONDO_BUFFER_COUNT(&history->touched, touch);
  for (int i = 1; i < count; i++) {
    const double top = touch_at(history, i)->object;
    if (!ondo_hierarchy_first_child(runtime, top) || !has_moved(history, touch_at(history, i))) continue;
    for (double at = top; (at = ondo_hierarchy_next_within(runtime, top, at, true)) != 0;)
      touch_object(history, at, true);
  }
}

static void write_lives(writer *w, ondo_side side) {
  ondo_history *history = w->history;
  const ondo_buffer *lives = &history->lives[side];
  if (!lives->size || !step_of(w)) return;
  history->failed |= !ondo_buffer_append(&w->step->lives[side], lives->bytes, lives->size);
  for (int i = 0; side == ONDO_BEFORE && i < ONDO_BUFFER_COUNT(lives, double); i++) {
    ondo_mark *mark = ondo_history_mark(history, ONDO_BUFFER_ITEMS(lives, double)[i]);
    history->failed |= !mark;
    if (mark && !mark->doom) mark->doom = w->step->serial;
  }
}

static bool has_failed(const ondo_history *history) {
  return history->failed || history->touched.failed || history->copies.failed || history->lives[0].failed ||
         history->lives[1].failed;
}

void ondo_history_close(ondo_history *history) {
  ondo_runtime *runtime = history->runtime;
  if (!history->nesting || --history->nesting || !runtime->recorder) return;
  runtime->recorder = NULL;
  writer w = {history};
  if (!has_failed(history) && ondo_hierarchy_in_use(runtime)) touch_the_carried(history);
  for (int i = 0; !has_failed(history) && i < ONDO_BUFFER_COUNT(&history->touched, touch); i++)
    compare(&w, touch_at(history, i));
  for (ondo_side side = ONDO_BEFORE; side <= ONDO_AFTER; side++) write_lives(&w, side);
  if (has_failed(history)) {
    ondo_history_give_up(history);
  } else if (w.step && !history->grouping) {
    history->unannounced++;
    runtime->unsettled = true;
  }
}

void ondo_history_close_all(ondo_history *history) {
  history->nesting = history->nesting > 0;
  ondo_history_close(history);
}
