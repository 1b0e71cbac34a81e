/* What the targets share: a world whose files are in memory, and bytes taken as choices.
 * With ONDO_FUZZ_SHOW set, games, logs and diagnostics go to standard error. */
#ifndef ONDO_TESTS_FUZZ_RIG_H
#define ONDO_TESTS_FUZZ_RIG_H

#include "blob.h"
#include "ondo.h"

#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : rig_abort(__FILE__, __LINE__, #condition))
_Noreturn void rig_abort(const char *file, int line, const char *condition);

void rig_show(const char *text);

typedef struct choices {
  const char *bytes;
  size_t left;
} choices;

/* From 0 to below `count`, which is at most 65,536; 0 once the bytes have run out. */
int choose(choices *from, int count);

/* Numbers at the edges of what cells, counts and casts hold. */
enum { AWKWARD_COUNT = 40 };
extern const double awkward_numbers[AWKWARD_COUNT];

enum { RIG_FILES = 4, RIG_BLAMED_LINES = 256 };

typedef struct rig_file {
  const char *path, *bytes;
  size_t size;
} rig_file;

/* Start from zero, and set what is wanted of the first three. It must not move. */
typedef struct rig {
  rig_file files[RIG_FILES];
  const char *data_folder; /* what is written there is dropped */
  ondo_execution execution;

  ondo_world *world;
  int complaints;                /* warnings and errors */
  bool blamed[RIG_BLAMED_LINES]; /* by an error */
  uint64_t log_hash;
} rig;

/* Makes the world, with rigid bodies. */
void rig_open(rig *r);
void rig_close(rig *r);

/* Puts a file of the tests' folder into the next free place, for as long as the process lives. */
void rig_borrow(rig *r, const char *path, const char *from);

/* Ticks, with the same input on every call, and takes all that a host would. False if memory ran out. */
bool rig_play(rig *r, int ticks);

uint64_t rig_hash(const rig *r);
/* Replaces the contents of `to`. */
void rig_take_snapshot(const rig *r, blob *to);

#endif
