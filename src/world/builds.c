/* The end of a tick in a game with parts: requests about builds and targets, a load's next parts, and the check. */
#include "base/maths.h"
#include "space/hierarchy.h"
#include "world/simulation.h"

#include <limits.h>

static void announce(ondo_simulation *simulation, ondo_phase stage) {
  ondo_run_stage(simulation, stage, NULL);
  ondo_settle(simulation);
}

/* `file` may be NULL. A game that listens has dealt with it, so there it is no error. */
static void refuse(ondo_simulation *simulation, const char *what, const char *file, ondo_status status,
                   const ondo_refusal *why) {
  ondo_runtime *runtime = &simulation->runtime;
  const bool mild = status == ONDO_ERROR_NOT_FOUND || simulation->program->phases[ONDO_PHASE_BUILD_REFUSED];
  const char *cause = status == ONDO_ERROR_NOT_FOUND                     ? "there is no such file"
                      : status != ONDO_ERROR_MEMORY && why && *why->text ? why->text
                                                                         : ondo_status_text(status);
  const ondo_where where = file ? (ondo_where){file, why ? why->line : 0} : runtime->state.schema->globals.where;
  ondo_report(runtime->reporter, mild && status != ONDO_ERROR_MEMORY ? ONDO_WARNING : ONDO_ERROR, where, "%s: %s", what,
              cause);
  /* Without the folder, which differs between a run and its replay. */
  const char *slash = file ? strrchr(file, '/') : NULL;
  ondo_buffer_clear(&runtime->line);
  if (file) ondo_buffer_print(&runtime->line, "%s: ", slash ? slash + 1 : file);
  if (file && where.line) ondo_buffer_print(&runtime->line, "line %d: ", where.line);
  ondo_buffer_print(&runtime->line, "%s", cause);
  simulation->builds.cause = ondo_runtime_intern_line(runtime, where);
  announce(simulation, ONDO_PHASE_BUILD_REFUSED);
}

/* ---- Files and texts. Both ways, the bytes are left in the builds' buffer. ---- */

static ondo_status keep_bytes(ondo_runtime *runtime, double *cell) {
  const ondo_buffer *bytes = &runtime->builds->bytes;
  const char *text = ondo_texts_intern(runtime->state.texts, bytes->bytes, bytes->size);
  if (text) *cell = ondo_text_id(text);
  return text ? ONDO_OK : ONDO_ERROR_MEMORY;
}

/* `text` may be NULL. False after a refusal. */
static bool read_plan(ondo_simulation *simulation, ondo_build_request request, ondo_plan *plan, double *text) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_builds *builds = runtime->builds;
  const ondo_build_files *files = &runtime->saves->builds;
  const char *name = ondo_texts_get(runtime->state.texts, (int)request.name);
  const bool from_slot = request.verb == ONDO_LOAD_BUILD || request.verb == ONDO_LOAD_TARGET;
  ondo_refusal why = {0};
  ondo_buffer_clear(&builds->path);
  if (!from_slot) ondo_buffer_print(&builds->path, "%s%s", builds->model->folder, name);
  ondo_status status = builds->path.failed ? ONDO_ERROR_MEMORY
                       : from_slot
                           ? files->read_slot(runtime->saves->owner, name, &builds->path, &builds->bytes)
                           : files->read_file(runtime->saves->owner, ondo_buffer_text(&builds->path), &builds->bytes);
  if (status == ONDO_OK) status = ondo_plan_parse(plan, runtime, builds->bytes.bytes, builds->bytes.size, &why);
  if (status == ONDO_OK && text) status = keep_bytes(runtime, text);
  if (from_slot) files->judge_slot(runtime->saves->owner, name, status);

  const char *path = ondo_buffer_text(&builds->path);
  if (status == ONDO_OK && *why.text) ondo_report(runtime->reporter, ONDO_NOTE, (ondo_where){path}, "%s", why.text);
  if (status == ONDO_OK) return true;
  ondo_plan_free(plan);
  refuse(simulation, request.verb < ONDO_LOAD_TARGET ? "this build is not loaded" : "this target is not loaded", path,
         status, &why);
  return false;
}

