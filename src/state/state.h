/* All that changes while a game runs: the world's row, a pool for each layout, and the handles that find objects. */
#ifndef ONDO_STATE_STATE_H
#define ONDO_STATE_STATE_H

#include "base/texts.h"
#include "state/pool.h"

/* A handle is a whole number: a slot in its low bits and, above them, how often that slot has been used. */
enum { ONDO_SLOT_BITS = 24, ONDO_MOST_OBJECTS = 1 << ONDO_SLOT_BITS };

/* Past this a handle would no longer be a whole double, so its slot is retired. */
#define ONDO_LAST_HANDLE (0x1p53 - 2.0 * ONDO_MOST_OBJECTS)
/* No object ever has this handle. It stands for one that was destroyed, where that is all that is known. */
#define ONDO_GONE 1.0

enum { ONDO_PINNED = -1 };

typedef struct ondo_slot {
  double handle; /* negated while the slot is free */
  int script;    /* while the slot is free, ONDO_PINNED if it is kept for an object that may come back */
  int row;       /* while the slot is free, the next free one */
} ondo_slot;

typedef struct ondo_state {
  const ondo_schema *schema;
  ondo_memory *memory;
  ondo_texts *texts;
  double *globals; /* never moves */
  ondo_pool *pools;
  ondo_buffer slots;
  int free_slot; /* -1 for none */
  int object_count;
} ondo_state;

/* Reserves nothing for objects. After a failure the state must still be freed. */
bool ondo_state_init(ondo_state *state, const ondo_schema *schema, ondo_memory *memory, ondo_texts *texts);
void ondo_state_free(ondo_state *state);

/* The two have one schema. All but the fields with a `kept` flag change places. */
void ondo_state_exchange(ondo_state *state, ondo_state *other, unsigned kept);

/* A view of a pool by its index, or of the globals as a pool of one row. */
enum { ONDO_WORLD_ROW = -1 };
ondo_pool ondo_state_pool(const ondo_state *state, int index);

/* Makes room for `count` objects of a script, and for their handles. */
bool ondo_state_reserve(ondo_state *state, int script, int count);

/* Adds an unsettled object, born at `now`, and returns its row; or -1 for lack of memory or handles. */
int ondo_object_create(ondo_state *state, int script, double now);
/* Removes settled objects, given by rising row. The last settled objects fill the holes. */
void ondo_objects_remove(ondo_state *state, int script, const int *rows, int count);
/* Brings back, as the last settled one, an object that was removed with ONDO_STATUS_PINNED. `cells` has one for each
 * column. False if memory ran out. */
bool ondo_object_restore(ondo_state *state, int script, const double *cells);
/* Lets others have the slot of such an object, or of all such. */
void ondo_handle_unpin(ondo_state *state, double handle);
void ondo_state_unpin_handles(ondo_state *state);

/* For building a state from another. Copy the handles, and then each must be released or claimed by a row. */
bool ondo_state_copy_handles(ondo_state *state, const ondo_state *from);
void ondo_state_claim_rows(ondo_state *state, int script);
void ondo_handle_release(ondo_state *state, double handle);
void ondo_state_release_handles(ondo_state *state);

/* For a state without objects: it will give out no handle that the other has. */
bool ondo_state_follow_handles(ondo_state *state, const ondo_state *other);

static inline int ondo_slot_index(double handle) { return (int)((int64_t)handle & (ONDO_MOST_OBJECTS - 1)); }

/* Where an object is; NULL for None and for one that was destroyed. */
static inline const ondo_slot *ondo_object_find(const ondo_state *state, double handle) {
  int index = ondo_slot_index(handle);
  if (index >= ONDO_BUFFER_COUNT(&state->slots, ondo_slot)) return NULL;
  const ondo_slot *slot = &ONDO_BUFFER_ITEMS(&state->slots, ondo_slot)[index];
  return slot->handle == handle ? slot : NULL;
}

static inline double *ondo_object_cell(const ondo_state *state, const ondo_slot *object, int column) {
  return &ondo_pool_column(&state->pools[object->script], column)[object->row];
}

/* 0 for None and for one that was destroyed. */
static inline double ondo_object_id(const ondo_state *state, double handle) {
  const ondo_slot *object = ondo_object_find(state, handle);
  return object ? *ondo_object_cell(state, object, ONDO_COLUMN_ID) : 0;
}

static inline int ondo_object_status(const ondo_pool *pool, int row) {
  return (int)ondo_pool_column(pool, ONDO_COLUMN_STATUS)[row];
}

/* Most pools have none that is, and then no cell need be fetched. */
static inline bool ondo_object_is_disabled(const ondo_pool *pool, int row) {
  return pool->disabled && ondo_object_status(pool, row) & ONDO_STATUS_DISABLED;
}

static inline void ondo_object_set_status(ondo_pool *pool, int row, int status) {
  int old = ondo_object_status(pool, row);
  pool->disabled += (status & ONDO_STATUS_DISABLED) - (old & ONDO_STATUS_DISABLED);
  pool->dormant += (status != 0) - (old != 0);
  ondo_pool_column(pool, ONDO_COLUMN_STATUS)[row] = status;
}

#endif
