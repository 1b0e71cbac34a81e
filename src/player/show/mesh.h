/* Gathers triangles, so that all that follow each other on one page of the atlas take one call to the renderer. */
#ifndef ONDO_PLAYER_SHOW_MESH_H
#define ONDO_PLAYER_SHOW_MESH_H

#include "show/atlas.h"

enum { MESH_BATCH_TRIANGLES = 1 << 16 };

typedef struct mesh_point {
  double x, y;
  double u, v;    /* in texels of the page */
  double opacity; /* 0 to 1; it multiplies the colour's */
} mesh_point;

typedef struct mesh {
  bool clipped; /* set before adding triangles: false promises that they lie within the view */

  SDL_Renderer *renderer; /* NULL to draw into `target` */
  const bitmap *target;
  SDL_Rect view;
  page *page;
  double texel_width, texel_height;
  double color[4];
  bool failed;
  int count;
  SDL_Vertex vertices[3 * MESH_BATCH_TRIANGLES];
} mesh;

void mesh_begin(mesh *m, SDL_Renderer *renderer, const bitmap *target, SDL_Rect view);

/* These two hold for the triangles that follow. The colour is not premultiplied. */
void mesh_set_page(mesh *m, page *p);
void mesh_set_color(mesh *m, const uint8_t color[4], bool additive);

void mesh_add_triangle(mesh *m, const mesh_point *a, const mesh_point *b, const mesh_point *c);
/* With its corners in order round it. */
void mesh_add_quad(mesh *m, const mesh_point *a, const mesh_point *b, const mesh_point *c, const mesh_point *d);

/* Draws what is left. False if any of it failed; SDL_GetError says why. */
bool mesh_end(mesh *m);

#endif
