/* The public functions that give a world its game, and describe that. */
#include "api/world.h"

bool ondo_world_keep_argument(ondo_world *world, const char *name, const char *value) {
  ondo_buffer *all = &world->arguments;
  const size_t name_size = strlen(name) + 1, value_size = strlen(value) + 1;
  if (!ondo_buffer_reserve(all, all->size + name_size + value_size)) return false;
  for (size_t at = 0, end; at < all->size; at = end) {
    end = at + strlen(all->bytes + at) + 1;
    end += strlen(all->bytes + end) + 1;
    if (strcmp(all->bytes + at, name) != 0) continue;
    memmove(all->bytes + at, all->bytes + end, all->size - end);
    all->size -= end - at;
    break;
  }
  return ondo_buffer_append(all, name, name_size) && ondo_buffer_append(all, value, value_size);
}

ondo_status ondo_set_argument(ondo_world *world, const char *name, const char *value) {
  /* A line break marks the name of a provision. */
  ondo_status status =
      name && *name && !strchr(name, '\n') && value ? ondo_world_check(world, false) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  world->busy = true;
  const bool kept = ondo_world_keep_argument(world, name, value);
  world->busy = false;
  return kept ? ONDO_OK : ONDO_ERROR_MEMORY;
}

bool ondo_world_swap_in(ondo_world *world, ondo_game *game, bool open_profile) {
  ondo_game *old = world->game;
  ondo_profile_keep(world);
  world->game = game;
  if (open_profile && !ondo_profile_open(world)) {
    world->game = old;
    /* This finds all its room and texts in place, so it cannot fail. */
    if (old && old->simulation.started) ondo_profile_open(world);
    return false;
  }
  /* These point into the old game. */
  ondo_buffer_clear(&world->reporter.said);
  ondo_buffer_clear(&world->unknown_names);
  for (int i = 0; i < world->saves.request_count; i++) world->saves.requests[i].where = (ondo_where){0};
  world->revision++;
  return true;
}

static void start(ondo_world *world) {
  ondo_simulation_start(&world->game->simulation);
  ondo_save_slots_serve(world, true);
}

static ondo_status load(ondo_world *world, const char *path, bool starts) {
  ondo_status status = path && *path ? ondo_world_check_at_rest(world, false) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_game *old = world->game, *game;
  ondo_sources sources = ondo_sources_empty(&world->memory);
  const uint32_t seed = world->host.seed; /* which a save may have changed */
  world->busy = true;
  world->host.seed = world->desc.seed;
  status = ondo_game_create(world, path, &sources, &game);
  if (status == ONDO_OK && old && !ondo_state_follow_handles(&game->simulation.runtime.state, ondo_world_state(world)))
    status = ONDO_ERROR_MEMORY;
  if (status == ONDO_OK && !ondo_world_swap_in(world, game, starts)) status = ONDO_ERROR_MEMORY;
  ondo_game_destroy(world, status == ONDO_OK ? old : game);
  if (status == ONDO_OK) {
    ondo_pending_sweep(world, true);
    ondo_tenants_evict(world);
    ondo_world_forget_retired(world);
    ondo_watcher_follow(&world->watcher, &sources);
    world->watcher.failed = false;
    world->saves.request_count = 0;
    world->spare_time = 0;
    if (starts) start(world);
  } else {
    world->host.seed = seed;
  }
  ondo_sources_free(&sources);
  world->busy = false;
  return status;
}

ondo_status ondo_load(ondo_world *world, const char *path) { return load(world, path, true); }
ondo_status ondo_compile(ondo_world *world, const char *path) { return load(world, path, false); }

ondo_status ondo_start(ondo_world *world) {
  ondo_status status = ondo_world_check(world, true);
  if (status != ONDO_OK) return status;
  if (world->game->simulation.started) return ONDO_ERROR_STATE;
  world->busy = true;
  bool opened = ondo_profile_open(world);
  if (opened) start(world);
  world->busy = false;
  return opened ? ONDO_OK : ONDO_ERROR_MEMORY;
}

ondo_status ondo_game_describe(const ondo_world *world, ondo_game_info *info) {
  if (!world || !info) return ONDO_ERROR_ARGUMENT;
  if (!world->game) return ONDO_ERROR_STATE;
  ondo_game_info known = ondo_game_info_of(world, world->game);
  return ondo_copy_sized(info, info->size, &known, sizeof known);
}

ondo_status ondo_explain(ondo_world *world, ondo_explain_format format, const char **text) {
  ondo_status status =
      text && (unsigned)format <= ONDO_EXPLAIN_JSON_SCHEMA ? ondo_world_check(world, true) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  ondo_buffer_clear(&world->explanation);
  world->busy = true;
  ondo_program_explain(&world->game->program, format, &world->explanation);
  world->busy = false;
  *text = ondo_buffer_text(&world->explanation);
  return world->explanation.failed ? ONDO_ERROR_MEMORY : ONDO_OK;
}
