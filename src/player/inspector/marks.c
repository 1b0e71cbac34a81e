#include "inspector/marks.h"

#include "show/text.h"

#include <math.h>
#include <stdlib.h>

/* In the game's pixels. */
static const double thin_line = 1.6, thick_line = 2.4, least_pick_size = 14;

static const uint8_t trigger_color[4] = {96, 255, 160, 220}, solid_color[4] = {96, 200, 255, 220};

typedef struct point {
  double x, y;
} point;

static point flat(const scene *in, const double *place) { return (point){place[0], place[in->game->dimensions - 1]}; }

static point in_window(const scene *in, point p) {
  const ondo_picture *picture = in->picture;
  return (point){in->game->width / 2.0 + (p.x - picture->camera_x) * picture->pixels_per_unit,
                 in->game->height / 2.0 - (p.y - picture->camera_y) * picture->pixels_per_unit};
}

static bool find_position(const scene *in, ondo_handle object, point *found) {
  double position[3] = {NAN, NAN, NAN};
  ondo_transforms_export(in->world, &(ondo_transforms){sizeof(ondo_transforms), true, {&object}, {position}}, 1);
  *found = in_window(in, flat(in, position));
  return isfinite(found->x + found->y);
}

/* ---- Hitboxes, in the window ---- */

/* A box is its centre and up to three arms, each of which is added or taken away to reach a corner. */
typedef struct silhouette {
  point centre, arms[3];
  int arm_count;
  double radius; /* of a round one, which has no arms */
} silhouette;

static double length_of(point p) { return hypot(p.x, p.y); }
static double cross(point a, point b) { return a.x * b.y - a.y * b.x; }

/* An arm that points straight up cannot be seen, and is left out. */
static silhouette silhouette_of(const scene *in, const ondo_hitbox_info *hitbox) {
  const double zoom = in->picture->pixels_per_unit;
  const bool round = hitbox->shape == ONDO_HITBOX_SPHERE;
  silhouette s = {in_window(in, flat(in, hitbox->center)), .radius = round ? hitbox->half[0] * zoom : 0};
  for (int i = 0; !round && i < in->game->dimensions; i++) {
    const point axis = flat(in, hitbox->axes[i]);
    if (length_of(axis) > 1e-6)
      s.arms[s.arm_count++] = (point){axis.x * hitbox->half[i] * zoom, -axis.y * hitbox->half[i] * zoom};
  }
  return s;
}

static double reach_of(const silhouette *s) {
  double reach = s->radius;
  for (int i = 0; i < s->arm_count; i++) reach += length_of(s->arms[i]);
  return reach;
}

/* ---- Drawing ---- */

typedef struct outlining {
  sketch *sketch;
  const scene *scene;
  ondo_handle picked;
  bool of_picked; /* or else of all others */
} outlining;

static float angle_of(point arm) { return (float)(atan2(-arm.y, arm.x) * 180 / M_PI); }

static void draw_edges(sketch *to, const silhouette *s, double width, const uint8_t *color) {
  for (int edge = 0; edge < 12; edge++) {
    const point along = s->arms[edge / 4], a = s->arms[(edge / 4 + 1) % 3], b = s->arms[(edge / 4 + 2) % 3];
    const double i = edge & 1 ? 1 : -1, j = edge & 2 ? 1 : -1;
    sketch_add(to,
               (ondo_draw){ONDO_SHAPE_BOX, true, .x = (float)(s->centre.x + i * a.x + j * b.x),
                           (float)(s->centre.y + i * a.y + j * b.y), (float)(2 * length_of(along)), (float)width,
                           angle_of(along)},
               color);
  }
}

static void outline_hitbox(void *context, const ondo_hitbox_info *hitbox) {
  const outlining *o = context;
  const ondo_game_info *game = o->scene->game;
  if ((hitbox->object == o->picked) != o->of_picked) return;
  const silhouette s = silhouette_of(o->scene, hitbox);
  const double reach = reach_of(&s), width = (o->of_picked ? thick_line : thin_line) * o->sketch->scale;
  const bool shows = fabs(s.centre.x - game->width / 2.0) < game->width / 2.0 + reach &&
                     fabs(s.centre.y - game->height / 2.0) < game->height / 2.0 + reach && reach < 1e9;
  if (!shows) return;
  const uint8_t *color = o->of_picked ? ink_color(INK_PICKED) : hitbox->solid ? solid_color : trigger_color;
  if (s.arm_count == 3) {
    draw_edges(o->sketch, &s, width, color);
    return;
  }
  /* The line straddles the edge. */
  sketch_add(
      o->sketch,
      (ondo_draw){hitbox->shape == ONDO_HITBOX_SPHERE ? ONDO_SHAPE_CIRCLE : ONDO_SHAPE_BOX, true,
                  .x = (float)s.centre.x, (float)s.centre.y, (float)(2 * (s.radius + length_of(s.arms[0])) + width),
                  (float)(2 * (s.radius + length_of(s.arms[1])) + width), angle_of(s.arms[0]), .outline = (float)width},
      color);
}

void marks_draw_hitboxes(sketch *s, const scene *in, ondo_handle picked, bool others) {
  if (others) ondo_inspect_hitboxes(in->world, outline_hitbox, &(outlining){s, in, picked, false});
  ondo_inspect_hitboxes(in->world, outline_hitbox, &(outlining){s, in, picked, true});
}

