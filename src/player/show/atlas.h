/* A cache of glyphs, discs and sprites' frames. Small ones share a texture, and so share a call to the renderer. */
#ifndef ONDO_PLAYER_SHOW_ATLAS_H
#define ONDO_PLAYER_SHOW_ATLAS_H

#include "show/bitmap.h"
#include "show/table.h"

enum { PAGE_SIDE = 2048, SHELF_STEP = 8 };

/* The first part of a key says whose patch it is. Each image and font that is ever loaded gets a number of its own, so
 * the patches of a file that has changed are never found again, and go when room is needed. */
enum { OWNER_BLANK = 1, OWNER_DISC, OWNER_CHECKER, OWNER_DEFAULT_FONT, OWNER_FIRST_ASSET };

typedef struct shelf {
  int top, height, used;
} shelf;

typedef struct page {
  struct page *next;
  bitmap pixels;
  bool smooth;
  bool shared; /* then it has a white block in its top left corner, for plain shapes */
  uint64_t last_frame;
  SDL_Texture *texture;
  SDL_Rect stale; /* what the texture lacks */
  int shelf_count;
  shelf shelves[PAGE_SIDE / SHELF_STEP];
} page;

typedef struct patch {
  table_key key;
  page *page; /* NULL for one of no size */
  SDL_Rect area;
  SDL_Point origin; /* for its owner's use */
} patch;

typedef struct atlas {
  table patches;
  page *pages; /* the newest first */
  size_t bytes;
  uint64_t frame; /* count it up before each: what the current one has used is never dropped */
} atlas;

void atlas_init(atlas *a);
/* Frees everything, and leaves it fit for use. */
void atlas_clear(atlas *a);

/* A patch is valid until the next is added. NULL if there is none, or no memory. */
patch *atlas_find(atlas *a, table_key key);
patch *atlas_add(atlas *a, table_key key, int width, int height, bool smooth);

/* Where to draw a new patch. Then seal it, which repeats its edges around it so that no neighbour bleeds in. */
bitmap patch_pixels(const patch *p);
void patch_seal(const patch *p);

/* Covers what is behind by its alpha, and adds its colour. */
SDL_BlendMode premultiplied_blending(void);

/* Brings the page's texture up to date. NULL if the renderer refuses. */
SDL_Texture *page_texture(page *p, SDL_Renderer *renderer);

/* Rounds a size in texels up to one of sixteen in each octave, so that a size which is tweened needs few patches. */
int atlas_round_size(double size, int largest);

#endif
