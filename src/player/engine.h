/* The player's physics engine. */
#ifndef ONDO_PLAYER_ENGINE_H
#define ONDO_PLAYER_ENGINE_H

#include "ondo.h"

/* Gives a world that has no game yet its rigid bodies. False after an error. */
bool engine_attach(ondo_world *world);

#endif
