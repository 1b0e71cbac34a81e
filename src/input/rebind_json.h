/* Rebindings as the profile keeps them: an array of `{"player", "action", "part", "control"}`. */
#ifndef ONDO_INPUT_REBIND_JSON_H
#define ONDO_INPUT_REBIND_JSON_H

#include "input/input.h"
#include "state/json.h"

/* Applies those that suit this game, and notes each that does not, unless the game just lacks its action. */
void ondo_rebindings_read(ondo_input *input, const json_t *array, ondo_reporter *reporter, ondo_where where);
/* A new array of the present rebindings, and of those in `old` that do not suit this game. NULL if memory ran out. */
json_t *ondo_rebindings_write(const ondo_input *input, const json_t *old);

#endif
