/* A running game's input. Each tick it takes the devices' events through the action map, and leaves a reading for
 * every action of every player, which the blocks consult. */
#ifndef ONDO_INPUT_INPUT_H
#define ONDO_INPUT_INPUT_H

#include "input/devices.h"
#include "input/map.h"
#include "runtime/clock.h"
#include "state/state.h"

/* One action of one player. */
typedef struct ondo_reading {
  /* This tick. */
  double value[2]; /* that of its last press, if it was only tapped */
  int presses, releases;
  bool held;                         /* at the end of the events */
  bool active;                       /* held, tapped, or off centre though short of its press point */
  double held_for[ONDO_CLOCK_COUNT]; /* sub-ticks since the tick of its last press */

  /* Carried from tick to tick. */
  double now[2];
  double set[2]; /* by the host, as one more binding */
  ondo_input_part direction, last_direction;
  bool live;
  uint64_t live_since; /* a button hears no press up to this one */
  bool muted;          /* nor its triggers and sticks, until they have let go */
  uint32_t progress;   /* of a sequence: bit n is set if the latest presses match its first n + 1 steps */
  double progress_at;

  ondo_binding *bindings; /* the player's share of the action's, with the rebindings applied */
  int binding_count;
  uint16_t rebound[2][ONDO_PART_COUNT]; /* off a pad and on it; ONDO_CONTROL_NONE where the game's binding stands */
} ondo_reading;

/* What happened in this tick, other than to actions. */
typedef struct ondo_input_news {
  int joins[ONDO_MOST_PLAYERS], leaves[ONDO_MOST_PLAYERS];
  int clicks[ONDO_MOUSE_BUTTONS], unclicks[ONDO_MOUSE_BUTTONS];
  bool moved;
  double motion[2], wheel;
} ondo_input_news;

typedef struct ondo_input {
  const ondo_input_map *map;
  ondo_devices *devices;
  ondo_state *state;

  ondo_reading *readings; /* player by player */
  int action_count;
  ondo_binding *bindings;
  size_t binding_count;
  ondo_buffer pressed; /* the value of each press in this tick */
  ondo_buffer scratch;
  ondo_input_news news;
  /* Optional: menus see each press before the actions do, and return true to swallow it. */
  bool (*intercept)(void *context, int player, ondo_control control);
  void *intercept_context;

  /* A bit for each player. */
  unsigned busy;  /* has a reading that is not at rest */
  unsigned stale; /* has readings that lag behind the devices */
  unsigned on_desk;

  bool restless;                   /* the next tick has work even without an event */
  bool resuming;                   /* from a save: only the net change of pads is news */
  bool rebound;                    /* the rebindings differ from those that the profile holds */
  double modes[ONDO_MOST_PLAYERS]; /* the top of each stack as the readings know it */
  double now[ONDO_CLOCK_COUNT], elapsed[ONDO_CLOCK_COUNT];
  double notches; /* of the wheel, short of a whole one */
} ondo_input;

/* The state's schema holds the map's cells. After a failure the input must still be freed. */
bool ondo_input_init(ondo_input *input, const ondo_input_map *map, ondo_devices *devices, ondo_state *state);
void ondo_input_free(ondo_input *input);

/* For a reload: actions of the same name and shape go on as they were, so that what is held makes no new press. */
void ondo_input_carry_over(ondo_input *input, const ondo_input *old);
/* For a loaded save: no control is down, and no handler hears of it. */
void ondo_input_resume(ondo_input *input);

/* Call as a tick begins, after the clock has advanced. False if memory ran out and some input was lost. */
bool ondo_input_tick(ondo_input *input);

static inline ondo_reading *ondo_input_reading(const ondo_input *input, int player, int action) {
  return &input->readings[player * input->action_count + action];
}

/* The value of one of this tick's presses, counted from 0. */
const double *ondo_input_press_value(const ondo_input *input, const ondo_reading *reading, int press);

/* Whether this is the first tick by which an action has been held for `delay`, or for `delay` and a whole number of
 * `every`. Both are in sub-ticks; `every` may be infinite. */
bool ondo_input_hold_reaches(const ondo_input *input, const ondo_reading *reading, ondo_clock clock, double delay,
                             double every);

/* Does nothing if `from` has no pad. The actions follow in the next tick. */
void ondo_input_move_pad(ondo_input *input, int from, int to);

/* These change a stack of modes, which the next tick acts on. A mode is the id of its name. */
bool ondo_input_push_mode(ondo_input *input, int player, int mode); /* false if the stack is full */
void ondo_input_pop_mode(ondo_input *input, int player);
void ondo_input_clear_modes(ondo_input *input);

#endif
