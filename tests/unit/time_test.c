/* The functions of ondo_state.h, as a host uses and misuses them. */
#include "host.h"

#include <jansson.h>

#define COUNTER(step) "On.Update().Do(Var.n.Add(" #step "), Debug.Log(Var.n))\n"

static uint64_t hash_of(const host *h, ondo_hash_scope scope) {
  uint64_t hash;
  assert_ok(ondo_hash(h->world, scope, &hash));
  return hash;
}

static uint64_t revision_of(const host *h) {
  ondo_game_info info = {sizeof info};
  assert_ok(ondo_game_describe(h->world, &info));
  return info.revision;
}

/* The game of the fixtures, in the thick of things. */
static void play_keepsake(host *h) {
  static char source[8192];
  FILE *file = fopen(ONDO_TESTS_FOLDER "/fixtures/keepsake/main.lua", "rb");
  assert_non_null(file);
  assert_in_range(fread(source, 1, sizeof source, file), 1, sizeof source - 1);
  fclose(file);
  host_play(h, source);
  host_run(h, 50);
}

TEST(misuse_is_refused) {
  host h = {0};
  const char *bytes;
  size_t size;
  uint64_t hash;
  host_create(&h, host_desc(&h));
  for (int stage = 0; stage < 2; stage++) {
    assert_int_equal(ondo_reload(h.world, NULL), ONDO_ERROR_STATE);
    assert_int_equal(ondo_watch(h.world, 1), ONDO_ERROR_STATE);
    assert_int_equal(ondo_snapshot_take(h.world, NULL, 0, &size), ONDO_ERROR_STATE);
    assert_int_equal(ondo_snapshot_restore(h.world, "", 0), ONDO_ERROR_STATE);
    assert_int_equal(ondo_save_encode(h.world, &bytes, &size), ONDO_ERROR_STATE);
    h.files[0] = (host_file){"game/main.lua", ""};
    assert_ok(ondo_compile(h.world, "game"));
  }
  assert_ok(ondo_start(h.world));
  assert_int_equal(ondo_reload(NULL, NULL), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_reload(h.world, ""), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_watch(h.world, NAN), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_hash(h.world, (ondo_hash_scope)2, &hash), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_hash(h.world, ONDO_HASH_ALL, NULL), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_snapshot_take(h.world, NULL, 1, &size), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_snapshot_restore(h.world, NULL, 0), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_snapshot_validate(h.world, NULL, 0), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_save_encode(h.world, NULL, &size), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_save_decode(h.world, "save", NULL, 1), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_write_atomically("", "a", 1), ONDO_ERROR_ARGUMENT);
  assert_null(ondo_reload_errors(NULL));
  assert_ok(ondo_quit(h.world));
  assert_int_equal(ondo_reload(h.world, NULL), ONDO_ERROR_STATE);
  assert_int_equal(ondo_save_decode(h.world, "save", "{}", 2), ONDO_ERROR_STATE);
  host_finish(&h);
}

/* ---- Watching ---- */

static void watch_for(const host *h, double seconds) {
  for (int i = 0; i < (int)(seconds * 16); i++) assert_ok(ondo_watch(h->world, 1.0 / 16));
}

TEST(the_watcher_follows_every_file_that_was_read_or_missed) {
  host h = {.files[1] = {"game/step/init.lua", "return 1"}};
  host_play(&h, "On.Update().Do(Var.n.Add((require 'step')), Debug.Log(Var.n))");
  uint64_t requests = h.requests;
  watch_for(&h, 1);
  assert_int_equal(h.requests, requests);
  assert_int_equal(revision_of(&h), 1);
  host_run(&h, 1);
  h.files[1].text = "return 10";
  watch_for(&h, 0.07);
  host_run(&h, 1);
  h.files[2] = (host_file){"game/step.lua", "return 100"};
  watch_for(&h, 1);
  host_run(&h, 1);
  assert_string_equal(h.log, "1\n11\n111\n");
  assert_int_equal(revision_of(&h), 3);
  host_finish(&h);
}

