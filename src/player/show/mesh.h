/* Gathers triangles, so that thousands of shapes take a few calls to the renderer. */
#ifndef ONDO_PLAYER_SHOW_MESH_H
#define ONDO_PLAYER_SHOW_MESH_H

#include <SDL.h>
#include <stdbool.h>

enum { MESH_BATCH_TRIANGLES = 2048 };

typedef struct mesh_point {
  double x, y;
  double alpha; /* 0 to 255 */
} mesh_point;

typedef struct mesh {
  /* Set these two before adding triangles. */
  SDL_Color color; /* its alpha is not used */
  bool clipped;    /* false promises that they lie within the view */

  SDL_Renderer *renderer;
  SDL_Rect view;
  bool failed;
  int count;
  SDL_Vertex vertices[3 * MESH_BATCH_TRIANGLES];
} mesh;

void mesh_begin(mesh *m, SDL_Renderer *renderer, SDL_Rect view);
void mesh_add(mesh *m, mesh_point a, mesh_point b, mesh_point c);
/* Draws what is left. False if the renderer refused any of it; SDL_GetError says why. */
bool mesh_end(mesh *m);

#endif
