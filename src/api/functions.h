/* What lies behind ondo_functions.h. Each registered function is a family of one block, in its world's catalog. */
#ifndef ONDO_API_FUNCTIONS_H
#define ONDO_API_FUNCTIONS_H

#include "compile/handler.h"

typedef struct ondo_host_parameter {
  const char *name;
  int accepts;
  bool rest, has_default;
  double default_number;
} ondo_host_parameter;

typedef struct ondo_signature {
  const char *name; /* with "Host." before it */
  bool takes_self;
  ondo_host_parameter *parameters;
  int result; /* as `accepts`; ONDO_ACCEPTS_NOTHING for none */
} ondo_signature;

/* Gives what is wrong with it, or NULL. All goes into the arena. */
const char *ondo_signature_parse(ondo_signature *signature, const char *text, ondo_arena *arena);

typedef struct ondo_host_function {
  ondo_block block; /* first, since that is what a node points to */
  ondo_family family;
  ondo_world *world;
  ondo_function_desc desc;
  ondo_signature signature;
} ondo_host_function;

/* The world's. It must not move. */
typedef struct ondo_functions {
  ondo_escape escape;
  ondo_arena arena;
  ondo_host_function **all;

  /* See pending.c. */
  ondo_buffer calls, first_calls;
  int free_call, pending_count;
} ondo_functions;

void ondo_functions_init(ondo_functions *functions, ondo_memory *memory);
void ondo_functions_free(ondo_functions *functions);

/* The lowering of every such block (lower.c). */
void ondo_host_function_lower(ondo_lowering *l, ondo_use *use);

/* ---- Pending calls (pending.c). They are no part of the state: an object's wait says which are wanted. ---- */

typedef enum ondo_call_stage {
  ONDO_CALL_UNKNOWN, /* the script waits for a call that this world never made */
  ONDO_CALL_PENDING,
  ONDO_CALL_FINISHED,
  ONDO_CALL_FAILED
} ondo_call_stage;

/* A place where a script waits for a call. */
typedef struct ondo_call_wait {
  ondo_symbol name; /* the same after a reload that keeps the wait */
  int script, column, point;
  int switch_off; /* the global that says that its handler has failed */
} ondo_call_wait;

#define ONDO_CALL_WAITS_PART "call waits"

typedef struct ondo_call_waits {
  ondo_call_wait *all;
} ondo_call_waits;

/* Cancels what the object has stopped waiting for, and gives a new call's ticket; 0 if memory ran out. */
ondo_ticket ondo_pending_begin(const ondo_host_function *function, double object, ondo_symbol wait, ondo_type result);
/* The function has returned. */
void ondo_pending_started(ondo_world *world, const ondo_call *made, bool stays_pending);
/* `value` gets a finished call's result, or a failed one's error as text. */
ondo_call_stage ondo_pending_poll(const ondo_world *world, double object, ondo_symbol wait, ondo_variant *value);

/* Cancels the calls that nothing waits for any more, or all of them. */
void ondo_pending_sweep(ondo_world *world, bool all);

#endif
