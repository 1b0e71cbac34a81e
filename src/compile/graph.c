#include "compile/graph.h"

#include "base/encoding.h"
#include "base/hash.h"
#include "base/suggest.h"
#include "compile/compiler.h"
#include "compile/habits.h"

/* A block such as `And` or `Math.Abs`, which an author may take for a method. NULL if there is none. */
static const char *function_named(const ondo_catalog *catalog, const char *member) {
  ONDO_EACH (definition, catalog->definitions) {
    const char *dot = strrchr(definition->name, '.');
    if (definition->block->role == ONDO_ROLE_CODE && !definition->block->flags &&
        !strcmp(dot ? dot + 1 : definition->name, member))
      return definition->name;
  }
  return NULL;
}

/* For a name that is like none that exists. */
static const char *advise_on_member(ondo_compiler *compiler, const ondo_definition *owner, const char *member) {
  const char *links = "";
  ONDO_EACH (modifier, owner->modifiers)
    links = ondo_arena_print(compiler->scratch, "%s%s .%s", links, *links ? "," : "; it takes", modifier->name);
  bool is_object = owner->forms->result == ONDO_TYPE_OBJECT && *member >= 'a' && *member <= 'z';
  return is_object ? ondo_arena_print(compiler->scratch, "; its variables are under .Var, as in .Var.%s", member)
                   : links;
}

static void report_unknown_member(ondo_compiler *compiler, const ondo_node *node, const ondo_node *receiver) {
  const ondo_definition *owner = ondo_catalog_definition(compiler->catalog, receiver->block);
  const char *title = ondo_node_title(compiler, receiver->head);
  const char *habit = ondo_habit_advice(ondo_arena_print(compiler->scratch, ".%s", node->text));
  if (habit) {
    ondo_error(compiler, node->where, "%s has no .%s; %s", title, node->text, habit);
    return;
  }
  const char *function = owner->gives_value ? function_named(compiler->catalog, node->text) : NULL;
  if (function) {
    ondo_error(compiler, node->where, "%s has no .%s; did you mean %s(...)?", title, node->text, function);
    return;
  }
  ondo_suggestion suggestion = {.wrong = node->text};
  ONDO_EACH (modifier, owner->modifiers) ondo_suggestion_offer(&suggestion, modifier->name);
  ONDO_EACH (definition, compiler->catalog->definitions)
    if (definition->member && (definition->owner ? definition->owner == owner->name : owner->gives_value))
      ondo_suggestion_offer(&suggestion, definition->member);
  ondo_error(compiler, node->where, "%s has no .%s%s", title, node->text,
             suggestion.best ? ondo_suggestion_hint(&suggestion) : advise_on_member(compiler, owner, node->text));
}

static void link_modifier(ondo_compiler *compiler, ondo_node *node, ondo_node *receiver) {
  node->block = receiver->block;
  node->head = receiver->head;
  node->previous = receiver;
  if (node->block->role == ONDO_ROLE_DECLARATION) ONDO_PUSH(compiler->arena, node->head->links, node);
}

static void link_method(ondo_compiler *compiler, ondo_node *node, const ondo_node *receiver) {
  const ondo_node **items = NULL;
  ONDO_PUSH(compiler->arena, items, receiver);
  ONDO_EACH (item, node->items) ONDO_PUSH(compiler->arena, items, *item);
  node->items = items;

  const ondo_definition *method = ondo_catalog_method(compiler->catalog, receiver->block, node->text);
  if (method)
    node->block = method->block;
  else
    report_unknown_member(compiler, node, receiver);
}

void ondo_graph_link(ondo_compiler *compiler, ondo_node *node, ondo_node *receiver) {
  node->head = node;
  if (!receiver) {
    node->block = ondo_catalog_find(compiler->catalog, node->text)->block;
  } else if (receiver->block) {
    if (ondo_definition_has_modifier(ondo_catalog_definition(compiler->catalog, receiver->block), node->text))
      link_modifier(compiler, node, receiver);
    else
      link_method(compiler, node, receiver);
  }
  if (receiver) receiver->used = true;
  compiler->runs_lua |= node->block && node->block->flags & ONDO_BLOCK_RUNS_LUA;

  node->waits = (node->block && node->block->flags & ONDO_BLOCK_WAITS) || (node->previous && node->previous->waits);
  ONDO_EACH (item, node->items) node->waits |= (*item)->waits;
}

const char *ondo_variable_named_by(const ondo_node *node) {
  bool keyed = node->block && node->block->role == ONDO_ROLE_CODE && strstr(node->text, ".*");
  return keyed && node->items ? ONDO_LAST(node->items)->text : NULL;
}

static uint32_t mix(uint32_t hash, uint64_t word) { return word ? (uint32_t)ondo_hash_add(hash, word) | 1 : hash; }

uint32_t ondo_graph_shape_of(const ondo_node *list) {
  uint32_t shape = 0;
  ONDO_EACH (item, list->items) shape = mix(shape, (*item)->shape);
  return shape;
}

/* Saves hold the hashes, so these letters never change. */
static const char kind_letters[] = {
    [ONDO_NODE_NIL] = '-',   [ONDO_NODE_NUMBER] = 'n',   [ONDO_NODE_BOOL] = 'b',   [ONDO_NODE_TEXT] = 's',
    [ONDO_NODE_TABLE] = 't', [ONDO_NODE_FUNCTION] = 'f', [ONDO_NODE_OPAQUE] = 'o', [ONDO_NODE_BLOCK] = 'B'};

