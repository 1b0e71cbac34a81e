/* ondo-sdl: turns SDL2's keyboard, text, mouse, game controller and focus events into a world's input.
 *
 *   SDL_Init(SDL_INIT_VIDEO);
 *   ondo_load(world, "game/");
 *   ondo_sdl *input;
 *   if (ondo_sdl_create(&(ondo_sdl_desc){.size = sizeof(ondo_sdl_desc), .world = world}, &input)) ...
 *   while (ondo_running(world)) {
 *     for (SDL_Event event; SDL_PollEvent(&event);) ondo_sdl_handle_event(input, &event);
 *     ondo_advance(world, seconds);
 *     ondo_sdl_update(input);
 *   }
 *   ondo_sdl_destroy(input);
 *
 * Call all of it on the thread that pumps SDL's events. */
#ifndef ONDO_SDL_H
#define ONDO_SDL_H

#include "ondo.h"

#include <SDL.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ondo_sdl ondo_sdl;

/* Zero means the default in every field but `size` and `world`. */
typedef struct ondo_sdl_desc {
  size_t size;       /* sizeof(ondo_sdl_desc) */
  ondo_world *world; /* must outlive the ondo_sdl */
  void *user;
  void (*on_diagnostic)(void *user, const ondo_diagnostic *diagnostic); /* only warnings; default: dropped */
  /* Gets each event in the world's place, for a host that records input or sends it on. Default: ondo_input_push. */
  ondo_status (*on_input)(void *user, const ondo_input_event *event);
} ondo_sdl_desc;

/* Starts SDL's game controller subsystem, reads gamecontrollerdb.txt if the folder of the world's game has one, and
 * connects the pads that are plugged in. If SDL has no controllers to offer, that is a warning and the rest works.
 * On failure `*input` is NULL. */
ONDO_API ondo_status ondo_sdl_create(const ondo_sdl_desc *desc, ondo_sdl **input);

/* Disconnects and closes the pads. Call it before SDL_Quit. NULL is ignored. */
ONDO_API void ondo_sdl_destroy(ondo_sdl *input);

/* Passes an event on to the world if it is input, and ignores it if not. */
ONDO_API ondo_status ondo_sdl_handle_event(ondo_sdl *input, const SDL_Event *event);

/* Does what the game has asked of the devices: rumbles pads, and switches SDL's text input on and off. Call it once a
 * frame, after the ticks. */
ONDO_API void ondo_sdl_update(ondo_sdl *input);

/* Where the game's picture lies in the window, in the units of SDL's mouse events, so that these can be scaled to the
 * game's size. NULL, the default, passes them on as they are, which is right under SDL_RenderSetLogicalSize. */
ONDO_API void ondo_sdl_set_viewport(ondo_sdl *input, const SDL_FRect *viewport);

#ifdef __cplusplus
}
#endif

#endif
