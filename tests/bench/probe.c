/* Runs a game and measures it from within: probe GAME TICKS [NAME=VALUE...]. Each line that it prints is a word and a
 * value: `load` and `ticks` in seconds of processor time, a `tick` for each in real seconds, the `bytes` that the world
 * holds after them, and a `log` for each line of the game's. */
#include "measuring.h"

#include <string.h>

static void log_line(void *user, const char *line, size_t length) {
  (void)user;
  printf("log %.*s\n", (int)length, line);
}

static void set_argument(ondo_world *world, char *setting) {
  char *equals = strchr(setting, '=');
  if (equals) *equals = 0;
  insist(equals ? ondo_set_argument(world, setting, equals + 1) : ONDO_ERROR_ARGUMENT);
}

static void time_ticks(ondo_world *world, size_t count) {
  double *moments = calloc(count + 1, sizeof *moments);
  insist(moments ? ONDO_OK : ONDO_ERROR_MEMORY);
  const double began = processor_time();
  /* Asking for processor time takes a call of the kernel, which is too slow for each tick. */
  moments[0] = real_time();
  for (size_t i = 1; i <= count; i++) {
    insist(ondo_tick(world));
    moments[i] = real_time();
  }
  printf("ticks %.9f\n", processor_time() - began);
  for (size_t i = 0; i < count; i++) printf("tick %.9f\n", moments[i + 1] - moments[i]);
  free(moments);
}

int main(int argc, char **argv) {
  ondo_world *world;
  ondo_stats stats = {sizeof stats};
  insist(argc >= 3 ? ONDO_OK : ONDO_ERROR_ARGUMENT);
  insist(ondo_world_create(&(ondo_world_desc){sizeof(ondo_world_desc), .on_diagnostic = show, log_line}, &world));
  for (int i = 3; i < argc; i++) set_argument(world, argv[i]);

  const double began = processor_time();
  insist(ondo_load(world, argv[1]));
  printf("load %.9f\n", processor_time() - began);
  time_ticks(world, strtoul(argv[2], NULL, 10));
  insist(ondo_quit(world));
  insist(ondo_world_stats(world, &stats));
  printf("bytes %llu\n", (unsigned long long)stats.bytes);
  ondo_world_destroy(world);
  return stats.errors || stats.warnings;
}
