/* Delivering messages.
 *
 * Handlers make their passes in written order, but each receiver must get its messages in the order sent. So the
 * passes are repeated in sweeps, and a message that would overtake an earlier one waits for the next sweep. */
#ifndef ONDO_WORLD_DELIVERY_H
#define ONDO_WORLD_DELIVERY_H

#include "compile/program.h"
#include "runtime/mail.h"

typedef struct ondo_courier {
  const ondo_mail *mail; /* NULL if the game has no messages */
  ondo_buffer routes;    /* which scripts listen to which messages */
  ondo_buffer taken;     /* by pool: how many of a message's rows this round has */
  ondo_buffer deliveries;
  int most_deliveries;
} ondo_courier;

struct ondo_simulation;

/* After a failure the courier must still be freed. */
bool ondo_courier_init(ondo_courier *courier, const ondo_program *program, ondo_memory *memory);
void ondo_courier_free(ondo_courier *courier);

int ondo_messages_waiting(const struct ondo_simulation *simulation);
/* Delivers the first `count`. */
void ondo_deliver(struct ondo_simulation *simulation, int count);

#endif
