/* The functions of ondo_present.h. */
#include "api/world.h"

ondo_status ondo_asset_list(const ondo_world *world, const ondo_asset **assets, size_t *count) {
  if (!world || !assets || !count) return ONDO_ERROR_ARGUMENT;
  *assets = world->game ? world->game->simulation.present.show->assets : NULL;
  *count = (size_t)ONDO_LENGTH(*assets);
  return world->game ? ONDO_OK : ONDO_ERROR_STATE;
}

ondo_status ondo_picture_get(ondo_world *world, double fraction, ondo_picture *picture) {
  ondo_status status = picture && fraction >= 0 ? ondo_world_check(world, true) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_picture known = {sizeof known};
  world->busy = true;
  bool complete = ondo_present_picture(&world->game->simulation.runtime, fraction < 1 ? fraction : 1, &known);
  world->busy = false;
  status = ondo_copy_sized(picture, picture->size, &known, sizeof known);
  return complete ? status : ONDO_ERROR_MEMORY;
}

bool ondo_sound_take(ondo_world *world, ondo_sound *sound) {
  return sound && ondo_world_check(world, true) == ONDO_OK &&
         ondo_sound_queue_take(&world->game->simulation.present.sounds, sound);
}

bool ondo_music_get(const ondo_world *world, ondo_sound *music) {
  return music && ondo_world_check(world, true) == ONDO_OK && ondo_mixer_music(&world->game->simulation.runtime, music);
}
