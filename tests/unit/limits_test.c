/* Both sides of each limit in docs/limits.md. Those that a host can set are set low, so that this is quick;
 * tests/spec/limits_spec.lua holds their defaults. */
#include "host.h"

#define AT_LINE_2 "game/main.lua:2: error: "
#define SWITCHED_OFF " (the handler is switched off)\n"

#define START_WITH(h, setting)           \
  do {                                   \
    ondo_world_desc desc = host_desc(h); \
    desc.setting;                        \
    host_create(h, desc);                \
  } while (0)

/* Each is refused with this one line, and the game before goes on. */
static void assert_edits_refused(host *h, const char *const *edits, const char *diagnostic) {
  host_play(h, "On.Update().Do(Debug.Log('alive'))");
  for (; *edits; edits++) {
    char source[1024];
    snprintf(source, sizeof source, "\n%s", *edits);
    h->log[0] = h->diagnostics[0] = '\0';
    if (host_edit(h, source) != ONDO_ERROR_SCRIPT || strcmp(h->diagnostics, diagnostic) != 0)
      fail_msg("%s gave: %s", *edits, h->diagnostics);
    host_run(h, 1);
    assert_logged(h, "alive\n");
  }
  h->diagnostics[0] = '\0';
}

/* ---- Lua's steps ---- */

enum { STEPS = 1000000 };
#define STOPPED AT_LINE_2 "this Lua was stopped after 1000000 steps; is a loop endless?"
#define ENDLESS_LIST \
  "setmetatable({}, { __len = function() return 1e15 // 1 | 0 end, __index = rawlen, __newindex = rawequal })"

TEST(no_endless_loop_stops_the_running_game) {
  static const char *const edits[] = {
      "while true do end",
      "repeat until false",
      "for _ = 1, math.huge do end",
      "for _ = 1, 1000000 do end",
      "for _ in math.max, 1, 1 do end",
      "::again:: goto again",
      "local function f(--[[)]]) return f() end f()",
      "local function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(99)",
      "while true do pcall(function() while true do end end) end",
      "pcall(function() while true do end end)",
      "local function f() while true do end end while true do xpcall(f, f) end",
      "xpcall(error, function() while true do end end)",
      "local function f() while true do end end while true do coroutine.resume(coroutine.create(f)) end",
      "for _ in coroutine.wrap(function() while true do coroutine.yield(1) end end) do end",
      "local _ <close> = setmetatable({}, { __close = function() repeat until false end }) error()",
      "error(setmetatable({}, { __tostring = function() while true do end end }))",
      "load('while true do end')()",
      "load(('while true do end'):gmatch '.')()",
      "load(table.pack)",
      "local s = '' while true do s = s .. 'x' end",
      "while true do On.Update().Do(Wait(1)) end",
      "local _ = '\\'', \"\\\\\", [=[]]]=] --[[ ' ]] while true do end",
      NULL};
  host h = {0};
  START_WITH(&h, lua_step_cap = STEPS);
  assert_edits_refused(&h, edits, STOPPED "\n");
  assert_edits_refused(&h, (const char *[]){"while true do _ONDO_STEPS = 9 end", NULL},
                       AT_LINE_2 "names that start with _ONDO_ are Ondo's own\n");
  host_play(&h, "for _ = 1, 900000 do end");
  host_finish(&h);
}

TEST(no_call_of_a_library_goes_on_for_ever) {
  static const char *const edits[] = {"string.rep('x', 1e15)",
                                      "table.move({}, 1, 1e15, 1)",
                                      "table.move({}, math.mininteger + 1, -1, 1)",
                                      "table.insert(" ENDLESS_LIST ", 1, 1)",
                                      "table.remove(" ENDLESS_LIST ", 1)",
                                      "table.concat(" ENDLESS_LIST ")",
                                      "table.sort(" ENDLESS_LIST ")",
                                      "table.concat(setmetatable({}, { __index = rawlen }), '', 1, 1e15)",
                                      "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')",
                                      "string.match(('a'):rep(60), ('a?'):rep(60) .. ('a'):rep(60) .. 'b')",
                                      "string.gsub(('a'):rep(60), ('(.-)'):rep(30) .. 'b', '')",
                                      "for _ in ('a'):rep(60):gmatch(('[a]+'):rep(30) .. 'b') do end",
                                      "pcall(string.find, ('('):rep(1e5), '%b()')",
                                      "string.find(('a'):rep(2e5), ('a'):rep(1e5) .. 'b', 1, true)",
                                      "string.gsub(('a'):rep(1e5), '', ('%0'):rep(1e5))",
                                      "local s = ('x'):rep(1e6) while true do utf8.len(s) end",
                                      NULL};
  host h = {0};
  START_WITH(&h, lua_step_cap = STEPS);
  assert_edits_refused(&h, edits, STOPPED "\n");
  host_finish(&h);
}

