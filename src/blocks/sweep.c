#include "space/sweep.h"

#include "blocks/families.h"
#include "blocks/hitbox.h"
#include "blocks/object.h"
#include "blocks/transform.h"
#include "compile/variables.h"

static void append(ondo_lowering *l, ondo_place **cells, ondo_value value, int count) {
  for (int i = 0; i < count; i++)
    ONDO_PUSH(l->compiler->scratch, *cells, i < ondo_width(&value) ? value.at[i] : (ondo_place){0});
}

static ondo_value position_from(ondo_lowering *l, const ondo_place *cells) {
  return (ondo_value){ondo_accepted_type(l, ONDO_ACCEPTS_POSITION), .at = {cells[0], cells[1], cells[2]}};
}

static ondo_point point_at(const double *cells) { return ondo_point_from_cells(cells, 3); }
static void put_point(double *cells, ondo_point point) { memcpy(cells, point.at, sizeof point.at); }

static ondo_kernel_spec spec_for(ondo_lowering *l, ondo_kernel *kernel, const ondo_script_set *kind,
                                 const ondo_script_set *seen) {
  ondo_kernel_spec spec = {kernel, kind};
  ondo_sees_poses(l, &spec, seen);
  spec.accesses[ONDO_POSE_PARTS] = (ondo_access){ONDO_READS, ONDO_OF_OTHERS, ONDO_ENABLED, seen};
  return spec;
}

/* ---- Rays. The kernels take points as three cells, also in 2D. ---- */

enum { RAY_SELF, RAY_LENGTH, RAY_FROM, RAY_DIRECTION = RAY_FROM + 3 };
enum { HIT_OBJECT, HIT_DISTANCE, HIT_POINT, HIT_NORMAL = HIT_POINT + 3, HIT_CELLS = HIT_NORMAL + 3 };

static void cast_ray(ondo_kernel_call *call) {
  const double *in = call->in;
  ondo_ray_hit hit = ondo_raycast(call->runtime, call->data, in[RAY_SELF], point_at(in + RAY_FROM),
                                  point_at(in + RAY_DIRECTION), in[RAY_LENGTH]);
  call->out[HIT_OBJECT] = hit.object;
  call->out[HIT_DISTANCE] = hit.distance;
  put_point(call->out + HIT_POINT, hit.point);
  put_point(call->out + HIT_NORMAL, hit.normal);
}

static void lower_stray_ray(ondo_lowering *l, ondo_use *use) {
  (void)use;
  ONDO_LOWER_ERROR(l, "Physics.Raycast(...) needs .Object(), .Point(), .Normal() or .Distance() after it");
}

static void lower_ray(ondo_lowering *l, ondo_use *use) {
  ondo_use ray;
  if (!ondo_bind(l, use->args[0].node, &ray)) return;
  const ondo_script_set *kind = ondo_with_hitboxes(l, ondo_given(&ray.args[3]) ? &ray.args[3] : NULL);
  ondo_place *in = NULL, out[HIT_CELLS];
  append(l, &in, ondo_self(l), 1);
  append(l, &in, ray.args[2], 1);
  append(l, &in, ray.args[0], 3);
  append(l, &in, ray.args[1], 3);
  ondo_ir_kernel(l->ir, spec_for(l, cast_ray, kind, kind), in, ONDO_LENGTH(in), out, HIT_CELLS);
  if (use->variant >= HIT_POINT)
    use->result = position_from(l, out + use->variant);
  else
    use->result = use->variant == HIT_OBJECT ? ondo_object(out[HIT_OBJECT], kind) : ondo_number(out[HIT_DISTANCE]);
}

/* ---- Sliding ---- */

/* Up to the position these are both arguments and results. */
enum {
  GROUND,
  GROUND_WAS,
  VELOCITY = GROUND_WAS + 3,
  POSE = VELOCITY + 3,
  GROUND_VELOCITY = POSE + 3,
  SLIDE_RESULTS = GROUND_VELOCITY + 3
};

/* The last two arguments are the object and the seconds. */
static void slide(ondo_kernel_call *call) {
  const double *in = call->in;
  int dimensions = call->runtime->state.schema->dimensions;
  ondo_slider slider = {ondo_pose_from_cells(in + POSE, dimensions), point_at(in + VELOCITY), in[GROUND],
                        point_at(in + GROUND_WAS)};
  ondo_slide(call->runtime, call->data, in[call->in_count - 2], in[call->in_count - 1], &slider);
  call->out[GROUND] = slider.ground;
  put_point(call->out + GROUND_WAS, slider.ground_was);
  put_point(call->out + GROUND_VELOCITY, slider.ground_velocity);
  put_point(call->out + VELOCITY, slider.velocity);
  put_point(call->out + POSE, ondo_point_from_cells(slider.pose.cells, dimensions));
}

static ondo_field ground_field(ondo_lowering *l, int which) {
  if (which == GROUND) return (ondo_field){"@ground", ONDO_TYPE_OBJECT};
  return (ondo_field){which == GROUND_WAS ? "@ground.position" : "@ground.velocity",
                      ondo_accepted_type(l, ONDO_ACCEPTS_POSITION)};
}

