/* Services, callbacks and data files, as a host meets them. */
#include "host.h"

static ondo_symbol symbol(host *h, const char *name) {
  ondo_symbol found;
  assert_ok(ondo_symbol_get(h->world, name, &found));
  return found;
}

static ondo_variant number(double value) { return (ondo_variant){ONDO_VARIANT_NUMBER, .number = value}; }

TEST(the_host_provides_values_for_the_loads_that_follow) {
  host h = {0};
  host_create(&h, host_desc(&h));
  assert_ok(ondo_provide(h.world, "hp", number(-0.1)));
  assert_ok(ondo_provide(h.world, "hard", (ondo_variant){ONDO_VARIANT_BOOL, .boolean = false}));
  assert_ok(ondo_provide(h.world, "foe", (ondo_variant){ONDO_VARIANT_TEXT, .text = "Big Orc"}));
  assert_ok(ondo_provide(h.world, "wind", (ondo_variant){ONDO_VARIANT_VECTOR2, .vector = {1, 2}}));
  assert_ok(ondo_provide(h.world, "tint", (ondo_variant){ONDO_VARIANT_COLOR, .vector = {1, 0.5, 0, 1}}));
  host_play(&h, "Var.hp = 10 * Inject('hp') Script('Big Orc') assert(next(Game.Arg) == nil)\n"
                "On.Ready().Do(Debug.Log(Var.hp, Inject('hard'), Prefab.Instantiate(Inject('foe')), Inject('tint'),\n"
                "  Inject('wind') * Inject('wind').y, Inject('wind').Dot(Vector2.up), Inject('hp').Is(-0.1)))\n"
                "When.Reloaded().Do(Debug.Log(Var.hp))");
  assert_ok(ondo_provide(h.world, "hp", number(3)));
  assert_ok(ondo_reload(h.world, NULL));
  assert_string_equal(h.log, "-1falseBig Orc(1, 0.5, 0, 1)(2, 4)2true\n30\n");

  assert_int_equal(host_load(&h, "Provide('hp', 1)"), ONDO_ERROR_SCRIPT);
  assert_int_equal(host_load(&h, "Inject('wnid')"), ONDO_ERROR_SCRIPT);
  assert_string_equal(h.diagnostics, "game/main.lua:1: error: 'hp' is already provided by the host\n"
                                     "game/main.lua:1: error: nothing provides 'wnid'; did you mean 'wind'?\n");
  assert_int_equal(ondo_provide(NULL, "a", number(1)), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_provide(h.world, NULL, number(1)), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_provide(h.world, "a", (ondo_variant){ONDO_VARIANT_TEXT}), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_provide(h.world, "a", (ondo_variant){ONDO_VARIANT_OBJECT}), ONDO_ERROR_TYPE);
  assert_int_equal(ondo_provide(h.world, "a", (ondo_variant){0}), ONDO_ERROR_TYPE);
  host_finish(&h);
}

TEST(the_users_of_an_anchor_hear_when_the_host_repoints_it) {
  host h = {0};
  ondo_handle knight, queen, found = 1;
  host_create(&h, host_desc(&h));
  const ondo_symbol leader = symbol(&h, "leader");
  assert_int_equal(ondo_anchor_get(h.world, leader, &found), ONDO_ERROR_STATE);
  host_play(&h, "When.Changed(Inject('leader')).Do(Debug.Log(Inject('leader'), Inject('leader').Var.hp))\n"
                "Script('Knight', function() Var.hp = 5 end) Script('Queen', function() Var.hp = 9 end)\n"
                "Anchor('leader')");
  assert_ok(ondo_anchor_get(h.world, leader, &found));
  assert_int_equal(found, 0);
  assert_ok(ondo_object_spawn(h.world, symbol(&h, "Knight"), &knight));
  assert_ok(ondo_object_spawn(h.world, symbol(&h, "Queen"), &queen));
  assert_ok(ondo_anchor_set(h.world, leader, knight));
  host_run(&h, 2);
  assert_ok(ondo_anchor_set(h.world, leader, queen));
  host_run(&h, 1);
  assert_ok(ondo_reload(h.world, NULL));
  assert_ok(ondo_anchor_get(h.world, leader, &found));
  assert_int_equal(found, queen);
  assert_ok(ondo_object_destroy(h.world, queen));
  host_run(&h, 1);
  assert_string_equal(h.log, "Knight5\nQueen9\nnone0\n");
  assert_ok(ondo_anchor_get(h.world, leader, &found));
  assert_int_equal(found, 0);

  assert_int_equal(ondo_anchor_set(h.world, leader, queen), ONDO_ERROR_NOT_FOUND);
  assert_int_equal(ondo_anchor_set(h.world, symbol(&h, "hp"), knight), ONDO_ERROR_NOT_FOUND);
  assert_int_equal(ondo_anchor_set(h.world, symbol(&h, "unheard of"), knight), ONDO_ERROR_NOT_FOUND);
  assert_int_equal(ondo_anchor_set(h.world, 0, knight), ONDO_ERROR_ARGUMENT);
  assert_int_equal(ondo_anchor_get(h.world, leader, NULL), ONDO_ERROR_ARGUMENT);
  host_finish(&h);
}

