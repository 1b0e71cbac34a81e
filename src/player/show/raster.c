#include "show/raster.h"

#include <math.h>

/* Corners lie on a grid this much finer than the pixels, so triangles that share an edge neither part nor overlap. */
enum { FINE = 256 };

/* ---- Pixels, with sixteen bits for each channel so that one multiplication serves all four ---- */

typedef uint64_t wide;

enum { BLUE_SHIFT = 0, RED_SHIFT = 16, GREEN_SHIFT = 32, ALPHA_SHIFT = 48 };
static const wide ones = 0x0001000100010001U, low_bytes = 0x00ff00ff00ff00ffU;

static wide widen(uint32_t pixel) { return (pixel | (wide)pixel << 24) & low_bytes; }
static uint32_t narrow(wide pixel) { return (uint32_t)(pixel | pixel >> 24); }

static wide wide_of(SDL_Color c) {
  return (wide)c.r << RED_SHIFT | (wide)c.g << GREEN_SHIFT | (wide)c.b << BLUE_SHIFT | (wide)c.a << ALPHA_SHIFT;
}

static wide divide_by_255(wide x) {
  x += 128 * ones;
  return (x + (x >> 8 & low_bytes)) >> 8 & low_bytes;
}

static wide multiply(wide a, wide b) {
  wide product = 0;
  for (int shift = 0; shift < 64; shift += 16) product |= (a & (wide)0xff << shift) * (b >> shift & 0xff);
  return divide_by_255(product);
}

/* `share` is of `b`, from 0 to 256. */
static wide mix(wide a, wide b, unsigned share) {
  return (a * (256 - share) + b * share + 128 * ones) >> 8 & low_bytes;
}

static uint32_t blend(uint32_t behind, wide pixel) {
  const wide sum = pixel + divide_by_255(widen(behind) * (255 - (pixel >> ALPHA_SHIFT)));
  return narrow((sum | (sum >> 8 & ones) * 255) & low_bytes);
}

/* ---- Spans ---- */

/* A value that changes evenly over a triangle. */
typedef struct slope {
  double at_origin, across, down;
} slope;

typedef struct brush {
  const bitmap *texture;
  bool smooth;
  bool textured, shaded; /* whether the texel and the colour differ from place to place */
  wide texel, color;     /* if they do not */
  slope u, v, channels[4];
} brush;

static double value_at(const slope *s, int x, int y) { return s->at_origin + s->across * x + s->down * y; }

/* At (u, v) in 256ths of a texel. */
static inline wide sample(const bitmap *texture, bool smooth, int u, int v) {
  const int last_x = texture->width - 1, last_y = texture->height - 1;
  if (!smooth) return widen(bitmap_row(texture, SDL_clamp(v / 256, 0, last_y))[SDL_clamp(u / 256, 0, last_x)]);
  u = SDL_clamp(u - 128, 0, last_x * 256);
  v = SDL_clamp(v - 128, 0, last_y * 256);
  const int x = u >> 8, y = v >> 8, next_x = x + (x < last_x);
  const uint32_t *upper = bitmap_row(texture, y), *lower = bitmap_row(texture, y + (y < last_y));
  return mix(mix(widen(upper[x]), widen(upper[next_x]), u & 255), mix(widen(lower[x]), widen(lower[next_x]), u & 255),
             v & 255);
}

static wide color_at(const brush *b, int x, int y) {
  wide color = 0;
  for (int i = 0; i < 4; i++) {
    const int level = (int)(value_at(&b->channels[i], x, y) + 0.5);
    color |= (wide)SDL_clamp(level, 0, 255) << 16 * i;
  }
  return color;
}

/* Most of a picture's area is plain, and this form of `blend` vectorises. */
static void fill_plain(uint32_t *pixels, int count, wide color) {
  const uint32_t kept = 255 - (uint32_t)(color >> ALPHA_SHIFT), mask = (uint32_t)low_bytes, one = (uint32_t)ones;
  for (int x = 0; x < count; x++) {
    uint32_t result = 0;
    for (int half = 0; half < 2; half++) {
      uint32_t sum = (pixels[x] >> 8 * half & mask) * kept + 128 * one;
      sum = ((sum + (sum >> 8 & mask)) >> 8 & mask) + (uint32_t)(color >> 32 * half);
      result |= ((sum | (sum >> 8 & one) * 255) & mask) << 8 * half;
    }
    pixels[x] = result;
  }
}

