/* Checking state that came from outside. Any number may be in a cell, but those that the state itself relies on. */
#ifndef ONDO_STATE_CHECK_H
#define ONDO_STATE_CHECK_H

#include "state/state.h"

/* These say what is wrong, in the arena, or give NULL. Lists' lengths must be sound before any walk. */
const char *ondo_state_check_lists(const ondo_state *state, ondo_arena *arena);
const char *ondo_state_check(const ondo_state *state, ondo_arena *arena);

#endif
