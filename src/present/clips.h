/* Animation. An object keeps only the name of its clip and when that started; the clock gives the rest. */
#ifndef ONDO_PRESENT_CLIPS_H
#define ONDO_PRESENT_CLIPS_H

#include "present/show.h"

typedef struct ondo_clip {
  ondo_named named;
  const double *frames; /* of a sheet, from 1 */
  int length;
  double fps;
  bool loops;
} ondo_clip;

/* One that nothing declares shows the first frame for a moment, so that whatever waits for its end goes on. */
const ondo_clip *ondo_clip_find(const ondo_show *show, int script, const char *name);
/* How many frames have passed since `start`, on the script's clock. One that does not loop stops at its length. */
double ondo_clip_steps(const ondo_runtime *runtime, int script, const ondo_clip *clip, double start);
/* Which of its frames is showing after that many, from 0. */
int ondo_clip_index(const ondo_clip *clip, double steps);
static inline bool ondo_clip_is_over(const ondo_clip *clip, double steps) {
  return !clip->loops && steps >= clip->length;
}

/* The frame of a sheet that an object's sprites show. Its script must have the columns. */
double ondo_clip_shown_frame(const ondo_runtime *runtime, int script, int row);

#endif
