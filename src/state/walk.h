/* Jobs that visit the whole state through its schema, and so know nothing of any feature. */
#ifndef ONDO_STATE_WALK_H
#define ONDO_STATE_WALK_H

#include "state/state.h"

/* Visits the cells in use of one type, some side by side at a time, except in fields with a `skipped` flag. */
typedef void ondo_cell_visitor(void *context, double *cells, int count);
void ondo_state_visit(const ondo_state *state, ondo_type type, unsigned skipped, ondo_cell_visitor *visit,
                      void *context);

/* Equal for equal games on any machine: text counts by content, objects by id, and every NaN alike. It leaves out
 * the profile, and the fields with a `skipped` flag. */
uint64_t ondo_state_hash(const ondo_state *state, unsigned skipped);
/* Of only what an author can name: variables, transforms, states and actions. Replays hold it, so it must stay the same
 * from release to release, however the compiler lays a game out. */
uint64_t ondo_state_hash_named(const ondo_state *state);

/* An ondo_cell_visitor whose context is the state's texts. */
void ondo_mark_texts(void *texts, double *cells, int count);
/* Frees the texts that no cell holds. */
void ondo_state_collect_texts(ondo_state *state);

#endif
