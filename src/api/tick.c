/* The public functions that run ticks. */
#include "api/world.h"

#include <math.h>

#define LONGEST_ADVANCE 0.25

bool ondo_running(const ondo_world *world) {
  return world && world->game && ondo_simulation_running(&world->game->simulation);
}

static ondo_status check_running(const ondo_world *world) {
  ondo_status status = ondo_world_check_started(world);
  return status == ONDO_OK && !ondo_running(world) ? ONDO_ERROR_STATE : status;
}

ondo_status ondo_tick_begin(ondo_world *world, double *seconds) {
  ondo_status status = check_running(world);
  if (status != ONDO_OK) return status;
  world->busy = true;
  if (world->keeps_previous_poses) ondo_previous_poses_keep(world);
  double step = ondo_simulation_begin_tick(&world->game->simulation);
  if (seconds) *seconds = step;
  world->busy = false;
  world->in_a_tick = true;
  return ONDO_OK;
}

ondo_status ondo_tick_end(ondo_world *world) {
  ondo_status status = ondo_world_check(world, true);
  if (status != ONDO_OK || !world->in_a_tick) return status != ONDO_OK ? status : ONDO_ERROR_STATE;
  world->in_a_tick = false;
  world->busy = true;
  ondo_simulation_end_tick(&world->game->simulation);
  ondo_tenants_catch_up(world);
  ondo_pending_sweep(world, false);
  if (world->saves.request_count) ondo_save_slots_serve(world, true);
  if (world->profile.writable) ondo_profile_watch(world);
  world->busy = false;
  return ONDO_OK;
}

ondo_status ondo_tick(ondo_world *world) {
  ondo_status status = ondo_tick_begin(world, NULL);
  return status == ONDO_OK ? ondo_tick_end(world) : status;
}

ondo_status ondo_ticks_due(ondo_world *world, double seconds, int *count) {
  ondo_status status = seconds >= 0 && count ? check_running(world) : ONDO_ERROR_ARGUMENT;
  if (count) *count = 0;
  if (status != ONDO_OK) return status;
  double rate = world->game->program.settings.rate;
  world->spare_time += fmin(seconds * rate, fmax(LONGEST_ADVANCE * rate, 1));
  /* The allowance lets 1 / rate seconds be a tick although it was rounded. */
  *count = (int)(world->spare_time + 1 / ONDO_SUBTICKS);
  world->spare_time -= *count;
  return ONDO_OK;
}

ondo_status ondo_advance(ondo_world *world, double seconds) {
  int count;
  ondo_status status = ondo_ticks_due(world, seconds, &count);
  while (count-- > 0 && ondo_tick(world) == ONDO_OK) continue;
  return status;
}

double ondo_tick_fraction(const ondo_world *world) { return world ? fmax(world->spare_time, 0) : 0; }

ondo_status ondo_quit(ondo_world *world) {
  ondo_status status = ondo_world_check_started(world);
  if (status != ONDO_OK) return status;
  world->busy = true;
  ondo_simulation_quit(&world->game->simulation);
  ondo_pending_sweep(world, true);
  ondo_save_slots_serve(world, false);
  ondo_profile_keep(world);
  world->busy = false;
  return ONDO_OK;
}
