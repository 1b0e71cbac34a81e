#include "show/recording.h"

#include "show/hush.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

/* SDL2_mixer also decodes by this many. With far fewer its resampler gives nothing at first, and it takes that for the
 * end. */
enum { BUFFER_FRAMES = 512 };
enum { BEEP_HERTZ = 880, BEEP_FRAMES = FRAMES_PER_SECOND / 10, BEEP_PEAK = INT16_MAX / 4 };

bool audio_open(void) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  const int kept = hush_begin();
  const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  /* No change of format is allowed, so SDL converts for a device that wants another. */
  const bool opened = started && Mix_OpenAudioDevice(FRAMES_PER_SECOND, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
  if (started && !opened) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  hush_end(kept);
  return opened;
}

void audio_close(void) {
  Mix_CloseAudio();
  Mix_Quit();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool audio_open_for_decoding(void) {
  static const char variable[] = "SDL_AUDIODRIVER";
  if (Mix_QuerySpec(NULL, NULL, NULL)) return false;
  /* Older versions of SDL have no hint for this. */
  const char *chosen = getenv(variable);
  char *kept = chosen ? strdup(chosen) : NULL;
  setenv(variable, "dummy", true);
  const bool opened = audio_open();
  if (kept)
    setenv(variable, kept, true);
  else
    unsetenv(variable);
  free(kept);
  return opened;
}

static recording *create(size_t length) {
  recording *r = malloc(sizeof *r + length * sizeof *r->frames);
  if (!r) {
    SDL_OutOfMemory();
    return NULL;
  }
  r->holders = 1;
  r->length = length;
  return r;
}

recording *recording_decode(const void *bytes, size_t size) {
  Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes, (int)size), 1);
  if (!chunk) return NULL;
  const size_t length = chunk->alen / sizeof(int16_t[2]);
  if (length == 0) SDL_SetError("it has no samples");
  recording *r = length ? create(length) : NULL;
  if (r) memcpy(r->frames, chunk->abuf, length * sizeof *r->frames);
  Mix_FreeChunk(chunk);
  return r;
}

bool recording_is_decodable(const void *bytes, size_t size) {
  Mix_Music *music = Mix_LoadMUS_RW(SDL_RWFromConstMem(bytes, (int)size), 1);
  if (music) Mix_FreeMusic(music);
  return music != NULL;
}

recording *recording_of_beep(void) {
  recording *r = create(BEEP_FRAMES);
  for (int i = 0; r && i < BEEP_FRAMES; i++) {
    const double swell = fmin(1, 8 * sin(M_PI * i / BEEP_FRAMES));
    r->frames[i][0] = r->frames[i][1] =
        (int16_t)(BEEP_PEAK * swell * sin(2 * M_PI * BEEP_HERTZ * i / FRAMES_PER_SECOND));
  }
  return r;
}

recording *recording_hold(recording *r) {
  r->holders++;
  return r;
}

void recording_release(recording *r) {
  if (r && --r->holders == 0) free(r);
}
