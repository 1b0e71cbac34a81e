/* What scripts declare to be drawn, and the list of shapes that the host gets from it. */
#ifndef ONDO_PRESENT_DRAWING_H
#define ONDO_PRESENT_DRAWING_H

#include "runtime/runtime.h"

typedef enum ondo_look {
  ONDO_LOOK_VISIBLE,
  ONDO_LOOK_FLIPPED,
  ONDO_LOOK_LAYER,
  ONDO_LOOK_X,
  ONDO_LOOK_Y,
  ONDO_LOOK_ANGLE,
  ONDO_LOOK_WIDTH,
  ONDO_LOOK_HEIGHT,
  ONDO_LOOK_RED,
  ONDO_LOOK_GREEN,
  ONDO_LOOK_BLUE,
  ONDO_LOOK_ALPHA,
  ONDO_LOOK_COUNT
} ondo_look;

const char *ondo_look_name(ondo_look look);

typedef struct ondo_look_source {
  int column; /* 0 if it is constant */
  double constant;
} ondo_look_source;

typedef struct ondo_drawing {
  int script;
  ondo_shape shape;
  bool on_screen;
  double anchor_x, anchor_y; /* pixels */
  ondo_look_source looks[ONDO_LOOK_COUNT];
} ondo_drawing;

ondo_drawing ondo_drawing_default(int script, ondo_shape shape);

#define ONDO_DRAWINGS_PART "drawings"

typedef struct ondo_drawings {
  ondo_drawing *drawings;
} ondo_drawings;

/* Fills `list` with ondo_draw, back to front; `spare` is room for sorting. False if memory ran out. */
bool ondo_drawings_list(const ondo_drawings *all, const ondo_state *state, ondo_buffer *list, ondo_buffer *spare);

#endif
