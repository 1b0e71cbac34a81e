/* The player's inspector, by the words that it draws. Its font here has letters half an em wide. */
#include "host.h"

#include "console.h"
#include "inspector/inspector.h"
#include "show/text.h"

SDL_FPoint text_measure(assets *held, const ondo_draw *draw) {
  (void)held;
  return (SDL_FPoint){(float)strlen(draw->text) * draw->height / 2, draw->height};
}

bool console_error(const char *format, ...) {
  (void)format;
  return false;
}

typedef struct rig {
  host host;
  ondo_game_info game;
  assets *assets;
  inspector *inspector;
  overlay drawn;
  char words[8192]; /* each after a bar */
} rig;

static const char *look(rig *r) {
  ondo_picture picture = {sizeof picture};
  assert_ok(ondo_game_describe(r->host.world, &r->game));
  assert_ok(ondo_picture_get(r->host.world, 1, &picture));
  r->drawn = inspector_compose(r->inspector, &picture, true, (overlay){0});
  size_t length = 0;
  for (size_t i = 0; i < r->drawn.count; i++)
    if (r->drawn.draws[i].text)
      length += (size_t)snprintf(r->words + length, sizeof r->words - length, "|%s", r->drawn.draws[i].text);
  snprintf(r->words + length, sizeof r->words - length, "|");
  return r->words;
}

#define assert_shows(r, part) assert_contains(look(r), part)
/* The object's panel is drawn first. */
#define assert_picked(r, title) assert_contains(look(r), " of " title)

static void open_on(rig *r, const char *source, const char *name) {
  r->game.size = sizeof r->game;
  host_play(&r->host, source);
  assert_ok(ondo_game_describe(r->host.world, &r->game));
  r->inspector = inspector_create(r->host.world, &r->game, &r->assets, name);
  inspector_toggle(r->inspector);
  look(r);
}

static void run(rig *r, int ticks) {
  while (ticks--) {
    host_run(&r->host, 1);
    inspector_count_tick(r->inspector, 1);
  }
}

static void finish(rig *r) {
  inspector_destroy(r->inspector);
  host_finish(&r->host);
}

static bool takes(rig *r, ondo_input_kind kind, int code, bool down) {
  return inspector_take_input(r->inspector, &(ondo_input_event){kind, code, down});
}

static void press(rig *r, int key) {
  assert_true(takes(r, ONDO_INPUT_KEY, key, true) && takes(r, ONDO_INPUT_KEY, key, false));
}

static void click(rig *r, double x, double y) {
  assert_true(inspector_take_input(r->inspector, &(ondo_input_event){ONDO_INPUT_MOUSE_MOVE, .x = x, .y = y}));
  assert_true(takes(r, ONDO_INPUT_MOUSE_BUTTON, 1, true) && takes(r, ONDO_INPUT_MOUSE_BUTTON, 1, false));
}

static void click_on(rig *r, const char *text) {
  look(r);
  const ondo_draw *draw = r->drawn.draws;
  while (draw < r->drawn.draws + r->drawn.count && (!draw->text || strcmp(draw->text, text) != 0)) draw++;
  assert_true(draw < r->drawn.draws + r->drawn.count);
  click(r, draw->x + 1, draw->y);
}

/* A unit is 40 pixels, and the origin is at (640, 360). */
static const char yard[] =
    "GVar.score = 7 Var.path = List('number', 4, { 5, 6 })\n"
    "Script('Floor', function() Draw.Box { width = 8, height = 8 } end)\n"
    "Script('Empty', function() end)\n"
    "Script('Cat', function() Var.age = 0 Draw.Circle { radius = 0.5 }\n"
    "  On.Update().Do(Var.age.Increment(), If(Var.age.Is(5)).Then(Object.Destroy())) end)\n"
    "Script('Ghost', function() Hitbox.Box(2, 0.5) end)\n"
    "On.Ready().Do(Prefab.Instantiate('Floor'), Prefab.Instantiate('Cat').At(Vector2(2, 1)).Into(GVar.pet),\n"
    "  Prefab.Instantiate('Cat').At(Vector2(-2, 0)), Prefab.Instantiate('Ghost').At(Vector2(0, "
    "6)).Facing(Vector2.up),\n"
    "  Debug.Log(GVar.pet), Wait(2))";

TEST(it_opens_on_main_with_the_globals_and_the_handlers) {
  rig r = {0};
  open_on(&r, yard, NULL);
  assert_picked(&r, "1|Main#1|");
  assert_shows(&r, "|path|2 items: 5, 6|WAITS|main.lua:9|2.00 s|On.Ready|");
  assert_shows(&r, "|Globals|score|7|pet|Cat#3|");
  assert_shows(&r, "|main.lua:5|–|batched|Cat  On.Update|");
  run(&r, 2);
  assert_shows(&r, "|1000 ms in all, the mean of 2 ticks|");
  assert_null(strstr(r.words, "|–|batched|Cat  On.Update|"));
  finish(&r);
}

TEST(keys_reach_every_object) {
  rig r = {0};
  open_on(&r, yard, NULL);
  const struct {
    int key;
    const char *shows;
  } steps[] = {{SDL_SCANCODE_PAGEUP, "|1 of 1|Ghost#5|"},     {SDL_SCANCODE_PAGEUP, "|1 of 2|Cat#3|"},
               {SDL_SCANCODE_RIGHTBRACKET, "|2 of 2|Cat#4|"}, {SDL_SCANCODE_RIGHTBRACKET, "|1 of 2|Cat#3|"},
               {SDL_SCANCODE_LEFTBRACKET, "|2 of 2|Cat#4|"},  {SDL_SCANCODE_PAGEUP, "|1 of 1|Floor#2|"},
               {SDL_SCANCODE_PAGEDOWN, "|1 of 2|Cat#3|"},     {SDL_SCANCODE_HOME, "|1 of 1|Main#1|"}};
  for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
    press(&r, steps[i].key);
    assert_shows(&r, steps[i].shows);
  }
  finish(&r);
}

