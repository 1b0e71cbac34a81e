/* Maths that gives the same bits on every machine. The C library's transcendental functions do not, so these are built
 * from the operations that IEEE 754 defines exactly. They need -ffp-contract=off. */
#ifndef ONDO_BASE_MATHS_H
#define ONDO_BASE_MATHS_H

#include "base/hash.h"

#include <math.h>
#include <stdbool.h>

static inline bool ondo_is_whole(double x, double least, double most) {
  return x >= least && x <= most && x == floor(x);
}

/* Adding this rounds a number below 2^51 to a whole one, which can then be read from the low bits of the sum. */
#define ONDO_ROUNDING_BIAS 0x1.8p52

#define ONDO_INLINE __attribute__((always_inline)) static inline

typedef struct ondo_sin_cos {
  double sine, cosine;
} ondo_sin_cos;

/* The sine of an angle that lies so many right angles past the one given. */
ONDO_INLINE double ondo_sin_in_quadrant(ondo_sin_cos angle, uint64_t quadrant) {
  const uint64_t use_cosine = 0 - (quadrant & 1), sign = (quadrant & 2) << 62;
  const uint64_t chosen = (ondo_double_bits(angle.cosine) & use_cosine) | (ondo_double_bits(angle.sine) & ~use_cosine);
  return ondo_bits_double(chosen ^ sign) + 0.0; /* turns -0 into 0 */
}

/* Within 1 ulp, and exact where the answer is 0, a half or 1. Never -0. NaN if the angle is not finite. It has no
 * branch and no cast, so a loop over it vectorises, and any bit pattern is a safe argument. */
ONDO_INLINE ondo_sin_cos ondo_sin_cos_degrees(double degrees) {
  /* From 2^53 on, doubles lie degrees apart and mean no angle. They count as zero; infinities become NaN. */
  degrees -= fabs(degrees) < 0x1p53 ? 0 : degrees;

  /* In degrees the reduction to about [-45, 45] is exact. */
  const double biased = degrees * (1.0 / 90) + ONDO_ROUNDING_BIAS;
  const uint64_t quadrant = ondo_double_bits(biased);
  const double rest = degrees - (biased - ONDO_ROUNDING_BIAS) * 90;

  /* To radians, as x + error. Both factors of `head` have 26 bits, so it is exact. */
  const double radian_high = 0x1.1df46ap-6, radian_low = 0x1.294e9c8ae0ec6p-33;
  const double rest_high = ondo_bits_double(ondo_double_bits(rest) & ~UINT64_C(0x7ffffff));
  const double head = rest_high * radian_high, tail = (rest - rest_high) * radian_high + rest * radian_low;
  const double x = head + tail, error = head - x + tail;

  /* Taylor series, with the terms paired so that the multiplications overlap, and the largest term added last. */
  const double x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
  const double odd_terms = (1.0 / 120 - x2 * (1.0 / 5040)) + x4 * (1.0 / 362880 - x2 * (1.0 / 39916800)) +
                           x8 * (1.0 / 6227020800 - x2 * (1.0 / 1307674368000) + x4 * (1.0 / 355687428096000));
  const double even_terms = (1.0 / 24 - x2 * (1.0 / 720)) + x4 * (1.0 / 40320 - x2 * (1.0 / 3628800)) +
                            x8 * (1.0 / 479001600 - x2 * (1.0 / 87178291200) + x4 * (1.0 / 20922789888000));
  const double half_x2 = 0.5 * x2, parabola = 1 - half_x2;
  const double sine = x + (x * x2 * (x2 * odd_terms - 1.0 / 6) + error * parabola);
  const double cosine = parabola + ((1 - parabola - half_x2) + (x4 * even_terms - x * error));

  const ondo_sin_cos reduced = {sine, cosine};
  return (ondo_sin_cos){ondo_sin_in_quadrant(reduced, quadrant), ondo_sin_in_quadrant(reduced, quadrant + 1)};
}

ONDO_INLINE double ondo_sin_degrees(double degrees) { return ondo_sin_cos_degrees(degrees).sine; }
ONDO_INLINE double ondo_cos_degrees(double degrees) { return ondo_sin_cos_degrees(degrees).cosine; }

/* In [-180, 180], within about 1 ulp, and exact on the axes and diagonals. The sign of a zero is ignored: the origin
 * gives 0 and the negative x axis 180. */
__attribute__((const)) double ondo_atan2_degrees(double y, double x);

/* As C's pow, within 1 ulp, and exact whenever a double can hold the true result. */
__attribute__((const)) double ondo_power(double base, double exponent);

/* Lua's `%` on floats: the remainder of a floored division. */
__attribute__((const)) double ondo_modulo(double a, double b);

#define ONDO_MOST_QUICK_DIVIDEND 0x1p50

ONDO_INLINE bool ondo_is_quick_divisor(double b) {
  return b >= 1 && b < ONDO_MOST_QUICK_DIVIDEND && b + ONDO_ROUNDING_BIAS - ONDO_ROUNDING_BIAS == b;
}

/* The same bits, for such a `b`, in code that vectorises. It needs |a| <= ONDO_MOST_QUICK_DIVIDEND.
 * The product is exact, and so is the difference wherever the quotient was rounded up to a whole number. */
ONDO_INLINE double ondo_modulo_by_whole(double a, double b) {
  const double rest = a - (a / b + ONDO_ROUNDING_BIAS - ONDO_ROUNDING_BIAS) * b;
  /* With no branch, since the sign is anyone's guess. */
  const double raised = rest + ondo_bits_double(ondo_double_bits(b) & (0 - (uint64_t)(rest < 0)));
  return ondo_bits_double(ondo_double_bits(raised) | (ondo_double_bits(a) & (uint64_t)(rest == 0) << 63));
}

#endif
