/* Each object's stream of random numbers. */
#ifndef ONDO_BLOCKS_RANDOM_H
#define ONDO_BLOCKS_RANDOM_H

#include "compile/lower.h"

/* The next number, from 0 to below 1, of the object that blocks run as. */
ondo_place ondo_random(ondo_lowering *l);

#endif
