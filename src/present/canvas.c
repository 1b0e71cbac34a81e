#include "present/canvas.h"

#include "base/maths.h"

#include <float.h>

/* Room for a screenful of text, so that a score that gains a digit allocates nothing. */
enum { USUAL_TEXT = 2048 };

ondo_canvas ondo_canvas_blank(ondo_memory *memory) {
  const ondo_buffer empty = {memory};
  return (ondo_canvas){.draws = empty, .keys = empty, .sorted = empty, .texts = empty, .line = empty};
}

void ondo_canvas_free(ondo_canvas *canvas) {
  ondo_buffer *buffers[] = {&canvas->draws, &canvas->keys, &canvas->sorted, &canvas->texts, &canvas->line};
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_free(buffers[i]);
}

void ondo_canvas_begin(ondo_canvas *canvas, ondo_view view) {
  canvas->view = view;
  canvas->overlay = false;
  ondo_buffer_clear(&canvas->draws);
  ondo_buffer_clear(&canvas->keys);
  ondo_buffer_clear(&canvas->texts);
}

static bool out_of_view(const ondo_canvas *canvas, const ondo_draw *draw) {
  const ondo_view *view = &canvas->view;
  double across = draw->width / 2, up = draw->height / 2;
  /* Only the host knows how large these are. */
  if (draw->shape == ONDO_SHAPE_SPRITE && draw->width == 0) across = INFINITY;
  if (draw->shape == ONDO_SHAPE_SPRITE && draw->height == 0) up = INFINITY;
  if (draw->shape == ONDO_SHAPE_TEXT)
    across = up = draw->width + 2 * draw->height * (double)(canvas->texts.size - (size_t)draw->frame);
  if (draw->angle != 0) across = up = across + up;
  double margin = 2 / view->pixels_per_unit; /* for smooth edges */
  return fabs(draw->x - view->x) > view->half_width + across + margin ||
         fabs(draw->y - view->y) > view->half_height + up + margin;
}

/* Whole numbers that are in the order of the layers. */
static uint64_t sort_key(const ondo_canvas *canvas, const ondo_draw *draw) {
  uint32_t bits;
  memcpy(&bits, &draw->layer, sizeof bits);
  bits = bits >> 31 ? ~bits : bits | 1U << 31;
  return (uint64_t)draw->on_screen << 33 | (canvas->overlay ? (uint64_t)1 << 32 : bits);
}

bool ondo_canvas_add(ondo_canvas *canvas, ondo_draw *draw) {
  if (!isfinite(0.0 + draw->x + draw->y + draw->width + draw->height + draw->angle)) return false;
  if (!draw->on_screen && out_of_view(canvas, draw)) return true;
  double half = (draw->width < draw->height ? draw->width : draw->height) / 2;
  draw->corner = (float)ondo_clamp(draw->corner, 0, half);
  draw->outline = (float)ondo_clamp(draw->outline, 0, half);
  draw->softness = (float)ondo_clamp(draw->softness, 0, half);
  draw->layer = isnan(draw->layer) ? 0 : (float)ondo_clamp(draw->layer, -FLT_MAX, FLT_MAX) + 0.0F; /* never -0 */

  int index = ONDO_BUFFER_COUNT(&canvas->draws, ondo_draw);
  ondo_draw *added = ondo_buffer_extend(&canvas->draws, sizeof *added);
  ondo_keyed *key = ondo_buffer_extend(&canvas->keys, sizeof *key);
  if (added) *added = *draw;
  if (key) *key = (ondo_keyed){sort_key(canvas, draw), .index = index};
  return true;
}

/* Of the character at the start of text that ends with a NUL; 0 if there is no valid one. */
static int character_length(const unsigned char *text) {
  if (*text < 0x80) return *text != 0;
  int length = *text >= 0xf0 ? 4 : 2 + (*text >= 0xe0);
  uint32_t code = *text & 0x7fU >> length;
  for (int i = 1; i < length; i++) {
    if ((text[i] & 0xc0) != 0x80) return 0;
    code = code << 6 | (text[i] & 0x3fU);
  }
  static const uint32_t least[] = {[2] = 0x80, 0x800, 0x10000};
  bool valid = *text >= 0xc0 && *text < 0xf8 && code >= least[length] && code <= 0x10ffff && code >> 11 != 0x1b;
  return valid ? length : 0;
}

void ondo_canvas_take_line(ondo_canvas *canvas, ondo_draw *draw) {
  static const char replacement[] = "\xef\xbf\xbd";
  ondo_buffer *texts = &canvas->texts;
  const char *line = ondo_buffer_text(&canvas->line);
  texts->failed |= canvas->line.failed || texts->size > INT32_MAX || !ondo_buffer_reserve(texts, USUAL_TEXT);
  if (texts->failed) return;
  draw->frame = (int)texts->size;
  for (size_t at = 0; at < canvas->line.size;) {
    size_t length = (size_t)character_length((const unsigned char *)line + at);
    ondo_buffer_append(texts, length ? line + at : replacement, length ? length : sizeof replacement - 1);
    at += length ? length : 1;
  }
  ondo_buffer_append(texts, "", 1);
}

bool ondo_canvas_finish(ondo_canvas *canvas, const ondo_draw **draws, size_t *count) {
  *draws = NULL;
  *count = 0;
  if (canvas->draws.failed || canvas->keys.failed || canvas->texts.failed || !ondo_sort(&canvas->keys) ||
      !ondo_buffer_reserve(&canvas->sorted, canvas->draws.size))
    return false;
  const ondo_keyed *keys = ONDO_BUFFER_ITEMS(&canvas->keys, ondo_keyed);
  ondo_draw *sorted = ONDO_BUFFER_ITEMS(&canvas->sorted, ondo_draw);
  *draws = sorted;
  *count = canvas->draws.size / sizeof *sorted;
  for (size_t i = 0; i < *count; i++) {
    sorted[i] = ONDO_BUFFER_ITEMS(&canvas->draws, ondo_draw)[keys[i].index];
    if (sorted[i].shape != ONDO_SHAPE_TEXT) continue;
    sorted[i].text = canvas->texts.bytes + sorted[i].frame;
    sorted[i].frame = 0;
  }
  return true;
}

void ondo_draw_span(ondo_draw *draw, const double *from, const double *to, double width) {
  double x = to[0] - from[0], y = to[1] - from[1];
  draw->shape = ONDO_SHAPE_BOX;
  draw->x = (float)(from[0] + x / 2);
  draw->y = (float)(from[1] + y / 2);
  draw->width = (float)(sqrt(x * x + y * y) + width);
  draw->height = (float)width;
  draw->corner = draw->height / 2;
  draw->angle = (float)ondo_atan2_degrees(draw->on_screen ? -y : y, x);
}
