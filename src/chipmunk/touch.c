/* Contacts.
 *
 * Chipmunk's own test of two polygons aborts now and then, in a build without NDEBUG, on boxes that are tilted alike.
 * So the space holds only proxies, which have their part's bounds and are otherwise all one and the same circle. Any
 * two whose bounds meet give one point of contact, which is then either refused or moved to where it belongs. A box has
 * a second proxy, which meets only other second ones, for its second point. */
#include "overlap.h"

#include <chipmunk/chipmunk_structs.h>

/* The sine of 45 degrees, less a little: as for Transform.Slide, a steeper face is no floor. */
#define LEAST_UPWARD 0.7
/* An overlap of up to this much may be no more than the depth at which bodies rest. */
#define GRAZE (4 * SLOP)
/* Far more than any stack needs, and far less than would overflow. */
#define LARGEST_IMPULSE 1e40

static cpBB follow_part(cpShape *proxy, cpTransform transform) {
  const cp_part *part = cpShapeGetUserData(proxy);
  cpBB bounds = cpShapeUpdate(part->shape, transform);
  return cpBBMerge(bounds, cpBBOffset(bounds, part->owner->move));
}

cpShape *ondo_cp_proxy(cp_part *part, int point) {
  static const cpShapeClass proxy_class = {CP_CIRCLE_SHAPE, follow_part};
  cpShape *proxy = cpCircleShapeNew(part->owner->body, 1, cpvzero);
  proxy->klass = &proxy_class;
  cpShapeSetUserData(proxy, part);
  cpShapeSetFilter(proxy, ondo_cp_filter(point));
  return proxy;
}

/* ---- One-way parts ---- */

bool ondo_cp_may_push(const cp_part *a, const cp_part *b, cpVect normal) {
  return (!b->one_way || normal.y >= LEAST_UPWARD) && (!a->one_way || -normal.y >= LEAST_UPWARD);
}

/* An arbiter's user data is one of these while its parts overlap, or else NULL. */
static const char holding = 'h', passing = 'p';

static const void *judge_one_way(const void *before, const cp_part *a, const cp_part *b, const cp_overlap *overlap,
                                 double seconds) {
  /* Once it is well inside, it must get clear before it can land. A graze may be the edge of the next floor tile. */
  if (before == &passing) return before;
  if (!ondo_cp_may_push(a, b, overlap->normal)) return overlap->depth > GRAZE ? &passing : NULL;
  cpVect apart = cpvsub(cpBodyGetVelocity(a->owner->body), cpBodyGetVelocity(b->owner->body));
  return before == &holding || cpvdot(apart, overlap->normal) * seconds <= SLOP ? &holding : NULL;
}

/* ---- Judging a pair ---- */

/* A box lies a little deep in a floor of tiles, so it would catch on the side of the next one. */
static bool is_seam(const cp_part *a, const cp_part *b, const cp_overlap *overlap) {
  return overlap->points[0].touches && overlap->points[1].touches &&
         cpvnear(overlap->points[0].on_a, overlap->points[1].on_a, fmin(GRAZE, fmin(a->core, b->core) / 4));
}

static void report(const cp_scene *scene, const cp_part *a, const cp_part *b, const cp_overlap *overlap) {
  cpVect sum = cpvzero;
  int count = 0;
  for (int i = 0; i < MOST_POINTS; i++) {
    if (!overlap->points[i].touches) continue;
    sum = cpvadd(sum, cpvadd(overlap->points[i].on_a, overlap->points[i].on_b));
    count += 2;
  }
  const ondo_body_contact contact = {sizeof contact,
                                     a->owner->id,
                                     b->owner->id,
                                     {sum.x / count, sum.y / count},
                                     {overlap->normal.x, overlap->normal.y}};
  ondo_physics_report_contact(scene->world, &contact);
}

cpBool ondo_cp_touch(cpArbiter *arbiter, cpSpace *space, cpDataPointer user) {
  const cp_scene *scene = user;
  CP_ARBITER_GET_SHAPES(arbiter, first, second);
  const cp_part *a = cpShapeGetUserData(first), *b = cpShapeGetUserData(second);
  const void *before = cpArbiterIsFirstContact(arbiter) ? NULL : cpArbiterGetUserData(arbiter);
  cpArbiterSetUserData(arbiter, NULL);
  cp_overlap overlap;
  if (!ondo_cp_overlap(a, b, &overlap) || !ondo_physics_collides(scene->world, a->owner->id, b->owner->id))
    return cpFalse;
  if (a->one_way || b->one_way) {
    const void *verdict = judge_one_way(before, a, b, &overlap, cpSpaceGetCurrentTimeStep(space));
    cpArbiterSetUserData(arbiter, (void *)verdict);
    if (verdict != &holding) return cpFalse;
  }
  if (is_seam(a, b, &overlap)) return cpFalse;

  int point = first != a->proxies[0];
  if (point == 0) report(scene, a, b, &overlap);
  if (!overlap.points[point].touches) return cpFalse;
  cpContactPointSet set = {1, cpvneg(overlap.normal), {{overlap.points[point].on_a, overlap.points[point].on_b}}};
  cpArbiterSetContactPointSet(arbiter, &set);
  cpArbiterSetFriction(arbiter, sqrt(a->owner->friction * b->owner->friction));
  cpArbiterSetRestitution(arbiter, fmax(a->owner->bounce, b->owner->bounce));
  /* Each step starts from the impulse of the one before, which grows while a body is crushed. A refusal forgets it. */
  return cpvlengthsq(cpArbiterTotalImpulse(arbiter)) < LARGEST_IMPULSE * LARGEST_IMPULSE;
}
