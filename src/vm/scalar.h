/* The scalar executor: one object at a time. It defines what code means; a batch must give the same. */
#ifndef ONDO_VM_SCALAR_H
#define ONDO_VM_SCALAR_H

#include "vm/vm.h"

void ondo_scalar_prepare(ondo_executable *executable, ondo_arena *arena);

/* Runs `row` from `block`, and then each later row before `end` that lacks the `skip` bits from the routine's entry.
 * Returns false if the handler failed. */
bool ondo_scalar_run(ondo_vm *vm, const ondo_routine *routine, int block, int row, int end, int skip);
/* Runs one instruction that only computes. */
void ondo_scalar_compute(ondo_runtime *runtime, ondo_executable *executable, const ondo_instruction *from, int row);

#endif
