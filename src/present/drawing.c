#include "present/drawing.h"

#include "base/maths.h"

#include <float.h>
#include <math.h>

static const struct {
  const char *name;
  double start;
} looks[ONDO_LOOK_COUNT] = {{"visible", 1}, {"flipped", 0}, {"layer", 0}, {"x", 0},     {"y", 0},    {"angle", 0},
                            {"width", 1},   {"height", 1},  {"red", 1},   {"green", 1}, {"blue", 1}, {"alpha", 1}};

const char *ondo_look_name(ondo_look look) { return looks[look].name; }

ondo_drawing ondo_drawing_default(int script, ondo_shape shape) {
  ondo_drawing drawing = {script, shape};
  for (int look = 0; look < ONDO_LOOK_COUNT; look++) drawing.looks[look].constant = looks[look].start;
  return drawing;
}

/* A transform seen flat. */
typedef struct frame {
  double x, y, angle, scale_x, scale_y;
} frame;

static frame frame_of(const ondo_pool *pool, int row, int dimensions) {
  double pose[10] = {0};
  for (int i = 0; i < (dimensions == 2 ? 5 : 10); i++) pose[i] = ondo_pool_column(pool, ONDO_COLUMN_TRANSFORM + i)[row];
  if (dimensions == 2) return (frame){pose[0], pose[1], pose[2], pose[3], pose[4]};
  double x = pose[3], y = pose[4], z = pose[5], w = pose[6];
  double yaw = ondo_atan2_degrees(2 * (x * z + w * y), w * w + z * z - x * x - y * y);
  return (frame){pose[0], pose[2], -yaw, pose[7], pose[9]};
}

static uint8_t channel(double part) { return part > 0 ? (uint8_t)lround(fmin(part, 1) * 255) : 0; }

/* False if it is hidden, or nowhere that can be drawn. */
static bool place(const ondo_drawing *drawing, const double *look, frame at, ondo_draw *draw) {
  if (look[ONDO_LOOK_FLIPPED]) at.scale_x = -at.scale_x;
  double x = look[ONDO_LOOK_X] * at.scale_x, y = look[ONDO_LOOK_Y] * at.scale_y;
  double sine = ondo_sin_degrees(at.angle), cosine = ondo_cos_degrees(at.angle);
  bool mirrored = (at.scale_x < 0) != (at.scale_y < 0);
  const double numbers[] = {at.x + x * cosine - y * sine,
                            at.y + x * sine + y * cosine,
                            fabs(look[ONDO_LOOK_WIDTH] * at.scale_x),
                            fabs(look[ONDO_LOOK_HEIGHT] * at.scale_y),
                            fmod(at.angle + (mirrored ? -look[ONDO_LOOK_ANGLE] : look[ONDO_LOOK_ANGLE]), 360),
                            look[ONDO_LOOK_LAYER]};
  for (int i = 0; i < ONDO_COUNT(numbers); i++)
    if (!(fabs(numbers[i]) <= FLT_MAX)) return false;
  *draw = (ondo_draw){drawing->shape,    drawing->on_screen, false,
                      (float)numbers[0], (float)numbers[1],  (float)numbers[2],
                      (float)numbers[3], (float)numbers[4],  (float)numbers[5]};
  for (int i = 0; i < 4; i++) draw->color[i] = channel(look[ONDO_LOOK_RED + i]);
  return look[ONDO_LOOK_VISIBLE] != 0;
}

static void add_objects(const ondo_drawing *drawing, const ondo_state *state, ondo_buffer *list) {
  const ondo_pool *pool = &state->pools[drawing->script];
  for (int row = 0; row < pool->settled; row++) {
    if (ondo_object_status(pool, row) & ONDO_STATUS_DISABLED) continue;
    double look[ONDO_LOOK_COUNT];
    for (int i = 0; i < ONDO_LOOK_COUNT; i++)
      look[i] =
          drawing->looks[i].column ? ondo_pool_column(pool, drawing->looks[i].column)[row] : drawing->looks[i].constant;
    frame at = drawing->on_screen ? (frame){drawing->anchor_x, drawing->anchor_y, 0, 1, 1}
                                  : frame_of(pool, row, state->schema->dimensions);
    ondo_draw draw;
    if (place(drawing, look, at, &draw)) ondo_buffer_append(list, &draw, sizeof draw);
  }
}

static bool behind(const ondo_draw *a, const ondo_draw *b) {
  return a->on_screen != b->on_screen ? b->on_screen : a->layer < b->layer;
}

/* A merge sort: it keeps the written order within a layer, and unlike qsort allocates nothing. */
static void sort_by_layer(ondo_draw *draws, ondo_draw *spare, int count) {
  int half = count / 2;
  if (!half) return;
  sort_by_layer(draws, spare, half);
  sort_by_layer(draws + half, spare, count - half);
  if (!behind(&draws[half], &draws[half - 1])) return;
  memcpy(spare, draws, sizeof *draws * (size_t)half);
  for (int left = 0, right = half, to = 0; left < half; to++)
    draws[to] = right < count && behind(&draws[right], &spare[left]) ? draws[right++] : spare[left++];
}

bool ondo_drawings_list(const ondo_drawings *all, const ondo_state *state, ondo_buffer *list, ondo_buffer *spare) {
  ondo_buffer_clear(list);
  if (!all) return true;
  ONDO_EACH (drawing, all->drawings) add_objects(drawing, state, list);
  if (list->failed || !ondo_buffer_reserve(spare, list->size / 2)) return false;
  sort_by_layer(ONDO_BUFFER_ITEMS(list, ondo_draw), ONDO_BUFFER_ITEMS(spare, ondo_draw),
                ONDO_BUFFER_COUNT(list, ondo_draw));
  return true;
}
