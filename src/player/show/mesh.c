#include "show/mesh.h"

#include "show/raster.h"

/* A cut adds at most one corner to a convex polygon, but rounding can dent one, and then a cut at worst doubles them.
 */
enum { MOST_CORNERS = 3 << 4 };

typedef struct polygon {
  int count;
  mesh_point corners[MOST_CORNERS];
} polygon;

typedef enum axis { ACROSS, DOWN } axis;

void mesh_begin(mesh *m, SDL_Renderer *renderer, const bitmap *target, SDL_Rect view) {
  m->renderer = renderer;
  m->target = target;
  m->view = view;
  m->page = NULL;
  m->failed = false;
  m->count = 0;
}

static void flush(mesh *m) {
  if (!m->count) return;
  if (m->renderer) {
    SDL_Texture *texture = page_texture(m->page, m->renderer);
    if (!texture || SDL_RenderGeometry(m->renderer, texture, m->vertices, m->count, NULL, 0) != 0) m->failed = true;
  } else {
    raster_triangles(m->target, &m->page->pixels, m->page->smooth, m->vertices, m->count);
  }
  m->count = 0;
}

void mesh_set_page(mesh *m, page *p) {
  if (p == m->page) return;
  flush(m);
  m->page = p;
  m->texel_width = 1.0 / p->pixels.width;
  m->texel_height = 1.0 / p->pixels.height;
}

void mesh_set_color(mesh *m, const uint8_t color[4], bool additive) {
  for (int i = 0; i < 3; i++) m->color[i] = color[i] * color[3] / 255.0;
  /* Light is a colour that covers nothing, so it needs no blend mode and no call of its own. */
  m->color[3] = additive ? 0 : color[3];
}

static double within_one(double x) { return x > 0 ? SDL_min(x, 1) : 0; }

static SDL_Vertex vertex_of(const mesh *m, const mesh_point *point) {
  const double opacity = within_one(point->opacity), *color = m->color;
  return (SDL_Vertex){
      {(float)point->x, (float)point->y},
      {(Uint8)(color[0] * opacity + 0.5), (Uint8)(color[1] * opacity + 0.5), (Uint8)(color[2] * opacity + 0.5),
       (Uint8)(color[3] * opacity + 0.5)},
      {(float)within_one(point->u * m->texel_width), (float)within_one(point->v * m->texel_height)},
  };
}

static SDL_Vertex *reserve(mesh *m, int count) {
  if (m->count + count > (int)SDL_arraysize(m->vertices)) flush(m);
  m->count += count;
  return m->vertices + m->count - count;
}

static void add_whole(mesh *m, const mesh_point *a, const mesh_point *b, const mesh_point *c) {
  SDL_Vertex *out = reserve(m, 3);
  out[0] = vertex_of(m, a);
  out[1] = vertex_of(m, b);
  out[2] = vertex_of(m, c);
}

static double coordinate(mesh_point point, axis along) { return along == ACROSS ? point.x : point.y; }

/* Always measured from the inside, so that two triangles which share an edge agree on where it is cut. */
static mesh_point crossing(mesh_point inside, mesh_point outside, axis along, double limit) {
  double share = (limit - coordinate(inside, along)) / (coordinate(outside, along) - coordinate(inside, along));
  return (mesh_point){
      .x = along == ACROSS ? limit : inside.x + share * (outside.x - inside.x),
      .y = along == DOWN ? limit : inside.y + share * (outside.y - inside.y),
      .u = inside.u + share * (outside.u - inside.u),
      .v = inside.v + share * (outside.v - inside.v),
      .opacity = inside.opacity + share * (outside.opacity - inside.opacity),
  };
}

/* Keeps the part above a limit (`side` 1) or below it (-1). */
static void cut(const polygon *whole, polygon *kept, axis along, double limit, double side) {
  kept->count = 0;
  for (int i = 0; i < whole->count; i++) {
    const mesh_point from = whole->corners[i], to = whole->corners[(i + 1) % whole->count];
    const bool from_inside = (coordinate(from, along) - limit) * side >= 0;
    const bool to_inside = (coordinate(to, along) - limit) * side >= 0;
    if (from_inside) kept->corners[kept->count++] = from;
    if (from_inside != to_inside)
      kept->corners[kept->count++] = from_inside ? crossing(from, to, along, limit) : crossing(to, from, along, limit);
  }
}

/* A floor a mile long has corners that no renderer's numbers can hold. This also keeps the bars clear. */
static void add_clipped(mesh *m, const mesh_point *a, const mesh_point *b, const mesh_point *c) {
  const SDL_Rect *view = &m->view;
  polygon shape, spare;
  shape.count = 3;
  shape.corners[0] = *a;
  shape.corners[1] = *b;
  shape.corners[2] = *c;
  cut(&shape, &spare, ACROSS, view->x, 1);
  cut(&spare, &shape, ACROSS, view->x + view->w, -1);
  cut(&shape, &spare, DOWN, view->y, 1);
  cut(&spare, &shape, DOWN, view->y + view->h, -1);
  for (int i = 2; i < shape.count; i++) add_whole(m, &shape.corners[0], &shape.corners[i - 1], &shape.corners[i]);
}

void mesh_add_triangle(mesh *m, const mesh_point *a, const mesh_point *b, const mesh_point *c) {
  (m->clipped ? add_clipped : add_whole)(m, a, b, c);
}

void mesh_add_quad(mesh *m, const mesh_point *a, const mesh_point *b, const mesh_point *c, const mesh_point *d) {
  if (m->clipped) {
    add_clipped(m, a, b, c);
    add_clipped(m, a, c, d);
    return;
  }
  SDL_Vertex *out = reserve(m, 6);
  out[0] = out[3] = vertex_of(m, a);
  out[1] = vertex_of(m, b);
  out[2] = out[4] = vertex_of(m, c);
  out[5] = vertex_of(m, d);
}

bool mesh_end(mesh *m) {
  flush(m);
  return !m->failed;
}
