#include "compile/assemble.h"

#include "compile/optimise.h"
#include "compile/shortcut.h"

/* What becomes of a temporary or a variable. */
typedef struct allocation {
  bool placed, uniform;
  ondo_place place;
  int first, last; /* instructions */
} allocation;

typedef struct assembler {
  ondo_ir *ir;
  ondo_code *code;
  int count;
  int *blocks;                /* by label */
  int *block_of, *stretch_of; /* by instruction */
  allocation *temporaries, *variables;
} assembler;

/* Copies the live instructions out of the IR, and cuts them into blocks. */
static void cut_blocks(assembler *a) {
  ondo_arena *lasting = a->ir->lasting;
  ondo_code *code = a->code;
  int live = 0, stretch = 0, *starts = NULL;
  ONDO_EACH (instruction, a->ir->instructions) live += instruction->op < ONDO_OP_LABEL;
  code->instructions = ONDO_NEW(lasting, ondo_instruction, live);
  a->block_of = ONDO_NEW(a->ir->arena, int, live);
  a->stretch_of = ONDO_NEW(a->ir->arena, int, live);

  ONDO_PUSH(a->ir->arena, starts, 0);
  ONDO_EACH (from, a->ir->instructions) {
    if (from->op < ONDO_OP_LABEL) {
      ondo_instruction *copy = &code->instructions[a->count];
      *copy = *from;
      copy->in = ondo_arena_copy(lasting, from->in, sizeof(ondo_place) * (size_t)from->in_count);
      copy->out = ondo_arena_copy(lasting, from->out, sizeof(ondo_place) * (size_t)from->out_count);
      copy->targets = ondo_arena_copy(lasting, from->targets, sizeof(int) * (size_t)from->target_count);
      a->stretch_of[a->count] = stretch;
      a->block_of[a->count++] = ONDO_LENGTH(starts) - 1;
    }
    stretch += ondo_op_ends_stretch(from->op);
    if ((from->op == ONDO_OP_LABEL || ondo_op_ends_block(from->op)) && ONDO_LAST(starts) < a->count)
      ONDO_PUSH(a->ir->arena, starts, a->count);
    if (from->op == ONDO_OP_LABEL) a->blocks[from->targets[0]] = ONDO_LENGTH(starts) - 1;
  }
  code->block_count = ONDO_LENGTH(starts) - 1;
  code->block_starts = ondo_arena_copy(lasting, starts, sizeof(int) * (size_t)ONDO_LENGTH(starts));
}

static void resolve_targets(assembler *a) {
  ondo_code *code = a->code;
  for (int i = 0; i < a->count; i++)
    for (int k = 0; k < code->instructions[i].target_count; k++)
      code->instructions[i].targets[k] = a->blocks[code->instructions[i].targets[k]];
}

static void close_gaps(assembler *a) {
  ondo_code *code = a->code;
  int kept = 0;
  for (int i = 0, block = -1; i < a->count; i++) {
    if (a->block_of[i] != block) code->block_starts[block = a->block_of[i]] = kept;
    if (code->instructions[i].op == ONDO_OP_NOTHING) continue;
    code->instructions[kept] = code->instructions[i];
    a->block_of[kept] = a->block_of[i];
    a->stretch_of[kept++] = a->stretch_of[i];
  }
  code->block_starts[code->block_count] = a->count = kept;
}

static ondo_place new_variable(assembler *a) { return (ondo_place){ONDO_PLACE_VARIABLE, a->code->variable_count++}; }

static void place_variable(assembler *a, ondo_place place, ondo_layout *layout, ondo_arena *arena) {
  if (place.kind != ONDO_PLACE_VARIABLE || a->variables[place.index].placed) return;
  const ondo_ir_variable *variable = &a->ir->variables[place.index];
  ondo_field field = {variable->kept_as, variable->type};
  a->variables[place.index].placed = true;
  a->variables[place.index].place =
      field.name ? ondo_column(ondo_layout_add(layout, arena, field, &variable->start)) : new_variable(a);
}

static void place_variables_and_measure_temporaries(assembler *a, ondo_layout *layout, ondo_arena *arena) {
  for (int i = 0; i < a->count; i++) {
    const ondo_instruction *instruction = &a->code->instructions[i];
    for (int k = 0; k < instruction->in_count; k++) {
      place_variable(a, instruction->in[k], layout, arena);
      if (instruction->in[k].kind == ONDO_PLACE_TEMPORARY) a->temporaries[instruction->in[k].index].last = i;
    }
    for (int k = 0; k < instruction->out_count; k++) {
      place_variable(a, instruction->out[k], layout, arena);
      if (instruction->out[k].kind == ONDO_PLACE_TEMPORARY)
        a->temporaries[instruction->out[k].index] = (allocation){.first = i, .last = i};
    }
  }
}

