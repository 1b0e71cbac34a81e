/* The promises of ondo.h, as an embedder meets them. */
#include "host.h"

#define COUNTER "On.Update().Do(Debug.Log(Time.Tick()))"

/* ---- Worlds ---- */

TEST(every_status_has_its_own_text) {
  for (int a = ONDO_OK; a <= ONDO_PENDING; a++)
    for (int b = a + 1; b <= ONDO_PENDING + 1; b++) assert_string_not_equal(ondo_status_text(a), ondo_status_text(b));
}

TEST(a_failed_create_gives_no_world) {
  host h = {.first_refused = 1, .last_refused = 1};
  const ondo_world_desc starved = host_desc(&h), sizeless = {0}, wild = {sizeof wild, .execution = 9};
  const ondo_world_desc *descs[] = {NULL, &sizeless, &wild, &starved};
  for (int i = 0; i < 4; i++) {
    ondo_world *world = (ondo_world *)&h;
    assert_int_equal(ondo_world_create(descs[i], &world), i < 3 ? ONDO_ERROR_ARGUMENT : ONDO_ERROR_MEMORY);
    assert_null(world);
  }
  assert_refused(ondo_world_create(&starved, NULL), ARGUMENT);
}

TEST(a_zeroed_descriptor_reads_the_disk_and_drops_messages) {
  host h = {0};
  host_create(&h, (ondo_world_desc){.size = sizeof(ondo_world_desc)});
  assert_refused(ondo_load(h.world, "no such game"), NOT_FOUND);
  assert_int_equal(host_stats(&h).errors, 1);
  ondo_world_destroy(h.world);
}

TEST(structs_may_be_older_or_newer) {
  host h = {0};
  ondo_world_desc older = host_desc(&h);
  older.size = offsetof(ondo_world_desc, on_log);
  host_create(&h, older);
  host_play(&h, "On.Ready().Do(Debug.Log(1))");
  assert_string_equal(h.log, "");

  ondo_stats cut = {offsetof(ondo_stats, allocations), .allocations = 77};
  assert_ok(ondo_world_stats(h.world, &cut));
  assert_int_equal(cut.objects, 1);
  assert_int_equal(cut.allocations, 77);

  struct {
    ondo_game_info known;
    int added;
  } newer = {{sizeof newer}, 77};
  assert_ok(ondo_game_describe(h.world, &newer.known));
  assert_int_equal(newer.known.height, 720);
  assert_int_equal(newer.added, 77);

  assert_refused(ondo_world_stats(h.world, &(ondo_stats){0}), ARGUMENT);
  assert_refused(ondo_game_describe(h.world, &(ondo_game_info){0}), ARGUMENT);
  host_finish(&h);
}

TEST(null_and_wild_arguments_are_refused) {
  const char *text;
  ondo_picture picture = {sizeof picture};
  assert_refused(ondo_set_argument(NULL, "a", "1"), ARGUMENT);
  assert_refused(ondo_load(NULL, "game"), ARGUMENT);
  assert_refused(ondo_compile(NULL, "game"), ARGUMENT);
  assert_refused(ondo_start(NULL), ARGUMENT);
  assert_refused(ondo_game_describe(NULL, &(ondo_game_info){sizeof(ondo_game_info)}), ARGUMENT);
  assert_refused(ondo_explain(NULL, ONDO_EXPLAIN_TEXT, &text), ARGUMENT);
  assert_refused(ondo_tick(NULL), ARGUMENT);
  assert_refused(ondo_advance(NULL, 1), ARGUMENT);
  assert_refused(ondo_quit(NULL), ARGUMENT);
  assert_refused(ondo_world_stats(NULL, &(ondo_stats){sizeof(ondo_stats)}), ARGUMENT);
  assert_refused(ondo_picture_get(NULL, 1, &picture), ARGUMENT);
  assert_refused(ondo_file_append(NULL, "a", 1), ARGUMENT);
  assert_false(ondo_running(NULL));
  ondo_world_destroy(NULL);

  host h = {0};
  host_play(&h, COUNTER);
  assert_refused(ondo_set_argument(h.world, NULL, "1"), ARGUMENT);
  assert_refused(ondo_set_argument(h.world, "", "1"), ARGUMENT);
  assert_refused(ondo_set_argument(h.world, "\nprovided", "1"), ARGUMENT);
  assert_refused(ondo_set_argument(h.world, "a", NULL), ARGUMENT);
  assert_refused(ondo_load(h.world, NULL), ARGUMENT);
  assert_refused(ondo_compile(h.world, ""), ARGUMENT);
  assert_refused(ondo_game_describe(h.world, NULL), ARGUMENT);
  assert_refused(ondo_explain(h.world, ONDO_EXPLAIN_TEXT, NULL), ARGUMENT);
  assert_refused(ondo_explain(h.world, 9, &text), ARGUMENT);
  assert_refused(ondo_advance(h.world, -1), ARGUMENT);
  assert_refused(ondo_advance(h.world, NAN), ARGUMENT);
  assert_refused(ondo_world_stats(h.world, NULL), ARGUMENT);
  assert_refused(ondo_picture_get(h.world, 1, NULL), ARGUMENT);
  assert_string_equal(h.log, "");
  host_finish(&h);
}

