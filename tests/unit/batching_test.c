/* Batching never changes a result: random games run in every way, side by side.
 * ONDO_SEEDS=FIRST-LAST picks other games than the usual ones. */
#include "unit.h"

#include "api/world.h"
#include "mock_physics.h"
#include "ondo_chipmunk.h"
#include "random_games/generator.h"
#include "state/walk.h"
#include "vm/batch.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_SEEDS = 100, TICKS = 12, WAYS = 4 };

static const struct {
  ondo_execution execution;
  const char *title;
  int rank; /* among the processor's copies of the batch */
} ways[WAYS] = {{ONDO_EXECUTION_SCALAR, "scalar"},
                {ONDO_EXECUTION_FASTEST, "fastest"},
                {ONDO_EXECUTION_FASTEST, "second fastest", 1},
                {ONDO_EXECUTION_PORTABLE, "portable"}};

/* One game, run in one way. */
typedef struct run {
  const char *source;
  void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size);
  void *spare_block; /* for reallocate_same_blocks */
  ondo_memory memory;
  ondo_buffer said; /* the logs and diagnostics of the last step, in order */
  ondo_world *world;
  mock_physics physics;
  bool traces;
  int traced;
} run;

/* Fields that are not zero once an object has had such an event, hit something with a ray, landed or got a parent. */
static const char *const marks[] = {"message", "damage", "trigger", "collision", "struck", "@ground", "@link"};

/* What shows that the games put batching to the test. */
typedef struct tally {
  int handlers, batched, partly_serial; /* written in scripts with enough objects for a batch */
  int numbers, lively_numbers;          /* lively: finite, not zero, and unlike the object before */
  int marked[ONDO_COUNT(marks)];        /* scripts with enough such objects for a batch */
} tally;

static ondo_status read_source(void *user, const char *path, ondo_file *file) {
  const run *self = user;
  if (strcmp(path, "main.lua") != 0) return ONDO_ERROR_NOT_FOUND;
  return ondo_file_append(file, self->source, strlen(self->source));
}

static void hear_log(void *user, const char *line, size_t length) {
  run *self = user;
  ondo_buffer_append(&self->said, line, length);
  ondo_buffer_append(&self->said, "\n", 1);
}

static void hear_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  hear_log(user, diagnostic->text, strlen(diagnostic->text));
}

static void hear_trace(void *user, const ondo_trace *trace) {
  run *self = user;
  self->traced++;
  ondo_buffer_print(&self->said, "%d %d %s %s %d\n", (int)trace->id, trace->kind, trace->name ? trace->name : "",
                    trace->other ? trace->other : "", trace->line);
}

static void attach_physics(run *self) {
  mock_attach(&self->physics, self->world);
#ifdef ONDO_WITH_CHIPMUNK
  if (strstr(self->source, "space = \"2d\"")) assert_int_equal(ondo_chipmunk_attach(self->world), ONDO_OK);
#endif
  assert_int_equal(ondo_set_argument(self->world, "bodies", "1"), ONDO_OK);
}

/* The run has only its source, and perhaps an allocator. */
static bool run_load(run *self, int seed, ondo_execution execution) {
  self->said.memory = &self->memory;
  ondo_world_desc desc = {.size = sizeof desc,
                          .user = self,
                          .reallocate = self->reallocate,
                          .read_file = read_source,
                          .on_diagnostic = hear_diagnostic,
                          .on_log = hear_log,
                          .seed = (uint32_t)seed,
                          .execution = execution};
  assert_int_equal(ondo_world_create(&desc, &self->world), ONDO_OK);
  attach_physics(self);
  if (self->traces) assert_int_equal(ondo_trace_behavior(self->world, hear_trace, self), ONDO_OK);
  return ondo_load(self->world, "main.lua") == ONDO_OK;
}