TEST(a_half_written_file_is_given_time) {
  host h = {0};
  host_play(&h, "Var.other = 0\n" COUNTER(1));
  host_run(&h, 1);
  h.files[0].text = "";
  watch_for(&h, 1.5);
  h.files[0].text = "Var.other = 0\n";
  watch_for(&h, 0.3);
  h.files[0].status = ONDO_ERROR_NOT_FOUND;
  watch_for(&h, 1.5);
  h.files[0] = (host_file){"game/main.lua", "Var.other = 0\n" COUNTER(2)};
  watch_for(&h, 0.07);
  host_run(&h, 1);
  assert_string_equal(h.log, "1\n3\n");
  assert_string_equal(h.diagnostics, "");

  h.files[0].text = "";
  watch_for(&h, 2.2);
  assert_int_equal(revision_of(&h), 3);
  host_finish(&h);
}

static void save_again_on_printing(host *h) {
  if (*h->log) h->files[0].text = COUNTER(100) "-- The second of two quick saves.";
}

TEST(a_file_that_changes_while_it_loads_is_loaded_again) {
  host h = {0};
  host_play(&h, COUNTER(1));
  h.files[0].text = COUNTER(10) "print 'loading'";
  h.in_callback = save_again_on_printing;
  watch_for(&h, 0.07);
  assert_int_equal(revision_of(&h), 1);
  watch_for(&h, 0.07);
  host_run(&h, 1);
  assert_string_equal(h.log, "loading\n100\n");
  host_finish(&h);
}

TEST(a_broken_edit_is_reported_once_and_shown_until_it_is_mended) {
  host h = {0};
  host_play(&h, COUNTER(1));
  assert_null(ondo_reload_errors(h.world));
  h.files[0].text = COUNTER(1) "require 'absent'";
  assert_int_equal(ondo_watch(h.world, 1), ONDO_ERROR_SCRIPT);
  watch_for(&h, 1);
  host_run(&h, 1);
  assert_string_equal(h.diagnostics,
                      "game/main.lua:2: error: the game has no module 'absent' (absent.lua or absent/init.lua)\n");
  assert_string_equal(ondo_reload_errors(h.world), h.diagnostics);
  h.files[1] = (host_file){"game/absent.lua", "When.Reloaded().Do(Debug.Log('mended'))"};
  watch_for(&h, 0.07);
  assert_null(ondo_reload_errors(h.world));
  assert_string_equal(h.log, "1\nmended\n");
  host_finish(&h);
}

/* Lua seeds its tables by the clock, so it never takes quite the same. */
static uint64_t least_bytes_after_reloads(const host *h, int count) {
  uint64_t least = UINT64_MAX;
  for (int i = 0; i < count; i++) {
    assert_ok(ondo_reload(h->world, NULL));
    if (h->bytes < least) least = h->bytes;
  }
  return least;
}

TEST(reloading_on_every_tick_changes_no_hash_and_leaks_nothing) {
  host calm = {0}, restless = {0};
  play_keepsake(&calm);
  play_keepsake(&restless);
  for (int tick = 0; tick < 40; tick++) {
    free(host_take_snapshot(&restless).bytes);
    assert_ok(ondo_reload(restless.world, NULL));
    host_run(&calm, 1);
    host_run(&restless, 1);
    assert_int_equal(hash_of(&restless, ONDO_HASH_ALL), hash_of(&calm, ONDO_HASH_ALL));
  }
  uint64_t early = least_bytes_after_reloads(&restless, 20);
  least_bytes_after_reloads(&restless, 20);
  assert_in_range(least_bytes_after_reloads(&restless, 20), 0, early + 1000);
  assert_string_equal(restless.log, calm.log);
  assert_string_equal(restless.diagnostics, "");
  host_finish(&calm);
  host_finish(&restless);
}

