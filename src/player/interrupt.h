/* SIGINT and SIGTERM, as a request to end the run. */
#ifndef ONDO_PLAYER_INTERRUPT_H
#define ONDO_PLAYER_INTERRUPT_H

#include <stdbool.h>

/* Starts catching them. If the process is still there two seconds after the first, another one kills it. */
void interrupt_listen(void);
bool interrupt_requested(void);

#endif
