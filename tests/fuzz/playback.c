/* Timelines and replays, through the player itself. Both are for games/controls.lua, in a folder of our own. */
#include "interrupt.h"
#include "player.h"
#include "rig.h"
#include "targets.h"

#include <unistd.h>

enum { TICKS = 12 };

/* In place of the player's, which would take the alarm that tells the fuzzer of a hang. */
void interrupt_listen(void) {}
bool interrupt_requested(void) { return false; }

static const char *const names[] = {"main.lua", "edited.lua", "input"};
enum { MAIN, EDITED, INPUT, NAME_COUNT };
static char folder[] = "/tmp/ondo-fuzz-XXXXXX", paths[NAME_COUNT][sizeof folder + 16];

static void remove_folder(void) {
  for (int i = 0; i < NAME_COUNT; i++) remove(paths[i]);
  remove(folder);
}

static void put_file(const char *path, const char *before, const char *bytes, size_t size) {
  FILE *file = fopen(path, "wb");
  REQUIRE(file && fputs(before, file) >= 0 && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void make_folder(void) {
  blob game = {0};
  REQUIRE(mkdtemp(folder) && blob_read(&game, ONDO_TESTS_FOLDER "/fuzz/games/controls.lua") == 0);
  for (int i = 0; i < NAME_COUNT; i++) snprintf(paths[i], sizeof paths[i], "%s/%s", folder, names[i]);
  atexit(remove_folder);
  put_file(paths[MAIN], "", game.bytes, game.size);
  put_file(paths[EDITED], "Game.Arg.edited = 1 ", game.bytes, game.size);
  blob_free(&game);
}

/* The player prints through these two, and the sanitizers do not. */
static void swap_streams(void) {
  static FILE *out, *err;
  if (getenv("ONDO_FUZZ_SHOW")) return;
  if (!out) out = err = fopen("/dev/null", "w");
  FILE *const was_out = stdout, *const was_err = stderr;
  stdout = out, stderr = err;
  out = was_out, err = was_err;
}

/* A reload must not be sent to whatever files the machine has. */
static bool leaves_the_folder(const tape *recorded) {
  for (size_t i = 0; i < tape_length(recorded); i++) {
    const cue *each = &tape_at(recorded, i)->cue;
    if (each->reloads && each->event.text && strchr(each->event.text, '/')) return true;
  }
  return false;
}

static bool play(options given, const char *bytes, size_t size) {
  if (!*paths[MAIN]) make_folder();
  put_file(paths[INPUT], "", bytes, size);
  given.command = COMMAND_RUN;
  given.game = folder;
  given.headless = true;
  player p;
  swap_streams();
  const bool started = player_open(&p, &given) && !leaves_the_folder(&p.recorder.replay.tape) && player_start(&p);
  while (started && player_running(&p) && p.steps < TICKS) player_tick(&p);
  if (started) player_finish(&p);
  player_close(&p);
  swap_streams();
  return started;
}

bool fuzz_timeline(const char *bytes, size_t size) {
  return !memchr(bytes, '/', size) && play((options){.timeline = paths[INPUT]}, bytes, size);
}

bool fuzz_replay(const char *bytes, size_t size) { return play((options){.replay = paths[INPUT]}, bytes, size); }
