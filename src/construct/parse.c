/* Reading a build's file, and checking all of it before the world is touched. */
#include "base/maths.h"
#include "base/suggest.h"
#include "construct/builds.h"
#include "construct/skim.h"
#include "state/json.h"

#include <stdio.h>

#define USUAL_TORQUE 1000
#define SHORTEST_PLACE "{\"do\":\"place\",\"id\":1,\"script\":\"A\"}"

typedef struct reader {
  ondo_plan *plan;
  const ondo_runtime *runtime;
  const ondo_build_model *model;
  int dimensions;
  ondo_refusal *why;
  ondo_stretch file;
  bool out_of_memory;
  int index; /* of the command, or -1 */
  json_t *command;
} reader;

/* Returns false. */
ONDO_PRINTF(2, 3) static bool refuse(reader *r, const char *format, ...) {
  const size_t used = r->index < 0 ? 0 : (size_t)sprintf(r->why->text, "command %d: ", r->index + 1);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(r->why->text + used, sizeof r->why->text - used, format, arguments);
  va_end(arguments);
  return false;
}

static bool have_room(reader *r, bool had) {
  r->out_of_memory |= !had;
  return had;
}

/* ---- Members ---- */

static bool is_word(const json_t *json, const char *word) {
  return json_string_length(json) == strlen(word) && json_is_string(json) && !strcmp(json_string_value(json), word);
}

/* Keys must be among `known`, or options of a joint of these kinds: a misspelt one would silently be left out. */
static bool check_keys(reader *r, const char *what, const char *const *known, unsigned kinds) {
  for (void *at = json_object_iter(r->command); at; at = json_object_iter_next(r->command, at)) {
    const char *key = json_object_iter_key(at);
    const char *const *name = known;
    const ondo_joint_option *option = ondo_joint_options;
    while (*name && strcmp(*name, key) != 0) name++;
    if (*name) continue;
    while (option->name && !(option->kinds & kinds && !strcmp(option->name, key))) option++;
    if (option->name) continue;
    ondo_suggestion suggestion = {.wrong = key};
    for (name = known; *name; name++) ondo_suggestion_offer(&suggestion, *name);
    for (option = ondo_joint_options; option->name; option++)
      if (option->kinds & kinds) ondo_suggestion_offer(&suggestion, option->name);
    return refuse(r, "a %s has no \"%.64s\"%s", what, key, ondo_suggestion_hint(&suggestion));
  }
  return true;
}

/* Those that are left out stay as they are. JSON has only finite numbers. */
static bool read_numbers(reader *r, const char *key, double *cells, int count) {
  const json_t *json = json_object_get(r->command, key);
  if (!json) return true;
  bool fits = count == 1 || json_array_size(json) == (size_t)count;
  for (int i = 0; fits && i < count; i++) {
    const json_t *number = count == 1 ? json : json_array_get(json, (size_t)i);
    fits = json_is_number(number);
    cells[i] = json_number_value(number);
  }
  if (fits) return true;
  return count == 1 ? refuse(r, "\"%s\" must be a finite number", key)
                    : refuse(r, "\"%s\" must be a list of %d finite numbers", key, count);
}

static bool read_bool(reader *r, const char *key, bool *value) {
  const json_t *json = json_object_get(r->command, key);
  *value = json_is_true(json);
  return !json || json_is_boolean(json) || refuse(r, "\"%s\" must be true or false", key);
}

static bool read_id(reader *r, const char *key, double *id) {
  *id = json_number_value(json_object_get(r->command, key));
  return ondo_is_whole(*id, 1, ONDO_LAST_PART_ID) ||
         refuse(r, "\"%s\" must be a whole number from 1 to %g", key, ONDO_LAST_PART_ID);
}

/* NULL after a refusal. It lasts until the next is read. */
static const char *read_name(reader *r, const char *key) {
  const json_t *json = json_object_get(r->command, key);
  ondo_buffer *room = &r->runtime->builds->cells;
  const size_t size = ondo_json_is_text(json) ? ondo_json_text_size(json) : 0;
  ondo_buffer_clear(room);
  char *name = ondo_buffer_extend(room, size + 1);
  if (!have_room(r, name)) return NULL;
  if (size) ondo_json_to_text(json, name);
  name[size] = '\0';
  if (size && strlen(name) == size) return name;
  refuse(r, "\"%s\" must be a name", key);
  return NULL;
}

/* ---- Parts ---- */

