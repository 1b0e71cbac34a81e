/* The camera. It is flat: in 3D its y is the world's z. */
#ifndef ONDO_PRESENT_CAMERA_H
#define ONDO_PRESENT_CAMERA_H

#include "present/show.h"

enum { ONDO_PIXELS_PER_UNIT = 40 };

/* Its cells in the world's row. */
enum {
  ONDO_CAMERA_POSITION,
  ONDO_CAMERA_ZOOM = ONDO_CAMERA_POSITION + 2,
  ONDO_CAMERA_LAST_POSITION,
  ONDO_CAMERA_LAST_ZOOM = ONDO_CAMERA_LAST_POSITION + 2,
  ONDO_CAMERA_GLIDES, /* from the last position, rather than cutting */
  ONDO_CAMERA_PLACED, /* in this scene; until then it jumps to its target */
  ONDO_CAMERA_TARGET,
  ONDO_CAMERA_SMOOTHING,
  ONDO_CAMERA_OFFSET,
  ONDO_CAMERA_LOW = ONDO_CAMERA_OFFSET + 2,
  ONDO_CAMERA_HIGH = ONDO_CAMERA_LOW + 2,
  ONDO_CAMERA_SHAKE = ONDO_CAMERA_HIGH + 2,
  ONDO_CAMERA_SHAKE_START,
  ONDO_CAMERA_SHAKE_SPAN,
  ONDO_CAMERA_BACKGROUND,
  ONDO_CAMERA_CELLS = ONDO_CAMERA_BACKGROUND + 4
};

#define ONDO_CAMERA_POSITION_FIELD "@camera.position"
#define ONDO_CAMERA_ZOOM_FIELD "@camera.zoom"

/* What one picture looks at. */
typedef struct ondo_view {
  double fraction; /* of the last tick */
  double x, y, pixels_per_unit;
  double half_width, half_height; /* in units */
  double longest_step;            /* what goes further in a tick has jumped there */
} ondo_view;

void ondo_camera_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena);

/* What the blocks do, with their arguments as cells. A number that makes no sense changes nothing. */
void ondo_camera_set_position(ondo_runtime *runtime, const double *point);
void ondo_camera_set_zoom(ondo_runtime *runtime, const double *zoom);
void ondo_camera_set_bounds(ondo_runtime *runtime, const double *corners);
void ondo_camera_set_background(ondo_runtime *runtime, const double *color);
void ondo_camera_follow(ondo_runtime *runtime, const double *target_smoothing_and_offset);
void ondo_camera_shake(ondo_runtime *runtime, const double *amount_and_seconds);

void ondo_camera_remember(ondo_runtime *runtime);
/* Follows the target and keeps within the bounds. */
void ondo_camera_move(ondo_runtime *runtime);
void ondo_camera_reset(ondo_runtime *runtime);

ondo_view ondo_camera_view(const ondo_runtime *runtime, double fraction);
/* From -1 at the left edge of the view to 1 at the right. */
double ondo_camera_pan(const ondo_runtime *runtime, double x);

#endif
