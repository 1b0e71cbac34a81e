/* Settling: acting on the requests that a phase made, in rounds. */
#include "runtime/lifecycle.h"
#include "space/hierarchy.h"
#include "world/simulation.h"

enum { MOST_ROUNDS = 64 };

/* ---- Choosing the objects of a stage ---- */

/* A key sorts by its group (for toggles, whether it enables), then by script, then by row. */
static ondo_keyed key_of(const ondo_slot *object, bool group) {
  return (ondo_keyed){(uint64_t)group << 63 | (uint64_t)object->script << 32 | (uint64_t)object->row, object->row,
                      object->script};
}

/* It is cleared again before any code runs, so the pool's counts need not hear of it. */
static void set_chosen_bit(ondo_pool *pool, int row, bool chosen) {
  ondo_pool_column(pool, ONDO_COLUMN_STATUS)[row] += chosen ? ONDO_STATUS_CHOSEN : -ONDO_STATUS_CHOSEN;
}

/* Adds an object to `keys` and `subjects`, which have room; false if it is there already. */
static inline bool choose(ondo_simulation *simulation, const ondo_slot *object, bool group) {
  ondo_pool *pool = &simulation->runtime.state.pools[object->script];
  if (ondo_object_status(pool, object->row) & ONDO_STATUS_CHOSEN) return false;
  ondo_keyed key = key_of(object, group);
  set_chosen_bit(pool, object->row, true);
  ondo_buffer_append(&simulation->keys, &key, sizeof key);
  ondo_buffer_append(&simulation->runtime.subjects, &object->handle, sizeof object->handle);
  return true;
}

/* Those that have yet to settle go in the next round, and Main never does. */
static void choose_descendants(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  for (int i = 0; i < ONDO_BUFFER_COUNT(&runtime->subjects, double); i++) {
    const ondo_slot *child = ondo_object_find(
        &runtime->state, ondo_hierarchy_first_child(runtime, ONDO_BUFFER_ITEMS(&runtime->subjects, double)[i]));
    for (; child; child = ondo_object_find(&runtime->state, ondo_hierarchy_next_sibling(runtime, child->handle)))
      if (child->script != 0 && child->row < runtime->state.pools[child->script].settled)
        choose(simulation, child, false);
  }
}

/* Empties the buffers, with room for `count` objects and for sorting them, so that nothing can fail later. */
static bool make_room(ondo_simulation *simulation, size_t count) {
  ondo_buffer_clear(&simulation->keys);
  ondo_buffer_clear(&simulation->runtime.subjects);
  return ondo_buffer_reserve(&simulation->keys, 2 * sizeof(ondo_keyed) * count) &&
         ondo_buffer_reserve(&simulation->rows, sizeof(int) * count) &&
         ondo_buffer_reserve(&simulation->runtime.subjects, sizeof(double) * (count + 1));
}

/* Takes the first `count` requests of a table into `keys` and `subjects`, one for each object. Further toggles of an
 * object stay for the next round. False if memory ran out, and then all stay. */
static bool take_requests(ondo_simulation *simulation, int table, int count) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_state *state = &runtime->state;
  ondo_pool *requests = &state->pools[table];
  bool toggles = table == runtime->settings->toggle_table;
  int children = !toggles && ondo_hierarchy_in_use(runtime) ? state->pools[runtime->settings->link_table].count : 0;
  if (!make_room(simulation, (size_t)count + (size_t)children)) {
    ondo_runtime_out_of_memory(runtime, (ondo_where){0});
    runtime->unsettled = true;
    return false;
  }

  int kept = 0;
  for (int i = 0; i < count; i++) {
    const ondo_slot *object = ondo_object_find(state, ondo_pool_column(requests, ONDO_REQUEST_OBJECT)[i]);
    bool enables = toggles && ondo_pool_column(requests, ONDO_REQUEST_ENABLED)[i] != 0;
    if (object && !choose(simulation, object, enables) && toggles) ondo_pool_move(requests, kept++, i, 1);
  }
  ondo_pool_move(requests, kept, count, requests->count - count);
  requests->count -= count - kept;
  runtime->unsettled |= kept > 0;
  if (children) choose_descendants(simulation);

  const ondo_keyed *keys = ONDO_BUFFER_ITEMS(&simulation->keys, ondo_keyed);
  for (int i = 0; i < ONDO_BUFFER_COUNT(&simulation->keys, ondo_keyed); i++)
    set_chosen_bit(&state->pools[keys[i].index], keys[i].row, false);
  return ondo_sort(&simulation->keys);
}

static const ondo_rows *choose_group(ondo_simulation *simulation, bool group, int skip) {
  const ondo_keyed *keys = ONDO_BUFFER_ITEMS(&simulation->keys, ondo_keyed);
  int *rows = ONDO_BUFFER_ITEMS(&simulation->rows, int);
  memset(simulation->chosen, 0, sizeof(ondo_rows) * (size_t)simulation->program->settings.schema.script_count);
  for (int i = 0; i < ONDO_BUFFER_COUNT(&simulation->keys, ondo_keyed); i++) {
    if (keys[i].key >> 63 != group) continue;
    ondo_rows *chosen = &simulation->chosen[keys[i].index];
    if (!chosen->list) *chosen = (ondo_rows){i, i, rows, skip};
    rows[chosen->end++] = keys[i].row;
  }
  return simulation->chosen;
}

/* ---- The stages ---- */

/* The newcomers' ids are the latest, so each has its own place in the order of creation. Only a reload that removed a
 * script among them can leave one without. */
