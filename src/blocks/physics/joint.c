/* The blocks that make, change and read joints. They touch only the sockets' cells. */
#include "base/suggest.h"
#include "blocks/families.h"
#include "blocks/physics/socket.h"
#include "blocks/transform.h"
#include "compile/handler.h"
#include "physics/bodies.h"

#define USUAL_TORQUE 1000

static ondo_link link_given(const ondo_kernel_call *call) {
  return ondo_link_at(call->data, &call->runtime->state, ondo_end_given(call, 0));
}

static void change_joints(ondo_lowering *l, ondo_kernel *kernel, const ondo_place *in, int count) {
  ondo_kernel_spec spec = {kernel, ondo_sockets_of(l), .accesses = {{ONDO_WRITES, ONDO_OF_WORLD, ONDO_JOINTS}}};
  ondo_ir_kernel(l->ir, spec, in, count, NULL, 0);
}

/* ---- Joining ---- */

/* (the pair, the holder's cells) */
static void join(ondo_kernel_call *call) {
  int dimensions = call->runtime->state.schema->dimensions;
  ondo_end own = ondo_end_given(call, 0), other = ondo_end_given(call, 2);
  if (!own.part || !other.part) return;
  const char *why = ondo_join_obstacle(call, own, other);
  if (why) {
    ondo_report_once(call->runtime->reporter, ONDO_WARNING, call->where, "the sockets '%s' and '%s' are not joined: %s",
                     own.socket->name, other.socket->name, why);
    return;
  }
  double cells[ONDO_SOCKET_CELLS];
  memcpy(cells, call->in + call->in_count - ONDO_SOCKET_CELLS, sizeof cells);
  const double *poses = call->in + ONDO_PAIR_POSES;
  ondo_pose socket = ondo_socket_pose(own.socket, poses, dimensions),
            base = ondo_socket_pose(other.socket, poses + ondo_pose_width(dimensions), dimensions);
  cells[ONDO_SOCKET_TWIST] = ondo_twist_between(&socket, &base, dimensions);
  ondo_link_make(call->runtime, own, other, cells);
}

static bool may_be_simulated(const ondo_body_models *models, const ondo_value *part) {
  const ondo_script_set *scripts = ondo_proven_scripts(part);
  if (!scripts || !scripts->count) scripts = models->sockets->parts;
  for (int i = 0; i < scripts->count; i++)
    if (models->by_script[scripts->scripts[i]].declared && models->sockets->by_script[scripts->scripts[i]]) return true;
  return false;
}

static void check_engine(ondo_lowering *l, const ondo_value *other) {
  const ondo_body_models *models = ondo_program_part(l->compiler->program, ONDO_BODIES_PART);
  ondo_value self = ondo_self(l);
  if (models && models->sockets && !ondo_engine_has_joints(l->compiler->physics) && may_be_simulated(models, &self) &&
      may_be_simulated(models, other))
    ONDO_LOWER_ERROR(l, "a joint between two bodies needs a physics engine with joints, and this host's has none; "
                        "parts without a Body can be joined without one");
}

enum { FIRST_OPTION = 3, MOST_OPTIONS = 10 };

/* Each kind's, in the order of its form. */
static const ondo_socket_cell options[ONDO_LINK_KINDS][MOST_OPTIONS] = {
    {ONDO_SOCKET_BREAK_FORCE, ONDO_SOCKET_BREAK_TORQUE, ONDO_SOCKET_COLLIDE},
    {ONDO_SOCKET_BREAK_FORCE, ONDO_SOCKET_BREAK_TORQUE, ONDO_SOCKET_COLLIDE, ONDO_SOCKET_MIN, ONDO_SOCKET_MAX,
     ONDO_SOCKET_SPEED, ONDO_SOCKET_TORQUE},
    {ONDO_SOCKET_BREAK_FORCE, ONDO_SOCKET_BREAK_TORQUE, ONDO_SOCKET_COLLIDE, ONDO_SOCKET_MIN, ONDO_SOCKET_MAX,
     ONDO_SOCKET_STIFFNESS, ONDO_SOCKET_DAMPING, ONDO_SOCKET_REST, ONDO_SOCKET_TURNS, ONDO_SOCKET_AXIS},
};

