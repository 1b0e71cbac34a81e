/* Plays each sample for a long time in one world, with random input and reloads, and loads it again whenever it quits:
 *
 *   soak [--minutes N] [--seed N] [SAMPLE...]
 *
 * A sample fails on any warning or error, or if its memory grows. The output is TAP. */
#include "game.h"
#include "monkey.h"
#include "ondo_chipmunk.h"
#include "timeline.h"

#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RATE = 60, TICKS_A_MINUTE = 60 * RATE, THIRDS = 3, LONGEST_PATH = 4096 };

typedef struct sample {
  const char *name;
  const char *round; /* how the name of the script that begins a round starts */
  /* Random input seldom wins, so every other load begins with so many ticks of the sample's winning timeline. */
  int guided_ticks;
} sample;

static const sample samples[] = {
    {"hello", "Ship"},          {"arena", "Arena"},        {"platformer", "Level", 1500}, {"brawler", "Stage", 3100},
    {"sokoban", "Level", 1650}, {"workshop", "Main", 300}, {"embed-game", "Level"},
};

/* The least and the most that were seen between ticks. */
typedef struct range {
  uint64_t least, most;
} range;

typedef struct soak {
  const sample *sample;
  char folder[LONGEST_PATH];
  ondo_world *world;
  game *engine; /* embed-game's */
  monkey monkey;
  timeline *guide;
  uint64_t loads, reloads, rounds, spawns, complaints;
  long round_ticks;
  uint64_t last_id, round_id; /* of the newest object, and of the one that began this round */
  range world_bytes[THIRDS], heap_bytes[THIRDS];
} soak;

static void complain(void *user, const ondo_diagnostic *diagnostic) {
  soak *s = user;
  if (diagnostic->severity != ONDO_NOTE && s->complaints++ < 10) printf("# %s\n", diagnostic->text);
}

/* Each reload finds the main file edited: a variable and its handler have gone, and others have come. */
static ondo_status read_edited(void *user, const char *path, ondo_file *file) {
  const soak *s = user;
  blob text = {0};
  char edit[200];
  const int length = snprintf(
      edit, sizeof edit, "\nGVar.edit%" PRIu64 " = '' On.Every(1).Do(GVar.edit%" PRIu64 ".Set(Text(Time.Tick())))\n",
      s->reloads, s->reloads);
  ondo_status status = blob_read(&text, path) ? ONDO_ERROR_NOT_FOUND : ondo_file_append(file, text.bytes, text.size);
  if (status == ONDO_OK && strstr(path, "/main.lua")) status = ondo_file_append(file, edit, (size_t)length);
  blob_free(&text);
  return status;
}

/* ---- Counting ---- */

/* By id, so that what an undo brings back is no spawn. */
static void count_object(soak *s, const ondo_object_info *object) {
  if (object->id > s->last_id) {
    s->spawns += object->id - s->last_id;
    s->last_id = object->id;
  }
  const char *script = ondo_symbol_name(s->world, object->script);
  if (object->id > s->round_id && !strncmp(script, s->sample->round, strlen(s->sample->round))) {
    s->rounds++;
    s->round_ticks = 0;
    s->round_id = object->id;
  }
}

static void on_created(void *user, ondo_world *world, const ondo_object_info *object) {
  (void)world;
  count_object(user, object);
}

static void widen(range *seen, uint64_t bytes) {
  if (!seen->least || bytes < seen->least) seen->least = bytes;
  if (bytes > seen->most) seen->most = bytes;
}

static ondo_stats stats_of(const soak *s) {
  ondo_stats stats = {sizeof stats};
  ondo_world_stats(s->world, &stats);
  return stats;
}

/* The heap also holds what Jansson and Chipmunk allocate. */
static void measure(soak *s, int third) {
  const struct mallinfo2 heap = mallinfo2();
  widen(&s->world_bytes[third], stats_of(s).bytes);
  widen(&s->heap_bytes[third], heap.uordblks + heap.hblkhd);
}

