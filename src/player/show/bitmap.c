#include "show/bitmap.h"

bool bitmap_create(bitmap *created, int width, int height) {
  uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
  *created = pixels ? (bitmap){width, height, width, pixels} : (bitmap){0};
  return pixels != NULL;
}

void bitmap_free(bitmap *b) {
  free(b->pixels);
  *b = (bitmap){0};
}

static uint32_t premultiplied(uint32_t pixel) {
  const uint32_t alpha = pixel >> 24;
  uint32_t result = alpha << 24;
  for (int shift = 0; shift < 24; shift += 8) result |= ((pixel >> shift & 0xff) * alpha + 127) / 255 << shift;
  return result;
}

bool bitmap_from_surface(bitmap *created, SDL_Surface *surface) {
  SDL_Surface *plain = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
  const bool made = plain && bitmap_create(created, plain->w, plain->h);
  for (int y = 0; made && y < plain->h; y++) {
    const uint32_t *from = (const uint32_t *)((const char *)plain->pixels + (ptrdiff_t)y * plain->pitch);
    uint32_t *to = bitmap_row(created, y);
    for (int x = 0; x < plain->w; x++) to[x] = premultiplied(from[x]);
  }
  SDL_FreeSurface(plain);
  return made;
}

void bitmap_fill(const bitmap *b, uint32_t pixel) {
  for (int y = 0; y < b->height; y++) SDL_memset4(bitmap_row(b, y), pixel, (size_t)b->width);
}

static uint32_t average(const bitmap *b) {
  const uint64_t count = (uint64_t)b->width * (uint64_t)b->height;
  uint64_t sums[4] = {0};
  for (int y = 0; y < b->height; y++)
    for (int x = 0; x < b->width; x++)
      for (int i = 0; i < 4; i++) sums[i] += bitmap_row(b, y)[x] >> 8 * i & 0xff;
  uint32_t result = 0;
  for (int i = 0; i < 4 && count; i++) result |= (uint32_t)((sums[i] + count / 2) / count) << 8 * i;
  return result;
}

void bitmap_shrink(const bitmap *from, const bitmap *to) {
  const bool same_size = from->width == to->width && from->height == to->height;
  for (int y = 0; y < to->height; y++) {
    if (same_size) {
      memcpy(bitmap_row(to, y), bitmap_row(from, y), (size_t)to->width * sizeof *to->pixels);
      continue;
    }
    const int top = y * from->height / to->height, bottom = (y + 1) * from->height / to->height;
    for (int x = 0; x < to->width; x++) {
      const int left = x * from->width / to->width, right = (x + 1) * from->width / to->width;
      const bitmap block = bitmap_part(from, (SDL_Rect){left, top, right - left, bottom - top});
      bitmap_row(to, y)[x] = average(&block);
    }
  }
}

SDL_Rect bitmap_ink(const bitmap *b) {
  int left = b->width, right = 0, top = b->height, bottom = 0;
  for (int y = 0; y < b->height; y++) {
    for (int x = 0; x < b->width; x++) {
      if (!bitmap_row(b, y)[x]) continue;
      left = SDL_min(left, x);
      right = SDL_max(right, x + 1);
      top = SDL_min(top, y);
      bottom = y + 1;
    }
  }
  return right ? (SDL_Rect){left, top, right - left, bottom - top} : (SDL_Rect){0};
}
