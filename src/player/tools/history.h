/* Snapshots of the recent past, within a cap on their memory. */
#ifndef ONDO_PLAYER_TOOLS_HISTORY_H
#define ONDO_PLAYER_TOOLS_HISTORY_H

#include "blob.h"
#include "moment.h"

/* Start from `{.cap = bytes}`. */
typedef struct history {
  size_t cap, used;
  blob moments; /* oldest first */
  moment spare;
} history;

static inline size_t history_length(const history *h) { return BLOB_COUNT(&h->moments, moment); }
static inline const moment *history_at(const history *h, size_t index) {
  return &BLOB_ITEMS(&h->moments, moment)[index];
}

/* Call after each step. A large world is taken less often, so that ten seconds always fit. NULL if it took none. */
moment *history_keep(history *h, ondo_world *world, uint64_t step, double rate);
/* The latest moment that is no later than the step; NULL if there is none. */
const moment *history_find(const history *h, uint64_t step);
/* Keeps only the moments from the step `first` to the step `last`. */
void history_trim(history *h, uint64_t first, uint64_t last);
void history_free(history *h);

#endif
