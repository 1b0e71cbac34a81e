#include "compile/variables.h"

#include "base/suggest.h"
#include "compile/handler.h"
#include "compile/sets.h"

static const char *const scope_names[] = {[ONDO_SCOPE_OBJECT] = "Var",
                                          [ONDO_SCOPE_WORLD] = "GVar",
                                          [ONDO_SCOPE_RUN] = "Local",
                                          [ONDO_SCOPE_PROFILE] = "Profile"};

const char *ondo_scope_name(ondo_scope scope) { return scope_names[scope]; }

typedef struct group {
  ondo_variable **variables;
} group;

/* ---- The table ---- */

static bool is_global(ondo_scope scope) { return scope == ONDO_SCOPE_WORLD || scope == ONDO_SCOPE_PROFILE; }

static uint64_t owner_key(ondo_scope scope, int script, const ondo_node *list) {
  return ondo_hash_add(ondo_hash_add(ONDO_KEY(list), (uint64_t)script), scope);
}

static ondo_variable *find(const ondo_compiler *compiler, const char *name, ondo_scope scope, int script,
                           const ondo_node *list) {
  return ondo_map_get(&compiler->variables_by_owner, ONDO_KEY(name), owner_key(scope, script, list));
}

/* The object variables of one name, or with a NULL name the Locals of one run. */
static ondo_variable **group_of(const ondo_compiler *compiler, const char *name, uint64_t run) {
  const group *found = ondo_map_get(&compiler->variables_by_name, ONDO_KEY(name), run);
  return found ? found->variables : NULL;
}

static void join_group(ondo_compiler *compiler, const char *name, uint64_t run, ondo_variable *variable) {
  group *found = ondo_map_get(&compiler->variables_by_name, ONDO_KEY(name), run);
  if (!found)
    ondo_map_put(&compiler->variables_by_name, ONDO_KEY(name), run, found = ONDO_NEW(compiler->arena, group, 1));
  ONDO_PUSH(compiler->arena, found->variables, variable);
}

static ondo_variable *need(ondo_lowering *l, const char *name, ondo_scope scope, const ondo_node *list) {
  ondo_compiler *compiler = l->compiler;
  int script = is_global(scope) ? ONDO_WORLD : l->script->index;
  ondo_variable *variable = find(compiler, name, scope, script, list);
  if (variable) return variable;
  variable = ONDO_BOX(compiler->arena, ondo_variable, name, scope, script, list, {name}, .scripts = &ondo_no_scripts,
                      .where = l->where);
  /* In a running game it stays a stranger without a type, which is reported when it is used. */
  if (compiler->frozen) return variable;

  const ondo_variable *declaration = list ? find(compiler, name, scope, script, NULL) : NULL;
  if (declaration) *variable = *declaration;
  variable->list = list;
  ondo_map_put(&compiler->variables_by_owner, ONDO_KEY(name), owner_key(scope, script, list), variable);
  ONDO_PUSH(compiler->arena, compiler->variables, variable);
  if (scope == ONDO_SCOPE_OBJECT) join_group(compiler, name, 0, variable);
  if (list) join_group(compiler, NULL, owner_key(scope, script, list), variable);
  compiler->learned = true;
  return variable;
}

static void give_type(ondo_compiler *compiler, ondo_variable *variable, ondo_field shape, const double *defaults) {
  variable->field = (ondo_field){variable->name, shape.type, shape.list_capacity};
  if (variable->scope == ONDO_SCOPE_PROFILE) {
    variable->field.name = ondo_name(compiler, ONDO_PROFILE_PREFIX "%s", variable->name);
    variable->field.flags = ONDO_FIELD_PROFILE;
  }
  if (variable->scope == ONDO_SCOPE_RUN)
    memcpy(variable->start, defaults ? defaults : ondo_type_zero(shape.type), sizeof variable->start);
  else
    variable->field = *ondo_field_need(compiler, variable->script, variable->field, defaults);
  compiler->learned = true;
}

static const char *title_of(ondo_compiler *compiler, const ondo_variable *variable) {
  return ondo_name(compiler, "%s.%s", scope_names[variable->scope], variable->name);
}

