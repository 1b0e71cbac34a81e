/* The player's physics engine. */
#ifndef ONDO_PLAYER_ENGINE_H
#define ONDO_PLAYER_ENGINE_H

#include "ondo.h"

typedef struct engine engine;

/* Gives a world that has no game yet its rigid bodies. False after an error. */
bool engine_attach(ondo_world *world, engine **attached);
/* After the world has been destroyed. NULL is ignored. */
void engine_free(engine *attached);

#endif
