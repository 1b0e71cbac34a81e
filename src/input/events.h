/* Plays the queued device events into the devices and the readings. Only src/input uses it. */
#ifndef ONDO_INPUT_EVENTS_H
#define ONDO_INPUT_EVENTS_H

#include "input/input.h"

/* Empties the queue. False if memory ran out and some typing was lost. */
bool ondo_input_take_events(ondo_input *input);

#endif
