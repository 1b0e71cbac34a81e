/* The block graph: what a game's Lua built, as C data. Nodes are shared freely and never change once linked. */
#ifndef ONDO_COMPILE_GRAPH_H
#define ONDO_COMPILE_GRAPH_H

#include "base/array.h"
#include "base/report.h"

typedef enum ondo_node_kind {
  ONDO_NODE_NIL,
  ONDO_NODE_NUMBER,
  ONDO_NODE_BOOL,
  ONDO_NODE_TEXT,
  ONDO_NODE_TABLE,
  ONDO_NODE_FUNCTION, /* `number` is the bindings' reference to it */
  ONDO_NODE_OPAQUE,   /* any other Lua value, likewise */
  ONDO_NODE_BLOCK
} ondo_node_kind;

/* A plain value or a table weighs 1. ONDO_MOST_BLOCKS is the highest that a host may set. */
enum { ONDO_BLOCK_WEIGHT = 16, ONDO_MOST_BLOCKS = 50000000, ONDO_DEEPEST_NESTING = 1000 };

typedef struct ondo_node ondo_node;

typedef struct ondo_entry {
  const char *key;
  const ondo_node *value;
} ondo_entry;

struct ondo_node {
  ondo_node_kind kind;
  int serial;
  ondo_where where; /* a literal has that of the block that was given it */
  double number;
  const double *live;      /* in a snippet: where a number that differs from call to call is found */
  const char *text;        /* interned; of a block, its name or its modifier's */
  const ondo_node **items; /* a block's arguments, a method's receiver first; or a table's array part */
  ondo_entry *entries;     /* a table's named part, sorted */

  /* `If(c).Then(a).Else(b)` is three nodes: a head, and two links that each point to the one before. */
  const struct ondo_block *block; /* the head's; NULL if the name was wrong, which has been reported */
  ondo_node *head;
  const ondo_node *previous;
  const ondo_node **links; /* on the head of a declaration: all that were ever chained to it, in written order */
  int script;              /* in whose body it was built */
  bool used;               /* by another node, or by Lua that may run it */
  bool waits;              /* somewhere within it */
  /* Hashes of all within it, which saves hold: of the blocks alone, or 0 if there are none; and of the literals too. */
  uint32_t shape, wording;
  int depth, weight; /* with all within it, a shared node counted at each use */
};

struct ondo_compiler;

/* Completes a block node that has its `where`, `text`, `items` and `script`. `receiver` is what came before the dot,
 * or NULL. */
void ondo_graph_link(struct ondo_compiler *compiler, ondo_node *node, ondo_node *receiver);

/* Sets `shape` and `wording`, once those of the nodes within it are set. */
void ondo_graph_sum_up(ondo_node *node);
/* Likewise `depth` and `weight`. It reports the first node that is past a limit, so no walk of the graph meets one. */
void ondo_graph_measure(struct ondo_compiler *compiler, ondo_node *node);
void ondo_graph_refuse_size(struct ondo_compiler *compiler, ondo_where where);
void ondo_graph_refuse_depth(struct ondo_compiler *compiler, ondo_where where);
/* Reports a name that no file could keep. */
void ondo_graph_check_name(struct ondo_compiler *compiler, ondo_where where, const char *interned);
/* The shape of a node's items alone. */
uint32_t ondo_graph_shape_of(const ondo_node *list);

/* The name in a node such as `Var.hp` or `o.Var.hp`; NULL for any other node. */
const char *ondo_variable_named_by(const ondo_node *node);
/* The parameter through which some block of the game, lowered or not, may write a variable of this name; or NULL. */
const struct ondo_parameter *ondo_graph_find_write(const struct ondo_compiler *compiler, const char *name);

/* A table without named entries. Wherever blocks or names are listed, it stands for its items. */
static inline bool ondo_node_is_array(const ondo_node *node) { return node->kind == ONDO_NODE_TABLE && !node->entries; }

/* True for a link such as `.Then`. */
static inline bool ondo_link_is(const ondo_node *link, const char *modifier) { return !strcmp(link->text, modifier); }

#endif
