/* What machines, actions and trees share: requests, and the code that serves them.
 *
 * Everything that can be asked of a script's machines and actions (switch to this state, cancel that action) is a
 * numbered request with a stretch of code. A handler calls that code directly. From inside a state or an action the
 * request is put into the object's queue instead, so none of this code is ever entered twice. */
#ifndef ONDO_BLOCKS_BEHAVIOUR_BEHAVIOUR_H
#define ONDO_BLOCKS_BEHAVIOUR_BEHAVIOUR_H

#include "compile/handler.h"

/* The state or action that a request is about. */
typedef struct ondo_subject {
  const char *name;
  ondo_where where;
} ondo_subject;

/* One script's machines and actions. */
typedef struct ondo_behaviour {
  int script;
  struct ondo_machine **machines;
  struct ondo_repertoire *repertoire; /* NULL without actions */
  ondo_subject *requests;
  int argument_count; /* the most cells that a request carries */

  /* Learned while lowering. */
  int queue;                  /* its first column; 0 while nothing needs one */
  const ondo_handler *server; /* serves the queue for other objects and for Call */
} ondo_behaviour;

/* The second halves of this folder's keys in `l->shared`. Some share a first half, such as a machine. */
enum {
  ONDO_SHARED_SERVER = 1,
  ONDO_SHARED_LISTENERS,
  ONDO_SHARED_MACHINE_CODE,
  ONDO_SHARED_PRESENT_STATE,
  ONDO_SHARED_REPERTOIRE_CODE,
  ONDO_SHARED_MOVE_CODE,
  ONDO_SHARED_TASK_FAILURE
};

/* The program's part that has one for each script. */
#define ONDO_BEHAVIOUR_PART "behaviour"

ondo_behaviour *ondo_behaviour_of(ondo_lowering *l, int script);
/* Numbers a new request. */
int ondo_request_add(ondo_lowering *l, ondo_behaviour *behaviour, ondo_subject subject, int argument_count);

/* ---- Asking ---- */

/* For a block about a machine or an action, which inside `o.Do` may be any script's of that name. */
typedef struct ondo_errand {
  ondo_use *use;
  const char *name;
  /* The thing of that name in a script, or NULL. */
  void *(*find)(const ondo_behaviour *behaviour, const char *name);
  /* Emits the block for an object known to have it, and returns its value if it has one. */
  ondo_value (*lower)(ondo_lowering *l, ondo_use *use, void *found);
  ondo_type result; /* zero for an object that lacks it */
} ondo_errand;

/* False if no script that the object may be has such a thing. */
bool ondo_errand_run(ondo_lowering *l, const ondo_errand *errand);

/* Asks it of the object that blocks run as: at once, or through its queue. */
void ondo_request_make(ondo_lowering *l, ondo_behaviour *behaviour, int request, const ondo_place *arguments,
                       int count);

/* ---- Serving ---- */

/* The code that serves the present script's requests. */
typedef struct ondo_server {
  ondo_label *requests; /* by number; each ends by jumping to `next` */
  ondo_label next;
  ondo_place caller;
  ondo_place *arguments; /* variables */
  ondo_place asked;      /* a variable, set while the queue is open */
} ondo_server;

ondo_server *ondo_server_of(ondo_lowering *l);
/* Emits `next`, after everything else of the script. */
void ondo_server_finish(ondo_lowering *l);

/* ---- The blocks of states and actions ---- */

/* Where runs of which at most one waits at a time do their waiting. */
typedef struct ondo_bed {
  ondo_sleeper *sleeper; /* NULL until a run needs it */
  ondo_place caller;
  ondo_where where;
  struct ondo_condition only_if; /* as in ondo_run, for the list that is lowered next */
} ondo_bed;

/* Adds a modifier's blocks to a list, which starts as NULL. */
void ondo_body_extend(ondo_lowering *l, ondo_node **list, const ondo_node *link);
/* Must come before anything else is emitted for the list. `title` also names the bed's columns. */
void ondo_bed_prepare(ondo_lowering *l, ondo_bed *bed, const ondo_node *list, const char *title);
/* Cancels the wait that `list` may be at. */
void ondo_bed_clear(ondo_lowering *l, const ondo_bed *bed, const ondo_node *list);
/* Emits the routine that ends its waits, after all of its runs. */
void ondo_bed_finish(ondo_lowering *l, const ondo_bed *bed);

/* Emits a list that runs while a request is served; what it asks for is served next. Without a bed it cannot wait. */
void ondo_body_run(ondo_lowering *l, const ondo_node *list, const char *key, const ondo_bed *bed);
/* Comes before the first list of a turn. */
void ondo_turn_begin(ondo_lowering *l);
/* Emits a list that runs on a turn unless it is waiting, and then serves what it asked for. It jumps to `over` if
 * that set `changed`, or if the object is to run no more. */
void ondo_body_take_turn(ondo_lowering *l, const ondo_node *list, const char *key, const ondo_bed *bed,
                         ondo_place changed, ondo_label over);

/* Makes the present handler, of ONDO_PHASE_CALLED, one that is called at `topic`: any pointer. */
void ondo_listen(ondo_lowering *l, const void *topic);
/* Calls them, in written order. Only once all of the script's handlers have been lowered. */
void ondo_announce(ondo_lowering *l, const void *topic);

/* ---- Fields, times and names ---- */

/* A number field of a script, such as "@machine.AI". */
const ondo_field *ondo_number_field(ondo_lowering *l, int script, const char *name, double start);
/* Of the object that blocks run as, which is known to be of the field's script. */
ondo_place ondo_read_field(ondo_lowering *l, const ondo_field *field);
void ondo_write_field(ondo_lowering *l, const ondo_field *field, ondo_place value);
/* The time on the clock of a script's timers. */
ondo_place ondo_script_now(ondo_lowering *l, int script);
/* names[index] as text; the empty text outside the array. */
ondo_place ondo_name_at(ondo_lowering *l, const char *const *names, ondo_place index);

#endif