static void check_options(ondo_lowering *l, const ondo_place *cells) {
  static const ondo_socket_cell amounts[] = {ONDO_SOCKET_BREAK_FORCE, ONDO_SOCKET_BREAK_TORQUE, ONDO_SOCKET_TORQUE,
                                             ONDO_SOCKET_STIFFNESS, ONDO_SOCKET_DAMPING};
  double number, most;
  for (int i = 0; i < ONDO_COUNT(amounts); i++)
    if (ondo_ir_is_constant(l->ir, cells[amounts[i]], &number) && number < 0)
      ONDO_LOWER_ERROR(l, "a joint's %s must be 0 or more, not %g", ondo_socket_cell_name(amounts[i]), number);
  if (ondo_ir_is_constant(l->ir, cells[ONDO_SOCKET_MIN], &number) &&
      ondo_ir_is_constant(l->ir, cells[ONDO_SOCKET_MAX], &most) && number > most)
    ONDO_LOWER_ERROR(l, "a joint's min, %g, is above its max, %g", number, most);
}

static void lower_join(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL, cells[ONDO_SOCKET_CELLS] = {0};
  check_engine(l, &use->args[1]);
  ondo_append_pair(l, use, &in);
  cells[ONDO_SOCKET_KIND] = ondo_text_constant(l, ondo_sockets_of(l)->kinds[use->variant]).at[0];
  cells[ONDO_SOCKET_BREAK_FORCE] = cells[ONDO_SOCKET_BREAK_TORQUE] = cells[ONDO_SOCKET_MAX] = ONDO_CONST(l, INFINITY);
  cells[ONDO_SOCKET_MIN] = ONDO_CONST(l, -INFINITY);
  cells[ONDO_SOCKET_AXIS + (l->dimensions == 2 ? 0 : 2)] = ONDO_CONST(l, 1);
  for (int i = FIRST_OPTION; i < use->count; i++) {
    const ondo_value *option = &use->args[i];
    ondo_socket_cell cell = options[use->variant][i - FIRST_OPTION];
    if (!ondo_given(option)) continue;
    if (cell == ONDO_SOCKET_SPEED) cells[ONDO_SOCKET_TORQUE] = ONDO_CONST(l, USUAL_TORQUE);
    memcpy(cells + cell, option->at, sizeof *cells * (size_t)(cell == ONDO_SOCKET_AXIS ? l->dimensions : 1));
  }
  check_options(l, cells);
  for (int cell = 0; cell < ONDO_SOCKET_CELLS; cell++) ONDO_PUSH(l->compiler->scratch, in, cells[cell]);
  change_joints(l, join, in, ONDO_LENGTH(in));
}

/* ---- Changing ---- */

static void remove_one(ondo_kernel_call *call) { ondo_link_remove(call->runtime, link_given(call)); }

static void lower_remove(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL;
  ondo_append_end(l, NULL, &use->args[0], &in);
  change_joints(l, remove_one, in, 2);
}

static void remove_all(ondo_kernel_call *call) {
  const ondo_sockets *sockets = call->data;
  const ondo_slot *part = ondo_object_find(&call->runtime->state, call->in[0]);
  if (!part) return;
  ONDO_EACH (socket, sockets->by_script[part->script])
    ondo_link_remove(call->runtime, ondo_link_at(sockets, &call->runtime->state, (ondo_end){part, socket}));
}

static void lower_remove_all(ondo_lowering *l, ondo_use *use) {
  (void)use;
  ondo_value self = ondo_self(l);
  change_joints(l, remove_all, self.at, 1);
}

/* (the end, the speed, and perhaps the torque) */
static void set_motor(ondo_kernel_call *call) {
  ondo_runtime *runtime = call->runtime;
  ondo_link link = link_given(call);
  if (!link.holder.part) return;
  if (link.kind != ONDO_LINK_HINGE) {
    ondo_report_once(runtime->reporter, ONDO_WARNING, call->where, "only a hinge has a motor");
    return;
  }
  ondo_will_change(runtime, link.holder.part);
  *ondo_end_cell(&runtime->state, link.holder, ONDO_SOCKET_SPEED) = call->in[2];
  double *torque = ondo_end_cell(&runtime->state, link.holder, ONDO_SOCKET_TORQUE);
  if (call->in_count > 3)
    *torque = call->in[3];
  else if (!(*torque > 0))
    *torque = USUAL_TORQUE;
}

static void lower_set_motor(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL;
  ondo_append_end(l, NULL, &use->args[0], &in);
  for (int i = 1; i < use->count && ondo_given(&use->args[i]); i++)
    ONDO_PUSH(l->compiler->scratch, in, use->args[i].at[0]);
  change_joints(l, set_motor, in, ONDO_LENGTH(in));
}

/* ---- Reading ---- */

/* (the end, a cell of the holder's) */
static void read_cell(ondo_kernel_call *call) {
  ondo_link link = link_given(call);
  if (link.holder.part) call->out[0] = *ondo_end_cell(&call->runtime->state, link.holder, (int)call->in[2]);
}

