/* Shortens jumps: past other jumps, and past tests of flags that cannot have been raised on the way. */
#ifndef ONDO_COMPILE_SHORTCUT_H
#define ONDO_COMPILE_SHORTCUT_H

#include "compile/ir.h"

/* The code's targets must be blocks, and its places still those of the IR. It may leave ONDO_OP_NOTHING. */
void ondo_take_shortcuts(ondo_code *code, const ondo_ir *ir, const int *blocks_by_label);

#endif
