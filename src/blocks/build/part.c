/* Declaring parts, their symmetries, and how near to a target is near enough. */
#include "base/maths.h"
#include "base/suggest.h"
#include "blocks/build/build.h"
#include "blocks/families.h"
#include "blocks/physics/socket.h"
#include "compile/sets.h"

#define USUAL_DISTANCE 0.1
#define USUAL_DEGREES 5
#define LARGEST_DISTANCE 1e9

/* A little less, so that what is turned by exactly that much is within it. */
static double cosine_of_half(double degrees) { return fmax(0, ondo_cos_degrees(degrees / 2) - 1e-14); }

static ondo_build_model *need_model(ondo_lowering *l) {
  ondo_compiler *compiler = l->compiler;
  const size_t size = sizeof(ondo_build_model) + sizeof(ondo_part_model) * (size_t)ONDO_LENGTH(compiler->scripts);
  ondo_build_model *model = ondo_part_need(compiler, ONDO_BUILDS_PART, size);
  if (model->parts) return model;
  model->parts = &ondo_no_scripts;
  model->sockets = ondo_sockets_of(l);
  model->folder = compiler->folder;
  model->distance = USUAL_DISTANCE;
  model->cosine = cosine_of_half(USUAL_DEGREES);
  ondo_builds_declare(model, &compiler->program->settings.schema, compiler->arena);
  return model;
}

const ondo_build_model *ondo_builds_of(ondo_lowering *l, const ondo_use *use) {
  const ondo_build_model *model = ondo_program_part(l->compiler->program, ONDO_BUILDS_PART);
  if (model && model->parts->count) return model;
  ONDO_LOWER_ERROR(l, "%s needs parts, and no script says Build.Part()", use->node->text);
  return NULL;
}

static void declare_part(ondo_lowering *l, ondo_use *use) {
  (void)use;
  if (l->script->index == 0) {
    ONDO_LOWER_ERROR(l, "Main cannot be a part; Build.Part belongs in the script of one");
    return;
  }
  ondo_build_model *model = need_model(l);
  model->parts = ondo_set_union(l->compiler->arena, model->parts, l->script->alone);
  model->by_script[l->script->index].id_column =
      ondo_field_need(l->compiler, l->script->index, (ondo_field){"@part.id", ONDO_TYPE_NUMBER}, NULL)->column;
}

static void keep_variable(ondo_lowering *l, ondo_part_model *part, const char *name) {
  const ondo_field *field = ondo_field_find(l->compiler, l->script->index, name);
  if (!field || !ondo_field_is_authors(field)) {
    ondo_suggestion suggestion = {.wrong = name};
    ONDO_EACH (other, ondo_layout_of(l->compiler, l->script->index)->fields)
      if (ondo_field_is_authors(other)) ondo_suggestion_offer(&suggestion, other->name);
    ONDO_LOWER_ERROR(l, "a build keeps only declared variables, and '%s' has no `Var.%s = ...`%s", l->script->name,
                     name, ondo_suggestion_hint(&suggestion));
    return;
  }
  if (field->type == ONDO_TYPE_OBJECT) ONDO_LOWER_ERROR(l, "a build cannot keep Var.%s, which holds objects", name);
  ONDO_EACH (kept, part->variables)
    if (kept->column == field->column) return;
  ONDO_PUSH(l->compiler->arena, part->variables, *field);
}

/* Not as they are declared, since a variable's own declaration may come later. */
static void complete_model(ondo_lowering *l) {
  ondo_build_model *model = ondo_program_part(l->compiler->program, ONDO_BUILDS_PART);
  if (!model) return;
  ONDO_EACH (each, l->compiler->nodes) {
    const ondo_node *node = *each;
    const bool is_child = node->head == node && !strcmp(node->block->name, "Child");
    if (!is_child && !(node->head == node && node->block->declare == declare_part)) continue;
    ondo_part_model *script = &model->by_script[node->script];
    ondo_lowering own = ondo_lowering_begin(l->compiler, l->compiler->scripts[node->script], l->ir);
    ondo_use use;
    if (!ondo_bind(&own, node, &use)) continue;
    if (is_child) ONDO_PUSH(l->compiler->arena, script->children, use.args[0].node->text);
    for (int i = 0; !is_child && i < use.count; i++)
      if (ondo_given(&use.args[i])) keep_variable(&own, script, use.args[i].node->text);
  }
}

