/* Finding which objects of two scripts overlap. */
#ifndef ONDO_SPACE_PAIRS_H
#define ONDO_SPACE_PAIRS_H

#include "space/space.h"

/* Adds a contact for each enabled object of `listener` and each of `other` that it overlaps, in no promised order. */
void ondo_pairs_find(const ondo_runtime *runtime, int listener, int other);

#endif