/* One that is out of view is pinned to the edge that it lies beyond. */
void marks_draw_pin(sketch *s, const scene *in, ondo_handle picked) {
  point at;
  if (!find_position(in, picked, &at)) return;
  const float x = (float)fmin(fmax(at.x, 0), in->game->width), y = (float)fmin(fmax(at.y, 0), in->game->height);
  sketch_add(s, (ondo_draw){ONDO_SHAPE_CIRCLE, true, .x = x, y, 12 * s->scale, 12 * s->scale}, ink_color(INK_PANEL));
  sketch_add(s, (ondo_draw){ONDO_SHAPE_CIRCLE, true, .x = x, y, 7 * s->scale, 7 * s->scale}, ink_color(INK_PICKED));
}

/* ---- Picking ---- */

typedef struct candidate {
  ondo_handle object;
  double size; /* in pixels across */
} candidate;

typedef struct search {
  const scene *scene;
  point mouse;
  blob candidates;
} search;

/* Only an object's smallest part counts. */
static void offer(search *s, ondo_handle object, double size) {
  candidate *known = BLOB_ITEMS(&s->candidates, candidate);
  for (size_t i = 0; i < BLOB_COUNT(&s->candidates, candidate); i++)
    if (known[i].object == object) {
      known[i].size = fmin(known[i].size, size);
      return;
    }
  blob_append(&s->candidates, &(candidate){object, size}, sizeof(candidate));
}

static void try_hitbox(void *context, const ondo_hitbox_info *hitbox) {
  search *s = context;
  const silhouette shape = silhouette_of(s->scene, hitbox);
  const point offset = {s->mouse.x - shape.centre.x, s->mouse.y - shape.centre.y};
  bool covers = length_of(offset) <= reach_of(&shape);
  for (int i = 0; i < shape.arm_count; i++) {
    double across = 0;
    for (int k = 0; k < shape.arm_count; k++) across += fabs(cross(shape.arms[i], shape.arms[k]));
    covers &= fabs(cross(shape.arms[i], offset)) <= across;
  }
  if (covers) offer(s, hitbox->object, 2 * reach_of(&shape));
}

/* A sprite's side that its image decides is taken to be as long as the other. */
static void try_draw(search *s, const ondo_draw *draw) {
  const double zoom = draw->on_screen ? 1 : s->scene->picture->pixels_per_unit, turn = draw->angle * M_PI / 180;
  const point at = draw->on_screen ? (point){draw->x, draw->y} : in_window(s->scene, (point){draw->x, draw->y});
  const point offset = {s->mouse.x - at.x, s->mouse.y - at.y};
  point size = {draw->width ? draw->width : draw->height, draw->height ? draw->height : draw->width};
  point inside = {offset.x * cos(turn) - offset.y * sin(turn), offset.x * sin(turn) + offset.y * cos(turn)};
  if (draw->shape == ONDO_SHAPE_TEXT) {
    const SDL_FPoint measured = text_measure(s->scene->assets, draw);
    size = (point){measured.x, measured.y};
    inside.x += (draw->align_x - 0.5) * size.x * zoom;
    inside.y += (draw->align_y - 0.5) * size.y * zoom;
  }
  size = (point){fmax(size.x * zoom, least_pick_size), fmax(size.y * zoom, least_pick_size)};
  const point share = {2 * inside.x / size.x, 2 * inside.y / size.y};
  const bool covers =
      draw->shape == ONDO_SHAPE_CIRCLE ? length_of(share) <= 1 : fmax(fabs(share.x), fabs(share.y)) <= 1;
  if (covers) offer(s, draw->object, length_of(size));
}

/* For objects that have nothing else to be picked by, so they come last. */
static void try_positions(search *s, target *t) {
  size_t count;
  const ondo_handle *objects = target_list(t, s->scene->world, 0, &count);
  for (size_t i = 0; i < count; i++) {
    point at;
    if (find_position(s->scene, objects[i], &at) && hypot(at.x - s->mouse.x, at.y - s->mouse.y) <= least_pick_size / 2)
      offer(s, objects[i], INFINITY);
  }
}

static int by_size(const void *first, const void *second) {
  const candidate *a = first, *b = second;
  if (a->size != b->size) return a->size < b->size ? -1 : 1;
  return (a->object > b->object) - (a->object < b->object);
}

bool marks_pick(const scene *in, target *t, double x, double y) {
  search s = {in, {x, y}};
  for (const ondo_draw *draw = in->picture->draws; draw < in->picture->draws + in->picture->count; draw++)
    if (draw->object && draw->color[3]) try_draw(&s, draw);
  ondo_inspect_hitboxes(in->world, try_hitbox, &s);
  try_positions(&s, t);

  candidate *all = BLOB_ITEMS(&s.candidates, candidate);
  const size_t count = BLOB_COUNT(&s.candidates, candidate);
  if (count) qsort(all, count, sizeof *all, by_size);
  size_t chosen = 0;
  for (size_t i = 0; i < count; i++)
    if (all[i].object == t->handle) chosen = (i + 1) % count;
  if (count) target_set(t, in->world, all[chosen].object);
  blob_free(&s.candidates);
  return count > 0;
}
