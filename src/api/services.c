/* The functions of ondo_services.h. */
#include "api/world.h"

void ondo_provisions_free(ondo_world *world) { (void)world; }
