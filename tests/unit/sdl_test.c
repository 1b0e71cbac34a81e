/* Through real SDL, with virtual controllers, into a running game. */
#define _POSIX_C_SOURCE 200809L

#include "ondo_sdl.h"

#include "unit.h"

#include <stdio.h>
#include <unistd.h>

static const char game[] =
    "When.PlayerJoined().Do(Debug.Log('joined ', Input.Player()))\n"
    "When.PlayerLeft().Do(Debug.Log('left ', Input.Player()))\n"
    "Input.Button('Shoot', 'pad:righttrigger')\n"
    "Input.Button('Name', 'key:N')\n"
    "Var.name = ''\n"
    "When.Input('Jump').IsPressed().Do(Debug.Log('jump ', Input.Player()))\n"
    "When.Input('Jump').IsReleased().Do(Debug.Log('land ', Input.Player()))\n"
    "When.Input('Move').Do(Debug.Log('move ', Input.Player(), ' ', Math.Round(Input.Value(), 3)))\n"
    "When.Input('Shoot').IsPressed().Do(Debug.Log('shoot'), Input.Rumble(1, 0.5, 2).ForPlayer(Input.Player()))\n"
    "On.Input('Name').IsPressed().Do(Input.ReadText(Var.name, 8), Debug.Log(Var.name))\n"
    "On.Mouse('Click').Do(Debug.Log('click ', Mouse.Position()))\n"
    "On.Mouse('Wheel').Do(Debug.Log('wheel ', Mouse.Wheel()))\n";

typedef struct host {
  char folder[32], mappings[64];
  ondo_world *world;
  ondo_sdl *input;
  char heard[1024];
} host;

typedef struct fake_pad {
  SDL_Joystick *joystick;
  int low, high; /* of its last rumble */
} fake_pad;

static void hear(void *user, const char *line, size_t length) {
  host *h = user;
  size_t used = strlen(h->heard);
  snprintf(h->heard + used, sizeof h->heard - used, "%s%.*s", used ? "; " : "", (int)length, line);
}

static void hear_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  hear(user, diagnostic->text, strlen(diagnostic->text));
}

static ondo_status read_game(void *user, const char *path, ondo_file *file) {
  (void)user;
  return strstr(path, "main.lua") ? ondo_file_append(file, game, sizeof game - 1) : ONDO_ERROR_NOT_FOUND;
}

static void attach(host *h) {
  ondo_sdl_desc desc = {sizeof desc, h->world, h, hear_diagnostic};
  assert_int_equal(ondo_sdl_create(&desc, &h->input), ONDO_OK);
}

static int set_up(void **fixture) {
  host *h = *fixture = test_calloc(1, sizeof *h);
  strcpy(h->folder, "/tmp/ondo-sdl-XXXXXX");
  assert_non_null(mkdtemp(h->folder));
  snprintf(h->mappings, sizeof h->mappings, "%s/gamecontrollerdb.txt", h->folder);

  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  assert_int_equal(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER), 0);
  ondo_world_desc desc = {sizeof desc, h, .read_file = read_game, .on_diagnostic = hear_diagnostic, .on_log = hear};
  assert_int_equal(ondo_world_create(&desc, &h->world), ONDO_OK);
  if (ondo_load(h->world, h->folder) != ONDO_OK) fail_msg("%s", h->heard);
  attach(h);
  return 0;
}

static int tear_down(void **fixture) {
  host *h = *fixture;
  ondo_sdl_destroy(h->input);
  ondo_world_destroy(h->world);
  SDL_Quit();
  remove(h->mappings);
  rmdir(h->folder);
  test_free(h);
  return 0;
}

static void pump(host *h) {
  for (SDL_Event event; SDL_PollEvent(&event);) assert_int_equal(ondo_sdl_handle_event(h->input, &event), ONDO_OK);
}

/* Runs a frame of one tick, and returns what the game said since the last. */
static const char *frame(host *h) {
  static char said[sizeof h->heard];
  pump(h);
  assert_int_equal(ondo_tick(h->world), ONDO_OK);
  ondo_sdl_update(h->input);
  memcpy(said, h->heard, sizeof said);
  h->heard[0] = '\0';
  return said;
}

static int feel(void *user, Uint16 low, Uint16 high) {
  fake_pad *pad = user;
  pad->low = low;
  pad->high = high;
  return 0;
}

