/* bindings.json: bindings that a player writes, in place of the game's. docs/input.md gives the format. */
#ifndef ONDO_INPUT_BINDINGS_FILE_H
#define ONDO_INPUT_BINDINGS_FILE_H

#include "input/map.h"

#define ONDO_BINDINGS_FILE "bindings.json"

/* It may change the file's `bytes`. A player's mistake must not stop the game, so each is a
 * warning, and leaves the action that it is in as it was. */
void ondo_bindings_file_apply(ondo_input_map *map, ondo_arena *arena, ondo_reporter *reporter, const char *path,
                              ondo_buffer *bytes);

#endif
