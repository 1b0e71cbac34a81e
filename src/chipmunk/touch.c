/* Which overlaps are collisions. */
#include "scene.h"

/* The sine of 45 degrees, less a little: as for Transform.Slide, a steeper face is no floor. */
#define LEAST_UPWARD 0.7
/* Far more than any stack needs, and far less than would overflow. */
#define LARGEST_IMPULSE 1e40

bool ondo_cp_may_push(const cp_part *a, const cp_part *b, cpVect normal) {
  return (!b->one_way || normal.y >= LEAST_UPWARD) && (!a->one_way || -normal.y >= LEAST_UPWARD);
}

static bool passes_one_way(cpArbiter *arbiter, const cp_part *a, const cp_part *b, const cpContactPointSet *set,
                           double seconds) {
  cpVect normal = cpvneg(set->normal);
  if (ondo_cp_may_push(a, b, normal)) {
    cpVect apart = cpvsub(cpBodyGetVelocity(a->owner->body), cpBodyGetVelocity(b->owner->body));
    return cpArbiterIsFirstContact(arbiter) && cpvdot(apart, normal) * seconds > SLOP;
  }
  /* Once it is well inside, it must get clear before it can land. A graze may be the edge of the next floor tile. */
  if (set->points[0].distance < -4 * SLOP) cpArbiterIgnore(arbiter);
  return true;
}

/* A box lies a little deep in a floor of tiles, so it would catch on the side of the next one. */
static bool is_seam(const cp_part *a, const cp_part *b, const cpContactPointSet *set) {
  double shortest_face = fmin(4 * SLOP, fmin(a->core, b->core) / 4);
  return set->count == 2 && cpvnear(set->points[0].pointA, set->points[1].pointA, shortest_face);
}

/* Chipmunk finds no way out for boxes with one centre, as when two are spawned in one place. */
static void part_if_concentric(cpArbiter *arbiter, const cp_part *a, const cp_part *b, cpContactPointSet *set) {
  cpVect centre = cpBBCenter(cpShapeGetBB(a->shape));
  if (!cpvnear(centre, cpBBCenter(cpShapeGetBB(b->shape)), 1e-9)) return;
  set->normal = cpv(a->owner->id < b->owner->id ? 1 : -1, 0);
  for (int i = 0; i < set->count; i++) {
    cpVect level = cpvadd(centre, cpv(0, (2 * i + 1 - set->count) * fmin(a->core, b->core)));
    set->points[i].pointA = cpvadd(level, cpvmult(set->normal, a->core));
    set->points[i].pointB = cpvsub(level, cpvmult(set->normal, b->core));
    set->points[i].distance = -a->core - b->core;
  }
  cpArbiterSetContactPointSet(arbiter, set);
}

cpBool ondo_cp_touch(cpArbiter *arbiter, cpSpace *space, cpDataPointer user) {
  const cp_scene *scene = user;
  CP_ARBITER_GET_SHAPES(arbiter, first, second);
  const cp_part *a = cpShapeGetUserData(first), *b = cpShapeGetUserData(second);
  if (!ondo_physics_collides(scene->world, a->owner->id, b->owner->id)) return cpFalse;
  cpContactPointSet set = cpArbiterGetContactPointSet(arbiter);
  part_if_concentric(arbiter, a, b, &set);
  if ((a->one_way || b->one_way) && passes_one_way(arbiter, a, b, &set, cpSpaceGetCurrentTimeStep(space)))
    return cpFalse;
  if (is_seam(a, b, &set)) return cpFalse;

  cpVect point = cpvzero;
  for (int i = 0; i < set.count; i++)
    point = cpvadd(point, cpvmult(cpvadd(set.points[i].pointA, set.points[i].pointB), 0.5 / set.count));
  ondo_physics_report_contact(
      scene->world,
      &(ondo_body_contact){
          sizeof(ondo_body_contact), a->owner->id, b->owner->id, {point.x, point.y}, {-set.normal.x, -set.normal.y}});
  cpArbiterSetFriction(arbiter, sqrt(a->owner->friction * b->owner->friction));
  cpArbiterSetRestitution(arbiter, fmax(a->owner->bounce, b->owner->bounce));
  /* Each step starts from the impulse of the one before, which grows while a body is crushed. A refusal forgets it. */
  return cpvlength(cpArbiterTotalImpulse(arbiter)) < LARGEST_IMPULSE;
}
