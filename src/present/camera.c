#include "present/camera.h"

#include "base/maths.h"
#include "present/present.h"

#define LEAST_ZOOM 1e-3
#define MOST_ZOOM 1e3
#define FARTHEST 1e30

static const double starts[ONDO_CAMERA_CELLS] = {
    [ONDO_CAMERA_ZOOM] = 1,
    [ONDO_CAMERA_LAST_ZOOM] = 1,
    [ONDO_CAMERA_LOW] = -FARTHEST,
    [ONDO_CAMERA_LOW + 1] = -FARTHEST,
    [ONDO_CAMERA_HIGH] = FARTHEST,
    [ONDO_CAMERA_HIGH + 1] = FARTHEST,
    [ONDO_CAMERA_BACKGROUND] = 13 / 255.0,
    [ONDO_CAMERA_BACKGROUND + 1] = 17 / 255.0,
    [ONDO_CAMERA_BACKGROUND + 2] = 31 / 255.0,
    [ONDO_CAMERA_BACKGROUND + 3] = 1,
};

void ondo_camera_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena) {
  static const ondo_field fields[] = {
      {ONDO_CAMERA_POSITION_FIELD, ONDO_TYPE_VECTOR2},
      {ONDO_CAMERA_ZOOM_FIELD, ONDO_TYPE_NUMBER},
      {"@camera.last_position", ONDO_TYPE_VECTOR2},
      {"@camera.last_zoom", ONDO_TYPE_NUMBER},
      {"@camera.glides", ONDO_TYPE_BOOL},
      {"@camera.placed", ONDO_TYPE_BOOL},
      {"@camera.target", ONDO_TYPE_OBJECT},
      {"@camera.smoothing", ONDO_TYPE_NUMBER},
      {"@camera.offset", ONDO_TYPE_VECTOR2},
      {"@camera.low", ONDO_TYPE_VECTOR2},
      {"@camera.high", ONDO_TYPE_VECTOR2},
      {"@camera.shake", ONDO_TYPE_NUMBER},
      {"@camera.shake_start", ONDO_TYPE_NUMBER},
      {"@camera.shake_span", ONDO_TYPE_NUMBER},
      {"@camera.background", ONDO_TYPE_COLOR},
  };
  show->camera = ondo_layout_add_all(&schema->globals, arena, fields, ONDO_COUNT(fields), starts);
}

static double *cells_of(const ondo_runtime *runtime) { return runtime->state.globals + runtime->present->show->camera; }
static double real_time(const ondo_runtime *runtime) {
  return runtime->state.globals[ONDO_GLOBAL_NOW + ONDO_CLOCK_REAL];
}

/* These two are for cells, which a save may have spoilt. */
static double sane_zoom(double zoom) { return zoom > 0 ? ondo_clamp(zoom, LEAST_ZOOM, MOST_ZOOM) : 1; }
static double sane_length(double x) { return fabs(x) <= FARTHEST ? x : 0; }

static bool is_somewhere(const double *point) { return fabs(point[0]) <= FARTHEST && fabs(point[1]) <= FARTHEST; }

/* ---- Orders ---- */

void ondo_camera_set_position(ondo_runtime *runtime, const double *point) {
  double *camera = cells_of(runtime);
  if (!is_somewhere(point)) return;
  memcpy(camera + ONDO_CAMERA_POSITION, point, 2 * sizeof *point);
  camera[ONDO_CAMERA_TARGET] = 0;
  camera[ONDO_CAMERA_PLACED] = true;
}

void ondo_camera_set_zoom(ondo_runtime *runtime, const double *zoom) {
  if (*zoom > 0) cells_of(runtime)[ONDO_CAMERA_ZOOM] = sane_zoom(*zoom);
}

void ondo_camera_set_bounds(ondo_runtime *runtime, const double *corners) {
  double *camera = cells_of(runtime);
  for (int i = 0; i < 2; i++) {
    double a = corners[i], b = corners[2 + i];
    if (isnan(a) || isnan(b)) continue;
    camera[ONDO_CAMERA_LOW + i] = ondo_clamp(a < b ? a : b, -FARTHEST, FARTHEST);
    camera[ONDO_CAMERA_HIGH + i] = ondo_clamp(a < b ? b : a, -FARTHEST, FARTHEST);
  }
}

void ondo_camera_set_background(ondo_runtime *runtime, const double *color) {
  memcpy(cells_of(runtime) + ONDO_CAMERA_BACKGROUND, color, 4 * sizeof *color);
}

void ondo_camera_follow(ondo_runtime *runtime, const double *target_smoothing_and_offset) {
  memcpy(cells_of(runtime) + ONDO_CAMERA_TARGET, target_smoothing_and_offset, 4 * sizeof(double));
}

static double shake_at(const double *camera, double time) {
  double left = 1 - (time - camera[ONDO_CAMERA_SHAKE_START]) / camera[ONDO_CAMERA_SHAKE_SPAN];
  return sane_length(camera[ONDO_CAMERA_SHAKE]) * ondo_clamp(left, 0, 1) * (camera[ONDO_CAMERA_SHAKE_SPAN] > 0);
}

/* Shakes do not add up, or a crowd that dies at once would throw the view off the map. */
void ondo_camera_shake(ondo_runtime *runtime, const double *amount_and_seconds) {
  double *camera = cells_of(runtime), amount = sane_length(amount_and_seconds[0]);
  double span = amount_and_seconds[1] * runtime->settings->rate * ONDO_SUBTICKS;
  if (!(span > 0) || amount < shake_at(camera, real_time(runtime))) return;
  camera[ONDO_CAMERA_SHAKE] = amount;
  camera[ONDO_CAMERA_SHAKE_START] = real_time(runtime);
  camera[ONDO_CAMERA_SHAKE_SPAN] = span;
}

