/* What the input blocks share. */
#ifndef ONDO_BLOCKS_INPUT_INPUT_H
#define ONDO_BLOCKS_INPUT_INPUT_H

#include "compile/handler.h"
#include "input/input.h"

/* The program's part that is its ondo_input_map. */
#define ONDO_INPUT_MAP "input"

/* ---- Declarations (declare.c) ---- */

ondo_input_map *ondo_input_map_of(ondo_lowering *l);
/* The name that a node stands for, if it is a text or what Input.Button and its kin returned; else NULL. */
const char *ondo_input_action_name(const ondo_node *node);

/* ---- Arguments (arguments.c) ---- */

typedef struct ondo_action_argument {
  ondo_place index; /* -1 if a live name is no action's */
  ondo_place name;
  int fixed; /* its index if that is known at load, else -1 */
  /* For a live name, that of the variable's default, or else an axis. */
  ondo_input_shape shape;
} ondo_action_argument;

/* False after reporting a mistake. */
bool ondo_lower_input_action(ondo_lowering *l, const ondo_node *node, ondo_action_argument *action);

/* The player of the object that blocks run as. */
ondo_place ondo_own_player(ondo_lowering *l);
/* That of a block's `.ForPlayer(n)`, or else `otherwise`. */
ondo_place ondo_lower_for_player(ondo_lowering *l, const ondo_use *use, ondo_place otherwise);

/* From a script's number for a player to the input module's; -1 if there is no such player. */
static inline int ondo_player_index(double player) {
  return player >= 1 && player <= ONDO_MOST_PLAYERS && player == (int)player ? (int)player - 1 : -1;
}

/* For a kernel whose first two arguments are a player and an action's index; NULL if either is none. */
static inline const ondo_reading *ondo_reading_of(const ondo_kernel_call *call) {
  int player = ondo_player_index(call->in[0]);
  return player < 0 || call->in[1] < 0 ? NULL : ondo_input_reading(call->runtime->input, player, (int)call->in[1]);
}

/* ---- Values (values.c) ---- */

/* The results of a kernel that describes an action or one of its events. */
enum { ONDO_OUT_X, ONDO_OUT_Y, ONDO_OUT_DIRECTED, ONDO_OUT_PRESSED, ONDO_OUT_HELD, ONDO_OUT_RELEASED, ONDO_OUT_COUNT };

/* That kernel, for the tick as a whole. */
void ondo_describe_reading(ondo_kernel_call *call);
/* Makes Input.Value() and its kin read these results. */
void ondo_provide_reading(ondo_lowering *l, ondo_input_shape shape, const ondo_place *out);
void ondo_provide_player(ondo_lowering *l, ondo_place player);

#endif
