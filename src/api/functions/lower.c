/* The blocks that call the host's functions. */
#include "api/world.h"
#include "blocks/logic.h"
#include "compile/variables.h"

/* One use of such a block. Its kernels' arguments are `self`, and then the cells of the others. */
typedef struct call_site {
  const ondo_host_function *function;
  ondo_type *types; /* of the arguments */
  ondo_type result;
  ondo_variant zero; /* of that type */
  int switch_off;    /* as for Call */
  ondo_symbol wait;  /* if it may stay pending */

  /* Working room. The function may drive a script that comes here again, which must then find its own. */
  ondo_variant *arguments;
  bool in_use;
  ondo_column_kernel columns;
} call_site;

/* The kernels of a call that may stay pending give its ondo_call_stage before the result. */
enum { OUT_STAGE, OUT_RESULT };

/* ---- Calling ---- */

static void fill_arguments(const ondo_kernel_call *call, ondo_variant *arguments) {
  const call_site *site = call->data;
  const double *cells = call->in + 1;
  ONDO_EACH (type, site->types) {
    ondo_variant_from_cells(arguments++, &call->runtime->state, *type, cells, 1);
    cells += ondo_type_width(*type);
  }
}

static ondo_status invoke(ondo_kernel_call *call, ondo_call *made, ondo_variant *arguments) {
  const call_site *site = call->data;
  ondo_world *world = site->function->world;
  const ondo_function_desc *desc = &site->function->desc;
  fill_arguments(call, arguments);
  made->world = world;
  made->user = desc->user;
  if (site->function->signature.takes_self && ondo_object_find(&call->runtime->state, call->in[0])) {
    const ondo_tenant *tenant = ondo_tenant_find(world, call->in[0]);
    made->self = (ondo_handle)call->in[0];
    made->self_attachment = tenant ? tenant->attachment : 0;
  }
  made->arguments = arguments;
  made->count = (size_t)ONDO_LENGTH(site->types);
  made->result = site->zero;

  world->lent = !desc->pure;
  world->calls_under_way++;
  ondo_status status = desc->function(made);
  world->calls_under_way--;
  world->lent = false;
  return status;
}

static ondo_status make_call(ondo_kernel_call *call, ondo_call *made) {
  call_site *site = (call_site *)call->data;
  ondo_memory *memory = call->runtime->state.memory;
  const bool borrows = !site->in_use;
  const size_t size = sizeof(ondo_variant) * (1 + (size_t)ONDO_LENGTH(site->types));
  ondo_variant *arguments = borrows ? site->arguments : ondo_memory_allocate(memory, size);
  if (!arguments) return ONDO_ERROR_MEMORY;
  site->in_use = true;
  ondo_status status = invoke(call, made, arguments);
  site->in_use = !borrows;
  if (!borrows) ondo_memory_free(memory, arguments, size);
  return status;
}

/* Gives what went wrong, or NULL. */
static const char *take_result(ondo_kernel_call *call, ondo_status status, const ondo_call *made, double *cells) {
  const call_site *site = call->data;
  if (status == ONDO_PENDING) return "it returned ONDO_PENDING, but was registered without `cancel`";
  if (status != ONDO_OK) return made->error ? made->error : ondo_status_text(status);
  status = site->result ? ondo_variant_to_cells(&made->result, &call->runtime->state, site->result, cells) : ONDO_OK;
  if (status == ONDO_ERROR_MEMORY) return ondo_status_text(status);
  return status == ONDO_OK ? NULL : "its result is not of the type that its signature gives";
}

static void fail(ondo_kernel_call *call, const char *problem) {
  const call_site *site = call->data;
  ondo_report(call->runtime->reporter, ONDO_ERROR, call->where, "%s failed: %s (the handler is switched off)",
              site->function->signature.name, problem);
  if (site->switch_off) call->runtime->state.globals[site->switch_off] = 1;
  call->failed = !site->switch_off;
}

