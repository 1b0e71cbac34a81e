/* The author's variables, and what is inferred about them. */
#ifndef ONDO_COMPILE_VARIABLES_H
#define ONDO_COMPILE_VARIABLES_H

#include "compile/storage.h"

typedef enum ondo_scope { ONDO_SCOPE_OBJECT, ONDO_SCOPE_WORLD, ONDO_SCOPE_RUN, ONDO_SCOPE_PROFILE } ondo_scope;

/* "Var", "GVar" and so on. */
const char *ondo_scope_name(ondo_scope scope);

typedef struct ondo_variable {
  const char *name;
  ondo_scope scope;
  int script;            /* or ONDO_WORLD */
  const ondo_node *list; /* of a Local: the blocks of its run; NULL for the declaration that all of them start from */
  ondo_field field;      /* its type is unknown until declared or inferred */
  ondo_type hint;
  double start[ONDO_WIDEST];      /* of a Local */
  const ondo_script_set *scripts; /* that blocks put into it */
  bool declared, written, read;
  bool supplied;    /* by .With, which is no write */
  ondo_where where; /* of its declaration or first write */
  int rank;         /* among the object variables of its name, from 1 */
} ondo_variable;

/* `Var.hp = 100` and its kin. */
void ondo_variable_declare(ondo_lowering *l, ondo_scope scope, const char *name, const ondo_value *value);
/* `Var.hp`, `GVar.score` or `Local.x`, here. */
ondo_storage ondo_variable_storage(ondo_lowering *l, ondo_scope scope, const char *name);
/* `owner.Var.name`. With `required`, it is a mistake if none of the owner's scripts has it. */
ondo_storage ondo_variable_of_object(ondo_lowering *l, const ondo_value *owner, const char *name, bool required);

/* Loads, and reports a variable that nothing gives a value. */
ondo_value ondo_read(ondo_lowering *l, const ondo_storage *storage);
/* Learns from a write of `value`. Returns false if the storage has no type yet, so there is nothing to emit. */
bool ondo_note_write(ondo_lowering *l, const ondo_storage *storage, const ondo_value *value);
/* Learns only which objects it may hold. */
void ondo_note_objects(ondo_lowering *l, const ondo_storage *storage, const ondo_value *value);
/* Learns from a value in `.With`. */
void ondo_note_supplied(ondo_lowering *l, const ondo_storage *storage, const ondo_value *value);
/* Learns from a write that only suggests a type. Returns as ondo_note_write. */
bool ondo_note_hint(ondo_lowering *l, const ondo_storage *storage, ondo_type hint);
/* Learns, converts and stores; not for lists. */
void ondo_write(ondo_lowering *l, const ondo_storage *storage, ondo_value value);

/* Gives each Local of the run its starting value. */
void ondo_locals_begin(ondo_lowering *l);

/* For the compiler. */
bool ondo_variables_any_untyped(const ondo_compiler *compiler);
void ondo_variables_guess(ondo_compiler *compiler);
void ondo_variables_warn_unread(ondo_compiler *compiler);
/* Whether the node is one such as `Var.hp`, and some variable of that name has this type. */
bool ondo_variable_node_may_be(const ondo_compiler *compiler, const ondo_node *node, ondo_type type);

#endif
