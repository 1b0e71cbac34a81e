#include "input/devices.h"

#include "base/encoding.h"

#include <math.h>
#include <string.h>

#define STICK_DEAD_ZONE 0.15
#define LONGEST_RUMBLE 60.0

void ondo_devices_free(ondo_devices *devices) {
  ondo_buffer_free(&devices->queue);
  ondo_buffer_free(&devices->typed);
}

/* ---- The queue ---- */

bool ondo_input_event_valid(const ondo_input_event *event) {
  if (!event) return false;
  /* Or a host that left it unset would break only with the release that gives it a meaning. */
  for (int i = 0; i < ONDO_COUNT(event->reserved); i++)
    if (event->reserved[i]) return false;
  switch (event->kind) {
  case ONDO_INPUT_KEY: return event->code > 0 && event->code < ONDO_KEY_CODES;
  case ONDO_INPUT_TEXT: return event->text && ondo_is_utf8(event->text, strlen(event->text));
  case ONDO_INPUT_MOUSE_BUTTON: return event->code >= 1 && event->code <= ONDO_MOUSE_BUTTONS;
  case ONDO_INPUT_MOUSE_MOVE: return isfinite(event->x) && isfinite(event->y);
  case ONDO_INPUT_MOUSE_WHEEL: return isfinite(event->value);
  case ONDO_INPUT_PAD_BUTTON: return event->code >= 0 && event->code < ONDO_PAD_BUTTONS;
  case ONDO_INPUT_PAD_AXIS: return event->code >= 0 && event->code < ONDO_PAD_AXES && fabs(event->value) <= 1;
  case ONDO_INPUT_PAD_CONNECT:
  case ONDO_INPUT_PAD_DISCONNECT:
  case ONDO_INPUT_FOCUS_LOST: return true;
  }
  return false;
}

static ondo_status enqueue(ondo_devices *devices, const ondo_input_event *event, bool has_text) {
  ondo_input_event *queued = ondo_buffer_extend(&devices->queue, sizeof *event);
  if (!queued) return ONDO_ERROR_MEMORY;
  *queued = *event;
  queued->text = NULL;
  if (!has_text || ondo_buffer_append(&devices->typed, event->text, strlen(event->text) + 1)) return ONDO_OK;
  devices->queue.size -= sizeof *event;
  return ONDO_ERROR_MEMORY;
}

ondo_status ondo_devices_push(ondo_devices *devices, const ondo_input_event *event) {
  if (!ondo_input_event_valid(event)) return ONDO_ERROR_ARGUMENT;
  /* A mouse may report thousands of times a second, and only where it stops matters. */
  int count = ONDO_BUFFER_COUNT(&devices->queue, ondo_input_event);
  if (event->kind == ONDO_INPUT_MOUSE_MOVE && count &&
      ONDO_BUFFER_ITEMS(&devices->queue, ondo_input_event)[count - 1].kind == ONDO_INPUT_MOUSE_MOVE)
    devices->queue.size -= sizeof *event;
  return enqueue(devices, event, event->kind == ONDO_INPUT_TEXT);
}

ondo_status ondo_devices_set_action(ondo_devices *devices, int player, const char *action, double x, double y) {
  return enqueue(devices, &(ondo_input_event){ONDO_INPUT_SET_ACTION, player, .x = x, .y = y, .text = action}, true);
}

/* ---- Pads and players ---- */

static bool has_pad(const ondo_devices *devices, int player) { return devices->connected >> player & 1; }

int ondo_devices_find_pad(const ondo_devices *devices, int id) {
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++)
    if (has_pad(devices, player) && devices->pads[player].id == id) return player;
  return -1;
}

static void forget_departed(ondo_devices *devices, int index) {
  struct ondo_departed_pad *pad = &devices->departed[index];
  memmove(pad, pad + 1, sizeof *pad * (size_t)(--devices->departed_count - index));
}

