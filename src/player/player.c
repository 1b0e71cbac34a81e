#include "player.h"

#include "console.h"
#include "engine.h"
#include "interrupt.h"
#include "show/screenshot.h"
#include "tools/notices.h"
#include "trace.h"

#include <SDL.h>
#include <errno.h>
#include <inttypes.h>

static const double seconds_between_asset_looks = 0.2;

/* ---- The world's callbacks ---- */

static const char *choose_data_folder(void *user, const ondo_game_info *game) {
  player *p = user;
  return p->recorder.data_folder = default_data_folder(p->options->game, game, p->data_folder) ? p->data_folder : NULL;
}

static void hear_log(void *user, const char *line, size_t length) {
  player *p = user;
  if (recorder_active(&p->recorder)) recorder_hear_log(&p->recorder, line, length);
  console_log(NULL, line, length);
}

static ondo_status read_file(void *user, const char *path, ondo_file *file) {
  return recorder_read_file(&((player *)user)->recorder, path, file);
}

static ondo_status write_file(void *user, const char *path, const void *bytes, size_t size) {
  return recorder_write_file(&((player *)user)->recorder, path, bytes, size);
}

/* ---- Opening ---- */

static bool has_window(const options *given) { return given->command == COMMAND_RUN && !given->headless; }

static uint32_t choose_seed(const options *given) {
  if (given->seed.given) return (uint32_t)given->seed.value;
  return has_window(given) ? (uint32_t)SDL_GetPerformanceCounter() : 1;
}

static ondo_execution choose_execution(const options *given) {
  if (given->no_batch) return ONDO_EXECUTION_SCALAR;
  return given->portable ? ONDO_EXECUTION_PORTABLE : ONDO_EXECUTION_FASTEST;
}

static bool create_world(player *p) {
  const replay *beginning = &p->recorder.replay;
  const bool intercepted = recorder_active(&p->recorder);
  const ondo_world_desc desc = {
      .size = sizeof desc,
      .user = p,
      .read_file = intercepted ? read_file : NULL,
      .write_file = intercepted ? write_file : NULL,
      .on_diagnostic = console_diagnostic,
      .on_log = hear_log,
      .seed = beginning->seed,
      .execution = choose_execution(p->options),
      .data_folder = p->recorder.data_folder,
      .choose_data_folder = has_window(p->options) ? choose_data_folder : NULL,
  };
  if (!console_check(ondo_world_create(&desc, &p->world), "create a world")) return false;
  if (!engine_attach(p->world)) return false;
  if (p->options->trace && !console_check(ondo_trace_behavior(p->world, trace_print, p->world), "trace the game"))
    return false;
  for (size_t i = 0; i < BLOB_COUNT(&beginning->arguments, replay_item); i++) {
    const replay_item *argument = &BLOB_ITEMS(&beginning->arguments, replay_item)[i];
    if (!console_check(ondo_set_argument(p->world, argument->name, argument->value.bytes), "set an argument"))
      return false;
  }
  return true;
}

/* Call after anything that may have replaced the game's program. Returns whether it had. */
static bool follow_game(player *p) {
  uint64_t revision = p->game.revision;
  ondo_game_describe(p->world, &p->game);
  if (p->game.revision == revision) return false;
  timespec_get(&p->loaded_at, TIME_UTC);
  if (!assets_refresh(&p->assets, p->world)) p->stopped = true;
  return true;
}

static bool compile_game(player *p) {
  double began = stats_now();
  if (!console_check(ondo_compile(p->world, p->options->game), "load the game")) return false;
  p->stats.compile_seconds = stats_now() - began;
  follow_game(p);
  if (!p->stopped) p->inspector = inspector_create(p->world, &p->game, &p->assets, p->options->inspect);
  return p->inspector != NULL;
}

static bool read_timeline(player *p) {
  const char *path = p->options->timeline;
  if (!path) return true;
  if (!console_check(timeline_load(path, console_diagnostic, NULL, &p->timeline), "read the timeline")) return false;
  if (p->options->replay && timeline_length(p->timeline))
    console_report(ONDO_NOTE, path, 0, "a replay has its own input, so this timeline is not used");
  return true;
}

bool player_open(player *p, const options *given) {
  *p = (player){.options = given, .game.size = sizeof p->game};
  return read_timeline(p) && recorder_open(&p->recorder, given, choose_seed(given)) && create_world(p) &&
         compile_game(p);
}

void player_close(player *p) {
  inspector_destroy(p->inspector);
  ondo_world_destroy(p->world);
  assets_free(p->assets);
  timeline_free(p->timeline);
  recorder_free(&p->recorder);
}

/* ---- Running ---- */

bool player_start(player *p) {
  const blob *save = &p->recorder.replay.start;
  const char *name = p->options->replay ? p->options->replay : p->options->load;
  interrupt_listen();
  double began = stats_now();
  ondo_status status = save->bytes ? ondo_save_decode(p->world, name, save->bytes, save->size) : ondo_start(p->world);
  p->watched_at = p->assets_watched_at = stats_now();
  p->stats.start_seconds = p->watched_at - began;
  if (!console_check(status, "start the game")) return false;
  follow_game(p);
  recorder_check(&p->recorder, p->world, 0);
  if (p->options->inspect) inspector_toggle(p->inspector);
  return true;
}

uint64_t player_limit(const player *p) {
  const options *given = p->options;
  if (given->ticks.given) return given->ticks.value;
  return given->replay ? replay_steps(&p->recorder.replay) : UINT64_MAX;
}