/* ---- Hashes and snapshots ---- */

TEST(the_named_hash_ignores_how_a_game_is_laid_out) {
  static const char *const games[] = {
      "Var.a, Var.b = 1, 'x'; local m = StateMachine('M'); m.State('A').To('B').After(9); m.State('B')",
      ("Var.b, Var.a, Var.new = 'x', 1, 7; Script('Unused'); On.Update().Do(Wait(1))\n"
       "local m = StateMachine('M').Initial('A'); m.State('B'); m.State('A').To('B').After(8)"),
      ("Var.a, Var.b = 1, 'x'; local m = StateMachine('M'); m.State('A').To('B').After(9); m.State('B')\n"
       "On.Ready().Do(Var.b.Set('y'))"),
      "Var.a, Var.b = 1, 'x'; local m = StateMachine('M'); m.State('A').To('B').After(0); m.State('B')"};
  uint64_t named[ONDO_COUNT(games)], all[ONDO_COUNT(games)];
  for (int i = 0; i < ONDO_COUNT(games); i++) {
    host h = {0};
    host_play(&h, games[i]);
    host_run(&h, 1);
    named[i] = hash_of(&h, ONDO_HASH_NAMED);
    all[i] = hash_of(&h, ONDO_HASH_ALL);
    host_finish(&h);
  }
  assert_int_equal(named[0], named[1]);
  for (int i = 1; i < ONDO_COUNT(games); i++) assert_int_not_equal(all[0], all[i]);
  for (int i = 2; i < ONDO_COUNT(games); i++) assert_int_not_equal(named[0], named[i]);
}

TEST(a_snapshot_needs_no_alignment_and_stays_within_its_room) {
  host h = {0};
  play_keepsake(&h);
  size_t size, again;
  assert_int_equal(ondo_snapshot_take(h.world, NULL, 0, &size), ONDO_ERROR_ROOM);
  char *room = calloc(size + 2, 1);
  uint64_t requests = h.requests, hash = hash_of(&h, ONDO_HASH_ALL);
  room[size] = room[size + 1] = 'x';
  assert_int_equal(ondo_snapshot_take(h.world, room + 1, size - 1, &again), ONDO_ERROR_ROOM);
  assert_int_equal(room[size], 'x');
  assert_ok(ondo_snapshot_take(h.world, room + 1, size, &again));
  assert_int_equal(room[size + 1], 'x');
  assert_int_equal(again, size);
  assert_int_equal(h.requests, requests);
  host_run(&h, 9);
  assert_ok(ondo_snapshot_restore(h.world, room + 1, size));
  assert_int_equal(hash_of(&h, ONDO_HASH_ALL), hash);
  free(room);
  host_finish(&h);
}

static void press_at_random(const host *h, uint64_t *dice, int ticks) {
  static const char *const keys[] = {"A", "D", "D", "J", "Space", "Return"}; /* none that leads a menu to Quit */
  for (int tick = 0; tick < ticks; tick++) {
    int key = ondo_input_code(ONDO_INPUT_KEY, keys[random_below(dice, ONDO_COUNT(keys))]);
    if (tick % 4 == 0)
      assert_ok(ondo_input_push(h->world, &(ondo_input_event){ONDO_INPUT_KEY, key, random_below(dice, 2)}));
    assert_ok(ondo_tick(h->world));
  }
}

