/* The action map: what a game declares about its input. It is built at load and never changes. */
#ifndef ONDO_INPUT_MAP_H
#define ONDO_INPUT_MAP_H

#include "base/report.h"
#include "input/binding.h"
#include "state/schema.h"

enum { ONDO_LONGEST_SEQUENCE = 32, ONDO_DEEPEST_MODES = 16 };

typedef struct ondo_input_step {
  int action;                /* never itself a sequence */
  ondo_input_part direction; /* ONDO_PART_NONE for any */
} ondo_input_step;

typedef struct ondo_input_action {
  const char *name;
  ondo_where where; /* nowhere for a ready-made one */
  ondo_input_shape shape;
  ondo_binding *bindings;
  /* A sequence is a button that has steps in place of bindings. */
  ondo_input_step *steps;
  double window; /* the most real time from one step to the next, in sub-ticks */
} ondo_input_action;

typedef struct ondo_input_mode {
  const char *name;
  ondo_where where;
  int *actions;
} ondo_input_mode;

/* The cells of a rebinding in progress, and of a text entry. */
enum { ONDO_REBIND_ACTION, ONDO_REBIND_PART, ONDO_REBIND_POLLED };
enum { ONDO_ENTRY_TEXT, ONDO_ENTRY_ORIGINAL, ONDO_ENTRY_MOST, ONDO_ENTRY_TICKET, ONDO_ENTRY_POLLED };

typedef struct ondo_input_map {
  ondo_input_action *actions;
  ondo_input_mode *modes;
  /* Where the world's row holds the input that a save keeps. */
  struct {
    int joined; /* a bit for each player that the game was told has a pad */
    int mouse;
    int entry;
    int rebind[ONDO_MOST_PLAYERS];
    int modes[ONDO_MOST_PLAYERS]; /* lists of names; only if the game has modes */
  } columns;
} ondo_input_map;

/* Starts with the ready-made actions. The map keeps the names that it is given, and copies none. */
void ondo_input_map_init(ondo_input_map *map, ondo_arena *arena);
/* An action without bindings, which takes the place of any of that name. The pointer lasts until the next call. */
ondo_input_action *ondo_input_map_declare(ondo_input_map *map, ondo_arena *arena, const char *name,
                                          ondo_input_shape shape, ondo_where where);
/* Adds the map's cells to the world's row, once everything is declared. */
void ondo_input_map_lay_out(ondo_input_map *map, ondo_arena *arena, ondo_layout *globals);

/* These give an index, or -1. With a `problem`, they explain a failure there. */
int ondo_input_find_action(const ondo_input_map *map, const char *name, ondo_problem *problem);
int ondo_input_find_mode(const ondo_input_map *map, const char *name, ondo_problem *problem);

/* From such as "Fire" or "Move.down". */
bool ondo_input_step_parse(ondo_input_step *step, const ondo_input_map *map, ondo_arena *arena, const char *text,
                           ondo_problem *problem);

bool ondo_input_mode_has(const ondo_input_mode *mode, int action);

#endif
