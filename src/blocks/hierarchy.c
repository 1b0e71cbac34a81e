#include "blocks/hierarchy.h"

#include "base/suggest.h"
#include "blocks/families.h"
#include "blocks/spawn.h"
#include "blocks/transform.h"
#include "compile/handler.h"
#include "compile/sets.h"
#include "space/hierarchy.h"

typedef struct part {
  const char *name;
  int owner, script;
  ondo_where where;
} part;

typedef struct kinship {
  const ondo_script_set *children, *parents;
  part *parts;
} kinship;

static kinship *kinship_of(ondo_lowering *l) {
  kinship *known = ondo_part_need(l->compiler, "kinship", sizeof *known);
  if (!known->children) known->children = known->parents = &ondo_no_scripts;
  return known;
}

static void need_hierarchy(ondo_lowering *l) {
  ondo_hierarchy_declare(&l->compiler->program->settings, l->compiler->arena);
}

void ondo_note_adoption(ondo_lowering *l, const ondo_value *child, const ondo_value *parent) {
  need_hierarchy(l);
  ondo_learn_scripts(l->compiler, &kinship_of(l)->children, child->scripts);
  ondo_learn_scripts(l->compiler, &kinship_of(l)->parents, parent->scripts);
}

bool ondo_may_be_child(ondo_lowering *l, const ondo_value *object) {
  const ondo_script_set *children = kinship_of(l)->children, *proven = ondo_proven_scripts(object);
  return proven ? ondo_sets_meet(proven, children, -1) : children->count > 0;
}

/* ---- Parts ---- */

/* The scripts of all the parts that have one name. */
typedef struct namesakes {
  const ondo_script_set *scripts;
} namesakes;

static void declare_part(ondo_lowering *l, ondo_use *use) {
  kinship *known = kinship_of(l);
  part added = {use->args[0].node->text, l->script->index, .where = l->where};
  ondo_map *declared = &l->compiler->declared;
  const part *twin = ondo_map_get(declared, ONDO_KEY(added.name), ONDO_KEY(l->script));
  if (twin) ONDO_LOWER_ERROR(l, "this script already has a child '%s', at line %d", added.name, twin->where.line);
  if (!*added.name) ONDO_LOWER_ERROR(l, "a child needs a name");
  if (!ondo_find_prefab(l, use->args[1].node, &added.script)) return;
  ondo_arena *arena = l->compiler->arena;
  ONDO_PUSH(arena, known->parts, added);
  if (!twin)
    ondo_map_put(declared, ONDO_KEY(added.name), ONDO_KEY(l->script), ondo_arena_copy(arena, &added, sizeof added));

  namesakes *called = ondo_map_get(declared, ONDO_KEY(added.name), ONDO_KEY(known));
  if (!called)
    ondo_map_put(declared, ONDO_KEY(added.name), ONDO_KEY(known),
                 called = ONDO_BOX(arena, namesakes, &ondo_no_scripts));
  ondo_set_grow(arena, &called->scripts, l->compiler->scripts[added.script]->alone);
}

static void lower_part(ondo_lowering *l, ondo_use *use) {
  const char *title = ondo_name(l->compiler, "Child(\"%s\")", use->args[0].node->text);
  ondo_routine_begin(l, ONDO_PHASE_BIRTH, title, title);
  ondo_spawn_part(l, use);
  ondo_ir_end(l->ir);
}

/* Takes away, again and again, the parts whose scripts have no parts left. Any that remain lead into a circle. */
static void check_for_circles(ondo_lowering *l, const part *parts) {
  int count = ONDO_LENGTH(parts), *remaining = ONDO_NEW(l->compiler->scratch, int, ONDO_LENGTH(l->compiler->scripts));
  bool *cleared = ONDO_NEW(l->compiler->scratch, bool, count);
  for (int i = 0; i < count; i++) remaining[parts[i].owner]++;
  for (bool progress = true; progress;) {
    progress = false;
    for (int i = 0; i < count; i++) {
      if (cleared[i] || remaining[parts[i].script]) continue;
      cleared[i] = progress = true;
      remaining[parts[i].owner]--;
    }
  }
  for (int i = count - 1; i >= 0; i--) {
    if (cleared[i]) continue;
    ondo_error(l->compiler, parts[i].where,
               "the child '%s' has no end of children of its own: some script is a part of itself", parts[i].name);
    return;
  }
}

static void prepare(ondo_lowering *l) {
  check_for_circles(l, kinship_of(l)->parts);
  if (l->compiler->runs_lua) need_hierarchy(l);
}

/* ---- Blocks ---- */

