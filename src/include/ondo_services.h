/* What the host provides to scripts by name, and their anchors. Included by ondo.h.
 *
 *   ondo_provide(world, "difficulty", (ondo_variant){ONDO_VARIANT_NUMBER, .number = 2});
 *
 *   Var.hp = 50 * Inject("difficulty") */
#ifndef ONDO_SERVICES_H
#define ONDO_SERVICES_H

#include "ondo.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Gives Inject(name) a constant in the loads and reloads that follow, in place of any that the host gave before. A game
 * that provides the name too fails to load. No object outlasts a load, so one is ONDO_ERROR_TYPE: use an anchor. */
ONDO_API ondo_status ondo_provide(ondo_world *world, const char *name, ondo_variant value);

/* These go by the name in a script's Anchor(name), and are legal wherever the functions of ondo_objects.h are. An
 * anchor that points to nothing, or to an object that is gone, gives 0. */
ONDO_API ondo_status ondo_anchor_get(const ondo_world *world, ondo_symbol anchor, ondo_handle *object);
/* `object` may be 0. When.Changed hears of it in the next Late phase. */
ONDO_API ondo_status ondo_anchor_set(ondo_world *world, ondo_symbol anchor, ondo_handle object);

#ifdef __cplusplus
}
#endif

#endif