static void declare_symmetry(ondo_lowering *l, ondo_use *use) {
  const double degrees = ondo_fixed_number(l, &use->args[0]);
  double cells[ONDO_WIDEST] = {0, 0, 1};
  if (ondo_given(&use->args[1])) ondo_is_constant(l, &use->args[1], cells);
  const ondo_point axis = ondo_point_from_cells(cells, 3);
  const double squared = ondo_point_dot(axis, axis), share = round(360 / degrees);
  if (degrees != 0 && !(share >= 1 && share <= 360 && fabs(share * degrees - 360) < 0.1))
    ONDO_LOWER_ERROR(l, "a symmetry is a whole share of 360 degrees, from 1 up, or 0 for any angle; %g is neither",
                     isnan(degrees) ? NAN : degrees);
  else if (!isnormal(squared))
    ONDO_LOWER_ERROR(l, "a symmetry's axis needs a direction");
  else if (l->dimensions == 2 && (cells[0] != 0 || cells[1] != 0))
    ONDO_LOWER_ERROR(l, "in \"2d\" parts turn only about z, so a symmetry takes no other axis");
  else if (!ondo_symmetry_add(&need_model(l)->by_script[l->script->index].symmetry, l->compiler->arena,
                              ondo_point_scaled(axis, 1 / sqrt(squared)), degrees != 0 ? 360 / share : 0))
    ONDO_LOWER_ERROR(l, "with the script's other symmetries this makes more than %d; for any angle, write 0 degrees",
                     ONDO_MOST_SYMMETRIES);
}

static void check_is_part(ondo_lowering *l, ondo_use *use) {
  const ondo_build_model *model = ondo_program_part(l->compiler->program, ONDO_BUILDS_PART);
  if (!model->by_script[l->script->index].id_column)
    ONDO_LOWER_ERROR(l, "%s is for parts, and '%s' has no Build.Part()", use->node->text, l->script->name);
}

static void declare_tolerance(ondo_lowering *l, ondo_use *use) {
  ondo_build_model *model = need_model(l);
  const double distance = ondo_fixed_number(l, &use->args[0]), degrees = ondo_fixed_number(l, &use->args[1]);
  if (model->tolerance_where.file)
    ONDO_LOWER_ERROR(l, "the game has a Target.Tolerance already, at %s:%d", model->tolerance_where.file,
                     model->tolerance_where.line);
  if (!(distance >= 0 && distance <= LARGEST_DISTANCE && degrees >= 0 && degrees <= 180))
    ONDO_LOWER_ERROR(l, "a tolerance is a distance from 0 to %g and an angle from 0 to 180", LARGEST_DISTANCE);
  model->distance = distance;
  model->cosine = cosine_of_half(degrees);
  model->tolerance_where = l->where;
}

static const ondo_block blocks[] = {
    {"Build.Part", "(name... variables)", .role = ONDO_ROLE_DECLARATION, .declare = declare_part,
     .doc = "The script's objects are parts of the build, which keeps these variables of theirs."},
    {"Build.Symmetry", "(fixed number degrees, fixed vector3 axis?)", check_is_part, .role = ONDO_ROLE_DECLARATION,
     .declare = declare_symmetry,
     .doc = "The part looks the same when turned this far about its own z or another axis; 0 for any angle."},
    {"Target.Tolerance", "(fixed number distance, fixed number degrees)", .role = ONDO_ROLE_DECLARATION,
     .declare = declare_tolerance, .doc = "How far a correct part may be from its place: 0.1 and 5 unless declared."},
};

const ondo_family ondo_part_family = {"Parts", ONDO_BLOCKS(blocks), .declared = complete_model};
