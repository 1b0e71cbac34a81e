/* Draws the entities in perspective, from back to front. Nothing here calls Ondo. */
#include "game.h"

static const vec3 SUN = {-0.45f, 0.8f, -0.4f}, WHITE = {1, 1, 1};

typedef struct scene {
  SDL_Renderer *renderer;
  float width, height;
  vec3 sky, eye;
  quat to_view;
  entity entities[MOST_ENTITIES]; /* the visible ones, where they are between two ticks */
  bool drawn[MOST_ENTITIES];
  int count;
} scene;

static SDL_Color bytes_of(vec3 c, float alpha) {
  return (SDL_Color){255 * clamp(c.x, 0, 1), 255 * clamp(c.y, 0, 1), 255 * clamp(c.z, 0, 1), 255 * alpha};
}

/* In two calls, or SDL's software renderer takes a quad with two equal corners for a rectangle. */
static void fill_quad(SDL_Renderer *renderer, const SDL_Vertex corners[4]) {
  SDL_RenderGeometry(renderer, NULL, corners, 4, (const int[]){0, 1, 2}, 3);
  SDL_RenderGeometry(renderer, NULL, corners, 4, (const int[]){0, 2, 3}, 3);
}

/* The corners go clockwise as seen from outside. What is far away fades into the sky. */
static void draw_quad(const scene *s, const vec3 points[4], const vec3 colors[4], float alpha) {
  if (dot(cross(sub(points[2], points[0]), sub(points[3], points[1])), sub(s->eye, points[0])) <= 0) return;
  SDL_Vertex corners[4];
  for (int i = 0; i < 4; i++) {
    const vec3 p = rotate(s->to_view, sub(points[i], s->eye));
    const float x = 1.2f * s->height * p.x / p.z, y = 1.2f * s->height * p.y / p.z;
    if (!(p.z > 0.5f && fabsf(x) + fabsf(y) < 4 * s->width)) return;
    const vec3 color = mix(colors[i], s->sky, clamp((p.z - 16) / 40, 0, 0.8f));
    corners[i] = (SDL_Vertex){{s->width / 2 + x, s->height / 2 - y}, bytes_of(color, alpha)};
  }
  fill_quad(s->renderer, corners);
}

static vec3 lit(vec3 color, vec3 normal) {
  const float light = 0.5f + 0.5f * dot(normal, SUN);
  return mul(color, mix((vec3){0.25f, 0.25f, 0.45f}, (vec3){1.12f, 1.08f, 1}, light));
}

/* A chequered face of a box, which reaches `u` and `v` each way from its middle. */
static void draw_face(const scene *s, vec3 middle, vec3 u, vec3 v, vec3 color) {
  const int columns = clamp(roundf(2 * length(u)), 1, 32), rows = clamp(roundf(2 * length(v)), 1, 32);
  const vec3 across = times(u, 2.0f / columns), along = times(v, 2.0f / rows), first = sub(middle, add(u, v));
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      const vec3 p = add(first, add(times(across, column), times(along, row)));
      const vec3 c = times(lit(color, unit(cross(v, u))), (row + column) % 2 ? 0.93f : 1);
      draw_quad(s, (vec3[]){p, add(p, along), add(p, add(along, across)), add(p, across)}, (vec3[]){c, c, c, c}, 1);
    }
}

/* A disc on the top of the box, cut off at its edges. */
static void draw_shadow(const scene *s, const entity *box, const entity *caster) {
  const float top = box->position.y + box->size.y / 2, height = caster->position.y - top;
  if (caster->shape == SHAPE_BOX || !(height > 0 && height < 8)) return;
  const vec3 middle = {caster->position.x, top, caster->position.z};
  vec3 p[4] = {nearest_in_box(middle, box->position, box->size)};
  if (length(sub(middle, p[0])) > caster->size.x / 2) return;
  for (int slice = 0; slice < 10; slice++) {
    for (int i = 1; i < 4; i++) {
      const float angle = (2 * slice + i) * PI / 10;
      const vec3 rim = times((vec3){sinf(angle), 0, cosf(angle)}, 0.56f * caster->size.x);
      p[i] = nearest_in_box(add(middle, rim), box->position, box->size);
    }
    draw_quad(s, p, (vec3[4]){{0}}, 0.36f - 0.04f * height);
  }
}

