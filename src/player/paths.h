/* Paths as seen from a game's folder. `game` is that folder or a file in it. False means that memory ran out. */
#ifndef ONDO_PLAYER_PATHS_H
#define ONDO_PLAYER_PATHS_H

#include "blob.h"

/* The way from the game's folder to a file, which need not exist. */
bool path_from_game(blob *way, const char *game, const char *path);
/* The reverse. */
bool path_within_game(blob *path, const char *game, const char *way);

#endif