/* The player that a pad had, if still free. Twins cannot be told apart, so the first back takes the lower. */
static int reclaim_player(ondo_devices *devices, uint64_t identity) {
  int found = -1, player = ONDO_MOST_PLAYERS;
  for (int i = 0; i < devices->departed_count; i++) {
    const struct ondo_departed_pad *pad = &devices->departed[i];
    if (pad->identity != identity) continue;
    if (found < 0) found = i;
    if (has_pad(devices, pad->player) || pad->player >= player) continue;
    found = i;
    player = pad->player;
  }
  if (found >= 0) forget_departed(devices, found);
  return player < ONDO_MOST_PLAYERS ? player : -1;
}

bool ondo_devices_take_spare(ondo_devices *devices, int id, uint64_t *identity) {
  for (struct ondo_spare_pad *pad = devices->spares; pad < devices->spares + devices->spare_count; pad++) {
    if (pad->id != id) continue;
    *identity = pad->identity;
    *pad = devices->spares[--devices->spare_count];
    return true;
  }
  return false;
}

void ondo_devices_connect(ondo_devices *devices, int id, uint64_t identity) {
  if (ondo_devices_find_pad(devices, id) >= 0) return;
  ondo_devices_take_spare(devices, id, &identity); /* or announcing it twice would list it twice */
  int player = reclaim_player(devices, identity);
  for (int lowest = 0; player < 0 && lowest < ONDO_MOST_PLAYERS; lowest++)
    if (!has_pad(devices, lowest)) player = lowest;
  if (player >= 0) {
    devices->pads[player] = (ondo_pad){.id = id, .identity = identity};
    devices->connected |= 1U << player;
  } else if (devices->spare_count < ONDO_MOST_SPARE_PADS) {
    devices->spares[devices->spare_count++] = (struct ondo_spare_pad){id, identity};
  }
}

void ondo_devices_disconnect(ondo_devices *devices, int player) {
  if (devices->departed_count == ONDO_REMEMBERED_PADS) forget_departed(devices, 0);
  devices->departed[devices->departed_count++] = (struct ondo_departed_pad){devices->pads[player].identity, player};
  devices->pads[player] = (ondo_pad){0};
  devices->connected &= ~(1U << player);
  devices->prefers_pad &= devices->connected;
  devices->rumbling &= devices->connected;
}

static unsigned swap_bits(unsigned bits, int a, int b) {
  return (bits >> a ^ bits >> b) & 1 ? bits ^ (1U << a | 1U << b) : bits;
}

static ondo_pad silenced(ondo_pad pad) {
  for (ondo_control control = ONDO_CONTROL_PAD; control < ONDO_CONTROL_COUNT; control++) {
    ondo_switch *state = &pad.switches[control - ONDO_CONTROL_PAD];
    bool of_a_stick = control >= ONDO_CONTROL_ANALOG && control < ONDO_CONTROL_TRIGGERS;
    if (state->order && !of_a_stick) state->longest = ONDO_SWALLOWED;
  }
  return pad;
}

void ondo_devices_swap_pads(ondo_devices *devices, int a, int b) {
  const ondo_pad first = silenced(devices->pads[a]);
  devices->pads[a] = silenced(devices->pads[b]);
  devices->pads[b] = first;
  devices->connected = swap_bits(devices->connected, a, b);
  devices->prefers_pad = swap_bits(devices->prefers_pad, a, b);
  devices->rumbling = swap_bits(devices->rumbling, a, b);
}

/* ---- Controls ---- */

const ondo_switch *ondo_devices_switch(const ondo_devices *devices, int player, ondo_control control) {
  return ondo_control_on_pad(control) ? &devices->pads[player].switches[control - ONDO_CONTROL_PAD]
                                      : &devices->desk[control];
}

static uint64_t heard_order(const ondo_switch *state) { return state->longest == ONDO_SWALLOWED ? 0 : state->order; }

static void set_switch(ondo_devices *devices, int player, ondo_control control, ondo_switch state) {
  if (ondo_control_on_pad(control)) {
    devices->pads[player].switches[control - ONDO_CONTROL_PAD] = state;
    return;
  }
  devices->desk[control] = state;
  if (!ondo_control_modifiers(control)) return;
  /* The control for either side follows the key that went down last, unless that one was swallowed. */
  int which = (int)(control - ONDO_CONTROL_MODIFIERS) % 4;
  const ondo_switch *left = &devices->desk[ONDO_CONTROL_MODIFIERS + which], *right = left + 4;
  devices->desk[ONDO_CONTROL_EITHER_SIDE + which] = heard_order(left) > heard_order(right) ? *left : *right;
}

