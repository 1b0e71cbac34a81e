#include "vm/scalar.h"

/* An instruction with its operands resolved to addresses. A column's mask is all ones and any other place's is zero,
 * so `address[row & mask]` reads either without a test. */
typedef struct ondo_step {
  double *to, *a, *b;
  union {
    double *c;
    const struct ondo_step *target;
  };
  signed char to_mask, a_mask, b_mask, c_mask;
  ondo_op op;
} step;

static int instruction_count(const ondo_code *code) { return code->block_starts[code->block_count]; }

void ondo_scalar_prepare(ondo_executable *executable, ondo_arena *arena) {
  const ondo_code *code = executable->code;
  executable->steps = ONDO_NEW(arena, step, instruction_count(code));
  executable->block_steps = ONDO_NEW(arena, step *, code->block_count);
  for (int block = 0; block < code->block_count; block++)
    executable->block_steps[block] = &executable->steps[code->block_starts[block]];
}

static const step *first_step(const ondo_executable *executable, int block) { return executable->block_steps[block]; }

static double *address_of(const ondo_executable *executable, const ondo_state *state, ondo_place place, int row) {
  if (place.kind == ONDO_PLACE_COLUMN)
    return ondo_pool_column(&state->pools[executable->code->script], place.index) + row;
  return (place.kind == ONDO_PLACE_GLOBAL ? state->globals : executable->cells) + place.index;
}

/* Needed again whenever the pool has grown, which a spawn may do in the middle of a run. */
static void link_steps(ondo_executable *executable, const ondo_state *state) {
  const ondo_code *code = executable->code;
  for (int i = 0; i < instruction_count(code); i++) {
    const ondo_instruction *from = &code->instructions[i];
    step *linked = &executable->steps[i];
    linked->op = from->op;
    if (from->op == ONDO_OP_KERNEL) continue;
    double **addresses[] = {&linked->to, &linked->a, &linked->b, &linked->c};
    signed char *masks[] = {&linked->to_mask, &linked->a_mask, &linked->b_mask, &linked->c_mask};
    for (int k = from->out_count ? 0 : 1; k <= from->in_count && k < ONDO_COUNT(addresses); k++) {
      ondo_place place = k ? from->in[k - 1] : from->out[0];
      *addresses[k] = address_of(executable, state, place, 0);
      *masks[k] = place.kind == ONDO_PLACE_COLUMN ? -1 : 0;
    }
    if (from->op == ONDO_OP_SIN_COS) linked->c = address_of(executable, state, from->out[1], 0);
    if (from->target_count) linked->target = first_step(executable, from->targets[0]);
  }
  executable->linked_to = state->pools[code->script].cells;
  executable->linked_stride = state->pools[code->script].stride;
}

static bool is_linked(const ondo_executable *executable, const ondo_pool *pool) {
  return executable->linked_to == pool->cells && executable->linked_stride == pool->stride;
}

static const ondo_instruction *instruction_of(const ondo_executable *executable, const step *at) {
  return &executable->code->instructions[at - executable->steps];
}

static bool call_kernel(ondo_runtime *runtime, ondo_executable *executable, const ondo_instruction *from, int row) {
  const ondo_state *state = &runtime->state;
  double *in = executable->arguments, *out = in + from->in_count;
  for (int k = 0; k < from->in_count; k++) in[k] = *address_of(executable, state, from->in[k], row);
  for (int k = 0; k < from->out_count; k++) out[k] = 0;
  int script = executable->code->script;
  ondo_kernel_call call = {runtime, from->site->data, from->origin->where, script, row, in, from->in_count, out};
  from->site->kernel(&call);
  if (!is_linked(executable, &state->pools[script])) link_steps(executable, state);
  for (int k = 0; k < from->out_count; k++) *address_of(executable, state, from->out[k], row) = out[k];
  return !call.failed;
}

void ondo_scalar_compute(ondo_runtime *runtime, ondo_executable *executable, const ondo_instruction *from, int row) {
  if (from->site) {
    call_kernel(runtime, executable, from, row);
    return;
  }
  double in[3] = {0}, *out = address_of(executable, &runtime->state, from->out[0], row);
  for (int k = 0; k < from->in_count; k++) in[k] = *address_of(executable, &runtime->state, from->in[k], row);
  if (from->op == ONDO_OP_SIN_COS) {
    const ondo_sin_cos both = ondo_sin_cos_degrees(in[0]);
    *out = both.sine;
    *address_of(executable, &runtime->state, from->out[1], row) = both.cosine;
  } else {
    *out = ondo_op_evaluate(from->op, in[0], in[1], in[2]);
  }
}

