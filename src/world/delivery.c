#include "world/delivery.h"

#include "space/near.h"
#include "world/simulation.h"

enum { FIELD_BITS = 20, FIELD_MASK = (1 << FIELD_BITS) - 1 };

/* A route is an ondo_keyed: one script's handlers of one message, the first in `row` and the last in `index`. */
static uint64_t route_key(int table, int script) { return (uint64_t)table << FIELD_BITS | (uint64_t)script; }
static int route_table(uint64_t key) { return (int)(key >> FIELD_BITS & FIELD_MASK); }
static int route_script(uint64_t key) { return (int)(key & FIELD_MASK); }

static uint64_t route_of(const ondo_handler *handler) {
  return route_key(((const ondo_message *)handler->data)->table, handler->script);
}

bool ondo_courier_init(ondo_courier *courier, const ondo_program *program, ondo_memory *memory) {
  const ondo_mail *mail = ondo_program_part(program, ONDO_MAIL_PART);
  *courier = (ondo_courier){mail && mail->messages ? mail : NULL, {memory}, {memory}, {memory}};
  if (!courier->mail) return true;
  ondo_handler *const *handlers = program->phases[ONDO_PHASE_MESSAGE];
  for (int i = 0; i < ONDO_LENGTH(handlers); i++)
    ondo_buffer_append(&courier->routes, &(ondo_keyed){route_of(handlers[i]), i, i}, sizeof(ondo_keyed));
  size_t pools = (size_t)ONDO_LENGTH(program->settings.schema.pools);
  if (courier->routes.failed || !ondo_sort(&courier->routes) ||
      !ondo_buffer_extend(&courier->taken, sizeof(int) * pools))
    return false;

  ondo_keyed *routes = ONDO_BUFFER_ITEMS(&courier->routes, ondo_keyed);
  int count = 0;
  for (int i = 0; i < ONDO_LENGTH(handlers); i++) {
    if (count && routes[count - 1].key == routes[i].key)
      routes[count - 1].index = routes[i].index;
    else
      routes[count++] = routes[i];
  }
  courier->routes.size = sizeof *routes * (size_t)count;
  return true;
}

void ondo_courier_free(ondo_courier *courier) {
  ondo_buffer_free(&courier->routes);
  ondo_buffer_free(&courier->taken);
  ondo_buffer_free(&courier->deliveries);
}

int ondo_messages_waiting(const ondo_simulation *simulation) {
  const ondo_mail *mail = simulation->courier.mail;
  return mail ? simulation->runtime.state.pools[mail->order_table].count : 0;
}

/* ---- Who gets what. A delivery's key is at first its receiver's script and row, and `row` is its route. ---- */

static void add_delivery(ondo_courier *courier, int route, int row, int message) {
  const ondo_keyed *routes = ONDO_BUFFER_ITEMS(&courier->routes, ondo_keyed);
  ondo_keyed delivery = {(uint64_t)route_script(routes[route].key) << 32 | (uint64_t)row, route, message};
  if (ONDO_BUFFER_COUNT(&courier->deliveries, ondo_keyed) < courier->most_deliveries)
    ondo_buffer_append(&courier->deliveries, &delivery, sizeof delivery);
  else
    courier->deliveries.failed = true;
}

static void address(ondo_courier *courier, const ondo_state *state, int table, int message) {
  const ondo_keyed *routes = ONDO_BUFFER_ITEMS(&courier->routes, ondo_keyed);
  int count = ONDO_BUFFER_COUNT(&courier->routes, ondo_keyed);
  const ondo_pool *messages = &state->pools[table];
  if (ondo_pool_column(messages, ONDO_MAIL_BROADCAST)[message] == 0) {
    const ondo_slot *receiver = ondo_object_find(state, ondo_pool_column(messages, ONDO_MAIL_RECEIVER)[message]);
    int route = receiver ? ondo_first_at_least(routes, count, route_key(table, receiver->script)) : count;
    if (route < count && routes[route].key == route_key(table, receiver->script))
      add_delivery(courier, route, receiver->row, message);
    return;
  }
  for (int route = ondo_first_at_least(routes, count, route_key(table, 0));
       route < count && route_table(routes[route].key) == table; route++)
    for (int row = 0; row < state->pools[route_script(routes[route].key)].settled && !courier->deliveries.failed; row++)
      add_delivery(courier, route, row, message);
}

