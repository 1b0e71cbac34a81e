/* Sprites. Each frame is copied into the atlas when it is first shown, apart from its neighbours in the sheet. */
#include "show/stage.h"

#include <math.h>

enum { CHECKER_SIDE = 4 };

static const patch *checker(stage *s) {
  const table_key key = {{OWNER_CHECKER}};
  const patch *p = atlas_find(&s->atlas, key);
  if (p) return p;
  p = stage_add_patch(s, key, CHECKER_SIDE, CHECKER_SIDE, false);
  if (!p) return NULL;
  const bitmap pixels = patch_pixels(p);
  for (int y = 0; y < CHECKER_SIDE; y++)
    for (int x = 0; x < CHECKER_SIDE; x++) bitmap_row(&pixels, y)[x] = (x + y) % 2 ? 0xff000000U : 0xffff00ffU;
  patch_seal(p);
  return p;
}

/* What is left over at the right and bottom of a sheet belongs to no frame. */
static SDL_Rect frame_of(const bitmap *sheet, int columns, int rows, int frame) {
  const int width = sheet->width / columns, height = sheet->height / rows;
  frame = SDL_clamp(frame, 0, columns * rows - 1);
  return (SDL_Rect){frame % columns * width, frame / columns * height, width, height};
}

/* The filter looks at two texels each way, so a smooth image that is shown much smaller would shimmer. */
static int texels_for(const stage *s, int texels, double shown, bool smooth) {
  while (texels > s->largest_texture || (smooth && texels > 1 && texels > 2 * shown)) texels = (texels + 1) / 2;
  return texels;
}

static uint32_t pair(int a, int b) { return (uint32_t)a << 16 | (uint32_t)b; }

static void whiten(const bitmap *b) {
  for (int y = 0; y < b->height; y++)
    for (uint32_t *pixel = bitmap_row(b, y); pixel < bitmap_row(b, y) + b->width; pixel++)
      *pixel = (*pixel >> 24) * 0x01010101U;
}

static const patch *patch_of(stage *s, const image *sheet, SDL_Rect frame, extent e, bool smooth, bool white) {
  const int width = texels_for(s, frame.w, 2 * e.right, smooth), height = texels_for(s, frame.h, 2 * e.bottom, smooth);
  const table_key key = {
      {sheet->owner, pair(frame.x, frame.y), pair(frame.w, frame.h), (pair(width, height) << 1 | smooth) << 1 | white}};
  const patch *p = atlas_find(&s->atlas, key);
  if (p) return p;
  p = stage_add_patch(s, key, width, height, smooth);
  if (!p) return NULL;
  const bitmap from = bitmap_part(&sheet->pixels, frame), to = patch_pixels(p);
  bitmap_shrink(&from, &to);
  if (white) whiten(&to);
  patch_seal(p);
  return p;
}

/* A frame on the stage: the texel at its centre, and the texels for each pixel, which are negative if it is flipped. */
typedef struct sprite {
  figure at;
  double u, v, u_step, v_step;
} sprite;

/* The corners of one extent, with the texels that lie at those of another. */
static void corners_of(const sprite *sp, extent e, extent texels, double opacity, mesh_point corners[4]) {
  const double left = sp->u + texels.left * sp->u_step, right = sp->u + texels.right * sp->u_step;
  const double top = sp->v + texels.top * sp->v_step, bottom = sp->v + texels.bottom * sp->v_step;
  corners[0] = figure_point(&sp->at, e.left, e.top, left, top, opacity);
  corners[1] = figure_point(&sp->at, e.right, e.top, right, top, opacity);
  corners[2] = figure_point(&sp->at, e.right, e.bottom, right, bottom, opacity);
  corners[3] = figure_point(&sp->at, e.left, e.bottom, left, bottom, opacity);
}

/* Sharp texels are tiles themselves, and move with the outline. Smooth ones stay, or they would blur. */
static void paint_hard(mesh *m, const sprite *sp, extent e) {
  const extent outline = figure_tile(&sp->at, e.right, e.bottom);
  const bool stays = m->page->smooth && SDL_min(e.right, e.bottom) > 0.5;
  mesh_point corners[4];
  corners_of(sp, outline, stays ? outline : e, 1, corners);
  mesh_add_quad(m, &corners[0], &corners[1], &corners[2], &corners[3]);
}

/* Fades out over one pixel, or a turned image that is opaque up to its border would be jagged there. */
static void paint_feathered(mesh *m, const sprite *sp, extent e) {
  const extent inside = extent_around(e.right - 0.5, e.bottom - 0.5);
  mesh_point inner[4], outer[4];
  corners_of(sp, inside, inside, 1, inner);
  corners_of(sp, extent_around(e.right + 0.5, e.bottom + 0.5), e, 0, outer);
  mesh_add_quad(m, &inner[0], &inner[1], &inner[2], &inner[3]);
  for (int i = 0, j = 3; i < 4; j = i++) mesh_add_quad(m, &outer[j], &outer[i], &inner[i], &inner[j]);
}

static void paint_patch(stage *s, const ondo_draw *draw, const figure *f, extent e, const patch *p) {
  if (!p) return;
  mesh_set_page(&s->mesh, p->page);
  const double half_u = p->area.w / 2.0, half_v = p->area.h / 2.0;
  const sprite sp = {*f, p->area.x + half_u, p->area.y + half_v, (draw->flip_x ? -half_u : half_u) / e.right,
                     (draw->flip_y ? -half_v : half_v) / e.bottom};
  const bool feathered = p->page->smooth && !f->upright && SDL_min(e.right, e.bottom) > 0.5;
  (feathered ? paint_feathered : paint_hard)(&s->mesh, &sp, e);
}

static void set_share_of_color(mesh *m, const uint8_t *color, int share, uint8_t alpha, bool additive) {
  uint8_t part[4] = {[3] = alpha};
  for (int i = 0; i < 3; i++) part[i] = (uint8_t)((color[i] * share + 127) / 255);
  mesh_set_color(m, part, additive);
}

void sprite_paint(stage *s, const ondo_draw *draw) {
  const int columns = SDL_max(draw->columns, 1), rows = SDL_max(draw->rows, 1), flash = draw->flash[3];
  const image *sheet = assets_sheet(s->assets, draw->asset, columns, rows);
  const SDL_Rect frame = sheet ? frame_of(&sheet->pixels, columns, rows, draw->frame) : (SDL_Rect){.w = 1, .h = 1};

  const figure f = stage_place(s, draw);
  const double half_width = fabs(draw->width * f.scale / 2), half_height = fabs(draw->height * f.scale / 2);
  const extent e = extent_around(draw->width != 0 ? half_width : half_height * frame.w / frame.h,
                                 draw->height != 0 ? half_height : half_width * frame.h / frame.w);
  if (e.right == 0 || e.bottom == 0 || !stage_shows(s, &f, e)) return;

  if (!sheet) {
    /* No tint may hide the placeholder. */
    mesh_set_color(&s->mesh, (const uint8_t[]){255, 255, 255, 255}, false);
    paint_patch(s, draw, &f, e, checker(s));
    return;
  }
  /* A renderer can only multiply, so a flash darkens the frame and then adds the light of its silhouette. */
  if (flash) set_share_of_color(&s->mesh, draw->color, 255 - flash, draw->color[3], draw->additive);
  paint_patch(s, draw, &f, e, patch_of(s, sheet, frame, e, draw->smooth, false));
  if (!flash) return;
  set_share_of_color(&s->mesh, draw->flash, flash, draw->color[3], true);
  paint_patch(s, draw, &f, e, patch_of(s, sheet, frame, e, draw->smooth, true));
}
