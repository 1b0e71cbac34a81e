/* From controls to actions: the part of a tick that keeps the readings. Only src/input uses it. */
#ifndef ONDO_INPUT_READINGS_H
#define ONDO_INPUT_READINGS_H

#include "input/input.h"

/* Forgets the last tick's edges, and ages what is held. */
void ondo_readings_begin(ondo_input *input);
/* Decides which of a player's actions are live; NULL for all. */
void ondo_readings_set_mode(ondo_input *input, int player, const ondo_input_mode *mode);

/* The length of the longest live chord that a control has just completed, for any of these players. */
int ondo_readings_longest_chord(const ondo_input *input, unsigned players, uint64_t order);
/* Those of these players who have a binding with that control. */
unsigned ondo_readings_listeners(const ondo_input *input, unsigned players, ondo_control control);

/* Brings the stale readings up to date, with an edge for each action that went down or up. */
void ondo_readings_refresh(ondo_input *input);
/* The same, but only if a button would change. */
void ondo_readings_refresh_for_buttons(ondo_input *input);

/* Sums the tick up. */
void ondo_readings_finish(ondo_input *input);

#endif
