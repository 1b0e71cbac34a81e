/* What a running block can reach: the state, the game's settings and the host's services. */
#ifndef ONDO_RUNTIME_RUNTIME_H
#define ONDO_RUNTIME_RUNTIME_H

#include "base/caps.h"
#include "base/report.h"
#include "base/sort.h"
#include "runtime/clock.h"
#include "state/state.h"

enum {
  ONDO_GLOBAL_QUIT = ONDO_GLOBAL_CLOCK_END,
  ONDO_GLOBAL_SCENE /* the name of the script to load at the end of the tick, or empty */
};

/* Some scripts, by rising index: a kind, or those that an object may be. */
typedef struct ondo_script_set {
  int count;
  int room; /* these two are for ondo_set_grow */
  const void *owner;
  int scripts[];
} ondo_script_set;

bool ondo_script_set_has(const ondo_script_set *set, int script);

typedef struct ondo_script_settings {
  int capacity; /* -1 if the pool may grow */
  ondo_clock clock;
  /* Columns of scratch fields, or 0 where no block needs them. */
  int phase_position; /* the position at the start of the phase */
  int pass_pose;      /* the transform at the start of the pass */
  int links;          /* the first of its columns for the hierarchy, if the game has one */
} ondo_script_settings;

/* The part of the program that the runtime reads. */
typedef struct ondo_settings {
  ondo_schema schema;
  ondo_script_settings *scripts;
  double rate;
  double gravity[3];               /* for a physics engine */
  int destroy_table, toggle_table; /* see lifecycle.h */
  int link_table;                  /* see space/hierarchy.h; 0 without a hierarchy */
  int history_depth;               /* how many steps can be undone */
  bool records;                    /* the game has a History.Record */
} ondo_settings;

/* Facts about a script that can be worked out again from the state, or do not matter to the game. */
typedef struct ondo_script_cache {
  double oldest; /* its oldest enabled object, if this is still alive and enabled */
  bool warned_full;
  bool moved; /* by a pass of its own, since the phase began */
} ondo_script_cache;

/* Hears what a History.Record does to objects. */
typedef enum ondo_deed { ONDO_DEED_CHANGE, ONDO_DEED_SPAWN, ONDO_DEED_DESTROY } ondo_deed;
typedef struct ondo_recorder {
  void (*hear)(struct ondo_recorder *recorder, ondo_deed deed, double handle);
} ondo_recorder;

typedef struct ondo_runtime {
  ondo_state state;
  const ondo_settings *settings;
  ondo_script_cache *caches;
  ondo_reporter *reporter;
  void (*on_log)(void *user, const char *line, size_t length);
  void *user;
  struct ondo_saves *saves;
  ondo_caps caps;
  ondo_buffer line; /* where text is joined */

  bool unsettled;          /* a request may be waiting */
  ondo_buffer subjects;    /* handles, for When.Spawned and When.Destroyed */
  const ondo_keyed *inbox; /* the present pass's messages or contacts, by `row` of receiver; `index` says which */
  int inbox_count;
  int64_t pass_number;     /* only for telling passes apart */
  int64_t overflowed_pass; /* the number of the latest that went past a limit */
  int64_t textless_pass;   /* likewise, in which Text was refused */
  int nested_requests;     /* how many objects are serving requests for each other */
  int pass_script;         /* whose pass is running */
  int pass_rows;           /* how many objects it had as the pass began */
  unsigned preserved_pose; /* a bit for each ondo_pose_part of which the pass has a copy */
  int preserved_position;  /* the column of that copy; the other parts are in `pass_pose` */
  bool phase_is_young;     /* its copies of the positions are still exact, but for scripts that have `moved` */
  ondo_recorder *recorder; /* NULL unless a History.Record is running */
  /* The scripts in which the pass may move an object from outside; NULL for any. */
  const ondo_script_set *moved_by_others;

  /* The modules above this one. */
  struct ondo_history *history;
  struct ondo_input *input;
  struct ondo_space *space;
  struct ondo_bodies *bodies;
  struct ondo_builds *builds;
  struct ondo_present *present;
  struct ondo_vm *vm;
  struct ondo_lua *lua;
} ondo_runtime;

/* Adds the runtime's own cells; the schema must have none yet but the state's. */
void ondo_runtime_declare(ondo_schema *schema, ondo_arena *arena);
/* The caller has set `settings` and the host's fields. After a failure the runtime must still be freed. */
bool ondo_runtime_init(ondo_runtime *runtime, ondo_memory *memory, ondo_texts *texts, uint32_t seed);
void ondo_runtime_free(ondo_runtime *runtime);

static inline void ondo_tell_recorder(const ondo_runtime *runtime, ondo_deed deed, double handle) {
  if (runtime->recorder) runtime->recorder->hear(runtime->recorder, deed, handle);
}

/* Call before changing an object's variables, transform, parent or ONDO_FIELD_UNDONE fields. Not only undo
 * depends on it: a variable may be the period of a timer that a pass would otherwise skip. */
static inline void ondo_will_change(const ondo_runtime *runtime, const ondo_slot *object) {
  ondo_pool_forget_floors(&runtime->state.pools[object->script], object->row, object->row + 1);
  ondo_tell_recorder(runtime, ONDO_DEED_CHANGE, object->handle);
}

/* Reports that something was refused because there would be more than `most` of `what`. The handler that asked is
 * switched off once its pass is over, which is what stops things that multiply. */
void ondo_runtime_overflow(ondo_runtime *runtime, ondo_where where, int most, const char *what);
static inline bool ondo_pass_overflowed(const ondo_runtime *runtime) {
  return runtime->overflowed_pass == runtime->pass_number;
}

void ondo_runtime_out_of_memory(ondo_runtime *runtime, ondo_where where);
/* The id of the text in `line`; the empty text's if memory ran out. */
int ondo_runtime_intern_line(ondo_runtime *runtime, ondo_where where);

#endif
