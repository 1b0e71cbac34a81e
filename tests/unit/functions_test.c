/* ondo_functions.h: the host's C functions as blocks. */
#include "host.h"

#define NAME(text) host_symbol(&h, text)

static void offer(host *h, ondo_function_desc desc) {
  if (!h->world) host_create(h, host_desc(h));
  desc.size = sizeof desc;
  if (!desc.user) desc.user = h;
  assert_ok(ondo_register_function(h->world, &desc));
}

static void note(const ondo_call *call, const char *format, double number) {
  char line[64];
  snprintf(line, sizeof line, format, number);
  record_line(((host *)call->user)->log, line);
}

static const char *explanation(const host *h) {
  const char *text;
  assert_ok(ondo_explain(h->world, ONDO_EXPLAIN_TEXT, &text));
  return text;
}

/* ---- Plain functions ---- */

static ondo_status heal(ondo_call *call) {
  const host *h = call->user;
  ondo_variant hp = host_get(h, call->arguments[0].object, "hp");
  call->result.number = hp.number += call->arguments[1].number;
  return ondo_variable_set(call->world, call->arguments[0].object, host_symbol(h, "hp"), hp);
}

TEST(a_function_is_a_statement_and_a_value) {
  host h = {0};
  host_create(&h, host_desc(&h));
  assert_ok(ondo_register(h.world, "Heal(object target, number amount = 2.5) -> number", heal, &h));
  host_play(&h,
            "Var.hp = 1\n"
            "On.Ready().Do(Host.Heal(Object.Self(), 5), Debug.Log(Var.hp), Debug.Log(Host.Heal(Object.Self()) * 2))");
  assert_logged(&h, "6\n17\n");
  host_finish(&h);
}

TEST(uses_are_checked_as_the_game_loads) {
  const char *mistakes[][2] = {{"Host.Heal(5, 5)", "'target' of Host.Heal"},
                               {"Host.Heal(Object.Self())", "amount"},
                               {"Host.Heal(Object.Self(), 1, 2)", "Host.Heal"},
                               {"Host.Heel(Object.Self(), 1)", "Heal'?"},
                               {"Debug.Log(Host.Heal(Object.Self(), 1))", "Host.Heal"}};
  for (int i = 0; i < ONDO_COUNT(mistakes); i++) {
    host h = {0};
    char source[128];
    snprintf(source, sizeof source, "\nOn.Ready().Do(%s)", mistakes[i][0]);
    offer(&h, (ondo_function_desc){.signature = "Heal(object target, number amount)", heal});
    assert_refused(host_load(&h, source), SCRIPT);
    assert_contains(h.diagnostics, "game/main.lua:2: error: ");
    assert_contains(h.diagnostics, mistakes[i][1]);
    host_finish(&h);
  }
}

static void double_each(const ondo_columns *c) {
  for (size_t i = 0; i < c->count; i++) c->results[0][i] = 2 * c->arguments[0][i];
}

TEST(a_bad_signature_is_refused_with_its_cause) {
  const char *mistakes[][2] = {{"", "expected a name at its end"},
                               {"Heal", "expected '('"},
                               {"Heal(numbr x)", "'numbr' is no type; did you mean 'number'?"},
                               {"Heal(number)", "a parameter's name"},
                               {"Heal(number x, text x)", "two parameters"},
                               {"Heal(number... x, text y)", "only the last"},
                               {"Heal(number x = 1, number y)", "'y' needs a default"},
                               {"Heal(text x = 1)", "only a number or a bool"},
                               {"Heal() number", "'->' or nothing more"},
                               {"Taken()", "registered already"},
                               {"Taken.Too()", "Host.Taken"},
                               {"Group()", "Host.Group.Member"}};
  host h = {0};
  offer(&h, (ondo_function_desc){.signature = "Taken()", heal});
  offer(&h, (ondo_function_desc){.signature = "Group.Member()", heal});
  for (int i = 0; i < ONDO_COUNT(mistakes); i++) {
    h.diagnostics[0] = 0;
    assert_refused(ondo_register(h.world, mistakes[i][0], heal, NULL), ARGUMENT);
    assert_contains(h.diagnostics, mistakes[i][1]);
  }
  const size_t size = sizeof(ondo_function_desc);
  const ondo_function_desc unsound[] = {{size, "A()"},
                                        {size, "A()", heal, .pure = true},
                                        {size, "A(text t) -> number", .columns = double_each},
                                        {size, NULL, heal},
                                        {0, "A()", heal}};
  for (int i = 0; i < ONDO_COUNT(unsound); i++) assert_refused(ondo_register_function(h.world, &unsound[i]), ARGUMENT);
  host_finish(&h);
}