static void list_newcomers(ondo_simulation *simulation, double last_id, int count) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_buffer_clear(&runtime->subjects);
  double *subjects = ondo_buffer_extend(&runtime->subjects, sizeof *subjects * (size_t)count);
  if (!subjects) ondo_runtime_out_of_memory(runtime, (ondo_where){0});
  if (subjects) memset(subjects, 0, sizeof *subjects * (size_t)count);
  for (int script = 0; subjects && script < runtime->settings->schema.script_count; script++) {
    const ondo_pool *pool = &runtime->state.pools[script];
    for (int row = simulation->chosen[script].first; row < simulation->chosen[script].end; row++) {
      double age = last_id - ondo_pool_column(pool, ONDO_COLUMN_ID)[row];
      if (age < count) subjects[count - 1 - (int)age] = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
    }
  }
}

static void tell_host(const ondo_simulation *simulation, void (*hook)(void *owner, double handle)) {
  const ondo_buffer *subjects = &simulation->runtime.subjects;
  for (int i = 0; hook && i < ONDO_BUFFER_COUNT(subjects, double); i++)
    if (ONDO_BUFFER_ITEMS(subjects, double)[i])
      hook(simulation->host->witness.owner, ONDO_BUFFER_ITEMS(subjects, double)[i]);
}

static void welcome_newcomers(ondo_simulation *simulation) {
  ondo_state *state = &simulation->runtime.state;
  int count = 0;
  for (int script = 0; script < state->schema->script_count; script++) {
    ondo_pool *pool = &state->pools[script];
    /* One that was disabled at once still gets ready, since it would never have another chance. */
    simulation->chosen[script] = (ondo_rows){pool->settled, pool->count, NULL, ONDO_STATUS_ENDED};
    count += pool->count - pool->settled;
    pool->settled = pool->count;
  }
  if (!count) return;
  if (simulation->program->phases[ONDO_PHASE_SPAWNED] || simulation->host->witness.on_created)
    list_newcomers(simulation, state->globals[ONDO_GLOBAL_LAST_ID], count);
  tell_host(simulation, simulation->host->witness.on_created);
  for (ondo_phase stage = ONDO_PHASE_BIRTH; stage <= ONDO_PHASE_FIRST_STATE; stage++)
    ondo_run_stage(simulation, stage, simulation->chosen);
  ondo_run_stage(simulation, ONDO_PHASE_SPAWNED, NULL);
}

static void announce_toggles(ondo_simulation *simulation, int count) {
  if (!count || !take_requests(simulation, simulation->runtime.settings->toggle_table, count)) return;
  ondo_run_stage(simulation, ONDO_PHASE_DISABLE, choose_group(simulation, false, ONDO_STATUS_ENDED));
  ondo_run_stage(simulation, ONDO_PHASE_ENABLE, choose_group(simulation, true, ONDO_STATUS_ENDED));
}

static void remove_the_destroyed(ondo_simulation *simulation, int count) {
  ondo_state *state = &simulation->runtime.state;
  if (!count || !take_requests(simulation, simulation->runtime.settings->destroy_table, count)) return;
  const ondo_rows *chosen = choose_group(simulation, false, 0);
  ondo_run_stage(simulation, ONDO_PHASE_DESTROY, chosen);
  ondo_run_stage(simulation, ONDO_PHASE_DESTROYED, NULL);
  tell_host(simulation, simulation->host->witness.on_removed);
  /* Children first, so that only those who came too late for this round are left to ask for another. */
  const double *leaving = ONDO_BUFFER_ITEMS(&simulation->runtime.subjects, double);
  ondo_history_see_off(&simulation->history, leaving, ONDO_BUFFER_COUNT(&simulation->runtime.subjects, double));
  for (int i = ONDO_BUFFER_COUNT(&simulation->runtime.subjects, double) - 1;
       i >= 0 && ondo_hierarchy_in_use(&simulation->runtime); i--)
    ondo_hierarchy_remove(&simulation->runtime, leaving[i]);
  for (int script = 0; script < state->schema->script_count; script++)
    if (chosen[script].list)
      ondo_objects_remove(state, script, chosen[script].list + chosen[script].first,
                          chosen[script].end - chosen[script].first);
}

static void serve_history(ondo_simulation *simulation, int recorded, int requests) {
  ondo_history *history = &simulation->history;
  history->unannounced -= recorded;
  while (recorded--) ondo_run_stage(simulation, ONDO_PHASE_HISTORY_RECORDED, NULL);
  while (requests--) {
    const ondo_history_outcome outcome = ondo_history_act(history, &simulation->host->witness);
    if (outcome == ONDO_HISTORY_MOVED) ondo_run_stage(simulation, ONDO_PHASE_HISTORY_CHANGED, NULL);
    if (outcome != ONDO_HISTORY_NOT_YET) continue;
    simulation->runtime.unsettled = true;
    return;
  }
}

void ondo_settle(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  for (int round = 0; runtime->unsettled && round < MOST_ROUNDS; round++) {
    /* What this round requests waits for the next. */
    int toggles = runtime->state.pools[runtime->settings->toggle_table].count;
    int destructions = runtime->state.pools[runtime->settings->destroy_table].count;
    int messages = ondo_messages_waiting(simulation);
    int recorded = simulation->history.unannounced, journeys = ondo_history_requests_waiting(&simulation->history);
    runtime->unsettled = false;
    welcome_newcomers(simulation);
    ondo_deliver(simulation, messages);
    announce_toggles(simulation, toggles);
    remove_the_destroyed(simulation, destructions);
    serve_history(simulation, recorded, journeys);
  }
  if (!runtime->unsettled || simulation->warned_restless) return;
  simulation->warned_restless = true;
  ondo_report(
      runtime->reporter, ONDO_WARNING, simulation->last_ran,
      "the world has not settled after %d rounds, as handlers keep making requests; the rest wait for the next phase",
      MOST_ROUNDS);
}
