/* Compiled code: three-address instructions in basic blocks, written for one object. The scalar executor runs them as
 * they stand; the batch executor runs each over many objects. */
#ifndef ONDO_VM_CODE_H
#define ONDO_VM_CODE_H

#include "runtime/runtime.h"
#include "vm/ops.h"

typedef enum ondo_place_kind {
  /* These three index the code's cells. */
  ONDO_PLACE_CONSTANT,
  ONDO_PLACE_TEMPORARY, /* written once, and read only later in the same block unless it is uniform */
  ONDO_PLACE_VARIABLE,  /* lasts across blocks, until the object's turn ends */
  ONDO_PLACE_COLUMN,    /* of the running object */
  ONDO_PLACE_GLOBAL
} ondo_place_kind;

typedef struct ondo_place {
  ondo_place_kind kind;
  int index;
} ondo_place;

/* One object's call of a kernel. */
typedef struct ondo_kernel_call {
  ondo_runtime *runtime;
  const void *data; /* what the block prepared at load */
  ondo_where where;
  int script, row; /* of the running object */
  const double *in;
  int in_count;
  double *out; /* zeroed beforehand */
  bool failed; /* set after reporting an error, to switch the handler off; only opaque kernels may */
} ondo_kernel_call;

typedef void ondo_kernel(ondo_kernel_call *call);

/* Many objects' calls of a kernel that only reads. Each argument and result is an array of `count` cells. */
typedef struct ondo_column_call {
  ondo_runtime *runtime;
  const void *data;
  int count;
  const double *const *in;
  int in_count;
  double *const *out; /* zeroed beforehand */
  int out_count, script;
  const int *rows; /* NULL for a kernel that gives equal results for equal arguments */
} ondo_column_call;

enum { ONDO_MOST_LENT_COLUMNS = 8 };

typedef struct ondo_column_kernel {
  void (*run)(const ondo_column_call *call);
  /* A chunk's cells for each argument, and then for each result. If NULL, the batch lends its own. */
  double **room;
} ondo_column_kernel;

/* Makes a column kernel out of a small one that reports nothing, which the compiler can then inline. */
ONDO_INLINE void ondo_call_over_columns(const ondo_column_call *all, ondo_kernel *kernel, int in_count) {
  double in[ONDO_MOST_LENT_COLUMNS] = {0};
  for (int i = 0; i < all->count; i++) {
    double out[ONDO_MOST_LENT_COLUMNS] = {0};
    for (int k = 0; k < in_count; k++) in[k] = all->in[k][i];
    kernel(&(ondo_kernel_call){
        all->runtime, all->data, {0}, all->script, all->rows ? all->rows[i] : 0, in, in_count, out});
    for (int k = 0; k < all->out_count; k++) all->out[k][i] = out[k];
  }
}

/* The block that an instruction was lowered from. */
typedef struct ondo_origin {
  const char *block;
  ondo_where where;
} ondo_origin;

typedef struct ondo_site {
  ondo_kernel *kernel;
  const void *data;
  bool deferred; /* it changes shared things and returns nothing, so a batch queues it */
  bool uniform;  /* equal arguments give equal results for every object, so a batch may call it once */
  const ondo_column_kernel *columns; /* optional: the same for a whole batch */
} ondo_site;

typedef struct ondo_instruction {
  ondo_op op;
  int in_count, out_count;
  ondo_place *in, *out;
  int *targets; /* blocks */
  int target_count;
  const ondo_site *site; /* NULL unless it is a kernel */
  const ondo_origin *origin;
} ondo_instruction;

/* A batch does not run these where they stand but queues them, and reads their globals only when their turn comes. */
static inline bool ondo_instruction_deferred(const ondo_instruction *instruction) {
  if (instruction->site) return instruction->site->deferred;
  return ondo_op_computes(instruction->op) && instruction->out[0].kind == ONDO_PLACE_GLOBAL;
}

/* Whether the instruction that follows it may run next. */
static inline bool ondo_instruction_may_go_on(const ondo_instruction *instruction) {
  return !ondo_op_ends_block(instruction->op) || ondo_op_branches(instruction->op) || instruction->op == ONDO_OP_SWITCH;
}

/* Whether it gives the same for every object, if its operands are the same for all. */
static inline bool ondo_instruction_may_be_uniform(const ondo_instruction *instruction) {
  if (instruction->site) return instruction->site->uniform;
  return instruction->op <= ONDO_OP_SIN_COS && instruction->out[0].kind == ONDO_PLACE_TEMPORARY;
}

/* The code of one script. A block that ends without a jump runs on into the next. */
typedef struct ondo_code {
  int script;
  ondo_instruction *instructions;
  int *block_starts; /* and, last, the number of instructions */
  int block_count;
  double *cells; /* variables first, then constants and temporaries */
  bool *uniform; /* by cell: it is a constant, or a temporary computed from constants and globals alone */
  int cell_count, variable_count;
} ondo_code;

enum { ONDO_MOST_LOOP_ROUNDS = 10000000 };

#endif
