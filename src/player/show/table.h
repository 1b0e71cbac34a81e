/* A hash table for caches, which allocates only as it grows. */
#ifndef ONDO_PLAYER_SHOW_TABLE_H
#define ONDO_PLAYER_SHOW_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first part is never 0. */
typedef struct table_key {
  uint32_t parts[4];
} table_key;

/* Starts as zeros, apart from `item_size`. An item is any struct that begins with its key. */
typedef struct table {
  size_t item_size, count, capacity;
  char *items;
} table;

/* Items move when the table changes. NULL if there is no such item, or no memory for it. */
void *table_find(const table *t, table_key key);
void *table_add(table *t, table_key key);

void table_remove_if(table *t, bool (*unwanted)(const void *item, const void *context), const void *context);

/* Frees it, and leaves it fit for use. */
void table_clear(table *t);

#endif
