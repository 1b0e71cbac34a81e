#include "input/input.h"

#include "input/events.h"
#include "input/readings.h"
#include "input/rebind.h"

#include <math.h>

/* Enough for any human hands between two ticks, so that the first keys of a game allocate nothing. */
enum { USUAL_EVENTS = 64 };

/* ---- Beginning and ending ---- */

static size_t readings_size(const ondo_input *input) {
  return sizeof(ondo_reading) * ONDO_MOST_PLAYERS * (size_t)input->action_count;
}

static void come_to_rest(ondo_reading *reading) {
  ondo_reading rest = {.direction = ONDO_PART_NONE,
                       .last_direction = ONDO_PART_NONE,
                       .bindings = reading->bindings,
                       .binding_count = reading->binding_count};
  memcpy(rest.rebound, reading->rebound, sizeof rest.rebound);
  *reading = rest;
}

/* Every action is dead until the next tick finds its mode. */
static void start_afresh(ondo_input *input) {
  for (int i = 0; i < ONDO_MOST_PLAYERS * input->action_count; i++) come_to_rest(&input->readings[i]);
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++) input->modes[player] = -1;
  input->news = (ondo_input_news){0};
  input->busy = 0;
  input->restless = true;
}

bool ondo_input_init(ondo_input *input, const ondo_input_map *map, ondo_devices *devices, ondo_state *state) {
  *input = (ondo_input){.map = map,
                        .devices = devices,
                        .state = state,
                        .action_count = ONDO_LENGTH(map->actions),
                        .pressed.memory = state->memory,
                        .scratch.memory = state->memory,
                        .on_desk = 1};
  ONDO_EACH (action, map->actions)
    input->binding_count += ONDO_MOST_PLAYERS * (size_t)(ONDO_LENGTH(action->bindings) + ONDO_SPARE_BINDINGS);
  input->readings = ondo_memory_allocate(state->memory, readings_size(input));
  input->bindings = ondo_memory_allocate(state->memory, sizeof(ondo_binding) * input->binding_count);
  size_t room = USUAL_EVENTS * sizeof(ondo_input_event);
  if (!input->readings || !input->bindings || !ondo_buffer_reserve(&input->pressed, room) ||
      !ondo_buffer_reserve(&devices->queue, room))
    return false;

  ondo_binding *unused = input->bindings;
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++) {
    for (int action = 0; action < input->action_count; action++) {
      ondo_input_reading(input, player, action)->bindings = unused;
      unused += ONDO_LENGTH(map->actions[action].bindings) + ONDO_SPARE_BINDINGS;
      ondo_rebind_apply(input, player, action);
    }
  }
  start_afresh(input);
  return true;
}

void ondo_input_free(ondo_input *input) {
  if (!input->state) return;
  ondo_memory_free(input->state->memory, input->readings, readings_size(input));
  ondo_memory_free(input->state->memory, input->bindings, sizeof(ondo_binding) * input->binding_count);
  ondo_buffer_free(&input->pressed);
  ondo_buffer_free(&input->scratch);
}

void ondo_input_carry_over(ondo_input *input, const ondo_input *old) {
  for (int action = 0; action < input->action_count; action++) {
    const ondo_input_action *declared = &input->map->actions[action];
    int before = ondo_input_find_action(old->map, declared->name, NULL);
    if (before < 0 || old->map->actions[before].shape != declared->shape ||
        !old->map->actions[before].steps != !declared->steps)
      continue;
    for (int player = 0; player < ONDO_MOST_PLAYERS; player++) {
      ondo_reading *reading = ondo_input_reading(input, player, action);
      ondo_binding *bindings = reading->bindings;
      *reading = *ondo_input_reading(old, player, before);
      reading->bindings = bindings;
      ondo_rebind_apply(input, player, action);
    }
  }
  memcpy(input->now, old->now, sizeof input->now);
  input->busy = old->busy;
  input->stale |= old->stale;
  input->resuming = old->resuming;
  input->rebound = old->rebound;
  input->notches = old->notches;
}

void ondo_input_resume(ondo_input *input) {
  ondo_devices_release_all(input->devices);
  start_afresh(input);
  input->resuming = true;
}

void ondo_input_move_pad(ondo_input *input, int from, int to) {
  if (from == to || !(input->devices->connected >> from & 1)) return;
  ondo_devices_swap_pads(input->devices, from, to);
  input->stale |= 1U << from | 1U << to;
  input->restless = true;
}

/* ---- Modes ---- */

/* Its length, and then its modes from the bottom up. */
static double *mode_stack(const ondo_input *input, int player) {
  return input->state->globals + input->map->columns.modes[player];
}

/* The empty text if none is pushed. */
static double top_mode(const ondo_input *input, int player) {
  if (!input->map->modes) return 0;
  const double *stack = mode_stack(input, player);
  return stack[0] ? stack[(int)stack[0]] : 0;
}

bool ondo_input_push_mode(ondo_input *input, int player, int mode) {
  double *stack = mode_stack(input, player);
  if (stack[0] == ONDO_DEEPEST_MODES) return false;
  stack[(int)++stack[0]] = mode;
  return true;
}

void ondo_input_pop_mode(ondo_input *input, int player) {
  if (!input->map->modes) return;
  double *stack = mode_stack(input, player);
  if (stack[0]) stack[(int)stack[0]--] = 0;
}

void ondo_input_clear_modes(ondo_input *input) {
  for (int player = 0; input->map->modes && player < ONDO_MOST_PLAYERS; player++)
    memset(mode_stack(input, player), 0, sizeof(double) * (1 + ONDO_DEEPEST_MODES));
}

/* Looks at the stacks themselves, because a restored snapshot changes them too. */
static bool modes_changed(const ondo_input *input) {
  for (int player = 0; input->map->modes && player < ONDO_MOST_PLAYERS; player++)
    if (top_mode(input, player) != input->modes[player]) return true;
  return false;
}

static void follow_modes(ondo_input *input) {
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++) {
    double top = top_mode(input, player);
    if (top == input->modes[player]) continue;
    input->modes[player] = top;
    int mode = top ? ondo_input_find_mode(input->map, ondo_texts_get(input->state->texts, (int)top), NULL) : -1;
    ondo_readings_set_mode(input, player, mode < 0 ? NULL : &input->map->modes[mode]);
  }
}

/* ---- The tick ---- */

bool ondo_input_tick(ondo_input *input) {
  const double *globals = input->state->globals;
  bool eventful = input->devices->queue.size || globals[input->map->columns.joined] != input->devices->connected;
  if (!eventful && !input->busy && !input->restless && !modes_changed(input)) return true;

  /* Nothing was held in a tick that was skipped, so it does not matter that its time is counted here. */
  for (ondo_clock clock = 0; clock < ONDO_CLOCK_COUNT; clock++) {
    input->elapsed[clock] = fmax(globals[ONDO_GLOBAL_NOW + clock] - input->now[clock], 0);
    input->now[clock] = globals[ONDO_GLOBAL_NOW + clock];
  }
  input->news = (ondo_input_news){0};
  ondo_readings_begin(input);
  follow_modes(input);
  bool complete = !eventful || ondo_input_take_events(input);
  ondo_readings_refresh(input);
  ondo_readings_finish(input);
  input->restless = eventful; /* the news must be cleared */
  input->resuming = false;
  return complete && !input->pressed.failed;
}
