/* Joints.
 *
 * Chipmunk's own constraints abort when neither body can turn, and one joint would take several that fight each other.
 * So a joint is one constraint of a class of its own, with a row for each thing that it holds. Each row is made
 * independent of the locked ones before it, so a joint on its own is solved in one pass. Drift is taken out through the
 * bodies' bias velocities, and so flings nothing and breaks nothing. */
#include "scene.h"

#include <chipmunk/chipmunk_structs.h>

/* The share of an error that a step takes out, and the most that it counts, in units or radians. */
#define MENDING 0.5
#define WORST_ERROR 0.5
/* A row with less than this left of its freedom says nothing new. */
#define REDUNDANT 1e-12

enum { ACROSS, ALONG, TURN, LOCKS, DRIVE = LOCKS, LOWER, UPPER, ROWS };

/* Its speed is linear . (a's velocity - b's) + spin_a * a's spin - spin_b * b's. */
typedef struct row {
  cpVect linear;
  double spin_a, spin_b;
  double error;       /* in position, for the bias velocities to mend */
  double target;      /* speed */
  double least, most; /* impulse */
  double give;        /* the speed that a unit of impulse adds; 0 for a row that is not in use */
} row;

typedef struct cp_joint {
  cpConstraint constraint;
  struct cp_joint *next, **link; /* `*link` is this joint */
  ondo_world *world;
  ondo_joint_desc desc;
  bool broken;

  cpVect arm; /* from a's centre of mass to its anchor */
  row rows[ROWS];
  double impulses[ROWS], bias_impulses[ROWS];
  double spring_push, spring_drag; /* a spring's impulse is its push - its drag * the speed */
} cp_joint;

static double coupling(const cp_joint *self, const row *x, const row *y) {
  const cpBody *a = self->constraint.a, *b = self->constraint.b;
  return (a->m_inv + b->m_inv) * cpvdot(x->linear, y->linear) + a->i_inv * x->spin_a * y->spin_a +
         b->i_inv * x->spin_b * y->spin_b;
}

static void use_row(cp_joint *self, int index, row added) {
  double whole = coupling(self, &added, &added);
  for (const row *lock = self->rows; lock < self->rows + LOCKS && lock < self->rows + index; lock++) {
    double share = lock->give > 0 ? coupling(self, &added, lock) / lock->give : 0;
    added.linear = cpvsub(added.linear, cpvmult(lock->linear, share));
    added.spin_a -= lock->spin_a * share;
    added.spin_b -= lock->spin_b * share;
    added.error -= lock->error * share;
  }
  added.give = coupling(self, &added, &added);
  if (added.give > whole * REDUNDANT) self->rows[index] = added;
}

static void lock(cp_joint *self, int index, row way, double error) {
  way.error = cpfclamp(error, -WORST_ERROR, WORST_ERROR);
  way.least = -INFINITY;
  way.most = INFINITY;
  use_row(self, index, way);
}

/* The bodies may close the gap in this step, and no more. `sign` is that of the way out. */
static void stop(cp_joint *self, int index, row way, double sign, double gap, double seconds) {
  use_row(self, index,
          (row){cpvmult(way.linear, sign), way.spin_a * sign, way.spin_b * sign, cpfclamp(gap, -WORST_ERROR, 1e9),
                -fmax(gap, 0) / seconds, 0, INFINITY});
}

static void limit(cp_joint *self, row way, double at, double unit, double seconds) {
  if (!self->desc.limited) return;
  stop(self, LOWER, way, 1, at - self->desc.min * unit, seconds);
  stop(self, UPPER, way, -1, self->desc.max * unit - at, seconds);
}

static void prepare_hinge(cp_joint *self, row turn, double angle, double seconds) {
  const ondo_joint_desc *desc = &self->desc;
  double middle = (desc->min + desc->max) / 2 * RADIANS_PER_DEGREE, most = desc->motor_torque * seconds;
  limit(self, turn, middle + remainder(angle - middle, 2 * CP_PI), RADIANS_PER_DEGREE, seconds);
  turn.target = desc->motor_speed * RADIANS_PER_DEGREE;
  turn.least = -most;
  turn.most = most;
  if (most > 0) use_row(self, DRIVE, turn);
}

