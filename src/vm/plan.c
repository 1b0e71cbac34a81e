#include "vm/plan.h"

/* Costs are in quarters of a cycle. */
enum { SIMPLE_COST = 1, DIVISION_COST = 8, LIBRARY_COST = 60, LANE_COPY_COST = 4 };

typedef struct planner {
  ondo_arena *arena;
  const ondo_code *code;
  ondo_plan *plan;
  ondo_operand *temporaries; /* by cell */
  int *last_read;            /* by cell: the instruction after which a temporary's slot is free */
  int *free_slots, free_count;
} planner;

static int take_slot(planner *p) { return p->free_count ? p->free_slots[--p->free_count] : p->plan->slot_count++; }

static ondo_port *find_port(planner *p, ondo_port **ports, ondo_place place) {
  ONDO_EACH (port, *ports)
    if (port->place.kind == place.kind && port->place.index == place.index) return port;
  /* A fresh slot, since a port is filled before the block's first step. */
  ONDO_PUSH(p->arena, *ports, (ondo_port){place, p->plan->slot_count++});
  return &ONDO_LAST(*ports);
}

static ondo_operand operand(int slot, bool varies) {
  return (ondo_operand){(unsigned short)slot, varies ? ONDO_ROW_GROUP : 0};
}

static ondo_operand plan_read(planner *p, ondo_place place) {
  if (place.kind == ONDO_PLACE_TEMPORARY) return p->temporaries[place.index];
  if (place.kind == ONDO_PLACE_CONSTANT || place.kind == ONDO_PLACE_GLOBAL)
    return operand(find_port(p, &p->plan->uniforms, place)->slot, false);
  ondo_port *port = find_port(p, &p->plan->ports, place);
  port->read |= !port->written;
  return operand(port->slot, true);
}

static ondo_operand plan_write(planner *p, ondo_place place, bool varies) {
  if (place.kind == ONDO_PLACE_TEMPORARY) return p->temporaries[place.index] = operand(take_slot(p), varies);
  ondo_port *port = find_port(p, &p->plan->ports, place);
  port->written = true;
  return operand(port->slot, true);
}

static int lane_cost(ondo_op op) {
  switch (op) {
  case ONDO_OP_DIVIDE:
  case ONDO_OP_DIVIDE_OR_ZERO:
  case ONDO_OP_SQRT: return DIVISION_COST;
  case ONDO_OP_MODULO:
  case ONDO_OP_POWER:
  case ONDO_OP_SIN:
  case ONDO_OP_COS:
  case ONDO_OP_ATAN2:
  case ONDO_OP_RANDOM: return LIBRARY_COST;
  default: return SIMPLE_COST;
  }
}

/* Frees the slots of those operands with this stride that no later instruction reads. */
static void release_slots(planner *p, int index, const ondo_operand *in, int stride) {
  const ondo_instruction *from = &p->code->instructions[index];
  for (int k = 0; k < from->in_count; k++) {
    int cell = from->in[k].index;
    if (from->in[k].kind != ONDO_PLACE_TEMPORARY || p->last_read[cell] != index || in[k].stride != stride) continue;
    p->free_slots[p->free_count++] = in[k].slot;
    p->last_read[cell] = -1;
  }
}

static void plan_instruction(planner *p, int index) {
  const ondo_instruction *from = &p->code->instructions[index];
  ondo_operand *in = ONDO_NEW(p->arena, ondo_operand, from->in_count + from->out_count), *out = in + from->in_count;
  ondo_lane_step step = {from->op, ondo_instruction_deferred(from), .in = in, .out = out, .instruction = from};
  bool varies = from->op == ONDO_OP_KERNEL && !from->site->uniform;
  for (int k = 0; k < from->in_count; k++) {
    in[k] = plan_read(p, from->in[k]);
    varies |= in[k].stride != 0;
  }
  /* A result may overwrite an operand lane by lane, but a uniform operand is read again for every group. */
  release_slots(p, index, in, ONDO_ROW_GROUP);
  for (int k = 0; k < from->out_count && !step.deferred; k++) out[k] = plan_write(p, from->out[k], varies);
  release_slots(p, index, in, 0);

  if (from->out_count) step.to = out[0];
  if (from->in_count) step.a = step.b = step.c = in[0];
  if (from->in_count > 1) step.b = in[1];
  if (from->in_count > 2) step.c = in[2];
  if (step.deferred) p->plan->queue_cells += 2 + from->in_count;
  if (varies && !step.deferred && from->op != ONDO_OP_KERNEL) p->plan->lane_cost += lane_cost(from->op);
  ONDO_PUSH(p->arena, p->plan->steps, step);
}

static void plan_block(planner *p, int block) {
  ondo_plan *plan = p->plan;
  int first = p->code->block_starts[block], end = p->code->block_starts[block + 1];
  p->free_count = 0;
  for (int i = first; i < end; i++)
    for (int k = 0; k < p->code->instructions[i].in_count; k++)
      if (p->code->instructions[i].in[k].kind == ONDO_PLACE_TEMPORARY)
        p->last_read[p->code->instructions[i].in[k].index] = i;
  for (int i = first; i < end && plan->slot_count <= ONDO_MOST_SLOTS; i++) plan_instruction(p, i);
  plan->step_count = ONDO_LENGTH(plan->steps);
  plan->uniform_count = ONDO_LENGTH(plan->uniforms);
  plan->port_count = ONDO_LENGTH(plan->ports);
  plan->inside_cost = plan->lane_cost;
  ONDO_EACH (port, plan->ports) {
    plan->inside_cost += (port->read + port->written) * LANE_COPY_COST;
    plan->outside_cost += port->written * 2 * LANE_COPY_COST;
  }
}

bool ondo_executable_can_batch(const ondo_executable *executable, int block) {
  const ondo_plan *plan = &executable->plans[block];
  return plan->slot_count <= ONDO_MOST_SLOTS && executable->code->variable_count <= ONDO_MOST_LANE_VARIABLES;
}

void ondo_plan_prepare(ondo_executable *executable, ondo_arena *arena) {
  const ondo_code *code = executable->code;
  planner p = {arena, code, .temporaries = ONDO_NEW(arena, ondo_operand, code->cell_count),
               .last_read = ONDO_NEW(arena, int, code->cell_count),
               .free_slots = ONDO_NEW(arena, int, code->cell_count)};
  executable->plans = ONDO_NEW(arena, ondo_plan, code->block_count);
  for (int block = 0; block < code->block_count; block++) {
    p.plan = &executable->plans[block];
    plan_block(&p, block);
    if (ondo_executable_can_batch(executable, block) && p.plan->slot_count > executable->slot_count)
      executable->slot_count = p.plan->slot_count;
  }
}