static ondo_status echo(ondo_call *call) {
  call->result = call->arguments[0];
  return ONDO_OK;
}

static ondo_status list_types(ondo_call *call) {
  static const char letters[] = "-nbt23rco";
  char types[400] = {0};
  for (size_t i = 0; i < call->count; i++) types[i] = letters[call->arguments[i].type];
  record_line(((host *)call->user)->log, types);
  return ONDO_OK;
}

static ondo_status sum(ondo_call *call) {
  for (size_t i = 0; i < call->count; i++) call->result.number += call->arguments[i].number;
  return ONDO_OK;
}

TEST(every_type_and_any_number_of_arguments_pass) {
  host h = {0};
  const char *echoes[] = {"Echo.Text(text x) -> text", "Echo.Bool(bool x) -> bool", "Echo.Object(object x) -> object",
                          "Echo.Position(position x) -> position", "Echo.Rotation(rotation x) -> rotation"};
  for (int i = 0; i < ONDO_COUNT(echoes); i++) offer(&h, (ondo_function_desc){.signature = echoes[i], echo});
  offer(&h, (ondo_function_desc){.signature = "Types(color tint, value... rest)", list_types});
  offer(&h, (ondo_function_desc){.signature = "Sum(number... terms) -> number", sum});
  host_play(&h, "local E, many = Host.Echo, {} for i = 1, 200 do many[i] = i end\n"
                "On.Ready().Do(Debug.Log(E.Text(Text('a', 1)), E.Bool(true), E.Object(Object.Self()), "
                "E.Position(Vector2(1, 2)), E.Rotation(30)),\n"
                "  Host.Types('#fff', 1, false, 'x', Vector2.up, Vector3.up, Object.None), Host.Types('#fff'),\n"
                "  Debug.Log(Host.Sum(table.unpack(many)), ' ', Host.Sum(Host.Sum(1, 2), Host.Sum(), Host.Sum(4))))");
  assert_logged(&h, "a1trueMain(1, 2)30\ncnbt23o\nc\n20100 7\n");
  host_finish(&h);
}

static ondo_status name_self(ondo_call *call) {
  note(call, "host %g", (double)call->self_attachment);
  assert_int_equal(call->count, 0);
  assert_int_not_equal(call->self, 0);
  return ONDO_OK;
}

TEST(an_object_that_calls_the_host_steps_aside) {
  host h = {0};
  offer(&h, (ondo_function_desc){.signature = "Name(self)", name_self});
  host_play(&h, "Script('Orc', function()\n"
                "  On.Update().Do(If(Object.Self().Id().Is(2)).Then(Host.Name()), Debug.Log(Object.Self().Id())) end)");
  assert_ok(ondo_object_attach(h.world, host_spawn(&h, "Orc"), 77));
  host_spawn(&h, "Orc");
  host_run(&h, 1);
  assert_logged(&h, "3\nhost 77\n2\n");
  host_finish(&h);
}

static ondo_status refuse(ondo_call *call) {
  const double how = call->arguments[0].number;
  if (how == 1) call->error = "the door is locked";
  if (how == 3) call->result = TEXT_VARIANT("oops");
  return how == 3 ? ONDO_OK : how == 4 ? ONDO_PENDING : ONDO_ERROR_NOT_FOUND;
}

