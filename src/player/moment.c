#include "moment.h"

#include <stdlib.h>

bool moment_take(moment *m, ondo_world *world, uint64_t step) {
  m->step = step;
  ondo_status status = ondo_snapshot_take(world, m->bytes, m->capacity, &m->size);
  if (status != ONDO_ERROR_ROOM) return status == ONDO_OK;
  free(m->bytes);
  m->capacity = moment_room_for(m->size);
  m->bytes = malloc(m->capacity);
  if (!m->bytes) m->capacity = 0;
  return ondo_snapshot_take(world, m->bytes, m->capacity, &m->size) == ONDO_OK;
}

void moment_free(moment *m) {
  free(m->bytes);
  *m = (moment){0};
}
