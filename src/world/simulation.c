#include "world/simulation.h"

#include "blocks/families.h"
#include "blocks/input/input.h"
#include "runtime/lifecycle.h"
#include "space/contacts.h"
#include "space/hierarchy.h"
#include "space/near.h"
#include "state/walk.h"

const ondo_family **ondo_core_families(ondo_arena *arena) {
  const ondo_family **families = NULL;
#define ADD_FAMILY(name) ONDO_PUSH(arena, families, &ondo_##name##_family);
  ONDO_FAMILIES(ADD_FAMILY)
  return families;
}

static size_t chosen_size(const ondo_program *program) {
  return sizeof(ondo_rows) * (size_t)program->settings.schema.script_count;
}

static size_t efforts_size(const ondo_program *program) {
  return sizeof(ondo_effort) * (size_t)(ONDO_LENGTH(program->handlers) + 1);
}

/* The VM is a simulation's, and the routine a handler's. */
static bool timed_pass(ondo_vm *vm, const ondo_routine *routine, ondo_rows rows) {
  const ondo_simulation *simulation = (const void *)((const char *)vm - offsetof(ondo_simulation, vm));
  const ondo_handler *handler = (const void *)((const char *)routine - offsetof(ondo_handler, routine));
  const ondo_host *host = simulation->host;
  const double began = host->clock(host->clock_user);
  const bool healthy = ondo_vm_pass(vm, routine, rows);
  simulation->efforts[handler->index].seconds += host->clock(host->clock_user) - began;
  simulation->efforts[handler->index].passes++;
  return healthy;
}

void ondo_simulation_restart_timing(ondo_simulation *simulation) {
  simulation->pass = simulation->host->clock ? timed_pass : ondo_vm_pass;
  memset(simulation->efforts, 0, efforts_size(simulation->program));
}

bool ondo_simulation_init(ondo_simulation *simulation, const ondo_program *program, ondo_texts *texts,
                          const ondo_host *host) {
  *simulation = (ondo_simulation){program,
                                  {.settings = &program->settings,
                                   .reporter = host->reporter,
                                   .on_log = host->on_log,
                                   .user = host->user,
                                   .saves = host->saves,
                                   .caps = host->caps},
                                  .host = host,
                                  .chosen = ondo_memory_allocate(host->memory, chosen_size(program)),
                                  .efforts = ondo_memory_allocate(host->memory, efforts_size(program)),
                                  .keys.memory = host->memory,
                                  .rows.memory = host->memory};
  simulation->runtime.input = &simulation->input;
  simulation->runtime.space = &simulation->space;
  simulation->runtime.bodies = &simulation->bodies;
  simulation->runtime.present = &simulation->present;
  simulation->runtime.history = &simulation->history;
  simulation->runtime.builds = &simulation->builds;
  ondo_builds_init(&simulation->builds, ondo_program_part(program, ONDO_BUILDS_PART), host->memory);
  ondo_bodies_init(&simulation->bodies, ondo_program_part(program, ONDO_BODIES_PART), host->physics, host->memory);
  ondo_history_init(&simulation->history, &simulation->runtime, host->memory);
  if (simulation->efforts) ondo_simulation_restart_timing(simulation);
  return simulation->chosen && simulation->efforts &&
         ondo_runtime_init(&simulation->runtime, host->memory, texts, host->seed) &&
         ondo_input_init(&simulation->input, ondo_program_part(program, ONDO_INPUT_MAP), host->devices,
                         &simulation->runtime.state) &&
         ondo_space_init(&simulation->space, ondo_program_part(program, ONDO_OUTLINES_PART),
                         program->settings.schema.script_count, host->memory) &&
         ondo_present_init(&simulation->present, ondo_program_part(program, ONDO_PRESENT_PART), &simulation->runtime) &&
         ondo_courier_init(&simulation->courier, program, host->memory) &&
         ondo_vm_init(&simulation->vm, &simulation->runtime, host->execution, program->executables,
                      ONDO_LENGTH(program->executables));
}

