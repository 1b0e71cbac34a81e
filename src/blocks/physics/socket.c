/* Declaring sockets, and checking their names. */
#include "blocks/physics/socket.h"

#include "base/suggest.h"
#include "blocks/families.h"
#include "blocks/transform.h"
#include "compile/sets.h"
#include "physics/motion.h"

#define USUAL_RADIUS 0.5

enum { NAME, TYPE, AT, ROTATION, RADIUS };
enum { PIN, HOLE };

ondo_sockets *ondo_sockets_of(ondo_lowering *l) {
  static const char *const kinds[] = {"fixed", "hinge", "configurable"};
  ondo_compiler *compiler = l->compiler;
  size_t size = sizeof(ondo_sockets) + sizeof(ondo_socket *) * (size_t)ONDO_LENGTH(compiler->scripts);
  ondo_sockets *sockets = ondo_part_need(compiler, ONDO_SOCKETS_PART, size);
  if (sockets->parts) return sockets;
  sockets->parts = &ondo_no_scripts;
  for (int i = 0; i < ONDO_LINK_KINDS; i++) sockets->kinds[i] = ondo_name(compiler, "%s", kinds[i]);
  sockets->types[PIN] = (ondo_socket_type){ondo_name(compiler, "pin"), 1U << HOLE};
  sockets->types[HOLE] = (ondo_socket_type){ondo_name(compiler, "hole"), 1U << PIN};
  sockets->type_count = 2;
  return sockets;
}

/* ---- Types ---- */

int ondo_socket_type_find(const ondo_sockets *sockets, double name) {
  for (int type = 0; type < sockets->type_count; type++)
    if (ondo_text_id(sockets->types[type].name) == name) return type;
  return -1;
}

void ondo_socket_type_unknown(ondo_lowering *l, const char *name) {
  const ondo_sockets *sockets = ondo_sockets_of(l);
  ondo_suggestion suggestion = {.wrong = name};
  for (int type = 0; type < sockets->type_count; type++)
    if (sockets->types[type].fits) ondo_suggestion_offer(&suggestion, sockets->types[type].name);
  ONDO_LOWER_ERROR(l, "the socket type '%s' is not \"pin\", \"hole\" or one in a Socket.Fits%s", name,
                   ondo_suggestion_hint(&suggestion));
}

static int need_type(ondo_lowering *l, const char *name) {
  ondo_sockets *sockets = ondo_sockets_of(l);
  int type = ondo_socket_type_find(sockets, ondo_text_id(name));
  if (type >= 0) return type;
  if (!*name || sockets->type_count == ONDO_MOST_SOCKET_TYPES) {
    ONDO_LOWER_ERROR(l, "a game has at most %d socket types, and each needs a name", ONDO_MOST_SOCKET_TYPES);
    return PIN;
  }
  sockets->types[sockets->type_count].name = name;
  return sockets->type_count++;
}

static void declare_fit(ondo_lowering *l, ondo_use *use) {
  int first = need_type(l, use->args[0].node->text), second = need_type(l, use->args[1].node->text);
  ondo_socket_type *types = ondo_sockets_of(l)->types;
  types[first].fits |= UINT64_C(1) << second;
  types[second].fits |= UINT64_C(1) << first;
}

/* ---- Sockets ---- */

const char *ondo_socket_cell_name(int cell) {
  static const char *const names[ONDO_SOCKET_CELLS] = {
      "partner", "partnerSocket", "kind",      "twist",   "breakForce", "breakTorque", "collide", "min",   "max",
      "speed",   "torque",        "stiffness", "damping", "rest",       "turns",       "axisX",   "axisY", "axisZ"};
  return names[cell];
}

/* Returns the first column; the others follow it. */
static int add_fields(ondo_lowering *l, const char *socket) {
  int column = 0;
  for (int cell = 0; cell < ONDO_SOCKET_CELLS; cell++) {
    ondo_field field = {ondo_name(l->compiler, "@socket.%s.%s", socket, ondo_socket_cell_name(cell)), ONDO_TYPE_NUMBER,
                        .flags = ONDO_FIELD_UNDONE};
    if (cell <= ONDO_SOCKET_KIND) field.type = cell == ONDO_SOCKET_PARTNER ? ONDO_TYPE_OBJECT : ONDO_TYPE_TEXT;
    column = ondo_field_need(l->compiler, l->script->index, field, NULL)->column - cell;
  }
  return column;
}

