/* From block graph to program.
 *
 * Declarations are read first. Then every script is lowered, and lowering is also the type check: a variable that was
 * not declared gets its type from the first write that has one. So lowering is repeated until a round learns nothing
 * new, and only the last round's code and diagnostics count. */
#ifndef ONDO_COMPILE_COMPILER_H
#define ONDO_COMPILE_COMPILER_H

#include "compile/catalog.h"
#include "compile/graph.h"
#include "compile/program.h"

/* In place of a script's index: the owner of GVar and of the engine's globals. */
enum { ONDO_WORLD = -1 };

typedef struct ondo_script {
  const char *name;
  int index;
  ondo_where where;
  const ondo_script_set *alone; /* the set of only this script */
  const ondo_node **contents;   /* its handlers and declarations, in written order */
  ondo_ir *ir;
} ondo_script;

typedef struct ondo_holder {
  int script;
  const ondo_field *field;
} ondo_holder;

typedef struct ondo_finding {
  ondo_severity severity;
  ondo_where where;
  const char *message;
  bool symptom;
} ondo_finding;

/* How freely types are inferred. The compiler moves on only when it is stuck. */
typedef enum ondo_inference {
  ONDO_INFER_STRICTLY,
  ONDO_INFER_BY_NAME,    /* `o.Var.x` of an object that nothing is known of may be any script's x */
  ONDO_INFER_FROM_PEERS, /* in `unknown + vector`, both are vectors */
  ONDO_INFER_FROM_HINTS  /* what is only ever scaled is a number */
} ondo_inference;

/* Hears what machines and actions do. It gets the name of the script, since it alone knows the symbol. */
typedef struct ondo_tracer {
  void (*hear)(void *context, const char *script, ondo_trace *trace);
  void *context;
} ondo_tracer;

typedef struct ondo_compiler {
  ondo_arena *arena;   /* lasts as long as the program */
  ondo_arena *round;   /* emptied for each round; the last one's contents stay with the program */
  ondo_arena *scratch; /* emptied for each round, and at the end */
  ondo_texts *texts;
  const ondo_catalog *catalog;
  ondo_program *program;
  const struct ondo_physics *physics; /* the host's */
  struct ondo_world *world;           /* for the families of the API's own layer */
  const ondo_tracer *tracer;          /* NULL unless the host wants a trace */
  bool is_driven;                     /* the host takes a hand in the objects */
  const char *folder;                 /* the game's: empty, or ending in '/' */
  int most_blocks;
  ondo_node **nodes; /* every block that was built, in order */

  ondo_script **scripts;
  const ondo_script_set *everyone, *prefabs; /* all scripts, and all but Main */
  const char **kind_names;
  struct ondo_variable **variables;
  ondo_map kinds, fields, variables_by_owner, variables_by_name;
  ondo_map declared; /* for the families: what they declared, by its interned name and a pointer of their own */

  /* These start afresh in each round. */
  ondo_map accessors, ranks, said;
  ondo_map memo;            /* answers that are slow to find, by a name or an array and what was asked about it */
  struct ondo_chase *chase; /* NULL in the first few */
  ondo_finding *findings;
  int errors;
  int64_t work;     /* in the units of a node's `weight` */
  bool exhausted;   /* a limit was passed, so nothing more is lowered */
  bool learned;     /* so another round is needed */
  bool wants_names; /* something waits for ONDO_INFER_BY_NAME */

  ondo_inference inference;
  bool lowering; /* the declarations have been read */
  bool runs_lua; /* so every field that a snippet could need must exist */
  bool frozen;   /* the game is running: code may be added, but no fields */
} ondo_compiler;

/* The caller has set the arenas, `texts`, `catalog` and a zeroed `program`. This adds the script Main. */
void ondo_compiler_init(ondo_compiler *compiler, ondo_where main_file);
/* Compiles `nodes`. Returns false if `findings` holds an error. */
bool ondo_compile_program(ondo_compiler *compiler);
/* A compiler for one snippet of a running game. It shares the game's names and changes none of them; its code goes
 * into `arena` and all else into `scratch`. */
ondo_compiler ondo_compiler_for_snippet(const ondo_compiler *compiler, ondo_arena *arena, ondo_arena *scratch);
/* Compiles a table of statements to run on an object of `script`. NULL if `findings` holds an error. */
const ondo_routine *ondo_compile_snippet(ondo_compiler *snippet, int script, const ondo_node *statements);

/* ---- Findings (findings.c) ---- */

/* The same finding at the same place is kept once. */
void ondo_error(ondo_compiler *compiler, ondo_where where, const char *format, ...) ONDO_PRINTF(3, 4);
void ondo_warning(ondo_compiler *compiler, ondo_where where, const char *format, ...) ONDO_PRINTF(3, 4);
void ondo_note(ondo_compiler *compiler, ondo_where where, const char *format, ...) ONDO_PRINTF(3, 4);
/* An error that some other mistake may have caused. It is shown only if there is no error of another sort. */
void ondo_symptom(ondo_compiler *compiler, ondo_where where, const char *format, ...) ONDO_PRINTF(3, 4);
/* Applies that rule to `findings`. */
void ondo_drop_symptoms(ondo_compiler *compiler);

/* ---- Tables (tables.c) ---- */

/* Interned, and kept as long as the program. */
const char *ondo_intern(ondo_compiler *compiler, const char *text, size_t length);
const char *ondo_name(ondo_compiler *compiler, const char *format, ...) ONDO_PRINTF(2, 3);
/* How a message names a block: `Wait`, `.Add`, `Var.hp`, `'+'`. */
const char *ondo_node_title(ondo_compiler *compiler, const ondo_node *node);

ondo_script *ondo_script_add(ondo_compiler *compiler, const char *name, ondo_where where);
/* NULL if there is none. */
ondo_script *ondo_script_find(const ondo_compiler *compiler, const char *name);
void ondo_kind_add(ondo_compiler *compiler, const char *name, const ondo_script *member);
bool ondo_kind_exists(const ondo_compiler *compiler, const char *name);
/* Reports an unknown kind, and returns no scripts for it. */
const ondo_script_set *ondo_kind_find(ondo_compiler *compiler, const char *name, ondo_where where);

/* Adds to a set that inference is learning. Either may be NULL, for none. */
void ondo_learn_scripts(ondo_compiler *compiler, const ondo_script_set **known, const ondo_script_set *more);

/* The field of this name in a script or ONDO_WORLD, added if it is new. `defaults` is as for ondo_layout_add. */
const ondo_field *ondo_field_need(ondo_compiler *compiler, int script, ondo_field field, const double *defaults);
/* The same in every script; it returns Main's. */
const ondo_field *ondo_field_need_everywhere(ondo_compiler *compiler, ondo_field field);
/* NULL if ondo_field_need has not added it. The name must be interned. */
const ondo_field *ondo_field_find(const ondo_compiler *compiler, int script, const char *name);
/* An array of the scripts that have been given a field of this interned name. */
const ondo_holder *ondo_field_holders(const ondo_compiler *compiler, const char *name);
ondo_layout *ondo_layout_of(const ondo_compiler *compiler, int script);

/* The program's part of this name, zeroed if it is new. One that is first made while lowering lasts for the round. */
void *ondo_part_need(ondo_compiler *compiler, const char *name, size_t size);

#endif
