/* Rigid bodies: how a physics engine serves a world. ondo_chipmunk.h has a ready-made one for 2D.
 *
 *   static ondo_status step(void *scene, double seconds) {
 *     advance(scene, seconds);
 *     for (each body that moved) ondo_physics_report_state(world, body->id, &state);
 *     for (each pair that touches) ondo_physics_report_contact(world, &contact);
 *     return ONDO_OK;
 *   }
 *   ondo_physics_attach(world, &(ondo_physics){sizeof(ondo_physics), game, ONDO_PHYSICS_3D, begin, end, ..., step});
 *   ondo_load(world, "game/");
 *
 * The world holds the truth and the engine mirrors it. In a tick's Physics phase the world first brings the engine up
 * to date, then calls `step`, and then raises the collision events. After a load, a reload or a rewind, and when
 * most of the bodies go at once, it ends the scene and builds another, in an order that depends only on its state. So
 * an engine has nothing to save, and one that answers the same calls in the same way makes every load of a save go on
 * alike.
 *
 * Lengths are the game's units, time is in seconds, and angles are in degrees. A force is in mass * units / s^2, and a
 * torque is a force times a length. All vectors are along the world's axes. In 3D space is left-handed: x right, y up,
 * z forward; a positive turn about y takes z towards x. In 2D x is right, y is up and a positive turn is anticlockwise;
 * the z of a vector is zero, but a spin or a torque has only its z.
 *
 * Callbacks come on the world's thread. What they are pointed to lasts for the call, and the library has set its
 * `size`. */
#ifndef ONDO_PHYSICS_H
#define ONDO_PHYSICS_H

#include "ondo.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whatever a script does, the numbers that an engine is given are finite, and each component is within these. */
#define ONDO_PHYSICS_FARTHEST 1e9   /* a position */
#define ONDO_PHYSICS_FASTEST 1e6    /* a velocity, a spin, gravity, and its scale */
#define ONDO_PHYSICS_STRONGEST 1e15 /* a force or a torque */
#define ONDO_PHYSICS_SMALLEST 1e-3  /* a radius, or half a side */
#define ONDO_PHYSICS_LARGEST 1e6    /* the same, and an offset */
#define ONDO_PHYSICS_LIGHTEST 1e-6  /* a mass */
#define ONDO_PHYSICS_HEAVIEST 1e9   /* the same */
#define ONDO_PHYSICS_ROUGHEST 1e3   /* friction */

/* ---- Bodies ---- */

/* Names a body from `add_body` until it is removed or its scene ends. Never 0. */
typedef uint64_t ondo_body_id;

typedef enum ondo_body_type {
  ONDO_BODY_DYNAMIC,   /* moved by gravity, forces and contacts */
  ONDO_BODY_KINEMATIC, /* moves at its velocity and spin, whatever is in the way */
  ONDO_BODY_STATIC
} ondo_body_type;

typedef struct ondo_body_state {
  double position[3]; /* of the object, which need not be its centre of mass */
  double rotation[4]; /* in 3D: a quaternion of length 1, as x, y, z, w */
  double angle;       /* in 2D; it counts whole turns too */
  double velocity[3]; /* of a dynamic body's centre of mass, and of any other's position */
  double spin[3];     /* about the same point, in degrees a second */
  uint64_t reserved[2];
} ondo_body_state;

/* A hitbox, with the object's scale applied. It lies along the body's own axes. */
typedef struct ondo_collider {
  size_t size;
  ondo_hitbox_shape shape;
  bool one_way; /* it stops only what comes down onto it */
  double offset[3];
  double half[3]; /* half of each side; for a sphere, each is the radius */
} ondo_collider;

typedef struct ondo_body_desc {
  size_t size;
  ondo_body_id id;
  const char *script; /* its name */
  ondo_body_type type;
  const ondo_body_state *state;
  const ondo_collider *const *colliders;
  size_t collider_count; /* may be 0 */

  double friction; /* of two that touch, the geometric mean holds */
  double bounce;   /* from 0 to 1; the larger holds */

  /* These matter only to a dynamic body. */
  double mass; /* spread evenly over the colliders */
  double gravity_scale;
  bool fixed_rotation;
} ondo_body_desc;

/* ---- Joints ---- */

/* Names a joint from `add_joint` until it is removed or its scene ends; another may have it after that. Never 0. */
typedef uint64_t ondo_joint_id;

typedef enum ondo_joint_type {
  ONDO_JOINT_FIXED,       /* the anchors coincide, in position and rotation */
  ONDO_JOINT_HINGE,       /* the same, but a's may turn about their z axis */
  ONDO_JOINT_CONFIGURABLE /* a's may slide along `axis`, and perhaps turn about their z axis */
} ondo_joint_type;

/* A place on a body: from the object's position, along its own axes, with its scale applied. */
typedef struct ondo_joint_anchor {
  ondo_body_id body;
  double position[3];
  double rotation[4]; /* in 3D */
  double angle;       /* in 2D */
} ondo_joint_anchor;

