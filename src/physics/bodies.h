/* Keeps a physics engine in step with the objects that have a Body. */
#ifndef ONDO_PHYSICS_BODIES_H
#define ONDO_PHYSICS_BODIES_H

#include "ondo_physics.h"
#include "runtime/runtime.h"

#define ONDO_BODIES_PART "bodies"

typedef struct ondo_bodies {
  const ondo_physics *engine;
} ondo_bodies;

/* `part` is NULL for a game without bodies. The engine hears nothing yet, as this game may never run. After a failure
 * the bodies must still be freed. */
bool ondo_bodies_init(ondo_bodies *bodies, const void *part, const ondo_physics *engine, ondo_runtime *runtime);
/* Safe for zeroed bodies. After a reload it comes before the new game's first step. */
void ondo_bodies_free(ondo_bodies *bodies);

/* Between On.PhysicsUpdate and the contact events. */
void ondo_bodies_step(ondo_runtime *runtime, bool paused);
/* The whole state has been replaced, by a load or a rewind. */
void ondo_bodies_resume(ondo_runtime *runtime);

#endif
