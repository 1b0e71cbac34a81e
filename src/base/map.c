#include "base/map.h"

#include "base/hash.h"

typedef struct ondo_map_entry {
  uint64_t first, second;
  void *value;
} entry;

static entry *find(const ondo_map *map, uint64_t first, uint64_t second) {
  for (uint64_t at = ondo_hash_scramble(first + second * 0x9e3779b97f4a7c15U);; at++) {
    entry *found = &map->entries[at & (map->capacity - 1)];
    if (!found->value || (found->first == first && found->second == second)) return found;
  }
}

static void grow(ondo_map *map) {
  const ondo_map old = *map;
  size_t capacity = old.capacity ? old.capacity * 2 : 16;
  map->entries = ONDO_NEW(map->arena, entry, capacity);
  map->capacity = capacity;
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].value) *find(map, old.entries[i].first, old.entries[i].second) = old.entries[i];
}

void *ondo_map_get(const ondo_map *map, uint64_t first, uint64_t second) {
  return map->count ? find(map, first, second)->value : NULL;
}

void ondo_map_put(ondo_map *map, uint64_t first, uint64_t second, void *value) {
  if (map->count * 2 >= map->capacity) grow(map);
  entry *found = find(map, first, second);
  map->count += !found->value;
  *found = (entry){first, second, value};
}
