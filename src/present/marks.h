/* Debug.DrawLine and Debug.DrawCircle: a table of what this tick has marked. */
#ifndef ONDO_PRESENT_MARKS_H
#define ONDO_PRESENT_MARKS_H

#include "present/show.h"

/* The columns of a mark. A circle has its radius as the first cell of its end. */
enum {
  ONDO_MARK_ROUND,
  ONDO_MARK_START,
  ONDO_MARK_END = ONDO_MARK_START + 2,
  ONDO_MARK_COLOR = ONDO_MARK_END + 2,
  ONDO_MARK_CELLS = ONDO_MARK_COLOR + 4
};

void ondo_marks_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena);
void ondo_marks_add(ondo_runtime *runtime, const double *cells, ondo_where where);
void ondo_marks_clear(ondo_runtime *runtime);
void ondo_marks_paint(ondo_runtime *runtime);

#endif
