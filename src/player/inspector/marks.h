/* Where the inspector meets the picture: what it draws on objects, and which lie under the mouse. A 3D game is seen
 * from above, as the player shows it. */
#ifndef ONDO_PLAYER_INSPECTOR_MARKS_H
#define ONDO_PLAYER_INSPECTOR_MARKS_H

#include "inspector/sketch.h"
#include "inspector/target.h"

typedef struct scene {
  ondo_world *world;
  const ondo_game_info *game;
  const ondo_picture *picture;
  assets *assets;
} scene;

/* Those of `picked` stand out, and are drawn even without the `others`. */
void marks_draw_hitboxes(sketch *s, const scene *in, ondo_handle picked, bool others);
void marks_draw_pin(sketch *s, const scene *in, ondo_handle picked);

/* Picks the smallest object whose drawing, hitbox or position is under a point of the window; or the next larger, if
 * the target is one of those. False if there is none. */
bool marks_pick(const scene *in, target *t, double x, double y);

#endif
