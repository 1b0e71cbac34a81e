/* What the user's devices are doing now, so that a world that has been elsewhere in time can be told. */
#ifndef ONDO_PLAYER_TOOLS_HANDS_H
#define ONDO_PLAYER_TOOLS_HANDS_H

#include "blob.h"
#include "ondo.h"

/* Start from zero. */
typedef struct hands {
  blob events; /* the latest about each pad, the mouse's place, and each control that is not at rest */
} hands;

void hands_follow(hands *h, const ondo_input_event *event);
/* Pushes the events that bring any world's input to the same state. */
void hands_tell(const hands *h, void (*push)(void *context, const ondo_input_event *event), void *context);
void hands_free(hands *h);

#endif
