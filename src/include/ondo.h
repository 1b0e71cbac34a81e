/* Ondo: a gameplay scripting host.
 *
 *   ondo_world *world;
 *   if (ondo_world_create(&(ondo_world_desc){.size = sizeof(ondo_world_desc), .on_diagnostic = show}, &world)) ...
 *   if (ondo_load(world, "game/")) ...
 *   while (ondo_running(world)) { ondo_input_push(world, &event); ondo_advance(world, seconds); draw(world); }
 *   ondo_quit(world);
 *   ondo_world_destroy(world);
 *
 * The library keeps no global state, never prints and never exits. A world belongs to one thread at a time; different
 * worlds may run on different threads. Text is UTF-8. The library copies what it keeps of an argument. A callback may
 * call only those functions of its world that take a `const ondo_world *`, unless their header says otherwise; those
 * that are not legal return ONDO_ERROR_STATE, or false. Every misuse that can be seen gives a status, in any build.
 *
 * A host that was built against this release works with later ones, which grow only in these ways:
 *   - A struct that starts with `size` gets fields at its end. Whoever makes one sets that to its sizeof.
 *   - A struct that ends with `reserved` keeps its size, and gets fields in that room. Never name that member.
 *   - ondo_diagnostic, ondo_call, ondo_columns and the structs of ondo_inspect.h get fields at their end. The library
 *     makes them, one at a time.
 *   - An enum gets values at its end. A status that you do not know is a failure. Pass over any other such value, or
 *     return an error if you were asked to make something of it.
 * Zero in a new field means what this release does, so make every struct with an initialiser. Other structs, and all
 * constants, never change.
 *
 * This header includes the rest of the library's:
 *   ondo_input.h      device events, and setting actions directly
 *   ondo_objects.h    objects, variables, messages, machines, actions and transforms
 *   ondo_functions.h  C functions as blocks
 *   ondo_services.h   values that scripts inject by name
 *   ondo_present.h    what to draw and play
 *   ondo_inspect.h    what objects hold and do, hitboxes, time per handler, and a trace
 *   ondo_state.h      hot reload, saves, snapshots, hashes and undo
 * Optional, and included by name: ondo_physics.h, ondo_lua.h, ondo_chipmunk.h and ondo_sdl.h. */
#ifndef ONDO_H
#define ONDO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define ONDO_API __attribute__((visibility("default")))
#else
#define ONDO_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Results and diagnostics ---- */

typedef enum ondo_status {
  ONDO_OK,
  ONDO_ERROR_ARGUMENT,  /* a NULL pointer or a value out of range */
  ONDO_ERROR_STATE,     /* not legal now: no game is running, or a callback made the call */
  ONDO_ERROR_MEMORY,    /* the allocator refused, or the cap was reached */
  ONDO_ERROR_NOT_FOUND, /* no such file or name */
  ONDO_ERROR_IO,        /* a file is there but cannot be read or written */
  ONDO_ERROR_SCRIPT,    /* the game has a mistake; a diagnostic says which */
  ONDO_ERROR_FORMAT,    /* a save or a snapshot is damaged, or not this game's */
  ONDO_ERROR_ROOM,      /* the caller's memory is too small, a file too large, or something is full */
  ONDO_ERROR_TYPE,      /* a value or a name is of the wrong type */
  ONDO_PENDING          /* only for a registered function to return: see ondo_functions.h */
} ondo_status;

/* A short description, valid for ever. */
ONDO_API const char *ondo_status_text(ondo_status status);

typedef enum ondo_severity { ONDO_NOTE, ONDO_WARNING, ONDO_ERROR } ondo_severity;

/* Valid only during the callback that receives it. */
typedef struct ondo_diagnostic {
  ondo_severity severity;
  const char *file; /* NULL if no file is at fault */
  int line;         /* from 1; 0 for the file as a whole */
  const char *message;
  const char *text; /* all of the above as `file:line: error: message` */
} ondo_diagnostic;

/* ---- Worlds ---- */

typedef struct ondo_world ondo_world;

/* Receives a file's bytes from a `read_file` callback, and is valid only during it. */
typedef struct ondo_file ondo_file;
/* ONDO_ERROR_ROOM once the file is too large. After any failure the read fails, whatever the callback returns. */
ONDO_API ondo_status ondo_file_append(ondo_file *file, const void *bytes, size_t size);

