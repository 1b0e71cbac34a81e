#include "api/objects.h"

#include <assert.h>
#include <float.h>
#include <math.h>

static_assert((int)ONDO_VARIANT_NUMBER == ONDO_TYPE_NUMBER && (int)ONDO_VARIANT_TEXT == ONDO_TYPE_TEXT &&
                  (int)ONDO_VARIANT_ROTATION == ONDO_TYPE_ROTATION && (int)ONDO_VARIANT_OBJECT == ONDO_TYPE_OBJECT,
              "the public types are the schema's");

void ondo_variant_from_cells(ondo_variant *value, const ondo_state *state, ondo_type type, const double *cells,
                             size_t stride) {
  *value = (ondo_variant){ondo_variant_type_of(type), .vector = {0}};
  if (type == ONDO_TYPE_NUMBER)
    value->number = *cells;
  else if (type == ONDO_TYPE_BOOL)
    value->boolean = *cells != 0;
  else if (type == ONDO_TYPE_TEXT)
    value->text = ondo_texts_get(state->texts, (int)*cells);
  else if (type == ONDO_TYPE_OBJECT)
    value->object = ondo_object_find(state, *cells) ? (ondo_handle)*cells : 0;
  else
    for (int i = 0, width = ondo_type_width(type); i < width; i++) value->vector[i] = cells[(size_t)i * stride];
}

bool ondo_rotation_normalise(double *q) {
  const double length = sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
  /* One that is a unit but for a double's rounding must come back from the host as it was. */
  for (int i = 0; i < ONDO_WIDEST && fabs(length - 1) > 4 * DBL_EPSILON; i++) q[i] /= length;
  return isnormal(length * length); /* or else it has too few digits */
}

ondo_status ondo_variant_check(const ondo_variant *value, ondo_type type) {
  if (value->type != ondo_variant_type_of(type)) return ONDO_ERROR_TYPE;
  ondo_variant copy = *value;
  if (type == ONDO_TYPE_ROTATION && !ondo_rotation_normalise(copy.vector)) return ONDO_ERROR_ARGUMENT;
  return type == ONDO_TYPE_TEXT && !value->text ? ONDO_ERROR_ARGUMENT : ONDO_OK;
}

ondo_status ondo_variant_to_cells(const ondo_variant *value, ondo_state *state, ondo_type type, double *cells) {
  ondo_status status = ondo_variant_check(value, type);
  if (status != ONDO_OK) return status;
  if (type == ONDO_TYPE_NUMBER) {
    *cells = value->number;
  } else if (type == ONDO_TYPE_TEXT) {
    const char *text = ondo_texts_intern(state->texts, value->text, strlen(value->text));
    if (!text) return ONDO_ERROR_MEMORY;
    *cells = ondo_text_id(text);
  } else if (type == ONDO_TYPE_OBJECT) {
    *cells = value->object >> 53 == 0 && ondo_object_find(state, (double)value->object) ? (double)value->object : 0;
  } else if (type == ONDO_TYPE_BOOL) {
    *cells = value->boolean;
  } else {
    memcpy(cells, value->vector, sizeof *cells * (size_t)ondo_type_width(type));
    if (type == ONDO_TYPE_ROTATION) ondo_rotation_normalise(cells);
  }
  return ONDO_OK;
}
