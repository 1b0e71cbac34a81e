/* The physics interface, against a mock engine; and what no case can ask of Chipmunk. */
#include "host.h"

#include "api/world.h"
#include "mock_physics.h"
#include "ondo_chipmunk.h"
#include "state/walk.h"

#define assert_near(actual, expected, tolerance) \
  assert_all_within(&(double){actual}, 1, (expected) - (tolerance), (expected) + (tolerance))

static ondo_runtime *runtime_of(const host *h) { return &h->world->game->simulation.runtime; }

/* ---- The interface ---- */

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

/* The ball lands on tick 4. */
static const char drop[] =
    "Game { space = '3d', rate = 10, gravity = Vector3(0, -10, 0) }\n"
    "Script('Floor', function() Hitbox.Box(20, 1) Body { type = 'static' } end)\n"
    "Script('Ball', function()\n"
    "  Hitbox.Circle(0.5) Body { mass = 2 }\n"
    "  On.CollisionEnter().Do(Debug.Log(Time.Tick(), ' ', Collision.Other(), ' ', Collision.Normal()))\n"
    "  On.CollisionExit().Do(Debug.Log(Time.Tick(), ' left'))\n"
    "end)\n"
    "On.Ready().Do(Prefab.Instantiate('Ball').At(Vector3(1, 1.9, 2)).Into(Var.ball), Prefab.Instantiate('Floor'))\n"
    "When.Quit().Do(Debug.Log(Var.ball.Position()))\n";

TEST(a_host_engine_moves_objects_and_raises_collisions_in_3d) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m, drop);
  assert_string_equal(m.calls, "");
  expect_calls(&h, &m, "begin add:Floor add:Ball step ");
  expect_calls(&h, &m, "step ");
  host_run(&h, 2);
  ondo_quit(h.world);
  assert_string_equal(h.log, "4 Floor (0, 1, 0)\n(1, 0.9, 2)\n");
  host_finish(&h);
  assert_false(m.begun);
}

TEST(a_body_needs_an_engine_for_its_space) {
  static const struct {
    unsigned space;
    const char *source, *message;
  } games[] = {{ONDO_PHYSICS_2D, "\nBody {}", "main.lua:2: error: Body needs a 2D physics engine"},
               {ONDO_PHYSICS_3D, "Game { space = '3d' }\nBody {}",
                "main.lua:2: error: in \"3d\", Body needs the host's physics"}};
  for (unsigned spaces = 0; spaces <= (ONDO_PHYSICS_2D | ONDO_PHYSICS_3D); spaces++)
    for (int i = 0; i < ONDO_COUNT(games); i++) {
      host h = {0};
      mock_physics m = {0};
      ondo_physics physics = mock_interface(&m);
      physics.spaces = spaces;
      host_create(&h, host_desc(&h));
      assert_int_equal(ondo_physics_attach(h.world, &physics), spaces ? ONDO_OK : ONDO_ERROR_ARGUMENT);
      bool served = spaces & games[i].space;
      assert_int_equal(host_load(&h, games[i].source), served ? ONDO_OK : ONDO_ERROR_SCRIPT);
      assert_int_equal(strstr(h.diagnostics, games[i].message) == NULL, served);
      host_finish(&h);
    }
}

TEST(a_game_without_bodies_never_reaches_the_engine) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m, "Hitbox.Circle(1) Script('Unborn', function() Body {} end)");
  host_run(&h, 3);
  host_finish(&h);
  assert_string_equal(m.calls, "");
}

/* Products of rotations drift in length, and repeated squaring makes the most of that. */
TEST(a_rotation_too_short_to_normalise_never_reaches_the_engine) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m, "Game { space = '3d' } Hitbox.Circle(1) Body { type = 'static' }");
  const int w = ondo_pose_field(3, ONDO_ROTATION).column + 3;
  for (int exponent = -165; exponent < -150; exponent++) {
    *ondo_pool_column(&runtime_of(&h)->state.pools[0], w) = 3 * pow(10, exponent);
    host_run(&h, 1); /* the mock asserts that what it gets is a unit */
  }
  assert_contains(m.calls, "add:Main");
  host_finish(&h);
}