TEST(a_failure_is_reported_once_and_switches_its_handler_off) {
  const char *causes[] = {"the door is locked", "no such file or name", "its result is not of the type",
                          "without `cancel`"};
  for (int i = 0; i < ONDO_COUNT(causes); i++) {
    host h = {0};
    offer(&h, (ondo_function_desc){.signature = "Open(number how) -> number", refuse});
    host_play(
        &h, "GVar.how = 0\nOn.Update().Do(Host.Open(GVar.how), Debug.Log('opened'))\nOn.Update().Do(Debug.Log('on'))");
    assert_ok(ondo_variable_set(h.world, ONDO_GLOBALS, NAME("how"), NUMBER_VARIANT(i + 1)));
    host_run(&h, 2);
    assert_logged(&h, "on\non\n");
    assert_int_equal(host_stats(&h).errors, 1);
    assert_contains(h.diagnostics, "game/main.lua:2: error: Host.Open failed: ");
    assert_contains(h.diagnostics, causes[i]);
    host_finish(&h);
  }
}

static ondo_status stir(ondo_call *call) {
  host *h = call->user;
  ondo_handle self = call->self;
  const double depth = call->arguments[0].number;
  /* Enough to move the pool of the object that is running. */
  for (int i = 0; i < 100; i++) host_spawn(h, "Orc");
  assert_ok(ondo_transforms_import(
      h->world, &(ondo_transforms){sizeof(ondo_transforms), true, {&self}, {(double[]){depth, 0}}}, 1));
  assert_refused(ondo_tick(h->world), STATE);
  assert_refused(ondo_register(h->world, "Late()", stir, h), STATE);
  ondo_world_destroy(h->world);
  assert_ok(
      ondo_machine_enter(h->world, self, host_symbol(h, "AI"), host_symbol(h, depth == 1 ? "Angry" : "Calm"), NULL, 0));
  note(call, "back from %g", call->arguments[0].number);
  return ONDO_OK;
}

TEST(a_function_may_drive_the_object_that_called_it) {
  host h = {0};
  offer(&h, (ondo_function_desc){.signature = "Stir(self, number depth)", stir});
  host_play(&h, "Message.Declare('Poke', {}) Script('Orc', function() local ai = StateMachine('AI')\n"
                "  ai.State('Idle') ai.State('Angry').Enter(Host.Stir(2), Debug.Log('angry')) "
                "ai.State('Calm').Enter(Debug.Log('calm'))\n"
                "  On.Message('Poke').Do(Local.x.Set(Time.Tick()), Host.Stir(1), Debug.Log(ai.Current(), Local.x, "
                "Transform.Position())) end)");
  assert_ok(ondo_message_send(h.world, host_spawn(&h, "Orc"), NAME("Poke"), NULL, 0));
  host_run(&h, 1);
  assert_logged(&h, "back from 2\nangry\ncalm\nback from 1\nCalm1(2, 0)\n");
  assert_int_equal(host_stats(&h).objects, 202);
  host_finish(&h);
}

/* ---- Pure functions ---- */

typedef struct tally {
  size_t calls, items;
} tally;

static double height_at(double x, double y, double scale) { return (x * x - y) * scale; }

static ondo_status height_of_one(ondo_call *call) {
  ((tally *)call->user)->calls++;
  assert_refused(ondo_object_spawn(call->world, 1, NULL), STATE);
  call->result.number =
      height_at(call->arguments[0].vector[0], call->arguments[0].vector[1], call->arguments[1].number);
  return ONDO_OK;
}

static void height_of_many(const ondo_columns *c) {
  tally *t = c->user;
  t->calls++;
  t->items += c->count;
  assert_int_equal(c->argument_count, 3);
  for (size_t i = 0; i < c->count; i++)
    c->results[0][i] = height_at(c->arguments[0][i], c->arguments[1][i], c->arguments[2][i]);
}

enum { CROWD = 1000 };

/* All of a batch, a sparse part of it and most of it call the function. */
static uint64_t play_hills(ondo_execution execution, const char *height, ondo_function_desc desc) {
  host h = {0};
  char source[1024];
  ondo_world_desc world = host_desc(&h);
  world.execution = execution;
  host_create(&h, world);
  desc.signature = "Height(vector2 at, number scale) -> number";
  offer(&h, desc);
  snprintf(
      source, sizeof source,
      "local Height = %s Script('Orc', function() Var.h = 0\n"
      "  On.Update().Do(Transform.MoveBy(Random.Direction()), Var.h.Add(Height(Transform.Position(), 2)),\n"
      "    If(Random.Chance(0.05)).Then(Var.h.Add(Height(Transform.Position(), Var.h))),\n"
      "    If(Random.Chance(0.95)).Then(Var.h.Subtract(Height(Transform.Position(), 3))), GVar.total.Add(Var.h)) end)\n"
      "GVar.total = 0 On.Ready().Do(For(%d).Do(Prefab.Instantiate('Orc')))",
      height, CROWD);
  host_play(&h, source);
  assert_null(strstr(explanation(&h), "serial"));
  assert_null(strstr(explanation(&h), "aside"));
  host_run(&h, 1);
  const uint64_t requests = h.requests;
  host_run(&h, 2);
  assert_int_equal(h.requests, requests);
  const double total = host_get(&h, ONDO_GLOBALS, "total").number;
  host_finish(&h);
  return ondo_double_bits(total);
}

