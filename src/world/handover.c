#include "world/handover.h"

#include "space/near.h"
#include "world/integrity.h"
#include "world/mend.h"

void ondo_handover_init(ondo_handover *handover, ondo_memory *memory) {
  *handover = (ondo_handover){.arena = {memory, &handover->escape}, .carry.arena = &handover->arena};
}

void ondo_handover_free(ondo_handover *handover) {
  ondo_state_free(&handover->staged);
  ondo_arena_free(&handover->arena);
}

/* With as much room as the live state has, which may be what a Capacity promised. */
static bool stage(ondo_state *staged, const ondo_state *live) {
  bool ready = ondo_state_init(staged, live->schema, live->memory, live->texts) &&
               ondo_buffer_reserve(&staged->slots, live->slots.capacity);
  for (int i = 0; ready && i < ONDO_LENGTH(live->schema->pools); i++)
    ready = ondo_pool_reserve(&staged->pools[i], live->memory, live->pools[i].capacity);
  return ready;
}

typedef struct crossing {
  ondo_carry *carry;
  const ondo_simulation *simulation;
} crossing;

static void carry(void *context) {
  const crossing *c = context;
  ondo_carry_state(c->carry);
  ondo_mend_menus(c->carry);
  ondo_mend_input_modes(c->carry, c->simulation->input.map);
  if (c->carry->follows_defaults) ondo_note_new_children(c->carry, c->simulation->program);
}

ondo_status ondo_handover_take(ondo_handover *handover, ondo_simulation *simulation) {
  ondo_state *live = &simulation->runtime.state, *next = handover->disposable ? live : &handover->staged;
  handover->carry.to = next;
  handover->carry.skipped = ONDO_FIELD_PROFILE | (handover->forgives ? ONDO_FIELD_FAILURE : 0);
  if ((next != live && !stage(next, live)) ||
      !ondo_attempt(&handover->escape, carry, &(crossing){&handover->carry, simulation}) ||
      !ondo_integrity_repair(simulation->program, next, handover->carry.lost_objects))
    return ONDO_ERROR_MEMORY;
  /* A reload takes its hierarchy from the running game, and changes it only by losing objects. */
  bool same_hierarchy = handover->disposable && !handover->carry.lost_objects;
  handover->damage = same_hierarchy ? ondo_integrity_check_all_but_hierarchy(simulation->program, next)
                                    : ondo_integrity_check(simulation->program, next);
  if (handover->damage) return ONDO_ERROR_FORMAT;
  if (next != live) ondo_state_exchange(live, next, ONDO_FIELD_PROFILE);
  return ONDO_OK;
}

void ondo_simulation_resume(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  simulation->started = runtime->unsettled = true;
  for (int script = 0; script < runtime->state.schema->script_count; script++) runtime->caches[script].oldest = 0;
  ondo_history_forget(&simulation->history);
  ondo_bodies_resume(runtime);
  ondo_builds_resume(runtime);
  ondo_present_resume(runtime);
  if (simulation->host->on_replaced) simulation->host->on_replaced(simulation->host->witness.owner);
}

static void report_losses(const ondo_handover *handover, const ondo_simulation *simulation) {
  ondo_reporter *reporter = simulation->runtime.reporter;
  const ondo_settings *settings = &simulation->program->settings;
  ONDO_EACH (note, handover->carry.notes) ondo_report(reporter, ONDO_NOTE, note->where, "%s", note->text);
  if (handover->old_rate != settings->rate)
    ondo_report(reporter, ONDO_NOTE, settings->schema.globals.where,
                "the rate has changed from %g to %g; the clock, and timers under way, keep their number of ticks",
                handover->old_rate, settings->rate);
}

/* Disabled objects too, since they would never have another chance. */
static const ondo_rows *choose_all(ondo_simulation *simulation) {
  const ondo_state *state = &simulation->runtime.state;
  for (int script = 0; script < state->schema->script_count; script++)
    simulation->chosen[script] = (ondo_rows){0, state->pools[script].settled, NULL, ONDO_STATUS_ENDED};
  return simulation->chosen;
}

static void prepare_new_columns(const ondo_handover *handover, ondo_simulation *simulation, const ondo_rows *all) {
  ONDO_EACH (each, simulation->program->handlers) {
    const ondo_handler *handler = *each;
    if (!handler->prepares || !handover->carry.stale[handler->script][handler->prepares]) continue;
    if (handler->verdict.asks_nearness) ondo_near_begin_phase(&simulation->runtime);
    ondo_run_handler(simulation, handler, all[handler->script]);
  }
}

/* The Show phase as a whole would draw random numbers, run Calls and autosave a second time in one tick. */
static void refresh_looks(ondo_simulation *simulation) {
  const ondo_pool *pools = simulation->runtime.state.pools;
  if (simulation->program->needs_positions[ONDO_PHASE_SHOW]) ondo_near_begin_phase(&simulation->runtime);
  ONDO_EACH (handler, simulation->program->phases[ONDO_PHASE_SHOW])
    if ((*handler)->repeatable)
      ondo_run_handler(simulation, *handler, (ondo_rows){0, pools[(*handler)->script].settled, NULL, ONDO_STATUS_DEAF});
}

void ondo_handover_finish(const ondo_handover *handover, ondo_simulation *simulation, ondo_phase announcement) {
  ondo_runtime *runtime = &simulation->runtime;
  if (!handover->quiet) report_losses(handover, simulation);
  ondo_state_unpin_handles(&simulation->runtime.state); /* the old game may have had undo */
  ondo_simulation_resume(simulation);

  /* Requests that the last tick left over must wait for the next, as they would have, unless these steps add more. */
  runtime->unsettled = handover->carry.lost_objects;
  const ondo_rows *all = choose_all(simulation);
  prepare_new_columns(handover, simulation, all);
  if (handover->edited) ondo_run_stage(simulation, ONDO_PHASE_FIRST_STATE, all);
  if (handover->edited) ondo_run_stage(simulation, ONDO_PHASE_MEND, all);
  ondo_run_stage(simulation, announcement, NULL);
  ondo_settle(simulation);
  if (handover->edited || simulation->program->phases[announcement]) refresh_looks(simulation);
  runtime->unsettled = true;
}
