/* A world's state as a whole: reloading the game under it, hashes, snapshots, saves and undo. Included by ondo.h.
 *
 * Call these between ticks. One that fails leaves the world as it was. Those that replace the game's program raise its
 * `revision` in ondo_game_info. */
#ifndef ONDO_STATE_H
#define ONDO_STATE_H

#include "ondo.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Hot reload ---- */

/* Runs the game's files again and swaps the result in. State follows names, and what is lost is reported as notes.
 * `main_file`, unless NULL, is the game's main file from now on; the game keeps its folder. */
ONDO_API ondo_status ondo_reload(ondo_world *world, const char *main_file);

/* Reloads the game if a file that its load read, or looked for, has changed. Call it once a frame with the real time
 * since the last call; it looks twenty times a second, through `read_file`. A file that has shrunk may be half written,
 * so it is first given time to grow. A broken edit gives its status once. Assets are the host's to watch. */
ONDO_API ondo_status ondo_watch(ondo_world *world, double seconds);

/* The errors of the last reload, a line each, to show over the game; NULL if it worked. The text lives until the next
 * call that takes the world without `const`. */
ONDO_API const char *ondo_reload_errors(const ondo_world *world);

/* ---- Hashes ---- */

typedef enum ondo_hash_scope {
  ONDO_HASH_ALL,  /* all that a save holds but live Draw options; comparable only within one release of Ondo */
  ONDO_HASH_NAMED /* only variables, transforms, states and actions; comparable between releases, and after edits */
} ondo_hash_scope;

/* The same on every machine. It leaves out the profile, and which controls are down. ONDO_HASH_NAMED also leaves out a
 * variable that holds its default, whatever that is. */
ONDO_API ondo_status ondo_hash(const ondo_world *world, ondo_hash_scope scope, uint64_t *hash);

/* ---- Snapshots: fast, for rollback and rewinding. They suit only the same build of Ondo. ---- */

/* Copies all of the state but the profile, with the controls that are down, and never allocates. `*size` is what it
 * takes; if that is more than `capacity`, the result is ONDO_ERROR_ROOM. `bytes` need not be aligned, and may be NULL
 * with a capacity of 0. */
ONDO_API ondo_status ondo_snapshot_take(ondo_world *world, void *bytes, size_t capacity, size_t *size);

/* Puts the world back, and drops queued input: the same input from here on gives the same run, rigid bodies aside. To
 * go on with live input, push ONDO_INPUT_FOCUS_LOST. No handler runs, and nothing is allocated if this world took the
 * snapshot since its last reload.
 *
 * One from before an edit is carried over as by that reload, without the notes. The world remembers the last 8 versions
 * of its game that it took snapshots of; any other gives ONDO_ERROR_FORMAT.
 *
 * It trusts the bytes. */
ONDO_API ondo_status ondo_snapshot_restore(ondo_world *world, const void *bytes, size_t size);

/* Whether bytes from elsewhere are safe to restore. If not, it reports why and gives ONDO_ERROR_FORMAT. */
ONDO_API ondo_status ondo_snapshot_validate(ondo_world *world, const void *bytes, size_t size);

/* ---- Saves: JSON that every later release of Ondo opens, in an edited game too ---- */

/* The bytes live until the next call that takes the world without `const`. */
ONDO_API ondo_status ondo_save_encode(ondo_world *world, const char **bytes, size_t *size);

/* Replaces the state and runs When.Loaded. After ondo_compile it takes the place of ondo_start. No control is down
 * afterwards. A save that is truncated, edited, foreign or too new is reported, with `name` as its file, and gives
 * ONDO_ERROR_FORMAT. If the game's Lua used math.random and the save has another seed, the Lua is run again. */
ONDO_API ondo_status ondo_save_decode(ondo_world *world, const char *name, const void *bytes, size_t size);

/* Replaces a file as a whole or not at all, as `write_file` does by default. After ONDO_ERROR_IO, errno says why. */
ONDO_API ondo_status ondo_write_atomically(const char *path, const void *bytes, size_t size);

/* ---- Undo, for a host with an editor of its own. Scripts make the steps, with History.Record. ---- */

/* As History.Undo and History.Redo: they act when the world next settles, and do nothing if there is no step then. They
 * are legal wherever the functions of ondo_objects.h are. */
ONDO_API ondo_status ondo_undo(ondo_world *world);
ONDO_API ondo_status ondo_redo(ondo_world *world);

typedef struct ondo_undo_info {
  size_t size; /* set by the caller to sizeof(ondo_undo_info) */
  int undo_count, redo_count;
  /* Of the next step each way, or empty. They live until the world next runs a tick or changes its state as a whole. */
  const char *undo_label, *redo_label;
} ondo_undo_info;

ONDO_API ondo_status ondo_undo_describe(const ondo_world *world, ondo_undo_info *info);

#ifdef __cplusplus
}
#endif

#endif
