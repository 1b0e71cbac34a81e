#include "state/json.h"

#include "base/encoding.h"
#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>

static const char hex_digits[] = "0123456789abcdef";

static bool starts_with(const char *bytes, size_t size, const char *mark) {
  return size >= strlen(mark) && !memcmp(bytes, mark, strlen(mark));
}

json_t *ondo_json_parse(const char *bytes, size_t size, json_error_t *error) {
  size_t mark = starts_with(bytes, size, "\xef\xbb\xbf") ? 3 : 0;
  size_t flags = JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL;
  json_t *json = json_loadb(size ? bytes + mark : "", size - mark, flags, error);
  if (json) return json;
  if (error->line < 0) error->line = 0;
  const char *encoding = ondo_wide_encoding(bytes, size);
  if (encoding) snprintf(error->text, sizeof error->text, "it is %s text; save it as UTF-8", encoding);
  if (size == mark) snprintf(error->text, sizeof error->text, "it is empty");
  return NULL;
}

bool ondo_json_was_cut(const char *bytes, size_t size, const json_error_t *error) {
  if (ondo_wide_encoding(bytes, size)) return false;
  /* Within a number, a word or a character, Jansson blames that instead. */
  size_t left = size - (size_t)error->position - (starts_with(bytes, size, "\xef\xbb\xbf") ? 3 : 0);
  bool in_a_character = json_error_code(error) == json_error_invalid_utf8 && left < 4;
  return json_error_code(error) == json_error_premature_end_of_input ||
         (starts_with(bytes, size, "{") && json_error_code(error) != json_error_end_of_input_expected &&
          (in_a_character || (!left && bytes[size - 1] != '}')));
}

static int append(const char *bytes, size_t size, void *out) { return ondo_buffer_append(out, bytes, size) ? 0 : -1; }

bool ondo_json_print(const json_t *json, ondo_buffer *out) {
  return !json_dump_callback(json, append, out, JSON_INDENT(2) | JSON_SORT_KEYS) && ondo_buffer_append(out, "\n", 1);
}

bool ondo_json_print_line(const json_t *json, ondo_buffer *out) {
  return !json_dump_callback(json, append, out, JSON_ENCODE_ANY);
}

/* ---- Text ---- */

json_t *ondo_json_from_text(const char *bytes, size_t size) {
  json_t *text = json_stringn(bytes, size);
  char *digits = text ? NULL : malloc(2 * size + 1);
  if (!digits) return text;
  for (size_t i = 0; i < 2 * size; i++) digits[i] = hex_digits[(unsigned char)bytes[i / 2] >> (i % 2 ? 0 : 4) & 15];
  text = json_pack("{s:s%}", "hex", digits, 2 * size);
  free(digits);
  return text;
}

bool ondo_json_is_text(const json_t *json) {
  const json_t *hex = json_object_get(json, "hex");
  if (!json_is_string(hex)) return json_is_string(json);
  return json_string_length(hex) % 2 == 0 && strspn(json_string_value(hex), hex_digits) == json_string_length(hex);
}

size_t ondo_json_text_size(const json_t *text) {
  return json_is_string(text) ? json_string_length(text) : json_string_length(json_object_get(text, "hex")) / 2;
}

static int digit_value(char digit) { return (int)(strchr(hex_digits, digit) - hex_digits); }

void ondo_json_to_text(const json_t *text, char *bytes) {
  const char *digits = json_string_value(json_object_get(text, "hex"));
  if (!digits) memcpy(bytes, json_string_value(text), json_string_length(text));
  for (; digits && *digits; digits += 2) *bytes++ = (char)(digit_value(digits[0]) << 4 | digit_value(digits[1]));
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
  if (type == ONDO_TYPE_OBJECT && *cells == 0) return json_null();
  if (type == ONDO_TYPE_OBJECT)
    return ondo_object_find(state, *cells) ? from_number(ondo_object_id(state, *cells)) : json_string("gone");
  if (type != ONDO_TYPE_TEXT) return from_values(state, ONDO_TYPE_NUMBER, cells, ondo_type_width(type));
  const char *text = ondo_texts_get(state->texts, (int)*cells);
  return ondo_json_from_text(text, ondo_text_length(text));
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
  if (type == ONDO_TYPE_TEXT) return ondo_json_is_text(json);
  if (type == ONDO_TYPE_OBJECT && json_is_string(json)) return !strcmp(json_string_value(json), "gone");
  if (type == ONDO_TYPE_OBJECT) return json_is_null(json) || ondo_is_whole(json_number_value(json), 1, 0x1p53);
  return json_array_size(json) == (size_t)ondo_type_width(type) && fits_values(json, ONDO_TYPE_NUMBER);
}

bool ondo_json_fits(const json_t *json, const ondo_field *field) {
  return field->list_capacity ? fits_values(json, field->type) : fits_value(json, field->type);
}

static bool to_text(const json_t *json, ondo_state *state, double *cell) {
  size_t size = ondo_json_text_size(json);
  char *decoded = json_is_string(json) ? NULL : malloc(size + 1);
  if (decoded) ondo_json_to_text(json, decoded);
  const char *bytes = decoded ? decoded : json_string_value(json);
  const char *text = bytes ? ondo_texts_intern(state->texts, bytes, size) : NULL;
  free(decoded);
  if (text) *cell = ondo_text_id(text);
  return text != NULL;
}

static bool to_value(const json_t *json, ondo_state *state, ondo_type type, double *cells) {
  if (type == ONDO_TYPE_TEXT) return to_text(json, state, cells);
  if (type == ONDO_TYPE_OBJECT) *cells = json_is_string(json) ? ONDO_GONE : 0 - json_number_value(json);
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
