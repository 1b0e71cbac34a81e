/* The memory of one Lua state. A load makes tens of thousands of small values, so these are cut from large pages, and
 * the whole state is given back without visiting them. */
#ifndef ONDO_BINDINGS_HEAP_H
#define ONDO_BINDINGS_HEAP_H

#include "base/memory.h"

enum { ONDO_HEAP_SIZE_CLASSES = 16 };

/* Start from `{.memory = memory}`. */
typedef struct ondo_heap {
  ondo_memory *memory;
  struct ondo_heap_block *blocks; /* all that `memory` gave: pages, and values too large for one */
  char *uncut;                    /* the rest of the latest page */
  size_t uncut_size;
  struct ondo_heap_spare *spares[ONDO_HEAP_SIZE_CLASSES];
} ondo_heap;

/* As ondo_memory_resize. */
void *ondo_heap_resize(ondo_heap *heap, void *value, size_t old_size, size_t new_size);
/* Frees every value. */
void ondo_heap_free(ondo_heap *heap);

#endif
