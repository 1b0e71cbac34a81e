/* The time that each handler takes, as the rows of a panel. */
#ifndef ONDO_PLAYER_INSPECTOR_TIMINGS_H
#define ONDO_PLAYER_INSPECTOR_TIMINGS_H

#include "inspector/panel.h"

/* Start from zero. */
typedef struct timings {
  uint64_t ticks; /* since the world's totals were last zeroed */
  double seconds;
  uint64_t revision; /* of the game that those are of */
  bool outdated;     /* the rows are of another game, or of none */
} timings;

/* Lends the world a clock, or takes it back. */
void timings_switch(timings *t, ondo_world *world, bool on);
void timings_count_tick(timings *t, const ondo_game_info *game, double seconds);
/* Replaces the rows if enough ticks have run for a mean or, while `paused`, if any has. */
void timings_report(timings *t, panel *to, ondo_world *world, const ondo_game_info *game, bool paused);

#endif
