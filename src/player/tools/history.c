#include "tools/history.h"

#include <math.h>
#include <string.h>

/* Over ten, because a world that grows makes each snapshot larger than the last one foretold. */
static const double seconds_that_must_fit = 12;
static const double most_seconds = 30, most_moments_a_second = 60;

/* The last to go serves for the next snapshot, so a steady game allocates nothing. */
static void let_go(history *h, size_t index) {
  h->used -= h->spare.capacity;
  moment_free(&h->spare);
  h->spare = *history_at(h, index);
}

void history_trim(history *h, uint64_t first, uint64_t last) {
  size_t from = 0, to = history_length(h);
  while (from < to && history_at(h, from)->step < first) let_go(h, from++);
  while (to > from && history_at(h, to - 1)->step > last) let_go(h, --to);
  if (from && to > from) memmove(h->moments.bytes, history_at(h, from), sizeof(moment) * (to - from));
  h->moments.size = sizeof(moment) * (to - from);
}

static bool is_due(const history *h, uint64_t step, double rate) {
  if (!history_length(h)) return true;
  const moment *last = history_at(h, history_length(h) - 1);
  double affordable = floor((double)h->cap / (double)last->capacity) - 1;
  double stride = fmax(floor(rate / most_moments_a_second), seconds_that_must_fit * rate / fmax(affordable, 1));
  return step > last->step && (double)(step - last->step) >= stride;
}

/* False if even an empty history has no room for it. */
static bool make_room(history *h, size_t size) {
  size_t wanted = moment_room_for(size);
  for (;;) {
    if (h->spare.capacity < size || h->spare.capacity > 2 * wanted) {
      h->used -= h->spare.capacity;
      moment_free(&h->spare);
    }
    if (h->spare.capacity || h->used + wanted <= h->cap) return true;
    if (!history_length(h)) return false;
    history_trim(h, history_at(h, 0)->step + 1, UINT64_MAX);
  }
}

moment *history_keep(history *h, ondo_world *world, uint64_t step, double rate) {
  size_t size;
  if (!h->cap || !is_due(h, step, rate)) return NULL;
  history_trim(h, (uint64_t)fmax((double)step - most_seconds * rate, 0), UINT64_MAX);
  if (ondo_snapshot_take(world, NULL, 0, &size) != ONDO_ERROR_ROOM || !make_room(h, size)) return NULL;
  h->used -= h->spare.capacity;
  bool taken = moment_take(&h->spare, world, step);
  h->used += h->spare.capacity;
  if (!taken || !blob_append(&h->moments, &h->spare, sizeof h->spare)) return NULL;
  h->spare = (moment){0};
  return &BLOB_ITEMS(&h->moments, moment)[history_length(h) - 1];
}

const moment *history_find(const history *h, uint64_t step) {
  for (size_t i = history_length(h); i > 0; i--)
    if (history_at(h, i - 1)->step <= step) return history_at(h, i - 1);
  return NULL;
}

void history_free(history *h) {
  history_trim(h, UINT64_MAX, 0);
  moment_free(&h->spare);
  blob_free(&h->moments);
}