TEST(a_click_picks_the_smallest_and_then_what_lies_behind) {
  rig r = {0};
  open_on(&r, yard, NULL);
  click(&r, 730, 315);
  assert_picked(&r, "2|Cat#3|");
  click(&r, 730, 315);
  assert_picked(&r, "1|Floor#2|");
  click(&r, 670, 120); /* where the hitbox would be if it were not turned */
  assert_picked(&r, "1|Floor#2|");
  click(&r, 645, 90);
  assert_picked(&r, "1|Ghost#5|");
  click_on(&r, "Cat#3");
  assert_picked(&r, "2|Cat#3|");
  press(&r, SDL_SCANCODE_HOME);
  click_on(&r, "path");
  assert_shows(&r, "|path|2 items|1|5|2|6|");
  click_on(&r, "Globals");
  assert_null(strstr(look(&r), "score"));
  finish(&r);
}

TEST(a_3d_game_is_picked_from_above) {
  rig r = {0};
  open_on(&r,
          "Game { space = '3d' } Script('Beam', function() Hitbox.Box(1, 8, 1)\n"
          "  On.Ready().Do(Transform.SetRotation(Rotation(60, 0, 0))) end)\n"
          "On.Ready().Do(Prefab.Instantiate('Beam').At(Vector3(2, 50, 1)))",
          NULL);
  click(&r, 760, 200);
  assert_picked(&r, "1|Main#1|");
  click(&r, 720, 200);
  assert_picked(&r, "1|Beam#2|position|(2, 50, 1)|");
  finish(&r);
}

TEST(an_object_is_followed_through_edits_its_end_a_rewind_and_a_load) {
  rig r = {0};
  open_on(&r, yard, "Cat#4");
  run(&r, 2);
  const host_snapshot past = host_take_snapshot(&r.host);
  const char *bytes;
  size_t size;
  assert_ok(ondo_save_encode(r.host.world, &bytes, &size));
  char *save = strndup(bytes, size), edited[sizeof yard + 64];

  snprintf(edited, sizeof edited, "Script('First', function() end) %s", yard);
  assert_ok(host_edit(&r.host, edited));
  run(&r, 1);
  assert_shows(&r, "|2 of 2|Cat#4|position|(-2, 0)|rotation|0|scale|(1, 1)|VARIABLES|age|3|");
  run(&r, 9);
  assert_shows(&r, "|gone; as at tick 4|Cat#4|");
  assert_shows(&r, "|age|4|");
  assert_ok(ondo_snapshot_restore(r.host.world, past.bytes, past.size));
  assert_picked(&r, "2|Cat#4|");
  assert_shows(&r, "|age|2|");
  run(&r, 9);
  assert_ok(ondo_save_decode(r.host.world, "save", save, size));
  assert_picked(&r, "2|Cat#4|");
  assert_ok(host_edit(&r.host, ""));
  assert_shows(&r, "|gone; as at tick 2|Cat#4|");
  press(&r, SDL_SCANCODE_PAGEDOWN);
  assert_picked(&r, "1|Main#1|");
  free(past.bytes);
  free(save);
  finish(&r);
}

TEST(a_release_goes_where_its_press_went) {
  rig r = {0};
  ondo_input_event move;
  open_on(&r, yard, NULL);
  assert_false(takes(&r, ONDO_INPUT_KEY, SDL_SCANCODE_W, true));
  click(&r, 3, 400);
  assert_true(takes(&r, ONDO_INPUT_MOUSE_BUTTON, 3, true));
  inspector_toggle(r.inspector);
  assert_true(inspector_return_mouse(r.inspector, &move) && move.y == 400);
  assert_true(takes(&r, ONDO_INPUT_MOUSE_BUTTON, 3, false));
  assert_false(takes(&r, ONDO_INPUT_MOUSE_BUTTON, 1, true) || takes(&r, ONDO_INPUT_KEY, SDL_SCANCODE_HOME, true));
  inspector_toggle(r.inspector);
  assert_false(takes(&r, ONDO_INPUT_MOUSE_BUTTON, 1, false) || takes(&r, ONDO_INPUT_KEY, SDL_SCANCODE_HOME, false));
  finish(&r);
}

TEST(the_wheel_scrolls_as_far_as_there_are_rows) {
  rig r = {0};
  open_on(&r, "for i = 100, 199 do Var['v' .. i] = i end", NULL);
  assert_null(strstr(look(&r), "|v199|"));
  click_on(&r, "v100");
  assert_true(inspector_take_input(r.inspector, &(ondo_input_event){ONDO_INPUT_MOUSE_WHEEL, .value = -1e9}));
  assert_shows(&r, "|v199|199|");
  finish(&r);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_opens_on_main_with_the_globals_and_the_handlers),
      cmocka_unit_test(keys_reach_every_object),
      cmocka_unit_test(a_click_picks_the_smallest_and_then_what_lies_behind),
      cmocka_unit_test(a_3d_game_is_picked_from_above),
      cmocka_unit_test(an_object_is_followed_through_edits_its_end_a_rewind_and_a_load),
      cmocka_unit_test(a_release_goes_where_its_press_went),
      cmocka_unit_test(the_wheel_scrolls_as_far_as_there_are_rows),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
