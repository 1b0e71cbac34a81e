/* What the painters of shapes, sprites and text share. Lengths here are the renderer's pixels, with y down. */
#ifndef ONDO_PLAYER_SHOW_STAGE_H
#define ONDO_PLAYER_SHOW_STAGE_H

#include "show/assets.h"
#include "show/mesh.h"

typedef struct stage {
  assets *assets;
  atlas atlas;
  int largest_texture;
  double zoom, unit; /* the lengths of one of the game's pixels and of a world unit */
  double camera_x, camera_y;
  mesh mesh;
} stage;

/* Where a draw is. */
typedef struct figure {
  double x, y, cosine, sine;
  double scale; /* of the draw's own lengths */
  double doubt; /* how far off its position may be, because a draw holds only floats */
  bool upright; /* turned by quarters, if at all */
} figure;

/* In a figure's own directions, from its position. */
typedef struct extent {
  double left, top, right, bottom;
} extent;

figure stage_place(const stage *s, const ondo_draw *draw);

/* False if nothing within a pixel of `e` can be seen. Otherwise the mesh is ready to clip it if need be. */
bool stage_shows(stage *s, const figure *f, extent e);

/* The outline to fill for a figure with hard edges, so that those of its neighbours leave no gap on any renderer. */
extent figure_tile(const figure *f, double half_width, double half_height);

/* Stretches a patch over an extent that the stage shows. */
void stage_stamp(stage *s, const figure *f, extent e, const patch *p);

/* Passes a new patch on, and fails the frame if there was no memory for it. */
patch *stage_add_patch(stage *s, table_key key, int width, int height, bool smooth);

static inline extent extent_around(double half_width, double half_height) {
  return (extent){-half_width, -half_height, half_width, half_height};
}

static inline mesh_point figure_point(const figure *f, double x, double y, double u, double v, double opacity) {
  return (mesh_point){f->x + x * f->cosine + y * f->sine, f->y - x * f->sine + y * f->cosine, u, v, opacity};
}

/* Each takes the colour from the mesh. */
void shape_paint(stage *s, const ondo_draw *draw);
void sprite_paint(stage *s, const ondo_draw *draw);
void text_paint(stage *s, const ondo_draw *draw);

#endif
