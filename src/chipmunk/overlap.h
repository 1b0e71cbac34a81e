/* Where two colliders overlap. */
#ifndef ONDO_CHIPMUNK_OVERLAP_H
#define ONDO_CHIPMUNK_OVERLAP_H

#include "scene.h"

typedef struct cp_overlap {
  cpVect normal; /* the way that b pushes a */
  double depth;  /* of the deepest point */

  /* Two boxes may meet at both ends of a face. Each end keeps its index from step to step. */
  struct {
    bool touches;
    cpVect on_a, on_b;
  } points[MOST_POINTS];
} cp_overlap;

/* False if they are apart. */
bool ondo_cp_overlap(const cp_part *a, const cp_part *b, cp_overlap *overlap);

#endif
