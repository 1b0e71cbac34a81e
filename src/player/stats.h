/* What --stats measures. */
#ifndef ONDO_PLAYER_STATS_H
#define ONDO_PLAYER_STATS_H

#include "ondo.h"

typedef struct stats {
  double compile_seconds, start_seconds;
  double tick_seconds, worst_seconds;
  uint64_t ticks, worst_tick;
  uint64_t tick_allocations, last_allocating_tick;
} stats;

/* Seconds on a steady clock. */
double stats_now(void);
ondo_stats stats_of_world(const ondo_world *world);

/* Counts the tick that has run since `before` was taken. */
void stats_count_tick(stats *totals, const ondo_world *world, const ondo_stats *before, double seconds);
void stats_print(const stats *totals, const ondo_world *world);

#endif
