/* Between the bodies and their joints. */
#ifndef ONDO_PHYSICS_JOINTS_H
#define ONDO_PHYSICS_JOINTS_H

#include "physics/bodies.h"

/* Whether the scene has the object; if so, the engine's pointer to it and whether it is dynamic. */
bool ondo_bodies_find(const ondo_bodies *bodies, double handle, void **body, bool *dynamic);
/* While the engine is being brought up to date: whether the body stays in the scene. */
bool ondo_bodies_want(const ondo_bodies *bodies, ondo_body_id id);

/* Once the bodies are up to date. */
void ondo_joints_prepare(ondo_runtime *runtime);
/* Takes a body's joints from the engine, before the body itself. */
void ondo_joints_release(const ondo_bodies *bodies, ondo_body_id id);
/* The same for all the bodies that are about to go, in one pass. */
void ondo_joints_release_unwanted(const ondo_bodies *bodies);
/* After a step: frees the sockets of the joints that broke, and lists them. */
void ondo_joints_settle(ondo_runtime *runtime);
/* Whether the first holds a joint with the second under which they do not collide. */
bool ondo_joints_keep_apart(const ondo_bodies *bodies, ondo_body_id holder, ondo_body_id other);

#endif
