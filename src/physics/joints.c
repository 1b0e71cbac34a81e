/* Keeps the engine's joints in step with the sockets' cells. */
#include "physics/joints.h"

#include "physics/motion.h"

typedef struct twin {
  ondo_joint_desc desc; /* its id is its holder's slot and socket, by which the twins are sorted */
  const ondo_socket *sockets[2];
  void *joint;
  bool simulated; /* the engine has it */
  bool broken;
} twin;

static ondo_joint_id id_of(ondo_body_id holder, int socket) {
  return (ondo_joint_id)ondo_slot_index((uint32_t)holder) * ONDO_MOST_SOCKETS + (ondo_joint_id)socket + 1;
}

static twin *twins_end(const ondo_buffer *twins) {
  return twins->size ? ONDO_BUFFER_ITEMS(twins, twin) + ONDO_BUFFER_COUNT(twins, twin) : ONDO_BUFFER_ITEMS(twins, twin);
}

static twin *first_from(const ondo_bodies *bodies, ondo_joint_id id) {
  twin *first = ONDO_BUFFER_ITEMS(&bodies->joints, twin);
  for (int count = ONDO_BUFFER_COUNT(&bodies->joints, twin); count > 0; count /= 2)
    if (first[count / 2].desc.id < id) first += count-- / 2 + 1;
  return first;
}

/* ---- From cells, which may hold anything ---- */

static double within(double number, double least, double most, double otherwise) {
  return isnan(number) ? otherwise : fmin(fmax(number, least), most);
}

static void describe_anchor(const ondo_state *state, ondo_end end, double twist, ondo_joint_anchor *anchor) {
  int dimensions = state->schema->dimensions;
  const double *local = end.socket->local.cells;
  *anchor = (ondo_joint_anchor){(ondo_body_id)end.part->handle, .rotation[3] = 1};
  for (int i = 0; i < dimensions; i++) {
    double scale = *ondo_object_cell(state, end.part, ONDO_COLUMN_TRANSFORM + ondo_scale_cell(dimensions) + i);
    anchor->position[i] = within(local[i] * scale, -ONDO_PHYSICS_LARGEST, ONDO_PHYSICS_LARGEST, 0);
  }
  ondo_rotation_twist(local + dimensions, twist, dimensions, dimensions == 2 ? &anchor->angle : anchor->rotation);
}

static void describe_limits(const double *cells, double widest, ondo_joint_desc *desc) {
  desc->min = within(cells[ONDO_SOCKET_MIN], -widest, widest, -widest);
  desc->max = within(cells[ONDO_SOCKET_MAX], desc->min, widest, widest);
  desc->limited = desc->min > -widest || desc->max < widest;
}

static ondo_joint_desc describe(const ondo_state *state, ondo_link link, ondo_joint_id id) {
  static const ondo_joint_type types[] = {ONDO_JOINT_FIXED, ONDO_JOINT_HINGE, ONDO_JOINT_CONFIGURABLE};
  const double strongest = ONDO_PHYSICS_STRONGEST;
  double cells[ONDO_SOCKET_CELLS];
  for (int cell = 0; cell < ONDO_SOCKET_CELLS; cell++) cells[cell] = *ondo_end_cell(state, link.holder, cell);
  ondo_joint_desc desc = {sizeof desc,
                          id,
                          types[link.kind],
                          .collide = cells[ONDO_SOCKET_COLLIDE] != 0,
                          .break_force = within(cells[ONDO_SOCKET_BREAK_FORCE], 0, strongest, strongest),
                          .break_torque = within(cells[ONDO_SOCKET_BREAK_TORQUE], 0, strongest, strongest)};
  if (link.kind == ONDO_LINK_HINGE) {
    describe_limits(cells, 180, &desc);
    desc.motor_speed = within(cells[ONDO_SOCKET_SPEED], -ONDO_PHYSICS_FASTEST, ONDO_PHYSICS_FASTEST, 0);
    desc.motor_torque = within(cells[ONDO_SOCKET_TORQUE], 0, strongest, 0);
  } else if (link.kind == ONDO_LINK_CONFIGURABLE) {
    describe_limits(cells, ONDO_PHYSICS_FARTHEST, &desc);
    memcpy(desc.axis, ondo_link_axis(state, link).at, sizeof desc.axis);
    desc.stiffness = within(cells[ONDO_SOCKET_STIFFNESS], 0, strongest, 0);
    desc.damping = within(cells[ONDO_SOCKET_DAMPING], 0, strongest, 0);
    desc.rest = within(cells[ONDO_SOCKET_REST], -ONDO_PHYSICS_FARTHEST, ONDO_PHYSICS_FARTHEST, 0);
    desc.turns = cells[ONDO_SOCKET_TURNS] != 0;
  }
  double twist = link.kind == ONDO_LINK_HINGE ? 0 : within(cells[ONDO_SOCKET_TWIST], -180, 180, 0);
  describe_anchor(state, link.holder, -twist, &desc.a);
  describe_anchor(state, link.other, 0, &desc.b);
  return desc;
}

