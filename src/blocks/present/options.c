#include "blocks/present/options.h"

#include "base/suggest.h"

#include <math.h>

const ondo_node *ondo_option_node(const ondo_node *block, const char *name) {
  if (!block->items) return NULL;
  ONDO_EACH (entry, ONDO_LAST(block->items)->entries)
    if (!strcmp(entry->key, name)) return entry->value;
  return NULL;
}

const char *ondo_option_title(ondo_lowering *l, const ondo_use *use, const char *name) {
  return ondo_arena_print(l->compiler->scratch, "'%s' of %s", name, use->node->text);
}

ondo_value ondo_option(ondo_lowering *l, const ondo_use *use, const char *name) {
  const ondo_node *node = ondo_option_node(use->node, name);
  if (!node) return (ondo_value){0};
  const ondo_parameter *parameter = ondo_catalog_definition(l->compiler->catalog, use->node->block)->forms->parameters;
  while (strcmp(parameter->name, name) != 0) parameter++;
  return ondo_lower_as(l, node, parameter->accepts, ondo_option_title(l, use, name));
}

double ondo_number_within(ondo_lowering *l, const ondo_node *node, const char *title, double low, double high) {
  ondo_value value = ondo_lower_as(l, node, ONDO_TYPE_NUMBER, title);
  double number;
  if (!ondo_is_constant(l, &value, &number))
    ondo_symptom(l->compiler, l->where, "%s must be known at load", title);
  else if (!(number >= low && number <= high))
    ONDO_LOWER_ERROR(l, "%s must be from %.10g to %.10g, not %g", title, low, high, number);
  else
    return number;
  return low;
}

double ondo_option_within(ondo_lowering *l, const ondo_use *use, const char *name, double low, double high,
                          double otherwise) {
  const ondo_node *node = ondo_option_node(use->node, name);
  return node ? ondo_number_within(l, node, ondo_option_title(l, use, name), low, high) : otherwise;
}

int ondo_option_whole(ondo_lowering *l, const ondo_use *use, const char *name, int low, int high, int otherwise) {
  double number = ondo_option_within(l, use, name, low, high, otherwise);
  if (number != floor(number))
    ONDO_LOWER_ERROR(l, "%s must be a whole number, not %g", ondo_option_title(l, use, name), number);
  return (int)number;
}

bool ondo_option_flag(ondo_lowering *l, const ondo_use *use, const char *name, bool otherwise) {
  ondo_value flag = ondo_option(l, use, name);
  return flag.type ? ondo_fixed_number(l, &flag) != 0 : otherwise;
}

int ondo_option_choice(ondo_lowering *l, const ondo_use *use, const char *name, const char *const *choices,
                       int otherwise) {
  const ondo_node *node = ondo_option_node(use->node, name);
  if (!node) return otherwise;
  ondo_suggestion suggestion = {.wrong = node->text};
  const char *all = "";
  for (int i = 0; choices[i]; i++) {
    if (!strcmp(choices[i], node->text)) return i;
    ondo_suggestion_offer(&suggestion, choices[i]);
    const char *joint = choices[i + 1] ? ", " : " or ";
    all = ondo_arena_print(l->compiler->scratch, "%s%s\"%s\"", all, i ? joint : "", choices[i]);
  }
  ONDO_LOWER_ERROR(l, "%s is %s, not \"%s\"%s", ondo_option_title(l, use, name), all, node->text,
                   ondo_suggestion_hint(&suggestion));
  return otherwise;
}

bool ondo_option_is_additive(ondo_lowering *l, const ondo_use *use) {
  return ondo_option_choice(l, use, "blend", (const char *const[]){"normal", "add", NULL}, 0);
}

bool ondo_modifier_value(ondo_lowering *l, const ondo_use *use, const char *modifier, ondo_value *value) {
  const ondo_node *link = ondo_find_link(use, modifier);
  const ondo_origin origin = l->ir->origin;
  ondo_use bound;
  bool given = link && ondo_bind(l, link, &bound);
  if (given) *value = bound.args[0];
  l->ir->origin = origin;
  l->where = origin.where;
  return given;
}
