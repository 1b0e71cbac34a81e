#ifndef ONDO_PLAYER_SHOW_TEXT_H
#define ONDO_PLAYER_SHOW_TEXT_H

#include "show/assets.h"

/* The width and height of a text draw, wrapped, in the draw's own units and before it is turned. */
SDL_FPoint text_measure(assets *held, const ondo_draw *draw);

#endif
