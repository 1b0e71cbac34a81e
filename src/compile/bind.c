/* Binds a block's arguments: picks the form that they fit, computes and converts them, or says why none fits. */
#include "compile/bind.h"

#include "base/suggest.h"
#include "compile/storage.h"

/* ---- One argument ---- */

static const ondo_parameter *parameter_at(const ondo_form *form, int index) {
  int count = ONDO_LENGTH(form->parameters);
  return &form->parameters[index < count ? index : count - 1];
}

static bool stays_node(const ondo_parameter *parameter) {
  return parameter->later || parameter->accepts >= ONDO_ACCEPTS_BLOCKS;
}

static bool is_unknown(const ondo_value *value) { return value->type == ONDO_TYPE_UNKNOWN; }

static bool fits(const ondo_lowering *l, const ondo_value *value, int accepts) {
  ondo_node_kind kind = value->node->kind;
  switch (accepts) {
  case ONDO_ACCEPTS_BLOCKS:
  case ONDO_ACCEPTS_LUA: return true;
  case ONDO_ACCEPTS_TABLE: return kind == ONDO_NODE_TABLE;
  case ONDO_ACCEPTS_FUNCTION: return kind == ONDO_NODE_FUNCTION;
  case ONDO_ACCEPTS_NAME:
  case ONDO_ACCEPTS_KIND: return kind == ONDO_NODE_TEXT;
  default: break;
  }
  bool empty_list = ondo_node_is_array(value->node) && !value->node->items;
  if (kind != ONDO_NODE_BLOCK && is_unknown(value))
    return empty_list && (accepts == ONDO_ACCEPTS_VALUE || accepts == ONDO_ACCEPTS_LIST);
  switch (accepts) {
  case ONDO_ACCEPTS_VARIABLE: return value->storage ? !value->storage->constant : is_unknown(value);
  case ONDO_ACCEPTS_VALUE: return true;
  case ONDO_ACCEPTS_LIST: return value->is_list || is_unknown(value);
  case ONDO_ACCEPTS_ITEM:
  case ONDO_ACCEPTS_ANY: return !value->is_list;
  case ONDO_ACCEPTS_VECTOR: return ondo_fits(l, value, ONDO_TYPE_VECTOR3);
  case ONDO_ACCEPTS_CONDITION: return kind != ONDO_NODE_BOOL && ondo_fits(l, value, ONDO_TYPE_BOOL);
  default: return ondo_fits(l, value, ondo_accepted_type(l, accepts));
  }
}

static const char *describe_wanted(ondo_lowering *l, int accepts) {
  switch (accepts) {
  case ONDO_ACCEPTS_NAME: return "a name in quotes";
  case ONDO_ACCEPTS_KIND: return "a script's name or a tag, in quotes";
  case ONDO_ACCEPTS_ANY:
  case ONDO_ACCEPTS_ITEM: return "a single value";
  default: break;
  }
  ondo_type type = accepts == ONDO_ACCEPTS_CONDITION ? ONDO_TYPE_UNKNOWN : ondo_accepted_type(l, accepts);
  return type ? ondo_describe(l, &(ondo_value){type})
              : ondo_arena_print(l->compiler->scratch, "a %s", ondo_accepts_name(accepts));
}

static const char *advice_on_misfit(const ondo_value *value, int accepts) {
  if (value->is_list || value->node->kind != ONDO_NODE_BLOCK) return "";
  if (accepts == ONDO_ACCEPTS_CONDITION && value->type == ONDO_TYPE_NUMBER) return "; compare it, as in .Above(0)";
  if (accepts == ONDO_ACCEPTS_CONDITION && value->type == ONDO_TYPE_OBJECT) return "; ask whether it .Exists()";
  if (accepts == ONDO_ACCEPTS_VARIABLE) return " that was computed";
  return accepts == ONDO_ACCEPTS_NAME || accepts == ONDO_ACCEPTS_KIND ? " that is known only as the game runs" : "";
}

