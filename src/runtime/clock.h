/* Time. It is counted in whole sub-ticks, so durations end on the same tick whenever they start. */
#ifndef ONDO_RUNTIME_CLOCK_H
#define ONDO_RUNTIME_CLOCK_H

#include "state/schema.h"

#define ONDO_SUBTICKS 1e6

typedef enum ondo_clock {
  ONDO_CLOCK_GAME,  /* scaled; stands still while paused or frozen */
  ONDO_CLOCK_AWAKE, /* of what runs while paused: real time during a pause, game time otherwise */
  ONDO_CLOCK_REAL,
  ONDO_CLOCK_COUNT
} ondo_clock;

/* The clock's cells in the world's row. */
enum {
  ONDO_GLOBAL_TICK = ONDO_GLOBAL_STATE_END,
  ONDO_GLOBAL_DELTA, /* seconds, for whatever runs in this tick */
  ONDO_GLOBAL_NOW,   /* one for each clock */
  /* One for each clock: now, or minus infinity while it stands still, so that no deadline is reached. */
  ONDO_GLOBAL_HORIZON = ONDO_GLOBAL_NOW + ONDO_CLOCK_COUNT,
  ONDO_GLOBAL_PAUSED = ONDO_GLOBAL_HORIZON + ONDO_CLOCK_COUNT,
  ONDO_GLOBAL_FROZEN,
  ONDO_GLOBAL_CARRY, /* the part of a sub-tick that scaling left over */
  /* Scripts write the rest, and the next tick acts on them. */
  ONDO_GLOBAL_WANT_PAUSE,
  ONDO_GLOBAL_SCALE,
  ONDO_GLOBAL_THAW, /* the real time at which a freeze ends */
  ONDO_GLOBAL_CLOCK_END
};

void ondo_clock_declare(ondo_layout *globals, ondo_arena *arena);
/* From the next tick, time runs at its normal pace. */
void ondo_clock_reset(double *globals);
/* Begins the next tick. */
void ondo_clock_advance(double *globals, double rate);

#endif