void ondo_simulation_free(ondo_simulation *simulation) {
  if (!simulation->program) return;
  ondo_vm_free(&simulation->vm);
  ondo_builds_free(&simulation->builds);
  ondo_history_free(&simulation->history);
  ondo_input_free(&simulation->input);
  ondo_courier_free(&simulation->courier);
  ondo_present_free(&simulation->present);
  ondo_bodies_free(&simulation->bodies);
  ondo_space_free(&simulation->space);
  ondo_runtime_free(&simulation->runtime);
  ondo_memory_free(simulation->keys.memory, simulation->chosen, chosen_size(simulation->program));
  ondo_memory_free(simulation->keys.memory, simulation->efforts, efforts_size(simulation->program));
  ondo_buffer_free(&simulation->keys);
  ondo_buffer_free(&simulation->rows);
}

static void note_what_moved(ondo_runtime *runtime, const ondo_handler *handler) {
  const ondo_script_set *others = handler->routine.moves_others;
  runtime->caches[handler->script].moved |= handler->routine.moves_pose != 0;
  runtime->phase_is_young = !handler->verdict.runs_other_code && others && !others->count &&
                            !(handler->routine.moves_pose && ondo_hierarchy_in_use(runtime));
}

void ondo_run_handler(ondo_simulation *simulation, const ondo_handler *handler, ondo_rows rows) {
  ondo_runtime *runtime = &simulation->runtime;
  double *switched_off = &runtime->state.globals[handler->switched_off];
  if (rows.first == rows.end || *switched_off != 0 || (handler->due && !handler->due(runtime, handler->data))) return;
  if (handler->phase >= ONDO_PHASE_BIRTH) simulation->last_ran = handler->where;
  if (!simulation->pass(&simulation->vm, &handler->routine, rows) || ondo_pass_overflowed(runtime)) *switched_off = 1;
  if (runtime->phase_is_young) note_what_moved(runtime, handler);
  if (simulation->history.nesting) ondo_history_close_all(&simulation->history);
  bool may_have_moved = handler->routine.moves_pose || handler->verdict.runs_other_code;
  if (may_have_moved && ondo_hierarchy_in_use(runtime))
    ondo_hierarchy_follow_scripts(runtime, handler->script,
                                  handler->verdict.runs_other_code ? NULL : handler->routine.moves_others);
}

void ondo_run_for_inbox(ondo_simulation *simulation, const ondo_handler *handler) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_buffer_clear(&simulation->rows);
  int *rows = ondo_buffer_extend(&simulation->rows, sizeof(int) * (size_t)runtime->inbox_count), count = 0;
  if (!rows) ondo_runtime_out_of_memory(runtime, handler->where);
  for (int i = 0; rows && i < runtime->inbox_count; i++)
    if (!count || rows[count - 1] != runtime->inbox[i].row) rows[count++] = runtime->inbox[i].row;
  ondo_run_handler(simulation, handler, (ondo_rows){0, count, rows, ONDO_STATUS_DEAF});
}

static void run_contacts(ondo_simulation *simulation, bool paused) {
  ondo_contacts_update(&simulation->runtime, paused);
  ONDO_EACH (handler, simulation->program->phases[ONDO_PHASE_CONTACT]) {
    ondo_contacts_fill_inbox(&simulation->runtime, (*handler)->script, (*handler)->data);
    ondo_run_for_inbox(simulation, *handler);
  }
}

static void run_handlers(ondo_simulation *simulation, ondo_phase phase, const ondo_rows *chosen, bool only_awake) {
  const ondo_pool *pools = simulation->runtime.state.pools;
  ondo_handler *const *handlers = simulation->program->phases[phase];
  for (int i = 0, count = ONDO_LENGTH(handlers); i < count; i++) {
    const ondo_handler *handler = handlers[i];
    if (only_awake && !handler->awake) continue;
    ondo_rows all = {0, pools[handler->script].settled, NULL, ONDO_STATUS_DEAF};
    ondo_run_handler(simulation, handler, chosen ? chosen[handler->script] : all);
  }
}

void ondo_run_stage(ondo_simulation *simulation, ondo_phase stage, const ondo_rows *chosen) {
  if (simulation->program->needs_positions[stage]) ondo_near_begin_phase(&simulation->runtime);
  run_handlers(simulation, stage, chosen, false);
}

static bool is_paused(const ondo_simulation *simulation) {
  return simulation->runtime.state.globals[ONDO_GLOBAL_PAUSED] != 0;
}

