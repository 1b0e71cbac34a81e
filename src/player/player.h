/* One game, from its load to its end, with or without a window. Each failure is reported where it happens. */
#ifndef ONDO_PLAYER_PLAYER_H
#define ONDO_PLAYER_PLAYER_H

#include "data.h"
#include "engine.h"
#include "options.h"
#include "show/assets.h"
#include "stats.h"
#include "timeline.h"

typedef struct player {
  const options *options;
  ondo_world *world;
  ondo_game_info game;
  engine *engine;
  assets *assets;
  timeline *timeline;
  uint64_t tick;           /* the last that ran */
  uint64_t delivered_tick; /* the last whose timeline events were pushed */
  bool stopped;            /* by the user or by a failure */
  stats stats;
  char data_folder[DATA_FOLDER_SIZE];
} player;

/* Reads the timeline and compiles the game. Call player_close either way. */
bool player_open(player *p, const options *given);
void player_close(player *p);

/* Runs tick 0. From here on SIGINT and SIGTERM end the run in good order. */
bool player_start(player *p);

/* False once the game, the user or --ticks has ended the run. */
bool player_running(const player *p);

/* Runs one tick, or those that fit into some real time. */
void player_tick(player *p);
void player_advance(player *p, double seconds);

/* Takes the screenshot, runs When.Quit and prints the statistics. */
void player_finish(player *p);

#endif
