/* Games that are loaded once and then put back before each input, since a load costs more than all the rest. */
#ifndef ONDO_TESTS_FUZZ_STOCK_H
#define ONDO_TESTS_FUZZ_STOCK_H

#include "rig.h"

typedef enum stock_game { KEEPSAKE, MIDWAY, WORKS, WORKS_3D, STOCK_GAMES } stock_game;
enum { STOCK_MOMENTS = 4 };

/* The game as it was at one of the moments of its run. Its last place for a file is free. */
rig *stock_at(stock_game game, int moment);
const blob *stock_snapshot(stock_game game, int moment);

#endif