/* It is read back, so that what could not be loaded, such as a part at NaN, never replaces what could. */
static bool export_plan(ondo_simulation *simulation, const char *failure, ondo_plan *plan, double *text) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_buffer *bytes = &runtime->builds->bytes;
  ondo_refusal why = {0};
  ondo_status status = ondo_build_print(runtime, bytes)
                           ? ondo_plan_parse(plan, runtime, bytes->bytes, bytes->size, &why)
                           : ONDO_ERROR_MEMORY;
  if (status == ONDO_OK && text) status = keep_bytes(runtime, text);
  if (status == ONDO_OK) return true;
  ondo_plan_free(plan);
  if (simulation->over)
    ondo_report(runtime->reporter, ONDO_ERROR, runtime->state.schema->globals.where, "%s: %s", failure,
                status == ONDO_ERROR_FORMAT ? why.text : ondo_status_text(status));
  else
    refuse(simulation, failure, NULL, status, &why);
  return false;
}

static void save(ondo_simulation *simulation, double slot) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_plan plan = ondo_plan_empty(runtime->state.memory);
  if (export_plan(simulation, "the build is not saved", &plan, NULL))
    runtime->saves->builds.write_slot(runtime->saves->owner, ondo_texts_get(runtime->state.texts, (int)slot),
                                      &runtime->builds->bytes);
  ondo_plan_free(&plan);
}

/* ---- Loading ---- */

static bool is_loading(const ondo_runtime *runtime) {
  return runtime->builds->has_loading || *ondo_build_cell(runtime, ONDO_BUILD_LOADING) != 0;
}

static void stop_loading(ondo_runtime *runtime) {
  for (ondo_build_global which = ONDO_BUILD_LOADING; which <= ONDO_BUILD_DELAY; which++)
    *ondo_build_cell(runtime, which) = 0;
  ondo_plan_clear(&runtime->builds->loading);
  runtime->builds->has_loading = false;
}

/* Returns whether that was the last of it. */
static bool place_parts(ondo_runtime *runtime, int count) {
  ondo_plan *plan = &runtime->builds->loading;
  double *done = ondo_build_cell(runtime, ONDO_BUILD_DONE);
  const int length = ondo_plan_length(plan);
  *done = ondo_plan_carry_out(runtime, plan, ondo_is_whole(*done, 0, length) ? (int)*done : length, count);
  return *done == length;
}

static void place_parts_that_are_due(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  const double interval = *ondo_build_cell(runtime, ONDO_BUILD_INTERVAL);
  double *delay = ondo_build_cell(runtime, ONDO_BUILD_DELAY);
  if (*delay > 1 / ONDO_SUBTICKS) return;
  const double due = interval > 0 ? 1 + floor((1 / ONDO_SUBTICKS - *delay) / interval) : INFINITY;
  *delay += due * interval;
  const bool finished = place_parts(runtime, due < INT_MAX ? (int)due : INT_MAX);
  ondo_settle(simulation);
  if (!finished) return;
  stop_loading(runtime);
  announce(simulation, ONDO_PHASE_BUILD_LOADED);
}

static void load(ondo_simulation *simulation, ondo_build_request request) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_plan plan = ondo_plan_empty(runtime->state.memory), nothing = plan;
  double text = 0;
  if (!read_plan(simulation, request, &plan, request.seconds > 0 ? &text : NULL)) return;
  if (!ondo_plan_claim_objects(runtime, &nothing, true)) {
    ondo_plan_free(&plan);
    refuse(simulation, "the build is not loaded", NULL, ONDO_ERROR_MEMORY, NULL);
    return;
  }
  stop_loading(runtime);
  ondo_plan_move(&runtime->builds->loading, &plan);
  runtime->builds->has_loading = true;
  *ondo_build_cell(runtime, ONDO_BUILD_LOADING) = text;
  *ondo_build_cell(runtime, ONDO_BUILD_INTERVAL) = text != 0 ? request.seconds * runtime->settings->rate : 0;
  *ondo_build_cell(runtime, ONDO_BUILD_REMEMBERED) = 0;

  /* Parts that are made from now on come after the file's. */
  *ondo_build_cell(runtime, ONDO_BUILD_ID_OFFSET) =
      runtime->builds->loading.last_id - runtime->state.globals[ONDO_GLOBAL_LAST_ID];
  /* The old parts go first, since a Capacity may have no room for both. */
  ondo_settle(simulation);
  ondo_history_clear(&simulation->history);
  place_parts_that_are_due(simulation);
}

/* ---- Remembering ---- */

static void remember(ondo_simulation *simulation) {
  ondo_plan plan = ondo_plan_empty(simulation->runtime.state.memory);
  double *text = ondo_build_cell(&simulation->runtime, ONDO_BUILD_REMEMBERED);
  if (export_plan(simulation, "the build is not remembered", &plan, text))
    simulation->builds.remembered_step = ondo_history_last_step(&simulation->history);
  ondo_plan_free(&plan);
}

