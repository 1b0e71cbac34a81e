/* Code that tells the host what machines and actions do. Unless the game is compiled for that, these emit nothing.
 *
 * A traced request carries the place that it was made at, as its last cells. So the place is known when the request is
 * served, even from a queue. */
#ifndef ONDO_BLOCKS_BEHAVIOUR_TRACE_H
#define ONDO_BLOCKS_BEHAVIOUR_TRACE_H

#include "blocks/behaviour/action.h"
#include "blocks/behaviour/machine.h"

/* Once all of the behaviour's requests have been added. */
void ondo_trace_make_room(const ondo_lowering *l, ondo_behaviour *behaviour);
/* Gives a request's arguments with the present place after them, and updates their count. */
const ondo_place *ondo_trace_sign(ondo_lowering *l, const ondo_behaviour *behaviour, const ondo_place *arguments,
                                  int *count);
/* Before entering the present script's server without a request. */
void ondo_trace_unsigned(ondo_lowering *l);

/* `target` is the variable that holds the number of the state to enter. */
void ondo_trace_change(ondo_lowering *l, const ondo_machine *machine, ondo_place target);
/* A start, an end or a cancellation. */
void ondo_trace_action(ondo_lowering *l, const ondo_move *action, ondo_trace_kind kind);
/* `blocker` is the variable that holds the number of the action in the way. */
void ondo_trace_refusal(ondo_lowering *l, const ondo_move *move, ondo_place blocker);

#endif
