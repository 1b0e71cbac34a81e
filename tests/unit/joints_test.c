/* What an engine hears of joints, and what no case can ask of them. */
#include "host.h"

#include "mock_physics.h"
#include "ondo_chipmunk.h"

#define assert_near(actual, expected) assert_all_within(&(double){actual}, 1, (expected)-1e-9, (expected) + 1e-9)

#define DOOR(sockets, joint, then)                                                                      \
  "Game { space = '3d', gravity = Vector3(0, 0, 0) }\n"                                                 \
  "Body { type = 'static' } Socket('pin', 'pin', { at = Vector3(1, 2, 3), rotation = 90 })\n"           \
  "Script('Door', function() Body {} " sockets " end)\n"                                                \
  "On.Ready().Do(Prefab.Instantiate('Door').Into(Var.door), Var.door.Do(Transform.SetScale(2),\n"       \
  "  Socket.Snap(Socket.Name(1), Object.Nearest('Main'), 'pin', 60), " joint "))\n"                     \
  "On.After(2 / 60).Do(" then ") When.Quit().Do(Debug.Log(Joint.Kind('pin'), Socket.Partner('pin')))\n" \
  "On.JointBroken().Do(Debug.Log(Joint.Socket(), ' ', Joint.Other(), ' ', Joint.OtherSocket()))"
#define EDGE "Socket('edge', 'hole', { at = Vector3(-1, 0, 0) })"
#define JOIN(kind, options) "Joint." kind "(Socket.Name(1), Object.Nearest('Main'), 'pin', {" options "})"

static void mock_play(host *h, mock_physics *m, const char *source) {
  host_create(h, host_desc(h));
  mock_attach(m, h->world);
  host_play(h, source);
}

static void expect_calls(const host *h, mock_physics *m, const char *calls) {
  *m->calls = 0;
  host_run(h, 1);
  assert_string_equal(m->calls, calls);
}

TEST(a_3d_host_is_given_a_hinge_and_its_motor) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m, DOOR(EDGE, JOIN("Hinge", "min = -10, speed = 5, breakForce = 9"), "Joint.SetMotor('pin', 6, 7)"));
  expect_calls(&h, &m, "begin add:Main add:Door join:Door step ");
  const ondo_joint_desc *desc = &m.joints->desc;
  assert_true(desc->type == ONDO_JOINT_HINGE && desc->limited && desc->min == -10 && desc->max == 180);
  assert_true(desc->motor_speed == 5 && desc->motor_torque == 1000);
  assert_true(desc->break_force == 9 && desc->break_torque == ONDO_PHYSICS_STRONGEST);
  assert_true(desc->a.position[0] == -2 && desc->a.rotation[3] == 1 && desc->b.position[2] == 3);
  assert_near(desc->b.rotation[1], sqrt(0.5));
  assert_false(ondo_physics_collides(h.world, desc->b.body, desc->a.body));
  expect_calls(&h, &m, "motor step ");
  assert_true(desc->motor_speed == 6 && desc->motor_torque == 7);
  expect_calls(&h, &m, "step ");
  host_finish(&h);
}

TEST(a_3d_host_is_given_a_slide_at_the_angle_of_joining) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m,
            DOOR(EDGE, JOIN("Configurable", "stiffness = 3, damping = 4, rest = 5, collide = true"),
                 "Var.door.Do(Object.Disable())"));
  host_run(&h, 1);
  const ondo_joint_desc *desc = &m.joints->desc;
  assert_true(desc->type == ONDO_JOINT_CONFIGURABLE && !desc->limited && !desc->turns && desc->axis[2] == 1);
  assert_true(desc->stiffness == 3 && desc->damping == 4 && desc->rest == 5);
  assert_near(desc->a.rotation[2], -0.5);
  assert_true(ondo_physics_collides(h.world, desc->b.body, desc->a.body));
  expect_calls(&h, &m, "unjoin remove:Door step ");
  host_finish(&h);
}

static void tap(const host *h, const char *action) {
  for (int down = 1; down >= 0; down--) {
    assert_ok(ondo_input_set_action(h->world, 1, host_symbol(h, action), down, 0));
    host_run(h, 1);
  }
}

