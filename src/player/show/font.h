/* A typeface at every size. Its measures are in ems, so that text breaks at the same words at any zoom. */
#ifndef ONDO_PLAYER_SHOW_FONT_H
#define ONDO_PLAYER_SHOW_FONT_H

#include "show/bitmap.h"
#include "show/table.h"

#include <SDL_ttf.h>

typedef struct font {
  uint32_t owner; /* of its glyphs in the atlas */
  double ascent, descent, line_height;

  TTF_Font *measuring, *drawing;
  int drawing_size;
  table measures;
} font;

/* The bytes must outlive the font. NULL on failure; SDL_GetError says why. */
font *font_open(const void *bytes, size_t size, uint32_t owner);
/* DejaVu Sans Bold, which is part of the program. */
font *font_open_default(void);
void font_close(font *f);

bool font_has(font *f, uint32_t character);
double font_advance(font *f, uint32_t character);
double font_kerning(font *f, uint32_t first, uint32_t second);

/* Draws a glyph in white, with an em of `size` pixels, and says where its pen stood. False if it has nothing to show.
 */
bool font_draw(font *f, uint32_t character, int size, bitmap *drawn, SDL_Point *pen);

#endif
