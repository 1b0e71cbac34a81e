#include "blocks/wiring/arguments.h"

#include "base/suggest.h"

static bool is_open(const ondo_callee_parameter *parameter) { return parameter->rest || !parameter->values; }

/* "(object target, number amount)" */
static const char *describe_open(ondo_lowering *l, const ondo_callee *callee) {
  const char *text = "";
  ONDO_EACH (parameter, callee->parameters)
    if (is_open(parameter))
      text = ondo_arena_print(l->compiler->scratch, "%s%s%s%s %s", text, *text ? ", " : "",
                              ondo_accepts_name(parameter->accepts), parameter->rest ? "..." : "", parameter->name);
  return *text ? ondo_arena_print(l->compiler->scratch, "(%s)", text) : "nothing";
}

static void give(ondo_lowering *l, const ondo_callee *callee, ondo_callee_parameter *parameter, ondo_value value) {
  ondo_arena *scratch = l->compiler->scratch;
  ondo_type type = ondo_accepted_type(l, parameter->accepts);
  if (type)
    value = ondo_convert(l, value, type, ondo_arena_print(scratch, "'%s' of %s", parameter->name, callee->name));
  ONDO_PUSH(scratch, parameter->values, value);
}

static ondo_value compute(ondo_lowering *l, const ondo_callee *callee, const ondo_node *node) {
  const char *what = ondo_arena_print(l->compiler->scratch, "an argument of %s", callee->name);
  return ondo_lower_as(l, node, ONDO_ACCEPTS_ANY, what);
}

/* ---- By name ---- */

static bool take_named(ondo_lowering *l, ondo_callee *callee, const ondo_entry *entry) {
  ondo_suggestion suggestion = {.wrong = entry->key};
  if (!strcmp(entry->key, "@from") && entry->value->kind == ONDO_NODE_TEXT) {
    callee->name = ondo_name(l->compiler, "%s (%s)", callee->name, entry->value->text);
    return true;
  }
  ONDO_EACH (parameter, callee->parameters) {
    ondo_suggestion_offer(&suggestion, parameter->name);
    if (parameter->name != entry->key) continue;
    if (!is_open(parameter)) {
      ONDO_LOWER_ERROR(l, "'%s' of %s is already bound", entry->key, callee->name);
      return false;
    }
    give(l, callee, parameter, compute(l, callee, entry->value));
    return true;
  }
  const char *hint = ondo_suggestion_hint(&suggestion);
  ONDO_LOWER_ERROR(l, "%s has no parameter '%s'%s%s", callee->name, entry->key, *hint ? hint : "; it takes ",
                   *hint ? "" : describe_open(l, callee));
  return false;
}

/* ---- By place and type ---- */

typedef enum closeness { SAME_TYPE, PLAINLY_MEANT, CONVERTIBLE, NOT_YET_KNOWN, UNFIT } closeness;

static closeness compare(const ondo_lowering *l, const ondo_value *value, const ondo_callee_parameter *parameter) {
  ondo_type type = ondo_accepted_type(l, parameter->accepts);
  if (!value->type) return NOT_YET_KNOWN;
  if (value->type == type) return SAME_TYPE;
  if (!type || (value->type == ONDO_TYPE_NUMBER && type == ONDO_TYPE_ROTATION)) return PLAINLY_MEANT;
  if (!ondo_fits(l, value, type)) return UNFIT;
  return value->type == ONDO_TYPE_TEXT && ondo_is_written_color(l, value) ? PLAINLY_MEANT : CONVERTIBLE;
}

/* Gives the values to the open parameters as they come, if each is plainly meant for its own. */
static bool take_in_order(ondo_lowering *l, ondo_callee *callee, const ondo_value *values) {
  ondo_callee_parameter **takers = NULL;
  int next = 0, count = ONDO_LENGTH(callee->parameters);
  ONDO_EACH (value, values) {
    while (next < count && !is_open(&callee->parameters[next])) next++;
    if (next == count || compare(l, value, &callee->parameters[next]) > PLAINLY_MEANT) return false;
    ONDO_PUSH(l->compiler->scratch, takers, &callee->parameters[next]);
    next += !callee->parameters[next].rest;
  }
  for (int i = 0; i < ONDO_LENGTH(takers); i++) give(l, callee, takers[i], values[i]);
  return true;
}

static ondo_callee_parameter *first_open(const ondo_lowering *l, const ondo_callee *callee, const ondo_value *value,
                                         closeness enough) {
  /* The values of a `...` keep their order, so they all come in the last round. */
  ONDO_EACH (parameter, callee->parameters)
    if (is_open(parameter) && (!parameter->rest || enough == NOT_YET_KNOWN) && compare(l, value, parameter) <= enough)
      return parameter;
  return NULL;
}

/* The closest matches are made first. Values of one type go to its parameters in order. */
static bool take_by_type(ondo_lowering *l, ondo_callee *callee, const ondo_value *values) {
  bool *taken = ONDO_NEW(l->compiler->scratch, bool, ONDO_LENGTH(values));
  for (closeness enough = SAME_TYPE; enough < UNFIT; enough++)
    for (int i = 0; i < ONDO_LENGTH(values); i++) {
      ondo_callee_parameter *parameter = taken[i] ? NULL : first_open(l, callee, &values[i], enough);
      if (!parameter) continue;
      give(l, callee, parameter, values[i]);
      taken[i] = true;
    }
  for (int i = 0; i < ONDO_LENGTH(values); i++)
    if (!taken[i]) {
      ONDO_LOWER_ERROR(l, "%s has no place for argument %d, which is %s; it still takes %s", callee->name, i + 1,
                       ondo_describe(l, &values[i]), describe_open(l, callee));
      return false;
    }
  return true;
}

bool ondo_callee_take(ondo_lowering *l, ondo_callee *callee, const ondo_node *step) {
  const ondo_node *last = ONDO_LAST(step->items);
  bool names = last->kind == ONDO_NODE_TABLE && !last->items;
  ondo_value *values = NULL;
  l->where = step->where;
  for (int i = 1; i < ONDO_LENGTH(step->items) - names; i++) {
    ondo_value value = compute(l, callee, step->items[i]);
    ONDO_PUSH(l->compiler->scratch, values, value);
  }
  ONDO_EACH (entry, last->entries)
    if (names && !take_named(l, callee, entry)) return false;
  return take_in_order(l, callee, values) || take_by_type(l, callee, values);
}

bool ondo_callee_complete(ondo_lowering *l, ondo_callee *callee) {
  ONDO_EACH (parameter, callee->parameters) {
    if (parameter->values || parameter->optional) continue;
    if (!parameter->usual.type) {
      ONDO_LOWER_ERROR(l, "%s needs '%s', which is %s, and nothing binds or gives it", callee->name, parameter->name,
                       ondo_describe(l, &(ondo_value){ondo_accepted_type(l, parameter->accepts)}));
      return false;
    }
    ONDO_PUSH(l->compiler->scratch, parameter->values, parameter->usual);
  }
  return true;
}
