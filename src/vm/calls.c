/* A batch's calls of kernels, and its queue of what must happen in the objects' order. */
#include "vm/batch.h"

static double *cell_at(const ondo_batch *batch, ondo_operand operand, int position) {
  return &batch->slots[operand.slot][operand.uniform ? 0 : position];
}

/* Whether the block's objects hold the first positions, with no gap. */
static bool is_packed(const ondo_batch *batch) { return batch->compact || batch->count == batch->chunk.width; }

static ondo_kernel_call prepare_call(const ondo_batch *batch, const ondo_instruction *from) {
  double *in = batch->executable->arguments;
  return (ondo_kernel_call){
      batch->runtime, from->site->data,           from->origin->where,       batch->executable->code->script,
      .in = in,       .in_count = from->in_count, .out = in + from->in_count};
}

/* ---- Kernels ---- */

/* A column often holds one value for a whole crowd, as that of the player does. */
static bool same_for_all(ondo_batch *batch, ondo_operand operand) {
  if (operand.uniform) return true;
  const double *cells = batch->slots[operand.slot];
  if (is_packed(batch)) return !memcmp((const char *)cells, cells + 1, sizeof *cells * (size_t)(batch->count - 1));
  const ondo_lane *lanes = ondo_batch_inside(batch);
  for (int i = 1; i < batch->count; i++)
    if (ondo_double_bits(cells[lanes[i]]) != ondo_double_bits(cells[lanes[0]])) return false;
  return true;
}

static void call_at(const ondo_batch *batch, const ondo_lane_step *step, ondo_kernel_call *call, int position) {
  const ondo_instruction *from = step->instruction;
  for (int k = 0; k < from->in_count; k++) batch->executable->arguments[k] = *cell_at(batch, step->in[k], position);
  for (int k = 0; k < from->out_count; k++) call->out[k] = 0;
  from->site->kernel(call);
}

static void call_once(const ondo_batch *batch, const ondo_lane_step *step) {
  ondo_kernel_call call = prepare_call(batch, step->instruction);
  const int lane = ondo_mask_first(&batch->mask);
  call.row = ondo_batch_row(batch, lane);
  call_at(batch, step, &call, batch->compact ? 0 : lane);
  for (int k = 0; k < step->instruction->out_count; k++)
    batch->lanes->fill(batch->slots[step->out[k].slot], batch->tiles.count, call.out[k]);
}

static void call_for_each(ondo_batch *batch, const ondo_lane_step *step) {
  ondo_kernel_call call = prepare_call(batch, step->instruction);
  const ondo_lane *lanes = ondo_batch_inside(batch);
  for (int i = 0; i < batch->count; i++) {
    const int position = batch->compact ? i : lanes[i];
    call.row = ondo_batch_row(batch, lanes[i]);
    call_at(batch, step, &call, position);
    for (int k = 0; k < step->instruction->out_count; k++) batch->slots[step->out[k].slot][position] = call.out[k];
  }
}

static const int *rows_of(ondo_batch *batch) {
  const ondo_lane *lanes = ondo_batch_inside(batch);
  for (int i = 0; i < batch->count; i++) batch->rows[i] = ondo_batch_row(batch, lanes[i]);
  return batch->rows;
}

static void call_on_columns(ondo_batch *batch, const ondo_lane_step *step) {
  const ondo_instruction *from = step->instruction;
  const int count = batch->count;
  double *lent[ONDO_MOST_LENT_COLUMNS], **in = from->site->columns->room ? from->site->columns->room : lent;
  double **out = in + from->in_count;
  for (int k = 0; k < ONDO_MOST_LENT_COLUMNS; k++) lent[k] = batch->lent[k];
  for (int k = 0; k < from->in_count; k++) {
    double *cells = batch->slots[step->in[k].slot];
    if (step->in[k].uniform)
      batch->lanes->fill(in[k], count, *cells);
    else if (!is_packed(batch))
      batch->lanes->gather(in[k], cells, ondo_batch_inside(batch), count);
    else if (in == lent)
      in[k] = cells;
    else
      memcpy(in[k], cells, sizeof *cells * (size_t)count);
  }
  for (int k = 0; k < from->out_count; k++) batch->lanes->fill(out[k], count, 0);
  from->site->columns->run(&(ondo_column_call){batch->runtime, from->site->data, count, (const double *const *)in,
                                               from->in_count, out, from->out_count, batch->executable->code->script,
                                               from->site->uniform ? NULL : rows_of(batch)});
  for (int k = 0; k < from->out_count; k++) {
    double *cells = batch->slots[step->out[k].slot];
    if (is_packed(batch))
      memcpy(cells, out[k], sizeof *cells * (size_t)count);
    else
      batch->lanes->scatter(out[k], cells, ondo_batch_inside(batch), count);
  }
}

