/* Whatever the order of downs, ups, mode changes, rebindings, focus losses and unplugs, presses and releases alternate,
 * none is lost, and nothing stays held once every control is up. */
#include "input/rebind.h"

#include "input_rig.h"

enum { SEEDS = 300, TICKS = 200, PADS = 3, MOST_ACTIONS = 16 };

static const char *const keys[] = {"W",     "A", "S",         "D",          "Up",        "Left",
                                   "Space", "J", "Left Ctrl", "Right Ctrl", "Left Shift"};
static const char *const modes[] = {"Play", "Menu", "Nothing"};

typedef struct trial {
  rig rig;
  uint64_t seed;
  int number;
  bool held[ONDO_MOST_PLAYERS][MOST_ACTIONS];
  /* F1 works an action that is in every mode and is never rebound, so its presses can be foretold. */
  int witness, witness_presses;
  bool witness_down;
  bool rebinding;
  int *presses; /* by action, over all trials */
} trial;

static int declare(rig *r, const char *name, ondo_input_shape shape, const char *first, const char *second) {
  int action = rig_declare(r, name, shape);
  rig_bind(r, action, 0, first);
  rig_bind(r, action, 0, second);
  return action;
}

static void declare_game(trial *t) {
  rig *r = &t->rig;
  rig_bind(r, MOVE, 2, "keys:arrows");
  rig_bind(r, JUMP, 2, "key:Right Ctrl");
  declare(r, "Save", ONDO_INPUT_BUTTON, "key:Ctrl+S", "pad:lefttrigger+a");
  declare(r, "SaveAs", ONDO_INPUT_BUTTON, "key:Ctrl+Shift+S", "key:J+mouse:left");
  declare(r, "Aim", ONDO_INPUT_BUTTON, "pad:lefttrigger", "mouse:wheelup");
  declare(r, "Steer", ONDO_INPUT_AXIS, "pad:leftx", "key:Shift+D");
  ondo_input_action *dash = &r->map.actions[rig_declare(r, "Dash", ONDO_INPUT_BUTTON)];
  ONDO_PUSH(&r->arena, dash->steps, (ondo_input_step){JUMP, ONDO_PART_NONE});
  ONDO_PUSH(&r->arena, dash->steps, (ondo_input_step){MOVE, ONDO_PART_LEFT});
  dash->window = 20 * ONDO_SUBTICKS;
  t->witness = declare(r, "Witness", ONDO_INPUT_BUTTON, "key:F1", "key:F2");
  for (int i = 0; i < ONDO_COUNT(modes); i++)
    rig_mode(r, modes[i], (i < 2 ? random_bits(&t->seed) % 1024 : 0) | 1U << t->witness);
}

static void move_witness(trial *t, bool down) {
  rig_key(&t->rig, "F1", down);
  t->witness_presses += down && !t->witness_down;
  t->witness_down = down;
}

static void act(trial *t) {
  static const int buttons[] = {0, 2, 6, 11, 13, 14};
  static const double positions[] = {0, 0, 0.1, 0.45, 0.55, 1, -0.5, -1};
  rig *r = &t->rig;
  uint64_t *seed = &t->seed;
  int pad = random_below(seed, PADS), choice = random_below(seed, 100);
  bool down = random_below(seed, 2);
  if (choice < 40) {
    rig_key(r, keys[random_below(seed, ONDO_COUNT(keys))], down);
  } else if (choice < 50) {
    rig_push(r, (ondo_input_event){ONDO_INPUT_PAD_BUTTON, buttons[random_below(seed, 6)], down, .pad = pad});
  } else if (choice < 70) {
    int axis = random_below(seed, ONDO_PAD_AXES);
    rig_push(r, (ondo_input_event){ONDO_INPUT_PAD_AXIS, axis, .pad = pad, .value = positions[random_below(seed, 8)]});
  } else if (choice < 74) {
    rig_push(r, (ondo_input_event){ONDO_INPUT_MOUSE_BUTTON, 1, down});
  } else if (choice < 76) {
    rig_push(r, (ondo_input_event){ONDO_INPUT_MOUSE_WHEEL, .value = random_between(seed, -2, 2)});
  } else if (choice < 84) {
    move_witness(t, t->rebinding ? false : down);
  } else if (choice < 88) {
    rig_push(r, (ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = pad, .identity = (uint64_t)pad / 2});
  } else if (choice < 90) {
    rig_push(r, (ondo_input_event){ONDO_INPUT_PAD_DISCONNECT, .pad = pad});
  } else if (choice < 91) {
    rig_push(r, (ondo_input_event){ONDO_INPUT_FOCUS_LOST});
    t->witness_down = false;
  } else if (choice < 94) {
    ondo_input_push_mode(&r->input, pad, rig_text(r, modes[random_below(seed, ONDO_COUNT(modes))]));
  } else if (choice < 99) {
    ondo_input_pop_mode(&r->input, pad);
  } else {
    ondo_rebind_reset(&r->input, pad);
  }
}

