/* On.Input and When.Input, and players who come and go. */
#include "blocks/families.h"
#include "blocks/input/input.h"

#include <math.h>

typedef enum audience { OWN_PLAYER, ALL_PLAYERS } audience;
typedef enum trigger { ACTIVE, PRESS, REPEAT, RELEASE, HOLD } trigger;

typedef struct listener {
  trigger trigger;
  int action; /* -1 if its name is live */
  ondo_clock clock;
  int answered; /* of a hold whose length is live: the column of a list, by player, of the last press that it ran for */
} listener;

/* The arguments of the kernels. The times are in sub-ticks. */
enum { IN_PLAYER, IN_ACTION, IN_DELAY, IN_EVERY, IN_COUNT, IN_INDEX = IN_DELAY };

/* ---- At run time ---- */

static bool may_trigger(const ondo_reading *reading, trigger which) {
  if (which == PRESS) return reading->presses;
  return which == RELEASE ? reading->releases : reading->active;
}

static bool is_due(const ondo_runtime *runtime, const void *data) {
  const listener *heard = data;
  const ondo_input *input = runtime->input;
  for (int player = 0; input->busy >> player; player++)
    if (heard->action < 0 || may_trigger(ondo_input_reading(input, player, heard->action), heard->trigger)) return true;
  return false;
}

static void last_busy_player(ondo_kernel_call *call) {
  for (unsigned busy = call->runtime->input->busy; busy; busy >>= 1) call->out[0]++;
}

/* A length that changes could be passed twice in one hold, or jumped over, so each object remembers. */
static bool live_hold_is_over(const ondo_kernel_call *call, const listener *heard, const ondo_reading *reading) {
  const ondo_state *state = &call->runtime->state;
  double *answered =
      &ondo_pool_column(&state->pools[call->script], heard->answered + (int)call->in[IN_PLAYER])[call->row];
  double pressed_on = state->globals[ONDO_GLOBAL_TICK] - reading->held_for[ONDO_CLOCK_REAL] / ONDO_SUBTICKS;
  bool over = (reading->held || reading->presses) && reading->held_for[heard->clock] + 1 >= call->in[IN_DELAY];
  if (!over || *answered == pressed_on) return false;
  *answered = pressed_on;
  return true;
}

static int count_of(const ondo_kernel_call *call, const listener *heard, const ondo_reading *reading) {
  if (heard->trigger == ACTIVE) return reading->active;
  if (heard->trigger == RELEASE) return reading->releases;
  if (heard->trigger == PRESS || (heard->trigger == REPEAT && reading->presses)) return reading->presses;
  if (heard->answered) return live_hold_is_over(call, heard, reading);
  return ondo_input_hold_reaches(call->runtime->input, reading, heard->clock, call->in[IN_DELAY], call->in[IN_EVERY]);
}

static void count_events(ondo_kernel_call *call) {
  const ondo_reading *reading = ondo_reading_of(call);
  if (reading) call->out[0] = count_of(call, call->data, reading);
}

static void describe_press(ondo_kernel_call *call) {
  const ondo_reading *reading = ondo_reading_of(call);
  if (!reading) return;
  ondo_describe_reading(call);
  memcpy(call->out + ONDO_OUT_X, ondo_input_press_value(call->runtime->input, reading, (int)call->in[IN_INDEX]),
         sizeof reading->value);
  call->out[ONDO_OUT_PRESSED] = true;
  call->out[ONDO_OUT_RELEASED] = false;
}

static void describe_release(ondo_kernel_call *call) { call->out[ONDO_OUT_RELEASED] = true; }

/* ---- At load ---- */

static bool choose_trigger(ondo_lowering *l, const ondo_use *use, listener *heard, ondo_place *in) {
  static const char *const modifiers[] = {
      [PRESS] = "IsPressed", [REPEAT] = "Repeat", [RELEASE] = "IsReleased", [HOLD] = "HeldFor"};
  ondo_use timing = {0};
  for (trigger each = PRESS; each <= HOLD; each++) {
    const ondo_node *link = ondo_find_link(use, modifiers[each]);
    if (!link) continue;
    if (!ondo_bind(l, link, &timing)) return false;
    if (heard->trigger != (each == REPEAT ? PRESS : ACTIVE)) {
      ONDO_LOWER_ERROR(l, "%s",
                       each == REPEAT ? ".Repeat needs .IsPressed() before it"
                                      : "an input event takes only one of .IsPressed, .IsReleased and .HeldFor");
      return false;
    }
    heard->trigger = each;
  }
  if (timing.count > 0) in[IN_DELAY] = ondo_subticks(l, timing.args[0].at[0]);
  in[IN_EVERY] = timing.count > 1 ? ondo_subticks(l, timing.args[1].at[0]) : ONDO_CONST(l, INFINITY);
  /* A menu must scroll at one pace, whatever the game has done to time. */
  heard->clock = ONDO_CLOCK_REAL;
  if (heard->trigger == HOLD) heard->clock = l->event->handler->awake ? ONDO_CLOCK_AWAKE : ONDO_CLOCK_GAME;
  return true;
}

static ondo_kernel_spec counter_for(ondo_lowering *l, listener *heard, const ondo_place *in) {
  if (heard->trigger != HOLD || ondo_ir_is_constant(l->ir, in[IN_DELAY], NULL))
    return (ondo_kernel_spec){count_events, heard};
  static const double unanswered[1 + ONDO_MOST_PLAYERS] = {ONDO_MOST_PLAYERS};
  ondo_field field = {ondo_name(l->compiler, "@held.%s", l->event->key), ONDO_TYPE_NUMBER, ONDO_MOST_PLAYERS};
  heard->answered = ondo_field_need(l->compiler, l->script->index, field, unanswered)->column;
  return (ondo_kernel_spec){count_events, heard, ONDO_KERNEL_PER_OBJECT, {{ONDO_WRITES, ONDO_OF_SELF, field.name}}};
}

