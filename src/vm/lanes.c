#include "vm/lanes.h"

#include "vm/vector.h"

#ifndef ONDO_LANES
#define ONDO_LANES ondo_lanes_portable
#endif

/* A result overlaps an operand exactly or not at all, which the vectoriser cannot know. */
#if defined(__clang__)
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep") _Pragma("GCC unroll 16")
#endif

/* ---- Arithmetic ----
 *
 * There is a function for each form of each operation. It does one tile, and then jumps to that of the next step. So
 * the processor has later steps in view while it divides, and streams all the columns at once. */

#define FORM_FUNCTION(name) \
  static const ondo_lane_step *name(const ondo_lane_step *step, double *const *slots, ptrdiff_t at, ondo_tiles *tiles)
#define NEXT_STEP step[1].run(step + 1, slots, at, tiles)

/* The part of a slot that a step works on. */
#define TILE(slot, uniform) (slots[step->slot] + ((uniform) ? 0 : at))

/* X(the uniform operands as bits, ...) for each choice of them. */
#define FORMS_1(X, ...) X(0, __VA_ARGS__) X(1, __VA_ARGS__)
#define FORMS_2(X, ...) FORMS_1(X, __VA_ARGS__) X(2, __VA_ARGS__) X(3, __VA_ARGS__)
#define FORMS_3(X, ...) FORMS_2(X, __VA_ARGS__) X(4, __VA_ARGS__) X(5, __VA_ARGS__) X(6, __VA_ARGS__) X(7, __VA_ARGS__)

/* Operations that call a function take only the lanes that are wanted; the others are quicker with a fixed count. */
static inline int lanes_for(ondo_op op, ptrdiff_t left) {
  if (op != ONDO_OP_POWER && op != ONDO_OP_ATAN2 && op != ONDO_OP_MODULO) return ONDO_TILE;
  leave_vector_code();
  return left < ONDO_TILE ? (int)left : ONDO_TILE;
}

