#include "runtime/format.h"

#include <math.h>
#include <stdio.h>

static void append(ondo_buffer *out, const char *text) { ondo_buffer_append(out, text, strlen(text)); }

const char *ondo_format_point(char *printed) {
  char *mark = printed + strspn(printed, "0123456789e+-"), *fraction = mark + strcspn(mark, "0123456789");
  if (!*fraction) return printed;
  *mark = '.';
  memmove(mark + 1, fraction, strlen(fraction) + 1);
  return printed;
}

void ondo_format_number(ondo_buffer *out, double number) {
  if (!isfinite(number)) {
    append(out, isnan(number) ? "nan" : number < 0 ? "-inf" : "inf");
    return;
  }
  char text[40];
  snprintf(text, sizeof text, "%.14g", number == 0 ? 0.0 : number);
  append(out, ondo_format_point(text));
}

void ondo_format_value(ondo_buffer *out, const ondo_state *state, ondo_type type, const double *cells, size_t stride) {
  if (type == ONDO_TYPE_NUMBER) {
    ondo_format_number(out, *cells);
  } else if (type == ONDO_TYPE_BOOL) {
    append(out, *cells != 0 ? "true" : "false");
  } else if (type == ONDO_TYPE_TEXT) {
    const char *text = ondo_texts_get(state->texts, (int)*cells);
    ondo_buffer_append(out, text, ondo_text_length(text));
  } else if (type == ONDO_TYPE_OBJECT) {
    const ondo_slot *object = ondo_object_find(state, *cells);
    append(out, object ? state->pools[object->script].layout->name : "none");
  } else {
    for (int i = 0; i < ondo_type_width(type); i++) {
      append(out, i ? ", " : "(");
      ondo_format_number(out, cells[(size_t)i * stride]);
    }
    append(out, ")");
  }
}

static int hex_digit(char c) {
  static const char digits[] = "0123456789abcdef0123456789ABCDEF";
  const char *found = strchr(digits, c);
  return found ? (int)(found - digits) % 16 : -1;
}

bool ondo_parse_color(const char *text, double *rgba) {
  static const char *const named[][2] = {
      {"black", "#000"}, {"white", "#fff"}, {"gray", "#808080"},   {"grey", "#808080"},   {"red", "#f00"},
      {"green", "#0f0"}, {"blue", "#00f"},  {"yellow", "#ff0"},    {"cyan", "#0ff"},      {"magenta", "#f0f"},
      {"pink", "#fbc"},  {"brown", "#963"}, {"orange", "#ffa500"}, {"purple", "#800080"}, {"clear", "#0000"},
  };
  for (int i = 0; i < ONDO_COUNT(named); i++)
    if (!strcmp(text, named[i][0])) text = named[i][1];
  if (*text++ != '#') return false;
  size_t length = strlen(text), digits = length > 4 ? 2 : 1;
  if (length != 3 * digits && length != 4 * digits) return false;
  rgba[3] = 1;
  for (size_t part = 0; part < length / digits; part++) {
    int high = hex_digit(text[part * digits]), low = hex_digit(text[part * digits + digits - 1]);
    if (high < 0 || low < 0) return false;
    rgba[part] = (high * 16 + low) / 255.0;
  }
  return true;
}
