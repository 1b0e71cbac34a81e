/* What a script cannot show; the rules themselves are cases in tests/cases/input. */
#include "state/walk.h"

#include "input_rig.h"

static void connect_pad(rig *r, int id, uint64_t identity) {
  rig_push(r, (ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = id, .identity = identity});
}

static void disconnect_pad(rig *r, int id) { rig_push(r, (ondo_input_event){ONDO_INPUT_PAD_DISCONNECT, .pad = id}); }

TEST(twins_never_share_a_player) {
  rig r;
  rig_open(&r);
  rig_start(&r);
  connect_pad(&r, 10, 1);
  connect_pad(&r, 11, 7);
  connect_pad(&r, 12, 7);
  disconnect_pad(&r, 10);
  disconnect_pad(&r, 12);
  disconnect_pad(&r, 11);
  connect_pad(&r, 13, 7);
  connect_pad(&r, 14, 7);
  connect_pad(&r, 15, 7);
  rig_tick(&r);
  assert_int_equal(ondo_devices_find_pad(&r.devices, 13), 1);
  assert_int_equal(ondo_devices_find_pad(&r.devices, 14), 2);
  assert_int_equal(ondo_devices_find_pad(&r.devices, 15), 0);
  rig_close(&r);
}

TEST(a_key_repeat_is_no_press_even_after_focus_was_lost) {
  rig r;
  rig_open(&r);
  rig_start(&r);
  rig_key(&r, "Space", true);
  rig_push(&r, (ondo_input_event){ONDO_INPUT_FOCUS_LOST});
  rig_push(&r, (ondo_input_event){ONDO_INPUT_KEY, ondo_input_code(ONDO_INPUT_KEY, "Space"), true, .repeat = true});
  rig_tick(&r);
  assert_int_equal(rig_reading(&r, 0, JUMP)->presses, 1);
  assert_false(rig_reading(&r, 0, JUMP)->held);
  rig_close(&r);
}

TEST(what_is_held_stays_held_in_the_next_version_of_a_game) {
  rig r;
  rig_open(&r);
  rig_start(&r);
  rig_key(&r, "Space", true);
  rig_key(&r, "D", true);
  rig_key(&r, "J", true);
  rig_tick(&r);

  ondo_input old = r.input;
  ondo_input_map old_map = r.map;
  old.map = &old_map;
  ondo_input_map_init(&r.map, &r.arena);
  r.map.columns = old_map.columns;
  rig_bind(&r, rig_declare(&r, "Fire", ONDO_INPUT_BUTTON), 0, "key:K");
  int hover = rig_declare(&r, "Hover", ONDO_INPUT_BUTTON);
  rig_bind(&r, hover, 0, "key:Space");
  assert_true(ondo_input_init(&r.input, &r.map, &r.devices, &r.state));
  ondo_input_carry_over(&r.input, &old);
  ondo_input_free(&old);

  rig_tick(&r);
  assert_true(rig_reading(&r, 0, JUMP)->held);
  assert_int_equal(rig_reading(&r, 0, JUMP)->presses + rig_reading(&r, 0, MOVE)->presses, 0);
  assert_same_double(rig_reading(&r, 0, JUMP)->held_for[ONDO_CLOCK_GAME], ONDO_SUBTICKS);
  assert_same_double(rig_reading(&r, 0, MOVE)->value[0], 1);
  assert_int_equal(rig_reading(&r, 0, FIRE)->releases, 1);
  assert_false(rig_reading(&r, 0, hover)->active);
  rig_close(&r);
}

TEST(after_a_save_is_loaded_nothing_is_down_and_only_the_net_change_of_pads_is_news) {
  rig r;
  rig_open(&r);
  rig_start(&r);
  rig_key(&r, "D", true);
  rig_tick(&r);

  r.state.globals[r.map.columns.joined] = 2 | 4; /* players 2 and 3 had pads */
  ondo_input_resume(&r.input);
  connect_pad(&r, 1, 1);
  connect_pad(&r, 2, 2);
  disconnect_pad(&r, 1);
  rig_tick(&r);
  assert_false(rig_reading(&r, 0, MOVE)->active);
  assert_int_equal(rig_reading(&r, 0, MOVE)->releases, 0);
  assert_memory_equal(r.input.news.joins, ((int[ONDO_MOST_PLAYERS]){0}), sizeof r.input.news.joins);
  assert_memory_equal(r.input.news.leaves, ((int[ONDO_MOST_PLAYERS]){0, 0, 1}), sizeof r.input.news.leaves);
  rig_close(&r);
}

