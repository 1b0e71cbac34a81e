/* Sets of a chunk's objects. */
#ifndef ONDO_VM_MASK_H
#define ONDO_VM_MASK_H

#include "vm/vm.h"

enum { ONDO_MASK_WORDS = ONDO_CHUNK / 64 };

/* A bit for each lane. */
typedef struct ondo_mask {
  uint64_t words[ONDO_MASK_WORDS];
} ondo_mask;

/* Visits the numbers of the set bits, rising. A `break` does not leave it. */
#define ONDO_EACH_BIT(lane, mask)                                                                           \
  for (int word_ = 0, lane; word_ < ONDO_MASK_WORDS; word_++)                                               \
    for (uint64_t bits_ = (mask).words[word_]; bits_ && (lane = word_ * 64 + __builtin_ctzll(bits_), true); \
         bits_ &= bits_ - 1)

static inline uint64_t ondo_low_bits(int count) {
  return count >= 64 ? UINT64_MAX : count > 0 ? ((uint64_t)1 << count) - 1 : 0;
}

static inline ondo_mask ondo_mask_of_first(int count) {
  ondo_mask mask;
  for (int word = 0; word < ONDO_MASK_WORDS; word++) mask.words[word] = ondo_low_bits(count - word * 64);
  return mask;
}

static inline void ondo_mask_set(ondo_mask *mask, int lane) { mask->words[lane >> 6] |= (uint64_t)1 << (lane & 63); }
static inline bool ondo_mask_has(const ondo_mask *mask, int lane) { return mask->words[lane >> 6] >> (lane & 63) & 1; }

static inline ondo_mask ondo_mask_both(ondo_mask a, ondo_mask b) {
  for (int word = 0; word < ONDO_MASK_WORDS; word++) a.words[word] &= b.words[word];
  return a;
}

static inline ondo_mask ondo_mask_either(ondo_mask a, ondo_mask b) {
  for (int word = 0; word < ONDO_MASK_WORDS; word++) a.words[word] |= b.words[word];
  return a;
}

static inline ondo_mask ondo_mask_without(ondo_mask a, ondo_mask b) {
  for (int word = 0; word < ONDO_MASK_WORDS; word++) a.words[word] &= ~b.words[word];
  return a;
}

static inline bool ondo_mask_any(const ondo_mask *mask) {
  uint64_t any = 0;
  for (int word = 0; word < ONDO_MASK_WORDS; word++) any |= mask->words[word];
  return any != 0;
}

/* The mask must not be empty. */
static inline int ondo_mask_first(const ondo_mask *mask) {
  int word = 0;
  while (!mask->words[word]) word++;
  return word * 64 + __builtin_ctzll(mask->words[word]);
}

#endif
