/* Adds sounds and music into one stream. SDL2_mixer's own channels have no pitch, and clip when they add up. */
#ifndef ONDO_PLAYER_SHOW_MIXER_H
#define ONDO_PLAYER_SHOW_MIXER_H

#include "ondo.h"
#include "show/recording.h"

enum { MOST_SOUNDS = 64, MOST_TUNES = 4 };

typedef struct voice {
  recording *recording; /* NULL for a free one */
  double position, pitch;
  float gains[2], goals[2]; /* left and right; music glides from the first to the second */
  bool fresh;               /* started since the last mixer_settle */
  float loudest[2];         /* of the copies that a fresh one stands for */
} voice;

/* Starts as zeros. */
typedef struct mixer {
  bool paused;

  voice sounds[MOST_SOUNDS], tunes[MOST_TUNES];
  float quieting; /* from 0 to 1, as it is paused */
  float excess;   /* how far above full scale the sum has lately been */
} mixer;

/* Starts a sound. Call mixer_settle after the last that starts together with it, and before the next mixer_render. */
void mixer_play(mixer *m, recording *r, const ondo_sound *sound);

/* Fades to this music, or to none for NULL. */
void mixer_set_music(mixer *m, recording *r, const ondo_sound *music);

/* Evens out the sounds that were just started, and lets go of the recordings that have ended. */
void mixer_settle(mixer *m);
void mixer_clear(mixer *m);

/* The only one of these that may run on another thread, though not at the same time as the others. */
void mixer_render(mixer *m, int16_t (*frames)[2], size_t count);

#endif
