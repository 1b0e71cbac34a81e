#include "rig.h"

#include "ondo_chipmunk.h"

#include <math.h>
#include <stdio.h>

/* Games that multiply without end meet this before the fuzzer's patience ends. */
enum { MEMORY_CAP = 48 << 20 };

_Noreturn void rig_abort(const char *file, int line, const char *condition) {
  fprintf(stderr, "%s:%d: error: this does not hold: %s\n", file, line, condition);
  abort();
}

void rig_show(const char *text) {
  if (getenv("ONDO_FUZZ_SHOW")) fprintf(stderr, "%s\n", text);
}

int choose(choices *from, int count) {
  int64_t choice = 0;
  for (int64_t range = 1; range < count && from->left; range *= 256, from->left--)
    choice += range * (unsigned char)*from->bytes++;
  return (int)(choice % count);
}

const double awkward_numbers[AWKWARD_COUNT] = {
    0,      1,      2,          3,      -1,      0.5,        0.02,    4,        5,        8,
    9,      32,     33,         64,     65,      255,        256,     -2,       -0.0,     1.5,
    90,     1e6,    0x1p24,     0x1p31, -0x1p31, 0x1p31 - 1, 0x1p32,  0x1p52,   0x1p53,   0x1p63,
    0x1p64, 0x1p80, 0x1p24 + 1, 1e-9,   5e-324,  1e154,      1.7e308, -1.7e308, INFINITY, NAN};

/* ---- The world ---- */

static ondo_status read_file(void *user, const char *path, ondo_file *file) {
  const rig *r = user;
  for (const rig_file *each = r->files; each < r->files + RIG_FILES; each++)
    if (each->path && !strcmp(each->path, path)) return ondo_file_append(file, each->bytes, each->size);
  return ONDO_ERROR_NOT_FOUND;
}

static ondo_status write_file(void *user, const char *path, const void *bytes, size_t size) {
  const rig *r = user;
  (void)bytes, (void)size;
  REQUIRE(!strncmp(path, r->data_folder, strlen(r->data_folder)) && !strstr(path, "/../"));
  return ONDO_OK;
}

static void hear_log(void *user, const char *line, size_t length) {
  rig *r = user;
  for (size_t i = 0; i <= length; i++) r->log_hash = r->log_hash * 31 + (unsigned char)line[i];
  rig_show(line);
}

static void hear_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  rig *r = user;
  REQUIRE(diagnostic->line >= 0 && strlen(diagnostic->text) > strlen(diagnostic->message));
  r->complaints += diagnostic->severity != ONDO_NOTE;
  if (diagnostic->severity == ONDO_ERROR && diagnostic->line < RIG_BLAMED_LINES) r->blamed[diagnostic->line] = true;
  rig_show(diagnostic->text);
}

void rig_open(rig *r) {
  const ondo_world_desc desc = {.size = sizeof desc,
                                .user = r,
                                .read_file = read_file,
                                .write_file = write_file,
                                .on_diagnostic = hear_diagnostic,
                                .on_log = hear_log,
                                .seed = 1,
                                .execution = r->execution,
                                .data_folder = r->data_folder,
                                .memory_cap = MEMORY_CAP};
  REQUIRE(ondo_world_create(&desc, &r->world) == ONDO_OK && ondo_chipmunk_attach(r->world) == ONDO_OK);
}

void rig_close(rig *r) {
  ondo_quit(r->world);
  ondo_world_destroy(r->world);
  r->world = NULL;
}

void rig_borrow(rig *r, const char *path, const char *from) {
  char whole[sizeof ONDO_TESTS_FOLDER + 100];
  blob contents = {0};
  snprintf(whole, sizeof whole, "%s/%s", ONDO_TESTS_FOLDER, from);
  REQUIRE(blob_read(&contents, whole) == 0);
  rig_file *place = r->files;
  while (place->path) place++;
  *place = (rig_file){path, contents.bytes, contents.size};
}

/* ---- Playing ---- */

