/* A basic block as the batch executor runs it.
 *
 * Every value that the block touches has a slot: a pointer to one double for each object. A slot for a column or a
 * variable is a port. While most objects are in the block, its ports point straight at their places; when few are,
 * those few are gathered into the ports and scattered back. A value that is the same for all objects is uniform: its
 * slot points at a single cell, and it is computed once for the whole pass. */
#ifndef ONDO_VM_PLAN_H
#define ONDO_VM_PLAN_H

#include "vm/vm.h"

/* The slots of uniform values are numbered from ONDO_MOST_SLOTS, and there may be as many again. */
enum { ONDO_MOST_SLOTS = 1024, ONDO_MOST_LANE_VARIABLES = 4096, ONDO_QUEUE_CELLS = 1 << 15 };

/* Every plan has room for this many, so that they are copied without a loop. */
enum { ONDO_USUAL_UNIFORMS = 8 };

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

typedef struct ondo_lane_plan {
  ondo_lane_step *steps; /* up to one that ends the block */
  ondo_port *uniforms, *ports;
  int uniform_count, port_count, slot_count;
  int queue_cells; /* what one object adds to the queue */
  /* For choosing how to run it: the cost of its arithmetic, the ports that it reads and writes, and those it writes. */
  int lane_cost, moves, written_count;
  int scalar_cost;                     /* of finishing one object from here by itself */
  uint64_t variables_written;          /* a bit for each, by its number modulo 64 */
  bool only_ends;                      /* so no object need be sent to it */
  bool calls;                          /* a kernel that is not queued, which may change what a port held */
  const ondo_instruction *common_test; /* its one instruction, if that is a branch forward on uniform values */

  const ondo_instruction **hoisted; /* those with uniform results */
  double **uniform_cells;           /* what the slots of `uniforms` point at */
  int64_t hoisted_in;               /* the number of the pass that last saw to both */
} ondo_lane_plan;

/* Rough costs, in hundredths of a nanosecond. */
enum { ONDO_SIMPLE_COST = 9, ONDO_COPY_COST = 31, ONDO_LISTING_COST = 6, ONDO_BLOCK_COST = 8000 };

void ondo_plan_prepare(ondo_executable *executable, ondo_arena *arena);

#endif
