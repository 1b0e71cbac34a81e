/* A basic block as the batch executor runs it.
 *
 * Every value that the block touches has a slot: a pointer to one double for each object. A slot for a column or a
 * variable is a port. While most objects are in the block, its ports point straight at their places; when few are,
 * those few are gathered into the ports and scattered back. A value that is the same for all objects is uniform: its
 * slot points at a single cell, and it is computed once for the whole pass. */
#ifndef ONDO_VM_PLAN_H
#define ONDO_VM_PLAN_H

#include "vm/vm.h"

enum { ONDO_MOST_SLOTS = 1024, ONDO_MOST_LANE_VARIABLES = 4096, ONDO_QUEUE_CELLS = 1 << 15 };

typedef struct ondo_operand {
  unsigned short slot;
  bool uniform;
} ondo_operand;

/* The lane loops have a copy of each operation for each choice of uniform operands, which are the low bits of this. */
#define ONDO_FORM(op, uniforms) (1 + (op)*8 + (uniforms))
/* Of a step that the lane loops leave to the batch. */
enum { ONDO_NO_FORM = 0 };

struct ondo_lane_step;
struct ondo_tiles;
typedef const struct ondo_lane_step *ondo_form_function(const struct ondo_lane_step *step, double *const *slots,
                                                        ptrdiff_t at, struct ondo_tiles *tiles);

typedef struct ondo_lane_step {
  ondo_form_function *run;          /* for its form, once a batch has chosen its lane loops */
  unsigned short form, to, a, b, c; /* slots; a second result goes to `c` */
  const ondo_operand *in, *out;
  const ondo_instruction *instruction; /* NULL for the step that closes a block with no jump */
} ondo_lane_step;

typedef struct ondo_port {
  ondo_place place;
  int slot;
  bool read, written; /* read before any write; written at all */
} ondo_port;

typedef struct ondo_plan {
  ondo_lane_step *steps; /* up to one that ends the block */
  ondo_port *uniforms, *ports;
  int uniform_count, port_count, slot_count;
  int queue_cells; /* what one object adds to the queue */
  /* For choosing how to run it: for each object in the chunk, each one inside and each one outside. */
  int lane_cost, inside_cost, outside_cost;
  int scalar_cost; /* of finishing one object from here by itself */
  bool only_ends;

  const ondo_instruction **hoisted; /* those with uniform results */
  int64_t hoisted_in;               /* the number of the pass that last ran them */
} ondo_plan;

/* Rough costs, in hundredths of a nanosecond. */
enum { ONDO_LISTING_COST = 6, ONDO_BLOCK_COST = 4000 };

void ondo_plan_prepare(ondo_executable *executable, ondo_arena *arena);

#endif
