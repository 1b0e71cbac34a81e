/* Actions, and the groups, rules and combos that are made of them. */
#ifndef ONDO_BLOCKS_BEHAVIOUR_ACTION_H
#define ONDO_BLOCKS_BEHAVIOUR_ACTION_H

#include "blocks/behaviour/behaviour.h"

typedef struct ondo_repertoire ondo_repertoire;

typedef enum ondo_move_kind { ONDO_MOVE_ACTION, ONDO_MOVE_GROUP, ONDO_MOVE_COMBO } ondo_move_kind;

typedef enum ondo_action_list {
  ONDO_START,
  ONDO_ACTION_UPDATE,
  ONDO_END,
  ONDO_CANCELED,
  ONDO_FINALLY,
  ONDO_ACTION_LISTS
} ondo_action_list;

extern const char *const ondo_action_list_names[ONDO_ACTION_LISTS];

/* A move's requests, from its first. */
enum { ONDO_ACTIVATE, ONDO_DEACTIVATE, ONDO_CANCEL, ONDO_MOVE_REQUESTS };

/* An activation's one argument is the time until which it is buffered, or one of these. */
enum { ONDO_UNBUFFERED = -1, ONDO_RETRYING = -2 };

/* An action, a group or a combo: they share one set of names. */
typedef struct ondo_move {
  ondo_subject subject;
  ondo_move_kind kind;
  ondo_repertoire *repertoire;
  const ondo_node *node;
  int request;
  uint64_t *members;          /* a mask of the actions that it stands for */
  const ondo_field *buffered; /* NULL unless something buffers it */
  const ondo_node *window;    /* its .Window link */

  /* Of an action. */
  int bit;
  ondo_node *lists[ONDO_ACTION_LISTS];
  const ondo_node *duration, *cooldown, **requirements; /* links */
  const ondo_field *ends, *ready;
  uint64_t *blockers, *victims; /* the active actions that refuse it, and those that it cancels */

  /* Of a group or a combo. */
  struct ondo_move **parts;
  bool expanding;
  const ondo_field *step, *stepped; /* the step that a combo started last, from 1, and when */
} ondo_move;

/* One script's moves. A mask has a bit for each action, ONDO_BITS_PER_CELL to a word. */
struct ondo_repertoire {
  ondo_behaviour *behaviour;
  const char *script_name;
  ondo_move **moves, **actions, **combos;
  const char **action_names;
  ondo_map by_name;
  const ondo_node **rules;   /* their .Blocks and .Cancels links */
  const ondo_field **active; /* the mask, word by word */
};

static inline bool ondo_has_action(const uint64_t *mask, int bit) {
  return mask[bit / ONDO_BITS_PER_CELL] >> bit % ONDO_BITS_PER_CELL & 1;
}

/* Declaring (action_model.c). */
void ondo_move_declare(ondo_lowering *l, ondo_use *use);
void ondo_rule_declare(ondo_lowering *l, ondo_use *use);
void ondo_repertoire_complete(ondo_lowering *l, ondo_repertoire *repertoire);
/* NULL if the script has none of that name. */
ondo_move *ondo_move_named(const ondo_behaviour *behaviour, const char *name);
/* Reports that the present script, or inside `o.Do` every script, has none. */
void ondo_move_report_unknown(ondo_lowering *l, const char *name);
/* Reports a group. */
bool ondo_move_check_startable(ondo_lowering *l, const ondo_move *move);
/* Makes its activations able to wait. */
void ondo_move_need_buffer(ondo_lowering *l, ondo_move *move);

/* Emitting (action_code.c). */
void ondo_move_lower(ondo_lowering *l, ondo_use *use);
void ondo_repertoire_finish(ondo_lowering *l, const ondo_repertoire *repertoire);
ondo_place ondo_move_is_active(ondo_lowering *l, const ondo_move *move);
ondo_place ondo_move_can_activate(ondo_lowering *l, const ondo_move *move);
/* Activates it for the running object, outside any state or action, and returns whether it started. */
ondo_place ondo_move_try(ondo_lowering *l, const ondo_move *move);
/* For On.ActionRefused: the text of what refused it. */
ondo_place ondo_refusal_blocker(ondo_lowering *l, const ondo_repertoire *repertoire);

/* Outlasting edits (edits.c). */
void ondo_repertoire_provide_for_edits(ondo_lowering *l, const ondo_repertoire *repertoire);

/* Explaining (action_explain.c). */
void ondo_repertoire_explain(ondo_buffer *out, ondo_explain_format format, const void *data);

#endif
