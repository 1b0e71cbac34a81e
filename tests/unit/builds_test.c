/* Builds and targets as a host sees them: its files, its allocator and snapshots. */
#include "host.h"

#define PARTS                                                                         \
  "Script('Strip', function()\n"                                                      \
  "  Var.label = ''\n"                                                                \
  "  Socket('left', 'hole', { at = Vector2(-1, 0) })\n"                               \
  "  Socket('right', 'pin', { at = Vector2(1, 0) })\n"                                \
  "  Build.Part('label')\n"                                                           \
  "end)\n"                                                                            \
  "local function chain(count) return For(count).Do(\n"                               \
  "  Prefab.Instantiate('Strip').At(Vector2(Loop.Index() * 2, 0)).Into(Local.new),\n" \
  "  Local.new.Var.label.Set(Text('strip ', Loop.Index())),\n"                        \
  "  Local.new.Do(Joint.Hinge('left', Local.last, 'right')), Local.last.Set(Local.new)) end\n"

static const char whole_tour[] =
    PARTS "On.Ready().Do(chain(3), Build.Save('a'), Target.Load('a'), Build.Load('a').Every(2 / 60),\n"
          "  Build.Remember(), Target.Capture(), Wait(0.1), Object.Destroy(Object.First('Strip')), Build.Restore(),\n"
          "  Build.LoadFile('pair.json'))\n"
          "When.TargetComplete().Do(Debug.Log('complete ', Time.Tick()))\n"
          "When.BuildLoaded().Do(Debug.Log('loaded ', Object.Count('Strip')))\n";

static const char pair[] = "{\"ondo\": \"build\", \"format\": 1, \"dimensions\": 2, \"commands\": ["
                           "{\"do\": \"place\", \"id\": 1, \"script\": \"Strip\"},"
                           "{\"do\": \"place\", \"id\": 2, \"script\": \"Strip\"}]}";

enum { TOUR_TICKS = 8 };

static ondo_status play_tour(host *h, uint64_t *compiled) {
  h->files[0] = (host_file){"game/main.lua", whole_tour};
  h->files[1] = (host_file){"game/pair.json", pair};
  host_create(h, host_desc(h));
  assert_ok(ondo_compile(h->world, "game"));
  *compiled = h->requests;
  ondo_status status = ondo_start(h->world);
  for (int tick = 0; tick < TOUR_TICKS && status == ONDO_OK; tick++) status = ondo_tick(h->world);
  return status;
}

TEST(every_refused_allocation_is_told_and_leaks_nothing) {
  host whole = {0};
  uint64_t compiled;
  assert_ok(play_tour(&whole, &compiled));
  assert_string_equal(whole.log, "loaded 3\ncomplete 4\nloaded 2\n");
  assert_string_equal(whole.diagnostics, "");
  host_finish(&whole);
  for (uint64_t first = compiled + 1; first <= whole.requests; first++)
    for (int lasting = 0; lasting < 2; lasting++) {
      host h = {.first_refused = first, .last_refused = lasting ? UINT64_MAX : first};
      if (play_tour(&h, &(uint64_t){0}) == ONDO_OK && strcmp(h.log, whole.log) != 0)
        assert_contains(h.diagnostics, "memory");
      host_finish(&h);
    }
}

static uint64_t hash_of(const host *h) {
  uint64_t hash;
  assert_ok(ondo_hash(h->world, ONDO_HASH_ALL, &hash));
  return hash;
}

TEST(a_rewind_to_any_tick_goes_on_as_the_run_did) {
  host h = {.files[1] = {"game/pair.json", pair}};
  host_snapshot snapshots[TOUR_TICKS];
  uint64_t hashes[TOUR_TICKS];
  host_play(&h, whole_tour);
  for (int tick = 0; tick < TOUR_TICKS; tick++) {
    snapshots[tick] = host_take_snapshot(&h);
    host_run(&h, 1);
    hashes[tick] = hash_of(&h);
  }
  for (int from = 0; from < TOUR_TICKS; from++) {
    const uint64_t requests = h.requests;
    assert_ok(ondo_snapshot_restore(h.world, snapshots[from].bytes, snapshots[from].size));
    assert_int_equal(h.requests, requests);
    for (int tick = from; tick < TOUR_TICKS; tick++) {
      host_run(&h, 1);
      assert_int_equal(hash_of(&h), hashes[tick]);
    }
    free(snapshots[from].bytes);
  }
  assert_string_equal(h.diagnostics, "");
  host_finish(&h);
}

TEST(checking_and_rewinding_with_a_target_allocate_nothing) {
  host h = {0};
  host_play(&h, PARTS "On.Ready().Do(chain(100), Target.Capture())\n"
                      "On.Update().Do(ForEach('Strip').Do(Loop.Item().Do(\n"
                      "  Transform.MoveBy(Vector2(0, Time.Tick() % 2 * 2 - 1)))))\n"
                      "GVar.correct = 0\n"
                      "When.PartCorrect().Do(GVar.correct.Increment())\n"
                      "When.Quit().Do(Debug.Log(GVar.correct))\n");
  host_run(&h, 4);
  host_snapshot snapshot = host_take_snapshot(&h);
  const uint64_t warm = h.requests;
  host_run(&h, 7);
  assert_ok(ondo_snapshot_restore(h.world, snapshot.bytes, snapshot.size));
  host_run(&h, 6);
  assert_int_equal(h.requests, warm);
  assert_ok(ondo_quit(h.world));
  assert_string_equal(h.log, "600\n");
  free(snapshot.bytes);
  host_finish(&h);
}

static ondo_status refuse_write(void *user, const char *path, const void *bytes, size_t size) {
  record_line(((host *)user)->log, path);
  assert_true(size > 0 && *(const char *)bytes == '{');
  return ONDO_ERROR_IO;
}

TEST(slots_go_through_the_hosts_callbacks) {
  host h = {.files[1] = {"data/builds/a.json", pair}, .files[2] = {"data/builds/locked.json", "", ONDO_ERROR_IO}};
  ondo_world_desc desc = host_desc(&h);
  desc.data_folder = "data";
  desc.write_file = refuse_write;
  host_create(&h, desc);
  host_play(&h, PARTS "On.After(0).Do(Build.Load('a'), Build.Save('b'), Build.Load('locked'), Build.Save('locked'))\n");
  host_run(&h, 1);
  assert_int_equal(host_stats(&h).objects, 3);
  assert_string_equal(h.log, "data/builds/b.json\n");
  assert_contains(h.diagnostics, "error: the slot 'b' cannot be written to data/builds/b.json");
  assert_contains(h.diagnostics, "data/builds/locked.json: error: this build is not loaded");
  assert_contains(h.diagnostics, "the build in it could be neither loaded nor copied");
  host_finish(&h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_refused_allocation_is_told_and_leaks_nothing),
      cmocka_unit_test(a_rewind_to_any_tick_goes_on_as_the_run_did),
      cmocka_unit_test(checking_and_rewinding_with_a_target_allocate_nothing),
      cmocka_unit_test(slots_go_through_the_hosts_callbacks),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
