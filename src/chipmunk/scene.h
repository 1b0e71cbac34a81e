/* What lies behind the engine's scene and body pointers. */
#ifndef ONDO_CHIPMUNK_SCENE_H
#define ONDO_CHIPMUNK_SCENE_H

#include "ondo_chipmunk.h"

#include <chipmunk/chipmunk.h>

/* How deep bodies rest in each other. Without it their contact would come and go. */
#define SLOP 0.005
#define RADIANS_PER_DEGREE (CP_PI / 180)

enum { MOST_POINTS = 2 };

/* A collider. */
typedef struct cp_part {
  struct cp_body *owner;
  cpShape *shape;                /* only for queries: it is not in the space */
  cpShape *proxies[MOST_POINTS]; /* see touch.c; a disc has only the first */
  cpVect offset, half;
  double core; /* the radius of the largest disc inside it */
  bool round, one_way;
} cp_part;

static inline int ondo_cp_proxy_count(const cp_part *part) { return part->round ? 1 : MOST_POINTS; }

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
  bool entered; /* its proxies are in the space */

  /* While fast bodies are swept: */
  cpVect move;    /* zero for a slow one, which has moved already */
  double reached; /* how much of it is free */

  size_t part_count;
  cp_part parts[];
} cp_body;

typedef struct cp_scene {
  ondo_world *world;
  cpSpace *space;
  cp_body *moving, *still; /* the latest first */
  struct cp_joint *joints;
} cp_scene;

/* cpSpaceNew, without a word on standard output. */
cpSpace *ondo_cp_quiet_space(void);

/* In these callbacks, `user` is the scene. */
ondo_status ondo_cp_step(void *user, double seconds);
ondo_status ondo_cp_add_joint(void *user, const ondo_joint_desc *desc, void *a, void *b, void **made);
void ondo_cp_remove_joint(void *user, void *joint);
void ondo_cp_set_motor(void *user, void *joint, double speed, double torque);
/* Once their space is gone. */
void ondo_cp_free_joints(struct cp_joint *first);

/* Its user data is the part. */
cpShape *ondo_cp_proxy(cp_part *part, int point);
/* Passes the proxies for this point. */
static inline cpShapeFilter ondo_cp_filter(int point) {
  return cpShapeFilterNew(CP_NO_GROUP, 1U << point, 1U << point);
}

/* Chipmunk's pre-solve callback: decides whether the parts of two proxies collide, and reports it. */
cpBool ondo_cp_touch(cpArbiter *arbiter, cpSpace *space, cpDataPointer user);
/* Whether one-way parts let `a` be pushed that way by `b`. */
bool ondo_cp_may_push(const cp_part *a, const cp_part *b, cpVect normal);

#endif
