/* From one object's drawing to the shapes that the host knows. */
#include "base/maths.h"
#include "present/clips.h"
#include "present/present.h"

void ondo_figure_add(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw *draw) {
  draw->object = (ondo_handle)ondo_pool_column(figure->pool, ONDO_COLUMN_HANDLE)[figure->row];
  if (!ondo_canvas_add(&runtime->present->canvas, draw))
    ondo_report_once(runtime->reporter, ONDO_WARNING, figure->drawing->where,
                     "a '%s' is not drawn, because its position, rotation or size is not finite",
                     figure->pool->layout->name);
}

/* `y` goes up in the world and down on the screen, while angles look the same in both. */
static void move_within(const ondo_flat *frame, bool on_screen, double x, double y, double *point) {
  double sine = 0, cosine = 1;
  if (frame->angle != 0 && (x != 0 || y != 0)) {
    sine = ondo_sin_degrees(on_screen ? -frame->angle : frame->angle);
    cosine = ondo_cos_degrees(frame->angle);
  }
  x *= frame->scale_x;
  y *= frame->scale_y;
  point[0] = frame->x + x * cosine - y * sine;
  point[1] = frame->y + x * sine + y * cosine;
}

/* The object's frame, with the drawing's flips, offset and rotation. */
static ondo_flat own_frame(const ondo_figure *figure, ondo_flat at) {
  const double *look = figure->looks;
  double centre[2];
  if (look[ONDO_LOOK_FLIP_X]) at.scale_x = -at.scale_x;
  if (look[ONDO_LOOK_FLIP_Y]) at.scale_y = -at.scale_y;
  move_within(&at, figure->drawing->on_screen, look[ONDO_LOOK_OFFSET], look[ONDO_LOOK_OFFSET + 1], centre);
  bool mirrored = (at.scale_x < 0) != (at.scale_y < 0);
  double angle = at.angle + (mirrored ? -look[ONDO_LOOK_ANGLE] : look[ONDO_LOOK_ANGLE]);
  return (ondo_flat){centre[0], centre[1], fabs(angle) < 360 ? angle : fmod(angle, 360), at.scale_x, at.scale_y};
}

/* ---- Text ---- */

static bool take_words(ondo_runtime *runtime, const ondo_figure *figure, const ondo_word *words, ondo_draw *draw) {
  ondo_canvas *canvas = &runtime->present->canvas;
  if (!words) return false;
  ondo_words_join(words, &runtime->state, figure->pool, figure->row, &canvas->line);
  draw->shape = ONDO_SHAPE_TEXT;
  draw->asset = figure->font;
  draw->corner = draw->outline = draw->softness = 0;
  ondo_canvas_take_line(canvas, draw);
  return canvas->line.size > 0 && draw->height != 0;
}

void ondo_figure_write(ondo_runtime *runtime, const ondo_figure *figure, const ondo_word *words, ondo_draw draw) {
  if (take_words(runtime, figure, words, &draw)) ondo_figure_add(runtime, figure, &draw);
}

static void paint_text(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw draw, const ondo_flat *frame) {
  const double *look = figure->looks;
  draw.height = (float)fabs(look[ONDO_LOOK_TEXT_SIZE] * frame->scale_y);
  draw.align_x = (float)figure->drawing->align[0];
  draw.align_y = (float)figure->drawing->align[1];
  if (!take_words(runtime, figure, figure->drawing->text, &draw)) return;
  ondo_draw shadow = draw;
  ondo_color_pack(shadow.color, look + ONDO_LOOK_SECOND_COLOR, draw.color[3] / 255.0);
  shadow.x += draw.height / 16;
  shadow.y += draw.height / (draw.on_screen ? 16.0F : -16.0F);
  shadow.additive = false;
  if (shadow.color[3]) ondo_figure_add(runtime, figure, &shadow);
  ondo_figure_add(runtime, figure, &draw);
}

/* The text in the middle of a bar or a panel. */
static void paint_caption(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw draw, const ondo_flat *frame) {
  const double *look = figure->looks;
  draw.align_x = draw.align_y = 0.5F;
  draw.width *= figure->drawing->natural_width ? 0 : (float)ONDO_CAPTION_SHARE;
  draw.height =
      look[ONDO_LOOK_TEXT_SIZE] ? (float)fabs(look[ONDO_LOOK_TEXT_SIZE] * frame->scale_y) : draw.height * 0.7F;
  ondo_color_pack(draw.color, look + ONDO_LOOK_TEXT_COLOR, look[ONDO_LOOK_OPACITY]);
  ondo_figure_write(runtime, figure, figure->drawing->text, draw);
}

/* ---- The rest ---- */

