/* Sorting that allocates nothing, unlike qsort, and keeps equal keys in order. */
#ifndef ONDO_BASE_SORT_H
#define ONDO_BASE_SORT_H

#include "base/memory.h"

typedef struct ondo_keyed {
  uint64_t key;
  int row, index; /* for the caller */
} ondo_keyed;

/* Sorts a buffer of ondo_keyed, using the room after its end. Runs that are in order already cost next to nothing.
 * False if there was no memory for that room. */
bool ondo_sort(ondo_buffer *items);

/* The index of the first of these sorted items whose key is at least `key`; `count` if there is none. */
int ondo_first_at_least(const ondo_keyed *items, int count, uint64_t key);

#endif
