/* Times a hot reload, a snapshot and a restore: time GAME COUNT, for a game that makes COUNT objects of Game.Arg.crowd.
 * Each figure is the best of several, in real time, beside what it is held to. */
#include "measuring.h"

#include <math.h>
#include <string.h>

enum { WARM_TICKS = 30, RELOADS = 30, COPIES = 200 };

/* The main file gains a line that counts the edits. */
static ondo_status read_edited(void *edits, const char *path, ondo_file *file) {
  FILE *stream = fopen(path, "rb");
  if (!stream) return ONDO_ERROR_NOT_FOUND;
  char piece[16384];
  for (size_t size; (size = fread(piece, 1, sizeof piece, stream)) > 0;) ondo_file_append(file, piece, size);
  fclose(stream);
  if (!strstr(path, "main.lua")) return ONDO_OK;
  return ondo_file_append(file, piece, (size_t)snprintf(piece, sizeof piece, "\nGVar.edits = %d\n", *(int *)edits));
}

static uint64_t revision_of(const ondo_world *world) {
  ondo_game_info info = {sizeof info};
  insist(ondo_game_describe(world, &info));
  return info.revision;
}

static void time_reloads(ondo_world *world, int *edits) {
  double best = INFINITY;
  for (int i = 0; i < RELOADS; i++) {
    uint64_t revision = revision_of(world);
    ++*edits;
    double began = real_time();
    insist(ondo_watch(world, 1));
    best = fmin(best, real_time() - began);
    insist(revision_of(world) > revision ? ondo_tick(world) : ONDO_ERROR_STATE);
  }
  printf("reload    %7.2f ms   %.2f of a 60 Hz frame\n", best * 1e3, best * 60);
}

/* Or the compiler would copy only once. */
static void *(*const volatile copy_bytes)(void *, const void *, size_t) = memcpy;

static void time_snapshots(ondo_world *world) {
  size_t size;
  ondo_snapshot_take(world, NULL, 0, &size);
  char *snapshot = calloc(size, 1), *copy = calloc(size, 1);
  double take = INFINITY, restore = INFINITY, plain = INFINITY;
  insist(snapshot && copy ? ONDO_OK : ONDO_ERROR_MEMORY);
  for (int i = 0; i < COPIES; i++) {
    double began = real_time();
    insist(ondo_snapshot_take(world, snapshot, size, &size));
    take = fmin(take, real_time() - began);
  }
  for (int i = 0; i < COPIES; i++) {
    double began = real_time();
    insist(ondo_snapshot_restore(world, snapshot, size));
    restore = fmin(restore, real_time() - began);
  }
  for (int i = 0; i < COPIES; i++) {
    double began = real_time();
    copy_bytes(copy, snapshot, size);
    plain = fmin(plain, real_time() - began);
  }
  insist(ondo_snapshot_restore(world, copy, size));
  printf("snapshot  %7.2f ms   %.2f times a memcpy of its %zu bytes\n", take * 1e3, take / plain, size);
  printf("restore   %7.2f ms   %.2f times\n", restore * 1e3, restore / plain);
  free(snapshot);
  free(copy);
}

int main(int argc, char **argv) {
  int edits = 0;
  ondo_world *world;
  ondo_stats stats = {sizeof stats};
  insist(argc == 3 ? ONDO_OK : ONDO_ERROR_ARGUMENT);
  insist(ondo_world_create(&(ondo_world_desc){sizeof(ondo_world_desc), &edits, NULL, read_edited, show}, &world));
  insist(ondo_set_argument(world, "crowd", argv[2]));
  insist(ondo_load(world, argv[1]));
  for (int tick = 0; tick < WARM_TICKS; tick++) insist(ondo_tick(world));
  insist(ondo_world_stats(world, &stats));
  printf("Real time, with %llu objects:\n", (unsigned long long)stats.objects);
  time_snapshots(world);
  time_reloads(world, &edits);
  ondo_world_destroy(world);
  return 0;
}