/* How much a game holds depends on what is going on, but a leak lifts the least and the most alike. */
static bool is_flat(const range *thirds, long minutes) {
  /* In a short run the pools are still finding their sizes. */
  const uint64_t slack = minutes < 30 ? 1 << 20 : 64 << 10;
  const range *start = &thirds[0], *middle = &thirds[1], *end = &thirds[2];
  return end->least <= middle->least + slack ||
         end->most <= (start->most > middle->most ? start : middle)->most + slack;
}

static void print_memory(const char *title, const range *thirds) {
  printf("#   %s, in KB in each third:", title);
  for (int i = 0; i < THIRDS; i++) printf("  %" PRIu64 " to %" PRIu64, thirds[i].least >> 10, thirds[i].most >> 10);
  puts("");
}

/* ---- Playing ---- */

static ondo_status load(soak *s) {
  char path[LONGEST_PATH];
  timeline_free(s->guide);
  s->guide = NULL;
  s->last_id = s->round_id = 0;
  s->round_ticks = 0;
  snprintf(path, sizeof path, "%s/tests/timelines/%s-win.txt", ONDO_ROOT, s->sample->name);
  const bool guided = s->loads++ % 2 == 0 && s->sample->guided_ticks;
  ondo_status status = guided ? timeline_load(path, complain, s, &s->guide) : ONDO_OK;
  if (status == ONDO_OK) status = ondo_input_push(s->world, &(ondo_input_event){ONDO_INPUT_FOCUS_LOST});
  return status == ONDO_OK ? ondo_load(s->world, s->folder) : status;
}

static bool is_guided(const soak *s) { return s->guide && stats_of(s).tick < (uint64_t)s->sample->guided_ticks; }

static ondo_status push_input(soak *s) {
  if (!is_guided(s)) return monkey_act(&s->monkey, s->world);
  const uint64_t tick = stats_of(s).tick + 1;
  ondo_status status = ONDO_OK;
  for (const cue *next; status == ONDO_OK && (next = timeline_take(s->guide, tick));)
    status = ondo_input_push(s->world, &next->event);
  return status;
}

/* As in embed-game's main.c. Its engine has the world's listener, so its objects are counted from its entities. */
static ondo_status tick_with_engine(soak *s) {
  game *g = s->engine;
  double seconds;
  ondo_status status = ondo_tick_begin(s->world, &seconds);
  if (status == ONDO_OK && seconds > 0) {
    entities_pull(g);
    physics_step(g, (float)seconds);
    entities_push(g);
    blocks_step(g, (float)seconds);
  }
  if (status == ONDO_OK) status = ondo_tick_end(s->world);
  for (const entity *e = g->entities; e < g->entities + MOST_ENTITIES; e++) {
    ondo_object_info object = {sizeof object};
    if (e->object && ondo_object_describe(s->world, e->object, &object) == ONDO_OK) count_object(s, &object);
  }
  return status;
}

static ondo_status play_tick(soak *s, bool may_reload) {
  enum { TICKS_A_RELOAD = 10 * RATE, TICKS_A_PICTURE = 20, LONGEST_ROUND = 3 * TICKS_A_MINUTE };
  ondo_picture picture = {sizeof picture};
  /* A puzzle can be neither won nor lost at random. */
  const bool gives_up = s->sample->guided_ticks && ++s->round_ticks > LONGEST_ROUND;
  ondo_status status = ondo_running(s->world) && !gives_up ? ONDO_OK : ondo_quit(s->world);
  if (status == ONDO_OK && !ondo_running(s->world)) status = load(s);
  /* A reload would clear the undo history that a timeline counts on. */
  if (status == ONDO_OK && may_reload && !is_guided(s) && monkey_roll(&s->monkey, TICKS_A_RELOAD) == 0) {
    s->reloads++;
    status = ondo_reload(s->world, NULL);
  }
  if (status == ONDO_OK) status = push_input(s);
  if (status == ONDO_OK) status = s->engine ? tick_with_engine(s) : ondo_tick(s->world);
  if (status == ONDO_OK && monkey_roll(&s->monkey, TICKS_A_PICTURE) == 0)
    status = ondo_picture_get(s->world, 0.5, &picture);
  for (ondo_sound sound; ondo_sound_take(s->world, &sound);) continue;
  return status;
}

