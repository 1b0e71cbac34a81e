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

/* The path of a disc inside one part of a fast body. */
typedef struct sweep {
  const cp_scene *scene;
  const cp_part *part;
  cpVect from, move;
  double radius;
  double reached; /* how much of the move is free, for all parts so far */
} sweep;

static void sweep_against(cpShape *shape, void *user) {
  sweep *path = user;
  const cp_part *part = path->part, *other = cpShapeGetUserData(shape);
  /* It will not be there by then, unless it comes this way. */
  if (other->owner->awaits_sweep && cpvdot(cpBodyGetVelocity(other->owner->body), path->move) >= 0) return;
  cpSegmentQueryInfo hit;
  if (!ondo_physics_collides(path->scene->world, part->owner->id, other->owner->id) ||
      !cpShapeSegmentQuery(shape, path->from, cpvadd(path->from, path->move), path->radius, &hit) ||
      hit.alpha >= path->reached)
    return;
  if (hit.alpha == 0) {
    /* They overlap already. The solver has dealt with that, unless the other has only just arrived. */
    cpPointQueryInfo nearest;
    cpShapePointQuery(shape, path->from, &nearest);
    if (part->one_way || other->one_way || -cpvdot(path->move, nearest.gradient) < nearest.distance / 2 ||
        nearest.distance <= 0)
      return;
  } else if (!ondo_cp_may_push(part, other, hit.normal)) {
    return;
  }
  path->reached = hit.alpha;
}

/* How much of this step a body can travel. */
static double sweep_body(const cp_scene *scene, const cp_body *self, double seconds) {
  sweep path = {scene, .move = cpvmult(cpBodyGetVelocity(self->body), seconds), .reached = 1};
  for (size_t i = 0; i < self->part_count; i++) {
    path.part = &self->parts[i];
    path.from = cpBodyLocalToWorld(self->body, path.part->offset);
    /* A little smaller, so that the body ends up touching, and glides along what it rests on. */
    path.radius = fmax(path.part->core - 2 * SLOP, path.part->core / 2);
    cpBB bounds = cpBBMerge(cpBBNewForCircle(path.from, path.radius),
                            cpBBNewForCircle(cpvadd(path.from, path.move), path.radius));
    cpSpaceBBQuery(scene->space, bounds, CP_SHAPE_FILTER_ALL, sweep_against, &path);
  }
  return path.reached;
}

static void move_fast_body(const cp_scene *scene, cp_body *self, double seconds) {
  double reached = sweep_body(scene, self, seconds);
  cpBodyUpdatePosition(self->body, seconds * reached);
  /* It did not fall for the rest of the step, and would otherwise bounce higher each time. */
  cpVect unearned = cpvmult(cpSpaceGetGravity(scene->space), self->gravity_scale * seconds * (1 - reached));
  if (reached > 0 && reached < 1) cpBodySetVelocity(self->body, cpvsub(cpBodyGetVelocity(self->body), unearned));
  self->awaits_sweep = false;
  cpSpaceReindexShapesForBody(scene->space, self->body);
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
      for (size_t part = 0; part < each->part_count; part++) cpSpaceAddShape(space, each->parts[part].shape);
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
    each->awaits_sweep = each->type == ONDO_BODY_DYNAMIC &&
                         cpvlength(cpBodyGetVelocity(each->body)) * seconds > each->core * LONGEST_BLIND_MOVE;
    if (!each->awaits_sweep) cpBodyUpdatePosition(each->body, seconds);
    any_fast |= each->awaits_sweep;
  }
  if (!any_fast) return;
  for (cp_body *each = scene->moving; each; each = each->next)
    if (!each->awaits_sweep) cpSpaceReindexShapesForBody(scene->space, each->body);
  for (cp_body *each = scene->moving; each; each = each->next)
    if (each->awaits_sweep) move_fast_body(scene, each, seconds);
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
