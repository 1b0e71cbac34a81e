#include "vm/batch.h"

#include "vm/scalar.h"

enum {
  /* A little over a chunk, so that registers do not share cache sets. */
  REGISTER_CELLS = ONDO_CHUNK + ONDO_ROW_GROUP,
  /* After this many trips round loops the rest is parked, so that a runaway handler is caught in one object's time. */
  MOST_LOOP_TRIPS = 1 << 16,
  /* A switch picks out this many destinations with vector compares, and any others object by object. */
  MOST_PEELED_CASES = 8,
  PARKING_COST = 800,
  CACHE_LINE = 64
};

static int larger(int a, int b) { return a > b ? a : b; }
static int whole_tiles(int count) { return (count + ONDO_TILE - 1) / ONDO_TILE * ONDO_TILE; }

static const ondo_lanes *choose_lanes(bool portable) {
#ifdef ONDO_HAVE_AVX2
  if (!portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt")) return &ondo_lanes_avx2;
#endif
  (void)portable;
  return &ondo_lanes_portable;
}

ondo_batch *ondo_batch_create(ondo_memory *memory, bool portable, ondo_executable *const *executables, int count) {
  int slots = 1, variables = 0, blocks = 0;
  for (int i = 0; i < count; i++) {
    const ondo_code *code = executables[i]->code;
    if (code->variable_count > ONDO_MOST_LANE_VARIABLES) continue;
    slots = larger(slots, executables[i]->slot_count);
    variables = larger(variables, code->variable_count);
    blocks = larger(blocks, code->block_count);
  }
  size_t cells = (size_t)(slots + variables) * REGISTER_CELLS + ONDO_QUEUE_CELLS;
  size_t size = sizeof(ondo_batch) + CACHE_LINE + cells * sizeof(double) + (size_t)blocks * sizeof(ondo_mask) +
                (size_t)(blocks / 64 + 1) * sizeof(uint64_t) + (size_t)slots * sizeof(double *);
  ondo_batch *batch = ondo_memory_allocate(memory, size);
  if (!batch) return NULL;
  char *room = (char *)(batch + 1);
  batch->size = size;
  batch->lanes = choose_lanes(portable);
  batch->registers = (void *)(room + (CACHE_LINE - (uintptr_t)room % CACHE_LINE));
  batch->variables = batch->registers + (size_t)slots * REGISTER_CELLS;
  batch->queue = batch->variables + (size_t)variables * REGISTER_CELLS;
  batch->waiting = (void *)(batch->queue + ONDO_QUEUE_CELLS);
  batch->pending = (void *)(batch->waiting + blocks);
  batch->slots = (void *)(batch->pending + blocks / 64 + 1);
  for (int slot = 0; slot < slots; slot++) batch->slots[slot] = batch->registers + (size_t)slot * REGISTER_CELLS;
  for (int i = 0; i < count; i++)
    for (int block = 0; block < executables[i]->code->block_count; block++)
      ONDO_EACH (step, executables[i]->plans[block].steps) step->run = batch->lanes->forms[step->form];
  for (int byte = 0; byte < 256; byte++)
    for (int bit = 0, found = 0; bit < 8; bit++)
      if (byte >> bit & 1) batch->bit_table[byte][found++] = (ondo_lane)bit;
  return batch;
}

void ondo_batch_destroy(ondo_batch *batch, ondo_memory *memory) {
  if (batch) ondo_memory_free(memory, batch, batch->size);
}

/* ---- Where objects wait ---- */

static void mark_pending(ondo_batch *batch, int block) {
  uint64_t bit = (uint64_t)1 << (block & 63);
  batch->pending_count += !(batch->pending[block >> 6] & bit);
  batch->pending[block >> 6] |= bit;
  if (block < batch->lowest_pending) batch->lowest_pending = block;
}

static void send(ondo_batch *batch, int block, ondo_mask mask) {
  if (!ondo_mask_any(&mask) || batch->executable->plans[block].only_ends) return;
  batch->waiting[block] = ondo_mask_either(batch->waiting[block], mask);
  mark_pending(batch, block);
}

static int take_lowest_block(ondo_batch *batch) {
  int word = batch->lowest_pending >> 6;
  while (!batch->pending[word]) word++;
  int block = word * 64 + __builtin_ctzll(batch->pending[word]);
  batch->pending[word] &= batch->pending[word] - 1;
  batch->pending_count--;
  batch->lowest_pending = block;
  batch->mask = batch->waiting[block];
  batch->count = batch->lanes->count(&batch->waiting[block]);
  batch->waiting[block] = (ondo_mask){{0}};
  batch->listed = false;
  return block;
}

static void park(ondo_batch *batch, int block) {
  ONDO_EACH_BIT(lane, batch->mask) batch->parked_at[lane] = block;
  batch->parked = ondo_mask_either(batch->parked, batch->mask);
}

/* ---- Ports ---- */

static double *register_of(const ondo_batch *batch, int slot) {
  return batch->registers + (size_t)slot * REGISTER_CELLS;
}
static double *variable_of(const ondo_batch *batch, int index) {
  return batch->variables + (size_t)index * REGISTER_CELLS;
}

static double *home_of(const ondo_batch *batch, ondo_place place) {
  if (place.kind == ONDO_PLACE_VARIABLE) return variable_of(batch, place.index);
  return ondo_pool_column(batch->pool, place.index) + batch->chunk.first_row;
}

/* Where the objects of a compact block are in a port's home. */
static const ondo_lane *indices_of(const ondo_batch *batch, ondo_place place) {
  return batch->chunk.rows && place.kind == ONDO_PLACE_COLUMN ? batch->inside_rows : batch->inside;
}

static bool is_better_compact(const ondo_batch *batch, const ondo_plan *plan) {
  const ondo_chunk *chunk = &batch->chunk;
  const int width = whole_tiles(chunk->width), outside = width - batch->count;
  if (chunk->rows || chunk->first_row + width > batch->pool->capacity) return true;
  const int listing = plan->outside_cost ? 0 : width * ONDO_LISTING_COST;
  return batch->count * plan->inside_cost + listing < width * plan->lane_cost + outside * plan->outside_cost;
}

static void open_compact(ondo_batch *batch, const ondo_plan *plan) {
  const ondo_lane *inside = ondo_batch_inside(batch), *rows = batch->chunk.rows;
  batch->tiles.count = batch->count;
  for (int i = 0, end = batch->count + ONDO_LIST_SLACK; rows && i < end; i++) batch->inside_rows[i] = rows[inside[i]];
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++)
    if (port->read)
      batch->lanes->gather(batch->slots[port->slot], home_of(batch, port->place), indices_of(batch, port->place),
                           batch->count);
}

