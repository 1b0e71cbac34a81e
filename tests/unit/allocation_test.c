/* What a world asks of its allocator: nothing once it is warm, and nothing that it cannot do without. */
#include "host.h"

/* Spawning, destruction, disabling, waits, queries, logs, new texts, lists, a serial part and live drawing. */
#define BUSY_GAME                                                                                                     \
  "GVar.recent = List('number', 4)\n"                                                                                 \
  "Script('Spark', function()\n"                                                                                      \
  "  Var.from, Var.label = Object.None, ''\n"                                                                         \
  "  Draw.Circle { radius = Time.Tick() % 3, layer = Random.Int(0, 3) }\n"                                            \
  "  On.Ready().Do(Var.label.Set(Text('spark ', 1e6 + Object.Self().Id())), Wait(0.1), Object.Destroy())\n"           \
  "  On.Update().Do(Transform.MoveTowards('Main', 2), Var.from.Var.heat.Increment())\n"                               \
  "  On.Destroy().Do(GVar.gone.Increment())\n"                                                                        \
  "end)\n"                                                                                                            \
  "Script('Torch', function()\n"                                                                                      \
  "  Var.heat, Var.n = 0, 0\n"                                                                                        \
  "  local turn = ((Time.Tick() + Var.n) % 10).Is(0)\n"                                                               \
  "  Draw.Box {}\n"                                                                                                   \
  "  On.Update().Do(If(turn).Then(Prefab.Instantiate('Spark').With { from = Object.Self() }))\n"                      \
  "  On.LateUpdate().Do(Var.heat.Multiply(0.5), If(turn).Then(GVar.tickets.Set(GVar.tickets * 3 % 7 + 1),\n"          \
  "    Debug.Log(GVar.tickets, Transform.Position())))\n"                                                             \
  "end)\n"                                                                                                            \
  "On.Ready().Do(For(Game.Arg.count).Do(Prefab.Instantiate('Torch').With { n = Loop.Index() }))\n"                    \
  "On.Update().Do(Local.torch.Set(Object.First('Torch')), Object.Disable(Local.torch), Object.Enable(Local.torch))\n" \
  "When.Spawned('Spark').Do(GVar.recent.Clear(), GVar.recent.Append(1), Debug.Log(GVar.recent))\n"                    \
  "When.Destroyed('Spark').Do(Debug.Log(Event.Object().Var.label))\n"                                                 \
  "When.Quit().Do(Debug.Log('gone ', GVar.gone))\n"

/* Machines, actions, trees, messages, children, triggers, queries, rays, slides and tweens, all every 20 ticks. */
#define LIVELY_GAME                                                                                               \
  "Script('Floor', function() Hitbox.Box(1000, 1) end)\n"                                                         \
  "Script('Blade', function()\n"                                                                                  \
  "  Hitbox.Circle(0.3)\n"                                                                                        \
  "  On.TriggerEnter().With('Knight').Do(Object.Damage(Trigger.Other(), 1))\n"                                    \
  "  On.Ready().Do(Tween(Transform.Scale(), 2, 0.1), Object.Destroy())\n"                                         \
  "end)\n"                                                                                                        \
  "Script('Knight', function()\n"                                                                                 \
  "  Hitbox.Box(1, 1)\n"                                                                                          \
  "  Var.fall, Var.seen = Vector2(0, 0), 0\n"                                                                     \
  "  local m = StateMachine('M')\n"                                                                               \
  "  m.State('Rest').To('Fight').After(10 / 60)\n"                                                                \
  "  m.State('Fight').Enter(Action.Activate('Swing')).To('Rest').After(10 / 60)\n"                                \
  "  Action('Swing').Duration(0.1).Start(Prefab.Instantiate('Blade').ChildOf(Object.Self()).At(Vector2(2, 0)))\n" \
  "  BehaviorTree('T').Root(Tree.Task(Var.seen.Set(Object.Within('Knight', 3).Count()), Wait(0)))\n"              \
  "  On.Update().Do(Var.fall.y.Set(-1), Transform.Slide(Var.fall, 'Floor'))\n"                                    \
  "  On.DamageTaken().Do(GVar.hits.Increment())\n"                                                                \
  "  On.Message('Horn').Do(Var.seen.Set(Physics.Raycast(Transform.Position(), Vector2.up, 1).Distance()))\n"      \
  "end)\n"                                                                                                        \
  "On.Ready().Do(Prefab.Instantiate('Floor').At(Vector2(0, -1)),\n"                                               \
  "  For(Game.Arg.count).Do(Prefab.Instantiate('Knight').At(Vector2(Loop.Index() * 2, 0))))\n"                    \
  "On.Every(5 / 60).Do(Message.Broadcast('Horn'))\n"                                                              \
  "When.Quit().Do(Debug.Log('hits ', GVar.hits))\n"

