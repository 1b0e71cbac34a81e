/* Takes a chunk through its blocks. Like lanes.c, this is compiled for each kind of processor. */
#include "vm/batch.h"
#include "vm/lists.h"
#include "vm/scalar.h"

enum {
  /* After this many trips round loops the rest is parked, so that a runaway handler is caught in one object's time. */
  MOST_LOOP_TRIPS = 1 << 16,
  /* A switch picks out this many destinations with vector compares, and any others object by object. */
  MOST_PEELED_CASES = 8,
  /* Of handing one object to the scalar executor, in the units of plan.h. */
  PARKING_COST = 800
};

static int whole_tiles(int count) { return (count + ONDO_TILE - 1) / ONDO_TILE * ONDO_TILE; }

/* ---- Where objects wait ---- */

static void mark_pending(ondo_batch *batch, int block) {
  uint64_t bit = (uint64_t)1 << (block & 63);
  batch->pending_count += !(batch->pending[block >> 6] & bit);
  batch->pending[block >> 6] |= bit;
  if (block < batch->lowest_pending) batch->lowest_pending = block;
}

static double *uniform_cell(const ondo_batch *batch, ondo_place place) {
  return (place.kind == ONDO_PLACE_GLOBAL ? batch->runtime->state.globals : batch->executable->cells) + place.index;
}

/* Where all objects go from a block that only compares globals. */
static int past_common_tests(const ondo_batch *batch, int block) {
  for (const ondo_executable *executable = batch->executable;
       executable->plans[block].common_test && !executable->serial[block];) {
    const ondo_instruction *test = executable->plans[block].common_test;
    const bool jumps = ondo_op_jumps(test->op, *uniform_cell(batch, test->in[0]), *uniform_cell(batch, test->in[1]));
    block = jumps ? test->targets[0] : block + 1;
  }
  return block;
}

ONDO_INLINE void send(ondo_batch *batch, int block, ondo_mask mask) {
  if (!ondo_mask_any(&mask)) return;
  if (batch->executable->plans[block].common_test) block = past_common_tests(batch, block);
  if (batch->executable->plans[block].only_ends) return;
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
  if (!ondo_mask_same(&batch->mask, &batch->waiting[block])) {
    batch->count = count_set(&batch->waiting[block]);
    batch->mask = batch->waiting[block];
    batch->listed = false;
    batch->carried = NULL;
  }
  batch->waiting[block] = (ondo_mask){{0}};
  return block;
}

static void park(ondo_batch *batch, int block) {
  ONDO_EACH_BIT(lane, batch->mask) batch->parked_at[lane] = block;
  batch->parked = ondo_mask_either(batch->parked, batch->mask);
}

/* ---- Ports ---- */

static double *variable_of(const ondo_batch *batch, int index) {
  return batch->variables + (size_t)index * ONDO_REGISTER_CELLS;
}

static double *home_of(const ondo_batch *batch, ondo_place place) {
  if (place.kind == ONDO_PLACE_VARIABLE) return variable_of(batch, place.index);
  return ondo_pool_column(batch->pool, place.index) + batch->chunk.first_row;
}

/* Where the objects of a compact block are in a port's home. */
static const ondo_lane *indices_of(const ondo_batch *batch, ondo_place place) {
  return batch->chunk.rows && place.kind == ONDO_PLACE_COLUMN ? batch->inside_rows : batch->inside;
}

static int cost_of_keeping_others(int outside, int width) {
#ifdef ONDO_MASKED_VECTORS
  return outside ? width * ONDO_SIMPLE_COST : 0;
#else
  return (void)width, outside * 2 * ONDO_COPY_COST;
#endif
}

static bool is_better_compact(const ondo_batch *batch, const ondo_lane_plan *plan) {
  const ondo_chunk *chunk = &batch->chunk;
  const int width = whole_tiles(chunk->width), outside = width - batch->count;
  if (chunk->rows || chunk->first_row + width > batch->pool->capacity) return true;
  const int lane_cost = WIDTH > 4 ? plan->lane_cost / 2 : plan->lane_cost;
  const int packed = whole_tiles(batch->count) * lane_cost + batch->count * plan->moves * ONDO_COPY_COST;
  const int listing = batch->listed || (plan->written_count && WIDTH <= 4) ? 0 : width * ONDO_LISTING_COST;
  return packed + listing < width * lane_cost + plan->written_count * cost_of_keeping_others(outside, width);
}