static void draw_box(const scene *s, const entity *box) {
  const vec3 axes[] = {{box->size.x / 2, 0, 0}, {0, box->size.y / 2, 0}, {0, 0, box->size.z / 2}};
  for (int i = 0; i < 3; i++) {
    draw_face(s, add(box->position, axes[i]), axes[(i + 2) % 3], axes[(i + 1) % 3], box->color);
    draw_face(s, sub(box->position, axes[i]), axes[(i + 1) % 3], axes[(i + 2) % 3], box->color);
  }
  for (int i = 0; i < s->count; i++) draw_shadow(s, box, &s->entities[i]);
}

/* A gem is a ball with few, flat faces. A ball has a stripe, to show it rolling. */
static void draw_round(const scene *s, const entity *e) {
  const bool gem = e->shape == SHAPE_GEM;
  const int rings = gem ? 2 : 10, slices = gem ? 5 : 18;
  for (int ring = 0; ring < rings; ring++)
    for (int slice = 0; slice < slices; slice++) {
      vec3 p[4], colors[4];
      for (int i = 0; i < 4; i++) {
        const float down = (ring + (i == 1 || i == 2)) * PI / rings, round = (slice + (i > 1)) * 2 * PI / slices;
        const vec3 out = {sinf(down) * sinf(round), cosf(down), sinf(down) * cosf(round)};
        p[i] = add(e->position, rotate(e->rotation, mul(out, times(e->size, 0.5f))));
      }
      for (int i = 0; i < 4; i++) {
        const vec3 normal = unit(gem ? cross(sub(p[2], p[0]), sub(p[3], p[1])) : sub(p[i], e->position));
        const float glint = powf(fmaxf(dot(normal, unit(add(SUN, unit(sub(s->eye, p[i]))))), 0), 24);
        colors[i] = mix(lit(ring == 4 || ring == 5 ? WHITE : e->color, normal), WHITE, 0.6f * glint);
      }
      draw_quad(s, p, colors, 1);
    }
}

/* Depth alone would misplace a ball on a wide floor. Rather, `a` cannot hide `b` if a plane parts their bounds with
 * the eye on b's side. Bounds that overlap are parted where they overlap least. */
static bool may_hide(const scene *s, const entity *a, const entity *b) {
  const vec3 d = sub(a->position, b->position), eye = sub(s->eye, a->position), half = times(a->size, 0.5f);
  const vec3 gap = sub((vec3){fabsf(d.x), fabsf(d.y), fabsf(d.z)}, add(half, times(b->size, 0.5f)));
  const float parted = fminf(fmaxf(gap.x, fmaxf(gap.y, gap.z)), -0.01f);
  return !(gap.x >= parted && copysignf(1, d.x) * eye.x < -half.x) &&
         !(gap.y >= parted && copysignf(1, d.y) * eye.y < -half.y) &&
         !(gap.z >= parted && copysignf(1, d.z) * eye.z < -half.z);
}

static void draw_after_what_it_hides(scene *s, int index) {
  const entity *e = &s->entities[index];
  s->drawn[index] = true;
  for (int i = 0; i < s->count; i++)
    if (!s->drawn[i] && may_hide(s, e, &s->entities[i])) draw_after_what_it_hides(s, i);
  (e->shape == SHAPE_BOX ? draw_box : draw_round)(s, e);
}

void scene_draw(const game *g, SDL_Renderer *renderer, const ondo_picture *picture, float fraction) {
  const uint8_t *sky = picture->background;
  int width, height;
  SDL_RenderGetLogicalSize(renderer, &width, &height);
  scene s = {renderer, width, height, times((vec3){sky[0], sky[1], sky[2]}, 1 / 255.0f), .to_view.w = 1};
  for (int i = 0; i < MOST_ENTITIES; i++) {
    entity e = g->entities[i];
    e.position = mix(e.previous_position, e.position, fraction);
    if (e.shape == SHAPE_CAMERA) {
      s.eye = e.position;
      s.to_view = (quat){times(e.rotation.v, -1), e.rotation.w};
    } else if (e.shape != SHAPE_NONE) {
      s.entities[s.count++] = e;
    }
  }

  const SDL_Color high = bytes_of(s.sky, 1), low = bytes_of(mul(s.sky, (vec3){0.25f, 0.25f, 0.45f}), 1);
  fill_quad(renderer, (SDL_Vertex[]){{{0, 0}, high}, {{width, 0}, high}, {{width, height}, low}, {{0, height}, low}});
  for (int i = 0; i < s.count; i++)
    if (!s.drawn[i]) draw_after_what_it_hides(&s, i);
}
