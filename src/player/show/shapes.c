/* Circles and boxes. Most are rings of triangles, one inside the other, whose opacity makes the edges smooth. Small
 * circles and glows, which come in thousands, are one quad each, with a disc from the atlas. */
#include "show/stage.h"

#include <math.h>

enum { MOST_ARC_STEPS = 256, MOST_CORNERS = 4 * (MOST_ARC_STEPS + 1), MOST_FADE_STEPS = 12 };
enum { LARGEST_DISC = 128, DISC_MARGIN = 3, SOFTNESS_STEPS = 32 };

/* The middle of the white block that each shared page has. */
static const double white = 2;

/* How far the polygon that stands for a curve may stray from it. */
static const double roundness_tolerance = 0.1;

/* A box that is thinner than this would seem to pulse as it moves, if its edges kept to whole pixels. */
static const double thinnest_tile = 3;

typedef struct shape {
  figure at;
  bool elliptic;
  double half_width, half_height, corner, outline, softness;
  double opacity;
} shape;

static double fade(double share) { return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share); }

/* ---- Discs ---- */

static const patch *disc_of(stage *s, int diameter, int softness_steps) {
  const table_key key = {{OWNER_DISC, (uint32_t)diameter, (uint32_t)softness_steps}};
  const patch *disc = atlas_find(&s->atlas, key);
  if (disc) return disc;
  const int side = diameter + 2 * DISC_MARGIN;
  disc = stage_add_patch(s, key, side, side, true);
  if (!disc) return NULL;

  const bitmap pixels = patch_pixels(disc);
  const double radius = diameter / 2.0, softness = radius * softness_steps / SOFTNESS_STEPS;
  for (int y = 0; y < side; y++) {
    for (int x = 0; x < side; x++) {
      const double across = x + 0.5 - side / 2.0, down = y + 0.5 - side / 2.0;
      const double depth = radius - sqrt(across * across + down * down);
      bitmap_row(&pixels, y)[x] = 0x01010101U * (uint32_t)lround(255 * fade((depth + 1) / (softness + 2)));
    }
  }
  patch_seal(disc);
  return disc;
}

/* A glow has no detail to lose, so it may be larger than its disc. */
static bool suits_disc(const shape *sh) {
  const double radius = sh->half_width;
  return sh->elliptic && radius == sh->half_height && sh->outline == 0 && sh->opacity == 1 &&
         (4 * radius <= LARGEST_DISC || (radius <= 2 * LARGEST_DISC && sh->softness >= radius / 2));
}

/* With two texels to a pixel, it looks the same wherever it lies between pixels. */
static void paint_disc(stage *s, const shape *sh) {
  const int diameter = atlas_round_size(4 * sh->half_width, LARGEST_DISC);
  const patch *disc = disc_of(s, diameter, (int)lround(sh->softness / sh->half_width * SOFTNESS_STEPS));
  const double reach = sh->half_width * (diameter + 2 * DISC_MARGIN) / diameter;
  const extent e = extent_around(reach, reach);
  if (disc && stage_shows(s, &sh->at, e)) stage_stamp(s, &sh->at, e, disc);
}

/* ---- Rings ---- */

/* Any shared page will do, so plain shapes break no batch. */
static bool find_white(stage *s) {
  if (s->mesh.page && s->mesh.page->shared) return true;
  const table_key key = {{OWNER_BLANK}};
  const patch *blank = atlas_find(&s->atlas, key);
  if (!blank) blank = stage_add_patch(s, key, 1, 1, true);
  if (blank) mesh_set_page(&s->mesh, blank->page);
  return blank != NULL;
}

typedef struct rings {
  mesh *mesh;
  const shape *shape;
  int arc_steps, count; /* in a quarter, and the corners of a whole ring */
  double cosines[MOST_ARC_STEPS + 1];
  int traced;
  mesh_point corners[2][MOST_CORNERS]; /* the latest two, in turns */
} rings;

static void begin_rings(rings *r, mesh *m, const shape *sh) {
  const double radius = sh->elliptic ? SDL_max(sh->half_width, sh->half_height) : sh->corner;
  const double needed = ceil(M_PI / 4 * sqrt(radius / (2 * roundness_tolerance)));
  r->mesh = m;
  r->shape = sh;
  r->arc_steps = radius > 0 ? (int)SDL_clamp(needed, 2, MOST_ARC_STEPS) : 0;
  r->count = 4 * (r->arc_steps + !sh->elliptic);
  r->traced = 0;
  for (int i = 0; i <= r->arc_steps; i++) r->cosines[i] = i ? cos(M_PI / 2 * i / r->arc_steps) : 1;
}

