/* The least that a host does. With Ondo installed, in this folder: cc *.c -londo -lm && ./a.out */
#include <ondo.h>
#include <stdio.h>
#include <stdlib.h>

static void print_log(void *out, const char *line, size_t length) { fprintf(out, "%.*s\n", (int)length, line); }

static void print_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  (void)user;
  fprintf(stderr, "%s\n", diagnostic->text);
}

static void check(ondo_status status) {
  if (status == ONDO_OK) return;
  fprintf(stderr, "error: %s\n", ondo_status_text(status));
  exit(EXIT_FAILURE);
}

/* The script's Host.Absorb: the armour stops half of a blow, until it is worn out. */
static ondo_status absorb(ondo_call *call) {
  double *armour = call->user, blow = call->arguments[0].number;
  double stopped = blow / 2 < *armour ? blow / 2 : *armour;
  *armour -= stopped;
  call->result.number = blow - stopped;
  return ONDO_OK;
}

int main(void) {
  double armour = 7;
  const ondo_world_desc desc = {sizeof desc, .user = stdout, .on_diagnostic = print_diagnostic, .on_log = print_log};
  ondo_world *world;
  check(ondo_world_create(&desc, &world));
  check(ondo_register(world, "Absorb(number blow) -> number", absorb, &armour));
  check(ondo_load(world, "main.lua"));

  ondo_symbol script, hp;
  ondo_handle knight;
  check(ondo_symbol_get(world, "Knight", &script));
  check(ondo_symbol_get(world, "hp", &hp));
  check(ondo_object_spawn(world, script, &knight));

  /* Three seconds. A game would call ondo_advance once a frame instead. */
  for (int tick = 0; tick < 180; tick++) check(ondo_tick(world));

  ondo_variant value;
  check(ondo_variable_get(world, knight, hp, &value));
  printf("C: the knight has %g hp and %g armour\n", value.number, armour);

  check(ondo_quit(world));
  ondo_world_destroy(world);
  return 0;
}
