/* The profile as a host sees it: through its own file callbacks, and when memory runs out. */
#include "ondo.h"

#include "unit.h"

#include <stdio.h>

static const char game[] = "Profile.ticks = 0\n"
                           "Profile.name = ''\n"
                           "On.Ready().Do(Debug.Log(Profile.ticks, ' ', Profile.name, ' ', Input.Label('Fire')))\n"
                           "On.Input('Jump').Do(Profile.ticks.Increment())\n";

static const char kept[] = "{\"format\": 1, \"variables\": {\"ticks\": 40, \"name\": \"Zed\"}}";

typedef struct host {
  int ration; /* first, for reallocate_on_ration */
  char profile[256], said[256];
  ondo_status read_status, write_status;
  int writes, errors, warnings, offers;
  const char *choice;
  ondo_world *world;
} host;

static ondo_status read_file(void *user, const char *path, ondo_file *file) {
  const host *h = user;
  const char *text = NULL;
  if (!strcmp(path, "game/main.lua")) text = game;
  if (!strcmp(path, "data/bindings.json")) text = "{\"Fire\": [\"key:F\", \"key:G\"]}";
  if (!strcmp(path, "data/profile.json") && h->read_status != ONDO_OK) return h->read_status;
  if (!strcmp(path, "data/profile.json")) text = h->profile;
  return text ? ondo_file_append(file, text, strlen(text)) : ONDO_ERROR_NOT_FOUND;
}

static ondo_status write_file(void *user, const char *path, const void *bytes, size_t size) {
  host *h = user;
  h->writes++;
  if (h->write_status != ONDO_OK) return h->write_status;
  assert_string_equal(path, "data/profile.json");
  snprintf(h->profile, sizeof h->profile, "%.*s", (int)size, (const char *)bytes);
  return ONDO_OK;
}

static void on_log(void *user, const char *line, size_t length) {
  host *h = user;
  snprintf(h->said, sizeof h->said, "%.*s", (int)length, line);
}

static void on_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  host *h = user;
  h->errors += diagnostic->severity == ONDO_ERROR;
  h->warnings += diagnostic->severity == ONDO_WARNING;
}

static void create(host *h, const char *profile, const char *folder) {
  h->ration = -1;
  snprintf(h->profile, sizeof h->profile, "%s", profile);
  ondo_world_desc desc = {sizeof desc,   h,      reallocate_on_ration,  read_file,
                          on_diagnostic, on_log, .data_folder = folder, .write_file = write_file};
  assert_int_equal(ondo_world_create(&desc, &h->world), ONDO_OK);
}

static void start(host *h, const char *profile, const char *folder) {
  create(h, profile, folder);
  assert_int_equal(ondo_load(h->world, "game"), ONDO_OK);
}

static void play(host *h, int ticks, bool jumping) {
  ondo_input_event space = {ONDO_INPUT_KEY, ondo_input_code(ONDO_INPUT_KEY, "Space"), jumping};
  assert_int_equal(ondo_input_push(h->world, &space), ONDO_OK);
  for (int i = 0; i < ticks; i++) assert_int_equal(ondo_tick(h->world), ONDO_OK);
}

static uint64_t allocations(const host *h) {
  ondo_stats stats = {sizeof stats};
  assert_int_equal(ondo_world_stats(h->world, &stats), ONDO_OK);
  return stats.allocations;
}

TEST(changes_are_written_during_the_run_but_seldom) {
  host h = {0};
  start(&h, kept, "data");
  play(&h, 600, false);
  assert_int_equal(h.writes, 0);
  play(&h, 60, true);
  assert_int_equal(h.writes, 1);
  uint64_t before = allocations(&h);
  play(&h, 600, true);
  assert_int_equal(h.writes, 3);
  assert_int_equal(allocations(&h), before);
  ondo_world_destroy(h.world);
  assert_non_null(strstr(h.profile, "\"ticks\": 700"));
}

