/* What the tick relies on in state that it did not make itself. */
#ifndef ONDO_WORLD_INTEGRITY_H
#define ONDO_WORLD_INTEGRITY_H

#include "compile/program.h"

/* After an edit has removed scripts or messages. Children whose parent is gone are asked to go too. False if memory ran
 * out. */
bool ondo_integrity_repair(const ondo_program *program, ondo_state *state, bool lost_objects);

/* What is wrong with the clock, the hierarchy or the mail of a state that has passed ondo_state_check; or NULL. */
const char *ondo_integrity_check(const ondo_program *program, const ondo_state *state);
/* Without the one part that visits every object. */
const char *ondo_integrity_check_all_but_hierarchy(const ondo_program *program, const ondo_state *state);

#endif
