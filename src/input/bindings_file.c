#include "input/bindings_file.h"

#include "state/json.h"

#include <math.h>

typedef struct reader {
  ondo_input_map *map;
  ondo_arena *arena;
  ondo_reporter *reporter;
  const char *path, *text;
  json_t *root;
  const char *at; /* how far the text has been followed */
  ondo_problem problem;
} reader;

/* From an opening quote to the closing one, or to the last character. */
static char *skip_string(char *at) {
  while (at[1] && *++at != '"')
    if (*at == '\\' && at[1]) at++;
  return at;
}

/* People write `//` comments and commas after a last item. Spaces in their place leave every line where it was. */
static void blank_out_liberties(char *text) {
  char *comma = NULL;
  for (char *at = text; *at; at++) {
    if (at[0] == '/' && at[1] == '/') memset(at, ' ', strcspn(at, "\r\n"));
    if (strchr(" \t\r\n", *at)) continue;
    if (comma && (*at == ']' || *at == '}')) *comma = ' ';
    comma = *at == ',' ? at : NULL;
    if (*at == '"') at = skip_string(at);
  }
}

/* Jansson keeps no positions, but it keeps the order, so the reader follows along from one string to the next. A
 * string with escapes is not found, and takes the line of the one before. */
static void follow(reader *r, const char *string) {
  size_t length = strlen(string);
  for (const char *quote = r->at; (quote = strchr(quote, '"')); quote++) {
    if (strncmp(quote + 1, string, length) != 0 || quote[1 + length] != '"') continue;
    r->at = quote + length + 2;
    return;
  }
}

static ondo_where here(const reader *r) {
  ondo_where where = {r->path, 1};
  for (const char *c = r->text; c < r->at; c++) where.line += *c == '\n';
  return where;
}

static ondo_binding_option option_of(reader *r, const json_t *json) {
  if (json_is_boolean(json)) return (ondo_binding_option){ONDO_OPTION_BOOL, .number = json_is_true(json)};
  if (json_is_number(json)) return (ondo_binding_option){ONDO_OPTION_NUMBER, .number = json_number_value(json)};
  if (!json_is_string(json)) return (ondo_binding_option){ONDO_OPTION_OTHER};
  follow(r, json_string_value(json));
  return (ondo_binding_option){ONDO_OPTION_TEXT, json_string_value(json)};
}

static bool read_field(reader *r, ondo_binding *binding, ondo_input_shape shape, const char *field, json_t *json) {
  follow(r, field);
  ondo_binding_option value = option_of(r, json);
  if (!ondo_name_matches("player", field, strlen(field)))
    return ondo_binding_set(binding, shape, field, value, &r->problem);
  double player = value.number;
  if (value.type != ONDO_OPTION_NUMBER || player < 1 || player > ONDO_MOST_PLAYERS || player != floor(player))
    return ondo_problem_set(&r->problem, "'%s' must be a whole number from 1 to %d", field, ONDO_MOST_PLAYERS);
  binding->player = (int)player;
  return true;
}

static bool read_binding(reader *r, ondo_binding *binding, ondo_input_shape shape, json_t *json) {
  *binding = ondo_binding_blank();
  if (json_is_string(json)) return ondo_binding_parse(binding, shape, option_of(r, json).text, &r->problem);
  if (!json_is_object(json))
    return ondo_problem_set(&r->problem, "a binding must be the name of a control, such as \"key:W\", or an object");
  for (void *field = json_object_iter(json); field; field = json_object_iter_next(json, field))
    if (!read_field(r, binding, shape, json_object_iter_key(field), json_object_iter_value(field))) return false;
  return ondo_binding_check(binding, &r->problem);
}

static ondo_input_action *find_action(reader *r, const char *name) {
  int index = ondo_input_find_action(r->map, name, &r->problem);
  if (index >= 0) return &r->map->actions[index];
  ONDO_EACH (action, r->map->actions)
    if (ondo_name_matches(action->name, name, strlen(name))) return action;
  return NULL;
}

static bool read_action(reader *r, ondo_input_action *action, json_t *json) {
  if (action->steps) return ondo_problem_set(&r->problem, "a sequence has no bindings; change those of its steps");
  ondo_binding *bindings = NULL;
  for (size_t i = 0; i < (json_is_array(json) ? json_array_size(json) : 1); i++) {
    ondo_binding binding;
    if (!read_binding(r, &binding, action->shape, json_is_array(json) ? json_array_get(json, i) : json)) return false;
    ONDO_PUSH(r->arena, bindings, binding);
  }
  action->bindings = bindings;
  return true;
}

static void read_actions(void *context) {
  reader *r = context;
  for (void *member = json_object_iter(r->root); member; member = json_object_iter_next(r->root, member)) {
    const char *name = json_object_iter_key(member);
    follow(r, name);
    ondo_input_action *action = find_action(r, name);
    if (!action)
      ondo_report(r->reporter, ONDO_WARNING, here(r), "%s", r->problem.text);
    else if (!read_action(r, action, json_object_iter_value(member)))
      ondo_report(r->reporter, ONDO_WARNING, here(r), "'%s' keeps its bindings: %s", action->name, r->problem.text);
  }
}

void ondo_bindings_file_apply(ondo_input_map *map, ondo_arena *arena, ondo_reporter *reporter, const char *path,
                              ondo_buffer *bytes) {
  const char *text = ondo_buffer_text(bytes);
  if (bytes->size) blank_out_liberties(bytes->bytes);
  json_error_t error;
  reader r = {map, arena, reporter, path, text, ondo_json_parse(text, bytes->size, &error), .at = text};
  if (!r.root)
    ondo_report(reporter, ONDO_WARNING, (ondo_where){path, error.line}, "this file is ignored: %s", error.text);
  else if (!json_is_object(r.root))
    ondo_report(reporter, ONDO_WARNING, here(&r),
                "this file is ignored: it must be like { \"Jump\": [\"key:Space\"] }");

  /* An arena that runs out jumps away, and the JSON must be freed on the way. */
  bool finished = ondo_attempt(arena->escape, read_actions, &r);
  json_decref(r.root);
  if (!finished) ondo_abandon(arena->escape);
}
