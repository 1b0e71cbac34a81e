#include "api/access.h"

#include "api/world.h"

ondo_status ondo_world_check(const ondo_world *world, bool needs_game) {
  if (!world) return ONDO_ERROR_ARGUMENT;
  return world->busy || (needs_game && !world->game) ? ONDO_ERROR_STATE : ONDO_OK;
}

ondo_status ondo_world_check_at_rest(const ondo_world *world, bool needs_game) {
  return world && world->in_a_tick ? ONDO_ERROR_STATE : ondo_world_check(world, needs_game);
}

ondo_status ondo_world_check_started(const ondo_world *world) {
  ondo_status status = ondo_world_check_at_rest(world, true);
  if (status != ONDO_OK) return status;
  return world->game->simulation.started && !world->game->simulation.over ? ONDO_OK : ONDO_ERROR_STATE;
}

ondo_status ondo_objects_check(const ondo_world *world) {
  if (!world) return ONDO_ERROR_ARGUMENT;
  bool open = world->game && world->game->simulation.started && (!world->busy || world->lent);
  return open ? ONDO_OK : ONDO_ERROR_STATE;
}

ondo_status ondo_requests_check(const ondo_world *world) {
  ondo_status status = ondo_objects_check(world);
  return status == ONDO_OK && world->game->simulation.over && !world->lent ? ONDO_ERROR_STATE : status;
}

ondo_permit ondo_access_begin(ondo_world *world) {
  const ondo_permit permit = {world->busy, world->lent};
  world->busy = true;
  world->lent = false;
  return permit;
}

ondo_status ondo_access_end(ondo_world *world, ondo_permit permit, ondo_status status) {
  world->busy = permit.was_busy;
  world->lent = permit.was_lent;
  return status;
}

/* The flags are no part of what `const` promises to leave alone: they are put back. */
ondo_permit ondo_inspection_begin(const ondo_world *world) {
  ((ondo_world *)world)->inspected = true;
  return ondo_access_begin((ondo_world *)world);
}

ondo_status ondo_inspection_end(const ondo_world *world, ondo_permit permit) {
  ((ondo_world *)world)->inspected = false;
  return ondo_access_end((ondo_world *)world, permit, ONDO_OK);
}
