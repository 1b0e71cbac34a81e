/* The game's hitboxes, and the working room of everything that searches space. */
#ifndef ONDO_SPACE_SPACE_H
#define ONDO_SPACE_SPACE_H

#include "space/grid.h"
#include "space/point_grid.h"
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

/* One script's positions at the start of the phase; see near.c. */
typedef struct ondo_point_index {
  enum { ONDO_INDEX_UNBOUNDED, ONDO_INDEX_BOUNDED, ONDO_INDEX_GRID, ONDO_INDEX_TREE } form;
  int searches;
  int64_t credit; /* how many more points the grid may look at before it gives way to the tree */
  ondo_point_box bounds;
  ondo_point_grid grid;
  ondo_point_tree tree;
} ondo_point_index;

/* One script's hitboxes, for rays and slides; see obstacles.c. */
typedef struct ondo_obstacle_index {
  int64_t pass; /* that the next two are about */
  int searches;
  bool has_tree;
  unsigned scans;    /* searches without a tree, in any pass */
  ondo_buffer poses; /* what the tree was made from */
  ondo_buffer found;
  ondo_point_tree tree;
} ondo_obstacle_index;

typedef struct ondo_script_indexes {
  ondo_point_index near;
  ondo_obstacle_index obstacles;
} ondo_script_indexes;

typedef struct ondo_space {
  const ondo_outlines *outlines;
  ondo_script_indexes *indexes; /* by script */
  int script_count;

  ondo_grid grid;
  ondo_buffer rows, bounds, obstacles;
  ondo_buffer contacts, contact_order, inbox; /* see contacts.h */
  ondo_buffer touches;                        /* between solids, from this tick's physics step */
  bool solids_rest;                           /* there was no such step, so their contacts last */
  size_t most_contact_bytes;
} ondo_space;

/* After a failure the space must still be freed. */
bool ondo_space_init(ondo_space *space, const ondo_outlines *outlines, int script_count, ondo_memory *memory);
void ondo_space_free(ondo_space *space);

/* How far an object's hitboxes can reach from its position, however it is turned. */
static inline double ondo_outline_reach(const ondo_outline *outline, const double *scale, size_t stride,
                                        int dimensions) {
  return outline->reach * ondo_largest_scale(scale, stride, dimensions);
}

#endif
