/* What was done to a run, in order. A step is one tick of the run, counted from 0 whatever the world's tick is. */
#ifndef ONDO_PLAYER_TAPE_H
#define ONDO_PLAYER_TAPE_H

#include "blob.h"
#include "ondo.h"

/* Something that happens between two ticks. */
typedef struct cue {
  bool reloads, rewinds;
  /* Of a reload, only `text` counts: the new main file, or NULL. */
  ondo_input_event event;
  uint64_t mark; /* that a rewind goes back to: how many ticks and cues came before that moment */
} cue;

static inline bool plugs_or_unplugs(const ondo_input_event *event) {
  return event->kind == ONDO_INPUT_PAD_CONNECT || event->kind == ONDO_INPUT_PAD_DISCONNECT;
}

typedef struct tape_entry {
  uint64_t step; /* that it comes before */
  cue cue;
} tape_entry;

/* Start from zero. */
typedef struct tape {
  blob entries;
} tape;

static inline size_t tape_length(const tape *held) { return BLOB_COUNT(&held->entries, tape_entry); }
static inline const tape_entry *tape_at(const tape *held, size_t index) {
  return &BLOB_ITEMS(&held->entries, tape_entry)[index];
}

/* The step must be no lower than the last. It copies the text. False if memory ran out. */
bool tape_add(tape *held, uint64_t step, const cue *added);
/* The index of the first entry of this step or a later one. */
size_t tape_find(const tape *held, uint64_t step);
/* Keeps only the entries from the step `first` to before `end`. */
void tape_trim(tape *held, uint64_t first, uint64_t end);
void tape_free(tape *held);

#endif
