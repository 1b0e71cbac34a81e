/* Calls that the host has yet to finish. Each object's are a list, found by its slot. Indices count from 1. */
#include "api/world.h"

typedef struct pending {
  const ondo_host_function *function; /* NULL while the place is free */
  double object;
  ondo_symbol wait;
  uint32_t generation;
  int next;
  bool starting; /* the function is still running, so its script has yet to wait */
  ondo_call_stage stage;
  ondo_variant value; /* at first, only the result's type */
  ondo_buffer text;
  ondo_handle self;
  uint64_t self_attachment;
} pending;

static pending *call_at(const ondo_functions *functions, int index) {
  return &ONDO_BUFFER_ITEMS(&functions->calls, pending)[index - 1];
}

static ondo_ticket ticket_of(const ondo_functions *functions, int index) {
  return (ondo_ticket)call_at(functions, index)->generation << 32 | (ondo_ticket)index;
}

/* 0 if that call is over. */
static int index_of(const ondo_functions *functions, ondo_ticket ticket) {
  uint32_t index = (uint32_t)ticket;
  bool there = index && index <= (uint32_t)ONDO_BUFFER_COUNT(&functions->calls, pending);
  return there && call_at(functions, (int)index)->function && ticket_of(functions, (int)index) == ticket ? (int)index
                                                                                                         : 0;
}

static int *first_of(const ondo_functions *functions, double object) {
  return &ONDO_BUFFER_ITEMS(&functions->first_calls, int)[ondo_slot_index(object)];
}

void ondo_functions_free(ondo_functions *functions) {
  for (int index = 1; index <= ONDO_BUFFER_COUNT(&functions->calls, pending); index++)
    ondo_buffer_free(&call_at(functions, index)->text);
  ondo_buffer_free(&functions->calls);
  ondo_buffer_free(&functions->first_calls);
  ondo_arena_free(&functions->arena);
}

/* ---- Ending ---- */

static void release(ondo_functions *functions, int index, bool tells_host) {
  pending *call = call_at(functions, index);
  const ondo_function_desc *desc = &call->function->desc;
  const ondo_call made = {call->function->world, desc->user, call->self, call->self_attachment,
                          .ticket = ticket_of(functions, index)};
  int *link = first_of(functions, call->object);
  while (*link != index) link = &call_at(functions, *link)->next;
  *link = call->next;
  call->function = NULL;
  call->generation++;
  call->next = functions->free_call;
  functions->free_call = index;
  functions->pending_count--;
  if (tells_host && call->stage == ONDO_CALL_PENDING) desc->cancel(&made);
}

static bool is_awaited(const ondo_world *world, const pending *call) {
  const ondo_state *state = ondo_world_state(world);
  const ondo_call_waits *waits = ondo_program_part(&world->game->program, ONDO_CALL_WAITS_PART);
  const ondo_slot *object = ondo_object_find(state, call->object);
  if (call->starting || !object || !waits) return call->starting;
  ONDO_EACH (wait, waits->all)
    if (wait->name == call->wait && wait->script == object->script)
      return *ondo_object_cell(state, object, wait->column) == wait->point && !state->globals[wait->switch_off];
  return false;
}

void ondo_pending_sweep(ondo_world *world, bool all) {
  ondo_functions *functions = &world->functions;
  for (int index = 1; functions->pending_count && index <= ONDO_BUFFER_COUNT(&functions->calls, pending); index++)
    if (call_at(functions, index)->function && (all || !is_awaited(world, call_at(functions, index))))
      release(functions, index, true);
}

/* ---- Beginning ---- */

static bool make_room(ondo_functions *functions, double object) {
  if (!ondo_buffer_need(&functions->first_calls, ondo_slot_index(object), sizeof(int))) return false;
  if (functions->free_call) return true;
  if (!ondo_buffer_append(&functions->calls, &(pending){.text.memory = functions->calls.memory}, sizeof(pending)))
    return false;
  functions->free_call = ONDO_BUFFER_COUNT(&functions->calls, pending);
  return true;
}