TEST(a_world_without_a_game_cannot_run) {
  host h = {0};
  const char *text;
  ondo_picture picture = {sizeof picture};
  host_create(&h, host_desc(&h));
  assert_false(ondo_running(h.world));
  assert_refused(ondo_start(h.world), STATE);
  assert_refused(ondo_tick(h.world), STATE);
  assert_refused(ondo_advance(h.world, 1), STATE);
  assert_refused(ondo_quit(h.world), STATE);
  assert_refused(ondo_game_describe(h.world, &(ondo_game_info){sizeof(ondo_game_info)}), STATE);
  assert_refused(ondo_explain(h.world, ONDO_EXPLAIN_TEXT, &text), STATE);
  assert_refused(ondo_picture_get(h.world, 1, &picture), STATE);
  assert_int_equal(host_stats(&h).objects, 0);
  host_finish(&h);
}

TEST(destroying_runs_no_handler) {
  host h = {0};
  host_play(&h, "When.Quit().Do(Debug.Log('quit')); On.Destroy().Do(Debug.Log('destroy'))");
  host_finish(&h);
  assert_string_equal(h.log, "");
}

TEST(worlds_follow_their_own_seeds) {
  host hosts[3] = {{0}};
  for (int i = 0; i < 3; i++) {
    ondo_world_desc desc = host_desc(&hosts[i]);
    desc.seed = i % 2;
    host_create(&hosts[i], desc);
    host_play(&hosts[i], "On.Update().Do(Debug.Log(Random.Range(0, 1)), Call(function() print(math.random()) end))");
  }
  for (int turn = 0; turn < 6; turn++) assert_ok(ondo_tick(hosts[turn % 3].world));
  assert_string_equal(hosts[0].log, hosts[2].log);
  for (char *line = strtok(hosts[0].log, "\n"); line; line = strtok(NULL, "\n"))
    assert_null(strstr(hosts[1].log, line));
  for (int i = 0; i < 3; i++) host_finish(&hosts[i]);
}

/* ---- Callbacks ---- */

static void try_everything(host *h) {
  const char *text;
  ondo_picture picture = {sizeof picture};
  assert_refused(ondo_set_argument(h->world, "a", "1"), STATE);
  assert_refused(ondo_load(h->world, "game"), STATE);
  assert_refused(ondo_compile(h->world, "game"), STATE);
  assert_refused(ondo_start(h->world), STATE);
  assert_refused(ondo_explain(h->world, ONDO_EXPLAIN_TEXT, &text), STATE);
  assert_refused(ondo_tick(h->world), STATE);
  assert_refused(ondo_advance(h->world, 1), STATE);
  assert_refused(ondo_quit(h->world), STATE);
  assert_refused(ondo_picture_get(h->world, 1, &picture), STATE);
  ondo_world_destroy(h->world);

  ondo_game_info info = {sizeof info};
  if (ondo_running(h->world)) assert_ok(ondo_game_describe(h->world, &info));
  assert_in_range(host_stats(h).objects, 0, 1);
}

