/* State machines and priority machines. */
#ifndef ONDO_BLOCKS_BEHAVIOUR_MACHINE_H
#define ONDO_BLOCKS_BEHAVIOUR_MACHINE_H

#include "blocks/behaviour/behaviour.h"

typedef struct ondo_machine ondo_machine;
typedef struct ondo_machine_state ondo_machine_state;

typedef struct ondo_transition {
  const ondo_node *to;     /* its .To link */
  const ondo_node **tests; /* its .When and .After links */
  ondo_machine_state *target;
} ondo_transition;

typedef struct ondo_state_argument {
  const char *name;
  const ondo_field *field;
  double start[ONDO_WIDEST];
  const ondo_script_set *scripts; /* that blocks pass for it */
} ondo_state_argument;

/* The lists that can wait come first. */
typedef enum ondo_state_list {
  ONDO_ENTER,
  ONDO_UPDATE,
  ONDO_PHYSICS_UPDATE,
  ONDO_EXIT,
  ONDO_STATE_LISTS
} ondo_state_list;

extern const char *const ondo_state_list_names[ONDO_STATE_LISTS];

struct ondo_machine_state {
  ondo_subject subject;
  ondo_machine *machine;
  ondo_node *lists[ONDO_STATE_LISTS];
  ondo_state_argument *arguments;
  ondo_transition *transitions;
  const ondo_node *animation; /* its .Animation link */

  const ondo_node *in; /* its .In link */
  ondo_machine_state *parent, **children;
  int depth;
  /* States are numbered from 1, each before those nested in it, which end at `last`. In a priority machine they rise
   * with priority, and `last` is the last of the same priority. */
  int number, last;
  int request; /* to switch or push; to pop is the next */

  double priority;
  const ondo_field *held; /* which state has this priority */

  /* For finding states that nothing reaches. */
  ondo_machine_state **leads_to;
  bool wanted, targeted, reached;
};

struct ondo_machine {
  ondo_subject subject;
  ondo_behaviour *behaviour;
  const ondo_node *node;
  bool has_priorities;
  const char *script_name;
  ondo_machine_state **declared, **states; /* in written order; by number, less one */
  ondo_map by_name;                        /* the same */
  const char **names;                      /* likewise */
  ondo_machine_state root;                 /* number 0: above the outermost states, and holds the Any transitions */
  ondo_machine_state *initial;
  const ondo_field *current;  /* the innermost state's number */
  const ondo_field **entered; /* by depth, less one: when */
};

/* Declaring (machine_model.c). */
void ondo_machine_declare(ondo_lowering *l, ondo_use *use);
void ondo_state_declare(ondo_lowering *l, ondo_use *use);
void ondo_any_declare(ondo_lowering *l, ondo_use *use);
void ondo_machine_complete(ondo_lowering *l, ondo_machine *machine);
void ondo_machines_warn_unreachable(ondo_lowering *l);
/* The machine that `node` stands for, which must be the present script's unless `anyones`. Mistakes are reported. */
ondo_machine *ondo_machine_of(ondo_lowering *l, const ondo_node *node, bool anyones);
ondo_machine_state *ondo_state_find(ondo_lowering *l, const ondo_machine *machine, const char *name);
/* The same, but silent. */
ondo_machine_state *ondo_state_named(const ondo_machine *machine, const char *name);
/* Its own .Animation link or that of the nearest state around it; NULL if there is none. */
const ondo_node *ondo_state_animation(const ondo_machine_state *state);

/* Emitting (machine_code.c). */
void ondo_machine_lower(ondo_lowering *l, ondo_use *use);
void ondo_machine_finish(ondo_lowering *l, const ondo_machine *machine);
/* The state whose blocks are being lowered, or NULL. */
ondo_machine_state *ondo_present_state(ondo_lowering *l);
/* Switches or pushes. `given` is the table of arguments, or NULL. */
void ondo_state_request(ondo_lowering *l, ondo_machine_state *state, const ondo_node *given);
ondo_place ondo_state_is_active(ondo_lowering *l, const ondo_machine_state *state);
/* Of a priority machine: a state's number, or 0. */
ondo_place ondo_machine_highest_held(ondo_lowering *l, const ondo_machine *machine);
/* In sub-ticks; of the root, the time in the innermost state. */
ondo_place ondo_state_age(ondo_lowering *l, const ondo_machine_state *state);

/* Outlasting edits (edits.c). `fall_back` is the request for a priority machine's highest state. */
void ondo_machine_provide_for_edits(ondo_lowering *l, const ondo_machine *machine, const char *title,
                                    ondo_label fall_back);

/* Explaining (machine_explain.c). */
void ondo_machine_explain(ondo_buffer *out, ondo_explain_format format, const void *data);

#endif
