#include "base/sort.h"

#include <string.h>

static void merge_sort(ondo_keyed *items, ondo_keyed *spare, int count) {
  int half = count / 2;
  if (!half) return;
  merge_sort(items, spare, half);
  merge_sort(items + half, spare, count - half);
  if (items[half - 1].key <= items[half].key) return;
  memcpy(spare, items, sizeof *items * (size_t)half);
  for (int left = 0, right = half, to = 0; left < half; to++)
    items[to] = right < count && items[right].key < spare[left].key ? items[right++] : spare[left++];
}

bool ondo_sort(ondo_buffer *items) {
  /* Reserved even if they are in order, so that the first disorder does not allocate. */
  if (!ondo_buffer_reserve(items, items->size + items->size / 2)) return false;
  ondo_keyed *first = ONDO_BUFFER_ITEMS(items, ondo_keyed);
  int count = ONDO_BUFFER_COUNT(items, ondo_keyed), sorted = 1;
  while (sorted < count && first[sorted - 1].key <= first[sorted].key) sorted++;
  if (sorted < count) merge_sort(first, first + count, count);
  return true;
}

int ondo_first_at_least(const ondo_keyed *items, int count, uint64_t key) {
  int low = 0;
  while (low < count) {
    int middle = (low + count) / 2;
    if (items[middle].key < key)
      low = middle + 1;
    else
      count = middle;
  }
  return low;
}
