/* The generator of random games, which is written in the Lua files of this folder. */
#ifndef ONDO_TESTS_RANDOM_GAMES_GENERATOR_H
#define ONDO_TESTS_RANDOM_GAMES_GENERATOR_H

#include "compile/catalog.h"

typedef struct lua_State generator;

/* A mistake in the generator fails the running test. Texts last until the next call. */
generator *generator_create(const ondo_catalog *catalog);
void generator_destroy(generator *games);

/* From ONDO_SEEDS, or else 1 to `usual`. */
void generator_choose_seeds(int usual, int *first, int *last);

const char *generator_game(generator *games, int seed);
/* The forms of plain blocks that no game has held so far; empty if there are none. */
const char *generator_unwritten(generator *games);

#endif
