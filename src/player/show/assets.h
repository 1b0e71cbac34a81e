/* A game's images, fonts and sounds. */
#ifndef ONDO_PLAYER_SHOW_ASSETS_H
#define ONDO_PLAYER_SHOW_ASSETS_H

#include "ondo.h"

typedef struct assets assets;

/* Follows the world's list of assets, after a load or a reload or when a file may have changed. Only what is new or has
 * changed on disk is read, and each of those that is missing or broken gets one warning. `*held` starts as NULL. False
 * after an error. */
bool assets_refresh(assets **held, const ondo_world *world);
void assets_free(assets *held);

#endif