static ondo_place ask_for_cell(ondo_lowering *l, const ondo_use *use, int cell) {
  ondo_place *in = NULL, index = ONDO_CONST(l, cell);
  ondo_append_own_end(l, use, &in);
  ONDO_PUSH(l->compiler->scratch, in, index);
  return ondo_ask(l, ondo_joints_reader(l, read_cell), in, 3);
}

static void lower_kind(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_scalar(ONDO_TYPE_TEXT, ask_for_cell(l, use, ONDO_SOCKET_KIND));
}

static void lower_option(ondo_lowering *l, ondo_use *use) {
  ondo_suggestion suggestion = {.wrong = use->args[use->form + 1].node->text};
  int cell = ONDO_SOCKET_BREAK_FORCE;
  for (; cell < ONDO_SOCKET_CELLS && strcmp(ondo_socket_cell_name(cell), suggestion.wrong) != 0; cell++)
    ondo_suggestion_offer(&suggestion, ondo_socket_cell_name(cell));
  if (cell == ONDO_SOCKET_CELLS)
    ONDO_LOWER_ERROR(l, "a joint has no option '%s'%s", suggestion.wrong, ondo_suggestion_hint(&suggestion));
  else
    use->result = ondo_number(ask_for_cell(l, use, cell));
}

static void is_holder(ondo_kernel_call *call) {
  ondo_link link = link_given(call);
  call->out[0] = link.holder.part && link.holder.part->handle == call->in[0];
}

static void lower_is_holder(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL;
  ondo_append_own_end(l, use, &in);
  use->result = ondo_bool(ondo_ask(l, ondo_joints_reader(l, is_holder), in, 2));
}

enum { ANGLE, OFFSET, MEASURES };

static void find_partner(ondo_kernel_call *call) {
  ondo_link link = link_given(call);
  if (link.holder.part)
    call->out[0] = (link.holder.part->handle == call->in[0] ? link.other : link.holder).part->handle;
}

/* (the end, its part's pose, its partner's) */
static void measure(ondo_kernel_call *call) {
  const ondo_state *state = &call->runtime->state;
  int dimensions = state->schema->dimensions;
  ondo_link link = link_given(call);
  if (!link.holder.part) return;
  const double *poses[] = {call->in + 2, call->in + 2 + ondo_pose_width(dimensions)};
  bool holds = link.holder.part->handle == call->in[0];
  ondo_pose socket = ondo_socket_pose(link.holder.socket, poses[!holds], dimensions),
            base = ondo_socket_pose(link.other.socket, poses[holds], dimensions);
  call->out[ANGLE] = ondo_twist_between(&socket, &base, dimensions);
  ondo_frame frame = ondo_frame_of(&base, dimensions);
  ondo_point apart = ondo_point_add(ondo_point_from_cells(socket.cells, dimensions), frame.origin, -1),
             axis = ondo_link_axis(state, link);
  for (int i = 0; i < dimensions; i++) call->out[OFFSET] += axis.at[i] * ondo_point_dot(apart, frame.axes[i]);
}

static void lower_measure(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL, out[MEASURES];
  const ondo_value *part = ondo_append_own_end(l, use, &in);
  ondo_value partner = ondo_object(ondo_ask(l, ondo_joints_reader(l, find_partner), in, 2), ondo_sockets_of(l)->parts);
  ondo_append_pose(l, part, &in);
  ondo_append_pose(l, &partner, &in);
  ondo_ir_kernel(l->ir, ondo_joints_reader(l, measure), in, ONDO_LENGTH(in), out, MEASURES);
  use->result = ondo_number(out[use->variant]);
}

/* ---- Breaking ---- */

enum { OTHER, SOCKET, OTHER_SOCKET, BREAK_VALUES };

static const char *const break_values[] = {"joint.other", "joint.socket", "joint.otherSocket"};

static bool any_broke(const ondo_runtime *runtime, const void *data) {
  (void)data;
  return runtime->bodies->breaks.size > 0;
}

static void find_breaks(ondo_kernel_call *call) {
  const ondo_bodies *bodies = call->runtime->bodies;
  int end = ondo_breaks_first(bodies, call->in[0]);
  call->out[0] = end;
  while (end < ONDO_BUFFER_COUNT(&bodies->breaks, ondo_break) &&
         ONDO_BUFFER_ITEMS(&bodies->breaks, ondo_break)[end].part == call->in[0])
    end++;
  call->out[1] = end;
}

static void read_break(ondo_kernel_call *call) {
  const ondo_break *broken = ONDO_BUFFER_ITEMS(&call->runtime->bodies->breaks, ondo_break) + (int)call->in[0];
  call->out[OTHER] = broken->other;
  call->out[SOCKET] = ondo_text_id(broken->socket->name);
  call->out[OTHER_SOCKET] = ondo_text_id(broken->other_socket->name);
}

