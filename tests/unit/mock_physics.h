/* A physics engine for tests, in 2D and 3D. Every body is a box along the axes that never turns; one that runs into
 * another stops dead. It checks all that ondo_physics.h promises an engine. */
#ifndef ONDO_TESTS_MOCK_PHYSICS_H
#define ONDO_TESTS_MOCK_PHYSICS_H

#include "ondo_physics.h"
#include "unit.h"

#include <stdio.h>
#include <string.h>

typedef struct mock_body {
  struct mock_body *next;
  ondo_body_desc desc;
  ondo_collider collider; /* its first */
  ondo_body_state state;
  double force[3], torque[3];
} mock_body;

typedef struct mock_joint {
  struct mock_joint *next;
  ondo_joint_desc desc;
} mock_joint;

typedef struct mock_physics {
  ondo_world *world;
  bool backwards;                          /* it reports pairs in the opposite order, and each the other way round */
  const char *failing;                     /* the callback that fails, if any */
  void (*in_step)(struct mock_physics *m); /* optional: runs at the end of a step */
  char calls[1024];                        /* a word for each, as far as there is room */

  bool begun;
  ondo_scene_desc scene;
  mock_body *bodies;
  mock_joint *joints; /* the latest first; they hold nothing */
} mock_physics;

static inline bool mock_called(mock_physics *m, const char *callback, const mock_body *body) {
  size_t length = strlen(m->calls);
  snprintf(m->calls + length, sizeof m->calls - length, "%s%s%s ", callback, body ? ":" : "",
           body ? body->desc.script : "");
  assert_int_equal(m->begun, strcmp(callback, "begin") != 0);
  return !m->failing || strcmp(m->failing, callback) != 0;
}

static inline void assert_all_within(const double *numbers, int count, double least, double most) {
  for (int i = 0; i < count; i++)
    if (!(numbers[i] >= least && numbers[i] <= most)) fail_msg("%g is not from %g to %g", numbers[i], least, most);
}

static inline void mock_place(mock_body *body, const ondo_body_state *state) {
  const double *q = state->rotation, squared = q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3];
  assert_all_within(state->position, 3, -ONDO_PHYSICS_FARTHEST, ONDO_PHYSICS_FARTHEST);
  assert_all_within(state->velocity, 3, -ONDO_PHYSICS_FASTEST, ONDO_PHYSICS_FASTEST);
  assert_all_within(state->spin, 3, -ONDO_PHYSICS_FASTEST, ONDO_PHYSICS_FASTEST);
  assert_all_within(&squared, 1, 0.9999, 1.0001);
  assert_true(isfinite(state->angle));
  body->state = *state;
}

static inline ondo_status mock_begin(void *user, const ondo_scene_desc *desc, void **scene) {
  mock_physics *m = *scene = user;
  m->begun = mock_called(m, "begin", NULL);
  m->scene = *desc;
  return m->begun ? ONDO_OK : ONDO_ERROR_MEMORY;
}

static inline void mock_end(void *scene) {
  mock_physics *m = scene;
  mock_called(m, "end", NULL);
  m->begun = false;
  while (m->bodies) {
    mock_body *next = m->bodies->next;
    free(m->bodies);
    m->bodies = next;
  }
  while (m->joints) {
    mock_joint *next = m->joints->next;
    free(m->joints);
    m->joints = next;
  }
}

static inline mock_body **mock_link_to(mock_physics *m, const mock_body *body) {
  mock_body **link = &m->bodies;
  while (*link && *link != body) link = &(*link)->next;
  assert_ptr_equal(*link, body);
  return link;
}