TEST(a_write_that_failed_is_tried_again) {
  host h = {.write_status = ONDO_ERROR_IO};
  start(&h, kept, "data/");
  play(&h, 1, true);
  play(&h, 600, false);
  assert_int_equal(h.errors, 1);
  h.write_status = ONDO_OK;
  assert_int_equal(ondo_quit(h.world), ONDO_OK);
  assert_non_null(strstr(h.profile, "\"ticks\": 41"));
  ondo_world_destroy(h.world);
}

TEST(one_that_cannot_be_read_is_never_written) {
  host h = {.read_status = ONDO_ERROR_IO};
  start(&h, kept, "data");
  play(&h, 600, true);
  ondo_world_destroy(h.world);
  assert_int_equal(h.warnings, 1);
  assert_int_equal(h.writes, 0);
}

TEST(a_damaged_one_that_cannot_be_set_aside_is_never_written) {
  host h = {.write_status = ONDO_ERROR_IO};
  start(&h, "{ damaged", "data");
  h.write_status = ONDO_OK;
  play(&h, 600, true);
  ondo_world_destroy(h.world);
  assert_int_equal(h.warnings, 1);
  assert_string_equal(h.profile, "{ damaged");
}

TEST(it_passes_to_the_next_load_even_without_a_folder) {
  host h = {0};
  start(&h, kept, NULL);
  play(&h, 3, true);
  assert_int_equal(ondo_load(h.world, "game"), ONDO_OK);
  assert_string_equal(h.said, "3  Left Mouse");
  ondo_world_destroy(h.world);
  assert_int_equal(h.writes, 0);
}

TEST(a_lack_of_memory_at_the_start_loses_nothing) {
  int failures = 0;
  for (ondo_status status = ONDO_ERROR_MEMORY; status != ONDO_OK; failures++) {
    host h = {0};
    create(&h, kept, "data");
    assert_int_equal(ondo_compile(h.world, "game"), ONDO_OK);
    h.ration = failures;
    status = ondo_start(h.world);
    h.ration = -1;
    if (status != ONDO_OK) {
      assert_int_equal(status, ONDO_ERROR_MEMORY);
      assert_int_equal(ondo_load(h.world, "game"), ONDO_OK);
      assert_string_equal(h.said, "40 Zed F");
    }
    ondo_world_destroy(h.world);
    assert_string_equal(h.profile, kept);
  }
  assert_true(failures > 3);
}

static const char *choose_folder(void *user, const ondo_game_info *info) {
  host *h = user;
  assert_string_equal(info->folder, "game/");
  assert_null(info->id);
  h->offers++;
  return h->choice;
}

TEST(the_host_chooses_a_folder_once) {
  for (int named = 0; named < 2; named++) {
    host h = {.choice = named ? "data" : NULL};
    snprintf(h.profile, sizeof h.profile, "%s", kept);
    ondo_world_desc desc = {sizeof desc,
                            &h,
                            .read_file = read_file,
                            .on_log = on_log,
                            .write_file = write_file,
                            .choose_data_folder = choose_folder};
    assert_int_equal(ondo_world_create(&desc, &h.world), ONDO_OK);
    for (int i = 0; i < 2; i++) {
      assert_int_equal(ondo_load(h.world, "game"), ONDO_OK);
      assert_string_equal(h.said, named ? "40 Zed F" : "0  Left Mouse");
    }
    assert_int_equal(h.offers, 1);
    ondo_world_destroy(h.world);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(changes_are_written_during_the_run_but_seldom),
      cmocka_unit_test(a_write_that_failed_is_tried_again),
      cmocka_unit_test(one_that_cannot_be_read_is_never_written),
      cmocka_unit_test(a_damaged_one_that_cannot_be_set_aside_is_never_written),
      cmocka_unit_test(it_passes_to_the_next_load_even_without_a_folder),
      cmocka_unit_test(the_host_chooses_a_folder_once),
      cmocka_unit_test(a_lack_of_memory_at_the_start_loses_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
