#include "show/atlas.h"

#include <math.h>

enum { LARGEST_SHARED = 640, BORDER = 1, WHITE_SIDE = 4, SIZES_IN_OCTAVE = 16 };

/* Beyond this, pages are kept only while they are in view. */
static const size_t budget_bytes = (size_t)96 << 20;

static size_t bytes_of(int width, int height) { return (size_t)width * (size_t)height * sizeof(uint32_t); }

void atlas_init(atlas *a) { *a = (atlas){.patches.item_size = sizeof(patch)}; }

static void free_page(atlas *a, page **link) {
  page *p = *link;
  *link = p->next;
  a->bytes -= bytes_of(p->pixels.width, p->pixels.height);
  if (p->texture) SDL_DestroyTexture(p->texture);
  bitmap_free(&p->pixels);
  free(p);
}

void atlas_clear(atlas *a) {
  while (a->pages) free_page(a, &a->pages);
  table_clear(&a->patches);
}

/* Empty patches go along with any page, or they would stay for ever. */
static bool goes_with(const void *item, const void *dropped) {
  const patch *p = item;
  return p->page == dropped || !p->page;
}

static bool drop_oldest_page(atlas *a) {
  page **oldest = NULL;
  for (page **link = &a->pages; *link; link = &(*link)->next)
    if ((*link)->last_frame < a->frame && (!oldest || (*link)->last_frame <= (*oldest)->last_frame)) oldest = link;
  if (!oldest) return false;
  table_remove_if(&a->patches, goes_with, *oldest);
  free_page(a, oldest);
  return true;
}

static page *add_page(atlas *a, int width, int height, bool smooth) {
  while (a->bytes + bytes_of(width, height) > budget_bytes && drop_oldest_page(a)) continue;
  page *p = calloc(1, sizeof *p);
  if (!p || !bitmap_create(&p->pixels, width, height)) {
    free(p);
    return NULL;
  }
  p->smooth = smooth;
  p->next = a->pages;
  a->pages = p;
  a->bytes += bytes_of(width, height);
  return p;
}

static void mark_stale(page *p, SDL_Rect area) { SDL_UnionRect(&p->stale, &area, &p->stale); }

/* Finds room for the size of `area`, and sets its position. */
static bool shelve(page *p, SDL_Rect *area) {
  const int height = (area->h + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
  shelf *s = p->shelves, *end = s + p->shelf_count;
  while (s < end && (s->height < height || s->height > height * 3 / 2 || s->used + area->w > PAGE_SIDE)) s++;
  if (s == end) {
    const int top = p->shelf_count ? s[-1].top + s[-1].height : 0;
    if (top + height > PAGE_SIDE) return false;
    *s = (shelf){top, height};
    p->shelf_count++;
  }
  area->x = s->used;
  area->y = s->top;
  s->used += area->w;
  return true;
}

static page *share_page(atlas *a, SDL_Rect *area, bool smooth) {
  for (page *p = a->pages; p; p = p->next)
    if (p->shared && p->smooth == smooth && shelve(p, area)) return p;

  page *p = add_page(a, PAGE_SIDE, PAGE_SIDE, smooth);
  if (!p) return NULL;
  p->shared = true;
  SDL_Rect corner = {.w = WHITE_SIDE, .h = WHITE_SIDE};
  shelve(p, &corner);
  const bitmap white = bitmap_part(&p->pixels, corner);
  bitmap_fill(&white, UINT32_MAX);
  mark_stale(p, corner);
  shelve(p, area);
  return p;
}

patch *atlas_find(atlas *a, table_key key) {
  patch *found = table_find(&a->patches, key);
  if (found && found->page) found->page->last_frame = a->frame;
  return found;
}

patch *atlas_add(atlas *a, table_key key, int width, int height, bool smooth) {
  patch made = {key, .area = {.w = width, .h = height}};
  if (width > 0 && height > 0) {
    if (width <= LARGEST_SHARED && height <= LARGEST_SHARED) {
      SDL_Rect room = {.w = width + 2 * BORDER, .h = height + 2 * BORDER};
      made.page = share_page(a, &room, smooth);
      made.area.x = room.x + BORDER;
      made.area.y = room.y + BORDER;
    } else {
      made.page = add_page(a, width, height, smooth);
    }
    if (!made.page) return NULL;
    made.page->last_frame = a->frame;
  }
  patch *added = table_add(&a->patches, key);
  if (added) *added = made;
  return added;
}

bitmap patch_pixels(const patch *p) { return bitmap_part(&p->page->pixels, p->area); }

void patch_seal(const patch *p) {
  SDL_Rect area = p->area;
  if (p->page->shared) {
    area = (SDL_Rect){area.x - BORDER, area.y - BORDER, area.w + 2 * BORDER, area.h + 2 * BORDER};
    const bitmap b = bitmap_part(&p->page->pixels, area);
    for (int y = 1; y < b.height - 1; y++) {
      uint32_t *row = bitmap_row(&b, y);
      row[0] = row[1];
      row[b.width - 1] = row[b.width - 2];
    }
    memcpy(bitmap_row(&b, 0), bitmap_row(&b, 1), bytes_of(b.width, 1));
    memcpy(bitmap_row(&b, b.height - 1), bitmap_row(&b, b.height - 2), bytes_of(b.width, 1));
  }
  mark_stale(p->page, area);
}

SDL_BlendMode premultiplied_blending(void) {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                    SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

SDL_Texture *page_texture(page *p, SDL_Renderer *renderer) {
  if (!p->texture) {
    /* SDL_SetTextureScaleMode would bind the texture behind the back of SDL's queue of commands. */
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, p->smooth ? "linear" : "nearest", SDL_HINT_OVERRIDE);
    p->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, p->pixels.width,
                                   p->pixels.height);
    if (!p->texture || SDL_SetTextureBlendMode(p->texture, premultiplied_blending()) != 0) return NULL;
  }
  if (!SDL_RectEmpty(&p->stale)) {
    const bitmap fresh = bitmap_part(&p->pixels, p->stale);
    if (SDL_UpdateTexture(p->texture, &p->stale, fresh.pixels, (int)bytes_of(fresh.pitch, 1)) != 0) return NULL;
    p->stale = (SDL_Rect){0};
  }
  return p->texture;
}

int atlas_round_size(double size, int largest) {
  /* A size that was meant to be whole may have come out a hair above. */
  const int whole = (int)SDL_clamp(ceil(size - 0.01), 1, largest);
  int step = 1;
  while (whole > 2 * SIZES_IN_OCTAVE * step) step *= 2;
  return (whole + step - 1) / step * step;
}