TEST(ondos_own_lua_is_stopped_too) {
  static const char *const edits[] = {
      "Data.Type('T0', { fields = {} }) for i = 1, 60 do local less = { type = 'T' .. i - 1, default = 'T' .. i - 1 } "
      "Data.Type('T' .. i, { fields = { a = less, b = less } }) end Data.Load('empty.json', 'T60')",
      NULL};
  host h = {.files[1] = {"game/empty.json", "{}"}};
  START_WITH(&h, lua_step_cap = STEPS);
  assert_edits_refused(&h, edits, STOPPED "\n");
  host_finish(&h);
}

TEST(a_table_cannot_be_its_own_call) {
  static const char *const edits[] = {
      "local t = {} setmetatable(t, { __call = t })()", "local t = {} t.__call = t setmetatable(t, t)()",
      "local a = {} setmetatable(a, { __call = setmetatable({}, { __call = a }) })()", NULL};
  host h = {0};
  assert_edits_refused(&h, edits, AT_LINE_2 "this __call never leads to a function, so a call would not end\n");
  host_play(&h, "setmetatable({}, { __call = setmetatable({}, { __call = function(_, _, x) print(x) end }) })(7)");
  assert_logged(&h, "7\n");
  host_finish(&h);
}

TEST(guarded_functions_do_what_they_did) {
  host h = {0};
  host_play(&h,
            "print(#string.rep('', 1e15), ('ab'):rep(2, '-'), (''):rep(3, '-'), ('a.b'):find('.', -2, true))\n"
            "print(('hello'):gsub('(l)(.)', '%2%1', 1)) print(('k=v'):match '^(%w+)=()') print(utf8.len('añb', 2))\n"
            "local items, asked = { 1, 2, 3 }, 0\n"
            "local list = setmetatable({}, { __index = items, __newindex = items,\n"
            "  __len = function() asked = asked + 1 return #items end })\n"
            "table.insert(list, 1, 0) print(table.remove(list, 2), table.concat(list, ','), asked)\n"
            "print(pcall(string.find, 'a', '[a')) print(pcall(table.insert, {}, 5, 1)) print(pcall(string.rep))");
  assert_logged(&h, "0\tab-ab\t--\t2\t2\n"
                    "hello\t1\n"
                    "k\t3\n"
                    "2\n"
                    "1\t0,2,3\t3\n"
                    "false\tmalformed pattern (missing ']')\n"
                    "false\tbad argument #2 to 'table.insert' (position out of bounds)\n"
                    "false\tbad argument #1 to 'string.rep' (string expected, got no value)\n");
  host_finish(&h);
}

TEST(a_finalizer_that_is_slipped_in_cannot_hang) {
  host h = {0};
  START_WITH(&h, lua_step_cap = STEPS);
  host_play(&h, "local meta = {} setmetatable({}, meta) meta.__gc = function() while true do end end\n"
                "for _ = 1, 300 do local _ = ('x'):rep(100):rep(1000) end");
  assert_ok(host_load(&h, "\nOn.Ready().Do(Call(function(self) local at = self.Position() "
                          "getmetatable(at).__gc = function() while true do end end "
                          "for _ = 1, 20000 do local _ = at + at end end))"));
  assert_string_equal(h.diagnostics, STOPPED SWITCHED_OFF);
  host_finish(&h);
}

