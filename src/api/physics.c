/* The functions of ondo_physics.h. */
#include "api/world.h"
