/* Tidies emitted instructions without changing any result. */
#ifndef ONDO_COMPILE_OPTIMISE_H
#define ONDO_COMPILE_OPTIMISE_H

#include "compile/ir.h"

/* Afterwards operations may read and write columns, globals and variables directly, and nothing more is emitted. */
void ondo_optimise(ondo_ir *ir);

#endif
