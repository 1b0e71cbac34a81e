/* Commands that the player suggests. */
#ifndef ONDO_PLAYER_SHELL_H
#define ONDO_PLAYER_SHELL_H

#include "blob.h"

/* Appends `PROGRAM run GAME`, so that it can be pasted into a shell. False if memory ran out. */
bool shell_append_run(blob *to, const char *program, const char *game);

#endif
