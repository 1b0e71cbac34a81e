/* Draws the fade, and over it the text that the script puts on the screen, in a font of 3 by 5 squares. */
#include "game.h"

#include <string.h>

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/!:";
/* An octal digit for each row, from the top. */
static const int GLYPHS[] = {025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152,
                             055655, 044447, 077755, 065555, 025552, 065644, 025573, 065655, 034216, 072222,
                             055557, 055552, 055777, 055255, 055222, 071247, 075557, 026227, 071747, 071317,
                             055711, 074717, 074757, 071111, 075757, 075717, 011244, 022202, 002020};

static void draw_text(SDL_Renderer *renderer, const ondo_draw *draw) {
  const float square = ceilf(draw->height / 7), width = (4.0f * strlen(draw->text) - 1) * square;
  const float left = roundf(draw->x - draw->align_x * width), top = roundf(draw->y - draw->align_y * 5 * square);
  SDL_SetRenderDrawColor(renderer, draw->color[0], draw->color[1], draw->color[2], draw->color[3]);
  for (int i = 0; draw->text[i]; i++) {
    const char *letter = strchr(LETTERS, SDL_toupper((unsigned char)draw->text[i]));
    for (int row = 0; letter && row < 5; row++)
      for (int column = 0; column < 3; column++)
        if (GLYPHS[letter - LETTERS] >> (14 - 3 * row - column) & 1)
          SDL_RenderFillRectF(renderer,
                              &(SDL_FRect){left + (4 * i + column) * square, top + row * square, square, square});
  }
}

void hud_draw(const game *g, SDL_Renderer *renderer, const ondo_picture *picture) {
  SDL_SetRenderDrawColor(renderer, 12, 10, 32, 255 * g->fade.darkness);
  if (g->fade.darkness > 0) SDL_RenderFillRect(renderer, NULL);
  for (size_t i = 0; i < picture->count; i++)
    if (picture->draws[i].on_screen && picture->draws[i].shape == ONDO_SHAPE_TEXT)
      draw_text(renderer, &picture->draws[i]);
}