static void close_compact(ondo_batch *batch, const ondo_plan *plan) {
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++)
    if (port->written)
      batch->lanes->scatter(batch->slots[port->slot], home_of(batch, port->place), indices_of(batch, port->place),
                            batch->count);
}

/* A dense block computes in place for every lane, so the lanes outside it are saved first and put back after. */
static void open_dense(ondo_batch *batch, const ondo_plan *plan) {
  const int width = whole_tiles(batch->chunk.width), outside = plan->outside_cost ? width - batch->count : 0;
  batch->tiles.count = batch->chunk.width;
  batch->outside_count = outside;
  if (outside) {
    const ondo_mask others = ondo_mask_without(ondo_mask_of_first(width), batch->mask);
    ondo_batch_list(batch, &others, outside, batch->outside);
  }
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++) {
    double *home = home_of(batch, port->place);
    if (outside && port->written) batch->lanes->gather(batch->slots[port->slot], home, batch->outside, outside);
    batch->slots[port->slot] = home;
  }
}

static void close_dense(ondo_batch *batch, const ondo_plan *plan) {
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++) {
    double *home = batch->slots[port->slot], *saved = batch->slots[port->slot] = register_of(batch, port->slot);
    if (batch->outside_count && port->written) batch->lanes->scatter(saved, home, batch->outside, batch->outside_count);
  }
}

