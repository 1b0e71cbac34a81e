#include "input/readings.h"

#include <math.h>

typedef struct press {
  const ondo_reading *reading;
  double value[2];
} press;

/* What an action's bindings say at this moment. */
typedef struct sample {
  double value[2];
  bool down;
  bool analog_down;
} sample;

static bool includes(unsigned players, int player) { return players >> player & 1; }

/* ---- Sampling ---- */

static bool is_analog(const ondo_chord *chord) {
  return chord->length == 1 && chord->controls[0] >= ONDO_CONTROL_ANALOG;
}

static double chord_travel(const ondo_devices *devices, int player, const ondo_chord *chord, double dead_zone) {
  if (!is_analog(chord)) return ondo_devices_chord_order(devices, player, chord) != 0;
  if (ondo_devices_switch(devices, player, chord->controls[0])->longest > 1) return 0;
  return ondo_devices_travel(devices, player, chord->controls[0], dead_zone);
}

static bool passes(double strength, const ondo_binding *binding, double usual_press_point, bool already) {
  double press_point = binding->press_point < 0 ? usual_press_point : binding->press_point;
  return strength > 0 && strength >= press_point * (already ? ONDO_RELEASE_SHARE : 1);
}

static sample sample_button(const ondo_input *input, int player, const ondo_reading *reading) {
  sample result = {.analog_down = reading->set[0] != 0};
  for (const ondo_binding *binding = reading->bindings; binding < reading->bindings + reading->binding_count;
       binding++) {
    /* A button that is bound to a whole axis has a second part. */
    for (const ondo_chord *chord = binding->parts; chord < binding->parts + 2; chord++) {
      if (is_analog(chord))
        result.analog_down |= passes(chord_travel(input->devices, player, chord, binding->dead_zone), binding,
                                     ONDO_PRESS_POINT, reading->held || reading->muted);
      else
        result.down |= ondo_devices_chord_order(input->devices, player, chord) > reading->live_since;
    }
  }
  result.down |= result.analog_down && !reading->muted;
  result.value[0] = result.down;
  return result;
}

/* Shortens a vector to a length of 1 if it is longer, and returns its length. */
static double limit(double vector[2]) {
  double length = sqrt(vector[0] * vector[0] + vector[1] * vector[1]);
  if (length <= 1) return length;
  vector[0] /= length;
  vector[1] /= length;
  return 1;
}

static sample sample_analog(const ondo_input *input, int player, const ondo_reading *reading, ondo_input_shape shape) {
  sample result = {{reading->set[0] + 0.0, reading->set[1] + 0.0}};
  double strongest = limit(result.value);
  result.down = strongest > 0;
  for (const ondo_binding *binding = reading->bindings; binding < reading->bindings + reading->binding_count;
       binding++) {
    double travel[ONDO_PART_COUNT];
    for (ondo_input_part part = 0; part < ONDO_PART_COUNT; part++)
      travel[part] = chord_travel(input->devices, player, &binding->parts[part], binding->dead_zone);
    double value[2] = {travel[ONDO_PART_RIGHT] - travel[ONDO_PART_LEFT], travel[ONDO_PART_UP] - travel[ONDO_PART_DOWN]};
    double strength = limit(value);
    result.down |= passes(strength, binding, 0, reading->held);

    double scale = binding->scale;
    if (shape == ONDO_INPUT_VECTOR && strength * fabs(scale) > 1) scale = copysign(1 / strength, scale);
    strength *= fabs(scale);
    if (strength <= strongest) continue;
    strongest = strength;
    /* Adding zero turns the minus zero of an inverted axis into zero. */
    for (int i = 0; i < 2; i++) result.value[i] = value[i] * (binding->invert[i] ? -scale : scale) + 0.0;
  }
  return result;
}

static sample take_sample(const ondo_input *input, int player, int action) {
  const ondo_reading *reading = ondo_input_reading(input, player, action);
  ondo_input_shape shape = input->map->actions[action].shape;
  if (!reading->live) return (sample){0};
  if (shape == ONDO_INPUT_BUTTON) return sample_button(input, player, reading);
  return sample_analog(input, player, reading, shape);
}

static ondo_input_part main_direction(const double value[2], ondo_input_part before) {
  ondo_input_part horizontal = value[0] >= 0 ? ONDO_PART_RIGHT : ONDO_PART_LEFT;
  ondo_input_part vertical = value[1] >= 0 ? ONDO_PART_UP : ONDO_PART_DOWN;
  if (fabs(value[0]) == fabs(value[1])) return before == vertical ? vertical : horizontal;
  return fabs(value[0]) > fabs(value[1]) ? horizontal : vertical;
}