/* How handlers run. The results are the same, bit for bit. */
typedef enum ondo_execution {
  ONDO_EXECUTION_FASTEST,  /* in batches, with AVX2 or AVX-512 where the processor has it */
  ONDO_EXECUTION_PORTABLE, /* in batches, without either */
  ONDO_EXECUTION_SCALAR    /* one object at a time */
} ondo_execution;

/* What the game declared. The strings live until the next load or reload. */
typedef struct ondo_game_info {
  size_t size;        /* set by the caller to sizeof(ondo_game_info) */
  const char *title;  /* NULL if it has none */
  const char *folder; /* ending in '/' */
  int dimensions;     /* 2 or 3 */
  double rate;        /* ticks a second */
  int width, height;  /* of the window that it is laid out for, in pixels */
  const char *id;     /* fit to name a folder; NULL if it has none */
  uint64_t revision;  /* rises with each load and reload */
} ondo_game_info;

/* Zero means the default in every field but `size`. */
typedef struct ondo_world_desc {
  size_t size; /* sizeof(ondo_world_desc), so that later versions can add fields */
  void *user;  /* passed to every callback */

  /* Like realloc, with malloc's alignment: `block` is NULL to allocate, and `new_size` is 0 to free. Returning NULL
   * leaves the block as it was. Default: the C library. */
  void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size);

  /* Appends the whole of `path` to `file`, or returns ONDO_ERROR_NOT_FOUND or ONDO_ERROR_IO. Paths are the one given
   * to ondo_load, less any leading "./", or names in its folder or the data folder, joined with '/'. Default: the file
   * system. */
  ondo_status (*read_file)(void *user, const char *path, ondo_file *file);

  void (*on_diagnostic)(void *user, const ondo_diagnostic *diagnostic); /* default: dropped */
  void (*on_log)(void *user, const char *line, size_t length);          /* Debug.Log, with no newline */

  uint32_t seed; /* of Random and math.random */
  ondo_execution execution;

  /* Where this game's profile and save slots are kept, and a player's bindings.json is looked for. Default: they last
   * only as long as the world. */
  const char *data_folder;

  /* Replaces `path`, which is in the data folder, as a whole or not at all, and makes its folders if need be; or
   * returns ONDO_ERROR_IO, with the cause or 0 in errno. Default: the file system. */
  ondo_status (*write_file)(void *user, const char *path, const void *bytes, size_t size);

  /* Without a `data_folder`, gives one for the world's first game once that has compiled; later loads keep it. The
   * result is copied at once, and NULL means none. */
  const char *(*choose_data_folder)(void *user, const ondo_game_info *game);

  /* Limits; docs/limits.md has their defaults, and what happens past each. SIZE_MAX asks for as much as can be had. */

  /* The most bytes that the world may hold at once, its Lua included. Past it, all is as if the allocator had refused.
   * A reload holds two games for a moment. What Jansson and a physics engine allocate is not counted. */
  size_t memory_cap;
  size_t lua_memory_cap; /* bytes that one game's Lua may keep */
  size_t lua_step_cap;   /* for a load, and for the Calls of one object in one pass */
  size_t file_size_cap;  /* bytes of each Lua or data file that a load reads */
  size_t block_cap;      /* in a game */
  size_t object_cap;     /* in the world at once */
  size_t message_cap;    /* waiting at once */
} ondo_world_desc;

/* On failure `*world` is NULL. */
ONDO_API ondo_status ondo_world_create(const ondo_world_desc *desc, ondo_world **world);

/* Keeps the profile, frees everything and runs no handler. NULL is ignored, and so is a call from a callback. */
ONDO_API void ondo_world_destroy(ondo_world *world);

/* ---- Names ---- */

/* Stands for a name of any sort for as long as the world lives, whatever game is loaded. Never 0. */
typedef uint32_t ondo_symbol;

/* Legal before a game is loaded too, and wherever the functions of ondo_objects.h are. On failure `*symbol` is
 * 0, which every function refuses. */
