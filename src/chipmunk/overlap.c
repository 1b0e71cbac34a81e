#include "overlap.h"

/* What is nearer than this counts as level, so that rounding does not decide between two faces or two corners. */
#define TOLERANCE (SLOP / 10)

static cp_overlap reversed(cp_overlap overlap) {
  overlap.normal = cpvneg(overlap.normal);
  for (int i = 0; i < MOST_POINTS; i++) {
    cpVect on_a = overlap.points[i].on_a;
    overlap.points[i].on_a = overlap.points[i].on_b;
    overlap.points[i].on_b = on_a;
  }
  return overlap;
}

static cp_overlap disc_against(const cp_part *disc, const cp_part *other) {
  cpVect centre = cpBodyLocalToWorld(disc->owner->body, disc->offset);
  cpPointQueryInfo nearest;
  cpShapePointQuery(other->shape, centre, &nearest);
  cp_overlap overlap = {nearest.gradient, disc->core - nearest.distance};
  overlap.points[0].touches = overlap.depth >= 0 && fabs(cpvlengthsq(overlap.normal) - 1) < 0.01;
  overlap.points[0].on_a = cpvsub(centre, cpvmult(overlap.normal, disc->core));
  overlap.points[0].on_b = cpvsub(centre, cpvmult(overlap.normal, nearest.distance));
  return overlap;
}

/* ---- Two boxes ---- */

typedef struct box {
  cpVect centre, axes[2];
  double half[2];
} box;

typedef struct face {
  cpVect middle, normal;
  double half;
} face;

static box box_of(const cp_part *part) {
  cpVect right = cpBodyGetRotation(part->owner->body);
  return (box){
      cpBodyLocalToWorld(part->owner->body, part->offset), {right, cpvperp(right)}, {part->half.x, part->half.y}};
}

/* Of the two across this axis, the one that looks more that way. */
static face face_of(const box *self, int axis, cpVect direction) {
  cpVect normal = cpvmult(self->axes[axis], cpvdot(self->axes[axis], direction) < 0 ? -1 : 1);
  return (face){cpvadd(self->centre, cpvmult(normal, self->half[axis])), normal, self->half[1 - axis]};
}

/* Finds the face of `self` that the other is least deep behind, and returns how deep. */
static double shallowest_face(const box *self, const box *other, face *found) {
  double least = INFINITY;
  for (int axis = 0; axis < 2; axis++) {
    face each = face_of(self, axis, cpvsub(other->centre, self->centre));
    double depth = cpvdot(cpvsub(each.middle, other->centre), each.normal);
    for (int i = 0; i < 2; i++) depth += other->half[i] * fabs(cpvdot(other->axes[i], each.normal));
    if (axis == 0 || depth < least) *found = each;
    least = fmin(least, depth);
  }
  return least;
}

/* The box's nearest side is cut to the width of the face, and its ends are the points. They go along `order`. */
static cp_overlap box_against(const box *self, const face *floor, double depth, double order) {
  int axis = fabs(cpvdot(self->axes[1], floor->normal)) > fabs(cpvdot(self->axes[0], floor->normal));
  face side = face_of(self, axis, cpvneg(floor->normal));
  cpVect along = cpvmult(cpvperp(floor->normal), order), edge = cpvperp(side.normal);
  /* The side is within 45 degrees of the face, so this is far from zero. */
  double slant = cpvdot(edge, along), middle = cpvdot(cpvsub(side.middle, floor->middle), along);
  double ends[] = {fmax(middle - fabs(slant) * side.half, -floor->half),
                   fmin(middle + fabs(slant) * side.half, floor->half)};
  cp_overlap overlap = {floor->normal, depth};
  for (int i = 0; i < MOST_POINTS; i++) {
    cpVect point = cpvadd(side.middle, cpvmult(edge, (ends[i] - middle) / slant));
    double height = cpvdot(cpvsub(point, floor->middle), floor->normal);
    overlap.points[i].touches = ends[0] <= ends[1] && height <= TOLERANCE;
    overlap.points[i].on_a = point;
    overlap.points[i].on_b = cpvsub(point, cpvmult(floor->normal, height));
  }
  return overlap;
}

static cp_overlap boxes(const cp_part *a, const cp_part *b) {
  box first = box_of(a), second = box_of(b);
  face of_first, of_second;
  double in_first = shallowest_face(&first, &second, &of_first),
         in_second = shallowest_face(&second, &first, &of_second);
  if (in_first < 0 || in_second < 0) return (cp_overlap){0};
  if (in_second <= in_first + TOLERANCE) return box_against(&first, &of_second, in_second, 1);
  return reversed(box_against(&second, &of_first, in_first, -1));
}

bool ondo_cp_overlap(const cp_part *a, const cp_part *b, cp_overlap *overlap) {
  /* Chipmunk gives a pair in either order, and the answer must not depend on which. */
  bool swapped = a->round != b->round ? b->round : a->owner->id > b->owner->id;
  const cp_part *first = swapped ? b : a, *second = swapped ? a : b;
  *overlap = first->round ? disc_against(first, second) : boxes(first, second);
  if (swapped) *overlap = reversed(*overlap);
  return overlap->points[0].touches || overlap->points[1].touches;
}