#define LUA_PART                   \
  "Profile.words = 'none'\n"       \
  "Script('Clerk', 'clerk.lua')\n" \
  "On.Ready().Do(For(9).Do(Prefab.Instantiate('Clerk')))\n"

static const char clerk[] = "Var.note, Var.marks = '', List('number', 2)\n"
                            "On.Update().Do(Call(function(self, marks)\n"
                            "  self.Var.note = 'note ' .. #World.All('Torch') .. #marks\n"
                            "  self.Var.marks = { self.Get(Time.Tick()) }\n"
                            "  self.Do(Transform.MoveBy(Vector2(1, 0)))\n"
                            "end, Var.marks))\n";

static ondo_status play_frame(host *h) {
  ondo_picture picture = {sizeof picture};
  ondo_status status = ondo_tick(h->world);
  return status == ONDO_OK ? ondo_picture_get(h->world, 1, &picture) : status;
}

/* ---- Steady state ---- */

static void assert_steady(ondo_execution execution) {
  /* Long enough for several sweeps of the texts in each half. */
  enum { TICKS = 400, SPARKS_A_TICK = 30, SPARK_LIFE = 6 };
  host h = {0};
  ondo_world_desc desc = host_desc(&h);
  desc.execution = execution;
  host_create(&h, desc);
  assert_int_equal(ondo_set_argument(h.world, "count", "300"), ONDO_OK);
  host_play(&h, BUSY_GAME);
  for (int tick = 0; tick < TICKS; tick++) assert_int_equal(play_frame(&h), ONDO_OK);

  uint64_t warm = h.requests;
  for (int tick = 0; tick < TICKS; tick++) assert_int_equal(play_frame(&h), ONDO_OK);
  assert_int_equal(h.requests, warm);

  char expected[40];
  snprintf(expected, sizeof expected, "gone %d\n", (2 * TICKS - SPARK_LIFE) * SPARKS_A_TICK);
  *h.log = '\0';
  assert_int_equal(ondo_quit(h.world), ONDO_OK);
  assert_string_equal(h.log, expected);
  assert_string_equal(h.diagnostics, "");
  host_finish(&h);
}

TEST(batched_ticks_stop_allocating) { assert_steady(ONDO_EXECUTION_FASTEST); }
TEST(portable_ticks_stop_allocating) { assert_steady(ONDO_EXECUTION_PORTABLE); }
TEST(scalar_ticks_stop_allocating) { assert_steady(ONDO_EXECUTION_SCALAR); }

TEST(behaviour_and_the_world_stop_allocating) {
  host h = {0};
  host_create(&h, host_desc(&h));
  assert_int_equal(ondo_set_argument(h.world, "count", "100"), ONDO_OK);
  host_play(&h, LIVELY_GAME);
  for (int tick = 0; tick < 40; tick++) assert_int_equal(play_frame(&h), ONDO_OK);
  uint64_t warm = h.requests;
  for (int tick = 0; tick < 160; tick++) assert_int_equal(play_frame(&h), ONDO_OK);
  assert_int_equal(h.requests, warm);
  /* In each of ten bouts, every knight but the last hits its neighbour. */
  assert_int_equal(ondo_quit(h.world), ONDO_OK);
  assert_string_equal(h.log, "hits 990\n");
  host_finish(&h);
}

