/* The slots of saves and builds: files in the data folder's saves/ and builds/ or, without a data folder, bytes that
 * last as long as the world. */
#ifndef ONDO_API_SAVE_SLOTS_H
#define ONDO_API_SAVE_SLOTS_H

#include "base/memory.h"
#include "ondo.h"

typedef struct ondo_save_slots {
  ondo_buffer known; /* what has been asked about or written */
  ondo_buffer path, bytes;
  bool lost_track; /* a slot failed to load, and it is not known which */
} ondo_save_slots;

void ondo_save_slots_init(ondo_world *world);
void ondo_save_slots_free(ondo_save_slots *slots);

/* Acts on the scripts' requests, in order. What a load's handlers ask to load waits for the next tick, and without
 * `may_load` so does every load. */
void ondo_save_slots_serve(ondo_world *world, bool may_load);

#endif
