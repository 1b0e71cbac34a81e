/* What the programs that time a world from within have in common. Include it first. */
#ifndef ONDO_TESTS_BENCH_MEASURING_H
#define ONDO_TESTS_BENCH_MEASURING_H

#define _POSIX_C_SOURCE 200809L

#include "ondo.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline double seconds_on(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static inline double real_time(void) { return seconds_on(CLOCK_MONOTONIC); }
static inline double processor_time(void) { return seconds_on(CLOCK_PROCESS_CPUTIME_ID); }

static inline void insist(ondo_status status) {
  if (status == ONDO_OK) return;
  fprintf(stderr, "the benchmark failed: %s\n", ondo_status_text(status));
  exit(1);
}

static inline void show(void *user, const ondo_diagnostic *diagnostic) {
  (void)user;
  fprintf(stderr, "%s\n", diagnostic->text);
}

#endif
