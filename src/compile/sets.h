/* Sets of scripts, at load time. */
#ifndef ONDO_COMPILE_SETS_H
#define ONDO_COMPILE_SETS_H

#include "runtime/runtime.h"

extern const ondo_script_set ondo_no_scripts;

const ondo_script_set *ondo_set_of_one(ondo_arena *arena, int script);
const ondo_script_set *ondo_set_of_range(ondo_arena *arena, int first, int end);
/* Returns `a` itself if `b` adds nothing. */
const ondo_script_set *ondo_set_union(ondo_arena *arena, const ondo_script_set *a, const ondo_script_set *b);
/* The same for a set that is built up bit by bit, in place where it can: whoever looks at the set meanwhile may see it
 * grow. Returns whether it did. */
bool ondo_set_grow(ondo_arena *arena, const ondo_script_set **owner, const ondo_script_set *more);
/* Whether they share a script other than `except`. */
bool ondo_sets_meet(const ondo_script_set *a, const ondo_script_set *b, int except);

#endif
