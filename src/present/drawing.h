/* What a script declares to be drawn for each of its objects: shapes, sprites, text and widgets. */
#ifndef ONDO_PRESENT_DRAWING_H
#define ONDO_PRESENT_DRAWING_H

#include "present/words.h"

typedef enum ondo_drawing_kind {
  ONDO_DRAWING_CIRCLE,
  ONDO_DRAWING_BOX,
  ONDO_DRAWING_LINE,
  ONDO_DRAWING_SPRITE,
  ONDO_DRAWING_TEXT,
  ONDO_DRAWING_BAR,
  /* These two are only ever widgets. */
  ONDO_DRAWING_BUTTON,
  ONDO_DRAWING_MENU
} ondo_drawing_kind;

/* The numbers that say how it looks. Any may be live. */
typedef enum ondo_look {
  ONDO_LOOK_VISIBLE,
  ONDO_LOOK_LAYER,
  ONDO_LOOK_OFFSET,
  ONDO_LOOK_ANGLE = ONDO_LOOK_OFFSET + 2,
  ONDO_LOOK_WIDTH,
  ONDO_LOOK_HEIGHT,
  ONDO_LOOK_FLIP_X,
  ONDO_LOOK_FLIP_Y,
  ONDO_LOOK_UPRIGHT,
  ONDO_LOOK_PARALLAX,
  ONDO_LOOK_REPEAT_X,
  ONDO_LOOK_REPEAT_Y,
  ONDO_LOOK_OPACITY,
  ONDO_LOOK_COLOR,
  ONDO_LOOK_SECOND_COLOR = ONDO_LOOK_COLOR + 4, /* a shadow, background, backdrop or flash */
  ONDO_LOOK_TEXT_COLOR = ONDO_LOOK_SECOND_COLOR + 4,
  ONDO_LOOK_ACCENT = ONDO_LOOK_TEXT_COLOR + 4,
  ONDO_LOOK_CORNER = ONDO_LOOK_ACCENT + 4,
  ONDO_LOOK_OUTLINE,
  ONDO_LOOK_SOFTNESS,
  ONDO_LOOK_FROM,
  ONDO_LOOK_TO = ONDO_LOOK_FROM + 2,
  ONDO_LOOK_FRAME = ONDO_LOOK_TO + 2,
  ONDO_LOOK_FLASH,
  ONDO_LOOK_IMAGE_SIZE,
  ONDO_LOOK_TEXT_SIZE,
  ONDO_LOOK_VALUE,
  ONDO_LOOK_MOST,
  ONDO_LOOK_ENABLED,
  ONDO_LOOK_COUNT
} ondo_look;

typedef struct ondo_live_look {
  ondo_look look;
  int column;
} ondo_live_look;

typedef struct ondo_drawing {
  ondo_drawing_kind kind;
  int script;
  ondo_where where;
  double looks[ONDO_LOOK_COUNT];
  ondo_live_look *live;
  bool on_screen, additive;
  double anchor[2]; /* from 0 at the window's left or top to 1 at its right or bottom */

  bool natural_width, natural_height; /* a sprite's frame or a panel's text decides it */

  int image, columns, rows; /* no columns without an image */
  bool smooth, animated;

  ondo_word *text, *detail;
  int font;
  double align[2];

  const struct ondo_widget_name *widget; /* NULL unless it is a widget */
  bool in_menu, in_a_row, own_accent;
} ondo_drawing;

/* A transform seen flat. */
typedef struct ondo_flat {
  double x, y, angle, scale_x, scale_y;
} ondo_flat;

/* A drawing as one object has it. */
typedef struct ondo_figure {
  const ondo_drawing *drawing;
  const ondo_pool *pool;
  int row, font;
  double looks[ONDO_LOOK_COUNT];
} ondo_figure;

ondo_figure ondo_figure_of(const ondo_state *state, const ondo_drawing *drawing, int row);
/* 0 if it is constant. */
int ondo_look_column(const ondo_drawing *drawing, ondo_look look);

/* Adds it to the canvas for each enabled object. */
void ondo_drawing_paint(ondo_runtime *runtime, const ondo_drawing *drawing);

/* ---- figure.c ---- */

/* How much of a bar's or a panel's width its text may take. */
#define ONDO_CAPTION_SHARE 0.9

/* Adds a shape to the canvas, or reports at the figure's line that its place or size is not finite. */
void ondo_figure_add(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw *draw);
/* Adds its shapes once, as if its object were `at`. */
void ondo_figure_paint(ondo_runtime *runtime, const ondo_figure *figure, ondo_flat at);
/* Adds its image, with the place, size and color of `draw`. */
void ondo_figure_stamp(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw *draw);
/* Adds words in its font, with the place, size and color of `draw`. */
void ondo_figure_write(ondo_runtime *runtime, const ondo_figure *figure, const ondo_word *words, ondo_draw draw);

#endif