TEST(a_body_is_described_as_declared_and_scaled) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m,
            "Game { space = '3d' } Hitbox.Box(1, 2, 3).At(Vector3(1, 1, 1)).OneWay() Hitbox.Circle(1)\n"
            "Body { mass = 4, friction = 0.25, bounce = 0.75, gravityScale = -2, fixedRotation = true }\n"
            "On.Ready().Do(Transform.SetScale(Vector3(-2, 3, 0)), Transform.SetRotation(90))");
  host_run(&h, 1);
  const ondo_body_desc *desc = &m.bodies->desc;
  const ondo_collider *box = &m.bodies->collider;
  assert_true(m.scene.dimensions == 3 && m.scene.gravity[0] == 0 && m.scene.gravity[1] == -9.81);
  assert_true(desc->mass == 4 && desc->friction == 0.25 && desc->bounce == 0.75 && desc->gravity_scale == -2);
  assert_true(desc->fixed_rotation && desc->collider_count == 2 && box->one_way && box->shape == ONDO_HITBOX_BOX);
  assert_true(box->offset[0] == -2 && box->offset[1] == 3 && box->offset[2] == 0);
  assert_true(box->half[0] == 1 && box->half[1] == 3 && box->half[2] == ONDO_PHYSICS_SMALLEST);
  assert_near(m.bodies->state.rotation[1], sqrt(0.5), 1e-15);
  host_finish(&h);
}

TEST(the_engine_hears_of_each_change_and_of_nothing_else) {
  static const struct {
    const char *block, *calls;
  } changes[] = {
      {"{}", "step "},
      {"Transform.MoveBy(Vector2.up)", "set:B step "},
      {"Physics.AddImpulse(1, 0)", "set:B step "},
      {"Physics.AddForce(1, 0)", "push:B step "},
      {"Transform.SetScale(2)", "remove:B add:B step "},
      {"Transform.SetParent(Object.First('Hand'))", "remove:B add:B step "},
      {"Prefab.Instantiate('B')", "add:B step "},
      {"Object.Disable()", "remove:B step "},
      {"Object.Destroy()", "remove:B step "},
      {"Object.Destroy(), Prefab.Instantiate('B')", "add:B remove:B step "},
  };
  for (int i = 0; i < ONDO_COUNT(changes); i++) {
    host h = {0};
    mock_physics m = {0};
    char source[512];
    snprintf(source, sizeof source,
             "Script('B', function() Hitbox.Circle(1) Body {} On.After(2 / 60).Do(%s) end)\n"
             "Script('Hand', function() Body { type = 'kinematic' } end)\n"
             "On.Ready().Do(Prefab.Instantiate('B'), Prefab.Instantiate('Hand'))",
             changes[i].block);
    mock_play(&h, &m, source);
    host_run(&h, 1);
    expect_calls(&h, &m, changes[i].calls);
    if (!strstr(changes[i].block, "Instantiate")) expect_calls(&h, &m, "step ");
    host_finish(&h);
  }
}

static bool resize_if_larger(void *scene, void *resized, const ondo_body_desc *desc) {
  mock_body *body = resized;
  mock_called(scene, "resize", body);
  if (desc->colliders[0]->half[0] < body->collider.half[0]) return false;
  body->collider = *desc->colliders[0];
  return true;
}

TEST(an_engine_may_resize_a_body_in_place_or_decline) {
  host h = {0};
  mock_physics m = {0};
  ondo_physics physics = mock_interface(&m);
  physics.resize = resize_if_larger;
  host_create(&h, host_desc(&h));
  m.world = h.world;
  assert_int_equal(ondo_physics_attach(h.world, &physics), ONDO_OK);
  host_play(&h, "Hitbox.Circle(1) Body {}\n"
                "On.After(2 / 60).Do(Transform.SetScale(3)) On.After(4 / 60).Do(Transform.SetScale(2))");
  host_run(&h, 1);
  expect_calls(&h, &m, "resize:Main step ");
  assert_true(m.bodies->collider.half[0] == 3);
  expect_calls(&h, &m, "step ");
  expect_calls(&h, &m, "resize:Main remove:Main add:Main step ");
  assert_true(m.bodies->collider.half[0] == 2);
  host_finish(&h);
}

