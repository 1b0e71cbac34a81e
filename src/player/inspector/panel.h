/* A titled list of rows that scrolls. */
#ifndef ONDO_PLAYER_INSPECTOR_PANEL_H
#define ONDO_PLAYER_INSPECTOR_PANEL_H

#include "inspector/sketch.h"

enum { LONGEST_CELL = 120 };

typedef struct row {
  bool is_heading, is_list;
  int depth;
  char label[LONGEST_CELL], value[LONGEST_CELL], place[LONGEST_CELL];
  ink value_ink;
  const char *tag; /* optional, and valid for ever: a word before the value */
  ink tag_ink;
  uint8_t swatch[4]; /* a color, unless it is clear */
  float share;       /* of the row that a bar fills */
  ondo_handle link;  /* the object that a click picks */
} row;

/* Start from zero. */
typedef struct panel {
  char title[LONGEST_CELL], note[LONGEST_CELL];
  blob rows;
  char open_list[LONGEST_CELL]; /* the one whose items are shown */
  bool stale;                   /* its rows are of another time, and are greyed */
  double scroll;                /* in rows */
  area area, body;              /* as it was last drawn */
  float row_height;
} panel;

/* A zeroed row at the end. It lasts until the next is added, and is a spare one if memory ran out. */
row *panel_add(panel *p);
void row_set_place(row *r, const char *file, int line);

/* Draws it no higher than it needs, at the top of `room` or else at its bottom. */
void panel_draw(panel *p, sketch *s, area room, bool at_bottom);
/* NULL if the point is on none. */
const row *panel_row_at(const panel *p, double x, double y);

#endif
