#include "base/maths.h"

#include <stdbool.h>

/* ---- Numbers of about 100 bits, as the unrounded sum of two doubles (Dekker, 1971) ---- */

typedef struct wide {
  double high, low;
} wide;

/* `larger` must be the greater in magnitude, or zero. */
static inline wide ordered_sum(double larger, double smaller) {
  double sum = larger + smaller;
  return (wide){sum, larger - sum + smaller};
}

static inline wide exact_sum(double a, double b) {
  double sum = a + b, share_of_b = sum - a;
  return (wide){sum, (a - (sum - share_of_b)) + (b - share_of_b)};
}

/* Two parts of 26 bits, whose products with one another are exact. */
static inline wide split(double x) {
  double spread = x * (0x1p27 + 1), high = spread - (spread - x);
  return (wide){high, x - high};
}

static inline wide exact_product(double a, double b) {
  wide p = split(a), q = split(b);
  double product = a * b;
  return (wide){product, p.high * q.high - product + p.high * q.low + p.low * q.high + p.low * q.low};
}

static inline wide widen(double x) { return (wide){x, 0}; }

static inline wide add(wide a, wide b) {
  wide sum = exact_sum(a.high, b.high);
  return ordered_sum(sum.high, sum.low + (a.low + b.low));
}

static inline wide subtract(wide a, wide b) { return add(a, (wide){-b.high, -b.low}); }

static inline wide multiply(wide a, wide b) {
  wide product = exact_product(a.high, b.high);
  return (wide){product.high, product.low + (a.high * b.low + a.low * b.high)};
}

static inline wide divide(wide a, wide b) {
  double quotient = a.high / b.high;
  wide back = exact_product(quotient, b.high);
  return (wide){quotient, (a.high - back.high - back.low + a.low - quotient * b.low) / b.high};
}

/* 1/7 + z/9 + z^2/11 + ...: the far end of the series that the arctangent and the logarithm share, for |z| < 0.03. */
static inline double series_from_seventh(double z) {
  double z2 = z * z, z4 = z2 * z2;
  return (1.0 / 7 + z * (1.0 / 9)) + z2 * (1.0 / 11 + z * (1.0 / 13)) +
         z4 * ((1.0 / 15 + z * (1.0 / 17)) + z2 * (1.0 / 19 + z * (1.0 / 21)) +
               z4 * (1.0 / 23 + z * (1.0 / 25) + z2 * (1.0 / 27)));
}

/* ---- Arctangent ---- */

/* atan(rise / run) in degrees, for 0 <= rise <= run and 0 < run. */
static wide first_octant(double rise, double run) {
  static const wide degrees_per_radian = {0x1.ca5dc1a63c1f8p+5, -0x1.1e7ab456405f9p-49};
  static const wide atan_of_quarters[] = {{0, 0},
                                          {0x1.c128e80fae02ep+3, -0x1.0fc10e257c651p-53},
                                          {0x1.a90a731a61dc4p+4, -0x1.80b27b26e182bp-51},
                                          {0x1.26f58ce59e23cp+5, 0x1.80b27b26e182bp-50},
                                          {45, 0}};
  if (rise == run) return widen(45);
  double slope = rise / run;
  if (slope < 0x1p-300) return widen(slope * degrees_per_radian.high);

  /* Exact products need room at both ends of the range. */
  double scale = run > 0x1p400 ? 0x1p-600 : run < 0x1p-400 ? 0x1p600 : 1;
  rise *= scale;
  run *= scale;

  /* Turning back to the nearest slope in the table leaves one of at most 1/8. */
  int quarters = (int)(slope * 8 + 1) / 2;
  double known = quarters * 0.25;
  wide t = divide(subtract(widen(rise), exact_product(known, run)), add(widen(run), exact_product(known, rise)));
  double z = -t.high * t.high;
  t.low += t.high * z * (1.0 / 3 + z * (1.0 / 5 + z * series_from_seventh(z)));
  return add(atan_of_quarters[quarters], multiply(t, degrees_per_radian));
}

double ondo_atan2_degrees(double y, double x) {
  if (isnan(x) || isnan(y)) return NAN;
  if (y == 0) return x < 0 ? 180 : 0;
  double up = fabs(y), across = fabs(x);
  wide angle = up <= across ? first_octant(up, across) : subtract(widen(90), first_octant(across, up));
  if (x < 0) angle = subtract(widen(180), angle);
  return y < 0 ? -angle.high : angle.high;
}

/* ---- Power ---- */

enum { FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };

/* The high part has 40 bits, so that its product with a binary exponent is exact. */
static const double log_two_high = 0x1.62e42fefa4p-1, log_two_low = -0x1.8432a1b0e2634p-43;

static double two_to_the(int exponent) {
  return ondo_bits_double((uint64_t)(exponent + EXPONENT_BIAS) << FRACTION_BITS);
}

