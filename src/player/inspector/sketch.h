/* The inspector's draws for one frame. Lengths are the game's pixels. */
#ifndef ONDO_PLAYER_INSPECTOR_SKETCH_H
#define ONDO_PLAYER_INSPECTOR_SKETCH_H

#include "blob.h"
#include "show/paint.h"

typedef enum ink { INK_PLAIN, INK_LABEL, INK_FAINT, INK_PICKED, INK_LINK, INK_GOOD, INK_BAD, INK_PANEL, INK_SHADE } ink;

const uint8_t *ink_color(ink which);

typedef struct area {
  float left, top, width, height;
} area;

static inline bool area_holds(area a, double x, double y) {
  return x >= a.left && x < a.left + a.width && y >= a.top && y < a.top + a.height;
}

/* Start from zero. Without memory, draws are left out. */
typedef struct sketch {
  blob draws, texts;
  assets *assets;
  float scale; /* of the inspector's own measures, which are for a window of 1280 by 720 */
} sketch;

/* One line of text, `size` high before scaling, that is cut to fit the area's width. */
typedef struct caption {
  const char *text;
  area area;
  float size;
  ink ink;
  float align; /* from 0 at the left to 1 at the right */
} caption;

void sketch_begin(sketch *s, assets *held, const ondo_game_info *game);
void sketch_add(sketch *s, ondo_draw draw, const uint8_t color[4]);
void sketch_box(sketch *s, area a, float corner, const uint8_t color[4]);
/* What a panel is written on. */
void sketch_card(sketch *s, area a);
/* Returns the width that it took. */
float sketch_write(sketch *s, caption c);
float sketch_measure(const sketch *s, const char *text, float size);
/* All of it, and then `above`. It lasts until the next sketch_begin. */
overlay sketch_finish(sketch *s, overlay above);
void sketch_free(sketch *s);

#endif