static void prepare_slide(cp_joint *self, row along, double offset, double seconds) {
  const ondo_joint_desc *desc = &self->desc;
  limit(self, along, offset, 1, seconds);
  if (desc->stiffness == 0 && desc->damping == 0) return;
  use_row(self, DRIVE, along);
  /* Looking a step ahead keeps a spring stable but saps it, so it does that only as far as its stiffness needs. */
  double ahead = fmin(1, desc->stiffness * seconds * seconds * self->rows[DRIVE].give);
  self->spring_push = -seconds * desc->stiffness * (offset - desc->rest);
  self->spring_drag = seconds * (desc->damping + ahead * seconds * desc->stiffness);
}

static cpVect arm_of(const cpBody *body, const ondo_joint_anchor *anchor) {
  return cpTransformVect(body->transform, cpvsub(cpv(anchor->position[0], anchor->position[1]), body->cog));
}

static void prepare(cpConstraint *constraint, cpFloat seconds) {
  cp_joint *self = (cp_joint *)constraint;
  const ondo_joint_desc *desc = &self->desc;
  const cpBody *a = constraint->a, *b = constraint->b;
  for (int i = 0; i < ROWS; i++) {
    self->rows[i] = (row){0};
    self->bias_impulses[i] = 0;
  }
  if (self->broken) return;

  bool slides = desc->type == ONDO_JOINT_CONFIGURABLE;
  double base = b->a + desc->b.angle * RADIANS_PER_DEGREE, angle = a->a + desc->a.angle * RADIANS_PER_DEGREE - base;
  cpVect arm_a = self->arm = arm_of(a, &desc->a), arm_b = arm_of(b, &desc->b);
  cpVect apart = cpvadd(cpvsub(a->p, b->p), cpvsub(arm_a, arm_b));
  cpVect axis = slides ? cpvrotate(cpv(desc->axis[0], desc->axis[1]), cpvforangle(base)) : cpv(1, 0);
  if (slides) arm_b = cpvadd(arm_b, apart);
  row along = {axis, cpvcross(arm_a, axis), cpvcross(arm_b, axis)}, turn = {cpvzero, 1, 1};
  row across = {cpvperp(axis), cpvdot(arm_a, axis), cpvdot(arm_b, axis)};

  lock(self, ACROSS, across, cpvdot(apart, across.linear));
  if (!slides) lock(self, ALONG, along, cpvdot(apart, axis));
  if (desc->type != ONDO_JOINT_HINGE && !desc->turns) lock(self, TURN, turn, remainder(angle, 2 * CP_PI));
  if (desc->type == ONDO_JOINT_HINGE) prepare_hinge(self, turn, angle, seconds);
  if (slides) prepare_slide(self, along, cpvdot(apart, axis), seconds);
}

/* ---- Solving ---- */

static void push(cpBody *a, cpBody *b, const row *way, double impulse) {
  a->v = cpvadd(a->v, cpvmult(way->linear, impulse * a->m_inv));
  b->v = cpvsub(b->v, cpvmult(way->linear, impulse * b->m_inv));
  a->w += way->spin_a * impulse * a->i_inv;
  b->w -= way->spin_b * impulse * b->i_inv;
}

static void start_warm(cpConstraint *constraint, cpFloat ratio) {
  cp_joint *self = (cp_joint *)constraint;
  for (int i = 0; i < ROWS; i++) {
    const row *way = &self->rows[i];
    double impulse = self->impulses[i] * ratio;
    /* Joints that cannot all hold push ever harder against each other. */
    self->impulses[i] = way->give > 0 && fabs(impulse) * way->give < ONDO_PHYSICS_FASTEST ? impulse : 0;
    push(constraint->a, constraint->b, way, self->impulses[i]);
  }
}

