/* The public functions of ondo_input.h that take a world. */
#include "api/world.h"

#include "input/entry.h"

#include <math.h>

ondo_status ondo_input_push(ondo_world *world, const ondo_input_event *event) {
  ondo_status status = ondo_world_check(world, false);
  return status == ONDO_OK ? ondo_devices_push(&world->devices, event) : status;
}

ondo_status ondo_input_set_action(ondo_world *world, int player, ondo_symbol action, double x, double y) {
  bool sound = player >= 1 && player <= ONDO_MOST_PLAYERS && fabs(x) <= 1 && fabs(y) <= 1;
  ondo_status status =
      sound && ondo_symbol_is_valid(world, action) ? ondo_world_check(world, true) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_input_map *map = world->game->simulation.input.map;
  const char *name = ondo_symbol_name(world, action);
  int found = ondo_input_find_action(map, name, NULL);
  if (found < 0) return ONDO_ERROR_NOT_FOUND;
  if (map->actions[found].steps) return ONDO_ERROR_TYPE;
  ondo_permit permit = ondo_access_begin(world);
  return ondo_access_end(world, permit, ondo_devices_set_action(&world->devices, player - 1, name, x, y));
}

bool ondo_input_wants_text(const ondo_world *world) {
  if (!ondo_running(world)) return false;
  const ondo_input *input = &world->game->simulation.input;
  return ondo_entry_listens(input, input->state->globals[ONDO_GLOBAL_TICK] + 1);
}

bool ondo_input_take_rumble(ondo_world *world, ondo_rumble *rumble) {
  return rumble && ondo_world_check(world, false) == ONDO_OK && ondo_devices_take_rumble(&world->devices, rumble);
}
