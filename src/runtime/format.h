/* Values as text, the same way in logs and on screen. */
#ifndef ONDO_RUNTIME_FORMAT_H
#define ONDO_RUNTIME_FORMAT_H

#include "state/state.h"

/* Appends what printf made of a finite number, with '.' for whatever decimal mark the host's locale has. */
void ondo_format_printed(ondo_buffer *out, const char *printed);
void ondo_format_number(ondo_buffer *out, double number);
/* The value's components lie `stride` cells apart. */
void ondo_format_value(ondo_buffer *out, const ondo_state *state, ondo_type type, const double *cells, size_t stride);

/* Reads "#rgb", "#rgba", "#rrggbb", "#rrggbbaa" or a common colour's name into four parts from 0 to 1. */
bool ondo_parse_color(const char *text, double *rgba);

#endif