TEST(each_sample_goes_on_from_a_snapshot_as_it_did) {
  static const char *const samples[] = {"hello", "arena", "platformer", "brawler"};
  for (int i = 0; i < ONDO_COUNT(samples); i++) {
    host h = {0};
    char path[4096];
    uint64_t dice = (uint64_t)i;
    ondo_world_desc desc = host_desc(&h);
    desc.read_file = NULL;
    host_create(&h, desc);
    snprintf(path, sizeof path, ONDO_TESTS_FOLDER "/../samples/%s", samples[i]);
    assert_ok(ondo_load(h.world, path));
    for (int round = 0; round < 4; round++) {
      press_at_random(&h, &dice, random_below(&dice, 200));
      host_snapshot snapshot = host_take_snapshot(&h);
      press_at_random(&h, &(uint64_t){dice}, 60);
      uint64_t hash = hash_of(&h, ONDO_HASH_ALL);
      assert_ok(ondo_snapshot_validate(h.world, snapshot.bytes, snapshot.size));
      assert_ok(ondo_snapshot_restore(h.world, snapshot.bytes, snapshot.size));
      assert_int_not_equal(hash_of(&h, ONDO_HASH_ALL), hash);
      press_at_random(&h, &dice, 60);
      assert_int_equal(hash_of(&h, ONDO_HASH_ALL), hash);
      free(snapshot.bytes);
    }
    host_finish(&h);
  }
}

TEST(a_snapshot_knows_whose_a_moved_pad_is) {
  host h = {0};
  host_play(&h, "On.After(2 / 60).Do(Input.MovePad(1, 3))\n"
                "When.Input('Move').Do(Debug.Log(Time.Tick(), ' ', Input.Player()))");
  assert_ok(ondo_input_push(h.world, &(ondo_input_event){ONDO_INPUT_PAD_CONNECT}));
  assert_ok(ondo_input_push(h.world, &(ondo_input_event){ONDO_INPUT_PAD_AXIS, .value = 1}));
  host_snapshot snapshots[2];
  for (int i = 0; i < 2; i++) {
    host_run(&h, 1);
    snapshots[i] = host_take_snapshot(&h);
  }
  for (int i = 0; i < 2; i++) {
    host_run(&h, 1);
    assert_ok(ondo_snapshot_restore(h.world, snapshots[i].bytes, snapshots[i].size));
    free(snapshots[i].bytes);
  }
  host_run(&h, 1);
  assert_string_equal(h.log, "1 1\n2 1\n3 3\n2 1\n3 3\n");
  host_finish(&h);
}

TEST(restoring_brings_back_swept_texts_without_allocating) {
  host h = {0};
  host_play(&h, "Profile.last = ''\n"
                "Script('Label', function() Var.text = ''\n"
                "  On.Update().Do(Var.text.Set(Text(Object.Self().Id(), ' at ', Time.Tick()))) end)\n"
                "On.Ready().Do(For(300).Do(Prefab.Instantiate('Label')))\n"
                "On.Update().Do(Profile.last.Set(Text('tick ', Time.Tick())))\n"
                "When.Quit().Do(Debug.Log(Object.First('Label').Var.text, ', ', Profile.last))");
  host_run(&h, 3);
  host_snapshot snapshot = host_take_snapshot(&h);
  uint64_t hash = hash_of(&h, ONDO_HASH_ALL);
  for (int ticks = 1; ticks < 8; ticks++) {
    host_run(&h, ticks);
    uint64_t requests = h.requests;
    assert_ok(ondo_snapshot_restore(h.world, snapshot.bytes, snapshot.size));
    assert_int_equal(h.requests, requests);
    assert_int_equal(hash_of(&h, ONDO_HASH_ALL), hash);
  }
  assert_ok(ondo_quit(h.world));
  assert_string_equal(h.log, "2 at 3, tick 10\n");
  free(snapshot.bytes);
  host_finish(&h);
}

