#include "vm/batch.h"

#include "vm/scalar.h"

enum {
  /* A little over a chunk, so that registers do not share cache sets. */
  REGISTER_CELLS = ONDO_CHUNK + ONDO_ROW_GROUP,
  /* After this many trips round loops the rest is parked, so that a runaway handler is caught in one object's time. */
  MOST_LOOP_TRIPS = 1 << 16,
  /* A switch picks out this many destinations with vector compares, and any others object by object. */
  MOST_PEELED_CASES = 6,
  CACHE_LINE = 64
};

struct ondo_batch {
  size_t size;
  const ondo_lanes *lanes;
  double *registers, *variables, *queue;
  double **slots;
  ondo_mask *waiting; /* by block */
  uint64_t *pending;  /* a bit for each block where any object waits */

  /* The chunk. */
  ondo_runtime *runtime;
  ondo_executable *executable;
  const ondo_pool *pool;
  int first_row, groups;
  int lowest_pending, pending_count, loop_trips, queue_size;
  ondo_mask parked, queued;
  int parked_at[ONDO_CHUNK], queue_first[ONDO_CHUNK], queue_last[ONDO_CHUNK];

  /* The block. When it is compact, position i of a slot holds lane inside[i]; otherwise position and lane agree. */
  ondo_mask mask;
  int count, active_groups;
  bool compact, listed;
  int inside[ONDO_CHUNK], outside[ONDO_CHUNK], outside_count;
};

static int larger(int a, int b) { return a > b ? a : b; }
static int groups_for(int count) { return (count + ONDO_ROW_GROUP - 1) / ONDO_ROW_GROUP; }

static const ondo_lanes *choose_lanes(bool portable) {
#ifdef ONDO_HAVE_AVX2
  if (!portable && __builtin_cpu_supports("avx2")) return &ondo_lanes_avx2;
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
  uint64_t any = 0;
  for (int word = 0; word < ONDO_MASK_WORDS; word++) {
    batch->waiting[block].words[word] |= mask.words[word];
    any |= mask.words[word];
  }
  if (any) mark_pending(batch, block);
}

static int take_lowest_block(ondo_batch *batch) {
  int word = batch->lowest_pending >> 6;
  while (!batch->pending[word]) word++;
  int block = word * 64 + __builtin_ctzll(batch->pending[word]);
  batch->pending[word] &= batch->pending[word] - 1;
  batch->pending_count--;
  batch->lowest_pending = block;
  batch->mask = batch->waiting[block];
  batch->waiting[block] = (ondo_mask){{0}};
  batch->count = ondo_mask_count(&batch->mask);
  batch->listed = false;
  return block;
}

static const int *inside(ondo_batch *batch) {
  if (!batch->listed) ondo_mask_list(&batch->mask, batch->inside);
  batch->listed = true;
  return batch->inside;
}

static ondo_mask both(ondo_mask a, ondo_mask b) {
  for (int word = 0; word < ONDO_MASK_WORDS; word++) a.words[word] &= b.words[word];
  return a;
}

static ondo_mask without(ondo_mask a, ondo_mask b) {
  for (int word = 0; word < ONDO_MASK_WORDS; word++) a.words[word] &= ~b.words[word];
  return a;
}

static bool has(const ondo_mask *mask, int lane) { return mask->words[lane >> 6] >> (lane & 63) & 1; }

static void park(ondo_batch *batch, int block) {
  const int *lanes = inside(batch);
  for (int i = 0; i < batch->count; i++) {
    batch->parked_at[lanes[i]] = block;
    ondo_mask_set(&batch->parked, lanes[i]);
  }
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
  return ondo_pool_column(batch->pool, place.index) + batch->first_row;
}

static void fill(double *cells, int count, double value) {
  for (int i = 0; i < count; i++) cells[i] = value;
}

static void gather(double *restrict packed, const double *restrict home, const int *lanes, int count) {
  for (int i = 0; i < count; i++) packed[i] = home[lanes[i]];
}

static void scatter(const double *restrict packed, double *restrict home, const int *lanes, int count) {
  for (int i = 0; i < count; i++) home[lanes[i]] = packed[i];
}