static ondo_status open_world(soak *s) {
  const ondo_world_desc desc = {sizeof desc, s, .read_file = read_edited, .on_diagnostic = complain, .seed = 1};
  snprintf(s->folder, sizeof s->folder, "%s/samples/%s", ONDO_ROOT, s->sample->name);
  ondo_status status = ondo_world_create(&desc, &s->world);
  if (status != ONDO_OK) return status;
  if (s->engine) s->engine->world = s->world;
  status = s->engine ? entities_connect(s->engine)
                     : ondo_listen_to_objects(s->world, &(ondo_listener){sizeof(ondo_listener), s, on_created});
  if (status == ONDO_OK) status = s->engine ? blocks_register(s->engine) : ondo_chipmunk_attach(s->world);
  return status == ONDO_OK ? load(s) : status;
}

static bool soak_sample(const sample *which, long minutes, uint64_t seed) {
  static game engine;
  soak s = {which, .engine = strcmp(which->name, "embed-game") ? NULL : &engine, .monkey = {seed}};
  const long ticks = minutes * TICKS_A_MINUTE;
  ondo_status status = open_world(&s);
  for (long tick = 0; tick < ticks && status == ONDO_OK; tick++) {
    /* A reload frees the old game with all that it may have hoarded, so the second half of each third has none. */
    status = play_tick(&s, tick * THIRDS * 2 / ticks % 2 == 0);
    if (tick % RATE == 0) measure(&s, (int)(tick * THIRDS / ticks));
  }
  timeline_free(s.guide);
  ondo_world_destroy(s.world);

  const bool flat = is_flat(s.world_bytes, minutes) && is_flat(s.heap_bytes, minutes);
  printf("# %s: %" PRIu64 " rounds, %" PRIu64 " spawns, %" PRIu64 " loads, %" PRIu64 " reloads, %" PRIu64
         " warnings and errors\n",
         which->name, s.rounds, s.spawns, s.loads, s.reloads, s.complaints);
  print_memory("the world", s.world_bytes);
  print_memory("the heap", s.heap_bytes);
  if (status != ONDO_OK) printf("#   it stopped: %s\n", ondo_status_text(status));
  if (!flat) puts("#   its memory grows");
  return status == ONDO_OK && !s.complaints && flat && s.rounds && s.reloads;
}

int main(int argc, char **argv) {
  enum { SAMPLES = sizeof samples / sizeof *samples };
  long minutes = 60, seed = 1;
  bool named[SAMPLES] = {false}, understood = true;
  int chosen = 0, run = 0, failed = 0;
  for (int i = 1; i < argc && understood; i++) {
    long *option = !strcmp(argv[i], "--minutes") ? &minutes : !strcmp(argv[i], "--seed") ? &seed : NULL;
    understood = option && ++i < argc && (*option = strtol(argv[i], NULL, 10)) > 0;
    for (int k = 0; k < SAMPLES && !option; k++)
      if (!strcmp(argv[i], samples[k].name)) chosen += understood = named[k] = true;
  }
  if (!understood) {
    fputs("usage: soak [--minutes N] [--seed N] [SAMPLE...]\n", stderr);
    return 2;
  }
  for (int k = 0; k < SAMPLES; k++) {
    if (chosen && !named[k]) continue;
    const bool passed = soak_sample(&samples[k], minutes, (uint64_t)seed);
    printf("%s %d - %s\n", passed ? "ok" : "not ok", ++run, samples[k].name);
    fflush(stdout);
    failed += !passed;
  }
  printf("1..%d\n", run);
  return failed > 0;
}
