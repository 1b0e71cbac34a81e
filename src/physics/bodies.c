#include "physics/bodies.h"

bool ondo_bodies_init(ondo_bodies *bodies, const void *part, const ondo_physics *engine, ondo_runtime *runtime) {
  (void)part, (void)runtime;
  bodies->engine = engine;
  return true;
}

void ondo_bodies_free(ondo_bodies *bodies) { (void)bodies; }
void ondo_bodies_step(ondo_runtime *runtime, bool paused) { (void)runtime, (void)paused; }
void ondo_bodies_resume(ondo_runtime *runtime) { (void)runtime; }
