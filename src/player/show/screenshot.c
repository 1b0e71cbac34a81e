#include "show/screenshot.h"

#include "console.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static void report_sdl_error(void) { console_error("cannot take a screenshot: %s", SDL_GetError()); }

/* Through our own FILE, because SDL neither says why a file would not open nor notices a failed write. */
static void save(SDL_Surface *picture, const char *path) {
  FILE *file = fopen(path, "wb");
  bool written = file != NULL;
  if (file) {
    SDL_RWops *stream = SDL_RWFromFP(file, SDL_FALSE);
    if (!stream || IMG_SavePNG_RW(picture, stream, 1) != 0) report_sdl_error();
    written = !ferror(file);
    written &= fclose(file) == 0;
  }
  if (!written) console_error("cannot write the screenshot '%s': %s", path, strerror(errno));
}

static void save_without_alpha(const bitmap *b, const char *path) {
  SDL_Surface *plain = SDL_CreateRGBSurfaceWithFormat(0, b->width, b->height, 24, SDL_PIXELFORMAT_RGB24);
  if (plain &&
      SDL_ConvertPixels(b->width, b->height, SDL_PIXELFORMAT_RGB888, b->pixels, b->pitch * (int)sizeof *b->pixels,
                        SDL_PIXELFORMAT_RGB24, plain->pixels, plain->pitch) == 0)
    save(plain, path);
  else
    report_sdl_error();
  SDL_FreeSurface(plain);
}

void screenshot_write(const ondo_picture *picture, assets *held, const ondo_game_info *game, overlay above,
                      const char *path) {
  painter *p = painter_create(NULL);
  if (p && painter_paint(p, held, game, picture, above)) save_without_alpha(painter_pixels(p), path);
  painter_destroy(p);
}
