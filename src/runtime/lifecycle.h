/* Requests to spawn, destroy, disable and enable. The world acts on them when it settles. */
#ifndef ONDO_RUNTIME_LIFECYCLE_H
#define ONDO_RUNTIME_LIFECYCLE_H

#include "runtime/runtime.h"

/* The columns of the two request tables. Only the toggles have the second. */
enum { ONDO_REQUEST_OBJECT, ONDO_REQUEST_ENABLED };

void ondo_lifecycle_declare(ondo_settings *settings, ondo_arena *arena);

/* The script that this text names, or -1 once it has warned that there is none to instantiate. */
int ondo_script_named(ondo_runtime *runtime, double text, ondo_where where);
/* Returns the new object's row, or -1 once it has reported why there is none. */
int ondo_request_spawn(ondo_runtime *runtime, int script, ondo_where where);
/* An object that destroys itself starts nothing more; any other lives until the world settles. */
void ondo_request_destroy(ondo_runtime *runtime, double handle, bool by_itself, ondo_where where);
/* Takes effect at once; the request is for On.Enable or On.Disable. */
void ondo_request_enable(ondo_runtime *runtime, double handle, bool enabled, ondo_where where);

#endif
