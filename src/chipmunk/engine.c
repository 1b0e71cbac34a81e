/* Scenes and their bodies. Chipmunk aborts on numbers that it dislikes, so this relies on the limits that
 * ondo_physics.h promises. */
#include "scene.h"

enum { SOLVER_ITERATIONS = 12 };

/* The part of an overlap that is left after a sixtieth of a second. */
#define OVERLAP_LEFT 0.8

static cpVect vector_of(const double *cells) { return cpv(cells[0], cells[1]); }

static ondo_status begin(void *world, const ondo_scene_desc *desc, void **made) {
  cp_scene *scene = malloc(sizeof *scene);
  if (!scene) return ONDO_ERROR_MEMORY;
  *scene = (cp_scene){world, ondo_cp_quiet_space()};
  cpSpaceSetGravity(scene->space, vector_of(desc->gravity));
  cpSpaceSetIterations(scene->space, SOLVER_ITERATIONS);
  cpSpaceSetCollisionSlop(scene->space, SLOP);
  cpSpaceSetCollisionBias(scene->space, pow(OVERLAP_LEFT, 60));
  cpCollisionHandler *handler = cpSpaceAddCollisionHandler(scene->space, 0, 0);
  handler->preSolveFunc = ondo_cp_touch;
  handler->userData = scene;
  *made = scene;
  return ONDO_OK;
}

static void free_body(cp_body *self) {
  for (cp_part *part = self->parts; part < self->parts + self->part_count; part++) {
    cpShapeFree(part->shape);
    for (int i = 0; i < ondo_cp_proxy_count(part); i++) cpShapeFree(part->proxies[i]);
  }
  cpBodyFree(self->body);
  free(self);
}

static void free_bodies(cp_body *first) {
  while (first) {
    cp_body *next = first->next;
    free_body(first);
    first = next;
  }
}

static void end(void *ended) {
  cp_scene *scene = ended;
  cpSpaceFree(scene->space);
  ondo_cp_free_joints(scene->joints);
  free_bodies(scene->moving);
  free_bodies(scene->still);
  free(scene);
}

/* ---- Building a body ---- */

static double area_of(const ondo_collider *collider) {
  return (collider->shape == ONDO_HITBOX_SPHERE ? CP_PI : 4) * collider->half[0] * collider->half[1];
}

static cpVect centre_of_mass(const ondo_body_desc *desc, double area) {
  cpVect centre = cpvzero;
  for (size_t i = 0; i < desc->collider_count; i++)
    centre = cpvadd(centre, cpvmult(vector_of(desc->colliders[i]->offset), area_of(desc->colliders[i]) / area));
  return centre;
}

static void accelerate(cpBody *body, cpVect gravity, cpFloat damping, cpFloat seconds) {
  const cp_body *self = cpBodyGetUserData(body);
  cpBodySetForce(body, self->force);
  cpBodySetTorque(body, self->torque);
  cpBodyUpdateVelocity(body, cpvmult(gravity, self->gravity_scale), damping, seconds);
}

static void spread_mass(cpBody *body, const ondo_body_desc *desc) {
  double area = 0, moment = desc->collider_count ? 0 : desc->mass;
  for (size_t i = 0; i < desc->collider_count; i++) area += area_of(desc->colliders[i]);
  cpVect centre = centre_of_mass(desc, area);
  for (size_t i = 0; i < desc->collider_count; i++) {
    const ondo_collider *collider = desc->colliders[i];
    double own = cpvlengthsq(vector_of(collider->half)) / (collider->shape == ONDO_HITBOX_SPHERE ? 4 : 3);
    moment += desc->mass * (area_of(collider) / area) * (own + cpvdistsq(vector_of(collider->offset), centre));
  }
  cpBodySetMoment(body, desc->fixed_rotation ? INFINITY : moment);
  cpBodySetCenterOfGravity(body, centre);
}

static cpShape *make_shape(cpBody *body, const ondo_collider *collider) {
  cpVect offset = vector_of(collider->offset);
  if (collider->shape == ONDO_HITBOX_SPHERE) return cpCircleShapeNew(body, collider->half[0], offset);
  return cpBoxShapeNew2(body, cpBBNewForExtents(offset, collider->half[0], collider->half[1]), 0);
}

/* Bodies are moved after Chipmunk's step, not at its start: see step.c. */
static void stay(cpBody *body, cpFloat seconds) { (void)body, (void)seconds; }