static bool read_script(reader *r, int *script) {
  const ondo_script_set *parts = r->model->parts;
  const ondo_pool *pools = r->runtime->state.pools;
  ondo_suggestion suggestion = {.wrong = read_name(r, "script")};
  if (!suggestion.wrong) return false;
  for (int i = 0; i < parts->count; i++) {
    *script = parts->scripts[i];
    if (!strcmp(pools[*script].layout->name, suggestion.wrong)) return true;
  }
  for (int i = 0; i < parts->count; i++) ondo_suggestion_offer(&suggestion, pools[parts->scripts[i]].layout->name);
  return refuse(r, "there is no part '%.64s'%s", suggestion.wrong, ondo_suggestion_hint(&suggestion));
}

static bool read_pose(reader *r, ondo_pose *pose) {
  const int dimensions = r->dimensions, scale = ondo_scale_cell(dimensions);
  double *rotation = pose->cells + dimensions, squared = 0;
  for (int i = scale - (dimensions == 3); i < ondo_pose_width(dimensions); i++) pose->cells[i] = 1;
  if (!read_numbers(r, "position", pose->cells, dimensions) ||
      !read_numbers(r, "rotation", rotation, scale - dimensions) ||
      !read_numbers(r, "scale", pose->cells + scale, dimensions))
    return false;
  if (dimensions == 2) return true;
  for (int i = 0; i < 4; i++) squared += rotation[i] * rotation[i];
  if (!isnormal(squared)) return refuse(r, "\"rotation\" must be a quaternion whose length is about 1");
  /* One that was exported keeps its bits, and one that was typed with a few digits is put right. */
  for (int i = 0; fabs(squared - 1) > 1e-9 && i < 4; i++) rotation[i] /= sqrt(squared);
  return true;
}

/* Adds the cells of a value that fits its field. False if one is not finite, which saves write as text. */
static bool add_cells(reader *r, const json_t *json, ondo_type type, int *column) {
  for (size_t i = 0; i < json_array_size(json); i++)
    if (!add_cells(r, json_array_get(json, i), type, column)) return false;
  if (json_is_array(json)) return true;
  ondo_planned_value value = {(*column)++, json_is_true(json) ? 1 : json_number_value(json), r->plan->texts.size};
  value.text_size = type == ONDO_TYPE_TEXT ? ondo_json_text_size(json) : 0;
  char *text = value.text_size ? ondo_buffer_extend(&r->plan->texts, value.text_size) : NULL;
  if (text) ondo_json_to_text(json, text);
  ondo_buffer_append(&r->plan->values, &value, sizeof value);
  return type == ONDO_TYPE_TEXT || !json_is_string(json);
}

static bool read_variable(reader *r, int script, const char *name, const json_t *value) {
  ONDO_EACH (field, r->model->by_script[script].variables) {
    if (strcmp(field->name, name) != 0) continue;
    if (!ondo_json_fits(value, field))
      return refuse(r, "the variable '%s' must be of the type %s%s", name, field->list_capacity ? "list of " : "",
                    ondo_type_name(field->type));
    int column = field->column;
    if (field->list_capacity) {
      const ondo_planned_value length = {column++, (double)json_array_size(value)};
      if (length.number > field->list_capacity)
        return refuse(r, "the list '%s' has room for %d items", name, field->list_capacity);
      ondo_buffer_append(&r->plan->values, &length, sizeof length);
    }
    return add_cells(r, value, field->type, &column) || refuse(r, "the variable '%s' must be finite", name);
  }
  /* Or dropping a variable from the game would lock players out of all that they had built. */
  if (!*r->why->text)
    refuse(r, "'%s' keeps no variable '%.64s', so it is passed over", r->runtime->state.pools[script].layout->name,
           name);
  return true;
}

static bool read_variables(reader *r, ondo_planned_part *part) {
  json_t *variables = json_object_get(r->command, "variables");
  if (variables && !json_is_object(variables)) return refuse(r, "\"variables\" must be an object of values by name");
  part->first_value = ONDO_BUFFER_COUNT(&r->plan->values, ondo_planned_value);
  for (void *at = json_object_iter(variables); at; at = json_object_iter_next(variables, at))
    if (!read_variable(r, part->script, json_object_iter_key(at), json_object_iter_value(at))) return false;
  part->end_value = ONDO_BUFFER_COUNT(&r->plan->values, ondo_planned_value);
  return have_room(r, !r->plan->values.failed && !r->plan->texts.failed);
}

static bool check_capacity(reader *r, int script) {
  const int capacity = r->runtime->settings->scripts[script].capacity;
  int *count = ondo_buffer_need(&r->runtime->builds->counts, script, sizeof *count);
  return have_room(r, count) && (++*count <= capacity || capacity < 0 ||
                                 refuse(r, "that is one '%s' more than its Capacity(%d)",
                                        r->runtime->state.pools[script].layout->name, capacity));
}

