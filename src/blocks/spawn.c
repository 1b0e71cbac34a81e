#include "blocks/spawn.h"

#include "base/suggest.h"
#include "blocks/families.h"
#include "blocks/geometry.h"
#include "blocks/hierarchy.h"
#include "blocks/list.h"
#include "blocks/object.h"
#include "blocks/transform.h"
#include "compile/variables.h"
#include "runtime/lifecycle.h"
#include "space/hierarchy.h"

/* ---- Spawning ---- */

typedef struct setting {
  const ondo_accessor *field;
  int width;
} setting;

typedef struct spawn_site {
  int script; /* -1 if the first argument names it */
  setting *settings;
  bool gives_handle;
  bool has_parent;  /* then its handle and pose follow the settings */
  bool faces_world; /* its rotation is not the parent's to turn */
  double part;      /* its name as a child */
} spawn_site;

static void attach(const ondo_kernel_call *call, const ondo_pool *pool, int row, const double *parent) {
  const spawn_site *site = call->data;
  int dimensions = call->runtime->state.schema->dimensions;
  ondo_adoption adoption = {ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row],
                            parent[0],
                            site->part,
                            ondo_pose_read(pool, ONDO_COLUMN_TRANSFORM, row, dimensions),
                            ondo_pose_from_cells(parent + 1, dimensions),
                            .local = true};
  ondo_hierarchy_adopt(call->runtime, &adoption, call->where);
  for (int i = dimensions; site->faces_world && i < ondo_scale_cell(dimensions); i++)
    ondo_pool_column(pool, ONDO_COLUMN_TRANSFORM + i)[row] = adoption.child_pose.cells[i];
}

static void spawn(ondo_kernel_call *call) {
  const spawn_site *site = call->data;
  int script = site->script < 0 ? ondo_script_named(call->runtime, call->in[0], call->where) : site->script;
  int row = script < 0 ? -1 : ondo_request_spawn(call->runtime, script, call->where);
  if (row < 0) return;
  const ondo_pool *pool = &call->runtime->state.pools[script];
  const double *value = call->in + 1;
  ONDO_EACH (each, site->settings) {
    int column = ondo_accessor_column(each->field, script);
    for (int i = 0; column && i < each->width; i++) ondo_pool_column(pool, column + i)[row] = value[i];
    value += each->width;
  }
  if (site->has_parent) attach(call, pool, row, value);
  if (site->gives_handle) call->out[0] = ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
}

typedef struct spawner {
  spawn_site *site;
  ondo_value object, parent;
  ondo_place *in;
  struct list_setting {
    ondo_storage list;
    ondo_value from;
  } * lists;
} spawner;

/* Settings are applied in order, so a later modifier overrides an earlier one. */
static void set(ondo_lowering *l, spawner *s, const ondo_storage *storage, ondo_value value) {
  ONDO_PUSH(l->arena, s->site->settings, (setting){storage->accessor, ondo_width(&value)});
  ondo_append_cells(l, &value, &s->in);
}

static void set_field(ondo_lowering *l, spawner *s, ondo_field field, ondo_value value) {
  ondo_storage storage = ondo_storage_of_object(l, &s->object, field);
  set(l, s, &storage, value);
}

static void set_variables(ondo_lowering *l, spawner *s, const ondo_node *table) {
  if (table->items) ONDO_LOWER_ERROR(l, ".With takes variables by name, as in .With { hp = 5 }");
  ONDO_EACH (entry, table->entries) {
    const char *what = ondo_arena_print(l->compiler->scratch, "'%s' in .With", entry->key);
    ondo_value value = ondo_lower_as(l, entry->value, ONDO_ACCEPTS_VALUE, what);
    ondo_storage variable = ondo_variable_of_object(l, &s->object, entry->key, true);
    ondo_note_supplied(l, &variable, &value);
    if (variable.is_list)
      ONDO_PUSH(l->compiler->scratch, s->lists, (struct list_setting){variable, value});
    else if (variable.type)
      set(l, s, &variable, ondo_convert(l, value, variable.type, what));
  }
}

