/* Takes out of a state that was just carried over what the edit has left without a meaning, with a note. */
#ifndef ONDO_WORLD_MEND_H
#define ONDO_WORLD_MEND_H

#include "compile/program.h"
#include "input/map.h"
#include "state/carry.h"

void ondo_mend_menus(ondo_carry *carry);
void ondo_mend_input_modes(ondo_carry *carry, const ondo_input_map *map);
/* For a reload, which does not give them to the objects that exist. */
void ondo_note_new_children(ondo_carry *carry, const ondo_program *program);

#endif
