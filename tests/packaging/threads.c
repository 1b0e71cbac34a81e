/* threads GAME...: plays each game in two worlds on two threads, and then alone, which must give the same state. */
#include <ondo_chipmunk.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { WORLDS = 2, TICKS = 40, KEY_D = 7 };

typedef struct run {
  const char *game;
  uint32_t seed;
  uint64_t hash;
} run;

#define MUST(call) must((call) == 0, #call)

static void must(bool worked, const char *call) {
  if (worked) return;
  fprintf(stderr, "%s failed\n", call);
  exit(1);
}

static void print_error(void *user, const ondo_diagnostic *diagnostic) {
  (void)user;
  if (diagnostic->severity == ONDO_ERROR) fprintf(stderr, "%s\n", diagnostic->text);
}

static ondo_status twice(ondo_call *call) {
  call->result.number = 2 * call->arguments[0].number;
  return ONDO_OK;
}

static void play_a_while(ondo_world *world) {
  MUST(ondo_input_push(world, &(ondo_input_event){.kind = ONDO_INPUT_KEY, .code = KEY_D, .down = true}));
  for (int tick = 0; tick < TICKS; tick++) MUST(ondo_tick(world));
  MUST(ondo_picture_get(world, 0.5, &(ondo_picture){.size = sizeof(ondo_picture)}));
}

static void play_and_rewind(ondo_world *world) {
  size_t size;
  MUST(ondo_snapshot_take(world, NULL, 0, &size) != ONDO_ERROR_ROOM);
  void *bytes = malloc(size);
  MUST(ondo_snapshot_take(world, bytes, size, &size));
  play_a_while(world);
  MUST(ondo_snapshot_restore(world, bytes, size));
  free(bytes);
}

static void save_and_load(ondo_world *world) {
  const char *bytes;
  size_t size;
  MUST(ondo_save_encode(world, &bytes, &size));
  MUST(ondo_save_decode(world, "save", bytes, size));
}

static void *play(void *argument) {
  run *self = argument;
  const ondo_world_desc desc = {.size = sizeof desc, .on_diagnostic = print_error, .seed = self->seed};
  ondo_world *world;
  MUST(ondo_world_create(&desc, &world));
  MUST(ondo_chipmunk_attach(world));
  MUST(ondo_register(world, "Twice(number x) -> number", twice, NULL));
  MUST(ondo_load(world, self->game));
  play_a_while(world);
  play_and_rewind(world);
  MUST(ondo_reload(world, NULL));
  save_and_load(world);
  play_a_while(world);
  MUST(ondo_hash(world, ONDO_HASH_ALL, &self->hash));
  MUST(ondo_quit(world));
  ondo_world_destroy(world);
  return NULL;
}

int main(int count, char **games) {
  for (int game = 1; game < count; game++) {
    /* The threads go first, so that they are the ones to meet whatever is set up on first use. */
    run runs[WORLDS];
    pthread_t threads[WORLDS];
    for (int i = 0; i < WORLDS; i++) {
      runs[i] = (run){games[game], .seed = i + 1};
      MUST(pthread_create(&threads[i], NULL, play, &runs[i]));
    }
    for (int i = 0; i < WORLDS; i++) MUST(pthread_join(threads[i], NULL));

    run alone = {games[game], .seed = 1};
    play(&alone);
    printf("%s\n", alone.hash == runs[0].hash ? "same" : "different");
  }
  return 0;
}
