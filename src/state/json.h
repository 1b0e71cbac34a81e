/* JSON, for the files that outlast a run. Jansson takes its memory from malloc, outside the world's allocator. */
#ifndef ONDO_STATE_JSON_H
#define ONDO_STATE_JSON_H

#include "state/state.h"

#include <jansson.h>

/* Reads a file as an editor may have left it, with a byte order mark. */
json_t *ondo_json_parse(const char *bytes, size_t size, json_error_t *error);
/* Whether a failure to parse came of the bytes' ending too soon. */
bool ondo_json_was_cut(const char *bytes, size_t size, const json_error_t *error);
/* Appends it, indented and with sorted keys. False if memory ran out. */
bool ondo_json_print(const json_t *json, ondo_buffer *out);

/* The same, but on one line and with its keys in the order that they were set. */
bool ondo_json_print_line(const json_t *json, ondo_buffer *out);

/* Text is a string or, if it is not UTF-8, {"hex": "..."}. */
json_t *ondo_json_from_text(const char *bytes, size_t size);
bool ondo_json_is_text(const json_t *json);
size_t ondo_json_text_size(const json_t *text);
void ondo_json_to_text(const json_t *text, char *bytes);

/* A field whose cells lie side by side. Infinities and NaN become "inf", "-inf" and "nan"; a vector, rotation, color or
 * list becomes an array; an object becomes its id, null or "gone". NULL if memory ran out. */
json_t *ondo_json_from_cells(const ondo_state *state, const ondo_field *field, const double *cells);

/* Whether that could be such a field's value, however long a list it is. */
bool ondo_json_fits(const json_t *json, const ondo_field *field);
/* For JSON that fits; a list takes the items that it has room for, and an object that has an id becomes that, negated.
 * False if memory ran out. */
bool ondo_json_to_cells(const json_t *json, ondo_state *state, const ondo_field *field, double *cells);

#endif
