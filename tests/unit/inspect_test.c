/* ondo_inspect.h. */
#include "host.h"

#include <stdarg.h>

/* Everything that a visit hears, as lines in the host's log. */
__attribute__((format(printf, 2, 3))) static void note(host *h, const char *format, ...) {
  const size_t length = strlen(h->log);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(h->log + length, sizeof h->log - length, format, arguments);
  va_end(arguments);
}

static void note_detail(void *h, const ondo_detail *detail) {
  static const char *const kinds[] = {"var",  "list",   "item", "machine", "state",
                                      "held", "action", "tree", "node",    "wait"};
  note(h, "%*s%s %s", detail->depth, "", kinds[detail->kind], detail->name);
  if (detail->value.type == ONDO_VARIANT_NUMBER) note(h, " = %g", detail->value.number);
  if (detail->value.type == ONDO_VARIANT_TEXT) note(h, " = '%s'", detail->value.text);
  if (detail->value.type == ONDO_VARIANT_VECTOR2) note(h, " = %g,%g", detail->value.vector[0], detail->value.vector[1]);
  if (detail->file) note(h, " @%d", detail->line);
  if (detail->seconds >= 0) note(h, " %g s", detail->seconds);
  note(h, "\n");
}

static ondo_handle spawn_and_run(host *h, const char *source, int ticks) {
  host_play(h, source);
  const ondo_handle object = host_spawn(h, "Thing");
  assert_ok(ondo_world_settle(h->world));
  host_run(h, ticks);
  return object;
}

static void assert_details(host *h, ondo_handle object, const char *expected) {
  const uint64_t requests = h->requests;
  assert_ok(ondo_inspect_object(h->world, object, note_detail, h));
  assert_logged(h, expected);
  assert_int_equal(h->requests, requests);
}

TEST(variables_of_an_object_and_of_the_world) {
  host h = {0};
  const ondo_handle thing =
      spawn_and_run(&h,
                    "GVar.score = 3 Profile.best = 9\n"
                    "Script('Thing', function()\n"
                    "  Var.name = 'Bo' Var.path = List('vector2', 4, { Vector2(1, 2), Vector2(3, 4) })\n"
                    "end)",
                    0);
  assert_details(&h, thing, "var name = 'Bo'\nlist path = 2\n item path = 1,2\n item path = 3,4\n");
  assert_details(&h, ONDO_GLOBALS, "var score = 3\nvar Profile.best = 9\n");
  assert_ok(ondo_object_destroy(h.world, thing));
  host_run(&h, 1);
  assert_refused(ondo_inspect_object(h.world, thing, note_detail, &h), NOT_FOUND);
  assert_refused(ondo_inspect_object(h.world, ONDO_GLOBALS, NULL, NULL), ARGUMENT);
  host_finish(&h);
}

TEST(states_actions_and_waits) {
  host h = {0};
  const ondo_handle thing =
      spawn_and_run(&h,
                    "Script('Thing', function()\n"
                    "  local ai, mood = StateMachine('AI'), PriorityMachine('Mood')\n"
                    "  ai.State('Ground').Args { speed = 4 }\n"
                    "  ai.State('Run').In('Ground').Enter(Wait(2))\n"
                    "  mood.State('Calm', 1) mood.State('Angry', 3)\n"
                    "  Action('Jab').Duration(1.5) Action('Walk') Action('Idle')\n"
                    "  On.Ready().Do(mood.Push('Calm'), mood.Push('Angry'), Action.Activate('Jab'),\n"
                    "    Action.Activate('Walk'), Wait(0.1),\n"
                    "    WaitUntil(Time.Tick().Above(99)))\n"
                    "end)",
                    30);
  assert_details(&h, thing,
                 "machine AI @2\n state Ground @3 0.5 s\n  var speed = 4\n  state Run @4 0.5 s\n"
                 "machine Mood @2\n state Angry @5 0.5 s\n held Calm @5\n"
                 "action Jab @6 1 s\naction Walk @6\n"
                 "wait AI.Run.Enter @4 1.5 s\nwait On.Ready @9\n");
  host_finish(&h);
}

TEST(a_wait_counts_on_its_own_clock) {
  host h = {0};
  const ondo_handle thing = spawn_and_run(&h,
                                          "Script('Thing', function()\n"
                                          "  On.Ready().Do(Time.Pause(), Wait(2))\n"
                                          "  On.Ready().Do(Wait(2).Unscaled())\n"
                                          "  When.Changed(GVar.x).Do(Wait(2))\n"
                                          "  When.Spawned('Thing').Do(Wait(2))\n"
                                          "end) GVar.x = 0",
                                          30);
  assert_details(&h, thing, "wait On.Ready @2 2 s\nwait On.Ready @3 1.5 s\nwait When.Spawned(\"Thing\") @5 1.5 s\n");
  host_finish(&h);
}

