#include "physics/motion.h"

#include "base/maths.h"

#include <float.h>

enum { X, Y, Z, W };

/* In degrees. Transform.Face can flip an object, and that must not fling whatever touches it. */
#define SHARPEST_TURN 45

static double limited(double number, double limit) {
  if (fabs(number) <= limit) return number;
  return isnan(number) ? 0 : copysign(limit, number);
}

static double length_of(const double *numbers, int count) {
  double sum = 0;
  for (int i = 0; i < count; i++) sum += numbers[i] * numbers[i];
  return sqrt(sum);
}

/* ---- Cells ---- */

static void read_cells(const ondo_body_row *object, int column, int count, double *numbers) {
  for (int i = 0; i < count; i++) numbers[i] = *ondo_body_cell(object, column + i);
}

static void write_cells(const ondo_body_row *object, int column, int count, const double *numbers) {
  for (int i = 0; i < count; i++) *ondo_body_cell(object, column + i) = numbers[i];
}

/* Which components of a vector its field holds. */
typedef struct span {
  int first, count;
} span;

static span span_of(const ondo_body_row *object, ondo_body_field field) {
  bool angular = field == ONDO_BODY_SPIN || field == ONDO_BODY_TORQUE;
  return angular && object->dimensions == 2 ? (span){Z, 1} : (span){X, object->dimensions};
}

static void write_vector(const ondo_body_row *object, ondo_body_field field, const double vector[3]) {
  span part = span_of(object, field);
  write_cells(object, object->model->columns[field], part.count, vector + part.first);
}

/* It mends the cells too. */
static void read_vector(const ondo_body_row *object, ondo_body_field field, double limit, double vector[3]) {
  static const char *const titles[] = {"velocity", "spin", "force", "torque"};
  span part = span_of(object, field);
  vector[X] = vector[Y] = vector[Z] = 0;
  read_cells(object, object->model->columns[field], part.count, vector + part.first);
  if (ondo_all_within(vector, 3, limit)) return;
  bool finite = ondo_all_within(vector, 3, DBL_MAX);
  if (!finite)
    ondo_report_once(object->reporter, ONDO_WARNING, object->model->where,
                     "the %s of a '%s' is not finite, and counts as zero", titles[field], object->pool->layout->name);
  for (int i = X; i <= Z; i++) vector[i] = finite ? limited(vector[i], limit) : 0;
  write_vector(object, field, vector);
}

static bool is_rotation(const ondo_body_state *state, int dimensions) {
  if (dimensions == 2) return isfinite(state->angle);
  /* Where the square is subnormal, the length has too few digits to normalise by. */
  const double length = length_of(state->rotation, 4);
  return isnormal(length * length);
}

static bool read_place(const ondo_body_row *object, int position, int rotation, ondo_body_state *state) {
  *state = (ondo_body_state){.rotation[W] = 1};
  read_cells(object, position, object->dimensions, state->position);
  if (object->dimensions == 2) {
    state->angle = *ondo_body_cell(object, rotation);
  } else {
    read_cells(object, rotation, 4, state->rotation);
    if (!is_rotation(state, object->dimensions)) return false;
    /* Left alone if it is near enough, or an engine's own report would come back to it as a change. */
    double length = length_of(state->rotation, 4);
    for (int i = X; i <= W && fabs(length - 1) > 1e-6; i++) state->rotation[i] /= length;
  }
  return ondo_all_within(state->position, 3, ONDO_PHYSICS_FARTHEST) && is_rotation(state, object->dimensions);
}

static void write_place(const ondo_body_row *object, int position, int rotation, const ondo_body_state *state) {
  write_cells(object, position, object->dimensions, state->position);
  if (object->dimensions == 2)
    *ondo_body_cell(object, rotation) = state->angle;
  else
    write_cells(object, rotation, 4, state->rotation);
}

