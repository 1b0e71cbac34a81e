/* Takes out of a state that was just carried over what the edit has left without a meaning, with a note. */
#ifndef ONDO_WORLD_MEND_H
#define ONDO_WORLD_MEND_H

#include "input/map.h"
#include "state/carry.h"

void ondo_mend_menus(ondo_carry *carry);
void ondo_mend_input_modes(ondo_carry *carry, const ondo_input_map *map);

#endif
