#include "state/json.h"

#include <math.h>
#include <stdio.h>

static bool starts_with(const char *bytes, size_t size, const char *mark) {
  return size >= strlen(mark) && !memcmp(bytes, mark, strlen(mark));
}

json_t *ondo_json_parse(const char *bytes, size_t size, json_error_t *error) {
  size_t mark = starts_with(bytes, size, "\xef\xbb\xbf") ? 3 : 0;
  size_t flags = JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL;
  json_t *json = json_loadb(size ? bytes + mark : "", size - mark, flags, error);
  if (json) return json;
  if (error->line < 0) error->line = 0;
  if (starts_with(bytes, size, "\xff\xfe") || starts_with(bytes, size, "\xfe\xff") ||
      (size > 1 && (!bytes[0] || !bytes[1])))
    snprintf(error->text, sizeof error->text, "it is not UTF-8 text; if it is UTF-16, save it as UTF-8");
  return NULL;
}

static int append(const char *bytes, size_t size, void *out) { return ondo_buffer_append(out, bytes, size) ? 0 : -1; }

bool ondo_json_print(const json_t *json, ondo_buffer *out) {
  return !json_dump_callback(json, append, out, JSON_INDENT(2) | JSON_SORT_KEYS) && ondo_buffer_append(out, "\n", 1);
}

/* ---- Writing ---- */

static json_t *from_number(double number) {
  if (isnan(number)) return json_string("nan");
  if (isinf(number)) return json_string(number > 0 ? "inf" : "-inf");
  bool whole = number == floor(number) && fabs(number) < 0x1p53 && (number != 0 || !signbit(number));
  return whole ? json_integer((json_int_t)number) : json_real(number);
}

static json_t *from_value(const ondo_state *state, ondo_type type, const double *cells);

static json_t *from_values(const ondo_state *state, ondo_type type, const double *cells, int count) {
  json_t *array = json_array();
  for (int i = 0; array && i < count; i++) {
    if (!json_array_append_new(array, from_value(state, type, cells + i * ondo_type_width(type)))) continue;
    json_decref(array);
    return NULL;
  }
  return array;
}

static json_t *from_value(const ondo_state *state, ondo_type type, const double *cells) {
  if (type == ONDO_TYPE_NUMBER) return from_number(*cells);
  if (type == ONDO_TYPE_BOOL) return json_boolean(*cells != 0);
  if (type != ONDO_TYPE_TEXT) return from_values(state, ONDO_TYPE_NUMBER, cells, ondo_type_width(type));
  const char *text = ondo_texts_get(state->texts, (int)*cells);
  return json_stringn(text, ondo_text_length(text));
}

json_t *ondo_json_from_cells(const ondo_state *state, const ondo_field *field, const double *cells) {
  if (!field->list_capacity) return from_value(state, field->type, cells);
  return from_values(state, field->type, cells + 1, (int)cells[0]);
}

/* ---- Reading ---- */

static bool to_number(const json_t *json, double *number) {
  static const struct {
    const char *text;
    double number;
  } special[] = {{"inf", INFINITY}, {"-inf", -INFINITY}, {"nan", NAN}};
  *number = json_number_value(json);
  for (int i = 0; json_is_string(json) && i < ONDO_COUNT(special); i++) {
    if (strcmp(json_string_value(json), special[i].text) != 0) continue;
    *number = special[i].number;
    return true;
  }
  return json_is_number(json);
}

static bool fits_value(const json_t *json, ondo_type type);

static bool fits_values(const json_t *json, ondo_type type) {
  for (size_t i = 0; i < json_array_size(json); i++)
    if (!fits_value(json_array_get(json, i), type)) return false;
  return json_is_array(json);
}

static bool fits_value(const json_t *json, ondo_type type) {
  if (type == ONDO_TYPE_NUMBER) return to_number(json, &(double){0});
  if (type == ONDO_TYPE_BOOL) return json_is_boolean(json);
  if (type == ONDO_TYPE_TEXT) return json_is_string(json);
  return json_array_size(json) == (size_t)ondo_type_width(type) && fits_values(json, ONDO_TYPE_NUMBER);
}

bool ondo_json_fits(const json_t *json, const ondo_field *field) {
  return field->list_capacity ? fits_values(json, field->type) : fits_value(json, field->type);
}

static bool to_value(const json_t *json, ondo_state *state, ondo_type type, double *cells) {
  if (type == ONDO_TYPE_TEXT) {
    const char *text = ondo_texts_intern(state->texts, json_string_value(json), json_string_length(json));
    if (text) *cells = ondo_text_id(text);
    return text != NULL;
  }
  if (type == ONDO_TYPE_BOOL) *cells = json_is_true(json);
  if (type == ONDO_TYPE_NUMBER) to_number(json, cells);
  for (size_t i = 0; i < json_array_size(json); i++) to_number(json_array_get(json, i), &cells[i]);
  return true;
}

bool ondo_json_to_cells(const json_t *json, ondo_state *state, const ondo_field *field, double *cells) {
  if (!field->list_capacity) return to_value(json, state, field->type, cells);
  memset(cells, 0, sizeof *cells * (size_t)ondo_field_width(field));
  for (int i = 0; i < field->list_capacity && (size_t)i < json_array_size(json); i++) {
    if (!to_value(json_array_get(json, (size_t)i), state, field->type, cells + 1 + i * ondo_type_width(field->type)))
      return false;
    cells[0]++;
  }
  return true;
}
