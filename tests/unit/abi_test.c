/* What hosts were compiled against. A line here may be added, but a failure means that the header must change back. */
#include "host.h"

#include "ondo_physics.h"

/* A struct that can grow is pinned by its last field of the first release; a new one goes at or beyond `size`, since an
 * old host's padding may hold anything. */
#define assert_grows(type, last, offset, size) \
  (assert_int_equal(offsetof(type, last), offset), assert_true(sizeof(type) >= (size)))
#define assert_fixed(type, last, offset, size) \
  (assert_int_equal(offsetof(type, last), offset), assert_int_equal(sizeof(type), size))

TEST(no_field_has_moved) {
  if (sizeof(void *) != 8) return;
  assert_grows(ondo_diagnostic, text, 32, 40);
  assert_grows(ondo_game_info, revision, 56, 64);
  assert_grows(ondo_world_desc, message_cap, 128, 136);
  assert_grows(ondo_stats, warnings, 56, 64);
  assert_grows(ondo_object_info, gone, 53, 56);
  assert_grows(ondo_listener, on_removed, 24, 32);
  assert_grows(ondo_transforms, teleports, 144, 152);
  assert_grows(ondo_variables, values, 40, 56);
  assert_grows(ondo_declaration, capacity, 32, 40);
  assert_grows(ondo_call, error, 96, 104);
  assert_grows(ondo_columns, results, 32, 40);
  assert_grows(ondo_function_desc, cancel, 48, 56);
  assert_grows(ondo_undo_info, redo_label, 24, 32);
  assert_grows(ondo_picture, count, 48, 56);
  assert_grows(ondo_collider, half, 40, 64);
  assert_grows(ondo_body_desc, fixed_rotation, 88, 96);
  assert_grows(ondo_joint_desc, turns, 280, 288);
  assert_grows(ondo_scene_desc, gravity, 16, 40);
  assert_grows(ondo_physics, set_motor, 104, 112);
  assert_grows(ondo_body_contact, normal, 48, 72);
  assert_grows(ondo_detail, value, 40, 80);
  assert_grows(ondo_hitbox_info, axes, 64, 136);
  assert_grows(ondo_handler_info, passes, 48, 56);
  assert_grows(ondo_trace, line, 72, 80);
  assert_fixed(ondo_input_event, text, 48, 88);
  assert_fixed(ondo_rumble, seconds, 24, 64);
  assert_fixed(ondo_asset, rows, 32, 72);
  assert_fixed(ondo_draw, object, 88, 120);
  assert_fixed(ondo_sound, pan, 12, 48);
  assert_fixed(ondo_body_state, spin, 88, 128);
  assert_fixed(ondo_variant, number, 8, 40);
  assert_fixed(ondo_named_variant, value, 8, 48);
  assert_fixed(ondo_strided, stride, 8, 16);
  assert_fixed(ondo_joint_anchor, angle, 64, 72);
}

TEST(no_value_has_changed) {
  const int lasts[][2] = {{ONDO_PENDING, 10},
                          {ONDO_ERROR, 2},
                          {ONDO_EXECUTION_SCALAR, 2},
                          {ONDO_EXPLAIN_JSON_SCHEMA, 2},
                          {ONDO_INPUT_FOCUS_LOST, 9},
                          {ONDO_VARIANT_OBJECT, 8},
                          {ONDO_DECLARED_INPUT, 8},
                          {ONDO_ASSET_MUSIC, 3},
                          {ONDO_SHAPE_TEXT, 3},
                          {ONDO_HASH_NAMED, 1},
                          {ONDO_BODY_STATIC, 2},
                          {ONDO_HITBOX_BOX, 1},
                          {ONDO_JOINT_CONFIGURABLE, 2},
                          {ONDO_PHYSICS_3D, 2},
                          {ONDO_MOST_PLAYERS, 8},
                          {(int)ONDO_GLOBALS, 2},
                          {ONDO_DETAIL_WAIT, 9},
                          {ONDO_BATCHING_NONE, 2},
                          {ONDO_TRACE_REFUSED_BY_REQUIREMENT, 6}};
  for (size_t i = 0; i < sizeof lasts / sizeof *lasts; i++) assert_int_equal(lasts[i][0], lasts[i][1]);
  const double bounds[][2] = {{ONDO_PHYSICS_FARTHEST, 1e9},   {ONDO_PHYSICS_FASTEST, 1e6},
                              {ONDO_PHYSICS_STRONGEST, 1e15}, {ONDO_PHYSICS_SMALLEST, 1e-3},
                              {ONDO_PHYSICS_LARGEST, 1e6},    {ONDO_PHYSICS_LIGHTEST, 1e-6},
                              {ONDO_PHYSICS_HEAVIEST, 1e9},   {ONDO_PHYSICS_ROUGHEST, 1e3}};
  for (size_t i = 0; i < sizeof bounds / sizeof *bounds; i++) assert_same_double(bounds[i][0], bounds[i][1]);
}

TEST(reserved_room_must_be_zero_and_is_given_so) {
  host h = {0};
  host_play(&h, "Draw.Circle {}");
  ondo_input_event event = {ONDO_INPUT_FOCUS_LOST};
  assert_ok(ondo_input_push(h.world, &event));
  event.reserved[3] = 1;
  assert_refused(ondo_input_push(h.world, &event), ARGUMENT);
  assert_refused(ondo_physics_report_state(h.world, 1, &(ondo_body_state){.reserved[1] = 1}), ARGUMENT);
  ondo_picture picture = {sizeof picture};
  assert_ok(ondo_picture_get(h.world, 1, &picture));
  assert_memory_equal(picture.draws->reserved, (ondo_draw){0}.reserved, sizeof picture.draws->reserved);
  host_finish(&h);
}

TEST(a_shorter_struct_is_neither_read_nor_written_beyond_its_size) {
  host h = {0};
  host_play(&h, "Draw.Circle {}");
  ondo_stats stats = {offsetof(ondo_stats, allocations), .allocations = 7};
  assert_ok(ondo_world_stats(h.world, &stats));
  assert_true(stats.objects == 1 && stats.allocations == 7 && stats.size == offsetof(ondo_stats, allocations));
  float unwritten[2] = {7, 7};
  size_t count;
  const ondo_transforms to = {offsetof(ondo_transforms, scales), .scales = {unwritten}};
  assert_ok(ondo_transforms_export_kind(h.world, 0, &to, 1, &count));
  assert_true(count == 1 && unwritten[0] == 7);
  host_finish(&h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_field_has_moved),
      cmocka_unit_test(no_value_has_changed),
      cmocka_unit_test(reserved_room_must_be_zero_and_is_given_so),
      cmocka_unit_test(a_shorter_struct_is_neither_read_nor_written_beyond_its_size),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
