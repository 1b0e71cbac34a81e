/* The schema: names and types for everything that changes while a game runs.
 *
 * Every cell is a double. A bool is 0 or 1, text is an id, an object is a handle (0 for None), and a vector takes one
 * column per component. A list takes a column for its length and then those of its items. */
#ifndef ONDO_STATE_SCHEMA_H
#define ONDO_STATE_SCHEMA_H

#include "base/array.h"
#include "base/report.h"

typedef enum ondo_type {
  ONDO_TYPE_UNKNOWN, /* only the compiler uses it: not inferred yet, or already reported as wrong */
  ONDO_TYPE_NUMBER,
  ONDO_TYPE_BOOL,
  ONDO_TYPE_TEXT,
  ONDO_TYPE_VECTOR2,
  ONDO_TYPE_VECTOR3,
  ONDO_TYPE_ROTATION, /* a quaternion: x, y, z, w. In 2D a rotation is a number. */
  ONDO_TYPE_COLOR,
  ONDO_TYPE_OBJECT,
  ONDO_TYPE_COUNT
} ondo_type;

enum { ONDO_WIDEST = 4, ONDO_BITS_PER_CELL = 52 /* of a mask, which is a whole number */ };

int ondo_type_width(ondo_type type);
const char *ondo_type_name(ondo_type type);
/* All zeros, except that the zero rotation is the identity. */
const double *ondo_type_zero(ondo_type type);

enum ondo_field_flags {
  ONDO_FIELD_BIRTH = 1,    /* starts as the time of the object's creation */
  ONDO_FIELD_SCRATCH = 2,  /* working room that means nothing between phases: not initialised, moved or hashed */
  ONDO_FIELD_PROFILE = 4,  /* a global that the profile keeps: outside the hash, saves and undo */
  ONDO_FIELD_FAILURE = 8,  /* a global that switches a handler off until the next reload */
  ONDO_FIELD_UNSAVED = 16, /* a global about the run and not the game, which a save does not hold */
  ONDO_FIELD_LOOK = 32,    /* there only for what is drawn: outside the public hash */
  ONDO_FIELD_UNDONE = 64   /* a socket's: undo records it, as it does an author's variable */
};

/* Such a field's name is this and the variable's. */
#define ONDO_PROFILE_PREFIX "@Profile."

typedef struct ondo_field {
  const char *name; /* an author's variable, or '@' and the engine's name for it */
  ondo_type type;
  int list_capacity; /* 0 unless it is a list of `type` */
  unsigned flags;
  int column; /* its first */
} ondo_field;

int ondo_field_width(const ondo_field *field);
static inline bool ondo_field_is_authors(const ondo_field *field) { return field->name[0] != '@'; }

/* What a suspended run remembers is in fields named by this, the run's name, a colon and the value's role. */
#define ONDO_KEPT_PREFIX "@kept."

typedef struct ondo_need {
  const char *field;
  const struct ondo_need *next;
} ondo_need;

/* What one value of a column stands for, in terms that outlast an edit. */
typedef struct ondo_meaning {
  const char *name; /* NULL for a value that the column never takes */
  int rank;         /* among those of that name, from 1; 0 for the start of a loop, where a wait may begin again */

  /* Of a wait. Its name is that of its run. */
  int loop;           /* the rank of the outermost Forever or While around it, or 0 */
  uint32_t shape;     /* of the run's blocks, without their literals */
  const char *around; /* the loops around that Forever or While whose counters it has, as in "For.For."; or NULL */
  const char *title;  /* what an author calls the run, if not by its name; or NULL */

  /* Saves leave these out. */
  ondo_where where;
  const ondo_need *needs; /* what the blocks around the wait keep, and cannot go on without */
  struct ondo_condition {
    int column, first, last; /* 0, or a column that must be in this range for the meaning to hold */
  } only_if;
} ondo_meaning;