/* ---- Host functions as callbacks ---- */

static ondo_status scale(ondo_call *call) {
  call->result.number = call->arguments[0].number * (double)strlen(call->arguments[1].text) + call->arguments[2].number;
  return ONDO_OK;
}

static ondo_status ask(ondo_call *call) {
  *(ondo_ticket *)call->user = call->ticket;
  return strcmp(call->arguments[0].text, "why") ? ONDO_ERROR_ARGUMENT : ONDO_PENDING;
}

static void ignore(const ondo_call *call) { (void)call; }

#define SCALE "Scale(number by, text word, number plus = 0.5) -> number"

TEST(a_host_function_is_a_callback_too) {
  host h = {.files[1] = {"game/trap.json", "{ \"call\": \"Host.Scale\", \"with\": { \"word\": \"four\" } }"}};
  ondo_ticket ticket = 0;
  host_create(&h, host_desc(&h));
  assert_ok(ondo_register(h.world, SCALE, scale, NULL));
  const ondo_function_desc asking = {.size = sizeof asking,
                                     .signature = "Ask(text what) -> number",
                                     .function = ask,
                                     .user = &ticket,
                                     .cancel = ignore};
  assert_ok(ondo_register_function(h.world, &asking));
  host_play(&h, "local scale = Callback('Host.Scale')\n"
                "On.Ready().Do(Debug.Log(scale.Run('ab', 3), ' ', scale.Bind { plus = 1 }.Bind('abc').Run(2)),\n"
                "  Data.Load('trap.json', 'callback').Run(10).Into(Local.x), scale.Run(1, ''), Debug.Log(Local.x),\n"
                "  Callback('Host.Ask').Bind(IfElse(Time.Tick().Below(99), 'why', 'late')).Run().Into(Local.x),\n"
                "  Debug.Log(Local.x))");
  host_run(&h, 2);
  assert_ok(ondo_call_finish(h.world, ticket, &(ondo_variant){ONDO_VARIANT_NUMBER, .number = 42}));
  host_run(&h, 1);
  assert_string_equal(h.log, "6.5 7\n40.5\n42\n");
  assert_string_equal(h.diagnostics, "");
  host_finish(&h);
}

#define CROWD                                                                                                          \
  "Data.Type('Go', { fields = { by = 'callback' }, blocks = function(go) return go.by.Run(Var.x) end })\n"             \
  "local pace = Data.Load('pace.json', { type = 'Go', switch = true })\n"                                              \
  "Routine('Half(number x) -> number', If(Routine.Arg.x.Below(1)).Then(Return(9)), Return(Routine.Arg.x / 2))\n"       \
  "Script('Unit', function() Var.x = 1\n"                                                                              \
  "  On.Update().Do(pace.Switch(IfElse(Random.Chance(0.5), 'a', 'b')), Var.x.Set(pace.Blocks() + Inject('o').Id()))\n" \
  "end) Anchor('o') On.Ready().Do(For(300).Do(Prefab.Instantiate('Unit')))"

static void create_crowd(host *h) {
  h->files[0] = (host_file){"game/main.lua", CROWD};
  h->files[1] = (host_file){"game/pace.json", "{ \"initial\": \"a\", \"options\": { \"a\": { \"by\": \"Half\" },"
                                              "\"b\": { \"by\": { \"call\": \"Host.Scale\", \"with\": { \"word\": "
                                              "\"ab\" } } } } }"};
  host_create(h, host_desc(h));
  assert_ok(
      ondo_register_function(h->world, &(ondo_function_desc){sizeof(ondo_function_desc), SCALE, scale, .pure = true}));
}