static void call_plain(ondo_kernel_call *call) {
  ondo_call made = {0};
  double cells[ONDO_WIDEST] = {0};
  const char *problem = take_result(call, make_call(call, &made), &made, cells);
  /* Only now, since scripts that the function drove have used the same room. */
  for (int i = 0, width = ondo_type_width(((const call_site *)call->data)->result); i < width; i++)
    call->out[i] = cells[i];
  if (problem) fail(call, problem);
}

static void call_pure(ondo_kernel_call *call) {
  const call_site *site = call->data;
  ondo_call made = {0};
  const char *problem = take_result(call, make_call(call, &made), &made, call->out);
  if (problem)
    ondo_report_once(call->runtime->reporter, ONDO_ERROR, call->where, "%s failed: %s (its result is taken as zero)",
                     site->function->signature.name, problem);
}

/* ---- Columns ---- */

/* What the host wrote may be anything, but a bool or an object in a cell may not. */
static void tidy_results(const ondo_state *state, ondo_type type, double *cells, int count) {
  for (int i = 0; type == ONDO_TYPE_BOOL && i < count; i++) cells[i] = cells[i] != 0;
  for (int i = 0; type == ONDO_TYPE_OBJECT && i < count; i++)
    if (!(cells[i] > 0 && cells[i] < 0x1p53 && ondo_object_find(state, cells[i]))) cells[i] = 0;
}

static void call_columns(const ondo_column_call *call) {
  const call_site *site = call->data;
  const ondo_function_desc *desc = &site->function->desc;
  const int first = !site->function->signature.takes_self;
  desc->columns(
      &(ondo_columns){desc->user, (size_t)call->count, call->in + first, (size_t)(call->in_count - first), call->out});
  tidy_results(&call->runtime->state, site->result, call->out[0], call->count);
}

static void call_columns_for_one(ondo_kernel_call *call) {
  const call_site *site = call->data;
  double **in = site->columns.room, **out = in + call->in_count;
  const int width = ondo_type_width(site->result);
  for (int k = 0; k < call->in_count; k++) *in[k] = call->in[k];
  for (int k = 0; k < width; k++) *out[k] = 0;
  call_columns(&(ondo_column_call){call->runtime, site, 1, (const double *const *)in, call->in_count, out});
  for (int k = 0; k < width; k++) call->out[k] = *out[k];
}

/* ---- Staying pending ---- */

static double waiter_of(const ondo_kernel_call *call) {
  return ondo_pool_column(&call->runtime->state.pools[call->script], ONDO_COLUMN_HANDLE)[call->row];
}

static void start_pending(ondo_kernel_call *call) {
  const call_site *site = call->data;
  const ondo_ticket ticket = ondo_pending_begin(site->function, waiter_of(call), site->wait, site->result);
  ondo_call made = {.ticket = ticket};
  ondo_status status = ticket ? make_call(call, &made) : ONDO_ERROR_MEMORY;
  made.ticket = ticket; /* whatever the function wrote there */
  if (ticket) ondo_pending_started(site->function->world, &made, status == ONDO_PENDING);
  memset(call->out + OUT_RESULT, 0, sizeof(double) * (size_t)ondo_type_width(site->result));
  const char *problem = take_result(call, status == ONDO_PENDING ? ONDO_OK : status, &made, call->out + OUT_RESULT);
  call->out[OUT_STAGE] = status == ONDO_PENDING ? ONDO_CALL_PENDING : ONDO_CALL_FINISHED;
  if (problem && status != ONDO_PENDING) fail(call, problem);
}

static void poll_pending(ondo_kernel_call *call) {
  const call_site *site = call->data;
  ondo_variant value;
  ondo_call_stage stage = ondo_pending_poll(site->function->world, waiter_of(call), site->wait, &value);
  bool lacks_memory = stage == ONDO_CALL_FINISHED && site->result &&
                      ondo_variant_to_cells(&value, &call->runtime->state, site->result, call->out + OUT_RESULT);
  call->out[OUT_STAGE] = lacks_memory ? ONDO_CALL_PENDING : stage;
}

