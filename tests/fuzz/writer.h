/* Writes a game from the blocks' definitions, with bytes for its choices. Most arguments fit, and a few do not. */
#ifndef ONDO_TESTS_FUZZ_WRITER_H
#define ONDO_TESTS_FUZZ_WRITER_H

#include "compile/catalog.h"
#include "rig.h"

/* Appends a main file that needs games/prelude.lua. Each handler and declaration has a line of its own, which starts
 * with a space. */
void write_game(ondo_buffer *game, const ondo_catalog *catalog, choices *from);

#endif
