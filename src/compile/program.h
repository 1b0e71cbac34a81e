/* A compiled game. It never changes; all that does is in the state that its schema describes. */
#ifndef ONDO_COMPILE_PROGRAM_H
#define ONDO_COMPILE_PROGRAM_H

#include "compile/block.h"
#include "compile/effects.h"

typedef struct ondo_handler {
  ondo_routine routine;
  int index; /* among the program's */
  int script;
  ondo_phase phase;
  bool awake;       /* it runs while paused */
  int switched_off; /* the global that is set once it has failed */
  /* Optional: false if a pass would find nothing to do. */
  bool (*due)(const ondo_runtime *runtime, const void *data);
  const void *data;
  int prepares;    /* a column: if an edit makes that new or stale, the routine runs for the objects that exist */
  bool repeatable; /* it only computes looks, so running it once more does not change the game */

  const char *title; /* NULL for the engine's own, which `explain` leaves out */
  ondo_where where;
  ondo_verdict verdict;
  ondo_label entry;
  ondo_gate *gates; /* optional; at most ONDO_MOST_GATES */
} ondo_handler;

/* What a family of blocks adds to the program, such as the drawings. */
typedef struct ondo_part {
  const char *name;
  void *data;
} ondo_part;

/* What a family has to say in `explain`, about one script. */
typedef struct ondo_explanation {
  int script;
  void (*write)(ondo_buffer *out, ondo_explain_format format, const void *data);
  const void *data;
} ondo_explanation;

typedef struct ondo_program {
  ondo_settings settings;
  ondo_where settings_where; /* of its Game { ... }, if it has one */
  const char *title, *id;
  const char *data_schema; /* the JSON Schema of its data files; NULL if it declares no types */
  int width, height;
  ondo_handler **handlers;                 /* by script, in written order */
  ondo_handler **phases[ONDO_PHASE_COUNT]; /* the same, by phase */
  bool needs_positions[ONDO_PHASE_COUNT];  /* something in the phase asks what is near */
  ondo_executable **executables;           /* by script */
  ondo_part *declared_parts, *lowered_parts;
  ondo_explanation *explanations;
} ondo_program;

/* NULL if nothing made it. */
void *ondo_program_part(const ondo_program *program, const char *name);
void ondo_program_explain(const ondo_program *program, ondo_explain_format format, ondo_buffer *out);

#endif