/* ---- Edges ---- */

static void add_press(ondo_input *input, ondo_reading *reading) {
  reading->presses++;
  reading->held = true;
  memset(reading->held_for, 0, sizeof reading->held_for);
  memcpy(reading->value, reading->now, sizeof reading->value);
  ondo_buffer_append(&input->pressed, &(press){reading, {reading->now[0], reading->now[1]}}, sizeof(press));
}

static void add_release(ondo_reading *reading) {
  reading->releases++;
  reading->held = false;
}

const double *ondo_input_press_value(const ondo_input *input, const ondo_reading *reading, int press_index) {
  const press *presses = ONDO_BUFFER_ITEMS(&input->pressed, press);
  /* The last press takes the tick's value, so that two keys that go down together give their diagonal. */
  for (int i = 0, seen = 0; press_index < reading->presses - 1 && i < ONDO_BUFFER_COUNT(&input->pressed, press); i++)
    if (presses[i].reading == reading && seen++ == press_index) return presses[i].value;
  return reading->value;
}

/* ---- Sequences ---- */

static void end_sequence(ondo_reading *sequence) {
  sequence->now[0] = 0;
  if (sequence->held) add_release(sequence);
}

/* Tracks every start at once, so that a false start costs the true one nothing. */
static void advance_sequence(ondo_input *input, const ondo_input_action *declared, ondo_reading *sequence, int action,
                             ondo_input_part direction) {
  bool mentioned = false;
  uint32_t matching = 0;
  int length = ONDO_LENGTH(declared->steps);
  for (int i = 0; i < length; i++) {
    const ondo_input_step *step = &declared->steps[i];
    mentioned |= step->action == action;
    if (step->action == action && (step->direction == ONDO_PART_NONE || step->direction == direction))
      matching |= 1U << i;
  }
  if (!mentioned) return;

  double now = input->now[ONDO_CLOCK_REAL];
  if (now - sequence->progress_at > declared->window + 1) sequence->progress = 0;
  sequence->progress = (sequence->progress << 1 | 1) & matching;
  sequence->progress_at = now;
  if (!(sequence->progress >> (length - 1) & 1)) return;
  sequence->progress = 0;
  end_sequence(sequence);
  sequence->now[0] = 1;
  add_press(input, sequence);
}

/* An action has turned to a direction, or with ONDO_PART_NONE, gone up. */
static void tell_sequences(ondo_input *input, int player, int action, ondo_input_part direction) {
  for (int i = 0; i < input->action_count; i++) {
    const ondo_input_action *declared = &input->map->actions[i];
    ondo_reading *sequence = ondo_input_reading(input, player, i);
    if (!declared->steps || !sequence->live) continue;
    if (ONDO_LAST(declared->steps).action == action) end_sequence(sequence);
    if (direction != ONDO_PART_NONE) advance_sequence(input, declared, sequence, action, direction);
  }
}

/* ---- Refreshing ---- */

static void refresh_action(ondo_input *input, int player, int action) {
  ondo_reading *reading = ondo_input_reading(input, player, action);
  sample now = take_sample(input, player, action);
  memcpy(reading->now, now.value, sizeof reading->now);
  reading->muted &= now.analog_down;
  if (now.down && !reading->held) add_press(input, reading);
  if (!now.down && reading->held) add_release(reading);

  ondo_input_part direction = now.down ? main_direction(now.value, reading->direction) : ONDO_PART_NONE;
  if (direction != reading->direction) tell_sequences(input, player, action, direction);
  reading->direction = direction;
}

static bool is_bound_button(const ondo_input_action *action) {
  return action->shape == ONDO_INPUT_BUTTON && !action->steps;
}

void ondo_readings_refresh(ondo_input *input) {
  const ondo_input_action *actions = input->map->actions;
  for (int player = 0; input->stale >> player; player++) {
    if (!includes(input->stale, player)) continue;
    /* A button refreshes at once, so whatever else has changed did so earlier, and sequences must hear it first. */
    for (int i = 0; i < input->action_count; i++)
      if (actions[i].shape != ONDO_INPUT_BUTTON) refresh_action(input, player, i);
    for (int i = 0; i < input->action_count; i++)
      if (is_bound_button(&actions[i])) refresh_action(input, player, i);
  }
  input->busy |= input->stale;
  input->stale = 0;
}

void ondo_readings_refresh_for_buttons(ondo_input *input) {
  for (int player = 0; input->stale >> player; player++)
    for (int i = 0; includes(input->stale, player) && i < input->action_count; i++)
      if (is_bound_button(&input->map->actions[i]) &&
          take_sample(input, player, i).down != ondo_input_reading(input, player, i)->held)
        ondo_readings_refresh(input);
}

