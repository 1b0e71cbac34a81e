/* Looking into a running game, for an inspector, a profiler or a log of the host's. Included by ondo.h.
 *
 * None of this changes what the game does, its hash or its saves. Each struct here, with all that it points to, is
 * valid only during the callback that receives it. The `ondo_inspect_` functions never allocate, and are legal wherever
 * those of ondo_objects.h are. From either header, a `visit` may call only ondo_object_describe. */
#include "ondo.h"

#ifndef ONDO_INSPECT_H
#define ONDO_INSPECT_H

#ifdef __cplusplus
extern "C" {
#endif

/* ---- What an object holds and does ---- */

/* Each with its `name`, and what else it gives. */
typedef enum ondo_detail_kind {
  ONDO_DETAIL_VARIABLE,   /* `value`. Those of the profile are globals named "Profile.x". */
  ONDO_DETAIL_LIST,       /* `value` is its length; its items follow */
  ONDO_DETAIL_ITEM,       /* its list's name; `value` */
  ONDO_DETAIL_MACHINE,    /* its active states follow, outermost first, and then those that it holds */
  ONDO_DETAIL_STATE,      /* `seconds` since it was entered; its arguments follow, as variables */
  ONDO_DETAIL_HELD_STATE, /* pushed, and waiting below a higher priority */
  ONDO_DETAIL_ACTION,     /* an active one; `seconds` until its Duration is over */
  ONDO_DETAIL_TREE,       /* its running nodes follow, from the root */
  ONDO_DETAIL_NODE,       /* such as "Sequence"; `value` is the name of its state or action, if it has one */
  ONDO_DETAIL_WAIT        /* the handler, state, action or task that waits; `seconds` until it goes on */
} ondo_detail_kind;

typedef struct ondo_detail {
  ondo_detail_kind kind;
  int depth; /* from 0; it is part of the last detail before it that has one less */
  const char *name;
  const char *file; /* where it is declared, or the block that it waits at; NULL for variables, lists and items */
  int line;
  double seconds;     /* negative if there is no such time, as for a WaitUntil */
  ondo_variant value; /* ONDO_VARIANT_NONE if it has none */
} ondo_detail;

/* Visits the variables of an object or of ONDO_GLOBALS, and then its machines, actions, trees and waits. */
ONDO_API ondo_status ondo_inspect_object(const ondo_world *world, ondo_handle object,
                                         void (*visit)(void *user, const ondo_detail *detail), void *user);

/* ---- Hitboxes ---- */

/* In 2D, a disc and a rectangle. */
typedef enum ondo_hitbox_shape { ONDO_HITBOX_SPHERE, ONDO_HITBOX_BOX } ondo_hitbox_shape;

/* In world space. In 2D only the first two of everything count. */
typedef struct ondo_hitbox_info {
  ondo_handle object;
  ondo_hitbox_shape shape;
  bool solid; /* its object has a Body */
  bool one_way;
  double center[3];
  double half[3];    /* half of each side of a box; for a sphere, each is the radius */
  double axes[3][3]; /* of a box, with length 1 */
} ondo_hitbox_info;

/* Visits the hitboxes of all objects that have settled and are enabled. */
ONDO_API ondo_status ondo_inspect_hitboxes(const ondo_world *world,
                                           void (*visit)(void *user, const ondo_hitbox_info *hitbox), void *user);

/* ---- Handlers, and their time ---- */

/* What the compiler proved. A pass with very few objects takes them one by one all the same. */
typedef enum ondo_batching {
  ONDO_BATCHING_FULL,
  ONDO_BATCHING_PARTIAL, /* objects that reach a serial block, a Call or the host finish one by one */
  ONDO_BATCHING_NONE
} ondo_batching;

typedef struct ondo_handler_info {
  ondo_symbol script;
  const char *title; /* as ondo_explain gives it, such as On.Input("Fire") */
  const char *file;
  int line;
  ondo_batching batching;
  bool failed; /* so it is switched off until the next reload */

  /* Since ondo_time_handlers, or since the game's `revision` last rose. They include whatever it ran at once, such as
   * the Enter of a state that it switched to. */
  double seconds;
  uint64_t passes;
} ondo_handler_info;

/* Visits the game's handlers by script, in an order that lasts as long as its `revision`. */
ONDO_API ondo_status ondo_inspect_handlers(const ondo_world *world,
                                           void (*visit)(void *user, const ondo_handler_info *handler), void *user);

/* Lends the world a steady clock, in seconds, which it reads before and after each pass of a handler; or with NULL
 * takes it back, after which ticks cost what they did before. Either way all totals start again from zero. */
ONDO_API ondo_status ondo_time_handlers(ondo_world *world, double (*clock)(void *user), void *user);

/* ---- Tracing machines and actions ---- */

/* Each with what its `name` and its `other` are. */
typedef enum ondo_trace_kind {
  ONDO_TRACE_STATE,                 /* the innermost states to be entered and left; either is NULL for none */
  ONDO_TRACE_START,                 /* the action */
  ONDO_TRACE_END,                   /* the action */
  ONDO_TRACE_CANCEL,                /* the action */
  ONDO_TRACE_REFUSED_BY_BLOCKER,    /* the action or combo that was refused, and its Action.Blocker() */
  ONDO_TRACE_REFUSED_BY_COOLDOWN,   /* the action that its Cooldown refused */
  ONDO_TRACE_REFUSED_BY_REQUIREMENT /* the action that one of its Requires refused */
} ondo_trace_kind;

typedef struct ondo_trace {
  ondo_trace_kind kind;
  uint64_t tick;
  ondo_handle object;
  uint64_t id; /* the object's, since `on_trace` cannot describe it */
  ondo_symbol script;
  const char *machine; /* of a state; else NULL */
  const char *name, *other;
  const char *file; /* of the block or transition that asked; if none did, of the machine's or action's declaration */
  int line;
} ondo_trace;

/* Has the world's games compiled to report each of these, just before the blocks that it runs. They come in order with
 * the log, and alike in every ondo_execution. The retries of a buffered activation are not refusals. Saves pass
 * between a world that traces and one that does not, but snapshots give ONDO_ERROR_FORMAT. NULL, the default, is no
 * trace. ONDO_ERROR_STATE once the world has a game. */
ONDO_API ondo_status ondo_trace_behavior(ondo_world *world, void (*on_trace)(void *user, const ondo_trace *trace),
                                         void *user);

#ifdef __cplusplus
}
#endif

#endif
