#include "compile/catalog.h"

#include <assert.h>
#include <limits.h>

/* The second halves of the index's keys; a method's is its owner's name, or 0. */
enum { BY_NAME = 1, BY_BLOCK = 2 };

const char *ondo_accepts_name(int accepts) {
  static const char *const names[] = {"position", "condition", "vector", "any",    "value", "list",     "item",
                                      "variable", "name",      "kind",   "blocks", "table", "function", "lua"};
  return accepts < ONDO_TYPE_COUNT ? ondo_type_name(accepts) : names[accepts - ONDO_TYPE_COUNT];
}

/* Definitions are our own text, so a malformed one is asserted. */
typedef struct parser {
  ondo_arena *arena;
  ondo_texts *texts;
  const char *at;
} parser;

static const char *intern(parser *p, const char *text, size_t length) {
  const char *interned = ondo_texts_intern(p->texts, text, length);
  if (!interned) ondo_abandon(p->arena->escape);
  return interned;
}

static void skip_spaces(parser *p) {
  while (*p->at == ' ') p->at++;
}

static bool accept(parser *p, const char *token) {
  skip_spaces(p);
  if (*p->at != *token || strncmp(p->at, token, strlen(token)) != 0) return false;
  p->at += strlen(token);
  return true;
}

static const char *parse_word(parser *p) {
  skip_spaces(p);
  size_t length = strcspn(p->at, " ,.;?=(){}");
  p->at += length;
  return intern(p, p->at - length, length);
}

static int parse_type(parser *p) {
  const char *word = parse_word(p);
  for (int accepts = 1; accepts < ONDO_ACCEPTS_END; accepts++)
    if (*word == *ondo_accepts_name(accepts) && !strcmp(word, ondo_accepts_name(accepts))) return accepts;
  assert(!"unknown type in a block's definition");
  return ONDO_ACCEPTS_NOTHING;
}

/* Not strtod, which follows the host's locale. */
static double parse_number(parser *p) {
  double digits = 0, scale = 0;
  for (skip_spaces(p); *p->at == '.' || (*p->at >= '0' && *p->at <= '9'); p->at++) {
    scale = *p->at == '.' ? 1 : scale * 10;
    if (*p->at != '.') digits = digits * 10 + (*p->at - '0');
  }
  return scale ? digits / scale : digits;
}

static ondo_parameter parse_parameter(parser *p) {
  ondo_parameter parameter = {0};
  parameter.fixed = accept(p, "fixed ");
  parameter.later = accept(p, "later ");
  parameter.accepts = parse_type(p);
  parameter.rest = accept(p, "...") || parameter.accepts == ONDO_ACCEPTS_BLOCKS;
  parameter.name = parse_word(p);
  parameter.has_default = accept(p, "=");
  if (parameter.has_default) parameter.default_number = parse_number(p);
  parameter.optional = accept(p, "?") || parameter.has_default || parameter.rest;
  return parameter;
}

static ondo_form parse_form(parser *p) {
  ondo_form form = {.name = parse_word(p)};
  accept(p, "(");
  for (;; accept(p, ",")) {
    if (accept(p, "{")) {
      form.options = true;
      form.leading = ONDO_LENGTH(form.parameters);
    }
    if (accept(p, form.options ? "}" : ")")) break;
    assert(*p->at);
    ondo_parameter parameter = parse_parameter(p);
    ONDO_PUSH(p->arena, form.parameters, parameter);
    form.least += !parameter.optional;
    form.most = parameter.rest ? INT_MAX : form.most + 1;
  }
  if (form.options) {
    accept(p, ")");
    form.least = form.leading + (form.least > form.leading);
    form.most = form.leading + 1;
  }
  if (accept(p, "->")) form.result = parse_type(p);
  return form;
}

static void parse_forms(parser *p, const char *text, ondo_form **forms) {
  for (p->at = text; text && *p->at; accept(p, ";")) {
    ondo_form form = parse_form(p);
    ONDO_PUSH(p->arena, *forms, form);
  }
}

static ondo_definition parse_definition(parser *p, const ondo_block *block) {
  ondo_definition definition = {block, intern(p, block->name, strlen(block->name))};
  const char *colon = strchr(block->name, ':');
  if (colon) definition.member = intern(p, colon + 1, strlen(colon + 1));
  if (colon && colon > block->name) definition.owner = intern(p, block->name, (size_t)(colon - block->name));
  parse_forms(p, block->forms, &definition.forms);
  parse_forms(p, block->chain, &definition.modifiers);
  if (block->role == ONDO_ROLE_EVENT)
    parse_forms(p, "Restart(); SkipWhileBusy(); Do(blocks body)", &definition.modifiers);
  ONDO_EACH (form, definition.forms) {
    definition.gives_value |= form->result != ONDO_ACCEPTS_NOTHING;
    definition.gives_statement |= form->result == ONDO_ACCEPTS_NOTHING && block->role == ONDO_ROLE_CODE;
  }
  return definition;
}

void ondo_catalog_init(ondo_catalog *catalog, ondo_arena *arena, ondo_texts *texts, const ondo_family **families) {
  parser p = {arena, texts};
  *catalog = (ondo_catalog){.families = families, .index.arena = arena};
  ONDO_EACH (family, families)
    for (int i = 0; i < (*family)->count; i++) {
      ondo_definition definition = parse_definition(&p, &(*family)->blocks[i]);
      definition.stateless = (*family)->stateless;
      ONDO_PUSH(arena, catalog->definitions, definition);
    }
  ONDO_EACH (definition, catalog->definitions) {
    assert(!ondo_catalog_find(catalog, definition->name));
    ondo_map_put(&catalog->index, ONDO_KEY(definition->name), BY_NAME, definition);
    ondo_map_put(&catalog->index, ONDO_KEY(definition->block), BY_BLOCK, definition);
    if (definition->member)
      ondo_map_put(&catalog->index, ONDO_KEY(definition->member), ONDO_KEY(definition->owner), definition);
  }
}

const ondo_definition *ondo_catalog_definition(const ondo_catalog *catalog, const ondo_block *block) {
  return ondo_map_get(&catalog->index, ONDO_KEY(block), BY_BLOCK);
}

const ondo_definition *ondo_catalog_find(const ondo_catalog *catalog, const char *name) {
  return ondo_map_get(&catalog->index, ONDO_KEY(name), BY_NAME);
}

const ondo_definition *ondo_catalog_method(const ondo_catalog *catalog, const ondo_block *receiver,
                                           const char *member) {
  const ondo_definition *owner = ondo_catalog_definition(catalog, receiver);
  const ondo_definition *method = ondo_map_get(&catalog->index, ONDO_KEY(member), ONDO_KEY(owner->name));
  return method || !owner->gives_value ? method : ondo_map_get(&catalog->index, ONDO_KEY(member), 0);
}

bool ondo_definition_has_modifier(const ondo_definition *definition, const char *name) {
  ONDO_EACH (modifier, definition->modifiers)
    if (modifier->name == name) return true;
  return false;
}

const char *ondo_definition_link_for_surplus(const ondo_definition *definition, int count) {
  ONDO_EACH (form, definition->forms)
    if (count <= form->most) return NULL;
  ONDO_EACH (modifier, definition->modifiers)
    if (modifier->parameters && modifier->parameters->accepts == ONDO_ACCEPTS_BLOCKS) return modifier->name;
  return NULL;
}
