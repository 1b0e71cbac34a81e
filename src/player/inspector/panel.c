#include "inspector/panel.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Before scaling. */
static const float padding = 12, bottom_padding = 8, title_height = 34, row_height = 18, indent = 11, gap = 8;
static const float title_size = 16, text_size = 12.5F, small_size = 11;
static const float time_width = 60, tag_width = 56;
static const float label_share = 0.4F;

row *panel_add(panel *p) {
  static row spare;
  spare = (row){0};
  if (!blob_append(&p->rows, &spare, sizeof spare)) return &spare;
  return &BLOB_ITEMS(&p->rows, row)[BLOB_COUNT(&p->rows, row) - 1];
}

void row_set_place(row *r, const char *file, int line) {
  const char *slash = file ? strrchr(file, '/') : NULL;
  if (file) snprintf(r->place, sizeof r->place, "%s:%d", slash ? slash + 1 : file, line);
}

/* ---- Rows ---- */

/* These two take a piece off one end of an area, and a gap. */
static area take_left(const sketch *s, area *from, float width) {
  const area taken = {from->left, from->top, width, from->height};
  from->left += width + gap * s->scale;
  from->width -= width + gap * s->scale;
  return taken;
}

static area take_right(const sketch *s, area *from, float width) {
  from->width -= width + gap * s->scale;
  return (area){from->left + from->width + gap * s->scale, from->top, width, from->height};
}

static void draw_heading(sketch *s, const row *r, area rest) {
  rest.top += 2 * s->scale;
  take_left(s, &rest, sketch_write(s, (caption){r->label, rest, small_size, INK_PICKED}));
  sketch_box(s, (area){rest.left, rest.top + rest.height / 2, rest.width, s->scale}, 0, ink_color(INK_SHADE));
}

static void draw_row(sketch *s, const row *r, area rest, float place_width, bool stale) {
  const ink value_ink = stale ? INK_FAINT : r->value_ink;
  const float label_width = rest.width * label_share,
              inset = fminf((float)r->depth * indent * s->scale, label_width / 2);
  if (r->share > 0)
    sketch_box(s,
               (area){rest.left - 4 * s->scale, rest.top + s->scale, (rest.width + 8 * s->scale) * r->share,
                      rest.height - 2 * s->scale},
               3, ink_color(INK_SHADE));
  rest.left += inset;
  rest.width -= inset;
  if (*r->place) {
    sketch_write(s, (caption){r->place, take_right(s, &rest, place_width), small_size, INK_FAINT, 1});
    const float value_width = r->tag ? time_width * s->scale : sketch_measure(s, r->value, text_size);
    sketch_write(s, (caption){r->value, take_right(s, &rest, value_width), text_size, value_ink, 1});
    if (r->tag) sketch_write(s, (caption){r->tag, take_right(s, &rest, tag_width * s->scale), small_size, r->tag_ink});
    sketch_write(s, (caption){r->label, rest, text_size, stale ? INK_FAINT : INK_PLAIN});
    return;
  }
  const area label = *r->value ? take_left(s, &rest, label_width - inset) : rest;
  sketch_write(s, (caption){r->label, label, text_size, stale ? INK_FAINT : INK_LABEL});
  if (r->swatch[3]) {
    const float side = 11 * s->scale;
    const area swatch = take_left(s, &rest, side);
    sketch_box(s, (area){swatch.left, swatch.top + (swatch.height - side) / 2, side, side}, 2, r->swatch);
  }
  sketch_write(s, (caption){r->value, rest, text_size, value_ink});
}

/* ---- The whole ---- */

static void draw_title(const panel *p, sketch *s) {
  area rest = {p->body.left, p->area.top, p->body.width, title_height * s->scale};
  const float note_width = fminf(sketch_measure(s, p->note, small_size), rest.width * 0.7F);
  sketch_write(s, (caption){p->note, take_right(s, &rest, note_width), small_size, p->stale ? INK_BAD : INK_LABEL, 1});
  sketch_write(s, (caption){p->title, rest, title_size, p->stale ? INK_FAINT : INK_PLAIN});
}

static void draw_scroll_bar(const panel *p, sketch *s, float count) {
  const float length = fmaxf(p->body.height * p->body.height / (count * p->row_height), 12 * s->scale);
  const float along = (float)floor(p->scroll) / (count - p->body.height / p->row_height);
  const float left = p->area.left + p->area.width - 7 * s->scale;
  sketch_box(s, (area){left, p->body.top + along * (p->body.height - length), 3 * s->scale, length}, 1.5F,
             ink_color(INK_FAINT));
}

static float widest_place(const panel *p, const sketch *s, int shown) {
  float widest = 0;
  for (int i = 0; i < shown; i++)
    widest = fmaxf(widest, sketch_measure(s, BLOB_ITEMS(&p->rows, row)[(int)p->scroll + i].place, small_size));
  return fminf(widest, p->body.width / 2);
}

void panel_draw(panel *p, sketch *s, area room, bool at_bottom) {
  const size_t row_count = BLOB_COUNT(&p->rows, row);
  const float frame = (title_height + bottom_padding) * s->scale, count = (float)row_count;
  p->row_height = row_height * s->scale;
  const float shown = fminf(count, fmaxf(floorf((room.height - frame) / p->row_height), 1));
  const float height = frame + shown * p->row_height;
  p->area = (area){room.left, at_bottom ? room.top + room.height - height : room.top, room.width, height};
  p->body = (area){room.left + padding * s->scale, p->area.top + title_height * s->scale,
                   room.width - 2 * padding * s->scale, shown * p->row_height};
  p->scroll = fmax(fmin(p->scroll, count - shown), 0);

  const float place_width = widest_place(p, s, (int)shown);
  sketch_card(s, p->area);
  draw_title(p, s);
  for (int i = 0; i < (int)shown; i++) {
    const row *r = &BLOB_ITEMS(&p->rows, row)[(int)p->scroll + i];
    const area line = {p->body.left, p->body.top + (float)i * p->row_height, p->body.width, p->row_height};
    if (r->is_heading)
      draw_heading(s, r, line);
    else
      draw_row(s, r, line, place_width, p->stale);
  }
  if (shown < count) draw_scroll_bar(p, s, count);
}

const row *panel_row_at(const panel *p, double x, double y) {
  if (!area_holds(p->body, x, y)) return NULL;
  const size_t index = (size_t)p->scroll + (size_t)((y - p->body.top) / p->row_height);
  return index < BLOB_COUNT(&p->rows, row) ? &BLOB_ITEMS(&p->rows, row)[index] : NULL;
}