TEST(old_snapshots_follow_edits_as_far_as_the_world_remembers) {
  enum { EDITS = 9 };
  char sources[EDITS + 1][100];
  host_snapshot snapshots[EDITS];
  host h = {0};
  for (int i = 0; i <= EDITS; i++)
    snprintf(sources[i], sizeof sources[i], "Var.speed = %d; When.Reloaded().Do(Debug.Log(Time.Tick(), Var.speed))", i);
  host_play(&h, sources[0]);
  for (int i = 0; i < EDITS; i++) {
    snapshots[i] = host_take_snapshot(&h);
    host_run(&h, 1);
    h.files[0].text = sources[i + 1];
    assert_ok(ondo_reload(h.world, NULL));
  }
  *h.log = '\0';
  assert_int_equal(ondo_snapshot_restore(h.world, snapshots[0].bytes, snapshots[0].size), ONDO_ERROR_FORMAT);
  assert_ok(ondo_snapshot_restore(h.world, snapshots[1].bytes, snapshots[1].size));
  assert_ok(ondo_snapshot_restore(h.world, snapshots[8].bytes, snapshots[8].size));
  assert_string_equal(h.log, "19\n89\n");
  for (int i = 0; i < EDITS; i++) free(snapshots[i].bytes);
  host_finish(&h);
}

TEST(validating_names_the_cause) {
  host h = {0}, other = {0};
  host_play(&h, COUNTER(1));
  host_play(&other, COUNTER(2));
  host_snapshot snapshot = host_take_snapshot(&h);
  assert_int_equal(ondo_snapshot_validate(other.world, snapshot.bytes, snapshot.size), ONDO_ERROR_FORMAT);
  assert_int_equal(ondo_snapshot_validate(h.world, snapshot.bytes, snapshot.size - 1), ONDO_ERROR_FORMAT);
  assert_int_equal(ondo_snapshot_validate(h.world, snapshot.bytes + 1, snapshot.size - 1), ONDO_ERROR_FORMAT);
  assert_string_equal(h.diagnostics, "error: the snapshot cannot be restored: it is truncated\n"
                                     "error: the snapshot cannot be restored: it is not a snapshot\n");
  assert_non_null(strstr(other.diagnostics, "it is of another game"));
  free(snapshot.bytes);
  host_finish(&h);
  host_finish(&other);
}

/* ---- Damage ---- */

static double wild_number(uint64_t *dice) {
  static const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1, 0, 1, 2, 3, 0.5, 0x1p31, 0x1p53, 0x1p25 + 3};
  return wild[random_below(dice, ONDO_COUNT(wild))];
}

static void play_on(host *h) {
  for (int tick = 0; tick < 2 && ondo_running(h->world); tick++) {
    assert_ok(ondo_input_push(h->world, &(ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = tick}));
    assert_ok(ondo_tick(h->world));
    assert_ok(ondo_picture_get(h->world, 0.5, &(ondo_picture){sizeof(ondo_picture)}));
  }
}

/* The sanitizers are what make the two tests below bite. */
TEST(a_damaged_snapshot_is_refused_or_harmless) {
  host h = {0};
  play_keepsake(&h);
  host_snapshot whole = host_take_snapshot(&h), copy = host_take_snapshot(&h);
  uint64_t dice = 1;
  int refused = 0, trials = 2000;
  for (int trial = 0; trial < trials; trial++) {
    /* Cells lie at the end, eight bytes each. */
    char *word = copy.bytes + copy.size - 8 * (1 + (size_t)random_below(&dice, (int)copy.size / (trial % 3 ? 16 : 8)));
    memcpy(copy.bytes, whole.bytes, whole.size);
    if (trial % 4)
      memcpy(word, &(double){wild_number(&dice)}, sizeof(double));
    else
      word[random_below(&dice, 8)] = (char)random_bits(&dice);
    if (ondo_snapshot_validate(h.world, copy.bytes, copy.size) != ONDO_OK) {
      refused++;
      continue;
    }
    assert_ok(ondo_snapshot_restore(h.world, copy.bytes, copy.size));
    play_on(&h);
  }
  assert_in_range(refused, trials / 20, trials / 2);
  free(whole.bytes);
  free(copy.bytes);
  host_finish(&h);
}

