/* Builds and targets in a running game. Nothing here is state: it is working room, and what was read from the texts
 * that the state holds. */
#ifndef ONDO_CONSTRUCT_BUILDS_H
#define ONDO_CONSTRUCT_BUILDS_H

#include "construct/plan.h"

enum { ONDO_MOST_BUILD_REQUESTS = 32 };

typedef struct ondo_builds {
  const ondo_build_model *model; /* NULL in a game without parts */
  ondo_plan loading, target;
  bool has_loading, has_target; /* that plan has been read from the state's text */
  uint64_t remembered_step;     /* the serial of the step that could be undone when the build was remembered */
  double cause;                 /* a text, during When.BuildRefused */

  ondo_buffer parts; /* see ondo_parts_list */
  ondo_buffer bytes, path, cells, counts;

  /* See target.c. */
  ondo_buffer grid, places, places_by_slot, trail;
  uint64_t search;
} ondo_builds;

/* ---- builds.c ---- */

void ondo_builds_declare(ondo_build_model *model, ondo_schema *schema, ondo_arena *arena);
void ondo_builds_init(ondo_builds *builds, const ondo_build_model *model, ondo_memory *memory);
/* Safe for zeroed builds. */
void ondo_builds_free(ondo_builds *builds);
/* The whole state has been replaced. A text that cannot be read is left for the end of the tick to refuse. */
void ondo_builds_resume(ondo_runtime *runtime);

static inline double *ondo_build_cell(const ondo_runtime *runtime, ondo_build_global which) {
  return &runtime->state.globals[runtime->builds->model->globals + which];
}
/* Reads the build that a global holds. */
ondo_status ondo_build_parse_kept(ondo_runtime *runtime, ondo_build_global which, ondo_plan *plan, ondo_refusal *why);

typedef struct ondo_build_request {
  ondo_build_verb verb;
  double name, seconds;
} ondo_build_request;

/* The verb is ONDO_BUILD_VERBS if an edited save has made it no request. */
ondo_build_request ondo_build_request_at(const ondo_runtime *runtime, int index);
void ondo_build_ask(ondo_runtime *runtime, ondo_build_request request, ondo_where where);
/* Whether the name is one that this request can take; if not, `rule` says what is. */
bool ondo_build_name_is_valid(ondo_build_verb verb, const char *interned, const char **rule);

/* 0 for an object that is no part. */
double ondo_part_id(const ondo_runtime *runtime, const ondo_slot *object);
/* Fills `parts` with an ondo_keyed for each: its id, its row, and its script as the index. False if memory ran out. */
bool ondo_parts_list(ondo_runtime *runtime);

static inline const ondo_slot *ondo_listed_part(const ondo_runtime *runtime, const ondo_keyed *part) {
  const ondo_pool *pool = &runtime->state.pools[part->index];
  return ondo_object_find(&runtime->state, ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[part->row]);
}

#define ONDO_EACH_KEYED(item, buffer)                                  \
  for (const ondo_keyed *item = ONDO_BUFFER_ITEMS(buffer, ondo_keyed); \
       item && item < ONDO_BUFFER_ITEMS(buffer, ondo_keyed) + ONDO_BUFFER_COUNT(buffer, ondo_keyed); item++)

/* ---- assemble.c ---- */

/* Gives each planned part the object that has its id and script, and with `destroys` requests the end of all other
 * parts. False if memory ran out. */
bool ondo_plan_claim_objects(ondo_runtime *runtime, ondo_plan *plan, bool destroys);
/* Carries out the commands from `first` on, up to the place that would be one too many, and returns where it stopped. A
 * part that has its object already is put back as the plan says, at rest and with no joints. */
int ondo_plan_carry_out(ondo_runtime *runtime, ondo_plan *plan, int first, int most_parts);

/* ---- target.c ---- */

/* Prepares for checks against the plan in `target`, keeping the matches that the state has. False if memory ran out. */
bool ondo_target_prepare(ondo_runtime *runtime);
/* Matches parts with the target's, and lists those that have become correct as the runtime's subjects. False if memory
 * ran out. */
bool ondo_target_check(ondo_runtime *runtime);
/* The object at one of the target's parts, or 0. */
double ondo_target_match(const ondo_runtime *runtime, int index);
bool ondo_target_has_matched(const ondo_runtime *runtime, double handle);

#endif
