/* The public functions of ondo_input.h that take a world. */
#include "api/world.h"

#include "input/entry.h"

ondo_status ondo_input_push(ondo_world *world, const ondo_input_event *event) {
  ondo_status status = ondo_world_check(world, false);
  return status == ONDO_OK ? ondo_devices_push(&world->devices, event) : status;
}

bool ondo_input_wants_text(const ondo_world *world) {
  if (!ondo_running(world)) return false;
  const ondo_input *input = &world->game->simulation.input;
  return ondo_entry_listens(input, input->state->globals[ONDO_GLOBAL_TICK] + 1);
}

bool ondo_input_take_rumble(ondo_world *world, ondo_rumble *rumble) {
  return rumble && ondo_world_check(world, false) == ONDO_OK && ondo_devices_take_rumble(&world->devices, rumble);
}