#define OPERATION(uniforms, name, operands, result)                                                              \
  FORM_FUNCTION(name##_##uniforms) {                                                                             \
    double *to = TILE(to, false);                                                                                \
    const double *as = TILE(a, uniforms & 1), *bs = TILE(b, uniforms & 2), *cs = TILE(c, uniforms & 4);          \
    const int lanes = lanes_for(ONDO_OP_##name, tiles->count - at);                                              \
    const double one_a = uniforms & 1 ? *as : 0, one_b = uniforms & 2 ? *bs : 0, one_c = uniforms & 4 ? *cs : 0; \
    INDEPENDENT for (int i = 0; i < lanes; i++) {                                                                \
      const double a = uniforms & 1 ? one_a : as[i], b = uniforms & 2 || operands < 2 ? one_b : bs[i],           \
                   c = uniforms & 4 || operands < 3 ? one_c : cs[i];                                             \
      (void)b, (void)c;                                                                                          \
      to[i] = result;                                                                                            \
    }                                                                                                            \
    return NEXT_STEP;                                                                                            \
  }
#define OPERATION_FORMS(name, operands, result) FORMS_##operands(OPERATION, name, operands, result)
ONDO_OPERATIONS(OPERATION_FORMS)

#define SINE_AND_COSINE(uniform, name)                                         \
  FORM_FUNCTION(name##_##uniform) {                                            \
    double *sines = TILE(to, false), *cosines = TILE(c, false);                \
    const double *angles = TILE(a, uniform);                                   \
    INDEPENDENT for (int i = 0; i < ONDO_TILE; i++) {                          \
      const ondo_sin_cos both = ondo_sin_cos_degrees(angles[uniform ? 0 : i]); \
      sines[i] = both.sine;                                                    \
      cosines[i] = both.cosine;                                                \
    }                                                                          \
    return NEXT_STEP;                                                          \
  }
FORMS_1(SINE_AND_COSINE, SIN_COS)

/* A branch and its opposite share a function; the caller turns the bits round. */
#define BRANCH(uniforms, name, test)                                            \
  FORM_FUNCTION(name##_##uniforms) {                                            \
    const double *as = TILE(a, uniforms & 1), *bs = TILE(b, uniforms & 2);      \
    uint64_t bits;                                                              \
    FIND_BITS(bits, ONDO_TILE, i, a = uniforms & 1 ? splat(*as) : load(as + i), \
              b = uniforms & 2 ? splat(*bs) : load(bs + i), test);              \
    memcpy((char *)tiles->holds.words + at / 8, &bits, ONDO_TILE / 8);          \
    return step;                                                                \
  }
#define BRANCH_FORMS(name, test) FORMS_2(BRANCH, IF_##name, test)
#undef ONDO_MAGNITUDE
#define ONDO_MAGNITUDE magnitude
ONDO_BRANCHES(BRANCH_FORMS)

static const ondo_lane_step *stop(const ondo_lane_step *step, double *const *slots, ptrdiff_t at, ondo_tiles *tiles) {
  (void)slots, (void)at, (void)tiles;
  return step;
}

#define ENTRY(uniforms, name, function) [ONDO_FORM(ONDO_OP_##name, uniforms)] = function##_##uniforms,
#define OPERATION_ENTRIES(name, operands, result) FORMS_##operands(ENTRY, name, name)
#define BRANCH_ENTRIES(name, test) FORMS_2(ENTRY, IF_##name, IF_##name) FORMS_2(ENTRY, UNLESS_##name, IF_##name)
static ondo_form_function *const forms[] = {[ONDO_NO_FORM] = stop,
                                            ONDO_OPERATIONS(OPERATION_ENTRIES) FORMS_1(ENTRY, SIN_COS, SIN_COS)
                                                ONDO_BRANCHES(BRANCH_ENTRIES)};

static const ondo_lane_step *compute(const ondo_lane_step *first, double *const *slots, ondo_tiles *tiles) {
  const ondo_lane_step *last = first;
  for (ptrdiff_t at = 0, count = tiles->count; at < count; at += ONDO_TILE) last = first->run(first, slots, at, tiles);
  leave_vector_code();
  return last;
}

/* ---- Searching ---- */

static ondo_mask equal(const double *cells, int count, double value) {
  ondo_mask found = {{0}};
  for (int at = 0; at < count; at += 32) {
    uint64_t bits = 0;
    if (count - at > 32 - ONDO_ROW_GROUP)
      FIND_BITS(bits, 32, i, a = load(cells + at + i), b = splat(value), a == b);
    else
      for (int i = 0; i < count - at; i++) bits |= (uint64_t)(cells[at + i] == value) << i;
    found.words[at / 64] |= bits << at % 64;
  }
  leave_vector_code();
  return found;
}

static uint64_t at_most(const double *cells, int count, double limit, double *least) {
  uint64_t bits = 0;
  double lowest = INFINITY;
  if (count == 64) {
    FIND_BITS(bits, 64, i, a = load(cells + i), b = splat(limit), a <= b);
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
  leave_vector_code();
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

static int count_set(const ondo_mask *mask) {
  int count = 0;
  for (int word = 0; word < ONDO_MASK_WORDS; word++) count += bit_count(mask->words[word]);
  return count;
}

static void list(const ondo_mask *mask, int count, ondo_bit_table table, ondo_lane *lanes) {
  if (count <= ONDO_MASK_WORDS) {
    ONDO_EACH_BIT(lane, *mask) *lanes++ = (ondo_lane)lane;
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
}

/* Plain loads: the gathering instructions are slower on most processors. */
static void gather(double *packed, const double *home, const ondo_lane *lanes, int count) {
  for (int group = 0; group < count; group += ONDO_ROW_GROUP)
    for (int i = group; i < group + ONDO_ROW_GROUP; i += WIDTH) store(packed + i, pick(home, lanes + i));
  leave_vector_code();
}

static void scatter(const double *packed, double *home, const ondo_lane *lanes, int count) {
  _Pragma("GCC unroll 4") for (int i = 0; i < count; i++) home[lanes[i]] = packed[i];
}

static void fill(double *cells, int count, double value) {
  for (int group = 0; group < count; group += ONDO_ROW_GROUP)
    for (int i = 0; i < ONDO_ROW_GROUP; i++) cells[group + i] = value;
  leave_vector_code();
}

const ondo_lanes ONDO_LANES = {forms, compute, equal, at_most, count_set, list, gather, scatter, fill};
