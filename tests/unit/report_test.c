/* Diagnostics and their suggestions. */
#include "base/report.h"
#include "base/suggest.h"

#include "unit.h"

#include <stdio.h>

typedef struct listener {
  int count, line;
  char text[10000], message[10000];
} listener;

static void listen_to(void *user, const ondo_diagnostic *diagnostic) {
  listener *heard = user;
  heard->count++;
  heard->line = diagnostic->line;
  snprintf(heard->text, sizeof heard->text, "%s", diagnostic->text);
  snprintf(heard->message, sizeof heard->message, "%s", diagnostic->message);
}

TEST(a_diagnostic_has_as_much_of_a_place_as_is_known) {
  listener heard = {0};
  ondo_reporter reporter = {.on_diagnostic = listen_to, .user = &heard};
  ondo_report(&reporter, ONDO_ERROR, (ondo_where){"a.lua", 7}, "no '%s'", "hp");
  assert_string_equal(heard.text, "a.lua:7: error: no 'hp'");
  assert_string_equal(heard.message, "no 'hp'");
  assert_int_equal(heard.line, 7);
  ondo_report(&reporter, ONDO_WARNING, (ondo_where){"a.lua", 0}, "odd");
  assert_string_equal(heard.text, "a.lua: warning: odd");
  ondo_report(&reporter, ONDO_NOTE, (ondo_where){0}, "so");
  assert_string_equal(heard.text, "note: so");
}

TEST(diagnostics_are_counted_when_nobody_listens) {
  ondo_reporter reporter = {0};
  static const ondo_severity severities[] = {ONDO_ERROR, ONDO_WARNING, ONDO_NOTE, ONDO_WARNING};
  for (int i = 0; i < ONDO_COUNT(severities); i++) ondo_report(&reporter, severities[i], (ondo_where){0}, "x");
  assert_int_equal(reporter.errors, 1);
  assert_int_equal(reporter.warnings, 2);
}

TEST(a_long_path_and_message_are_cut) {
  static char endless[20000];
  memset(endless, 'x', sizeof endless - 1);
  listener heard = {0};
  ondo_reporter reporter = {.on_diagnostic = listen_to, .user = &heard};
  ondo_report(&reporter, ONDO_ERROR, (ondo_where){endless, 1}, "%s", endless);
  assert_non_null(strstr(heard.text, "x:1: error: x"));
  assert_string_equal(heard.text + strlen(heard.text) - 4, "x...");
}

TEST(once_means_once_for_each_place_and_wording) {
  static const char file[] = "a.lua";
  ondo_memory memory = {0};
  listener heard = {0};
  ondo_reporter reporter = {.on_diagnostic = listen_to, .user = &heard, .said.memory = &memory};
  for (int i = 0; i < 6; i++) {
    ondo_report_once(&reporter, ONDO_WARNING, (ondo_where){file, 1 + i % 2}, "index %d", i);
    ondo_report_once(&reporter, ONDO_WARNING, (ondo_where){file, 1}, "full");
  }
  assert_int_equal(heard.count, 3);
  assert_string_equal(heard.text, "a.lua:2: warning: index 1");
  ondo_buffer_free(&reporter.said);
}

static const char *nearest(const char *wrong, const char *first, const char *second) {
  ondo_suggestion suggestion = {.wrong = wrong};
  ondo_suggestion_offer(&suggestion, first);
  ondo_suggestion_offer(&suggestion, second);
  return suggestion.best ? suggestion.best : "nothing";
}

TEST(the_nearest_close_name_is_suggested) {
  assert_string_equal(nearest("helth", "wealth", "health"), "health");
  assert_string_equal(nearest("Mvoe", "Move", "Look"), "Move");
  assert_string_equal(nearest("SPEED", "speed", "SPEEDY"), "speed");
  assert_string_equal(nearest("speed", "health", "speed"), "nothing");
  assert_string_equal(nearest("x", "y", ""), "nothing");
  assert_string_equal(nearest("cat", "bat", "hat"), "bat");
  assert_string_equal(nearest("cat", "hat", "bat"), "bat");
}

TEST(one_slip_in_three_letters_is_forgiven_and_no_more) {
  assert_string_equal(nearest("abcdef", "abcdxy", ""), "abcdxy");
  assert_string_equal(nearest("abcdef", "abcxyz", ""), "nothing");
  assert_string_equal(nearest("abcdef", "ABCD", ""), "ABCD");
  assert_string_equal(nearest("abcdef", "abc", ""), "nothing");
  assert_string_equal(nearest("abcdef", "abcdef123", ""), "abcdef123");
  assert_string_equal(nearest("abcdef", "abcdef1234", ""), "nothing");
}

TEST(a_hint_ends_a_message) {
  char longest[ONDO_LONGEST_SUGGESTION + 2] = {0};
  memset(longest, 'a', ONDO_LONGEST_SUGGESTION + 1);
  ondo_suggestion suggestion = {.wrong = longest + 2};
  ondo_suggestion_offer(&suggestion, longest);
  assert_string_equal(ondo_suggestion_hint(&suggestion), "");
  ondo_suggestion_offer(&suggestion, longest + 1);
  assert_int_equal(strlen(ondo_suggestion_hint(&suggestion)), strlen("; did you mean ''?") + ONDO_LONGEST_SUGGESTION);
}

TEST(a_message_is_cut_between_characters) {
  static char euros[3 * 4000 + 1];
  for (size_t i = 0; i + 1 < sizeof euros; i++) euros[i] = "\xe2\x82\xac"[i % 3];
  for (int shift = 0; shift < 3; shift++) {
    listener heard = {0};
    ondo_reporter reporter = {.on_diagnostic = listen_to, .user = &heard};
    ondo_report(&reporter, ONDO_ERROR, (ondo_where){0}, "%.*s%s", shift, "xx", euros);
    assert_string_equal(heard.text + strlen(heard.text) - 6, "\xe2\x82\xac...");
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_diagnostic_has_as_much_of_a_place_as_is_known),
      cmocka_unit_test(diagnostics_are_counted_when_nobody_listens),
      cmocka_unit_test(a_long_path_and_message_are_cut),
      cmocka_unit_test(once_means_once_for_each_place_and_wording),
      cmocka_unit_test(the_nearest_close_name_is_suggested),
      cmocka_unit_test(one_slip_in_three_letters_is_forgiven_and_no_more),
      cmocka_unit_test(a_hint_ends_a_message),
      cmocka_unit_test(a_message_is_cut_between_characters),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
