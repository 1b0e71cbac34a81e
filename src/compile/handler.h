/* A script's routines, and the handlers among them with their events. */
#ifndef ONDO_COMPILE_HANDLER_H
#define ONDO_COMPILE_HANDLER_H

#include "compile/run.h"

typedef struct ondo_event_value {
  const char *name;
  ondo_storage storage;
} ondo_event_value;

typedef struct ondo_event {
  ondo_handler *handler; /* the event's lowering may set its `due` */
  const char *key;       /* for fields of its own */
  ondo_event_value *values;

  /* Of an event of ONDO_PHASE_CALLED. */
  ondo_subroutine called;                                /* runs the handler */
  void (*resume)(ondo_lowering *l, ondo_subroutine run); /* optional: for ondo_sleeper_routine */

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

/* Emits the routine that wakes the sleeper's runs, which are subroutines that return through `caller`. `resume`, if
 * given, emits the call that goes back into them, with whatever must surround it. */
void ondo_sleeper_routine(ondo_lowering *l, const ondo_sleeper *sleeper, ondo_place caller, const char *title,
                          void (*resume)(ondo_lowering *l, ondo_subroutine run));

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