/* A dense block computes in place for every lane, so the lanes outside it are saved first and put back after. */
static void open_ports(ondo_batch *batch, const ondo_plan *plan) {
  int width = batch->groups * ONDO_ROW_GROUP, outside = width - batch->count;
  batch->compact = batch->count * plan->inside_cost < width * plan->lane_cost + outside * plan->outside_cost;
  batch->active_groups = batch->compact ? groups_for(batch->count) : batch->groups;
  batch->outside_count = 0;
  if (!batch->compact && outside && plan->outside_cost) {
    ondo_mask others = without(ondo_mask_of_first(width), batch->mask);
    batch->outside_count = ondo_mask_list(&others, batch->outside);
  }

  for (const ondo_port *port = plan->uniforms; port < plan->uniforms + plan->uniform_count; port++) {
    const double *from =
        port->place.kind == ONDO_PLACE_GLOBAL ? batch->runtime->state.globals : batch->executable->cells;
    fill(batch->slots[port->slot], ONDO_ROW_GROUP, from[port->place.index]);
  }
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++) {
    double *home = home_of(batch, port->place), *spare = register_of(batch, port->slot);
    if (batch->compact) {
      if (port->read) gather(spare, home, inside(batch), batch->count);
    } else {
      if (port->written) gather(spare, home, batch->outside, batch->outside_count);
      batch->slots[port->slot] = home;
    }
  }
}

static void close_ports(ondo_batch *batch, const ondo_plan *plan) {
  for (const ondo_port *port = plan->ports; port < plan->ports + plan->port_count; port++) {
    double *spare = batch->slots[port->slot] = register_of(batch, port->slot);
    if (!port->written) continue;
    if (batch->compact)
      scatter(spare, home_of(batch, port->place), inside(batch), batch->count);
    else
      scatter(spare, home_of(batch, port->place), batch->outside, batch->outside_count);
  }
}

static double *cell_at(const ondo_batch *batch, ondo_operand operand, int position) {
  return &batch->slots[operand.slot][operand.stride ? position : 0];
}

/* ---- Kernels and the queue ---- */

static ondo_kernel_call prepare_call(const ondo_batch *batch, const ondo_instruction *from) {
  double *in = batch->executable->arguments;
  return (ondo_kernel_call){
      batch->runtime, from->site->data,           from->origin->where,       batch->executable->code->script,
      .in = in,       .in_count = from->in_count, .out = in + from->in_count};
}

/* A column often holds one value for a whole crowd, as that of the player does. */
static bool same_for_all(ondo_batch *batch, ondo_operand operand) {
  if (!operand.stride) return true;
  const int *lanes = inside(batch);
  const double *cells = batch->slots[operand.slot];
  int last = batch->count - 1;
  if (batch->compact || lanes[last] == last)
    return !memcmp((const char *)cells, cells + 1, sizeof *cells * (size_t)last);
  for (int i = 1; i <= last; i++)
    if (ondo_double_bits(cells[lanes[i]]) != ondo_double_bits(cells[lanes[0]])) return false;
  return true;
}

static void run_on_columns(ondo_batch *batch, const ondo_lane_step *step) {
  const ondo_instruction *from = step->instruction;
  double **in = from->site->columns->room, **out = in + from->in_count;
  const int *lanes = inside(batch), count = batch->count;
  const bool packed = batch->compact || lanes[count - 1] == count - 1;
  for (int k = 0; k < from->in_count; k++) {
    const double *cells = batch->slots[step->in[k].slot];
    if (!step->in[k].stride)
      fill(in[k], count, *cells);
    else if (packed)
      memcpy(in[k], cells, sizeof *cells * (size_t)count);
    else
      gather(in[k], cells, lanes, count);
  }
  for (int k = 0; k < from->out_count; k++) fill(out[k], count, 0);
  from->site->columns->run(
      &(ondo_column_call){batch->runtime, from->site->data, count, (const double *const *)in, from->in_count, out});
  for (int k = 0; k < from->out_count; k++) {
    double *cells = batch->slots[step->out[k].slot];
    if (packed)
      memcpy(cells, out[k], sizeof *cells * (size_t)count);
    else
      scatter(out[k], cells, lanes, count);
  }
}

static void run_kernel(ondo_batch *batch, const ondo_lane_step *step) {
  const ondo_instruction *from = step->instruction;
  ondo_kernel_call call = prepare_call(batch, from);
  double *in = batch->executable->arguments;
  bool once = from->site->uniform, varies = !once;
  for (int k = 0; k < from->in_count; k++) {
    varies |= step->in[k].stride != 0;
    once = once && same_for_all(batch, step->in[k]);
  }
  if (!once && from->site->columns) {
    run_on_columns(batch, step);
    return;
  }
  const int *lanes = varies ? inside(batch) : NULL;

  for (int i = 0; i < (once ? 1 : batch->count); i++) {
    int lane = varies ? lanes[i] : 0, position = batch->compact ? i : lane;
    call.row = batch->first_row + lane;
    for (int k = 0; k < from->in_count; k++) in[k] = *cell_at(batch, step->in[k], position);
    fill(call.out, from->out_count, 0);
    from->site->kernel(&call);
    for (int k = 0; k < from->out_count; k++) *cell_at(batch, step->out[k], position) = call.out[k];
  }
  for (int k = 0; once && k < from->out_count; k++)
    fill(batch->slots[step->out[k].slot], (step->out[k].stride ? batch->active_groups : 1) * ONDO_ROW_GROUP,
         call.out[k]);
}

