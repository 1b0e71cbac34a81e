/* What lies behind ondo_objects.h: symbols, variants, and what the host knows of each object. */
#ifndef ONDO_API_OBJECTS_H
#define ONDO_API_OBJECTS_H

#include "base/texts.h"
#include "ondo.h"
#include "state/state.h"

struct ondo_game;

/* NULL for what is no handle, too. */
const ondo_slot *ondo_handle_find(const ondo_world *world, ondo_handle handle);

/* ---- Symbols and declarations (symbols.c) ---- */

bool ondo_symbol_is_valid(const ondo_world *world, ondo_symbol symbol);
/* The game's own copy of the name, which is how its tables know it; NULL if it has none. */
const char *ondo_symbol_in_game(const ondo_world *world, ondo_symbol symbol);
/* Of a name that the world's game declares. */
ondo_symbol ondo_symbol_of(const ondo_world *world, const char *name);
/* Fills the game's `declarations`, in an attempt on its arena. */
void ondo_declarations_list(ondo_world *world, struct ondo_game *game);

/* ---- Variants (variants.c) ---- */

static inline ondo_variant_type ondo_variant_type_of(ondo_type type) { return (ondo_variant_type)type; }

/* The value's components lie `stride` cells apart. */
void ondo_variant_from_cells(ondo_variant *value, const ondo_state *state, ondo_type type, const double *cells,
                             size_t stride);
/* False if the quaternion has no length. */
bool ondo_rotation_normalise(double *cells);
/* ONDO_ERROR_TYPE if it is of another type, and ONDO_ERROR_ARGUMENT for NULL text or a rotation without length. */
ondo_status ondo_variant_check(const ondo_variant *value, ondo_type type);
/* Checks it, and then needs memory only for text. An object that is gone becomes None. */
ondo_status ondo_variant_to_cells(const ondo_variant *value, ondo_state *state, ondo_type type, double *cells);

/* ---- What the host knows of each object (tenants.c). None of it is state. ---- */

typedef struct ondo_tenant {
  double handle, id; /* 0 for a vacant slot */
  uint64_t attachment;
  ondo_symbol script;
  bool heard_of;
} ondo_tenant;

/* NULL if the host knows nothing of it. */
const ondo_tenant *ondo_tenant_find(const ondo_world *world, double handle);

/* Tells the listener how the objects differ from those that it has heard of, now that the state was replaced. Its
 * context is the world. */
void ondo_tenants_reconcile(void *context);
/* Tells the listener of the objects that a lack of memory kept from it. */
void ondo_tenants_catch_up(ondo_world *world);
/* The game has gone, with all of its objects. */
void ondo_tenants_evict(ondo_world *world);

/* ---- Requests of machines and actions (behaviour.c) ---- */

/* It must follow the behaviour's family in a catalog. */
extern const struct ondo_family ondo_door_family;

/* ---- Previous poses (transforms.c) ---- */

/* As a tick begins, if the host has ever asked for them. */
void ondo_previous_poses_keep(ondo_world *world);

#endif