/* Gives each delivery its final key, its sweep and then its route, and its receiver's row. */
static void assign_sweeps(ondo_courier *courier) {
  const ondo_keyed *routes = ONDO_BUFFER_ITEMS(&courier->routes, ondo_keyed);
  ondo_keyed *deliveries = ONDO_BUFFER_ITEMS(&courier->deliveries, ondo_keyed), before = {UINT64_MAX};
  uint64_t sweep = 0;
  for (int i = 0; i < ONDO_BUFFER_COUNT(&courier->deliveries, ondo_keyed); i++) {
    const ondo_keyed delivery = deliveries[i];
    if (delivery.key != before.key)
      sweep = 0;
    else if (delivery.row != before.row && routes[delivery.row].row < routes[before.row].index)
      sweep++;
    deliveries[i] = (ondo_keyed){sweep << 2 * FIELD_BITS | routes[delivery.row].key, (int)(delivery.key & INT32_MAX),
                                 delivery.index};
    before = delivery;
  }
}

static bool plan_deliveries(ondo_simulation *simulation, int count) {
  ondo_courier *courier = &simulation->courier;
  const ondo_state *state = &simulation->runtime.state;
  const double *names = ondo_pool_column(&state->pools[courier->mail->order_table], 0);
  int *taken = ONDO_BUFFER_ITEMS(&courier->taken, int);
  ONDO_EACH (message, courier->mail->messages) taken[(*message)->table] = 0;
  ondo_buffer_clear(&courier->deliveries);
  courier->most_deliveries = simulation->runtime.caps.events;
  for (int i = 0; i < count; i++) {
    const ondo_message *message =
        ondo_map_get(&courier->mail->by_name, ONDO_KEY(ondo_texts_get(state->texts, (int)names[i])), 0);
    address(courier, state, message->table, taken[message->table]++);
  }
  if (courier->deliveries.failed || !ondo_sort(&courier->deliveries)) return false;
  assign_sweeps(courier);
  return ondo_sort(&courier->deliveries);
}

/* ---- The passes ---- */

static void run_handler(ondo_simulation *simulation, const ondo_handler *handler, uint64_t sweep) {
  const ondo_keyed *all = ONDO_BUFFER_ITEMS(&simulation->courier.deliveries, ondo_keyed);
  int count = ONDO_BUFFER_COUNT(&simulation->courier.deliveries, ondo_keyed);
  uint64_t key = sweep << 2 * FIELD_BITS | route_of(handler);
  int first = ondo_first_at_least(all, count, key);
  simulation->runtime.inbox = all + first;
  simulation->runtime.inbox_count = ondo_first_at_least(all, count, key + 1) - first;
  ondo_run_for_inbox(simulation, handler);
}

static void drop_first(ondo_pool *table, int count) {
  ondo_pool_move(table, 0, count, table->count - count);
  table->count -= count;
}

void ondo_deliver(ondo_simulation *simulation, int count) {
  ondo_courier *courier = &simulation->courier;
  ondo_runtime *runtime = &simulation->runtime;
  if (!count) return;
  if (!plan_deliveries(simulation, count)) {
    if (ONDO_BUFFER_COUNT(&courier->deliveries, ondo_keyed) < courier->most_deliveries)
      ondo_runtime_out_of_memory(runtime, simulation->last_ran);
    else
      ondo_report_once(runtime->reporter, ONDO_ERROR, simulation->last_ran,
                       "the messages that are waiting have more than %d receivers in all, so they are dropped",
                       courier->most_deliveries);
  } else if (courier->deliveries.size) {
    if (simulation->program->needs_positions[ONDO_PHASE_MESSAGE]) ondo_near_begin_phase(runtime);
    const ondo_keyed *last =
        ONDO_BUFFER_ITEMS(&courier->deliveries, ondo_keyed) + ONDO_BUFFER_COUNT(&courier->deliveries, ondo_keyed) - 1;
    for (uint64_t sweep = 0; sweep <= last->key >> 2 * FIELD_BITS; sweep++)
      ONDO_EACH (handler, simulation->program->phases[ONDO_PHASE_MESSAGE]) run_handler(simulation, *handler, sweep);
  }
  drop_first(&runtime->state.pools[courier->mail->order_table], count);
  ONDO_EACH (message, courier->mail->messages)
    drop_first(&runtime->state.pools[(*message)->table], ONDO_BUFFER_ITEMS(&courier->taken, int)[(*message)->table]);
}