void ondo_readings_set_mode(ondo_input *input, int player, const ondo_input_mode *mode) {
  for (int i = 0; i < input->action_count; i++) {
    ondo_reading *reading = ondo_input_reading(input, player, i);
    bool live = !mode || ondo_input_mode_has(mode, i);
    if (live == reading->live) continue;
    reading->live = live;
    reading->live_since = input->devices->presses;
    reading->muted = true;
    reading->progress = 0;
    input->stale |= 1U << player;
    /* An axis or vector that comes alive waits for the tick's events: what they let go of is not carried over. */
    const ondo_input_action *declared = &input->map->actions[i];
    if (declared->steps)
      end_sequence(reading);
    else if (!live || declared->shape == ONDO_INPUT_BUTTON)
      refresh_action(input, player, i);
  }
}

/* ---- Who hears a control ---- */

int ondo_readings_longest_chord(const ondo_input *input, unsigned players, uint64_t order) {
  int longest = 1;
  for (int i = 0; i < ONDO_MOST_PLAYERS * input->action_count; i++) {
    const ondo_reading *reading = &input->readings[i];
    int player = i / input->action_count;
    if (!includes(players, player) || !reading->live) continue;
    for (int j = 0; j < reading->binding_count * ONDO_PART_COUNT; j++) {
      const ondo_chord *chord = &reading->bindings[j / ONDO_PART_COUNT].parts[j % ONDO_PART_COUNT];
      if (chord->length > longest && ondo_devices_chord_order(input->devices, player, chord) == order)
        longest = chord->length;
    }
  }
  return longest;
}

unsigned ondo_readings_listeners(const ondo_input *input, unsigned players, ondo_control control) {
  unsigned listeners = 0;
  for (int i = 0; i < ONDO_MOST_PLAYERS * input->action_count; i++) {
    const ondo_reading *reading = &input->readings[i];
    int player = i / input->action_count;
    for (int j = 0; includes(players, player) && j < reading->binding_count * ONDO_PART_COUNT; j++)
      if (reading->bindings[j / ONDO_PART_COUNT].parts[j % ONDO_PART_COUNT].controls[0] == control)
        listeners |= 1U << player;
  }
  return listeners;
}

/* ---- The two ends of a tick ---- */

void ondo_readings_begin(ondo_input *input) {
  ondo_buffer_clear(&input->pressed);
  for (int player = 0; input->busy >> player; player++) {
    for (int i = 0; includes(input->busy, player) && i < input->action_count; i++) {
      ondo_reading *reading = ondo_input_reading(input, player, i);
      reading->presses = reading->releases = 0;
      reading->last_direction = reading->direction;
      for (ondo_clock clock = 0; reading->held && clock < ONDO_CLOCK_COUNT; clock++)
        reading->held_for[clock] += input->elapsed[clock];
    }
  }
}

/* Returns whether the next tick must look at it again. */
static bool finish_reading(ondo_input *input, ondo_reading *reading, ondo_input_shape shape) {
  if (shape == ONDO_INPUT_VECTOR && reading->held) {
    reading->direction = main_direction(reading->now, reading->last_direction);
    if (!reading->presses && reading->direction != reading->last_direction) add_press(input, reading);
  }
  if (reading->held || !reading->presses) memcpy(reading->value, reading->now, sizeof reading->value);
  reading->active = reading->held || reading->presses || reading->value[0] != 0 || reading->value[1] != 0;
  return reading->active || reading->releases;
}

void ondo_readings_finish(ondo_input *input) {
  unsigned busy = 0;
  for (int player = 0; input->busy >> player; player++)
    for (int i = 0; includes(input->busy, player) && i < input->action_count; i++)
      if (finish_reading(input, ondo_input_reading(input, player, i), input->map->actions[i].shape))
        busy |= 1U << player;
  input->busy = busy;
}

/* How many of the moments `delay`, `delay + every` and so on a hold of this length has reached. As with every
 * duration, falling short by a sub-tick is near enough. */
static double moments_reached(double held_for, double delay, double every) {
  return held_for + 1 >= delay ? 1 + floor((held_for + 1 - delay) / every) : 0;
}

bool ondo_input_hold_reaches(const ondo_input *input, const ondo_reading *reading, ondo_clock clock, double delay,
                             double every) {
  if (!reading->held && !reading->presses) return false;
  if (!(every >= 1)) every = 1;
  if (delay < 0) delay = 0;
  double held_for = reading->held_for[clock];
  double before = reading->presses ? 0 : moments_reached(held_for - input->elapsed[clock], delay, every);
  return moments_reached(held_for, delay, every) > before;
}