/* It is never polled, so it listens for one tick. */
static void maybe_rebind(trial *t) {
  rig *r = &t->rig;
  t->rebinding = random_below(&t->seed, 40) == 0;
  if (!t->rebinding) return;
  const ondo_input_action *action = &r->map.actions[random_below(&t->seed, PAUSE + 1)];
  ondo_input_part part = random_below(&t->seed, ondo_input_part_count(action->shape));
  ondo_rebind_begin(&r->input, random_below(&t->seed, PADS), rig_text(r, action->name), part);
}

static const char *fault_of(const ondo_reading *reading, bool was_held, ondo_input_shape shape) {
  int change = reading->presses - reading->releases;
  bool turned = shape == ONDO_INPUT_VECTOR && was_held && reading->held && reading->presses == 1 && !reading->releases;
  if (change != reading->held - was_held && !turned) return "presses and releases do not alternate";
  if (reading->active != (reading->held || reading->presses)) return "it is active without being held or tapped";
  double length = hypot(reading->value[0], reading->value[1]);
  if (!(length <= 1 + 1e-15)) return "it is longer than 1";
  if (reading->active != (length > 0)) return "its value does not go with its activity";
  if (!reading->live && reading->active) return "it is dead but active";
  return NULL;
}

static void tick_and_check(trial *t) {
  rig *r = &t->rig;
  rig_tick(r);
  for (int player = 0; player < ONDO_MOST_PLAYERS; player++) {
    for (int action = 0; action < r->input.action_count; action++) {
      const ondo_reading *reading = rig_reading(r, player, action);
      const char *fault = fault_of(reading, t->held[player][action], r->map.actions[action].shape);
      if (fault) fail_msg("seed %d, %s of player %d: %s", t->number, r->map.actions[action].name, player + 1, fault);
      t->held[player][action] = reading->held;
      t->presses[action] += reading->presses;
    }
  }
  if (rig_reading(r, 0, t->witness)->presses != t->witness_presses) fail_msg("seed %d: a press was lost", t->number);
  t->witness_presses = 0;
}

/* One by one, not by a loss of focus, which would hide a control that sticks. */
static void let_go(trial *t) {
  rig *r = &t->rig;
  for (int i = 0; i < ONDO_COUNT(keys); i++) rig_key(r, keys[i], false);
  move_witness(t, false);
  rig_push(r, (ondo_input_event){ONDO_INPUT_MOUSE_BUTTON, 1});
  for (int pad = 0; pad < PADS; pad++) {
    for (int i = 0; i < ONDO_PAD_BUTTONS; i++) rig_push(r, (ondo_input_event){ONDO_INPUT_PAD_BUTTON, i, .pad = pad});
    for (int i = 0; i < ONDO_PAD_AXES; i++) rig_push(r, (ondo_input_event){ONDO_INPUT_PAD_AXIS, i, .pad = pad});
  }
}

TEST(edges_alternate_and_nothing_sticks) {
  int presses[MOST_ACTIONS] = {0}, actions = 0;
  for (int number = 1; number <= SEEDS; number++) {
    trial t = {.seed = (uint64_t)number, .number = number, .presses = presses};
    rig_open(&t.rig);
    declare_game(&t);
    rig_start(&t.rig);
    for (int tick = 0; tick < TICKS; tick++) {
      maybe_rebind(&t);
      for (int events = random_below(&t.seed, 6); events > 0; events--) act(&t);
      tick_and_check(&t);
    }
    let_go(&t);
    tick_and_check(&t);
    actions = t.rig.input.action_count;
    for (int i = 0; i < ONDO_MOST_PLAYERS * actions; i++)
      if (t.rig.input.readings[i].held) fail_msg("seed %d: %s sticks", number, t.rig.map.actions[i % actions].name);
    tick_and_check(&t);
    assert_int_equal(t.rig.input.busy, 0);
    rig_close(&t.rig);
  }
  /* Or the trials would have proved nothing about that action. */
  for (int action = 0; action < actions; action++) assert_in_range(presses[action], 20, INT32_MAX);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(edges_alternate_and_nothing_sticks)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
