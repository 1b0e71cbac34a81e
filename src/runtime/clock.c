#include "runtime/clock.h"

#include <assert.h>
#include <math.h>

/* Keeps a wild scale from carrying the clocks past the range of whole doubles within a run. */
#define LARGEST_SCALE 1e4

void ondo_clock_declare(ondo_layout *globals, ondo_arena *arena) {
  static const struct {
    ondo_field field;
    double start;
  } cells[] = {
      {{"@tick", ONDO_TYPE_NUMBER}},          {{"@delta", ONDO_TYPE_NUMBER}},
      {{"@now.game", ONDO_TYPE_NUMBER}},      {{"@now.awake", ONDO_TYPE_NUMBER}},
      {{"@now.real", ONDO_TYPE_NUMBER}},      {{"@horizon.game", ONDO_TYPE_NUMBER}},
      {{"@horizon.awake", ONDO_TYPE_NUMBER}}, {{"@horizon.real", ONDO_TYPE_NUMBER}},
      {{"@paused", ONDO_TYPE_BOOL}},          {{"@frozen", ONDO_TYPE_BOOL}},
      {{"@carry", ONDO_TYPE_NUMBER}},         {{"@want_pause", ONDO_TYPE_BOOL}},
      {{"@time_scale", ONDO_TYPE_NUMBER}, 1}, {{"@thaw", ONDO_TYPE_NUMBER}},
  };
  for (int i = 0; i < ONDO_COUNT(cells); i++) ondo_layout_add(globals, arena, cells[i].field, &cells[i].start);
  assert(ondo_layout_width(globals) == ONDO_GLOBAL_CLOCK_END);
}

void ondo_clock_reset(double *globals) {
  globals[ONDO_GLOBAL_WANT_PAUSE] = globals[ONDO_GLOBAL_THAW] = 0;
  globals[ONDO_GLOBAL_SCALE] = 1;
}

static void step(double *globals, ondo_clock clock, bool running, double subticks) {
  if (running) globals[ONDO_GLOBAL_NOW + clock] += subticks;
  globals[ONDO_GLOBAL_HORIZON + clock] = running ? globals[ONDO_GLOBAL_NOW + clock] : -INFINITY;
}

void ondo_clock_advance(double *globals, double rate) {
  bool paused = globals[ONDO_GLOBAL_WANT_PAUSE] != 0;
  bool frozen = !paused && globals[ONDO_GLOBAL_NOW + ONDO_CLOCK_REAL] < globals[ONDO_GLOBAL_THAW];
  double scale = globals[ONDO_GLOBAL_SCALE], scaled = 0;
  scale = scale > 0 ? fmin(scale, LARGEST_SCALE) : 0;
  if (!paused && !frozen) {
    double exact = scale * ONDO_SUBTICKS + globals[ONDO_GLOBAL_CARRY];
    scaled = floor(exact + 0.5);
    globals[ONDO_GLOBAL_CARRY] = exact - scaled;
  }
  globals[ONDO_GLOBAL_TICK]++;
  globals[ONDO_GLOBAL_PAUSED] = paused;
  globals[ONDO_GLOBAL_FROZEN] = frozen;
  globals[ONDO_GLOBAL_DELTA] = frozen ? 0 : (paused ? 1 : scale) / rate;
  step(globals, ONDO_CLOCK_GAME, !paused && !frozen, scaled);
  step(globals, ONDO_CLOCK_AWAKE, !frozen, paused ? ONDO_SUBTICKS : scaled);
  step(globals, ONDO_CLOCK_REAL, true, ONDO_SUBTICKS);
}
