/* The window and the loop. Start reading at `tick` and `frame`. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct app {
  game game;
  SDL_Window *window;
  SDL_Renderer *renderer;
  SDL_AudioDeviceID audio;
  ondo_sdl *input;

  /* From the command line. */
  const char *folder, *screenshot;
  long ticks; /* -1 to play in real time */
  SDL_Scancode held;
} app;

/* One of Ondo's ticks, with the engine's step in the middle. */
static void tick(game *g) {
  double seconds;
  if (ondo_tick_begin(g->world, &seconds)) return;
  if (seconds > 0) { /* not while the game is paused */
    entities_pull(g);
    physics_step(g, seconds);
    entities_push(g);
    blocks_step(g, seconds);
  }
  ondo_tick_end(g->world);
}

static void draw(app *a, double fraction) {
  entities_pull(&a->game);
  ondo_picture picture = {.size = sizeof picture};
  if (ondo_picture_get(a->game.world, fraction, &picture)) return;
  SDL_SetRenderDrawColor(a->renderer, 0, 0, 0, 255);
  SDL_RenderClear(a->renderer);
  scene_draw(&a->game, a->renderer, &picture, fraction);
  hud_draw(&a->game, a->renderer, &picture);
}

static void take_events(app *a) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    if (event.type == SDL_QUIT) ondo_quit(a->game.world);
    ondo_sdl_handle_event(a->input, &event);
  }
}

/* After a broken edit the old script plays on, and the title says what is wrong. */
static void show_title(app *a) {
  ondo_game_info info = {.size = sizeof info};
  ondo_game_describe(a->game.world, &info);
  const char *errors = ondo_reload_errors(a->game.world), *text = errors ? errors : info.title ? info.title : "Ondo";
  char title[200];
  SDL_utf8strlcpy(title, text, SDL_min(sizeof title, strcspn(text, "\n") + 1));
  SDL_SetWindowTitle(a->window, title);
}

static void frame(app *a, double seconds) {
  ondo_world *world = a->game.world;
  take_events(a);
  ondo_watch(world, seconds);
  int due = 0;
  ondo_ticks_due(world, seconds, &due);
  while (due-- > 0) tick(&a->game);
  ondo_sdl_update(a->input);
  sound_play(world, a->audio);
  show_title(a);
  draw(a, ondo_tick_fraction(world));
  SDL_RenderPresent(a->renderer);
}

static void play(app *a) {
  if (a->held) SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = a->held}});
  if (a->ticks >= 0) {
    take_events(a);
    for (long i = 0; i < a->ticks && ondo_running(a->game.world); i++) tick(&a->game);
    return;
  }
  a->audio = sound_open();
  for (Uint64 before = SDL_GetPerformanceCounter(), now; ondo_running(a->game.world); before = now) {
    SDL_Delay(1); /* in case there is no vertical sync to wait for */
    now = SDL_GetPerformanceCounter();
    frame(a, (double)(now - before) / SDL_GetPerformanceFrequency());
  }
}

/* ---- Starting and ending ---- */

static void print_log(void *user, const char *line, size_t size) {
  (void)user;
  printf("%.*s\n", (int)size, line);
  fflush(stdout);
}

static void print_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  (void)user;
  fprintf(stderr, "%s\n", diagnostic->text);
}

/* The listener and the blocks must be there before the script loads. */
static bool open_world(app *a) {
  const ondo_world_desc desc = {.size = sizeof desc, .on_log = print_log, .on_diagnostic = print_diagnostic};
  ondo_status status = ondo_world_create(&desc, &a->game.world);
  if (!status) status = entities_connect(&a->game);
  if (!status) status = blocks_register(&a->game);
  if (!status) status = ondo_load(a->game.world, a->folder);
  if (!status) status = ondo_sdl_create(&(ondo_sdl_desc){sizeof(ondo_sdl_desc), a->game.world}, &a->input);
  if (status) SDL_SetError("%s: %s", a->folder, ondo_status_text(status));
  return !status;
}

static bool open_window(app *a) {
  ondo_game_info info = {.size = sizeof info};
  ondo_game_describe(a->game.world, &info);
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  return !SDL_CreateWindowAndRenderer(info.width, info.height, SDL_WINDOW_RESIZABLE, &a->window, &a->renderer) &&
         !SDL_RenderSetLogicalSize(a->renderer, info.width, info.height) &&
         !SDL_SetRenderDrawBlendMode(a->renderer, SDL_BLENDMODE_BLEND);
}

static bool save_screenshot(app *a) {
  int width, height;
  draw(a, 1);
  if (SDL_GetRendererOutputSize(a->renderer, &width, &height)) return false;
  SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_BGR24);
  const bool saved = shot &&
                     !SDL_RenderReadPixels(a->renderer, NULL, SDL_PIXELFORMAT_BGR24, shot->pixels, shot->pitch) &&
                     !SDL_SaveBMP(shot, a->screenshot);
  SDL_FreeSurface(shot);
  return saved;
}

static bool read_options(app *a, char **words) {
  for (char *word, *end; (word = *words++);) {
    if (word[0] != '-') {
      a->folder = word;
    } else if (*words && !strcmp(word, "--ticks")) {
      a->ticks = strtol(*words, &end, 10);
      if (end == *words++ || *end || a->ticks < 0) return false;
    } else if (*words && !strcmp(word, "--hold")) {
      a->held = SDL_GetScancodeFromName(*words++);
      if (!a->held) return false;
    } else if (*words && !strcmp(word, "--screenshot")) {
      a->screenshot = *words++;
    } else {
      return false;
    }
  }
  return true;
}

int main(int argc, char **argv) {
  app a = {.folder = ".", .ticks = -1};
  if (argc < 1 || !read_options(&a, argv + 1)) {
    fputs("usage: embed-game [FOLDER] [--ticks N] [--hold KEY] [--screenshot FILE.bmp]\n", stderr);
    return 2;
  }
  bool ok = !SDL_Init(SDL_INIT_VIDEO) && open_world(&a) && open_window(&a);
  if (ok) play(&a);
  if (ok && a.screenshot) ok = save_screenshot(&a);
  if (!ok) fprintf(stderr, "embed-game: %s\n", SDL_GetError());

  ondo_quit(a.game.world);
  ondo_sdl_destroy(a.input);
  ondo_world_destroy(a.game.world);
  if (a.renderer) SDL_DestroyRenderer(a.renderer);
  SDL_Quit();
  return !ok;
}