TEST(the_running_nodes_of_a_tree) {
  host h = {0};
  const ondo_handle thing = spawn_and_run(&h,
                                          "Script('Thing', function()\n"
                                          "  Action('Roar')\n"
                                          "  BehaviorTree('Brain').Root(Tree.Selector(\n"
                                          "    Tree.Check(Time.Tick().Below(0)),\n"
                                          "    Tree.Invert(Tree.Parallel(\n"
                                          "      Tree.Task(Debug.Log()),\n"
                                          "      Tree.Task(Wait(1)),\n"
                                          "      Tree.Action('Roar')))))\n"
                                          "end)",
                                          0);
  assert_details(&h, thing, "tree Brain @3\n");
  host_run(&h, 1);
  assert_logged(&h, "\n");
  assert_details(&h, thing,
                 "action Roar @2\ntree Brain @3\n node Selector @3\n  node Invert @5\n   node Parallel @5\n"
                 "    node Task @7\n    node Action = 'Roar' @8\nwait a task of the tree 'Brain' @7 1 s\n");
  host_finish(&h);
}

static void try_to_meddle(void *user, const ondo_hitbox_info *hitbox) {
  host *h = user;
  ondo_object_info info = {sizeof info};
  assert_ok(ondo_object_describe(h->world, hitbox->object, &info));
  assert_refused(ondo_tick(h->world), STATE);
  assert_refused(ondo_object_destroy(h->world, hitbox->object), STATE);
  assert_refused(ondo_inspect_hitboxes(h->world, try_to_meddle, h), STATE);
  const bool round = hitbox->shape == ONDO_HITBOX_SPHERE;
  note(h, "%s %s at %.3g,%.3g half %g,%g", ondo_symbol_name(h->world, info.script), round ? "round" : "box",
       hitbox->center[0], hitbox->center[1], hitbox->half[0], hitbox->half[1]);
  note(h, round ? "\n" : " along y %g\n", hitbox->axes[0][1]);
}

TEST(hitboxes_are_in_the_world_and_a_visit_only_reads) {
  host h = {0};
  const ondo_handle thing = spawn_and_run(
      &h,
      "Script('Thing', function()\n"
      "  Hitbox.Circle(0.5) Hitbox.Box(2, 1).At(Vector2(1, 0))\n"
      "  On.Ready().Do(Transform.SetPosition(Vector2(5, 6)), Transform.SetRotation(90), Transform.SetScale(2))\n"
      "end)",
      0);
  const uint64_t requests = h.requests;
  assert_ok(ondo_inspect_hitboxes(h.world, try_to_meddle, &h));
  assert_logged(&h, "Thing round at 5,6 half 1,1\nThing box at 5,8 half 2,1 along y 1\n");
  assert_int_equal(h.requests, requests);
  assert_ok(ondo_object_enable(h.world, thing, false));
  assert_ok(ondo_inspect_hitboxes(h.world, try_to_meddle, &h));
  assert_logged(&h, "");
  host_finish(&h);
}

TEST(a_draw_names_its_object) {
  host h = {0};
  const ondo_handle thing = spawn_and_run(&h, "Script('Thing', function() Draw.Circle {} end)", 1);
  ondo_picture picture = {sizeof picture};
  assert_ok(ondo_picture_get(h.world, 1, &picture));
  assert_true(picture.count == 1 && picture.draws->object == thing);
  host_finish(&h);
}

static double count_looks(void *looks) { return ++*(int *)looks; }

static void note_handler(void *user, const ondo_handler_info *handler) {
  static const char *const words[] = {"full", "partial", "none"};
  host *h = user;
  note(h, "%s %s @%d %s%s: %g in %d\n", ondo_symbol_name(h->world, handler->script), handler->title, handler->line,
       words[handler->batching], handler->failed ? " failed" : "", handler->seconds, (int)handler->passes);
}