TEST(a_3d_host_plays_what_the_construction_kit_builds) {
  host h = {
      .files[1] = {"game/parts.json",
                   "{\"connectors\": [{\"name\": \"hole\"},"
                   "  {\"name\": \"pin\", \"joint\": {\"kind\": \"hinge\", \"speed\": 90}}],"
                   " \"parts\": [{\"name\": \"Rotor\", \"body\": {}, \"hitboxes\": [{\"size\": [1, 1, 1]}],"
                   "  \"sockets\": [{\"connector\": \"pin\", \"at\": [0, 0.75, 0]}, {\"connector\": \"hole\"}]}]}"}};
  mock_physics m = {0};
  mock_play(&h, &m,
            "Game { space = '3d' } local kit = require 'ondo.kits.construction'\n"
            "kit.Catalogue('parts.json') kit.Editor { ray = { from = Vector3(0, 9, 0), direction = Vector3.down } }\n"
            "On.Ready().Do(Prefab.Instantiate('Rotor'), kit.Choose('Rotor'))\n"
            "On.Message('Construction.Placed').Do(Var.top.Set(Message.Arg.part))\n"
            "local y = Var.top.Position().y\n"
            "When.Input('Fire').IsPressed().Do(Debug.Log(y.Below(0), ' ', y.Is(0.75)))");
  tap(&h, "Construction.Grab");
  tap(&h, "Construction.Play");
  host_run(&h, 60);
  tap(&h, "Fire");
  assert_logged(&h, "true false\n");
  assert_true(m.joints && !m.joints->next);
  assert_true(m.joints && m.joints->desc.type == ONDO_JOINT_HINGE && m.joints->desc.motor_speed == 90);
  tap(&h, "Construction.Play");
  tap(&h, "Fire");
  assert_logged(&h, "false true\n");
  assert_string_equal(h.diagnostics, "");
  host_finish(&h);
}

static void break_joint(mock_physics *m) {
  assert_refused(ondo_physics_report_break(m->world, m->joints->desc.id + 1), NOT_FOUND);
  for (int i = 0; i < 2; i++) assert_ok(ondo_physics_report_break(m->world, m->joints->desc.id));
}

TEST(a_reported_break_frees_the_sockets_and_is_heard_once) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m, DOOR(EDGE, JOIN("Fixed", ""), "Wait(1)"));
  host_run(&h, 1);
  assert_refused(ondo_physics_report_break(h.world, m.joints->desc.id), STATE);
  m.in_step = break_joint;
  expect_calls(&h, &m, "step unjoin ");
  m.in_step = NULL;
  expect_calls(&h, &m, "step ");
  ondo_quit(h.world);
  assert_logged(&h, "pin Door edge\nnone\n");
  host_finish(&h);
}

TEST(a_joint_outlasts_a_reload_for_as_long_as_its_sockets_do) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m, DOOR(EDGE, JOIN("Hinge", "speed = 5"), "Wait(1)"));
  host_run(&h, 1);
  assert_ok(host_edit(&h, DOOR("Socket('new', 'hole') " EDGE, JOIN("Fixed", ""), "Wait(1)")));
  host_run(&h, 1);
  assert_true(m.joints && m.joints->desc.motor_speed == 5 && m.joints->desc.a.position[0] == -2);
  assert_ok(host_edit(&h, DOOR("Socket('new', 'hole')", JOIN("Fixed", ""), "Wait(1)")));
  host_run(&h, 1);
  assert_null(m.joints);
  ondo_quit(h.world);
  assert_logged(&h, "none\n");
  host_finish(&h);
}

TEST(only_a_joint_between_bodies_needs_an_engine_with_joints) {
  host h = {0};
  mock_physics m = {0};
  ondo_physics physics = mock_interface(&m);
  physics.add_joint = NULL;
  host_create(&h, host_desc(&h));
  assert_ok(ondo_physics_attach(h.world, &physics));
  assert_refused(host_load(&h, DOOR(EDGE, JOIN("Fixed", ""), "Wait(1)")), SCRIPT);
  assert_contains(h.diagnostics, "main.lua:5: error: a joint between two bodies needs a physics engine with joints");
  assert_ok(host_load(&h, "Socket('a', 'pin') On.Update().Do(Joint.Fixed('a', Socket.Match(), 'a'))"));
  host_finish(&h);
}

TEST(a_refused_joint_is_reported_and_tried_again_and_a_steady_tick_allocates_nothing) {
  host h = {0};
  mock_physics m = {.failing = "join"};
  mock_play(&h, &m, DOOR(EDGE, JOIN("Hinge", ""), "Forever().Do(Joint.SetMotor('pin', Time.Tick()), Wait(0))"));
  host_run(&h, 1);
  assert_contains(h.diagnostics, "the physics engine cannot add a joint");
  m.failing = NULL;
  host_run(&h, 3);
  uint64_t requests = h.requests;
  host_run(&h, 50);
  assert_true(h.requests == requests && m.joints->desc.motor_speed == 54);
  host_finish(&h);
}

