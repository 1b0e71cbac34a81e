/* Which hitboxes overlap. Only pairs of scripts that a handler listens to are tested, and of two solids the physics
 * engine is believed. A table keeps each listener's contacts from one tick to the next, which is what tells entering,
 * staying and leaving apart. */
#ifndef ONDO_SPACE_CONTACTS_H
#define ONDO_SPACE_CONTACTS_H

#include "space/space.h"

typedef enum ondo_contact_stage {
  ONDO_CONTACT_ENTER,
  ONDO_CONTACT_STAY,
  ONDO_CONTACT_EXIT,
  ONDO_CONTACT_DORMANT
} ondo_contact_stage;

typedef struct ondo_contact {
  double other, other_id;
  const char *other_script; /* its name, which outlasts the object */
  ondo_point point;
  ondo_contact_stage stage;
  int script, row;   /* of the listener */
  bool solid;        /* a collision, not a trigger */
  ondo_point normal; /* of a collision: the way that the other pushes */
} ondo_contact;

/* Returns the index of the new table. */
int ondo_contacts_declare(ondo_schema *schema, ondo_arena *arena);

/* For the update under way. */
void ondo_contacts_add(ondo_space *space, const ondo_contact *contact);

/* Two solid objects that the physics engine found touching. */
typedef struct ondo_touch {
  double a, b;
  ondo_point point, normal; /* the way that b pushes a */
} ondo_touch;

/* Keeps it for the next update, if either listens. False if memory ran out. */
bool ondo_contacts_add_touch(ondo_runtime *runtime, const ondo_touch *touch);

/* Finds this tick's contacts. During a pause, those of scripts that stand still stay as they are. */
void ondo_contacts_update(ondo_runtime *runtime, bool paused);

/* What a handler hears. */
typedef struct ondo_contact_filter {
  ondo_contact_stage stage;
  const ondo_script_set *kind; /* NULL for any */
  bool solid;
} ondo_contact_filter;

/* Fills the runtime's inbox with a script's contacts that pass the filter, each object's by the other's id. An item's
 * `index` is its place in the space's `contacts`. */
void ondo_contacts_fill_inbox(ondo_runtime *runtime, int script, const ondo_contact_filter *filter);

#endif