static const char *describe_field(ondo_lowering *l, const ondo_field *field) {
  return ondo_describe(l, &(ondo_value){field->type, field->list_capacity > 0});
}

static ondo_field shape_of(const ondo_value *value) {
  return (ondo_field){.type = value->type, .list_capacity = value->is_list ? value->storage->capacity : 0};
}

static bool check_name(ondo_lowering *l, ondo_scope scope, const char *name) {
  if (name[0] == '@')
    ONDO_LOWER_ERROR(l, "%s[\"%s\"]: names that start with @ are Ondo's own", scope_names[scope], name);
  return name[0] != '@';
}

static bool check_shape(ondo_lowering *l, ondo_scope scope, const ondo_value *value) {
  if (scope == ONDO_SCOPE_PROFILE && value->type == ONDO_TYPE_OBJECT) {
    ONDO_LOWER_ERROR(l, "the profile outlasts every object, so it cannot hold one; use a GVar");
    return false;
  }
  if (scope != ONDO_SCOPE_RUN || !value->is_list) return true;
  ONDO_LOWER_ERROR(l, "a Local cannot hold a list; use a Var or a GVar");
  return false;
}

void ondo_variable_declare(ondo_lowering *l, ondo_scope scope, const char *name, const ondo_value *value) {
  double cells[ONDO_WIDEST] = {0};
  if (!check_name(l, scope, name) || !check_shape(l, scope, value)) return;
  if (!value->type && value->node && value->node->kind == ONDO_NODE_TABLE) {
    ONDO_LOWER_ERROR(l, "%s.%s needs a type and a capacity, as in List(\"number\", 16)", scope_names[scope], name);
    return;
  }
  if (!ondo_is_constant(l, value, cells)) {
    ONDO_LOWER_ERROR(l, "the default of %s.%s must be known at load; give it a live value with .Set in On.Ready",
                     scope_names[scope], name);
    return;
  }
  const double *defaults = value->is_list ? value->storage->constant : cells;
  ondo_field shape = shape_of(value);
  ondo_variable *variable = need(l, name, scope, NULL);
  if (!variable->declared) {
    variable->declared = true;
    variable->where = l->where;
    give_type(l->compiler, variable, shape, defaults);
  } else if (variable->field.type != shape.type || variable->field.list_capacity != shape.list_capacity) {
    ONDO_LOWER_ERROR(l, "%s was declared differently, as %s, at %s:%d", title_of(l->compiler, variable),
                     describe_field(l, &variable->field), variable->where.file, variable->where.line);
  } else {
    /* As with any Lua assignment the last one holds, so a script can adjust what a shared body declared. */
    double *kept = scope == ONDO_SCOPE_RUN
                       ? variable->start
                       : ondo_layout_of(l->compiler, variable->script)->defaults + variable->field.column;
    memcpy(kept, defaults, sizeof(double) * (size_t)ondo_field_width(&shape));
  }
}

/* Searching the game for a better message is slow, and the findings of a round that learned something are dropped. */
static bool is_worth_explaining(const ondo_compiler *compiler) { return !compiler->learned; }

/* ---- Finding storage ---- */

static ondo_storage *local_storage(ondo_lowering *l, const ondo_variable *variable) {
  ondo_storage *storage = ondo_map_get(&l->shared, ONDO_KEY(variable), ONDO_KEY(l->run->key));
  if (storage) return storage;
  storage = ONDO_NEW(l->compiler->scratch, ondo_storage, 1);
  const char *name = ondo_name(l->compiler, "Local.%s", variable->name);
  if (l->run->routine) name = ondo_name(l->compiler, "%s:%s", l->run->routine, name);
  *storage = ondo_storage_named(l, variable->field.type, name, variable->start);
  ondo_map_put(&l->shared, ONDO_KEY(variable), ONDO_KEY(l->run->key), storage);
  return storage;
}

