/* The ray is surrounded by strands that run beside it. It is inside the solid where all of them are. */
#include "space/seam.h"

#include <math.h>

enum { MOST_STRANDS = 4 };

#define STRAND_OFFSET 1e-7
/* How far along the ray its strands may disagree about one surface. */
#define SLACK (16 * STRAND_OFFSET)

typedef struct bundle {
  const ondo_obstacle *obstacles;
  int count;
  const ondo_ray *ray;
  ondo_point offsets[MOST_STRANDS];
  int strands;
} bundle;

/* A strand's way through one box. */
typedef struct passage {
  const ondo_obstacle *box;
  double entry;
  ondo_point normal;
} passage;

static void spread_strands(bundle *b, int dimensions) {
  const ondo_point along = b->ray->direction;
  /* An odd angle, so that in 3D no strand lies in a face of a level that was built on a grid. */
  const ondo_point odd = fabs(along.at[0]) > 0.5 ? (ondo_point){{0, 0.47, 0.88}} : (ondo_point){{0.93, 0.31, 0.19}};
  ondo_point side = ondo_point_cross(along, dimensions == 2 ? (ondo_point){{0, 0, 1}} : odd);
  b->strands = dimensions == 2 ? 2 : MOST_STRANDS;
  b->offsets[0] = ondo_point_scaled(side, STRAND_OFFSET / sqrt(ondo_point_dot(side, side)));
  b->offsets[1] = ondo_point_scaled(b->offsets[0], -1);
  b->offsets[2] = ondo_point_cross(along, b->offsets[0]);
  b->offsets[3] = ondo_point_scaled(b->offsets[2], -1);
}

/* False if the strand misses the box, or has left it by `after`. */
static bool pass_through(const bundle *b, int strand, const ondo_obstacle *box, double after, passage *way) {
  const ondo_solid *solid = &box->solid;
  ondo_point start = ondo_point_add(ondo_point_add(b->ray->from, solid->centre, -1), b->offsets[strand], 1);
  double leaving = INFINITY;
  *way = (passage){box, -INFINITY};
  for (int i = 0; i < solid->dimensions; i++) {
    double at = ondo_point_dot(start, solid->axes[i]), speed = ondo_point_dot(b->ray->direction, solid->axes[i]);
    double half = solid->half.at[i], sign = speed < 0 ? -1 : 1;
    if (speed == 0 && fabs(at) < half) continue;
    double in = (-sign * half - at) / speed, out = (sign * half - at) / speed;
    if (!(in < out)) return false;
    if (in > way->entry) *way = (passage){box, in, ondo_point_scaled(solid->axes[i], -sign)};
    if (out < leaving) leaving = out;
  }
  /* A ray that starts on a surface is free to leave it. */
  return way->entry < leaving && leaving > after && leaving > SLACK;
}

/* The box that holds the strand at `after`, or else the next that it enters. */
static passage next_passage(const bundle *b, int strand, double after) {
  passage first = {NULL, INFINITY}, way;
  for (const ondo_obstacle *box = b->obstacles; box < b->obstacles + b->count; box++)
    if (!box->solid.round && pass_through(b, strand, box, after, &way) &&
        (!first.box || way.entry < first.entry || (way.entry == first.entry && box->id < first.box->id)))
      first = way;
  return first;
}

/* Infinite if that is not before `limit`. */
static double where_all_are_inside(const bundle *b, double limit) {
  double distance = 0;
  for (int strand = 0, inside = 0; inside < b->strands; strand = (strand + 1) % b->strands) {
    double entry = next_passage(b, strand, distance).entry;
    inside = entry > distance ? 1 : inside + 1;
    distance = fmax(distance, entry);
    if (!(distance < limit)) return INFINITY;
  }
  return distance;
}

ondo_seam_hit ondo_seam_cast(const ondo_obstacle *obstacles, int count, const ondo_ray *ray, double known_hit) {
  const ondo_seam_hit miss = {NULL, INFINITY};
  if (count < 2) return miss;
  bundle b = {obstacles, count, ray};
  spread_strands(&b, obstacles->solid.dimensions);
  double closed = where_all_are_inside(&b, fmin(ray->length + SLACK, known_hit - SLACK));
  if (closed == INFINITY) return miss;

  /* What closes the way is hit, and not a floor that the ray had been running along. */
  ondo_seam_hit entered = miss, around = miss;
  for (int strand = 0; strand < b.strands; strand++) {
    passage way = next_passage(&b, strand, closed - SLACK);
    bool enters = way.entry > closed - SLACK;
    ondo_seam_hit *hit = enters ? &entered : &around;
    if (!way.box || (hit->box && hit->box->id <= way.box->id)) continue;
    *hit = (ondo_seam_hit){way.box};
    if (!enters) continue;
    double lag = ondo_point_dot(b.offsets[strand], way.normal) / ondo_point_dot(ray->direction, way.normal);
    *hit = (ondo_seam_hit){way.box, fmax(way.entry + lag, 0), way.normal};
  }
  if (!entered.box) return around;
  return entered.distance <= ray->length && entered.distance < known_hit - SLACK ? entered : miss;
}