TEST(each_object_has_a_budget_for_each_pass) {
  host h = {0};
  START_WITH(&h, lua_step_cap = STEPS);
  host_play(&h, "local function work() for _ = 1, 900000 do end print 'done' end\n"
                "On.Update().Do(Call(function() pcall(function() while true do end end) end))\n"
                "Script('Worker', function() On.Update().Do(Call(work)) end)\n"
                "On.Ready().Do(For(2).Do(Prefab.Instantiate('Worker')))");
  host_run(&h, 2);
  assert_string_equal(h.diagnostics, STOPPED SWITCHED_OFF);
  assert_logged(&h, "done\ndone\ndone\ndone\n");

  static const char *const runaways[] = {
      "\nOn.Ready().Do(Forever().Do(Call(function() for _ = 1, 1000 do end end)))",
      "\nOn.Ready().Do(Call(function() xpcall(error, function() while true do end end) end))",
      "\nOn.Ready().Do(Call(function() coroutine.wrap(function() while true do end end)() end))",
      "\nOn.Ready().Do(Call(function(self) while true do self.Get(Time.Tick()) end end))",
      "\nOn.Ready().Do(Call(function(self) while true do self.Do(For(1e5).Do(Var.n.Increment())) end end)) Var.n = 0",
      "\nOn.Ready().Do(Call(function(self) for _ = 1, 11 do self.Do(For(1e5).Do()) end end))",
      "Action('A').Start(For(1e5).Do()) Action.Rule('A').Cancels('A')\n"
      "On.Ready().Do(Call(function(self) for _ = 1, 11 do self.Do(Action.Activate('A')) end end))",
      "Action('A').Start(For(1e5).Do()) Action.Rule('A').Cancels('A')\n"
      "On.Ready().Do(Call(function(self) self.Do(For(11).Do(Action.Activate('A'))) end))",
      "\nOn.Ready().Do(Call(function() table.move({}, 1, 1e15, 1) end))"};
  for (int i = 0; i < ONDO_COUNT(runaways); i++) {
    h.diagnostics[0] = '\0';
    assert_ok(host_load(&h, runaways[i]));
    assert_string_equal(h.diagnostics, STOPPED SWITCHED_OFF);
  }
  h.diagnostics[0] = '\0';
  host_play(&h, "On.Ready().Do(Call(function(self) for _ = 1, 9 do self.Do(For(1e5).Do()) end end))");
  host_finish(&h);
}

TEST(counting_changes_no_meaning) {
  host h = {0};
  host_play(&h, "print('do \\' goto', \"repeat \\\\\", [==[function() ]] do]==]) -- do '\n"
                "--[=[ ' ]] ]=] local todo, t = 0, { f = function(...) return select('#', ...) end }\n"
                "for i = 1, 4 do if i % 2 == 0 then goto continue end local n = i todo = todo + n ::continue:: end\n"
                "do (print)(todo, t.f(nil, nil), load('return ...')(7), load('return x', 'n', 't', { x = 8 })()) end\n"
                "print(load 'return 1 +') print(load 'end')\n"
                "return 1 -- no newline");
  assert_string_equal(h.log, "do ' goto\trepeat \\\tfunction() ]] do\n4\t2\t7\t8\n"
                             "nil\t[string \"return 1 +\"]:1: unexpected symbol near <eof>\n"
                             "nil\t[string \"end\"]:1: <eof> expected near 'end'\n");
  host_finish(&h);
}

/* ---- Lua's memory ---- */

#define OUTGROWN AT_LINE_2 "this Lua was stopped because it needs more than 4 MB; does something grow without end?"

TEST(lua_keeps_no_more_than_its_cap) {
  static const char *const edits[] = {
      "local s = 'x' while true do s = s .. s end",
      "local s = ('x'):rep(1024):rep(4096)",
      "local t = {} while true do t[#t + 1] = 1 end",
      "local t = {} for i = 1, math.huge do t[-i] = 1 end",
      "local t while true do t = { t } end",
      "local s = 'x' while true do pcall(function() s = s .. s end) end",
      "coroutine.wrap(function() local t while true do t = { t } end end)()",
      "local s = ('x'):rep(1e6) table.concat(setmetatable({}, { __index = function() return s end }), '', 1, 1e5)",
      NULL};
  host h = {0};
  START_WITH(&h, lua_memory_cap = 4 << 20);
  assert_edits_refused(&h, edits, OUTGROWN "\n");
  host_play(&h, "local t = {} for i = 1, 2500 do t[i] = ('x'):rep(1000) end\n"
                "for i = 1, 200000 do local _ = { i, tostring(i) } end\n"
                "for i = 1, 200 do local _ = t[i]:rep(i):upper() end");

  host_play(&h, "local t = {}\nOn.Update().Do(Call(function() t[#t + 1] = ('x'):rep(1000):rep(100) end))\n"
                "On.After(1).Do(Debug.Log('alive'))");
  host_run(&h, 60);
  assert_string_equal(h.diagnostics, OUTGROWN SWITCHED_OFF);
  assert_logged(&h, "alive\n");
  host_finish(&h);
}

