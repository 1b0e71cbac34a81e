/* Asking about sockets, finding them, and snapping one to another. */
#include "base/maths.h"
#include "blocks/families.h"
#include "blocks/object.h"
#include "blocks/physics/socket.h"
#include "blocks/transform.h"

/* ---- A part's sockets ---- */

static const ondo_socket *sockets_given(const ondo_kernel_call *call) {
  const ondo_slot *part = ondo_object_find(&call->runtime->state, call->in[0]);
  return part ? ((const ondo_sockets *)call->data)->by_script[part->script] : NULL;
}

static void count_sockets(ondo_kernel_call *call) {
  const ondo_socket *sockets = sockets_given(call);
  call->out[0] = ONDO_LENGTH(sockets);
}

static void name_socket(ondo_kernel_call *call) {
  const ondo_socket *sockets = sockets_given(call);
  if (sockets && ondo_is_whole(call->in[1], 1, ONDO_LENGTH(sockets)))
    call->out[0] = ondo_text_id(sockets[(int)call->in[1] - 1].name);
}

static void has_socket(ondo_kernel_call *call) { call->out[0] = ondo_end_given(call, 0).part != NULL; }

enum { COUNT, NAME, EXISTS };

static void lower_listing(ondo_lowering *l, ondo_use *use) {
  static ondo_kernel *const kernels[] = {count_sockets, name_socket, has_socket};
  static const ondo_type types[] = {ONDO_TYPE_NUMBER, ONDO_TYPE_TEXT, ONDO_TYPE_BOOL};
  ondo_place in[2] = {use->form ? use->args[0].at[0] : ondo_self(l).at[0]};
  if (use->variant != COUNT) in[1] = use->args[use->form].at[0];
  use->result = ondo_scalar(types[use->variant],
                            ondo_ask(l, (ondo_kernel_spec){kernels[use->variant], ondo_sockets_of(l)}, in, 2));
}

/* ---- One socket ---- */

enum { PARTNER, PARTNER_SOCKET, TYPE, IS_FREE, FACTS };

static void tell_facts(ondo_kernel_call *call) {
  const ondo_sockets *sockets = call->data;
  ondo_end end = ondo_end_given(call, 0);
  if (!end.part) return;
  ondo_link link = ondo_link_at(sockets, &call->runtime->state, end);
  ondo_end partner = link.holder.part == end.part ? link.other : link.holder;
  call->out[TYPE] = ondo_text_id(sockets->types[end.socket->type].name);
  call->out[IS_FREE] = !partner.part;
  if (!partner.part) return;
  call->out[PARTNER] = partner.part->handle;
  call->out[PARTNER_SOCKET] = ondo_text_id(partner.socket->name);
}

static void lower_fact(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL, out[FACTS];
  ondo_append_own_end(l, use, &in);
  ondo_ir_kernel(l->ir, ondo_joints_reader(l, tell_facts), in, 2, out, FACTS);
  use->result = use->variant == PARTNER
                    ? ondo_object(out[PARTNER], ondo_sockets_of(l)->parts)
                    : ondo_scalar(use->variant == IS_FREE ? ONDO_TYPE_BOOL : ONDO_TYPE_TEXT, out[use->variant]);
}

static void can_join(ondo_kernel_call *call) {
  ondo_end own = ondo_end_given(call, 0), other = ondo_end_given(call, 2);
  call->out[0] = own.part && other.part && !ondo_join_obstacle(call, own, other);
}

static void lower_can_join(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL;
  ondo_append_own_end(l, use, &in);
  ondo_append_end(l, &use->args[use->form + 1], &use->args[use->form + 2], &in);
  use->result = ondo_bool(ondo_ask(l, ondo_joints_reader(l, can_join), in, 4));
}

/* These two give a position and a rotation. */
static void give_place(ondo_kernel_call *call, const ondo_pose *pose) {
  memcpy(call->out, pose->cells, sizeof(double) * (size_t)ondo_scale_cell(call->runtime->state.schema->dimensions));
}

static ondo_value part_of_place(const ondo_lowering *l, const ondo_place *place, ondo_pose_part part) {
  ondo_field field = ondo_pose_field(l->dimensions, part);
  ondo_value value = {field.type};
  for (int i = 0; i < ondo_width(&value); i++) value.at[i] = place[field.column - ONDO_COLUMN_TRANSFORM + i];
  return value;
}

static void locate(ondo_kernel_call *call) {
  int dimensions = call->runtime->state.schema->dimensions;
  ondo_end end = ondo_end_given(call, 0);
  ondo_pose pose = end.part ? ondo_socket_pose(end.socket, call->in + 2, dimensions)
                            : ondo_pose_from_cells(call->in + 2, dimensions);
  give_place(call, &pose);
}

