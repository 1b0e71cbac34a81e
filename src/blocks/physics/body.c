#include "blocks/physics/body.h"

#include "base/suggest.h"
#include "blocks/families.h"
#include "blocks/hitbox.h"
#include "physics/motion.h"

#define USUAL_FRICTION 0.5

enum { TYPE, MASS, FRICTION, BOUNCE, GRAVITY_SCALE, FIXED_ROTATION, IGNORES };

ondo_field ondo_body_field_of(ondo_lowering *l, ondo_body_field which) {
  ondo_type linear = ondo_accepted_type(l, ONDO_ACCEPTS_POSITION);
  ondo_type angular = l->dimensions == 2 ? ONDO_TYPE_NUMBER : ONDO_TYPE_VECTOR3;
  const ondo_field fields[ONDO_BODY_FIELDS] = {
      [ONDO_BODY_VELOCITY] = {"velocity", linear},
      [ONDO_BODY_SPIN] = {"spin", angular},
      [ONDO_BODY_FORCE] = {"force", linear},
      [ONDO_BODY_TORQUE] = {"torque", angular},
      [ONDO_BODY_WAS_KINEMATIC] = {"was_kinematic", ONDO_TYPE_BOOL},
      [ONDO_BODY_LAST_POSITION] = {"last_position", linear},
      [ONDO_BODY_LAST_ROTATION] = {"last_rotation", ondo_pose_field(l->dimensions, ONDO_ROTATION).type},
  };
  return (ondo_field){ondo_name(l->compiler, "@body.%s", fields[which].name), fields[which].type};
}

static void check_engine(ondo_lowering *l) {
  unsigned spaces = l->compiler->physics ? l->compiler->physics->spaces : 0;
  if (l->dimensions == 3 && !(spaces & ONDO_PHYSICS_3D))
    ONDO_LOWER_ERROR(l, "in \"3d\", Body needs the host's physics, and this host has none; hitboxes, triggers and "
                        "Transform.Slide work without it");
  else if (l->dimensions == 2 && !(spaces & ONDO_PHYSICS_2D))
    ONDO_LOWER_ERROR(l, "Body needs a 2D physics engine such as Chipmunk2D, and this host has none; hitboxes, triggers "
                        "and Transform.Slide work without it");
}

static ondo_body_type read_type(ondo_lowering *l, const ondo_value *option) {
  static const char *const names[] = {
      [ONDO_BODY_DYNAMIC] = "dynamic", [ONDO_BODY_KINEMATIC] = "kinematic", [ONDO_BODY_STATIC] = "static"};
  if (!ondo_given(option)) return ONDO_BODY_DYNAMIC;
  ondo_suggestion suggestion = {.wrong = option->node->text};
  for (int i = 0; i < ONDO_COUNT(names); i++) {
    if (!strcmp(option->node->text, names[i])) return (ondo_body_type)i;
    ondo_suggestion_offer(&suggestion, names[i]);
  }
  ONDO_LOWER_ERROR(l, "a Body's type is \"dynamic\", \"kinematic\" or \"static\", not \"%s\"%s", option->node->text,
                   ondo_suggestion_hint(&suggestion));
  return ONDO_BODY_DYNAMIC;
}

static double read_number(ondo_lowering *l, const ondo_value *option, const char *name, double usual, double least,
                          double most) {
  double number = ondo_given(option) ? ondo_fixed_number(l, option) : usual;
  if (!(number >= least && number <= most))
    ONDO_LOWER_ERROR(l, "a Body's %s is from %g to %g, not %g", name, least, most, isnan(number) ? NAN : number);
  return number;
}

