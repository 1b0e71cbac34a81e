/* Which object is inspected. It is known by its script and its id, which outlast its handle. */
#ifndef ONDO_PLAYER_INSPECTOR_TARGET_H
#define ONDO_PLAYER_INSPECTOR_TARGET_H

#include "blob.h"
#include "ondo.h"

/* Start from zero, which is Main. */
typedef struct target {
  ondo_symbol script;
  uint64_t id;
  bool takes_any;     /* of its script: the oldest, once there is none of this id */
  ondo_handle handle; /* 0 while there is no such object */
  blob handles;       /* working room */
} target;

/* Reads `Script` or `Script#id`. False after an error. */
bool target_parse(target *t, const ondo_world *world, const char *name);
void target_set(target *t, const ondo_world *world, ondo_handle object);
void target_set_main(target *t);

/* Finds it again, after anything may have happened. */
bool target_follow(target *t, ondo_world *world, ondo_object_info *found);

/* These go one forward or back, and round at the ends: among its script's objects by age, and among the scripts that
 * have any. */
void target_step_object(target *t, ondo_world *world, int direction);
void target_step_script(target *t, ondo_world *world, int direction);

/* How many objects its script has, and which of those it is, from 1. */
void target_rank(target *t, ondo_world *world, size_t *rank, size_t *count);

/* The settled objects of a script, or with 0 of all. They last until the next call with this target. */
const ondo_handle *target_list(target *t, ondo_world *world, ondo_symbol script, size_t *count);

void target_free(target *t);

#endif