/* What any Slide may stand on. */
static const ondo_script_set **grounds_of(ondo_lowering *l) {
  return ondo_part_need(l->compiler, "grounds", sizeof(ondo_script_set *));
}

static void lower_slide(ondo_lowering *l, ondo_use *use) {
  const ondo_storage *variable = use->args[0].storage;
  ondo_type type = ondo_accepted_type(l, ONDO_ACCEPTS_POSITION);
  if (!ondo_note_hint(l, variable, type)) return;
  ondo_value velocity = ondo_convert(l, ondo_read(l, variable), type, "the velocity of Transform.Slide");
  const ondo_script_set *kind = ondo_with_hitboxes(l, &use->args[1]);
  ondo_learn_scripts(l->compiler, grounds_of(l), kind);
  ondo_storage ground = ondo_storage_on_demand(l, ground_field(l, GROUND)),
               ground_was = ondo_storage_on_demand(l, ground_field(l, GROUND_WAS)),
               ground_velocity = ondo_storage_on_demand(l, ground_field(l, GROUND_VELOCITY));
  ondo_storage position = ondo_own_pose(l, ONDO_POSITION);

  ondo_place *in = NULL, out[SLIDE_RESULTS];
  append(l, &in, ondo_storage_load(l, &ground), 1);
  append(l, &in, ondo_storage_load(l, &ground_was), 3);
  append(l, &in, velocity, 3);
  ondo_append_pose(l, NULL, &in);
  append(l, &in, ondo_self(l), 1);
  append(l, &in, ondo_number(ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_DELTA))), 1);
  /* The ground may be from another Slide, of any kind. */
  ondo_ir_kernel(l->ir, spec_for(l, slide, kind, l->compiler->runs_lua ? NULL : *grounds_of(l)), in, ONDO_LENGTH(in),
                 out, SLIDE_RESULTS);
  ondo_storage_store(l, &ground, ondo_object(out[GROUND], NULL));
  ondo_storage_store(l, &ground_was, position_from(l, out + GROUND_WAS));
  ondo_storage_store(l, &ground_velocity, position_from(l, out + GROUND_VELOCITY));
  ondo_storage_store(l, &position, position_from(l, out + POSE));

  /* A Vector2 lies on the ground in 3D, and goes back the same way. */
  ondo_value left = position_from(l, out + VELOCITY);
  if (variable->type == ONDO_TYPE_VECTOR2) left.at[1] = left.at[l->dimensions - 1];
  left.type = variable->type;
  if (ondo_fits(l, &left, ONDO_TYPE_VECTOR3) && !variable->is_list) ondo_storage_store(l, variable, left);
}

static void lower_ground(ondo_lowering *l, ondo_use *use) {
  const ondo_field field = ground_field(l, use->variant);
  ondo_storage storage = use->count
                             ? ondo_storage_by_name(l, &use->args[0], *ondo_field_need_everywhere(l->compiler, field))
                             : ondo_storage_on_demand(l, field);
  if (use->variant == GROUND) {
    storage.scripts = *grounds_of(l);
    storage.open = true;
  }
  use->result = ondo_storage_load(l, &storage);
}

static void prepare(ondo_lowering *l) {
  grounds_of(l);
  if (!l->compiler->runs_lua) return;
  ondo_field_need_everywhere(l->compiler, ground_field(l, GROUND));
  ondo_field_need_everywhere(l->compiler, ground_field(l, GROUND_WAS));
  ondo_field_need_everywhere(l->compiler, ground_field(l, GROUND_VELOCITY));
}

static const ondo_block blocks[] = {
    {"Physics.Raycast", "(position from, position direction, number length, kind kind?) -> object", lower_stray_ray,
     .doc = "The first hitbox along a ray, other than this object's."},
    {"Physics.Raycast:Object", "(lua ray) -> object", lower_ray, HIT_OBJECT, .doc = "What it hit, or None."},
    {"Physics.Raycast:Distance", "(lua ray) -> number", lower_ray, HIT_DISTANCE,
     .doc = "How far it got; infinite if it hit nothing."},
    {"Physics.Raycast:Point", "(lua ray) -> position", lower_ray, HIT_POINT, .doc = "Where it hit, or else its end."},
    {"Physics.Raycast:Normal", "(lua ray) -> position", lower_ray, HIT_NORMAL,
     .doc = "The way that the surface faces there, or zero."},
    {"Transform.Slide", "(variable velocity, kind obstacles)", lower_slide,
     .doc = "Moves at the velocity, stops at the kind's hitboxes, and zeroes the blocked part of the variable."},
    {"Transform.Ground", "() -> object", lower_ground, GROUND,
     .doc = "What this object stood on after its last Slide, and is carried by."},
    {"Transform.GroundVelocity", "() -> position", lower_ground, GROUND_VELOCITY,
     .doc = "How fast the ground carried this object in its last Slide."},
    {":Ground", "(object object) -> object", lower_ground, GROUND, .doc = "What it stood on after its last Slide."},
    {":GroundVelocity", "(object object) -> position", lower_ground, GROUND_VELOCITY,
     .doc = "How fast the ground carried it in its last Slide."},
};

const ondo_family ondo_sweep_family = {"Rays and sliding", ONDO_BLOCKS(blocks), .declared = prepare};
