/* Searches by distance, for the families that take a kind or walk a query. */
#ifndef ONDO_BLOCKS_NEAR_H
#define ONDO_BLOCKS_NEAR_H

#include "compile/storage.h"

ondo_value ondo_nearest(ondo_lowering *l, const ondo_script_set *kind);

/* A walk through an Object.Within, with all that it must remember. */
typedef struct ondo_walk {
  const ondo_script_set *kind;
  const ondo_node **chain;
  bool by_id;
  ondo_storage centre, radius, squared, id, last_id;
} ondo_walk;

bool ondo_is_query(const ondo_node *node);
/* A walk that `waits` between its steps goes by age, since distances change. */
ondo_walk ondo_walk_begin(ondo_lowering *l, const ondo_node *query, bool waits);
/* The next object that passes its conditions; with none left, it jumps to `over`. */
ondo_value ondo_walk_next(ondo_lowering *l, const ondo_walk *walk, ondo_label over);

#endif