static json_t *wild_json(uint64_t *dice) {
  static const char *const wild[] = {"null",     "true", "\"nan\"", "\"-inf\"", "\"gone\"", "\"@id\"",
                                     "\"text\"", "[]",   "[1,2]",   "{}",       "1e300",    "{\"hex\":\"f\"}"};
  if (random_below(dice, 2)) return json_integer(random_below(dice, 12) - 1);
  return json_loads(wild[random_below(dice, ONDO_COUNT(wild))], JSON_DECODE_ANY, NULL);
}

static void damage(json_t *json, uint64_t *dice) {
  static const char *const favourites[] = {"fields", "values", "all"};
  int count = (int)(json_array_size(json) + json_object_size(json)), index = random_below(dice, count);
  void *member = json_object_iter(json);
  for (int i = 0; member && i < index; i++) member = json_object_iter_next(json, member);
  /* Mostly the values, since little else gets past the parser. */
  for (int i = 0; i < ONDO_COUNT(favourites); i++)
    if (json_object_get(json, favourites[i]) && random_below(dice, 4))
      member = json_object_iter_at(json, favourites[i]);
  json_t *chosen = member ? json_object_iter_value(member) : json_array_get(json, (size_t)index);
  bool removes = random_below(dice, 4) == 0;
  if (json_array_size(chosen) + json_object_size(chosen) > 0 && random_below(dice, 12))
    damage(chosen, dice);
  else if (member && removes)
    json_object_del(json, json_object_iter_key(member));
  else if (member)
    json_object_iter_set_new(json, member, wild_json(dice));
  else if (removes)
    json_array_remove(json, (size_t)index);
  else
    json_array_set_new(json, (size_t)index, wild_json(dice));
}

TEST(a_damaged_save_is_refused_with_the_world_untouched_or_harmless) {
  static const char *const parts[] = {"world", "scripts", "scripts", "scripts", "tables"};
  host h = {0};
  const char *bytes;
  size_t size;
  play_keepsake(&h);
  assert_ok(ondo_save_encode(h.world, &bytes, &size));
  json_t *whole = json_loadb(bytes, size, 0, NULL);
  assert_int_equal(json_object_del(whole, "checksum"), 0);
  uint64_t dice = 1;
  int refused = 0, trials = 600;
  for (int trial = 0; trial < trials; trial++) {
    json_t *copy = json_deep_copy(whole);
    damage(trial % 11 ? json_object_get(copy, parts[trial % ONDO_COUNT(parts)]) : copy, &dice);
    char *text = json_dumps(copy, 0);
    uint64_t hash = hash_of(&h, ONDO_HASH_ALL);
    *h.diagnostics = '\0';
    ondo_status status = ondo_save_decode(h.world, "save", text, strlen(text));
    if (status != ONDO_OK) {
      refused++;
      assert_int_equal(status, ONDO_ERROR_FORMAT);
      assert_non_null(strstr(h.diagnostics, "save: error: this save cannot be loaded: it "));
      assert_int_equal(hash_of(&h, ONDO_HASH_ALL), hash);
    }
    play_on(&h);
    free(text);
    json_decref(copy);
  }
  assert_in_range(refused, trials / 4, trials * 7 / 8);
  json_decref(whole);
  host_finish(&h);
}

TEST(a_rebinding_ends_if_its_saved_part_is_no_part) {
  host h = {0};
  const char *bytes;
  size_t size;
  host_play(&h, "On.Ready().Do(Input.Rebind('Jump'), Debug.Log('over'))");
  host_run(&h, 1);
  assert_ok(ondo_save_encode(h.world, &bytes, &size));
  json_t *save = json_loadb(bytes, size, 0, NULL), *field;
  assert_int_equal(json_object_del(save, "checksum"), 0);
  size_t i;
  json_array_foreach(json_object_get(json_array_get(json_object_get(save, "scripts"), 0), "fields"), i, field) {
    if (strstr(json_string_value(json_object_get(field, "name")), "Rebind.part"))
      json_object_set_new(field, "all", json_string("inf"));
  }
  char *text = json_dumps(save, 0);
  assert_ok(ondo_save_decode(h.world, "save", text, strlen(text)));
  assert_string_equal(h.log, "");
  host_run(&h, 1);
  assert_string_equal(h.log, "over\n");
  free(text);
  json_decref(save);
  host_finish(&h);
}

