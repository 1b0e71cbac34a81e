/* A simulation takes over the state of another version of its game: the one before a reload, a save's or a snapshot's.
 *
 *   ondo_handover handover;
 *   ondo_handover_init(&handover, memory);
 *   handover.carry.from = ...;
 *   if (ondo_handover_take(&handover, simulation) == ONDO_OK) ondo_handover_finish(&handover, simulation, phase);
 *   ondo_handover_free(&handover); */
#ifndef ONDO_WORLD_HANDOVER_H
#define ONDO_WORLD_HANDOVER_H

#include "state/carry.h"
#include "world/simulation.h"

/* It must not move. */
typedef struct ondo_handover {
  ondo_escape escape;
  ondo_arena arena;
  ondo_carry carry; /* the caller sets `from` and `follows_defaults` */

  double old_rate;
  bool edited;     /* the game's files differ from those that the state ran under */
  bool forgives;   /* handlers that had failed get another chance */
  bool quiet;      /* it reports no notes */
  bool disposable; /* the simulation will be thrown away after a failure, so it may be spoilt */

  const char *damage; /* why ONDO_ERROR_FORMAT was given */
  ondo_state staged;
} ondo_handover;

void ondo_handover_init(ondo_handover *handover, ondo_memory *memory);
void ondo_handover_free(ondo_handover *handover);

/* Replaces the state, all but the profile, or on failure nothing. No handler runs. */
ondo_status ondo_handover_take(ondo_handover *handover, ondo_simulation *simulation);
/* Reports what was lost, fits the objects to their new scripts, and runs the handlers of `announcement`. */
void ondo_handover_finish(const ondo_handover *handover, ondo_simulation *simulation, ondo_phase announcement);

/* Forgets all that was worked out from a state that has been replaced. */
void ondo_simulation_resume(ondo_simulation *simulation);

#endif
