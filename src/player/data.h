/* Where a game's profile is kept. */
#ifndef ONDO_PLAYER_DATA_H
#define ONDO_PLAYER_DATA_H

#include "options.h"

enum { DATA_FOLDER_SIZE = 4096 };

/* That of --data; else for a window one of the game's own in the user's data folder, written to `room`; else NULL. */
const char *data_folder(const options *given, char room[DATA_FOLDER_SIZE]);

#endif
