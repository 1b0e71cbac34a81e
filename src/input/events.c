/* Events between two ticks happen in order, so that no tap is lost. But hands are not exact: A and D that go down
 * together must cancel, not tap left first, and a stick reports its two axes one by one. So axes and vectors look at
 * the devices only at the end of a run of events, which is where the next would hide an edge: a control goes down
 * after one went up, or changes for the second time. Buttons look after every event. */
#include "input/events.h"

#include "input/entry.h"
#include "input/readings.h"
#include "input/rebind.h"

#include <math.h>

enum { MOST_NOTCHES = 64 };

typedef struct run {
  ondo_input *input;
  ondo_devices *devices;
  uint64_t began; /* the order of the last press before it */
  bool any_went_up;
  unsigned moved_axes[ONDO_MOST_PLAYERS];
  bool lost;
} run;

static void end_run(run *r) {
  ondo_readings_refresh(r->input);
  r->began = r->devices->presses;
  r->any_went_up = false;
  memset(r->moved_axes, 0, sizeof r->moved_axes);
}

static bool typing(const run *r) { return ondo_entry_listens(r->input, r->input->state->globals[ONDO_GLOBAL_TICK]); }

static unsigned owners(const run *r, int player, ondo_control control) {
  return ondo_control_on_pad(control) ? 1U << player : r->input->on_desk;
}

/* Returns false if the press was swallowed. */
static bool press(run *r, int player, ondo_control control) {
  ondo_devices *devices = r->devices;
  unsigned players = owners(r, player, control);
  bool swallowed =
      (ondo_control_prefix(control) == ONDO_PREFIX_KEY && typing(r)) || ondo_rebind_capture(r->input, players, control);
  ondo_devices_press(devices, player, control);
  if (!swallowed && r->input->intercept) swallowed = r->input->intercept(r->input->intercept_context, player, control);
  ondo_devices_decide(devices, player, control,
                      swallowed ? ONDO_SWALLOWED : ondo_readings_longest_chord(r->input, players, devices->presses));
  if (ondo_control_on_pad(control))
    devices->prefers_pad |= players;
  else
    devices->prefers_pad &= ~(1U | ondo_readings_listeners(r->input, players, control));
  return !swallowed;
}

/* Returns whether the game is to hear of it. */
static bool set_button(run *r, int player, ondo_control control, bool down) {
  ondo_switch before = *ondo_devices_switch(r->devices, player, control);
  if (down == (before.order != 0)) return false;
  if (down ? r->any_went_up : before.order > r->began) end_run(r);
  r->any_went_up |= !down;

  bool heard = down ? press(r, player, control) : before.longest != ONDO_SWALLOWED;
  if (!down) ondo_devices_release(r->devices, player, control);
  r->input->stale |= owners(r, player, control);
  ondo_readings_refresh_for_buttons(r->input);
  return heard;
}

static void take_key(run *r, const ondo_input_event *event) {
  ondo_control key = (ondo_control)event->code;
  bool typed = event->down && typing(r), repeat = event->repeat || r->devices->desk[key].order;
  if (!event->down || !repeat) set_button(r, 0, key, event->down);
  if (typed && !ondo_entry_key(r->input, key, repeat)) r->lost = true;
}

static void take_mouse_button(run *r, const ondo_input_event *event) {
  ondo_input_news *news = &r->input->news;
  int button = event->code - 1;
  if (set_button(r, 0, ONDO_CONTROL_MOUSE + button, event->down))
    (event->down ? news->clicks : news->unclicks)[button]++;
}

static void take_motion(ondo_input *input, const ondo_input_event *event) {
  double *position = input->state->globals + input->map->columns.mouse;
  input->news.moved = true;
  input->news.motion[0] += event->x - position[0];
  input->news.motion[1] += event->y - position[1];
  position[0] = event->x;
  position[1] = event->y;
}

/* To a binding, each whole notch is a tap. */
static void take_wheel(run *r, double amount) {
  ondo_input *input = r->input;
  double turned = amount + (amount * input->notches > 0 ? input->notches : 0), whole = trunc(turned);
  input->notches = turned - whole;
  ondo_control control = amount > 0 ? ONDO_CONTROL_WHEEL_UP : ONDO_CONTROL_WHEEL_DOWN;
  bool heard = true;
  for (int i = 0; heard && i < fmin(fabs(whole), MOST_NOTCHES); i++) {
    heard = set_button(r, 0, control, true);
    set_button(r, 0, control, false);
  }
  if (heard) input->news.wheel += amount;
}

/* Triggers and halves of axes go down and up too, so that they can be part of a chord, or be what a rebinding takes. */
static void update_analog_switch(run *r, int player, ondo_control control) {
  const ondo_switch *state = ondo_devices_switch(r->devices, player, control);
  double travel = ondo_devices_travel(r->devices, player, control, -1);
  /* One that is spoken for must come all the way back, or an axis would hear the rest of its way. */
  bool up = state->longest > 1 ? travel == 0 : travel < ONDO_PRESS_POINT * ONDO_RELEASE_SHARE;
  if (!state->order && travel >= ONDO_PRESS_POINT)
    press(r, player, control);
  else if (state->order && up)
    ondo_devices_release(r->devices, player, control);
}