static void restore(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  if (*ondo_build_cell(runtime, ONDO_BUILD_REMEMBERED) == 0) return;
  ondo_plan plan = ondo_plan_empty(runtime->state.memory);
  ondo_refusal why;
  ondo_status status = ondo_build_parse_kept(runtime, ONDO_BUILD_REMEMBERED, &plan, &why);
  if (status == ONDO_OK && !ondo_plan_claim_objects(runtime, &plan, true)) status = ONDO_ERROR_MEMORY;
  if (status != ONDO_OK) {
    ondo_plan_free(&plan);
    refuse(simulation, "the build is not restored", NULL, status, &why);
    return;
  }
  ondo_settle(simulation);

  /* The steps lead up to this very build, unless they have moved on or a part must come back as a new object. */
  const ondo_history *history = &simulation->history;
  bool history_holds =
      ondo_history_last_step(history) == simulation->builds.remembered_step && !(history->grouping && history->group);
  for (int i = 0; i < ondo_plan_part_count(&plan); i++)
    history_holds &= ondo_object_find(&runtime->state, ondo_plan_part(&plan, i)->object) != NULL;
  if (!history_holds) ondo_history_clear(&simulation->history);

  ondo_plan_carry_out(runtime, &plan, 0, INT_MAX);
  ondo_plan_free(&plan);
  if (ondo_hierarchy_in_use(runtime)) ondo_hierarchy_follow(runtime);
  /* An engine remembers the last step's forces, and would not play the same way twice. */
  ondo_bodies_resume(runtime);
  ondo_settle(simulation);
}

/* ---- Targets ---- */

static void clear_target(ondo_runtime *runtime) {
  for (ondo_build_global which = ONDO_BUILD_TARGET; which <= ONDO_BUILD_COMPLETE; which++)
    *ondo_build_cell(runtime, which) = 0;
  runtime->state.pools[runtime->builds->model->match_table].count = 0;
  ondo_plan_clear(&runtime->builds->target);
  runtime->builds->has_target = false;
}

static void change_target(ondo_simulation *simulation, ondo_build_request request) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_plan plan = ondo_plan_empty(runtime->state.memory);
  double text = 0;
  if (request.verb == ONDO_CAPTURE_TARGET
          ? !export_plan(simulation, "the target is not captured", &plan, &text)
          : request.verb != ONDO_CLEAR_TARGET && !read_plan(simulation, request, &plan, &text))
    return;
  clear_target(runtime);
  *ondo_build_cell(runtime, ONDO_BUILD_TARGET) = text;
  ondo_plan_move(&runtime->builds->target, &plan);
  runtime->builds->has_target = text != 0 && ondo_target_prepare(runtime);
  if (text != 0 && !runtime->builds->has_target) ondo_runtime_out_of_memory(runtime, (ondo_where){0});
  announce(simulation, ONDO_PHASE_TARGET_CHANGED);
}

static void check(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  if (!ondo_target_check(runtime)) {
    ondo_runtime_out_of_memory(runtime, (ondo_where){0});
    return;
  }
  double *complete = ondo_build_cell(runtime, ONDO_BUILD_COMPLETE);
  const bool was_complete = *complete != 0;
  *complete = *ondo_build_cell(runtime, ONDO_BUILD_CORRECT) == ondo_plan_part_count(&runtime->builds->target) &&
              *ondo_build_cell(runtime, ONDO_BUILD_EXTRA) == 0 && !is_loading(runtime);
  if (runtime->subjects.size) announce(simulation, ONDO_PHASE_PART_CORRECT);
  if (*complete != 0 && !was_complete) announce(simulation, ONDO_PHASE_TARGET_COMPLETE);
}

/* ---- The end of a tick ---- */

/* After an edit the state may hold a build that no longer fits the game. Lack of memory only puts the reading off. */
static void read_what_is_unread(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_builds *builds = runtime->builds;
  ondo_refusal why;
  if (!builds->has_loading && is_loading(runtime)) {
    const ondo_status status = ondo_build_parse_kept(runtime, ONDO_BUILD_LOADING, &builds->loading, &why);
    builds->has_loading = status == ONDO_OK && ondo_plan_claim_objects(runtime, &builds->loading, false);
    if (status == ONDO_ERROR_FORMAT) {
      stop_loading(runtime);
      refuse(simulation, "the rest of the build is not loaded", NULL, status, &why);
    } else if (!builds->has_loading) {
      ondo_runtime_out_of_memory(runtime, (ondo_where){0});
    }
  }
  if (!builds->has_target && *ondo_build_cell(runtime, ONDO_BUILD_TARGET) != 0) {
    const ondo_status status = ondo_build_parse_kept(runtime, ONDO_BUILD_TARGET, &builds->target, &why);
    builds->has_target = status == ONDO_OK && ondo_target_prepare(runtime);
    if (status == ONDO_ERROR_FORMAT) {
      clear_target(runtime);
      refuse(simulation, "the target is dropped", NULL, status, &why);
      announce(simulation, ONDO_PHASE_TARGET_CHANGED);
    } else if (!builds->has_target) {
      ondo_runtime_out_of_memory(runtime, (ondo_where){0});
    }
  }
}