static inline ondo_status mock_add_body(void *scene, const ondo_body_desc *desc, void **made) {
  mock_physics *m = scene;
  mock_body body = {.desc = *desc};
  if (!mock_called(m, "add", &body)) return ONDO_ERROR_MEMORY;
  for (const mock_body *each = m->bodies; each; each = each->next) assert_true(each->desc.id != desc->id);
  assert_all_within(&desc->mass, 1, ONDO_PHYSICS_LIGHTEST, ONDO_PHYSICS_HEAVIEST);
  assert_all_within(&desc->friction, 1, 0, ONDO_PHYSICS_ROUGHEST);
  assert_all_within(&desc->bounce, 1, 0, 1);
  for (size_t i = desc->collider_count; i-- > 0;) {
    body.collider = *desc->colliders[i];
    assert_all_within(body.collider.half, m->scene.dimensions, ONDO_PHYSICS_SMALLEST, ONDO_PHYSICS_LARGEST);
    assert_all_within(body.collider.offset, 3, -ONDO_PHYSICS_LARGEST, ONDO_PHYSICS_LARGEST);
  }
  mock_place(&body, desc->state);
  mock_body *kept = malloc(sizeof body);
  if (!kept) abort();
  *kept = body;
  *made = *mock_link_to(m, NULL) = kept;
  return ONDO_OK;
}

static inline void mock_remove_body(void *scene, void *body) {
  mock_called(scene, "remove", body);
  ondo_body_id id = ((mock_body *)body)->desc.id;
  for (const mock_joint *each = ((mock_physics *)scene)->joints; each; each = each->next)
    assert_true(each->desc.a.body != id && each->desc.b.body != id);
  *mock_link_to(scene, body) = ((mock_body *)body)->next;
  free(body);
}

static inline void mock_set_state(void *scene, void *body, const ondo_body_state *state) {
  mock_called(scene, "set", body);
  mock_place(body, state);
}

static inline void mock_push(void *scene, void *pushed, const double force[3], const double torque[3]) {
  mock_body *body = pushed;
  mock_called(scene, "push", body);
  assert_int_equal(body->desc.type, ONDO_BODY_DYNAMIC);
  assert_all_within(force, 3, -ONDO_PHYSICS_STRONGEST, ONDO_PHYSICS_STRONGEST);
  assert_all_within(torque, 3, -ONDO_PHYSICS_STRONGEST, ONDO_PHYSICS_STRONGEST);
  memcpy(body->force, force, sizeof body->force);
  memcpy(body->torque, torque, sizeof body->torque);
}

static inline void mock_check_joint(const ondo_joint_desc *desc) {
  const double amounts[] = {desc->break_force, desc->break_torque, desc->motor_torque, desc->stiffness, desc->damping};
  const double widest = desc->type == ONDO_JOINT_HINGE ? 180 : ONDO_PHYSICS_FARTHEST, *axis = desc->axis;
  const double squared = axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2];
  assert_all_within(amounts, 5, 0, ONDO_PHYSICS_STRONGEST);
  assert_all_within(&desc->min, 1, -widest, desc->max);
  assert_all_within((double[]){desc->max, desc->rest}, 2, -widest, widest);
  assert_all_within(&desc->motor_speed, 1, -ONDO_PHYSICS_FASTEST, ONDO_PHYSICS_FASTEST);
  if (desc->type == ONDO_JOINT_CONFIGURABLE) assert_all_within(&squared, 1, 0.9999, 1.0001);
  for (int i = 0; i < 2; i++) {
    const ondo_joint_anchor *anchor = i ? &desc->b : &desc->a;
    assert_all_within(anchor->position, 3, -ONDO_PHYSICS_LARGEST, ONDO_PHYSICS_LARGEST);
    assert_all_within(anchor->rotation, 4, -1.0001, 1.0001);
    assert_true(isfinite(anchor->angle));
  }
}

static inline ondo_status mock_add_joint(void *scene, const ondo_joint_desc *desc, void *a, void *b, void **made) {
  mock_physics *m = scene;
  const mock_body *first = *mock_link_to(m, a), *second = *mock_link_to(m, b);
  if (!mock_called(m, "join", a)) return ONDO_ERROR_MEMORY;
  assert_true(first != second && first->desc.id == desc->a.body && second->desc.id == desc->b.body);
  assert_true(first->desc.type == ONDO_BODY_DYNAMIC || second->desc.type == ONDO_BODY_DYNAMIC);
  for (const mock_joint *each = m->joints; each; each = each->next) assert_true(each->desc.id != desc->id);
  mock_check_joint(desc);
  mock_joint *kept = malloc(sizeof *kept);
  if (!kept) abort();
  *kept = (mock_joint){m->joints, *desc};
  *made = m->joints = kept;
  return ONDO_OK;
}