void ondo_figure_stamp(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw *draw) {
  const ondo_drawing *drawing = figure->drawing;
  const double *look = figure->looks;
  const bool animated = drawing->animated && runtime->present->show->scripts[drawing->script].clip;
  double frames = drawing->columns * drawing->rows,
         number = (animated ? ondo_clip_shown_frame(runtime, drawing->script, figure->row) : look[ONDO_LOOK_FRAME]) - 1;
  if (!(number >= 0 && number < frames)) number = ondo_clamp(ondo_modulo(number, frames), 0, frames - 1);
  draw->shape = ONDO_SHAPE_SPRITE;
  draw->asset = drawing->image;
  draw->columns = drawing->columns;
  draw->rows = drawing->rows;
  draw->frame = (int)number;
  draw->smooth = drawing->smooth;
  if (look[ONDO_LOOK_FLASH] > 0) ondo_color_pack(draw->flash, look + ONDO_LOOK_SECOND_COLOR, look[ONDO_LOOK_FLASH]);
  if (draw->width != 0 || draw->height != 0) ondo_figure_add(runtime, figure, draw);
}

static void paint_sprite(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw *draw, const ondo_flat *frame) {
  /* To the host a side of 0 would mean the frame's own. */
  if (draw->width == 0 && (!figure->drawing->natural_width || frame->scale_x == 0)) return;
  if (draw->height == 0 && (!figure->drawing->natural_height || frame->scale_y == 0)) return;
  draw->flip_x = frame->scale_x < 0;
  draw->flip_y = frame->scale_y < 0;
  ondo_figure_stamp(runtime, figure, draw);
}

static void paint_line(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw *draw, const ondo_flat *frame) {
  const double *look = figure->looks;
  double from[2], to[2];
  move_within(frame, draw->on_screen, look[ONDO_LOOK_FROM], look[ONDO_LOOK_FROM + 1], from);
  move_within(frame, draw->on_screen, look[ONDO_LOOK_TO], look[ONDO_LOOK_TO + 1], to);
  ondo_draw_span(draw, from, to, fabs(look[ONDO_LOOK_WIDTH] * frame->scale_y));
  ondo_figure_add(runtime, figure, draw);
}

static void paint_bar(ondo_runtime *runtime, const ondo_figure *figure, ondo_draw back, const ondo_flat *frame) {
  const double *look = figure->looks;
  ondo_draw fill = back;
  ondo_color_pack(back.color, look + ONDO_LOOK_SECOND_COLOR, look[ONDO_LOOK_OPACITY]);
  ondo_figure_add(runtime, figure, &back);

  double share = ondo_clamp(look[ONDO_LOOK_VALUE] / look[ONDO_LOOK_MOST], 0, 1), centre[2];
  double rim = (back.width < back.height ? back.width : back.height) / 8, room = back.width - 2 * rim;
  const ondo_flat along = {frame->x, frame->y, frame->angle, copysign(1, frame->scale_x), 1};
  move_within(&along, back.on_screen, room * (share - 1) / 2, 0, centre);
  fill.x = (float)centre[0];
  fill.y = (float)centre[1];
  fill.width = (float)(room * share);
  fill.height = (float)(back.height - 2 * rim);
  fill.corner = (float)(back.corner - rim);
  if (share > 0) ondo_figure_add(runtime, figure, &fill);
  paint_caption(runtime, figure, back, frame);
}

void ondo_figure_paint(ondo_runtime *runtime, const ondo_figure *figure, ondo_flat at) {
  const ondo_drawing *drawing = figure->drawing;
  const double *look = figure->looks;
  const ondo_flat frame = own_frame(figure, at);
  const double across = fabs(frame.scale_x), up = fabs(frame.scale_y), lesser = across < up ? across : up;
  ondo_draw draw = {.shape = drawing->kind == ONDO_DRAWING_CIRCLE ? ONDO_SHAPE_CIRCLE : ONDO_SHAPE_BOX,
                    .on_screen = drawing->on_screen,
                    .additive = drawing->additive,
                    .x = (float)frame.x,
                    .y = (float)frame.y,
                    .width = (float)fabs(look[ONDO_LOOK_WIDTH] * across),
                    .height = (float)fabs(look[ONDO_LOOK_HEIGHT] * up),
                    .angle = (float)frame.angle,
                    .layer = (float)look[ONDO_LOOK_LAYER],
                    .corner = (float)(look[ONDO_LOOK_CORNER] * lesser),
                    .outline = (float)(look[ONDO_LOOK_OUTLINE] * lesser),
                    .softness = (float)(look[ONDO_LOOK_SOFTNESS] * lesser),
                    .asset = -1};
  ondo_color_pack(draw.color, look + ONDO_LOOK_COLOR, look[ONDO_LOOK_OPACITY]);
  switch (drawing->kind) {
  case ONDO_DRAWING_SPRITE: paint_sprite(runtime, figure, &draw, &frame); break;
  case ONDO_DRAWING_LINE: paint_line(runtime, figure, &draw, &frame); break;
  case ONDO_DRAWING_TEXT: paint_text(runtime, figure, draw, &frame); break;
  case ONDO_DRAWING_BAR: paint_bar(runtime, figure, draw, &frame); break;
  default:
    ondo_figure_add(runtime, figure, &draw);
    if (drawing->text) paint_caption(runtime, figure, draw, &frame);
  }
}
