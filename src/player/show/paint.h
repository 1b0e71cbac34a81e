/* Draws a world with any SDL renderer. */
#ifndef ONDO_PLAYER_SHOW_PAINT_H
#define ONDO_PLAYER_SHOW_PAINT_H

#include "ondo.h"

#include <SDL.h>

typedef enum paint_edges {
  PAINT_SOFT_EDGES, /* each shape fades out over one pixel */
  PAINT_HARD_EDGES  /* for a picture that will be scaled down */
} paint_edges;

/* The largest rectangle of the game's proportions, centred in an area. */
SDL_Rect paint_fit(const ondo_game_info *game, int width, int height);

/* Fills the renderer's whole output, with bars where the game's picture does not reach. False after an error. */
bool paint_world(SDL_Renderer *renderer, ondo_world *world, const ondo_game_info *game, paint_edges edges);

#endif
