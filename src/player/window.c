#include "window.h"

#include "console.h"
#include "ondo_sdl.h"
#include "shell.h"
#include "show/paint.h"
#include "show/speaker.h"
#include "tools/notices.h"

#include <math.h>

enum { FALLBACK_REFRESH_RATE = 60, USUAL_REWIND_MEGABYTES = 256 };

typedef struct window {
  player *player;
  SDL_Window *frame;
  SDL_Renderer *renderer;
  painter *painter;
  speaker *speaker;
  ondo_sdl *input;
  deck deck;
  bool shows_help;
  uint64_t revision; /* of the game that the title is of */
} window;

static bool is_set(const char *variable) {
  const char *value = SDL_getenv(variable);
  return value && *value;
}

/* Left alone, SDL falls back to a driver that shows nothing, and the game would seem to hang. */
static bool start_video(void) {
  bool driver_was_chosen = is_set("SDL_VIDEODRIVER");
#ifdef __linux__
  /* Trying the other drivers would only add their complaints to ours. */
  if (!driver_was_chosen && !is_set("WAYLAND_DISPLAY")) {
    if (!is_set("DISPLAY")) return false;
    SDL_SetHint("SDL_VIDEODRIVER", "x11");
  }
#endif
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  const char *driver = SDL_GetCurrentVideoDriver();
  return driver_was_chosen || (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
}

static bool report_no_display(const options *given) {
  blob run = {0};
  console_error("there is no display to open a window on; to run without one:\n"
                "  %s --headless --ticks 600 --screenshot screenshot.png",
                shell_append_run(&run, given->program, given->game) ? run.bytes : "ondo run GAME");
  blob_free(&run);
  return false;
}

/* The game's own size, or less if the desktop is too small for it. */
static SDL_Rect first_size(const ondo_game_info *game) {
  SDL_Rect desktop;
  if (SDL_GetDisplayUsableBounds(0, &desktop) == 0 && (desktop.w < game->width || desktop.h < game->height))
    return paint_fit(game, desktop.w, desktop.h);
  return (SDL_Rect){.w = game->width, .h = game->height};
}

static const char *title_of(const ondo_game_info *game) { return game->title ? game->title : "Ondo"; }

static ondo_status take_input(void *context, const ondo_input_event *event) {
  window *w = context;
  return inspector_take_input(w->player->inspector, event) ? ONDO_OK : deck_take_input(&w->deck, event);
}

static bool open_window(window *w) {
  const ondo_game_info *game = &w->player->game;
  if (!start_video()) return report_no_display(w->player->options);
  const SDL_Rect size = first_size(game);
  w->frame = SDL_CreateWindow(title_of(game), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h,
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (w->frame) w->renderer = SDL_CreateRenderer(w->frame, -1, SDL_RENDERER_PRESENTVSYNC);
  if (!w->renderer) return console_error("cannot open a window: %s", SDL_GetError());
  w->painter = painter_create(w->renderer);
  w->speaker = speaker_create();
  if (!w->painter || !w->speaker) return false;
  /* Or an input method would take the keys that steer. It comes on again while the game reads text. */
  SDL_StopTextInput();
  const ondo_sdl_desc desc = {.size = sizeof desc,
                              .world = w->player->world,
                              .user = w,
                              .on_diagnostic = console_diagnostic,
                              .on_input = take_input};
  return console_check(ondo_sdl_create(&desc, &w->input), "open the input devices");
}

static void close_window(window *w) {
  ondo_sdl_destroy(w->input);
  deck_free(&w->deck);
  speaker_destroy(w->speaker);
  painter_destroy(w->painter);
  if (w->renderer) SDL_DestroyRenderer(w->renderer);
  if (w->frame) SDL_DestroyWindow(w->frame);
  SDL_Quit();
}

/* The mouse is measured in the window's units, which on a dense display are not the renderer's pixels. */
static void fit_mouse(window *w, int width, int height) {
  const SDL_Rect view = paint_fit(&w->player->game, width, height);
  ondo_sdl_set_viewport(w->input, &(SDL_FRect){(float)view.x, (float)view.y, (float)view.w, (float)view.h});
}

static bool asks_for_full_screen(const SDL_Keysym *key) {
  const bool is_enter = key->scancode == SDL_SCANCODE_RETURN || key->scancode == SDL_SCANCODE_KP_ENTER;
  return key->scancode == SDL_SCANCODE_F11 || (is_enter && key->mod & KMOD_ALT);
}

static void toggle_full_screen(window *w) {
  const bool is_full = SDL_GetWindowFlags(w->frame) & SDL_WINDOW_FULLSCREEN;
  SDL_SetWindowFullscreen(w->frame, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void toggle_inspector(window *w) {
  ondo_input_event move;
  inspector_toggle(w->player->inspector);
  if (inspector_return_mouse(w->player->inspector, &move)) deck_take_input(&w->deck, &move);
}

/* F5 and F9 are left to the games that quick-save with them. False if the key is the game's. */
static bool take_tool_key(window *w, const SDL_KeyboardEvent *key) {
  const bool down = key->state == SDL_PRESSED, pressed = down && !key->repeat;
  switch (key->keysym.scancode) {
  case SDL_SCANCODE_F1: w->shows_help ^= pressed; return true;
  case SDL_SCANCODE_F2:
    if (pressed) deck_toggle_pause(&w->deck);
    return true;
  case SDL_SCANCODE_F3:
    if (down) deck_step(&w->deck);
    return true;
  case SDL_SCANCODE_F4:
    if (pressed) deck_cycle_speed(&w->deck);
    return true;
  case SDL_SCANCODE_F6:
    if (!key->repeat) deck_hold_rewind(&w->deck, down);
    return true;
  case SDL_SCANCODE_F7:
    if (pressed) deck_mark_loop(&w->deck);
    return true;
  case SDL_SCANCODE_F8:
    if (pressed) toggle_inspector(w);
    return true;
  default: return false;
  }
}

static void take_event(window *w, const SDL_Event *event) {
  const bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
  if (is_key && !w->player->options->no_tools && take_tool_key(w, &event->key)) return;
  if (event->type == SDL_KEYDOWN && asks_for_full_screen(&event->key.keysym)) {
    if (!event->key.repeat) toggle_full_screen(w);
    return;
  }
  if (event->type == SDL_QUIT) w->player->stopped = true;
  if (event->type == SDL_RENDER_DEVICE_RESET) painter_forget(w->painter);
  if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
    fit_mouse(w, event->window.data1, event->window.data2);
  /* An event that the world refuses, such as a key that it has no code for, is no reason to stop playing. */
  ondo_sdl_handle_event(w->input, event);
}

static void take_events(window *w) {
  int width, height;
  SDL_GetWindowSize(w->frame, &width, &height);
  fit_mouse(w, width, height);
  for (SDL_Event event; SDL_PollEvent(&event);) take_event(w, &event);
}

static void show_frame(window *w) {
  player *p = w->player;
  notices room;
  const overlay above = notices_compose(&room, p, &w->deck, w->shows_help);
  if (w->revision != p->game.revision) SDL_SetWindowTitle(w->frame, title_of(&p->game));
  w->revision = p->game.revision;
  ondo_picture picture = {sizeof picture};
  /* The inspector shows the last tick, so the picture must not lag behind it. */
  const double fraction = inspector_is_open(p->inspector) ? 1 : deck_fraction(&w->deck);
  if (!console_check(ondo_picture_get(p->world, fraction, &picture), "draw the game") ||
      !painter_paint(w->painter, p->assets, &p->game, &picture,
                     inspector_compose(p->inspector, &picture, w->deck.paused, above)))
    p->stopped = true;
  SDL_RenderPresent(w->renderer);
}

/* A driver may promise vsync and not wait, as when the window is hidden, so the length of the frame decides. */
static void sleep_unless_synced(const window *w, double frame_seconds) {
  SDL_DisplayMode mode;
  bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(w->frame), &mode) == 0 && mode.refresh_rate > 0;
  double refresh_seconds = 1.0 / (known ? mode.refresh_rate : FALLBACK_REFRESH_RATE);
  if (frame_seconds < refresh_seconds / 2) SDL_Delay((Uint32)floor((refresh_seconds - frame_seconds) * 1000));
}

static void play(window *w) {
  /* Opening the audio device and decoding the music take time that the game must not make up for. */
  speaker_update(w->speaker, w->player->world, w->player->assets);
  double previous = stats_now();
  while (player_running(w->player)) {
    const double now = stats_now();
    take_events(w);
    player_watch(w->player);
    deck_advance(&w->deck, now - previous);
    speaker_set_paused(w->speaker, w->deck.paused);
    ondo_sdl_update(w->input);
    speaker_update(w->speaker, w->player->world, w->player->assets);
    fflush(stdout); /* whoever reads the log through a pipe is watching the game as well */
    show_frame(w);
    sleep_unless_synced(w, stats_now() - now);
    previous = now;
  }
}

void window_run(player *p) {
  const options *given = p->options;
  const uint64_t megabytes = given->rewind.given ? given->rewind.value : USUAL_REWIND_MEGABYTES;
  window w = {.player = p, .revision = p->game.revision};
  deck_init(&w.deck, p, given->no_tools ? 0 : (size_t)megabytes * 1000 * 1000);
  if (open_window(&w) && player_start(p)) {
    play(&w);
    player_finish(p);
  }
  close_window(&w);
}
