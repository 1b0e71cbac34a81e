#include "blocks/transform.h"

#include "blocks/families.h"
#include "blocks/geometry.h"
#include "blocks/hierarchy.h"
#include "blocks/near.h"
#include "runtime/pose.h"
#include "space/hierarchy.h"

ondo_storage ondo_own_pose(ondo_lowering *l, ondo_pose_part part) {
  return ondo_storage_of_self(l, ondo_pose_field(l->dimensions, part));
}

ondo_value ondo_read_own_pose(ondo_lowering *l, ondo_pose_part part) {
  ondo_storage storage = ondo_own_pose(l, part);
  return ondo_storage_load(l, &storage);
}

static void write_own(ondo_lowering *l, ondo_pose_part part, ondo_op op, ondo_value value) {
  ondo_storage storage = ondo_own_pose(l, part);
  ondo_storage_update(l, &storage, op, value);
}

static ondo_place delta(ondo_lowering *l) { return ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_DELTA)); }

/* ---- Other objects ---- */

typedef struct sight {
  ondo_pose_part part;
  int column, width;
  const double *zero;
} sight;

/* Gives whether the object exists, and then the part. */
ONDO_INLINE void see(ondo_kernel_call *call) {
  const sight *site = call->data;
  const ondo_runtime *runtime = call->runtime;
  const ondo_slot *object = ondo_object_find(&runtime->state, call->in[0]);
  int column = object ? ondo_pose_seen_column(runtime, object, site->part, site->column) : 0;
  call->out[0] = object != NULL;
  for (int i = 0; i < site->width; i++)
    call->out[1 + i] = object ? *ondo_object_cell(&runtime->state, object, column + i) : site->zero[i];
}

static void see_each(const ondo_column_call *call) { ondo_call_over_columns(call, see, 1); }
static const ondo_column_kernel see_columns = {see_each};

/* The same for one that may be a child, and so be carried along by the running object, whose handle and pose follow. */
static void foresee(ondo_kernel_call *call) {
  const sight *site = call->data;
  const ondo_slot *object = ondo_object_find(&call->runtime->state, call->in[0]);
  ondo_pose pose = ondo_pose_from_cells(call->in + 2, call->runtime->state.schema->dimensions);
  if (object) pose = ondo_hierarchy_foresee(call->runtime, object, call->in[1], &pose);
  call->out[0] = object != NULL;
  memcpy(call->out + 1, object ? pose.cells + (site->column - ONDO_COLUMN_TRANSFORM) : site->zero,
         sizeof(double) * (size_t)site->width);
}

void ondo_sees_poses(ondo_lowering *l, ondo_kernel_spec *spec, const ondo_script_set *scripts) {
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++)
    spec->accesses[part] = (ondo_access){ONDO_SEES, ONDO_OF_OTHERS, ondo_pose_field(l->dimensions, part).name, scripts};
}

static void see_child(ondo_lowering *l, const ondo_value *object, const sight *site, ondo_place *out) {
  ondo_place in[2 + ONDO_MOST_POSE_CELLS] = {object->at[0], ONDO_LOAD(l, ondo_column(ONDO_COLUMN_HANDLE))};
  int width = ondo_pose_width(l->dimensions);
  for (int i = 0; i < width; i++) in[2 + i] = ONDO_LOAD(l, ondo_column(ONDO_COLUMN_TRANSFORM + i));
  ondo_kernel_spec spec = {foresee, site};
  ondo_sees_poses(l, &spec, NULL);
  spec.accesses[ONDO_POSE_PARTS] = (ondo_access){ONDO_READS, ONDO_OF_WORLD, ONDO_LINKS};
  ondo_ir_kernel(l->ir, spec, in, 2 + width, out, 1 + site->width);
}

/* One for each part, so that the same look at the same object is taken only once. */
static const sight *sight_of(ondo_lowering *l, ondo_pose_part part) {
  sight *site = ondo_map_get(&l->shared, ONDO_KEY(see), part);
  if (site) return site;
  ondo_field field = ondo_pose_field(l->dimensions, part);
  site = ONDO_BOX(l->arena, sight, part, field.column, ondo_field_width(&field), ondo_type_zero(field.type));
  ondo_map_put(&l->shared, ONDO_KEY(see), part, site);
  return site;
}

