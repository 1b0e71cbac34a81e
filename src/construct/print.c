/* Writing the world's build, one command to a line. */
#include "construct/builds.h"
#include "runtime/format.h"
#include "state/json.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* As few digits as read back the same. What is not finite is written as in a save, for the reader to refuse. */
static void print_number(ondo_buffer *out, double number) {
  if (!isfinite(number) || (number == 0 && signbit(number))) {
    ondo_buffer_print(out, "%s",
                      number == 0     ? "-0.0"
                      : isnan(number) ? "\"nan\""
                      : number > 0    ? "\"inf\""
                                      : "\"-inf\"");
    return;
  }
  char digits[48];
  for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++) {
    snprintf(digits, sizeof digits, "%.*g", precision, number);
    if (strtod(digits, NULL) == number) break;
  }
  ondo_buffer_print(out, "%s", ondo_format_point(digits));
}

static void print_numbers(ondo_buffer *out, const double *numbers, int count) {
  for (int i = 0; i < count; i++) {
    if (count > 1) ondo_buffer_print(out, i ? ", " : "[");
    print_number(out, numbers[i]);
  }
  if (count > 1) ondo_buffer_print(out, "]");
}

static void print_text(ondo_buffer *out, const char *interned) {
  json_t *text = ondo_json_from_text(interned, ondo_text_length(interned));
  out->failed |= !text || !ondo_json_print_line(text, out);
  json_decref(text);
}

static void print_key(ondo_buffer *out, const char *key) { ondo_buffer_print(out, ", \"%s\": ", key); }

/* ---- Parts ---- */

static void print_value(ondo_buffer *out, const ondo_state *state, const ondo_slot *part, ondo_type type, int column) {
  double cells[ONDO_WIDEST] = {0};
  for (int i = 0; i < ondo_type_width(type); i++) cells[i] = *ondo_object_cell(state, part, column + i);
  if (type == ONDO_TYPE_TEXT)
    print_text(out, ondo_texts_get(state->texts, (int)*cells));
  else if (type == ONDO_TYPE_BOOL)
    ondo_buffer_print(out, *cells != 0 ? "true" : "false");
  else
    print_numbers(out, cells, ondo_type_width(type));
}

static void print_variable(ondo_buffer *out, const ondo_state *state, const ondo_slot *part, const ondo_field *field) {
  print_text(out, field->name);
  ondo_buffer_print(out, field->list_capacity ? ": [" : ": ");
  const int first = field->list_capacity > 0, end = ondo_cells_in_use(&state->pools[part->script], field, part->row);
  for (int i = first; i < end; i += ondo_type_width(field->type)) {
    if (i > first) ondo_buffer_print(out, ", ");
    print_value(out, state, part, field->type, field->column + i);
  }
  if (field->list_capacity) ondo_buffer_print(out, "]");
}

static void print_place(ondo_buffer *out, const ondo_runtime *runtime, const ondo_slot *part) {
  static const char *const keys[ONDO_POSE_PARTS] = {"position", "rotation", "scale"};
  const ondo_state *state = &runtime->state;
  const ondo_pool *pool = &state->pools[part->script];
  ondo_buffer_print(out, "{\"do\": \"place\", \"id\": %.0f, \"script\": ", ondo_part_id(runtime, part));
  print_text(out, pool->layout->name);
  for (ondo_pose_part which = 0; which < ONDO_POSE_PARTS; which++) {
    const ondo_field field = ondo_pose_field(state->schema->dimensions, which);
    bool wanted = which != ONDO_SCALE;
    for (int i = 0; i < ondo_field_width(&field); i++) wanted |= *ondo_object_cell(state, part, field.column + i) != 1;
    if (!wanted) continue;
    print_key(out, keys[which]);
    print_value(out, state, part, field.type, field.column);
  }
  if (ondo_object_is_disabled(pool, part->row)) ondo_buffer_print(out, ", \"disabled\": true");
  const ondo_field *variables = runtime->builds->model->by_script[part->script].variables;
  ONDO_EACH (field, variables) {
    ondo_buffer_print(out, field == variables ? ", \"variables\": {" : ", ");
    print_variable(out, state, part, field);
  }
  ondo_buffer_print(out, variables ? "}}" : "}");
}

