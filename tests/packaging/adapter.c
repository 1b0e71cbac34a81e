/* A host of ondo-sdl: it hands the game a press of Space, as SDL would report it. */
#include <ondo_sdl.h>
#include <stdio.h>

static void print_log(void *user, const char *line, size_t length) {
  (void)user;
  printf("%.*s\n", (int)length, line);
}

int main(int count, char **arguments) {
  const SDL_Event press = {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_SPACE}};
  ondo_world *world = NULL;
  ondo_sdl *input = NULL;
  bool failed = count != 2 || SDL_Init(SDL_INIT_EVENTS) ||
                ondo_world_create(&(ondo_world_desc){.size = sizeof(ondo_world_desc), .on_log = print_log}, &world) ||
                ondo_load(world, arguments[1]) ||
                ondo_sdl_create(&(ondo_sdl_desc){.size = sizeof(ondo_sdl_desc), .world = world}, &input) ||
                ondo_sdl_handle_event(input, &press) || ondo_tick(world);
  ondo_sdl_destroy(input);
  ondo_world_destroy(world);
  SDL_Quit();
  return failed;
}