static void mend(cpBody *a, cpBody *b, const row *way, double seconds, double *total) {
  double speed = cpvdot(way->linear, cpvsub(a->v_bias, b->v_bias)) + way->spin_a * a->w_bias - way->spin_b * b->w_bias;
  double impulse = fmax(*total - (way->error * MENDING / seconds + speed) / way->give, way->least) - *total;
  *total += impulse;
  a->v_bias = cpvadd(a->v_bias, cpvmult(way->linear, impulse * a->m_inv));
  b->v_bias = cpvsub(b->v_bias, cpvmult(way->linear, impulse * b->m_inv));
  a->w_bias += way->spin_a * impulse * a->i_inv;
  b->w_bias -= way->spin_b * impulse * b->i_inv;
}

static void solve(cpConstraint *constraint, cpFloat seconds) {
  cp_joint *self = (cp_joint *)constraint;
  cpBody *a = constraint->a, *b = constraint->b;
  for (int i = 0; i < ROWS; i++) {
    const row *way = &self->rows[i];
    if (way->give == 0) continue;
    double speed = cpvdot(way->linear, cpvsub(a->v, b->v)) + way->spin_a * a->w - way->spin_b * b->w;
    double before = self->impulses[i], drag = self->spring_drag;
    if (i == DRIVE && self->desc.type == ONDO_JOINT_CONFIGURABLE)
      self->impulses[i] += (self->spring_push - drag * speed - before) / (1 + drag * way->give);
    else
      self->impulses[i] = cpfclamp(before + (way->target - speed) / way->give, way->least, way->most);
    push(a, b, way, self->impulses[i] - before);
    if (i != DRIVE) mend(a, b, way, seconds, &self->bias_impulses[i]);
  }
}

static bool exceeds(double load, double most) { return most < ONDO_PHYSICS_STRONGEST && load > most; }

static void check_load(cpConstraint *constraint, cpSpace *space) {
  cp_joint *self = (cp_joint *)constraint;
  cpVect linear = cpvzero;
  double angular = 0, seconds = cpSpaceGetCurrentTimeStep(space);
  for (int i = 0; i < ROWS; i++) {
    linear = cpvadd(linear, cpvmult(self->rows[i].linear, self->impulses[i]));
    angular += self->rows[i].spin_a * self->impulses[i];
  }
  if (!exceeds(cpvlength(linear) / seconds, self->desc.break_force) &&
      !exceeds(fabs(angular - cpvcross(self->arm, linear)) / seconds, self->desc.break_torque))
    return;
  self->broken = true;
  ondo_physics_report_break(self->world, self->desc.id);
}

/* ---- The engine's callbacks ---- */

ondo_status ondo_cp_add_joint(void *user, const ondo_joint_desc *desc, void *a, void *b, void **made) {
  static const cpConstraintClass joint_class = {prepare, start_warm, solve};
  cp_scene *scene = user;
  cp_joint *self = malloc(sizeof *self);
  if (!self) return ONDO_ERROR_MEMORY;
  const cpConstraint constraint = {&joint_class, .a = ((cp_body *)a)->body, .b = ((cp_body *)b)->body,
                                   .collideBodies = cpTrue, .postSolve = check_load};
  *self = (cp_joint){constraint, scene->joints, &scene->joints, scene->world, *desc};
  if (self->next) self->next->link = &self->next;
  *made = scene->joints = self;
  cpSpaceAddConstraint(scene->space, &self->constraint);
  return ONDO_OK;
}

void ondo_cp_remove_joint(void *user, void *joint) {
  const cp_scene *scene = user;
  cp_joint *self = joint;
  cpSpaceRemoveConstraint(scene->space, &self->constraint);
  *self->link = self->next;
  if (self->next) self->next->link = self->link;
  free(self);
}

void ondo_cp_set_motor(void *user, void *joint, double speed, double torque) {
  (void)user;
  cp_joint *self = joint;
  self->desc.motor_speed = speed;
  self->desc.motor_torque = torque;
}

void ondo_cp_free_joints(cp_joint *first) {
  while (first) {
    cp_joint *next = first->next;
    free(first);
    first = next;
  }
}
