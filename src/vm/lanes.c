#include "vm/lanes.h"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#ifndef ONDO_LANES
#define ONDO_LANES ondo_lanes_portable
#endif

/* A result overlaps an operand exactly or not at all, which the vectoriser cannot know. Unrolled early, the loop would
 * lose that promise. */
#if defined(__clang__)
#define EACH_LANE(i) _Pragma("clang loop vectorize(assume_safety)") for (int i = 0; i < ONDO_ROW_GROUP; i++)
#else
#define EACH_LANE(i) _Pragma("GCC ivdep") _Pragma("GCC unroll 4") for (int i = 0; i < ONDO_ROW_GROUP; i++)
#endif

static const ondo_lane_step *compute(const ondo_lane_step *step, const ondo_lane_step *end, double *const *slots,
                                     int groups) {
  for (; step < end && !step->deferred; step++) {
    double *to = slots[step->to.slot];
    const double *as = slots[step->a.slot], *bs = slots[step->b.slot], *cs = slots[step->c.slot];
    const size_t a_stride = step->a.stride, b_stride = step->b.stride, c_stride = step->c.stride;
    const double *const last = to + (size_t)step->to.stride * (size_t)(groups - 1);

#define COMPUTE(name, operands, result)                                                                     \
  case ONDO_OP_##name:                                                                                      \
    for (; to <= last; to += ONDO_ROW_GROUP, as += a_stride, bs += b_stride, cs += c_stride) EACH_LANE(i) { \
        const double a = as[i], b = bs[i], c = cs[i];                                                       \
        (void)b, (void)c;                                                                                   \
        to[i] = result;                                                                                     \
      }                                                                                                     \
    break;

    switch (step->op) {
      ONDO_OPERATIONS(COMPUTE)
    default: return step;
    }
  }
  return step;
}

/* LANE_BITS has a bit for each lane of a comparison. Compilers do not find the
 * mask-gathering instructions by themselves. */
#if defined(__AVX2__)
typedef __m256d lane_vector;
#define LANE_BITS(test) _mm256_movemask_pd((__m256d)(test))
#elif defined(__SSE2__)
typedef __m128d lane_vector;
#define LANE_BITS(test) _mm_movemask_pd((__m128d)(test))
#else
typedef double lane_vector;
#define LANE_BITS(test) (test)
#endif

#define COMPARE(name, test)                                                                     \
  case ONDO_OP_UNLESS_##name: flip = UINT64_MAX; __attribute__((fallthrough));                  \
  case ONDO_OP_IF_##name:                                                                       \
    for (int word = 0; groups > 0; word++, groups -= 8) {                                       \
      uint64_t bits = 0;                                                                        \
      for (int group = 0; group < 8 && group < groups; group++, as += a_stride, bs += b_stride) \
        for (int i = 0; i < ONDO_ROW_GROUP; i += (int)(sizeof(lane_vector) / sizeof(double))) { \
          lane_vector a, b;                                                                     \
          memcpy(&a, as + i, sizeof a);                                                         \
          memcpy(&b, bs + i, sizeof b);                                                         \
          bits |= (uint64_t)LANE_BITS(test) << (group * ONDO_ROW_GROUP + i);                    \
        }                                                                                       \
      taken.words[word] = bits ^ flip;                                                          \
    }                                                                                           \
    break;

static ondo_mask compare(const ondo_lane_step *branch, double *const *slots, int groups) {
  const double *as = slots[branch->a.slot], *bs = slots[branch->b.slot];
  const size_t a_stride = branch->a.stride, b_stride = branch->b.stride;
  ondo_mask taken = {{0}};
  uint64_t flip = 0;
  switch (branch->op) {
    ONDO_COMPARISONS(COMPARE)
  default: break;
  }
  return taken;
}

const ondo_lanes ONDO_LANES = {compute, compare};
