/* Plays the script's sounds, which are 16-bit mono WAV files. There is one voice, so each cuts off the last. */
#include "game.h"

enum { RATE = 44100 };

/* 0 if there is no device, and then the game is silent. */
SDL_AudioDeviceID sound_open(void) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO)) return 0;
  const SDL_AudioSpec wanted = {.freq = RATE, .format = AUDIO_S16LSB, .channels = 1, .samples = 512};
  const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
  SDL_PauseAudioDevice(device, 0);
  return device;
}

static void play(SDL_AudioDeviceID device, const ondo_asset *asset, const ondo_sound *sound) {
  SDL_AudioSpec wav;
  Uint8 *bytes = NULL;
  Uint32 size;
  if (SDL_LoadWAV(asset->path, &wav, &bytes, &size) && wav.format == AUDIO_S16LSB && wav.channels == 1) {
    const double step = fmax(sound->pitch, 0.1) * wav.freq / RATE;
    Sint16 samples[RATE];
    Uint32 count = 0;
    for (; count < RATE && 2 * count * step + 2 < size; count++)
      samples[count] = ((const Sint16 *)bytes)[(size_t)(count * step)] * sound->volume;
    SDL_ClearQueuedAudio(device);
    SDL_QueueAudio(device, samples, count * sizeof *samples);
  } else {
    SDL_Log("%s:%d: warning: cannot play %s", asset->file, asset->line, asset->path);
  }
  SDL_FreeWAV(bytes);
}

void sound_play(ondo_world *world, SDL_AudioDeviceID device) {
  const ondo_asset *assets;
  size_t count;
  if (!device || ondo_asset_list(world, &assets, &count)) return;
  for (ondo_sound sound; ondo_sound_take(world, &sound);) play(device, &assets[sound.asset], &sound);
}