TEST(handlers_are_timed_only_on_a_lent_clock) {
  static const char source[] = "GVar.n = 0 On.Update().Do(If(GVar.n.Below(9)).Then(GVar.n.Increment()))\n"
                               "Script('Thing', function() On.Ready().Do(Transform.MoveBy(Vector2.up))\n"
                               "  On.Update().Do(If(Time.Tick().Is(3)).Then(Call(error))) end)";
  host h = {0};
  int looks = 0;
  spawn_and_run(&h, source, 1);
  assert_ok(ondo_time_handlers(h.world, count_looks, &looks));
  host_run(&h, 3);
  const uint64_t requests = h.requests;
  assert_ok(ondo_inspect_handlers(h.world, note_handler, &h));
  assert_int_equal(h.requests, requests);
  assert_logged(&h, "Main On.Update @1 none: 3 in 3\nThing On.Ready @2 full: 0 in 0\n"
                    "Thing On.Update @3 partial failed: 2 in 2\n");

  assert_ok(host_edit(&h, source));
  host_run(&h, 1);
  assert_ok(ondo_inspect_handlers(h.world, note_handler, &h));
  assert_logged(&h, "Main On.Update @1 none: 1 in 1\nThing On.Ready @2 full: 0 in 0\n"
                    "Thing On.Update @3 partial: 1 in 1\n");

  assert_ok(ondo_time_handlers(h.world, NULL, NULL));
  looks = 0;
  host_run(&h, 1);
  assert_int_equal(looks, 0);
  host_finish(&h);
}

static void note_trace(void *user, const ondo_trace *trace) {
  host *h = user;
  note(h, "%s#%d %d %s @%d\n", ondo_symbol_name(h->world, trace->script), (int)trace->id, trace->kind, trace->name,
       trace->line);
}

TEST(a_request_of_the_host_is_traced_at_the_declaration) {
  host h = {0};
  host_create(&h, host_desc(&h));
  assert_ok(ondo_trace_behavior(h.world, note_trace, &h));
  const ondo_handle thing = spawn_and_run(&h,
                                          "Script('Thing', function()\n"
                                          "  Action('Jab')\n"
                                          "  On.Ready().Do(Action.Activate('Jab')) end)",
                                          0);
  assert_ok(ondo_action_cancel(h.world, thing, host_symbol(&h, "Jab")));
  assert_logged(&h, "Thing#2 1 Jab @3\nThing#2 3 Jab @2\n");
  assert_refused(ondo_trace_behavior(h.world, NULL, NULL), STATE);
  host_finish(&h);
}

static void assert_only_saves_pass(const host *from, host *to) {
  const host_snapshot snapshot = host_take_snapshot(from);
  assert_refused(ondo_snapshot_restore(to->world, snapshot.bytes, snapshot.size), FORMAT);
  free(snapshot.bytes);
  const char *saves[2];
  size_t sizes[2];
  assert_ok(ondo_save_encode(from->world, &saves[0], &sizes[0]));
  assert_ok(ondo_save_encode(to->world, &saves[1], &sizes[1]));
  assert_string_equal(saves[0], saves[1]);
  assert_ok(ondo_save_decode(to->world, "save", saves[0], sizes[0]));
  assert_string_equal(to->diagnostics, "");
}

TEST(a_trace_and_a_clock_change_no_hash_or_save_but_snapshots_do_not_pass) {
  static const char *const sources[] = {
      "Script('Thing')", "Script('Thing', function() local ai = StateMachine('AI') Action('Jab').Duration(1)\n"
                         "  ai.State('A').Enter(Action.Activate('Jab'), Wait(0.05), ai.Switch('B', { n = 2 }))\n"
                         "  ai.State('B').Args { n = 1 }.Enter(Action.Activate('Jab').Buffer(1)) end)"};
  for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
    host plain = {0}, traced = {0};
    int looks = 0;
    host_create(&traced, host_desc(&traced));
    assert_ok(ondo_trace_behavior(traced.world, note_trace, &traced));
    assert_ok(ondo_time_handlers(traced.world, count_looks, &looks));
    spawn_and_run(&plain, sources[i], 10);
    spawn_and_run(&traced, sources[i], 10);
    uint64_t hashes[2];
    assert_ok(ondo_hash(plain.world, ONDO_HASH_ALL, &hashes[0]));
    assert_ok(ondo_hash(traced.world, ONDO_HASH_ALL, &hashes[1]));
    assert_int_equal(hashes[0], hashes[1]);
    assert_only_saves_pass(&plain, &traced);
    assert_only_saves_pass(&traced, &plain);
    host_finish(&plain);
    host_finish(&traced);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(variables_of_an_object_and_of_the_world),
      cmocka_unit_test(states_actions_and_waits),
      cmocka_unit_test(a_wait_counts_on_its_own_clock),
      cmocka_unit_test(the_running_nodes_of_a_tree),
      cmocka_unit_test(hitboxes_are_in_the_world_and_a_visit_only_reads),
      cmocka_unit_test(a_draw_names_its_object),
      cmocka_unit_test(handlers_are_timed_only_on_a_lent_clock),
      cmocka_unit_test(a_request_of_the_host_is_traced_at_the_declaration),
      cmocka_unit_test(a_trace_and_a_clock_change_no_hash_or_save_but_snapshots_do_not_pass),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