TEST(a_pure_function_stays_batched_and_changes_no_result) {
  tally one = {0}, many = {0}, scalar = {0};
  const ondo_function_desc by_one = {.function = height_of_one, .user = &one, .pure = true};
  const uint64_t expected =
      play_hills(ONDO_EXECUTION_FASTEST, "function(p, scale) return (p.x * p.x - p.y) * scale end", by_one);
  assert_int_equal(one.calls, 0);
  assert_int_equal(play_hills(ONDO_EXECUTION_FASTEST, "Host.Height", by_one), expected);
  assert_int_equal(
      play_hills(ONDO_EXECUTION_FASTEST, "Host.Height", (ondo_function_desc){.user = &many, .columns = height_of_many}),
      expected);
  assert_int_equal(play_hills(ONDO_EXECUTION_SCALAR, "Host.Height",
                              (ondo_function_desc){.user = &scalar, .columns = height_of_many}),
                   expected);
  assert_int_equal(many.items, one.calls);
  assert_int_equal(scalar.calls, one.calls);
  assert_true(many.calls * 50 < many.items);
}

static void make_up_results(const ondo_columns *c) {
  const double wild[] = {-1, NAN, 1e300, 0.5, 12345};
  for (size_t i = 0; i < c->count; i++) c->results[0][i] = i ? wild[i % ONDO_COUNT(wild)] : c->arguments[0][i];
}

TEST(columns_cannot_make_up_an_object) {
  host h = {0};
  offer(&h, (ondo_function_desc){.signature = "Friend(self) -> object", .columns = make_up_results});
  host_play(
      &h,
      "Script('Orc', function() On.Update().Do(If(Host.Friend().Exists()).Then(Debug.Log(Host.Friend().Id()))) end)\n"
      "On.Ready().Do(For(20).Do(Prefab.Instantiate('Orc')))");
  host_run(&h, 1);
  assert_logged(&h, "2\n");
  host_finish(&h);
}

/* ---- Pending calls ---- */

typedef struct porter {
  host h; /* first, for `note` */
  ondo_ticket last;
  ondo_handle orc;
} porter;

static ondo_status walk(ondo_call *call) {
  ((porter *)call->user)->last = call->ticket;
  note(call, "walk %g", call->arguments[0].number);
  call->result = TEXT_VARIANT("there already");
  return call->arguments[0].number ? ONDO_PENDING : ONDO_OK;
}

static void halt(const ondo_call *call) {
  porter *p = call->user;
  if (call->self && call->self == p->orc) assert_int_equal(call->self_attachment, 77);
  assert_refused(ondo_object_destroy(call->world, call->self), STATE);
  record_line(p->h.log, call->ticket == p->last ? "halt" : "halt an earlier one");
}

#define WALKER(extra)                                                                                     \
  "Script('Orc', function() Var.far = 3 local ai = StateMachine('AI')\n"                                  \
  "  ai.State('Idle') ai.State('Go').Enter(Host.Walk(Var.far).Into(Local.news), Debug.Log(Local.news))\n" \
  "  On.DamageTaken().Do(ai.Switch('Idle')) " extra " end)"

static void set_off(const porter *p, ondo_handle orc) {
  assert_ok(ondo_machine_enter(p->h.world, orc, host_symbol(&p->h, "AI"), host_symbol(&p->h, "Go"), NULL, 0));
}

