/* Advancing a scene.
 *
 * Left to itself Chipmunk moves bodies first and solves contacts afterwards, so a script that sets a velocity on every
 * tick would drive its body through any wall. Here its step only solves, and the bodies are moved after it. That also
 * lets a fast one be stopped at whatever is in its way. */
#include "scene.h"

enum { STEPS_A_SECOND = 60, MOST_STEPS = 64 };

/* A body is swept if it goes farther in a step than this much of its core. */
#define LONGEST_BLIND_MOVE 0.25

/* ---- Sweeping ---- */

/* A disc inside one part of a fast body. */
typedef struct probe {
  const cp_scene *scene;
  const cp_part *part;
  cpVect centre;
  double radius;
} probe;

static bool is_fast(const cp_body *self) { return !cpveql(self->move, cpvzero); }

/* The solver has dealt with an overlap, unless the other has only just arrived. */
static bool would_burrow(const probe *disc, const cp_part *other, cpVect move) {
  cpPointQueryInfo nearest;
  cpShapePointQuery(other->shape, disc->centre, &nearest);
  return !disc->part->one_way && !other->one_way && nearest.distance > 0 &&
         -cpvdot(move, nearest.gradient) > nearest.distance / 2;
}

static void sweep_against(cpShape *proxy, void *user) {
  const probe *disc = user;
  const cp_part *other = cpShapeGetUserData(proxy);
  cp_body *self = disc->part->owner;
  cpVect move = cpvsub(self->move, other->owner->move);
  cpSegmentQueryInfo hit;
  if (cpveql(move, cpvzero) ||
      !cpShapeSegmentQuery(other->shape, disc->centre, cpvadd(disc->centre, move), disc->radius, &hit) ||
      !(hit.alpha < self->reached) || !ondo_physics_collides(disc->scene->world, self->id, other->owner->id))
    return;
  if (hit.alpha == 0 ? would_burrow(disc, other, move) : ondo_cp_may_push(disc->part, other, hit.normal))
    self->reached = hit.alpha;
}

static void sweep(const cp_scene *scene, cp_body *self) {
  self->reached = 1;
  for (const cp_part *part = self->parts; part < self->parts + self->part_count; part++) {
    /* A little smaller, so that the body ends up touching, and glides along what it rests on. */
    probe disc = {scene, part, cpBodyLocalToWorld(self->body, part->offset),
                  fmax(part->core - 2 * SLOP, part->core / 2)};
    cpSpaceBBQuery(scene->space, cpShapeGetBB(part->proxies[0]), ondo_cp_filter(0), sweep_against, &disc);
  }
}

static void move_fast_body(const cp_scene *scene, cp_body *self, double seconds) {
  cpBodyUpdatePosition(self->body, seconds * self->reached);
  self->move = cpvzero;
  if (self->reached == 0 || self->reached == 1) return;
  /* It did not fall for the rest of the step, and would otherwise bounce higher each time. */
  cpVect unearned = cpvmult(cpSpaceGetGravity(scene->space), self->gravity_scale * seconds * (1 - self->reached));
  cpBodySetVelocity(self->body, cpvsub(cpBodyGetVelocity(self->body), unearned));
}

/* ---- Stepping ---- */

/* Chipmunk never balances its trees, and a row of tiles added in order would make one a list. So the new bodies go in
 * as a coarse sample first, and then as ever finer ones. */
static void enter_new_bodies(cpSpace *space, cp_body *latest) {
  size_t count = 0, stride = 1;
  for (const cp_body *each = latest; each && !each->entered; each = each->next) count++;
  while (stride < count) stride *= 2;
  for (; stride > 0; stride /= 2) {
    cp_body *each = latest;
    for (size_t i = 0; i < count; i++, each = each->next) {
      if (i % stride || each->entered) continue;
      each->entered = true;
      for (const cp_part *part = each->parts; part < each->parts + each->part_count; part++)
        for (int point = 0; point < ondo_cp_proxy_count(part); point++) cpSpaceAddShape(space, part->proxies[point]);
    }
  }
}

static void limit_speed(cpBody *body) {
  const double fastest = ONDO_PHYSICS_FASTEST, fastest_spin = fastest * RADIANS_PER_DEGREE;
  cpVect velocity = cpBodyGetVelocity(body);
  double spin = cpBodyGetAngularVelocity(body);
  if (cpvlengthsq(velocity) > fastest * fastest) cpBodySetVelocity(body, cpvclamp(velocity, fastest));
  if (fabs(spin) > fastest_spin) cpBodySetAngularVelocity(body, copysign(fastest_spin, spin));
}

/* The slow ones go first, so that the fast ones find them where they will be. */
static void move_bodies(const cp_scene *scene, double seconds) {
  bool any_fast = false;
  for (cp_body *each = scene->moving; each; each = each->next) {
    limit_speed(each->body);
    cpVect move = cpvmult(cpBodyGetVelocity(each->body), seconds);
    if (each->type == ONDO_BODY_DYNAMIC && cpvlength(move) > each->core * LONGEST_BLIND_MOVE)
      each->move = move;
    else
      cpBodyUpdatePosition(each->body, seconds);
    any_fast |= is_fast(each);
  }
  if (!any_fast) return;
  for (const cp_body *each = scene->moving; each; each = each->next)
    cpSpaceReindexShapesForBody(scene->space, each->body);
  for (cp_body *each = scene->moving; each; each = each->next)
    if (is_fast(each)) sweep(scene, each);
  for (cp_body *each = scene->moving; each; each = each->next)
    if (is_fast(each)) move_fast_body(scene, each, seconds);
}

static void report(const cp_scene *scene, const cp_body *self) {
  cpVect position = cpBodyGetPosition(self->body), velocity = cpBodyGetVelocity(self->body);
  const ondo_body_state state = {
      .position = {position.x, position.y},
      .angle = self->degrees + (cpBodyGetAngle(self->body) - self->radians) / RADIANS_PER_DEGREE,
      .velocity = {velocity.x, velocity.y},
      .spin[2] = cpBodyGetAngularVelocity(self->body) / RADIANS_PER_DEGREE,
  };
  ondo_physics_report_state(scene->world, self->id, &state);
}

ondo_status ondo_cp_step(void *user, double seconds) {
  const cp_scene *scene = user;
  enter_new_bodies(scene->space, scene->still);
  enter_new_bodies(scene->space, scene->moving);
  /* The allowance keeps a sixtieth of a second to one step, however it was rounded. */
  int steps = (int)cpfclamp(ceil(seconds * STEPS_A_SECOND - 1e-6), 1, MOST_STEPS);
  for (int i = 0; i < steps; i++) {
    cpSpaceStep(scene->space, seconds / steps);
    move_bodies(scene, seconds / steps);
  }
  for (cp_body *each = scene->moving; each; each = each->next) {
    if (each->type == ONDO_BODY_DYNAMIC) report(scene, each);
    each->force = cpvzero;
    each->torque = 0;
  }
  return ONDO_OK;
}