TEST(a_save_cut_anywhere_is_called_truncated) {
  host h = {0};
  const char *bytes;
  size_t size;
  host_play(&h, "Var.text, Var.number, Var.flag = 'é\\n', -1.5e-9, true");
  assert_ok(ondo_save_encode(h.world, &bytes, &size));
  char *save = memcpy(malloc(size), bytes, size);
  for (size_t cut = 1; cut < size - 1; cut++) {
    *h.diagnostics = '\0';
    assert_int_equal(ondo_save_decode(h.world, "save", save, cut), ONDO_ERROR_FORMAT);
    if (!strstr(h.diagnostics, "it is truncated")) fail_msg("cut at %zu: %s", cut, h.diagnostics);
  }
  free(save);
  host_finish(&h);
}

/* ---- Slots ---- */

static ondo_status keep_written(void *user, const char *path, const void *bytes, size_t size) {
  (void)bytes;
  (void)size;
  record_line(((host *)user)->log, path);
  return ONDO_OK;
}

TEST(a_slot_that_could_not_be_read_is_copied_before_it_is_replaced) {
  static const ondo_status failures[] = {ONDO_ERROR_IO, ONDO_ERROR_MEMORY};
  for (int i = 0; i < ONDO_COUNT(failures); i++) {
    host h = {.files = {{0}, {"data/saves/a.json", "precious", failures[i]}}};
    ondo_world_desc desc = host_desc(&h);
    desc.data_folder = "data";
    desc.write_file = keep_written;
    host_create(&h, desc);
    host_load(&h, "On.Ready().Do(If(Save.Exists('a')).Then(Save.Load('a'))) Save.Auto('a', 2 / 60)");
    host_run(&h, 2);
    assert_string_equal(h.log, "");
    assert_non_null(strstr(h.diagnostics, "the slot 'a' is not written"));
    h.files[1].status = ONDO_OK;
    host_run(&h, 4);
    assert_string_equal(h.log, "data/saves/refused/a.1.json\ndata/saves/a.json\ndata/saves/a.json\n");
    host_finish(&h);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(misuse_is_refused),
      cmocka_unit_test(the_watcher_follows_every_file_that_was_read_or_missed),
      cmocka_unit_test(a_half_written_file_is_given_time),
      cmocka_unit_test(a_file_that_changes_while_it_loads_is_loaded_again),
      cmocka_unit_test(a_broken_edit_is_reported_once_and_shown_until_it_is_mended),
      cmocka_unit_test(reloading_on_every_tick_changes_no_hash_and_leaks_nothing),
      cmocka_unit_test(the_named_hash_ignores_how_a_game_is_laid_out),
      cmocka_unit_test(a_snapshot_needs_no_alignment_and_stays_within_its_room),
      cmocka_unit_test(each_sample_goes_on_from_a_snapshot_as_it_did),
      cmocka_unit_test(a_snapshot_knows_whose_a_moved_pad_is),
      cmocka_unit_test(restoring_brings_back_swept_texts_without_allocating),
      cmocka_unit_test(old_snapshots_follow_edits_as_far_as_the_world_remembers),
      cmocka_unit_test(a_slot_that_could_not_be_read_is_copied_before_it_is_replaced),
      cmocka_unit_test(validating_names_the_cause),
      cmocka_unit_test(a_damaged_snapshot_is_refused_or_harmless),
      cmocka_unit_test(a_damaged_save_is_refused_with_the_world_untouched_or_harmless),
      cmocka_unit_test(a_rebinding_ends_if_its_saved_part_is_no_part),
      cmocka_unit_test(a_save_cut_anywhere_is_called_truncated),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
