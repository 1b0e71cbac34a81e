/* Finding objects by where they were at the start of the phase. Unsettled and disabled ones are skipped. */
#ifndef ONDO_SPACE_NEAR_H
#define ONDO_SPACE_NEAR_H

#include "space/space.h"

/* Takes the positions of the scripts that some block searches. */
void ondo_near_begin_phase(ondo_runtime *runtime);

typedef struct ondo_area {
  const ondo_script_set *kind;
  ondo_point centre; /* in 2D, z is zero */
  double radius;     /* included */
  double skip;       /* a handle */
} ondo_area;

/* Objects are ranked by the square of their distance, and then by id. */
typedef struct ondo_rank {
  double squared, id;
  double handle; /* 0 if there is no such object */
} ondo_rank;

int ondo_near_count(ondo_runtime *runtime, const ondo_area *area);
/* The first that ranks after `after`; to start, give it a negative distance. */
ondo_rank ondo_near_next(ondo_runtime *runtime, const ondo_area *area, ondo_rank after);
/* The nearest to each of `count` centres, which are given axis by axis. `found` starts as zeros. False, with nothing
 * done, if the kind has so many objects that they are better searched. */
bool ondo_near_nearest_of_few(const ondo_runtime *runtime, const ondo_script_set *kind, int count, const double *skips,
                              const double *const *centres, double *found);
/* Like ondo_near_next by id alone, up to `last_id`: a walk that survives movement between its steps. */
ondo_rank ondo_near_next_by_id(ondo_runtime *runtime, const ondo_area *area, double after_id, double last_id);

#endif