void ondo_locals_begin(ondo_lowering *l) {
  if (l->compiler->frozen) return;
  ondo_variable **locals = group_of(l->compiler, NULL, owner_key(ONDO_SCOPE_RUN, l->script->index, l->run->list));
  ONDO_EACH (local, locals)
    ondo_storage_store(l, local_storage(l, *local), ondo_constant(l, (*local)->field.type, (*local)->start));
}

ondo_storage ondo_variable_storage(ondo_lowering *l, ondo_scope scope, const char *name) {
  if (!check_name(l, scope, name)) return (ondo_storage){0};
  if (scope == ONDO_SCOPE_OBJECT && l->actor) return ondo_variable_of_object(l, l->actor, name, false);
  if (scope == ONDO_SCOPE_RUN && (!l->run || l->compiler->frozen)) {
    ONDO_LOWER_ERROR(l, "Local.%s lasts for one run of a handler, so it cannot be used here", name);
    return (ondo_storage){0};
  }
  ondo_variable *variable = need(l, name, scope, scope == ONDO_SCOPE_RUN ? l->run->list : NULL);
  int column = variable->field.column;
  ondo_storage storage =
      scope == ONDO_SCOPE_RUN
          ? *local_storage(l, variable)
          : ondo_storage_at(variable->field, is_global(scope) ? ondo_global(column) : ondo_column(column));
  storage.title = title_of(l->compiler, variable);
  storage.scripts = variable->scripts;
  storage.open = true;
  ONDO_PUSH(l->compiler->scratch, storage.variables, variable);
  return storage;
}

/* A block that writes the variable may have been passed over, for a mistake of its own. */
static void report_missing(ondo_lowering *l, const char *name, const char *message) {
  if (is_worth_explaining(l->compiler) && ondo_graph_find_write(l->compiler, name))
    ondo_symptom(l->compiler, l->where, "%s", message);
  else
    ONDO_LOWER_ERROR(l, "%s", message);
}

static void report_unknown_member(ondo_lowering *l, const ondo_script_set *owners, const char *name) {
  ondo_suggestion suggestion = {.wrong = name};
  ONDO_EACH (each, l->compiler->variables)
    if ((*each)->scope == ONDO_SCOPE_OBJECT && (!owners->count || ondo_script_set_has(owners, (*each)->script)))
      ondo_suggestion_offer(&suggestion, (*each)->name);
  const char *lack = "no script that this object may be has a";
  if (owners->count == 1)
    lack = ondo_arena_print(l->compiler->scratch, "'%s' has no", l->compiler->scripts[owners->scripts[0]]->name);
  report_missing(
      l, name,
      ondo_arena_print(l->compiler->scratch, "%s variable '%s'%s", lack, name, ondo_suggestion_hint(&suggestion)));
}

/* The variables that `owner.Var.name` may be. */
static ondo_variable **candidates(ondo_lowering *l, const ondo_value *owner, const char *name, bool required) {
  const ondo_script_set *owners = owner->scripts ? owner->scripts : &ondo_no_scripts;
  ondo_variable **all = group_of(l->compiler, name, 0), **found = NULL;
  ONDO_EACH (variable, all)
    if (ondo_script_set_has(owners, (*variable)->script)) ONDO_PUSH(l->compiler->scratch, found, *variable);
  if (found) return found;
  if (!all || required) {
    report_unknown_member(l, owners, name);
    return NULL;
  }
  /* The owner's scripts may still be growing; only when nothing else helps does the name alone decide. */
  if (l->compiler->inference < ONDO_INFER_BY_NAME) {
    l->compiler->wants_names = true;
    return NULL;
  }
  if (owners->count && !owner->open)
    ondo_note(l->compiler, l->where, "this object has no variable '%s', so it reads as zero and ignores writes", name);
  ONDO_EACH (variable, all) ONDO_PUSH(l->compiler->scratch, found, *variable);
  return found;
}