static ondo_handle start_walking(porter *p) {
  offer(&p->h, (ondo_function_desc){.signature = "Walk(self, number far) -> text", walk, .cancel = halt});
  host_play(&p->h, WALKER(""));
  assert_null(strstr(explanation(&p->h), "another object's code"));
  const ondo_handle orc = p->orc = host_spawn(&p->h, "Orc");
  assert_ok(ondo_object_attach(p->h.world, orc, 77));
  host_run(&p->h, 1);
  set_off(p, orc);
  host_run(&p->h, 3);
  assert_logged(&p->h, "walk 3\n");
  return orc;
}

TEST(a_script_waits_for_a_pending_call) {
  porter p = {0};
  const ondo_handle orc = start_walking(&p);
  char news[] = "arrived";
  assert_refused(ondo_call_finish(p.h.world, p.last, &NUMBER_VARIANT(1)), TYPE);
  assert_refused(ondo_call_finish(p.h.world, p.last, NULL), TYPE);
  assert_refused(ondo_call_finish(p.h.world, p.last + 1, NULL), NOT_FOUND);
  assert_ok(ondo_call_finish(p.h.world, p.last, &TEXT_VARIANT(news)));
  news[0] = 0;
  assert_refused(ondo_call_fail(p.h.world, p.last, "late"), NOT_FOUND);
  host_run(&p.h, 2);
  assert_logged(&p.h, "arrived\n");

  assert_ok(ondo_variable_set(p.h.world, orc, host_symbol(&p.h, "far"), NUMBER_VARIANT(0)));
  set_off(&p, orc);
  assert_logged(&p.h, "walk 0\nthere already\n");
  host_finish(&p.h);
  assert_logged(&p.h, "");
}

TEST(a_state_change_cancels_a_pending_call) {
  porter p = {0};
  const ondo_handle orc = start_walking(&p);
  assert_ok(ondo_object_damage(p.h.world, orc, 1, NULL));
  host_run(&p.h, 1);
  assert_logged(&p.h, "halt\n");
  assert_refused(ondo_call_finish(p.h.world, p.last, &TEXT_VARIANT("arrived")), NOT_FOUND);

  /* Entering the same state again must not take the old call for the new one. */
  set_off(&p, orc);
  const ondo_ticket first = p.last;
  set_off(&p, orc);
  assert_logged(&p.h, "walk 3\nhalt\nwalk 3\n");
  assert_refused(ondo_call_finish(p.h.world, first, &TEXT_VARIANT("arrived")), NOT_FOUND);
  assert_ok(ondo_object_destroy(p.h.world, orc));
  host_run(&p.h, 1);
  assert_logged(&p.h, "halt\n");
  host_finish(&p.h);
}

TEST(a_restart_cancels_a_pending_call_and_a_loop_makes_the_next) {
  porter p = {0};
  offer(&p.h, (ondo_function_desc){.signature = "Walk(number far) -> text", walk, .cancel = halt});
  host_play(&p.h, "On.Every(2 / 60).Restart().Do(For(2).Do(Host.Walk(Loop.Index())))");
  host_run(&p.h, 4);
  assert_logged(&p.h, "walk 1\nhalt\nwalk 1\n");
  assert_ok(ondo_call_finish(p.h.world, p.last, &TEXT_VARIANT("")));
  host_run(&p.h, 1);
  assert_logged(&p.h, "walk 2\n");
  host_finish(&p.h);
}

TEST(a_pending_call_that_fails_is_reported_at_its_line) {
  porter p = {0};
  const ondo_handle orc = start_walking(&p);
  assert_ok(ondo_call_fail(p.h.world, p.last, "no path"));
  host_run(&p.h, 2);
  assert_contains(p.h.diagnostics, "game/main.lua:2: error: Host.Walk failed: no path");
  set_off(&p, orc);
  assert_logged(&p.h, "walk 3\n");
  host_finish(&p.h);
}

