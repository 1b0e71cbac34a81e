/* What a step is made of. Only src/history uses it. */
#ifndef ONDO_HISTORY_STEPS_H
#define ONDO_HISTORY_STEPS_H

#include "history/history.h"
#include "space/hierarchy.h"

/* The two sides of a step. The objects that it spawned exist only after it, and those it destroyed only before. */
typedef enum ondo_side { ONDO_BEFORE, ONDO_AFTER } ondo_side;

typedef struct ondo_history_step {
  uint64_t serial;
  double label;
  ondo_buffer changes;
  size_t last_change;    /* its offset, from 1 */
  ondo_buffer lives[2];  /* the handles of the objects that exist only on that side */
  ondo_buffer graves[2]; /* and, while the world is on the other, those objects and their descendants */
} ondo_history_step;

/* One field of one object. Its cells follow it: `count` from before, and as many from after. */
typedef struct ondo_change {
  double object;            /* 0 for the world */
  const ondo_field *field;  /* NULL for a place, which is a pose and then a link */
  int first, count;         /* of the field's cells */
  int lengths[2];           /* of a list, whose first cell is left out */
  bool carried;             /* the place of a child that only goes along with its parent */
  size_t previous, earlier; /* offsets, from 1, of the step's change before it, and of this object's */
} ondo_change;

static inline double *ondo_change_cells(const ondo_change *change, ondo_side side) {
  return (double *)(change + 1) + (size_t)side * (size_t)change->count;
}

static inline size_t ondo_change_size(int count) { return sizeof(ondo_change) + 2 * sizeof(double) * (size_t)count; }

/* NULL for the offset 0. */
static inline ondo_change *ondo_change_at(const ondo_history_step *step, size_t offset) {
  return offset ? (void *)(step->changes.bytes + offset - 1) : NULL;
}

#define ONDO_EACH_CHANGE(change, step)                                                        \
  for (ondo_change *change = (void *)(step)->changes.bytes;                                   \
       (step)->changes.size && (char *)change < (step)->changes.bytes + (step)->changes.size; \
       change = (void *)((char *)change + ondo_change_size(change->count)))

/* What the history knows of the object in a slot, or of the world. */
typedef struct ondo_mark {
  double handle;
  uint64_t record; /* the last Record or journey that touched it, and... */
  int touch;       /* ...which of its touches that was */
  uint64_t step;   /* the last that changed it, at... */
  size_t change;   /* ...this offset */
  uint64_t doom;   /* the step that has asked for its end */
} ondo_mark;

/* NULL if memory ran out. */
ondo_mark *ondo_history_mark(ondo_history *history, double handle);

/* From the oldest. */
ondo_history_step *ondo_history_step_at(const ondo_history *history, int index);
/* A draft too. NULL if it has been dropped. */
ondo_history_step *ondo_history_step_of(const ondo_history *history, uint64_t serial);
/* The open group's step, or else a new one. NULL if memory ran out. */
ondo_history_step *ondo_history_need_step(ondo_history *history);
/* Leaves only its room. */
void ondo_history_empty_step(ondo_history *history, ondo_history_step *step);
/* Reports a lack of memory, and clears: a history with a hole in it would lead to states that never were. */
void ondo_history_give_up(ondo_history *history);

/* The cells of a place: as many as this game needs, of at most this many. */
enum { ONDO_MOST_PLACE_CELLS = ONDO_MOST_POSE_CELLS + ONDO_MOST_LINK_CELLS };

/* ---- Graves (graves.c) ---- */

/* Copies an object and its settled descendants, and has their handles kept for them once they are removed. Adds those
 * to the history's `handles`, parents first. False if memory ran out. */
bool ondo_graves_dig(ondo_history *history, ondo_buffer *graves, double handle);
/* Brings all back and empties the buffer. Adds them to `handles` too. */
bool ondo_graves_open(ondo_history *history, ondo_buffer *graves);
/* Gives their handles up for good, and empties the buffer. */
void ondo_graves_abandon(ondo_history *history, ondo_buffer *graves);
void ondo_graves_mark_texts(const ondo_history *history, const ondo_buffer *graves);

#endif