TEST(a_kinematic_body_is_driven_to_where_its_script_put_it) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m,
            "Game { space = '3d' } Hitbox.Box(1, 1) Body { type = 'kinematic' }\n"
            "On.Ready().Do(Physics.SetVelocity(0, 1), Physics.SetSpin(20), Transform.SetRotation(Rotation(30, 0, 0)))\n"
            "On.Update().Do(Transform.Move(Vector3.forward, 3), Transform.Rotate(70))\n"
            "When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 6), Math.Round(Transform.Forward(), 3)))");
  host_run(&h, 59);
  ondo_bodies_resume(runtime_of(&h));
  host_run(&h, 1);
  const ondo_body_state *state = &m.bodies->state;
  for (int i = 0; i < 3; i++) {
    assert_near(state->position[i], ((double[]){0, 1, 3})[i], 1e-9);
    assert_near(state->velocity[i], ((double[]){0, 1, 3})[i], 1e-9);
    assert_near(state->spin[i], i == 1 ? 90 : 0, 1e-9);
  }
  ondo_quit(h.world);
  assert_string_equal(h.log, "(0, 1, 3)(0.866, -0.5, 0)\n");
  host_finish(&h);
}

TEST(events_do_not_depend_on_the_order_of_reports) {
  for (int backwards = 0; backwards < 2; backwards++) {
    host h = {0};
    mock_physics m = {.backwards = backwards};
    mock_play(&h, &m,
              "for _, name in ipairs { 'A', 'B' } do Script(name, function() Hitbox.Box(1, 1) Body {} end) end\n"
              "Hitbox.Box(9, 9) Body {}\n"
              "On.Ready().Do(For(2).Do(Prefab.Instantiate('B').At(Vector2(4, 0)),\n"
              "                        Prefab.Instantiate('A').At(Vector2(-4, 0))))\n"
              "On.Collision().Do(Debug.Log(Collision.Other().Id(), Collision.Other(), Collision.Normal()))");
    host_run(&h, 1);
    assert_string_equal(h.log, "2B(-1, 0)\n3A(1, 0)\n4B(-1, 0)\n5A(1, 0)\n");
    host_finish(&h);
  }
}

static void report_three_normals(mock_physics *m) {
  static const double normals[][3] = {{1, 0, 0}, {0.6, 0.8, 0}, {0, -1, 0}};
  for (int i = 0; i < 3; i++) {
    ondo_body_contact contact = {sizeof contact, m->bodies->next->desc.id, m->bodies->desc.id};
    memcpy(contact.normal, normals[m->backwards ? 2 - i : i], sizeof contact.normal);
    assert_int_equal(ondo_physics_report_contact(m->world, &contact), ONDO_OK);
  }
}

TEST(a_pair_that_is_reported_again_is_one_contact) {
  for (int backwards = 0; backwards < 2; backwards++) {
    host h = {0};
    mock_physics m = {.backwards = backwards, .in_step = report_three_normals};
    mock_play(&h, &m, drop);
    host_run(&h, 2);
    assert_string_equal(h.log, "1 Floor (0.6, 0.8, 0)\n");
    host_finish(&h);
  }
}

TEST(a_rebuilt_scene_keeps_its_contacts) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m, drop);
  host_run(&h, 5);
  ondo_bodies_resume(runtime_of(&h));
  assert_false(m.begun);
  expect_calls(&h, &m, "begin add:Floor add:Ball step ");
  assert_string_equal(h.log, "4 Floor (0, 1, 0)\n");
  host_finish(&h);
}

TEST(a_world_has_one_scene_at_a_time) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m, drop);
  host_run(&h, 1);
  assert_int_equal(host_load(&h, "Body { mass = 0 }"), ONDO_ERROR_SCRIPT);
  expect_calls(&h, &m, "step ");
  assert_int_equal(host_load(&h, "Body {}"), ONDO_OK);
  assert_false(m.begun);
  expect_calls(&h, &m, "begin add:Main step ");
  host_finish(&h);
}

TEST(a_scene_ends_when_most_of_its_bodies_go_at_once) {
  host h = {0};
  mock_physics m = {0};
  mock_play(&h, &m,
            "Body {} Script('B', function() Body {} On.After(2 / 60).Do(Object.Destroy()) end)\n"
            "On.Ready().Do(For(300).Do(Prefab.Instantiate('B')))");
  host_run(&h, 1);
  expect_calls(&h, &m, "end begin add:Main step ");
  host_finish(&h);
}

