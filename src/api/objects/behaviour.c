/* The host's requests of machines and actions. */
#include "api/world.h"
#include "blocks/behaviour/action.h"
#include "blocks/behaviour/machine.h"
#include "blocks/behaviour/queue.h"
#include "space/hierarchy.h"
#include "space/near.h"

/* A request is its object, its number and its arguments, as ondo_queue_send takes them. */
enum { REQUEST_OBJECT, REQUEST_NUMBER, REQUEST_ARGUMENTS };

/* ---- A door for scripts that have no queue, and so no routine that serves one ---- */

#define DOORS_PART "doors"

static void take_request(ondo_kernel_call *call) {
  const ondo_buffer *request = call->data;
  memcpy(call->out, ONDO_BUFFER_ITEMS(request, double) + REQUEST_NUMBER, request->size - sizeof(double));
}

static void lower_door(ondo_lowering *l) {
  const ondo_behaviour *behaviour = ondo_behaviour_of(l, l->script->index);
  if (!behaviour->requests || behaviour->queue) return;
  const ondo_server *server = ondo_server_of(l);
  const ondo_handler **doors =
      ondo_part_need(l->compiler, DOORS_PART, sizeof(ondo_handler *) * (size_t)ONDO_LENGTH(l->compiler->scripts));
  ondo_subroutine serve = {ondo_ir_new_label(l->ir), server->caller};
  ondo_place *taken = ONDO_NEW(l->compiler->scratch, ondo_place, 1 + behaviour->argument_count);
  doors[l->script->index] = ondo_routine_begin(l, ONDO_PHASE_CALLED, "requests", NULL);
  ondo_ir_store(l->ir, server->asked, ONDO_CONST(l, 0));
  ondo_ir_call(l->ir, serve);
  ondo_ir_end(l->ir);

  ondo_ir_label(l->ir, serve.entry);
  ondo_kernel_spec spec = {take_request, &l->compiler->world->request, ONDO_KERNEL_PER_OBJECT};
  ondo_ir_kernel(l->ir, spec, NULL, 0, taken, 1 + behaviour->argument_count);
  for (int i = 0; i < behaviour->argument_count; i++) ondo_ir_store(l->ir, server->arguments[i], taken[1 + i]);
  ondo_ir_switch(l->ir, taken[0], server->requests, ONDO_LENGTH(server->requests));
  ondo_ir_return(l->ir, serve);
}

const ondo_family ondo_door_family = {"The host's requests", .lowered = lower_door};

/* ---- Serving ---- */

typedef struct target {
  const ondo_slot *object;
  const ondo_behaviour *behaviour;
} target;

static ondo_status find_target(const ondo_world *world, ondo_handle object, ondo_symbol name, target *found) {
  ondo_status status = ondo_symbol_is_valid(world, name) ? ondo_objects_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_behaviour *all = ondo_program_part(&world->game->program, ONDO_BEHAVIOUR_PART);
  found->object = ondo_handle_find(world, object);
  if (found->object) found->behaviour = &all[found->object->script];
  return found->object ? ONDO_OK : ONDO_ERROR_NOT_FOUND;
}

/* Gives room for its arguments, or NULL if memory ran out. */
static double *begin_request(ondo_world *world, const target *to, int number) {
  size_t size = sizeof(double) * (size_t)(REQUEST_ARGUMENTS + to->behaviour->argument_count);
  ondo_buffer_clear(&world->request);
  double *request = ondo_buffer_extend(&world->request, size);
  if (!request) return NULL;
  memset(request, 0, size);
  request[REQUEST_OBJECT] = to->object->handle;
  request[REQUEST_NUMBER] = number;
  return request + REQUEST_ARGUMENTS;
}

static bool run_door(ondo_runtime *runtime, const ondo_handler *door, int row) {
  runtime->nested_requests++;
  bool healthy = ondo_vm_run_nested(runtime->vm, &door->routine, row);
  runtime->nested_requests--;
  return healthy;
}

static ondo_status serve(ondo_world *world, const target *to) {
  ondo_runtime *runtime = &world->game->simulation.runtime;
  const ondo_handler *const *doors = ondo_program_part(&world->game->program, DOORS_PART);
  const ondo_handler *server = to->behaviour->queue ? to->behaviour->server : doors[to->object->script];
  if (to->object->row >= runtime->state.pools[to->object->script].settled ||
      runtime->nested_requests >= ONDO_MOST_NESTED_OBJECTS || (world->game->simulation.over && !world->calls_under_way))
    return ONDO_ERROR_STATE;

  bool in_a_pass = world->calls_under_way > 0;
  if (!in_a_pass) ondo_vm_begin_between_passes(runtime->vm);
  if (!in_a_pass && server->verdict.asks_nearness) ondo_near_begin_phase(runtime);
  ondo_kernel_call call = {runtime, to->behaviour, .in = ONDO_BUFFER_ITEMS(&world->request, double),
                           .in_count = ONDO_BUFFER_COUNT(&world->request, double)};
  if (to->behaviour->queue)
    ondo_queue_send(&call);
  else
    call.failed = !run_door(runtime, server, to->object->row);
  if (!in_a_pass) ondo_history_close_all(runtime->history);
  if (!in_a_pass && ondo_hierarchy_in_use(runtime)) ondo_hierarchy_follow(runtime);
  return call.failed ? ONDO_ERROR_SCRIPT : ONDO_OK;
}

static double cell_of(const ondo_world *world, const target *of, const ondo_field *field) {
  return *ondo_object_cell(ondo_world_state(world), of->object, field->column);
}

/* ---- Machines ---- */

