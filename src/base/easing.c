#include "base/easing.h"

#include "base/maths.h"

#include <math.h>

/* Each curve is given as it eases in. Out is that turned round, and in-out is one after the other. */
static double quad(double t) { return t * t; }
static double cubic(double t) { return t * t * t; }
static double quart(double t) { return quad(t) * quad(t); }
static double quint(double t) { return quart(t) * t; }
static double sine(double t) { return 1 - ondo_cos_degrees(90 * t); }
static double expo(double t) { return ondo_power(2, 10 * t - 10); }
static double circ(double t) { return 1 - sqrt(1 - t * t); }
static double elastic(double t) { return expo(t) * ondo_cos_degrees(1200 * (1 - t)); }

static double back(double t) {
  const double pull = 1.70158; /* overshoots by a tenth */
  return t * t * ((pull + 1) * t - pull);
}

/* Four parabolas, each half as wide as the one before. */
static double bounce(double t) {
  static const struct {
    double end, middle, height;
  } arcs[] = {{1, 0, 1}, {2, 1.5, 0.25}, {2.5, 2.25, 0.0625}, {INFINITY, 2.625, 0.015625}};
  double x = (1 - t) * 2.75;
  int arc = 0;
  while (x > arcs[arc].end) arc++;
  return arcs[arc].height - quad(x - arcs[arc].middle);
}

#define CURVES(X)     \
  X(Quad, quad)       \
  X(Cubic, cubic)     \
  X(Quart, quart)     \
  X(Quint, quint)     \
  X(Sine, sine)       \
  X(Expo, expo)       \
  X(Circ, circ)       \
  X(Back, back)       \
  X(Elastic, elastic) \
  X(Bounce, bounce)

const char *ondo_easing_name(int easing) {
#define NAMES(name, curve) "in" #name, "out" #name, "inOut" #name,
  static const char *const names[ONDO_EASING_COUNT] = {"linear", CURVES(NAMES)};
  return names[easing];
}

double ondo_ease(int easing, double progress) {
#define FUNCTION(name, curve) curve,
  static double (*const curves[])(double) = {CURVES(FUNCTION)};
  enum { IN, OUT, IN_OUT, WAYS };
  if (!(progress > 0)) return 0;
  if (progress >= 1 || !easing) return fmin(progress, 1);
  double (*curve)(double) = curves[(easing - 1) / WAYS];
  switch ((easing - 1) % WAYS) {
  case IN: return curve(progress);
  case OUT: return 1 - curve(1 - progress);
  default: return progress < 0.5 ? curve(2 * progress) / 2 : 1 - curve(2 - 2 * progress) / 2;
  }
}
