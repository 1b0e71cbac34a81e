/* Records a run, or plays a recording back, or neither. It stands between the world and its data folder, so a replay
 * finds the profile, the bindings and the save slots as the run did, and touches none of the user's. */
#ifndef ONDO_PLAYER_RECORDER_H
#define ONDO_PLAYER_RECORDER_H

#include "moment.h"
#include "options.h"
#include "replay.h"

typedef struct recorder {
  const char *record_to, *play_from; /* either may be NULL */
  replay replay;
  const char *data_folder, *game;
  blob written; /* of replay_item: what the game has written during playback */
  blob targets; /* of moment: those that the replay goes back to, each taken as playback passes it */
  blob file, path;
  uint64_t log_hash; /* since the last check */
  bool diverged, failed;
  bool has_reloaded, just_rewound;
} recorder;

/* Reads the replay to be played, or notes the seed, the arguments and the starting save. False after an error. */
bool recorder_open(recorder *r, const options *given, uint32_t seed);
/* Writes the recording, if the run began. */
void recorder_finish(const recorder *r);
void recorder_free(recorder *r);

static inline bool recorder_active(const recorder *r) { return r->record_to || r->play_from; }

/* The world's file callbacks and log, while it is active. */
ondo_status recorder_read_file(recorder *r, const char *path, ondo_file *file);
ondo_status recorder_write_file(recorder *r, const char *path, const void *bytes, size_t size);
void recorder_hear_log(recorder *r, const char *line, size_t length);

void recorder_note(recorder *r, const cue *done);
/* The recorded cue, as it is to be acted on; its text lasts until the next call. False if memory ran out. */
bool recorder_cue_at(recorder *r, size_t index, cue *next);
/* Call after the start and after each tick, with the number of ticks run. It reports the first that differs. */
void recorder_check(recorder *r, const ondo_world *world, uint64_t steps);

/* Rewinds are recorded and played too, since the profile, the slots and rigid bodies keep traces of what was undone. */

/* Names the present moment of a recording. */
uint64_t recorder_mark(recorder *r);
void recorder_note_rewind(recorder *r, uint64_t mark);
/* In playback, call before each cue and each tick. */
ondo_status recorder_pass_mark(recorder *r, ondo_world *world, uint64_t mark);
ondo_status recorder_play_rewind(recorder *r, ondo_world *world, uint64_t mark);

#endif
