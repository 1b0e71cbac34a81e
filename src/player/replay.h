/* A replay: all that a run took from outside its game, and a check of each tick. docs/formats.md gives the file. */
#ifndef ONDO_PLAYER_REPLAY_H
#define ONDO_PLAYER_REPLAY_H

#include "tape.h"

/* A file of the data folder as the run first found it, or an argument. */
typedef struct replay_item {
  char *name;
  blob value;
  bool absent; /* a file that was not there, or that the run wrote before it read it */
} replay_item;

/* Start from zero. */
typedef struct replay {
  uint32_t seed;
  blob arguments, files; /* of replay_item */
  blob start;            /* the save that it began from, if any */
  tape tape;
  blob checks; /* of uint32_t: the start's, and then one for each step */
} replay;

/* NULL if there is none. */
replay_item *replay_find(const blob *items, const char *name);
/* Appends an item, or with NULL bytes one that is absent. False if memory ran out. */
bool replay_add(blob *items, const char *name, const void *bytes, size_t size);
void replay_free_items(blob *items);

static inline uint64_t replay_steps(const replay *held) { return BLOB_COUNT(&held->checks, uint32_t) - 1; }

/* These report their failures. */
bool replay_read(replay *to, const char *path);
bool replay_write(const replay *held, const char *path);

void replay_free(replay *held);

#endif
