#include "engine.h"

#ifdef ONDO_WITH_CHIPMUNK
#include "console.h"
#include "ondo_chipmunk.h"

static bool attach(ondo_world *world) { return console_check(ondo_chipmunk_attach(world), "attach the physics"); }
#else
/* A game with a Body is then told so as it loads. */
static bool attach(ondo_world *world) { return (void)world, true; }
#endif

bool engine_attach(ondo_world *world, engine **attached) {
  *attached = NULL;
  return attach(world);
}

/* The world ends Chipmunk's scenes, and there is nothing else. */
void engine_free(engine *attached) { (void)attached; }
