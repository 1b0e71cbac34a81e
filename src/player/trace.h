/* What --trace logs. docs/inspector.md gives the lines. */
#ifndef ONDO_PLAYER_TRACE_H
#define ONDO_PLAYER_TRACE_H

#include "ondo.h"

/* For ondo_trace_behavior, with the world as its `user`. */
void trace_print(void *world, const ondo_trace *trace);

#endif
