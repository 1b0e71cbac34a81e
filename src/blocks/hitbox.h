/* The scripts' hitboxes, for the families that move things through them. */
#ifndef ONDO_BLOCKS_HITBOX_H
#define ONDO_BLOCKS_HITBOX_H

#include "compile/handler.h"
#include "space/contacts.h"

ondo_outlines *ondo_outlines_of(ondo_lowering *l);

/* The scripts of a kind, or with NULL of the game, that have a hitbox. It warns of a kind that has none. */
const ondo_script_set *ondo_with_hitboxes(ondo_lowering *l, const ondo_value *kind);

typedef struct ondo_contact_loop {
  ondo_event_loop loop;
  ondo_value other, point, normal;
} ondo_contact_loop;

/* For a trigger or, if `solid`, a collision event whose variant is its stage: begins the loop over the running object's
 * contacts. False after a mistake. */
bool ondo_contact_loop_begin(ondo_lowering *l, const ondo_use *use, bool solid, ondo_contact_loop *contacts);

#endif
