#include "vm/lanes.h"

#include "vm/vector.h"

/* A result overlaps an operand exactly or not at all, which the vectoriser cannot know. */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" /* the operations that call a function do not vectorise */
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep") _Pragma("GCC unroll 16")
#endif

/* There is a function for each form of each operation. It does one tile, and then jumps to that of the next step. So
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

/* False, with nothing done, unless the whole tile suits the quick way. */
static inline bool modulo_by_whole(double *to, const double *as, double b) {
  const double most = ONDO_MOST_QUICK_DIVIDEND;
  if (!ondo_is_quick_divisor(b) || ~test_tile(is_WITHIN, as, false, &most, true)) return false;
  INDEPENDENT for (int i = 0; i < ONDO_TILE; i++) to[i] = ondo_modulo_by_whole(as[i], b);
  return true;
}

#define OPERATION(uniforms, name, operands, result)                                                              \
  FORM_FUNCTION(name##_##uniforms) {                                                                             \
    double *to = TILE(to, false);                                                                                \
    const double *as = TILE(a, uniforms & 1), *bs = TILE(b, uniforms & 2), *cs = TILE(c, uniforms & 4);          \
    if (ONDO_OP_##name == ONDO_OP_MODULO && uniforms == 2 && modulo_by_whole(to, as, *bs)) return NEXT_STEP;     \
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
#define BRANCH(uniforms, name)                                                                             \
  FORM_FUNCTION(IF_##name##_##uniforms) {                                                                  \
    const double *as = TILE(a, uniforms & 1), *bs = TILE(b, uniforms & 2);                                 \
    tiles->holds.words[(size_t)at / ONDO_TILE] = test_tile(is_##name, as, uniforms & 1, bs, uniforms & 2); \
    return step;                                                                                           \
  }
#define BRANCH_FORMS(name, test) FORMS_2(BRANCH, name)
ONDO_BRANCHES(BRANCH_FORMS)

static const ondo_lane_step *stop(const ondo_lane_step *step, double *const *slots, ptrdiff_t at, ondo_tiles *tiles) {
  (void)slots, (void)at, (void)tiles;
  return step;
}

#define ENTRY(uniforms, name, function) [ONDO_FORM(ONDO_OP_##name, uniforms)] = function##_##uniforms,
#define OPERATION_ENTRIES(name, operands, result) FORMS_##operands(ENTRY, name, name)
#define BRANCH_ENTRIES(name, test) FORMS_2(ENTRY, IF_##name, IF_##name) FORMS_2(ENTRY, UNLESS_##name, IF_##name)
ondo_form_function *const ONDO_OWN(ondo_forms)[] = {[ONDO_NO_FORM] = stop,
                                                    ONDO_OPERATIONS(OPERATION_ENTRIES) FORMS_1(ENTRY, SIN_COS, SIN_COS)
                                                        ONDO_BRANCHES(BRANCH_ENTRIES)};

const ondo_lane_step *ONDO_OWN(ondo_compute)(const ondo_lane_step *first, double *const *slots, ondo_tiles *tiles) {
  const ondo_lane_step *last = first;
  for (ptrdiff_t at = 0, count = tiles->count; at < count; at += ONDO_TILE) {
    if (tiles->ahead) ondo_ahead_step(tiles->ahead);
    last = first->run(first, slots, at, tiles);
  }
  leave_vector_code();
  return last;
}
