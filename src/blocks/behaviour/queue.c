#include "blocks/behaviour/queue.h"

enum { MOST_IN_A_ROW = 32 };

/* The columns. OPENED holds the number of a pass, so a queue that a failed handler left open counts as closed. */
enum { OPENED, PUT, TAKEN, ENTRIES };

#define QUEUE_FIELD "@queue of requests"

void ondo_queue_need(ondo_lowering *l, ondo_behaviour *behaviour) {
  if (behaviour->queue) return;
  /* One more than is served, to tell a full row from a runaway. */
  int cells = ENTRIES + (MOST_IN_A_ROW + 1) * (1 + behaviour->argument_count);
  ondo_field field = {QUEUE_FIELD, ONDO_TYPE_NUMBER, .list_capacity = cells - 1, .flags = ONDO_FIELD_SCRATCH};
  behaviour->queue = ondo_field_need(l->compiler, behaviour->script, field, NULL)->column;
  l->compiler->learned = true;
}

ondo_kernel_spec ondo_queue_spec(ondo_kernel *kernel, const ondo_behaviour *behaviour) {
  return (ondo_kernel_spec){kernel, behaviour, .accesses = {{ONDO_WRITES, ONDO_OF_SELF, QUEUE_FIELD}}};
}

static double *cell(const ondo_kernel_call *call, int row, int index) {
  const ondo_behaviour *behaviour = call->data;
  return ondo_pool_column(&call->runtime->state.pools[behaviour->script], behaviour->queue + index) + row;
}

static double *entry(const ondo_kernel_call *call, int row, int position, int part) {
  const ondo_behaviour *behaviour = call->data;
  return cell(call, row, ENTRIES + position * (1 + behaviour->argument_count) + part);
}

/* Takes the request from the kernel's second argument on. */
static void put(const ondo_kernel_call *call, int row, bool open) {
  if (!open) {
    *cell(call, row, OPENED) = (double)call->runtime->pass_number;
    *cell(call, row, PUT) = *cell(call, row, TAKEN) = 0;
  }
  int position = (int)*cell(call, row, PUT);
  if (call->in_count == 1 || position > MOST_IN_A_ROW) return;
  for (int k = 1; k < call->in_count; k++) *entry(call, row, position, k - 1) = call->in[k];
  ++*cell(call, row, PUT);
}

void ondo_queue_put(ondo_kernel_call *call) { put(call, call->row, call->in[0] != 0); }

void ondo_queue_take(ondo_kernel_call *call) {
  const ondo_behaviour *behaviour = call->data;
  int position = (int)(*cell(call, call->row, TAKEN))++;
  bool empty = call->in[0] != 0 || position == *cell(call, call->row, PUT);
  if (empty || position == MOST_IN_A_ROW) {
    *cell(call, call->row, OPENED) = 0;
    call->out[0] = empty ? ONDO_QUEUE_EMPTY : ONDO_QUEUE_RUNAWAY;
    return;
  }
  for (int k = 0; k <= behaviour->argument_count; k++) call->out[k] = *entry(call, call->row, position, k);
}

void ondo_queue_describe(ondo_kernel_call *call) {
  const ondo_behaviour *behaviour = call->data;
  ondo_buffer *line = &call->runtime->line;
  const char *names[MOST_IN_A_ROW + 1];
  ondo_buffer_clear(line);
  for (int i = 0; i <= MOST_IN_A_ROW; i++) {
    names[i] = behaviour->requests[(int)*entry(call, call->row, i, 0)].name;
    int earlier = 0;
    while (names[earlier] != names[i]) earlier++;
    if (earlier == i) ondo_buffer_print(line, i ? ", '%s'" : "'%s'", names[i]);
  }
  call->out[0] = ondo_runtime_intern_line(call->runtime, call->where);
  call->out[1] = *entry(call, call->row, 0, 0);
}

void ondo_queue_report(ondo_kernel_call *call) {
  const ondo_behaviour *behaviour = call->data;
  ondo_report_once(call->runtime->reporter, ONDO_ERROR, behaviour->requests[(int)call->in[1]].where,
                   "more than %d requests in a row, for %s; the rest are dropped", MOST_IN_A_ROW,
                   ondo_texts_get(call->runtime->state.texts, (int)call->in[0]));
}

void ondo_queue_send(ondo_kernel_call *call) {
  const ondo_behaviour *behaviour = call->data;
  ondo_runtime *runtime = call->runtime;
  int row = ondo_object_find(&runtime->state, call->in[0])->row;
  bool open = *cell(call, row, OPENED) == (double)runtime->pass_number;
  if (!open && runtime->nested_requests == ONDO_MOST_NESTED_OBJECTS) {
    ondo_report_once(runtime->reporter, ONDO_ERROR, call->where,
                     "more than %d objects are changing each other's states or actions at once; '%s' is dropped",
                     ONDO_MOST_NESTED_OBJECTS, behaviour->requests[(int)call->in[1]].name);
    return;
  }
  put(call, row, open);
  if (open) return;
  runtime->nested_requests++;
  call->failed = !ondo_vm_run_nested(runtime->vm, &behaviour->server->routine, row);
  runtime->nested_requests--;
}
