/* What the player says over the game: a broken edit's errors, what the deck is doing, and its keys. */
#ifndef ONDO_PLAYER_TOOLS_NOTICES_H
#define ONDO_PLAYER_TOOLS_NOTICES_H

#include "show/paint.h"
#include "tools/deck.h"

enum { MOST_NOTICE_DRAWS = 16 };

/* Room for an overlay, which points into it. */
typedef struct notices {
  ondo_draw draws[MOST_NOTICE_DRAWS];
  size_t count;
  char errors[2048], status[128];
} notices;

/* `d` is NULL for only the errors. */
overlay notices_compose(notices *n, const player *p, const deck *d, bool with_help);

#endif