/* No host can ask for these, but other processors choose them. */
static void run_with_lanes(run *self, const ondo_lanes *lanes) {
  ondo_vm *vm = &self->world->game->simulation.vm;
  ondo_executable **executables = self->world->game->program.executables;
  ondo_batch_destroy(vm->batch, vm->aside.memory);
  vm->batch = ondo_batch_create(vm->aside.memory, lanes, executables, ONDO_LENGTH(executables));
  assert_non_null(vm->batch);
}

static void run_free(run *self) {
  ondo_world_destroy(self->world);
  ondo_buffer_free(&self->said);
  free(self->spare_block);
}

static const ondo_state *state_of(const run *self) { return &self->world->game->simulation.runtime.state; }

/* ---- Comparing ---- */

static bool say_the_same(run *scalar, run *other) {
  const char *expected = ondo_buffer_text(&scalar->said), *actual = ondo_buffer_text(&other->said);
  if (!strcmp(expected, actual)) return true;
  size_t line = 0;
  for (size_t at = 0; expected[at] == actual[at]; at++)
    if (expected[at] == '\n') line = at + 1;
  fprintf(stderr, "expected: %.*s\n  actual: %.*s\n", (int)strcspn(expected + line, "\n"), expected + line,
          (int)strcspn(actual + line, "\n"), actual + line);
  return false;
}

static bool agree(run *runs, int tick) {
  uint64_t hash = ondo_state_hash(state_of(&runs[0]), 0);
  for (int way = 1; way < WAYS; way++) {
    bool same_words = say_the_same(&runs[0], &runs[way]);
    if (same_words && ondo_state_hash(state_of(&runs[way]), 0) == hash) continue;
    fprintf(stderr, "after tick %d the %s run has another %s than the scalar one\n", tick, ways[way].title,
            same_words ? "state" : "log");
    return false;
  }
  for (int way = 0; way < WAYS; way++) ondo_buffer_clear(&runs[way].said);
  return true;
}

/* ---- Playing ---- */

static ondo_input_event random_input(uint64_t *dice) {
  static const char *const keys[] = {"Space", "J", "W", "A", "D", "Return"};
  bool down = random_below(dice, 3) > 0;
  switch (random_below(dice, 8)) {
  case 0: return (ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = random_below(dice, 2)};
  case 1: return (ondo_input_event){ONDO_INPUT_PAD_BUTTON, 0, down, .pad = random_below(dice, 2)};
  case 2: return (ondo_input_event){ONDO_INPUT_MOUSE_BUTTON, 1, down};
  default:
    return (ondo_input_event){ONDO_INPUT_KEY,
                              ondo_input_code(ONDO_INPUT_KEY, keys[random_below(dice, ONDO_COUNT(keys))]), down};
  }
}

static bool play(run *runs, int seed) {
  uint64_t dice = (uint64_t)seed;
  int tick = 0;
  while (agree(runs, tick)) {
    if (tick++ == TICKS || !ondo_running(runs[0].world)) {
      for (int way = 0; way < WAYS; way++) assert_int_equal(ondo_quit(runs[way].world), ONDO_OK);
      return agree(runs, tick);
    }
    for (int events = random_below(&dice, 5); events > 0; events--) {
      ondo_input_event event = random_input(&dice);
      for (int way = 0; way < WAYS; way++) assert_int_equal(ondo_input_push(runs[way].world, &event), ONDO_OK);
    }
    for (int way = 0; way < WAYS; way++) assert_int_equal(ondo_tick(runs[way].world), ONDO_OK);
  }
  return false;
}

static int count_marked(const ondo_pool *pool, const char *mark) {
  const ondo_field *field = ondo_layout_find(pool->layout, mark);
  int count = 0;
  for (int row = 0; field && row < pool->count; row++) count += ondo_pool_column(pool, field->column)[row] != 0;
  return count;
}

