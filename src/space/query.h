/* Finding objects by kind. Queries skip disabled objects, and all but the count skip unsettled ones. */
#ifndef ONDO_SPACE_QUERY_H
#define ONDO_SPACE_QUERY_H

#include "runtime/runtime.h"

int ondo_query_count(const ondo_runtime *runtime, const ondo_script_set *kind);
/* These return a handle, which is 0 if there is no such object. */
double ondo_query_oldest(ondo_runtime *runtime, const ondo_script_set *kind);
/* The oldest with an id above `after` and at most `last`: a walk that survives destruction between its steps. */
double ondo_query_next_by_id(const ondo_runtime *runtime, const ondo_script_set *kind, double after, double last);

/* Advances `*cursor`, which starts at 0, in pool order. It holds only within one pass. */
double ondo_query_next(const ondo_runtime *runtime, const ondo_script_set *kind, double *cursor);

#endif