static void take_axis(run *r, int player, int axis, double value) {
  if (r->moved_axes[player] >> axis & 1) end_run(r);
  r->moved_axes[player] |= 1U << axis;
  bool vertical = axis < ONDO_STICK_AXES && axis % 2;
  r->devices->pads[player].axes[axis] = vertical ? -value : value;
  for (ondo_control control = ONDO_CONTROL_ANALOG; control < ONDO_CONTROL_COUNT; control++)
    update_analog_switch(r, player, control);
  r->input->stale |= 1U << player;
  ondo_readings_refresh_for_buttons(r->input);
}

/* Compares the pads with what the game was last told, which a save remembers. */
static void announce_pads(ondo_input *input) {
  double *joined = &input->state->globals[input->map->columns.joined];
  unsigned before = *joined > 0 && *joined < 1 << ONDO_MOST_PLAYERS ? (unsigned)*joined : 0;
  unsigned now = input->devices->connected;
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++) {
    input->news.joins[player] += (int)((now & ~before) >> player & 1);
    input->news.leaves[player] += (int)((before & ~now) >> player & 1);
  }
  *joined = now;
}

static void connect_pad(ondo_input *input, int id, uint64_t identity) {
  ondo_devices_connect(input->devices, id, identity);
  if (!input->resuming) announce_pads(input);
}

/* A spare joins by a press, not as soon as a player is free, so that a pad that drops out for a moment keeps its own.
 */
static void follow_spare(run *r, const ondo_input_event *event) {
  bool joins = event->kind == ONDO_INPUT_PAD_BUTTON && event->down;
  uint64_t identity;
  if (!joins && event->kind != ONDO_INPUT_PAD_DISCONNECT) return;
  if (ondo_devices_take_spare(r->devices, event->pad, &identity) && joins) connect_pad(r->input, event->pad, identity);
}

static void take_pad_event(run *r, const ondo_input_event *event) {
  follow_spare(r, event);
  int player = ondo_devices_find_pad(r->devices, event->pad);
  if (player < 0) return;
  if (event->kind == ONDO_INPUT_PAD_BUTTON) {
    set_button(r, player, ONDO_CONTROL_PAD + event->code, event->down);
  } else if (event->kind == ONDO_INPUT_PAD_AXIS) {
    take_axis(r, player, event->code, event->value);
  } else {
    end_run(r);
    ondo_devices_disconnect(r->devices, player);
    r->input->stale |= 1U << player;
    end_run(r);
    if (!r->input->resuming) announce_pads(r->input);
  }
}

static void lose_focus(run *r) {
  end_run(r);
  for (int button = 1; button <= ONDO_MOUSE_BUTTONS; button++)
    take_mouse_button(r, &(ondo_input_event){.code = button});
  ondo_devices_release_all(r->devices);
  r->input->stale = (1U << ONDO_MOST_PLAYERS) - 1;
  end_run(r);
}

/* A reload since may have taken the action away. */
static void take_set_action(run *r, const ondo_input_event *event, const char *name) {
  int action = ondo_input_find_action(r->input->map, name, NULL);
  if (action < 0) return;
  end_run(r);
  double *set = ondo_input_reading(r->input, event->code, action)->set;
  set[0] = event->x;
  set[1] = r->input->map->actions[action].shape == ONDO_INPUT_VECTOR ? event->y : 0;
  r->input->stale |= 1U << event->code;
  end_run(r);
}

bool ondo_input_take_events(ondo_input *input) {
  ondo_devices *devices = input->devices;
  run r = {.input = input, .devices = devices, .began = devices->presses};
  const char *typed = devices->typed.bytes;
  for (int i = 0; i < ONDO_BUFFER_COUNT(&devices->queue, ondo_input_event); i++) {
    const ondo_input_event *event = &ONDO_BUFFER_ITEMS(&devices->queue, ondo_input_event)[i];
    if (event->kind == ONDO_INPUT_SET_ACTION) {
      take_set_action(&r, event, typed);
      typed += strlen(typed) + 1;
    }
    switch (event->kind) {
    case ONDO_INPUT_KEY: take_key(&r, event); break;
    case ONDO_INPUT_TEXT:
      if (typing(&r) && !ondo_entry_type(input, typed)) r.lost = true;
      typed += strlen(typed) + 1;
      break;
    case ONDO_INPUT_MOUSE_BUTTON: take_mouse_button(&r, event); break;
    case ONDO_INPUT_MOUSE_MOVE: take_motion(input, event); break;
    case ONDO_INPUT_MOUSE_WHEEL: take_wheel(&r, event->value); break;
    case ONDO_INPUT_PAD_CONNECT: connect_pad(input, event->pad, event->identity); break;
    case ONDO_INPUT_PAD_DISCONNECT:
    case ONDO_INPUT_PAD_BUTTON:
    case ONDO_INPUT_PAD_AXIS: take_pad_event(&r, event); break;
    case ONDO_INPUT_FOCUS_LOST: lose_focus(&r); break;
    }
  }
  end_run(&r);
  announce_pads(input);
  ondo_buffer_clear(&devices->queue);
  ondo_buffer_clear(&devices->typed);
  return !r.lost;
}
