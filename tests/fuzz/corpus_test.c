/* Replays the corpus without libFuzzer. A file's name says whether Ondo must accept it, so that the corpus cannot come
 * to stop at the readers' doors unnoticed. */
#include "../unit/unit.h"
#include "rig.h"
#include "targets.h"

#include <glob.h>
#include <stdio.h>

static void replay_folder(void **fixture) {
  const fuzz_target *target = *fixture;
  char pattern[sizeof ONDO_TESTS_FOLDER + 100];
  glob_t found;
  blob bytes = {0};
  snprintf(pattern, sizeof pattern, "%s/fuzz/corpus/%s/*", ONDO_TESTS_FOLDER, target->name);
  assert_int_equal(glob(pattern, 0, NULL, &found), 0);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    const char *path = found.gl_pathv[i], *name = strrchr(path, '/') + 1;
    assert_int_equal(blob_read(&bytes, path), 0);
    const bool accepted = fuzz_run(target, bytes.bytes, bytes.size);
    if (!strncmp(name, accepted ? "refused-" : "accepted-", accepted ? 8 : 9))
      fail_msg("%s was %s; ONDO_FUZZ_SHOW=1 shows more", path, accepted ? "accepted" : "refused");
  }
  blob_free(&bytes);
  globfree(&found);
}

/* What a byte chooses shifts as blocks are added, so no stored file can promise to load. */
TEST(most_random_bytes_make_a_game_that_loads) {
  enum { GAMES = 60 };
  uint64_t seed = 1, bytes[25];
  int loaded = 0;
  for (int game = 0; game < GAMES; game++) {
    for (size_t i = 0; i < sizeof bytes / sizeof *bytes; i++) bytes[i] = random_bits(&seed);
    loaded += fuzz_run(&(fuzz_target){.function = fuzz_blocks}, bytes, sizeof bytes);
  }
  assert_in_range(loaded, GAMES / 2, GAMES);
}

int main(void) {
  struct CMUnitTest tests[FUZZ_TARGET_COUNT + 1] = {cmocka_unit_test(most_random_bytes_make_a_game_that_loads)};
  for (int i = 0; i < FUZZ_TARGET_COUNT; i++)
    tests[i + 1] = (struct CMUnitTest){fuzz_targets[i].name, replay_folder, .initial_state = (void *)&fuzz_targets[i]};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
