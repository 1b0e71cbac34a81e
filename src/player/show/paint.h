/* Draws a world's picture, with a renderer or into memory. Both get the same triangles. */
#ifndef ONDO_PLAYER_SHOW_PAINT_H
#define ONDO_PLAYER_SHOW_PAINT_H

#include "show/assets.h"

typedef struct painter painter;

/* What the player itself draws, on top of the game. The `asset` of its text is -1; text.h measures it. */
typedef struct overlay {
  const ondo_draw *draws;
  size_t count;
} overlay;

/* The renderer must outlive the painter. Without one, it paints into memory at the game's size. NULL after an error. */
painter *painter_create(SDL_Renderer *renderer);
void painter_destroy(painter *p);

/* Fills the whole output, with bars where the game's picture does not reach. False after an error. */
bool painter_paint(painter *p, assets *held, const ondo_game_info *game, const ondo_picture *picture, overlay above);

/* What a painter without a renderer painted last. */
const bitmap *painter_pixels(const painter *p);

/* For when the renderer has lost its textures. */
void painter_forget(painter *p);

/* The largest rectangle of the game's proportions, centred in an area. */
SDL_Rect paint_fit(const ondo_game_info *game, int width, int height);

#endif
