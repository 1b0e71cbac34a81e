/* The game's hitboxes, and the working room of everything that searches space. */
#ifndef ONDO_SPACE_SPACE_H
#define ONDO_SPACE_SPACE_H

#include "space/grid.h"
#include "space/point_tree.h"
#include "space/shape.h"

/* One script's. */
typedef struct ondo_outline {
  ondo_hitbox *hitboxes;
  double reach;                   /* of the farthest from the object's position, at a scale of 1 */
  bool solid;                     /* it has a Body */
  const ondo_script_set *listens; /* to triggers with these; NULL for none */
  const ondo_script_set *feels;   /* collisions with these; NULL for none */
} ondo_outline;

#define ONDO_OUTLINES_PART "outlines"

typedef struct ondo_outlines {
  int contact_table; /* 0 while nothing listens */
  ondo_outline by_script[];
} ondo_outlines;

/* One script's positions at the start of the phase, bounded and put into a tree once they are searched often enough. */
typedef struct ondo_point_index {
  int searches;
  bool bounded, has_tree;
  ondo_point_box bounds;
  ondo_point_tree tree;
} ondo_point_index;

typedef struct ondo_space {
  const ondo_outlines *outlines;
  ondo_point_index *indexes; /* by script */
  int script_count;

  ondo_grid grid;
  ondo_buffer bounds, obstacles;
  ondo_buffer contacts, contact_order, inbox; /* see contacts.h */
  ondo_buffer touches;                        /* between solids, from this tick's physics step */
  bool solids_rest;                           /* there was no such step, so their contacts last */
} ondo_space;

/* After a failure the space must still be freed. */
bool ondo_space_init(ondo_space *space, const ondo_outlines *outlines, int script_count, ondo_memory *memory);
void ondo_space_free(ondo_space *space);

/* How far an object's hitboxes can reach from its position, however it is turned. */
static inline double ondo_outline_reach(const ondo_outline *outline, const double *scale, size_t stride,
                                        int dimensions) {
  double largest = 0;
  for (int i = 0; i < dimensions; i++)
    if (fabs(scale[(size_t)i * stride]) > largest) largest = fabs(scale[(size_t)i * stride]);
  return outline->reach * largest;
}

#endif
