#include "present/clips.h"

#include "present/present.h"

const ondo_clip *ondo_clip_find(const ondo_show *show, int script, const char *name) {
  static const double first = 1;
  static const ondo_clip missing = {.frames = &first, .length = 1, .fps = 10};
  const ondo_clip *clip = *name ? ondo_show_find(show, ONDO_NAMED_CLIP, script, name) : NULL;
  return clip ? clip : &missing;
}

double ondo_clip_steps(const ondo_runtime *runtime, int script, const ondo_clip *clip, double start) {
  double now = runtime->state.globals[ONDO_GLOBAL_NOW + runtime->settings->scripts[script].clock];
  /* As with every duration, falling short by a sub-tick is near enough. */
  double steps = (now - start + 1) * clip->fps / (runtime->settings->rate * ONDO_SUBTICKS);
  return (double)(int64_t)ondo_clamp(steps, 0, clip->loops ? 0x1p52 : clip->length);
}

int ondo_clip_index(const ondo_clip *clip, double steps) {
  return ondo_clip_is_over(clip, steps) ? clip->length - 1 : (int)((int64_t)steps % clip->length);
}

double ondo_clip_shown_frame(const ondo_runtime *runtime, int script, int row) {
  const ondo_show *show = runtime->present->show;
  const ondo_pool *pool = &runtime->state.pools[script];
  const ondo_script_columns *columns = &show->scripts[script];
  const ondo_clip *clip =
      ondo_clip_find(show, script, ondo_text_in(&runtime->state, ondo_pool_column(pool, columns->clip)[row]));
  double steps = ondo_clip_steps(runtime, script, clip, ondo_pool_column(pool, columns->clip_start)[row]);
  return clip->frames[ondo_clip_index(clip, steps)];
}
