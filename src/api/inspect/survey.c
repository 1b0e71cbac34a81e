/* Looking at a game as a whole: its hitboxes, its handlers and their time, and the trace. */
#include "api/world.h"

static void visit_hitboxes(const ondo_runtime *runtime, int script,
                           void (*visit)(void *user, const ondo_hitbox_info *hitbox), void *user) {
  const ondo_outline *outline = &runtime->space->outlines->by_script[script];
  const ondo_pool *pool = &runtime->state.pools[script];
  for (int row = 0; outline->hitboxes && row < pool->settled; row++) {
    if (ondo_object_is_disabled(pool, row)) continue;
    const ondo_handle object = (ondo_handle)ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
    ONDO_EACH (hitbox, outline->hitboxes) {
      const ondo_solid placed = ondo_solid_of_row(hitbox, pool, row, runtime->state.schema->dimensions);
      ondo_hitbox_info info = {object, placed.round ? ONDO_HITBOX_SPHERE : ONDO_HITBOX_BOX, outline->solid,
                               placed.one_way};
      memcpy(info.center, placed.centre.at, sizeof info.center);
      for (int axis = 0; axis < 3; axis++) {
        info.half[axis] = placed.half.at[placed.round ? 0 : axis];
        memcpy(info.axes[axis], placed.axes[axis].at, sizeof info.axes[axis]);
      }
      visit(user, &info);
    }
  }
}

ondo_status ondo_inspect_hitboxes(const ondo_world *world, void (*visit)(void *user, const ondo_hitbox_info *hitbox),
                                  void *user) {
  const ondo_status status = visit ? ondo_objects_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_runtime *runtime = &world->game->simulation.runtime;
  const ondo_permit permit = ondo_inspection_begin(world);
  for (int script = 0; script < runtime->state.schema->script_count; script++)
    visit_hitboxes(runtime, script, visit, user);
  return ondo_inspection_end(world, permit);
}

/* ---- Handlers ---- */

static ondo_batching batching_of(const ondo_handler *handler) {
  if (!handler->routine.batched) return ONDO_BATCHING_NONE;
  return handler->verdict.cause || handler->verdict.aside ? ONDO_BATCHING_PARTIAL : ONDO_BATCHING_FULL;
}

ondo_status ondo_inspect_handlers(const ondo_world *world, void (*visit)(void *user, const ondo_handler_info *handler),
                                  void *user) {
  const ondo_status status = visit ? ondo_objects_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_simulation *simulation = &world->game->simulation;
  const ondo_state *state = &simulation->runtime.state;
  const ondo_permit permit = ondo_inspection_begin(world);
  ONDO_EACH (each, simulation->program->handlers) {
    const ondo_handler *handler = *each;
    if (!handler->title) continue;
    const ondo_effort *effort = &simulation->efforts[handler->index];
    visit(user, &(ondo_handler_info){ondo_symbol_of(world, state->schema->pools[handler->script].name), handler->title,
                                     handler->where.file, handler->where.line, batching_of(handler),
                                     state->globals[handler->switched_off] != 0, effort->seconds, effort->passes});
  }
  return ondo_inspection_end(world, permit);
}

ondo_status ondo_time_handlers(ondo_world *world, double (*clock)(void *user), void *user) {
  const ondo_status status = ondo_world_check(world, false);
  if (status != ONDO_OK) return status;
  world->host.clock = clock;
  world->host.clock_user = user;
  if (world->game) ondo_simulation_restart_timing(&world->game->simulation);
  return ONDO_OK;
}

/* ---- The trace ---- */

static void pass_trace_on(void *context, const char *script, ondo_trace *trace) {
  const ondo_world *world = context;
  trace->script = ondo_symbol_of(world, script);
  world->on_trace(world->trace_user, trace);
}

ondo_status ondo_trace_behavior(ondo_world *world, void (*on_trace)(void *user, const ondo_trace *trace), void *user) {
  const ondo_status status = ondo_world_check(world, false);
  if (status != ONDO_OK) return status;
  if (world->game) return ONDO_ERROR_STATE;
  world->on_trace = on_trace;
  world->trace_user = user;
  world->tracer = (ondo_tracer){pass_trace_on, world};
  return ONDO_OK;
}
