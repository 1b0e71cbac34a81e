/* What lies behind an ondo_world. */
#ifndef ONDO_API_WORLD_H
#define ONDO_API_WORLD_H

#include "api/profile.h"
#include "bindings/bindings.h"

/* One load of a game: everything that the next load replaces. It must not move. */
typedef struct ondo_game {
  ondo_escape escape;
  ondo_arena arena, round, scratch;
  ondo_texts texts;
  const char *folder; /* "" or ending in '/' */
  ondo_catalog catalog;
  ondo_program program;
  ondo_compiler compiler;
  ondo_lua *lua;
  ondo_simulation simulation;
} ondo_game;

struct ondo_world {
  ondo_world_desc desc;
  ondo_memory memory;
  ondo_reporter reporter;
  ondo_host host;
  ondo_buffer arguments;   /* as in ondo_source */
  ondo_buffer data_folder; /* empty for none, or ending in '/' */
  ondo_devices devices;
  ondo_physics physics;
  ondo_profile profile;
  ondo_game *game;
  bool busy;         /* in a call that may call back, if only to the allocator */
  double spare_time; /* that ondo_advance has not spent yet, in ticks */
  ondo_buffer explanation;
};

/* Structs that start with their size may be shorter or longer than this version's. */
ondo_status ondo_copy_sized(void *to, size_t to_size, const void *from, size_t from_size);

/* Whether a call that changes the world is legal now. */
ondo_status ondo_world_check(const ondo_world *world, bool needs_game);

/* Does nothing for NULL or an empty path. False if memory ran out. */
bool ondo_world_set_data_folder(ondo_world *world, const char *folder);

/* Replaces the contents of `bytes`. */
ondo_status ondo_world_read(ondo_world *world, const char *path, ondo_buffer *bytes);
/* Replaces the file as a whole, or not at all. */
ondo_status ondo_world_write(ondo_world *world, const char *path, const ondo_buffer *bytes);

/* Finds, runs and compiles a game. Mistakes are reported. */
ondo_status ondo_game_create(ondo_world *world, const char *path, ondo_game **game);
void ondo_game_destroy(ondo_world *world, ondo_game *game);
ondo_game_info ondo_game_info_of(const ondo_game *game);

#endif
