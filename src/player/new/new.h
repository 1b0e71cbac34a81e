/* `ondo new` and `ondo setup`: the files of a new game, and those that an editor and busted need. */
#ifndef ONDO_PLAYER_NEW_H
#define ONDO_PLAYER_NEW_H

#include "options.h"

/* Leaves every file that is there already. */
void new_game(const options *given);
/* Replaces only what is in the game's `.ondo`. */
void new_setup(const options *given);

#endif