static ondo_value read_other(ondo_lowering *l, const ondo_value *object, ondo_pose_part part, ondo_place *exists) {
  ondo_field field = ondo_pose_field(l->dimensions, part);
  const ondo_script_set *scripts = ondo_proven_scripts(object);
  const sight *site = sight_of(l, part);
  ondo_place out[1 + ONDO_WIDEST];
  if (ondo_may_be_child(l, object))
    see_child(l, object, site, out);
  else
    ondo_ir_kernel(l->ir,
                   (ondo_kernel_spec){see, site, .accesses = {{ONDO_SEES, ONDO_OF_OTHERS, field.name, scripts}},
                                      .columns = &see_columns},
                   object->at, 1, out, 1 + site->width);
  ondo_value seen = {field.type};
  memcpy(seen.at, out + 1, sizeof *out * (size_t)site->width);
  *exists = out[0];
  if (scripts && !ondo_script_set_has(scripts, l->script->index)) return seen;

  /* Only the others seem not to have moved: the running object, and the one that it acts as, see themselves live. */
  if (l->actor) {
    ondo_place acting = ONDO_OP2(l, EQUAL, object->at[0], l->actor->at[0]);
    seen = ondo_select(l, acting, ondo_read_own_pose(l, part), seen);
  }
  ondo_storage live = ondo_storage_at(field, ondo_column(field.column));
  ondo_place running = ONDO_OP2(l, EQUAL, object->at[0], ONDO_LOAD(l, ondo_column(ONDO_COLUMN_HANDLE)));
  return ondo_select(l, running, ondo_storage_load(l, &live), seen);
}

void ondo_append_pose(ondo_lowering *l, const ondo_value *object, ondo_place **cells) {
  for (ondo_pose_part part = 0; part < ONDO_POSE_PARTS; part++) {
    ondo_place exists;
    ondo_value value = object ? read_other(l, object, part, &exists) : ondo_read_own_pose(l, part);
    ondo_append_cells(l, &value, cells);
  }
}

/* A point, an object or a kind's nearest. */
static ondo_value find_target(ondo_lowering *l, const ondo_value *target, ondo_place *exists) {
  *exists = ONDO_CONST(l, 1);
  if (target->type == ONDO_TYPE_OBJECT) return read_other(l, target, ONDO_POSITION, exists);
  if (target->type != ONDO_TYPE_TEXT) return *target;
  ondo_value nearest = ondo_nearest(l, target->scripts);
  return read_other(l, &nearest, ONDO_POSITION, exists);
}

/* From here to the target; it means nothing unless that exists. */
static ondo_value offset_to(ondo_lowering *l, const ondo_value *target, ondo_place *exists) {
  ondo_value point = find_target(l, target, exists);
  return ondo_each(l, ONDO_OP_SUBTRACT, point, ondo_read_own_pose(l, ONDO_POSITION));
}

/* ---- Reading ---- */

enum { FORWARD = ONDO_POSE_PARTS };

static void lower_read(ondo_lowering *l, ondo_use *use) {
  ondo_pose_part part = use->variant == FORWARD ? ONDO_ROTATION : (ondo_pose_part)use->variant;
  ondo_place exists = ONDO_CONST(l, 1);
  use->result = use->count ? read_other(l, &use->args[0], part, &exists) : ondo_read_own_pose(l, part);
  if (use->variant != FORWARD) return;
  ondo_value forward = ondo_forward(l, use->result);
  use->result = ondo_select(l, exists, forward, (ondo_value){forward.type});
}

static void lower_direction_to(ondo_lowering *l, ondo_use *use) {
  ondo_place exists;
  ondo_value offset = offset_to(l, &use->args[0], &exists);
  ondo_place length = ONDO_OP3(l, SELECT, exists, ondo_length(l, offset), ONDO_CONST(l, 0));
  use->result = ondo_each(l, ONDO_OP_DIVIDE_OR_ZERO, offset, ondo_number(length));
}

static void lower_distance_to(ondo_lowering *l, ondo_use *use) {
  ondo_place exists, distance = ondo_length(l, offset_to(l, &use->args[0], &exists));
  use->result = ondo_number(ONDO_OP3(l, SELECT, exists, distance, ONDO_CONST(l, INFINITY)));
}

/* ---- Changing ---- */

static void lower_set(ondo_lowering *l, ondo_use *use) {
  write_own(l, (ondo_pose_part)use->variant, ONDO_OP_MOVE, use->args[0]);
}
static void lower_move_by(ondo_lowering *l, ondo_use *use) { write_own(l, ONDO_POSITION, ONDO_OP_ADD, use->args[0]); }

ondo_value ondo_as_scale(ondo_lowering *l, ondo_value given, const char *what) {
  const ondo_type type = ondo_accepted_type(l, ONDO_ACCEPTS_POSITION);
  if (given.type == ONDO_TYPE_NUMBER) return (ondo_value){type, .at = {given.at[0], given.at[0], given.at[0]}};
  ondo_value scale = ondo_convert(l, given, type, what);
  /* Lying on the ground must not flatten the object. */
  if (given.type == ONDO_TYPE_VECTOR2 && l->dimensions == 3) scale.at[1] = ONDO_CONST(l, 1);
  return scale;
}

static void lower_set_scale(ondo_lowering *l, ondo_use *use) {
  write_own(l, ONDO_SCALE, ONDO_OP_MOVE, ondo_as_scale(l, use->args[0], "the scale"));
}