static void report_misfit(ondo_lowering *l, const ondo_value *value, int accepts, const char *what) {
  if (accepts == ONDO_ACCEPTS_CONDITION && value->node->kind == ONDO_NODE_BOOL)
    ONDO_LOWER_ERROR(l,
                     "%s is the plain Lua value %s, decided once at load; `==`, `~=` and `not` do not work on blocks, "
                     "so use .Is(...), .IsNot(...) or Not(...)",
                     what, value->node->number ? "true" : "false");
  else if (is_unknown(value) && value->node->kind == ONDO_NODE_BLOCK)
    ondo_symptom(l->compiler, l->where, "%s must be %s, not a block", what, describe_wanted(l, accepts));
  else
    ONDO_LOWER_ERROR(l, "%s must be %s, not %s%s", what, describe_wanted(l, accepts), ondo_describe(l, value),
                     advice_on_misfit(value, accepts));
}

ondo_value ondo_lower_as(ondo_lowering *l, const ondo_node *node, int accepts, const char *what) {
  ondo_value value = ondo_lower_value(l, node);
  if (!fits(l, &value, accepts)) {
    report_misfit(l, &value, accepts, what);
    value = (ondo_value){.node = node};
  }
  ondo_type type = ondo_accepted_type(l, accepts);
  return type ? ondo_convert(l, value, type, what) : value;
}

/* ---- All arguments ---- */

typedef struct binding {
  const ondo_node *node;
  const ondo_form *forms;
  ondo_usage at;
  const char *title;
  const ondo_node **arguments; /* by parameter; NULL for an option that was left out */
  int count;
} binding;

static bool is_method(const binding *b) { return !b->node->previous && strchr(b->node->block->name, ':'); }

static bool is_candidate(const binding *b, const ondo_form *form) {
  if (b->node->previous) return form->name == b->node->text;
  return b->at == ONDO_AS_ANYTHING || (b->at == ONDO_AS_STATEMENT) == (form->result == ONDO_ACCEPTS_NOTHING);
}

static bool takes_these(const binding *b, const ondo_form *form) {
  int count = ONDO_LENGTH(b->node->items);
  return is_candidate(b, form) && count >= form->least && count <= form->most;
}

static const char *argument_title(ondo_lowering *l, const binding *b, const ondo_form *form, int index) {
  if (index == 0 && is_method(b)) return ondo_arena_print(l->compiler->scratch, "what comes before %s", b->title);
  if (parameter_at(form, index)->rest)
    return ondo_arena_print(l->compiler->scratch, "argument %d of %s", index + 1, b->title);
  return ondo_arena_print(l->compiler->scratch, "'%s' of %s", parameter_at(form, index)->name, b->title);
}

/* "(number, vector?) or (text)" */
static const char *describe_forms(ondo_lowering *l, const binding *b, bool with_receiver) {
  ondo_arena *scratch = l->compiler->scratch;
  const char *text = "";
  ONDO_EACH (form, b->forms) {
    if (!is_candidate(b, form)) continue;
    const char *parameters = "";
    for (int i = is_method(b) && !with_receiver; i < ONDO_LENGTH(form->parameters); i++) {
      const ondo_parameter *parameter = &form->parameters[i];
      const char *suffix = parameter->optional ? "?" : "";
      parameters = ondo_arena_print(scratch, "%s%s%s%s: %s%s", parameters, *parameters ? ", " : "",
                                    form->options && i == form->leading ? "{ " : "", parameter->name,
                                    ondo_accepts_name(parameter->accepts), parameter->rest ? "..." : suffix);
    }
    if (form->options) parameters = ondo_arena_print(scratch, "%s }", parameters);
    bool bare = form->options && !form->leading;
    text = ondo_arena_print(scratch, bare ? "%s%s%s" : "%s%s(%s)", text, *text ? " or " : "", parameters);
  }
  return text;
}

