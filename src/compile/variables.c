#include "compile/variables.h"

#include "base/suggest.h"
#include "compile/chase.h"
#include "compile/run.h"
#include "compile/sets.h"

static const char *const scope_names[] = {[ONDO_SCOPE_OBJECT] = "Var",
                                          [ONDO_SCOPE_WORLD] = "GVar",
                                          [ONDO_SCOPE_RUN] = "Local",
                                          [ONDO_SCOPE_PROFILE] = "Profile"};

const char *ondo_scope_name(ondo_scope scope) { return scope_names[scope]; }

typedef struct group {
  ondo_variable **variables;
  int changes; /* how often one was added, or something was learned of one */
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
static group *find_group(const ondo_compiler *compiler, const char *name, uint64_t run) {
  return ondo_map_get(&compiler->variables_by_name, ONDO_KEY(name), run);
}

static ondo_variable **group_of(const ondo_compiler *compiler, const char *name, uint64_t run) {
  const group *found = find_group(compiler, name, run);
  return found ? found->variables : NULL;
}

static void join_group(ondo_compiler *compiler, const char *name, uint64_t run, ondo_variable *variable) {
  group *found = find_group(compiler, name, run);
  if (!found)
    ondo_map_put(&compiler->variables_by_name, ONDO_KEY(name), run, found = ONDO_NEW(compiler->arena, group, 1));
  ONDO_PUSH(compiler->arena, found->variables, variable);
  variable->rank = ONDO_LENGTH(found->variables);
  found->changes++;
}

static void note_learned(ondo_compiler *compiler, ondo_variable *variable) {
  compiler->learned = true;
  if (variable->scope == ONDO_SCOPE_OBJECT) find_group(compiler, variable->name, 0)->changes++;
  ondo_chase_wake(compiler, variable);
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
  note_learned(compiler, variable);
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
  ondo_variable **known = is_worth_explaining(l->compiler) ? l->compiler->variables : NULL;
  ONDO_EACH (each, known)
    if ((*each)->scope == ONDO_SCOPE_OBJECT && (!owners->count || ondo_script_set_has(owners, (*each)->script)))
      ondo_suggestion_offer(&suggestion, (*each)->name);
  const char *lack = "no script that this object may be has a";
  if (owners->count == 1)
    lack = ondo_arena_print(l->compiler->scratch, "'%s' has no", l->compiler->scripts[owners->scripts[0]]->name);
  report_missing(
      l, name,
      ondo_arena_print(l->compiler->scratch, "%s variable '%s'%s", lack, name, ondo_suggestion_hint(&suggestion)));
}

/* The variables that `owner.Var.name` may be, in the order of their group. Many blocks ask about the same many scripts,
 * so this is kept for the round. */
typedef struct candidates {
  ondo_variable **variables;
  const ondo_variable *typed, *rival; /* the first with a type, and the first with another */
  const ondo_script_set *held;
  int changes;            /* the group's, when this was made */
  int owners, last_owner; /* how many of the owner's scripts have been looked at */
} candidates;

static void add_candidate(ondo_compiler *compiler, candidates *found, ondo_variable *variable) {
  ONDO_PUSH(compiler->scratch, found->variables, variable);
  ondo_set_grow(compiler->round, &found->held, variable->scripts);
  if (!variable->field.type) return;
  if (!found->typed) found->typed = variable;
  const ondo_field *first = &found->typed->field;
  bool agrees = variable->field.type == first->type && !variable->field.list_capacity == !first->list_capacity;
  if (!agrees && !found->rival) found->rival = variable;
}

/* Takes in the scripts that are new to it. Returns false if they do not come in the group's order. */
static bool extend_candidates(ondo_compiler *compiler, candidates *found, const ondo_script_set *owners,
                              const char *name) {
  for (; found->owners < owners->count; found->owners++) {
    found->last_owner = owners->scripts[found->owners];
    ondo_variable *variable = find(compiler, name, ONDO_SCOPE_OBJECT, found->last_owner, NULL);
    if (variable && found->variables && variable->rank < ONDO_LAST(found->variables)->rank) return false;
    if (variable) add_candidate(compiler, found, variable);
  }
  return true;
}

static const candidates *candidates_among(ondo_compiler *compiler, const ondo_script_set *owners, const char *name) {
  const group *all = find_group(compiler, name, 0);
  candidates *found = ondo_map_get(&compiler->memo, ONDO_KEY(name), ONDO_KEY(owners));
  if (!found)
    ondo_map_put(&compiler->memo, ONDO_KEY(name), ONDO_KEY(owners),
                 found = ONDO_BOX(compiler->scratch, candidates, .changes = -1));
  const candidates none = {.held = &ondo_no_scripts, .changes = all->changes};
  if (found->changes != all->changes || (found->owners && owners->scripts[found->owners - 1] != found->last_owner))
    *found = none;
  bool few_to_add = owners->count - found->owners <= ONDO_LENGTH(all->variables);
  if (few_to_add && extend_candidates(compiler, found, owners, name)) return found;

  *found = none;
  ONDO_EACH (variable, all->variables)
    if (ondo_script_set_has(owners, (*variable)->script)) add_candidate(compiler, found, *variable);
  found->owners = owners->count;
  found->last_owner = owners->scripts[owners->count - 1];
  return found;
}

/* NULL if there are none. */
static const candidates *find_candidates(ondo_lowering *l, const ondo_value *owner, const char *name, bool required) {
  const ondo_script_set *owners = owner->scripts ? owner->scripts : &ondo_no_scripts;
  const candidates *found = find_group(l->compiler, name, 0) ? candidates_among(l->compiler, owners, name) : NULL;
  if (found && found->variables) return found;
  if (!found || required) {
    report_unknown_member(l, owners, name);
    return NULL;
  }
  /* The owner's scripts may still be growing; only when nothing else helps does the name alone decide. */
  if (l->compiler->inference < ONDO_INFER_BY_NAME) {
    l->compiler->wants_names = true;
    return NULL;
  }
  if (owners->count && owner == l->actor && find(l->compiler, name, ONDO_SCOPE_OBJECT, l->script->index, NULL))
    ondo_warning(l->compiler, l->where,
                 "inside .Do, Var.%s is the other object's, which has none; pass this object's in through a Local",
                 name);
  else if (owners->count && !owner->open)
    ondo_note(l->compiler, l->where, "this object has no variable '%s', so it reads as zero and ignores writes", name);
  return candidates_among(l->compiler, l->compiler->everyone, name);
}

ondo_storage ondo_variable_of_object(ondo_lowering *l, const ondo_value *owner, const char *name, bool required) {
  const candidates *found = find_candidates(l, owner, name, required);
  if (found && found->rival) {
    ONDO_LOWER_ERROR(l, "this object may be '%s', where Var.%s is %s, or '%s', where it is %s",
                     l->compiler->scripts[found->typed->script]->name, name, describe_field(l, &found->typed->field),
                     l->compiler->scripts[found->rival->script]->name, describe_field(l, &found->rival->field));
    return (ondo_storage){0};
  }
  ondo_storage storage =
      found && found->typed ? ondo_storage_by_name(l, owner, found->typed->field) : (ondo_storage){0};
  storage.title = ondo_name(l->compiler, "Var.%s", name);
  storage.variables = found ? found->variables : NULL;
  storage.scripts = found ? found->held : &ondo_no_scripts;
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

static bool is_written(const ondo_storage *storage) {
  ONDO_EACH (variable, storage->variables)
    if ((*variable)->written) return true;
  return false;
}

/* What is done to each of a storage's variables, and need be done only once. A hint is added to the last. */
enum { READ, TYPED, WRITTEN_IN_PART, WRITTEN };

static int first_unmarked(ondo_compiler *compiler, const ondo_storage *storage, int mark) {
  enum { FEW = 8 };
  if (ONDO_LENGTH(storage->variables) <= FEW) return 0;
  int *marked = ondo_map_get(&compiler->memo, ONDO_KEY(storage->variables), (uint64_t)mark);
  if (!marked)
    ondo_map_put(&compiler->memo, ONDO_KEY(storage->variables), (uint64_t)mark,
                 marked = ONDO_NEW(compiler->scratch, int, 1));
  const int first = *marked;
  *marked = ONDO_LENGTH(storage->variables);
  return first;
}

ondo_value ondo_read(ondo_lowering *l, const ondo_storage *storage) {
  ondo_chase_read(l->compiler, storage);
  for (int i = first_unmarked(l->compiler, storage, READ); i < ONDO_LENGTH(storage->variables); i++)
    storage->variables[i]->read = true;
  if (!storage->type && storage->variables && !is_written(storage)) report_unwritten(l, storage->variables[0]);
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
  int mark = storage->partial ? WRITTEN_IN_PART : WRITTEN + (int)hint;
  for (int i = first_unmarked(l->compiler, storage, mark); i < ONDO_LENGTH(storage->variables); i++) {
    ondo_variable *variable = storage->variables[i];
    mark_written(l, variable);
    if (storage->partial) variable->hint = ondo_accepted_type(l, ONDO_ACCEPTS_POSITION);
    if (!variable->hint) variable->hint = hint;
  }
  return storage->type != ONDO_TYPE_UNKNOWN;
}

void ondo_note_objects(ondo_lowering *l, const ondo_storage *storage, const ondo_value *value) {
  if (!value->scripts || value->type != ONDO_TYPE_OBJECT || l->compiler->frozen) return;
  ONDO_EACH (variable, storage->variables)
    if (ondo_set_grow(l->compiler->arena, &(*variable)->scripts, value->scripts)) note_learned(l->compiler, *variable);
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
  if (!value->type || storage->partial || l->compiler->frozen) return ondo_note_hint(l, storage, ONDO_TYPE_UNKNOWN);
  for (int i = first_unmarked(l->compiler, storage, TYPED); i < ONDO_LENGTH(storage->variables); i++) {
    ondo_variable *variable = storage->variables[i];
    if (variable->field.type || !check_shape(l, variable->scope, value)) continue;
    give_type(l->compiler, variable,
              storage->type ? (ondo_field){.type = storage->type, .list_capacity = storage->capacity} : shape_of(value),
              NULL);
  }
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
