/* A small engine with entities, physics and a renderer of its own, which leaves the rules to main.lua. */
#ifndef GAME_H
#define GAME_H

#include "vector.h"

#include <ondo_sdl.h>

enum { MOST_ENTITIES = 256 };

typedef enum shape { SHAPE_NONE, SHAPE_BOX, SHAPE_BALL, SHAPE_GEM, SHAPE_CAMERA } shape;

typedef struct entity {
  ondo_handle object; /* 0 while this place is free */
  ondo_handle moved;  /* the same if the last physics step moved it; else 0 */
  vec3 position, previous_position, size;
  quat rotation;
  shape shape;
  vec3 color;
  bool grounded;
} entity;

typedef struct game {
  ondo_world *world;
  entity entities[MOST_ENTITIES];
  struct {
    ondo_symbol shape, color, velocity, gravity, touch, other, normal;
  } names;
  struct {
    ondo_ticket ticket; /* of the script that waits for it; 0 if none does */
    float darkness, goal, speed;
  } fade;
} game;

/* entities.c */
ondo_status entities_connect(game *g);
void entities_pull(game *g);
void entities_push(game *g);

/* physics.c */
void physics_step(game *g, float seconds);
float physics_floor_below(const game *g, vec3 point);

/* blocks.c */
ondo_status blocks_register(game *g);
void blocks_step(game *g, float seconds);

/* scene.c, hud.c and sound.c */
void scene_draw(const game *g, SDL_Renderer *renderer, const ondo_picture *picture, float fraction);
void hud_draw(const game *g, SDL_Renderer *renderer, const ondo_picture *picture);
SDL_AudioDeviceID sound_open(void);
void sound_play(ondo_world *world, SDL_AudioDeviceID device);

#endif
