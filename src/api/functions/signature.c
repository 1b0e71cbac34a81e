/* A signature comes from the host, so unlike a block's own forms it is checked. */
#include "api/functions.h"
#include "base/suggest.h"

typedef struct parser {
  ondo_arena *arena;
  const char *at;
  const char *problem; /* the first */
} parser;

static void expected(parser *p, const char *what) {
  if (p->problem) return;
  p->problem = *p->at ? ondo_arena_print(p->arena, "expected %s at '%.20s'", what, p->at)
                      : ondo_arena_print(p->arena, "expected %s at its end", what);
}

static bool accept(parser *p, const char *token) {
  p->at += strspn(p->at, " \t\r\n");
  if (strncmp(p->at, token, strlen(token)) != 0) return false;
  p->at += strlen(token);
  return true;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

static const char *parse_word(parser *p, const char *what) {
  accept(p, "");
  const char *start = p->at;
  if (!is_letter(*p->at)) expected(p, what);
  while (is_letter(*p->at) || is_digit(*p->at)) p->at++;
  return ondo_arena_print(p->arena, "%.*s", (int)(p->at - start), start);
}

static int type_named(parser *p, const char *word, bool may_be_any) {
  ondo_suggestion suggestion = {.wrong = word};
  for (int accepts = ONDO_TYPE_NUMBER; accepts <= ONDO_ACCEPTS_POSITION; accepts++) {
    if (!strcmp(word, ondo_accepts_name(accepts))) return accepts;
    ondo_suggestion_offer(&suggestion, ondo_accepts_name(accepts));
  }
  if (may_be_any && !strcmp(word, "value")) return ONDO_ACCEPTS_VALUE;
  if (!p->problem)
    p->problem = ondo_arena_print(p->arena, "'%.40s' is no type%s", word,
                                  suggestion.best ? ondo_suggestion_hint(&suggestion)
                                                  : "; the types are number, bool, text, vector2, vector3, position, "
                                                    "rotation, color and object");
  return ONDO_TYPE_NUMBER;
}

/* Not strtod, which follows the host's locale. */
static double parse_number(parser *p) {
  double sign = accept(p, "-") ? -1 : 1, digits = 0, scale = 1;
  if (!is_digit(*p->at)) expected(p, "a number");
  for (; is_digit(*p->at); p->at++) digits = digits * 10 + (*p->at - '0');
  if (*p->at == '.')
    for (p->at++; is_digit(*p->at); p->at++) {
      digits = digits * 10 + (*p->at - '0');
      scale *= 10;
    }
  return sign * digits / scale;
}

static double parse_default(parser *p, int accepts) {
  if (accepts == ONDO_TYPE_NUMBER) return parse_number(p);
  if (accepts != ONDO_TYPE_BOOL && !p->problem) p->problem = "only a number or a bool can have a default";
  if (accept(p, "true")) return 1;
  if (!accept(p, "false")) expected(p, "true or false");
  return 0;
}

static const char *check_order(const ondo_host_parameter *earlier, const ondo_host_parameter *next, ondo_arena *arena) {
  ONDO_EACH (other, earlier)
    if (!strcmp(other->name, next->name)) return ondo_arena_print(arena, "two parameters are called '%s'", next->name);
  if (earlier && ONDO_LAST(earlier).rest) return "only the last parameter can take all further arguments";
  if (earlier && ONDO_LAST(earlier).has_default && !next->has_default && !next->rest)
    return ondo_arena_print(arena, "'%s' needs a default, since the parameter before it has one", next->name);
  return NULL;
}

static void parse_parameter(parser *p, ondo_signature *signature) {
  const char *type = parse_word(p, "a type");
  if (!strcmp(type, "self") && !signature->parameters && !signature->takes_self) {
    signature->takes_self = true;
    return;
  }
  ondo_host_parameter parameter = {.rest = accept(p, "...")};
  parameter.accepts = type_named(p, type, parameter.rest);
  parameter.name = parse_word(p, "a parameter's name");
  parameter.has_default = !parameter.rest && accept(p, "=");
  if (parameter.has_default) parameter.default_number = parse_default(p, parameter.accepts);
  if (!p->problem) p->problem = check_order(signature->parameters, &parameter, p->arena);
  ONDO_PUSH(p->arena, signature->parameters, parameter);
}

const char *ondo_signature_parse(ondo_signature *signature, const char *text, ondo_arena *arena) {
  parser p = {arena, text};
  *signature = (ondo_signature){"Host"};
  do {
    const char *word = parse_word(&p, "a name");
    signature->name = ondo_arena_print(arena, "%s.%s", signature->name, word);
  } while (!p.problem && accept(&p, "."));
  if (!accept(&p, "(")) expected(&p, "'('");
  if (!accept(&p, ")")) {
    do parse_parameter(&p, signature);
    while (!p.problem && accept(&p, ","));
    if (!accept(&p, ")")) expected(&p, "',' or ')'");
  }
  if (accept(&p, "->")) signature->result = type_named(&p, parse_word(&p, "a type"), false);
  accept(&p, "");
  if (*p.at) expected(&p, signature->result ? "nothing more" : "'->' or nothing more");
  return p.problem;
}