ondo_ticket ondo_pending_begin(const ondo_host_function *function, double object, ondo_symbol wait, ondo_type result) {
  ondo_functions *functions = &function->world->functions;
  if (!make_room(functions, object)) return 0;
  for (int index = *first_of(functions, object), next; index; index = next) {
    next = call_at(functions, index)->next;
    const pending *earlier = call_at(functions, index);
    /* A run that restarts may still be marked as waiting here. */
    bool replaced = earlier->wait == wait && !earlier->starting;
    if (replaced || !is_awaited(function->world, earlier)) release(functions, index, true);
  }
  const int index = functions->free_call;
  pending *call = call_at(functions, index);
  functions->free_call = call->next;
  *call = (pending){function,
                    object,
                    wait,
                    call->generation,
                    *first_of(functions, object),
                    true,
                    ONDO_CALL_PENDING,
                    {ondo_variant_type_of(result)},
                    call->text};
  *first_of(functions, object) = index;
  functions->pending_count++;
  return ticket_of(functions, index);
}

void ondo_pending_started(ondo_world *world, const ondo_call *made, bool stays_pending) {
  int index = index_of(&world->functions, made->ticket);
  pending *call = call_at(&world->functions, index);
  call->starting = false;
  call->self = made->self;
  call->self_attachment = made->self_attachment;
  if (!stays_pending) release(&world->functions, index, false);
}

ondo_call_stage ondo_pending_poll(const ondo_world *world, double object, ondo_symbol wait, ondo_variant *value) {
  const ondo_functions *functions = &world->functions;
  if (ondo_slot_index(object) >= ONDO_BUFFER_COUNT(&functions->first_calls, int)) return ONDO_CALL_UNKNOWN;
  for (int index = *first_of(functions, object); index; index = call_at(functions, index)->next) {
    const pending *call = call_at(functions, index);
    if (call->object != object || call->wait != wait) continue;
    *value = call->value;
    return call->stage;
  }
  return ONDO_CALL_UNKNOWN;
}

/* ---- The host's answer ---- */

static ondo_status answer(ondo_world *world, ondo_ticket ticket, ondo_call_stage stage, const ondo_variant *value) {
  ondo_status status = ondo_objects_check(world);
  if (status != ONDO_OK) return status;
  int index = index_of(&world->functions, ticket);
  pending *call = index ? call_at(&world->functions, index) : NULL;
  if (!call || call->stage != ONDO_CALL_PENDING) return ONDO_ERROR_NOT_FOUND;
  status = ondo_variant_check(value, stage == ONDO_CALL_FAILED ? ONDO_TYPE_TEXT : (ondo_type)call->value.type);
  if (status != ONDO_OK) return status;

  ondo_permit permit = ondo_access_begin(world);
  ondo_buffer_clear(&call->text);
  if (value->type == ONDO_VARIANT_TEXT && !ondo_buffer_append(&call->text, value->text, strlen(value->text) + 1))
    return ondo_access_end(world, permit, ONDO_ERROR_MEMORY);
  call->value = *value;
  if (value->type == ONDO_VARIANT_TEXT) call->value.text = call->text.bytes;
  call->stage = stage;
  return ondo_access_end(world, permit, ONDO_OK);
}

ondo_status ondo_call_finish(ondo_world *world, ondo_ticket ticket, const ondo_variant *result) {
  return answer(world, ticket, ONDO_CALL_FINISHED, result ? result : &(ondo_variant){ONDO_VARIANT_NONE});
}

ondo_status ondo_call_fail(ondo_world *world, ondo_ticket ticket, const char *error) {
  return answer(world, ticket, ONDO_CALL_FAILED, &(ondo_variant){ONDO_VARIANT_TEXT, .text = error});
}
