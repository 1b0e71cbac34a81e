/* What every unit test starts with: cmocka, seeded numbers, and an allocator that can be told to refuse. */
#ifndef ONDO_TESTS_UNIT_H
#define ONDO_TESTS_UNIT_H

#include "base/hash.h"
#include "base/memory.h"

#include <math.h>
#include <setjmp.h>
#include <stdlib.h>

#include <cmocka.h>

/* Defines a test that needs no fixture. */
#define TEST(name) static void name(__attribute__((unused)) void **fixture)

/* Bit for bit, so 0 is not -0; but one NaN is as good as another. */
#define assert_same_double(actual, expected)                                                               \
  do {                                                                                                     \
    const double actual_ = (actual), expected_ = (expected);                                               \
    if (ondo_double_bits(actual_) != ondo_double_bits(expected_) && !(isnan(actual_) && isnan(expected_))) \
      fail_msg("%s is %.17g, not %.17g", #actual, actual_, expected_);                                     \
  } while (0)

static inline uint64_t random_bits(uint64_t *seed) { return ondo_hash_scramble(*seed += 0x9e3779b97f4a7c15U); }
static inline int random_below(uint64_t *seed, int limit) { return (int)(random_bits(seed) % (uint64_t)limit); }

static inline double random_between(uint64_t *seed, double low, double high) {
  return low + (high - low) * (double)(random_bits(seed) >> 11) * 0x1p-53;
}

/* An allocator whose `user` is an int: how many more requests it grants. */
static inline void *reallocate_on_ration(void *user, void *block, size_t old_size, size_t new_size) {
  (void)old_size;
  int *ration = user;
  if (!new_size) {
    free(block);
    return NULL;
  }
  if (*ration == 0) return NULL;
  --*ration;
  return realloc(block, new_size);
}

#endif