static ondo_status find_machine(const ondo_world *world, ondo_handle object, ondo_symbol name, target *to,
                                const ondo_machine **found) {
  ondo_status status = find_target(world, object, name, to);
  if (status != ONDO_OK) return status;
  ONDO_EACH (machine, to->behaviour->machines) {
    *found = *machine;
    if ((*machine)->subject.name == ondo_symbol_in_game(world, name)) return ONDO_OK;
  }
  return ONDO_ERROR_NOT_FOUND;
}

static ondo_status find_state(const ondo_world *world, ondo_handle object, ondo_symbol machine_name, ondo_symbol name,
                              target *to, const ondo_machine_state **found) {
  const ondo_machine *machine;
  ondo_status status =
      ondo_symbol_is_valid(world, name) ? find_machine(world, object, machine_name, to, &machine) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  *found = ondo_state_named(machine, ondo_symbol_in_game(world, name));
  return *found ? ONDO_OK : ONDO_ERROR_NOT_FOUND;
}

static ondo_status write_argument(ondo_world *world, const ondo_machine_state *state, const ondo_named_variant *given,
                                  double *cells) {
  if (!ondo_symbol_is_valid(world, given->name)) return ONDO_ERROR_ARGUMENT;
  ONDO_EACH (argument, state->arguments) {
    if (argument->name == ondo_symbol_in_game(world, given->name))
      return ondo_variant_to_cells(&given->value, &world->game->simulation.runtime.state, argument->field->type, cells);
    cells += ondo_field_width(argument->field);
  }
  return ONDO_ERROR_NOT_FOUND;
}

ondo_status ondo_machine_enter(ondo_world *world, ondo_handle object, ondo_symbol machine, ondo_symbol state,
                               const ondo_named_variant *arguments, size_t count) {
  target to;
  const ondo_machine_state *found;
  ondo_status status =
      arguments || !count ? find_state(world, object, machine, state, &to, &found) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_permit permit = ondo_access_begin(world);
  double *cells = begin_request(world, &to, found->request), *cell = cells;
  if (!cells) return ondo_access_end(world, permit, ONDO_ERROR_MEMORY);
  ONDO_EACH (argument, found->arguments)
    for (int i = 0; i < ondo_field_width(argument->field); i++) *cell++ = argument->start[i];
  for (size_t i = 0; i < count && status == ONDO_OK; i++) status = write_argument(world, found, &arguments[i], cells);
  return ondo_access_end(world, permit, status == ONDO_OK ? serve(world, &to) : status);
}

static ondo_status ask(ondo_world *world, const target *to, int request, const double *argument) {
  ondo_permit permit = ondo_access_begin(world);
  double *cells = begin_request(world, to, request);
  if (cells && argument) *cells = *argument;
  return ondo_access_end(world, permit, cells ? serve(world, to) : ONDO_ERROR_MEMORY);
}

ondo_status ondo_machine_pop(ondo_world *world, ondo_handle object, ondo_symbol machine, ondo_symbol state) {
  target to;
  const ondo_machine_state *found;
  ondo_status status = find_state(world, object, machine, state, &to, &found);
  if (status != ONDO_OK) return status;
  return found->machine->has_priorities ? ask(world, &to, found->request + 1, NULL) : ONDO_ERROR_TYPE;
}

ondo_status ondo_machine_current(const ondo_world *world, ondo_handle object, ondo_symbol machine, ondo_symbol *state) {
  target of;
  const ondo_machine *found;
  ondo_status status = state ? find_machine(world, object, machine, &of, &found) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  int number = (int)cell_of(world, &of, found->current);
  *state = number ? ondo_symbol_of(world, found->names[number - 1]) : 0;
  return ONDO_OK;
}

/* ---- Actions ---- */

static ondo_status find_move(const ondo_world *world, ondo_handle object, ondo_symbol name, target *to,
                             const ondo_move **found) {
  ondo_status status = find_target(world, object, name, to);
  if (status != ONDO_OK) return status;
  *found = ondo_move_named(to->behaviour, ondo_symbol_in_game(world, name));
  return *found ? ONDO_OK : ONDO_ERROR_NOT_FOUND;
}

static ondo_status ask_of_move(ondo_world *world, ondo_handle object, ondo_symbol action, int request) {
  target to;
  const ondo_move *move;
  ondo_status status = find_move(world, object, action, &to, &move);
  if (status != ONDO_OK) return status;
  if (request != ONDO_ACTIVATE) return ask(world, &to, move->request + request, NULL);
  return move->kind == ONDO_MOVE_GROUP ? ONDO_ERROR_TYPE : ask(world, &to, move->request, &(double){ONDO_UNBUFFERED});
}

ondo_status ondo_action_activate(ondo_world *world, ondo_handle object, ondo_symbol action) {
  return ask_of_move(world, object, action, ONDO_ACTIVATE);
}

ondo_status ondo_action_deactivate(ondo_world *world, ondo_handle object, ondo_symbol action) {
  return ask_of_move(world, object, action, ONDO_DEACTIVATE);
}

ondo_status ondo_action_cancel(ondo_world *world, ondo_handle object, ondo_symbol action) {
  return ask_of_move(world, object, action, ONDO_CANCEL);
}

ondo_status ondo_action_is_active(const ondo_world *world, ondo_handle object, ondo_symbol action, bool *active) {
  target of;
  const ondo_move *move;
  ondo_status status = active ? find_move(world, object, action, &of, &move) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  *active = false;
  for (int word = 0; word < ONDO_LENGTH(move->repertoire->active); word++)
    *active |= (ondo_to_bits(cell_of(world, &of, move->repertoire->active[word])) & move->members[word]) != 0;
  return ONDO_OK;
}
