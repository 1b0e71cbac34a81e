/* Rebinding: a player's changes to the game's bindings, and waiting for the control that makes one. */
#ifndef ONDO_INPUT_REBIND_H
#define ONDO_INPUT_REBIND_H

#include "input/input.h"

/* A rebinding may add a binding for the pad and one for the keyboard. */
enum { ONDO_SPARE_BINDINGS = 2 };

/* Works out a reading's bindings from the map and its rebindings. */
void ondo_rebind_apply(ondo_input *input, int player, int action);

/* A button loses its other bindings on that kind of device; of an axis or vector only that part changes. */
void ondo_rebind_set(ondo_input *input, int player, int action, ondo_input_part part, ondo_control control);
void ondo_rebind_reset(ondo_input *input, int player);

/* Starts to wait for a control. `action` is the id of the action's name. */
void ondo_rebind_begin(ondo_input *input, int player, int action, ondo_input_part part);
/* True once that rebinding is done or replaced. It listens only while it is polled every tick, so a wait that is
 * cancelled, in whatever way, ends it. `part` has been kept through that wait, so a save may have made it any number.
 */
bool ondo_rebind_poll(ondo_input *input, int player, int action, double part);
/* Offers a press to these players. True if a rebinding took it. */
bool ondo_rebind_capture(ondo_input *input, unsigned players, ondo_control control);

/* For the device that the player last used, if the action has a binding there; empty if it has none at all. */
void ondo_rebind_label(const ondo_input *input, int player, int action, ondo_input_part part,
                       char label[ONDO_LABEL_SIZE]);

#endif