static bool read_place(reader *r) {
  static const char *const keys[] = {"do",    "id",       "script",    "position", "rotation",
                                     "scale", "disabled", "variables", NULL};
  ondo_planned_part part = {.command = r->index};
  if (!check_keys(r, "part", keys, 0) || !read_id(r, "id", &part.id) || !read_script(r, &part.script) ||
      !read_pose(r, &part.pose) || !read_bool(r, "disabled", &part.disabled) || !read_variables(r, &part))
    return false;
  const ondo_planned_part *namesake = ondo_plan_find(r->plan, part.id);
  if (namesake) return refuse(r, "the id %.0f is taken, by command %d", part.id, namesake->command + 1);
  return check_capacity(r, part.script) && have_room(r, ondo_plan_add_part(r->plan, &part));
}

/* ---- Joints ---- */

static bool read_end(reader *r, const char *id_key, const char *socket_key, ondo_planned_joint *joint, int side) {
  double id;
  if (!read_id(r, id_key, &id)) return false;
  ondo_planned_part *part = ondo_plan_find(r->plan, id);
  if (!part) return refuse(r, "no part with the id %.0f has been placed", id);
  ondo_suggestion suggestion = {.wrong = read_name(r, socket_key)};
  if (!suggestion.wrong) return false;
  const ondo_socket *sockets = r->model->sockets->by_script[part->script];
  ONDO_EACH (socket, sockets) {
    if (strcmp(socket->name, suggestion.wrong) != 0) continue;
    const uint64_t bit = UINT64_C(1) << (socket - sockets);
    if (part->joined & bit) return refuse(r, "the socket '%s' of part %.0f has a joint already", socket->name, id);
    part->joined |= bit;
    joint->parts[side] = (int)(part - ondo_plan_part(r->plan, 0));
    joint->sockets[side] = socket;
    return true;
  }
  ONDO_EACH (socket, sockets) ondo_suggestion_offer(&suggestion, socket->name);
  return refuse(r, "'%s' has no socket '%.64s'%s", r->runtime->state.pools[part->script].layout->name, suggestion.wrong,
                ondo_suggestion_hint(&suggestion));
}

static double angle_as_placed(const reader *r, const ondo_planned_joint *joint) {
  ondo_pose ends[2];
  for (int i = 0; i < 2; i++)
    ends[i] =
        ondo_pose_compose(&ondo_plan_part(r->plan, joint->parts[i])->pose, &joint->sockets[i]->local, r->dimensions);
  return ondo_twist_between(&ends[0], &ends[1], r->dimensions);
}

static bool read_options(reader *r, ondo_planned_joint *joint) {
  double *cells = joint->cells;
  for (const ondo_joint_option *option = ondo_joint_options; option->name; option++)
    cells[option->cell] = option->usual;
  cells[ONDO_SOCKET_AXIS + (r->dimensions == 2 ? 0 : 2)] = 1;
  if (!json_object_get(r->command, "angle")) cells[ONDO_SOCKET_TWIST] = angle_as_placed(r, joint);
  if (json_object_get(r->command, "speed")) cells[ONDO_SOCKET_TORQUE] = USUAL_TORQUE;
  for (const ondo_joint_option *option = ondo_joint_options; option->name; option++) {
    const int count = option->type == ONDO_MEMBER_VECTOR ? r->dimensions : 1;
    bool set = false;
    if (option->type == ONDO_MEMBER_BOOL ? !read_bool(r, option->name, &set)
                                         : !read_numbers(r, option->name, cells + option->cell, count))
      return false;
    if (set) cells[option->cell] = 1;
  }
  return true;
}

static bool read_join(reader *r) {
  static const char *const keys[] = {"do", "kind", "id", "socket", "other", "otherSocket", NULL};
  static const char *const titles[ONDO_LINK_KINDS] = {"fixed joint", "hinge", "configurable joint"};
  const ondo_sockets *sockets = r->model->sockets;
  ondo_planned_joint joint = {0};
  int kind = 0;
  while (kind < ONDO_LINK_KINDS && !is_word(json_object_get(r->command, "kind"), sockets->kinds[kind])) kind++;
  if (kind == ONDO_LINK_KINDS) return refuse(r, "\"kind\" must be \"fixed\", \"hinge\" or \"configurable\"");
  joint.cells[ONDO_SOCKET_KIND] = ondo_text_id(sockets->kinds[kind]);
  if (!check_keys(r, titles[kind], keys, 1U << kind) || !read_end(r, "id", "socket", &joint, 0) ||
      !read_end(r, "other", "otherSocket", &joint, 1))
    return false;
  const ondo_socket *own = joint.sockets[0], *other = joint.sockets[1];
  if (joint.parts[0] == joint.parts[1]) return refuse(r, "a part cannot be joined to itself");
  if (!ondo_sockets_fit(sockets, own->type, other->type))
    return refuse(r, "the sockets '%s' and '%s' do not fit: their types are '%s' and '%s'", own->name, other->name,
                  sockets->types[own->type].name, sockets->types[other->type].name);
  return read_options(r, &joint) && have_room(r, ondo_buffer_append(&r->plan->joints, &joint, sizeof joint));
}

