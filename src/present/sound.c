#include "present/sound.h"

#include "base/hash.h"
#include "present/present.h"

#include <math.h>

/* More of one sound in one tick would only be louder, and would push the others out of the queue. */
enum { MOST_ALIKE = 4 };

void ondo_mixer_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena) {
  static const ondo_field fields[] = {{"@music", ONDO_TYPE_TEXT},          {"@music.volume", ONDO_TYPE_NUMBER},
                                      {"@music.pitch", ONDO_TYPE_NUMBER},  {"@volume.all", ONDO_TYPE_NUMBER},
                                      {"@volume.sound", ONDO_TYPE_NUMBER}, {"@volume.music", ONDO_TYPE_NUMBER}};
  static const double starts[] = {0, 1, 1, 1, 1, 1};
  show->mixer = ondo_layout_add_all(&schema->globals, arena, fields, ONDO_COUNT(fields), starts);
}

static double *mixer_of(const ondo_runtime *runtime) { return runtime->state.globals + runtime->present->show->mixer; }

static ondo_sound mixed(const double *mixer, const ondo_recording *recording, double volume, double pitch) {
  volume *= recording->volume * ondo_clamp(mixer[ONDO_MIXER_ALL_LEVEL], 0, 1) *
            ondo_clamp(mixer[recording->is_music ? ONDO_MIXER_MUSIC_LEVEL : ONDO_MIXER_SOUND_LEVEL], 0, 1);
  pitch *= recording->pitch;
  return (ondo_sound){recording->asset, (float)ondo_clamp(volume, 0, 1),
                      isnan(pitch) ? 1 : (float)ondo_clamp(pitch, 1.0 / 16, 16)};
}

static struct ondo_queued_sound *queued(ondo_sound_queue *queue, int index) {
  return &queue->ring[(queue->first + index) % ONDO_MOST_SOUNDS];
}

static void enqueue(ondo_runtime *runtime, const ondo_recording *recording, double volume, double pitch, double pan) {
  ondo_sound_queue *queue = &runtime->present->sounds;
  const double *globals = runtime->state.globals, tick = globals[ONDO_GLOBAL_TICK];
  int alike = 0;
  for (int i = queue->count - 1; i >= 0 && queued(queue, i)->tick == tick; i--)
    alike += queued(queue, i)->recording == recording;
  if (alike >= MOST_ALIKE) return;

  /* No stream is drawn from, so a sound changes nothing in the game. */
  uint64_t hash = ondo_hash_add(ondo_double_bits(globals[ONDO_GLOBAL_SEED]), ondo_double_bits(tick));
  hash = ondo_hash_add(hash, ondo_text_hash(recording->named.name) + (uint64_t)alike);
  double chance = (double)(hash >> 11) * 0x1p-52 - 1;
  ondo_sound sound = mixed(mixer_of(runtime), recording, volume, pitch * (1 + recording->vary * chance)), oldest;
  sound.pan = (float)pan;
  if (sound.volume == 0) return;
  if (queue->count == ONDO_MOST_SOUNDS) ondo_sound_queue_take(queue, &oldest);
  *queued(queue, queue->count++) = (struct ondo_queued_sound){sound, recording, tick};
}

void ondo_recording_play(ondo_runtime *runtime, const ondo_recording *recording, double volume, double pitch,
                         double pan) {
  if (!recording->is_music) {
    enqueue(runtime, recording, volume, pitch, pan);
    return;
  }
  double *mixer = mixer_of(runtime);
  mixer[ONDO_MIXER_MUSIC] = ondo_text_id(recording->named.name);
  mixer[ONDO_MIXER_MUSIC_VOLUME] = volume;
  mixer[ONDO_MIXER_MUSIC_PITCH] = pitch;
}

bool ondo_sound_queue_take(ondo_sound_queue *queue, ondo_sound *sound) {
  if (!queue->count) return false;
  *sound = queued(queue, 0)->sound;
  queue->first = (queue->first + 1) % ONDO_MOST_SOUNDS;
  queue->count--;
  return true;
}

bool ondo_mixer_music(const ondo_runtime *runtime, ondo_sound *music) {
  const double *mixer = mixer_of(runtime);
  const ondo_recording *recording = ondo_show_find(runtime->present->show, ONDO_NAMED_SOUND, 0,
                                                   ondo_text_in(&runtime->state, mixer[ONDO_MIXER_MUSIC]));
  if (!recording || !recording->is_music) return false;
  *music = mixed(mixer, recording, mixer[ONDO_MIXER_MUSIC_VOLUME], mixer[ONDO_MIXER_MUSIC_PITCH]);
  return true;
}