bool ondo_motion_read(const ondo_body_row *object, ondo_body_state *state, ondo_point *scale) {
  const ondo_body_desc *desc = &object->model->desc;
  *scale = (ondo_point){{0}};
  read_cells(object, ONDO_COLUMN_TRANSFORM + ondo_scale_cell(object->dimensions), object->dimensions, scale->at);
  if (!read_place(object, ONDO_COLUMN_TRANSFORM, ONDO_COLUMN_TRANSFORM + object->dimensions, state) ||
      !ondo_all_within(scale->at, 3, DBL_MAX)) {
    ondo_report_once(object->reporter, ONDO_WARNING, object->model->where,
                     "a '%s' is left out of the physics while its transform is not finite or is over %g units away",
                     object->pool->layout->name, ONDO_PHYSICS_FARTHEST);
    return false;
  }
  bool moves = desc->type != ONDO_BODY_STATIC, turns = moves && !desc->fixed_rotation;
  read_vector(object, ONDO_BODY_VELOCITY, moves ? ONDO_PHYSICS_FASTEST : 0, state->velocity);
  read_vector(object, ONDO_BODY_SPIN, turns ? ONDO_PHYSICS_FASTEST : 0, state->spin);
  return true;
}

void ondo_motion_write(const ondo_body_row *object, const ondo_body_state *state) {
  write_place(object, ONDO_COLUMN_TRANSFORM, ONDO_COLUMN_TRANSFORM + object->dimensions, state);
  write_vector(object, ONDO_BODY_VELOCITY, state->velocity);
  write_vector(object, ONDO_BODY_SPIN, state->spin);
}

bool ondo_motion_take_forces(const ondo_body_row *object, double force[3], double torque[3]) {
  static const double zero[3];
  read_vector(object, ONDO_BODY_FORCE, ONDO_PHYSICS_STRONGEST, force);
  read_vector(object, ONDO_BODY_TORQUE, ONDO_PHYSICS_STRONGEST, torque);
  if (ondo_all_within(force, 3, 0) && ondo_all_within(torque, 3, 0)) return false;
  write_vector(object, ONDO_BODY_FORCE, zero);
  write_vector(object, ONDO_BODY_TORQUE, zero);
  return true;
}

/* ---- Kinematic bodies ---- */

static void advance(ondo_body_state *state, double seconds, int dimensions) {
  for (int i = X; i <= Z; i++) state->position[i] += state->velocity[i] * seconds;
  double rate = length_of(state->spin, 3), half = rate * seconds / 2;
  if (dimensions == 2) state->angle += state->spin[Z] * seconds;
  if (dimensions == 2 || rate == 0) return;
  double turn[4] = {[W] = ondo_cos_degrees(half)}, turned[4];
  for (int i = X; i <= Z; i++) turn[i] = state->spin[i] / rate * ondo_sin_degrees(half);
  ondo_rotation_turn(state->rotation, turn, 1, dimensions, turned);
  memcpy(state->rotation, turned, sizeof turned);
}

/* The short way round, as an axis whose length is the angle. */
static ondo_point turn_between(const ondo_body_state *from, const ondo_body_state *to, int dimensions) {
  if (dimensions == 2) return (ondo_point){{[Z] = remainder(to->angle - from->angle, 360)}};
  const double *q = from->rotation, back[] = {-q[X], -q[Y], -q[Z], q[W]};
  double turn[4];
  ondo_rotation_turn(back, to->rotation, 1, dimensions, turn);
  double sine = length_of(turn, 3), degrees = copysign(2 * ondo_atan2_degrees(sine, fabs(turn[W])), turn[W]);
  /* Rounding leaves this much between two rotations that are the same. */
  return ondo_point_scaled(ondo_point_from_cells(turn, 3), sine > 1e-15 ? degrees / sine : 0);
}