/* ---- Joints ---- */

/* To a joint NaN is as good as left out, and infinity as good as the largest number. */
static double option_cell(const ondo_state *state, ondo_link link, int cell, double usual) {
  const double value = *ondo_end_cell(state, link.holder, cell);
  return isnan(value) || value == usual ? usual : fmax(-DBL_MAX, fmin(value, DBL_MAX));
}

static void print_option(ondo_buffer *out, const ondo_state *state, ondo_link link, const ondo_joint_option *option) {
  const int count = option->type == ONDO_MEMBER_VECTOR ? state->schema->dimensions : 1;
  double cells[3] = {0};
  for (int i = 0; i < count; i++) cells[i] = option_cell(state, link, (int)option->cell + i, option->usual);
  /* What is left out of these three depends on other things. */
  const bool always = option->cell == ONDO_SOCKET_TWIST || option->cell == ONDO_SOCKET_AXIS ||
                      (option->cell == ONDO_SOCKET_TORQUE && option_cell(state, link, ONDO_SOCKET_SPEED, 0) != 0);
  if (!always && *cells == option->usual) return;
  print_key(out, option->name);
  if (option->type == ONDO_MEMBER_BOOL)
    ondo_buffer_print(out, "true");
  else
    print_numbers(out, cells, count);
}

static void print_join(ondo_buffer *out, const ondo_runtime *runtime, ondo_link link) {
  ondo_buffer_print(out, "{\"do\": \"join\", \"kind\": \"%s\", \"id\": %.0f, \"socket\": ",
                    runtime->builds->model->sockets->kinds[link.kind], ondo_part_id(runtime, link.holder.part));
  print_text(out, link.holder.socket->name);
  ondo_buffer_print(out, ", \"other\": %.0f, \"otherSocket\": ", ondo_part_id(runtime, link.other.part));
  print_text(out, link.other.socket->name);
  for (const ondo_joint_option *option = ondo_joint_options; option->name; option++)
    if (option->kinds >> link.kind & 1) print_option(out, &runtime->state, link, option);
  ondo_buffer_print(out, "}");
}

/* Each follows the later of its parts, so that a build which comes part by part holds together as it grows. */
static void print_joins(ondo_buffer *out, const ondo_runtime *runtime, const ondo_slot *part) {
  const ondo_sockets *sockets = runtime->builds->model->sockets;
  ONDO_EACH (socket, sockets->by_script[part->script]) {
    const ondo_link link = ondo_link_at(sockets, &runtime->state, (ondo_end){part, socket});
    const double partner = ondo_part_id(runtime, (link.holder.part == part ? link.other : link.holder).part);
    if (partner == 0 || partner > ondo_part_id(runtime, part)) continue;
    ondo_buffer_print(out, ",\n    ");
    print_join(out, runtime, link);
  }
}

bool ondo_build_print(ondo_runtime *runtime, ondo_buffer *out) {
  const ondo_buffer *parts = &runtime->builds->parts;
  if (!ondo_parts_list(runtime)) return false;
  ondo_buffer_clear(out);
  ondo_buffer_print(out, "{\n  \"ondo\": \"build\",\n  \"format\": %d,\n  \"dimensions\": %d,\n  \"commands\": [",
                    ONDO_BUILD_FORMAT, runtime->state.schema->dimensions);
  ONDO_EACH_KEYED(part, parts) {
    ondo_buffer_print(out, part == ONDO_BUFFER_ITEMS(parts, ondo_keyed) ? "\n    " : ",\n    ");
    print_place(out, runtime, ondo_listed_part(runtime, part));
    print_joins(out, runtime, ondo_listed_part(runtime, part));
  }
  ondo_buffer_print(out, parts->size ? "\n  ]\n}\n" : "]\n}\n");
  return !out->failed;
}
