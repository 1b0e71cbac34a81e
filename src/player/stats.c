#include "stats.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdio.h>

double stats_now(void) { return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency(); }

ondo_stats stats_of_world(const ondo_world *world) {
  ondo_stats now = {.size = sizeof now};
  ondo_world_stats(world, &now);
  return now;
}

void stats_count_tick(stats *totals, const ondo_world *world, const ondo_stats *before, double seconds) {
  const ondo_stats after = stats_of_world(world);
  totals->ticks++;
  totals->tick_seconds += seconds;
  if (seconds >= totals->worst_seconds) {
    totals->worst_seconds = seconds;
    totals->worst_tick = after.tick;
  }
  totals->tick_allocations += after.allocations - before->allocations;
  if (after.allocations > before->allocations) totals->last_allocating_tick = after.tick;
}

void stats_print(const stats *totals, const ondo_world *world) {
  const ondo_stats now = stats_of_world(world);
  fflush(stdout);
  fprintf(stderr, "load:        %.2f ms to compile, %.2f ms in tick 0\n", totals->compile_seconds * 1e3,
          totals->start_seconds * 1e3);
  fprintf(stderr, "ticks:       %" PRIu64, totals->ticks);
  if (totals->ticks)
    fprintf(stderr, " in %.2f ms; mean %.2f us, worst %.2f us (tick %" PRIu64 ")", totals->tick_seconds * 1e3,
            totals->tick_seconds * 1e6 / (double)totals->ticks, totals->worst_seconds * 1e6, totals->worst_tick);
  fprintf(stderr, "\nobjects:     %" PRIu64 "\n", now.objects);
  fprintf(stderr, "allocations: %" PRIu64 " in all, %" PRIu64 " in ticks", now.allocations, totals->tick_allocations);
  if (totals->tick_allocations) fprintf(stderr, " (the last in tick %" PRIu64 ")", totals->last_allocating_tick);
  fprintf(stderr, "\nmemory:      %" PRIu64 " bytes, %" PRIu64 " at most\n", now.bytes, now.peak_bytes);
}