static bool needs_whole_build(ondo_build_verb verb) {
  return verb == ONDO_SAVE_BUILD || verb == ONDO_REMEMBER_BUILD || verb == ONDO_RESTORE_BUILD ||
         verb == ONDO_CAPTURE_TARGET;
}

/* All that come before this one are waiting. */
static bool must_wait(const ondo_runtime *runtime, ondo_build_request request, int index) {
  bool waits = is_loading(runtime) && needs_whole_build(request.verb);
  for (int i = 0; request.verb >= ONDO_LOAD_TARGET && i < index; i++) {
    const ondo_build_request earlier = ondo_build_request_at(runtime, i);
    waits |= earlier.verb >= ONDO_LOAD_TARGET || (earlier.verb == ONDO_SAVE_BUILD && earlier.name == request.name);
  }
  return waits;
}

static void remove_request(ondo_runtime *runtime, int index) {
  ondo_pool *table = &runtime->state.pools[runtime->builds->model->request_table];
  ondo_pool_move(table, index, index + 1, table->count - index - 1);
  table->count--;
}

/* Takes the oldest that need not wait for a load to finish. */
static bool take_request(ondo_runtime *runtime, ondo_build_request *request) {
  const ondo_pool *table = &runtime->state.pools[runtime->builds->model->request_table];
  for (int i = 0; i < table->count; i++) {
    *request = ondo_build_request_at(runtime, i);
    if (must_wait(runtime, *request, i)) continue;
    remove_request(runtime, i);
    return true;
  }
  return false;
}

static void serve(ondo_simulation *simulation, ondo_build_request request) {
  switch (request.verb) {
  case ONDO_SAVE_BUILD: save(simulation, request.name); break;
  case ONDO_LOAD_BUILD:
  case ONDO_LOAD_BUILD_FILE: load(simulation, request); break;
  case ONDO_REMEMBER_BUILD: remember(simulation); break;
  case ONDO_RESTORE_BUILD: restore(simulation); break;
  case ONDO_BUILD_VERBS: break;
  default: change_target(simulation, request);
  }
}

void ondo_serve_builds(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  read_what_is_unread(simulation);
  if (simulation->builds.has_loading) {
    *ondo_build_cell(runtime, ONDO_BUILD_DELAY) -= 1;
    place_parts_that_are_due(simulation);
  }
  /* Handlers may answer each request with another; the rest then wait for the next tick. */
  ondo_build_request request;
  for (int i = 0; i < ONDO_MOST_BUILD_REQUESTS && take_request(runtime, &request); i++) serve(simulation, request);
  if (simulation->builds.has_target) check(simulation);
}

void ondo_forget_builds(ondo_simulation *simulation) {
  stop_loading(&simulation->runtime);
  clear_target(&simulation->runtime);
  *ondo_build_cell(&simulation->runtime, ONDO_BUILD_REMEMBERED) = 0;
}

void ondo_save_last_builds(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  const ondo_pool *table = &runtime->state.pools[simulation->builds.model->request_table];
  /* When.BuildRefused may answer each with another. */
  for (int i = 0, left = table->count; left > 0; left--) {
    const ondo_build_request request = ondo_build_request_at(runtime, i);
    const bool loads = request.verb == ONDO_LOAD_BUILD || request.verb == ONDO_LOAD_BUILD_FILE;
    if (loads && !simulation->over) return; /* the saves after it are of what it brings */
    if (request.verb != ONDO_SAVE_BUILD && (request.verb != ONDO_RESTORE_BUILD || simulation->over)) {
      i++;
      continue;
    }
    remove_request(runtime, i);
    if (simulation->builds.has_loading && place_parts(runtime, INT_MAX)) stop_loading(runtime);
    if (!simulation->over) ondo_settle(simulation);
    if (!is_loading(runtime)) serve(simulation, request);
  }
}
