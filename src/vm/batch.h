/* The batch executor: each instruction over a chunk of objects.
 *
 * Every basic block has a mask of the objects that wait to run it, and the lowest block with any runs next, so objects
 * that part at a branch meet again after it. What must happen in order is put off: shared writes go into a queue, and
 * objects that reach a serial block are parked. When the chunk is done, each object in turn has its queue played and,
 * if it was parked, is finished by the scalar executor. */
#ifndef ONDO_VM_BATCH_H
#define ONDO_VM_BATCH_H

#include "vm/lanes.h"

typedef struct ondo_batch ondo_batch;

/* NULL if memory ran out. */
ondo_batch *ondo_batch_create(ondo_memory *memory, bool portable, ondo_executable *const *executables, int count);
void ondo_batch_destroy(ondo_batch *batch, ondo_memory *memory);

/* Runs the objects of `mask`, whose first bit is `first_row`, a multiple of ONDO_CHUNK; `width` bits may be set.
 * Returns false if the handler failed. */
bool ondo_batch_run(ondo_vm *vm, const ondo_routine *routine, int first_row, int width, ondo_mask mask);

static inline int ondo_mask_count(const ondo_mask *mask) {
  int count = 0;
  for (int word = 0; word < ONDO_MASK_WORDS; word++) {
    /* Spelt out, since without a popcount instruction the builtin is a library call. */
    uint64_t bits = mask->words[word];
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    count += (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
  }
  return count;
}

static inline void ondo_mask_set(ondo_mask *mask, int lane) { mask->words[lane >> 6] |= (uint64_t)1 << (lane & 63); }

static inline ondo_mask ondo_mask_of_first(int count) {
  ondo_mask mask;
  for (int word = 0; word < ONDO_MASK_WORDS; word++, count -= 64)
    mask.words[word] = count >= 64 ? UINT64_MAX : count > 0 ? ((uint64_t)1 << count) - 1 : 0;
  return mask;
}

/* Writes the numbers of the set bits, rising, and returns how many there are. */
static inline int ondo_mask_list(const ondo_mask *mask, int *lanes) {
  int count = 0;
  for (int word = 0; word < ONDO_MASK_WORDS; word++)
    for (uint64_t bits = mask->words[word]; bits; bits &= bits - 1) lanes[count++] = word * 64 + __builtin_ctzll(bits);
  return count;
}

#endif
