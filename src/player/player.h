/* One game, from its load to its end, with or without a window. Each failure is reported where it happens. */
#ifndef ONDO_PLAYER_PLAYER_H
#define ONDO_PLAYER_PLAYER_H

#include "data.h"
#include "inspector/inspector.h"
#include "recorder.h"
#include "show/assets.h"
#include "stats.h"
#include "timeline.h"

typedef struct player {
  const options *options;
  ondo_world *world;
  ondo_game_info game; /* it follows reloads */
  assets *assets;
  inspector *inspector;
  timeline *timeline;
  recorder recorder;
  uint64_t steps; /* ticks run so far; a loaded save sets the world's tick back, but not this */
  tape *echo;     /* optional: gets the input that the world does */
  double watched_at, assets_watched_at;
  struct timespec loaded_at; /* the running version of the game, on the clock of files */
  bool stopped;              /* by the user or by a failure */
  stats stats;
  char data_folder[DATA_FOLDER_SIZE];
} player;

/* Reads the timeline or the replay, and compiles the game. Call player_close either way. */
bool player_open(player *p, const options *given);
void player_close(player *p);

/* Runs tick 0, or loads the save to start from. From here on SIGINT and SIGTERM end the run in good order. */
bool player_start(player *p);

/* How many ticks the replay or --ticks allows; UINT64_MAX for any number. */
uint64_t player_limit(const player *p);
/* False once the game, the user, the replay or --ticks has ended the run. */
bool player_running(const player *p);

/* Input from the user's devices, for the next tick. A replay takes none. */
ondo_status player_push(player *p, const ondo_input_event *event);

/* Reloads the game and its assets if their files have changed. */
void player_watch(player *p);

void player_tick(player *p);

/* False if it cannot go back there. */
bool player_restore(player *p, const moment *past);
/* The `mark` of a moment that is taken now. */
uint64_t player_mark(player *p);

/* Writes the screenshot, the save and the replay, runs When.Quit, and prints the statistics and the hash. */
void player_finish(player *p);

#endif
