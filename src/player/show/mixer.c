#include "show/mixer.h"

#include <math.h>

enum { LEFT, RIGHT, SIDES };

/* Of the copies of one sound that start together, so many pitches are played; and all of them are this much louder than
 * the loudest alone, at most. */
enum { MOST_PITCHES = 4 };
static const float loudest_crowd = 1.5f;

/* For each frame. */
static const float music_glide = 1 / (0.5f * FRAMES_PER_SECOND), quieting_glide = 1 / (0.01f * FRAMES_PER_SECOND);
static const float limiter_release = 1 - 1 / (0.25f * FRAMES_PER_SECOND);

static const double lowest_pitch = 1.0 / 64, highest_pitch = 64;

static double pitch_of(const ondo_sound *sound) { return fmin(fmax(sound->pitch, lowest_pitch), highest_pitch); }

/* Panning turns the far side down and leaves the near one, so a sound in the middle is as it was recorded. */
static float gain_of(const ondo_sound *sound, int side) {
  const float away = side == LEFT ? sound->pan : -sound->pan;
  return sound->volume * fminf(fmaxf(1 - away, 0), 1);
}

static float louder_side(const float gains[SIDES]) { return fmaxf(gains[LEFT], gains[RIGHT]); }

static void stop(voice *v) {
  recording_release(v->recording);
  *v = (voice){0};
}

static void start(voice *v, recording *r, double pitch) {
  stop(v);
  *v = (voice){recording_hold(r), .pitch = pitch};
}

/* ---- Sounds ---- */

static bool has_ended(const voice *v) { return !v->recording || v->position >= (double)v->recording->length; }

/* Sounds die away, so a quiet one near its end is missed least. */
static double worth(const voice *v) {
  return has_ended(v) ? 0 : louder_side(v->gains) * (1 - v->position / (double)v->recording->length);
}

static voice *voice_for(mixer *m, recording *r, double pitch) {
  voice *cheapest = m->sounds, *nearest = NULL;
  int pitches = 0;
  for (voice *v = m->sounds; v < m->sounds + MOST_SOUNDS; v++) {
    if (worth(v) < worth(cheapest)) cheapest = v;
    if (!v->fresh || v->recording != r) continue;
    pitches++;
    if (!nearest || fabs(v->pitch - pitch) < fabs(nearest->pitch - pitch)) nearest = v;
  }
  if (nearest && (nearest->pitch == pitch || pitches == MOST_PITCHES)) return nearest;
  start(cheapest, r, pitch);
  cheapest->fresh = true;
  return cheapest;
}

/* Copies add their powers, as they would if they were not exactly in step. */
void mixer_play(mixer *m, recording *r, const ondo_sound *sound) {
  if (m->paused || !(sound->volume > 0)) return;
  voice *v = voice_for(m, r, pitch_of(sound));
  for (int side = 0; side < SIDES; side++) {
    v->gains[side] = hypotf(v->gains[side], gain_of(sound, side));
    v->loudest[side] = fmaxf(v->loudest[side], gain_of(sound, side));
  }
}

static void even_out(mixer *m, const recording *r, int side) {
  float together = 0, loudest = 0;
  for (const voice *v = m->sounds; v < m->sounds + MOST_SOUNDS; v++) {
    if (!v->fresh || v->recording != r) continue;
    together = hypotf(together, v->gains[side]);
    loudest = fmaxf(loudest, v->loudest[side]);
  }
  if (together <= loudest_crowd * loudest) return;
  for (voice *v = m->sounds; v < m->sounds + MOST_SOUNDS; v++)
    if (v->fresh && v->recording == r) v->gains[side] *= loudest_crowd * loudest / together;
}

/* ---- Music ---- */

static voice *tune_for(mixer *m, recording *r, const ondo_sound *music) {
  voice *quietest = m->tunes;
  bool silent = true;
  for (voice *v = m->tunes; v < m->tunes + MOST_TUNES; v++) {
    if (v->recording == r) return v;
    if (louder_side(v->gains) < louder_side(quietest->gains)) quietest = v;
    silent &= !v->recording;
  }
  start(quietest, r, 1);
  /* With nothing to fade from, it keeps its first beat. */
  for (int side = 0; side < SIDES && silent; side++) quietest->gains[side] = gain_of(music, side);
  return quietest;
}

void mixer_set_music(mixer *m, recording *r, const ondo_sound *music) {
  for (voice *v = m->tunes; v < m->tunes + MOST_TUNES; v++) {
    v->goals[LEFT] = v->goals[RIGHT] = 0;
    if (v->recording != r && louder_side(v->gains) == 0) stop(v);
  }
  if (!r) return;
  voice *v = tune_for(m, r, music);
  v->pitch = pitch_of(music);
  for (int side = 0; side < SIDES; side++) v->goals[side] = gain_of(music, side);
}

/* ---- All together ---- */

void mixer_settle(mixer *m) {
  for (voice *v = m->sounds; v < m->sounds + MOST_SOUNDS; v++) {
    for (int side = 0; side < SIDES && v->fresh; side++) even_out(m, v->recording, side);
    if (has_ended(v)) stop(v);
  }
  for (voice *v = m->sounds; v < m->sounds + MOST_SOUNDS; v++) v->fresh = false;
}

void mixer_clear(mixer *m) {
  for (voice *v = m->sounds; v < m->sounds + MOST_SOUNDS; v++) stop(v);
  for (voice *v = m->tunes; v < m->tunes + MOST_TUNES; v++) stop(v);
}

static float glide(float value, float goal, float step) {
  return value < goal ? fminf(value + step, goal) : fmaxf(value - step, goal);
}

static void add_frame(voice *v, bool loops, float sum[SIDES]) {
  const recording *r = v->recording;
  const size_t at = (size_t)v->position, after_last = loops ? 0 : at, next = at + 1 < r->length ? at + 1 : after_last;
  const float share = (float)(v->position - (double)at);
  for (int side = 0; side < SIDES; side++) {
    sum[side] += v->gains[side] * (r->frames[at][side] + share * (r->frames[next][side] - r->frames[at][side]));
    if (loops) v->gains[side] = glide(v->gains[side], v->goals[side], music_glide);
  }
  v->position += v->pitch;
  if (loops && has_ended(v)) v->position = fmod(v->position, (double)r->length);
}

static void add_voices(mixer *m, float sum[SIDES]) {
  for (voice *v = m->sounds; v < m->sounds + MOST_SOUNDS; v++)
    if (!has_ended(v)) add_frame(v, false, sum);
  for (voice *v = m->tunes; v < m->tunes + MOST_TUNES; v++)
    if (v->recording) add_frame(v, true, sum);
}

/* A sum that is too loud turns everything down at once, and it comes up again slowly, so the waves keep their shape. */
static float limit(mixer *m, const float sum[SIDES]) {
  const float excess = fmaxf(fabsf(sum[LEFT]), fabsf(sum[RIGHT])) / INT16_MAX - 1;
  m->excess = fmaxf(excess, m->excess > 1e-6f ? m->excess * limiter_release : 0);
  return 1 / (1 + m->excess);
}

void mixer_render(mixer *m, int16_t (*frames)[2], size_t count) {
  for (size_t i = 0; i < count; i++) {
    float sum[SIDES] = {0};
    m->quieting = glide(m->quieting, m->paused, quieting_glide);
    if (!m->paused || m->quieting < 1) add_voices(m, sum);
    const float gain = limit(m, sum) * (1 - m->quieting);
    for (int side = 0; side < SIDES; side++) frames[i][side] = (int16_t)lrintf(sum[side] * gain);
  }
}
