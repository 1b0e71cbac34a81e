#include "construct/plan.h"

#include "base/hash.h"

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

#define BUFFERS_OF(plan) \
  { &(plan)->parts, &(plan)->joints, &(plan)->values, &(plan)->texts, &(plan)->by_id }

ondo_plan ondo_plan_empty(ondo_memory *memory) { return (ondo_plan){{memory}, {memory}, {memory}, {memory}, {memory}}; }

void ondo_plan_free(ondo_plan *plan) {
  ondo_memory *memory = plan->parts.memory;
  ondo_buffer *buffers[] = BUFFERS_OF(plan);
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_free(buffers[i]);
  *plan = ondo_plan_empty(memory);
}

void ondo_plan_clear(ondo_plan *plan) {
  ondo_buffer *buffers[] = BUFFERS_OF(plan);
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_clear(buffers[i]);
  plan->last_id = 0;
  plan->source = 0;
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
  ondo_buffer *kept[] = BUFFERS_OF(to), *given[] = BUFFERS_OF(from);
  ondo_plan_clear(to);
  for (int i = 0; i < ONDO_COUNT(kept); i++) move_items(kept[i], given[i]);
  to->last_id = from->last_id;
  to->source = from->source;
  ondo_plan_free(from);
}

/* ---- Parts by id ---- */

bool ondo_plan_expect(ondo_plan *plan, size_t most_parts) {
  return ondo_buffer_need(&plan->by_id, (int)(2 * most_parts), sizeof(int));
}

/* The entry that has this id, or else the empty one where it belongs. */
static int *entry_for(const ondo_plan *plan, double id) {
  int *table = ONDO_BUFFER_ITEMS(&plan->by_id, int);
  const size_t size = plan->by_id.size / sizeof *table;
  size_t at = ondo_hash_scramble((uint64_t)id) % size;
  while (table[at] && ondo_plan_part(plan, table[at] - 1)->id != id) at = (at + 1) % size;
  return &table[at];
}

bool ondo_plan_add_part(ondo_plan *plan, const ondo_planned_part *part) {
  if (!ondo_buffer_append(&plan->parts, part, sizeof *part)) return false;
  *entry_for(plan, part->id) = ondo_plan_part_count(plan);
  plan->last_id = fmax(plan->last_id, part->id);
  return true;
}

ondo_planned_part *ondo_plan_find(const ondo_plan *plan, double id) {
  const int number = plan->by_id.size ? *entry_for(plan, id) : 0;
  return number ? ondo_plan_part(plan, number - 1) : NULL;
}