/* A record is its instruction, the object's next record, and the arguments. */
enum { RECORD_INSTRUCTION, RECORD_NEXT, RECORD_ARGUMENTS };

static void enqueue(ondo_batch *batch, const ondo_lane_step *step) {
  const ondo_instruction *from = step->instruction;
  const int *lanes = inside(batch);
  for (int i = 0; i < batch->count; i++) {
    int lane = lanes[i], at = batch->queue_size;
    double *record = &batch->queue[at];
    record[RECORD_INSTRUCTION] = (double)(from - batch->executable->code->instructions);
    record[RECORD_NEXT] = -1;
    for (int k = 0; k < from->in_count; k++)
      record[RECORD_ARGUMENTS + k] = *cell_at(batch, step->in[k], batch->compact ? i : lane);
    if (has(&batch->queued, lane))
      batch->queue[batch->queue_last[lane] + RECORD_NEXT] = at;
    else
      batch->queue_first[lane] = at;
    ondo_mask_set(&batch->queued, lane);
    batch->queue_last[lane] = at;
    batch->queue_size += RECORD_ARGUMENTS + from->in_count;
  }
}

static void play_queue(ondo_batch *batch, int lane) {
  double *globals = batch->runtime->state.globals;
  for (int at = batch->queue_first[lane]; at >= 0; at = (int)batch->queue[at + RECORD_NEXT]) {
    const ondo_instruction *from = &batch->executable->code->instructions[(int)batch->queue[at + RECORD_INSTRUCTION]];
    double *in = &batch->queue[at + RECORD_ARGUMENTS];
    for (int k = 0; k < from->in_count; k++)
      if (from->in[k].kind == ONDO_PLACE_GLOBAL) in[k] = globals[from->in[k].index];
    if (from->op == ONDO_OP_KERNEL) {
      ondo_kernel_call call = prepare_call(batch, from);
      call.row = batch->first_row + lane;
      call.in = in;
      from->site->kernel(&call);
    } else {
      globals[from->out[0].index] =
          ondo_op_evaluate(from->op, in[0], from->in_count > 1 ? in[1] : 0, from->in_count > 2 ? in[2] : 0);
    }
  }
}

/* ---- Leaving a block ---- */

static ondo_mask lanes_at(ondo_batch *batch, ondo_mask positions) {
  if (!batch->compact) return both(positions, batch->mask);
  positions = both(positions, ondo_mask_of_first(batch->count));
  const int *lanes = inside(batch);
  ondo_mask found = {{0}};
  for (int word = 0; word < ONDO_MASK_WORDS; word++)
    for (uint64_t bits = positions.words[word]; bits; bits &= bits - 1)
      ondo_mask_set(&found, lanes[word * 64 + __builtin_ctzll(bits)]);
  return found;
}

static void branch(ondo_batch *batch, const ondo_lane_step *step, int next) {
  int target = step->instruction->targets[0];
  if (!step->a.stride && !step->b.stride) {
    send(batch, batch->lanes->compare(step, batch->slots, 1).words[0] & 1 ? target : next, batch->mask);
    return;
  }
  ondo_mask taken = batch->lanes->compare(step, batch->slots, batch->active_groups);
  /* Branches tend to go one way, and mapping positions to lanes costs by the bit. */
  if (batch->compact && ondo_mask_count(&taken) * 2 > batch->count)
    taken = without(batch->mask, lanes_at(batch, without(ondo_mask_of_first(batch->count), taken)));
  else
    taken = lanes_at(batch, taken);
  send(batch, target, taken);
  send(batch, next, without(batch->mask, taken));
}

static int destination(const ondo_instruction *from, double choice, int next) {
  if (from->op == ONDO_OP_RETURN) return (int)choice;
  return choice >= 0 && choice < from->target_count ? from->targets[(int)choice] : next;
}

static int first_of(const ondo_mask *mask) {
  for (int word = 0; word < ONDO_MASK_WORDS; word++)
    if (mask->words[word]) return word * 64 + __builtin_ctzll(mask->words[word]);
  return -1;
}

