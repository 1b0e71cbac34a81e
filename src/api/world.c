/* A world from its creation to its end. */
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
  ondo_save_slots_init(world);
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
  ondo_save_slots_free(&world->slots);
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