TEST(an_engine_that_fails_is_reported_once_and_tried_again) {
  static const char *const callbacks[] = {"begin", "add", "step"};
  for (int i = 0; i < ONDO_COUNT(callbacks); i++) {
    host h = {0};
    mock_physics m = {.failing = callbacks[i]};
    mock_play(&h, &m, drop);
    host_run(&h, 3);
    assert_non_null(strstr(h.diagnostics, "error: the physics engine cannot "));
    assert_int_equal(host_stats(&h).errors, 1);
    m.failing = NULL;
    host_run(&h, 4);
    m.failing = callbacks[i];
    host_run(&h, 2);
    assert_string_equal(h.log, "7 Floor (0, 1, 0)\n");
    host_finish(&h);
  }
}

static void misuse_reports(mock_physics *m) {
  ondo_world *world = m->world;
  const ondo_body_id ground = m->bodies->desc.id, ball = m->bodies->next->desc.id, strangers[] = {0, 5, UINT64_MAX};
  const ondo_body_state state = {{7, 7, 7}, {0, 0, 0, 1}};
  for (int i = 0; i < ONDO_COUNT(strangers); i++) {
    const ondo_body_contact contact = {sizeof contact, ball, strangers[i]};
    assert_int_equal(ondo_physics_report_state(world, strangers[i], &state), ONDO_ERROR_NOT_FOUND);
    assert_int_equal(ondo_physics_report_contact(world, &contact), ONDO_ERROR_NOT_FOUND);
    assert_false(ondo_physics_collides(world, strangers[i], ball));
  }
  const ondo_body_state bad_states[] = {
      {{NAN}, {1}}, {{7}}, {{7}, {1}, .velocity = {INFINITY}}, {{7}, {1}, .spin = {NAN}}};
  for (int i = 0; i < ONDO_COUNT(bad_states); i++)
    assert_int_equal(ondo_physics_report_state(world, ball, &bad_states[i]), ONDO_ERROR_ARGUMENT);
  const size_t size = sizeof(ondo_body_contact);
  const ondo_body_contact bad_contacts[] = {
      {0, ball, ground}, {size, ball, ball}, {size, ball, ground, {NAN}}, {size, ball, ground, .normal = {INFINITY}}};
  for (int i = 0; i < ONDO_COUNT(bad_contacts); i++)
    assert_int_equal(ondo_physics_report_contact(world, &bad_contacts[i]), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_physics_report_state(world, ball, NULL), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_physics_report_state(NULL, ball, &state), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_physics_report_contact(world, NULL), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_physics_report_state(world, ground, &state), ONDO_OK);
  assert_int_equal(ondo_tick(world), ONDO_ERROR_STATE);
}

static void report_from_another_callback(host *h) {
  assert_int_equal(ondo_physics_report_state(h->world, 1, &(ondo_body_state){0}), ONDO_ERROR_STATE);
  assert_int_equal(ondo_physics_report_contact(h->world, &(ondo_body_contact){sizeof(ondo_body_contact)}),
                   ONDO_ERROR_STATE);
}

TEST(every_misuse_gets_a_status_and_changes_nothing) {
  host h = {0};
  mock_physics m = {.in_step = misuse_reports};
  ondo_physics physics = mock_interface(&m), stepless = physics, short_one = physics;
  stepless.step = NULL;
  short_one.size = offsetof(ondo_physics, step);
  host_create(&h, host_desc(&h));
  assert_int_equal(ondo_physics_attach(NULL, &physics), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_physics_attach(h.world, NULL), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_physics_attach(h.world, &stepless), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_physics_attach(h.world, &short_one), ONDO_ERROR_ARGUMENT);
  assert_false(ondo_physics_collides(NULL, 1, 2) || ondo_physics_collides(h.world, 1, 2));
  report_from_another_callback(&h);

  mock_attach(&m, h.world);
  host_play(&h, drop);
  assert_int_equal(ondo_physics_attach(h.world, &physics), ONDO_ERROR_STATE);
  h.in_callback = report_from_another_callback;
  host_run(&h, 4);
  report_from_another_callback(&h);
  h.in_callback = NULL;
  ondo_quit(h.world);
  assert_string_equal(h.log, "4 Floor (0, 1, 0)\n(1, 0.9, 2)\n");
  host_finish(&h);
}

