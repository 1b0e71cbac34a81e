/* Keeps a physics engine in step with the objects that have a Body. Nothing here is state: the engine's scene and the
 * twins that describe it can be dropped between any two steps, and are then built again from the cells. */
#ifndef ONDO_PHYSICS_BODIES_H
#define ONDO_PHYSICS_BODIES_H

#include "physics/model.h"

/* One end of a joint that broke. */
typedef struct ondo_break {
  double part, other;
  const ondo_socket *socket, *other_socket;
} ondo_break;

typedef struct ondo_bodies {
  const ondo_body_models *models;
  const ondo_physics *engine;
  void *scene;
  bool begun;
  bool stepping; /* so the engine may report */

  ondo_buffer twins;  /* what the engine knows of each body, in the order of adding */
  ondo_buffer places; /* by slot: the index of its twin, if it has one */
  ondo_buffer colliders, collider_list;
  ondo_buffer joints, next_joints; /* see joints.c */
  ondo_buffer breaks;              /* of this tick's step, by part and socket */
} ondo_bodies;

static inline bool ondo_engine_has_joints(const ondo_physics *engine) {
  return engine && engine->add_joint && engine->remove_joint && engine->set_motor;
}

/* The index of the part's first break, if it has any. */
int ondo_breaks_first(const ondo_bodies *bodies, double part);

/* `models` is NULL for a game without bodies. The engine hears nothing yet, as this game may never run. */
void ondo_bodies_init(ondo_bodies *bodies, const ondo_body_models *models, const ondo_physics *engine,
                      ondo_memory *memory);
/* Safe for zeroed bodies. After a reload it comes before the new game's first step. */
void ondo_bodies_free(ondo_bodies *bodies);

/* Between On.PhysicsUpdate and the contact events: the engine first hears what has changed, and then steps. */
void ondo_bodies_prepare(ondo_runtime *runtime, bool paused);
void ondo_bodies_step(ondo_runtime *runtime, bool paused);
/* The whole state has been replaced, by a load or a rewind. */
void ondo_bodies_resume(ondo_runtime *runtime);

/* As in ondo_physics.h. */
bool ondo_bodies_collide(const ondo_bodies *bodies, ondo_body_id a, ondo_body_id b);
ondo_status ondo_bodies_hear_state(ondo_runtime *runtime, ondo_body_id id, const ondo_body_state *state);
ondo_status ondo_bodies_hear_contact(ondo_runtime *runtime, const ondo_body_contact *contact);
ondo_status ondo_bodies_hear_break(ondo_runtime *runtime, ondo_joint_id id);

#endif
