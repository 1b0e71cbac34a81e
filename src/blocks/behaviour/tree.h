/* Behaviour trees. A tree is lowered node by node: each jumps to one of three labels, and has a subroutine that aborts
 * it. What a node remembers between turns is in columns of its own, which are zero while it is not running. */
#ifndef ONDO_BLOCKS_BEHAVIOUR_TREE_H
#define ONDO_BLOCKS_BEHAVIOUR_TREE_H

#include "blocks/behaviour/behaviour.h"

typedef enum ondo_tree_kind {
  ONDO_TREE_TASK,
  ONDO_TREE_CHECK,
  ONDO_TREE_SEQUENCE,
  ONDO_TREE_SELECTOR,
  ONDO_TREE_GUARD,
  ONDO_TREE_BRANCH,
  ONDO_TREE_PARALLEL,
  ONDO_TREE_INVERT,
  ONDO_TREE_REPEAT,
  ONDO_TREE_COOLDOWN,
  ONDO_TREE_TIMEOUT,
  ONDO_TREE_STATE,
  ONDO_TREE_ACTION
} ondo_tree_kind;

/* One use of a Tree block. */
typedef struct ondo_tree_node {
  ondo_tree_kind kind;
  const ondo_node *head;
  const ondo_node **chain;
  const ondo_node *edge; /* the .Case or .Else link that leads here */
  struct ondo_tree_node **children;
  int number;
  const char *key, *tree_name;

  /* For its code. */
  ondo_subroutine abort;
  const ondo_field *progress; /* its running child from 1, or 1 for a running leaf */
  const ondo_field *held;     /* of a selector's guard: whether its condition held when last looked at */
  const ondo_field *done;     /* of a parallel's child */
  const ondo_field *deadline; /* of a timeout */
  const ondo_field *outcome;  /* of a task with a wait on real time: how it ended, until the tree's next turn */
  ondo_subroutine resume;     /* of such a task */
  ondo_label inside;          /* of a guard: past its condition */
  ondo_sleeper *sleeper;      /* only while it is lowered */
  int wait_column;            /* of a task that can wait */
} ondo_tree_node;

typedef struct ondo_tree {
  const char *name, *script_name;
  int serial;
  ondo_where where;
  ondo_tree_node **nodes; /* the root first */
} ondo_tree;

/* One script's trees. The part has one for each script, if the game has any tree. */
typedef struct ondo_forest {
  const ondo_tree **trees;
} ondo_forest;

#define ONDO_FORESTS_PART "forests"

/* Emitting (tree_code.c). */

/* Emits the turn of the whole tree, which ends the routine named `key`, and then the aborts. `paced`: it has .Every. */
void ondo_tree_emit(ondo_lowering *l, const ondo_tree *tree, const char *key, bool paced);
/* The lowering of Tree.Fail. */
void ondo_tree_fail(ondo_lowering *l, ondo_use *use);

/* Explaining (tree_explain.c). */
void ondo_tree_explain(ondo_buffer *out, ondo_explain_format format, const void *data);

#endif
