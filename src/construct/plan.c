#include "construct/plan.h"

#include "state/json.h"

#include <math.h>

enum { HINGE = 1 << ONDO_LINK_HINGE, SLIDER = 1 << ONDO_LINK_CONFIGURABLE, ANY = (1 << ONDO_LINK_KINDS) - 1 };

const ondo_joint_option ondo_joint_options[] = {
    {"angle", ONDO_SOCKET_TWIST, ONDO_MEMBER_NUMBER, ANY},
    {"axis", ONDO_SOCKET_AXIS, ONDO_MEMBER_VECTOR, SLIDER},
    {"min", ONDO_SOCKET_MIN, ONDO_MEMBER_NUMBER, HINGE | SLIDER, -INFINITY},
    {"max", ONDO_SOCKET_MAX, ONDO_MEMBER_NUMBER, HINGE | SLIDER, INFINITY},
    {"speed", ONDO_SOCKET_SPEED, ONDO_MEMBER_NUMBER, HINGE},
    {"torque", ONDO_SOCKET_TORQUE, ONDO_MEMBER_NUMBER, HINGE},
    {"stiffness", ONDO_SOCKET_STIFFNESS, ONDO_MEMBER_NUMBER, SLIDER},
    {"damping", ONDO_SOCKET_DAMPING, ONDO_MEMBER_NUMBER, SLIDER},
    {"rest", ONDO_SOCKET_REST, ONDO_MEMBER_NUMBER, SLIDER},
    {"turns", ONDO_SOCKET_TURNS, ONDO_MEMBER_BOOL, SLIDER},
    {"breakForce", ONDO_SOCKET_BREAK_FORCE, ONDO_MEMBER_NUMBER, ANY, INFINITY},
    {"breakTorque", ONDO_SOCKET_BREAK_TORQUE, ONDO_MEMBER_NUMBER, ANY, INFINITY},
    {"collide", ONDO_SOCKET_COLLIDE, ONDO_MEMBER_BOOL, ANY},
    {NULL},
};

ondo_plan ondo_plan_empty(ondo_memory *memory) { return (ondo_plan){.parts = {memory}, {memory}, {memory}}; }

void ondo_plan_free(ondo_plan *plan) {
  ondo_memory *memory = plan->parts.memory;
  json_decref(plan->json);
  ondo_buffer_free(&plan->parts);
  ondo_buffer_free(&plan->joints);
  ondo_buffer_free(&plan->by_id);
  *plan = ondo_plan_empty(memory);
}

void ondo_plan_clear(ondo_plan *plan) {
  json_decref(plan->json);
  plan->json = NULL;
  ondo_buffer_clear(&plan->parts);
  ondo_buffer_clear(&plan->joints);
  ondo_buffer_clear(&plan->by_id);
}

static void move_items(ondo_buffer *to, ondo_buffer *from) {
  const ondo_buffer old = *to;
  if (old.capacity <= from->capacity) {
    *to = *from;
    *from = old;
  } else if (from->size) {
    ondo_buffer_append(to, from->bytes, from->size);
  }
}

void ondo_plan_move(ondo_plan *to, ondo_plan *from) {
  ondo_plan_clear(to);
  to->json = json_incref(from->json);
  to->source = from->source;
  move_items(&to->parts, &from->parts);
  move_items(&to->joints, &from->joints);
  move_items(&to->by_id, &from->by_id);
  ondo_plan_free(from);
}

ondo_planned_part *ondo_plan_find(const ondo_plan *plan, double id) {
  const ondo_keyed *ids = ONDO_BUFFER_ITEMS(&plan->by_id, ondo_keyed);
  const int count = ONDO_BUFFER_COUNT(&plan->by_id, ondo_keyed), at = ondo_first_at_least(ids, count, (uint64_t)id);
  return at < count && ids[at].key == (uint64_t)id ? ondo_plan_part(plan, ids[at].index) : NULL;
}