/* ---- The tick ---- */

void ondo_camera_remember(ondo_runtime *runtime) {
  double *camera = cells_of(runtime);
  memcpy(camera + ONDO_CAMERA_LAST_POSITION, camera + ONDO_CAMERA_POSITION, 3 * sizeof *camera);
  camera[ONDO_CAMERA_GLIDES] = true;
}

static void chase(const ondo_runtime *runtime, double *camera, const ondo_slot *target) {
  const ondo_state *state = &runtime->state;
  double goal[2], smoothing = camera[ONDO_CAMERA_SMOOTHING];
  for (int i = 0; i < 2; i++)
    goal[i] = *ondo_object_cell(state, target, ONDO_COLUMN_TRANSFORM + i * (state->schema->dimensions - 1)) +
              camera[ONDO_CAMERA_OFFSET + i];
  if (!is_somewhere(goal)) return;

  double seconds = ondo_tick_seconds(runtime, runtime->settings->scripts[target->script].clock);
  double lag = smoothing > 0 && camera[ONDO_CAMERA_PLACED] ? ondo_power(0.5, seconds / smoothing) : 0;
  for (int i = 0; i < 2 && lag != 1; i++)
    camera[ONDO_CAMERA_POSITION + i] = ondo_mix(goal[i], sane_length(camera[ONDO_CAMERA_POSITION + i]), lag);
  if (!camera[ONDO_CAMERA_PLACED]) camera[ONDO_CAMERA_GLIDES] = false;
  camera[ONDO_CAMERA_PLACED] = true;
}

void ondo_camera_move(ondo_runtime *runtime) {
  const ondo_show *show = runtime->present->show;
  double *camera = cells_of(runtime);
  const ondo_slot *target = ondo_object_find(&runtime->state, camera[ONDO_CAMERA_TARGET]);
  if (target) chase(runtime, camera, target);
  for (int i = 0; i < 2; i++) {
    double half = (i ? show->height : show->width) / 2 / (ONDO_PIXELS_PER_UNIT * sane_zoom(camera[ONDO_CAMERA_ZOOM]));
    double low = camera[ONDO_CAMERA_LOW + i], high = camera[ONDO_CAMERA_HIGH + i];
    double *position = &camera[ONDO_CAMERA_POSITION + i];
    *position = low + half > high - half ? (low + high) / 2 : ondo_clamp(*position, low + half, high - half);
  }
}

/* The zoom and the background stay, because games set them once. */
void ondo_camera_reset(ondo_runtime *runtime) {
  double *camera = cells_of(runtime), zoom = camera[ONDO_CAMERA_ZOOM];
  memcpy(camera, starts, ONDO_CAMERA_BACKGROUND * sizeof *camera);
  camera[ONDO_CAMERA_ZOOM] = zoom;
}

/* ---- Looking ---- */

/* Two waves that do not fall into step, from -1 to 1. */
static double wobble(double seconds, double hertz) {
  return 0.6 * ondo_cos_degrees(360 * hertz * seconds) + 0.4 * ondo_sin_degrees(360 * 1.618 * hertz * seconds);
}

ondo_view ondo_camera_view(const ondo_runtime *runtime, double fraction) {
  const ondo_show *show = runtime->present->show;
  const double *camera = cells_of(runtime), rate = runtime->settings->rate;
  double zoom = sane_zoom(camera[ONDO_CAMERA_ZOOM]), last_zoom = sane_zoom(camera[ONDO_CAMERA_LAST_ZOOM]);
  /* A sixth of the window in a sixtieth of a second is more than an eye follows. */
  double longest_step = show->height * ondo_clamp(10 / rate, 1.0 / 6, 0.5) / (ONDO_PIXELS_PER_UNIT * zoom);
  double at[2], step[2];
  for (int i = 0; i < 2; i++) {
    at[i] = sane_length(camera[ONDO_CAMERA_POSITION + i]);
    step[i] = at[i] - camera[ONDO_CAMERA_LAST_POSITION + i];
  }
  if (camera[ONDO_CAMERA_GLIDES] && step[0] * step[0] + step[1] * step[1] <= longest_step * longest_step) {
    for (int i = 0; i < 2; i++) at[i] -= step[i] * (1 - fraction);
    if (zoom < 1.5 * last_zoom && last_zoom < 1.5 * zoom) zoom = ondo_mix(zoom, last_zoom, 1 - fraction);
  }

  double time = real_time(runtime) - (1 - fraction) * ONDO_SUBTICKS, shake = shake_at(camera, time);
  double seconds = sane_length((time - camera[ONDO_CAMERA_SHAKE_START]) / ONDO_SUBTICKS / rate);
  double scale = ONDO_PIXELS_PER_UNIT * zoom;
  return (ondo_view){fraction,
                     at[0] + shake * wobble(seconds, 13),
                     at[1] + shake * wobble(seconds, 10.3),
                     scale,
                     show->width / 2 / scale,
                     show->height / 2 / scale,
                     longest_step};
}

double ondo_camera_pan(const ondo_runtime *runtime, double x) {
  const double *camera = cells_of(runtime);
  double pixels = (x - camera[ONDO_CAMERA_POSITION]) * ONDO_PIXELS_PER_UNIT * camera[ONDO_CAMERA_ZOOM];
  return isnan(pixels) ? 0 : ondo_clamp(pixels / (runtime->present->show->width / 2), -1, 1);
}
