/* A basic block as the batch executor runs it.
 *
 * Every value that the block touches has a slot: a pointer to one double for each object. A slot for a column or a
 * variable is a port. While most objects are in the block, its ports point straight at their places; when few are,
 * those few are gathered into the ports and scattered back. A value that is the same for all objects is uniform: it
 * is computed once, for one group of rows. */
#ifndef ONDO_VM_PLAN_H
#define ONDO_VM_PLAN_H

#include "vm/vm.h"

enum { ONDO_MOST_SLOTS = 1024, ONDO_MOST_LANE_VARIABLES = 4096, ONDO_QUEUE_CELLS = 1 << 15 };

typedef struct ondo_operand {
  unsigned short slot;
  unsigned short stride; /* in cells, from one group of rows to the next: 0 if it is uniform */
} ondo_operand;

typedef struct ondo_lane_step {
  ondo_op op;
  bool deferred;
  ondo_operand to, a, b, c;
  const ondo_operand *in, *out; /* all of them, for kernels and deferred instructions */
  const ondo_instruction *instruction;
} ondo_lane_step;

typedef struct ondo_port {
  ondo_place place;
  int slot;
  bool read, written; /* read before any write; written at all */
} ondo_port;

typedef struct ondo_plan {
  ondo_lane_step *steps; /* the last may end the block */
  ondo_port *uniforms, *ports;
  int step_count, uniform_count, port_count, slot_count;
  int queue_cells; /* what one object adds to the queue */
  /* Rough costs for choosing how to run it: for each object in the chunk, each one inside and each one outside. */
  int lane_cost, inside_cost, outside_cost;
} ondo_plan;

void ondo_plan_prepare(ondo_executable *executable, ondo_arena *arena);

#endif
