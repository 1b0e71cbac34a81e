/* What a game declares about how it looks and sounds. It is built at load and never changes. */
#ifndef ONDO_PRESENT_SHOW_H
#define ONDO_PRESENT_SHOW_H

#include "base/map.h"
#include "runtime/runtime.h"

#define ONDO_PRESENT_PART "present"

typedef enum ondo_named_sort {
  ONDO_NAMED_CLIP,
  ONDO_NAMED_SOUND,
  ONDO_NAMED_EFFECT,
  ONDO_NAMED_WIDGET,
  ONDO_NAMED_MENU,
  ONDO_NAMED_SORTS
} ondo_named_sort;

/* What each clip, sound, effect, name of widgets and menu starts with. */
typedef struct ondo_named {
  ondo_named_sort sort;
  const char *name;
  ondo_where where;
  int script; /* that alone knows it; 0 if all do */
} ondo_named;

/* The columns of one script, or 0 where it needs none. */
typedef struct ondo_script_columns {
  int last_pose;
  int clip, clip_start;
} ondo_script_columns;

/* Each by script, and then in written order. */
typedef struct ondo_scenery {
  struct ondo_drawing **drawings, **widgets;
  struct ondo_menu **menus;
} ondo_scenery;

typedef struct ondo_show {
  double width, height; /* of the window */
  ondo_asset *assets;
  ondo_named **named;
  ondo_map by_name;
  const ondo_scenery *scenery;
  ondo_script_columns *scripts;
  int *moving_scripts; /* those with a last pose */

  int camera, mixer, bursts_played; /* the first of their cells in the world's row */
  int burst_table, mark_table;
} ondo_show;

static inline uint64_t ondo_named_key(ondo_named_sort sort, int script) {
  return (uint64_t)script * ONDO_NAMED_SORTS + sort;
}

/* The script's own, or else the one that all know; NULL if there is none. The name must be interned. */
static inline void *ondo_show_find(const ondo_show *show, ondo_named_sort sort, int script, const char *name) {
  void *own = ondo_map_get(&show->by_name, ONDO_KEY(name), ondo_named_key(sort, script));
  return own || !script ? own : ondo_show_find(show, sort, 0, name);
}

static inline const char *ondo_text_in(const ondo_state *state, double cell) {
  return ondo_texts_get(state->texts, (int)cell);
}

/* Appends fields, with a default for each cell or NULL for zeros, and returns their first column. */
static inline int ondo_layout_add_all(ondo_layout *layout, ondo_arena *arena, const ondo_field *fields, int count,
                                      const double *defaults) {
  int first = ondo_layout_width(layout);
  for (int i = 0; i < count; i++)
    ondo_layout_add(layout, arena, fields[i], defaults ? defaults + ondo_layout_width(layout) - first : NULL);
  return first;
}

/* How far the game's clock, or the one that is awake, has gone in this tick. */
static inline double ondo_tick_seconds(const ondo_runtime *runtime, ondo_clock clock) {
  const double *globals = runtime->state.globals;
  bool still = !globals[ONDO_GLOBAL_TICK] || (clock == ONDO_CLOCK_GAME && globals[ONDO_GLOBAL_PAUSED]);
  return still ? 0 : globals[ONDO_GLOBAL_DELTA];
}

/* NaN gives `low`. */
static inline double ondo_clamp(double x, double low, double high) { return x > low ? (x < high ? x : high) : low; }
static inline double ondo_mix(double from, double to, double share) { return from + (to - from) * share; }

#endif
