/* Pixels in memory. */
#ifndef ONDO_PLAYER_SHOW_BITMAP_H
#define ONDO_PLAYER_SHOW_BITMAP_H

#include <SDL.h>
#include <stdbool.h>

/* A pixel is 0xAARRGGBB, premultiplied: filtering then leaves no dark rims, and one blend mode both covers and adds. */
typedef struct bitmap {
  int width, height;
  int pitch; /* in pixels */
  uint32_t *pixels;
} bitmap;

/* These two are false if there is no memory. A new bitmap is transparent. */
bool bitmap_create(bitmap *created, int width, int height);
bool bitmap_from_surface(bitmap *created, SDL_Surface *surface);
void bitmap_free(bitmap *b);

static inline uint32_t *bitmap_row(const bitmap *b, int y) { return b->pixels + (ptrdiff_t)y * b->pitch; }

/* Shares the pixels of the whole. */
static inline bitmap bitmap_part(const bitmap *b, SDL_Rect area) {
  return (bitmap){area.w, area.h, b->pitch, bitmap_row(b, area.y) + area.x};
}

void bitmap_fill(const bitmap *b, uint32_t pixel);

/* Copies into a bitmap that is no larger, averaging if it is smaller. */
void bitmap_shrink(const bitmap *from, const bitmap *to);

/* The least rectangle that holds all that is not transparent. */
SDL_Rect bitmap_ink(const bitmap *b);

#endif
