/* A timeline: scripted input from a text file, one event a line. docs/command.md gives the format. */
#ifndef ONDO_PLAYER_TIMELINE_H
#define ONDO_PLAYER_TIMELINE_H

#include "ondo.h"

typedef struct timeline timeline;

/* Reads and checks the whole file. Any failure has been reported, with its line, and leaves `*loaded` NULL. */
ondo_status timeline_load(const char *path, void (*on_diagnostic)(void *user, const ondo_diagnostic *diagnostic),
                          void *user, timeline **loaded);

/* Pushes the events of `tick`, which is about to run. Those of earlier ticks that were not delivered are skipped, but
 * for the pads' comings and goings. A NULL timeline has no events. */
ondo_status timeline_deliver(timeline *events, ondo_world *world, uint64_t tick);

/* NULL is ignored. */
void timeline_free(timeline *events);

#endif