TEST(a_callback_may_look_but_not_touch) {
  static const char game[] = "Draw.Box {}; print('load'); On.Ready().Do(Debug.LogWarning('ready'));"
                             "When.Quit().Do(Debug.Log('quit'));" COUNTER;
  host h = {0};
  const char *text;
  ondo_picture picture = {sizeof picture};
  host_create(&h, host_desc(&h));
  h.in_callback = try_everything;
  assert_ok(ondo_set_argument(h.world, "a", "1"));
  assert_ok(host_load(&h, game));
  assert_ok(host_load(&h, game));
  assert_ok(ondo_tick(h.world));
  assert_ok(ondo_explain(h.world, ONDO_EXPLAIN_TEXT, &text));
  assert_ok(ondo_picture_get(h.world, 1, &picture));
  assert_ok(ondo_quit(h.world));
  assert_string_equal(h.log, "load\nload\n1\nquit\n");
  host_finish(&h);
}

static void check_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  assert_int_equal(diagnostic->severity, ONDO_WARNING);
  assert_string_equal(diagnostic->file, "game/main.lua");
  assert_int_equal(diagnostic->line, 2);
  assert_string_equal(diagnostic->message, "100% sure");
  host_show(user, diagnostic);
}

TEST(a_diagnostic_comes_whole_and_in_parts) {
  host h = {0};
  ondo_world_desc desc = host_desc(&h);
  desc.on_diagnostic = check_diagnostic;
  host_create(&h, desc);
  assert_ok(host_load(&h, "\nOn.Ready().Do(Debug.LogWarning('100% sure'))"));
  assert_string_equal(h.diagnostics, "game/main.lua:2: warning: 100% sure\n");
  host_finish(&h);
}

TEST(a_game_is_a_folder_or_a_file) {
  static const char *const paths[] = {"game", "game/", "./game", ".//game/", "game/main.lua", "game/other.lua"};
  host h = {.files = {{"game/main.lua", "print((require 'kit.word'))"},
                      {"game/other.lua", "Script('A', 'kit/word.lua'); print('word')"},
                      {"game/kit/word.lua", "return 'word'"}}};
  host_create(&h, host_desc(&h));
  for (int i = 0; i < ONDO_COUNT(paths); i++) {
    ondo_game_info info = {sizeof info};
    *h.log = '\0';
    assert_ok(ondo_load(h.world, paths[i]));
    assert_string_equal(h.log, "word\n");
    assert_ok(ondo_game_describe(h.world, &info));
    assert_string_equal(info.folder, "game/");
  }
  host_finish(&h);
}

TEST(a_file_that_cannot_be_read_is_named) {
  host h = {.files = {{0},
                      {"game/kit.lua", NULL, ONDO_ERROR_IO},
                      {"locked.lua", NULL, ONDO_ERROR_IO},
                      {"odd.lua", NULL, ONDO_ERROR_SCRIPT}}};
  assert_refused(host_load(&h, "require 'kit'"), SCRIPT);
  assert_contains(h.diagnostics, "game/main.lua:1: error: 'kit.lua' cannot be read");
  assert_refused(ondo_load(h.world, "missing"), NOT_FOUND);
  assert_contains(h.diagnostics, "missing: error: there is no game here");
  assert_refused(ondo_load(h.world, "locked.lua"), IO);
  assert_contains(h.diagnostics, "locked.lua: error: ");
  assert_refused(ondo_load(h.world, "odd.lua"), IO);
  assert_int_equal(host_stats(&h).errors, 4);
  host_finish(&h);
}

TEST(a_file_must_be_source_text) {
  host h = {0};
  host_play(&h, "");
  host_play(&h, "\xef\xbb\xbfprint('marked')\r\n");
  assert_string_equal(h.log, "marked\n");
  assert_refused(host_load(&h, "\x1bLuaT"), SCRIPT);
  assert_contains(h.diagnostics, "game/main.lua:1: error: this is compiled Lua");
  assert_refused(host_load(&h, "\xff\xfep"), SCRIPT);
  assert_contains(h.diagnostics, "game/main.lua:1: error: this file is UTF-16");
  host_finish(&h);
}

/* ---- Loading ---- */

