/* The public functions that create a world and load its game. */
#include "api/world.h"

const char *ondo_status_text(ondo_status status) {
  switch (status) {
  case ONDO_OK: return "success";
  case ONDO_ERROR_ARGUMENT: return "an argument is NULL or out of range";
  case ONDO_ERROR_STATE: return "the call is not legal now";
  case ONDO_ERROR_MEMORY: return "out of memory";
  case ONDO_ERROR_NOT_FOUND: return "no such file or name";
  case ONDO_ERROR_IO: return "a file cannot be read or written";
  case ONDO_ERROR_SCRIPT: return "the game has a mistake";
  case ONDO_ERROR_FORMAT: return "the data is damaged, or not this game's";
  case ONDO_ERROR_ROOM: return "there is too little room";
  case ONDO_ERROR_TYPE: return "the type is wrong";
  case ONDO_PENDING: return "the call is pending";
  }
  return "unknown status";
}

ondo_status ondo_copy_sized(void *to, size_t to_size, const void *from, size_t from_size) {
  size_t size = to_size < from_size ? to_size : from_size;
  if (size < sizeof(size_t)) return ONDO_ERROR_ARGUMENT;
  memcpy((size_t *)to + 1, (const size_t *)from + 1, size - sizeof(size_t));
  return ONDO_OK;
}

bool ondo_world_set_data_folder(ondo_world *world, const char *folder) {
  if (!folder || !*folder) return true;
  ondo_buffer_clear(&world->data_folder);
  ondo_buffer_print(&world->data_folder, folder[strlen(folder) - 1] == '/' ? "%s" : "%s/", folder);
  return !world->data_folder.failed;
}

static uint64_t cap_of(size_t given, uint64_t usual, uint64_t most) {
  if (!given) return usual;
  return given < most && given != SIZE_MAX ? given : most;
}

static ondo_caps caps_of(const ondo_world_desc *desc) {
  ondo_caps caps = {.lua_memory = cap_of(desc->lua_memory_cap, 1 << 30, INT64_MAX),
                    .lua_steps = cap_of(desc->lua_step_cap, 100000000, INT64_MAX),
                    .file_size = cap_of(desc->file_size_cap, 64 << 20, ONDO_LARGEST_FILE),
                    .blocks = (int)cap_of(desc->block_cap, 1000000, ONDO_MOST_BLOCKS),
                    .objects = (int)cap_of(desc->object_cap, 2000000, ONDO_MOST_OBJECTS),
                    .messages = (int)cap_of(desc->message_cap, 2000000, ONDO_MOST_OBJECTS)};
  caps.events = caps.objects + caps.messages;
  return caps;
}

ondo_status ondo_world_create(const ondo_world_desc *given, ondo_world **created) {
  ondo_world_desc desc = {sizeof desc};
  if (created) *created = NULL;
  if (!given || !created || ondo_copy_sized(&desc, sizeof desc, given, given->size) != ONDO_OK)
    return ONDO_ERROR_ARGUMENT;
  if ((unsigned)desc.execution > ONDO_EXECUTION_SCALAR) return ONDO_ERROR_ARGUMENT;

  ondo_memory memory = {desc.reallocate, desc.user, .cap = cap_of(desc.memory_cap, (uint64_t)4 << 30, INT64_MAX)};
  ondo_world *world = ondo_memory_allocate(&memory, sizeof *world);
  if (!world) return ONDO_ERROR_MEMORY;
  *world = (ondo_world){desc, memory, {desc.on_diagnostic, desc.user}};
  world->host = (ondo_host){&world->memory, &world->reporter, desc.on_log,     desc.user,    desc.seed,
                            desc.execution, &world->devices,  &world->physics, &world->saves};
  world->host.caps = caps_of(&desc);
  world->host.witness.owner = world;
  world->host.on_replaced = ondo_tenants_reconcile;
  world->tenants = world->previous_poses = world->request = world->unknown_names = (ondo_buffer){&world->memory};
  world->libraries.memory = &world->memory;
  ondo_functions_init(&world->functions, &world->memory);
  world->reporter.said = world->arguments = world->explanation = world->encoded = (ondo_buffer){&world->memory};
  world->data_folder = world->devices.queue = world->devices.typed = (ondo_buffer){&world->memory};
  ondo_profile_init(&world->profile, &world->memory);
  ondo_watcher_init(&world->watcher, &world->memory);
  ondo_slots_init(world);
  if (!ondo_texts_init(&world->symbols, &world->memory) || !ondo_world_set_data_folder(world, desc.data_folder)) {
    ondo_world_destroy(world);
    return ONDO_ERROR_MEMORY;
  }
  *created = world;
  return ONDO_OK;
}

void ondo_world_destroy(ondo_world *world) {
  if (!world || world->busy) return;
  world->busy = true;
  ondo_profile_keep(world);
  /* The allocator may ask about the world while the game is being freed. */
  ondo_game *game = world->game;
  world->game = NULL;
  ondo_pending_sweep(world, true);
  ondo_tenants_evict(world);
  ondo_game_destroy(world, game);
  ondo_world_forget_retired(world);
  ondo_watcher_free(&world->watcher);
  ondo_slots_free(&world->slots);
  ondo_profile_free(&world->profile);
  ondo_devices_free(&world->devices);
  ondo_buffer_free(&world->data_folder);
  ondo_functions_free(&world->functions);
  ondo_libraries_free(world);
  ondo_texts_free(&world->symbols);
  ondo_buffer *buffers[] = {&world->reporter.said, &world->arguments,      &world->explanation, &world->encoded,
                            &world->tenants,       &world->previous_poses, &world->request,     &world->unknown_names};
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_free(buffers[i]);
  ondo_memory memory = world->memory;
  ondo_memory_free(&memory, world, sizeof *world);
}

ondo_status ondo_world_check(const ondo_world *world, bool needs_game) {
  if (!world) return ONDO_ERROR_ARGUMENT;
  return world->busy || (needs_game && !world->game) ? ONDO_ERROR_STATE : ONDO_OK;
}

ondo_status ondo_world_check_at_rest(const ondo_world *world, bool needs_game) {
  return world && world->in_a_tick ? ONDO_ERROR_STATE : ondo_world_check(world, needs_game);
}

ondo_status ondo_world_check_started(const ondo_world *world) {
  ondo_status status = ondo_world_check_at_rest(world, true);
  if (status != ONDO_OK) return status;
  return world->game->simulation.started && !world->game->simulation.over ? ONDO_OK : ONDO_ERROR_STATE;
}

/* ---- Loading ---- */

bool ondo_world_keep_argument(ondo_world *world, const char *name, const char *value) {
  ondo_buffer *all = &world->arguments;
  const size_t name_size = strlen(name) + 1, value_size = strlen(value) + 1;
  if (!ondo_buffer_reserve(all, all->size + name_size + value_size + 1)) return false;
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
  ondo_slots_serve(world, true);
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

ondo_status ondo_world_stats(const ondo_world *world, ondo_stats *stats) {
  if (!world || !stats) return ONDO_ERROR_ARGUMENT;
  ondo_stats known = {.allocations = world->memory.allocations,
                      .bytes = world->memory.bytes,
                      .peak_bytes = world->memory.peak_bytes,
                      .errors = world->reporter.errors,
                      .warnings = world->reporter.warnings};
  if (world->game) {
    const ondo_state *state = &world->game->simulation.runtime.state;
    known.tick = (uint64_t)state->globals[ONDO_GLOBAL_TICK];
    known.objects = (uint64_t)state->object_count;
  }
  return ondo_copy_sized(stats, stats->size, &known, sizeof known);
}