static bool all_equal(const double *a, const double *b, int count) {
  for (int i = 0; i < count; i++)
    if (a[i] != b[i]) return false;
  return true;
}

static bool same_anchor(const ondo_joint_anchor *a, const ondo_joint_anchor *b) {
  return a->body == b->body && all_equal(a->position, b->position, 3) && all_equal(a->rotation, b->rotation, 4) &&
         a->angle == b->angle;
}

static bool same_but_for_motor(const ondo_joint_desc *a, const ondo_joint_desc *b) {
  return a->type == b->type && same_anchor(&a->a, &b->a) && same_anchor(&a->b, &b->b) && a->collide == b->collide &&
         a->break_force == b->break_force && a->break_torque == b->break_torque && a->min == b->min &&
         a->max == b->max && all_equal(a->axis, b->axis, 3) && a->stiffness == b->stiffness &&
         a->damping == b->damping && a->rest == b->rest && a->turns == b->turns;
}

/* ---- Bringing the engine up to date ---- */

static void withdraw(const ondo_bodies *bodies, twin *known) {
  if (known->simulated) bodies->engine->remove_joint(bodies->scene, known->joint);
  known->simulated = false;
}

void ondo_joints_release(const ondo_bodies *bodies, ondo_body_id id) {
  for (twin *each = ONDO_BUFFER_ITEMS(&bodies->joints, twin); each != twins_end(&bodies->joints); each++)
    if (each->desc.a.body == id || each->desc.b.body == id) withdraw(bodies, each);
}

void ondo_joints_release_unwanted(const ondo_bodies *bodies) {
  for (twin *each = ONDO_BUFFER_ITEMS(&bodies->joints, twin); each != twins_end(&bodies->joints); each++)
    if (!ondo_bodies_want(bodies, each->desc.a.body) || !ondo_bodies_want(bodies, each->desc.b.body))
      withdraw(bodies, each);
}

/* `known` is NULL for a new one. */
static void mirror(ondo_runtime *runtime, ondo_link link, ondo_joint_id id, twin *known) {
  ondo_bodies *bodies = runtime->bodies;
  void *a, *b;
  bool a_moves, b_moves;
  if (!ondo_bodies_find(bodies, link.holder.part->handle, &a, &a_moves) ||
      !ondo_bodies_find(bodies, link.other.part->handle, &b, &b_moves))
    return;
  twin *now = ondo_buffer_extend(&bodies->next_joints, sizeof *now);
  if (!now) return;
  *now = (twin){describe(&runtime->state, link, id), {link.holder.socket, link.other.socket}};
  const ondo_joint_desc *desc = &now->desc;
  if (known && known->simulated && same_but_for_motor(&known->desc, desc)) {
    now->joint = known->joint;
    now->simulated = true;
    known->simulated = false;
    if (desc->motor_speed != known->desc.motor_speed || desc->motor_torque != known->desc.motor_torque)
      bodies->engine->set_motor(bodies->scene, now->joint, desc->motor_speed, desc->motor_torque);
    return;
  }
  if (known) withdraw(bodies, known);
  if (!a_moves && !b_moves) return;
  ondo_status status = bodies->engine->add_joint(bodies->scene, desc, a, b, &now->joint);
  now->simulated = status == ONDO_OK;
  if (!now->simulated)
    ondo_report_once(runtime->reporter, ONDO_ERROR, link.holder.socket->where,
                     "the physics engine cannot add a joint: %s", ondo_status_text(status));
}