/* By instruction: how many earlier ones let control arrive from further on, as loop heads and calls do. */
static int *count_detours(const assembler *a) {
  int *detours = ONDO_NEW(a->ir->arena, int, a->count + 1);
  for (int i = 0; i < a->count; i++) {
    const ondo_instruction *instruction = &a->code->instructions[i];
    if (instruction->op == ONDO_OP_CALL) detours[i + 1] = 1;
    for (int k = 0; k < instruction->target_count; k++)
      if (instruction->targets[k] <= a->block_of[i]) detours[a->code->block_starts[instruction->targets[k]]] = 1;
  }
  for (int i = 1; i <= a->count; i++) detours[i] += detours[i - 1];
  return detours;
}

/* One cell serves every object. Past its stretch it would not, since objects that step aside come back later. */
static void find_uniform_temporaries(assembler *a) {
  for (int i = 0; i < a->count; i++) {
    const ondo_instruction *instruction = &a->code->instructions[i];
    bool uniform = instruction->out_count && ondo_instruction_may_be_uniform(instruction);
    for (const ondo_place *in = instruction->in; uniform && in < instruction->in + instruction->in_count; in++)
      uniform = in->kind == ONDO_PLACE_TEMPORARY ? a->temporaries[in->index].uniform
                                                 : in->kind == ONDO_PLACE_CONSTANT || in->kind == ONDO_PLACE_GLOBAL;
    for (int k = 0; uniform && k < instruction->out_count; k++)
      uniform = a->stretch_of[a->temporaries[instruction->out[k].index].last] == a->stretch_of[i];
    for (int k = 0; uniform && k < instruction->out_count; k++)
      a->temporaries[instruction->out[k].index].uniform = true;
  }
}

/* Any other temporary that outlives its block needs a variable. Those whose lives are straight stretches can share. */
static void place_long_temporaries(assembler *a) {
  const int *detours = count_detours(a);
  allocation **sharing = NULL;
  for (int t = 0; t < ONDO_LENGTH(a->ir->definitions); t++) {
    allocation *life = &a->temporaries[t];
    if (life->uniform || a->block_of[life->first] == a->block_of[life->last]) continue;
    life->placed = true;
    if (detours[life->first] != detours[life->last]) {
      life->place = new_variable(a);
      continue;
    }
    int i = 0;
    while (i < ONDO_LENGTH(sharing) && sharing[i]->last >= life->first) i++;
    life->place = i < ONDO_LENGTH(sharing) ? sharing[i]->place : new_variable(a);
    if (i == ONDO_LENGTH(sharing)) ONDO_PUSH(a->ir->arena, sharing, life);
    sharing[i] = life;
  }
}

static void renumber(assembler *a, ondo_place *place) {
  if (place->kind == ONDO_PLACE_CONSTANT) {
    place->index += a->code->variable_count;
  } else if (place->kind == ONDO_PLACE_VARIABLE) {
    *place = a->variables[place->index].place;
  } else if (place->kind == ONDO_PLACE_TEMPORARY) {
    allocation *life = &a->temporaries[place->index];
    if (!life->placed) life->place = (ondo_place){ONDO_PLACE_TEMPORARY, a->code->cell_count++};
    life->placed = true;
    *place = life->place;
  }
}

static void assign_cells(assembler *a) {
  ondo_code *code = a->code;
  int constant_count = ONDO_LENGTH(a->ir->constants);
  code->cell_count = code->variable_count + constant_count;
  for (int i = 0; i < a->count; i++) {
    ondo_instruction *instruction = &code->instructions[i];
    for (int k = 0; k < instruction->in_count; k++) renumber(a, &instruction->in[k]);
    for (int k = 0; k < instruction->out_count; k++) renumber(a, &instruction->out[k]);
  }
  code->cells = ONDO_NEW(a->ir->lasting, double, code->cell_count);
  memcpy(code->cells + code->variable_count, a->ir->constants, sizeof(double) * (size_t)constant_count);
  code->uniform = ONDO_NEW(a->ir->lasting, bool, code->cell_count);
  for (int i = 0; i < constant_count; i++) code->uniform[code->variable_count + i] = true;
  for (const allocation *life = a->temporaries; life < a->temporaries + ONDO_LENGTH(a->ir->definitions); life++)
    if (life->uniform) code->uniform[life->place.index] = true;
}

ondo_assembly ondo_assemble(ondo_ir *ir, int script, ondo_layout *layout, ondo_arena *arena) {
  ondo_ir_end(ir); /* so that every label has a block */
  ondo_optimise(ir);
  assembler a = {ir, ONDO_BOX(ir->lasting, ondo_code, .script = script),
                 .blocks = ONDO_NEW(ir->arena, int, ir->label_count),
                 .temporaries = ONDO_NEW(ir->arena, allocation, ONDO_LENGTH(ir->definitions)),
                 .variables = ONDO_NEW(ir->arena, allocation, ONDO_LENGTH(ir->variables))};
  cut_blocks(&a);
  resolve_targets(&a);
  ondo_take_shortcuts(a.code, ir, a.blocks);
  close_gaps(&a);
  place_variables_and_measure_temporaries(&a, layout, arena);
  find_uniform_temporaries(&a);
  place_long_temporaries(&a);
  assign_cells(&a);
  return (ondo_assembly){a.code, a.blocks};
}