static void place(cp_body *self, const ondo_body_state *state) {
  self->degrees = state->angle;
  self->radians = fmod(state->angle, 360) * RADIANS_PER_DEGREE;
  /* First, since the position is worked out through the centre of mass. */
  cpBodySetAngle(self->body, self->radians);
  cpBodySetPosition(self->body, vector_of(state->position));
  cpBodySetVelocity(self->body, vector_of(state->velocity));
  cpBodySetAngularVelocity(self->body, state->spin[2] * RADIANS_PER_DEGREE);
}

/* All that depends on the object's scale. */
static void shape_body(cp_body *self, const ondo_body_desc *desc) {
  self->core = INFINITY;
  for (size_t i = 0; i < self->part_count; i++) {
    const ondo_collider *collider = desc->colliders[i];
    cp_part *part = &self->parts[i];
    cpShapeFree(part->shape);
    part->shape = make_shape(self->body, collider);
    part->offset = vector_of(collider->offset);
    part->half = vector_of(collider->half);
    part->core = fmin(part->half.x, part->half.y);
    self->core = fmin(self->core, part->core);
  }
  if (self->type == ONDO_BODY_DYNAMIC) spread_mass(self->body, desc);
}

static ondo_status add_body(void *user, const ondo_body_desc *desc, void **made) {
  cp_scene *scene = user;
  cp_body *self = malloc(sizeof *self + sizeof *self->parts * desc->collider_count);
  if (!self) return ONDO_ERROR_MEMORY;
  cp_body **list = desc->type == ONDO_BODY_STATIC ? &scene->still : &scene->moving;
  *self = (cp_body){*list,
                    list,
                    .id = desc->id,
                    .type = desc->type,
                    .friction = desc->friction,
                    .bounce = desc->bounce,
                    .gravity_scale = desc->gravity_scale,
                    .part_count = desc->collider_count};
  if (self->next) self->next->link = &self->next;
  *list = self;

  if (desc->type == ONDO_BODY_DYNAMIC) {
    self->body = cpBodyNew(desc->mass, INFINITY);
    cpBodySetVelocityUpdateFunc(self->body, accelerate);
  } else {
    self->body = desc->type == ONDO_BODY_STATIC ? cpBodyNewStatic() : cpBodyNewKinematic();
  }
  cpBodySetUserData(self->body, self);
  cpBodySetPositionUpdateFunc(self->body, stay);
  for (size_t i = 0; i < desc->collider_count; i++) {
    cp_part *part = &self->parts[i];
    *part = (cp_part){self, .round = desc->colliders[i]->shape == ONDO_HITBOX_SPHERE, desc->colliders[i]->one_way};
    for (int point = 0; point < ondo_cp_proxy_count(part); point++) part->proxies[point] = ondo_cp_proxy(part, point);
  }
  shape_body(self, desc);
  place(self, desc->state);
  cpSpaceAddBody(scene->space, self->body);
  *made = self;
  return ONDO_OK;
}

/* ---- Changing a body ---- */

static void remove_body(void *user, void *body) {
  const cp_scene *scene = user;
  cp_body *self = body;
  for (const cp_part *part = self->parts; self->entered && part < self->parts + self->part_count; part++)
    for (int i = 0; i < ondo_cp_proxy_count(part); i++) cpSpaceRemoveShape(scene->space, part->proxies[i]);
  cpSpaceRemoveBody(scene->space, self->body);
  *self->link = self->next;
  if (self->next) self->next->link = self->link;
  free_body(self);
}

static void set_state(void *user, void *body, const ondo_body_state *state) {
  const cp_scene *scene = user;
  cp_body *self = body;
  place(self, state);
  if (self->type == ONDO_BODY_STATIC) cpSpaceReindexShapesForBody(scene->space, self->body);
}

static bool resize(void *scene, void *body, const ondo_body_desc *desc) {
  shape_body(body, desc);
  set_state(scene, body, desc->state);
  return true;
}

static void push(void *scene, void *body, const double force[3], const double torque[3]) {
  (void)scene;
  cp_body *self = body;
  self->force = vector_of(force);
  self->torque = torque[2];
}

ondo_status ondo_chipmunk_attach(ondo_world *world) {
  const ondo_physics physics = {.size = sizeof physics,
                                .user = world,
                                .spaces = ONDO_PHYSICS_2D,
                                .begin = begin,
                                .end = end,
                                .add_body = add_body,
                                .remove_body = remove_body,
                                .set_state = set_state,
                                .push = push,
                                .step = ondo_cp_step,
                                .resize = resize,
                                .add_joint = ondo_cp_add_joint,
                                .remove_joint = ondo_cp_remove_joint,
                                .set_motor = ondo_cp_set_motor};
  return ondo_physics_attach(world, &physics);
}
