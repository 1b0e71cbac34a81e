/* The blocks that move a body. They only read and write its cells, so they batch like any variable. */
#include "blocks/families.h"
#include "blocks/physics/body.h"
#include "compile/storage.h"

/* NULL in a game without bodies. */
static const ondo_body_models *models_of(const ondo_lowering *l) {
  return ondo_program_part(l->compiler->program, ONDO_BODIES_PART);
}

/* NULL if it has no Body. */
static const ondo_body_model *model_of(const ondo_body_models *models, int script) {
  return models && models->by_script[script].declared ? &models->by_script[script] : NULL;
}

static bool may_have_body(const ondo_body_models *models, const ondo_value *object) {
  const ondo_script_set *scripts = ondo_proven_scripts(object);
  for (int i = 0; scripts && i < scripts->count; i++)
    if (model_of(models, scripts->scripts[i])) return true;
  return models && (!scripts || !scripts->count);
}

/* The field of `object` or, with NULL, of the running one. Without a Body it reads as zero and ignores writes. */
static ondo_storage storage_of(ondo_lowering *l, const ondo_use *use, const ondo_value *object, ondo_body_field which) {
  ondo_field field = ondo_body_field_of(l, which);
  const ondo_body_model *own = model_of(models_of(l), l->script->index);
  if (!object && own) return ondo_storage_at(field, ondo_column(own->columns[which]));

  const char *title = ondo_node_title(l->compiler, use->node),
             *outcome = use->statement ? "does nothing" : "reads zero";
  if (!object)
    ondo_warning(l->compiler, l->where, "'%s' has no Body, so %s %s", l->script->name, title, outcome);
  else if (!may_have_body(models_of(l), object))
    ondo_warning(l->compiler, l->where, "this object has no Body, so %s %s", title, outcome);
  ondo_value none = ondo_object(ONDO_CONST(l, 0), l->script->alone);
  return ondo_storage_by_name(l, object ? object : &none, field);
}

static bool is_angular(ondo_body_field field) { return field == ONDO_BODY_SPIN || field == ONDO_BODY_TORQUE; }

static void warn_if_unmoved(ondo_lowering *l, const ondo_use *use, bool needs_mass) {
  const ondo_body_model *own = l->actor ? NULL : model_of(models_of(l), l->script->index);
  const char *reason = NULL;
  if (!own) return;
  if (own->desc.fixed_rotation && is_angular((ondo_body_field)use->variant)) reason = "has fixedRotation";
  if (own->desc.type == ONDO_BODY_KINEMATIC && needs_mass) reason = "is kinematic";
  if (own->desc.type == ONDO_BODY_STATIC) reason = "is static";
  if (reason)
    ondo_warning(l->compiler, l->where, "the Body of '%s' %s, so %s does nothing", l->script->name, reason,
                 use->node->text);
}

/* The arguments, as the type of the field that the block's variant names. */
static ondo_value amount_of(ondo_lowering *l, const ondo_use *use) {
  ondo_value given = use->args[0];
  if (is_angular((ondo_body_field)use->variant)) {
    if (l->dimensions == 2) return ondo_convert(l, given, ONDO_TYPE_NUMBER, "a spin or a torque in \"2d\"");
    return given.type == ONDO_TYPE_NUMBER ? (ondo_value){ONDO_TYPE_VECTOR3, .at = {[1] = given.at[0]}} : given;
  }
  if (use->form == 0) return given;
  ondo_value vector = {ONDO_TYPE_VECTOR3, .at = {given.at[0], use->args[1].at[0], use->args[2].at[0]}};
  return ondo_convert(l, vector, ondo_accepted_type(l, ONDO_ACCEPTS_POSITION), use->node->text);
}

static void lower_read(ondo_lowering *l, ondo_use *use) {
  ondo_storage field = storage_of(l, use, use->count ? &use->args[0] : l->actor, (ondo_body_field)use->variant);
  use->result = ondo_storage_load(l, &field);
}

static void change(ondo_lowering *l, const ondo_use *use, ondo_op op, ondo_value value) {
  ondo_storage field = storage_of(l, use, l->actor, (ondo_body_field)use->variant);
  warn_if_unmoved(l, use, op == ONDO_OP_ADD);
  ondo_storage_update(l, &field, op, value);
}

static void lower_set(ondo_lowering *l, ondo_use *use) { change(l, use, ONDO_OP_MOVE, amount_of(l, use)); }

/* Zero for what no impulse moves. */
static double mass_of(const ondo_body_model *model) {
  return model && model->desc.type == ONDO_BODY_DYNAMIC ? model->desc.mass : 0;
}

static void weigh(ondo_kernel_call *call) {
  const ondo_slot *object = ondo_object_find(&call->runtime->state, call->in[0]);
  if (object) call->out[0] = mass_of(model_of(call->data, object->script));
}

static void lower_impulse(ondo_lowering *l, ondo_use *use) {
  ondo_place mass = l->actor ? ondo_ask(l, (ondo_kernel_spec){weigh, models_of(l)}, l->actor->at, 1)
                             : ONDO_CONST(l, mass_of(model_of(models_of(l), l->script->index)));
  change(l, use, ONDO_OP_ADD, ondo_each(l, ONDO_OP_DIVIDE_OR_ZERO, amount_of(l, use), ondo_number(mass)));
}

/* Input goes on through a freeze, and a key that is held there must not store up force. */
static void lower_force(ondo_lowering *l, ondo_use *use) {
  ondo_value amount = amount_of(l, use);
  ondo_place resting =
      ONDO_OP2(l, MAX, ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_PAUSED)), ONDO_LOAD(l, ondo_global(ONDO_GLOBAL_FROZEN)));
  change(l, use, ONDO_OP_ADD, ondo_select(l, resting, (ondo_value){amount.type}, amount));
}

#define LINEAR(name) "(position " name "); (number x, number y, number z = 0)"
#define ANGULAR(name) "(number " name "); (vector3 " name ")"

static const ondo_block blocks[] = {
    {"Physics.Velocity", "() -> position", lower_read, ONDO_BODY_VELOCITY,
     .doc = "How fast this body moves, in units a second."},
    {":Velocity", "(object object) -> position", lower_read, ONDO_BODY_VELOCITY, .doc = "How fast its body moves."},
    {"Physics.SetVelocity", LINEAR("velocity"), lower_set, ONDO_BODY_VELOCITY,
     .doc = "Gives this body that velocity, at once."},
    {"Physics.AddImpulse", LINEAR("impulse"), lower_impulse, ONDO_BODY_VELOCITY,
     .doc = "Changes this body's velocity by impulse / mass, at once."},
    {"Physics.AddForce", LINEAR("force"), lower_force, ONDO_BODY_FORCE,
     .doc = "Pushes this body throughout the next physics step."},
    {"Physics.Spin", "() -> any", lower_read, ONDO_BODY_SPIN,
     .doc = "How fast this body turns, in degrees a second: a number in 2D, and a Vector3 along the axis in 3D."},
    {"Physics.SetSpin", ANGULAR("degrees"), lower_set, ONDO_BODY_SPIN,
     .doc = "Has this body turn by this much each second. In 3D a number is about the y axis."},
    {"Physics.AddTorque", ANGULAR("torque"), lower_force, ONDO_BODY_TORQUE,
     .doc = "Twists this body throughout the next physics step. In 3D a number is about the y axis."},
};

const ondo_family ondo_force_family = {"Velocities and forces", ONDO_BLOCKS(blocks)};