static void open_uniforms(ondo_batch *batch, ondo_plan *plan) {
  ondo_runtime *runtime = batch->runtime;
  /* What they read cannot change during the pass, or the block would be serial. */
  if (plan->hoisted_in != runtime->pass_number) {
    plan->hoisted_in = runtime->pass_number;
    ONDO_EACH (instruction, plan->hoisted)
      ondo_scalar_compute(runtime, batch->executable, *instruction, batch->chunk.first_row);
  }
  for (const ondo_port *port = plan->uniforms; port < plan->uniforms + plan->uniform_count; port++) {
    double *cells = port->place.kind == ONDO_PLACE_GLOBAL ? runtime->state.globals : batch->executable->cells;
    batch->slots[port->slot] = cells + port->place.index;
  }
}

static void close_uniforms(ondo_batch *batch, const ondo_plan *plan) {
  for (const ondo_port *port = plan->uniforms; port < plan->uniforms + plan->uniform_count; port++)
    batch->slots[port->slot] = register_of(batch, port->slot);
}

/* ---- Leaving a block ---- */

static ondo_mask all_positions(const ondo_batch *batch) {
  return batch->compact ? ondo_mask_of_first(batch->count) : batch->mask;
}

/* `positions` must all be the block's. */
static ondo_mask lanes_at(const ondo_batch *batch, ondo_mask positions) {
  if (!batch->compact) return positions;
  ondo_mask found = {{0}};
  ONDO_EACH_BIT(position, positions) ondo_mask_set(&found, batch->inside[position]);
  return found;
}

static void branch(ondo_batch *batch, int target, int next) {
  const ondo_mask all = all_positions(batch);
  ondo_mask taken = ondo_mask_both(batch->tiles.holds, all);
  /* Branches tend to go one way, and mapping positions to lanes costs by the bit. */
  if (batch->compact && batch->lanes->count(&taken) * 2 > batch->count)
    taken = ondo_mask_without(batch->mask, lanes_at(batch, ondo_mask_without(all, taken)));
  else
    taken = lanes_at(batch, taken);
  send(batch, target, taken);
  send(batch, next, ondo_mask_without(batch->mask, taken));
}

static int destination(const ondo_instruction *from, double choice, int next) {
  if (from->op == ONDO_OP_RETURN) return (int)choice;
  return choice >= 0 && choice < from->target_count ? from->targets[(int)choice] : next;
}

static void fan_out(ondo_batch *batch, const ondo_lane_step *step, int next) {
  const ondo_instruction *from = step->instruction;
  const double *choices = batch->slots[step->in[0].slot];
  if (step->in[0].uniform) {
    send(batch, destination(from, *choices, next), batch->mask);
    return;
  }
  ondo_mask left = all_positions(batch);
  for (int peeled = 0; peeled < MOST_PEELED_CASES && ondo_mask_any(&left); peeled++) {
    const double choice = choices[ondo_mask_first(&left)];
    const ondo_mask same = ondo_mask_both(batch->lanes->equal(choices, batch->tiles.count, choice), left);
    left = ondo_mask_without(left, same);
    send(batch, destination(from, choice, next), peeled || ondo_mask_any(&left) ? lanes_at(batch, same) : batch->mask);
  }
  ONDO_EACH_BIT(position, left) {
    const int block = destination(from, choices[position], next);
    ondo_mask_set(&batch->waiting[block], batch->compact ? batch->inside[position] : position);
    mark_pending(batch, block);
  }
}

/* For a step that has no form. */
static void leave_block(ondo_batch *batch, const ondo_lane_step *step, int next) {
  const ondo_instruction *from = step->instruction;
  double *const *slots = batch->slots;
  switch (from->op) {
  case ONDO_OP_END: return;
  case ONDO_OP_SWITCH:
  case ONDO_OP_RETURN: fan_out(batch, step, next); return;
  case ONDO_OP_JUMP: break;
  case ONDO_OP_CALL: batch->lanes->fill(slots[step->out[0].slot], batch->tiles.count, from->targets[1]); break;
  case ONDO_OP_LOOP:
    for (int i = 0; i < batch->tiles.count; i++) slots[step->out[0].slot][i]++;
    batch->loop_trips++;
    break;
  default:
    if (ondo_op_jumps(from->op, *slots[step->in[0].slot], *slots[step->in[1].slot])) break;
    send(batch, next, batch->mask);
    return;
  }
  send(batch, from->targets[0], batch->mask);
}