/* Angles, offsets and speeds are those of a's anchor, seen from b's. What a type does not use is zero. */
typedef struct ondo_joint_desc {
  size_t size;
  ondo_joint_id id;
  ondo_joint_type type;
  ondo_joint_anchor a, b; /* on two bodies, of which at least one is dynamic */
  bool collide;           /* ondo_physics_collides takes this into account */
  /* It breaks under more than either, at a's anchor. ONDO_PHYSICS_STRONGEST means never. */
  double break_force, break_torque;

  bool limited;
  double min, max; /* a hinge's angle, from -180 to 180, or a slide's offset; min <= max */

  /* Of a hinge. */
  double motor_speed;
  double motor_torque; /* the most that it uses; 0 for no motor */

  /* Of a configurable joint. Its spring pushes with -stiffness * (offset - rest) - damping * speed. */
  double axis[3]; /* of length 1, along the axes of b's anchor */
  double stiffness, damping, rest;
  bool turns;
} ondo_joint_desc;

/* ---- The engine ---- */

typedef struct ondo_scene_desc {
  size_t size;
  int dimensions;
  double gravity[3];
} ondo_scene_desc;

enum { ONDO_PHYSICS_2D = 1, ONDO_PHYSICS_3D = 2 };

/* The callbacks up to `step` are needed. One that returns an error is reported once, and tried again on the
 * next tick. */
typedef struct ondo_physics {
  size_t size;     /* sizeof(ondo_physics) */
  void *user;      /* passed to `begin`; it must outlive the world */
  unsigned spaces; /* ONDO_PHYSICS_2D, ONDO_PHYSICS_3D or both. In any other, a Body is a load error. */

  /* Makes an empty scene, and sets `*scene` to whatever the other callbacks should get. It is not called until some
   * object has a body, and a world has at most one scene at a time. */
  ondo_status (*begin)(void *user, const ondo_scene_desc *desc, void **scene);
  /* Frees the scene and the bodies and joints that are still in it: at the latest in ondo_world_destroy. */
  void (*end)(void *scene);

  /* Sets `*body` to whatever the other callbacks should get. A body that comes to be carried, or is let go, is removed
   * and added again. */
  ondo_status (*add_body)(void *scene, const ondo_body_desc *desc, void **body);
  void (*remove_body)(void *scene, void *body);

  /* Puts the body there at once. It is called only when the engine's idea of it may differ. A kinematic body that a
   * script has moved is put where it was, with the velocity and spin that take it to its goal in the coming step. */
  void (*set_state)(void *scene, void *body, const ondo_body_state *state);
  /* These act on a dynamic body's centre of mass throughout the coming step, and no longer. */
  void (*push)(void *scene, void *body, const double force[3], const double torque[3]);

  /* Advances the scene and reports what came of it, with the functions below. `seconds` is a tick times the time scale,
   * from 1e-9 to 1e4. There is no step while game time stands still. */
  ondo_status (*step)(void *scene, double seconds);

  /* Optional. The object's scale has changed: `desc` differs from before only in its state and in its colliders'
   * offsets and sizes. Without this, or if it returns false, the body is removed and added again. */
  bool (*resize)(void *scene, void *body, const ondo_body_desc *desc);

  /* Optional, but without all three a joint between bodies is a load error. `a` and `b` are what `add_body` gave. A
   * joint is removed before either of its bodies; if anything but its motor changes, it is removed and added again. */
  ondo_status (*add_joint)(void *scene, const ondo_joint_desc *desc, void *a, void *b, void **joint);
  void (*remove_joint)(void *scene, void *joint);
  void (*set_motor)(void *scene, void *joint, double speed, double torque);
} ondo_physics;

/* Copies `physics`, in place of any earlier engine. ONDO_ERROR_STATE once the world has a game. */
ONDO_API ondo_status ondo_physics_attach(ondo_world *world, const ondo_physics *physics);

/* ---- During a step ---- */

/* Whether two bodies of the scene can touch: false if one ignores or carries the other, if a joint without `collide`
 * joins them, or if either is unknown. The answer changes only between steps, as they or a joint between them come or
 * go. During `step`, any number of threads may ask at once. */
ONDO_API bool ondo_physics_collides(const ondo_world *world, ondo_body_id a, ondo_body_id b);

typedef struct ondo_body_contact {
  size_t size; /* sizeof(ondo_body_contact) */
  ondo_body_id a, b;
  double point[3];
  double normal[3]; /* of length 1: the way that b pushes a */
} ondo_body_contact;

/* These three are for `step`, the one callback that may change its world, and give ONDO_ERROR_STATE anywhere else. An
 * id that is not in the scene is ONDO_ERROR_NOT_FOUND; a number that is not finite, or reserved room that is not zero,
 * is ONDO_ERROR_ARGUMENT. A call that fails changes nothing. */

/* A dynamic body that is not reported stays as it was. A report of any other is ignored. */
ONDO_API ondo_status ondo_physics_report_state(ondo_world *world, ondo_body_id body, const ondo_body_state *state);

/* Report every pair that touched during the step, resting and sleeping ones too: the world works out which contacts are
 * new and which are over. Their order does not matter, and a pair may come more than once. */
ONDO_API ondo_status ondo_physics_report_contact(ondo_world *world, const ondo_body_contact *contact);

/* The joint should hold nothing from now on. Do not free it: `remove_joint` follows once the step is over. */
ONDO_API ondo_status ondo_physics_report_break(ondo_world *world, ondo_joint_id joint);

#ifdef __cplusplus
}
#endif

#endif
