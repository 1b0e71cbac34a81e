#include "base/maths.h"

#include "unit.h"

#include <float.h>
#include <stdio.h>

enum { SAMPLES = 200000 };

static const long double pi = 3.14159265358979323846264338327950288L;
static const double awkward[] = {0,        -0.0,      1,      -1,          0.5,       -0.5,   2,
                                 -2,       3,         -3,     INFINITY,    -INFINITY, NAN,    DBL_MAX,
                                 -DBL_MAX, 0x1p-1074, 0x1p53, -0x1p53 + 1, 1e300,     -1e-300};

static void assert_within_ulps(double actual, long double truth, double ulps, double a, double b) {
  double nearest = fabs((double)truth);
  long double off = fabsl(actual - truth) / (nextafter(nearest, INFINITY) - nearest);
  if (actual != (double)truth && !(off < ulps)) fail_msg("off by %Lg ulp for %a, %a", off, a, b);
}

static double any_double(uint64_t *seed) { return ondo_bits_double(random_bits(seed)); }

/* Folded in degrees first, or the reference would be the less accurate of the two near a zero. */
static long double true_sine(long double degrees) {
  degrees = remainderl(degrees, 360);
  if (fabsl(degrees) > 90) degrees = copysignl(180, degrees) - degrees;
  return sinl(degrees * pi / 180);
}

TEST(sine_and_cosine_are_exact_at_round_angles) {
  static const double sines[] = {0, 0.5, NAN, 1, NAN, 0.5, 0, -0.5, NAN, -1, NAN, -0.5};
  static const double turns[] = {0, 1, -1, 2, -77, 1e6, -1e13};
  for (int turn = 0; turn < ONDO_COUNT(turns); turn++)
    for (int step = 0; step < ONDO_COUNT(sines); step++) {
      if (isnan(sines[step])) continue;
      assert_same_double(ondo_sin_degrees(turns[turn] * 360 + step * 30), sines[step]);
      assert_same_double(ondo_cos_degrees(turns[turn] * 360 + step * 30 - 90), sines[step]);
    }
  assert_same_double(ondo_sin_degrees(-0.0), 0);
  assert_same_double(ondo_sin_degrees(45), ondo_cos_degrees(45));
}

TEST(sine_and_cosine_are_within_an_ulp) {
  static const double ranges[] = {1e-9, 1, 45, 720, 1e6, 9e15};
  uint64_t seed = 1;
  for (int i = 0; i < SAMPLES; i++) {
    double range = ranges[i % ONDO_COUNT(ranges)], angle = random_between(&seed, -range, range);
    assert_within_ulps(ondo_sin_degrees(angle), true_sine(angle), 1, angle, 0);
    assert_within_ulps(ondo_cos_degrees(angle), true_sine(90 - fabsl(remainderl(angle, 360))), 1, angle, 0);
  }
}

TEST(sine_and_cosine_take_any_bit_pattern) {
  uint64_t seed = 2;
  for (int i = 0; i < SAMPLES; i++) {
    double angle = i < ONDO_COUNT(awkward) ? awkward[i] : any_double(&seed);
    double sine = ondo_sin_degrees(angle), cosine = ondo_cos_degrees(angle);
    assert_true(isfinite(angle) ? fabs(sine) <= 1 && fabs(cosine) <= 1 : isnan(sine) && isnan(cosine));
  }
}

TEST(arctangent_is_exact_on_axes_and_diagonals) {
  static const double lengths[] = {1, 0.3, 0x1p-1074, DBL_MAX, INFINITY};
  for (int i = 0; i < ONDO_COUNT(lengths); i++) {
    double r = lengths[i];
    assert_same_double(ondo_atan2_degrees(0, r), 0);
    assert_same_double(ondo_atan2_degrees(r, r), 45);
    assert_same_double(ondo_atan2_degrees(r, 0), 90);
    assert_same_double(ondo_atan2_degrees(r, -r), 135);
    assert_same_double(ondo_atan2_degrees(0, -r), 180);
    assert_same_double(ondo_atan2_degrees(-0.0, -r), 180);
    assert_same_double(ondo_atan2_degrees(-r, -r), -135);
    assert_same_double(ondo_atan2_degrees(-r, -0.0), -90);
    assert_same_double(ondo_atan2_degrees(-r, r), -45);
    assert_same_double(ondo_atan2_degrees(NAN, r), NAN);
    assert_same_double(ondo_atan2_degrees(r, NAN), NAN);
  }
  assert_same_double(ondo_atan2_degrees(0, 0), 0);
  assert_same_double(ondo_atan2_degrees(-0.0, -0.0), 0);
  assert_same_double(ondo_atan2_degrees(5, -INFINITY), 180);
}

TEST(arctangent_is_within_an_ulp) {
  uint64_t seed = 3;
  for (int i = 0; i < SAMPLES; i++) {
    int exponent = random_below(&seed, 2000) - 1060;
    double x = ldexp(random_between(&seed, -1, 1), exponent + (i % 2 ? 0 : random_below(&seed, 80)));
    double y = ldexp(random_between(&seed, -1, 1), exponent + (i % 2 ? 0 : random_below(&seed, 80)));
    if (y != 0) assert_within_ulps(ondo_atan2_degrees(y, x), atan2l(y, x) * 180 / pi, 0.6, y, x);
  }
}