TEST(a_reload_keeps_a_pending_call_and_a_load_makes_it_anew) {
  porter p = {0};
  const char *save;
  size_t size;
  start_walking(&p);
  host_snapshot snapshot = host_take_snapshot(&p.h);
  assert_ok(ondo_save_encode(p.h.world, &save, &size));
  assert_ok(host_edit(&p.h, WALKER("Var.other = 1 On.Ready().Do(Wait(1))")));
  assert_ok(ondo_call_finish(p.h.world, p.last, &TEXT_VARIANT("arrived")));
  host_run(&p.h, 1);
  assert_logged(&p.h, "arrived\n");

  p.orc = 0;
  assert_ok(ondo_save_decode(p.h.world, "save", save, size));
  host_run(&p.h, 2);
  assert_ok(ondo_snapshot_restore(p.h.world, snapshot.bytes, snapshot.size));
  host_run(&p.h, 2);
  assert_logged(&p.h, "walk 3\nhalt\nwalk 3\n");
  assert_ok(host_edit(&p.h, "Script('Orc', function() end)"));
  assert_logged(&p.h, "halt\n");
  free(snapshot.bytes);
  host_finish(&p.h);
}

TEST(a_handler_that_is_switched_off_waits_for_nothing) {
  porter p = {0};
  offer(&p.h, (ondo_function_desc){.signature = "Walk(number far) -> text", walk, .cancel = halt});
  offer(&p.h, (ondo_function_desc){.signature = "Open(number how) -> number", refuse});
  host_play(&p.h,
            "Script('Orc', function() On.Ready().Do(If(Time.Tick().Above(1)).Then(Host.Open(1)), Host.Walk(1)) end)");
  for (int i = 0; i < 2; i++) {
    host_spawn(&p.h, "Orc");
    host_run(&p.h, 1);
  }
  assert_logged(&p.h, "walk 1\nhalt\n");
  host_finish(&p.h);
}

TEST(an_edit_of_its_arguments_makes_a_pending_call_anew) {
  porter p = {0};
  offer(&p.h, (ondo_function_desc){.signature = "Walk(number far) -> text", walk, .cancel = halt});
  host_play(&p.h, "On.Ready().Do(Host.Walk(1))");
  assert_ok(host_edit(&p.h, "On.Ready().Do(Host.Walk(2))"));
  host_run(&p.h, 1);
  assert_logged(&p.h, "walk 1\nhalt\nwalk 2\n");
  host_finish(&p.h);
}

TEST(the_end_of_the_world_cancels_what_is_pending) {
  porter p = {0};
  start_walking(&p);
  host_finish(&p.h);
  assert_logged(&p.h, "halt\n");
}

TEST(pending_calls_allocate_nothing_once_warm) {
  porter p = {0};
  const ondo_handle orc = start_walking(&p);
  uint64_t requests = 0;
  for (int round = 0; round < 20; round++) {
    if (round == 1) requests = p.h.requests;
    assert_ok(ondo_call_finish(p.h.world, p.last, &TEXT_VARIANT("arrived")));
    host_run(&p.h, 1);
    set_off(&p, orc);
    assert_logged(&p.h, "arrived\nwalk 3\n");
  }
  assert_int_equal(p.h.requests, requests);
  host_finish(&p.h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_function_is_a_statement_and_a_value),
      cmocka_unit_test(uses_are_checked_as_the_game_loads),
      cmocka_unit_test(a_bad_signature_is_refused_with_its_cause),
      cmocka_unit_test(every_type_and_any_number_of_arguments_pass),
      cmocka_unit_test(an_object_that_calls_the_host_steps_aside),
      cmocka_unit_test(a_failure_is_reported_once_and_switches_its_handler_off),
      cmocka_unit_test(a_function_may_drive_the_object_that_called_it),
      cmocka_unit_test(a_pure_function_stays_batched_and_changes_no_result),
      cmocka_unit_test(columns_cannot_make_up_an_object),
      cmocka_unit_test(a_script_waits_for_a_pending_call),
      cmocka_unit_test(a_state_change_cancels_a_pending_call),
      cmocka_unit_test(a_restart_cancels_a_pending_call_and_a_loop_makes_the_next),
      cmocka_unit_test(a_pending_call_that_fails_is_reported_at_its_line),
      cmocka_unit_test(a_reload_keeps_a_pending_call_and_a_load_makes_it_anew),
      cmocka_unit_test(the_end_of_the_world_cancels_what_is_pending),
      cmocka_unit_test(pending_calls_allocate_nothing_once_warm),
      cmocka_unit_test(a_handler_that_is_switched_off_waits_for_nothing),
      cmocka_unit_test(an_edit_of_its_arguments_makes_a_pending_call_anew),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