/* Takes over the registers of the ports that the block before had too, and returns a bit for each slot so filled. */
static unsigned carry_ports(ondo_batch *batch, const ondo_lane_plan *before, const ondo_lane_plan *plan) {
  const ondo_port *held[ONDO_CARRIED_SLOTS] = {0};
  unsigned filled = 0;
  for (const ondo_port *port = before->ports; port < before->ports + before->port_count; port++)
    if (port->slot < ONDO_CARRIED_SLOTS) held[port->slot] = port;
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++)
    for (int from = 0, to = port->slot; port->read && to < ONDO_CARRIED_SLOTS && from < ONDO_CARRIED_SLOTS; from++) {
      if (!held[from] || held[from]->place.index != port->place.index || held[from]->place.kind != port->place.kind)
        continue;
      double *taken = batch->registers[from];
      batch->slots[from] = batch->registers[from] = batch->registers[to];
      batch->slots[to] = batch->registers[to] = taken;
      held[from] = held[to];
      held[to] = NULL;
      filled |= 1U << to;
      break;
    }
  return filled;
}

static void open_compact(ondo_batch *batch, const ondo_lane_plan *plan) {
  const ondo_lane *rows = batch->chunk.rows;
  const unsigned filled = batch->carried ? carry_ports(batch, batch->carried, plan) : 0;
  if (!batch->listed) list(&batch->mask, batch->count, batch->bit_table, batch->inside);
  batch->listed = true;
  batch->tiles.count = batch->count;
  for (int i = 0, end = batch->count + ONDO_ROW_GROUP; rows && i < end; i++)
    batch->inside_rows[i] = rows[batch->inside[i]];
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++)
    if (port->read && !(port->slot < ONDO_CARRIED_SLOTS && filled >> port->slot & 1))
      gather(batch->slots[port->slot], home_of(batch, port->place), indices_of(batch, port->place), batch->count);
}

static void close_compact(ondo_batch *batch, const ondo_lane_plan *plan) {
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++)
    if (port->written)
      scatter(batch->slots[port->slot], home_of(batch, port->place), indices_of(batch, port->place), batch->count);
}

/* A dense block computes in place for every lane, so the lanes outside it are saved first and put back after. */
static void open_dense(ondo_batch *batch, const ondo_lane_plan *plan) {
  const int width = whole_tiles(batch->chunk.width), outside = plan->written_count ? width - batch->count : 0;
  batch->tiles.count = batch->chunk.width;
  batch->outside_count = outside;
  if (outside) batch->others = ondo_mask_without(ondo_mask_of_first(width), batch->mask);
#ifndef ONDO_MASKED_VECTORS
  if (outside) list(&batch->others, outside, batch->bit_table, batch->outside);
#endif
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++) {
    double *home = home_of(batch, port->place);
#ifdef ONDO_MASKED_VECTORS
    if (outside && port->written) copy_tiles(batch->slots[port->slot], home, width);
#else
    if (outside && port->written) gather(batch->slots[port->slot], home, batch->outside, outside);
#endif
    batch->slots[port->slot] = home;
  }
}

static void close_dense(ondo_batch *batch, const ondo_lane_plan *plan) {
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++) {
    double *home = batch->slots[port->slot], *saved = batch->slots[port->slot] = batch->registers[port->slot];
#ifdef ONDO_MASKED_VECTORS
    if (batch->outside_count && port->written) copy_chosen(home, saved, &batch->others, batch->tiles.count);
#else
    if (batch->outside_count && port->written) scatter(saved, home, batch->outside, batch->outside_count);
#endif
  }
}

static void open_uniforms(ondo_batch *batch, ondo_lane_plan *plan) {
  ondo_runtime *runtime = batch->runtime;
  /* What they read cannot change during the pass, or the block would be serial. */
  if (plan->hoisted_in != runtime->pass_number) {
    plan->hoisted_in = runtime->pass_number;
    ONDO_EACH (instruction, plan->hoisted)
      ondo_scalar_compute(runtime, batch->executable, *instruction, batch->chunk.first_row);
    for (int i = 0; i < plan->uniform_count; i++) plan->uniform_cells[i] = uniform_cell(batch, plan->uniforms[i].place);
  }
  double **slots = batch->slots + ONDO_MOST_SLOTS;
  memcpy(slots, plan->uniform_cells, ONDO_USUAL_UNIFORMS * sizeof *slots);
  for (int i = ONDO_USUAL_UNIFORMS; i < plan->uniform_count; i++) slots[i] = plan->uniform_cells[i];
}

/* ---- Leaving a block ---- */

static ondo_mask all_positions(const ondo_batch *batch) {
  return batch->compact ? ondo_mask_of_first(batch->count) : batch->mask;
}

/* `positions` must all be the block's. */
static ondo_mask lanes_of(const ondo_batch *batch, ondo_mask positions) {
  return batch->compact ? lanes_at(positions, &batch->mask, batch->inside) : positions;
}

