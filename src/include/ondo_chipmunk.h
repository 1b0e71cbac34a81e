/* ondo-chipmunk: rigid bodies for 2D games, by Chipmunk2D 7.
 *
 *   ondo_world_create(&desc, &world);
 *   ondo_chipmunk_attach(world);
 *   ondo_load(world, "game/");
 *
 * There is nothing to free: the world ends the engine's scenes. Their memory comes from the C library, not from the
 * world's allocator, and Chipmunk does not survive running out of it.
 *
 * A Chipmunk that was built without NDEBUG, as Debian's is, greets its first scene on standard output. With glibc the
 * greeting is withheld: `stdout` is flushed and locked while a scene is made, and the host loses nothing. */
#ifndef ONDO_CHIPMUNK_H
#define ONDO_CHIPMUNK_H

#include "ondo_physics.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As ondo_physics_attach. A game without bodies never reaches Chipmunk. */
ONDO_API ondo_status ondo_chipmunk_attach(ondo_world *world);

#ifdef __cplusplus
}
#endif

#endif
