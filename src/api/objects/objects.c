/* Spawning, destroying and settling. */
#include "api/world.h"
#include "runtime/lifecycle.h"

const ondo_slot *ondo_handle_find(const ondo_world *world, ondo_handle handle) {
  return handle >> 53 ? NULL : ondo_object_find(ondo_world_state(world), (double)handle);
}

static ondo_runtime *runtime_of(ondo_world *world) { return &world->game->simulation.runtime; }

ondo_status ondo_object_spawn(ondo_world *world, ondo_symbol script, ondo_handle *object) {
  if (object) *object = 0;
  ondo_status status = ondo_symbol_is_valid(world, script) ? ondo_requests_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_runtime *runtime = runtime_of(world);
  const ondo_script *found = ondo_script_find(&world->game->compiler, ondo_symbol_in_game(world, script));
  if (!found) return ONDO_ERROR_NOT_FOUND;
  const ondo_pool *pool = &runtime->state.pools[found->index];
  int capacity = found->index ? runtime->settings->scripts[found->index].capacity : 0;
  if ((capacity >= 0 && pool->count >= capacity) || runtime->state.object_count >= runtime->caps.objects)
    return ONDO_ERROR_ROOM;
  ondo_permit permit = ondo_access_begin(world);
  int row = ondo_request_spawn(runtime, found->index, (ondo_where){0});
  if (object && row >= 0) *object = (ondo_handle)ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
  return ondo_access_end(world, permit, row >= 0 ? ONDO_OK : ONDO_ERROR_MEMORY);
}

static ondo_status check_object(const ondo_world *world, ondo_handle object) {
  ondo_status status = ondo_objects_check(world);
  return status == ONDO_OK && !ondo_handle_find(world, object) ? ONDO_ERROR_NOT_FOUND : status;
}

/* So that the request cannot fail half way. */
static ondo_status make_room_in(ondo_world *world, int table) {
  ondo_pool *requests = &runtime_of(world)->state.pools[table];
  if (requests->count >= world->host.caps.events) return ONDO_ERROR_ROOM;
  const bool room =
      requests->count < requests->capacity || ondo_pool_reserve(requests, &world->memory, 2 * requests->count + 1);
  return room ? ONDO_OK : ONDO_ERROR_MEMORY;
}

ondo_status ondo_object_destroy(ondo_world *world, ondo_handle object) {
  ondo_status status = check_object(world, object);
  if (status != ONDO_OK) return status;
  ondo_permit permit = ondo_access_begin(world);
  status = make_room_in(world, runtime_of(world)->settings->destroy_table);
  if (status == ONDO_OK) ondo_request_destroy(runtime_of(world), (double)object, false, (ondo_where){0});
  return ondo_access_end(world, permit, status);
}

ondo_status ondo_object_enable(ondo_world *world, ondo_handle object, bool enabled) {
  ondo_status status = check_object(world, object);
  if (status != ONDO_OK) return status;
  ondo_permit permit = ondo_access_begin(world);
  status = make_room_in(world, runtime_of(world)->settings->toggle_table);
  if (status == ONDO_OK) ondo_request_enable(runtime_of(world), (double)object, enabled, (ondo_where){0});
  return ondo_access_end(world, permit, status);
}

ondo_status ondo_object_set_player(ondo_world *world, ondo_handle object, int player) {
  ondo_status status = player >= 1 && player <= ONDO_MOST_PLAYERS ? check_object(world, object) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_will_change(runtime_of(world), ondo_handle_find(world, object));
  *ondo_object_cell(ondo_world_state(world), ondo_handle_find(world, object), ONDO_COLUMN_PLAYER) = player;
  return ONDO_OK;
}

ondo_status ondo_world_settle(ondo_world *world) {
  ondo_status status = ondo_world_check_started(world);
  if (status != ONDO_OK) return status;
  world->busy = true;
  ondo_settle(&world->game->simulation);
  ondo_pending_sweep(world, false);
  world->busy = false;
  return ONDO_OK;
}
