/* Carrying state over by name, into a schema that may differ. Reloads, saves and old snapshots all come through here.
 */
#ifndef ONDO_STATE_CARRY_H
#define ONDO_STATE_CARRY_H

#include "base/map.h"
#include "state/state.h"

typedef struct ondo_carry_note {
  ondo_where where;
  const char *text;
} ondo_carry_note;

typedef struct ondo_carry {
  const ondo_state *from;
  ondo_state *to; /* without rows; its objects get the same handles */
  ondo_arena *arena;
  bool follows_defaults; /* a value that equals the old default takes the new one */
  unsigned skipped;      /* fields with one of these flags keep their defaults */

  /* What it found. */
  ondo_carry_note *notes; /* of what was reset or dropped */
  bool **stale;           /* by script and column: it is new, or its basis has changed */
  bool lost_objects;

  int *text_ids; /* by old id: the new one, plus 1 */
} ondo_carry;

/* A lack of memory abandons the arena's attempt. */
void ondo_carry_state(ondo_carry *carry);

void ondo_carry_add_note(ondo_carry *carry, ondo_where where, const char *format, ...) ONDO_PRINTF(3, 4);

/* For carry.c: translates the columns of a script that have legends, once the others are carried. */
void ondo_carry_meanings(ondo_carry *carry, const ondo_pool *from, int script);

/* A key for a map, from a name that need not be interned. */
uint64_t ondo_name_key(const char *name);

#endif