typedef enum ondo_legend_kind {
  ONDO_LEGEND_CHOICE, /* the cell n stands for the n-th meaning, and 0 for none */
  ONDO_LEGEND_SET,    /* its n-th bit does */
  ONDO_LEGEND_WAIT,   /* a choice that comes with deadlines */
  ONDO_LEGEND_BASIS,  /* no meanings: the cell was worked out from blocks, and is stale once they differ */
  ONDO_LEGEND_KINDS
} ondo_legend_kind;

/* Explains a column whose numbers the compiler chose. After an edit, a meaning moves to whichever column of the same
 * `noun` and `owner` has it. */
typedef struct ondo_legend {
  ondo_legend_kind kind;
  int column;
  const char *noun, *owner; /* "state" and the machine's name; either may be empty */
  ondo_meaning *meanings;
  uint32_t basis;
  int wake, real_wake; /* the columns of a wait's deadlines; the second may be 0 */
  int clock;           /* that the first is on; saves leave it out */
} ondo_legend;

/* The index of the first meaning, from `first` on, that the cell stands for; or -1. */
int ondo_legend_next(const ondo_legend *legend, double cell, int first);

/* The columns of one pool. */
typedef struct ondo_layout {
  const char *name;
  ondo_where where; /* of a script */
  ondo_field *fields;
  ondo_legend *legends;
  double *defaults;  /* by column */
  int *kept_columns; /* all but the scratch ones */
  int *birth_columns;
  int first_scratch; /* or the width, if no column is */
  int floor_count;   /* see pool.h */
} ondo_layout;

/* Appends a field and returns its first column. `defaults` has a cell for each column, or is NULL for zero. */
int ondo_layout_add(ondo_layout *layout, ondo_arena *arena, ondo_field field, const double *defaults);
/* NULL if there is none. */
const ondo_field *ondo_layout_find(const ondo_layout *layout, const char *name);
/* The one that starts at this column. */
const ondo_field *ondo_layout_field_at(const ondo_layout *layout, int column);
static inline int ondo_layout_width(const ondo_layout *layout) { return ONDO_LENGTH(layout->defaults); }

/* Every script's layout starts with these, and then its transform. */
enum {
  ONDO_COLUMN_HANDLE,
  ONDO_COLUMN_ID,
  ONDO_COLUMN_STATUS,
  ONDO_COLUMN_PLAYER,
  ONDO_COLUMN_BORN,
  ONDO_COLUMN_TRANSFORM
};

extern const ondo_field ondo_id_field, ondo_player_field;

/* The bits of ONDO_COLUMN_STATUS. */
enum {
  ONDO_STATUS_DISABLED = 1,
  ONDO_STATUS_ENDED = 2,  /* it destroyed itself, and starts nothing more */
  ONDO_STATUS_CHOSEN = 4, /* a settling round has taken one of its requests */
  ONDO_STATUS_PINNED = 8, /* it is about to be removed, and its handle is to be kept for it */
  ONDO_STATUS_DEAF = ONDO_STATUS_DISABLED | ONDO_STATUS_ENDED
};

typedef enum ondo_pose_part { ONDO_POSITION, ONDO_ROTATION, ONDO_SCALE, ONDO_POSE_PARTS } ondo_pose_part;

/* The field that holds one part of every object's transform. */
ondo_field ondo_pose_field(int dimensions, ondo_pose_part part);
void ondo_layout_add_object_fields(ondo_layout *layout, ondo_arena *arena, int dimensions);

/* The world's layout starts with these. */
enum { ONDO_GLOBAL_SEED, ONDO_GLOBAL_LAST_ID, ONDO_GLOBAL_STATE_END };

typedef struct ondo_schema {
  int dimensions;
  ondo_layout globals; /* one row, for the world */
  ondo_layout *pools;  /* one for each script, in order, and then the world's tables, whose rows are not objects */
  int script_count;
} ondo_schema;

void ondo_schema_init(ondo_schema *schema, ondo_arena *arena);
/* Adds an empty table after the scripts, and returns its index among the pools. */
int ondo_schema_add_table(ondo_schema *schema, ondo_arena *arena, const char *name);

#endif
