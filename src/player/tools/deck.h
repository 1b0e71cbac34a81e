/* The author's control over time in a window: pausing, stepping, slow motion, rewinding and looping.
 *
 * The deck is *live* while the user's input reaches the game. A rewind or a loop takes it into the past, where ticks
 * get the input that they had the first time, under whatever the game's code is now. */
#ifndef ONDO_PLAYER_TOOLS_DECK_H
#define ONDO_PLAYER_TOOLS_DECK_H

#include "player.h"
#include "tools/hands.h"
#include "tools/history.h"

typedef enum loop_stage { LOOP_OFF, LOOP_MARKING, LOOP_PLAYING } loop_stage;

typedef struct deck {
  player *player;
  history history;
  tape tape; /* as far back as the history or the loop goes */
  hands hands;

  bool live, paused;
  uint64_t newest; /* the step that the tape ends at */
  double speed;
  double spare_time; /* in ticks */

  bool rewinding;
  double rewound_for; /* seconds */
  uint64_t rewound_from;

  loop_stage loop;
  moment loop_start;
  uint64_t loop_end;
  uint64_t loop_revision; /* of the game that `loop_start` is of */
} deck;

/* `memory` caps the history. It must not move. */
void deck_init(deck *d, player *p, size_t memory);
void deck_free(deck *d);

/* An ondo_sdl_desc's `on_input`. */
ondo_status deck_take_input(void *context, const ondo_input_event *event);

/* Runs the ticks that fit into some real time, or winds back. */
void deck_advance(deck *d, double seconds);
/* How far between its last two ticks the game is to be shown. */
double deck_fraction(const deck *d);

/* Playing on from the past forgets what came after it. */
void deck_toggle_pause(deck *d);
void deck_step(deck *d);
void deck_cycle_speed(deck *d);
/* One moment back at once, and more for as long as it is held. It leaves the game paused. */
void deck_hold_rewind(deck *d, bool held);
/* Marks a loop's start, then its end, and then lets it go. In the past it loops from there to the newest step. */
void deck_mark_loop(deck *d);

#endif
