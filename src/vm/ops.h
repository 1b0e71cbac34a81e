/* The instruction set. Each list is expanded into the enum, the constant folder and both executors, so they cannot
 * disagree. Operations also run on lanes that hold garbage: none may trap or convert a double to an integer. */
#ifndef ONDO_VM_OPS_H
#define ONDO_VM_OPS_H

#include "base/hash.h"
#include "base/maths.h"

#include <math.h>
#include <stdbool.h>

/* X(name, operands, the result from a, b and c) */
#define ONDO_OPERATIONS(X)                                            \
  X(MOVE, 1, a)                                                       \
  X(ADD, 2, a + b)                                                    \
  X(SUBTRACT, 2, a - b)                                               \
  X(MULTIPLY, 2, (a * b))                                             \
  X(DIVIDE, 2, a / b)                                                 \
  X(DIVIDE_OR_ZERO, 2, b == 0 ? 0 : a / b)                            \
  X(ADD_PRODUCT, 3, a + b * c)                                        \
  X(SUBTRACT_PRODUCT, 3, a - b * c)                                   \
  X(MULTIPLY_TWICE, 3, (a * b * c))                                   \
  X(SQUARES, 2, (a * a + b * b))                                      \
  X(LENGTH, 2, sqrt(a *a + b * b))                                    \
  X(CLAMP, 3, ondo_lesser(ondo_greater(a, b), c))                     \
  X(MODULO, 2, ondo_modulo(a, b))                                     \
  X(POWER, 2, ondo_power(a, b))                                       \
  X(NEGATE, 1, -a)                                                    \
  X(ABS, 1, fabs(a))                                                  \
  X(MIN, 2, ondo_lesser(a, b))                                        \
  X(MAX, 2, ondo_greater(a, b))                                       \
  X(FLOOR, 1, floor(a))                                               \
  X(CEIL, 1, ceil(a))                                                 \
  X(ROUND, 1, ondo_round_half_away(a))                                \
  X(SQRT, 1, sqrt(a))                                                 \
  X(SIN, 1, ondo_sin_degrees(a))                                      \
  X(COS, 1, ondo_cos_degrees(a))                                      \
  X(ATAN2, 2, ondo_atan2_degrees(a, b))                               \
  X(LESS, 2, a < b ? 1.0 : 0.0)                                       \
  X(AT_MOST, 2, a <= b ? 1.0 : 0.0)                                   \
  X(EQUAL, 2, a == b ? 1.0 : 0.0)                                     \
  X(NOT, 1, a == 0 ? 1.0 : 0.0)                                       \
  X(SELECT, 3, a != 0 ? b : c)                                        \
  X(BIT_AND, 2, ondo_from_bits(ondo_to_bits(a) & ondo_to_bits(b)))    \
  X(BIT_OR, 2, ondo_from_bits(ondo_to_bits(a) | ondo_to_bits(b)))     \
  X(BIT_CLEAR, 2, ondo_from_bits(ondo_to_bits(a) & ~ondo_to_bits(b))) \
  X(RANDOM, 3, ondo_random_unit(a, b, c))

/* X(name, the test on a and b). Each gives two instructions, IF_name and UNLESS_name, which NaN keeps apart. */
#define ONDO_COMPARISONS(X) \
  X(LESS, a < b)            \
  X(AT_MOST, a <= b)        \
  X(EQUAL, a == b)

/* Those, and some that only a branch makes. */
#define ONDO_BRANCHES(X) \
  ONDO_COMPARISONS(X)    \
  X(WITHIN, fabs(a) < b) \
  X(BEYOND, a < fabs(b))

/* X(name). All but the first two end a basic block. */
#define ONDO_CONTROLS(X)                                                                            \
  X(SIN_COS) /* both at once, for little more than the cost of one */                               \
  X(KERNEL)  /* calls a C function */                                                               \
  X(JUMP)                                                                                           \
  X(LOOP)   /* jumps back and counts the round in its variable; too many rounds fail the handler */ \
  X(SWITCH) /* jumps to the a-th target, or goes on if there is none */                             \
  X(CALL)   /* jumps, and leaves the next block's number in its variable */                         \
  X(RETURN) /* jumps to the block whose number is a */                                              \
  X(ASIDE)  /* lets the rest of the pass go first */                                                \
  X(END)

typedef enum ondo_op {
#define OPERATION(name, operands, result) ONDO_OP_##name,
#define COMPARISON(name, test) ONDO_OP_IF_##name, ONDO_OP_UNLESS_##name,
#define CONTROL(name) ONDO_OP_##name,
  ONDO_OPERATIONS(OPERATION) ONDO_CONTROLS(CONTROL) ONDO_BRANCHES(COMPARISON)
#undef OPERATION
#undef COMPARISON
#undef CONTROL
  /* Only the compiler sees these two. */
  ONDO_OP_LABEL,
  ONDO_OP_NOTHING
} ondo_op;

static inline bool ondo_op_computes(ondo_op op) { return op < ONDO_OP_SIN_COS; }
static inline bool ondo_op_ends_block(ondo_op op) { return op > ONDO_OP_KERNEL && op < ONDO_OP_LABEL; }
static inline bool ondo_op_branches(ondo_op op) { return op > ONDO_OP_END && op < ONDO_OP_LABEL; }
/* Of a branch: whether it jumps where its test fails. */
static inline bool ondo_op_is_unless(ondo_op op) { return (op - ONDO_OP_IF_LESS) % 2 != 0; }
/* A stretch is basic blocks that are entered only from each other, by not taking a branch. */
static inline bool ondo_op_ends_stretch(ondo_op op) {
  return op == ONDO_OP_LABEL || (ondo_op_ends_block(op) && !ondo_op_branches(op));
}

int ondo_op_operands(ondo_op op);
double ondo_op_evaluate(ondo_op op, double a, double b, double c);

/* Whether a branch is taken. */
static inline bool ondo_op_jumps(ondo_op op, double a, double b) {
  switch (op) {
#define COMPARISON(name, test)         \
  case ONDO_OP_IF_##name: return test; \
  case ONDO_OP_UNLESS_##name: return !(test);
    ONDO_BRANCHES(COMPARISON)
#undef COMPARISON
  default: return false;
  }
}

/* Both give `a` if either is NaN. */
static inline double ondo_lesser(double a, double b) { return b < a ? b : a; }
static inline double ondo_greater(double a, double b) { return b > a ? b : a; }

/* Adding 2^52 lines a whole number up with the low bits of a double. */
static inline uint64_t ondo_to_bits(double whole) {
  return ondo_double_bits(whole + 0x1p52) & (((uint64_t)1 << 52) - 1);
}
static inline double ondo_from_bits(uint64_t bits) {
  return ondo_bits_double(bits | ondo_double_bits(0x1p52)) - 0x1p52;
}

static inline double ondo_round_half_away(double x) {
  double whole = floor(fabs(x));
  return copysign(fabs(x) - whole >= 0.5 ? whole + 1 : whole, x);
}

/* The `draw`-th number in [0, 1) of an object's stream. A stream's whole state is the count of its draws. */
static inline double ondo_random_unit(double seed, double id, double draw) {
  uint64_t stream = ondo_hash_add(ondo_to_bits(seed), ondo_to_bits(id));
  return ondo_from_bits(ondo_hash_add(stream, ondo_to_bits(draw)) >> 12) * 0x1p-52;
}

#endif
