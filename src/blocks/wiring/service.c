#include "blocks/wiring/service.h"

#include "blocks/families.h"
#include "compile/bind.h"
#include "compile/sets.h"
#include "compile/variables.h"

#define ANCHORS_PART "anchors"

typedef struct anchors {
  ondo_map by_name; /* as variables, so that the compiler learns which scripts each may point to */
} anchors;

/* ---- Injections ---- */

/* Few are left: those of a literal that must pass for a block, and those that Call runs. */
static void lower_inject(ondo_lowering *l, ondo_use *use) {
  const ondo_node *provided = use->args[1].node;
  if (use->statement)
    ondo_lower_statements(l, use->node, 1);
  else
    use->result = ondo_lower_node(l, provided, use->writing ? ONDO_AS_TARGET : ONDO_AS_VALUE);
  if (!use->statement && !use->result.type && provided->kind != ONDO_NODE_BLOCK)
    ONDO_LOWER_ERROR(l, "'%s' is provided as %s, which is no value", use->args[0].node->text,
                     ondo_describe(l, &use->result));
}

const ondo_node *ondo_see_through_inject(const ondo_node *node) {
  while (node->block && node->block->lower == lower_inject) node = node->items[1];
  return node;
}

/* ---- Anchors ---- */

static ondo_variable *find_anchor(const ondo_program *program, const char *name) {
  const anchors *all = ondo_program_part(program, ANCHORS_PART);
  return all && name ? ondo_map_get(&all->by_name, ONDO_KEY(name), 0) : NULL;
}

const ondo_field *ondo_anchor_field(const ondo_program *program, const char *name) {
  const ondo_variable *anchor = find_anchor(program, name);
  return anchor ? &anchor->field : NULL;
}

static void lower_anchor(ondo_lowering *l, ondo_use *use) {
  const char *name = use->args[0].node->text;
  ondo_variable *anchor = find_anchor(l->compiler->program, name);
  /* Before the rounds, it is some declaration's argument, and may not have been declared yet. */
  if (!anchor) {
    use->result = ondo_convert(l, (ondo_value){0}, ONDO_TYPE_OBJECT, name);
    return;
  }
  ondo_storage *storage = ONDO_NEW(l->compiler->scratch, ondo_storage, 1);
  *storage = ondo_storage_at(anchor->field, ondo_global(anchor->field.column));
  storage->title = ondo_name(l->compiler, "the anchor '%s'", name);
  storage->scripts = anchor->scripts;
  storage->open = true;
  ONDO_PUSH(l->compiler->scratch, storage->variables, anchor);
  use->result = use->writing ? (ondo_value){ONDO_TYPE_OBJECT, .storage = storage} : ondo_read(l, storage);
}

static void declare_service(ondo_lowering *l, ondo_use *use) {
  ondo_compiler *compiler = l->compiler;
  const char *name = use->args[0].node->text;
  const ondo_node *value = use->args[1].node;
  if (!value->block || value->block->lower != lower_anchor || value->items[0]->text != name) return;
  anchors *all = ondo_part_need(compiler, ANCHORS_PART, sizeof *all);
  all->by_name.arena = compiler->arena;
  ondo_field field = {ondo_name(compiler, "@anchor.%s", name), ONDO_TYPE_OBJECT};
  ondo_variable *anchor = ONDO_BOX(compiler->arena, ondo_variable, name, ONDO_SCOPE_WORLD, ONDO_WORLD,
                                   .field = *ondo_field_need(compiler, ONDO_WORLD, field, NULL),
                                   .scripts = &ondo_no_scripts, .declared = true, .where = l->where);
  ondo_map_put(&all->by_name, ONDO_KEY(name), 0, anchor);
}

static const ondo_block blocks[] = {
    {"Provide", "(name name, lua value)", .role = ONDO_ROLE_DECLARATION, .declare = declare_service,
     .doc = "Gives a name to a constant, a live value, blocks or a callback, for Inject anywhere in the game."},
    {"Inject", "(name name, lua provided?) -> any; (name name, lua provided?)", lower_inject,
     .flags = ONDO_BLOCK_PROPERTY, .doc = "Stands for what a script or the host provides under this name."},
    {"Anchor", "(name name) -> object", lower_anchor, .flags = ONDO_BLOCK_PROPERTY,
     .doc = "Provides an object reference under this name. Its .Set re-points it, and When.Changed hears of that."},
};

const ondo_family ondo_service_family = {"Services", ONDO_BLOCKS(blocks)};