TEST(callbacks_and_switches_stay_batched_and_allocate_nothing) {
  host h = {0};
  const char *text;
  create_crowd(&h);
  host_play(&h, CROWD);
  assert_ok(ondo_explain(h.world, ONDO_EXPLAIN_TEXT, &text));
  assert_non_null(strstr(text, "On.Update: batched\n"));
  host_run(&h, 2);
  const uint64_t requests = h.requests;
  host_run(&h, 50);
  assert_int_equal(h.requests, requests);
  host_finish(&h);
}

TEST(a_wired_game_survives_refused_allocations) {
  for (uint64_t refused = 1;; refused += 1 + refused / 50) {
    host h = {0};
    create_crowd(&h);
    h.first_refused = h.last_refused = h.requests + refused;
    ondo_status status = ondo_provide(h.world, "unused", number(1));
    if (status == ONDO_OK) status = ondo_compile(h.world, "game");
    const bool reached = h.requests >= h.first_refused;
    assert_true(status == ONDO_OK || (reached && status == ONDO_ERROR_MEMORY));
    host_finish(&h);
    if (!reached) break;
  }
}

/* ---- The brawler ---- */

static const char *edited_hero;

static ondo_status read_brawler(void *user, const char *path, ondo_file *file) {
  (void)user;
  if (edited_hero && strstr(path, "/hero.json")) return ondo_file_append(file, edited_hero, strlen(edited_hero));
  FILE *stream = fopen(path, "rb");
  if (!stream) return ONDO_ERROR_NOT_FOUND;
  char bytes[4096];
  for (size_t size; (size = fread(bytes, 1, sizeof bytes, stream));) ondo_file_append(file, bytes, size);
  fclose(stream);
  return ONDO_OK;
}

static void tap(host *h, const char *key) {
  ondo_input_event event = {ONDO_INPUT_KEY, ondo_input_code(ONDO_INPUT_KEY, key), true};
  assert_ok(ondo_input_push(h->world, &event));
  event.down = false;
  assert_ok(ondo_input_push(h->world, &event));
  h->log[0] = '\0';
  host_run(h, 1);
}

static ondo_status edit_hero(host *h, const char *json) {
  ondo_status status = ONDO_OK;
  edited_hero = json;
  for (int look = 0; look < 3 && status == ONDO_OK; look++) status = ondo_watch(h->world, 1);
  return status;
}

TEST(the_brawlers_shift_move_follows_its_file_while_the_game_runs) {
  host h = {0};
  ondo_world_desc desc = host_desc(&h);
  desc.read_file = read_brawler;
  host_create(&h, desc);
  assert_ok(ondo_set_argument(h.world, "trace", "1"));
  assert_ok(ondo_load(h.world, ONDO_TESTS_FOLDER "/../samples/brawler"));
  host_run(&h, 1);
  tap(&h, "J");
  host_run(&h, 7);
  tap(&h, "Left Shift");
  assert_string_equal(h.log, "10 Hero#4 starts Dodge\n");
  host_run(&h, 39);

  assert_int_equal(edit_hero(&h, "{ \"shift\": { \"type\": \"MultiShift\", \"shifts\": [\"Dodge\", \"Sprnt\"] } }"),
                   ONDO_ERROR_SCRIPT);
  assert_non_null(strstr(h.diagnostics, "hero.json: error: shift.shifts[1]: 'Sprnt' is not a type"));
  assert_ok(edit_hero(&h, "{ \"shift\": { \"type\": \"MultiShift\", \"shifts\": [\"Dodge\", \"Sprint\"] } }"));
  host_run(&h, 10);
  tap(&h, "Left Shift");
  assert_string_equal(h.log, "60 Hero#4 starts Dodge\n60 Hero#4 starts Sprint\n");
  host_finish(&h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_host_provides_values_for_the_loads_that_follow),
      cmocka_unit_test(the_users_of_an_anchor_hear_when_the_host_repoints_it),
      cmocka_unit_test(a_host_function_is_a_callback_too),
      cmocka_unit_test(callbacks_and_switches_stay_batched_and_allocate_nothing),
      cmocka_unit_test(a_wired_game_survives_refused_allocations),
      cmocka_unit_test(the_brawlers_shift_move_follows_its_file_while_the_game_runs),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
