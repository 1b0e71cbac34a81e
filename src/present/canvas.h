/* The list of shapes for one picture: it drops what is out of view, and puts the rest in order. */
#ifndef ONDO_PRESENT_CANVAS_H
#define ONDO_PRESENT_CANVAS_H

#include "present/camera.h"

typedef struct ondo_canvas {
  ondo_view view;
  bool overlay; /* what comes now is in front of every layer, in the order that it comes */
  ondo_buffer draws, keys, sorted;
  ondo_buffer texts; /* each with its NUL. It may yet move, so until the end a text's `frame` says where it starts. */
  ondo_buffer line;
} ondo_canvas;

ondo_canvas ondo_canvas_blank(ondo_memory *memory);
void ondo_canvas_free(ondo_canvas *canvas);

void ondo_canvas_begin(ondo_canvas *canvas, ondo_view view);
/* Makes its lesser numbers valid. False if its place or size is not finite, and it was left out for that. */
bool ondo_canvas_add(ondo_canvas *canvas, ondo_draw *draw);
/* Gives a draw the text in `line`, as valid UTF-8. */
void ondo_canvas_take_line(ondo_canvas *canvas, ondo_draw *draw);
/* False if memory ran out. */
bool ondo_canvas_finish(ondo_canvas *canvas, const ondo_draw **draws, size_t *count);

/* Makes a box the line between two points, with round ends. */
void ondo_draw_span(ondo_draw *draw, const double *from, const double *to, double width);

static inline void ondo_color_pack(uint8_t *packed, const double *color, double opacity) {
  for (int i = 0; i < 4; i++) {
    double part = ondo_clamp(color[i], 0, 1) * (i == 3 ? ondo_clamp(opacity, 0, 1) : 1);
    packed[i] = (uint8_t)((int)(part * 510 + 1) / 2);
  }
}

#endif
