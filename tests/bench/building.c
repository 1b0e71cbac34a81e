/* Times games/chains.lua: building GAME PARTS BODIES. It prints the game's log, and then the best seconds of processor
 * time for three things: the tick of a load and the next, in which the engine gets the bodies; two ordinary ticks; and
 * a tick that checks the build against a target. */
#include "measuring.h"

#include "ondo_chipmunk.h"

#include <math.h>

/* The game follows the same schedule. */
enum { LOADS = 8, CHECKS = 20 };

static void log_line(void *user, const char *line, size_t length) {
  (void)user;
  printf("%.*s\n", (int)length, line);
}

static double time_ticks(ondo_world *world, int count) {
  const double began = processor_time();
  while (count--) insist(ondo_tick(world));
  return processor_time() - began;
}

int main(int argc, char **argv) {
  ondo_world *world;
  insist(argc == 4 ? ONDO_OK : ONDO_ERROR_ARGUMENT);
  const ondo_world_desc desc = {sizeof desc, .on_diagnostic = show, log_line};
  insist(ondo_world_create(&desc, &world));
  insist(ondo_chipmunk_attach(world));
  insist(ondo_set_argument(world, "parts", argv[2]));
  insist(ondo_set_argument(world, "bodies", argv[3]));
  insist(ondo_load(world, argv[1]));
  double load = INFINITY, ordinary = INFINITY, check = INFINITY;
  for (int i = 0; i < LOADS; i++) {
    load = fmin(load, time_ticks(world, 2));
    ordinary = fmin(ordinary, time_ticks(world, 2));
  }
  insist(ondo_tick(world));
  for (int i = 0; i < CHECKS; i++) check = fmin(check, time_ticks(world, 1));
  insist(ondo_quit(world));
  printf("%.9f %.9f %.9f\n", load, ordinary, check);
  ondo_world_destroy(world);
  return 0;
}