TEST(any_allocation_of_a_tick_may_be_refused_and_a_steady_one_makes_none) {
  for (uint64_t refused = 1;; refused++) {
    host h = {0};
    mock_physics m = {0};
    mock_play(&h, &m, drop);
    h.first_refused = h.last_refused = h.requests + refused;
    host_run(&h, 8);
    const uint64_t requests = h.requests;
    bool reached = requests >= h.first_refused;
    h.last_refused = 0;
    host_run(&h, 20);
    assert_int_equal(h.requests, requests);
    assert_non_null(strstr(h.log, " Floor (0, 1, 0)\n"));
    assert_int_equal(strstr(h.diagnostics, "memory") != NULL, reached);
    host_finish(&h);
    if (reached) continue;
    assert_true(refused > 4);
    return;
  }
}

/* ---- Wild values ---- */

/* Declarations are drawn from the edges of what loads, and everything live from the edges of what a double holds. */
static const char wild_game[] =
    "local function pick(list) return list[math.random(#list)] end\n"
    "local calm = pick { 0, 0.7, 0.9, 0.98 }\n"
    "local function usually(usual, list) return math.random() < calm and usual or pick(list) end\n"
    "local function size() return usually(1, { 0, 1e-300, 1e-3, 0.01, 0.5, 1, 2, 100, 1e6, 1e300 }) end\n"
    "local function offset() return usually(0, { 0, 0.5, -1, 1e-9, 1e6, -1e300 }) end\n"
    "local deep = Game.Arg.space == '3d'\n"
    "Game { space = Game.Arg.space, rate = pick { 1, 60, 60, 60, 10000 },\n"
    "  gravity = Vector2(pick { 0, 0, 1e6, 1e-300 }, pick { 0, -9.81, -9.81, -1e6 }) }\n"
    "GVar.wild = List('number', 20, { 0, 0 / 0, 1 / 0, -1 / 0, 1e308, -1e308, 1e-308, 5e-324, 1e9, -1e9, 0.999e9,\n"
    "  1e6, -1e6, 1e15, 1e-3, 1e-9, 45, 90, 1, -1 })\n"
    "local number = IfElse(Random.Chance(calm), Random.Int(-4, 4) / 2, GVar.wild.At(Random.Int(1, 20)))\n"
    "local vector = deep and Vector3(number, number, number) or Vector2(number, number)\n"
    "local names = { 'A', 'B', 'C', 'D' }\n"
    "for _, name in ipairs(names) do Script(name, function()\n"
    "  Tag('Any')\n"
    "  for _ = 1, pick { 0, 1, 1, 1, 2, 3 } do\n"
    "    local hitbox = math.random(3) == 1 and Hitbox.Circle(size()) or Hitbox.Box(size(), size())\n"
    "    hitbox.At(Vector2(offset(), offset()))\n"
    "    if math.random(8) == 1 then hitbox.OneWay() end\n"
    "  end\n"
    "  Body { type = pick { 'dynamic', 'dynamic', 'dynamic', 'kinematic', 'static' },\n"
    "    mass = usually(1, { 1e-6, 1, 1e9 }), friction = pick { 0, 0.5, 1e3 }, bounce = pick { 0, 0.5, 1 },\n"
    "    gravityScale = usually(1, { 0, 1, -1e6 }), fixedRotation = math.random(4) == 1 }\n"
    "  local often = pick { 0.003, 0.03, 0.1 }\n"
    "  for _, block in ipairs { Transform.SetPosition(vector), Transform.MoveBy(vector), Transform.SetScale(vector),\n"
    "    Transform.SetRotation(number), Physics.SetVelocity(vector), Physics.AddImpulse(vector),\n"
    "    Physics.AddForce(vector), Physics.SetSpin(number), Physics.AddTorque(number),\n"
    "    Transform.SetPosition(Object.First('Any').Position()), Transform.SetParent(Object.First(pick(names))),\n"
    "    { Transform.SetParent(Object.None), Transform.SetPosition(Vector2.zero), Transform.SetScale(1),\n"
    "      Transform.SetRotation(0) },\n"
    "  } do On.Update().Do(If(Random.Chance(often)).Then(block)) end\n"
    "  On.CollisionStay().Do(GVar.contacts.Increment(), If(Random.Chance(0.002)).Then(Object.Destroy()))\n"
    "end) end\n"
    "GVar.contacts = 0\n"
    "On.Update().Do(If(Random.Chance(0.1)).Then(Time.SetScale(number)), "
    "If(Random.Chance(0.3)).Then(Time.SetScale(1)))\n"
    "for _, name in ipairs(names) do\n"
    "  On.Update().Do(If(Object.Count(name).Below(3)).Then(Prefab.Instantiate(name).At(vector)))\n"
    "end\n"
    "When.Quit().Do(If(GVar.contacts.Above(0)).Then(Debug.Log('touched')))\n";

