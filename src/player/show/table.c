#include "show/table.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

static table_key *item_at(const table *t, size_t index) { return (table_key *)(t->items + index * t->item_size); }
static bool is_used(const table_key *item) { return item->parts[0] != 0; }

/* The item with this key, or the free place where it belongs. */
static table_key *probe(const table *t, const table_key *key) {
  uint64_t hash = 0;
  for (int i = 0; i < 4; i++) hash = (hash ^ hash >> 32 ^ key->parts[i]) * 0x9e3779b97f4a7c15U;
  for (size_t i = hash >> 32;; i++) {
    table_key *item = item_at(t, i & (t->capacity - 1));
    if (!is_used(item) || memcmp(item, key, sizeof *key) == 0) return item;
  }
}

void *table_find(const table *t, table_key key) {
  table_key *item = t->count ? probe(t, &key) : NULL;
  return item && is_used(item) ? item : NULL;
}

static bool rebuild(table *t, size_t capacity, bool (*unwanted)(const void *, const void *), const void *context) {
  table fresh = {t->item_size, 0, capacity, calloc(capacity, t->item_size)};
  if (!fresh.items) return false;
  for (size_t i = 0; i < t->capacity; i++) {
    const table_key *item = item_at(t, i);
    if (!is_used(item) || (unwanted && unwanted(item, context))) continue;
    memcpy(probe(&fresh, item), item, t->item_size);
    fresh.count++;
  }
  free(t->items);
  *t = fresh;
  return true;
}

void *table_add(table *t, table_key key) {
  if (2 * t->count >= t->capacity && !rebuild(t, t->capacity ? 2 * t->capacity : FIRST_CAPACITY, NULL, NULL))
    return NULL;
  table_key *item = probe(t, &key);
  t->count += !is_used(item);
  *item = key;
  return item;
}

void table_remove_if(table *t, bool (*unwanted)(const void *item, const void *context), const void *context) {
  if (t->count && !rebuild(t, t->capacity, unwanted, context)) table_clear(t);
}

void table_clear(table *t) {
  free(t->items);
  *t = (table){t->item_size};
}
