/* The least that a host does. In this folder: cc *.c -londo -lm && ./a.out */
#include <ondo.h>
#include <stdio.h>

static void print_log(void *user, const char *line, size_t length) {
  (void)user;
  printf("%.*s\n", (int)length, line);
}

static void print_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  (void)user;
  fprintf(stderr, "%s\n", diagnostic->text);
}

int main(void) {
  const ondo_world_desc desc = {.size = sizeof desc, .on_log = print_log, .on_diagnostic = print_diagnostic};
  ondo_world *world;
  ondo_status status = ondo_world_create(&desc, &world);
  if (!status) status = ondo_load(world, "main.lua");
  while (!status && ondo_running(world)) status = ondo_tick(world);
  if (status) fprintf(stderr, "%s\n", ondo_status_text(status));
  ondo_world_destroy(world);
  return status != ONDO_OK;
}