/* Traces the outline at some depth inside the edge, and fills the band between it and the one before. */
static void add_ring(rings *r, double depth, double opacity) {
  const shape *sh = r->shape;
  const double half_width = SDL_max(sh->half_width - depth, 0), half_height = SDL_max(sh->half_height - depth, 0);
  const double corner = sh->corner > 0 ? SDL_max(sh->corner - depth, 0) : 0;
  const double radius_x = sh->elliptic ? half_width : corner, radius_y = sh->elliptic ? half_height : corner;
  mesh_point *ring = r->corners[r->traced % 2], *next = ring;
  for (int quarter = 0; quarter < 4; quarter++) {
    for (int i = 0; i <= r->arc_steps - sh->elliptic; i++) {
      const int step = quarter % 2 ? r->arc_steps - i : i;
      const double x = half_width - radius_x * (1 - r->cosines[step]);
      const double y = half_height - radius_y * (1 - r->cosines[r->arc_steps - step]);
      *next++ = figure_point(&sh->at, quarter == 1 || quarter == 2 ? -x : x, quarter < 2 ? y : -y, white, white,
                             opacity * sh->opacity);
    }
  }
  const mesh_point *before = r->corners[++r->traced % 2];
  for (int i = 0, j = r->count - 1; i < r->count && r->traced > 1; j = i++)
    mesh_add_quad(r->mesh, &before[j], &before[i], &ring[i], &ring[j]);
}

/* Cutting off every other corner, round after round, avoids the slivers of a fan, which are slow to fill. */
static void fill_last_ring(const rings *r) {
  const mesh_point *ring = r->corners[(r->traced - 1) % 2];
  for (int gap = 1; gap * 2 < r->count; gap *= 2)
    for (int i = 0; i + gap < r->count; i += 2 * gap)
      mesh_add_triangle(r->mesh, &ring[i], &ring[i + gap], &ring[i + 2 * gap < r->count ? i + 2 * gap : 0]);
}

static void paint_rings(mesh *m, const shape *sh) {
  rings r;
  begin_rings(&r, m, sh);
  const double span = sh->softness + 1;
  const int steps = (int)SDL_min(ceil(span / 2), MOST_FADE_STEPS);
  for (int i = 0; i <= steps; i++) add_ring(&r, span * i / steps - 0.5, fade((double)i / steps));
  if (sh->outline == 0) {
    fill_last_ring(&r);
    return;
  }
  for (int i = steps; i >= 0; i--) add_ring(&r, sh->outline + 0.5 - span * i / steps, fade((double)i / steps));
}

/* ---- Tiles ---- */

/* Soft edges would let the background show between two boxes that touch, and upright ones have no need of them. */
static bool is_tile(const shape *sh) {
  return !sh->elliptic && sh->at.upright && sh->corner == 0 && sh->outline == 0 && sh->softness == 0 &&
         2 * SDL_min(sh->half_width, sh->half_height) >= thinnest_tile;
}

static void paint_tile(mesh *m, const shape *sh) {
  const figure *f = &sh->at;
  const extent e = figure_tile(f, sh->half_width, sh->half_height);
  const mesh_point corners[] = {
      figure_point(f, e.left, e.top, white, white, 1),
      figure_point(f, e.right, e.top, white, white, 1),
      figure_point(f, e.right, e.bottom, white, white, 1),
      figure_point(f, e.left, e.bottom, white, white, 1),
  };
  mesh_add_quad(m, &corners[0], &corners[1], &corners[2], &corners[3]);
}

/* ---- Choosing ---- */

/* What is thinner than a pixel is drawn one pixel wide and fainter, so that it does not flicker as it moves. */
static double widen(double length, double *opacity) {
  *opacity *= SDL_min(length, 1);
  return SDL_max(length, 1);
}

static shape shape_of(const stage *s, const ondo_draw *draw) {
  shape sh = {stage_place(s, draw), draw->shape == ONDO_SHAPE_CIRCLE, .opacity = 1};
  const double scale = sh.at.scale;
  sh.half_width = widen(fabs(draw->width * scale), &sh.opacity) / 2;
  sh.half_height = widen(fabs(draw->height * scale), &sh.opacity) / 2;
  double deepest = SDL_min(sh.half_width, sh.half_height);
  sh.corner = SDL_clamp(draw->corner * scale, 0, deepest);
  if (draw->outline > 0 && SDL_max(draw->outline * scale, 1) < deepest) {
    sh.outline = widen(draw->outline * scale, &sh.opacity);
    deepest = sh.outline / 2;
  }
  sh.softness = SDL_clamp(draw->softness * scale, 0, deepest - 0.5);
  /* A blur rounds corners. Left square, they would show as bright diagonals. */
  sh.corner = SDL_max(sh.corner, sh.softness);
  return sh;
}

void shape_paint(stage *s, const ondo_draw *draw) {
  const shape sh = shape_of(s, draw);
  if (sh.opacity == 0 || !stage_shows(s, &sh.at, extent_around(sh.half_width, sh.half_height))) return;
  if (suits_disc(&sh))
    paint_disc(s, &sh);
  else if (find_white(s))
    (is_tile(&sh) ? paint_tile : paint_rings)(&s->mesh, &sh);
}