TEST(the_hash_has_the_modes_but_not_the_profile_or_what_is_down) {
  rig r;
  rig_open(&r);
  rig_mode(&r, "Menu", 0);
  ondo_field best = {ONDO_PROFILE_PREFIX "best", ONDO_TYPE_NUMBER, .flags = ONDO_FIELD_PROFILE};
  int column = ondo_layout_add(&r.schema.globals, &r.arena, best, NULL);
  rig_start(&r);
  uint64_t before = ondo_state_hash(&r.state, 0);
  r.state.globals[column] = 9;
  rig_key(&r, "Space", true);
  assert_true(ondo_input_tick(&r.input));
  assert_true(rig_reading(&r, 0, JUMP)->held);
  assert_int_equal(ondo_state_hash(&r.state, 0), before);
  ondo_input_push_mode(&r.input, 0, rig_text(&r, "Menu"));
  assert_int_not_equal(ondo_state_hash(&r.state, 0), before);
  ondo_input_clear_modes(&r.input);
  assert_int_equal(ondo_state_hash(&r.state, 0), before);
  rig_close(&r);
}

TEST(play_allocates_nothing) {
  rig r;
  rig_open(&r);
  rig_start(&r);
  uint64_t before = r.memory.allocations;
  connect_pad(&r, 1, 1);
  for (int tick = 0; tick < 100; tick++) {
    rig_key(&r, "Space", tick % 2);
    rig_push(&r, (ondo_input_event){ONDO_INPUT_PAD_AXIS, .pad = 1, .value = tick % 3 - 1});
    for (int i = 0; i < 1000; i++) rig_push(&r, (ondo_input_event){ONDO_INPUT_MOUSE_MOVE, .x = i});
    rig_tick(&r);
  }
  assert_int_equal(r.memory.allocations, before);
  rig_close(&r);
}

TEST(a_lack_of_memory_is_a_status_and_keeps_the_events_before_it) {
  rig r;
  rig_open(&r);
  rig_start(&r);
  int ration = 0, taken = 0, space = ondo_input_code(ONDO_INPUT_KEY, "Space");
  r.memory.reallocate = reallocate_on_ration;
  r.memory.user = &ration;
  assert_int_equal(ondo_devices_push(&r.devices, &(ondo_input_event){ONDO_INPUT_TEXT, .text = "x"}), ONDO_ERROR_MEMORY);
  while (ondo_devices_push(&r.devices, &(ondo_input_event){ONDO_INPUT_KEY, space, taken % 2 == 0}) == ONDO_OK) taken++;
  rig_tick(&r);
  assert_true(taken > 2);
  assert_int_equal(rig_reading(&r, 0, JUMP)->presses + rig_reading(&r, 0, JUMP)->releases, taken);

  for (int granted = 0; granted <= 3; granted++) {
    ondo_input another;
    ration = granted;
    assert_int_equal(ondo_input_init(&another, &r.map, &r.devices, &r.state), granted == 3);
    ondo_input_free(&another);
  }
  rig_close(&r);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(twins_never_share_a_player),
      cmocka_unit_test(a_key_repeat_is_no_press_even_after_focus_was_lost),
      cmocka_unit_test(what_is_held_stays_held_in_the_next_version_of_a_game),
      cmocka_unit_test(after_a_save_is_loaded_nothing_is_down_and_only_the_net_change_of_pads_is_news),
      cmocka_unit_test(the_hash_has_the_modes_but_not_the_profile_or_what_is_down),
      cmocka_unit_test(play_allocates_nothing),
      cmocka_unit_test(a_lack_of_memory_is_a_status_and_keeps_the_events_before_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
