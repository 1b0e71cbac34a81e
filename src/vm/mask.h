/* Sets of a chunk's objects. */
#ifndef ONDO_VM_MASK_H
#define ONDO_VM_MASK_H

#include "vm/vm.h"

#ifdef __AVX512F__
#include <immintrin.h>
#endif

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
#ifdef __AVX512F__
  const __m512i ends = _mm512_setr_epi64(64, 128, 192, 256, 320, 384, 448, 512);
  const __m512i excess = _mm512_max_epi64(_mm512_sub_epi64(ends, _mm512_set1_epi64(count)), _mm512_setzero_si512());
  _mm512_storeu_si512(&mask, _mm512_srlv_epi64(_mm512_set1_epi64(-1), excess));
#else
  for (int word = 0; word < ONDO_MASK_WORDS; word++) mask.words[word] = ondo_low_bits(count - word * 64);
#endif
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

static inline bool ondo_mask_same(const ondo_mask *a, const ondo_mask *b) {
#ifdef __AVX512F__
  _Static_assert(sizeof *a == sizeof(__m512i), "a mask is one vector");
  return !_mm512_cmpneq_epi64_mask(_mm512_loadu_si512(a), _mm512_loadu_si512(b));
#else
  uint64_t differ = 0;
  for (int word = 0; word < ONDO_MASK_WORDS; word++) differ |= a->words[word] ^ b->words[word];
  return !differ;
#endif
}

static inline bool ondo_mask_any(const ondo_mask *mask) { return !ondo_mask_same(mask, &(ondo_mask){{0}}); }

/* The mask must not be empty. */
static inline int ondo_mask_first(const ondo_mask *mask) {
  int word = 0;
  while (!mask->words[word]) word++;
  return word * 64 + __builtin_ctzll(mask->words[word]);
}

#endif