static void count_coverage(const run *finished, tally *seen) {
  const ondo_state *state = state_of(finished);
  ONDO_EACH (each, finished->world->game->program.handlers) {
    const ondo_handler *handler = *each;
    if (!handler->title || state->pools[handler->script].count < ONDO_SMALLEST_BATCH) continue;
    seen->handlers++;
    seen->batched += handler->routine.batched;
    seen->partly_serial += handler->routine.batched && handler->routine.serial_blocks;
  }
  for (const ondo_pool *pool = state->pools; pool < state->pools + state->schema->script_count; pool++) {
    for (int i = 0; i < ONDO_COUNT(marks); i++) seen->marked[i] += count_marked(pool, marks[i]) >= ONDO_SMALLEST_BATCH;
    const ondo_field *field = ondo_layout_find(pool->layout, "number1");
    for (int row = 1; field && row < pool->count; row++) {
      const double *cell = ondo_pool_column(pool, field->column) + row;
      seen->numbers++;
      seen->lively_numbers += isnormal(*cell) && *cell != cell[-1];
    }
  }
}

static bool runs_alike(const char *source, int seed, tally *seen) {
  run runs[WAYS] = {{source}, {source}, {source}, {source}};
  bool loaded = true;
  for (int way = 0; way < WAYS; way++) loaded &= run_load(&runs[way], seed, ways[way].execution);
  if (!loaded) fprintf(stderr, "the game does not load:\n%s", ondo_buffer_text(&runs[0].said));
  for (int way = 0; loaded && way < WAYS; way++)
    if (ways[way].rank && ondo_lanes_supported(ways[way].rank))
      run_with_lanes(&runs[way], ondo_lanes_supported(ways[way].rank));
  bool alike = loaded && play(runs, seed);
  if (alike) count_coverage(&runs[0], seen);
  for (int way = 0; way < WAYS; way++) run_free(&runs[way]);
  return alike;
}

static generator *create_generator(void) {
  run empty = {""};
  assert_true(run_load(&empty, 0, ONDO_EXECUTION_SCALAR));
  generator *games = generator_create(&empty.world->game->catalog);
  run_free(&empty);
  return games;
}

/* ---- The tests ---- */

TEST(random_games_run_alike_in_every_way) {
  int first, last;
  generator_choose_seeds(USUAL_SEEDS, &first, &last);
  generator *games = create_generator();
  tally seen = {0};
  for (int seed = first; seed <= last; seed++) {
    const char *source = generator_game(games, seed);
    if (runs_alike(source, seed, &seen)) continue;
    fprintf(stderr, "-- The game of seed %d:\n%s-- Its end.\n", seed, source);
    generator_destroy(games);
    fail_msg("ONDO_SEEDS=%d repeats this", seed);
    return;
  }
  generator_destroy(games);

  printf("# of %d handlers %d were batched, %d of them with a serial part; of %d numbers %d were lively\n",
         seen.handlers, seen.batched, seen.partly_serial, seen.numbers, seen.lively_numbers);
  for (int i = 0; i < ONDO_COUNT(marks); i++) printf("# %d crowds were marked by %s\n", seen.marked[i], marks[i]);
  /* A few games say nothing about the generator. */
  if (last - first + 1 < USUAL_SEEDS) return;
  assert_true(seen.batched > seen.handlers * 2 / 3);
  assert_true(seen.partly_serial > seen.handlers / 20);
  assert_true(seen.lively_numbers > seen.numbers * 2 / 3);
  for (int i = 0; i < ONDO_COUNT(marks); i++) assert_true(seen.marked[i] > (last - first) / 25);
}

static void ignore_detail(void *user, const ondo_detail *detail) {
  (void)user;
  assert_non_null(detail->name);
}

static void inspect_everything(const run *self) {
  const ondo_state *state = state_of(self);
  for (const ondo_pool *pool = state->pools; pool < state->pools + state->schema->script_count; pool++)
    for (int row = 0; row < pool->count; row++) {
      const ondo_handle object = (ondo_handle)ondo_pool_column(pool, ONDO_COLUMN_HANDLE)[row];
      assert_int_equal(ondo_inspect_object(self->world, object, ignore_detail, NULL), ONDO_OK);
    }
}

