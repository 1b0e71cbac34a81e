/* Undo and redo, as a host sees them. */
#include "host.h"

/* Each message makes one step of a few random deeds. */
static const char deeds[] =
    "Game { space = Game.Arg.space, history = 12 }\n"
    "local function wander() return Random.Direction() * Random.Range(0, 3) end\n"
    "local function somebody() return GVar.all.At(Random.Int(1, Math.Max(1, GVar.all.Count()))) end\n"
    "local function variables() Var.n = 0 Var.word = '' Var.friend = Object.None\n"
    "  Var.words = List('text', 6) Var.path = List('vector2', 6)\n"
    "  Socket('a', 'pin') Socket('b', 'pin', { at = Vector2(1, 0) }) Socket('c', 'hole') Socket('d', 'hole') end\n"
    "Script('Bolt', variables)\n"
    "Script('Part', function() variables() Child('bolt', 'Bolt').At(Vector2(1, 2))\n"
    "  On.Ready().Do(Var.n.Set(Random.Int(1, 99))) end)\n"
    "GVar.all = List('object', 400) GVar.score = 0\n"
    "local word = Text('w', Random.Int(1, 1e9))\n"
    "local function at(list) return Random.Int(1, list.Count()) end\n"
    "local function join(kind, options) return { Local.other.Set(somebody()),\n"
    "  Local.pin.Set(Socket.Name(Random.Int(1, 2))), Local.hole.Set(Socket.Name(Random.Int(3, 4))),\n"
    "  If(Random.Chance(0.3)).Then(Joint.Remove(Local.pin)), If(Socket.CanJoin(Local.pin, Local.other, Local.hole))\n"
    "    .Then(Socket.Snap(Local.pin, Local.other, Local.hole, 30), Joint[kind](Local.pin, Local.other, Local.hole, "
    "options)) } end\n"
    "local amount, socket = Random.Range(1, 99), Socket.Name(Random.Int(1, 4))\n"
    "local all = {\n"
    "  join('Fixed', { breakForce = amount }), join('Hinge', { speed = amount, min = -amount }),\n"
    "  join('Hinge', { collide = true }), join('Configurable', { stiffness = amount, axis = wander() }),\n"
    "  For(4).Do(Local.pin.Set(Socket.Name(Loop.Index())),\n"
    "    If(Joint.Kind(Local.pin).Is('hinge')).Then(Joint.SetMotor(Local.pin, amount))),\n"
    "  If(Random.Chance(0.3)).Then(Joint.RemoveAll()).Else(Joint.Remove(socket)),\n"
    "  { Var.n.Add(1), Var.word.Set(word), Var.friend.Set(somebody()), GVar.score.Add(Var.n) },\n"
    "  If(Var.words.Count().Below(6)).Then(Var.words.InsertAt(1, word), Var.path.Append(Vector2(Var.n, 1))),\n"
    "  If(Var.words.Count().Above(0)).Then(Var.words.RemoveAt(at(Var.words)), Var.path.RemoveAt(at(Var.path))),\n"
    "  If(Var.path.Count().Above(0)).Then(Var.path.SetAt(at(Var.path), Vector2(Random.Range(0, 1), 1))),\n"
    "  Transform.MoveBy(wander()), { Transform.RotateBy(Random.Range(0, 90)), Transform.SetScale(Random.Range(1, 2)) "
    "},\n"
    "  Transform.SetParent(somebody()), Transform.SetParent(somebody()), Transform.SetParent(Object.None),\n"
    "  Object.Child('bolt').Do(Transform.MoveBy(wander()), Var.n.Add(1)),\n"
    "  { Object.SetPlayer(Random.Int(1, 4)), Object.Disable(), If(Random.Chance(0.7)).Then(Object.Enable()) },\n"
    "  Object.Destroy(), GVar.all.Append(Prefab.Instantiate('Part').At(wander()).ChildOf(Object.Self())),\n"
    "}\n"
    "local deed = If(Local.pick.Is(0)).Then(GVar.all.Append(Prefab.Instantiate('Part').At(wander())))\n"
    "for i, blocks in ipairs(all) do deed = deed.ElseIf(Local.pick.Is(i)).Then(somebody().Do(blocks)) end\n"
    "local several = History.Record(word).Do(For(Random.Int(1, 4)).Do(Local.pick.Set(Random.Int(0, #all)), deed))\n"
    "for name, blocks in pairs { Step = several, Undo = History.Undo(), Redo = History.Redo(),\n"
    "  Begin = History.BeginGroup(word), End = History.EndGroup(), Cancel = History.CancelGroup(),\n"
    "  Litter = For(3000).Do(Local.junk.Set(Text(Local.junk.Is(''), word))) } do\n"
    "  Message.Declare(name, {}) On.Message(name).Do(blocks) end\n"
    /* Into the profile, which is outside both the hash and the history. */
    "Profile.joints = 0 Profile.sum = 0 local survey = {}\n"
    "for i, name in ipairs { 'a', 'b', 'c', 'd' } do\n"
    "  local part = Loop.Item()\n"
    "  local sum = Socket.Partner(part, name).Id() * 7 + IfElse(Joint.IsHolder(part, name), 1, 0)\n"
    "  for k, text in ipairs { 'a', 'b', 'c', 'd', 'fixed', 'hinge' } do\n"
    "    sum = sum + IfElse((k < 5 and Socket.PartnerSocket or Joint.Kind)(part, name).Is(text), 2 ^ k, 0) end\n"
    "  for option in ('breakForce collide min max speed torque stiffness axisX axisY'):gmatch('%w+') do\n"
    "    sum = sum + Math.Round(Math.Clamp(Joint.Option(part, name, option), -2000, 2000) * 1000) end\n"
    "  survey[i] = If(Not(Socket.IsFree(part, name))).Then(Profile.joints.Add(1), Profile.sum.Add(sum * (part.Id() + "
    "i)))\n"
    "end\n"
    "On.LateUpdate().Do(Profile.joints.Set(0), Profile.sum.Set(0), ForEach(GVar.all).Do(survey),\n"
    "  Host.Surveyed(Profile.joints, Profile.sum))\n"
    "When.HistoryRecorded().Do(Debug.Log('step'))\n"
    "On.Ready().Do(For(12).Do(GVar.all.Append(Prefab.Instantiate('Part').At(wander()))))";

