/* Undoing and redoing: taking the world to one side of a step. */
#include "history/steps.h"

typedef struct request {
  ondo_history_request what;
  uint64_t group; /* to cancel */
} request;

static bool awaits_a_journey(const ondo_history *history) {
  for (int i = history->requests_served; i < ONDO_BUFFER_COUNT(&history->requests, request); i++)
    if (ONDO_BUFFER_ITEMS(&history->requests, request)[i].what != ONDO_CANCEL_GROUP) return true;
  return false;
}

bool ondo_history_ask(ondo_history *history, ondo_history_request what) {
  const bool cancels = what == ONDO_CANCEL_GROUP;
  /* An undo or a redo that was asked for first leaves no group to cancel. */
  if (cancels && awaits_a_journey(history)) ondo_history_end_group(history);
  if (cancels && !history->grouping) return true;
  const request asked = {what, cancels ? history->group : 0};
  if (!ondo_buffer_append(&history->requests, &asked, sizeof asked)) return false;
  if (cancels) history->grouping = false;
  history->runtime->unsettled = true;
  return true;
}

int ondo_history_requests_waiting(const ondo_history *history) {
  return ONDO_BUFFER_COUNT(&history->requests, request) - history->requests_served;
}

/* ---- Cells ---- */

static void put_field(ondo_runtime *runtime, const ondo_change *change, ondo_side side) {
  ondo_state *state = &runtime->state;
  const ondo_slot *object = ondo_object_find(state, change->object);
  const ondo_field *field = change->field;
  const double *cells = ondo_change_cells(change, side);
  if (object && field->column == ONDO_COLUMN_STATUS) {
    ondo_pool *pool = &state->pools[object->script];
    ondo_object_set_status(pool, object->row,
                           (ondo_object_status(pool, object->row) & ~ONDO_STATUS_DISABLED) | (int)*cells);
    runtime->caches[object->script].oldest = 0;
    return;
  }
  const ondo_pool pool = ondo_state_pool(state, object ? object->script : ONDO_WORLD_ROW);
  const int row = object ? object->row : 0;
  if (field->list_capacity) {
    /* If the list has shrunk meanwhile, the cells beyond it mean nothing. */
    const int width = ondo_type_width(field->type), in_use = ondo_cells_in_use(&pool, field, row);
    for (int i = in_use; i <= change->lengths[side] * width; i++)
      ondo_pool_column(&pool, field->column + i)[row] = ondo_type_zero(field->type)[(i - 1) % width];
    ondo_pool_column(&pool, field->column)[row] = change->lengths[side];
  }
  ondo_pool_forget_floors(&pool, row, row + 1);
  for (int i = 0; i < change->count; i++) ondo_pool_column(&pool, field->column + change->first + i)[row] = cells[i];
}

static bool differ(const double *a, const double *b, int count) {
  return memcmp((const char *)a, b, sizeof *a * (size_t)count) != 0;
}

static double parent_in(const ondo_runtime *runtime, const ondo_change *place, ondo_side side) {
  const int link = ondo_pose_width(runtime->state.schema->dimensions);
  return place->count > link ? ondo_change_cells(place, side)[link + ONDO_LINK_PARENT] : 0;
}

static bool changes_parent(const ondo_runtime *runtime, const ondo_change *place) {
  return parent_in(runtime, place, ONDO_BEFORE) != parent_in(runtime, place, ONDO_AFTER);
}

/* A pose and its link belong together: with both back, the hierarchy follows the parent to wherever that now is. */
static bool put_place(ondo_runtime *runtime, const ondo_change *place, ondo_side side) {
  const ondo_slot *object = ondo_object_find(&runtime->state, place->object);
  const int dimensions = runtime->state.schema->dimensions, width = ondo_pose_width(dimensions);
  const double *cells = ondo_change_cells(place, side), *other = ondo_change_cells(place, !side);
  double link[ONDO_MOST_LINK_CELLS];
  ondo_hierarchy_read_link(runtime, place->object, link);
  const bool same_parent = link[ONDO_LINK_PARENT] != 0 && link[ONDO_LINK_PARENT] == parent_in(runtime, place, side);
  /* One that has since moved within its parent, or left it, keeps to that. */
  if (place->carried && (!same_parent || differ(link + ONDO_LINK_LOCAL, cells + width + ONDO_LINK_LOCAL, width)))
    return true;

  const bool whole = same_parent || changes_parent(runtime, place);
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
    const ondo_field field = ondo_pose_field(dimensions, part);
    const int first = field.column - ONDO_COLUMN_TRANSFORM, count = ondo_field_width(&field);
    for (int i = 0; (whole || differ(cells + first, other + first, count)) && i < count; i++)
      *ondo_object_cell(&runtime->state, object, field.column + i) = cells[first + i];
  }
  return !whole || ondo_hierarchy_write_link(runtime, place->object, cells + width);
}

