/* For the families whose events are about some objects. */
#ifndef ONDO_BLOCKS_EVENT_H
#define ONDO_BLOCKS_EVENT_H

#include "compile/lower.h"

/* Fires the present event for each of the runtime's subjects that is of this kind, as Event.Object(). */
void ondo_fire_for_subjects(ondo_lowering *l, const ondo_script_set *kind);

#endif
