/* What the scripts declare about builds, and where the state of builds and targets lies. */
#ifndef ONDO_CONSTRUCT_MODEL_H
#define ONDO_CONSTRUCT_MODEL_H

#include "construct/symmetry.h"
#include "space/sockets.h"

#define ONDO_BUILDS_PART "builds"

/* Whole builds are kept as the text of their files, which means the same in any program. */
typedef enum ondo_build_global {
  ONDO_BUILD_ID_OFFSET, /* from an object's id to the part id of one that was not loaded */
  ONDO_BUILD_REMEMBERED,
  ONDO_BUILD_LOADING,
  ONDO_BUILD_DONE,     /* how many of its commands */
  ONDO_BUILD_INTERVAL, /* between parts, in ticks */
  ONDO_BUILD_DELAY,    /* until the next */
  ONDO_BUILD_TARGET,
  ONDO_BUILD_CORRECT, /* these three are what the last check found */
  ONDO_BUILD_EXTRA,
  ONDO_BUILD_COMPLETE,
  ONDO_BUILD_GLOBALS
} ondo_build_global;

/* The columns of the table of requests. */
enum { ONDO_BUILD_REQUEST_VERB, ONDO_BUILD_REQUEST_NAME, ONDO_BUILD_REQUEST_SECONDS };

/* Saves hold these numbers. Those about targets come last. */
typedef enum ondo_build_verb {
  ONDO_SAVE_BUILD,
  ONDO_LOAD_BUILD,
  ONDO_LOAD_BUILD_FILE,
  ONDO_REMEMBER_BUILD,
  ONDO_RESTORE_BUILD,
  ONDO_LOAD_TARGET,
  ONDO_LOAD_TARGET_FILE,
  ONDO_CAPTURE_TARGET,
  ONDO_CLEAR_TARGET,
  ONDO_BUILD_VERBS
} ondo_build_verb;

/* One script's. */
typedef struct ondo_part_model {
  int id_column;         /* 0 unless its objects are parts */
  ondo_field *variables; /* that a build keeps */
  ondo_symmetry symmetry;
  const char **children; /* the names of those that it declares, whether it is a part or not */
} ondo_part_model;

typedef struct ondo_build_model {
  const ondo_script_set *parts;
  const ondo_sockets *sockets;
  const char *folder;      /* the game's */
  double distance, cosine; /* how far a correct part may be from its place; the cosine is of half the angle */
  ondo_where tolerance_where;
  int globals; /* the column of the first ondo_build_global */
  int request_table;
  int match_table; /* for each part of the target, the object that is there */
  ondo_part_model by_script[];
} ondo_build_model;

#endif
