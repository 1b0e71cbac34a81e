/* A timeline: scripted input from a text file, one event a line. docs/command.md gives the format. */
#ifndef ONDO_PLAYER_TIMELINE_H
#define ONDO_PLAYER_TIMELINE_H

#include "tape.h"

typedef struct timeline timeline;

/* Reads and checks the whole file. Any failure has been reported, with its line, and leaves `*loaded` NULL. */
ondo_status timeline_load(const char *path, void (*on_diagnostic)(void *user, const ondo_diagnostic *diagnostic),
                          void *user, timeline **loaded);

size_t timeline_length(const timeline *events);

/* The next event of `tick`, which is about to run, or NULL. Those of earlier ticks that were not taken are skipped, but
 * for the pads' comings and goings. */
const cue *timeline_take(timeline *events, uint64_t tick);

/* NULL is ignored. */
void timeline_free(timeline *events);

#endif