static void report_count(ondo_lowering *l, const binding *b) {
  int count = ONDO_LENGTH(b->node->items) - is_method(b);
  const char *forms = describe_forms(l, b, false);
  const ondo_definition *definition = ondo_catalog_definition(l->compiler->catalog, b->node->block);
  const char *link = b->node->previous ? NULL : ondo_definition_link_for_surplus(definition, b->count);
  if (*forms)
    ONDO_LOWER_ERROR(l, "%s takes %s, but was given %d argument%s%s", b->title, forms, count, count == 1 ? "" : "s",
                     link ? ondo_arena_print(l->compiler->scratch, "; its blocks go after it, in .%s(...)", link) : "");
  else if (b->at == ONDO_AS_STATEMENT)
    ONDO_LOWER_ERROR(l, "%s only gives a value, so it does nothing in a list of blocks", b->title);
  else
    ONDO_LOWER_ERROR(l, "%s does something and gives no value", b->title);
}

/* A last option of `blocks` gets the table itself, for the sake of its items. */
static bool spread_options(ondo_lowering *l, binding *b, const ondo_form *form) {
  const ondo_node *table = b->count > form->leading ? ONDO_LAST(b->node->items) : &(ondo_node){ONDO_NODE_TABLE};
  bool takes_items = ONDO_LAST(form->parameters).rest;
  if (table->kind != ONDO_NODE_TABLE || (table->items && !takes_items)) {
    ONDO_LOWER_ERROR(l, "%s takes a table of named options: %s", b->title, describe_forms(l, b, false));
    return false;
  }
  b->count = ONDO_LENGTH(form->parameters);
  b->arguments = ONDO_NEW(l->compiler->scratch, const ondo_node *, b->count);
  for (int i = 0; i < form->leading; i++) b->arguments[i] = b->node->items[i];
  if (table->items) b->arguments[b->count - 1] = ONDO_LAST(b->node->items);
  ONDO_EACH (entry, table->entries) {
    int i = form->leading, named = b->count - takes_items;
    while (i < named && form->parameters[i].name != entry->key) i++;
    if (i < named) {
      b->arguments[i] = entry->value;
      continue;
    }
    ondo_suggestion suggestion = {.wrong = entry->key};
    for (i = form->leading; i < named; i++) ondo_suggestion_offer(&suggestion, form->parameters[i].name);
    const char *hint = ondo_suggestion_hint(&suggestion);
    ONDO_LOWER_ERROR(l, "%s has no option '%s'%s%s", b->title, entry->key, *hint ? hint : "; it takes ",
                     *hint ? "" : describe_forms(l, b, false));
    return false;
  }
  for (int i = 0; i < b->count; i++)
    if (!b->arguments[i] && !form->parameters[i].optional) {
      ONDO_LOWER_ERROR(l, "%s needs the option '%s'", b->title, form->parameters[i].name);
      return false;
    }
  return true;
}

/* Forms that take the same number of arguments must agree on which of them stay nodes. */
static void compute_arguments(ondo_lowering *l, const binding *b, const ondo_form *form, ondo_value *args) {
  for (int i = 0; i < b->count; i++) {
    const ondo_parameter *parameter = parameter_at(form, i);
    /* Writing to `v.x` is writing to v. */
    bool target = parameter->accepts == ONDO_ACCEPTS_VARIABLE ||
                  (b->at == ONDO_AS_TARGET && parameter->accepts == ONDO_ACCEPTS_VECTOR &&
                   b->node->block->flags & ONDO_BLOCK_PROPERTY);
    if (b->arguments[i] && !stays_node(parameter))
      args[i] = ondo_lower_node(l, b->arguments[i], target ? ONDO_AS_TARGET : ONDO_AS_VALUE);
    args[i].node = b->arguments[i];
  }
}

/* -1 if all fit. */
static int first_misfit(const ondo_lowering *l, const binding *b, const ondo_form *form, const ondo_value *args) {
  for (int i = 0; i < b->count; i++)
    if (args[i].node && !parameter_at(form, i)->later && !fits(l, &args[i], parameter_at(form, i)->accepts)) return i;
  return -1;
}

