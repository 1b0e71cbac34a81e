#include "input/binding.h"

#include "unit.h"

#include <stdio.h>

/* The binding's label, or why there is no binding. */
static void assert_reads_as(ondo_input_shape shape, const char *text, const char *expected) {
  ondo_binding binding = ondo_binding_blank();
  ondo_problem problem;
  char label[ONDO_LABEL_SIZE];
  bool parsed = ondo_binding_parse(&binding, shape, text, &problem);
  ondo_binding_label(&binding, ONDO_PART_NONE, label);
  assert_string_equal(parsed ? label : problem.text, expected);
}

TEST(every_control_parses_from_its_own_name) {
  for (ondo_control control = 0; control < ONDO_CONTROL_COUNT; control++) {
    if (!ondo_control_name(control)) continue;
    char text[64];
    snprintf(text, sizeof text, "%s:%s", ondo_prefix_name(ondo_control_prefix(control)), ondo_control_name(control));
    ondo_chord chord;
    ondo_problem problem;
    if (!ondo_chord_parse(&chord, text, &problem)) fail_msg("%s", problem.text);
    assert_int_equal(chord.length, 1);
    /* By name, because SDL has two keys called Return. */
    assert_string_equal(ondo_control_name(chord.controls[0]), ondo_control_name(control));
  }
}

TEST(chords_read_in_any_case_and_spacing) {
  assert_reads_as(ONDO_INPUT_BUTTON, "KEY:ctrl+SHIFT+s", "Ctrl+Shift+S");
  assert_reads_as(ONDO_INPUT_BUTTON, " key: Left Ctrl + S ", "Left Ctrl+S");
  assert_reads_as(ONDO_INPUT_BUTTON, "key:Ctrl+mouse:left", "Ctrl+Left Mouse");
}

TEST(a_name_may_hold_a_plus_or_a_colon) {
  assert_reads_as(ONDO_INPUT_BUTTON, "key:Ctrl+Keypad +", "Ctrl+Keypad +");
  assert_reads_as(ONDO_INPUT_BUTTON, "key:Keypad ++A", "Keypad ++A");
  assert_reads_as(ONDO_INPUT_BUTTON, "key:Alt+Keypad :", "Alt+Keypad :");
  assert_reads_as(ONDO_INPUT_BUTTON, "pad:a++leftx", "Pad A+Left Stick Right");
}

TEST(a_sticks_name_depends_on_the_action) {
  assert_reads_as(ONDO_INPUT_BUTTON, "pad:leftstick", "Left Stick Click");
  assert_reads_as(ONDO_INPUT_VECTOR, "pad:LeftStick", "Left Stick");
  assert_reads_as(ONDO_INPUT_AXIS, "pad:lefty", "Left Stick Y");
}

TEST(presets_put_each_control_in_its_place) {
  static const char *const presets[][1 + ONDO_PART_COUNT] = {
      {"keys:wasd", "D", "A", "W", "S"},
      {"keys:ijkl", "L", "J", "I", "K"},
      {"keys:arrows", "Right", "Left", "Up", "Down"},
      {"pad:dpad", "dpright", "dpleft", "dpup", "dpdown"},
      {"pad:rightstick", "+rightx", "-rightx", "+righty", "-righty"},
  };
  for (int i = 0; i < ONDO_COUNT(presets); i++) {
    ondo_binding binding = ondo_binding_blank();
    assert_true(ondo_binding_parse(&binding, ONDO_INPUT_VECTOR, presets[i][0], &(ondo_problem){0}));
    for (ondo_input_part part = 0; part < ONDO_PART_COUNT; part++)
      assert_string_equal(ondo_control_name(binding.parts[part].controls[0]), presets[i][1 + part]);
  }
}

