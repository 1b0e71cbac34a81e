/* Random input: keys, the mouse, and pads that come and go. */
#ifndef ONDO_TESTS_SOAK_MONKEY_H
#define ONDO_TESTS_SOAK_MONKEY_H

#include "ondo.h"

/* Start from zero, but for the seed. */
typedef struct monkey {
  uint64_t seed;
} monkey;

/* From 0 to below `count`. */
int monkey_roll(monkey *m, int count);

/* Pushes one tick's input. */
ondo_status monkey_act(monkey *m, ondo_world *world);

#endif
