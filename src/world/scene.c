/* Scene.Load: everything but Main makes way for one new object. */
#include "runtime/lifecycle.h"
#include "world/simulation.h"

/* What On.Destroy leaves behind, such as an explosion, goes too; but a handler may replace things for ever. */
enum { MOST_CLEARINGS = 8 };

/* Returns false if there was nothing to destroy. */
static bool destroy_all_but_main(ondo_runtime *runtime) {
  const ondo_state *state = &runtime->state;
  for (int script = 1; script < state->schema->script_count; script++) {
    const ondo_pool *pool = &state->pools[script];
    for (int row = 0; row < pool->count; row++)
      ondo_request_destroy(runtime, ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row], false, (ondo_where){0});
  }
  return state->object_count > state->pools[0].count;
}

void ondo_change_scene(ondo_simulation *simulation) {
  ondo_runtime *runtime = &simulation->runtime;
  double *globals = runtime->state.globals;
  if (simulation->builds.model) ondo_save_last_builds(simulation);
  int script = ondo_script_named(runtime, globals[ONDO_GLOBAL_SCENE], (ondo_where){0});
  for (int i = 0; i < MOST_CLEARINGS && destroy_all_but_main(runtime); i++) ondo_settle(simulation);

  /* Only now, so that the old scene's last words, such as "game over" as the hero goes, change nothing of the new. */
  globals[ONDO_GLOBAL_SCENE] = 0;
  ondo_clock_reset(globals);
  ondo_history_clear(&simulation->history);
  if (simulation->builds.model) ondo_forget_builds(simulation);
  ondo_input_clear_modes(&simulation->input);
  ondo_present_change_scene(runtime);
  if (script >= 0) ondo_request_spawn(runtime, script, (ondo_where){0});
  ondo_settle(simulation);
}
