#include "vm/plan.h"

enum {
  DIVISION_COST = 70,
  SERIES_COST = 220,
  LIBRARY_COST = 1000,
  SCALAR_STEP_COST = 120,
  DETOUR_COST = 4 * SCALAR_STEP_COST,
  ENDLESS_COST = 1 << 20
};

typedef struct planner {
  ondo_arena *arena;
  const ondo_code *code;
  ondo_lane_plan *plan;
  int *slots;     /* by cell, of temporaries */
  int *last_read; /* by cell: the instruction after which a temporary's slot is free */
  int *free_slots, free_count;
} planner;

static int take_slot(planner *p) { return p->free_count ? p->free_slots[--p->free_count] : p->plan->slot_count++; }

static ondo_port *find_port(planner *p, ondo_port **ports, ondo_place place) {
  ONDO_EACH (port, *ports)
    if (port->place.kind == place.kind && port->place.index == place.index) return port;
  /* A fresh slot, since a port is filled before the block's first step. */
  const int slot = ports == &p->plan->uniforms ? ONDO_MOST_SLOTS + p->plan->uniform_count++ : p->plan->slot_count++;
  ONDO_PUSH(p->arena, *ports, (ondo_port){place, slot});
  return &ONDO_LAST(*ports);
}

static bool is_uniform(const ondo_code *code, ondo_place place) {
  return place.kind == ONDO_PLACE_GLOBAL || (place.kind != ONDO_PLACE_COLUMN && code->uniform[place.index]);
}

static ondo_operand plan_read(planner *p, ondo_place place) {
  if (is_uniform(p->code, place))
    return (ondo_operand){(unsigned short)find_port(p, &p->plan->uniforms, place)->slot, true};
  if (place.kind == ONDO_PLACE_TEMPORARY) return (ondo_operand){(unsigned short)p->slots[place.index]};
  ondo_port *port = find_port(p, &p->plan->ports, place);
  port->read |= !port->written;
  return (ondo_operand){(unsigned short)port->slot};
}

static ondo_operand plan_write(planner *p, ondo_place place) {
  if (place.kind == ONDO_PLACE_TEMPORARY) return (ondo_operand){(unsigned short)(p->slots[place.index] = take_slot(p))};
  ondo_port *port = find_port(p, &p->plan->ports, place);
  port->written = true;
  return (ondo_operand){(unsigned short)port->slot};
}

static int lane_cost(ondo_op op) {
  switch (op) {
  case ONDO_OP_DIVIDE:
  case ONDO_OP_DIVIDE_OR_ZERO:
  case ONDO_OP_SQRT:
  case ONDO_OP_LENGTH:
  case ONDO_OP_MODULO: return DIVISION_COST;
  case ONDO_OP_SIN:
  case ONDO_OP_COS:
  case ONDO_OP_SIN_COS:
  case ONDO_OP_RANDOM: return SERIES_COST;
  case ONDO_OP_POWER:
  case ONDO_OP_ATAN2: return LIBRARY_COST;
  default: return ONDO_SIMPLE_COST;
  }
}

/* Frees the slots of the operands that no later instruction reads, so that the result may overwrite one. */
static void release_slots(planner *p, int index, const ondo_operand *in) {
  const ondo_instruction *from = &p->code->instructions[index];
  for (int k = 0; k < from->in_count; k++) {
    int cell = from->in[k].index;
    if (from->in[k].kind != ONDO_PLACE_TEMPORARY || in[k].uniform || p->last_read[cell] != index) continue;
    p->free_slots[p->free_count++] = in[k].slot;
    p->last_read[cell] = -1;
  }
}

static void give_form(ondo_lane_step *step) {
  const ondo_instruction *from = step->instruction;
  unsigned short *slots[] = {&step->a, &step->b, &step->c};
  int uniforms = 0;
  for (int k = 0; k < from->in_count; k++) {
    *slots[k] = step->in[k].slot;
    uniforms |= step->in[k].uniform << k;
  }
  if (from->out_count > 0) step->to = step->out[0].slot;
  if (from->out_count > 1) step->c = step->out[1].slot;
  step->form = (unsigned short)ONDO_FORM((int)from->op, uniforms);
}

static void plan_instruction(planner *p, int index) {
  const ondo_instruction *from = &p->code->instructions[index];
  if (from->out_count && from->out[0].kind == ONDO_PLACE_TEMPORARY && is_uniform(p->code, from->out[0])) {
    ONDO_PUSH(p->arena, p->plan->hoisted, from);
    return;
  }
  const bool deferred = ondo_instruction_deferred(from);
  ondo_operand *in = ONDO_NEW(p->arena, ondo_operand, from->in_count + from->out_count), *out = in + from->in_count;
  ondo_lane_step step = {.form = ONDO_NO_FORM, .in = in, .out = out, .instruction = from};
  for (int k = 0; k < from->in_count; k++) in[k] = plan_read(p, from->in[k]);
  release_slots(p, index, in);
  for (int k = 0; k < from->out_count && !deferred; k++) out[k] = plan_write(p, from->out[k]);

  p->plan->calls |= from->site && !deferred;
  if (deferred) {
    p->plan->queue_cells += 1 + from->in_count;
  } else if (from->op <= ONDO_OP_SIN_COS || (ondo_op_branches(from->op) && !(in[0].uniform && in[1].uniform))) {
    give_form(&step);
    p->plan->lane_cost += lane_cost(from->op);
  }
  ONDO_PUSH(p->arena, p->plan->steps, step);
}