const ondo_script_set *ondo_find_prefab(ondo_lowering *l, const ondo_node *name, int *index) {
  *index = -1;
  if (name->kind != ONDO_NODE_TEXT) return l->compiler->prefabs;
  const ondo_script *script = ondo_script_find(l->compiler, name->text);
  if (script && script->index > 0) {
    *index = script->index;
    return script->alone;
  }
  ondo_suggestion suggestion = {.wrong = name->text};
  ONDO_EACH (other, l->compiler->scripts) ondo_suggestion_offer(&suggestion, (*other)->name);
  if (script)
    ONDO_LOWER_ERROR(l, "Main cannot be instantiated; there is always exactly one");
  else if (ondo_kind_exists(l->compiler, name->text))
    ONDO_LOWER_ERROR(l, "'%s' is a tag; only a script can be instantiated", name->text);
  else
    ONDO_LOWER_ERROR(l, "there is no script '%s' to instantiate%s", name->text, ondo_suggestion_hint(&suggestion));
  return NULL;
}

static void apply_modifier(ondo_lowering *l, spawner *s, const ondo_node *link, const ondo_storage ***intos) {
  ondo_use use;
  if (!ondo_bind(l, link, &use)) return;
  if (ondo_link_is(link, "At")) {
    set_field(l, s, ondo_pose_field(l->dimensions, ONDO_POSITION), use.args[0]);
  } else if (ondo_link_is(link, "Facing")) {
    ondo_field rotation = ondo_pose_field(l->dimensions, ONDO_ROTATION);
    set_field(l, s, rotation,
              ondo_facing(l, use.args[0], ondo_constant(l, rotation.type, ondo_type_zero(rotation.type))));
    s->site->faces_world = s->site->part == 0;
  } else if (ondo_link_is(link, "ChildOf")) {
    s->parent = use.args[0];
  } else if (ondo_link_is(link, "ForPlayer")) {
    set_field(l, s, ondo_player_field, use.args[0]);
  } else if (ondo_link_is(link, "With")) {
    if (s->object.scripts) set_variables(l, s, use.args[0].node);
  } else {
    ONDO_PUSH(l->compiler->scratch, *intos, use.args[0].storage);
  }
}

static ondo_value emit_spawn(ondo_lowering *l, const ondo_use *use, const ondo_value *prefab, spawner s) {
  const ondo_storage **intos = NULL;
  ondo_storage player = ondo_storage_of_self(l, ondo_player_field);
  s.object = ondo_object(ONDO_CONST(l, 0), ondo_find_prefab(l, prefab->node, &s.site->script));
  ONDO_PUSH(l->compiler->scratch, s.in, prefab->at[0]);
  set_field(l, &s, ondo_player_field, ondo_storage_load(l, &player));
  ONDO_EACH (link, use->chain) apply_modifier(l, &s, *link, &intos);

  l->where = l->ir->origin.where = use->node->where;
  s.site->gives_handle |= intos || s.lists;
  ondo_kernel_spec spec = {spawn, s.site,
                           .accesses = {{ONDO_WRITES, ONDO_OF_OTHERS, ONDO_POPULATION, s.object.scripts},
                                        {ONDO_WRITES, ONDO_OF_WORLD, "@last_id"}}};
  if (s.parent.type) {
    s.site->has_parent = true;
    spec.accesses[2] = (ondo_access){ONDO_WRITES, ONDO_OF_WORLD, ONDO_LINKS};
    ondo_note_adoption(l, &s.object, &s.parent);
    ONDO_PUSH(l->compiler->scratch, s.in, s.parent.at[0]);
    bool own = ondo_same_place(s.parent.at[0], ondo_self(l).at[0]);
    ondo_append_pose(l, own ? NULL : &s.parent, &s.in);
  }
  ondo_ir_kernel(l->ir, spec, s.in, ONDO_LENGTH(s.in), s.object.at, s.site->gives_handle);
  ONDO_EACH (each, s.lists) {
    each->list.owner = s.object;
    ondo_list_assign(l, &each->list, &each->from);
  }
  ONDO_EACH (into, intos) {
    if ((*into)->is_list)
      ONDO_LOWER_ERROR(l, ".Into needs an object variable, but %s is a list", (*into)->title);
    else
      ondo_write(l, *into, s.object);
  }
  return s.object;
}

static void lower_instantiate(ondo_lowering *l, ondo_use *use) {
  use->result =
      emit_spawn(l, use, &use->args[0], (spawner){ONDO_BOX(l->arena, spawn_site, .gives_handle = !use->statement)});
}

