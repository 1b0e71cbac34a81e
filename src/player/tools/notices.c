#include "tools/notices.h"

#include "show/text.h"
#include "utf8.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ERROR_LINES = 8 };

static const uint8_t panel[4] = {10, 12, 22, 245}, white[4] = {240, 243, 250, 255}, gold[4] = {255, 205, 92, 255},
                     red[4] = {255, 96, 96, 255};

static const char help_keys[] = "F1\nF2\nF3\nF4\nF6\nF7\nF8\nF11";
static const char help_meanings[] = "This help\nPause, or play on\nOne tick\nSlow motion\nHold to rewind\n"
                                    "Loop: mark its start, mark its end, let it go\nInspector\nFull screen";

/* Sizes are for a window of 1280 by 720, and scaled to the game's. */
typedef struct sheet {
  notices *notices;
  assets *assets;
  float width, height, scale;
} sheet;

static ondo_draw *add(const sheet *s, ondo_draw draw, const uint8_t color[4]) {
  draw.on_screen = true;
  draw.asset = -1;
  memcpy(draw.color, color, sizeof draw.color);
  s->notices->draws[s->notices->count] = draw;
  return &s->notices->draws[s->notices->count++];
}

static void add_box(const sheet *s, float left, float top, float width, float height, const uint8_t color[4]) {
  add(s,
      (ondo_draw){ONDO_SHAPE_BOX, .x = left + width / 2, top + height / 2, width, height,
                  .corner = fminf(8 * s->scale, fminf(width, height) / 2)},
      color);
}

static ondo_draw text_at(const sheet *s, const char *text, float size, float left, float top) {
  return (ondo_draw){ONDO_SHAPE_TEXT, true, .x = left, top, .height = size * s->scale, .asset = -1, .text = text};
}

/* The first lines, as valid UTF-8: a message may quote any bytes of the author's. */
static void copy_errors(char *to, size_t room, const char *errors) {
  const char *end = to + room - 8;
  for (int lines = 0; *errors && lines < MOST_ERROR_LINES && to < end; lines += to[-1] == '\n') {
    const utf8_character c = utf8_decode(errors, SIZE_MAX);
    memcpy(to, c.code == NOT_UTF8 ? "?" : errors, c.size);
    to += c.size;
    errors += c.size;
  }
  if (!*errors && to[-1] == '\n') to--;
  snprintf(to, 4, "%s", *errors ? "..." : "");
}

static void add_errors(const sheet *s, const char *errors) {
  const float margin = 24 * s->scale, padding = 18 * s->scale, heading = 34 * s->scale;
  copy_errors(s->notices->errors, sizeof s->notices->errors, errors);
  ondo_draw body = text_at(s, s->notices->errors, 19, margin + padding, margin + padding + heading);
  body.width = s->width - 2 * (margin + padding);
  add_box(s, margin, margin, s->width - 2 * margin, text_measure(s->assets, &body).y + heading + 2 * padding, panel);
  add(s, text_at(s, "This edit cannot be loaded, so the game goes on as it was", 21, body.x, margin + padding), red);
  add(s, body, white);
}

static void add_help(const sheet *s) {
  const float padding = 24 * s->scale, column = 64 * s->scale;
  ondo_draw meanings = text_at(s, help_meanings, 22, 0, 0);
  const SDL_FPoint size = text_measure(s->assets, &meanings);
  const float left = (s->width - size.x - column) / 2, top = (s->height - size.y) / 2;
  add_box(s, left - padding, top - padding, size.x + column + 2 * padding, size.y + 2 * padding, panel);
  add(s, text_at(s, help_keys, 22, left, top), gold);
  add(s, text_at(s, help_meanings, 22, left + column, top), white);
}

/* Gives how far along a bar should be, or a negative number for none. */
static double describe(char *status, size_t room, const deck *d) {
  const player *p = d->player;
  const double rate = p->game.rate, now = (double)p->steps, start = (double)d->loop_start.step;
  const double oldest = history_length(&d->history) ? (double)history_at(&d->history, 0)->step : now;
  double progress = -1;
  int length = 0;
  *status = '\0';
  if (d->loop == LOOP_PLAYING) {
    length =
        snprintf(status, room, "Looping %.1f s%s", ((double)d->loop_end - start) / rate, d->paused ? ", paused" : "");
    progress = (now - start) / ((double)d->loop_end - start);
  } else if (d->loop == LOOP_MARKING) {
    length = snprintf(status, room, "Marking a loop: %.1f s%s", (now - start) / rate, d->paused ? ", paused" : "");
  } else if (p->steps < d->newest) {
    length = snprintf(status, room, "Rewound %.2f s", ((double)d->newest - now) / rate);
    progress = (now - oldest) / ((double)d->newest - oldest);
  } else if (d->paused) {
    length = snprintf(status, room, "Paused at tick %.0f", (double)stats_of_world(p->world).tick);
  }
  if (d->speed < 1)
    snprintf(status + length, room - (size_t)length, "%s1/%.0f speed", length ? "  ·  " : "", 1 / d->speed);
  return progress;
}

/* It is at the bottom, unless the inspector is there. */
static void add_status(const sheet *s, const deck *d) {
  const double progress = describe(s->notices->status, sizeof s->notices->status, d);
  if (!*s->notices->status) return;
  const float padding = 16 * s->scale, height = 48 * s->scale,
              top = inspector_is_open(d->player->inspector) ? padding : s->height - height - padding;
  ondo_draw text = text_at(s, s->notices->status, 20, s->width / 2, top + height / 2);
  text.align_x = text.align_y = 0.5F;
  const float width = fmaxf(text_measure(s->assets, &text).x, 240 * s->scale), left = (s->width - width) / 2;
  add_box(s, left - padding, top, width + 2 * padding, height, panel);
  add(s, text, white);
  if (progress > 0) add_box(s, left, top + height - 8 * s->scale, width * (float)fmin(progress, 1), 4 * s->scale, gold);
}

overlay notices_compose(notices *n, const player *p, const deck *d, bool with_help) {
  const float width = (float)p->game.width, height = (float)p->game.height;
  const sheet s = {n, p->assets, width, height, fminf(width / 1280, height / 720)};
  const char *errors = ondo_reload_errors(p->world);
  n->count = 0;
  if (errors) add_errors(&s, errors);
  if (d) add_status(&s, d);
  if (with_help) add_help(&s);
  return (overlay){n->draws, n->count};
}