static inline void mock_remove_joint(void *scene, void *joint) {
  mock_physics *m = scene;
  mock_called(m, "unjoin", NULL);
  mock_joint **link = &m->joints;
  while (*link != joint) link = &(*link)->next;
  *link = ((mock_joint *)joint)->next;
  free(joint);
}

static inline void mock_set_motor(void *scene, void *joint, double speed, double torque) {
  ondo_joint_desc *desc = &((mock_joint *)joint)->desc;
  mock_called(scene, "motor", NULL);
  desc->motor_speed = speed;
  desc->motor_torque = torque;
  mock_check_joint(desc);
}

static inline void mock_move(const mock_physics *m, mock_body *body, double seconds) {
  for (int i = 0; i < 3; i++) {
    if (body->desc.type == ONDO_BODY_DYNAMIC) {
      body->state.velocity[i] +=
          (m->scene.gravity[i] * body->desc.gravity_scale + body->force[i] / body->desc.mass) * seconds;
      body->state.spin[i] += body->torque[i] * seconds;
    }
    body->state.position[i] += body->state.velocity[i] * seconds;
    body->force[i] = body->torque[i] = 0;
  }
}

static inline void mock_meet(const mock_physics *m, mock_body *a, mock_body *b) {
  ondo_body_contact contact = {sizeof contact, a->desc.id, b->desc.id};
  double least = INFINITY;
  int axis = 0;
  for (int i = 0; i < m->scene.dimensions; i++) {
    double depth = a->collider.half[i] + b->collider.half[i] - fabs(a->state.position[i] - b->state.position[i]);
    if (depth <= 0 || !a->desc.collider_count || !b->desc.collider_count) return;
    contact.point[i] = (a->state.position[i] + b->state.position[i]) / 2;
    axis = depth < least ? i : axis;
    least = fmin(least, depth);
  }
  if (!ondo_physics_collides(m->world, a->desc.id, b->desc.id)) return;
  contact.normal[axis] = a->state.position[axis] < b->state.position[axis] ? -1 : 1;
  if (a->desc.type == ONDO_BODY_DYNAMIC) a->state.velocity[axis] = 0;
  if (b->desc.type == ONDO_BODY_DYNAMIC) b->state.velocity[axis] = 0;
  ondo_status status = ondo_physics_report_contact(m->world, &contact);
  assert_true(status == ONDO_OK || status == ONDO_ERROR_MEMORY);
}

static inline void mock_meet_all(const mock_physics *m, mock_body *first) {
  if (first && m->backwards) mock_meet_all(m, first->next);
  for (mock_body *other = first ? first->next : NULL; other; other = other->next)
    mock_meet(m, m->backwards ? other : first, m->backwards ? first : other);
  if (first && !m->backwards) mock_meet_all(m, first->next);
}

static inline ondo_status mock_step(void *scene, double seconds) {
  mock_physics *m = scene;
  if (!mock_called(m, "step", NULL)) return ONDO_ERROR_MEMORY;
  assert_all_within(&seconds, 1, 1e-9, 1e4);
  for (mock_body *each = m->bodies; each; each = each->next) mock_move(m, each, seconds);
  mock_meet_all(m, m->bodies);
  for (const mock_body *each = m->bodies; each; each = each->next)
    assert_int_equal(ondo_physics_report_state(m->world, each->desc.id, &each->state), ONDO_OK);
  if (m->in_step) m->in_step(m);
  return ONDO_OK;
}

static inline ondo_physics mock_interface(mock_physics *m) {
  return (ondo_physics){sizeof(ondo_physics),
                        m,
                        ONDO_PHYSICS_2D | ONDO_PHYSICS_3D,
                        mock_begin,
                        mock_end,
                        mock_add_body,
                        mock_remove_body,
                        mock_set_state,
                        mock_push,
                        mock_step,
                        .add_joint = mock_add_joint,
                        .remove_joint = mock_remove_joint,
                        .set_motor = mock_set_motor};
}

static inline void mock_attach(mock_physics *m, ondo_world *world) {
  const ondo_physics physics = mock_interface(m);
  m->world = world;
  assert_int_equal(ondo_physics_attach(world, &physics), ONDO_OK);
}

#endif
