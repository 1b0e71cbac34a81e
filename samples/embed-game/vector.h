/* The engine's own maths. Like Ondo's, its space is left-handed: x right, y up and z forward. */
#ifndef VECTOR_H
#define VECTOR_H

#include <math.h>

#define PI 3.14159265f

typedef struct vec3 {
  float x, y, z;
} vec3;

typedef struct quat {
  vec3 v;
  float w;
} quat;

static inline vec3 add(vec3 a, vec3 b) { return (vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline vec3 sub(vec3 a, vec3 b) { return (vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline vec3 mul(vec3 a, vec3 b) { return (vec3){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline vec3 times(vec3 a, float k) { return (vec3){a.x * k, a.y * k, a.z * k}; }
static inline vec3 mix(vec3 a, vec3 b, float t) { return add(a, times(sub(b, a), t)); }
static inline float dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float length(vec3 a) { return sqrtf(dot(a, a)); }
static inline vec3 unit(vec3 a) { return length(a) > 0 ? times(a, 1 / length(a)) : a; }
static inline float clamp(float x, float low, float high) { return fminf(fmaxf(x, low), high); }

static inline vec3 cross(vec3 a, vec3 b) {
  return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* The point of a box that is nearest to `p`. */
static inline vec3 nearest_in_box(vec3 p, vec3 centre, vec3 size) {
  const vec3 d = sub(p, centre), h = times(size, 0.5f);
  return add(centre, (vec3){clamp(d.x, -h.x, h.x), clamp(d.y, -h.y, h.y), clamp(d.z, -h.z, h.z)});
}

static inline vec3 rotate(quat q, vec3 p) { return add(p, times(cross(q.v, add(cross(q.v, p), times(p, q.w))), 2)); }

/* `q`, and then a turn about `spin` by its length in radians. */
static inline quat turn(quat q, vec3 spin) {
  const quat r = {times(unit(spin), sinf(length(spin) / 2)), cosf(length(spin) / 2)};
  return (quat){add(add(times(q.v, r.w), times(r.v, q.w)), cross(r.v, q.v)), r.w * q.w - dot(r.v, q.v)};
}

#endif