TEST(mistakes_name_the_nearest_control) {
  static const char *const mistakes[][2] = {
      {"key:Ctrl+Spcae", "unknown control 'key:Spcae'; did you mean 'key:Space'?"},
      {"key:enter", "unknown control 'key:enter'; did you mean 'key:Return'?"},
      {"pad:leftz", "unknown control 'pad:leftz'; did you mean 'pad:leftx'?"},
      {"mouse:lfet", "unknown control 'mouse:lfet'; did you mean 'mouse:left'?"},
      {"Space", "unknown control 'Space'; did you mean 'key:Space'?"},
      {"keys:space", "unknown control 'keys:space'; did you mean 'key:Space'?"},
      {"key:Xyzzy", "unknown control 'key:Xyzzy'"},
      {"", "unknown control '': it must start with 'key:', 'mouse:' or 'pad:'"},
      {"key:Ctrl+", "'key:Ctrl+' ends where a control's name should be"},
      {"key:A+a", "'key:A+a' names 'A' twice"},
      {"key:A+B+C+D+E", "'key:A+B+C+D+E' joins more than 4 controls"},
      {"key:A+pad:a", "'key:A+pad:a' joins a pad with the keyboard or mouse"},
      {"keys:wasd", "'keys:wasd' gives a vector, not a button"},
  };
  for (int i = 0; i < ONDO_COUNT(mistakes); i++) assert_reads_as(ONDO_INPUT_BUTTON, mistakes[i][0], mistakes[i][1]);
}

TEST(events_find_their_codes_by_name) {
  assert_int_equal(ondo_input_code(ONDO_INPUT_KEY, "left ctrl"), 224);
  assert_int_equal(ondo_input_code(ONDO_INPUT_KEY, "Shift"), 225);
  assert_int_equal(ondo_input_code(ONDO_INPUT_MOUSE_BUTTON, "Right"), 3);
  assert_int_equal(ondo_input_code(ONDO_INPUT_MOUSE_BUTTON, "wheelup"), -1);
  assert_int_equal(ondo_input_code(ONDO_INPUT_PAD_BUTTON, "a"), 0);
  assert_int_equal(ondo_input_code(ONDO_INPUT_PAD_AXIS, "righttrigger"), 5);
  assert_int_equal(ondo_input_code(ONDO_INPUT_TEXT, "a"), -1);
  assert_int_equal(ondo_input_code(ONDO_INPUT_KEY, NULL), -1);
  assert_string_equal(ondo_input_nearest_name(ONDO_INPUT_PAD_AXIS, "rt"), "righttrigger");
  assert_null(ondo_input_nearest_name(ONDO_INPUT_PAD_BUTTON, "rt"));
}

TEST(events_out_of_range_are_invalid) {
  const ondo_input_event wrong[] = {
      {ONDO_INPUT_KEY, 0},
      {ONDO_INPUT_KEY, 512},
      {ONDO_INPUT_MOUSE_BUTTON, 6},
      {ONDO_INPUT_PAD_BUTTON, -1},
      {ONDO_INPUT_PAD_AXIS, 6},
      {ONDO_INPUT_PAD_AXIS, .value = 1.5},
      {ONDO_INPUT_PAD_AXIS, .value = NAN},
      {ONDO_INPUT_MOUSE_MOVE, .y = INFINITY},
      {ONDO_INPUT_MOUSE_WHEEL, .value = NAN},
      {ONDO_INPUT_TEXT},
      {ONDO_INPUT_TEXT, .text = "caf\xe9"},
      {ONDO_INPUT_TEXT, .text = "\xc0\x80"},
      {ONDO_INPUT_TEXT, .text = "\xed\xa0\x80"},
      {(ondo_input_kind)99},
  };
  for (int i = 0; i < ONDO_COUNT(wrong); i++)
    if (ondo_input_event_valid(&wrong[i])) fail_msg("event %d is taken for valid", i);
  assert_true(ondo_input_event_valid(&(ondo_input_event){ONDO_INPUT_TEXT, .text = "é€😀"}));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_control_parses_from_its_own_name), cmocka_unit_test(chords_read_in_any_case_and_spacing),
      cmocka_unit_test(a_name_may_hold_a_plus_or_a_colon),      cmocka_unit_test(a_sticks_name_depends_on_the_action),
      cmocka_unit_test(mistakes_name_the_nearest_control),      cmocka_unit_test(events_find_their_codes_by_name),
      cmocka_unit_test(events_out_of_range_are_invalid),        cmocka_unit_test(presets_put_each_control_in_its_place),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
