/* A game's images, fonts and sounds. */
#ifndef ONDO_PLAYER_SHOW_ASSETS_H
#define ONDO_PLAYER_SHOW_ASSETS_H

#include "ondo.h"
#include "show/font.h"
#include "show/recording.h"

/* In pixels, each way. It does not depend on the graphics card, so that `ondo check` can tell. */
enum { LARGEST_IMAGE = 8192 };

typedef struct assets assets;

typedef struct image {
  uint32_t owner; /* of its frames in the atlas */
  bitmap pixels;
} image;

/* Follows the world's list of assets, after a load or a reload or when a file may have changed. Only what is new or has
 * changed on disk is read, and each of those that is missing or broken gets one warning. `*held` starts as NULL. False
 * after an error. */
bool assets_refresh(assets **held, const ondo_world *world);
void assets_free(assets *held);

/* What follows takes an index in ondo_asset_list, and gives something that lives until the next refresh. */

/* NULL if it is broken. So it is if it has fewer pixels than the grid has frames, which gets one warning. */
const image *assets_sheet(assets *held, int index, int columns, int rows);

/* The default font for -1, or in place of a broken one. NULL only if there is no memory. */
font *assets_font(assets *held, int index);

/* A beep in place of a broken sound, and NULL in place of broken music. */
recording *assets_recording(assets *held, int index);

bool assets_have_audio(const assets *held);

/* Until this is called, with the audio device open, long music is only checked. From then on it is decoded too. */
void assets_decode_music(assets *held);

#endif
