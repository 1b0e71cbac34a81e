/* The inspector: panels over the game for one object, the globals and the handlers' time, and outlines on hitboxes. It
 * only reads the world. docs/inspector.md describes it. */
#ifndef ONDO_PLAYER_INSPECTOR_INSPECTOR_H
#define ONDO_PLAYER_INSPECTOR_INSPECTOR_H

#include "show/paint.h"

typedef struct inspector inspector;

/* It is closed at first, and on Main unless `name` is a `Script` or a `Script#id`. `game` and `held` must outlive it,
 * and follow reloads. NULL after an error. */
inspector *inspector_create(ondo_world *world, const ondo_game_info *game, assets *const *held, const char *name);
/* NULL is ignored. */
void inspector_destroy(inspector *in);

void inspector_toggle(inspector *in);
bool inspector_is_open(const inspector *in);

/* True if the event is the inspector's, and must not reach the game. It must see all of them, even while closed. */
bool inspector_take_input(inspector *in, const ondo_input_event *event);
/* Once it has closed, gives the move of the mouse that the game has missed, if there is one. */
bool inspector_return_mouse(inspector *in, ondo_input_event *move);

/* Call after each tick while it is open. */
void inspector_count_tick(inspector *in, double seconds);

/* Its draws for this picture, with `above` over them. They last until the next call. */
overlay inspector_compose(inspector *in, const ondo_picture *picture, bool paused, overlay above);

#endif