static void fill_span(uint32_t *restrict row, const brush *b, int first, int end, int y) {
  if (first >= end) return;
  if (!b->textured && !b->shaded) {
    fill_plain(row + first, end - first, multiply(b->texel, b->color));
    return;
  }
  const double first_u = value_at(&b->u, first, y), first_v = value_at(&b->v, first, y);
  for (int x = first; x < end; x++) {
    const double u = first_u + b->u.across * (x - first), v = first_v + b->v.across * (x - first);
    const wide texel = b->textured ? sample(b->texture, b->smooth, (int)u, (int)v) : b->texel;
    if (!texel) continue;
    const wide color = b->shaded ? color_at(b, x, y) : b->color;
    row[x] = blend(row[x], color == low_bytes ? texel : multiply(texel, color));
  }
}

/* ---- Triangles ---- */

typedef struct corner {
  int64_t x, y;
  const SDL_Vertex *vertex;
} corner;

static int64_t divide_up(int64_t a, int64_t positive) { return a / positive + (a % positive > 0); }

/* The first row whose centre is not above the corner. */
static int row_from(const corner *c) { return (int)divide_up(c->y - FINE / 2, FINE); }

/* The first pixel in a row whose centre is not to the left of an edge. */
static int column_from(const corner *top, const corner *bottom, int y) {
  const int64_t height = bottom->y - top->y, down = (int64_t)y * FINE + FINE / 2 - top->y;
  return (int)divide_up((top->x - FINE / 2) * height + (bottom->x - top->x) * down, height * FINE);
}

/* From its values at the three corners, and measured at the centres of pixels. */
static slope slope_through(const corner *c, double area, double first, double second, double third) {
  const double across = ((second - first) * (c[2].y - c[0].y) - (third - first) * (c[1].y - c[0].y)) / area;
  const double down = ((third - first) * (c[1].x - c[0].x) - (second - first) * (c[2].x - c[0].x)) / area;
  return (slope){first + across * (FINE / 2.0 - c[0].x) + down * (FINE / 2.0 - c[0].y), across * FINE, down * FINE};
}

static void load_brush(brush *b, const corner *c, double area) {
  const SDL_FPoint p = c[0].vertex->tex_coord, q = c[1].vertex->tex_coord, r = c[2].vertex->tex_coord;
  const double width = 256.0 * b->texture->width, height = 256.0 * b->texture->height;
  b->textured = p.x != q.x || p.x != r.x || p.y != q.y || p.y != r.y;
  b->texel = sample(b->texture, b->smooth, (int)(p.x * width), (int)(p.y * height));
  b->u = slope_through(c, area, p.x * width, q.x * width, r.x * width);
  b->v = slope_through(c, area, p.y * height, q.y * height, r.y * height);
  /* Sampling truncates, and a filter's weights should be rounded. */
  b->u.at_origin += b->smooth ? 0.5 : 0;
  b->v.at_origin += b->smooth ? 0.5 : 0;

  const wide colors[] = {wide_of(c[0].vertex->color), wide_of(c[1].vertex->color), wide_of(c[2].vertex->color)};
  b->color = colors[0];
  b->shaded = colors[0] != colors[1] || colors[0] != colors[2];
  for (int i = 0; i < 4 && b->shaded; i++)
    b->channels[i] =
        slope_through(c, area, colors[0] >> 16 * i & 0xff, colors[1] >> 16 * i & 0xff, colors[2] >> 16 * i & 0xff);
}

static void put_higher_first(corner *a, corner *b) {
  if (a->y <= b->y) return;
  const corner lower = *a;
  *a = *b;
  *b = lower;
}

static void fill_triangle(const bitmap *target, brush *b, const SDL_Vertex *vertices) {
  corner c[3];
  for (int i = 0; i < 3; i++)
    c[i] = (corner){llrintf(vertices[i].position.x * FINE), llrintf(vertices[i].position.y * FINE), &vertices[i]};
  put_higher_first(&c[0], &c[1]);
  put_higher_first(&c[1], &c[2]);
  put_higher_first(&c[0], &c[1]);

  const int64_t area = (c[1].x - c[0].x) * (c[2].y - c[0].y) - (c[2].x - c[0].x) * (c[1].y - c[0].y);
  const int top = row_from(&c[0]), middle = row_from(&c[1]), bottom = row_from(&c[2]);
  if (area == 0 || top == bottom) return;
  load_brush(b, c, (double)area);
  for (int y = SDL_max(top, 0); y < SDL_min(bottom, target->height); y++) {
    const int straight = column_from(&c[0], &c[2], y);
    const int bent = y < middle ? column_from(&c[0], &c[1], y) : column_from(&c[1], &c[2], y);
    const int first = SDL_min(straight, bent), end = SDL_max(straight, bent);
    fill_span(bitmap_row(target, y), b, SDL_max(first, 0), SDL_min(end, target->width), y);
  }
}

void raster_triangles(const bitmap *target, const bitmap *texture, bool smooth, const SDL_Vertex *vertices, int count) {
  brush b = {texture, smooth};
  for (int i = 0; i + 3 <= count; i += 3) fill_triangle(target, &b, vertices + i);
}