static void report_misfits(ondo_lowering *l, const binding *b, const ondo_form *form, int rivals,
                           const ondo_value *args) {
  if (rivals == 1) {
    int i = first_misfit(l, b, form, args);
    report_misfit(l, &args[i], parameter_at(form, i)->accepts, argument_title(l, b, form, i));
    return;
  }
  const char *given = "";
  for (int i = 0; i < b->count; i++)
    given = ondo_arena_print(l->compiler->scratch, "%s%s%s", given, i ? " and " : "", ondo_describe(l, &args[i]));
  if (!strcmp(b->node->text, "+") && (args[0].type == ONDO_TYPE_TEXT || args[1].type == ONDO_TYPE_TEXT))
    ONDO_LOWER_ERROR(l, "%s cannot take %s; to join values into text, use Text(a, b)", b->title, given);
  else
    ONDO_LOWER_ERROR(l, "%s cannot take %s; it takes %s", b->title, given, describe_forms(l, b, true));
}

/* Any text converts to a color, but that must not make `name * 2` a sum in colors: something has to say that it is. */
static bool only_guesses_colors(const ondo_lowering *l, const binding *b, const ondo_form *form,
                                const ondo_value *args) {
  bool converts = false;
  for (int i = 0; i < b->count; i++) {
    if (parameter_at(form, i)->accepts != ONDO_TYPE_COLOR || !args[i].node) continue;
    if (args[i].type != ONDO_TYPE_TEXT || ondo_is_written_color(l, &args[i])) return false;
    converts = true;
  }
  return converts;
}

/* NULL if none fits, or if the result depends on a type that is not known yet. */
static const ondo_form *choose_form(ondo_lowering *l, const binding *b, const ondo_form *lead, ondo_use *use) {
  const ondo_form *chosen = NULL;
  bool uncertain = false;
  for (int i = 0; i < b->count; i++)
    uncertain |= use->args[i].node && !stays_node(parameter_at(lead, i)) && is_unknown(&use->args[i]);
  int rivals = 0, index = 0;
  ONDO_EACH (form, b->forms) rivals += takes_these(b, form);
  ONDO_EACH (form, b->forms) {
    if (b->node->previous && form->name != b->node->text) continue;
    index++;
    if (!takes_these(b, form)) continue;
    if (first_misfit(l, b, form, use->args) >= 0 || (rivals > 1 && only_guesses_colors(l, b, form, use->args)))
      continue;
    if (chosen && uncertain && form->result != chosen->result) return NULL;
    if (chosen) continue;
    chosen = form;
    use->form = index - 1;
  }
  if (!chosen) report_misfits(l, b, lead, rivals, use->args);
  return chosen;
}

static bool is_unified(const ondo_parameter *parameter) {
  return !parameter->later && (parameter->accepts == ONDO_ACCEPTS_VECTOR || parameter->accepts == ONDO_ACCEPTS_ANY);
}

static bool unify(ondo_lowering *l, const binding *b, const ondo_form *form, ondo_value *args) {
  const ondo_value *lead = NULL;
  ondo_type common = ONDO_TYPE_UNKNOWN;
  bool uncertain = false;
  for (int i = 0; i < b->count; i++) {
    if (!is_unified(parameter_at(form, i)) || !args[i].node) continue;
    uncertain |= is_unknown(&args[i]);
    if (is_unknown(&args[i])) continue;
    if (args[i].shapeless && parameter_at(form, i)->accepts == ONDO_ACCEPTS_VECTOR)
      args[i] = ondo_convert(l, args[i], ONDO_TYPE_VECTOR2, b->title);
    common = lead ? ondo_common_type(l, lead, &args[i]) : args[i].type;
    if (!common) {
      ONDO_LOWER_ERROR(l, "%s cannot mix %s with %s", b->title, ondo_describe(l, lead), ondo_describe(l, &args[i]));
      return false;
    }
    if (common == args[i].type) lead = &args[i];
  }
  if (uncertain && l->compiler->inference < ONDO_INFER_FROM_PEERS) common = ONDO_TYPE_UNKNOWN;
  for (int i = 0; i < b->count; i++) {
    if (!is_unified(parameter_at(form, i)) || !args[i].node) continue;
    if (common)
      args[i] = ondo_convert(l, args[i], common, b->title);
    else
      args[i].type = ONDO_TYPE_UNKNOWN;
  }
  return true;
}

