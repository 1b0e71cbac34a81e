#include "show/paint.h"

#include "console.h"
#include "show/stage.h"

#include <math.h>

static const uint8_t bars[] = {4, 5, 10};

struct painter {
  SDL_Renderer *renderer;
  bool in_memory; /* there is no renderer, or one that can only show the finished pixels */
  bitmap pixels;
  SDL_Texture *finished;
  stage stage;
};

SDL_Rect paint_fit(const ondo_game_info *game, int width, int height) {
  double zoom = fmin((double)width / game->width, (double)height / game->height);
  int w = (int)fmax(1, round(game->width * zoom)), h = (int)fmax(1, round(game->height * zoom));
  return (SDL_Rect){(width - w) / 2, (height - h) / 2, w, h};
}

/* 0 if the renderer cannot draw the pages of an atlas. */
static int largest_texture_of(SDL_Renderer *renderer) {
  SDL_RendererInfo info;
  if (SDL_GetRendererInfo(renderer, &info) != 0 || SDL_SetRenderDrawBlendMode(renderer, premultiplied_blending()) != 0)
    return 0;
  const int largest = SDL_min(info.max_texture_width, info.max_texture_height);
  return largest >= PAGE_SIDE ? largest : 0;
}

painter *painter_create(SDL_Renderer *renderer) {
  painter *p = calloc(1, sizeof *p);
  if (!p) {
    console_error("cannot draw the game: out of memory");
    return NULL;
  }
  const int largest = renderer ? largest_texture_of(renderer) : 0;
  p->renderer = renderer;
  p->in_memory = largest == 0;
  p->stage.largest_texture = p->in_memory ? LARGEST_IMAGE : largest;
  atlas_init(&p->stage.atlas);
  return p;
}

static void free_pixels(painter *p) {
  if (p->finished) SDL_DestroyTexture(p->finished);
  p->finished = NULL;
  bitmap_free(&p->pixels);
}

void painter_forget(painter *p) {
  atlas_clear(&p->stage.atlas);
  free_pixels(p);
}

void painter_destroy(painter *p) {
  if (p) painter_forget(p);
  free(p);
}

const bitmap *painter_pixels(const painter *p) { return &p->pixels; }

static bool resize_pixels(painter *p, int width, int height) {
  if (p->pixels.width == width && p->pixels.height == height) return true;
  free_pixels(p);
  if (!bitmap_create(&p->pixels, width, height)) return SDL_OutOfMemory() == 0;
  if (!p->renderer) return true;
  p->finished = SDL_CreateTexture(p->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
  return p->finished != NULL;
}

static bool show_pixels(const painter *p) {
  return SDL_UpdateTexture(p->finished, NULL, p->pixels.pixels, p->pixels.pitch * (int)sizeof(uint32_t)) == 0 &&
         SDL_RenderCopy(p->renderer, p->finished, NULL, NULL) == 0;
}

static uint32_t opaque(const uint8_t *color) { return 0xff000000U | color[0] << 16 | color[1] << 8 | color[2]; }

static void clear(const painter *p, SDL_Rect view, const uint8_t *background) {
  if (p->in_memory) {
    const bitmap inside = bitmap_part(&p->pixels, view);
    bitmap_fill(&p->pixels, opaque(bars));
    bitmap_fill(&inside, opaque(background));
    return;
  }
  SDL_SetRenderDrawBlendMode(p->renderer, SDL_BLENDMODE_NONE);
  SDL_SetRenderDrawColor(p->renderer, bars[0], bars[1], bars[2], SDL_ALPHA_OPAQUE);
  SDL_RenderClear(p->renderer);
  SDL_SetRenderDrawColor(p->renderer, background[0], background[1], background[2], SDL_ALPHA_OPAQUE);
  SDL_RenderFillRect(p->renderer, &view);
}

static void paint_draws(stage *s, const ondo_draw *draws, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const ondo_draw *draw = &draws[i];
    if (draw->color[3] == 0) continue;
    mesh_set_color(&s->mesh, draw->color, draw->additive);
    switch (draw->shape) {
    case ONDO_SHAPE_CIRCLE:
    case ONDO_SHAPE_BOX: shape_paint(s, draw); break;
    case ONDO_SHAPE_SPRITE: sprite_paint(s, draw); break;
    case ONDO_SHAPE_TEXT: text_paint(s, draw); break;
    }
  }
}

static bool report_failure(void) { return console_error("cannot draw the game: %s", SDL_GetError()); }

bool painter_paint(painter *p, assets *held, const ondo_game_info *game, const ondo_picture *picture, overlay above) {
  int width = game->width, height = game->height;
  if (p->renderer && SDL_GetRendererOutputSize(p->renderer, &width, &height) != 0) return report_failure();
  if (width < 1 || height < 1) return true;
  if (p->in_memory && !resize_pixels(p, width, height)) return report_failure();

  const SDL_Rect view = paint_fit(game, width, height);
  stage *s = &p->stage;
  s->assets = held;
  s->zoom = (double)view.w / game->width;
  s->unit = s->zoom * picture->pixels_per_unit;
  s->camera_x = picture->camera_x;
  s->camera_y = picture->camera_y;
  s->atlas.frame++;

  clear(p, view, picture->background);
  mesh_begin(&s->mesh, p->in_memory ? NULL : p->renderer, &p->pixels, view);
  paint_draws(s, picture->draws, picture->count);
  paint_draws(s, above.draws, above.count);
  return (mesh_end(&s->mesh) && (!p->finished || show_pixels(p))) || report_failure();
}
