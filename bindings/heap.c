#include "bindings/heap.h"

#include <stdalign.h>
#include <string.h>

enum { GRAIN = 16, PAGE = 32 << 10 };

/* The sanitizer can guard only values that have a block to themselves. */
#ifdef __SANITIZE_ADDRESS__
enum { LARGEST_SMALL = GRAIN };
#else
enum { LARGEST_SMALL = GRAIN * ONDO_HEAP_SIZE_CLASSES };
#endif

typedef struct ondo_heap_block {
  struct ondo_heap_block *next, **link; /* `link` is what points to this block */
  size_t size;
  alignas(max_align_t) char bytes[];
} block;

typedef struct ondo_heap_spare {
  struct ondo_heap_spare *next;
} spare;

/* ---- Large values and pages ---- */

static block *block_of(void *bytes) { return (void *)((char *)bytes - offsetof(block, bytes)); }

static void *resize_block(ondo_heap *heap, block *old, size_t size) {
  if (size > SIZE_MAX / 2) return NULL;
  block *resized = ondo_memory_resize(heap->memory, old, old ? old->size : 0, sizeof(block) + size);
  if (!resized) return NULL;
  if (!old) *resized = (block){heap->blocks, &heap->blocks};
  resized->size = sizeof(block) + size;
  *resized->link = resized;
  if (resized->next) resized->next->link = &resized->next;
  return resized->bytes;
}

static void free_block(ondo_heap *heap, block *freed) {
  *freed->link = freed->next;
  if (freed->next) freed->next->link = freed->link;
  ondo_memory_free(heap->memory, freed, freed->size);
}

/* ---- Values of any size ---- */

static size_t size_class_of(size_t size) { return (size - 1) / GRAIN; }

static void *allocate(ondo_heap *heap, size_t size) {
  if (size > LARGEST_SMALL) return resize_block(heap, NULL, size);
  size_t size_class = size_class_of(size), room = (size_class + 1) * GRAIN;
  spare *reused = heap->spares[size_class];
  if (reused) {
    heap->spares[size_class] = reused->next;
    return reused;
  }
  if (heap->uncut_size < room) {
    char *page = resize_block(heap, NULL, PAGE);
    if (!page) return NULL;
    heap->uncut = page;
    heap->uncut_size = PAGE;
  }
  heap->uncut += room;
  heap->uncut_size -= room;
  return heap->uncut - room;
}

static void release(ondo_heap *heap, void *value, size_t size) {
  if (size > LARGEST_SMALL) {
    free_block(heap, block_of(value));
    return;
  }
  spare *freed = value, **spares = &heap->spares[size_class_of(size)];
  freed->next = *spares;
  *spares = freed;
}

void *ondo_heap_resize(ondo_heap *heap, void *value, size_t old_size, size_t new_size) {
  if (!value) return new_size ? allocate(heap, new_size) : NULL;
  if (old_size > LARGEST_SMALL && new_size > LARGEST_SMALL) return resize_block(heap, block_of(value), new_size);
  void *moved = NULL;
  if (new_size) {
    moved = allocate(heap, new_size);
    if (!moved) return NULL;
    memcpy(moved, value, old_size < new_size ? old_size : new_size);
  }
  release(heap, value, old_size);
  return moved;
}

void ondo_heap_free(ondo_heap *heap) {
  while (heap->blocks) free_block(heap, heap->blocks);
  *heap = (ondo_heap){.memory = heap->memory};
}
