#include "vm/vm.h"

#include "runtime/pose.h"
#include "vm/batch.h"
#include "vm/scalar.h"

ondo_executable *ondo_executable_create(ondo_arena *arena, const ondo_code *code) {
  int widest_call = 1;
  bool *counts_rounds = ONDO_NEW(arena, bool, code->variable_count);
  for (int i = 0; i < code->block_starts[code->block_count]; i++) {
    int width = code->instructions[i].in_count + code->instructions[i].out_count;
    if (width > widest_call) widest_call = width;
    if (code->instructions[i].op == ONDO_OP_LOOP) counts_rounds[code->instructions[i].out[0].index] = true;
  }
  ondo_executable *executable =
      ONDO_BOX(arena, ondo_executable, .code = code, .counts_rounds = counts_rounds,
               .cells = ondo_arena_copy(arena, code->cells, sizeof(double) * (size_t)code->cell_count),
               .arguments = ONDO_NEW(arena, double, widest_call), .serial = ONDO_NEW(arena, bool, code->block_count));
  ondo_scalar_prepare(executable, arena);
  ondo_plan_prepare(executable, arena);
  return executable;
}

bool ondo_vm_init(ondo_vm *vm, ondo_runtime *runtime, ondo_execution execution, ondo_executable *const *executables,
                  int count) {
  ondo_memory *memory = runtime->state.memory;
  *vm = (ondo_vm){.runtime = runtime, .aside.memory = memory, .saved.memory = memory};
  runtime->vm = vm;
  if (execution == ONDO_EXECUTION_SCALAR) return true;
  const ondo_lanes *lanes = execution == ONDO_EXECUTION_PORTABLE ? &ondo_lanes_portable : ondo_lanes_supported(0);
  vm->batch = ondo_batch_create(memory, lanes, executables, count);
  return vm->batch != NULL;
}

void ondo_vm_free(ondo_vm *vm) {
  if (!vm->runtime) return;
  ondo_batch_destroy(vm->batch, vm->aside.memory);
  ondo_buffer_free(&vm->aside);
  ondo_buffer_free(&vm->saved);
}

static const ondo_pool *pool_of(const ondo_vm *vm, const ondo_routine *routine) {
  return &vm->runtime->state.pools[routine->executable->code->script];
}

static bool skipped(const ondo_pool *pool, int row, int skip) {
  return pool->dormant && ondo_object_status(pool, row) & skip;
}

static bool run_one_by_one(ondo_vm *vm, const ondo_routine *routine, ondo_rows rows) {
  const ondo_pool *pool = pool_of(vm, routine);
  for (int at = rows.first; at < rows.end; at++) {
    int row = rows.list ? rows.list[at] : at;
    if (skipped(pool, row, rows.skip)) continue;
    if (routine->lowers_floors) ondo_pool_forget_floors(pool, row, rows.list ? row + 1 : rows.end);
    if (!rows.list) return ondo_scalar_run(vm, routine, routine->entry, row, rows.end, rows.skip);
    if (!ondo_scalar_run(vm, routine, routine->entry, row, row + 1, 0)) return false;
  }
  return true;
}

static void mark_serial_blocks(const ondo_routine *routine, bool serial) {
  ONDO_EACH (block, routine->serial_blocks) routine->executable->serial[*block] = serial;
}

static bool run_mustered(ondo_vm *vm, const ondo_routine *routine, ondo_rows rows) {
  mark_serial_blocks(routine, true);
  const bool healthy = ondo_muster_and_run(vm, routine, rows);
  mark_serial_blocks(routine, false);
  return healthy;
}

static void restore_variables(const ondo_routine *routine, const double *saved) {
  ONDO_EACH (variable, routine->variables) routine->executable->cells[*variable] = *saved++;
}

static bool finish_those_aside(ondo_vm *vm, const ondo_routine *routine) {
  const double *record = ONDO_BUFFER_ITEMS(&vm->aside, double), *end = record + ONDO_BUFFER_COUNT(&vm->aside, double);
  bool healthy = true;
  vm->finishing = true;
  for (; healthy && record < end; record += 2 + ONDO_LENGTH(routine->variables)) {
    restore_variables(routine, record + 2);
    healthy = ondo_scalar_run(vm, routine, (int)record[1], (int)record[0], (int)record[0] + 1, 0);
  }
  vm->finishing = false;
  return healthy;
}

bool ondo_vm_pass(ondo_vm *vm, const ondo_routine *routine, ondo_rows rows) {
  ondo_runtime *runtime = vm->runtime;
  runtime->pass_script = routine->executable->code->script;
  runtime->pass_rows = vm->pass_rows = pool_of(vm, routine)->count;
  runtime->preserved_pose = 0;
  runtime->pass_number++;
  runtime->moved_by_others = routine->moves_others;
  if (routine->sees_own_script) ondo_pose_preserve_at_start(runtime, routine->moves_pose);

  bool many = rows.end - rows.first >= ONDO_SMALLEST_BATCH && (routine->batched || routine->gate_count) && vm->batch;
  bool healthy = many ? run_mustered(vm, routine, rows) : run_one_by_one(vm, routine, rows);
  runtime->moved_by_others = NULL;
  if (vm->aside.size) {
    healthy = healthy && finish_those_aside(vm, routine);
    ondo_buffer_clear(&vm->aside);
  }
  return healthy;
}

void ondo_vm_begin_between_passes(ondo_vm *vm) {
  vm->runtime->pass_rows = vm->pass_rows = 0;
  vm->runtime->preserved_pose = 0;
  vm->runtime->pass_number++;
}

bool ondo_vm_run_nested(ondo_vm *vm, const ondo_routine *routine, int row) {
  /* Variables have fixed cells, which the run that was interrupted may be using too. */
  size_t mark = vm->saved.size;
  double *saved = ondo_buffer_extend(&vm->saved, sizeof(double) * (size_t)ONDO_LENGTH(routine->variables));
  if (!saved) {
    ondo_runtime_out_of_memory(vm->runtime, (ondo_where){0});
    return false;
  }
  double *cells = routine->executable->cells;
  ONDO_EACH (variable, routine->variables) {
    *saved++ = cells[*variable];
    if (routine->executable->counts_rounds[*variable]) cells[*variable] = 0;
  }

  ondo_pose_preserve(vm->runtime, routine->moves_pose);
  ondo_tell_recorder(vm->runtime, ONDO_DEED_CHANGE, ondo_pool_column(pool_of(vm, routine), ONDO_COLUMN_HANDLE)[row]);
  ondo_pool_forget_floors(pool_of(vm, routine), row, row + 1);
  bool was_finishing = vm->finishing;
  int rows = vm->runtime->pass_rows;
  vm->finishing = true;
  /* Only the pass's own script sees its objects as they were. */
  vm->runtime->pass_rows = routine->executable->code->script == vm->runtime->pass_script ? vm->pass_rows : 0;
  bool healthy = ondo_scalar_run(vm, routine, routine->entry, row, row + 1, 0);
  vm->finishing = was_finishing;
  vm->runtime->pass_rows = rows;

  ONDO_EACH (variable, routine->variables)
    if (routine->executable->counts_rounds[*variable]) vm->nested_rounds += cells[*variable];
  restore_variables(routine, (const void *)(vm->saved.bytes + mark));
  vm->saved.size = mark;
  return healthy;
}