enum { USUAL_SEEDS = 150, WILD_TICKS = 100 };

/* `attach` gives each world its engine. ONDO_SEEDS is a seed or a range, as for the other random games. */
static void play_wild_games(const char *space, void (*attach)(mock_physics *m, ondo_world *world)) {
  char *range = getenv("ONDO_SEEDS");
  int first = range ? (int)strtol(range, &range, 10) : 1, last = range ? first : USUAL_SEEDS, touched = 0;
  if (range && *range == '-') last = (int)strtol(range + 1, NULL, 10);
  for (int seed = first; seed <= last; seed++) {
    host h = {0};
    mock_physics m = {0};
    ondo_world_desc desc = host_desc(&h);
    desc.seed = (uint32_t)seed;
    host_create(&h, desc);
    attach(&m, h.world);
    assert_int_equal(ondo_set_argument(h.world, "space", space), ONDO_OK);
    /* An abort leaves no other trace of the seed. */
    if (range) fprintf(stderr, "# seed %d\n", seed);
    assert_int_equal(host_load(&h, wild_game), ONDO_OK);
    host_run(&h, WILD_TICKS);
    ondo_quit(h.world);
    if (host_stats(&h).errors) fail_msg("seed %d: %s", seed, h.diagnostics);
    touched += *h.log != 0;
    host_finish(&h);
  }
  if (!range) assert_true(touched > USUAL_SEEDS / 2);
}

TEST(an_engine_is_given_no_wild_value) {
  play_wild_games("2d", mock_attach);
  play_wild_games("3d", mock_attach);
}

/* ---- Chipmunk ---- */

#ifdef ONDO_WITH_CHIPMUNK
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

static void attach_chipmunk(mock_physics *unused, ondo_world *world) {
  (void)unused;
  assert_int_equal(ondo_chipmunk_attach(world), ONDO_OK);
}

static void chipmunk_play(host *h, const char *source) {
  host_create(h, host_desc(h));
  attach_chipmunk(NULL, h->world);
  host_play(h, source);
}

TEST(chipmunk_survives_wild_values) { play_wild_games("2d", attach_chipmunk); }

static const char heap[] =
    "Hitbox.Box(40, 1).At(Vector2(0, -0.5)) Body { type = 'static' }\n"
    "On.CollisionEnter().Do(Debug.Log('enter')) On.CollisionExit().Do(Debug.Log('exit'))\n"
    "Script('Crate', function() Hitbox.Box(1, 1) Hitbox.Circle(0.3).At(Vector2(0.5, 0)) Body { bounce = 0.2 } end)\n"
    "On.Ready().Do(For(30).Do(Prefab.Instantiate('Crate').At(Vector2(Random.Range(-2, 2), Loop.Index() * 1.1))))";

TEST(every_rebuild_of_one_state_goes_on_alike) {
  host twins[2] = {{0}, {0}};
  uint64_t hashes[2];
  for (int i = 0; i < 2; i++) {
    chipmunk_play(&twins[i], heap);
    host_run(&twins[i], 100);
    ondo_bodies_resume(runtime_of(&twins[i]));
    host_run(&twins[i], 200);
    hashes[i] = ondo_state_hash(&runtime_of(&twins[i])->state, 0);
  }
  assert_true(hashes[0] == hashes[1]);
  assert_non_null(strstr(twins[0].log, "exit"));
  for (int i = 0; i < 2; i++) host_finish(&twins[i]);
}

