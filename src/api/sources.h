/* The files that one load read or looked for, so that a change to any can be noticed. */
#ifndef ONDO_API_SOURCES_H
#define ONDO_API_SOURCES_H

#include "base/memory.h"
#include "ondo.h"

typedef struct ondo_sources {
  ondo_buffer files, paths;
} ondo_sources;

ondo_sources ondo_sources_empty(ondo_memory *memory);
void ondo_sources_free(ondo_sources *sources);

/* Reads up to the cap on a game's files, and remembers what it found. */
ondo_status ondo_sources_read(ondo_sources *sources, ondo_world *world, const char *path, ondo_buffer *bytes);
/* Of the contents alone, whatever their line endings. */
uint64_t ondo_sources_hash(const ondo_sources *sources);
size_t ondo_sources_longest(const ondo_sources *sources);

typedef struct ondo_sources_look {
  uint64_t change; /* 0 if all are as they were; else a hash of how they are now */
  bool shrunk;     /* one has lost a good part of its length */
  bool vanished;   /* one is now empty or missing */
} ondo_sources_look;

/* Reads them all again, into `bytes`. */
ondo_sources_look ondo_sources_compare(const ondo_sources *sources, ondo_world *world, ondo_buffer *bytes);

#endif
