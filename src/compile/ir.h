/* Building one script's instructions.
 *
 * An operation gives a constant or a new temporary, whose value never changes; columns, globals and variables are
 * reached only by load and store. Constants are folded and repeated work is shared as it is emitted. A temporary may
 * be used anywhere after its definition, except after a wait: only a kept variable lasts through one. */
#ifndef ONDO_COMPILE_IR_H
#define ONDO_COMPILE_IR_H

#include "base/map.h"
#include "vm/code.h"

/* What a kernel touches. The compiler batches by these, so they must be complete. Two accesses meet only if their names
 * are the same, so a reader must use the name that the writers do. */
typedef struct ondo_access {
  enum { ONDO_READS = 1, ONDO_WRITES, ONDO_SEES /* reads a transform as other objects see it */ } mode;
  enum {
    ONDO_OF_SELF, /* only lists and scratch fields: the running object's other columns may be in registers */
    ONDO_OF_OTHERS,
    ONDO_OF_WORLD
  } whose;
  const char *name;               /* of a field, or of something that only kernels know */
  const ondo_script_set *scripts; /* of the others; NULL for any */
} ondo_access;

enum ondo_kernel_flags {
  ONDO_KERNEL_ORDERED = 1,    /* it has an effect that no block reads, such as a log line */
  ONDO_KERNEL_PER_OBJECT = 2, /* it looks at the running object's row */
  ONDO_KERNEL_NEARNESS = 4,   /* it goes by the positions at the start of the phase */
  ONDO_KERNEL_OPAQUE = 8      /* it runs other code, which may do anything */
};

enum { ONDO_MOST_ACCESSES = 5 };

/* A kernel that declares nothing must give the same results for the same arguments throughout a pass. */
typedef struct ondo_kernel_spec {
  ondo_kernel *kernel;
  const void *data; /* must last as long as the code: see ondo_lowering.arena */
  unsigned flags;
  ondo_access accesses[ONDO_MOST_ACCESSES];
  const char *why_opaque;            /* for `ondo explain`, unless it is that it runs other code */
  const ondo_column_kernel *columns; /* optional, for a kernel that writes nothing */
} ondo_kernel_spec;

typedef struct ondo_ir_site {
  ondo_site site;
  ondo_kernel_spec spec;
  bool touches, writes; /* any cells at all */
  bool serial;          /* it can only run with the objects in order */
} ondo_ir_site;

typedef struct ondo_ir_variable {
  const char *kept_as; /* the field that it becomes if anything reads it; NULL if it need not outlast a wait */
  ondo_type type;
  double start; /* that field's default */
} ondo_ir_variable;

typedef int ondo_label;

typedef struct ondo_ir {
  ondo_arena *arena;   /* for the instructions */
  ondo_arena *lasting; /* for what the finished code points to */
  ondo_instruction *instructions;
  double *constants;
  int *definitions; /* by temporary: its instruction */
  ondo_ir_variable *variables;
  int label_count;
  ondo_label *entries; /* where routines start */
  ondo_origin origin;  /* of what is emitted next */

  const ondo_origin *lasting_origin;
  ondo_map known;  /* constants, results and loads */
  int block_start; /* of the present stretch: results from before here are not reused... */
  int loads_start; /* ...nor loads from before here... */
  int last_store;  /* ...nor kernels' answers from before here */
} ondo_ir;

ondo_ir *ondo_ir_create(ondo_arena *arena, ondo_arena *lasting);

static inline ondo_place ondo_column(int column) { return (ondo_place){ONDO_PLACE_COLUMN, column}; }
static inline ondo_place ondo_global(int column) { return (ondo_place){ONDO_PLACE_GLOBAL, column}; }
static inline bool ondo_same_place(ondo_place a, ondo_place b) { return a.kind == b.kind && a.index == b.index; }
static inline uint64_t ondo_place_key(ondo_place place) { return (uint64_t)place.index << 3 | place.kind; }
static inline const ondo_ir_site *ondo_site_of(const ondo_instruction *kernel) { return (const void *)kernel->site; }

/* Values. A zeroed ondo_place is the constant 0. */
ondo_place ondo_ir_constant(ondo_ir *ir, double number);
bool ondo_ir_is_constant(const ondo_ir *ir, ondo_place value, double *number);
ondo_place ondo_ir_op3(ondo_ir *ir, ondo_op op, ondo_place a, ondo_place b, ondo_place c);
static inline ondo_place ondo_ir_op2(ondo_ir *ir, ondo_op op, ondo_place a, ondo_place b) {
  return ondo_ir_op3(ir, op, a, b, (ondo_place){0});
}
static inline ondo_place ondo_ir_op1(ondo_ir *ir, ondo_op op, ondo_place a) {
  return ondo_ir_op2(ir, op, a, (ondo_place){0});
}
void ondo_ir_kernel(ondo_ir *ir, ondo_kernel_spec spec, const ondo_place *in, int in_count, ondo_place *out,
                    int out_count);
/* Calls a kernel that reports something, in the objects' order, where the condition holds. A kernel that only reads
 * runs ahead of that order, so it must leave its warnings to one of these. */
void ondo_ir_report_if(ondo_ir *ir, ondo_place condition, ondo_kernel_spec spec, const ondo_place *in, int in_count);

/* Storage. */
ondo_place ondo_ir_new_variable(ondo_ir *ir, const char *kept_as, ondo_type type);
ondo_place ondo_ir_load(ondo_ir *ir, ondo_place place);
/* Where a value was loaded from; the constant 0 if it was computed. */
ondo_place ondo_ir_loaded_from(const ondo_ir *ir, ondo_place value);
void ondo_ir_store(ondo_ir *ir, ondo_place place, ondo_place value);

/* Control. */
ondo_label ondo_ir_new_label(ondo_ir *ir);
void ondo_ir_label(ondo_ir *ir, ondo_label label);
void ondo_ir_jump(ondo_ir *ir, ondo_label label);
void ondo_ir_jump_if(ondo_ir *ir, ondo_place condition, ondo_label label);
void ondo_ir_jump_unless(ondo_ir *ir, ondo_place condition, ondo_label label);
/* Jumps back, counting the round in the variable `rounds`. */
void ondo_ir_loop(ondo_ir *ir, ondo_place rounds, ondo_label label);
/* Jumps to labels[choice], or goes on if there is none. */
void ondo_ir_switch(ondo_ir *ir, ondo_place choice, const ondo_label *labels, int count);
/* What follows runs once the rest of the pass has had its turn. */
void ondo_ir_step_aside(ondo_ir *ir);
void ondo_ir_end(ondo_ir *ir);

/* Code that several places call. It must not call itself, even by way of others. */
typedef struct ondo_subroutine {
  ondo_label entry;
  ondo_place caller;
} ondo_subroutine;

ondo_subroutine ondo_ir_new_subroutine(ondo_ir *ir);
void ondo_ir_call(ondo_ir *ir, ondo_subroutine subroutine);
void ondo_ir_return(ondo_ir *ir, ondo_subroutine subroutine);

/* Part of an expression that matters only where a condition holds. Its values are garbage elsewhere, to be dropped by
 * a SELECT. If it turns out short and harmless the branch is taken out, and it is computed everywhere. */
typedef struct ondo_arm {
  ondo_label skip;
  int branch, block_start, loads_start;
} ondo_arm;

ondo_arm ondo_ir_arm_begin(ondo_ir *ir, ondo_place condition);
void ondo_ir_arm_end(ondo_ir *ir, ondo_arm arm);

/* Between statements: keeps blocks short enough for a batch's registers. */
void ondo_ir_breathe(ondo_ir *ir);

#endif