TEST(bodies_at_rest_raise_nothing_when_the_scene_is_rebuilt) {
  host h = {0};
  chipmunk_play(&h, "Hitbox.Box(9, 1).OneWay() Body { type = 'static' }\n"
                    "On.CollisionEnter().Do(Debug.Log('enter')) On.CollisionExit().Do(Debug.Log('exit'))\n"
                    "Script('Crate', function() Hitbox.Box(1, 1) Body {} end)\n"
                    "On.Ready().Do(Prefab.Instantiate('Crate').At(Vector2(0, 2)))");
  for (int i = 0; i < 120; i++) {
    host_run(&h, 1);
    ondo_bodies_resume(runtime_of(&h));
  }
  assert_string_equal(h.log, "enter\n");
  host_finish(&h);
}

enum { LINES = 3000 };

static void *print_lines(void *raw) {
  for (int i = 0; i < LINES; i++)
    if (raw ? write(STDOUT_FILENO, "r", 1) != 1 : putchar('s') == EOF) _exit(1);
  return NULL;
}

static void talk_while_making_scenes(int buffering) {
  static char buffer[BUFSIZ];
  pthread_t threads[2];
  host h = {0};
  setvbuf(stdout, buffer, buffering, sizeof buffer);
  chipmunk_play(&h, "Body {}");
  putchar('<');
  for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, print_lines, i ? &h : NULL);
  for (int i = 0; i < 200; i++) {
    host_run(&h, 1);
    ondo_bodies_resume(runtime_of(&h));
  }
  for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);
  putchar('>');
  _exit(fflush(stdout) != 0 || ferror(stdout));
}

/* Chipmunk greets only once in a process, so this must come before the other tests that use it. */
TEST(standard_output_gets_all_of_the_hosts_and_nothing_else) {
  static const int modes[] = {_IOFBF, _IOLBF, _IONBF};
  for (int i = 0; i < ONDO_COUNT(modes); i++) {
    int ends[2], status, counts[256] = {0}, total = 0;
    fflush(stdout);
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (!child && dup2(ends[1], STDOUT_FILENO) >= 0) talk_while_making_scenes(modes[i]);
    close(ends[1]);
    for (unsigned char letter; read(ends[0], &letter, 1) == 1; total++) {
      if (letter == 's') assert_true(counts['<'] && !counts['>']);
      counts[letter]++;
    }
    close(ends[0]);
    assert_true(waitpid(child, &status, 0) == child && status == 0);
    assert_true(counts['s'] == LINES && counts['r'] == LINES && counts['>'] == 1);
    assert_int_equal(total, 2 * LINES + 2);
  }
}
#endif

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_host_engine_moves_objects_and_raises_collisions_in_3d),
      cmocka_unit_test(a_body_needs_an_engine_for_its_space),
      cmocka_unit_test(a_game_without_bodies_never_reaches_the_engine),
      cmocka_unit_test(a_rotation_too_short_to_normalise_never_reaches_the_engine),
      cmocka_unit_test(a_body_is_described_as_declared_and_scaled),
      cmocka_unit_test(the_engine_hears_of_each_change_and_of_nothing_else),
      cmocka_unit_test(an_engine_may_resize_a_body_in_place_or_decline),
      cmocka_unit_test(a_kinematic_body_is_driven_to_where_its_script_put_it),
      cmocka_unit_test(events_do_not_depend_on_the_order_of_reports),
      cmocka_unit_test(a_pair_that_is_reported_again_is_one_contact),
      cmocka_unit_test(a_rebuilt_scene_keeps_its_contacts),
      cmocka_unit_test(a_world_has_one_scene_at_a_time),
      cmocka_unit_test(a_scene_ends_when_most_of_its_bodies_go_at_once),
      cmocka_unit_test(an_engine_that_fails_is_reported_once_and_tried_again),
      cmocka_unit_test(every_misuse_gets_a_status_and_changes_nothing),
      cmocka_unit_test(any_allocation_of_a_tick_may_be_refused_and_a_steady_one_makes_none),
      cmocka_unit_test(an_engine_is_given_no_wild_value),
#ifdef ONDO_WITH_CHIPMUNK
      cmocka_unit_test(standard_output_gets_all_of_the_hosts_and_nothing_else),
      cmocka_unit_test(chipmunk_survives_wild_values),
      cmocka_unit_test(every_rebuild_of_one_state_goes_on_alike),
      cmocka_unit_test(bodies_at_rest_raise_nothing_when_the_scene_is_rebuilt),
#endif
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
