/* The loops that do a batch's arithmetic. lanes.c is compiled once for any processor and once for AVX2. */
#ifndef ONDO_VM_LANES_H
#define ONDO_VM_LANES_H

#include "vm/plan.h"

enum { ONDO_MASK_WORDS = ONDO_CHUNK / 64 };

/* A bit for each object of a chunk. */
typedef struct ondo_mask {
  uint64_t words[ONDO_MASK_WORDS];
} ondo_mask;

typedef struct ondo_lanes {
  /* Runs steps over `groups` groups of rows, and returns the first that is not plain arithmetic, or `end`. */
  const ondo_lane_step *(*compute)(const ondo_lane_step *step, const ondo_lane_step *end, double *const *slots,
                                   int groups);
  /* Where a branch is taken. Bits past the groups are unspecified. */
  ondo_mask (*compare)(const ondo_lane_step *branch, double *const *slots, int groups);
} ondo_lanes;

extern const ondo_lanes ondo_lanes_portable, ondo_lanes_avx2;

#endif
