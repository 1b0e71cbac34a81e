#ifndef ONDO_PLAYER_SHOW_SCREENSHOT_H
#define ONDO_PLAYER_SHOW_SCREENSHOT_H

#include "show/paint.h"

/* Writes it as a PNG of the game's size, or reports why not. It draws in software, so it needs no display and
 * gives the same picture with a window as without. */
void screenshot_write(const ondo_picture *picture, assets *held, const ondo_game_info *game, overlay above,
                      const char *path);

#endif
