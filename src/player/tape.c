#include "tape.h"

#include <stdlib.h>
#include <string.h>

bool tape_add(tape *held, uint64_t step, const cue *added) {
  tape_entry entry = {step, *added};
  const char *text = added->reloads || added->event.kind == ONDO_INPUT_TEXT ? added->event.text : NULL;
  char *copy = text ? strdup(text) : NULL;
  entry.cue.event.text = copy;
  if ((copy || !text) && blob_append(&held->entries, &entry, sizeof entry)) return true;
  free(copy);
  return false;
}

size_t tape_find(const tape *held, uint64_t step) {
  size_t low = 0, high = tape_length(held);
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (tape_at(held, middle)->step < step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void tape_trim(tape *held, uint64_t first, uint64_t end) {
  size_t from = tape_find(held, first), to = tape_find(held, end);
  for (size_t i = 0; i < from; i++) free((char *)tape_at(held, i)->cue.event.text);
  for (size_t i = to; i < tape_length(held); i++) free((char *)tape_at(held, i)->cue.event.text);
  if (from && to > from) memmove(held->entries.bytes, tape_at(held, from), sizeof(tape_entry) * (to - from));
  held->entries.size = sizeof(tape_entry) * (to - from);
}

void tape_free(tape *held) {
  tape_trim(held, 0, 0);
  blob_free(&held->entries);
}
