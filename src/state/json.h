/* JSON, for the files that outlast a run. Jansson takes its memory from malloc, outside the world's allocator. */
#ifndef ONDO_STATE_JSON_H
#define ONDO_STATE_JSON_H

#include "state/state.h"

#include <jansson.h>

/* Reads a file as an editor may have left it, with a byte order mark. */
json_t *ondo_json_parse(const char *bytes, size_t size, json_error_t *error);
/* Appends it, indented and with sorted keys. False if memory ran out. */
bool ondo_json_print(const json_t *json, ondo_buffer *out);

/* A field whose cells lie side by side, and which holds no objects. Infinities and NaN become "inf", "-inf" and "nan";
 * a vector, rotation, color or list becomes an array. NULL if memory ran out or a text is not UTF-8. */
json_t *ondo_json_from_cells(const ondo_state *state, const ondo_field *field, const double *cells);

/* Whether that could be such a field's value, however long a list it is. */
bool ondo_json_fits(const json_t *json, const ondo_field *field);
/* For JSON that fits; a list takes the items that it has room for. False if memory ran out. */
bool ondo_json_to_cells(const json_t *json, ondo_state *state, const ondo_field *field, double *cells);

#endif