void ondo_joints_prepare(ondo_runtime *runtime) {
  ondo_bodies *bodies = runtime->bodies;
  const ondo_sockets *sockets = bodies->models->sockets;
  const ondo_state *state = &runtime->state;
  if (!sockets || !ondo_engine_has_joints(bodies->engine)) return;
  twin *const first = ONDO_BUFFER_ITEMS(&bodies->joints, twin), *const end = twins_end(&bodies->joints), *known = first;
  ondo_buffer_clear(&bodies->next_joints);
  for (int slot = 0; slot < ONDO_BUFFER_COUNT(&state->slots, ondo_slot); slot++) {
    const ondo_slot *part = ONDO_BUFFER_ITEMS(&state->slots, ondo_slot) + slot;
    if (part->handle <= 0 || !bodies->models->by_script[part->script].declared) continue;
    for (int i = 0; i < ONDO_LENGTH(sockets->by_script[part->script]); i++) {
      ondo_link link = ondo_link_at(sockets, state, (ondo_end){part, &sockets->by_script[part->script][i]});
      if (link.holder.part != part) continue;
      ondo_joint_id id = id_of((ondo_body_id)part->handle, i);
      while (known != end && known->desc.id < id) withdraw(bodies, known++);
      mirror(runtime, link, id, known != end && known->desc.id == id ? known : NULL);
    }
  }
  while (known != end) withdraw(bodies, known++);
  ondo_buffer spare = bodies->joints;
  bodies->joints = bodies->next_joints;
  bodies->next_joints = spare;
  /* Room for the next tick, and for every joint to break. */
  size_t most = bodies->joints.capacity / sizeof(twin);
  if (bodies->joints.failed || !ondo_buffer_reserve(&bodies->next_joints, bodies->joints.size) ||
      !ondo_buffer_reserve(&bodies->breaks, 2 * most * sizeof(ondo_break)))
    ondo_runtime_out_of_memory(runtime, (ondo_where){0});
}

/* ---- What the engine says ---- */

bool ondo_joints_keep_apart(const ondo_bodies *bodies, ondo_body_id holder, ondo_body_id other) {
  const twin *end = twins_end(&bodies->joints);
  for (const twin *each = first_from(bodies, id_of(holder, 0)); each != end && each->desc.a.body == holder; each++)
    if (each->desc.b.body == other && !each->desc.collide) return true;
  return false;
}

ondo_status ondo_bodies_hear_break(ondo_runtime *runtime, ondo_joint_id id) {
  const ondo_bodies *bodies = runtime->bodies;
  if (!bodies->stepping) return ONDO_ERROR_STATE;
  twin *known = first_from(bodies, id);
  if (known == twins_end(&bodies->joints) || known->desc.id != id || !known->simulated) return ONDO_ERROR_NOT_FOUND;
  known->broken = true;
  return ONDO_OK;
}

int ondo_breaks_first(const ondo_bodies *bodies, double part) {
  int first = 0;
  for (int count = ONDO_BUFFER_COUNT(&bodies->breaks, ondo_break); count > 0; count /= 2)
    if (ONDO_BUFFER_ITEMS(&bodies->breaks, ondo_break)[first + count / 2].part < part) first += count-- / 2 + 1;
  return first;
}

static void note_break(ondo_runtime *runtime, ondo_end own, ondo_end other) {
  ondo_buffer *list = &runtime->bodies->breaks;
  int at = ONDO_BUFFER_COUNT(list, ondo_break);
  if (!ondo_buffer_extend(list, sizeof(ondo_break))) return;
  ondo_break *breaks = ONDO_BUFFER_ITEMS(list, ondo_break),
             added = {own.part->handle, other.part->handle, own.socket, other.socket};
  for (; at > 0; at--) {
    const ondo_break *before = &breaks[at - 1];
    if (before->part != added.part ? before->part < added.part : before->socket < added.socket) break;
    breaks[at] = *before;
  }
  breaks[at] = added;
}

void ondo_joints_settle(ondo_runtime *runtime) {
  const ondo_bodies *bodies = runtime->bodies;
  for (twin *each = ONDO_BUFFER_ITEMS(&bodies->joints, twin); each != twins_end(&bodies->joints); each++) {
    if (!each->broken) continue;
    each->broken = false;
    withdraw(bodies, each);
    ondo_end holder = {ondo_object_find(&runtime->state, (double)each->desc.a.body), each->sockets[0]},
             other = {ondo_object_find(&runtime->state, (double)each->desc.b.body), each->sockets[1]};
    if (!holder.part || !other.part) continue;
    ondo_link_remove(runtime, (ondo_link){holder, other});
    note_break(runtime, holder, other);
    note_break(runtime, other, holder);
  }
}
