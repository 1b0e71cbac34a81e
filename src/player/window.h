/* Playing in a window: SDL's events in, paced ticks, frames out. */
#ifndef ONDO_PLAYER_WINDOW_H
#define ONDO_PLAYER_WINDOW_H

#include "player.h"

/* Runs an open player's game from tick 0 to its end. If there can be no window it says so and runs nothing. */
void window_run(player *p);

#endif
