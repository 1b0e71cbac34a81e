/* Equality, for the families that compare values. */
#ifndef ONDO_BLOCKS_LOGIC_H
#define ONDO_BLOCKS_LOGIC_H

#include "compile/lower.h"

/* The handle of a destroyed object differs from None's, though the two are the same to a script. */
ondo_value ondo_alive_or_none(ondo_lowering *l, ondo_value object);
/* Of two values of one type. */
ondo_place ondo_equal(ondo_lowering *l, ondo_value a, ondo_value b);

#endif