void ondo_devices_press(ondo_devices *devices, int player, ondo_control control) {
  ondo_switch state = {.order = ++devices->presses};
  for (int i = 0; i < 8; i++)
    if (devices->desk[ONDO_CONTROL_MODIFIERS + i].order) state.modifiers |= 1U << i;
  set_switch(devices, player, control, state);
}

void ondo_devices_decide(ondo_devices *devices, int player, ondo_control control, int longest) {
  ondo_switch state = *ondo_devices_switch(devices, player, control);
  state.longest = (uint8_t)longest;
  set_switch(devices, player, control, state);
}

void ondo_devices_release(ondo_devices *devices, int player, ondo_control control) {
  set_switch(devices, player, control, (ondo_switch){0});
}

void ondo_devices_release_all(ondo_devices *devices) {
  memset(devices->desk, 0, sizeof devices->desk);
  for (ondo_pad *pad = devices->pads; pad < devices->pads + ONDO_MOST_PLAYERS; pad++) {
    memset(pad->switches, 0, sizeof pad->switches);
    memset(pad->axes, 0, sizeof pad->axes);
  }
}

uint64_t ondo_devices_chord_order(const ondo_devices *devices, int player, const ondo_chord *chord) {
  /* A modifier counts as it was when the chord was decided; every other control must be down now. */
  ondo_switch last = {0};
  for (int i = 0; i < chord->length; i++) {
    if (i < chord->length - 1 && ondo_control_modifiers(chord->controls[i])) continue;
    const ondo_switch *state = ondo_devices_switch(devices, player, chord->controls[i]);
    if (!state->order) return 0;
    if (state->order > last.order) last = *state;
  }
  for (int i = 0; i < chord->length - 1; i++) {
    unsigned modifiers = ondo_control_modifiers(chord->controls[i]);
    if (modifiers && !(modifiers & last.modifiers)) return 0;
  }
  return last.longest <= chord->length ? last.order : 0;
}

static double rescale(double travel, double dead_zone) {
  return travel > dead_zone ? (fmin(travel, 1) - dead_zone) / (1 - dead_zone) : 0;
}

double ondo_devices_travel(const ondo_devices *devices, int player, ondo_control control, double dead_zone) {
  const double *axes = devices->pads[player].axes;
  if (control >= ONDO_CONTROL_TRIGGERS)
    return rescale(axes[ONDO_STICK_AXES + control - ONDO_CONTROL_TRIGGERS], fmax(dead_zone, 0));

  int half = (int)(control - ONDO_CONTROL_ANALOG), axis = half / 2;
  double along = half % 2 ? -axes[axis] : axes[axis], across = axes[axis ^ 1];
  double length = sqrt(along * along + across * across);
  if (along <= 0 || length == 0) return 0;
  return along / length * rescale(length, dead_zone < 0 ? STICK_DEAD_ZONE : dead_zone);
}

/* ---- Rumble ---- */

/* NaN gives 0. */
static double clamp(double x, double most) { return x > 0 ? fmin(x, most) : 0; }

void ondo_devices_rumble(ondo_devices *devices, int player, double low, double high, double seconds) {
  if (!has_pad(devices, player)) return;
  ondo_pad *pad = &devices->pads[player];
  pad->rumble = (ondo_rumble){pad->id, clamp(low, 1), clamp(high, 1), clamp(seconds, LONGEST_RUMBLE)};
  devices->rumbling |= 1U << player;
}

bool ondo_devices_take_rumble(ondo_devices *devices, ondo_rumble *rumble) {
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++) {
    if (!(devices->rumbling >> player & 1)) continue;
    devices->rumbling &= ~(1U << player);
    *rumble = devices->pads[player].rumble;
    return true;
  }
  return false;
}
