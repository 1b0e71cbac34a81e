/* The functions of ondo_present.h. */
#include "api/world.h"
#include "present/drawing.h"

ondo_status ondo_asset_list(const ondo_world *world, const ondo_asset **assets, size_t *count) {
  if (!world || !assets || !count) return ONDO_ERROR_ARGUMENT;
  *assets = NULL;
  *count = 0;
  return world->game ? ONDO_OK : ONDO_ERROR_STATE;
}

ondo_status ondo_picture_get(ondo_world *world, double fraction, ondo_picture *picture) {
  ondo_status status = picture && fraction >= 0 ? ondo_world_check(world, true) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_game *game = world->game;
  ondo_present *present = &game->simulation.present;
  world->busy = true;
  bool listed = ondo_drawings_list(ondo_program_part(&game->program, ONDO_DRAWINGS_PART),
                                   &game->simulation.runtime.state, &present->draws, &present->spare_draws);
  world->busy = false;
  ondo_picture known = {.pixels_per_unit = 40,
                        .background = {13, 17, 31, 255},
                        .draws = ONDO_BUFFER_ITEMS(&present->draws, ondo_draw),
                        .count = listed ? present->draws.size / sizeof(ondo_draw) : 0};
  status = ondo_copy_sized(picture, picture->size, &known, sizeof known);
  return listed ? status : ONDO_ERROR_MEMORY;
}

bool ondo_sound_take(ondo_world *world, ondo_sound *sound) { return (void)world, (void)sound, false; }
bool ondo_music_get(const ondo_world *world, ondo_sound *music) { return (void)world, (void)music, false; }