/* Pads of one name are twins. */
static void plug_as(fake_pad *pad, const char *name, SDL_JoystickType type) {
  /* Someone's real pad would take a player. */
  for (int i = 0; i < SDL_NumJoysticks(); i++)
    if (!SDL_JoystickIsVirtual(i) && SDL_IsGameController(i)) skip();
  SDL_VirtualJoystickDesc desc = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                  type,
                                  SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_MAX,
                                  .name = name,
                                  .userdata = pad,
                                  .Rumble = feel};
  *pad = (fake_pad){SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc))};
  assert_non_null(pad->joystick);
}

static void plug(fake_pad *pad, const char *name) { plug_as(pad, name, SDL_JOYSTICK_TYPE_GAMECONTROLLER); }

static void unplug(fake_pad *pad) {
  SDL_JoystickID id = SDL_JoystickInstanceID(pad->joystick);
  SDL_JoystickClose(pad->joystick);
  for (int i = 0; i < SDL_NumJoysticks(); i++)
    if (SDL_JoystickGetDeviceInstanceID(i) == id) assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
}

static void set_button(fake_pad *pad, int button, bool down) {
  assert_int_equal(SDL_JoystickSetVirtualButton(pad->joystick, button, down), 0);
}

static void set_axis(fake_pad *pad, int axis, int value) {
  assert_int_equal(SDL_JoystickSetVirtualAxis(pad->joystick, axis, (Sint16)value), 0);
}

static void send(host *h, SDL_Event event) { assert_int_equal(ondo_sdl_handle_event(h->input, &event), ONDO_OK); }

static void send_key(host *h, SDL_Scancode code, bool repeat) {
  send(h, (SDL_Event){.key = {SDL_KEYDOWN, .repeat = repeat, .keysym.scancode = code}});
}

TEST(names_and_codes_are_sdls) {
  for (int code = 0; code < SDL_NUM_SCANCODES; code++) {
    const char *name = SDL_GetScancodeName((SDL_Scancode)code);
    if (*name) assert_int_equal(ondo_input_code(ONDO_INPUT_KEY, name), SDL_GetScancodeFromName(name));
  }
  for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX; code++)
    assert_int_equal(ondo_input_code(ONDO_INPUT_PAD_BUTTON, SDL_GameControllerGetStringForButton(code)), code);
  for (int code = 0; code < SDL_CONTROLLER_AXIS_MAX; code++)
    assert_int_equal(ondo_input_code(ONDO_INPUT_PAD_AXIS, SDL_GameControllerGetStringForAxis(code)), code);
}

