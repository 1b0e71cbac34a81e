#include "input/rebind.h"

/* The part of a declared binding that is this player's; false if none is. */
static bool take_share(ondo_binding *binding, int player) {
  if (binding->player) return binding->player == player + 1;
  for (ondo_input_part part = 0; player && part < ONDO_PART_COUNT; part++)
    if (!ondo_chord_on_pad(&binding->parts[part])) binding->parts[part] = (ondo_chord){0};
  return !player || ondo_binding_uses(binding, true);
}

static ondo_binding *first_binding(const ondo_reading *reading, bool pad) {
  for (int i = 0; i < reading->binding_count; i++)
    if (ondo_binding_uses(&reading->bindings[i], pad)) return &reading->bindings[i];
  return NULL;
}

static void apply_rebinding(ondo_reading *reading, bool pad, ondo_input_part part) {
  ondo_binding *binding = first_binding(reading, pad);
  if (!binding) {
    binding = &reading->bindings[reading->binding_count++];
    *binding = ondo_binding_blank();
  }
  binding->parts[part] = (ondo_chord){.controls = {reading->rebound[pad][part]}, .length = 1};
}

void ondo_rebind_apply(ondo_input *input, int player, int action) {
  const ondo_input_action *declared = &input->map->actions[action];
  ondo_reading *reading = ondo_input_reading(input, player, action);
  reading->binding_count = 0;
  ONDO_EACH (binding, declared->bindings) {
    ondo_binding share = *binding;
    bool replaced = declared->shape == ONDO_INPUT_BUTTON && reading->rebound[ondo_binding_uses(binding, true)][0];
    if (!replaced && take_share(&share, player)) reading->bindings[reading->binding_count++] = share;
  }
  for (int pad = 0; pad < 2; pad++)
    for (ondo_input_part part = 0; part < ONDO_PART_COUNT; part++)
      if (reading->rebound[pad][part]) apply_rebinding(reading, pad, part);
  if (first_binding(reading, false)) input->on_desk |= 1U << player;
  input->stale |= 1U << player;
  input->restless = true;
}

void ondo_rebind_set(ondo_input *input, int player, int action, ondo_input_part part, ondo_control control) {
  ondo_input_reading(input, player, action)->rebound[ondo_control_on_pad(control)][part] = (uint16_t)control;
  ondo_rebind_apply(input, player, action);
  input->rebound = true;
}

void ondo_rebind_reset(ondo_input *input, int player) {
  for (int action = 0; action < input->action_count; action++) {
    ondo_reading *reading = ondo_input_reading(input, player, action);
    memset(reading->rebound, 0, sizeof reading->rebound);
    ondo_rebind_apply(input, player, action);
  }
  input->rebound = true;
}

static double *cells_of(const ondo_input *input, int player) {
  return input->state->globals + input->map->columns.rebind[player];
}

void ondo_rebind_begin(ondo_input *input, int player, int action, ondo_input_part part) {
  double *cells = cells_of(input, player);
  cells[ONDO_REBIND_ACTION] = action;
  cells[ONDO_REBIND_PART] = part;
  cells[ONDO_REBIND_POLLED] = input->state->globals[ONDO_GLOBAL_TICK];
}

bool ondo_rebind_poll(ondo_input *input, int player, int action, double part) {
  double *cells = cells_of(input, player);
  if (!action || cells[ONDO_REBIND_ACTION] != action || cells[ONDO_REBIND_PART] != part) return true;
  cells[ONDO_REBIND_POLLED] = input->state->globals[ONDO_GLOBAL_TICK];
  return false;
}

bool ondo_rebind_capture(ondo_input *input, unsigned players, ondo_control control) {
  /* The profile keeps controls by name. */
  if (!ondo_control_name(control)) return false;
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++) {
    double *cells = cells_of(input, player);
    bool listening =
        cells[ONDO_REBIND_ACTION] && cells[ONDO_REBIND_POLLED] + 1 >= input->state->globals[ONDO_GLOBAL_TICK];
    if (!listening || !(players >> player & 1)) continue;
    const char *name = ondo_texts_get(input->state->texts, (int)cells[ONDO_REBIND_ACTION]);
    cells[ONDO_REBIND_ACTION] = 0;
    /* The game may have been edited since the wait began. */
    int action = ondo_input_find_action(input->map, name, NULL);
    double part = cells[ONDO_REBIND_PART];
    if (action < 0 || !(part >= 0 && part < ondo_input_part_count(input->map->actions[action].shape))) continue;
    ondo_rebind_set(input, player, action, (ondo_input_part)part, control);
    return true;
  }
  return false;
}

void ondo_rebind_label(const ondo_input *input, int player, int action, ondo_input_part part,
                       char label[ONDO_LABEL_SIZE]) {
  const ondo_reading *reading = ondo_input_reading(input, player, action);
  bool pad = input->devices->prefers_pad >> player & 1;
  label[0] = '\0';
  for (int attempt = 0; attempt < 2; attempt++, pad = !pad)
    for (int i = 0; i < reading->binding_count && !label[0]; i++)
      if (ondo_binding_uses(&reading->bindings[i], pad)) ondo_binding_label(&reading->bindings[i], part, label);
}