static ondo_pose read_place(ondo_lowering *l, const ondo_value *args) {
  ondo_pose local = {{0}};
  if (l->dimensions == 3) local.cells[ondo_scale_cell(3) - 1] = 1;
  if (ondo_given(&args[AT])) ondo_is_constant(l, &args[AT], local.cells);
  if (ondo_given(&args[ROTATION])) ondo_is_constant(l, &args[ROTATION], local.cells + l->dimensions);
  for (int i = 0; i < l->dimensions; i++) local.cells[ondo_scale_cell(l->dimensions) + i] = 1;
  if (!ondo_all_within(local.cells, ONDO_MOST_POSE_CELLS, ONDO_PHYSICS_LARGEST))
    ONDO_LOWER_ERROR(l, "a socket's position and rotation are from %g to %g", -ONDO_PHYSICS_LARGEST,
                     ONDO_PHYSICS_LARGEST);
  return local;
}

static void declare_socket(ondo_lowering *l, ondo_use *use) {
  const ondo_value *args = use->args;
  ondo_sockets *sockets = ondo_sockets_of(l);
  ondo_socket **own = &sockets->by_script[l->script->index];
  ondo_socket added = {args[NAME].node->text, l->where, need_type(l, args[TYPE].node->text), read_place(l, args),
                       ondo_given(&args[RADIUS]) ? ondo_fixed_number(l, &args[RADIUS]) : USUAL_RADIUS};
  if (!*added.name) ONDO_LOWER_ERROR(l, "a socket needs a name");
  if (!(added.radius >= 0)) ONDO_LOWER_ERROR(l, "a socket's radius must be 0 or more");
  ONDO_EACH (other, *own)
    if (other->name == added.name)
      ONDO_LOWER_ERROR(l, "this script already has a socket '%s', at line %d", added.name, other->where.line);
  if (ONDO_LENGTH(*own) == ONDO_MOST_SOCKETS) {
    ONDO_LOWER_ERROR(l, "a script has at most %d sockets", ONDO_MOST_SOCKETS);
    return;
  }
  added.column = add_fields(l, added.name);
  ONDO_PUSH(l->compiler->arena, *own, added);
  ondo_set_grow(l->compiler->arena, &sockets->parts, l->script->alone);
}

/* Not with the declaration, since a Socket.Fits may come later. */
static void check_type(ondo_lowering *l, ondo_use *use) {
  const ondo_sockets *sockets = ondo_sockets_of(l);
  const char *name = use->args[TYPE].node->text;
  int type = ondo_socket_type_find(sockets, ondo_text_id(name));
  if (type >= 0 && !sockets->types[type].fits) ondo_socket_type_unknown(l, name);
}

static void prepare(ondo_lowering *l) {
  const ondo_sockets *sockets = ondo_sockets_of(l);
  ondo_body_models *bodies = ondo_program_part(l->compiler->program, ONDO_BODIES_PART);
  for (int i = 0; bodies && i < sockets->parts->count; i++)
    if (bodies->by_script[sockets->parts->scripts[i]].declared) bodies->sockets = sockets;
}

const char *ondo_join_obstacle(const ondo_kernel_call *call, ondo_end own, ondo_end other) {
  const ondo_state *state = &call->runtime->state;
  if (own.part == other.part) return "they belong to one part";
  if (!ondo_sockets_fit(call->data, own.socket->type, other.socket->type)) return "their types do not fit";
  if (ondo_link_at(call->data, state, own).holder.part) return "the first has a joint already";
  return ondo_link_at(call->data, state, other).holder.part ? "the second has a joint already" : NULL;
}

/* ---- Naming a socket ---- */

ondo_kernel_spec ondo_joints_reader(ondo_lowering *l, ondo_kernel *kernel) {
  return (ondo_kernel_spec){kernel, ondo_sockets_of(l), .accesses = {{ONDO_READS, ONDO_OF_WORLD, ONDO_JOINTS}}};
}

