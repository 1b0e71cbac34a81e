#include "show/paint.h"

#include "console.h"
#include "show/mesh.h"

#include <math.h>

enum { PIXELS_PER_UNIT = 40, FEWEST_SIDES = 8, MOST_SIDES = 512 };

static const SDL_Color background = {13, 17, 31, 255}, bars = {4, 5, 10, 255};
static const double pi = 3.14159265358979323846;

/* How far, in pixels, the polygon that stands for a circle may stray from it. */
static const double roundness_tolerance = 0.15;

typedef struct painter {
  mesh mesh;
  SDL_Rect view;
  double zoom;   /* the renderer's pixels for each of the game's */
  double fringe; /* how far a soft edge reaches to either side of the outline */
} painter;

/* A shape in the renderer's pixels, where y is down. */
typedef struct figure {
  double x, y, half_width, half_height;
  double cosine, sine;
  double alpha;
  bool crosses_edge; /* of the view, so that it needs clipping */
} figure;

/* One corner of a figure: where it is fully opaque, and where it has faded out. */
typedef struct corner {
  mesh_point inner, outer;
} corner;

SDL_Rect paint_fit(const ondo_game_info *game, int width, int height) {
  double zoom = fmin((double)width / game->width, (double)height / game->height);
  int w = (int)fmax(1, round(game->width * zoom)), h = (int)fmax(1, round(game->height * zoom));
  return (SDL_Rect){(width - w) / 2, (height - h) / 2, w, h};
}

/* False if none of it can be seen. */
static bool place(const painter *p, const ondo_draw *draw, figure *placed) {
  const SDL_Rect *view = &p->view;
  const double scale = draw->on_screen ? p->zoom : p->zoom * PIXELS_PER_UNIT, radians = draw->angle * pi / 180;
  figure f = {
      .x = view->x + (draw->on_screen ? draw->x * scale : view->w / 2.0 + draw->x * scale),
      .y = view->y + (draw->on_screen ? draw->y * scale : view->h / 2.0 - draw->y * scale),
      .half_width = fabs(draw->width * scale / 2),
      .half_height = fabs(draw->height * scale / 2),
      .cosine = cos(radians),
      .sine = sin(radians),
      .alpha = draw->color[3],
  };
  if (!isfinite(f.x + f.y + f.half_width + f.half_height + f.sine)) return false;

  /* What is thinner than a pixel is drawn one pixel wide and fainter, so that it does not flicker as it moves. */
  f.alpha *= fmin(1, f.half_width * 2) * fmin(1, f.half_height * 2);
  f.half_width = fmax(f.half_width, 0.5);
  f.half_height = fmax(f.half_height, 0.5);

  const double reach = f.half_width + f.half_height + 2 * p->fringe;
  const double depth = fmin(fmin(f.x - view->x, view->x + view->w - f.x), fmin(f.y - view->y, view->y + view->h - f.y));
  f.crosses_edge = depth < reach;
  *placed = f;
  return depth > -reach && f.alpha >= 0.5;
}

/* (u, v) runs from -1 to 1 across the figure, before it is turned. */
static mesh_point point_of(const figure *f, double u, double v, double growth, double alpha) {
  const double x = u * (f->half_width + growth), y = v * (f->half_height + growth);
  return (mesh_point){f->x + x * f->cosine + y * f->sine, f->y - x * f->sine + y * f->cosine, alpha};
}

static corner corner_of(const painter *p, const figure *f, double u, double v) {
  return (corner){point_of(f, u, v, -p->fringe, f->alpha), point_of(f, u, v, p->fringe, 0)};
}

static int box_corners(const painter *p, const figure *f, corner *corners) {
  corners[0] = corner_of(p, f, -1, -1);
  corners[1] = corner_of(p, f, 1, -1);
  corners[2] = corner_of(p, f, 1, 1);
  corners[3] = corner_of(p, f, -1, 1);
  return 4;
}

static int circle_corners(const painter *p, const figure *f, corner *corners) {
  const double needed = pi * sqrt(fmax(f->half_width, f->half_height) / (2 * roundness_tolerance));
  const int sides = 4 * (int)ceil(fmin(fmax(needed, FEWEST_SIDES), MOST_SIDES) / 4);
  const double step_cosine = cos(2 * pi / sides), step_sine = sin(2 * pi / sides);
  double u = 1, v = 0;
  for (int i = 0; i < sides; i++) {
    corners[i] = corner_of(p, f, u, v);
    const double next_u = u * step_cosine - v * step_sine;
    v = u * step_sine + v * step_cosine;
    u = next_u;
  }
  return sides;
}

static void paint_shape(painter *p, const ondo_draw *draw) {
  figure f;
  if (!place(p, draw, &f)) return;
  corner corners[MOST_SIDES];
  const int count = draw->shape == ONDO_SHAPE_CIRCLE ? circle_corners(p, &f, corners) : box_corners(p, &f, corners);

  mesh *m = &p->mesh;
  m->color = (SDL_Color){draw->color[0], draw->color[1], draw->color[2]};
  m->clipped = f.crosses_edge;
  /* Cutting off every other corner, round after round, avoids the slivers of a fan, which are slow to fill. */
  for (int gap = 1; gap * 2 < count; gap *= 2)
    for (int i = 0; i + gap < count; i += 2 * gap)
      mesh_add(m, corners[i].inner, corners[i + gap].inner, corners[i + 2 * gap < count ? i + 2 * gap : 0].inner);
  for (int i = 0; i < count && p->fringe > 0; i++) {
    const corner *from = &corners[i], *to = &corners[(i + 1) % count];
    mesh_add(m, from->inner, from->outer, to->outer);
    mesh_add(m, from->inner, to->outer, to->inner);
  }
}

static void set_color(SDL_Renderer *renderer, SDL_Color color) {
  SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
}

bool paint_world(SDL_Renderer *renderer, ondo_world *world, const ondo_game_info *game, paint_edges edges) {
  ondo_picture picture = {sizeof picture};
  if (!console_check(ondo_picture_get(world, 1, &picture), "draw the game")) return false;

  int width = 0, height = 0;
  SDL_GetRendererOutputSize(renderer, &width, &height);
  painter p;
  p.view = paint_fit(game, width, height);
  p.zoom = (double)p.view.w / game->width;
  p.fringe = edges == PAINT_SOFT_EDGES ? 0.5 : 0;

  set_color(renderer, bars);
  SDL_RenderClear(renderer);
  set_color(renderer, background);
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
  SDL_RenderFillRect(renderer, &p.view);

  mesh_begin(&p.mesh, renderer, p.view);
  for (size_t i = 0; i < picture.count; i++) paint_shape(&p, &picture.draws[i]);
  return mesh_end(&p.mesh) || console_error("cannot draw the game: %s", SDL_GetError());
}