/* Turns `state` into one that starts at `last` and also makes up the difference between the two. */
static void start_from(const ondo_body_state *last, double seconds, double longest_move, int dimensions,
                       ondo_body_state *state) {
  ondo_point turn = turn_between(last, state, dimensions);
  ondo_point move =
      ondo_point_add(ondo_point_from_cells(state->position, 3), ondo_point_from_cells(last->position, 3), -1);
  if (length_of(move.at, 3) <= longest_move) {
    memcpy(state->position, last->position, sizeof last->position);
    for (int i = X; i <= Z; i++)
      state->velocity[i] = limited(state->velocity[i] + move.at[i] / seconds, ONDO_PHYSICS_FASTEST);
  }
  if (length_of(turn.at, 3) <= SHARPEST_TURN) {
    memcpy(state->rotation, last->rotation, sizeof last->rotation);
    state->angle = last->angle;
    for (int i = X; i <= Z; i++) state->spin[i] = limited(state->spin[i] + turn.at[i] / seconds, ONDO_PHYSICS_FASTEST);
  }
}

void ondo_motion_drive(const ondo_body_row *object, double seconds, double longest_move, ondo_body_state *state) {
  const int *columns = object->model->columns;
  ondo_body_type type = object->model->desc.type;
  /* Any other sort is kinematic only because it is carried, so it has no motion of its own. */
  for (int i = X; i <= Z && type != ONDO_BODY_KINEMATIC; i++) state->velocity[i] = state->spin[i] = 0;
  ondo_body_state goal = *state, last;
  advance(&goal, seconds, object->dimensions);
  if (*ondo_body_cell(object, columns[ONDO_BODY_WAS_KINEMATIC]) != 0 &&
      read_place(object, columns[ONDO_BODY_LAST_POSITION], columns[ONDO_BODY_LAST_ROTATION], &last))
    start_from(&last, seconds, longest_move, object->dimensions, state);
  write_place(object, columns[ONDO_BODY_LAST_POSITION], columns[ONDO_BODY_LAST_ROTATION], &goal);
  /* So that it flies on when it is let go. */
  if (type == ONDO_BODY_DYNAMIC) memcpy(goal.velocity, state->velocity, sizeof goal.velocity);
  ondo_motion_write(object, &goal);
}

/* ---- Shapes and states ---- */

ondo_collider ondo_collider_of(const ondo_hitbox *hitbox, ondo_point scale, int dimensions) {
  ondo_collider collider = {sizeof collider, hitbox->round ? ONDO_HITBOX_SPHERE : ONDO_HITBOX_BOX, hitbox->one_way};
  ondo_solid solid = ondo_solid_place(hitbox, &(ondo_frame){.scale = scale}, dimensions);
  for (int i = 0; i < dimensions; i++) {
    collider.offset[i] = limited(hitbox->offset.at[i] * scale.at[i], ONDO_PHYSICS_LARGEST);
    collider.half[i] = fmax(limited(solid.half.at[hitbox->round ? 0 : i], ONDO_PHYSICS_LARGEST), ONDO_PHYSICS_SMALLEST);
  }
  return collider;
}

bool ondo_motion_is_sound(const ondo_body_state *state, int dimensions) {
  return ondo_all_within(state->position, 3, DBL_MAX) && is_rotation(state, dimensions) &&
         ondo_all_within(state->velocity, 3, DBL_MAX) && ondo_all_within(state->spin, 3, DBL_MAX);
}

ondo_body_state ondo_motion_flattened(const ondo_body_state *state, int dimensions) {
  ondo_body_state flat = *state;
  if (dimensions == 3) {
    flat.angle = 0;
    return flat;
  }
  flat.position[Z] = flat.velocity[Z] = flat.spin[X] = flat.spin[Y] = 0;
  for (int i = X; i <= W; i++) flat.rotation[i] = i == W;
  return flat;
}

bool ondo_motion_is_at_rest(const ondo_body_state *state) {
  return ondo_all_within(state->velocity, 3, 0) && ondo_all_within(state->spin, 3, 0);
}

bool ondo_motion_equal(const ondo_body_state *a, const ondo_body_state *b) {
  bool equal = a->angle == b->angle && a->rotation[W] == b->rotation[W];
  for (int i = X; i <= Z; i++)
    equal &= a->position[i] == b->position[i] && a->rotation[i] == b->rotation[i] && a->velocity[i] == b->velocity[i] &&
             a->spin[i] == b->spin[i];
  return equal;
}