static void lower_move(ondo_lowering *l, ondo_use *use) {
  ondo_value velocity = ondo_each(l, ONDO_OP_MULTIPLY, use->args[0], use->args[1]);
  write_own(l, ONDO_POSITION, ONDO_OP_ADD, ondo_each(l, ONDO_OP_MULTIPLY, velocity, ondo_number(delta(l))));
}

static void lower_move_towards(ondo_lowering *l, ondo_use *use) {
  ondo_place exists;
  ondo_value goal = find_target(l, &use->args[0], &exists), here = ondo_read_own_pose(l, ONDO_POSITION);
  ondo_value moved = ondo_moved_towards(l, here, goal, ONDO_OP2(l, MULTIPLY, use->args[1].at[0], delta(l)));
  write_own(l, ONDO_POSITION, ONDO_OP_MOVE, ondo_select(l, exists, moved, here));
}

static void lower_rotate(ondo_lowering *l, ondo_use *use) {
  ondo_value turn = use->variant ? ondo_rotation_scaled(l, use->args[0], delta(l)) : use->args[0];
  turn = ondo_convert(l, turn, ondo_accepted_type(l, ONDO_TYPE_ROTATION), "the turn");
  write_own(l, ONDO_ROTATION, ONDO_OP_MOVE, ondo_rotation_then(l, ondo_read_own_pose(l, ONDO_ROTATION), turn));
}

static void lower_face(ondo_lowering *l, ondo_use *use) {
  write_own(l, ONDO_ROTATION, ONDO_OP_MOVE, ondo_facing(l, use->args[0], ondo_read_own_pose(l, ONDO_ROTATION)));
}

static void lower_look_at(ondo_lowering *l, ondo_use *use) {
  ondo_place exists;
  ondo_value offset = offset_to(l, &use->args[0], &exists);
  use->args[0] = ondo_select(l, exists, offset, (ondo_value){offset.type});
  lower_face(l, use);
}

#define TARGET(rest) "(position target" rest "; (object target" rest "; (kind target" rest

static const ondo_block blocks[] = {
    {"Transform.Position", "() -> position", lower_read, ONDO_POSITION, .doc = "Where this object is."},
    {"Object.Position", "() -> position", lower_read, ONDO_POSITION, .doc = "The same as Transform.Position."},
    {"Transform.Rotation", "() -> rotation", lower_read, ONDO_ROTATION, .doc = "How this object is turned."},
    {"Transform.Scale", "() -> position", lower_read, ONDO_SCALE,
     .doc = "How this object is stretched, along each axis."},
    {"Transform.Forward", "() -> position", lower_read, FORWARD, .doc = "The way this object faces."},
    {":Position", "(object object) -> position", lower_read, ONDO_POSITION, .doc = "Where it is."},
    {":Rotation", "(object object) -> rotation", lower_read, ONDO_ROTATION, .doc = "How it is turned."},
    {":Scale", "(object object) -> position", lower_read, ONDO_SCALE, .doc = "How it is stretched."},
    {":Forward", "(object object) -> position", lower_read, FORWARD, .doc = "The way it faces."},
    {"Transform.DirectionTo", TARGET(") -> position"), lower_direction_to,
     .doc = "The way to a point, an object or a kind's nearest; zero if there is none."},
    {"Transform.DistanceTo", TARGET(") -> number"), lower_distance_to,
     .doc = "How far it is to a point, an object or a kind's nearest; infinite if there is none."},
    {"Transform.Move", "(position direction, number speed = 1)", lower_move,
     .doc = "Moves by direction * speed each second."},
    {"Transform.MoveTowards", TARGET(", number speed = 1)"), lower_move_towards,
     .doc = "Moves towards the target at this speed, never past it."},
    {"Transform.Rotate", "(number degrees); (rotation turn)", lower_rotate, true,
     .doc = "Turns by this much each second."},
    {"Transform.MoveBy", "(position offset)", lower_move_by, .doc = "Moves at once."},
    {"Transform.RotateBy", "(rotation turn)", lower_rotate, false, .doc = "Turns at once, about the world's axes."},
    {"Transform.SetPosition", "(position position)", lower_set, ONDO_POSITION, .doc = "Puts this object there."},
    {"Transform.SetRotation", "(rotation rotation)", lower_set, ONDO_ROTATION,
     .doc = "Turns this object to that rotation."},
    {"Transform.SetScale", "(number scale); (vector scale)", lower_set_scale,
     .doc = "Stretches this object, evenly or along each axis."},
    {"Transform.Face", "(position direction)", lower_face, .doc = "Turns to face that way; zero changes nothing."},
    {"Transform.LookAt", TARGET(")"), lower_look_at, .doc = "Turns to face a point, an object or a kind's nearest."},
};

const ondo_family ondo_transform_family = {"Transforms", ONDO_BLOCKS(blocks)};