static bool put_change(ondo_runtime *runtime, const ondo_change *change, ondo_side side) {
  if (change->object && !ondo_object_find(&runtime->state, change->object)) return true;
  if (!change->field) return put_place(runtime, change, side);
  put_field(runtime, change, side);
  return true;
}

static bool put_changes(ondo_runtime *runtime, const ondo_history_step *step, ondo_side side) {
  bool whole = true;
  /* Or a parent and a child that have changed places would make a circle half way. */
  ONDO_EACH_CHANGE (change, step)
    if (!change->field && changes_parent(runtime, change))
      ondo_hierarchy_write_link(runtime, change->object, (double[ONDO_MOST_LINK_CELLS]){0});
  if (side == ONDO_AFTER) {
    ONDO_EACH_CHANGE (change, step) whole &= put_change(runtime, change, side);
  } else {
    for (size_t at = step->last_change; at; at = ondo_change_at(step, at)->previous)
      whole &= put_change(runtime, ondo_change_at(step, at), side);
  }
  return whole;
}

/* ---- Objects ---- */

void ondo_history_see_off(ondo_history *history, const double *handles, int count) {
  for (int i = 0; (history->count || history->drafts.size) && i < count; i++) {
    ondo_mark *mark = ondo_history_mark(history, handles[i]);
    ondo_history_step *step = mark ? ondo_history_step_of(history, mark->doom) : NULL;
    if (mark) mark->doom = 0;
    ondo_buffer_clear(&history->handles);
    if (!mark || (step && !ondo_graves_dig(history, &step->graves[ONDO_BEFORE], handles[i])))
      ondo_history_give_up(history);
  }
}

static void tell(const ondo_history *history, int first, void (*hook)(void *owner, double handle), void *owner) {
  for (int i = first; hook && i < ONDO_BUFFER_COUNT(&history->handles, double); i++)
    if (ondo_object_find(&history->runtime->state, ONDO_BUFFER_ITEMS(&history->handles, double)[i]))
      hook(owner, ONDO_BUFFER_ITEMS(&history->handles, double)[i]);
}

/* Takes away the objects that exist only on this side. */
static bool bury(ondo_history *history, ondo_history_step *step, ondo_side side, const ondo_witness *witness) {
  ondo_runtime *runtime = history->runtime;
  const int first = ONDO_BUFFER_COUNT(&history->handles, double);
  bool whole = true;
  for (int i = 0; whole && i < ONDO_BUFFER_COUNT(&step->lives[side], double); i++) {
    const double handle = ONDO_BUFFER_ITEMS(&step->lives[side], double)[i];
    if (ondo_object_find(&runtime->state, handle)) whole = ondo_graves_dig(history, &step->graves[side], handle);
  }
  tell(history, first, witness->on_removed, witness->owner);

  const double *leaving = ONDO_BUFFER_ITEMS(&history->handles, double);
  const int end = ONDO_BUFFER_COUNT(&history->handles, double);
  for (int i = first; i < end; i++) ondo_hierarchy_write_link(runtime, leaving[i], (double[ONDO_MOST_LINK_CELLS]){0});
  for (int i = end - 1; i >= first; i--) {
    if (ondo_hierarchy_in_use(runtime)) ondo_hierarchy_remove(runtime, leaving[i]);
    const ondo_slot object = *ondo_object_find(&runtime->state, leaving[i]);
    ondo_objects_remove(&runtime->state, object.script, &object.row, 1);
  }
  history->handles.size = sizeof(double) * (size_t)first;
  return whole;
}

/* ---- Journeys ---- */

static bool is_marked(ondo_history *history, double handle) {
  const ondo_mark *mark = ondo_history_mark(history, handle);
  return mark && mark->record == history->record_serial;
}

/* Carries the children of the objects in `handles`, from the top down, and none of the rest of a hierarchy that may be
 * vast. False if memory ran out. */
