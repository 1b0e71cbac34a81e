/* The undo functions of ondo_state.h. */
#include "api/world.h"

static ondo_status ask(ondo_world *world, ondo_history_request what) {
  const ondo_status status = ondo_requests_check(world);
  if (status != ONDO_OK) return status;
  const ondo_permit permit = ondo_access_begin(world);
  const bool asked = ondo_history_ask(&world->game->simulation.history, what);
  return ondo_access_end(world, permit, asked ? ONDO_OK : ONDO_ERROR_MEMORY);
}

ondo_status ondo_undo(ondo_world *world) { return ask(world, ONDO_UNDO); }
ondo_status ondo_redo(ondo_world *world) { return ask(world, ONDO_REDO); }

ondo_status ondo_undo_describe(const ondo_world *world, ondo_undo_info *info) {
  const ondo_status status = info ? ondo_objects_check(world) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  const ondo_history *history = &world->game->simulation.history;
  const ondo_texts *texts = &world->game->texts;
  const ondo_undo_info known = {sizeof known, ondo_history_count(history, ONDO_UNDO),
                                ondo_history_count(history, ONDO_REDO),
                                ondo_texts_get(texts, (int)ondo_history_label(history, ONDO_UNDO)),
                                ondo_texts_get(texts, (int)ondo_history_label(history, ONDO_REDO))};
  return ondo_copy_sized(info, info->size, &known, sizeof known);
}
