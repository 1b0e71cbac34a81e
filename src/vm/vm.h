/* The virtual machine: runs a routine over the objects of its script. */
#ifndef ONDO_VM_VM_H
#define ONDO_VM_VM_H

#include "vm/code.h"

enum {
  ONDO_CHUNK = 512,       /* objects in a batch: a dozen registers of this size fit the first-level cache */
  ONDO_SMALLEST_BATCH = 8 /* fewer objects than this are quicker one by one */
};

/* Code made ready for both executors. */
typedef struct ondo_executable {
  const ondo_code *code;
  double *cells;
  double *arguments; /* room for any kernel's arguments and results */
  struct ondo_step *steps;
  struct ondo_step **block_steps; /* the first of each block */
  const double *linked_to;        /* the steps point into this block of the script's pool... */
  size_t linked_stride;           /* ...which had this stride: a pool that grows twice may get its old address back */
  struct ondo_lane_plan *plans;   /* one for each block */
  bool *serial;                   /* by block, for the routine that is running */
  int slot_count;                 /* the most that any plan needs */
  bool *counts_rounds;            /* by variable: it is a run's count of loop rounds */
} ondo_executable;

ondo_executable *ondo_executable_create(ondo_arena *arena, const ondo_code *code);
/* False for a block too large for a batch's registers. */
bool ondo_executable_can_batch(const ondo_executable *executable, int block);

/* A promise that a routine does nothing for an object unless `column + period * scale <= clock + slack`. It only saves
 * time, so the routine must still make its own test. No kernel may write `column`. */
typedef struct ondo_gate {
  int column;
  int clock;         /* a global; 0 stands for zero */
  ondo_place period; /* a global, or a column of an author's variable; a constant stands for zero */
  double scale, slack;
  int floor; /* which of the pool's is its own; -1 if none was left */
} ondo_gate;

enum { ONDO_MOST_GATES = 2 };

/* An entry to the code, with what the compiler proved about it. */
typedef struct ondo_routine {
  ondo_executable *executable;
  int entry;
  bool batched;
  bool lowers_floors; /* it may write what a gate of its script reads */
  int gate_count;     /* an object need pass only one */
  const ondo_gate *gates;
  int *serial_blocks;   /* an object that reaches one leaves the batch, and is finished in order */
  int *variables;       /* all that it can touch: what an object takes along when it leaves */
  unsigned moves_pose;  /* a bit for each ondo_pose_part that it may change */
  bool sees_own_script; /* it may look at its script-mates' transforms */

  const ondo_script_set *moves_others; /* of which scripts, before any object has stepped aside; NULL for any */
} ondo_routine;

/* The objects of a pass: the rows from `first` to `end` or, with a list, those at these indices of it (rising). */
typedef struct ondo_rows {
  int first, end;
  const int *list;
  int skip; /* objects with any of these status bits sit it out */
} ondo_rows;

typedef struct ondo_vm {
  ondo_runtime *runtime;
  struct ondo_batch *batch; /* NULL when objects run one at a time */
  ondo_buffer aside;        /* objects that stepped aside: row, block and variables */
  ondo_buffer saved;        /* the variables of runs that a nested run interrupted */
  int pass_rows;            /* as the runtime has it, except during another script's nested run */
  bool finishing;           /* nothing steps aside any more */
  double nested_rounds;     /* of the loops in all nested runs so far */
} ondo_vm;

/* `executables` are all that will run in batches. After a failure the VM must still be freed. */
bool ondo_vm_init(ondo_vm *vm, ondo_runtime *runtime, ondo_execution execution, ondo_executable *const *executables,
                  int count);
void ondo_vm_free(ondo_vm *vm);

/* Returns false if the handler failed, which has been reported. */
bool ondo_vm_pass(ondo_vm *vm, const ondo_routine *routine, ondo_rows rows);
/* Lets the host start nested runs while no pass is under way. */
void ondo_vm_begin_between_passes(ondo_vm *vm);
/* Runs a routine for one object from inside an opaque kernel, which must be done with its arguments. */
bool ondo_vm_run_nested(ondo_vm *vm, const ondo_routine *routine, int row);

#endif