enum { DEPTH = 12, MOST_OBJECTS = 1000 };

/* What the last tick found of the joints. */
static double joined_ends, joints_sum;

static ondo_status surveyed(ondo_call *call) {
  joined_ends = call->arguments[0].number;
  joints_sum = call->arguments[1].number;
  return ONDO_OK;
}

static void tell(host *h, const char *message) {
  assert_ok(ondo_message_broadcast(h->world, host_symbol(h, message), NULL, 0));
  host_run(h, 1);
}

/* Of all objects, variables, transforms, parents and joints, in any order. */
static uint64_t digest(const host *h) {
  ondo_handle handles[MOST_OBJECTS];
  uint64_t hash;
  size_t count;
  assert_ok(ondo_hash(h->world, ONDO_HASH_NAMED, &hash));
  assert_ok(ondo_transforms_export_kind(h->world, 0, &(ondo_transforms){sizeof(ondo_transforms), .handles = {handles}},
                                        MOST_OBJECTS, &count));
  for (size_t i = 0; i < count; i++) {
    ondo_object_info info = {sizeof info};
    assert_ok(ondo_object_describe(h->world, handles[i], &info));
    hash += ondo_hash_scramble(ondo_hash_add(info.handle, info.parent));
  }
  return ondo_hash_add(hash, ondo_double_bits(joints_sum));
}

static void count_in(void *user, ondo_world *world, const ondo_object_info *object) {
  (void)world, (void)object;
  ++*(uint64_t *)user;
}

static void count_out(void *user, ondo_world *world, const ondo_object_info *object) {
  (void)world, (void)object;
  --*(uint64_t *)user;
}

static void begin(host *h, uint32_t seed, uint64_t *heard_of) {
  ondo_world_desc desc = host_desc(h);
  desc.seed = seed;
  host_create(h, desc);
  assert_ok(ondo_listen_to_objects(h->world, &(ondo_listener){sizeof(ondo_listener), heard_of, count_in, count_out}));
  assert_ok(ondo_set_argument(h->world, "space", seed % 2 ? "2d" : "3d"));
  assert_ok(ondo_register(h->world, "Surveyed(number ends, number sum)", surveyed, NULL));
  if (host_load(h, deeds) != ONDO_OK) fail_msg("%s", h->diagnostics);
  host_run(h, 1);
}

