/* Which public functions are legal now. A world is busy while it may call the host back, if only to allocate. */
#ifndef ONDO_API_ACCESS_H
#define ONDO_API_ACCESS_H

#include "ondo.h"

/* Whether a call that changes the world is legal now. */
ondo_status ondo_world_check(const ondo_world *world, bool needs_game);
/* The same, and not between the halves of a tick. */
ondo_status ondo_world_check_at_rest(const ondo_world *world, bool needs_game);
/* The same again, and between tick 0 and ondo_quit. */
ondo_status ondo_world_check_started(const ondo_world *world);

/* Whether objects may be touched now, as they may in some callbacks. */
ondo_status ondo_objects_check(const ondo_world *world);
/* The same, and whether the game can still act on a request. */
ondo_status ondo_requests_check(const ondo_world *world);

typedef struct ondo_permit {
  bool was_busy, was_lent;
} ondo_permit;

/* Around the body of a function that has passed ondo_objects_check, and may have been called from a callback. */
ondo_permit ondo_access_begin(ondo_world *world);
/* Returns `status`. */
ondo_status ondo_access_end(ondo_world *world, ondo_permit permit, ondo_status status);

/* The same around a function that changes nothing but calls back, so that its callback may only describe objects. */
ondo_permit ondo_inspection_begin(const ondo_world *world);
/* Returns ONDO_OK. */
ondo_status ondo_inspection_end(const ondo_world *world, ondo_permit permit);

#endif