enum { KEY_A = 4, KEY_C = 6, KEY_D = 7, KEY_S = 22, KEY_RETURN = 40, KEY_SPACE = 44, KEY_DOWN = 81, KEY_CTRL = 224 };

static const struct {
  int tick;
  ondo_input_event event;
} gestures[] = {
    {0, {ONDO_INPUT_PAD_CONNECT, .pad = 1, .identity = 1}},
    {0, {ONDO_INPUT_KEY, KEY_D, true}},
    {0, {ONDO_INPUT_MOUSE_MOVE, .x = 640, .y = 360}},
    {1, {ONDO_INPUT_KEY, KEY_SPACE, true}},
    {1, {ONDO_INPUT_KEY, KEY_C, true}},
    {1, {ONDO_INPUT_MOUSE_BUTTON, 1, true}},
    {1, {ONDO_INPUT_PAD_AXIS, 0, .pad = 1, .value = 0.8}},
    {1, {ONDO_INPUT_TEXT, .text = "é"}},
    {2, {ONDO_INPUT_KEY, KEY_CTRL, true}},
    {2, {ONDO_INPUT_KEY, KEY_S, true}},
    {2, {ONDO_INPUT_MOUSE_BUTTON, 1, false}},
    {2, {ONDO_INPUT_PAD_BUTTON, 0, true, .pad = 1}},
    {2, {ONDO_INPUT_PAD_AXIS, 5, .pad = 1, .value = 1}},
    {3, {ONDO_INPUT_KEY, KEY_A, true}},
    {3, {ONDO_INPUT_KEY, KEY_DOWN, true}},
    {3, {ONDO_INPUT_MOUSE_WHEEL, .value = -2}},
    {4, {ONDO_INPUT_KEY, KEY_RETURN, true}},
    {4, {ONDO_INPUT_PAD_DISCONNECT, .pad = 1}},
    {5, {ONDO_INPUT_FOCUS_LOST}},
};

static bool had_memory(ondo_status status) {
  REQUIRE(status == ONDO_OK || status == ONDO_ERROR_MEMORY);
  return status == ONDO_OK;
}

static bool present(rig *r) {
  ondo_picture picture = {sizeof picture};
  ondo_sound sound;
  ondo_rumble rumble;
  const ondo_asset *assets;
  size_t asset_count;
  REQUIRE(ondo_asset_list(r->world, &assets, &asset_count) == ONDO_OK);
  while (ondo_sound_take(r->world, &sound)) REQUIRE(sound.asset >= 0 && (size_t)sound.asset < asset_count);
  if (ondo_music_get(r->world, &sound)) REQUIRE(sound.asset >= 0 && (size_t)sound.asset < asset_count);
  while (ondo_input_take_rumble(r->world, &rumble)) REQUIRE(rumble.low >= 0 && rumble.low <= 1);
  return had_memory(ondo_picture_get(r->world, 0.5, &picture));
}

bool rig_play(rig *r, int ticks) {
  if (!present(r)) return false;
  for (int tick = 0; tick < ticks && ondo_running(r->world); tick++) {
    for (size_t i = 0; i < sizeof gestures / sizeof *gestures; i++)
      if (gestures[i].tick == tick && !had_memory(ondo_input_push(r->world, &gestures[i].event))) return false;
    if (!had_memory(ondo_tick(r->world))) return false;
  }
  return present(r);
}

uint64_t rig_hash(const rig *r) {
  uint64_t hash;
  REQUIRE(ondo_hash(r->world, ONDO_HASH_ALL, &hash) == ONDO_OK);
  return hash;
}

void rig_take_snapshot(const rig *r, blob *to) {
  REQUIRE(ondo_snapshot_take(r->world, NULL, 0, &to->size) == ONDO_ERROR_ROOM);
  free(to->bytes);
  to->bytes = malloc(to->capacity = to->size);
  REQUIRE(to->bytes && ondo_snapshot_take(r->world, to->bytes, to->size, &to->size) == ONDO_OK);
}
