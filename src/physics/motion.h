/* Between an object's cells, which may hold anything, and what an engine can be given. */
#ifndef ONDO_PHYSICS_MOTION_H
#define ONDO_PHYSICS_MOTION_H

#include "physics/model.h"
#include "space/space.h"

/* An object that has a Body. */
typedef struct ondo_body_row {
  const ondo_body_model *model;
  const ondo_pool *pool;
  int row, dimensions;
  ondo_reporter *reporter;
} ondo_body_row;

static inline double *ondo_body_cell(const ondo_body_row *object, int column) {
  return ondo_pool_column(object->pool, column) + object->row;
}

/* False, after a warning, if its transform is of no use to an engine. */
bool ondo_motion_read(const ondo_body_row *object, ondo_body_state *state, ondo_point *scale);
void ondo_motion_write(const ondo_body_row *object, const ondo_body_state *state);
/* Empties the force and the torque. False if both were zero. */
bool ondo_motion_take_forces(const ondo_body_row *object, double force[3], double torque[3]);

/* Takes a kinematic body through a step: its cells get its goal, and `state` becomes the way there from where the last
 * step left it. It jumps instead if a script has moved it by more than `longest_move`, or turned it sharply. */
void ondo_motion_drive(const ondo_body_row *object, double seconds, double longest_move, ondo_body_state *state);

ondo_collider ondo_collider_of(const ondo_hitbox *hitbox, ondo_point scale, int dimensions);

/* Whether an engine's report is made of numbers. */
bool ondo_motion_is_sound(const ondo_body_state *state, int dimensions);
/* The state with what this space does not use as ondo_motion_read gives it. */
ondo_body_state ondo_motion_flattened(const ondo_body_state *state, int dimensions);
bool ondo_motion_is_at_rest(const ondo_body_state *state);
bool ondo_motion_equal(const ondo_body_state *a, const ondo_body_state *b);

/* False for NaN. */
static inline bool ondo_all_within(const double *numbers, int count, double limit) {
  for (int i = 0; i < count; i++)
    if (!(fabs(numbers[i]) <= limit)) return false;
  return true;
}

#endif