/* ---- Files and blocks ---- */

TEST(a_file_may_be_as_large_as_the_cap) {
  static const char full[] = "return 1 -- this file has exactly 43 bytes.";
  static const char over[] = "return 1 -- and this one has a byte too many";
  host h = {.files[1] = {"game/m.lua", full}};
  START_WITH(&h, file_size_cap = 43);
  host_play(&h, full);
  host_play(&h, "require 'm'");
  assert_refused(host_load(&h, over), ROOM);
  h.files[1].text = over;
  assert_refused(host_load(&h, "\nrequire 'm'"), SCRIPT);
  assert_refused(host_load(&h, "\nData.Load('m.lua', 'number')"), SCRIPT);
  assert_string_equal(h.diagnostics, "game/main.lua: error: this file is larger than 43 bytes\n" AT_LINE_2
                                     "'m.lua' is larger than 43 bytes\n" AT_LINE_2 "'m.lua' is larger than 43 bytes\n");
  host_finish(&h);
}

#define DOUBLED(first, next) "local e = " first " for _ = 1, 60 do e = " next " end "

TEST(a_game_has_no_more_blocks_than_the_cap) {
  static const char *const shared[] = {
      DOUBLED("Time.Tick()", "e + e") "On.Ready().Do(Debug.Log(e))",
      DOUBLED("Time.Tick()", "e + e") "Draw.Circle { radius = e }",
      DOUBLED("Math.Abs(1)", "e + e") "Var.x = e",
      DOUBLED("Stop()", "If(Random.Chance(1)).Then(e).Else { e }") "On.Ready().Do(e)",
      DOUBLED("Routine('R()', Time.Pause())", "Routine('R' .. _ .. '()', e.Run(), e.Run())") "On.Ready().Do(e.Run())",
      DOUBLED("Tree.Task()", "Tree.Sequence(e, e)") "BehaviorTree('t').Root(e)",
      "local e, t = Time.Pause(), {} for i = 1, 999 do t[i] = e end On.Ready().Do(t)",
      "local e, t = Time.Pause(), {} for i = 1, 100 do t[i] = e end for _ = 1, 11 do On.Ready().Do(t) end",
      "local t = {} for i = 1, 1000 do t[i] = i end local e = Debug.Log(t) for _ = 1, 17 do On.Ready().Do(e) end",
      NULL};
  host h = {0};
  START_WITH(&h, block_cap = 1000);
  assert_edits_refused(&h, shared, AT_LINE_2 "the game has more than 1000 blocks, counting a shared one at each use\n");
  assert_edits_refused(
      &h, (const char *[]){"local t = {} for i = 1, 999 do t[i] = Time.Pause() end On.Ready().Do(t)", NULL},
      AT_LINE_2 "the game has more than 1000 blocks; is a loop endless?\n");
  host_play(&h, "local t = {} for i = 1, 997 do t[i] = Time.Pause() end On.Ready().Do(t)");
  host_finish(&h);
}

#define NESTED(count, first, next) "local e = " first " for _ = 1, " #count " do e = " next " end "

TEST(nesting_has_a_limit) {
  static const char *const blocks[] = {NESTED(998, "Time.Tick()", "e + 1") "On.Ready().Do(Debug.Log(e))",
                                       NESTED(20000, "Time.Tick()", "e + 1") "On.Ready().Do(Debug.Log(e))",
                                       NESTED(2000, "Vector2(1, 0)", "e.Normalized()") "On.Ready().Do(Debug.Log(e))",
                                       NESTED(500, "Stop()", "For(1).Do { e }") "On.Ready().Do(e)", NULL};
  static const char *const tables[] = {NESTED(101, "Stop()", "{ e }") "On.Ready().Do(e)",
                                       "local t = {} t[1] = t On.Ready().Do(t)",
                                       "local t = {} t.radius = t Draw.Circle(t)", NULL};
  host h = {0};
  assert_edits_refused(&h, blocks, AT_LINE_2 "blocks and tables are nested more than 1000 deep\n");
  assert_edits_refused(&h, tables, AT_LINE_2 "tables are nested more than 100 deep here, or one contains itself\n");
  host_play(&h, NESTED(997, "Time.Tick()", "e + 1") "On.Ready().Do(Debug.Log(e))");
  host_play(&h, NESTED(100, "Debug.Log('tables')", "{ e }") "On.Ready().Do(e)");
  host_play(&h, NESTED(2000, "If(Time.Tick().Is(1)).Then()",
                       "e.ElseIf(Time.Tick().Is(1)).Then()") "On.Ready().Do(e.Else(Debug.Log('chain')))");
  assert_logged(&h, "997\ntables\nchain\n");
  host_finish(&h);
}

