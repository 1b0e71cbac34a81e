/* The inner loops of a batch. lanes.c and chunk.c are compiled for any processor, for AVX2 and for AVX-512. */
#ifndef ONDO_VM_LANES_H
#define ONDO_VM_LANES_H

#include "vm/ahead.h"
#include "vm/mask.h"
#include "vm/plan.h"

/* An object's place in its batch, or its row less the batch's first. */
typedef uint16_t ondo_lane;

/* For each byte, the numbers of its set bits. */
typedef ondo_lane ondo_bit_table[256][8];

/* A list of lanes needs this much room past its end. */
enum { ONDO_LIST_SLACK = 32 };

typedef struct ondo_tiles {
  ondo_mask holds;   /* where a branch's test does */
  int count;         /* of lanes; the rest of the last tile is computed too */
  ondo_ahead *ahead; /* NULL unless the pool is large */
} ondo_tiles;

struct ondo_chunk;

typedef struct ondo_lanes {
  ondo_form_function *const *forms;
  /* Returns false if the handler failed. */
  bool (*run)(ondo_vm *vm, const ondo_routine *routine, const struct ondo_chunk *chunk);
  /* A bit for each of `count` cells, and unspecified ones for the rest of their last row group. */
  ondo_mask (*equal)(const double *cells, int count, double value);
  /* A bit for each of up to 64 cells that is at most `limit`. `least` becomes their floor: the least of them, or minus
   * infinity if any bit is set. */
  uint64_t (*at_most)(const double *cells, int count, double limit, double *least);

  int (*count)(const ondo_mask *mask);
  /* Writes the numbers of the `count` set bits, rising, and then a row group of zeros for a gather to run over. */
  void (*list)(const ondo_mask *mask, int count, ondo_bit_table table, ondo_lane *lanes);
  void (*gather)(double *packed, const double *home, const ondo_lane *lanes, int count);
  void (*scatter)(const double *packed, double *home, const ondo_lane *lanes, int count);
  /* Also the rest of the last row group. */
  void (*fill)(double *cells, int count, double value);
} ondo_lanes;

extern const ondo_lanes ondo_lanes_portable, ondo_lanes_avx2, ondo_lanes_avx512;

/* Those that this processor can run, from the fastest at rank 0; NULL past the last. */
const ondo_lanes *ondo_lanes_supported(int rank);

#endif