TEST(capacity_reserves_its_room_at_load) {
  host h = {0};
  host_play(&h, "Script('Shot', function() Capacity(1000) end);"
                "On.Ready().Do(Prefab.Instantiate('Shot'), Wait(0), For(999).Do(Prefab.Instantiate('Shot')))");
  uint64_t loaded = h.requests;
  assert_int_equal(ondo_tick(h.world), ONDO_OK);
  assert_int_equal(host_stats(&h).objects, 1001);
  assert_int_equal(h.requests, loaded);
  host_finish(&h);
}

/* ---- Refusals ---- */

enum { FRAMES = 8 };

/* Plays until something fails, and returns that status. */
static ondo_status play_through(host *h, const char *game, uint64_t *loaded) {
  const char *text;
  ondo_world_desc desc = host_desc(h);
  h->files[0] = (host_file){"game/main.lua", game};
  h->files[1] = (host_file){"game/clerk.lua", clerk};
  ondo_status status = ondo_world_create(&desc, &h->world);
  if (status == ONDO_OK) status = ondo_set_argument(h->world, "count", "90");
  if (status == ONDO_OK) status = ondo_compile(h->world, "game");
  *loaded = h->requests;
  if (status == ONDO_OK) status = ondo_start(h->world);
  for (int frame = 0; frame < FRAMES && status == ONDO_OK; frame++) status = play_frame(h);
  if (status == ONDO_OK) status = ondo_explain(h->world, ONDO_EXPLAIN_TEXT, &text);
  *h->log = '\0';
  return status == ONDO_OK ? ondo_quit(h->world) : status;
}

/* The refusal must be told, unless the game ends just as it would have: Lua collects its garbage and asks again. */
static void refuse(const char *game, const host *whole, uint64_t first, uint64_t last) {
  host h = {.first_refused = first, .last_refused = last};
  uint64_t loaded;
  ondo_status status = play_through(&h, game, &loaded);
  bool told = status == ONDO_ERROR_MEMORY || (status == ONDO_OK && strstr(h.diagnostics, "memory"));
  bool unharmed = status == ONDO_OK && !*h.diagnostics && !strcmp(h.log, whole->log);
  if (!told && !unharmed)
    fail_msg("refusing from request %d gave '%s' and:\n%s", (int)first, ondo_status_text(status), h.diagnostics);
  host_finish(&h);
}

/* Every `stride`-th request, alone and with all that follow. Most are Lua's; each of the rest is among the last of the
 * load or in the run. */
static void refuse_in_turn(const char *game, uint64_t load_stride, uint64_t run_stride) {
  enum { BEFORE_LUA = 40, AFTER_LUA = 80 };
  host whole = {0};
  uint64_t loaded;
  assert_int_equal(play_through(&whole, game, &loaded), ONDO_OK);
  assert_string_equal(whole.diagnostics, "");
  host_finish(&whole);
  for (uint64_t request = 1; request <= whole.requests; request++) {
    bool in_lua = request > BEFORE_LUA && request + AFTER_LUA < loaded;
    if (request % (in_lua ? load_stride : 1) || (request > loaded && request % run_stride)) continue;
    refuse(game, &whole, request, request);
    refuse(game, &whole, request, UINT64_MAX);
  }
}

TEST(any_allocation_of_a_game_of_blocks_may_fail) { refuse_in_turn(BUSY_GAME, 211, 1); }
TEST(any_allocation_of_a_lively_game_may_fail) { refuse_in_turn(LIVELY_GAME, 997, 1); }
TEST(any_allocation_of_a_game_with_call_may_fail) { refuse_in_turn(BUSY_GAME LUA_PART, 997, 211); }

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(batched_ticks_stop_allocating),
      cmocka_unit_test(portable_ticks_stop_allocating),
      cmocka_unit_test(scalar_ticks_stop_allocating),
      cmocka_unit_test(behaviour_and_the_world_stop_allocating),
      cmocka_unit_test(capacity_reserves_its_room_at_load),
      cmocka_unit_test(any_allocation_of_a_game_of_blocks_may_fail),
      cmocka_unit_test(any_allocation_of_a_lively_game_may_fail),
      cmocka_unit_test(any_allocation_of_a_game_with_call_may_fail),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