bool player_running(const player *p) {
  return !p->stopped && !interrupt_requested() && ondo_running(p->world) && p->steps < player_limit(p);
}

static ondo_status act(player *p, const cue *next) {
  if (next->rewinds) return recorder_play_rewind(&p->recorder, p->world, next->mark);
  ondo_status status = ONDO_OK;
  /* A broken edit has been reported, and the game goes on. */
  if (next->reloads && ondo_reload(p->world, next->event.text) == ONDO_OK) follow_game(p);
  if (!next->reloads) status = ondo_input_push(p->world, &next->event);
  if (status != ONDO_OK) return status;
  recorder_note(&p->recorder, next);
  bool echoes = p->echo && !next->reloads && !p->options->replay;
  return !echoes || tape_add(p->echo, p->steps, next) ? ONDO_OK : ONDO_ERROR_MEMORY;
}

ondo_status player_push(player *p, const ondo_input_event *event) {
  return p->options->replay ? ONDO_OK : act(p, &(cue){.event = *event});
}

void player_watch(player *p) {
  if (p->options->replay || p->options->no_tools) return;
  const double now = stats_now();
  ondo_watch(p->world, now - p->watched_at);
  p->watched_at = now;
  if (follow_game(p)) recorder_note(&p->recorder, &(cue){.reloads = true});
  if (now - p->assets_watched_at < seconds_between_asset_looks) return;
  p->assets_watched_at = now;
  if (!assets_refresh(&p->assets, p->world)) p->stopped = true;
}

static ondo_status deliver_recorded(player *p) {
  recorder *r = &p->recorder;
  const size_t end = tape_find(&r->replay.tape, p->steps + 1);
  for (size_t i = tape_find(&r->replay.tape, p->steps);; i++) {
    ondo_status status = recorder_pass_mark(r, p->world, p->steps + i);
    if (status != ONDO_OK || i == end) return status;
    cue next;
    status = recorder_cue_at(r, i, &next) ? act(p, &next) : ONDO_ERROR_MEMORY;
    if (status != ONDO_OK) return status;
  }
}

static ondo_status deliver_script(player *p) {
  if (p->options->replay) return deliver_recorded(p);
  if (!p->timeline) return ONDO_OK;
  ondo_status status = ONDO_OK;
  const uint64_t tick = stats_of_world(p->world).tick + 1;
  for (const cue *next; status == ONDO_OK && (next = timeline_take(p->timeline, tick));) status = act(p, next);
  return status;
}

void player_tick(player *p) {
  ondo_status status = deliver_script(p);
  /* When.Reloaded may have ended the run. */
  if (!ondo_running(p->world)) return;
  const bool inspected = inspector_is_open(p->inspector), measured = p->options->stats || inspected;
  const ondo_stats before = measured ? stats_of_world(p->world) : (ondo_stats){0};
  const double began = measured ? stats_now() : 0;
  console_quote_as_of(&p->loaded_at);
  if (status == ONDO_OK) status = ondo_tick(p->world);
  console_quote_as_of(NULL);
  const double seconds = measured ? stats_now() - began : 0;
  if (measured) stats_count_tick(&p->stats, p->world, &before, seconds);
  if (!console_check(status, "run a tick")) p->stopped = true;
  follow_game(p);
  if (inspected) inspector_count_tick(p->inspector, seconds);
  recorder_check(&p->recorder, p->world, ++p->steps);
}

uint64_t player_mark(player *p) { return recorder_mark(&p->recorder); }

bool player_restore(player *p, const moment *past) {
  if (ondo_snapshot_restore(p->world, past->bytes, past->size) != ONDO_OK) return false;
  p->steps = past->step;
  recorder_note_rewind(&p->recorder, past->mark);
  return true;
}

/* ---- Finishing ---- */

static void write_screenshot(const player *p, const char *path) {
  notices errors;
  ondo_picture picture = {sizeof picture};
  if (!console_check(ondo_picture_get(p->world, 1, &picture), "draw the game")) return;
  const overlay above = inspector_compose(p->inspector, &picture, true, notices_compose(&errors, p, NULL, false));
  screenshot_write(&picture, p->assets, &p->game, above, path);
}

static void write_save(const player *p, const char *path) {
  const char *bytes;
  size_t size;
  if (ondo_save_encode(p->world, &bytes, &size) != ONDO_OK)
    console_error("cannot write the save '%s': out of memory", path);
  else if (ondo_write_atomically(path, bytes, size) != ONDO_OK)
    console_error("cannot write the save '%s': %s", path, strerror(errno));
}

void player_finish(player *p) {
  const options *given = p->options;
  /* The recorded run may have ended on a rewind or a reload. */
  if (given->replay && p->steps == replay_steps(&p->recorder.replay) && ondo_running(p->world))
    console_check(deliver_recorded(p), "play the replay");
  uint64_t hash = 0;
  if (given->screenshot) write_screenshot(p, given->screenshot);
  if (given->save) write_save(p, given->save);
  if (given->hash) ondo_hash(p->world, ONDO_HASH_ALL, &hash);
  console_quote_as_of(&p->loaded_at);
  console_check(ondo_quit(p->world), "end the game");
  console_quote_as_of(NULL);
  recorder_finish(&p->recorder);
  if (given->stats) stats_print(&p->stats, p->world);
  if (given->hash) printf("hash %016" PRIx64 "\n", hash);
}
