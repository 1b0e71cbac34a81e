/* Rigid bodies: the interface between a world and a physics engine. */
#ifndef ONDO_PHYSICS_H
#define ONDO_PHYSICS_H

#include "ondo.h"

typedef struct ondo_physics {
  size_t size;
  int dimensions; /* 0 without an engine */
} ondo_physics;

#endif
