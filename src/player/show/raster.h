/* Fills triangles in memory, by a graphics card's rules.
 *
 * SDL's software renderer would give another picture than the window's: it moves corners to whole pixels, filters no
 * texture, and cannot blend premultiplied colours. */
#ifndef ONDO_PLAYER_SHOW_RASTER_H
#define ONDO_PLAYER_SHOW_RASTER_H

#include "show/bitmap.h"

/* As SDL_RenderGeometry, for corners that lie within the target. */
void raster_triangles(const bitmap *target, const bitmap *texture, bool smooth, const SDL_Vertex *vertices, int count);

#endif
