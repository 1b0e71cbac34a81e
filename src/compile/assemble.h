/* Turns optimised instructions into code: labels become blocks, and values get their cells. */
#ifndef ONDO_COMPILE_ASSEMBLE_H
#define ONDO_COMPILE_ASSEMBLE_H

#include "compile/ir.h"

typedef struct ondo_assembly {
  ondo_code *code; /* in the IR's lasting arena */
  int *blocks;     /* by label */
} ondo_assembly;

/* Kept variables become fields of `layout`, which grows in `arena`. */
ondo_assembly ondo_assemble(ondo_ir *ir, int script, ondo_layout *layout, ondo_arena *arena);

#endif
