#include "player.h"

#include "console.h"
#include "interrupt.h"
#include "show/screenshot.h"

#include <SDL.h>
#include <math.h>

/* As in ondo_advance, a longer stall is not made up for. */
static const double longest_step_seconds = 0.25;

static bool has_window(const options *given) { return given->command == COMMAND_RUN && !given->headless; }

static uint32_t choose_seed(const options *given) {
  if (given->seed.given) return (uint32_t)given->seed.value;
  return has_window(given) ? (uint32_t)SDL_GetPerformanceCounter() : 1;
}

static ondo_execution choose_execution(const options *given) {
  if (given->no_batch) return ONDO_EXECUTION_SCALAR;
  return given->portable ? ONDO_EXECUTION_PORTABLE : ONDO_EXECUTION_FASTEST;
}

static const char *choose_data_folder(void *user, const ondo_game_info *game) {
  player *p = user;
  return default_data_folder(p->options->game, game, p->data_folder) ? p->data_folder : NULL;
}

static bool create_world(player *p) {
  const options *given = p->options;
  const ondo_world_desc desc = {
      .size = sizeof desc,
      .user = p,
      .on_diagnostic = console_diagnostic,
      .on_log = console_log,
      .seed = choose_seed(given),
      .execution = choose_execution(given),
      .data_folder = given->data,
      .choose_data_folder = has_window(given) ? choose_data_folder : NULL,
  };
  if (!console_check(ondo_world_create(&desc, &p->world), "create a world")) return false;
  if (!engine_attach(p->world, &p->engine)) return false;
  for (int i = 0; i < given->settings.count; i++) {
    const setting *argument = &given->settings.items[i];
    if (!console_check(ondo_set_argument(p->world, argument->name, argument->value), "set an argument")) return false;
  }
  return true;
}

static bool compile_game(player *p) {
  double began = stats_now();
  if (!console_check(ondo_compile(p->world, p->options->game), "load the game")) return false;
  p->stats.compile_seconds = stats_now() - began;
  return console_check(ondo_game_describe(p->world, &p->game), "describe the game");
}

static bool read_timeline(player *p) {
  const char *path = p->options->timeline;
  return !path || console_check(timeline_load(path, console_diagnostic, NULL, &p->timeline), "read the timeline");
}

bool player_open(player *p, const options *given) {
  *p = (player){.options = given, .game.size = sizeof p->game};
  return read_timeline(p) && create_world(p) && compile_game(p) && assets_refresh(&p->assets, p->world);
}

void player_close(player *p) {
  ondo_world_destroy(p->world);
  engine_free(p->engine);
  assets_free(p->assets);
  timeline_free(p->timeline);
}

bool player_start(player *p) {
  interrupt_listen();
  double began = stats_now();
  ondo_status status = ondo_start(p->world);
  p->stats.start_seconds = stats_now() - began;
  return console_check(status, "start the game");
}

bool player_running(const player *p) {
  const optional_number *limit = &p->options->ticks;
  return !p->stopped && !interrupt_requested() && ondo_running(p->world) && !(limit->given && p->tick >= limit->value);
}

/* Runs at most one tick: now if `paced` is false, else if `seconds` more make it due. */
static void step(player *p, bool paced, double seconds) {
  ondo_status status = ONDO_OK;
  if (p->delivered_tick == p->tick) status = timeline_deliver(p->timeline, p->world, ++p->delivered_tick);

  const bool measured = p->options->stats;
  const ondo_stats before = measured ? stats_of_world(p->world) : (ondo_stats){0};
  const double began = measured ? stats_now() : 0;
  if (status == ONDO_OK) status = paced ? ondo_advance(p->world, seconds) : ondo_tick(p->world);
  if (measured) stats_count_tick(&p->stats, p->world, &before, stats_now() - began);

  p->tick = stats_of_world(p->world).tick;
  if (!console_check(status, "run a tick")) p->stopped = true;
}

void player_tick(player *p) { step(p, false, 0); }

void player_advance(player *p, double seconds) {
  /* Time goes in by slices shorter than a tick, so that the timeline and --ticks get a say between any two ticks. */
  const double longest_slice = 0.75 / p->game.rate;
  double left = fmin(seconds, longest_step_seconds);
  while (left > 0 && player_running(p)) {
    step(p, true, fmin(left, longest_slice));
    left -= longest_slice;
  }
}

void player_finish(player *p) {
  if (p->options->screenshot) screenshot_write(p->world, p->assets, &p->game, p->options->screenshot);
  console_check(ondo_quit(p->world), "end the game");
  if (p->options->stats) stats_print(&p->stats, p->world);
}