static void lower_place(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL, out[ONDO_MOST_POSE_CELLS];
  const ondo_value *part = ondo_append_own_end(l, use, &in);
  ondo_append_pose(l, part, &in);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){locate, ondo_sockets_of(l)}, in, ONDO_LENGTH(in), out,
                 ondo_scale_cell(l->dimensions));
  use->result = part_of_place(l, out, (ondo_pose_part)use->variant);
}

/* ---- Snapping ---- */

static void snap(ondo_kernel_call *call) {
  int dimensions = call->runtime->state.schema->dimensions;
  const double *poses = call->in + ONDO_PAIR_POSES;
  ondo_end own = ondo_end_given(call, 0), other = ondo_end_given(call, 2);
  ondo_pose pose = ondo_pose_from_cells(poses, dimensions);
  if (own.part && other.part && own.part != other.part) {
    ondo_pose target = ondo_socket_pose(other.socket, poses + ondo_pose_width(dimensions), dimensions);
    pose = ondo_snap(&pose, own.socket, &target, call->in[call->in_count - 1], dimensions);
  }
  give_place(call, &pose);
}

static void lower_snap(ondo_lowering *l, ondo_use *use) {
  ondo_place *in = NULL, out[ONDO_MOST_POSE_CELLS];
  ondo_append_pair(l, use, &in);
  ONDO_PUSH(l->compiler->scratch, in, use->args[3].at[0]);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){snap, ondo_sockets_of(l)}, in, ONDO_LENGTH(in), out,
                 ondo_scale_cell(l->dimensions));
  for (ondo_pose_part part = ONDO_POSITION; part <= ONDO_ROTATION; part++) {
    ondo_storage storage = ondo_own_pose(l, part);
    ondo_storage_store(l, &storage, part_of_place(l, out, part));
  }
}

/* ---- Searching ---- */

enum { FOUND_PART, FOUND_SOCKET, FOUND_OWN_SOCKET, FINDINGS };

static void give_findings(ondo_kernel_call *call, const ondo_socket_search *search) {
  if (!search->found.part) return;
  call->out[FOUND_PART] = search->found.part->handle;
  call->out[FOUND_SOCKET] = ondo_text_id(search->found.socket->name);
  if (search->own) call->out[FOUND_OWN_SOCKET] = ondo_text_id(search->own->name);
}

/* (the part, its pose) */
static void find_pair(ondo_kernel_call *call) {
  ondo_socket_search search = {call->data, call->runtime, call->in[0]};
  ondo_pose pose = ondo_pose_from_cells(call->in + 1, call->runtime->state.schema->dimensions);
  ondo_search_pair(&search, &pose);
  give_findings(call, &search);
}

/* (who asks, the radius, the type to fit, the point) */
static void find_nearest(ondo_kernel_call *call) {
  const ondo_sockets *sockets = call->data;
  ondo_socket_search search = {sockets, call->runtime, call->in[0]};
  int type = ondo_socket_type_find(sockets, call->in[2]);
  if (type < 0 && call->in[2] != 0) return;
  ondo_search_point(&search, ondo_point_from_cells(call->in + 3, call->runtime->state.schema->dimensions), call->in[1],
                    type < 0 ? UINT64_MAX : sockets->types[type].fits);
  give_findings(call, &search);
}

static void search(ondo_lowering *l, ondo_use *use, ondo_kernel *kernel, const ondo_place *in, int count) {
  const ondo_sockets *sockets = ondo_sockets_of(l);
  ondo_kernel_spec spec = {kernel, sockets};
  ondo_sees_poses(l, &spec, sockets->parts);
  spec.accesses[ONDO_POSE_PARTS] = (ondo_access){ONDO_READS, ONDO_OF_OTHERS, ONDO_ENABLED, sockets->parts};
  spec.accesses[ONDO_POSE_PARTS + 1] = (ondo_access){ONDO_READS, ONDO_OF_WORLD, ONDO_JOINTS};
  ondo_place out[FINDINGS];
  ondo_ir_kernel(l->ir, spec, in, count, out, FINDINGS);
  use->result = use->variant == FOUND_PART ? ondo_object(out[FOUND_PART], sockets->parts)
                                           : ondo_scalar(ONDO_TYPE_TEXT, out[use->variant]);
}

static void lower_match(ondo_lowering *l, ondo_use *use) {
  const ondo_value *part = use->form ? &use->args[0] : NULL;
  ondo_place *in = NULL, handle = part ? part->at[0] : ondo_self(l).at[0];
  ONDO_PUSH(l->compiler->scratch, in, handle);
  ondo_append_pose(l, part, &in);
  search(l, use, find_pair, in, ONDO_LENGTH(in));
}

