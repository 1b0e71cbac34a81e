/* Sounds and music, decoded. SDL2_mixer decodes only while it has a device open, so that is opened here as well. */
#ifndef ONDO_PLAYER_SHOW_RECORDING_H
#define ONDO_PLAYER_SHOW_RECORDING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FRAMES_PER_SECOND = 44100 };

typedef struct recording {
  int holders; /* counted on the main thread alone */
  size_t length;
  int16_t frames[][2]; /* left and right */
} recording;

/* Opens the default device for such frames. False if there is none; SDL_GetError says why. */
bool audio_open(void);
void audio_close(void);

/* Unless a device is open, opens SDL's dummy driver, which reaches none. True if it did: call audio_close then. */
bool audio_open_for_decoding(void);

/* These two give the caller a hold on it. NULL on failure; SDL_GetError says why. */
recording *recording_decode(const void *bytes, size_t size);
recording *recording_of_beep(void);

/* Only looks at the start, which for a long piece is much quicker. */
bool recording_is_decodable(const void *bytes, size_t size);

recording *recording_hold(recording *r);
/* NULL is ignored. */
void recording_release(recording *r);

#endif
