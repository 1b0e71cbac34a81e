#include "recorder.h"

#include "console.h"
#include "paths.h"
#include "stats.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static bool note_beginning(recorder *r, const options *given, uint32_t seed) {
  bool noted = true;
  r->replay.seed = seed;
  for (int i = 0; noted && i < given->settings.count; i++) {
    const setting *argument = &given->settings.items[i];
    noted = replay_add(&r->replay.arguments, argument->name, argument->value, strlen(argument->value));
  }
  int error = noted && given->load ? blob_read(&r->replay.start, given->load) : 0;
  if (error) console_report(ONDO_ERROR, given->load, 0, "this save cannot be loaded: %s", strerror(error));
  return noted ? !error : console_error("out of memory");
}

/* NULL if no rewind goes there. */
static moment *find_target(const recorder *r, uint64_t mark) {
  for (size_t i = 0; i < BLOB_COUNT(&r->targets, moment); i++)
    if (BLOB_ITEMS(&r->targets, moment)[i].mark == mark) return &BLOB_ITEMS(&r->targets, moment)[i];
  return NULL;
}

static bool list_targets(recorder *r) {
  for (size_t i = 0; i < tape_length(&r->replay.tape); i++) {
    const cue *each = &tape_at(&r->replay.tape, i)->cue;
    if (!each->rewinds || find_target(r, each->mark)) continue;
    if (!blob_append(&r->targets, &(moment){.mark = each->mark}, sizeof(moment))) return console_error("out of memory");
  }
  return true;
}

bool recorder_open(recorder *r, const options *given, uint32_t seed) {
  *r = (recorder){given->record, given->replay, .data_folder = given->replay ? "(replay)" : given->data, given->game};
  if (!r->play_from) return note_beginning(r, given, seed);
  if (given->seed.given || given->settings.count || given->load)
    console_report(ONDO_NOTE, r->play_from, 0, "a replay has its own seed, arguments and start, which are used");
  return replay_read(&r->replay, r->play_from) && list_targets(r);
}

void recorder_finish(const recorder *r) {
  if (r->failed)
    console_error("cannot write the replay '%s': out of memory", r->record_to);
  else if (r->record_to && r->replay.checks.size)
    replay_write(&r->replay, r->record_to);
}

void recorder_free(recorder *r) {
  replay_free(&r->replay);
  replay_free_items(&r->written);
  for (size_t i = 0; i < BLOB_COUNT(&r->targets, moment); i++) moment_free(&BLOB_ITEMS(&r->targets, moment)[i]);
  blob_free(&r->targets);
  blob_free(&r->file);
  blob_free(&r->path);
}

/* ---- Files ---- */

/* Its name within the data folder; NULL for one of the game's own files, even if the two folders are one. */
static const char *data_name(const recorder *r, const char *path) {
  size_t length = r->data_folder ? strlen(r->data_folder) : 0;
  if (!length || strncmp(path, r->data_folder, length) != 0) return NULL;
  if (r->data_folder[length - 1] != '/' && path[length++] != '/') return NULL;
  const char *name = path + length;
  bool stored = !strncmp(name, "profile.", 8) || !strncmp(name, "saves/", 6) || !strncmp(name, "builds/", 7) ||
                !strcmp(name, "bindings.json");
  return stored && strstr(name, ".json") ? name : NULL;
}

static ondo_status play_file(const recorder *r, const char *name, ondo_file *file) {
  const replay_item *item = replay_find(&r->written, name);
  if (!item) item = replay_find(&r->replay.files, name);
  return item ? ondo_file_append(file, item->value.bytes, item->value.size) : ONDO_ERROR_NOT_FOUND;
}

static void note_file(recorder *r, const char *name, const blob *contents) {
  if (name && !replay_find(&r->replay.files, name))
    r->failed |= !replay_add(&r->replay.files, name, contents ? contents->bytes : NULL, contents ? contents->size : 0);
}

ondo_status recorder_read_file(recorder *r, const char *path, ondo_file *file) {
  const char *name = data_name(r, path);
  if (name && r->play_from) return play_file(r, name, file);
  int error = blob_read(&r->file, path);
  note_file(r, name, error ? NULL : &r->file);
  if (!error) return ondo_file_append(file, r->file.bytes, r->file.size);
  return error == ENOENT || error == ENOTDIR || error == EISDIR ? ONDO_ERROR_NOT_FOUND : ONDO_ERROR_IO;
}

