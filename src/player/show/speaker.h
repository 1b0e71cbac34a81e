/* Plays a world's sounds and music on the audio device. */
#ifndef ONDO_PLAYER_SHOW_SPEAKER_H
#define ONDO_PLAYER_SHOW_SPEAKER_H

#include "show/assets.h"

typedef struct speaker speaker;

/* Sounds that the game starts while it is muted or paused are dropped. */
typedef enum speaker_mode {
  SPEAKER_ON,
  SPEAKER_MUTED, /* what is playing goes on unheard */
  SPEAKER_PAUSED /* what is playing waits */
} speaker_mode;

/* NULL after an error. Destroy it before SDL_Quit. */
speaker *speaker_create(void);
void speaker_destroy(speaker *s);

/* Call it once a frame, after the ticks. The device opens as soon as the game has a sound; if there is none, that is
 * one note. What is playing outlives a refresh of the assets. */
void speaker_update(speaker *s, ondo_world *world, assets *held);

void speaker_set_mode(speaker *s, speaker_mode mode);

#endif