/* ---- The whole ---- */

static size_t size_of(ondo_stretch stretch) { return (size_t)(stretch.end - stretch.first); }

/* Parses the file as one, for the message. */
static bool refuse_syntax(reader *r) {
  json_error_t error;
  const size_t size = size_of(r->file);
  json_t *json = ondo_json_parse(r->file.first, size, &error);
  const bool is_wrong = !json && json_error_code(&error) != json_error_out_of_memory;
  json_decref(json);
  r->index = -1;
  if (!have_room(r, is_wrong)) return false;
  if (!size) return refuse(r, "it is empty");
  r->why->line = error.line;
  if (ondo_json_was_cut(r->file.first, size, &error)) return refuse(r, "its end is missing");
  if (json_error_code(&error) == json_error_numeric_overflow) return refuse(r, "a number is too large: %s", error.text);
  return refuse(r, "it is not valid JSON: %s", error.text);
}

static bool read_command(reader *r) {
  const json_t *what = json_object_get(r->command, "do");
  if (is_word(what, "place")) return read_place(r);
  return is_word(what, "join") ? read_join(r) : refuse(r, "\"do\" must be \"place\" or \"join\"");
}

static bool read_commands(reader *r, ondo_stretch list) {
  if (!list.first) return refuse(r, "it has no list of \"commands\"");
  ondo_buffer_clear(&r->runtime->builds->counts);
  bool sound = have_room(r, ondo_plan_expect(r->plan, size_of(list) / strlen(SHORTEST_PLACE)));
  if (!size_of(list)) return sound;
  for (ondo_stretch item; sound && ondo_skim_next(&list, &item);) {
    r->index++;
    r->command = json_loadb(item.first, size_of(item), JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DECODE_ANY, NULL);
    sound = r->command ? read_command(r) : refuse_syntax(r);
    json_decref(r->command);
  }
  return sound;
}

static bool check_head(reader *r, const json_t *head) {
  const double format = json_number_value(json_object_get(head, "format"));
  if (!is_word(json_object_get(head, "ondo"), "build")) return refuse(r, "it is not a build");
  if (!ondo_is_whole(format, 1, INFINITY)) return refuse(r, "it has no format number");
  if (format > ONDO_BUILD_FORMAT)
    return refuse(r, "it is in format %g, from a newer Ondo; this one reads up to %d", format, ONDO_BUILD_FORMAT);
  return json_number_value(json_object_get(head, "dimensions")) == r->dimensions ||
         refuse(r, "\"dimensions\" must be %d, as in this game", r->dimensions);
}

/* The head is all but the commands. */
static bool read_head(reader *r, ondo_stretch list) {
  ondo_buffer *bytes = &r->runtime->builds->cells;
  ondo_buffer_clear(bytes);
  ondo_buffer_append(bytes, r->file.first, (size_t)((list.first ? list.first : r->file.end) - r->file.first));
  if (list.first) ondo_buffer_append(bytes, list.end, (size_t)(r->file.end - list.end));
  if (!have_room(r, !bytes->failed)) return false;
  json_t *head = ondo_json_parse(bytes->bytes, bytes->size, &(json_error_t){0});
  const bool sound = head ? check_head(r, head) : refuse_syntax(r);
  json_decref(head);
  return sound;
}

ondo_status ondo_plan_parse(ondo_plan *plan, const ondo_runtime *runtime, const char *bytes, size_t size,
                            ondo_refusal *why) {
  const char *first = size ? bytes : "";
  reader r = {
      plan,       runtime, runtime->builds->model, runtime->state.schema->dimensions, why, {first, first + size},
      .index = -1};
  *why = (ondo_refusal){0};
  ondo_plan_clear(plan);
  if (size > ONDO_LONGEST_TEXT) {
    refuse(&r, "it is larger than %d MB", ONDO_LONGEST_TEXT >> 20);
    return ONDO_ERROR_FORMAT;
  }
  const ondo_stretch list = ondo_skim_list(r.file, "\"commands\"");
  plan->source = ondo_hash_bytes(first, size);
  if (read_head(&r, list) && read_commands(&r, list)) return ONDO_OK;
  ondo_plan_clear(plan);
  return r.out_of_memory ? ONDO_ERROR_MEMORY : ONDO_ERROR_FORMAT;
}