ondo_status recorder_write_file(recorder *r, const char *path, const void *bytes, size_t size) {
  const char *name = data_name(r, path);
  if (!r->play_from) {
    note_file(r, name, NULL);
    return ondo_write_atomically(path, bytes, size);
  }
  replay_item *item = name ? replay_find(&r->written, name) : NULL;
  if (item) item->value.size = 0;
  bool kept = item ? blob_append(&item->value, bytes, size) : name && replay_add(&r->written, name, bytes, size);
  return kept ? ONDO_OK : ONDO_ERROR_IO;
}

/* ---- Ticks ---- */

/* FNV-1a. Replays hold it, so it must never change. */
static uint64_t mix(uint64_t hash, unsigned char byte) { return (hash ^ byte) * 0x100000001b3U; }

void recorder_hear_log(recorder *r, const char *line, size_t length) {
  for (size_t i = 0; i < length; i++) r->log_hash = mix(r->log_hash, (unsigned char)line[i]);
  r->log_hash = mix(r->log_hash, '\n');
}

static bool is_recording(const recorder *r) { return r->record_to && !r->play_from && !r->failed; }

/* A reload's file is stored as seen from the game's folder, so that the replay can be played from anywhere. */
void recorder_note(recorder *r, const cue *done) {
  if (!is_recording(r)) return;
  cue noted = *done;
  if (done->reloads && done->event.text) {
    r->failed = !path_from_game(&r->path, r->game, done->event.text);
    noted.event.text = r->path.bytes;
  }
  r->failed = r->failed || !tape_add(&r->replay.tape, replay_steps(&r->replay), &noted);
  r->has_reloaded |= done->reloads;
  r->just_rewound = done->rewinds;
}

bool recorder_cue_at(recorder *r, size_t index, cue *next) {
  *next = tape_at(&r->replay.tape, index)->cue;
  if (!next->reloads || !next->event.text) return true;
  bool found = path_within_game(&r->path, r->game, next->event.text);
  next->event.text = r->path.bytes;
  return found;
}

void recorder_check(recorder *r, const ondo_world *world, uint64_t steps) {
  if (!recorder_active(r) || r->diverged) return;
  uint64_t hash = 0;
  ondo_hash(world, ONDO_HASH_NAMED, &hash);
  hash ^= r->log_hash;
  r->log_hash = 0;
  r->just_rewound = false;
  const uint32_t check = (uint32_t)(hash ^ hash >> 32);
  if (!r->play_from) {
    r->failed |= !blob_append(&r->replay.checks, &check, sizeof check);
    return;
  }
  r->diverged = steps <= replay_steps(&r->replay) && check != BLOB_ITEMS(&r->replay.checks, uint32_t)[steps];
  if (r->diverged)
    console_report(ONDO_ERROR, r->play_from, 0,
                   "tick %" PRIu64 " is the first that differs from the recorded run; has the game changed?",
                   stats_of_world(world).tick);
}

/* ---- Rewinds ---- */

uint64_t recorder_mark(recorder *r) {
  r->just_rewound = false;
  return is_recording(r) ? replay_steps(&r->replay) + tape_length(&r->replay.tape) : 0;
}

void recorder_note_rewind(recorder *r, uint64_t mark) {
  r->log_hash = 0;
  /* Of several in a row only the last counts, unless they may have run When.Reloaded. */
  if (r->just_rewound && !r->has_reloaded) r->replay.tape.entries.size -= sizeof(tape_entry);
  r->just_rewound = false;
  recorder_note(r, &(cue){.rewinds = true, .mark = mark});
}

ondo_status recorder_pass_mark(recorder *r, ondo_world *world, uint64_t mark) {
  moment *target = find_target(r, mark);
  return !target || !ondo_running(world) || moment_take(target, world, 0) ? ONDO_OK : ONDO_ERROR_MEMORY;
}

ondo_status recorder_play_rewind(recorder *r, ondo_world *world, uint64_t mark) {
  const moment *target = find_target(r, mark);
  ondo_status status = ondo_snapshot_restore(world, target->bytes, target->size);
  r->log_hash = 0;
  return status;
}
