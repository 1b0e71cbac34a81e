#include "vm/batch.h"

enum { CACHE_LINE = 64 };

static int larger(int a, int b) { return a > b ? a : b; }

const ondo_lanes *ondo_lanes_supported(int rank) {
  const ondo_lanes *found[3];
  int count = 0;
#ifdef ONDO_HAVE_WIDE_LANES
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
  /* The processors before VBMI2 slow their clocks for the wider vectors. */
  if (has_avx2 && __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("bmi2"))
    found[count++] = &ondo_lanes_avx512;
  if (has_avx2) found[count++] = &ondo_lanes_avx2;
#endif
  found[count++] = &ondo_lanes_portable;
  return rank < count ? found[rank] : NULL;
}

ondo_batch *ondo_batch_create(ondo_memory *memory, const ondo_lanes *lanes, ondo_executable *const *executables,
                              int count) {
  int slots = ONDO_CARRIED_SLOTS, variables = 0, blocks = 0;
  for (int i = 0; i < count; i++) {
    const ondo_code *code = executables[i]->code;
    if (code->variable_count > ONDO_MOST_LANE_VARIABLES) continue;
    slots = larger(slots, executables[i]->slot_count);
    variables = larger(variables, code->variable_count);
    blocks = larger(blocks, code->block_count);
  }
  size_t cells = (size_t)(slots + variables) * ONDO_REGISTER_CELLS + ONDO_QUEUE_CELLS;
  size_t size = CACHE_LINE + sizeof(ondo_batch) + cells * sizeof(double) + (size_t)blocks * sizeof(ondo_mask) +
                (size_t)(blocks / 64 + 1) * sizeof(uint64_t) + (size_t)slots * sizeof(double *);
  char *block = ondo_memory_allocate(memory, size);
  if (!block) return NULL;
  ondo_batch *batch = (void *)(block + CACHE_LINE - (uintptr_t)block % CACHE_LINE);
  double *registers = (void *)(batch + 1);
  batch->block = block;
  batch->size = size;
  batch->variables = registers + (size_t)slots * ONDO_REGISTER_CELLS;
  batch->queue = batch->variables + (size_t)variables * ONDO_REGISTER_CELLS;
  batch->waiting = (void *)(batch->queue + ONDO_QUEUE_CELLS);
  batch->pending = (void *)(batch->waiting + blocks);
  batch->registers = (void *)(batch->pending + blocks / 64 + 1);
  for (int slot = 0; slot < slots; slot++)
    batch->slots[slot] = batch->registers[slot] = registers + (size_t)slot * ONDO_REGISTER_CELLS;
  for (int byte = 0; byte < 256; byte++)
    for (int bit = 0, found = 0; bit < 8; bit++)
      if (byte >> bit & 1) batch->bit_table[byte][found++] = (ondo_lane)bit;
  batch->lanes = lanes;
  for (int i = 0; i < count; i++)
    for (int at = 0; at < executables[i]->code->block_count; at++)
      ONDO_EACH (step, executables[i]->plans[at].steps) step->run = lanes->forms[step->form];
  return batch;
}

void ondo_batch_destroy(ondo_batch *batch, ondo_memory *memory) {
  if (batch) ondo_memory_free(memory, batch->block, batch->size);
}