static bool fits(const ondo_lane_plan *plan) { return plan->slot_count + plan->uniform_count <= ONDO_MOST_SLOTS; }

static void plan_block(planner *p, int block) {
  ondo_lane_plan *plan = p->plan;
  int first = p->code->block_starts[block], end = p->code->block_starts[block + 1];
  p->free_count = 0;
  for (int i = first; i < end; i++)
    for (int k = 0; k < p->code->instructions[i].in_count; k++)
      if (p->code->instructions[i].in[k].kind == ONDO_PLACE_TEMPORARY)
        p->last_read[p->code->instructions[i].in[k].index] = i;
  for (int i = first; i < end && fits(plan); i++) plan_instruction(p, i);
  if (!ondo_op_ends_block(p->code->instructions[end - 1].op)) ONDO_PUSH(p->arena, plan->steps, (ondo_lane_step){0});

  const ondo_instruction *head = &p->code->instructions[first];
  plan->only_ends = head->op == ONDO_OP_END;
  if (ondo_op_branches(head->op) && !plan->ports && head->targets[0] > block) plan->common_test = head;
  plan->hoisted_in = -1;
  plan->uniform_cells = ONDO_NEW(p->arena, double *,
                                 plan->uniform_count > ONDO_USUAL_UNIFORMS ? plan->uniform_count : ONDO_USUAL_UNIFORMS);
  plan->port_count = ONDO_LENGTH(plan->ports);
  ONDO_EACH (port, plan->ports) {
    plan->moves += port->read + port->written;
    plan->written_count += port->written;
    if (port->written && port->place.kind == ONDO_PLACE_VARIABLE)
      plan->variables_written |= (uint64_t)1 << port->place.index % 64;
  }
  /* The batch adds the counts to these, and C lets not even zero be added to NULL. */
  if (!plan->uniforms) plan->uniforms = ONDO_NEW(p->arena, ondo_port, 1);
  if (!plan->ports) plan->ports = ONDO_NEW(p->arena, ondo_port, 1);
}

/* A way back is a loop, unless it leads into a subroutine or to the next of a queue of requests. */
static int cost_from(const ondo_executable *executable, int block, ondo_op op, int target) {
  if (target > block) return executable->plans[target].scalar_cost;
  return op == ONDO_OP_CALL || op == ONDO_OP_SWITCH ? DETOUR_COST : ENDLESS_COST;
}

/* By the longest way. Those of the later blocks must be known. */
static int scalar_cost(const ondo_executable *executable, int block) {
  const ondo_code *code = executable->code;
  const ondo_instruction *last = &code->instructions[code->block_starts[block + 1] - 1];
  int rest = ondo_instruction_may_go_on(last) ? cost_from(executable, block, last->op, block + 1) : 0;
  for (int k = 0; k < last->target_count && last->op != ONDO_OP_ASIDE; k++) {
    const int way = cost_from(executable, block, last->op, last->targets[k]);
    rest = last->op == ONDO_OP_CALL ? rest + way : way > rest ? way : rest;
  }
  const int cost = rest + SCALAR_STEP_COST * (code->block_starts[block + 1] - code->block_starts[block]);
  return cost < ENDLESS_COST ? cost : ENDLESS_COST;
}

bool ondo_executable_can_batch(const ondo_executable *executable, int block) {
  const ondo_lane_plan *plan = &executable->plans[block];
  return fits(plan) && executable->code->variable_count <= ONDO_MOST_LANE_VARIABLES;
}

void ondo_plan_prepare(ondo_executable *executable, ondo_arena *arena) {
  const ondo_code *code = executable->code;
  planner p = {arena, code, .slots = ONDO_NEW(arena, int, code->cell_count),
               .last_read = ONDO_NEW(arena, int, code->cell_count),
               .free_slots = ONDO_NEW(arena, int, code->cell_count)};
  executable->plans = ONDO_NEW(arena, ondo_lane_plan, code->block_count);
  for (int block = code->block_count - 1; block >= 0; block--) {
    p.plan = &executable->plans[block];
    plan_block(&p, block);
    p.plan->scalar_cost = scalar_cost(executable, block);
    if (ondo_executable_can_batch(executable, block) && p.plan->slot_count > executable->slot_count)
      executable->slot_count = p.plan->slot_count;
  }
}