static void run_steps(ondo_batch *batch, const ondo_lane_step *step, int next) {
  for (;; step++) {
    if (step->form) step = batch->lanes->compute(step, batch->slots, &batch->tiles);
    const ondo_instruction *from = step->instruction;
    if (from && !ondo_op_ends_block(from->op)) {
      if (ondo_instruction_deferred(from))
        ondo_batch_enqueue(batch, step);
      else
        ondo_batch_call(batch, step);
      continue;
    }
    if (!from)
      send(batch, next, batch->mask);
    else if (step->form && ondo_op_is_unless(from->op))
      branch(batch, next, from->targets[0]);
    else if (step->form)
      branch(batch, from->targets[0], next);
    else
      leave_block(batch, step, next);
    return;
  }
}

static void run_block(ondo_batch *batch, int block, ondo_plan *plan) {
  batch->compact = is_better_compact(batch, plan);
  open_uniforms(batch, plan);
  (batch->compact ? open_compact : open_dense)(batch, plan);
  run_steps(batch, plan->steps, block + 1);
  (batch->compact ? close_compact : close_dense)(batch, plan);
  close_uniforms(batch, plan);
}

/* ---- The chunk ---- */

static bool must_park(const ondo_batch *batch, int block) {
  const bool queue_full =
      (int64_t)batch->executable->plans[block].queue_cells * batch->count > ONDO_QUEUE_CELLS - batch->queue_size;
  return batch->executable->serial[block] || queue_full || batch->loop_trips > MOST_LOOP_TRIPS;
}

/* A few objects are quicker by themselves, unless they have far to go and could share that way with others. */
static bool is_better_parked(const ondo_batch *batch, const ondo_plan *plan) {
  if (batch->count >= ONDO_SMALLEST_BATCH) return false;
  return !batch->pending_count || batch->count * (plan->scalar_cost + PARKING_COST) < ONDO_BLOCK_COST;
}

static bool finish_in_order(ondo_vm *vm, const ondo_routine *routine) {
  ondo_batch *batch = vm->batch;
  const ondo_mask unfinished = ondo_mask_either(batch->queued, batch->parked);
  ONDO_EACH_BIT(lane, unfinished) {
    if (ondo_mask_has(&batch->queued, lane)) ondo_batch_play_queue(batch, lane);
    if (!ondo_mask_has(&batch->parked, lane)) continue;
    ONDO_EACH (variable, routine->variables)
      routine->executable->cells[*variable] = variable_of(batch, *variable)[lane];
    const int row = ondo_batch_row(batch, lane);
    if (!ondo_scalar_run(vm, routine, batch->parked_at[lane], row, row + 1, 0)) return false;
  }
  return true;
}

bool ondo_batch_run(ondo_vm *vm, const ondo_routine *routine, const ondo_chunk *chunk) {
  ondo_batch *batch = vm->batch;
  ondo_executable *executable = routine->executable;
  batch->runtime = vm->runtime;
  batch->executable = executable;
  batch->pool = &vm->runtime->state.pools[executable->code->script];
  batch->chunk = *chunk;
  batch->lowest_pending = routine->entry;
  batch->loop_trips = batch->queue_size = 0;
  batch->parked = batch->queued = (ondo_mask){{0}};

  send(batch, routine->entry, chunk->mask);
  while (batch->pending_count) {
    const int block = take_lowest_block(batch);
    if (must_park(batch, block) || is_better_parked(batch, &executable->plans[block]))
      park(batch, block);
    else
      run_block(batch, block, &executable->plans[block]);
  }
  return finish_in_order(vm, routine);
}