static void fan_out(ondo_batch *batch, const ondo_lane_step *step, int next) {
  const ondo_instruction *from = step->instruction;
  if (!step->a.stride) {
    send(batch, destination(from, *cell_at(batch, step->a, 0), next), batch->mask);
    return;
  }
  double choice[ONDO_ROW_GROUP], *operands[] = {batch->slots[step->a.slot], choice};
  const ondo_lane_step equal = {ONDO_OP_IF_EQUAL, .a = {0, ONDO_ROW_GROUP}, .b = {1, 0}};
  ondo_mask left = batch->compact ? ondo_mask_of_first(batch->count) : batch->mask;
  for (int peeled = 0, position; peeled < MOST_PEELED_CASES && (position = first_of(&left)) >= 0; peeled++) {
    fill(choice, ONDO_ROW_GROUP, operands[0][position]);
    ondo_mask same = both(batch->lanes->compare(&equal, operands, batch->active_groups), left);
    left = without(left, same);
    bool all = !peeled && first_of(&left) < 0;
    send(batch, destination(from, choice[0], next), all ? batch->mask : lanes_at(batch, same));
  }
  for (int word = 0; word < ONDO_MASK_WORDS; word++)
    for (uint64_t bits = left.words[word]; bits; bits &= bits - 1) {
      int position = word * 64 + __builtin_ctzll(bits), block = destination(from, operands[0][position], next);
      ondo_mask_set(&batch->waiting[block], batch->compact ? inside(batch)[position] : position);
      mark_pending(batch, block);
    }
}

static void leave_block(ondo_batch *batch, const ondo_lane_step *step, int next) {
  const int *targets = step->instruction->targets;
  double *variable = batch->slots[step->to.slot];
  int width = batch->active_groups * ONDO_ROW_GROUP;
  switch (step->op) {
  case ONDO_OP_END: break;
  case ONDO_OP_SWITCH:
  case ONDO_OP_RETURN: fan_out(batch, step, next); break;
  case ONDO_OP_JUMP: send(batch, targets[0], batch->mask); break;
  case ONDO_OP_CALL:
    fill(variable, width, targets[1]);
    send(batch, targets[0], batch->mask);
    break;
  case ONDO_OP_LOOP:
    for (int i = 0; i < width; i++) variable[i]++;
    batch->loop_trips++;
    send(batch, targets[0], batch->mask);
    break;
  default: branch(batch, step, next);
  }
}

static void run_block(ondo_batch *batch, int block, const ondo_plan *plan) {
  const ondo_lane_step *step = plan->steps, *end = step + plan->step_count;
  open_ports(batch, plan);
  while ((step = batch->lanes->compute(step, end, batch->slots, batch->active_groups)) < end &&
         !ondo_op_ends_block(step->op)) {
    if (step->deferred)
      enqueue(batch, step);
    else
      run_kernel(batch, step);
    step++;
  }
  if (step < end)
    leave_block(batch, step, block + 1);
  else
    send(batch, block + 1, batch->mask);
  close_ports(batch, plan);
}

/* ---- The chunk ---- */

static bool finish_in_order(ondo_vm *vm, const ondo_routine *routine) {
  ondo_batch *batch = vm->batch;
  for (int word = 0; word < ONDO_MASK_WORDS; word++)
    for (uint64_t bits = batch->queued.words[word] | batch->parked.words[word]; bits; bits &= bits - 1) {
      int lane = word * 64 + __builtin_ctzll(bits), row = batch->first_row + lane;
      if (has(&batch->queued, lane)) play_queue(batch, lane);
      if (!has(&batch->parked, lane)) continue;
      ONDO_EACH (variable, routine->variables)
        routine->executable->cells[*variable] = variable_of(batch, *variable)[lane];
      if (!ondo_scalar_run(vm, routine, batch->parked_at[lane], row, row + 1, 0)) return false;
    }
  return true;
}

bool ondo_batch_run(ondo_vm *vm, const ondo_routine *routine, int first_row, int width, ondo_mask mask) {
  ondo_batch *batch = vm->batch;
  ondo_executable *executable = routine->executable;
  batch->runtime = vm->runtime;
  batch->executable = executable;
  batch->pool = &vm->runtime->state.pools[executable->code->script];
  batch->first_row = first_row;
  batch->groups = groups_for(width);
  batch->lowest_pending = routine->entry;
  batch->loop_trips = batch->queue_size = 0;
  batch->parked = batch->queued = (ondo_mask){{0}};

  send(batch, routine->entry, mask);
  while (batch->pending_count) {
    int block = take_lowest_block(batch);
    const ondo_plan *plan = &executable->plans[block];
    bool queue_full = (int64_t)plan->queue_cells * batch->count > ONDO_QUEUE_CELLS - batch->queue_size;
    if (executable->serial[block] || queue_full || batch->loop_trips > MOST_LOOP_TRIPS)
      park(batch, block);
    else
      run_block(batch, block, plan);
  }
  return finish_in_order(vm, routine);
}