static void buttons_sticks_triggers_and_rumble(void **fixture) {
  host *h = *fixture;
  fake_pad pad;
  plug(&pad, "Red");
  assert_string_equal(frame(h), "joined 1");

  set_button(&pad, SDL_CONTROLLER_BUTTON_A, true);
  pump(h);
  set_button(&pad, SDL_CONTROLLER_BUTTON_A, false);
  assert_string_equal(frame(h), "jump 1; land 1");

  set_axis(&pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  assert_string_equal(frame(h), "move 1 (0, 1)");
  set_axis(&pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
  set_axis(&pad, SDL_CONTROLLER_AXIS_LEFTX, 18841);
  assert_string_equal(frame(h), "move 1 (0.5, 0)");
  set_axis(&pad, SDL_CONTROLLER_AXIS_LEFTX, 3000);
  assert_string_equal(frame(h), "");

  set_axis(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  assert_string_equal(frame(h), "shoot");
  assert_int_equal(pad.low, 65535);
  assert_int_equal(pad.high, 32767);
  unplug(&pad);
  assert_string_equal(frame(h), "left 1");
}

static void pads_return_to_their_players_in_any_order(void **fixture) {
  host *h = *fixture;
  fake_pad red, green, blue;
  plug(&red, "Red");
  plug(&green, "Green");
  plug(&blue, "Blue");
  assert_string_equal(frame(h), "joined 1; joined 2; joined 3");
  set_button(&green, SDL_CONTROLLER_BUTTON_A, true);
  assert_string_equal(frame(h), "jump 2");

  unplug(&red);
  unplug(&green);
  set_button(&blue, SDL_CONTROLLER_BUTTON_A, true);
  assert_string_equal(frame(h), "left 1; left 2; jump 3; land 2");

  plug(&green, "Green");
  assert_string_equal(frame(h), "joined 2");
  plug(&red, "Red");
  assert_string_equal(frame(h), "joined 1");
  set_button(&green, SDL_CONTROLLER_BUTTON_A, true);
  assert_string_equal(frame(h), "jump 2");
  unplug(&red);
  unplug(&green);
  unplug(&blue);
}

static void twins_never_share_a_player(void **fixture) {
  host *h = *fixture;
  fake_pad first, second;
  plug(&first, "Twin");
  plug(&second, "Twin");
  assert_string_equal(frame(h), "joined 1; joined 2");
  unplug(&second);
  plug(&second, "Twin");
  assert_string_equal(frame(h), "joined 2; left 2");
  set_button(&second, SDL_CONTROLLER_BUTTON_A, true);
  assert_string_equal(frame(h), "jump 2");
  unplug(&first);
  unplug(&second);
}

static void mappings_come_from_the_games_folder(void **fixture) {
  host *h = *fixture;
  fake_pad pad;
  plug_as(&pad, "Oddity", SDL_JOYSTICK_TYPE_UNKNOWN);
  assert_string_equal(frame(h), "");
  char guid[33];
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad.joystick), guid, sizeof guid);
  memset(guid + 4, '0', 4); /* the checksum of its name, which the database leaves out */
  FILE *file = fopen(h->mappings, "wb");
  assert_non_null(file);
  fprintf(file, "\xef\xbb\xbf# Ours\r\n%s,Oddity,a:b7,\r\nnonsense\r\n%s,Oddity,a:b1,platform:Other,\r\n", guid, guid);
  fclose(file);

  ondo_sdl_destroy(h->input);
  attach(h);
  const char *said = frame(h);
  assert_non_null(strstr(said, "gamecontrollerdb.txt:3: warning: this controller mapping is skipped"));
  assert_non_null(strstr(said, "; joined 1"));
  set_button(&pad, 7, true);
  assert_string_equal(frame(h), "jump 1");
  unplug(&pad);
}

static void keys_and_focus(void **fixture) {
  host *h = *fixture;
  send_key(h, SDL_SCANCODE_SPACE, false);
  assert_string_equal(frame(h), "jump 1");
  send(h, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  send_key(h, SDL_SCANCODE_SPACE, true);
  send_key(h, SDL_SCANCODE_UNKNOWN, false);
  assert_string_equal(frame(h), "land 1");
}

static void one_tick_sees_a_press_however_many_a_frame_runs(void **fixture) {
  host *h = *fixture;
  send_key(h, SDL_SCANCODE_SPACE, false);
  send(h, (SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = SDL_SCANCODE_SPACE}});
  assert_int_equal(ondo_advance(h->world, 0.001), ONDO_OK);
  assert_string_equal(h->heard, "");
  assert_int_equal(ondo_advance(h->world, 3 / 60.0), ONDO_OK);
  assert_string_equal(frame(h), "jump 1; land 1");
}

static void text_input_is_on_while_the_game_reads(void **fixture) {
  host *h = *fixture;
  SDL_StopTextInput();
  send_key(h, SDL_SCANCODE_N, false);
  frame(h);
  assert_true(SDL_IsTextInputActive());
  send(h, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "Zoë!!"}});
  send_key(h, SDL_SCANCODE_BACKSPACE, false);
  send_key(h, SDL_SCANCODE_BACKSPACE, true);
  send_key(h, SDL_SCANCODE_RETURN, false);
  assert_string_equal(frame(h), "Zoë");
  assert_false(SDL_IsTextInputActive());
}

static void the_mouse_is_scaled_to_the_game(void **fixture) {
  host *h = *fixture;
  ondo_sdl_set_viewport(h->input, &(SDL_FRect){0, 120, 640, 360});
  send(h, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 160, .y = 220}});
  send(h, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
  send(h, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 2, .direction = SDL_MOUSEWHEEL_FLIPPED}});
  assert_string_equal(frame(h), "click (320, 200); wheel -2");
}

#define WITH_HOST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(names_and_codes_are_sdls),
      WITH_HOST(buttons_sticks_triggers_and_rumble),
      WITH_HOST(pads_return_to_their_players_in_any_order),
      WITH_HOST(twins_never_share_a_player),
      WITH_HOST(mappings_come_from_the_games_folder),
      WITH_HOST(keys_and_focus),
      WITH_HOST(one_tick_sees_a_press_however_many_a_frame_runs),
      WITH_HOST(text_input_is_on_while_the_game_reads),
      WITH_HOST(the_mouse_is_scaled_to_the_game),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
