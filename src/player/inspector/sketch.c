#include "inspector/sketch.h"

#include "show/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "…"

enum { LONGEST_CAPTION = 200 };

/* A small game gives up more of its window, so that the text can still be read. */
static const float least_scale = 0.8F, narrowest_layout = 560;

const uint8_t *ink_color(ink which) {
  static const uint8_t colors[][4] = {
      [INK_PLAIN] = {240, 243, 250, 255}, [INK_LABEL] = {172, 182, 206, 255}, [INK_FAINT] = {120, 130, 158, 255},
      [INK_PICKED] = {255, 205, 92, 255}, [INK_LINK] = {110, 200, 255, 255},  [INK_GOOD] = {110, 226, 150, 255},
      [INK_BAD] = {255, 128, 112, 255},   [INK_PANEL] = {10, 12, 22, 247},    [INK_SHADE] = {130, 150, 220, 44}};
  return colors[which];
}

void sketch_begin(sketch *s, assets *held, const ondo_game_info *game) {
  const float width = (float)game->width, height = (float)game->height;
  s->draws.size = s->texts.size = 0;
  s->assets = held;
  s->scale = fmaxf(fminf(width / 1280, height / 720), fminf(least_scale, width / narrowest_layout));
}

void sketch_add(sketch *s, ondo_draw draw, const uint8_t color[4]) {
  draw.asset = -1;
  memcpy(draw.color, color, sizeof draw.color);
  blob_append(&s->draws, &draw, sizeof draw);
}

void sketch_box(sketch *s, area a, float corner, const uint8_t color[4]) {
  sketch_add(s,
             (ondo_draw){ONDO_SHAPE_BOX, true, .x = a.left + a.width / 2, a.top + a.height / 2, a.width, a.height,
                         .corner = corner * s->scale},
             color);
}

void sketch_card(sketch *s, area a) {
  const float rim = s->scale;
  sketch_box(s, (area){a.left - rim, a.top - rim, a.width + 2 * rim, a.height + 2 * rim}, 9, ink_color(INK_SHADE));
  sketch_box(s, a, 8, ink_color(INK_PANEL));
}

float sketch_measure(const sketch *s, const char *text, float size) {
  return text_measure(s->assets, &(ondo_draw){.height = size * s->scale, .asset = -1, .text = text}).x;
}

/* `text` has room for the ellipsis. Returns its new width. */
static float cut_to_fit(const sketch *s, char *text, const caption *c) {
  size_t length = strlen(text);
  float width = sketch_measure(s, text, c->size);
  while (width > c->area.width && length) {
    const size_t likely = (size_t)((float)length * fmaxf(c->area.width, 0) / width);
    length = likely < length ? likely : length - 1;
    while (length && (text[length] & 0xc0) == 0x80) length--;
    memcpy(text + length, ELLIPSIS, sizeof ELLIPSIS);
    width = sketch_measure(s, text, c->size);
  }
  return width;
}

float sketch_write(sketch *s, caption c) {
  char text[LONGEST_CAPTION + sizeof ELLIPSIS];
  snprintf(text, LONGEST_CAPTION, "%s", c.text);
  for (char *each = text; *each; each++)
    if ((unsigned char)*each < ' ') *each = ' ';
  const float width = cut_to_fit(s, text, &c);
  /* The texts may yet move, so until the end `frame` says where this one starts. */
  const ondo_draw draw = {ONDO_SHAPE_TEXT,
                          true,
                          .x = c.area.left + c.align * c.area.width,
                          c.area.top + c.area.height / 2,
                          .height = c.size * s->scale,
                          .frame = (int)s->texts.size,
                          .align_x = c.align,
                          .align_y = 0.5F};
  if (*text && blob_append(&s->texts, text, strlen(text) + 1)) sketch_add(s, draw, ink_color(c.ink));
  return width;
}

overlay sketch_finish(sketch *s, overlay above) {
  ondo_draw *draws = BLOB_ITEMS(&s->draws, ondo_draw);
  for (size_t i = 0; i < BLOB_COUNT(&s->draws, ondo_draw); i++)
    if (draws[i].shape == ONDO_SHAPE_TEXT) draws[i].text = s->texts.bytes + draws[i].frame;
  if (above.count) blob_append(&s->draws, above.draws, above.count * sizeof *above.draws);
  return (overlay){BLOB_ITEMS(&s->draws, ondo_draw), BLOB_COUNT(&s->draws, ondo_draw)};
}

void sketch_free(sketch *s) {
  blob_free(&s->draws);
  blob_free(&s->texts);
}
