#include "show/stage.h"

#include <float.h>
#include <math.h>

/* Beyond this a float is off by so much that making up for it would do more harm than a seam. */
static const double most_doubt = 0.25;

/* Round numbers often put an edge on the very centres of pixels, and each renderer gives those to another side. */
static const double tie_breaker = 0.0273;

figure stage_place(const stage *s, const ondo_draw *draw) {
  const SDL_Rect *view = &s->mesh.view;
  figure f = {.scale = draw->on_screen ? s->zoom : s->unit, .cosine = 1, .upright = true};
  f.x = view->x + (draw->on_screen ? draw->x * f.scale : view->w / 2.0 + (draw->x - s->camera_x) * f.scale);
  f.y = view->y + (draw->on_screen ? draw->y * f.scale : view->h / 2.0 - (draw->y - s->camera_y) * f.scale);

  const double farthest = SDL_max(fabsf(draw->x), fabsf(draw->y)) * fabs(f.scale);
  f.doubt = SDL_min(farthest * FLT_EPSILON, most_doubt);

  if (draw->angle != 0) {
    const double radians = draw->angle * M_PI / 180, cosine = cos(radians), sine = sin(radians);
    f.upright = fabs(cosine * sine) < 1e-6;
    f.cosine = f.upright ? round(cosine) : cosine;
    f.sine = f.upright ? round(sine) : sine;
  }
  return f;
}

bool stage_shows(stage *s, const figure *f, extent e) {
  const SDL_Rect *view = &s->mesh.view;
  const mesh_point centre = figure_point(f, (e.left + e.right) / 2, (e.top + e.bottom) / 2, 0, 0, 0);
  const double half_width = fabs(e.right - e.left) / 2 + 1, half_height = fabs(e.bottom - e.top) / 2 + 1;
  const double reach_x = half_width * fabs(f->cosine) + half_height * fabs(f->sine);
  const double reach_y = half_width * fabs(f->sine) + half_height * fabs(f->cosine);
  const double depth_x = view->w / 2.0 - fabs(centre.x - view->x - view->w / 2.0);
  const double depth_y = view->h / 2.0 - fabs(centre.y - view->y - view->h / 2.0);
  s->mesh.clipped = depth_x < reach_x || depth_y < reach_y;
  return depth_x > -reach_x && depth_y > -reach_y && reach_x + reach_y < FLT_MAX;
}

extent figure_tile(const figure *f, double half_width, double half_height) {
  const double x = tie_breaker * (f->cosine - f->sine), y = tie_breaker * (f->sine + f->cosine);
  half_width += half_width * FLT_EPSILON + f->doubt;
  half_height += half_height * FLT_EPSILON + f->doubt;
  return (extent){x - half_width, y - half_height, x + half_width, y + half_height};
}

void stage_stamp(stage *s, const figure *f, extent e, const patch *p) {
  const double left = p->area.x, top = p->area.y, right = left + p->area.w, bottom = top + p->area.h;
  const mesh_point corners[] = {
      figure_point(f, e.left, e.top, left, top, 1),
      figure_point(f, e.right, e.top, right, top, 1),
      figure_point(f, e.right, e.bottom, right, bottom, 1),
      figure_point(f, e.left, e.bottom, left, bottom, 1),
  };
  mesh_set_page(&s->mesh, p->page);
  mesh_add_quad(&s->mesh, &corners[0], &corners[1], &corners[2], &corners[3]);
}

patch *stage_add_patch(stage *s, table_key key, int width, int height, bool smooth) {
  patch *added = atlas_add(&s->atlas, key, width, height, smooth);
  if (!added) {
    SDL_OutOfMemory();
    s->mesh.failed = true;
  }
  return added;
}