/* Parts of every sort, which join, part, jump and change size with every sort of number. */
static const char wild[] =
    "Game { space = '%s' }\n"
    "GVar.numbers = { 0, 0, 1, -1, 0.3, 90, 1e-9, 1e-300, 1e5, -1e8, 1e14, 1e300, 1 / 0, -1 / 0, 0 / 0 }\n"
    "local function any() return GVar.numbers.At(Random.Int(1, 15)) end\n"
    "local function seldom(...) return If(Random.Chance(0.04)).Then(...) end\n"
    "local function join(kind, options) return seldom(Joint[kind](Socket.MatchOwnSocket(), Socket.Match(),\n"
    "  Socket.MatchSocket(), options)) end\n"
    "for i, body in ipairs { {}, { mass = 1e-6 }, { mass = 1e9 }, { fixedRotation = true }, { type = 'static' },\n"
    "                        { type = 'kinematic' } } do\n"
    "  Script('Part' .. i, function()\n"
    "    Body(body) Hitbox.Box(1, 0.2)\n"
    "    Socket('a', 'pin', { radius = 1 / 0 }) Socket('b', 'hole', { at = Vector2(1, 0) }) Socket('c', 'hole')\n"
    "    On.Update().Do(join('Fixed', { breakForce = any() }),\n"
    "      join('Hinge', { min = any(), max = any(), speed = any(), torque = any() }),\n"
    "      join('Configurable', { min = any(), max = any(), stiffness = any(), damping = any(), rest = any(),\n"
    "        axis = Vector2(any(), any()), turns = Random.Chance(0.5), breakTorque = any(), collide = true }),\n"
    "      seldom(Joint.RemoveAll()), seldom(Joint.SetMotor('b', any(), any())), seldom(Physics.SetSpin(any())),\n"
    "      seldom(Transform.SetScale(any())), seldom(Transform.SetPosition(Vector2(any(), any()))),\n"
    "      seldom(Socket.Snap('a', Socket.Match(), 'b', any())), seldom(seldom(Time.SetScale(Random.Range(0, 3)))),\n"
    "      seldom(Transform.SetScale(1), Transform.SetPosition(Vector2(0, 0)), Transform.SetRotation(0)),\n"
    "      If(Not(Socket.IsFree('a'))).Then(GVar.joined.Increment()))\n"
    "  end)\n"
    "  On.Ready().Do(For(5).Do(Prefab.Instantiate('Part' .. i)))\n"
    "end\n"
    "GVar.joined = 0 When.Quit().Do(Debug.Log(GVar.joined.Above(1000)))";

static void play_wild_game(host *h, const char *space) {
  char source[sizeof wild];
  snprintf(source, sizeof source, wild, space);
  if (host_load(h, source) != ONDO_OK) fail_msg("%s", h->diagnostics);
  host_run(h, 1500);
  ondo_quit(h->world);
  assert_logged(h, "true\n");
  host_finish(h);
}

TEST(an_engine_is_given_no_wild_joint) {
  for (int i = 0; i < 2; i++) {
    host h = {0};
    mock_physics m = {0};
    host_create(&h, host_desc(&h));
    mock_attach(&m, h.world);
    play_wild_game(&h, i ? "3d" : "2d");
  }
}

#ifdef ONDO_WITH_CHIPMUNK
TEST(chipmunk_survives_wild_joints) {
  for (uint32_t seed = 1; seed <= 8; seed++) {
    host h = {0};
    ondo_world_desc desc = host_desc(&h);
    desc.seed = seed;
    host_create(&h, desc);
    assert_ok(ondo_chipmunk_attach(h.world));
    play_wild_game(&h, "2d");
  }
}
#endif

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_3d_host_is_given_a_hinge_and_its_motor),
      cmocka_unit_test(a_3d_host_is_given_a_slide_at_the_angle_of_joining),
      cmocka_unit_test(a_3d_host_plays_what_the_construction_kit_builds),
      cmocka_unit_test(a_reported_break_frees_the_sockets_and_is_heard_once),
      cmocka_unit_test(a_joint_outlasts_a_reload_for_as_long_as_its_sockets_do),
      cmocka_unit_test(only_a_joint_between_bodies_needs_an_engine_with_joints),
      cmocka_unit_test(a_refused_joint_is_reported_and_tried_again_and_a_steady_tick_allocates_nothing),
      cmocka_unit_test(an_engine_is_given_no_wild_joint),
#ifdef ONDO_WITH_CHIPMUNK
      cmocka_unit_test(chipmunk_survives_wild_joints),
#endif
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