TEST(any_steps_undone_give_the_start_and_redone_the_end) {
  int joints_undone = 0, motors_undone = 0;
  for (uint32_t seed = 1; seed <= 40; seed++) {
    host h = {0};
    uint64_t random = seed, heard_of = 0, digests[400];
    begin(&h, seed, &heard_of);
    int oldest = 0, present = 0, newest = 0;
    digests[0] = digest(&h);
    for (int turn = 0; turn < 150; turn++) {
      const int choice = turn < 20 ? 0 : random_below(&random, 13), times = 1 + random_below(&random, 6);
      h.log[0] = 0;
      if (choice < 4) tell(&h, "Step");
      if (choice == 4 || choice == 5 || choice == 12) {
        tell(&h, "Begin");
        for (int i = 0; i < times; i++) tell(&h, "Step");
        if (times == 1) tell(&h, "Litter");
        tell(&h, choice == 12 ? "Cancel" : "End");
      }
      if (choice == 6) tell(&h, "Litter");
      for (int i = 0; choice > 6 && choice < 12 && i < times; i++) {
        const double ends = joined_ends, sum = joints_sum;
        tell(&h, choice < 10 ? "Undo" : "Redo");
        joints_undone += joined_ends != ends;
        motors_undone += joined_ends == ends && joints_sum != sum;
        present += choice < 10 ? -(present > oldest) : present < newest;
      }
      if (*h.log) digests[newest = ++present] = digest(&h);
      if (oldest < newest - DEPTH) oldest = newest - DEPTH;
      if (digest(&h) != digests[present]) fail_msg("seed %u differs in turn %d, after choice %d", seed, turn, choice);
      assert_int_equal(heard_of, host_stats(&h).objects);
    }
    assert_true(oldest > 0);
    host_finish(&h);
  }
  assert_true(joints_undone > 1000 && motors_undone > 100);
}

TEST(a_cancelled_group_leaves_no_trace) {
  for (uint32_t seed = 1; seed <= 10; seed++) {
    host h = {0};
    uint64_t heard_of = 0;
    begin(&h, seed, &heard_of);
    const uint64_t before = digest(&h);
    tell(&h, "Begin");
    for (int i = 0; i < 20; i++) tell(&h, "Step");
    assert_int_not_equal(digest(&h), before);
    tell(&h, "Cancel");
    tell(&h, "Redo");
    assert_int_equal(digest(&h), before);
    host_finish(&h);
  }
}

TEST(whatever_replaces_the_state_clears_the_history_and_frees_its_handles) {
  const char *game =
      "Script('Box', function() end) Message.Declare('Undo', {}) On.Message('Undo').Do(Debug.Log(History.CanUndo()))\n"
      "On.Update().Do(If(Time.Tick().Is(1)).Then(History.Record('').Do(Object.Destroy(Object.First('Box')))))";
  for (int way = 0; way < 5; way++) {
    host h = {0};
    const char *save;
    size_t size;
    host_play(&h, game);
    const ondo_handle box = host_spawn(&h, "Box");
    host_run(&h, 2);
    host_snapshot snapshot = host_take_snapshot(&h);
    assert_ok(ondo_snapshot_validate(h.world, snapshot.bytes, snapshot.size));
    assert_ok(ondo_save_encode(h.world, &save, &size));
    if (way == 1) assert_ok(ondo_reload(h.world, NULL));
    if (way == 4)
      assert_ok(host_edit(
          &h, "Script('Box', function() end) Message.Declare('Undo', {}) On.Message('Undo').Do(Debug.Log(false))"));
    if (way == 2) assert_ok(ondo_snapshot_restore(h.world, snapshot.bytes, snapshot.size));
    if (way == 3) assert_ok(ondo_save_decode(h.world, "save", save, size));
    tell(&h, "Undo");
    assert_logged(&h, way ? "false\n" : "true\n");
    /* A handle's low bits are its slot. */
    assert_int_equal((uint16_t)host_spawn(&h, "Box") == (uint16_t)box, way != 0);
    free(snapshot.bytes);
    host_finish(&h);
  }
}