void ondo_spawn_part(ondo_lowering *l, const ondo_use *use) {
  spawn_site *site = ONDO_BOX(l->arena, spawn_site, .part = ondo_text_id(use->args[0].node->text));
  emit_spawn(l, use, &use->args[1], (spawner){site, .parent = ondo_self(l)});
}

static void lower_load_scene(ondo_lowering *l, ondo_use *use) {
  int script;
  ondo_find_prefab(l, use->args[0].node, &script);
  ondo_ir_store(l->ir, ondo_global(ONDO_GLOBAL_SCENE), ondo_text_constant(l, use->args[0].node->text).at[0]);
}

/* ---- Destroying, disabling and enabling ---- */

enum { DESTROY, DISABLE, ENABLE };

static void destroy(ondo_kernel_call *call) {
  ondo_request_destroy(call->runtime, call->in[0], call->in[1] != 0, call->where);
}
static void enable(ondo_kernel_call *call) {
  ondo_request_enable(call->runtime, call->in[0], call->in[1] != 0, call->where);
}

static void lower_end(ondo_lowering *l, ondo_use *use) {
  bool other = ondo_given(&use->args[0]) || l->actor;
  ondo_value target = ondo_given(&use->args[0]) ? use->args[0] : ondo_self(l);
  ondo_place itself =
      other ? ONDO_OP2(l, EQUAL, target.at[0], ONDO_LOAD(l, ondo_column(ONDO_COLUMN_HANDLE))) : ONDO_CONST(l, 1);
  if (use->variant != ENABLE) {
    ondo_place bit = ONDO_CONST(l, use->variant == DESTROY ? ONDO_STATUS_ENDED : ONDO_STATUS_DISABLED);
    bit = ONDO_OP2(l, MULTIPLY, itself, bit);
    ondo_ir_store(l->ir, l->ended, ONDO_OP2(l, BIT_OR, ONDO_LOAD(l, l->ended), bit));
  }

  if (use->variant == DESTROY) {
    ondo_ir_kernel(l->ir, (ondo_kernel_spec){destroy, .flags = ONDO_KERNEL_ORDERED},
                   (ondo_place[]){target.at[0], itself}, 2, NULL, 0);
    return;
  }
  const ondo_script_set *scripts = ondo_proven_scripts(&target);
  ondo_kernel_spec spec = {enable, .accesses = {{ONDO_WRITES, ONDO_OF_OTHERS, ONDO_ENABLED, scripts}}};
  if (other) spec.accesses[1] = (ondo_access){ONDO_WRITES, ONDO_OF_OTHERS, "@status", scripts};
  ondo_ir_kernel(l->ir, spec, (ondo_place[]){target.at[0], ONDO_CONST(l, use->variant == ENABLE)}, 2, NULL, 0);
}

static const ondo_block blocks[] = {
    {"Prefab.Instantiate", "(text script); (text script) -> object", lower_instantiate,
     .chain = "At(position position); Facing(position direction); With(table variables); ForPlayer(number player); "
              "ChildOf(object parent); Into(variable reference)",
     .doc = "Requests a new object: by default at the origin, facing forward, for this object's player.",
     .chain_doc = "At: Where it starts; with ChildOf, within its parent.\n"
                  "Facing: The way that it faces.\n"
                  "With: Its variables, in place of their defaults, as in { hp = 5 }.\n"
                  "ForPlayer: The player that it belongs to.\n"
                  "ChildOf: Makes it a child of that object.\n"
                  "Into: Puts the new object into the variable, at once."},
    {"Scene.Load", "(name script)", lower_load_scene,
     .doc = "At the end of the tick, destroys all but Main, resets time and input modes, and spawns this script."},
    {"Object.Destroy", "(object object?)", lower_end, DESTROY,
     .doc = "Requests the end of an object, by default this one."},
    {"Object.Disable", "(object object?)", lower_end, DISABLE,
     .doc = "Stops an object's handlers, waits and drawing, and hides it from queries."},
    {"Object.Enable", "(object object?)", lower_end, ENABLE, .doc = "Lets a disabled object go on."},
};

const ondo_family ondo_spawn_family = {"Spawning and destroying", ONDO_BLOCKS(blocks)};