static void check_written_name(ondo_lowering *l, const ondo_value *part, const char *name) {
  const ondo_sockets *sockets = ondo_sockets_of(l);
  const ondo_script_set *scripts = ondo_proven_scripts(part);
  ondo_suggestion suggestion = {.wrong = name};
  if (!scripts || !scripts->count) scripts = sockets->parts;
  for (int i = 0; i < scripts->count; i++)
    ONDO_EACH (socket, sockets->by_script[scripts->scripts[i]]) {
      if (socket->name == name) return;
      ondo_suggestion_offer(&suggestion, socket->name);
    }
  if (scripts->count == 1 && scripts != sockets->parts)
    ONDO_LOWER_ERROR(l, "'%s' has no socket '%s'%s", l->compiler->scripts[scripts->scripts[0]]->name, name,
                     ondo_suggestion_hint(&suggestion));
  else
    ONDO_LOWER_ERROR(l, "there is no socket '%s'%s", name, ondo_suggestion_hint(&suggestion));
}

/* None and the empty name are what a search gives when it finds nothing, and so are no mistake. */
static void is_misnamed(ondo_kernel_call *call) {
  call->out[0] =
      call->in[1] != 0 && ondo_object_find(&call->runtime->state, call->in[0]) && !ondo_end_given(call, 0).part;
}

static void warn_of_name(ondo_kernel_call *call) {
  const ondo_sockets *sockets = call->data;
  const ondo_state *state = &call->runtime->state;
  int script = ondo_object_find(state, call->in[0])->script;
  ondo_suggestion suggestion = {.wrong = ondo_texts_get(state->texts, (int)call->in[1])};
  ONDO_EACH (socket, sockets->by_script[script]) ondo_suggestion_offer(&suggestion, socket->name);
  ondo_report_once(call->runtime->reporter, ONDO_WARNING, call->where, "'%s' has no socket '%s'%s",
                   state->pools[script].layout->name, suggestion.wrong, ondo_suggestion_hint(&suggestion));
}

void ondo_append_end(ondo_lowering *l, const ondo_value *part, const ondo_value *name, ondo_place **cells) {
  const ondo_value owner = part ? *part : ondo_self(l);
  const ondo_place end[] = {owner.at[0], name->at[0]};
  const ondo_sockets *sockets = ondo_sockets_of(l);
  if (name->node && name->node->kind == ONDO_NODE_TEXT) check_written_name(l, &owner, name->node->text);
  ondo_ir_report_if(l->ir, ondo_ask(l, (ondo_kernel_spec){is_misnamed, sockets}, end, 2),
                    (ondo_kernel_spec){warn_of_name, sockets}, end, 2);
  for (int i = 0; i < 2; i++) ONDO_PUSH(l->compiler->scratch, *cells, end[i]);
}

const ondo_value *ondo_append_own_end(ondo_lowering *l, const ondo_use *use, ondo_place **cells) {
  const ondo_value name = use->args[use->form], *part = use->form ? &use->args[0] : NULL;
  ondo_append_end(l, part, &name, cells);
  return part;
}

void ondo_append_pair(ondo_lowering *l, const ondo_use *use, ondo_place **cells) {
  ondo_append_end(l, NULL, &use->args[0], cells);
  ondo_append_end(l, &use->args[1], &use->args[2], cells);
  ondo_append_pose(l, NULL, cells);
  ondo_append_pose(l, &use->args[1], cells);
}

static const ondo_block blocks[] = {
    {"Socket", "(name name, name type, {fixed position at?, fixed rotation rotation?, fixed number radius?})",
     check_type, .role = ONDO_ROLE_DECLARATION, .declare = declare_socket,
     .doc = "A point of the script's objects that snaps and joins to a socket of a type that fits."},
    {"Socket.Fits", "(name type, name otherType)", .role = ONDO_ROLE_DECLARATION, .declare = declare_fit,
     .doc = "Sockets of these two types fit each other, as \"pin\" and \"hole\" always do."},
};

const ondo_family ondo_socket_family = {"Sockets", ONDO_BLOCKS(blocks), .declared = prepare};