static void expect_steps(const host *h, const char *expected) {
  char text[64];
  ondo_undo_info info = {sizeof info};
  assert_ok(ondo_undo_describe(h->world, &info));
  snprintf(text, sizeof text, "%d '%s' %d '%s'", info.undo_count, info.undo_label, info.redo_count, info.redo_label);
  assert_string_equal(text, expected);
}

TEST(a_host_undoes_and_redoes_and_reads_the_labels) {
  host h = {0};
  host_create(&h, host_desc(&h));
  assert_refused(ondo_undo(h.world), STATE);
  assert_refused(ondo_redo(NULL), ARGUMENT);
  assert_refused(ondo_undo_describe(h.world, &(ondo_undo_info){sizeof(ondo_undo_info)}), STATE);
  host_play(&h, "GVar.n = 0 On.Update().Do(History.Record(Text('step ', GVar.n + 1)).Do(GVar.n.Increment()))");
  assert_refused(ondo_undo_describe(h.world, NULL), ARGUMENT);
  expect_steps(&h, "0 '' 0 ''");
  host_run(&h, 3);
  for (int i = 0; i < 2; i++) assert_ok(ondo_undo(h.world));
  expect_steps(&h, "3 'step 3' 0 ''");
  assert_ok(ondo_world_settle(h.world));
  expect_steps(&h, "1 'step 1' 2 'step 2'");
  assert_ok(ondo_redo(h.world));
  assert_ok(ondo_world_settle(h.world));
  assert_true(host_get(&h, ONDO_GLOBALS, "n").number == 2);
  assert_ok(ondo_quit(h.world));
  assert_refused(ondo_undo(h.world), STATE);
  host_finish(&h);
}

static ondo_status apply_edit(ondo_call *call) {
  const host *h = call->user;
  const float goal[] = {3, 4};
  ondo_handle box = host_get(h, ONDO_GLOBALS, "box").object;
  assert_ok(ondo_variable_set(h->world, box, host_symbol(h, "name"), TEXT_VARIANT("new")));
  host_spawn(h, "Box");
  const ondo_transforms from = {sizeof from, .handles = {&box}, .positions = {(void *)goal}};
  return ondo_transforms_import(h->world, &from, 1);
}

TEST(what_a_registered_function_edits_is_a_step) {
  host h = {0};
  host_create(&h, host_desc(&h));
  assert_ok(ondo_register(h.world, "ApplyEdit()", apply_edit, &h));
  host_play(&h,
            "Script('Box', function() Var.name = 'old' end) On.Ready().Do(Prefab.Instantiate('Box').Into(GVar.box))\n"
            "Message.Declare('Edit', { label = 'edit' })\n"
            "On.Message('Edit').Do(History.Record(Message.Arg.label).Do(Host.ApplyEdit()))\n"
            "When.HistoryChanged().Do(Debug.Log(GVar.box.Var.name, GVar.box.Position(), Object.Count('Box')))");
  tell(&h, "Edit");
  expect_steps(&h, "1 'edit' 0 ''");
  assert_ok(ondo_undo(h.world));
  assert_ok(ondo_redo(h.world));
  assert_ok(ondo_world_settle(h.world));
  assert_logged(&h, "old(0, 0)1\nnew(3, 4)2\n");
  host_finish(&h);
}

static void count_in_the_game(void *user, ondo_world *world, const ondo_object_info *object) {
  const host *h = user;
  if (object->gone) return;
  const ondo_handle main = host_get(h, ONDO_GLOBALS, "main").object;
  assert_ok(ondo_action_activate(world, main, host_symbol(h, "Count")));
}