TEST(arguments_are_copied_and_serve_every_later_load) {
  host h = {0};
  char name[] = "count", value[] = "5";
  host_create(&h, host_desc(&h));
  assert_ok(ondo_set_argument(h.world, name, value));
  assert_ok(ondo_set_argument(h.world, "word", "5x"));
  *name = *value = '?';
  host_play(&h, "print(Game.Arg.count + 1, Game.Arg.word)");
  assert_ok(ondo_set_argument(h.world, "word", "new"));
  assert_ok(ondo_load(h.world, "game"));
  assert_string_equal(h.log, "6\t5x\n6\tnew\n");
  host_finish(&h);
}

TEST(compiling_runs_no_handler_and_starting_runs_tick_zero) {
  host h = {.files = {{"game/main.lua", "On.Ready().Do(Debug.Log('ready ', Time.Tick()))"}}};
  host_create(&h, host_desc(&h));
  assert_ok(ondo_compile(h.world, "game"));
  assert_string_equal(h.log, "");
  assert_false(ondo_running(h.world));
  assert_refused(ondo_tick(h.world), STATE);
  assert_refused(ondo_quit(h.world), STATE);
  assert_ok(ondo_start(h.world));
  assert_true(ondo_running(h.world));
  assert_refused(ondo_start(h.world), STATE);
  assert_string_equal(h.log, "ready 0\n");
  host_finish(&h);
}

TEST(a_failed_load_leaves_the_old_game) {
  static const char *const broken[] = {"syntax error", "error('at load')", "On.Ready().Do(Wait('long'))"};
  host h = {0};
  host_play(&h, "local n = 0; On.Update().Do(Call(function() n = n + 1; print(n) end))");
  for (int i = 0; i < ONDO_COUNT(broken); i++) {
    assert_refused(host_load(&h, broken[i]), SCRIPT);
    assert_ok(ondo_tick(h.world));
  }
  assert_refused(ondo_load(h.world, "missing"), NOT_FOUND);
  assert_ok(ondo_tick(h.world));
  assert_string_equal(h.log, "1\n2\n3\n4\n");
  host_finish(&h);
}

TEST(a_load_starts_afresh) {
  static const char game[] = "Var.list = List('number', 1); On.Update().Do(Debug.Log(Time.Tick(), Var.list.At(1)))";
  host h = {0};
  for (int i = 0; i < 2; i++) {
    assert_ok(host_load(&h, game));
    assert_ok(ondo_advance(h.world, 1.9 / 60));
    assert_ok(ondo_quit(h.world));
  }
  assert_string_equal(h.log, "10\n10\n");
  assert_int_equal(host_stats(&h).warnings, 2);
  host_finish(&h);
}

TEST(a_game_describes_itself) {
  host h = {0};
  ondo_game_info info = {sizeof info};
  host_play(&h, "");
  assert_ok(ondo_game_describe(h.world, &info));
  assert_null(info.title);
  assert_true(info.dimensions == 2 && info.rate == 60 && info.width == 1280 && info.height == 720);
  host_play(&h, "Game { title = 'Moons', space = '3d', rate = 12.5, width = 64, height = 48 }");
  assert_ok(ondo_game_describe(h.world, &info));
  assert_string_equal(info.title, "Moons");
  assert_true(info.dimensions == 3 && info.rate == 12.5 && info.width == 64 && info.height == 48);
  host_finish(&h);
}

TEST(an_explanation_outlasts_ticks) {
  host h = {0};
  const char *text;
  host_play(&h, COUNTER);
  assert_ok(ondo_explain(h.world, ONDO_EXPLAIN_DOT, &text));
  assert_contains(text, "digraph");
  assert_ok(ondo_explain(h.world, ONDO_EXPLAIN_TEXT, &text));
  assert_ok(ondo_tick(h.world));
  assert_string_equal(text, "Main\n  game/main.lua:1: On.Update: batched\n");
  host_finish(&h);
}

/* ---- Running ---- */

TEST(a_tick_succeeds_although_a_handler_fails) {
  host h = {0};
  host_play(&h, "On.Update().Do(Call(function() error('boom') end));" COUNTER);
  assert_ok(ondo_tick(h.world));
  assert_ok(ondo_tick(h.world));
  assert_string_equal(h.log, "1\n2\n");
  assert_int_equal(host_stats(&h).errors, 1);
  host_finish(&h);
}

static uint64_t tick_after(host *h, double seconds) {
  assert_ok(ondo_advance(h->world, seconds));
  return host_stats(h).tick;
}