void ondo_batch_call(ondo_batch *batch, const ondo_lane_step *step) {
  const ondo_instruction *from = step->instruction;
  bool once = from->site->uniform;
  for (int k = 0; once && k < from->in_count; k++) once = same_for_all(batch, step->in[k]);
  if (once)
    call_once(batch, step);
  else if (from->site->columns)
    call_on_columns(batch, step);
  else
    call_for_each(batch, step);
}

/* ---- The queue ---- */

/* Takes one cell, and the arguments follow. */
typedef struct record {
  int instruction;
  int next; /* of the same object; -1 for none */
} record;

static record *record_at(const ondo_batch *batch, int cell) { return (record *)(void *)&batch->queue[cell]; }

void ondo_batch_enqueue(ondo_batch *batch, const ondo_lane_step *step) {
  const ondo_instruction *from = step->instruction;
  const ondo_lane *lanes = ondo_batch_inside(batch);
  const int first = batch->queue_size, size = 1 + from->in_count, count = batch->count;
  const record fresh = {(int)(from - batch->executable->code->instructions), -1};
  for (int i = 0, at = first; i < count; i++, at += size) {
    const int lane = lanes[i];
    *record_at(batch, at) = fresh;
    if (ondo_mask_has(&batch->queued, lane))
      record_at(batch, batch->queue_last[lane])->next = at;
    else
      batch->queue_first[lane] = at;
    batch->queue_last[lane] = at;
  }
  for (int k = 0; k < from->in_count; k++) {
    double *argument = &batch->queue[first + 1 + k];
    for (int i = 0; i < count; i++, argument += size)
      *argument = *cell_at(batch, step->in[k], batch->compact ? i : lanes[i]);
  }
  batch->queued = ondo_mask_either(batch->queued, batch->mask);
  batch->queue_size += size * count;
  batch->queued_steps++;
}

void ondo_batch_play_queue(ondo_batch *batch, int lane) {
  double *globals = batch->runtime->state.globals;
  for (int at = batch->queue_first[lane]; at >= 0; at = record_at(batch, at)->next) {
    const ondo_instruction *from = &batch->executable->code->instructions[record_at(batch, at)->instruction];
    double *in = &batch->queue[at + 1];
    for (int k = 0; k < from->in_count; k++)
      if (from->in[k].kind == ONDO_PLACE_GLOBAL) in[k] = globals[from->in[k].index];
    if (from->op == ONDO_OP_KERNEL) {
      ondo_kernel_call call = prepare_call(batch, from);
      call.row = ondo_batch_row(batch, lane);
      call.in = in;
      from->site->kernel(&call);
    } else {
      globals[from->out[0].index] =
          ondo_op_evaluate(from->op, in[0], from->in_count > 1 ? in[1] : 0, from->in_count > 2 ? in[2] : 0);
    }
  }
}

bool ondo_batch_play_lone_sum(ondo_batch *batch) {
  const ondo_instruction *from = &batch->executable->code->instructions[record_at(batch, 0)->instruction];
  if (batch->queued_steps != 1 || from->op != ONDO_OP_ADD || from->in[1].kind == ONDO_PLACE_GLOBAL) return false;
  if (from->in[0].kind != ONDO_PLACE_GLOBAL || from->in[0].index != from->out[0].index) return false;
  double *global = &batch->runtime->state.globals[from->out[0].index], sum = *global;
  for (int at = 0; at < batch->queue_size; at += 3) sum += batch->queue[at + 2];
  *global = sum;
  return true;
}
