/* What lies behind the engine's scene and body pointers. */
#ifndef ONDO_CHIPMUNK_SCENE_H
#define ONDO_CHIPMUNK_SCENE_H

#include "ondo_chipmunk.h"

#include <chipmunk/chipmunk.h>

/* How deep bodies rest in each other. Without it their contact would come and go. */
#define SLOP 0.005
#define RADIANS_PER_DEGREE (CP_PI / 180)

/* A collider. It is its shape's user data. */
typedef struct cp_part {
  struct cp_body *owner;
  cpShape *shape;
  cpVect offset;
  double core; /* the radius of the largest disc inside it */
  bool one_way;
} cp_part;

typedef struct cp_body {
  struct cp_body *next, **link; /* `*link` is this body */
  cpBody *body;
  ondo_body_id id;
  ondo_body_type type;
  double friction, bounce, gravity_scale;
  double core; /* the least of its parts' */

  double degrees, radians; /* the angle that it was last given; to report only the change keeps that exact */
  cpVect force;
  double torque;
  bool entered; /* its shapes are in the space */
  bool awaits_sweep;

  size_t part_count;
  cp_part parts[];
} cp_body;

typedef struct cp_scene {
  ondo_world *world;
  cpSpace *space;
  cp_body *moving, *still; /* the latest first */
} cp_scene;

/* cpSpaceNew, without a word on standard output. */
cpSpace *ondo_cp_quiet_space(void);

ondo_status ondo_cp_step(void *scene, double seconds);

/* Chipmunk's pre-solve callback: decides whether two shapes that overlap collide, and reports it. */
cpBool ondo_cp_touch(cpArbiter *arbiter, cpSpace *space, cpDataPointer scene);
/* Whether one-way parts let `a` be pushed that way by `b`. */
bool ondo_cp_may_push(const cp_part *a, const cp_part *b, cpVect normal);

#endif
