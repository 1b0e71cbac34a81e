#define STB_DS_IMPLEMENTATION
#include "base/array.h"

#include <stdalign.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 4 };

/* Lies before stb's header, where its allocator can find it. */
typedef struct owner {
  alignas(max_align_t) ondo_arena *arena;
  size_t size;
} owner;

static void *allocate_owned(ondo_arena *arena, size_t size) {
  owner *block = ondo_arena_take(arena, sizeof(owner) + size);
  *block = (owner){arena, size};
  return block + 1;
}

void *ondo_array_reallocate(void *block, size_t size) {
  if (!block) abort(); /* only stb's maps start from nothing, and this file offers none */
  const owner *old = (owner *)block - 1;
  return memcpy(allocate_owned(old->arena, size), block, old->size);
}

void *ondo_array_grow(ondo_arena *arena, void *array, size_t item_size) {
  if (array) return stbds_arrgrowf(array, item_size, 1, 0);
  stbds_array_header *header = allocate_owned(arena, sizeof *header + FIRST_CAPACITY * item_size);
  *header = (stbds_array_header){.capacity = FIRST_CAPACITY};
  return header + 1;
}
