/* A snapshot that a run can go back to. */
#ifndef ONDO_PLAYER_MOMENT_H
#define ONDO_PLAYER_MOMENT_H

#include "ondo.h"

typedef struct moment {
  uint64_t step;
  uint64_t mark; /* the recorder's name for it */
  char *bytes;
  size_t size, capacity;
} moment;

/* With some to spare, so that the memory also serves a world that has grown a little. */
static inline size_t moment_room_for(size_t size) { return size + size / 16; }

/* Replaces the moment's snapshot, in the same memory if that is enough. False if memory ran out. */
bool moment_take(moment *m, ondo_world *world, uint64_t step);
void moment_free(moment *m);

#endif
