/* Hot reload, and watching for the need of it. */
#include "api/world.h"
#include "world/handover.h"

#define SECONDS_BETWEEN_LOOKS 0.05

/* Many editors empty a file and then write it. Half a game is often a valid one, and would drop the other half's
 * state. */
#define SECONDS_FOR_A_SHRUNK_FILE 0.4
#define SECONDS_FOR_A_VANISHED_FILE 2.0

void ondo_watcher_init(ondo_watcher *watcher, ondo_memory *memory) {
  *watcher = (ondo_watcher){ondo_sources_empty(memory), .bytes = {memory}, .errors = {memory}};
}

void ondo_watcher_free(ondo_watcher *watcher) {
  ondo_sources_free(&watcher->sources);
  ondo_buffer_free(&watcher->bytes);
  ondo_buffer_free(&watcher->errors);
}

void ondo_watcher_follow(ondo_watcher *watcher, ondo_sources *sources) {
  const ondo_sources old = watcher->sources;
  watcher->sources = *sources;
  watcher->change = 0;
  *sources = old;
}

static ondo_status take_over(ondo_world *world, ondo_game *game) {
  ondo_game *old = world->game;
  ondo_handover handover;
  ondo_handover_init(&handover, &world->memory);
  handover.carry.from = &old->simulation.runtime.state;
  handover.carry.follows_defaults = handover.forgives = handover.disposable = true;
  handover.old_rate = old->program.settings.rate;
  handover.edited = old->source != game->source;
  ondo_status status = ondo_handover_take(&handover, &game->simulation);
  if (status == ONDO_OK) ondo_input_carry_over(&game->simulation.input, &old->simulation.input);
  if (status == ONDO_OK && !ondo_world_swap_in(world, game, true)) status = ONDO_ERROR_MEMORY;
  if (status == ONDO_OK) {
    ondo_world_retire(world, old);
    ondo_handover_finish(&handover, &game->simulation, ONDO_PHASE_RELOADED);
    ondo_pending_sweep(world, false);
    ondo_save_slots_serve(world, false);
  } else {
    ondo_report(&world->reporter, ONDO_ERROR, (ondo_where){game->main_file}, "the game cannot be reloaded: %s",
                handover.damage ? handover.damage : ondo_status_text(status));
    ondo_game_destroy(world, game);
  }
  ondo_handover_free(&handover);
  return status;
}

static ondo_status reload(ondo_world *world, const char *main_file, bool watched) {
  ondo_watcher *watcher = &world->watcher;
  ondo_sources sources = ondo_sources_empty(&world->memory);
  ondo_game *game;
  ondo_buffer_clear(&watcher->errors);
  world->reporter.errors_kept = &watcher->errors;
  ondo_status status = ondo_game_recreate(world, main_file, &sources, &game);
  world->reporter.errors_kept = NULL;
  ondo_buffer_text(&watcher->errors);

  /* A file was being written meanwhile, so the next look will find it changed. */
  if (status == ONDO_OK && watched && ondo_sources_compare(&sources, world, &watcher->bytes).change) {
    ondo_game_destroy(world, game);
  } else {
    if (status == ONDO_OK) status = take_over(world, game);
    /* A load that failed can be mended only through the files that it read. */
    if (status == ONDO_OK || (!main_file && status != ONDO_ERROR_MEMORY)) ondo_watcher_follow(watcher, &sources);
  }
  watcher->failed = status != ONDO_OK;
  ondo_sources_free(&sources);
  return status;
}

ondo_status ondo_reload(ondo_world *world, const char *main_file) {
  ondo_status status = main_file && !*main_file ? ONDO_ERROR_ARGUMENT : ondo_world_check_started(world);
  if (status != ONDO_OK) return status;
  world->busy = true;
  status = reload(world, main_file, false);
  world->busy = false;
  return status;
}

static ondo_status look(ondo_world *world) {
  ondo_watcher *watcher = &world->watcher;
  const ondo_sources_look seen = ondo_sources_compare(&watcher->sources, world, &watcher->bytes);
  watcher->unchanged_for = seen.change == watcher->change ? watcher->unchanged_for + watcher->since_look : 0;
  watcher->change = seen.change;
  watcher->since_look = 0;
  double patience = seen.vanished ? SECONDS_FOR_A_VANISHED_FILE : seen.shrunk ? SECONDS_FOR_A_SHRUNK_FILE : 0;
  return seen.change && watcher->unchanged_for >= patience ? reload(world, NULL, true) : ONDO_OK;
}

ondo_status ondo_watch(ondo_world *world, double seconds) {
  ondo_status status = seconds >= 0 ? ondo_world_check_started(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  world->watcher.since_look += seconds;
  if (world->watcher.since_look < SECONDS_BETWEEN_LOOKS) return ONDO_OK;
  world->busy = true;
  status = look(world);
  world->busy = false;
  return status;
}

const char *ondo_reload_errors(const ondo_world *world) {
  if (!world || !world->watcher.failed) return NULL;
  const ondo_buffer *errors = &world->watcher.errors;
  return errors->size && !errors->failed ? errors->bytes : "error: out of memory\n";
}