TEST(a_listener_may_make_a_step_while_it_hears_of_an_undo_or_a_redo) {
  for (int redoes = 0; redoes < 2; redoes++) {
    host h = {0};
    host_create(&h, host_desc(&h));
    assert_ok(ondo_listen_to_objects(h.world, &(ondo_listener){sizeof(ondo_listener), &h, NULL, count_in_the_game}));
    assert_ok(ondo_set_argument(h.world, "redoes", redoes ? "1" : "0"));
    host_play(&h, "Script('Box', function() end) GVar.main = Object.None GVar.armed = false GVar.n = 0\n"
                  "Action('Count').Start(If(GVar.armed).Then(For(9).Do(History.Record('count').Do(GVar.n.Add(1)))))\n"
                  "  .Duration(0)\n"
                  "local redoes = Game.Arg.redoes == 1\n"
                  "On.Ready().Do(GVar.main.Set(Object.Self()), History.Record('make').Do(Prefab.Instantiate('Box')),\n"
                  "  Wait(0), redoes and { History.Record('end').Do(Object.Destroy(Object.First('Box'))),\n"
                  "  History.Undo(), Wait(0.1) } or {}, GVar.armed.Set(true), History[redoes and 'Redo' or 'Undo']())");
    host_run(&h, 10);
    expect_steps(&h, redoes ? "11 'count' 0 ''" : "9 'count' 0 ''");
    for (int i = 0; i < 10; i++) assert_ok(ondo_undo(h.world));
    host_run(&h, 1);
    assert_true(host_get(&h, ONDO_GLOBALS, "n").number == 0);
    assert_int_equal(host_stats(&h).objects, 1 + redoes);
    host_finish(&h);
  }
}

static uint64_t bytes_for_steps(int crowd, const char *blocks) {
  host h = {0};
  char game[512];
  snprintf(game, sizeof game,
           "Script('Box', function() Var.x = 0 end) GVar.all = List('number', 20000)\n"
           "On.Ready().Do(For(%d).Do(Prefab.Instantiate('Box'), GVar.all.Append(1)), History.BeginGroup(''))\n"
           "On.Update().Do(History.Record('').Do(Object.First('Box').Do(Transform.MoveBy(Vector2.up)), "
           "GVar.all.SetAt(5, Time.Tick())), %s)",
           crowd, blocks);
  host_play(&h, game);
  host_run(&h, 1);
  const uint64_t before = h.bytes;
  host_run(&h, 150);
  const uint64_t after = h.bytes, requests = h.requests;
  host_run(&h, 150);
  assert_int_equal(h.requests, requests);
  host_finish(&h);
  return after - before;
}

TEST(a_step_costs_what_it_changed_and_a_drag_no_more_for_being_long) {
  assert_int_equal(bytes_for_steps(10000, "History.EndGroup()"), bytes_for_steps(10, "History.EndGroup()"));
  assert_in_range(bytes_for_steps(10, "History.EndGroup()"), 1, 100 * 1000);
  assert_int_equal(bytes_for_steps(10, "{}"), 0);
}

TEST(a_lack_of_memory_costs_only_the_history) {
  for (uint64_t refused = 1, last = 2; refused <= last; refused++) {
    host h = {0};
    uint64_t heard_of = 0;
    begin(&h, 1, &heard_of);
    const char *names[] = {"Step", "Step",  "Begin", "Step",   "Step", "End",
                           "Undo", "Begin", "Step",  "Cancel", "Redo", "Undo"};
    ondo_symbol steps[ONDO_COUNT(names)];
    for (int i = 0; i < ONDO_COUNT(names); i++) steps[i] = host_symbol(&h, names[i]);
    const uint64_t before = h.requests;
    h.first_refused = h.last_refused = before + refused;
    for (int turn = 0; turn < 4 * ONDO_COUNT(steps); turn++) {
      ondo_message_broadcast(h.world, steps[turn % ONDO_COUNT(steps)], NULL, 0);
      host_run(&h, 1);
    }
    if (refused == 1) last = h.requests - before;
    h.last_refused = 0;
    host_snapshot snapshot = host_take_snapshot(&h);
    assert_ok(ondo_snapshot_validate(h.world, snapshot.bytes, snapshot.size));
    free(snapshot.bytes);
    host_finish(&h);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_steps_undone_give_the_start_and_redone_the_end),
      cmocka_unit_test(a_cancelled_group_leaves_no_trace),
      cmocka_unit_test(whatever_replaces_the_state_clears_the_history_and_frees_its_handles),
      cmocka_unit_test(a_host_undoes_and_redoes_and_reads_the_labels),
      cmocka_unit_test(what_a_registered_function_edits_is_a_step),
      cmocka_unit_test(a_listener_may_make_a_step_while_it_hears_of_an_undo_or_a_redo),
      cmocka_unit_test(a_step_costs_what_it_changed_and_a_drag_no_more_for_being_long),
      cmocka_unit_test(a_lack_of_memory_costs_only_the_history),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