static void declare_body(ondo_lowering *l, ondo_use *use) {
  ondo_compiler *compiler = l->compiler;
  size_t size = sizeof(ondo_body_models) + sizeof(ondo_body_model) * (size_t)ONDO_LENGTH(compiler->scripts);
  ondo_body_models *models = ondo_part_need(compiler, ONDO_BODIES_PART, size);
  ondo_body_model *model = &models->by_script[l->script->index];
  check_engine(l);
  if (model->declared)
    ONDO_LOWER_ERROR(l, "'%s' already has a Body, at %s:%d; one Body takes in all of its hitboxes", l->script->name,
                     model->where.file, model->where.line);

  const ondo_value *args = use->args;
  *model = (ondo_body_model){true, l->where, {sizeof model->desc, .script = l->script->name}};
  ondo_body_desc *desc = &model->desc;
  desc->type = read_type(l, &args[TYPE]);
  desc->mass = read_number(l, &args[MASS], "mass", 1, ONDO_PHYSICS_LIGHTEST, ONDO_PHYSICS_HEAVIEST);
  desc->friction = read_number(l, &args[FRICTION], "friction", USUAL_FRICTION, 0, ONDO_PHYSICS_ROUGHEST);
  desc->bounce = read_number(l, &args[BOUNCE], "bounce", 0, 0, 1);
  desc->gravity_scale =
      read_number(l, &args[GRAVITY_SCALE], "gravityScale", 1, -ONDO_PHYSICS_FASTEST, ONDO_PHYSICS_FASTEST);
  desc->fixed_rotation = ondo_given(&args[FIXED_ROTATION]) && ondo_fixed_number(l, &args[FIXED_ROTATION]) != 0;
  for (ondo_body_field field = 0; field < ONDO_BODY_FIELDS; field++)
    model->columns[field] = ondo_field_need(compiler, l->script->index, ondo_body_field_of(l, field), NULL)->column;
  ondo_outlines_of(l)->by_script[l->script->index].solid = true;
}

static void ignore(ondo_lowering *l, ondo_body_model *model, const ondo_node *kinds) {
  if (kinds->kind == ONDO_NODE_TEXT)
    ondo_learn_scripts(l->compiler, &model->ignores, ondo_kind_find(l->compiler, kinds->text, l->where));
  else if (ondo_node_is_array(kinds))
    ONDO_EACH (item, kinds->items) ignore(l, model, *item);
  else
    ONDO_LOWER_ERROR(l, "a Body ignores a script's name or a tag, in quotes, or a list of them");
}

/* Not with the declaration, since a tag may be given later. */
static void lower_body(ondo_lowering *l, ondo_use *use) {
  ondo_body_models *models = ondo_program_part(l->compiler->program, ONDO_BODIES_PART);
  if (ondo_given(&use->args[IGNORES])) ignore(l, &models->by_script[l->script->index], use->args[IGNORES].node);
}

static void settle_gravity(ondo_lowering *l) {
  const ondo_program *program = l->compiler->program;
  ondo_body_models *models = ondo_program_part(program, ONDO_BODIES_PART);
  if (!models) return;
  memcpy(models->gravity, program->settings.gravity, sizeof(double) * (size_t)l->dimensions);
  if (!ondo_all_within(models->gravity, 3, ONDO_PHYSICS_FASTEST))
    ondo_error(l->compiler, program->settings_where, "Game's gravity is from %g to %g along each axis",
               -ONDO_PHYSICS_FASTEST, ONDO_PHYSICS_FASTEST);
}

static const ondo_block blocks[] = {
    {"Body",
     "{name type?, fixed number mass?, fixed number friction?, fixed number bounce?, fixed number gravityScale?, "
     "fixed bool fixedRotation?, lua ignores?}",
     lower_body, .role = ONDO_ROLE_DECLARATION, .declare = declare_body,
     .doc = "Makes the script's hitboxes one solid body: \"dynamic\" (the default), \"kinematic\" or \"static\". It "
            "passes through the kinds that it ignores."},
};

const ondo_family ondo_body_family = {"Bodies", ONDO_BLOCKS(blocks), .declared = settle_gravity};
