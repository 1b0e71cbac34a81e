/* The host's C functions, as blocks. Included by ondo.h.
 *
 *   static ondo_status heal(ondo_call *call) {
 *     call->result.number = restore_health(call->user, call->arguments[0].object, call->arguments[1].number);
 *     return ONDO_OK;
 *   }
 *   ondo_register(world, "Heal(object target, number amount) -> number", heal, game);
 *
 *   On.Input("Fire").IsPressed().Do(Debug.Log(Host.Heal(Object.Self(), 5)))
 *
 * A signature is a name, which may have dots, its parameters, and perhaps `-> type`. The types are number, bool, text,
 * vector2, vector3, color and object, and position and rotation, which are whichever the game's space uses. A number or
 * a bool may have a default, as in `number amount = 1`. The last parameter may take all further arguments, as in
 * `number... values`; there the type `value` takes any. A first parameter that is only `self` is not written in the
 * script: it asks for the object that runs the block.
 *
 * Arguments are checked when the game loads, so a function gets exactly the types that it asked for. */
#ifndef ONDO_FUNCTIONS_H
#define ONDO_FUNCTIONS_H

#include "ondo.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Names one call for as long as it is pending. Never 0. */
typedef uint64_t ondo_ticket;

/* Valid only during the call. */
typedef struct ondo_call {
  ondo_world *world;
  void *user;
  ondo_handle self;         /* 0 unless the signature has `self` */
  uint64_t self_attachment; /* see ondo_object_attach */
  const ondo_variant *arguments;
  size_t count;
  ondo_ticket ticket; /* if the function may stay pending */

  /* For the function to set. The library copies these texts after it has returned, so they must outlive its locals. */
  ondo_variant result; /* it comes with its type, and zero */
  const char *error;   /* optional: what went wrong */
} ondo_call;

/* Any status but ONDO_OK and ONDO_PENDING is reported at the script's line, and switches that handler off. */
typedef ondo_status ondo_function(ondo_call *call);

/* Many calls at once. Each component of each argument is an array of `count` doubles, in the signature's order: so a
 * vector3 is three arrays. A bool is 0 or 1, and an object, `self` too, is its handle. No two arrays of results overlap
 * each other or the arguments. */
typedef struct ondo_columns {
  void *user;
  size_t count;
  const double *const *arguments;
  size_t argument_count; /* of arrays */
  double *const *results;
} ondo_columns;

/* Zero means the default in every field but `size`, `signature` and one of the two functions. */
typedef struct ondo_function_desc {
  size_t size; /* sizeof(ondo_function_desc) */
  const char *signature;
  ondo_function *function;
  void *user;

  /* Its result depends only on its arguments and on what stays the same throughout a phase of the tick, and it changes
   * nothing. Handlers that use it stay batched, and no object steps aside. It may be called in any order, once for
   * several equal calls, or for objects that will not use its result. If it fails, that is reported once, and the
   * result is zero. */
  bool pure;
  /* A pure function that takes whole columns, in place of `function`. Its signature can have no text. */
  void (*columns)(const ondo_columns *columns);

  /* With this, `function` may return ONDO_PENDING, and the script then waits until the host finishes the call. Such a
   * block is a statement, and gives its result with `.Into(variable)`.
   *
   * This is called, by the end of the tick, if the script stops waiting first: its state was left, its object
   * destroyed, or the world ended. It gets the call as it was made, less its arguments, and may not touch objects. A
   * reload that keeps the wait and the arguments as written keeps the call. A load or a restore cancels all. A script
   * that still waits for a cancelled call makes it anew when its waits next resume. */
  void (*cancel)(const ondo_call *call);
} ondo_function_desc;

/* Both make `Host.Name` a block of the loads and reloads that follow. A signature that is malformed, or whose name is
 * taken, is reported with the cause and gives ONDO_ERROR_ARGUMENT. */
ONDO_API ondo_status ondo_register(ondo_world *world, const char *signature, ondo_function *function, void *user);
ONDO_API ondo_status ondo_register_function(ondo_world *world, const ondo_function_desc *desc);

/* End a pending call; the script goes on in the next Resume phase. A failure is a mistake: it is reported once for its
 * line, and ends that run of the handler. For an outcome that scripts should expect, such as "no path", finish with a
 * result. `result` is NULL for a function without one. A call that is over is ONDO_ERROR_NOT_FOUND. They are legal
 * wherever the functions of ondo_objects.h are. */
ONDO_API ondo_status ondo_call_finish(ondo_world *world, ondo_ticket ticket, const ondo_variant *result);
ONDO_API ondo_status ondo_call_fail(ondo_world *world, ondo_ticket ticket, const char *error);

#ifdef __cplusplus
}
#endif

#endif
