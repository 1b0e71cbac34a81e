#include "show/mesh.h"

/* A cut adds at most one corner to a convex polygon, but rounding can dent one, and then a cut at worst doubles them.
 */
enum { MOST_CORNERS = 3 << 4 };

typedef struct polygon {
  int count;
  mesh_point corners[MOST_CORNERS];
} polygon;

typedef enum axis { ACROSS, DOWN } axis;

void mesh_begin(mesh *m, SDL_Renderer *renderer, SDL_Rect view) {
  m->renderer = renderer;
  m->view = view;
  m->failed = false;
  m->count = 0;
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
}

static void flush(mesh *m) {
  if (m->count && SDL_RenderGeometry(m->renderer, NULL, m->vertices, m->count, NULL, 0) != 0) m->failed = true;
  m->count = 0;
}

static void add_vertex(mesh *m, mesh_point point) {
  SDL_Color color = m->color;
  color.a = (Uint8)SDL_clamp(point.alpha + 0.5, 0, 255);
  m->vertices[m->count++] = (SDL_Vertex){{(float)point.x, (float)point.y}, color};
}

static void add_triangle(mesh *m, mesh_point a, mesh_point b, mesh_point c) {
  if (m->count == (int)SDL_arraysize(m->vertices)) flush(m);
  add_vertex(m, a);
  add_vertex(m, b);
  add_vertex(m, c);
}

static double coordinate(mesh_point point, axis along) { return along == ACROSS ? point.x : point.y; }

/* Always measured from the inside, so that two triangles which share an edge agree on where it is cut. */
static mesh_point crossing(mesh_point inside, mesh_point outside, axis along, double limit) {
  double share = (limit - coordinate(inside, along)) / (coordinate(outside, along) - coordinate(inside, along));
  return (mesh_point){
      .x = along == ACROSS ? limit : inside.x + share * (outside.x - inside.x),
      .y = along == DOWN ? limit : inside.y + share * (outside.y - inside.y),
      .alpha = inside.alpha + share * (outside.alpha - inside.alpha),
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

/* SDL's own clipping is no help with a floor a mile long: its software renderer overflows on far corners. */
static void add_clipped(mesh *m, mesh_point a, mesh_point b, mesh_point c) {
  polygon shape = {3, {a, b, c}}, spare;
  cut(&shape, &spare, ACROSS, m->view.x, 1);
  cut(&spare, &shape, ACROSS, m->view.x + m->view.w, -1);
  cut(&shape, &spare, DOWN, m->view.y, 1);
  cut(&spare, &shape, DOWN, m->view.y + m->view.h, -1);
  for (int i = 2; i < shape.count; i++) add_triangle(m, shape.corners[0], shape.corners[i - 1], shape.corners[i]);
}

void mesh_add(mesh *m, mesh_point a, mesh_point b, mesh_point c) {
  if (m->clipped)
    add_clipped(m, a, b, c);
  else
    add_triangle(m, a, b, c);
}

bool mesh_end(mesh *m) {
  flush(m);
  return !m->failed;
}