/* Of a finite positive number, to about 69 bits: a power can magnify the error a thousandfold. */
static wide logarithm(double x) {
  static const wide third = {0x1.5555555555555p-2, 0x1.5555555555555p-56};
  static const wide fifth = {0x1.999999999999ap-3, -0x1.999999999999ap-57};

  /* x = 2^exponent * m, with m between the square roots of a half and of two. */
  bool subnormal = x < 0x1p-1022;
  uint64_t bits = ondo_double_bits(subnormal ? x * 0x1p54 : x);
  int exponent = (int)(bits >> FRACTION_BITS) - EXPONENT_BIAS - (subnormal ? 54 : 0);
  double m = ondo_bits_double((bits & ((UINT64_C(1) << FRACTION_BITS) - 1)) | ondo_double_bits(1));
  if (m > 1.4142135623730951) {
    m *= 0.5;
    exponent++;
  }

  /* log m = 2 (s + s^3/3 + s^5/5 + ...) */
  wide s = divide(widen(m - 1), exact_sum(m, 1)), z = multiply(s, s);
  wide series = add(third, multiply(z, add(fifth, widen(z.high * series_from_seventh(z.high)))));
  wide half = add(s, multiply(multiply(s, z), series));
  return add((wide){exponent * log_two_high, exponent * log_two_low}, (wide){2 * half.high, 2 * half.low});
}

/* For |x| < 750. Good to about 62 bits before the last rounding, which is why exact results come out exact. */
static double exponential(wide x) {
  static const wide sixth = {0x1.5555555555555p-3, 0x1.5555555555555p-57};

  /* e^x = 2^doublings * e^r, with |r| < 0.35. */
  double doublings = x.high * (1 / log_two_high) + ONDO_ROUNDING_BIAS - ONDO_ROUNDING_BIAS;
  wide r = exact_sum(x.high - doublings * log_two_high, x.low - doublings * log_two_low);

  double z = r.high, z2 = z * z, z4 = z2 * z2;
  double from_fourth =
      (1.0 / 24 + z * (1.0 / 120)) + z2 * (1.0 / 720 + z * (1.0 / 5040)) +
      z4 * ((1.0 / 40320 + z * (1.0 / 362880)) + z2 * (1.0 / 3628800 + z * (1.0 / 39916800)) +
            z4 * ((1.0 / 479001600 + z * (1.0 / 6227020800)) + z2 * (1.0 / 87178291200 + z * (1.0 / 1307674368000))));
  wide from_second = add(widen(0.5), multiply(r, add(sixth, widen(z * from_fourth))));
  wide sum = add(add(widen(1), r), multiply(multiply(r, r), from_second));

  /* In two steps, since the whole factor may lie beyond a double when the result does not. */
  int first = (int)doublings / 2;
  return sum.high * two_to_the(first) * two_to_the((int)doublings - first);
}

/* For a base that is not negative, and an exponent that is not zero. */
static double power_of_magnitude(double base, double exponent) {
  if (base == 1) return 1;
  double limit = (base > 1) == (exponent > 0) ? INFINITY : 0;
  if (base == 0 || isinf(base)) return limit;
  wide log_base = logarithm(base);
  if (fabs(log_base.high * exponent) >= 750) return limit;
  return exponential(multiply(log_base, widen(exponent)));
}

static bool is_small_whole(double x) { return fabs(x) < 0x1p53 && (double)(int64_t)x == x; }

double ondo_power(double base, double exponent) {
  if (exponent == 2) return base * base;
  if (exponent == 0.5 && base > 0) return sqrt(base);
  if (exponent == 0 || base == 1) return 1;
  if (isnan(base) || isnan(exponent)) return NAN;

  double magnitude = power_of_magnitude(fabs(base), exponent);
  if (!signbit(base)) return magnitude;
  if (is_small_whole(exponent)) return (int64_t)exponent % 2 ? -magnitude : magnitude;
  bool even = fabs(exponent) >= 0x1p53;
  return even || base == 0 || isinf(base) ? magnitude : NAN;
}

/* ---- Remainder ---- */

/* fmod, which is exact and so the same everywhere, but slow. */
static double truncated_remainder(double a, double b) {
  if (fabs(a) < fabs(b)) return a;
  if (is_small_whole(a) && is_small_whole(b) && b != 0) return copysign((double)((int64_t)a % (int64_t)b), a);
  return fmod(a, b);
}

double ondo_modulo(double a, double b) {
  if (ondo_is_quick_divisor(b) && fabs(a) < ONDO_MOST_QUICK_DIVIDEND) return ondo_modulo_by_whole(a, b);
  double rest = truncated_remainder(a, b);
  return (rest > 0 && b < 0) || (rest < 0 && b > 0) ? rest + b : rest;
}
