/* Where a game's files are kept, unless --data says. */
#ifndef ONDO_PLAYER_DATA_H
#define ONDO_PLAYER_DATA_H

#include "ondo.h"

enum { DATA_FOLDER_SIZE = 4096 };

/* That of the game at `path`, in the user's data folder. False, after a warning, if there is none. */
bool default_data_folder(const char *path, const ondo_game_info *game, char folder[DATA_FOLDER_SIZE]);

#endif