static void is_unknown_type(ondo_kernel_call *call) {
  call->out[0] = call->in[0] != 0 && ondo_socket_type_find(call->data, call->in[0]) < 0;
}

static void warn_of_type(ondo_kernel_call *call) {
  ondo_report_once(call->runtime->reporter, ONDO_WARNING, call->where, "there is no socket type '%s'",
                   ondo_texts_get(call->runtime->state.texts, (int)call->in[0]));
}

static void check_type(ondo_lowering *l, const ondo_value *type) {
  const ondo_sockets *sockets = ondo_sockets_of(l);
  if (type->node->kind != ONDO_NODE_TEXT)
    ondo_ir_report_if(l->ir, ondo_ask(l, (ondo_kernel_spec){is_unknown_type, sockets}, type->at, 1),
                      (ondo_kernel_spec){warn_of_type}, type->at, 1);
  else if (ondo_socket_type_find(sockets, ondo_text_id(type->node->text)) < 0)
    ondo_socket_type_unknown(l, type->node->text);
}

static void lower_nearest(ondo_lowering *l, ondo_use *use) {
  const ondo_value *point = &use->args[0], *radius = &use->args[1], *fits = &use->args[2];
  if (ondo_given(fits)) check_type(l, fits);
  ondo_place in[6] = {ondo_self(l).at[0], ondo_given(radius) ? radius->at[0] : ONDO_CONST(l, INFINITY), fits->at[0]};
  memcpy(in + 3, point->at, 3 * sizeof *in);
  search(l, use, find_nearest, in, 3 + l->dimensions);
}

#define OF_PART(result) "() -> " result "; (object part) -> " result
#define NEAR_POINT(result) "(position point, number radius?, text fits?) -> " result

static const ondo_block blocks[] = {
    {"Socket.Count", OF_PART("number"), lower_listing, COUNT, .doc = "How many sockets the part has."},
    {"Socket.Name", "(number index) -> text; (object part, number index) -> text", lower_listing, NAME,
     .doc = "The name of one of the part's sockets, counted from 1 in written order."},
    {"Socket.Exists", ONDO_OF_SOCKET("bool"), lower_listing, EXISTS, .doc = "Whether the part has such a socket."},
    {"Socket.Type", ONDO_OF_SOCKET("text"), lower_fact, TYPE, .doc = "The type of the part's socket."},
    {"Socket.Position", ONDO_OF_SOCKET("position"), lower_place, ONDO_POSITION,
     .doc = "Where the part's socket is in the world."},
    {"Socket.Rotation", ONDO_OF_SOCKET("rotation"), lower_place, ONDO_ROTATION,
     .doc = "How the part's socket is turned in the world."},
    {"Socket.IsFree", ONDO_OF_SOCKET("bool"), lower_fact, IS_FREE, .doc = "Whether the part's socket has no joint."},
    {"Socket.Partner", ONDO_OF_SOCKET("object"), lower_fact, PARTNER,
     .doc = "The part that is joined at this socket, or None."},
    {"Socket.PartnerSocket", ONDO_OF_SOCKET("text"), lower_fact, PARTNER_SOCKET,
     .doc = "The name of the other part's socket that is joined at this one."},
    {"Socket.CanJoin",
     "(text socket, object other, text otherSocket) -> bool; "
     "(object part, text socket, object other, text otherSocket) -> bool",
     lower_can_join, .doc = "Whether both sockets are free, fit each other and belong to different parts."},
    {"Socket.Match", OF_PART("object"), lower_match, FOUND_PART,
     .doc = "The other part of the nearest pair of free sockets that fit and are within snapping radius."},
    {"Socket.MatchSocket", OF_PART("text"), lower_match, FOUND_SOCKET,
     .doc = "The other part's socket in the pair that Socket.Match finds."},
    {"Socket.MatchOwnSocket", OF_PART("text"), lower_match, FOUND_OWN_SOCKET,
     .doc = "This part's socket in the pair that Socket.Match finds."},
    {"Socket.Nearest", NEAR_POINT("object"), lower_nearest, FOUND_PART,
     .doc = "The other part with the free socket nearest to a point, among those that fit a type if one is given."},
    {"Socket.NearestSocket", NEAR_POINT("text"), lower_nearest, FOUND_SOCKET,
     .doc = "The name of the socket that Socket.Nearest finds."},
    {"Socket.Snap", "(text socket, object other, text otherSocket, number turn = 0)", lower_snap,
     .doc = "Moves and turns this part so that its socket lies on the other's, turned about their axis."},
};

const ondo_family ondo_snap_family = {"Snapping", ONDO_BLOCKS(blocks)};