ondo_storage ondo_variable_of_object(ondo_lowering *l, const ondo_value *owner, const char *name, bool required) {
  ondo_variable **variables = candidates(l, owner, name, required);
  const ondo_variable *typed = NULL;
  const ondo_script_set *held = &ondo_no_scripts;
  ONDO_EACH (each, variables) {
    const ondo_variable *variable = *each;
    held = ondo_set_union(l->arena, held, variable->scripts);
    if (!variable->field.type) continue;
    if (!typed) typed = variable;
    if (variable->field.type == typed->field.type && !variable->field.list_capacity == !typed->field.list_capacity)
      continue;
    ONDO_LOWER_ERROR(l, "this object may be '%s', where Var.%s is %s, or '%s', where it is %s",
                     l->compiler->scripts[typed->script]->name, name, describe_field(l, &typed->field),
                     l->compiler->scripts[variable->script]->name, describe_field(l, &variable->field));
    return (ondo_storage){0};
  }
  ondo_storage storage = typed ? ondo_storage_by_name(l, owner, typed->field) : (ondo_storage){0};
  storage.title = ondo_name(l->compiler, "Var.%s", name);
  storage.variables = variables;
  storage.scripts = held;
  storage.open = true;
  return storage;
}

/* ---- Reading and writing ---- */

/* The nearest name among its neighbours that are written, or among those that are read. */
static const char *suggest_neighbour(ondo_compiler *compiler, const ondo_variable *variable, bool written) {
  ondo_suggestion suggestion = {.wrong = variable->name};
  const ondo_variable *twin = NULL;
  ONDO_EACH (each, compiler->variables) {
    const ondo_variable *other = *each;
    if (!other->declared && !(written ? other->written : other->read)) continue;
    if (other->scope == variable->scope && other->script == variable->script)
      ondo_suggestion_offer(&suggestion, other->name);
    if (other->scope != variable->scope && other->name == variable->name && !twin) twin = other;
  }
  if (suggestion.best || !twin) return ondo_arena_print(compiler->scratch, "%s", ondo_suggestion_hint(&suggestion));
  return ondo_arena_print(compiler->scratch, "; did you mean %s?", title_of(compiler, twin));
}

static const char *advice_on_unwritten(ondo_compiler *compiler, const ondo_variable *variable) {
  if (variable->supplied) return "; .With only sets a variable that the script has, so declare it there";
  const char *hint = suggest_neighbour(compiler, variable, true);
  if (*hint) return hint;
  const ondo_parameter *target = ondo_graph_find_write(compiler, variable->name);
  return ondo_arena_print(compiler->scratch, "; declare it, as in `%s = %s`", title_of(compiler, variable),
                          target && !strcmp(target->name, "list") ? "List(\"number\", 16)" : "0");
}

/* Once, at its first use. */
static void report_unwritten(ondo_lowering *l, const ondo_variable *variable) {
  ondo_compiler *compiler = l->compiler;
  if (ondo_map_get(&compiler->said, ONDO_KEY(variable), 0)) return;
  ondo_map_put(&compiler->said, ONDO_KEY(variable), 0, (void *)variable);
  const char *advice = is_worth_explaining(compiler) ? advice_on_unwritten(compiler, variable) : "";
  report_missing(
      l, variable->name,
      ondo_arena_print(compiler->scratch, "%s is never declared or written%s", title_of(compiler, variable), advice));
}

ondo_value ondo_read(ondo_lowering *l, const ondo_storage *storage) {
  bool written = false;
  ONDO_EACH (variable, storage->variables) {
    (*variable)->read = true;
    written |= (*variable)->written;
  }
  if (!storage->type && storage->variables && !written) report_unwritten(l, storage->variables[0]);
  return ondo_storage_load(l, storage);
}

static void mark_written(ondo_lowering *l, ondo_variable *variable) {
  if (l->compiler->frozen && !variable->field.type) report_unwritten(l, variable);
  if (l->compiler->frozen || variable->written) return;
  variable->written = true;
  if (!variable->declared) variable->where = l->where;
  l->compiler->learned |= !variable->declared;
}

bool ondo_note_hint(ondo_lowering *l, const ondo_storage *storage, ondo_type hint) {
  ONDO_EACH (variable, storage->variables) {
    mark_written(l, *variable);
    if (storage->partial) (*variable)->hint = ondo_accepted_type(l, ONDO_ACCEPTS_POSITION);
    if (!(*variable)->hint) (*variable)->hint = hint;
  }
  return storage->type != ONDO_TYPE_UNKNOWN;
}

