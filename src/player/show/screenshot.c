#include "show/screenshot.h"

#include "console.h"
#include "show/paint.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

/* The software renderer rounds corners to whole pixels, so smooth edges come from drawing large and scaling down. */
enum { FINEST_OVERSAMPLING = 4, MOST_SAMPLES = 1 << 24 };

static int choose_oversampling(const ondo_game_info *game) {
  int factor = FINEST_OVERSAMPLING;
  while (factor > 1 && (double)game->width * game->height * factor * factor > MOST_SAMPLES) factor--;
  return factor;
}

static bool report_sdl_error(void) { return console_error("cannot take a screenshot: %s", SDL_GetError()); }

static bool paint_surface(SDL_Surface *surface, ondo_world *world, const ondo_game_info *game) {
  SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
  if (!renderer) return report_sdl_error();
  bool painted = paint_world(renderer, world, game, PAINT_HARD_EDGES);
  if (painted && SDL_RenderFlush(renderer) != 0) painted = report_sdl_error();
  SDL_DestroyRenderer(renderer);
  return painted;
}

static void *row_of(const SDL_Surface *surface, int y) {
  return (char *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}

/* From RGB888, which is a word a pixel, to RGB24, which is three bytes. */
static void scale_down(const SDL_Surface *large, SDL_Surface *small, int factor) {
  const unsigned samples = (unsigned)(factor * factor);
  for (int y = 0; y < small->h; y++) {
    Uint8 *out = row_of(small, y);
    for (int x = 0; x < small->w; x++) {
      unsigned red = samples / 2, green = red, blue = red;
      for (int down = 0; down < factor; down++) {
        const Uint32 *in = row_of(large, y * factor + down);
        for (int across = x * factor; across < (x + 1) * factor; across++) {
          red += in[across] >> 16 & 0xff;
          green += in[across] >> 8 & 0xff;
          blue += in[across] & 0xff;
        }
      }
      *out++ = (Uint8)(red / samples);
      *out++ = (Uint8)(green / samples);
      *out++ = (Uint8)(blue / samples);
    }
  }
}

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

void screenshot_write(ondo_world *world, assets *held, const ondo_game_info *game, const char *path) {
  (void)held;
  const int factor = choose_oversampling(game), width = game->width, height = game->height;
  SDL_Surface *large = SDL_CreateRGBSurfaceWithFormat(0, width * factor, height * factor, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Surface *small = SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
  if (!large || !small) {
    report_sdl_error();
  } else if (paint_surface(large, world, game)) {
    scale_down(large, small, factor);
    save(small, path);
  }
  SDL_FreeSurface(small);
  SDL_FreeSurface(large);
  IMG_Quit();
}