static const char *save_of(const run *self) {
  const char *bytes;
  size_t size;
  assert_int_equal(ondo_save_encode(self->world, &bytes, &size), ONDO_OK);
  return bytes;
}

TEST(a_trace_is_alike_in_every_way_and_changes_nothing) {
  int first, last, traced = 0;
  generator_choose_seeds(USUAL_SEEDS / 10, &first, &last);
  generator *games = create_generator();
  for (int seed = first; seed <= last; seed++) {
    const char *source = generator_game(games, seed);
    run runs[2][WAYS];
    for (int traces = 0; traces < 2; traces++) {
      for (int way = 0; way < WAYS; way++) {
        runs[traces][way] = (run){source, .traces = traces};
        assert_true(run_load(&runs[traces][way], seed, ways[way].execution));
      }
      if (!play(runs[traces], seed)) fail_msg("ONDO_SEEDS=%d repeats this", seed);
    }
    inspect_everything(runs[1]);
    assert_true(ondo_state_hash(state_of(runs[0]), 0) == ondo_state_hash(state_of(runs[1]), 0));
    assert_string_equal(save_of(runs[0]), save_of(runs[1]));
    traced += runs[1]->traced;
    for (int i = 0; i < 2 * WAYS; i++) run_free(&runs[i / WAYS][i % WAYS]);
  }
  generator_destroy(games);
  printf("# %d changes, actions and refusals were traced\n", traced);
  assert_true(traced > 0 || first == last);
}

TEST(the_usual_games_hold_every_form_of_every_plain_block) {
  generator *games = create_generator();
  assert_string_not_equal(generator_unwritten(games), "");
  for (int seed = 1; seed <= USUAL_SEEDS; seed++) generator_game(games, seed);
  assert_string_equal(generator_unwritten(games), "");
  generator_destroy(games);
}

/* Large blocks are all of one size, and the one freed last is the next to be handed out. */
static void *reallocate_same_blocks(void *user, void *block, size_t old_size, size_t new_size) {
  enum { LARGE = 1 << 15, ROOM = 1 << 20 };
  run *self = user;
  void *fresh = NULL;
  if (new_size >= LARGE && new_size <= ROOM) {
    fresh = self->spare_block ? self->spare_block : malloc(ROOM);
    self->spare_block = NULL;
  } else if (new_size) {
    fresh = malloc(new_size);
  }
  if (fresh && block) memcpy(fresh, block, old_size < new_size ? old_size : new_size);
  if (old_size >= LARGE && old_size <= ROOM && !self->spare_block)
    self->spare_block = block;
  else
    free(block);
  return fresh;
}

TEST(a_pool_may_grow_back_into_its_old_address) {
  run game = {"Script('Wide', function()\n"
              "  Var.room, Var.n = List('number', 600), 0\n"
              "  On.Update().Do(Var.n.Increment())\n"
              "end)\n"
              "On.Ready().Do(For(8).Do(Prefab.Instantiate('Wide')))\n"
              "On.LateUpdate().Do(Debug.Log(Object.First('Wide').Var.n), For(24).Do(Prefab.Instantiate('Wide')))",
              reallocate_same_blocks};
  assert_true(run_load(&game, 0, ONDO_EXECUTION_SCALAR));
  const double *before = state_of(&game)->pools[1].cells;
  assert_int_equal(ondo_tick(game.world), ONDO_OK);
  assert_ptr_equal(state_of(&game)->pools[1].cells, before);
  assert_int_equal(ondo_tick(game.world), ONDO_OK);
  assert_string_equal(ondo_buffer_text(&game.said), "1\n2\n");
  run_free(&game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_games_run_alike_in_every_way),
      cmocka_unit_test(a_trace_is_alike_in_every_way_and_changes_nothing),
      cmocka_unit_test(the_usual_games_hold_every_form_of_every_plain_block),
      cmocka_unit_test(a_pool_may_grow_back_into_its_old_address),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
