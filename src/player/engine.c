#include "engine.h"

bool engine_attach(ondo_world *world, engine **attached) { return (void)world, (void)attached, true; }
void engine_free(engine *attached) { (void)attached; }
