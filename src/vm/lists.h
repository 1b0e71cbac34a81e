/* Finding, listing and moving some of a chunk's lanes, in the way that suits this copy's processor. */
#ifndef ONDO_VM_LISTS_H
#define ONDO_VM_LISTS_H

#include "vm/vector.h"

/* ---- Searching ---- */

static inline ondo_mask equal(const double *cells, int count, double value) {
  ondo_mask found = {{0}};
  int at = 0;
  for (; count - at > 64 - ONDO_ROW_GROUP; at += 64)
    found.words[at / 64] = test_tile(is_EQUAL, cells + at, false, &value, true);
  for (int i = 0; i < count - at; i++) found.words[at / 64] |= (uint64_t)(cells[at + i] == value) << i;
  return found;
}

static inline uint64_t at_most(const double *cells, int count, double limit, double *least) {
  uint64_t bits = 0;
  double lowest = INFINITY;
  if (count == 64) {
    bits = test_tile(is_AT_MOST, cells, false, &limit, true);
    /* Several minima, since each takes some cycles. */
    vector lows[] = {splat(INFINITY), splat(INFINITY), splat(INFINITY), splat(INFINITY)};
    for (int i = 0; !bits && i < 64; i += 4 * WIDTH)
      for (int k = 0; k < 4; k++) lows[k] = lesser(lows[k], load(cells + i + k * WIDTH));
    double last[WIDTH];
    store(last, lesser(lesser(lows[0], lows[1]), lesser(lows[2], lows[3])));
    for (int i = 0; i < WIDTH; i++) lowest = ondo_lesser(lowest, last[i]);
  } else {
    for (int i = 0; i < count; i++) {
      bits |= (uint64_t)(cells[i] <= limit) << i;
      lowest = ondo_lesser(lowest, cells[i]);
    }
  }
  *least = bits ? -INFINITY : lowest;
  return bits;
}

/* ---- Lists of lanes ---- */

static inline int bit_count(uint64_t bits) {
#if defined(__POPCNT__) || !defined(__x86_64__)
  return __builtin_popcountll(bits);
#else
  /* Without the instruction the builtin is a library call. */
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
#endif
}

static inline int count_set(const ondo_mask *mask) {
  int count = 0;
  for (int word = 0; word < ONDO_MASK_WORDS; word++) count += bit_count(mask->words[word]);
  return count;
}

static inline void list(const ondo_mask *mask, int count, ondo_bit_table table, ondo_lane *lanes) {
#ifdef ONDO_MASKED_VECTORS
  (void)count, (void)table;
  __m512i numbers = _mm512_set_epi16(31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11,
                                     10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  for (int half = 0; half < 2 * ONDO_MASK_WORDS; half++, numbers = _mm512_add_epi16(numbers, _mm512_set1_epi16(32))) {
    const uint32_t bits = (uint32_t)(mask->words[half / 2] >> half % 2 * 32);
    _mm512_storeu_si512(lanes, _mm512_mask_compress_epi16(numbers, bits, numbers));
    lanes += bit_count(bits);
  }
#else
  if (count <= ONDO_MASK_WORDS) {
    ONDO_EACH_BIT(lane, *mask) *lanes++ = (ondo_lane)lane;
    memset(lanes, 0, sizeof *lanes * ONDO_ROW_GROUP);
    return;
  }
  /* Eight at a time and with no branch, which random bits would defeat. */
  typedef ondo_lane eight __attribute__((vector_size(8 * sizeof(ondo_lane))));
  eight base = {0}, found;
  for (int word = 0; word < ONDO_MASK_WORDS; word++) {
    uint64_t bits = mask->words[word];
    for (int i = 0; i < 8; i++, bits >>= 8, base += 8) {
      memcpy(&found, table[bits & 255], sizeof found);
      found += base;
      memcpy(lanes, &found, sizeof found);
      lanes += bit_count(bits & 255);
    }
  }
#endif
  memset(lanes, 0, sizeof *lanes * ONDO_ROW_GROUP);
}

/* The lanes at some positions of the list `lanes`, which is that of `all`. */
static inline ondo_mask lanes_at(ondo_mask positions, const ondo_mask *all, const ondo_lane *lanes) {
  ondo_mask found = {{0}};
#ifdef ONDO_MASKED_VECTORS
  (void)lanes;
  for (int word = 0, at = 0; word < ONDO_MASK_WORDS; at += bit_count(all->words[word++])) {
    const uint64_t low = positions.words[at / 64], high = positions.words[(at / 64 + 1) % ONDO_MASK_WORDS];
    found.words[word] = _pdep_u64(low >> at % 64 | high << 1 << (63 - at % 64), all->words[word]);
  }
#else
  /* This costs by the bit, and branches tend to go one way. */
  const int count = count_set(all);
  const bool most = count_set(&positions) * 2 > count;
  if (most) positions = ondo_mask_without(ondo_mask_of_first(count), positions);
  ONDO_EACH_BIT(position, positions) ondo_mask_set(&found, lanes[position]);
  if (most) found = ondo_mask_without(*all, found);
#endif
  return found;
}

/* Plain loads: the gathering instructions are slower on most processors. */
static inline void gather(double *packed, const double *home, const ondo_lane *lanes, int count) {
  for (int group = 0; group < count; group += ONDO_ROW_GROUP)
    for (int i = group; i < group + ONDO_ROW_GROUP; i += WIDTH) store(packed + i, pick(home, lanes + i));
}

static inline void scatter(const double *packed, double *home, const ondo_lane *lanes, int count) {
  _Pragma("GCC unroll 4") for (int i = 0; i < count; i++) home[lanes[i]] = packed[i];
}

#ifdef ONDO_MASKED_VECTORS
/* Both also take the rest of the last tile. */
static inline void copy_tiles(double *to, const double *from, int count) {
  for (int at = 0; at < count; at += ONDO_TILE) memcpy(to + at, from + at, ONDO_TILE * sizeof *to);
}

static inline void copy_chosen(double *to, const double *from, const ondo_mask *chosen, int count) {
  for (int at = 0; at < count; at += ONDO_TILE)
    for (int i = at; i < at + ONDO_TILE; i += WIDTH)
      _mm512_mask_storeu_pd(to + i, ((const unsigned char *)chosen->words)[i / WIDTH], load(from + i));
}
#endif

static inline void fill(double *cells, int count, double value) {
  for (int group = 0; group < count; group += ONDO_ROW_GROUP)
    for (int i = 0; i < ONDO_ROW_GROUP; i++) cells[group + i] = value;
}

#endif
