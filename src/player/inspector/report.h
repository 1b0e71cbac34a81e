/* Puts what an object holds and does into the rows of a panel. */
#ifndef ONDO_PLAYER_INSPECTOR_REPORT_H
#define ONDO_PLAYER_INSPECTOR_REPORT_H

#include "inspector/panel.h"

/* Both replace the panel's rows. */
void report_object(panel *to, ondo_world *world, int dimensions, const ondo_object_info *object);
void report_globals(panel *to, const ondo_world *world);

#endif