static void branch(ondo_batch *batch, int target, int next) {
  const ondo_mask all = all_positions(batch), holds = ondo_mask_both(batch->tiles.holds, all);
  if (!ondo_mask_any(&holds) || ondo_mask_same(&holds, &all)) {
    send(batch, ondo_mask_any(&holds) ? target : next, batch->mask);
    return;
  }
  const ondo_mask taken = lanes_of(batch, holds);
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
    const ondo_mask same = ondo_mask_both(equal(choices, batch->tiles.count, choice), left);
    left = ondo_mask_without(left, same);
    const bool is_unanimous = !peeled && !ondo_mask_any(&left);
    send(batch, destination(from, choice, next), is_unanimous ? batch->mask : lanes_of(batch, same));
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
  case ONDO_OP_CALL: fill(slots[step->out[0].slot], batch->tiles.count, from->targets[1]); break;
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
    if (step->form) step = ONDO_OWN(ondo_compute)(step, batch->slots, &batch->tiles);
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

static void note_columns(ondo_batch *batch, const ondo_lane_plan *plan) {
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++)
    if (port->place.kind == ONDO_PLACE_COLUMN)
      ondo_ahead_note(&batch->ahead, ondo_pool_column(batch->pool, port->place.index));
}

static void run_block(ondo_batch *batch, int block, ondo_lane_plan *plan) {
  /* For a few objects, whole columns are not worth fetching. */
  if (batch->tiles.ahead && batch->count >= ONDO_CHUNK / 32) note_columns(batch, plan);
  batch->compact = is_better_compact(batch, plan);
  (batch->compact ? open_compact : open_dense)(batch, plan);
  open_uniforms(batch, plan);
  run_steps(batch, plan->steps, block + 1);
  (batch->compact ? close_compact : close_dense)(batch, plan);
  batch->variables_written |= plan->variables_written;
  batch->carried = batch->compact && !plan->calls ? plan : NULL;
}

/* ---- The chunk ---- */

static bool must_park(const ondo_batch *batch, int block) {
  const bool queue_full =
      (int64_t)batch->executable->plans[block].queue_cells * batch->count > ONDO_QUEUE_CELLS - batch->queue_size;
  return batch->executable->serial[block] || queue_full || batch->loop_trips > MOST_LOOP_TRIPS;
}

/* A few objects are quicker by themselves, unless they have far to go and could share that way with others. */
static bool is_better_parked(const ondo_batch *batch, const ondo_lane_plan *plan) {
  if (batch->count >= ONDO_SMALLEST_BATCH) return false;
  return !batch->pending_count || batch->count * (plan->scalar_cost + PARKING_COST) < ONDO_BLOCK_COST;
}

static bool finish_in_order(ondo_vm *vm, const ondo_routine *routine) {
  ondo_batch *batch = vm->batch;
  if (batch->queue_size && !ondo_mask_any(&batch->parked) && ondo_batch_play_lone_sum(batch)) return true;
  const ondo_mask unfinished = ondo_mask_either(batch->queued, batch->parked);
  ONDO_EACH_BIT(lane, unfinished) {
    if (ondo_mask_has(&batch->queued, lane)) ondo_batch_play_queue(batch, lane);
    if (!ondo_mask_has(&batch->parked, lane)) continue;
    ONDO_EACH (variable, routine->variables)
      if (batch->variables_written >> *variable % 64 & 1)
        routine->executable->cells[*variable] = variable_of(batch, *variable)[lane];
    const int row = ondo_batch_row(batch, lane);
    if (!ondo_scalar_run(vm, routine, batch->parked_at[lane], row, row + 1, 0)) return false;
  }
  return true;
}

static bool run_chunk(ondo_vm *vm, const ondo_routine *routine, const ondo_chunk *chunk) {
  ondo_batch *batch = vm->batch;
  ondo_executable *executable = routine->executable;
  batch->runtime = vm->runtime;
  batch->executable = executable;
  batch->pool = &vm->runtime->state.pools[executable->code->script];
  batch->chunk = *chunk;
  batch->lowest_pending = routine->entry;
  batch->loop_trips = batch->queue_size = batch->queued_steps = 0;
  batch->variables_written = 0;
  batch->mask = batch->parked = batch->queued = (ondo_mask){{0}};
  batch->tiles.ahead = batch->pool->count >= ONDO_FEWEST_ROWS_AHEAD && !chunk->rows ? &batch->ahead : NULL;
  if (batch->tiles.ahead)
    ondo_ahead_begin(&batch->ahead, vm->runtime->pass_number, chunk->first_row + ONDO_CHUNK, batch->pool->count);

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

const ondo_lanes ONDO_OWN(ondo_lanes) = {
    ONDO_OWN(ondo_forms), run_chunk, equal, at_most, count_set, list, gather, scatter, fill};
