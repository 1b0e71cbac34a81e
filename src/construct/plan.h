/* A build's file, as docs/formats.md describes it, and the same once it has been read and checked against the game. */
#ifndef ONDO_CONSTRUCT_PLAN_H
#define ONDO_CONSTRUCT_PLAN_H

#include "construct/model.h"

enum { ONDO_BUILD_FORMAT = 1 };

#define ONDO_LAST_PART_ID 1e15

typedef struct ondo_planned_part {
  double id;
  int script;
  int command;     /* its place among them, from 0 */
  uint64_t joined; /* a bit for each socket */
  ondo_pose pose;
  bool disabled;
  int first_value, end_value;
  double object; /* once it has been placed */
} ondo_planned_part;

/* One cell of a variable. A text is not interned until its part is placed, since nothing would keep it. */
typedef struct ondo_planned_value {
  int column;
  double number;
  size_t text, text_size; /* within the plan's texts; the empty one is the number 0 */
} ondo_planned_value;

typedef struct ondo_planned_joint {
  int parts[2]; /* the holder first */
  const ondo_socket *sockets[2];
  double cells[ONDO_SOCKET_CELLS];
} ondo_planned_joint;

typedef struct ondo_plan {
  ondo_buffer parts, joints; /* each in the order of the commands */
  ondo_buffer values, texts;
  ondo_buffer by_id; /* a hash table of the parts' indices, from 1 */
  double last_id;
  uint64_t source; /* a hash of the bytes; 0 for none */
} ondo_plan;

/* Why a build is refused. */
typedef struct ondo_refusal {
  char text[320];
  int line; /* 0 if it is not known */
} ondo_refusal;

ondo_plan ondo_plan_empty(ondo_memory *memory);
/* Both leave it empty. Clearing keeps its room. */
void ondo_plan_free(ondo_plan *plan);
void ondo_plan_clear(ondo_plan *plan);
/* Frees `from`. `to` keeps its room, so that a rewind can read an earlier plan into it and ask for none. */
void ondo_plan_move(ondo_plan *to, ondo_plan *from);
/* The plan is empty after ONDO_ERROR_FORMAT or ONDO_ERROR_MEMORY. After ONDO_OK `why` may tell of something that was
 * passed over. */
ondo_status ondo_plan_parse(ondo_plan *plan, const ondo_runtime *runtime, const char *bytes, size_t size,
                            ondo_refusal *why);
/* For an empty plan: makes its table of ids big enough. Both give false if memory ran out. */
bool ondo_plan_expect(ondo_plan *plan, size_t most_parts);
bool ondo_plan_add_part(ondo_plan *plan, const ondo_planned_part *part);
/* NULL if there is none. */
ondo_planned_part *ondo_plan_find(const ondo_plan *plan, double id);

static inline int ondo_plan_part_count(const ondo_plan *plan) {
  return ONDO_BUFFER_COUNT(&plan->parts, ondo_planned_part);
}
static inline ondo_planned_part *ondo_plan_part(const ondo_plan *plan, int index) {
  return &ONDO_BUFFER_ITEMS(&plan->parts, ondo_planned_part)[index];
}
static inline int ondo_plan_length(const ondo_plan *plan) {
  return ondo_plan_part_count(plan) + ONDO_BUFFER_COUNT(&plan->joints, ondo_planned_joint);
}

/* Replaces the contents of `out` with the file of the world's build. False if memory ran out. */
bool ondo_build_print(ondo_runtime *runtime, ondo_buffer *out);

/* A member of a join command. */
typedef struct ondo_joint_option {
  const char *name; /* NULL after the last */
  ondo_socket_cell cell;
  enum { ONDO_MEMBER_NUMBER, ONDO_MEMBER_BOOL, ONDO_MEMBER_VECTOR } type;
  unsigned kinds; /* a bit for each ondo_link_kind that has it */
  double usual;
} ondo_joint_option;

extern const ondo_joint_option ondo_joint_options[];

#endif
