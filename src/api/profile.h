/* The profile: the Profile variables and rebindings that last from run to run, in the data folder's profile.json. */
#ifndef ONDO_API_PROFILE_H
#define ONDO_API_PROFILE_H

#include "base/memory.h"
#include "ondo.h"

/* It belongs to the world, and so passes from one load of a game to the next even if there is no data folder. */
typedef struct ondo_profile {
  struct json_t *document; /* also what the present game knows nothing of; NULL until a game starts */
  bool writable;           /* there is a folder, and no file in it that must be left alone */
  bool unwritten, reported_failure;
  double next_look;         /* the tick at which to look for changes */
  ondo_buffer fingerprints; /* of the variables, as the document has them */
  ondo_buffer path, bytes;
} ondo_profile;

void ondo_profile_init(ondo_profile *profile, ondo_memory *memory);
void ondo_profile_free(ondo_profile *profile);

/* Gives the world's game its values, just before tick 0. False if memory ran out. */
bool ondo_profile_open(ondo_world *world);
/* Call after each tick while the profile is writable. Now and then it keeps what has changed. */
void ondo_profile_watch(ondo_world *world);
/* Keeps what the game has changed, if it was started. A failure is reported. */
void ondo_profile_keep(ondo_world *world);

#endif
