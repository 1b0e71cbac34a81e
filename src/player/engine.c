#include "engine.h"

#ifdef ONDO_WITH_CHIPMUNK
#include "console.h"
#include "ondo_chipmunk.h"

bool engine_attach(ondo_world *world) { return console_check(ondo_chipmunk_attach(world), "attach the physics"); }
#else
/* A game with a Body is then told so as it loads. */
bool engine_attach(ondo_world *world) { return (void)world, true; }
#endif