static void lower_broken(ondo_lowering *l, ondo_use *use) {
  const ondo_sockets *sockets = ondo_sockets_of(l);
  const ondo_body_models *models = ondo_program_part(l->compiler->program, ONDO_BODIES_PART);
  if (!sockets->by_script[l->script->index] || !models || !models->by_script[l->script->index].declared)
    ondo_warning(l->compiler, l->where, "'%s' needs a Socket and a Body, or this %s never runs", l->script->name,
                 use->node->text);
  l->event->handler->due = any_broke;
  ondo_value self = ondo_self(l);
  ondo_place range[2], out[BREAK_VALUES];
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){find_breaks}, self.at, 1, range, 2);
  ondo_event_loop loop = ondo_event_loop_begin(l, range[0], range[1]);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){read_break}, &loop.index, 1, out, BREAK_VALUES);
  ondo_event_provide(l, break_values[OTHER], ondo_object(out[OTHER], sockets->parts));
  for (int i = SOCKET; i < BREAK_VALUES; i++)
    ondo_event_provide(l, break_values[i], ondo_scalar(ONDO_TYPE_TEXT, out[i]));
  ondo_handler_fire(l);
  ondo_event_loop_end(l, &loop);
}

static void lower_break_value(ondo_lowering *l, ondo_use *use) {
  use->result =
      ondo_event_read(l, use, break_values[use->variant], use->variant == OTHER ? ONDO_TYPE_OBJECT : ONDO_TYPE_TEXT);
}

#define JOIN(options) \
  "(text socket, object other, text otherSocket, {number breakForce?, number breakTorque?, bool collide?" options "})"

static const ondo_block blocks[] = {
    {"Joint.Fixed", JOIN(""), lower_join, ONDO_LINK_FIXED,
     .doc = "Joins this part's socket rigidly to the other's, at the angle that they have now."},
    {"Joint.Hinge", JOIN(", number min?, number max?, number speed?, number torque?"), lower_join, ONDO_LINK_HINGE,
     .doc = "Joins two sockets so that this part turns about their axis, perhaps within limits or by a motor."},
    {"Joint.Configurable",
     JOIN(", number min?, number max?, number stiffness?, number damping?, number rest?, bool turns?, position axis?"),
     lower_join, ONDO_LINK_CONFIGURABLE,
     .doc = "Joins two sockets so that this part slides along an axis, perhaps within limits or on a spring."},
    {"Joint.SetMotor", "(text socket, number speed, number torque?)", lower_set_motor,
     .doc = "Drives the hinge there, in degrees a second. A torque of 0 lets it swing freely."},
    {"Joint.Remove", "(text socket)", lower_remove, .doc = "Frees this socket and its partner."},
    {"Joint.RemoveAll", "()", lower_remove_all, .doc = "Removes all of this part's joints."},
    {"Joint.Kind", ONDO_OF_SOCKET("text"), lower_kind,
     .doc = "\"fixed\", \"hinge\" or \"configurable\"; empty for a free socket."},
    {"Joint.IsHolder", ONDO_OF_SOCKET("bool"), lower_is_holder, .doc = "Whether the joint was made from this end."},
    {"Joint.Option", "(text socket, name option) -> number; (object part, text socket, name option) -> number",
     lower_option, .doc = "One of the joint's options, as a number."},
    {"Joint.Angle", ONDO_OF_SOCKET("number"), lower_measure, ANGLE,
     .doc = "How far the holder's socket is turned from the other's, from -180 to 180 degrees."},
    {"Joint.Offset", ONDO_OF_SOCKET("number"), lower_measure, OFFSET,
     .doc = "How far the holder's socket is from the other's, along the joint's axis."},
    {"On.JointBroken", "()", lower_broken, .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_LATE,
     .flags = ONDO_BLOCK_PRECIOUS | ONDO_BLOCK_ALWAYS, .doc = "When too much force has broken a joint of this part."},
    {"Joint.Other", "() -> object", lower_break_value, OTHER, .home = "On.JointBroken",
     .doc = "The part that broke away."},
    {"Joint.Socket", "() -> text", lower_break_value, SOCKET, .home = "On.JointBroken",
     .doc = "This part's socket of the broken joint."},
    {"Joint.OtherSocket", "() -> text", lower_break_value, OTHER_SOCKET, .home = "On.JointBroken",
     .doc = "The other part's socket of the broken joint."},
};

const ondo_family ondo_joint_family = {"Joints", ONDO_BLOCKS(blocks)};