TEST(advance_keeps_the_rest_and_drops_a_stall) {
  host h = {0};
  host_play(&h, "Game { rate = 100 }");
  assert_int_equal(tick_after(&h, 0), 0);
  assert_int_equal(tick_after(&h, 0.006), 0);
  assert_int_equal(tick_after(&h, 0.006), 1);
  assert_int_equal(tick_after(&h, 0.028), 4);
  assert_int_equal(tick_after(&h, 10), 29);
  assert_int_equal(tick_after(&h, INFINITY), 54);
  assert_int_equal(tick_after(&h, 0), 54);
  host_play(&h, "Game { rate = 1 }");
  assert_int_equal(tick_after(&h, 10), 1);
  host_finish(&h);
}

TEST(a_frame_of_one_tick_runs_one_tick) {
  host h = {0};
  host_play(&h, "Game { rate = 49 }"); /* 1.0 / 49 * 49 is less than 1 */
  for (uint64_t frame = 1; frame <= 1000; frame++) assert_int_equal(tick_after(&h, 1.0 / 49), frame);
  host_finish(&h);
}

TEST(the_run_ends_once) {
  host h = {0};
  ondo_picture picture = {sizeof picture};
  host_play(&h, "Draw.Box {}; On.After(2 / 60).Do(Game.Quit()); When.Quit().Do(Debug.Log('quit'));" COUNTER);
  assert_int_equal(tick_after(&h, 0.2), 2);
  assert_false(ondo_running(h.world));
  assert_refused(ondo_tick(h.world), STATE);
  assert_refused(ondo_advance(h.world, 1), STATE);
  assert_ok(ondo_quit(h.world));
  assert_refused(ondo_quit(h.world), STATE);
  assert_string_equal(h.log, "1\n2\nquit\n");
  assert_ok(ondo_picture_get(h.world, 1, &picture));
  assert_int_equal(picture.count, 1);

  host_play(&h, "");
  assert_ok(ondo_quit(h.world));
  assert_false(ondo_running(h.world));
  host_finish(&h);
}

TEST(stats_agree_with_the_allocator) {
  host h = {0};
  host_play(&h, "Script('A', function() end); On.Update().Do(For(100).Do(Prefab.Instantiate('A')))");
  assert_ok(ondo_tick(h.world));
  ondo_stats stats = host_stats(&h);
  assert_int_equal(stats.objects, 101);
  assert_int_equal(stats.allocations, h.requests);
  assert_int_equal(stats.bytes, h.bytes);
  assert_int_equal(stats.peak_bytes, h.peak_bytes);
  host_finish(&h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_status_has_its_own_text),
      cmocka_unit_test(a_failed_create_gives_no_world),
      cmocka_unit_test(a_zeroed_descriptor_reads_the_disk_and_drops_messages),
      cmocka_unit_test(structs_may_be_older_or_newer),
      cmocka_unit_test(null_and_wild_arguments_are_refused),
      cmocka_unit_test(a_world_without_a_game_cannot_run),
      cmocka_unit_test(destroying_runs_no_handler),
      cmocka_unit_test(worlds_follow_their_own_seeds),
      cmocka_unit_test(a_callback_may_look_but_not_touch),
      cmocka_unit_test(a_diagnostic_comes_whole_and_in_parts),
      cmocka_unit_test(a_game_is_a_folder_or_a_file),
      cmocka_unit_test(a_file_that_cannot_be_read_is_named),
      cmocka_unit_test(a_file_must_be_source_text),
      cmocka_unit_test(arguments_are_copied_and_serve_every_later_load),
      cmocka_unit_test(compiling_runs_no_handler_and_starting_runs_tick_zero),
      cmocka_unit_test(a_failed_load_leaves_the_old_game),
      cmocka_unit_test(a_load_starts_afresh),
      cmocka_unit_test(a_game_describes_itself),
      cmocka_unit_test(an_explanation_outlasts_ticks),
      cmocka_unit_test(a_tick_succeeds_although_a_handler_fails),
      cmocka_unit_test(advance_keeps_the_rest_and_drops_a_stall),
      cmocka_unit_test(a_frame_of_one_tick_runs_one_tick),
      cmocka_unit_test(the_run_ends_once),
      cmocka_unit_test(stats_agree_with_the_allocator),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