/* ---- Things that multiply ---- */

#define TOO_MANY(what) \
  AT_LINE_2 "there can be at most " what "; the rest are dropped, and a handler that asks for more is switched off\n"
#define CROWD(count) "On.Ready().Do(For(" #count ").Do(Prefab.Instantiate('A')))"

/* Runs three ticks with a cap of 100 objects and 100 messages, batched and scalar. */
static void assert_run(const char *source, const char *log, const char *diagnostics, uint64_t objects) {
  for (int scalar = 0; scalar < 2; scalar++) {
    host h = {0};
    ondo_world_desc desc = host_desc(&h);
    desc.object_cap = desc.message_cap = 100;
    desc.execution = scalar ? ONDO_EXECUTION_SCALAR : ONDO_EXECUTION_FASTEST;
    host_create(&h, desc);
    assert_ok(host_load(&h, source));
    host_run(&h, 3);
    assert_string_equal(h.diagnostics, diagnostics);
    assert_string_equal(h.log, log);
    assert_int_equal(host_stats(&h).objects, objects);
    host_finish(&h);
  }
}

TEST(objects_stop_multiplying) {
  assert_run("Script('A')\n" CROWD(99), "", "", 100);
  assert_run("Script('A')\n" CROWD(100), "", TOO_MANY("100 objects"), 100);
  assert_run(CROWD(1) "\nScript('A', function() On.Ready().Do(For(2).Do(Prefab.Instantiate('A')), Object.Destroy()) "
                      "On.Update().Do(Object.Destroy()) end) On.Update().Do(Debug.Log(Time.Tick()))",
             "1\n2\n3\n", TOO_MANY("100 objects"), 1);
  assert_run(CROWD(10) "\nScript('A', function() On.Update().Do(For(9).Do(Prefab.Instantiate('A'))) end)", "",
             TOO_MANY("100 objects"), 100);
}

#define COUNTER "Var.n = 0 On.Message('m').Do(Var.n.Increment()) On.After(0.05).Do(Debug.Log(Var.n))"

TEST(messages_stop_multiplying) {
  assert_run(COUNTER "\nOn.Ready().Do(For(100).Do(Message.Broadcast('m')))", "100\n", "", 1);
  assert_run(COUNTER "\nOn.Ready().Do(For(101).Do(Message.Broadcast('m')))", "100\n", TOO_MANY("100 messages waiting"),
             1);
  assert_run(COUNTER " On.Ready().Do(Message.Broadcast('m'))\nOn.Message('m').Do(For(2).Do(Message.Broadcast('m')))",
             "163\n", TOO_MANY("100 messages waiting"), 1);
}

#define HEARERS(broadcasts)                                                                                        \
  "GVar.n = 0 On.After(0.05).Do(Debug.Log(GVar.n)) Script('A', function() On.Message('m').Do(GVar.n.Increment()) " \
  "end) "                                                                                                          \
  "\n" CROWD(50) "On.Ready().Do(For(" #broadcasts ").Do(Message.Broadcast('m')))"
#define DESTROYED(times)                                                                 \
  "Script('A') Var.a = Object.None On.Ready().Do(Prefab.Instantiate('A').Into(Var.a))\n" \
  "On.Ready().Do(For(" #times ").Do(Object.Destroy(Var.a)))"
#define HEAP(count)                                   \
  "GVar.n = 0 On.After(0.05).Do(Debug.Log(GVar.n))\n" \
  "Script('A', function() Hitbox.Circle(1) On.TriggerEnter().Do(GVar.n.Increment()) end) " CROWD(count)