static bool convert_arguments(ondo_lowering *l, const binding *b, const ondo_form *form, ondo_use *use) {
  for (int i = 0; i < use->count; i++) {
    const ondo_parameter *parameter = parameter_at(form, i);
    ondo_value *argument = &use->args[i];
    if (!argument->node && parameter->has_default) *argument = ondo_number(ONDO_CONST(l, parameter->default_number));
    if (argument->node && argument->node->kind == ONDO_NODE_TEXT && parameter->accepts == ONDO_ACCEPTS_NAME)
      ondo_graph_check_name(l->compiler, l->where, argument->node->text);
    if (!argument->node || stays_node(parameter)) continue;
    ondo_type type =
        parameter->accepts == ONDO_ACCEPTS_ITEM ? use->args[0].type : ondo_accepted_type(l, parameter->accepts);
    if (type)
      *argument =
          ondo_convert(l, *argument, type, ondo_fits(l, argument, type) ? b->title : argument_title(l, b, form, i));
    if (parameter->accepts == ONDO_ACCEPTS_KIND)
      argument->scripts = ondo_kind_find(l->compiler, argument->node->text, l->where);
    if (parameter->accepts == ONDO_ACCEPTS_VARIABLE && !argument->storage) return false;
    if (parameter->fixed && !ondo_is_constant(l, argument, NULL)) {
      ondo_symptom(l->compiler, l->where, "%s must be known at load", argument_title(l, b, form, i));
      return false;
    }
  }
  return unify(l, b, form, use->args);
}

static void move_to(ondo_lowering *l, const ondo_node *node, const char *title) {
  l->where = node->where;
  l->ir->origin = (ondo_origin){node->previous ? ondo_node_title(l->compiler, node->head) : title, node->where};
}

bool ondo_bind_as(ondo_lowering *l, const ondo_node *node, ondo_usage at, ondo_use *use) {
  const ondo_definition *definition = ondo_catalog_definition(l->compiler->catalog, node->block);
  binding b = {node,        node->previous ? definition->modifiers : definition->forms,
               at,          ondo_node_title(l->compiler, node),
               node->items, ONDO_LENGTH(node->items)};
  *use = (ondo_use){node, node->links, node->block->variant, .statement = at == ONDO_AS_STATEMENT,
                    .writing = at == ONDO_AS_TARGET};
  move_to(l, node, b.title);

  const ondo_form *form = b.forms, *end = form + ONDO_LENGTH(b.forms);
  while (form < end && !takes_these(&b, form)) form++;
  if (form == end) {
    report_count(l, &b);
    return false;
  }
  if (form->options && !spread_options(l, &b, form)) return false;
  int room = b.count;
  ONDO_EACH (other, b.forms)
    if (ONDO_LENGTH(other->parameters) > room) room = ONDO_LENGTH(other->parameters);
  use->args = ONDO_NEW(l->compiler->scratch, ondo_value, room);
  compute_arguments(l, &b, form, use->args);
  form = choose_form(l, &b, form, use);
  if (!form) return false;
  int declared = ONDO_LENGTH(form->parameters);
  if (declared && ONDO_LAST(form->parameters).rest) declared--;
  use->count = b.count > declared ? b.count : declared;
  return convert_arguments(l, &b, form, use);
}

bool ondo_bind(ondo_lowering *l, const ondo_node *node, ondo_use *use) {
  return ondo_bind_as(l, node, ONDO_AS_ANYTHING, use);
}
