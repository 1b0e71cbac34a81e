#include "base/texts.h"
#include "runtime/format.h"

#include "unit.h"

#include <stdio.h>

static const char *intern(ondo_texts *texts, const char *text) { return ondo_texts_intern(texts, text, strlen(text)); }
static const char *find(const ondo_texts *texts, const char *text) {
  return ondo_texts_find(texts, text, strlen(text));
}

/* Of many lengths, so that several size classes are used. */
static const char *intern_number(ondo_texts *texts, int number) {
  char digits[200];
  snprintf(digits, sizeof digits, "%0*d", 8 + number % 128, number);
  return intern(texts, digits);
}

TEST(equal_texts_share_an_address_and_an_id) {
  ondo_memory memory = {0};
  ondo_texts texts;
  assert_true(ondo_texts_init(&texts, &memory));
  assert_int_equal(ondo_text_id(intern(&texts, "")), 0);
  assert_null(find(&texts, "ship"));
  const char *ship = ondo_texts_intern(&texts, "shipment", 4);
  assert_string_equal(ship, "ship");
  for (int i = 0; i < 3000; i++) assert_int_equal(strtol(intern_number(&texts, i), NULL, 10), i);
  assert_ptr_equal(intern(&texts, "ship"), ship);
  assert_ptr_equal(find(&texts, "ship"), ship);
  assert_ptr_equal(ondo_texts_get(&texts, ondo_text_id(ship)), ship);
  assert_int_equal(ondo_text_hash(ship), ondo_hash_bytes("ship", 4));

  const char *with_nul = ondo_texts_intern(&texts, "ship\0wreck", 10);
  assert_ptr_not_equal(with_nul, ship);
  assert_int_equal(ondo_text_length(with_nul), 10);
  ondo_texts_free(&texts);
  assert_int_equal(memory.bytes, 0);
}

TEST(a_sweep_spares_permanent_and_marked_texts) {
  ondo_memory memory = {0};
  ondo_texts texts;
  assert_true(ondo_texts_init(&texts, &memory));
  intern(&texts, "permanent");
  ondo_texts_keep_all(&texts);
  intern(&texts, "dropped");
  ondo_texts_mark(&texts, ondo_text_id(intern(&texts, "marked")));
  ondo_texts_sweep(&texts);
  assert_null(find(&texts, "dropped"));
  assert_non_null(find(&texts, "marked"));
  ondo_texts_sweep(&texts);
  assert_null(find(&texts, "marked"));
  assert_non_null(find(&texts, "permanent"));
  ondo_texts_free(&texts);
}

TEST(passing_texts_stop_allocating) {
  ondo_memory memory = {0};
  ondo_texts texts;
  assert_true(ondo_texts_init(&texts, &memory));
  uint64_t warmed_up = 0;
  for (int i = 0; i < 100000; i++) {
    if (i == 50000) warmed_up = memory.allocations;
    assert_non_null(intern_number(&texts, i));
    if (ondo_texts_sweep_due(&texts)) ondo_texts_sweep(&texts);
  }
  assert_int_equal(memory.allocations, warmed_up);
  ondo_texts_free(&texts);
  assert_int_equal(memory.bytes, 0);
}

TEST(a_refusal_loses_nothing) {
  for (int granted = 0; granted < 300; granted++) {
    int ration = granted, count = 0;
    ondo_memory memory = {.reallocate = reallocate_on_ration, .user = &ration};
    ondo_texts texts;
    if (ondo_texts_init(&texts, &memory))
      while (intern_number(&texts, count)) count++;
    for (int i = 0; i < count; i++) assert_int_equal(ondo_text_id(intern_number(&texts, i)), i + 1);
    ondo_texts_free(&texts);
    assert_int_equal(memory.bytes, 0);
  }
}

TEST(a_number_has_a_point_whatever_the_locale) {
  char printed[][2][16] = {
      {"-1,5e-07", "-1.5e-07"}, {"0\u066b25", "0.25"}, {"0.25", "0.25"}, {"1e+20", "1e+20"}, {"-inf", "-inf"}};
  for (int i = 0; i < ONDO_COUNT(printed); i++) assert_string_equal(ondo_format_point(printed[i][0]), printed[i][1]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(equal_texts_share_an_address_and_an_id),
      cmocka_unit_test(a_sweep_spares_permanent_and_marked_texts),
      cmocka_unit_test(passing_texts_stop_allocating),
      cmocka_unit_test(a_refusal_loses_nothing),
      cmocka_unit_test(a_number_has_a_point_whatever_the_locale),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