static bool is_frozen(const ondo_simulation *simulation) {
  return simulation->runtime.state.globals[ONDO_GLOBAL_FROZEN] != 0;
}

/* Each of the tick's five phases is made of the steps from `first` to `last`. */
static void begin_phase(ondo_simulation *simulation, ondo_phase first, ondo_phase last) {
  bool needs_positions = false;
  for (ondo_phase step = first; step <= last; step++) needs_positions |= simulation->program->needs_positions[step];
  if (needs_positions) ondo_near_begin_phase(&simulation->runtime);
  simulation->runtime.phase_is_young = needs_positions;
}

static void run_steps(ondo_simulation *simulation, ondo_phase first, ondo_phase last) {
  for (ondo_phase step = first; step <= last; step++)
    if (simulation->program->phases[step]) run_handlers(simulation, step, NULL, is_paused(simulation));
  simulation->runtime.phase_is_young = false;
}

static void run_phase(ondo_simulation *simulation, ondo_phase first, ondo_phase last) {
  begin_phase(simulation, first, last);
  run_steps(simulation, first, last);
  if (simulation->runtime.unsettled) ondo_settle(simulation);
}

static void end_tick(ondo_simulation *simulation) {
  ondo_state *state = &simulation->runtime.state;
  if (state->globals[ONDO_GLOBAL_SCENE] != 0) ondo_change_scene(simulation);
  if (simulation->builds.model) ondo_serve_builds(simulation);
  ondo_run_stage(simulation, ONDO_PHASE_SHOW, NULL); /* the live options of what is drawn */
  ondo_present_end_tick(&simulation->runtime);
  if (!ondo_texts_sweep_due(state->texts)) return;
  ondo_history_mark_texts(&simulation->history);
  ondo_state_collect_texts(state);
}

void ondo_simulation_start(ondo_simulation *simulation) {
  ondo_request_spawn(&simulation->runtime, 0, (ondo_where){0});
  simulation->started = true;
  ondo_settle(simulation);
  end_tick(simulation);
}

double ondo_simulation_begin_tick(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  ondo_clock_advance(runtime->state.globals, simulation->program->settings.rate);
  /* Before any phase, so that a wait sees a press on its tick. */
  if (!ondo_input_tick(&simulation->input)) ondo_runtime_out_of_memory(runtime, (ondo_where){0});
  ondo_present_begin_tick(runtime);
  /* Even a freeze has a Resume phase, for the waits that count real time. */
  run_phase(simulation, ONDO_PHASE_RESUME, is_frozen(simulation) ? ONDO_PHASE_RESUME : ONDO_PHASE_RETRY);
  run_phase(simulation, ONDO_PHASE_INPUT, ONDO_PHASE_INPUT);
  if (is_frozen(simulation)) return 0;
  run_phase(simulation, ONDO_PHASE_UPDATE, ONDO_PHASE_UPDATE);
  begin_phase(simulation, ONDO_PHASE_PHYSICS, ONDO_PHASE_CONTACT);
  run_steps(simulation, ONDO_PHASE_PHYSICS, ONDO_PHASE_CONTACT - 1);
  ondo_bodies_prepare(runtime, is_paused(simulation));
  return is_paused(simulation) ? 0 : runtime->state.globals[ONDO_GLOBAL_DELTA];
}

void ondo_simulation_end_tick(ondo_simulation *simulation) {
  if (!is_frozen(simulation)) {
    ondo_bodies_step(&simulation->runtime, is_paused(simulation));
    if (simulation->program->phases[ONDO_PHASE_CONTACT]) run_contacts(simulation, is_paused(simulation));
    if (simulation->runtime.unsettled) ondo_settle(simulation);
    run_phase(simulation, ONDO_PHASE_LATE, ONDO_PHASE_LATE);
  }
  end_tick(simulation);
}

void ondo_simulation_quit(ondo_simulation *simulation) {
  simulation->over = true;
  ondo_run_stage(simulation, ONDO_PHASE_QUIT, NULL);
  if (simulation->builds.model) ondo_save_last_builds(simulation);
}

bool ondo_simulation_running(const ondo_simulation *simulation) {
  return simulation->started && !simulation->over && simulation->runtime.state.globals[ONDO_GLOBAL_QUIT] == 0;
}
