/* Sets of scripts, at load time. */
#ifndef ONDO_COMPILE_SETS_H
#define ONDO_COMPILE_SETS_H

#include "runtime/runtime.h"

extern const ondo_script_set ondo_no_scripts;

const ondo_script_set *ondo_set_of_one(ondo_arena *arena, int script);
const ondo_script_set *ondo_set_of_all(ondo_arena *arena, int script_count);
/* Returns `a` itself if `b` adds nothing. */
const ondo_script_set *ondo_set_union(ondo_arena *arena, const ondo_script_set *a, const ondo_script_set *b);
/* Whether they share a script other than `except`. */
bool ondo_sets_meet(const ondo_script_set *a, const ondo_script_set *b, int except);

#endif
