/* Sounds, which are queued for the host, and music, which is state. */
#ifndef ONDO_PRESENT_SOUND_H
#define ONDO_PRESENT_SOUND_H

#include "present/show.h"

typedef struct ondo_recording {
  ondo_named named;
  int asset;
  bool is_music;
  double volume, pitch, vary;
} ondo_recording;

/* The mixer's cells in the world's row. */
enum {
  ONDO_MIXER_MUSIC,
  ONDO_MIXER_MUSIC_VOLUME,
  ONDO_MIXER_MUSIC_PITCH,
  ONDO_MIXER_ALL_LEVEL,
  ONDO_MIXER_SOUND_LEVEL,
  ONDO_MIXER_MUSIC_LEVEL
};

enum { ONDO_MOST_SOUNDS = 64 };

typedef struct ondo_sound_queue {
  struct ondo_queued_sound {
    ondo_sound sound;
    const ondo_recording *recording;
    double tick;
  } ring[ONDO_MOST_SOUNDS];
  int first, count;
} ondo_sound_queue;

void ondo_mixer_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena);

/* `volume` and `pitch` multiply the recording's own. */
void ondo_recording_play(ondo_runtime *runtime, const ondo_recording *recording, double volume, double pitch,
                         double pan);
bool ondo_sound_queue_take(ondo_sound_queue *queue, ondo_sound *sound);
bool ondo_mixer_music(const ondo_runtime *runtime, ondo_sound *music);

#endif