void ondo_note_objects(ondo_lowering *l, const ondo_storage *storage, const ondo_value *value) {
  if (!value->scripts || value->type != ONDO_TYPE_OBJECT || l->compiler->frozen) return;
  ONDO_EACH (variable, storage->variables) {
    const ondo_script_set *held = ondo_set_union(l->compiler->arena, (*variable)->scripts, value->scripts);
    l->compiler->learned |= held != (*variable)->scripts;
    (*variable)->scripts = held;
  }
}

void ondo_note_supplied(ondo_lowering *l, const ondo_storage *storage, const ondo_value *value) {
  ondo_note_objects(l, storage, value);
  if (storage->type || l->compiler->frozen) return;
  ONDO_EACH (variable, storage->variables) {
    l->compiler->learned |= !(*variable)->supplied;
    (*variable)->supplied = true;
  }
}

bool ondo_note_write(ondo_lowering *l, const ondo_storage *storage, const ondo_value *value) {
  ondo_note_objects(l, storage, value);
  ONDO_EACH (variable, storage->variables)
    if (!(*variable)->field.type && value->type && !storage->partial && !l->compiler->frozen &&
        check_shape(l, (*variable)->scope, value))
      give_type(l->compiler, *variable,
                storage->type ? (ondo_field){.type = storage->type, .list_capacity = storage->capacity}
                              : shape_of(value),
                NULL);
  return ondo_note_hint(l, storage, ONDO_TYPE_UNKNOWN);
}

void ondo_write(ondo_lowering *l, const ondo_storage *storage, ondo_value value) {
  if (ondo_note_write(l, storage, &value))
    ondo_storage_store(l, storage,
                       ondo_convert(l, value, storage->type,
                                    ondo_arena_print(l->compiler->scratch, "what goes into %s", storage->title)));
}

/* ---- After a round ---- */

static bool is_untyped(const ondo_variable *variable) { return variable->written && !variable->field.type; }

bool ondo_variables_any_untyped(const ondo_compiler *compiler) {
  ONDO_EACH (variable, compiler->variables)
    if (is_untyped(*variable)) return true;
  return false;
}

void ondo_variables_guess(ondo_compiler *compiler) {
  bool hinted = false;
  ONDO_EACH (variable, compiler->variables) hinted |= is_untyped(*variable) && (*variable)->hint;
  ONDO_EACH (variable, compiler->variables)
    if (is_untyped(*variable) && (!hinted || (*variable)->hint))
      give_type(compiler, *variable, (ondo_field){.type = hinted ? (*variable)->hint : ONDO_TYPE_NUMBER}, NULL);
}

void ondo_variables_warn_unread(ondo_compiler *compiler) {
  enum { MOST_SUGGESTIONS = 100 };
  int warned = 0;
  ONDO_EACH (each, compiler->variables) {
    const ondo_variable *variable = *each;
    if (!variable->written || variable->read || variable->declared) continue;
    const char *hint = warned++ < MOST_SUGGESTIONS ? suggest_neighbour(compiler, variable, false) : "";
    ondo_warning(compiler, variable->where, "%s is written but never read%s", title_of(compiler, variable),
                 *hint ? hint : "; declare it if that is meant");
  }
}

bool ondo_variable_node_may_be(const ondo_compiler *compiler, const ondo_node *node, ondo_type type) {
  const char *name = ondo_variable_named_by(node), *block = node->block->name + (node->block->name[0] == ':');
  if (!name) return false;
  /* The node was never lowered, so nothing is known of whose variable it is. */
  ONDO_EACH (each, compiler->variables) {
    const ondo_variable *variable = *each;
    const char *scope = scope_names[variable->scope];
    if (variable->name == name && !strncmp(block, scope, strlen(scope)) && variable->field.type == type &&
        !variable->field.list_capacity)
      return true;
  }
  return false;
}
