/* Jobs that visit the whole state through its schema, and so know nothing of any feature. */
#ifndef ONDO_STATE_WALK_H
#define ONDO_STATE_WALK_H

#include "state/state.h"

/* Equal for equal games on any machine: text counts by content, objects by id, and every NaN alike. */
uint64_t ondo_state_hash(const ondo_state *state);
/* Frees the texts that no cell holds. */
void ondo_state_collect_texts(ondo_state *state);

#endif
