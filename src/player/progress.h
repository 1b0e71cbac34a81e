/* A line on the terminal that says how far a long headless run has come. */
#ifndef ONDO_PLAYER_PROGRESS_H
#define ONDO_PLAYER_PROGRESS_H

#include <stdint.h>

/* Call after each tick. `limit` is UINT64_MAX if the run has none. It does nothing unless standard error is a terminal.
 */
void progress_show(uint64_t ticks, uint64_t limit);

/* Call before printing anything else, and at the end. */
void progress_erase(void);
/* The same, before printing to standard output. */
void progress_make_way_for_log(void);

#endif
