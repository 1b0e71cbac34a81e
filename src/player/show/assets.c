#include "show/assets.h"

bool assets_refresh(assets **held, const ondo_world *world) { return (void)held, (void)world, true; }
void assets_free(assets *held) { (void)held; }
