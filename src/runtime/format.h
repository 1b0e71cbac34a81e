/* Values as text, the same way in logs and on screen. */
#ifndef ONDO_RUNTIME_FORMAT_H
#define ONDO_RUNTIME_FORMAT_H

#include "state/state.h"

/* Puts '.' in place of the decimal mark of the host's locale, in what printf made of a number. Returns `printed`. */
const char *ondo_format_point(char *printed);
void ondo_format_number(ondo_buffer *out, double number);
/* The value's components lie `stride` cells apart. */
void ondo_format_value(ondo_buffer *out, const ondo_state *state, ondo_type type, const double *cells, size_t stride);

/* Reads "#rgb", "#rgba", "#rrggbb", "#rrggbbaa" or a common colour's name into four parts from 0 to 1. */
bool ondo_parse_color(const char *text, double *rgba);

#endif
