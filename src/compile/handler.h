/* Handlers, their events, and runs of blocks that may wait. */
#ifndef ONDO_COMPILE_HANDLER_H
#define ONDO_COMPILE_HANDLER_H

#include "compile/storage.h"

/* ---- Runs and waits (run.c) ---- */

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
  int first;             /* item */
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

/* Emits the routine that wakes the sleeper's runs, which are subroutines that return through `caller`. `resume`, if
 * given, emits the call that goes back into them, with whatever must surround it. */
void ondo_sleeper_routine(ondo_lowering *l, const ondo_sleeper *sleeper, ondo_place caller, const char *title,
                          void (*resume)(ondo_lowering *l, ondo_subroutine run));

/* Only its condition or a Break ends an endless loop. */
typedef enum ondo_nest_kind { ONDO_NEST_BOUNDED, ONDO_NEST_ENDLESS, ONDO_NEST_NO_LOOP } ondo_nest_kind;

/* Enters a block that keeps values through its waits, and returns the nest to put back after it. Saves hold `block`.
 * After an edit the run may start over here, so a loop must compute all that it uses after this. */
ondo_nest ondo_nest_enter(ondo_lowering *l, const char *block, ondo_nest_kind kind);

/* Suspends the present run for an ondo_span, or reports that it cannot wait. What follows runs when it wakes. */
void ondo_suspend(ondo_lowering *l, ondo_place span, bool unscaled);

ondo_place ondo_subticks(ondo_lowering *l, ondo_place seconds);
/* Seconds as a span on a clock, a millionth of a tick short: it is over once that much has passed. */
ondo_place ondo_span(ondo_lowering *l, ondo_place seconds);
/* The clock of this script's timers. */
ondo_clock ondo_script_clock(const ondo_lowering *l);
ondo_place ondo_now(ondo_lowering *l, ondo_clock clock);

/* ---- Handlers (handler.c) ---- */

typedef struct ondo_event_value {
  const char *name;
  ondo_storage storage;
} ondo_event_value;

typedef struct ondo_event {
  ondo_handler *handler; /* the event's lowering may set its `due` */
  const char *key;       /* for fields of its own */
  ondo_event_value *values;

  /* Of an event of ONDO_PHASE_CALLED: how to run the handler, and what its lowering may set for ondo_sleeper_routine.
   */
  ondo_subroutine called;
  void (*resume)(ondo_lowering *l, ondo_subroutine run);

  ondo_run run;
  ondo_subroutine body; /* of a handler that waits */
  bool restarts, fired;
  bool broken; /* its own mistake was reported, so what it fails to provide need not be */
} ondo_event;

/* The global that switches off the present script's code with this key. */
ondo_field ondo_switch_field(ondo_lowering *l, const char *key);
/* Starts a routine for the present script, at `l->where`; it ends with ondo_ir_end. Routines with the same `key` are
 * switched off together. `title` is as in ondo_handler. */
ondo_handler *ondo_routine_begin(ondo_lowering *l, ondo_phase phase, const char *key, const char *title);
/* Starts a routine that gives a column its value in objects that are older than the blocks which need it. */
void ondo_preparation_begin(ondo_lowering *l, const char *key, int column);
/* Explains one of the present script's columns. The pointer lasts until the next call. */
ondo_legend *ondo_legend_add(ondo_lowering *l, ondo_legend legend);
/* Makes `name` unique in the script by adding its rank among those of the same name. */
const char *ondo_ranked_key(ondo_lowering *l, const char *name);

/* `done` is the handler's `.Do` link. */
void ondo_lower_handler(ondo_lowering *l, const ondo_node *done);

/* For an event's lowering: name what the event carries, then fire, once. The body runs there, unless it is waiting. */
void ondo_event_provide(ondo_lowering *l, const char *name, ondo_value value);
void ondo_handler_fire(ondo_lowering *l);
/* For a block such as Input.Direction(): what the present event provided. Where it provided no such thing this warns
 * that the block belongs in its `home`, and gives the zero of `type`. */
ondo_value ondo_event_read(ondo_lowering *l, const ondo_use *use, const char *name, ondo_type type);

/* For an event that may come several times in a pass: repeats what lies between begin and end for each index from
 * `first` to below `end`, as long as the object takes events. Jump to `next` to pass one over. */
typedef struct ondo_event_loop {
  ondo_place index;
  ondo_label next;

  ondo_place counter, end;
  ondo_label top, exit;
} ondo_event_loop;

ondo_event_loop ondo_event_loop_begin(ondo_lowering *l, ondo_place first, ondo_place end);
/* The same, over the running object's places in the runtime's inbox. */
ondo_event_loop ondo_inbox_loop_begin(ondo_lowering *l);
void ondo_event_loop_end(ondo_lowering *l, const ondo_event_loop *loop);
/* Whether the running object has any of these status bits by now, its own requests of this turn included. */
ondo_place ondo_has_status(ondo_lowering *l, int bits);

#endif
