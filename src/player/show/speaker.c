#include "show/speaker.h"

#include "console.h"
#include "show/mixer.h"

#include <SDL_mixer.h>

struct speaker {
  enum { DEVICE_UNTRIED, DEVICE_OPEN, DEVICE_ABSENT } device;
  SDL_mutex *lock; /* of the mixer */
  mixer mixer;
};

speaker *speaker_create(void) {
  speaker *s = calloc(1, sizeof *s);
  if (s && (s->lock = SDL_CreateMutex())) return s;
  free(s);
  console_check(ONDO_ERROR_MEMORY, "prepare the sound");
  return NULL;
}

void speaker_destroy(speaker *s) {
  if (!s) return;
  if (s->device == DEVICE_OPEN) {
    Mix_HookMusic(NULL, NULL);
    audio_close();
  }
  mixer_clear(&s->mixer);
  SDL_DestroyMutex(s->lock);
  free(s);
}

/* Runs on SDL's audio thread. */
static void fill_buffer(void *user, Uint8 *stream, int size) {
  speaker *s = user;
  SDL_LockMutex(s->lock);
  mixer_render(&s->mixer, (int16_t(*)[2])stream, (size_t)size / sizeof(int16_t[2]));
  SDL_UnlockMutex(s->lock);
}

static void open_device(speaker *s, assets *held) {
  s->device = audio_open() ? DEVICE_OPEN : DEVICE_ABSENT;
  if (s->device == DEVICE_OPEN) {
    assets_decode_music(held);
    Mix_HookMusic(fill_buffer, s);
    return;
  }
  console_report(ONDO_NOTE, NULL, 0, "there is no audio device, so the game is silent (%s)", SDL_GetError());
}

void speaker_update(speaker *s, ondo_world *world, assets *held) {
  if (s->device == DEVICE_UNTRIED && assets_have_audio(held)) open_device(s, held);
  if (s->device != DEVICE_OPEN) return;

  SDL_LockMutex(s->lock);
  ondo_sound sound;
  while (ondo_sound_take(world, &sound)) {
    recording *r = assets_recording(held, sound.asset);
    if (r) mixer_play(&s->mixer, r, &sound);
  }
  mixer_set_music(&s->mixer, ondo_music_get(world, &sound) ? assets_recording(held, sound.asset) : NULL, &sound);
  mixer_settle(&s->mixer);
  SDL_UnlockMutex(s->lock);
}

void speaker_set_paused(speaker *s, bool paused) {
  SDL_LockMutex(s->lock);
  s->mixer.paused = paused;
  SDL_UnlockMutex(s->lock);
}
