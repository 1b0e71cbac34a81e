/* The functions of ondo_physics.h. */
#include "api/world.h"

static bool is_complete(const ondo_physics *physics) {
  return physics->spaces && !(physics->spaces & ~(unsigned)(ONDO_PHYSICS_2D | ONDO_PHYSICS_3D)) && physics->begin &&
         physics->end && physics->add_body && physics->remove_body && physics->set_state && physics->push &&
         physics->step;
}

ondo_status ondo_physics_attach(ondo_world *world, const ondo_physics *physics) {
  ondo_physics copy = {sizeof copy};
  if (!world || !physics || ondo_copy_sized(&copy, sizeof copy, physics, physics->size) != ONDO_OK ||
      !is_complete(&copy))
    return ONDO_ERROR_ARGUMENT;
  if (world->busy || world->game) return ONDO_ERROR_STATE;
  world->physics = copy;
  return ONDO_OK;
}

bool ondo_physics_collides(const ondo_world *world, ondo_body_id a, ondo_body_id b) {
  return world && world->game && ondo_bodies_collide(&world->game->simulation.bodies, a, b);
}

ondo_status ondo_physics_report_state(ondo_world *world, ondo_body_id body, const ondo_body_state *state) {
  if (!world || !state) return ONDO_ERROR_ARGUMENT;
  for (int i = 0; i < ONDO_COUNT(state->reserved); i++)
    if (state->reserved[i]) return ONDO_ERROR_ARGUMENT;
  return world->game ? ondo_bodies_hear_state(&world->game->simulation.runtime, body, state) : ONDO_ERROR_STATE;
}

ondo_status ondo_physics_report_contact(ondo_world *world, const ondo_body_contact *contact) {
  ondo_body_contact copy = {sizeof copy};
  if (!world || !contact || ondo_copy_sized(&copy, sizeof copy, contact, contact->size) != ONDO_OK)
    return ONDO_ERROR_ARGUMENT;
  return world->game ? ondo_bodies_hear_contact(&world->game->simulation.runtime, &copy) : ONDO_ERROR_STATE;
}

ondo_status ondo_physics_report_break(ondo_world *world, ondo_joint_id joint) {
  if (!world) return ONDO_ERROR_ARGUMENT;
  return world->game ? ondo_bodies_hear_break(&world->game->simulation.runtime, joint) : ONDO_ERROR_STATE;
}