static bool step_aside(ondo_vm *vm, const ondo_routine *routine, const ondo_instruction *from, int row) {
  int count = ONDO_LENGTH(routine->variables);
  double *record = ondo_buffer_extend(&vm->aside, sizeof(double) * (size_t)(2 + count));
  if (!record) {
    ondo_runtime_out_of_memory(vm->runtime, from->origin->where);
    return false;
  }
  record[0] = row;
  record[1] = from->targets[0];
  for (int i = 0; i < count; i++) record[2 + i] = routine->executable->cells[routine->variables[i]];
  return true;
}

static void report_runaway(ondo_runtime *runtime, const ondo_origin *loop) {
  ondo_report(runtime->reporter, ONDO_ERROR, loop->where,
              "%s ran ten million rounds without a wait; the handler is switched off", loop->block);
}

/* Threaded dispatch gives each instruction its own indirect jump, which processors predict far better than one. */
#define DISPATCH() goto *labels[at->op]
#define OPERAND(name) (at->name[row & at->name##_mask])

bool ondo_scalar_run(ondo_vm *vm, const ondo_routine *routine, int block, int first_row, int end, int skip) {
#define OPERATION(name, operands, result) &&run_##name,
#define COMPARISON(name, test) &&run_IF_##name, &&run_UNLESS_##name,
#define CONTROL(name) &&run_##name,
  static const void *const labels[] = {ONDO_OPERATIONS(OPERATION) ONDO_CONTROLS(CONTROL) ONDO_BRANCHES(COMPARISON)};

  ondo_executable *executable = routine->executable;
  const ondo_pool *pool = &vm->runtime->state.pools[executable->code->script];
  if (!is_linked(executable, pool)) link_steps(executable, &vm->runtime->state);
  const step *const entry = first_step(executable, routine->entry), *at = first_step(executable, block);
  ptrdiff_t row = first_row;
  DISPATCH();

#define RUN_OPERATION(name, operands, result)                                                          \
  run_##name : {                                                                                       \
    const double a = OPERAND(a), b = operands > 1 ? OPERAND(b) : 0, c = operands > 2 ? OPERAND(c) : 0; \
    (void)b, (void)c;                                                                                  \
    OPERAND(to) = result;                                                                              \
    at++;                                                                                              \
    DISPATCH();                                                                                        \
  }
  ONDO_OPERATIONS(RUN_OPERATION)

#define RUN_BRANCH(name, test)                   \
  run_##name : {                                 \
    const double a = OPERAND(a), b = OPERAND(b); \
    if (test) {                                  \
      at = at->target;                           \
      DISPATCH();                                \
    }                                            \
    at++;                                        \
    DISPATCH();                                  \
  }
#define RUN_COMPARISON(name, test) RUN_BRANCH(IF_##name, test) RUN_BRANCH(UNLESS_##name, !(test))
  ONDO_BRANCHES(RUN_COMPARISON)

run_SIN_COS : {
  const ondo_sin_cos both = ondo_sin_cos_degrees(OPERAND(a));
  *at->to = both.sine;
  *at->c = both.cosine;
  at++;
  DISPATCH();
}

run_KERNEL:
  if (!call_kernel(vm->runtime, executable, instruction_of(executable, at), (int)row)) return false;
  at++;
  DISPATCH();

run_LOOP:
  if (++*at->to > ONDO_MOST_LOOP_ROUNDS) {
    report_runaway(vm->runtime, instruction_of(executable, at)->origin);
    return false;
  }
run_JUMP:
  at = at->target;
  DISPATCH();

run_SWITCH : {
  const ondo_instruction *from = instruction_of(executable, at);
  const double choice = OPERAND(a);
  at = choice >= 0 && choice < from->target_count ? first_step(executable, from->targets[(int)choice]) : at + 1;
  DISPATCH();
}

run_CALL:
  *at->to = instruction_of(executable, at)->targets[1];
  at = at->target;
  DISPATCH();

run_RETURN:
  at = first_step(executable, (int)*at->a);
  DISPATCH();

run_ASIDE:
  /* A Record must not take in what other objects do meanwhile. */
  if (vm->finishing || vm->runtime->recorder) goto run_JUMP;
  if (!step_aside(vm, routine, instruction_of(executable, at), (int)row)) return false;
run_END:
  do {
    if (++row >= end) return true;
  } while (pool->dormant && ondo_object_status(pool, (int)row) & skip);
  at = entry;
  DISPATCH();
}