static void report_pending(ondo_kernel_call *call) {
  const call_site *site = call->data;
  ondo_variant error = {.text = ""};
  ondo_pending_poll(site->function->world, waiter_of(call), site->wait, &error);
  ondo_report_once(call->runtime->reporter, ONDO_ERROR, call->where, "%s failed: %s (that run of the handler ends)",
                   site->function->signature.name, error.text);
}

/* ---- Lowering ---- */

static ondo_value lower_argument(ondo_lowering *l, const ondo_host_function *function,
                                 const ondo_host_parameter *parameter, const ondo_node *node) {
  if (!node) return ondo_constant(l, (ondo_type)parameter->accepts, &parameter->default_number);
  const char *what = ondo_arena_print(l->compiler->scratch, "'%s' of %s", parameter->name, function->signature.name);
  ondo_value value = ondo_lower_as(l, node, parameter->accepts, what);
  if (value.is_list) ONDO_LOWER_ERROR(l, "%s cannot be a list; the host can read one with ondo_list_get", what);
  if (value.is_list) return (ondo_value){0};
  return value.type == ONDO_TYPE_OBJECT && function->desc.columns ? ondo_alive_or_none(l, value) : value;
}

static ondo_place *lower_arguments(ondo_lowering *l, const ondo_use *use, call_site *site) {
  const ondo_host_function *function = site->function;
  const ondo_host_parameter *parameters = function->signature.parameters;
  const ondo_place self = function->signature.takes_self ? ondo_self(l).at[0] : ONDO_CONST(l, 0);
  ondo_place *cells = NULL;
  ONDO_PUSH(l->compiler->scratch, cells, self);
  for (int i = 0; i < use->count; i++) {
    const ondo_host_parameter *parameter = i < ONDO_LENGTH(parameters) ? &parameters[i] : &ONDO_LAST(parameters);
    if (parameter->rest && !use->args[i].node) continue;
    ondo_value value = lower_argument(l, function, parameter, use->args[i].node);
    if (value.type) ONDO_PUSH(l->arena, site->types, value.type);
    ondo_append_cells(l, &value, &cells);
  }
  site->arguments = ONDO_NEW(l->arena, ondo_variant, 1 + ONDO_LENGTH(site->types));
  l->where = use->node->where;
  l->ir->origin = (ondo_origin){use->node->text, l->where};
  return cells;
}

/* As for Call, the object steps aside first. */
static void emit_call(ondo_lowering *l, const ondo_use *use, call_site *site, ondo_kernel *kernel, ondo_place *out,
                      int out_count) {
  ondo_run_interrupt(l);
  ondo_ir_step_aside(l->ir);
  site->switch_off = ondo_run_need_switch(l);
  ondo_run_leave_if_off(l);
  const ondo_place *in = lower_arguments(l, use, site);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){kernel, site, ONDO_KERNEL_OPAQUE}, in, ONDO_LENGTH(in), out, out_count);
  ondo_run_leave_if_off(l);
}

/* An edit of the arguments gives another name, so the call is cancelled and made anew. */
static void note_wait(ondo_lowering *l, const ondo_use *use, call_site *site) {
  const ondo_run *run = l->run;
  if (!run->sleeper || l->actor) return;
  const char *name = ondo_arena_print(l->compiler->scratch, "%s#%d in %s, worded %x", site->function->signature.name,
                                      run->wait_count, run->key, (unsigned)use->node->wording);
  name = ondo_texts_intern(&site->function->world->symbols, name, strlen(name));
  if (!name) ondo_abandon(l->arena->escape);
  site->wait = (ondo_symbol)ondo_text_id(name);
  ondo_call_waits *waits = ondo_part_need(l->compiler, ONDO_CALL_WAITS_PART, sizeof *waits);
  ONDO_PUSH(
      l->arena, waits->all,
      (ondo_call_wait){site->wait, l->script->index, run->sleeper->point, ONDO_LENGTH(run->sleeper->points),
                       site->switch_off ? site->switch_off : ONDO_LAST(l->compiler->program->handlers)->switched_off});
}