TEST(other_queues_hold_the_sum_of_the_two) {
  assert_run(HEARERS(4), "200\n", "", 51);
  assert_run(HEARERS(5), "0\n",
             AT_LINE_2 "the messages that are waiting have more than 200 receivers in all, so they are dropped\n", 51);
  assert_run(DESTROYED(200), "", "", 1);
  assert_run(DESTROYED(201), "", TOO_MANY("200 such requests waiting"), 1);
  assert_run(HEAP(10), "90\n", "", 11);
  assert_run(HEAP(15), "0\n",
             AT_LINE_2 "there are more than 200 contacts, those of 'A' among them; none is heard while that lasts\n",
             16);
}

TEST(the_host_is_told_that_the_world_is_full) {
  host h = {0};
  START_WITH(&h, object_cap = desc.message_cap = 2);
  host_play(&h, "Script('A') Message.Declare('m', {}) On.Message('m').Do(Debug.Log('heard'))");
  host_spawn(&h, "A");
  assert_refused(ondo_object_spawn(h.world, host_symbol(&h, "A"), NULL), ROOM);
  for (int i = 0; i < 2; i++) assert_ok(ondo_message_broadcast(h.world, host_symbol(&h, "m"), NULL, 0));
  assert_refused(ondo_message_broadcast(h.world, host_symbol(&h, "m"), NULL, 0), ROOM);
  host_run(&h, 1);
  assert_ok(ondo_message_broadcast(h.world, host_symbol(&h, "m"), NULL, 0));
  host_run(&h, 1);
  assert_logged(&h, "heard\nheard\nheard\n");
  host_finish(&h);
}

TEST(the_host_is_told_that_too_many_requests_wait) {
  host h = {0};
  START_WITH(&h, object_cap = desc.message_cap = 2);
  host_play(&h, "Script('A')");
  const ondo_handle a = host_spawn(&h, "A");
  for (int i = 0; i < 4; i++) {
    assert_ok(ondo_object_enable(h.world, a, i % 2));
    assert_ok(ondo_object_destroy(h.world, a));
  }
  assert_refused(ondo_object_enable(h.world, a, false), ROOM);
  assert_refused(ondo_object_destroy(h.world, a), ROOM);
  ondo_object_info info = {sizeof info};
  assert_ok(ondo_object_describe(h.world, a, &info));
  assert_true(info.enabled);
  assert_string_equal(h.diagnostics, "");
  host_finish(&h);
}

#define TEXT_DOUBLED(times) \
  "Var.t = 'x'\nOn.Ready().Do(For(" #times ").Do(Var.t.Set(Text(Var.t, Var.t))), Debug.Log(Var.t.Is('')))"

TEST(a_text_stops_growing) {
  assert_run(TEXT_DOUBLED(24), "false\n", "", 1);
  assert_run(TEXT_DOUBLED(25), "true\n", TOO_MANY("16777216 bytes in a text"), 1);
  assert_run(TEXT_DOUBLED(100000), "true\n", TOO_MANY("16777216 bytes in a text"), 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_endless_loop_stops_the_running_game),
      cmocka_unit_test(no_call_of_a_library_goes_on_for_ever),
      cmocka_unit_test(ondos_own_lua_is_stopped_too),
      cmocka_unit_test(a_table_cannot_be_its_own_call),
      cmocka_unit_test(guarded_functions_do_what_they_did),
      cmocka_unit_test(a_finalizer_that_is_slipped_in_cannot_hang),
      cmocka_unit_test(each_object_has_a_budget_for_each_pass),
      cmocka_unit_test(counting_changes_no_meaning),
      cmocka_unit_test(lua_keeps_no_more_than_its_cap),
      cmocka_unit_test(a_file_may_be_as_large_as_the_cap),
      cmocka_unit_test(a_game_has_no_more_blocks_than_the_cap),
      cmocka_unit_test(nesting_has_a_limit),
      cmocka_unit_test(objects_stop_multiplying),
      cmocka_unit_test(messages_stop_multiplying),
      cmocka_unit_test(other_queues_hold_the_sum_of_the_two),
      cmocka_unit_test(the_host_is_told_that_the_world_is_full),
      cmocka_unit_test(the_host_is_told_that_too_many_requests_wait),
      cmocka_unit_test(a_text_stops_growing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
