/* Places that hold a value: variables, fields and their components, of this object, another or the world. */
#ifndef ONDO_COMPILE_STORAGE_H
#define ONDO_COMPILE_STORAGE_H

#include "compile/lower.h"

/* Where each script keeps the field of one name and type. */
typedef struct ondo_accessor {
  const char *name;
  int column;       /* in the scripts outside the range; 0 if they have none */
  int first, count; /* the range of scripts... */
  struct ondo_spot {
    int column, capacity; /* ...and for each, 0 if it has none; and the room of a list */
  } * spots;
} ondo_accessor;

static inline int ondo_accessor_column(const ondo_accessor *accessor, int script) {
  unsigned spot = (unsigned)(script - accessor->first);
  return spot < (unsigned)accessor->count ? accessor->spots[spot].column : accessor->column;
}

typedef struct ondo_storage {
  ondo_type type; /* unknown until a write has given it one */
  bool is_list;
  const char *title; /* for messages */

  /* Either places in this object, the world or this run (of a list, only the column of its length)... */
  ondo_place at[ONDO_WIDEST];
  int capacity;
  /* ...or the cells of a written list... */
  const double *constant;
  /* ...or a field of some object. */
  const ondo_accessor *accessor;
  ondo_value owner;
  int component; /* the first, within the field */

  const char *name;                 /* of the field */
  struct ondo_variable **variables; /* the author's variables that it may be */
  bool partial;                     /* it is only a component of them */
  const ondo_script_set *scripts;   /* as in ondo_value */
  bool open;
} ondo_storage;

/* The object that blocks run as. */
ondo_value ondo_self(ondo_lowering *l);

/* A field that every script has in the same place, of the object that blocks run as, or of `owner`. */
ondo_storage ondo_storage_of_self(ondo_lowering *l, ondo_field field);
ondo_storage ondo_storage_of_object(ondo_lowering *l, const ondo_value *owner, ondo_field field);
/* Columns from `first` on. */
ondo_storage ondo_storage_at(ondo_field field, ondo_place first);
/* A field that ondo_field_need added to some scripts. */
ondo_storage ondo_storage_by_name(ondo_lowering *l, const ondo_value *owner, ondo_field field);
/* A field of the object that blocks run as, which is added to whichever scripts need it. */
ondo_storage ondo_storage_on_demand(ondo_lowering *l, ondo_field field);
/* Room for a value until the run ends; with a name, through waits and edits too. `start` may be NULL. */
ondo_storage ondo_storage_named(ondo_lowering *l, ondo_type type, const char *name, const double *start);
/* Room that holds `value`. With a role it lasts through the waits of the block that ondo_nest_enter last entered. Saves
 * hold it under that role, so a role keeps its meaning for ever. */
ondo_storage ondo_hold(ondo_lowering *l, ondo_value value, const char *role);
ondo_storage ondo_storage_component(ondo_storage whole, int component);

/* These three leave lists to the list blocks, and know nothing of type inference: see variables.h. */
ondo_value ondo_storage_load(ondo_lowering *l, const ondo_storage *storage);
void ondo_storage_store(ondo_lowering *l, const ondo_storage *storage, ondo_value value);
/* storage = storage op value. A batch can queue this for another object, where a load and a store would be serial. */
void ondo_storage_update(ondo_lowering *l, const ondo_storage *storage, ondo_op op, ondo_value value);

/* What a kernel declares in order to touch this storage. */
ondo_access ondo_storage_access(const ondo_storage *storage, bool writes);

#endif
