/* A load-time map from a pair of words (interned names, pointers, numbers) to a pointer. stb_ds's maps are no use
 * here: creating one writes a global seed. */
#ifndef ONDO_BASE_MAP_H
#define ONDO_BASE_MAP_H

#include "base/arena.h"

/* Start from `{.arena = arena}`. */
typedef struct ondo_map {
  ondo_arena *arena;
  struct ondo_map_entry *entries;
  size_t count, capacity;
} ondo_map;

#define ONDO_KEY(pointer) ((uint64_t)(uintptr_t)(pointer))

/* NULL if there is none. */
void *ondo_map_get(const ondo_map *map, uint64_t first, uint64_t second);
/* `value` must not be NULL. */
void ondo_map_put(ondo_map *map, uint64_t first, uint64_t second, void *value);

#endif