static void get_parent(ondo_kernel_call *call) { call->out[0] = ondo_hierarchy_parent(call->runtime, call->in[0]); }
static void get_child(ondo_kernel_call *call) {
  call->out[0] = ondo_hierarchy_child(call->runtime, call->in[0], call->in[1]);
}

static ondo_value ask_about_links(ondo_lowering *l, ondo_kernel *kernel, const ondo_place *in, int count,
                                  const ondo_script_set *scripts) {
  need_hierarchy(l);
  ondo_kernel_spec spec = {kernel, .accesses = {{ONDO_READS, ONDO_OF_WORLD, ONDO_LINKS}}};
  return ondo_object(ondo_ask(l, spec, in, count), scripts);
}

static void lower_parent(ondo_lowering *l, ondo_use *use) {
  ondo_value child = use->count ? use->args[0] : ondo_self(l);
  use->result = ask_about_links(l, get_parent, child.at, 1, kinship_of(l)->parents);
  use->result.open = true;
}

static const ondo_script_set *scripts_called(ondo_lowering *l, const char *name) {
  const ondo_script *script = ondo_script_find(l->compiler, name);
  const ondo_script_set *scripts = script ? script->alone : &ondo_no_scripts;
  const kinship *known = kinship_of(l);
  const namesakes *called = ondo_map_get(&l->compiler->declared, ONDO_KEY(name), ONDO_KEY(known));
  if (called) return ondo_set_union(l->arena, called->scripts, scripts);
  if (script) return scripts;
  ondo_suggestion suggestion = {.wrong = name};
  ONDO_EACH (each, known->parts) ondo_suggestion_offer(&suggestion, each->name);
  ONDO_EACH (other, l->compiler->scripts) ondo_suggestion_offer(&suggestion, (*other)->name);
  ONDO_LOWER_ERROR(l, "there is no Child or script '%s'%s", name, ondo_suggestion_hint(&suggestion));
  return scripts;
}

static void lower_child(ondo_lowering *l, ondo_use *use) {
  const ondo_value parent = use->count > 1 ? use->args[0] : ondo_self(l), *name = &use->args[use->count - 1];
  use->result =
      ask_about_links(l, get_child, (ondo_place[]){parent.at[0], name->at[0]}, 2, scripts_called(l, name->node->text));
}

/* (child, parent, the child's pose, the parent's) */
static void set_parent(ondo_kernel_call *call) {
  int dimensions = call->runtime->state.schema->dimensions;
  ondo_adoption adoption = {call->in[0], call->in[1], 0, ondo_pose_from_cells(call->in + 2, dimensions),
                            ondo_pose_from_cells(call->in + 2 + ondo_pose_width(dimensions), dimensions)};
  ondo_hierarchy_adopt(call->runtime, &adoption, call->where);
}

static void lower_set_parent(ondo_lowering *l, ondo_use *use) {
  ondo_value child = ondo_self(l);
  ondo_place *in = NULL;
  ondo_note_adoption(l, &child, &use->args[0]);
  ONDO_PUSH(l->compiler->scratch, in, child.at[0]);
  ONDO_PUSH(l->compiler->scratch, in, use->args[0].at[0]);
  ondo_append_pose(l, NULL, &in);
  ondo_append_pose(l, &use->args[0], &in);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){set_parent, .accesses = {{ONDO_WRITES, ONDO_OF_WORLD, ONDO_LINKS}}}, in,
                 ONDO_LENGTH(in), NULL, 0);
}

static const ondo_block blocks[] = {
    {"Child", "(name name, name script)", lower_part,
     .chain = "At(position position); Facing(position direction); With(table variables)", .role = ONDO_ROLE_DECLARATION,
     .declare = declare_part, .doc = "A part that comes with each object of the script, placed and turned within it.",
     .chain_doc = "At: Where it is, within its parent.\n"
                  "Facing: The way that it faces, within its parent.\n"
                  "With: Its variables, in place of their defaults."},
    {"Object.Parent", "() -> object", lower_parent, .doc = "This object's parent, or None."},
    {":Parent", "(object object) -> object", lower_parent, .doc = "Its parent."},
    {"Object.Child", "(name child) -> object", lower_child,
     .doc = "This object's Child of that name, or its first child of that script."},
    {":Child", "(object object, name child) -> object", lower_child,
     .doc = "Its Child of that name, or its first child of that script."},
    {"Transform.SetParent", "(object parent)", lower_set_parent,
     .doc = "Makes this object a child, or with None lets it go. It stays where it is."},
};

const ondo_family ondo_hierarchy_family = {"Children", ONDO_BLOCKS(blocks), .declared = prepare};
