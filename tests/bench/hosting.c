/* Times what crosses between a host and its scripts: hosting COUNT. Each figure is the best of several, in processor
 * time, and the calls must all compute the same. */
#include "measuring.h"

#include <math.h>
#include <string.h>

enum { ROUNDS = 7, TICKS = 30 };

static const char game[] =
    "Game { space = '3d' }\n"
    "local ways = { blocks = function(x) return x * 0.5 + 1 end, columns = Host.Columns, pure = Host.Pure,\n"
    "  plain = Host.Plain, Call = function(x) return Call(function(_, n) return n * 0.5 + 1 end, x).Returns('number') "
    "end }\n"
    "Script('Mote', function() Var.x = 0 On.Ready().Do(Var.own.Set(Random.Range(0, 1)))\n"
    "  On.Update().Do(Var.x.Set(ways[Game.Arg.way](Var.x) + Var.own)) end)\n"
    "GVar.last = Object.None\n"
    "On.Ready().Do(For(Game.Arg.count).Do(Prefab.Instantiate('Mote').Into(GVar.last)))";

static ondo_status read_game(void *user, const char *path, ondo_file *file) {
  (void)user;
  return strcmp(path, "game/main.lua") != 0 ? ONDO_ERROR_NOT_FOUND : ondo_file_append(file, game, strlen(game));
}

static ondo_status for_one(ondo_call *call) {
  call->result.number = call->arguments[0].number * 0.5 + 1;
  return ONDO_OK;
}

static void for_many(const ondo_columns *columns) {
  for (size_t i = 0; i < columns->count; i++) columns->results[0][i] = columns->arguments[0][i] * 0.5 + 1;
}

static double read_result(ondo_world *world) {
  ondo_symbol last, x;
  ondo_variant value;
  insist(ondo_symbol_get(world, "last", &last));
  insist(ondo_symbol_get(world, "x", &x));
  insist(ondo_variable_get(world, ONDO_GLOBALS, last, &value));
  insist(ondo_variable_get(world, value.object, x, &value));
  return value.number;
}

static void time_calls(ondo_world *world, size_t count) {
  static const char *const ways[] = {"blocks", "columns", "pure", "plain", "Call"};
  double first_time = 0, first_result = 0;
  for (size_t way = 0; way < sizeof ways / sizeof *ways; way++) {
    double best = INFINITY;
    insist(ondo_set_argument(world, "way", ways[way]));
    insist(ondo_load(world, "game"));
    for (int round = 0; round < ROUNDS; round++) {
      double began = processor_time();
      for (int tick = 0; tick < TICKS; tick++) insist(ondo_tick(world));
      best = fmin(best, (processor_time() - began) * 1e9 / TICKS / (double)count);
    }
    if (!way) first_time = best;
    if (!way) first_result = read_result(world);
    insist(read_result(world) == first_result ? ONDO_OK : ONDO_ERROR_SCRIPT);
    printf("%-9s %7.2f ns   %.1f times blocks\n", ways[way], best, best / first_time);
  }
}

typedef struct entity {
  ondo_handle handle;
  float position[3], rotation[4];
} entity;

static void time_transforms(ondo_world *world, size_t count) {
  entity *all = calloc(count + 1, sizeof *all);
  insist(all ? ONDO_OK : ONDO_ERROR_MEMORY);
  const ondo_transforms arrays = {sizeof arrays,
                                  .handles = {&all->handle, sizeof *all},
                                  {all->position, sizeof *all},
                                  {all->rotation, sizeof *all}};
  double exporting = INFINITY, importing = INFINITY, scale = 1e9 / TICKS / (double)count;
  for (int round = 0; round < ROUNDS; round++) {
    double began = processor_time();
    for (int i = 0; i < TICKS; i++) insist(ondo_transforms_export_kind(world, 0, &arrays, count + 1, &(size_t){0}));
    double exported = processor_time();
    for (int i = 0; i < TICKS; i++) insist(ondo_transforms_import(world, &arrays, count));
    importing = fmin(importing, (processor_time() - exported) * scale);
    exporting = fmin(exporting, (exported - began) * scale);
  }
  printf("export    %7.2f ns   a position and a rotation, as floats\nimport    %7.2f ns\n", exporting, importing);
  free(all);
}

int main(int argc, char **argv) {
  const size_t size = sizeof(ondo_function_desc), count = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
  ondo_world *world;
  insist(count ? ONDO_OK : ONDO_ERROR_ARGUMENT);
  insist(ondo_world_create(&(ondo_world_desc){sizeof(ondo_world_desc), .read_file = read_game}, &world));
  insist(ondo_set_argument(world, "count", argv[1]));
  insist(ondo_register(world, "Plain(number x) -> number", for_one, NULL));
  insist(ondo_register_function(world, &(ondo_function_desc){size, "Pure(number x) -> number", for_one, .pure = true}));
  insist(
      ondo_register_function(world, &(ondo_function_desc){size, "Columns(number x) -> number", .columns = for_many}));
  printf("For each of %zu objects:\n", count);
  time_calls(world, count);
  time_transforms(world, count);
  ondo_world_destroy(world);
  return 0;
}
