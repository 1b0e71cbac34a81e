/* Runs of blocks, and how they are suspended and resumed. */
#ifndef ONDO_COMPILE_RUN_H
#define ONDO_COMPILE_RUN_H

#include "compile/storage.h"

/* Where an object keeps a suspended run: the wait that it is at, and when to look at it again. */
typedef struct ondo_sleeper {
  const char *key;
  ondo_clock clock;
  int point, wake; /* columns */
  int real_wake;   /* 0 unless one of its waits is unscaled */
  bool shared;     /* other passes of the Resume phase can put it to sleep, before its own has come */
  ondo_label *points;
  int legend; /* its index among the script's */
} ondo_sleeper;

/* A place within a run's loops and other blocks that wait. What they keep goes by their kinds and not their places, so
 * it stays where it is through an edit, and blocks that follow one another share their fields. */
typedef struct ondo_nest {
  const char *path; /* "For.Tween."; NULL outside all */
  const ondo_need *needs;
  int outermost;      /* as `loop` in ondo_meaning */
  const char *around; /* likewise */
  bool has_outset;    /* false outside loops, and in a routine that keeps its arguments */
  ondo_label outset;  /* of the outermost loop of any kind, which is at `where` */
  ondo_where where;
} ondo_nest;

/* One list of blocks, with its own Locals; Stop() leaves it. */
typedef struct ondo_run {
  const ondo_node *list;
  const char *key;       /* unique in the script, and the same after a reload */
  ondo_sleeper *sleeper; /* NULL if it cannot wait... */
  const char *no_waits;  /* ...and then where that is, for the message: "in Exit" */
  const char *title;     /* optional: for notes, where the key would mean nothing to an author */

  /* Optional: emits what must happen before code outside the run gets control in the middle of it. */
  void (*interrupted)(ondo_lowering *l);
  bool fails_alone;              /* many routines run it, so a Call that fails switches off only this list */
  struct ondo_condition only_if; /* for a wait to outlast an edit */

  /* Set while it is lowered. */
  ondo_label done;
  bool left_early;
  ondo_place rounds;
  const char *routine; /* while one is lowered in the run; `list` is then its blocks */
  uint32_t shape;
  ondo_nest nest;
  int wait_count, restart_count;
} ondo_run;

typedef struct ondo_loop {
  struct ondo_loop *outer;
  ondo_label exit;
  bool counted; /* it is a For */
  ondo_storage index;
  const ondo_storage *item; /* NULL unless it is a ForEach */
} ondo_loop;

/* Emits a run. Control comes out at the end whether the run finished or was suspended, also after a resume. */
void ondo_lower_run(ondo_lowering *l, ondo_run *run);
/* Call before stepping aside, and before any other opaque kernel. */
void ondo_run_interrupt(ondo_lowering *l);
/* The global that switches the present run off, or 0 unless it fails alone. */
int ondo_run_need_switch(ondo_lowering *l);
void ondo_run_leave_if_off(ondo_lowering *l);
/* Jumps to the end of the present run. */
void ondo_run_leave(ondo_lowering *l);

ondo_sleeper *ondo_sleeper_create(ondo_lowering *l, const char *key, ondo_clock clock);
ondo_place ondo_sleeper_busy(ondo_lowering *l, const ondo_sleeper *sleeper);
void ondo_sleeper_cancel(ondo_lowering *l, const ondo_sleeper *sleeper);
/* Whether it is time to look at the suspended run. */
ondo_place ondo_sleeper_due(ondo_lowering *l, const ondo_sleeper *sleeper);
/* For a routine that does nothing unless it is. */
void ondo_sleeper_gate(ondo_lowering *l, const ondo_sleeper *sleeper, ondo_handler *handler);
/* Jumps back into the suspended run. Emit it after all of the sleeper's runs. */
void ondo_sleeper_resume(ondo_lowering *l, const ondo_sleeper *sleeper);

/* Only its condition or a Break ends an endless loop. */
typedef enum ondo_nest_kind { ONDO_NEST_BOUNDED, ONDO_NEST_ENDLESS, ONDO_NEST_NO_LOOP } ondo_nest_kind;

/* Enters a block that keeps values through its waits, and returns the nest to put back after it. Saves hold `block`.
 * After an edit the run may start over here, so a loop must compute all that it uses after this. */
ondo_nest ondo_nest_enter(ondo_lowering *l, const char *block, ondo_nest_kind kind);

/* Suspends the present run for an ondo_span, or reports that it cannot wait. What follows runs when it wakes. */
void ondo_suspend(ondo_lowering *l, ondo_place span, bool unscaled);

ondo_place ondo_subticks(ondo_lowering *l, ondo_place seconds);
ondo_place ondo_seconds(ondo_lowering *l, ondo_place subticks);
/* Seconds as a span on a clock, a millionth of a tick short: it is over once that much has passed. */
ondo_place ondo_span(ondo_lowering *l, ondo_place seconds);
/* The clock of this script's timers. */
ondo_clock ondo_script_clock(const ondo_lowering *l);
ondo_place ondo_now(ondo_lowering *l, ondo_clock clock);

#endif