static bool carry_children(ondo_history *history) {
  const double *moved = ONDO_BUFFER_ITEMS(&history->handles, double);
  const int count = ONDO_BUFFER_COUNT(&history->handles, double);
  history->record_serial++;
  for (int i = 0; i < count; i++) {
    if (!ondo_object_find(&history->runtime->state, moved[i])) continue;
    ondo_mark *mark = ondo_history_mark(history, moved[i]);
    if (!mark) return false;
    mark->record = history->record_serial;
  }
  for (int i = 0; i < count; i++) {
    double above = ondo_hierarchy_parent(history->runtime, moved[i]);
    while (above != 0 && !is_marked(history, above)) above = ondo_hierarchy_parent(history->runtime, above);
    if (above == 0) ondo_hierarchy_follow_from(history->runtime, moved[i]);
  }
  return true;
}

static bool list_the_moved(ondo_history *history, const ondo_history_step *step) {
  bool whole = true;
  ONDO_EACH_CHANGE (change, step)
    if (!change->field) whole &= ondo_buffer_append(&history->handles, &change->object, sizeof change->object);
  return whole;
}

/* The witness may run blocks that record or clear, so the step is done with before it hears of anything. */
static void travel(ondo_history *history, ondo_history_step *step, ondo_side to, const ondo_witness *witness) {
  ondo_runtime *runtime = history->runtime;
  ondo_buffer_clear(&history->handles);
  bool whole = ondo_graves_open(history, &step->graves[to]);
  const size_t arrivals = history->handles.size;
  whole &= put_changes(runtime, step, to);
  const bool listed = list_the_moved(history, step);
  whole &= bury(history, step, !to, witness);
  /* Only now, or a child that was carried and then buried might not come back with the same bits. */
  if (ondo_hierarchy_in_use(runtime) && !(listed && carry_children(history))) ondo_hierarchy_follow(runtime);
  history->handles.size = arrivals;
  if (!whole) ondo_history_give_up(history);
  tell(history, 0, witness->on_created, witness->owner);
}

/* Whether the objects that are to go have settled, children and all, and those that it destroyed have gone. */
static bool is_at_rest(ondo_history *history, const ondo_history_step *step, ondo_side to) {
  const ondo_runtime *runtime = history->runtime;
  for (int i = 0; i < ONDO_BUFFER_COUNT(&step->lives[!to], double); i++) {
    const double top = ONDO_BUFFER_ITEMS(&step->lives[!to], double)[i];
    for (const ondo_slot *object = ondo_object_find(&runtime->state, top); object;
         object = ondo_object_find(&runtime->state, ondo_hierarchy_next_within(runtime, top, object->handle, true)))
      if (object->row >= runtime->state.pools[object->script].settled) return false;
  }
  for (int i = 0; to == ONDO_BEFORE && i < ONDO_BUFFER_COUNT(&step->lives[to], double); i++) {
    const double handle = ONDO_BUFFER_ITEMS(&step->lives[to], double)[i];
    if (ondo_object_find(&runtime->state, handle) && ondo_history_mark(history, handle)->doom) return false;
  }
  return true;
}

static void finish_request(ondo_history *history) {
  history->requests_served++;
  if (ondo_history_requests_waiting(history)) return;
  ondo_buffer_clear(&history->requests);
  history->requests_served = 0;
}

/* NULL if there is none. */
static ondo_history_step *step_for(ondo_history *history, request asked) {
  if (asked.what == ONDO_CANCEL_GROUP) return ondo_history_step_of(history, asked.group);
  ondo_history_end_group(history);
  if (!ondo_history_count(history, asked.what)) return NULL;
  return ondo_history_step_at(history, history->done - (asked.what == ONDO_UNDO));
}

ondo_history_outcome ondo_history_act(ondo_history *history, const ondo_witness *witness) {
  const request asked = ONDO_BUFFER_ITEMS(&history->requests, request)[history->requests_served];
  const ondo_side to = asked.what == ONDO_REDO ? ONDO_AFTER : ONDO_BEFORE;
  ondo_history_step *step = step_for(history, asked);
  if (step && !is_at_rest(history, step, to)) return ONDO_HISTORY_NOT_YET;
  finish_request(history);
  if (!step) return ONDO_HISTORY_STAYED;
  history->redid = asked.what == ONDO_REDO;
  history->done += history->redid - (asked.what == ONDO_UNDO);
  travel(history, step, to, witness);
  ondo_history_step *cancelled = ondo_history_step_of(history, asked.group);
  if (cancelled) ondo_history_empty_step(history, cancelled);
  return ONDO_HISTORY_MOVED;
}
