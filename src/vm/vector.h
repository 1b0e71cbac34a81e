/* The widest vectors that this copy of lanes.c may use. Compilers find plain arithmetic by themselves, but not these.
 */
#ifndef ONDO_VM_VECTOR_H
#define ONDO_VM_VECTOR_H

#include "vm/lanes.h"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#if defined(__AVX2__)

typedef __m256d vector;
typedef __m256i verdicts;

static inline vector splat(double x) { return _mm256_set1_pd(x); }
static inline vector lesser(vector a, vector b) { return _mm256_min_pd(b, a); }
static inline vector magnitude(vector a) { return _mm256_andnot_pd(splat(-0.0), a); }
static inline vector pick(const double *cells, const ondo_lane *lanes) {
  return (vector){cells[lanes[0]], cells[lanes[1]], cells[lanes[2]], cells[lanes[3]]};
}

/* A bit for each of 32 lanes. Packing works within halves, so the pairs are dealt back into order after it. */
static inline uint64_t bits_of(const verdicts *v) {
  const verdicts low = _mm256_packs_epi32(_mm256_packs_epi32(v[0], v[1]), _mm256_packs_epi32(v[2], v[3]));
  const verdicts high = _mm256_packs_epi32(_mm256_packs_epi32(v[4], v[5]), _mm256_packs_epi32(v[6], v[7]));
  const verdicts bytes = _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0xd8);
  const __m128i order = _mm_setr_epi8(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15);
  return (uint32_t)_mm256_movemask_epi8(_mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order)));
}

/* Before other code runs, which the upper halves would slow down. The compiler is told not to do it at every step. */
static inline void leave_vector_code(void) { _mm256_zeroupper(); }

#elif defined(__SSE2__)

typedef __m128d vector;
typedef __m128i verdicts;

static inline vector splat(double x) { return _mm_set1_pd(x); }
static inline vector lesser(vector a, vector b) { return _mm_min_pd(b, a); }
static inline vector magnitude(vector a) { return _mm_andnot_pd(splat(-0.0), a); }
static inline vector pick(const double *cells, const ondo_lane *lanes) {
  return (vector){cells[lanes[0]], cells[lanes[1]]};
}

static inline uint64_t bits_of(const verdicts *v) {
  const verdicts low = _mm_packs_epi32(_mm_packs_epi32(v[0], v[1]), _mm_packs_epi32(v[2], v[3]));
  const verdicts high = _mm_packs_epi32(_mm_packs_epi32(v[4], v[5]), _mm_packs_epi32(v[6], v[7]));
  return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(low, high));
}

static inline void leave_vector_code(void) {}

#else

typedef double vector;
typedef int verdicts;

static inline vector splat(double x) { return x; }
static inline vector lesser(vector a, vector b) { return ondo_lesser(a, b); }
static inline vector magnitude(vector a) { return fabs(a); }
static inline vector pick(const double *cells, const ondo_lane *lanes) { return cells[*lanes]; }

static inline uint64_t bits_of(const verdicts *v) {
  uint64_t bits = 0;
  for (int i = 0; i < 8; i++) bits |= (uint64_t)v[i] << i;
  return bits;
}

static inline void leave_vector_code(void) {}

#endif

enum { WIDTH = sizeof(vector) / sizeof(double) };

static inline vector load(const double *cells) {
  vector loaded;
  memcpy(&loaded, cells, sizeof loaded);
  return loaded;
}

static inline void store(double *cells, vector stored) { memcpy(cells, &stored, sizeof stored); }

/* Sets `bits` to those of a test of `count` lanes. The two vectors that it declares are for the lanes from `i`. */
#define FIND_BITS(bits, count, i, first_vector, second_vector, test) \
  do {                                                               \
    (bits) = 0;                                                      \
    for (int at_ = 0; at_ < (count); at_ += 8 * WIDTH) {             \
      verdicts eight_[8];                                            \
      for (int k_ = 0, i = at_; k_ < 8; k_++, i += WIDTH) {          \
        const vector first_vector, second_vector;                    \
        eight_[k_] = (verdicts)(test);                               \
      }                                                              \
      (bits) |= bits_of(eight_) << at_;                              \
    }                                                                \
  } while (0)

#endif
