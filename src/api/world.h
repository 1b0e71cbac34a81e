/* What lies behind an ondo_world. */
#ifndef ONDO_API_WORLD_H
#define ONDO_API_WORLD_H

#include "api/access.h"
#include "api/functions.h"
#include "api/objects.h"
#include "api/profile.h"
#include "api/save_slots.h"
#include "api/sources.h"
#include "bindings/bindings.h"

/* One load of a game: everything that the next load replaces. It must not move. */
typedef struct ondo_game {
  ondo_escape escape;
  ondo_arena arena, round, scratch;
  ondo_texts texts;
  const char *folder; /* "" or ending in '/' */
  const char *main_file;
  uint64_t source; /* a hash of all that its Lua could depend on */
  uint64_t fingerprint;
  bool in_snapshots;
  ondo_catalog catalog;
  ondo_program program;
  ondo_compiler compiler;
  ondo_lua *lua;
  ondo_simulation simulation;
  ondo_declaration *declarations;
} ondo_game;

typedef struct ondo_watcher {
  ondo_sources sources; /* of the last load or reload, even one that failed */
  double since_look, unchanged_for;
  uint64_t change; /* at the last look */
  ondo_buffer bytes, errors;
  bool failed;
} ondo_watcher;

void ondo_watcher_init(ondo_watcher *watcher, ondo_memory *memory);
void ondo_watcher_free(ondo_watcher *watcher);
/* Exchanges its sources for these. */
void ondo_watcher_follow(ondo_watcher *watcher, ondo_sources *sources);

enum { ONDO_MOST_RETIRED = 8, ONDO_LARGEST_FILE = 1 << 30 };

struct ondo_world {
  ondo_world_desc desc;
  ondo_memory memory;
  ondo_reporter reporter;
  ondo_host host;
  ondo_buffer arguments;   /* as in ondo_source */
  ondo_buffer libraries;   /* likewise */
  ondo_buffer data_folder; /* empty for none, or ending in '/' */
  ondo_devices devices;
  ondo_physics physics;
  ondo_profile profile;
  ondo_saves saves;
  ondo_save_slots slots;
  ondo_watcher watcher;
  ondo_game *game;
  ondo_game *retired[ONDO_MOST_RETIRED]; /* earlier versions that snapshots may be of, the latest first */
  uint64_t revision;
  bool busy;         /* in a call that may call back, if only to the allocator */
  bool lent;         /* busy, but in a callback that may touch objects */
  bool inspected;    /* busy, but in a callback that may describe objects */
  bool in_a_tick;    /* between its halves */
  double spare_time; /* that ondo_advance has not spent yet, in ticks */
  ondo_buffer explanation, encoded;

  /* The host's side of the game, which outlasts loads. */
  ondo_texts symbols;
  ondo_functions functions;
  ondo_listener listener;
  ondo_buffer tenants, previous_poses; /* by slot */
  ondo_buffer request;                 /* of a machine or an action */
  ondo_buffer unknown_names;           /* that it has been warned of, in this version of the game */
  int heard_of;                        /* objects that the listener knows */
  int calls_under_way;                 /* of registered functions */
  bool keeps_previous_poses;

  ondo_tracer tracer;
  void (*on_trace)(void *user, const ondo_trace *trace);
  void *trace_user;
};

static inline const ondo_state *ondo_world_state(const ondo_world *world) {
  return &world->game->simulation.runtime.state;
}

/* Adds those that are source to `hash`. */
uint64_t ondo_libraries_hash(const ondo_world *world, uint64_t hash);
void ondo_libraries_free(ondo_world *world);

/* Structs that start with their size may be shorter or longer than this version's. */
ondo_status ondo_copy_sized(void *to, size_t to_size, const void *from, size_t from_size);

/* In place of any of that name. False, with nothing changed, if memory ran out. */
bool ondo_world_keep_argument(ondo_world *world, const char *name, const char *value);

/* Does nothing for NULL or an empty path. False if memory ran out. */
bool ondo_world_set_data_folder(ondo_world *world, const char *folder);

/* Replaces the contents of `bytes`. */
ondo_status ondo_world_read(ondo_world *world, const char *path, ondo_buffer *bytes);
/* The same, but ONDO_ERROR_ROOM for a file of more than `most` bytes. */
ondo_status ondo_world_read_up_to(ondo_world *world, const char *path, uint64_t most, ondo_buffer *bytes);
/* Replaces the file as a whole, or not at all. */
ondo_status ondo_world_write(ondo_world *world, const char *path, const ondo_buffer *bytes);

/* Call straight after a write that gave this status. */
const char *ondo_write_failure(ondo_status status);
/* Writes the bytes to STEM1.json or the next number that is free, unless one holds them already. Leaves the name in
 * `path`. */
ondo_status ondo_world_set_aside(ondo_world *world, const char *stem, const ondo_buffer *bytes, ondo_buffer *path);

/* Finds, runs and compiles a game, and lists the files in `sources`. Mistakes are reported. */
ondo_status ondo_game_create(ondo_world *world, const char *path, ondo_sources *sources, ondo_game **game);
/* The same, for the world's game. `main_file` may be NULL for the one that it has. */
ondo_status ondo_game_recreate(ondo_world *world, const char *main_file, ondo_sources *sources, ondo_game **game);
/* Frees all but the program. */
void ondo_game_stop(ondo_game *game);
void ondo_game_destroy(ondo_world *world, ondo_game *game);
ondo_game_info ondo_game_info_of(const ondo_world *world, const ondo_game *game);
/* Equal for games whose snapshots are interchangeable. */
uint64_t ondo_game_fingerprint(const ondo_game *game);

/* Makes `game` the world's, and leaves the old one to the caller. False, with nothing changed, if its profile is wanted
 * and cannot be opened. */
bool ondo_world_swap_in(ondo_world *world, ondo_game *game, bool open_profile);
/* Destroys a game that was swapped out, or keeps as much of it as its snapshots need. */
void ondo_world_retire(ondo_world *world, ondo_game *game);
void ondo_world_forget_retired(ondo_world *world);

/* ondo_save_encode and ondo_save_decode, for a world that is busy. */
bool ondo_world_encode(ondo_world *world, ondo_buffer *bytes);
ondo_status ondo_world_decode(ondo_world *world, const char *name, const char *bytes, size_t size);

#endif
