/* Plays a world's sounds and music on the audio device. */
#ifndef ONDO_PLAYER_SHOW_SPEAKER_H
#define ONDO_PLAYER_SHOW_SPEAKER_H

#include "show/assets.h"

typedef struct speaker speaker;

/* NULL after an error. Destroy it before SDL_Quit. */
speaker *speaker_create(void);
void speaker_destroy(speaker *s);

/* Call it once a frame, after the ticks. The device opens as soon as the game has a sound; if there is none, that is
 * one note. What is playing outlives a refresh of the assets. */
void speaker_update(speaker *s, ondo_world *world, assets *held);

/* While it is paused, what is playing waits, and sounds that the game starts are dropped. */
void speaker_set_paused(speaker *s, bool paused);

#endif
