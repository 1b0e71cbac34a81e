/* Undo and redo. A step holds the cells that it changed, before and after, and the objects that it made and destroyed.
 * None of it is state: whatever replaces the state forgets it. */
#ifndef ONDO_HISTORY_HISTORY_H
#define ONDO_HISTORY_HISTORY_H

#include "runtime/runtime.h"

typedef enum ondo_history_request { ONDO_UNDO, ONDO_REDO, ONDO_CANCEL_GROUP } ondo_history_request;

/* Who must hear of the objects that come and go, by undo too. Each may be NULL. */
typedef struct ondo_witness {
  void *owner;
  void (*on_created)(void *owner, double handle); /* before its first handler */
  void (*on_removed)(void *owner, double handle); /* after its last */
} ondo_witness;

typedef struct ondo_history {
  ondo_recorder recorder; /* first, since the runtime points to it while a Record runs */
  ondo_runtime *runtime;

  ondo_buffer steps;      /* a ring of up to the game's depth; a step that is dropped leaves its room to the next */
  int first, count, done; /* those from `done` on have been undone */
  uint64_t last_serial;

  /* A group's step is a draft until the group ends, so that one which comes to nothing costs no other step. A cancelled
   * one stays here until it has been taken back. One without a serial is spare room. */
  ondo_buffer drafts;
  bool grouping;
  uint64_t group; /* the serial of its step, once it has one */
  double group_label;

  /* The Record that is running. */
  int nesting;
  uint64_t record_serial;
  double label, last_old_id;
  ondo_buffer touched, copies, lives[2];
  bool failed;

  ondo_buffer marks; /* by slot */
  ondo_buffer requests, handles;
  int requests_served;
  int unannounced; /* steps */
  bool redid;      /* the last request that moved the world */
} ondo_history;

void ondo_history_init(ondo_history *history, ondo_runtime *runtime, ondo_memory *memory);
void ondo_history_free(ondo_history *history);

/* ---- For blocks. Labels are ids of texts. ---- */

/* `actor` is the running object. A Record within another joins it. */
void ondo_history_open(ondo_history *history, double label, const ondo_slot *actor);
void ondo_history_close(ondo_history *history);

/* The Records between these two make one step. */
void ondo_history_begin_group(ondo_history *history, double label);
void ondo_history_end_group(ondo_history *history);

/* False if memory ran out. */
bool ondo_history_ask(ondo_history *history, ondo_history_request what);
/* How many steps there are that way. */
int ondo_history_count(const ondo_history *history, ondo_history_request request);
/* The empty text if there is no such step. */
double ondo_history_label(const ondo_history *history, ondo_history_request request);
void ondo_history_clear(ondo_history *history);

/* ---- For the world ---- */

/* Closes what a handler that failed has left open. */
void ondo_history_close_all(ondo_history *history);
/* These objects are about to be removed, with all their settled descendants. */
void ondo_history_see_off(ondo_history *history, const double *handles, int count);

/* Tells the step that an undo would take back from any other; 0 if there is none. An open group does not count. */
uint64_t ondo_history_last_step(const ondo_history *history);

int ondo_history_requests_waiting(const ondo_history *history);

typedef enum ondo_history_outcome {
  ONDO_HISTORY_MOVED,
  ONDO_HISTORY_STAYED,
  ONDO_HISTORY_NOT_YET /* the step has objects that have yet to settle or to go, so the request still waits */
} ondo_history_outcome;

/* Acts on the oldest request. */
ondo_history_outcome ondo_history_act(ondo_history *history, const ondo_witness *witness);

/* The state has been replaced. */
void ondo_history_forget(ondo_history *history);
/* Before texts are swept. */
void ondo_history_mark_texts(const ondo_history *history);

#endif