static void jump_at_stage(ondo_lowering *l, const ondo_place *out, ondo_call_stage stage, ondo_label label) {
  ondo_ir_jump_if(l->ir, ONDO_OP2(l, EQUAL, out[OUT_STAGE], ONDO_CONST(l, stage)), label);
}

static void keep_result(ondo_lowering *l, const ondo_storage *result, const ondo_place *out) {
  for (int i = 0; i < ondo_type_width(result->type); i++) ondo_ir_store(l->ir, result->at[i], out[OUT_RESULT + i]);
}

static void lower_pending(ondo_lowering *l, const ondo_use *use, call_site *site) {
  ondo_label start = ondo_ir_new_label(l->ir), wait = ondo_ir_new_label(l->ir), over = ondo_ir_new_label(l->ir);
  ondo_storage result = ondo_storage_named(l, site->result, NULL, NULL);
  ondo_place out[OUT_RESULT + ONDO_WIDEST];
  const int out_count = OUT_RESULT + ondo_type_width(site->result);
  ondo_ir_label(l->ir, start);
  emit_call(l, use, site, start_pending, out, out_count);
  keep_result(l, &result, out);
  jump_at_stage(l, out, ONDO_CALL_FINISHED, over);

  ondo_ir_label(l->ir, wait);
  ondo_suspend(l, ONDO_CONST(l, 0), false);
  note_wait(l, use, site);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){poll_pending, site, ONDO_KERNEL_PER_OBJECT}, NULL, 0, out, out_count);
  keep_result(l, &result, out);
  jump_at_stage(l, out, ONDO_CALL_PENDING, wait);
  jump_at_stage(l, out, ONDO_CALL_UNKNOWN, start);
  jump_at_stage(l, out, ONDO_CALL_FINISHED, over);
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){report_pending, site, ONDO_KERNEL_ORDERED | ONDO_KERNEL_PER_OBJECT}, NULL, 0,
                 NULL, 0);
  ondo_run_leave(l);

  ondo_ir_label(l->ir, over);
  result.open = true;
  ONDO_EACH (link, use->chain) {
    ondo_use into;
    if (ondo_bind(l, *link, &into) && into.args[0].storage)
      ondo_write(l, into.args[0].storage, ondo_storage_load(l, &result));
  }
}

void ondo_host_function_lower(ondo_lowering *l, ondo_use *use) {
  const ondo_host_function *function = (const ondo_host_function *)use->node->block;
  const int accepts = function->signature.result;
  call_site *site = ONDO_BOX(l->arena, call_site, function, .result = accepts ? ondo_accepted_type(l, accepts) : 0);
  site->zero = (ondo_variant){ondo_variant_type_of(site->result), .vector = {0}};
  if (site->result == ONDO_TYPE_TEXT) site->zero.text = "";
  if (site->result == ONDO_TYPE_ROTATION) site->zero.vector[3] = 1;
  if (function->desc.cancel) {
    lower_pending(l, use, site);
    return;
  }
  use->result = (ondo_value){site->result, .open = true};
  if (!function->desc.pure) {
    emit_call(l, use, site, call_plain, use->result.at, ondo_width(&use->result));
    return;
  }
  const ondo_place *in = lower_arguments(l, use, site);
  ondo_kernel_spec spec = {call_pure, site};
  if (function->desc.columns) {
    const int count = ONDO_LENGTH(in) + ondo_width(&use->result);
    site->columns = (ondo_column_kernel){call_columns, ONDO_NEW(l->arena, double *, count)};
    for (int k = 0; k < count; k++) site->columns.room[k] = ONDO_NEW(l->arena, double, ONDO_CHUNK);
    spec = (ondo_kernel_spec){call_columns_for_one, site, .columns = &site->columns};
  }
  ondo_ir_kernel(l->ir, spec, in, ONDO_LENGTH(in), use->result.at, ondo_width(&use->result));
}