/* `Vector2.up` is only another way to write `Vector2(0, 1)`. */
static uint64_t name_in_shape(const ondo_node *node) {
  const size_t length = strlen("Vector2");
  bool is_named_vector = !node->items && !strncmp(node->text, "Vector", length - 1) && strchr(node->text, '.');
  return is_named_vector ? ondo_hash_bytes(node->text, length) : ondo_text_hash(node->text);
}

void ondo_graph_sum_up(ondo_node *node) {
  uint64_t name = node->text ? ondo_text_hash(node->text) : 0;
  bool is_literal = node->kind == ONDO_NODE_NUMBER || node->kind == ONDO_NODE_BOOL;
  node->shape = ondo_graph_shape_of(node);
  node->wording = mix(mix((uint32_t)kind_letters[node->kind], name), is_literal ? ondo_double_bits(node->number) : 0);
  ONDO_EACH (item, node->items) node->wording = mix(node->wording, (*item)->wording);
  ONDO_EACH (entry, node->entries) {
    node->shape = mix(node->shape, entry->value->shape);
    node->wording = mix(mix(node->wording, ondo_text_hash(entry->key)), entry->value->wording);
  }
  if (node->kind != ONDO_NODE_BLOCK || !node->text) return;
  const char *variable = ondo_variable_named_by(node);
  node->shape = mix(mix(node->shape, name_in_shape(node)), variable ? ondo_text_hash(variable) : 0);
  if (!node->previous) return;
  node->shape = mix(node->shape, node->previous->shape);
  node->wording = mix(node->wording, node->previous->wording);
}

void ondo_graph_refuse_size(ondo_compiler *compiler, ondo_where where) {
  ondo_error(compiler, where, "the game has more than %d blocks, counting a shared one at each use",
             compiler->most_blocks);
}

void ondo_graph_refuse_depth(ondo_compiler *compiler, ondo_where where) {
  ondo_error(compiler, where, "blocks and tables are nested more than %d deep", ONDO_DEEPEST_NESTING);
}

void ondo_graph_check_name(ondo_compiler *compiler, ondo_where where, const char *interned) {
  if (ondo_is_utf8(interned, ondo_text_length(interned))) return;
  if (strlen(interned) < ondo_text_length(interned))
    ondo_error(compiler, where, "a name cannot hold a NUL, as the one that starts with '%s' does", interned);
  else
    ondo_error(compiler, where, "the name '%s' is not UTF-8; save the file as UTF-8", interned);
}

typedef struct extent {
  int depth;
  int64_t weight;
} extent;

/* A declaration that a block refers to is compiled where it stands, and not again. */
static void take_in(extent *whole, const ondo_node *part) {
  const bool is_reference = part->block && part->block->role == ONDO_ROLE_DECLARATION;
  if (!is_reference && part->depth > whole->depth) whole->depth = part->depth;
  whole->weight += is_reference ? 1 : part->weight;
}

void ondo_graph_measure(ondo_compiler *compiler, ondo_node *node) {
  extent whole = {0, node->kind == ONDO_NODE_BLOCK ? ONDO_BLOCK_WEIGHT : 1};
  ONDO_EACH (item, node->items) take_in(&whole, *item);
  ONDO_EACH (entry, node->entries) take_in(&whole, entry->value);
  whole.depth += node->kind == ONDO_NODE_BLOCK || node->kind == ONDO_NODE_TABLE;
  if (node->previous) take_in(&whole, node->previous);

  const bool too_large = whole.weight > (int64_t)compiler->most_blocks * ONDO_BLOCK_WEIGHT;
  if (too_large || whole.depth > ONDO_DEEPEST_NESTING) {
    if (!compiler->errors) (too_large ? ondo_graph_refuse_size : ondo_graph_refuse_depth)(compiler, node->where);
    return;
  }
  node->depth = whole.depth;
  node->weight = (int)whole.weight;
}

static bool is_part_of_variable(const ondo_node *node, const char *name) {
  while (node->block && node->block->flags & ONDO_BLOCK_PROPERTY && node->items && !ondo_variable_named_by(node))
    node = node->items[0];
  return ondo_variable_named_by(node) == name;
}

static const ondo_parameter *write_by(const ondo_catalog *catalog, const ondo_node *node, const char *name) {
  const ondo_definition *definition = ondo_catalog_definition(catalog, node->block);
  const ondo_form *forms = node->previous ? definition->modifiers : definition->forms;
  ONDO_EACH (form, forms) {
    if (node->previous && form->name != node->text) continue;
    for (int i = 0; i < ONDO_LENGTH(form->parameters) && i < ONDO_LENGTH(node->items); i++)
      if (form->parameters[i].accepts == ONDO_ACCEPTS_VARIABLE && is_part_of_variable(node->items[i], name))
        return &form->parameters[i];
  }
  return NULL;
}

const ondo_parameter *ondo_graph_find_write(const ondo_compiler *compiler, const char *name) {
  ONDO_EACH (node, compiler->nodes) {
    const ondo_parameter *target = write_by(compiler->catalog, *node, name);
    if (target) return target;
  }
  return NULL;
}
