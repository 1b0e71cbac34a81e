/* Where each object's drawings go. */
#include "present/drawing.h"

#include "present/poses.h"
#include "present/present.h"

#include <math.h>

enum { MOST_REPEATS = 256 }; /* along each axis */

static void read_row(ondo_figure *figure, int row) {
  const ondo_live_look *live = figure->drawing->live;
  figure->row = row;
  for (int i = 0, count = ONDO_LENGTH(live); i < count; i++)
    figure->looks[live[i].look] = ondo_pool_column(figure->pool, live[i].column)[row];
}

ondo_figure ondo_figure_of(const ondo_state *state, const ondo_drawing *drawing, int row) {
  ondo_figure figure = {drawing, &state->pools[drawing->script], .font = drawing->font};
  memcpy(figure.looks, drawing->looks, sizeof figure.looks);
  read_row(&figure, row);
  return figure;
}

int ondo_look_column(const ondo_drawing *drawing, ondo_look look) {
  ONDO_EACH (live, drawing->live)
    if (live->look == look) return live->column;
  return 0;
}

typedef struct copies {
  double first, spacing;
  int count;
} copies;

/* Those that cover the view along one axis, for a shape that is no more than twice as large as its spacing. */
static copies copies_in_view(double at, double offset, double spacing, double centre, double half) {
  if (!(spacing > 0 && spacing < INFINITY)) return (copies){at, 0, 1};
  double reach = ondo_clamp(ceil(half / spacing + 0.5), 1, MOST_REPEATS / 2.0);
  return (copies){at + (round((centre - at - offset) / spacing) - reach) * spacing, spacing, 2 * (int)reach + 1};
}

static void paint_in_world(ondo_runtime *runtime, const ondo_figure *figure) {
  const ondo_view *view = &runtime->present->canvas.view;
  const double *look = figure->looks;
  ondo_flat at = ondo_pose_between(runtime, figure->drawing->script, figure->row, view);
  if (look[ONDO_LOOK_UPRIGHT]) at = (ondo_flat){at.x, at.y, 0, fabs(at.scale_x), fabs(at.scale_y)};
  at.x += view->x * (1 - look[ONDO_LOOK_PARALLAX]);
  at.y += view->y * (1 - look[ONDO_LOOK_PARALLAX]);
  copies across = copies_in_view(at.x, look[ONDO_LOOK_OFFSET] * at.scale_x, look[ONDO_LOOK_REPEAT_X], view->x,
                                 view->half_width),
         up = copies_in_view(at.y, look[ONDO_LOOK_OFFSET + 1] * at.scale_y, look[ONDO_LOOK_REPEAT_Y], view->y,
                             view->half_height);
  for (int row = 0; row < up.count; row++)
    for (int column = 0; column < across.count; column++) {
      at.x = across.first + column * across.spacing;
      at.y = up.first + row * up.spacing;
      ondo_figure_paint(runtime, figure, at);
    }
}

void ondo_drawing_paint(ondo_runtime *runtime, const ondo_drawing *drawing) {
  const ondo_show *show = runtime->present->show;
  const ondo_pool *pool = &runtime->state.pools[drawing->script];
  if (!pool->settled) return;
  const ondo_flat anchor = {drawing->anchor[0] * show->width, drawing->anchor[1] * show->height, 0, 1, 1};
  ondo_figure figure = ondo_figure_of(&runtime->state, drawing, 0);
  for (int row = 0; row < pool->settled; row++) {
    if (ondo_object_is_disabled(pool, row)) continue;
    read_row(&figure, row);
    if (!figure.looks[ONDO_LOOK_VISIBLE]) continue;
    if (drawing->on_screen)
      ondo_figure_paint(runtime, &figure, anchor);
    else
      paint_in_world(runtime, &figure);
  }
}
