#include "monkey.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct control {
  ondo_input_kind kind;
  const char *name;
  int rest, hold; /* the mean ticks between presses, and between releases */
} control;

#define KEY ONDO_INPUT_KEY
#define BUTTON ONDO_INPUT_PAD_BUTTON
#define MOUSE ONDO_INPUT_MOUSE_BUTTON

/* Levels lie to the right. Pausing is rare and confirming is not, so that most of the time goes to play. */
static const control controls[] = {
    {KEY, "D", 30, 90},           {KEY, "A", 120, 20},
    {KEY, "W", 90, 25},           {KEY, "S", 90, 25},
    {KEY, "Right", 90, 20},       {KEY, "Left", 150, 15},
    {KEY, "Up", 150, 15},         {KEY, "Down", 150, 15},
    {KEY, "Space", 40, 15},       {KEY, "J", 8, 4},
    {KEY, "E", 100, 5},           {KEY, "Q", 200, 5},
    {KEY, "Z", 100, 10},          {KEY, "Y", 150, 10},
    {KEY, "R", 1500, 5},          {KEY, "Delete", 300, 5},
    {KEY, "Left Ctrl", 200, 60},  {KEY, "Left Shift", 200, 9},
    {KEY, "Right Shift", 400, 5}, {KEY, "Return", 30, 3},
    {KEY, "Escape", 2000, 3},     {MOUSE, "left", 15, 6},
    {MOUSE, "right", 300, 3},     {MOUSE, "middle", 300, 3},
    {BUTTON, "a", 200, 9},        {BUTTON, "b", 200, 9},
    {BUTTON, "x", 100, 9},        {BUTTON, "y", 2000, 9},
    {BUTTON, "start", 5000, 3},
};

int monkey_roll(monkey *m, int count) {
  m->seed = m->seed * 6364136223846793005U + 1442695040888963407U;
  return (int)((m->seed >> 33) % (uint64_t)count);
}

static bool one_in(monkey *m, int count) { return monkey_roll(m, count) == 0; }

ondo_status monkey_act(monkey *m, ondo_world *world) {
  enum { WIDTH = 1280, HEIGHT = 720, AXES = 6, OTHER_EVENTS = 6 };
  ondo_input_event events[COUNT(controls) + OTHER_EVENTS], *next = events;
  const int pad = 1 + monkey_roll(m, 2);
  for (const control *c = controls; c < controls + COUNT(controls); c++) {
    const bool down = one_in(m, c->rest);
    if (down || one_in(m, c->hold))
      *next++ = (ondo_input_event){c->kind, ondo_input_code(c->kind, c->name), down, .pad = pad};
  }
  if (one_in(m, 8)) {
    *next = (ondo_input_event){ONDO_INPUT_MOUSE_MOVE, .x = monkey_roll(m, WIDTH)};
    next++->y = monkey_roll(m, HEIGHT);
  }
  if (one_in(m, 20)) {
    *next = (ondo_input_event){ONDO_INPUT_PAD_AXIS, monkey_roll(m, AXES), .pad = pad};
    next++->value = one_in(m, 3) ? monkey_roll(m, 201) / 100.0 - 1 : 0;
  }
  if (one_in(m, 100)) *next++ = (ondo_input_event){ONDO_INPUT_MOUSE_WHEEL, .value = monkey_roll(m, 5) - 2};
  if (one_in(m, 600)) *next++ = (ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = pad, .identity = (uint64_t)pad};
  if (one_in(m, 1200)) *next++ = (ondo_input_event){ONDO_INPUT_PAD_DISCONNECT, .pad = pad};
  if (one_in(m, 3000)) *next++ = (ondo_input_event){ONDO_INPUT_FOCUS_LOST};

  ondo_status status = ONDO_OK;
  for (const ondo_input_event *event = events; event < next && status == ONDO_OK; event++)
    status = ondo_input_push(world, event);
  return status;
}