TEST(power_has_the_special_cases_of_c) {
  for (int i = 0; i < ONDO_COUNT(awkward); i++)
    for (int j = 0; j < ONDO_COUNT(awkward); j++) {
      double actual = ondo_power(awkward[i], awkward[j]), expected = pow(awkward[i], awkward[j]);
      if (isnormal(expected) && fabs(expected) != 1)
        assert_within_ulps(actual, powl(awkward[i], awkward[j]), 1, awkward[i], awkward[j]);
      else
        assert_same_double(actual, expected);
    }
}

TEST(power_is_exact_when_it_can_be) {
  for (int base = -300; base <= 300; base++) {
    double expected = 1;
    for (int exponent = 0; exponent < 60 && fabs(expected) < 0x1p53; exponent++) {
      assert_same_double(ondo_power(base, exponent), expected);
      if (base > 0 && exponent < 8) assert_same_double(ondo_power(base * base, exponent / 2.0), expected);
      expected *= base;
    }
  }
  for (int exponent = -1074; exponent <= 1024; exponent++)
    assert_same_double(ondo_power(2, exponent), ldexp(1, exponent));
  for (int exponent = -22; exponent <= 22; exponent++) {
    char literal[16];
    snprintf(literal, sizeof literal, "1e%d", exponent);
    assert_same_double(ondo_power(10, exponent), strtod(literal, NULL));
  }
  assert_same_double(ondo_power(81, 0.25), 3);
  assert_same_double(ondo_power(0.1, 1), 0.1);
  assert_same_double(ondo_power(0.1, 2), 0.1 * 0.1);
}

TEST(power_is_within_an_ulp) {
  uint64_t seed = 4;
  for (int i = 0; i < SAMPLES; i++) {
    double bases[] = {random_between(&seed, 0, 100), random_between(&seed, 0.7, 1.42),
                      1 + random_between(&seed, -1e-9, 1e-9), fabs(any_double(&seed))};
    double base = bases[i % ONDO_COUNT(bases)];
    if (!isfinite(base)) continue;
    double exponent = random_between(&seed, -760, 720) / log(base);
    long double truth = powl(base, exponent);
    assert_within_ulps(ondo_power(base, exponent), truth, truth < DBL_MIN ? 1 : 0.52, base, exponent);
  }
}

static double floored_remainder(double a, double b) {
  double rest = fmod(a, b);
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

TEST(modulo_floors_as_in_lua) {
  assert_same_double(ondo_modulo(-1, 3), 2);
  assert_same_double(ondo_modulo(1, -3), -2);
  assert_same_double(ondo_modulo(5.5, 2), 1.5);
  assert_same_double(ondo_modulo(-1, INFINITY), INFINITY);
  for (int i = 0; i < ONDO_COUNT(awkward); i++)
    for (int j = 0; j < ONDO_COUNT(awkward); j++)
      assert_same_double(ondo_modulo(awkward[i], awkward[j]), floored_remainder(awkward[i], awkward[j]));
  uint64_t seed = 5;
  for (int i = 0; i < SAMPLES; i++) {
    double a = ldexp(random_between(&seed, -1, 1), random_below(&seed, 70)), b = random_between(&seed, -50, 50);
    assert_same_double(ondo_modulo(a, b), floored_remainder(a, b));
    assert_same_double(ondo_modulo(floor(a), floor(b)), floored_remainder(floor(a), floor(b)));
  }
}

/* Saves and replays depend on these bits, so no compiler, processor or edit may change them. */
TEST(results_are_pinned) {
  uint64_t seed = 6, hash = 0;
  for (int i = 0; i < SAMPLES; i++) {
    double a = random_between(&seed, -1000, 1000), b = random_between(&seed, -20, 20);
    double results[] = {ondo_sin_degrees(a), ondo_cos_degrees(a), ondo_atan2_degrees(a, b * 50),
                        ondo_power(fabs(a), b)};
    for (int j = 0; j < ONDO_COUNT(results); j++) hash = ondo_hash_add(hash, ondo_double_bits(results[j]));
  }
  assert_int_equal(hash, 0x676fb6f9af6b1ecfU);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(sine_and_cosine_are_exact_at_round_angles),
      cmocka_unit_test(sine_and_cosine_are_within_an_ulp),
      cmocka_unit_test(sine_and_cosine_take_any_bit_pattern),
      cmocka_unit_test(arctangent_is_exact_on_axes_and_diagonals),
      cmocka_unit_test(arctangent_is_within_an_ulp),
      cmocka_unit_test(power_has_the_special_cases_of_c),
      cmocka_unit_test(power_is_exact_when_it_can_be),
      cmocka_unit_test(power_is_within_an_ulp),
      cmocka_unit_test(modulo_floors_as_in_lua),
      cmocka_unit_test(results_are_pinned),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
