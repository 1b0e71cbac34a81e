/* The widest vectors that this copy of the batch may use. Compilers find plain arithmetic alone, but not these. */
#ifndef ONDO_VM_VECTOR_H
#define ONDO_VM_VECTOR_H

#include "vm/lanes.h"

/* Gives each copy's functions names of their own. */
#ifndef ONDO_COPY
#define ONDO_COPY portable
#endif
#define ONDO_JOIN(name, copy) name##_##copy
#define ONDO_NAME_IN(name, copy) ONDO_JOIN(name, copy)
#define ONDO_OWN(name) ONDO_NAME_IN(name, ONDO_COPY)

extern ondo_form_function *const ONDO_OWN(ondo_forms)[];
/* Runs steps, and returns the first that has no form or is a branch. */
const ondo_lane_step *ONDO_OWN(ondo_compute)(const ondo_lane_step *first, double *const *slots, ondo_tiles *tiles);

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#if defined(__AVX512VBMI2__) && defined(__AVX512DQ__) && defined(__AVX512BW__) && defined(__BMI2__)

#define ONDO_MASKED_VECTORS

typedef __m512d vector;
typedef __mmask8 verdicts;

#define COMPARE(a, sign, b, code) _mm512_cmp_pd_mask(a, b, code)

static inline vector splat(double x) { return _mm512_set1_pd(x); }
static inline vector lesser(vector a, vector b) { return _mm512_min_pd(b, a); }
static inline vector magnitude(vector a) { return _mm512_abs_pd(a); }
static inline vector pick(const double *cells, const ondo_lane *lanes) {
  return (vector){cells[lanes[0]], cells[lanes[1]], cells[lanes[2]], cells[lanes[3]],
                  cells[lanes[4]], cells[lanes[5]], cells[lanes[6]], cells[lanes[7]]};
}

static inline uint64_t bits_of(const verdicts *v) {
  __mmask16 pairs[4];
  for (int i = 0; i < 4; i++, v += 2) pairs[i] = _mm512_kunpackb(v[1], v[0]);
  return _mm512_kunpackd(_mm512_kunpackw(pairs[3], pairs[2]), _mm512_kunpackw(pairs[1], pairs[0]));
}

static inline void leave_vector_code(void) { _mm256_zeroupper(); }

#elif defined(__AVX2__)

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

#ifndef COMPARE
#define COMPARE(a, sign, b, code) ((verdicts)((a)sign(b)))
#endif

/* One for each of ONDO_BRANCHES. */
static inline verdicts is_LESS(vector a, vector b) { return COMPARE(a, <, b, _CMP_LT_OQ); }
static inline verdicts is_AT_MOST(vector a, vector b) { return COMPARE(a, <=, b, _CMP_LE_OQ); }
static inline verdicts is_EQUAL(vector a, vector b) { return COMPARE(a, ==, b, _CMP_EQ_OQ); }
static inline verdicts is_WITHIN(vector a, vector b) { return is_LESS(magnitude(a), b); }
static inline verdicts is_BEYOND(vector a, vector b) { return is_LESS(a, magnitude(b)); }

static inline vector load(const double *cells) {
  vector loaded;
  memcpy(&loaded, cells, sizeof loaded);
  return loaded;
}

static inline void store(double *cells, vector stored) { memcpy(cells, &stored, sizeof stored); }

/* A bit for each lane of a tile. An operand that is uniform is a single cell. */
ONDO_INLINE uint64_t test_tile(verdicts (*test)(vector, vector), const double *a, bool one_a, const double *b,
                               bool one_b) {
  uint64_t bits = 0;
  for (int at = 0; at < ONDO_TILE; at += 8 * WIDTH) {
    verdicts eight[8];
    for (int k = 0, i = at; k < 8; k++, i += WIDTH)
      eight[k] = test(one_a ? splat(*a) : load(a + i), one_b ? splat(*b) : load(b + i));
    bits |= bits_of(eight) << at;
  }
  return bits;
}

_Static_assert(ONDO_TILE == 64, "a tile is one word of a mask");

#endif