ONDO_API ondo_status ondo_symbol_get(ondo_world *world, const char *name, ondo_symbol *symbol);
/* It lives as long as the world. NULL if there is no such symbol. */
ONDO_API const char *ondo_symbol_name(const ondo_world *world, ondo_symbol symbol);

/* ---- Loading ---- */

/* Sets Game.Arg[name] for the loads that follow. The script sees a number if `value` reads as one. A name
 * is one line, and not empty. */
ONDO_API ondo_status ondo_set_argument(ondo_world *world, const char *name, const char *value);

/* Loads the game at `path`, a folder with a main.lua or one Lua file, and runs tick 0. It replaces the game before,
 * which on failure stays as it was. */
ONDO_API ondo_status ondo_load(ondo_world *world, const char *path);

/* The two halves of ondo_load: the first checks and compiles but runs no handler, the second runs tick 0. */
ONDO_API ondo_status ondo_compile(ondo_world *world, const char *path);
ONDO_API ondo_status ondo_start(ondo_world *world);

ONDO_API ondo_status ondo_game_describe(const ondo_world *world, ondo_game_info *info);

typedef enum ondo_explain_format {
  ONDO_EXPLAIN_TEXT,       /* for each handler whether it is batched, and if not, why */
  ONDO_EXPLAIN_DOT,        /* machines, trees and action rules, for Graphviz */
  ONDO_EXPLAIN_JSON_SCHEMA /* what its data files may hold, for editors */
} ondo_explain_format;

/* Describes the compiled game. The text lives until the next ondo_explain or load. */
ONDO_API ondo_status ondo_explain(ondo_world *world, ondo_explain_format format, const char **text);

/* ---- Running ---- */

/* Runs one tick. A handler that fails is reported and switched off; the tick still succeeds. */
ONDO_API ondo_status ondo_tick(ondo_world *world);

/* Runs the ticks that fit into `seconds` of real time, and keeps the rest for the next call. Time beyond a quarter of
 * a second (or one tick, if that is longer) is dropped, so that a stall does not snowball. */
ONDO_API ondo_status ondo_advance(ondo_world *world, double seconds);

/* For a host that runs the ticks itself: how many ondo_advance would run. It keeps the rest in the same way. */
ONDO_API ondo_status ondo_ticks_due(ondo_world *world, double seconds, int *count);

/* The two halves of ondo_tick, for a host with a physics step of its own. The first ends with On.PhysicsUpdate, and
 * gives the game time that the step should cover, which is 0 while the game is paused or frozen; `seconds` may be NULL.
 * The second begins with the contacts. Between them the host may touch objects, as ondo_objects.h says, and push input
 * for the next tick; loads, saves, snapshots and ondo_quit give ONDO_ERROR_STATE.
 *
 * That suits a host which moves objects its own way, and sends contacts as messages. For scripts to have `Body` and
 * the collision events, serve them through ondo_physics.h. */
ONDO_API ondo_status ondo_tick_begin(ondo_world *world, double *seconds);
ONDO_API ondo_status ondo_tick_end(ondo_world *world);

/* How much of the next tick's time ondo_advance has been given, from 0 to below 1. */
ONDO_API double ondo_tick_fraction(const ondo_world *world);

/* True from tick 0 until the script's Game.Quit or the host's ondo_quit. Ticks run only while it is. */
ONDO_API bool ondo_running(const ondo_world *world);

/* Ends the run: When.Quit runs, once, and the profile is kept. The world can still be drawn and inspected. */
ONDO_API ondo_status ondo_quit(ondo_world *world);

typedef struct ondo_stats {
  size_t size;          /* set by the caller to sizeof(ondo_stats) */
  uint64_t tick;        /* the last that ran */
  uint64_t objects;     /* that exist now */
  uint64_t allocations; /* calls that asked the allocator for memory, since the world was created */
  uint64_t bytes, peak_bytes;
  uint64_t errors, warnings; /* reported since the world was created */
} ondo_stats;

ONDO_API ondo_status ondo_world_stats(const ondo_world *world, ondo_stats *stats);

#ifdef __cplusplus
}
#endif

#include "ondo_input.h"
#include "ondo_objects.h"
#include "ondo_present.h"
#include "ondo_state.h"
/* These use the objects' types. */
#include "ondo_functions.h"
#include "ondo_inspect.h"
#include "ondo_services.h"

#endif