static void fire(ondo_lowering *l, ondo_kernel *describe, ondo_input_shape shape, const ondo_place *in, int in_count) {
  ondo_place out[ONDO_OUT_COUNT];
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){describe}, in, in_count, out, ONDO_OUT_COUNT);
  ondo_provide_reading(l, shape, out);
  ondo_provide_player(l, in[IN_PLAYER]);
  ondo_handler_fire(l);
}

static void lower_events_of_player(ondo_lowering *l, listener *heard, ondo_input_shape shape, ondo_place *in) {
  ondo_place count = ondo_ask(l, counter_for(l, heard, in), in, IN_COUNT);
  if (heard->trigger == ACTIVE || heard->trigger == HOLD) {
    ondo_label skip = ondo_ir_new_label(l->ir);
    ondo_ir_jump_unless(l->ir, count, skip);
    fire(l, ondo_describe_reading, shape, in, IN_INDEX);
    ondo_ir_label(l->ir, skip);
    return;
  }
  ondo_event_loop edges = ondo_event_loop_begin(l, ONDO_CONST(l, 0), count);
  in[IN_INDEX] = edges.index;
  fire(l, heard->trigger == RELEASE ? describe_release : describe_press, shape, in, IN_INDEX + 1);
  ondo_event_loop_end(l, &edges);
}

static void lower_input(ondo_lowering *l, ondo_use *use) {
  ondo_action_argument action;
  listener *heard = ONDO_NEW(l->arena, listener, 1);
  ondo_place in[IN_COUNT] = {0};
  if (!ondo_lower_input_action(l, use->args[0].node, &action) || !choose_trigger(l, use, heard, in)) return;
  heard->action = action.fixed;
  in[IN_ACTION] = action.index;
  l->event->handler->due = is_due;
  l->event->handler->data = heard;

  if (use->variant == OWN_PLAYER) {
    in[IN_PLAYER] = ondo_own_player(l);
    lower_events_of_player(l, heard, action.shape, in);
    return;
  }
  ondo_place one = ONDO_CONST(l, 1), last = ondo_ask(l, (ondo_kernel_spec){last_busy_player}, NULL, 0);
  ondo_event_loop players = ondo_event_loop_begin(l, one, ONDO_OP2(l, ADD, last, one));
  in[IN_PLAYER] = players.index;
  lower_events_of_player(l, heard, action.shape, in);
  ondo_event_loop_end(l, &players);
}

/* ---- Joining and leaving ---- */

static const int *pad_changes(const ondo_runtime *runtime, const void *data) {
  const bool *joining = data;
  return *joining ? runtime->input->news.joins : runtime->input->news.leaves;
}

static bool any_pad_changed(const ondo_runtime *runtime, const void *data) {
  static const int none[ONDO_MOST_PLAYERS];
  return memcmp(pad_changes(runtime, data), none, sizeof none) != 0;
}

static void count_pad_changes(ondo_kernel_call *call) {
  int player = ondo_player_index(call->in[0]);
  if (player >= 0) call->out[0] = pad_changes(call->runtime, call->data)[player];
}

static void lower_pad_change(ondo_lowering *l, ondo_use *use) {
  const bool *joining = ONDO_BOX(l->arena, bool, use->variant);
  l->event->handler->due = any_pad_changed;
  l->event->handler->data = joining;
  ondo_event_loop players = ondo_event_loop_begin(l, ONDO_CONST(l, 1), ONDO_CONST(l, ONDO_MOST_PLAYERS + 1));
  ondo_place count = ondo_ask(l, (ondo_kernel_spec){count_pad_changes, joining}, &players.index, 1);
  ondo_event_loop changes = ondo_event_loop_begin(l, ONDO_CONST(l, 0), count);
  ondo_provide_player(l, players.index);
  ondo_handler_fire(l);
  ondo_event_loop_end(l, &changes);
  ondo_event_loop_end(l, &players);
}

#define EDGES                                                                                        \
  .chain = "IsPressed(); IsReleased(); Repeat(number delay, number every); HeldFor(number seconds)", \
  .chain_doc = "IsPressed: Once, as it goes down.\n"                                                 \
               "IsReleased: Once, as it goes up.\n"                                                  \
               "Repeat: After IsPressed: again and again while it is held, as a keyboard does.\n"    \
               "HeldFor: Once, when it has been held for this long."
#define IN_INPUT_PHASE .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_INPUT

static const ondo_block blocks[] = {
    {"On.Input", "(later text action)", lower_input, OWN_PLAYER, EDGES, IN_INPUT_PHASE,
     .doc = "On every tick that the action is active for the object's player, or with a modifier, once for each edge."},
    {"When.Input", "(later text action)", lower_input, ALL_PLAYERS, EDGES, IN_INPUT_PHASE, .flags = ONDO_BLOCK_ALWAYS,
     .doc = "Like On.Input, but for each player in turn, and also while the game is paused."},
    {"When.PlayerJoined", "()", lower_pad_change, true, IN_INPUT_PHASE, .flags = ONDO_BLOCK_ALWAYS,
     .doc = "When Input.Player() gets a pad."},
    {"When.PlayerLeft", "()", lower_pad_change, false, IN_INPUT_PHASE, .flags = ONDO_BLOCK_ALWAYS,
     .doc = "When Input.Player() loses a pad."},
};

const ondo_family ondo_input_event_family = {"Input events", ONDO_BLOCKS(blocks)};
