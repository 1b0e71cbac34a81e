#include "present/marks.h"

#include "present/present.h"

#include <math.h>

enum { MOST_MARKS = 65536, PIXELS_THICK = 2 };

void ondo_marks_declare(ondo_show *show, ondo_schema *schema, ondo_arena *arena) {
  static const ondo_field fields[] = {{"@round", ONDO_TYPE_BOOL},
                                      {"@start", ONDO_TYPE_VECTOR2},
                                      {"@end", ONDO_TYPE_VECTOR2},
                                      {"@color", ONDO_TYPE_COLOR}};
  show->mark_table = ondo_schema_add_table(schema, arena, "@marks");
  ondo_layout_add_all(&schema->pools[show->mark_table], arena, fields, ONDO_COUNT(fields), NULL);
}

static ondo_pool *table_of(const ondo_runtime *runtime) {
  return &runtime->state.pools[runtime->present->show->mark_table];
}

void ondo_marks_add(ondo_runtime *runtime, const double *cells, ondo_where where) {
  ondo_pool *table = table_of(runtime);
  if (table->count >= MOST_MARKS) {
    ondo_report_once(runtime->reporter, ONDO_WARNING, where, "a tick shows at most %d debug shapes", MOST_MARKS);
    return;
  }
  for (int i = ONDO_MARK_START; i < ONDO_MARK_COLOR; i++) {
    if (isfinite(cells[i])) continue;
    ondo_report_once(runtime->reporter, ONDO_WARNING, where,
                     "this is not drawn, because its position or size is not finite");
    return;
  }
  int row = ondo_pool_append(table, runtime->state.memory);
  if (row < 0) ondo_runtime_out_of_memory(runtime, where);
  for (int i = 0; row >= 0 && i < ONDO_MARK_CELLS; i++) ondo_pool_column(table, i)[row] = cells[i];
}

void ondo_marks_clear(ondo_runtime *runtime) { table_of(runtime)->count = 0; }

void ondo_marks_paint(ondo_runtime *runtime) {
  const ondo_pool *table = table_of(runtime);
  ondo_canvas *canvas = &runtime->present->canvas;
  const double thickness = PIXELS_THICK / canvas->view.pixels_per_unit;
  for (int row = 0; row < table->count; row++) {
    double mark[ONDO_MARK_CELLS];
    for (int i = 0; i < ONDO_MARK_CELLS; i++) mark[i] = ondo_pool_column(table, i)[row];
    ondo_draw draw = {ONDO_SHAPE_CIRCLE, .x = (float)mark[ONDO_MARK_START], .y = (float)mark[ONDO_MARK_START + 1],
                      .asset = -1};
    if (mark[ONDO_MARK_ROUND]) {
      draw.width = draw.height = (float)fabs(2 * mark[ONDO_MARK_END]);
      draw.outline = (float)thickness;
    } else {
      ondo_draw_span(&draw, mark + ONDO_MARK_START, mark + ONDO_MARK_END, thickness);
    }
    ondo_color_pack(draw.color, mark + ONDO_MARK_COLOR, 1);
    ondo_canvas_add(canvas, &draw);
  }
}
