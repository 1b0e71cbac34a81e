/* ondo_objects.h, and the parts of ondo.h that a host with its own entities and physics uses. */
#include "host.h"

#define NAME(text) host_symbol(&h, text)
#define SET(object, name, value) ondo_variable_set(h.world, object, NAME(name), value)

static ondo_object_info describe(const host *h, ondo_handle object) {
  ondo_object_info info = {sizeof info};
  assert_ok(ondo_object_describe(h->world, object, &info));
  return info;
}

/* ---- Names, creation and variables ---- */

TEST(a_symbol_outlasts_reloads_and_loads) {
  host h = {0};
  host_create(&h, host_desc(&h));
  const ondo_symbol hp = NAME("hp");
  assert_int_equal(NAME("hp"), hp);
  assert_string_equal(ondo_symbol_name(h.world, hp), "hp");
  assert_null(ondo_symbol_name(h.world, hp + 1));

  ondo_variant value;
  host_play(&h, "Script('Orc', function() Var.hp = 5 end)");
  const ondo_handle orc = host_spawn(&h, "Orc");
  assert_ok(ondo_variable_set(h.world, orc, hp, NUMBER_VARIANT(3)));
  assert_ok(host_edit(&h, "Script('Elf', function() end) Script('Orc', function() Var.age = 1 Var.hp = 5 end)"));
  assert_ok(ondo_variable_get(h.world, orc, hp, &value));
  assert_same_double(value.number, 3);

  host_play(&h, "GVar.hp = 9");
  assert_refused(ondo_variable_get(h.world, orc, hp, &value), NOT_FOUND);
  assert_ok(ondo_variable_get(h.world, ONDO_GLOBALS, hp, &value));
  assert_same_double(value.number, 9);
  host_finish(&h);
}

TEST(a_load_gives_out_no_handle_of_the_game_before) {
  host h = {0};
  host_play(&h, "Script('Orc', function() end)");
  const ondo_handle old = host_spawn(&h, "Orc");
  for (int load = 0; load < 3; load++) {
    host_play(&h, "Script('Elf', function() end)");
    for (int i = 0; i < 3; i++) host_spawn(&h, "Elf");
    assert_refused(ondo_object_destroy(h.world, old), NOT_FOUND);
  }
  host_finish(&h);
}

TEST(an_object_is_set_up_before_it_gets_ready) {
  host h = {0};
  host_play(&h, "Script('Orc', function() Capacity(1) Var.hp = 5\n"
                "  On.Ready().Do(Debug.Log(Var.hp, ' of player ', Object.Player()))\n"
                "  On.Disable().Do(Debug.Log('off')) On.Destroy().Do(Debug.Log('gone')) end)");
  const ondo_handle orc = host_spawn(&h, "Orc");
  assert_ok(SET(orc, "hp", NUMBER_VARIANT(7)));
  assert_ok(ondo_object_set_player(h.world, orc, 2));
  assert_refused(ondo_object_set_player(h.world, orc, 9), ARGUMENT);
  assert_refused(ondo_object_spawn(h.world, NAME("Orc"), NULL), ROOM);
  assert_refused(ondo_object_spawn(h.world, NAME("Main"), NULL), ROOM);
  assert_refused(ondo_object_spawn(h.world, NAME("Elf"), NULL), NOT_FOUND);
  assert_logged(&h, "");
  assert_ok(ondo_world_settle(h.world));
  assert_logged(&h, "7 of player 2\n");

  assert_ok(ondo_object_enable(h.world, orc, false));
  assert_false(describe(&h, orc).enabled);
  host_run(&h, 1);
  assert_ok(ondo_object_destroy(h.world, orc));
  host_run(&h, 1);
  assert_logged(&h, "off\ngone\n");
  assert_int_not_equal(host_spawn(&h, "Orc"), orc);
  assert_refused(ondo_object_destroy(h.world, orc), NOT_FOUND);
  host_finish(&h);
}

TEST(variables_of_every_type_go_both_ways) {
  host h = {0};
  host_play(&h, "Game { space = '3d' } Script('Orc', function() end)\n"
                "GVar.n = 0 GVar.b = false GVar.t = '' GVar.v2 = Vector2.zero GVar.v3 = Vector3.zero\n"
                "GVar.r = Rotation(0, 0, 0) GVar.c = Color('#000') GVar.o = Object.None\n"
                "On.Update().Do(Debug.Log(GVar.n, GVar.b, GVar.t, GVar.v2, GVar.v3, GVar.o))");
  const struct {
    const char *name;
    ondo_variant value;
  } all[] = {{"n", NUMBER_VARIANT(1.5)},
             {"b", {ONDO_VARIANT_BOOL, .boolean = true}},
             {"t", TEXT_VARIANT("é")},
             {"v2", {ONDO_VARIANT_VECTOR2, .vector = {1, 2}}},
             {"v3", {ONDO_VARIANT_VECTOR3, .vector = {1, 2, 3}}},
             {"r", {ONDO_VARIANT_ROTATION, .vector = {0, 1, 0, 0}}},
             {"c", {ONDO_VARIANT_COLOR, .vector = {1, 0.5, 0, 1}}},
             {"o", {ONDO_VARIANT_OBJECT, .object = host_spawn(&h, "Orc")}}};
  for (int i = 0; i < ONDO_COUNT(all); i++) {
    assert_ok(SET(ONDO_GLOBALS, all[i].name, all[i].value));
    assert_refused(SET(ONDO_GLOBALS, all[i].name, all[(i + 1) % ONDO_COUNT(all)].value), TYPE);
    const ondo_variant read = host_get(&h, ONDO_GLOBALS, all[i].name);
    assert_int_equal(read.type, all[i].value.type);
    if (read.type == ONDO_VARIANT_TEXT) assert_string_equal(read.text, "é");
    if (read.type != ONDO_VARIANT_TEXT && read.type != ONDO_VARIANT_BOOL)
      assert_memory_equal(read.vector, all[i].value.vector, sizeof(double));
  }
  host_run(&h, 1);
  assert_logged(&h, "1.5trueé(1, 2)(1, 2, 3)Orc\n");
  assert_refused(SET(ONDO_GLOBALS, "t", TEXT_VARIANT(NULL)), ARGUMENT);
  assert_refused(SET(all[7].value.object, "n", NUMBER_VARIANT(1)), NOT_FOUND);
  host_finish(&h);
}

TEST(a_list_is_set_whole_or_not_at_all) {
  host h = {0};
  host_play(&h, "Script('Orc', function() Var.words = List('text', 3, { 'old' })\n"
                "  On.Update().Do(ForEach(Var.words).Do(Debug.Log(Loop.Item()))) end)");
  const ondo_handle orc = host_spawn(&h, "Orc");
  ondo_variant items[] = {TEXT_VARIANT("a"), TEXT_VARIANT("b"), NUMBER_VARIANT(3), TEXT_VARIANT("d")};
  size_t count;
  assert_refused(ondo_list_set(h.world, orc, NAME("words"), items, 4), ROOM);
  assert_refused(ondo_list_set(h.world, orc, NAME("words"), items, 3), TYPE);
  assert_refused(SET(orc, "words", items[0]), TYPE);
  host_run(&h, 1);
  assert_ok(ondo_list_set(h.world, orc, NAME("words"), items, 2));
  host_run(&h, 1);
  assert_logged(&h, "old\na\nb\n");
  assert_refused(ondo_list_get(h.world, orc, NAME("words"), NULL, 0, &count), ROOM);
  assert_ok(ondo_list_get(h.world, orc, NAME("words"), items + 2, count, &count));
  assert_int_equal(count, 2);
  assert_string_equal(items[3].text, "b");
  host_finish(&h);
}

TEST(the_schema_lists_what_the_game_declares) {
  host h = {0};
  host_play(&h, "GVar.score = 0 Message.Declare('Hit', { by = Object.None }) Input.Axis('Turn', 'pad:leftx')\n"
                "Script('Orc', function() Tag('Foe') Var.path = List('vector2', 4)\n"
                "  StateMachine('AI').State('Idle') Action('Jab') On.Message('Hit').Do(Debug.Log(1)) end)");
  const ondo_symbol orc = NAME("Orc");
  const ondo_declaration wanted[] = {{0, ONDO_DECLARED_VARIABLE, NAME("score"), .type = ONDO_VARIANT_NUMBER},
                                     {0, ONDO_DECLARED_SCRIPT, orc},
                                     {0, ONDO_DECLARED_TAG, NAME("Foe"), orc},
                                     {0, ONDO_DECLARED_VARIABLE, NAME("path"), orc, 0, ONDO_VARIANT_VECTOR2, 4},
                                     {0, ONDO_DECLARED_MACHINE, NAME("AI"), orc},
                                     {0, ONDO_DECLARED_STATE, NAME("Idle"), orc, NAME("AI")},
                                     {0, ONDO_DECLARED_ACTION, NAME("Jab"), orc},
                                     {0, ONDO_DECLARED_MESSAGE, NAME("Hit")},
                                     {0, ONDO_DECLARED_MESSAGE_FIELD, NAME("by"), 0, NAME("Hit"), ONDO_VARIANT_OBJECT},
                                     {0, ONDO_DECLARED_INPUT, NAME("Turn"), .type = ONDO_VARIANT_NUMBER}};
  ondo_declaration all[32];
  size_t count = 0;
  do all[count].size = sizeof *all;
  while (ondo_declaration_get(h.world, count, &all[count]) == ONDO_OK && ++count < ONDO_COUNT(all));
  /* The others are Main and the five ready-made input actions. */
  assert_int_equal(count, ONDO_COUNT(wanted) + 6);
  for (const ondo_declaration *w = wanted; w < wanted + ONDO_COUNT(wanted); w++) {
    int found = 0;
    for (const ondo_declaration *d = all; d < all + count; d++)
      found += d->kind == w->kind && d->name == w->name && d->script == w->script && d->owner == w->owner &&
               d->type == w->type && d->capacity == w->capacity;
    if (found != 1) fail_msg("%s is listed %d times", ondo_symbol_name(h.world, w->name), found);
  }
  host_finish(&h);
}

/* ---- The listener ---- */

static void hear(host *h, const char *sign, const ondo_object_info *object) {
  char line[64];
  snprintf(line, sizeof line, "%s%s#%d@%d", sign, ondo_symbol_name(h->world, object->script), (int)object->id,
           (int)object->attachment);
  record_line(h->log, line);
}

static void hear_creation(void *user, ondo_world *world, const ondo_object_info *object) {
  hear(user, "+", object);
  assert_ok(ondo_object_attach(world, object->handle, 100 + object->id));
  assert_refused(ondo_tick(world), STATE);
}

static void hear_removal(void *user, ondo_world *world, const ondo_object_info *object) {
  assert_int_equal(ondo_object_attach(world, object->handle, 0), object->gone ? ONDO_ERROR_STATE : ONDO_OK);
  hear(user, "-", object);
}

static void play_and_listen(host *h, const char *source) {
  host_create(h, host_desc(h));
  assert_ok(ondo_listen_to_objects(h->world, &(ondo_listener){sizeof(ondo_listener), h, hear_creation, hear_removal}));
  host_play(h, source);
}

#define SPARKS                                                                                     \
  "Script('Spark', function() On.Ready().Do(Debug.Log('ready'), Wait(2 / 60), Object.Destroy())\n" \
  "  On.Destroy().Do(Debug.Log('bye')) end) On.Ready().Do(Prefab.Instantiate('Spark'))"

TEST(the_host_hears_of_every_creation_and_removal) {
  host h = {0};
  play_and_listen(&h, SPARKS);
  assert_logged(&h, "+Main#1@0\n+Spark#2@0\nready\n");
  assert_refused(ondo_listen_to_objects(h.world, &(ondo_listener){sizeof(ondo_listener)}), STATE);
  host_run(&h, 2);
  assert_logged(&h, "bye\n-Spark#2@102\n");
  host_spawn(&h, "Spark");
  assert_ok(ondo_world_settle(h.world));
  assert_ok(host_edit(&h, ""));
  assert_logged(&h, "+Spark#3@0\nready\n-Spark#3@103\n");
  assert_ok(host_load(&h, ""));
  assert_logged(&h, "-Main#1@101\n+Main#1@0\n");
  host_finish(&h);
  assert_logged(&h, "-Main#1@101\n");
}

TEST(a_rewind_and_a_load_are_heard_of_too) {
  host h = {0};
  const char *save;
  size_t size;
  play_and_listen(&h, SPARKS);
  host_snapshot snapshot = host_take_snapshot(&h);
  assert_ok(ondo_save_encode(h.world, &save, &size));
  host_run(&h, 2);
  host_spawn(&h, "Spark");
  host_run(&h, 1);
  h.log[0] = 0;
  assert_ok(ondo_snapshot_restore(h.world, snapshot.bytes, snapshot.size));
  assert_logged(&h, "-Spark#3@103\n+Spark#2@0\n");
  assert_ok(ondo_save_decode(h.world, "save", save, size));
  assert_logged(&h, "-Main#1@101\n-Spark#2@102\n+Main#1@0\n+Spark#2@0\n");
  free(snapshot.bytes);
  host_finish(&h);
}

typedef struct census {
  ondo_handle alive[512];
  int count;
} census;

static void count_in(void *user, ondo_world *world, const ondo_object_info *object) {
  census *c = user;
  assert_int_equal(object->attachment, 0);
  assert_ok(ondo_object_attach(world, object->handle, object->handle ^ object->id));
  assert_true(c->count < ONDO_COUNT(c->alive));
  c->alive[c->count++] = object->handle;
}

static void count_out(void *user, ondo_world *world, const ondo_object_info *object) {
  census *c = user;
  int at = 0;
  (void)world;
  while (at < c->count && c->alive[at] != object->handle) at++;
  assert_true(at < c->count);
  assert_int_equal(object->attachment, object->handle ^ object->id);
  c->alive[at] = c->alive[--c->count];
}

#define FAMILIES                                                                                                    \
  "Script('Part', function() end)\n"                                                                                \
  "Script('Cell', function() Child('part', 'Part') On.Update().Do(If(Random.Chance(0.2)).Then(Object.Destroy()),\n" \
  "  If(Random.Chance(0.15)).Then(Prefab.Instantiate('Cell'))) end)\n"                                              \
  "On.Every(0.5).Do(Scene.Load('Cell'))\n"

TEST(what_the_host_has_heard_is_what_exists) {
  for (uint64_t seed = 1; seed <= 10; seed++) {
    host h = {0};
    census c = {0};
    uint64_t random = seed;
    host_create(&h, host_desc(&h));
    assert_ok(ondo_listen_to_objects(h.world, &(ondo_listener){sizeof(ondo_listener), &c, count_in, count_out}));
    host_play(&h, FAMILIES);
    host_snapshot snapshot = host_take_snapshot(&h);
    for (int step = 0; step < 150; step++) {
      const int choice = random_below(&random, 30);
      const char *save;
      size_t size;
      if (choice == 0) free(snapshot.bytes);
      if (choice == 0) snapshot = host_take_snapshot(&h);
      if (choice == 1) assert_ok(ondo_snapshot_restore(h.world, snapshot.bytes, snapshot.size));
      if (choice == 2) assert_ok(ondo_save_encode(h.world, &save, &size));
      if (choice == 2) assert_ok(ondo_save_decode(h.world, "save", save, size));
      if (choice == 3) assert_ok(host_edit(&h, step % 2 ? FAMILIES : "Script('Moss', function() end)" FAMILIES));
      if (choice >= 20) host_spawn(&h, "Cell");
      if (choice >= 27) assert_ok(ondo_object_destroy(h.world, host_spawn(&h, "Cell")));
      if (choice > 3) host_run(&h, 1);
      assert_int_equal(c.count, host_stats(&h).objects);
      for (int i = 0; i < c.count; i++)
        assert_int_equal(describe(&h, c.alive[i]).attachment, c.alive[i] ^ describe(&h, c.alive[i]).id);
    }
    free(snapshot.bytes);
    host_finish(&h);
    assert_int_equal(c.count, 0);
  }
}

TEST(a_lack_of_memory_only_delays_the_news) {
  for (uint64_t refused = 1; refused <= 6; refused++) {
    host h = {0};
    census c = {0};
    host_create(&h, host_desc(&h));
    assert_ok(ondo_listen_to_objects(h.world, &(ondo_listener){sizeof(ondo_listener), &c, count_in, count_out}));
    host_play(&h, "Script('Orc', function() end)");
    for (int i = 0; i < 50; i++) host_spawn(&h, "Orc");
    h.first_refused = h.last_refused = h.requests + refused;
    host_run(&h, 2);
    assert_int_equal(c.count, 51);
    host_finish(&h);
  }
}

/* ---- Messages, machines and actions ---- */

TEST(messages_and_damage_reach_their_handlers) {
  host h = {0};
  host_play(&h, "Message.Declare('Hit', { force = 1, by = 'wind' })\n"
                "Script('Orc', function() On.Message('Hit').Do(Debug.Log(Object.Self().Id(), Message.Arg.by, "
                "Message.Arg.force))\n"
                "  On.DamageTaken().Do(Debug.Log(Event.Amount(), Event.HitPoint())) end)");
  const ondo_handle first = host_spawn(&h, "Orc"), second = host_spawn(&h, "Orc");
  const ondo_named_variant by = {NAME("by"), TEXT_VARIANT("rock")}, wrong = {NAME("force"), by.value},
                           unknown = {NAME("speed"), by.value};
  assert_ok(ondo_message_send(h.world, second, NAME("Hit"), &by, 1));
  assert_refused(ondo_message_send(h.world, second, NAME("Hit"), &wrong, 1), TYPE);
  assert_refused(ondo_message_send(h.world, second, NAME("Hit"), &unknown, 1), NOT_FOUND);
  for (int i = 0; i < 2; i++) assert_refused(ondo_message_send(h.world, second, NAME("Hitt"), NULL, 0), NOT_FOUND);
  assert_string_equal(
      h.diagnostics,
      "game/main.lua: warning: the host sends 'Hit' with 'speed', which is no field of it\n"
      "game/main.lua: warning: the host sends 'Hitt', but there is no such message; did you mean 'Hit'?\n");
  host_run(&h, 1);
  assert_logged(&h, "3rock1\n");
  assert_ok(ondo_message_broadcast(h.world, NAME("Hit"), NULL, 0));
  host_run(&h, 1);
  assert_logged(&h, "2wind1\n3wind1\n");
  assert_ok(ondo_object_damage(h.world, first, 4, (double[]){1, 2}));
  assert_ok(ondo_object_damage(h.world, first, 5, NULL));
  host_run(&h, 1);
  assert_logged(&h, "4(1, 2)\n5(0, 0)\n");
  host_finish(&h);
}

static const char *current(const host *h, ondo_handle object, const char *machine) {
  ondo_symbol state;
  assert_ok(ondo_machine_current(h->world, object, host_symbol(h, machine), &state));
  return state ? ondo_symbol_name(h->world, state) : "";
}

/* A state that asks for something gives its script a queue, and the host's requests then take another way. */
static const char *const machine_games[] = {"", "ai.State('Other').Enter(ai.Switch('Idle')).To('Other').After(9)"};

TEST(the_host_drives_machines) {
  for (int i = 0; i < ONDO_COUNT(machine_games); i++) {
    host h = {0};
    char source[1024];
    snprintf(source, sizeof source,
             "Script('Orc', function() local ai = StateMachine('AI')\n"
             "  ai.State('Idle').Exit(Debug.Log('up'))\n"
             "  ai.State('Chase').Args { speed = 6, cry = 'ho' }.Enter(Debug.Log(State.Arg.cry, State.Arg.speed), "
             "Wait(0), Debug.Log('on'))\n"
             "  PriorityMachine('Mood').State('Sad', 1).Exit(Debug.Log('cheered')) %s end)",
             machine_games[i]);
    assert_ok(host_load(&h, source));
    const ondo_handle orc = host_spawn(&h, "Orc");
    const ondo_named_variant speed = {NAME("speed"), NUMBER_VARIANT(9)}, wrong = {NAME("cry"), speed.value};
    assert_refused(ondo_machine_enter(h.world, orc, NAME("AI"), NAME("Chase"), NULL, 0), STATE);
    host_run(&h, 1);
    assert_refused(ondo_machine_enter(h.world, orc, NAME("AI"), NAME("Chase"), &wrong, 1), TYPE);
    assert_refused(ondo_machine_enter(h.world, orc, NAME("AI"), NAME("Sad"), NULL, 0), NOT_FOUND);
    assert_refused(ondo_machine_pop(h.world, orc, NAME("AI"), NAME("Idle")), TYPE);
    assert_string_equal(current(&h, orc, "AI"), "Idle");
    assert_ok(ondo_machine_enter(h.world, orc, NAME("AI"), NAME("Chase"), &speed, 1));
    assert_logged(&h, "up\nho9\n");
    assert_string_equal(current(&h, orc, "AI"), "Chase");
    host_run(&h, 1);
    assert_logged(&h, "on\n");

    assert_ok(ondo_machine_enter(h.world, orc, NAME("Mood"), NAME("Sad"), NULL, 0));
    assert_string_equal(current(&h, orc, "Mood"), "Sad");
    assert_ok(ondo_machine_pop(h.world, orc, NAME("Mood"), NAME("Sad")));
    assert_string_equal(current(&h, orc, "Mood"), "");
    assert_logged(&h, "cheered\n");
    host_finish(&h);
  }
}

TEST(the_host_drives_actions_by_their_rules) {
  host h = {0};
  bool active;
  host_play(&h, "Script('Orc', function() "
                "Action('Jab').Start(Debug.Log('jab')).End(Debug.Log('end')).Canceled(Debug.Log('cut'))\n"
                "  Action('Walk') Action.Group('All', { 'Jab', 'Walk' }) Action.Rule('Jab').Blocks('Walk')\n"
                "  On.ActionRefused('Walk').Do(Debug.Log('by ', Action.Blocker())) end)");
  const ondo_handle orc = host_spawn(&h, "Orc");
  host_run(&h, 1);
  assert_ok(ondo_action_activate(h.world, orc, NAME("Jab")));
  assert_ok(ondo_action_activate(h.world, orc, NAME("Walk")));
  assert_ok(ondo_action_is_active(h.world, orc, NAME("Walk"), &active));
  assert_false(active);
  assert_ok(ondo_action_is_active(h.world, orc, NAME("All"), &active));
  assert_true(active);
  assert_ok(ondo_action_deactivate(h.world, orc, NAME("Jab")));
  assert_ok(ondo_action_activate(h.world, orc, NAME("Jab")));
  assert_ok(ondo_action_cancel(h.world, orc, NAME("All")));
  assert_logged(&h, "jab\nby Jab\nend\njab\ncut\n");
  assert_refused(ondo_action_activate(h.world, orc, NAME("All")), TYPE);
  assert_refused(ondo_action_activate(h.world, orc, NAME("Fly")), NOT_FOUND);
  host_finish(&h);
}

/* ---- Transforms ---- */

typedef struct entity {
  char flag;
  float position[3], before[3], rotation[4];
  ondo_handle handle;
  uint64_t attachment;
} entity;

#define MEMBER(array, member) \
  { &(array)[0].member, sizeof(array)[0] }

TEST(transforms_are_exported_with_the_pose_before) {
  host h = {0};
  entity e[3] = {0};
  size_t count;
  const ondo_transforms to = {sizeof to,
                              .handles = MEMBER(e, handle),
                              .positions = MEMBER(e, position),
                              .rotations = MEMBER(e, rotation),
                              .attachments = MEMBER(e, attachment),
                              .previous_positions = MEMBER(e, before)};
  host_play(&h, "Game { space = '3d' } Script('Rock', function() end)\n"
                "Script('Orc', function() Tag('Foe') On.Update().Do(Transform.MoveBy(Vector3(1, 0, 2))) end)");
  host_spawn(&h, "Rock");
  host_spawn(&h, "Orc");
  assert_ok(ondo_object_attach(h.world, host_spawn(&h, "Orc"), UINT64_MAX));
  host_run(&h, 1);
  assert_refused(ondo_transforms_export_kind(h.world, 0, &to, 3, &count), ROOM);
  assert_int_equal(count, 4);
  assert_refused(ondo_transforms_export_kind(h.world, NAME("Elf"), &to, 3, &count), NOT_FOUND);
  assert_ok(ondo_transforms_export_kind(h.world, NAME("Foe"), &to, 3, &count));
  assert_int_equal(count, 2);
  assert_true(e[1].attachment == UINT64_MAX && !e[0].attachment);
  assert_memory_equal(e[1].before, e[1].position, sizeof e[1].before);

  assert_ok(ondo_object_destroy(h.world, e[0].handle));
  assert_ok(ondo_advance(h.world, 1.25 / 60));
  assert_ok(ondo_transforms_export(h.world, &to, 3));
  assert_float_equal(ondo_tick_fraction(h.world), 0.25, 1e-6);
  assert_memory_equal(e[1].before, ((float[]){1, 0, 2}), sizeof e[1].before);
  assert_memory_equal(e[1].position, ((float[]){2, 0, 4}), sizeof e[1].position);
  assert_memory_equal(e[1].rotation, ((float[]){0, 0, 0, 1}), sizeof e[1].rotation);
  assert_memory_equal(e[0].position, ((float[]){1, 0, 2}), sizeof e[0].position);
  host_finish(&h);
}

TEST(nothing_blends_from_where_a_teleported_object_or_its_child_was) {
  for (int teleports = 0; teleports < 2; teleports++) {
    host h = {0};
    ondo_handle handles[3];
    float goal[2] = {1, 0}, before[3][2];
    size_t count;
    const ondo_transforms to = {sizeof to, .handles = {handles}, .previous_positions = {before}};
    const ondo_transforms from = {sizeof from, .handles = {&handles[2]}, .positions = {goal}, .teleports = teleports};
    host_play(&h, "Script('Hat', function() Draw.Circle {} end) Script('Orc', function() Child('hat', 'Hat') end)\n"
                  "On.Ready().Do(Prefab.Instantiate('Orc'))");
    assert_ok(ondo_transforms_export_kind(h.world, 0, &to, 3, &count));
    host_run(&h, 2);
    assert_ok(ondo_transforms_import(h.world, &from, 1));
    assert_ok(ondo_transforms_export(h.world, &to, 3));
    assert_true(before[1][0] == teleports && before[2][0] == teleports);
    ondo_picture picture = {sizeof picture};
    assert_ok(ondo_picture_get(h.world, 0.5, &picture));
    assert_true(picture.draws->x == (teleports ? 1 : 0.5));
    host_finish(&h);
  }
}

TEST(importing_carries_children_and_passes_over_what_is_not_finite) {
  host h = {0};
  host_play(&h, "Script('Hat', function() On.Update().Do(Debug.Log(Transform.Position())) end)\n"
                "Script('Orc', function() Child('hat', 'Hat').At(Vector2(1, 0)) end)");
  ondo_handle orcs[] = {host_spawn(&h, "Orc"), host_spawn(&h, "Orc")};
  double positions[2][2] = {{1, 2}, {3, 4}}, angles[] = {0, 90};
  const ondo_transforms from = {sizeof from, true, {orcs}, {positions}, {angles}};
  assert_ok(ondo_world_settle(h.world));
  assert_ok(ondo_transforms_import(h.world, &from, 2));
  positions[0][0] = 7;
  angles[1] = NAN;
  assert_refused(ondo_transforms_import(h.world, &from, 2), ARGUMENT);
  host_run(&h, 1);
  assert_logged(&h, "(8, 2)\n(3, 5)\n");
  host_finish(&h);
}

TEST(a_variable_of_many_objects_goes_both_ways) {
  host h = {0};
  entity e[5] = {0};
  host_play(&h, "Script('Orc', function() Var.speed = Vector3(1, 2, 3) On.Update().Do(Debug.Log(Var.speed)) end)\n"
                "Script('Elf', function() Var.speed = 1 On.Update().Do(Debug.Log(Var.speed)) end) Script('Rock', "
                "function() end)");
  const char *scripts[] = {"Orc", "Elf", "Rock", "Orc"};
  for (int i = 0; i < ONDO_COUNT(scripts); i++) e[i].handle = host_spawn(&h, scripts[i]);
  ondo_variables speeds = {sizeof speeds, NAME("speed"),     ONDO_VARIANT_VECTOR3,
                           false,         MEMBER(e, handle), MEMBER(e, position)};
  assert_ok(ondo_variables_export(h.world, &speeds, 5));
  for (int i = 0; i < 5; i++) {
    assert_float_equal(e[i].position[2], (i % 3 ? 0 : 3), 0);
    e[i].position[0] = (float)i;
  }
  assert_ok(ondo_variables_import(h.world, &speeds, 5));
  host_run(&h, 1);
  assert_logged(&h, "(0, 2, 3)\n(3, 2, 3)\n1\n");
  speeds.type = ONDO_VARIANT_TEXT;
  assert_refused(ondo_variables_import(h.world, &speeds, 5), TYPE);
  host_finish(&h);
}

/* ---- Ticks and input ---- */

TEST(a_sleeping_crowd_hears_of_what_the_host_changes) {
  host h = {0};
  host_play(&h, "Script('Fuse', function()\n"
                "  Var.delay = 100\n"
                "  On.After(Var.delay).Do(Debug.Log(Object.Self().Id()))\n"
                "end)");
  ondo_handle fuses[130];
  for (int i = 0; i < 130; i++) fuses[i] = host_spawn(&h, "Fuse");
  const ondo_symbol delay = host_symbol(&h, "delay");
  host_run(&h, 3);
  assert_ok(ondo_variable_set(h.world, fuses[64], delay, NUMBER_VARIANT(0)));
  const host_snapshot due = host_take_snapshot(&h);
  host_run(&h, 3);
  assert_logged(&h, "66\n");

  double none = 0;
  const ondo_variables one = {sizeof one, delay, ONDO_VARIANT_NUMBER, true, {&fuses[129]}, {&none}};
  assert_ok(ondo_variables_import(h.world, &one, 1));
  host_run(&h, 3);
  assert_logged(&h, "131\n");

  assert_ok(ondo_snapshot_restore(h.world, due.bytes, due.size));
  host_run(&h, 1);
  assert_logged(&h, "66\n");
  free(due.bytes);
  host_finish(&h);
}

TEST(a_tick_splits_round_the_hosts_physics) {
  host h = {0};
  double seconds, position[] = {5, 0};
  const char *save;
  size_t size;
  host_play(&h, "Script('Wall', function() Hitbox.Circle(1) On.Ready().Do(Transform.SetPosition(Vector2(5, 0))) end)\n"
                "Script('Ball', function() Hitbox.Circle(1) On.PhysicsUpdate().Do(Debug.Log('push'))\n"
                "  On.TriggerEnter().Do(Debug.Log('hit'), Time.Pause()) "
                "On.LateUpdate().Do(Debug.Log(Transform.Position())) end)");
  ondo_handle ball = host_spawn(&h, "Ball");
  host_spawn(&h, "Wall");
  assert_refused(ondo_tick_end(h.world), STATE);
  assert_ok(ondo_tick_begin(h.world, &seconds));
  assert_same_double(seconds, 1.0 / 60);
  assert_logged(&h, "push\n");
  assert_ok(ondo_transforms_import(h.world, &(ondo_transforms){sizeof(ondo_transforms), true, {&ball}, {position}}, 1));

  const ondo_status refused[] = {ondo_tick(h.world),
                                 ondo_tick_begin(h.world, NULL),
                                 ondo_load(h.world, "game"),
                                 ondo_reload(h.world, NULL),
                                 ondo_quit(h.world),
                                 ondo_world_settle(h.world),
                                 ondo_save_encode(h.world, &save, &size),
                                 ondo_save_decode(h.world, "", "{}", 2),
                                 ondo_snapshot_take(h.world, NULL, 0, &size)};
  for (int i = 0; i < ONDO_COUNT(refused); i++) assert_refused(refused[i], STATE);
  assert_ok(ondo_tick_end(h.world));
  assert_logged(&h, "hit\n(5, 0)\n");
  assert_ok(ondo_tick_begin(h.world, &seconds));
  assert_same_double(seconds, 0);
  host_finish(&h);
}

TEST(the_ticks_that_are_due_are_those_that_advancing_runs) {
  host h = {0};
  int count, total = 0;
  host_play(&h, "");
  for (int frame = 0; frame < 144; frame++) {
    assert_ok(ondo_ticks_due(h.world, 1.0 / 144, &count));
    total += count;
  }
  assert_int_equal(total, 60);
  assert_ok(ondo_ticks_due(h.world, INFINITY, &count));
  assert_int_equal(count, 15);
  assert_refused(ondo_ticks_due(h.world, NAN, &count), ARGUMENT);
  host_finish(&h);
}

TEST(actions_that_are_set_directly_have_edges_like_any) {
  host h = {0};
  host_play(&h,
            "Input.Sequence('Double', 'Jump', 'Jump')\n"
            "When.Input('Jump').IsPressed().Do(Debug.Log('down ', Input.Player()))\n"
            "When.Input('Double').IsPressed().Do(Debug.Log('double')) On.Input('Move').Do(Debug.Log(Input.Value()))");
  for (int i = 1; i <= 3; i++) assert_ok(ondo_input_set_action(h.world, 5, NAME("Jump"), i % 2, 0));
  host_run(&h, 2);
  assert_logged(&h, "down 5\ndown 5\ndouble\n");

  assert_ok(ondo_input_set_action(h.world, 1, NAME("Move"), 0, -0.5));
  host_run(&h, 1);
  host_snapshot snapshot = host_take_snapshot(&h);
  assert_ok(ondo_reload(h.world, NULL));
  host_run(&h, 1);
  assert_ok(ondo_input_set_action(h.world, 1, NAME("Move"), 0, 0));
  host_run(&h, 1);
  assert_logged(&h, "(0, -0.5)\n(0, -0.5)\n");
  assert_ok(ondo_snapshot_restore(h.world, snapshot.bytes, snapshot.size));
  host_run(&h, 1);
  assert_logged(&h, "(0, -0.5)\n");

  assert_refused(ondo_input_set_action(h.world, 0, NAME("Move"), 0, 0), ARGUMENT);
  assert_refused(ondo_input_set_action(h.world, 1, NAME("Move"), NAN, 0), ARGUMENT);
  assert_refused(ondo_input_set_action(h.world, 1, NAME("Fly"), 1, 0), NOT_FOUND);
  assert_refused(ondo_input_set_action(h.world, 1, NAME("Double"), 1, 0), TYPE);
  free(snapshot.bytes);
  host_finish(&h);
}

TEST(a_button_that_was_set_while_dead_stays_silent) {
  host h = {0};
  host_play(&h, "Input.Mode('Menu', { 'Pause' }) On.Ready().Do(Input.PushMode('Menu'), Wait(2 / 60), Input.PopMode())\n"
                "When.Input('Jump').IsPressed().Do(Debug.Log(Time.Tick()))");
  assert_ok(ondo_input_set_action(h.world, 1, NAME("Jump"), 1, 0));
  host_run(&h, 4);
  assert_ok(ondo_input_set_action(h.world, 1, NAME("Jump"), 0, 0));
  assert_ok(ondo_input_set_action(h.world, 1, NAME("Jump"), 1, 0));
  host_run(&h, 1);
  assert_logged(&h, "5\n");
  host_finish(&h);
}

/* ---- Limits and misuse ---- */

TEST(a_world_never_holds_more_than_its_cap) {
  host h = {0};
  ondo_world_desc desc = host_desc(&h);
  desc.memory_cap = 4 << 20;
  host_create(&h, desc);
  host_play(&h, "Script('Cell', function() On.Update().Do(Prefab.Instantiate('Cell')) end)");
  assert_refused(host_edit(&h, "local long = ('x'):rep(5 << 20)"), MEMORY);
  host_spawn(&h, "Cell");
  h.diagnostics[0] = 0;
  host_run(&h, 20);
  assert_contains(h.diagnostics, "out of memory");
  assert_in_range(h.peak_bytes, desc.memory_cap / 2, desc.memory_cap);
  host_finish(&h);
}

TEST(what_cannot_work_is_refused) {
  host h = {0};
  float speed;
  host_play(&h, "Game { space = '3d' } GVar.r = Rotation(0, 0, 0) Script('Orc', function() "
                "StateMachine('AI').State('Idle') end)");
  ondo_handle orc = host_spawn(&h, "Orc");
  assert_refused(SET(ONDO_GLOBALS, "r", ((ondo_variant){ONDO_VARIANT_ROTATION, .vector = {0}})), ARGUMENT);
  assert_refused(SET(ONDO_GLOBALS, "r", ((ondo_variant){ONDO_VARIANT_ROTATION, .vector = {3e-162}})), ARGUMENT);
  assert_ok(SET(ONDO_GLOBALS, "r", ((ondo_variant){ONDO_VARIANT_ROTATION, .vector = {0, 3, 0, 0}})));
  assert_same_double(host_get(&h, ONDO_GLOBALS, "r").vector[1], 1);
  const ondo_variables speeds = {sizeof speeds, NAME("speed"), ONDO_VARIANT_NUMBER, false, {&orc}, {&speed}};
  assert_refused(ondo_variables_export(h.world, &speeds, 1), NOT_FOUND);
  host_run(&h, 1);
  assert_ok(ondo_quit(h.world));
  assert_refused(ondo_object_spawn(h.world, NAME("Orc"), NULL), STATE);
  assert_refused(ondo_object_damage(h.world, orc, 1, NULL), STATE);
  assert_refused(ondo_machine_enter(h.world, orc, NAME("AI"), NAME("Idle"), NULL, 0), STATE);
  assert_string_equal(current(&h, orc, "AI"), "Idle");
  host_finish(&h);
}

TEST(an_argument_or_a_provision_replaces_the_one_before) {
  host h = {0};
  host_create(&h, host_desc(&h));
  uint64_t bytes = 0;
  for (int i = 0; i < 1000; i++) {
    assert_ok(ondo_provide(h.world, "n", NUMBER_VARIANT(i)));
    assert_ok(ondo_set_argument(h.world, "n", i % 2 ? "odd" : "even"));
    if (!i) bytes = h.bytes;
  }
  assert_int_equal(h.bytes, bytes);
  host_play(&h, "On.Ready().Do(Debug.Log(Inject('n'), Game.Arg.n))");
  assert_logged(&h, "999odd\n");
  host_finish(&h);
}

static ondo_status call_each(ondo_world *world, ondo_handle object, ondo_symbol name) {
  ondo_variant value = NUMBER_VARIANT(1);
  ondo_object_info info = {sizeof info};
  size_t count;
  bool active;
  const ondo_status all[] = {ondo_object_destroy(world, object),
                             ondo_object_describe(world, object, &info),
                             ondo_object_attach(world, object, 1),
                             ondo_object_enable(world, object, true),
                             ondo_object_set_player(world, object, 1),
                             ondo_variable_get(world, object, name, &value),
                             ondo_variable_set(world, object, name, value),
                             ondo_list_get(world, object, name, NULL, 0, &count),
                             ondo_list_set(world, object, name, NULL, 0),
                             ondo_message_send(world, object, name, NULL, 0),
                             ondo_object_damage(world, object, 1, NULL),
                             ondo_machine_enter(world, object, name, name, NULL, 0),
                             ondo_machine_pop(world, object, name, name),
                             ondo_machine_current(world, object, name, &name),
                             ondo_action_activate(world, object, name),
                             ondo_action_deactivate(world, object, name),
                             ondo_action_cancel(world, object, name),
                             ondo_action_is_active(world, object, name, &active)};
  for (int i = 1; i < ONDO_COUNT(all); i++) assert_int_equal(all[i], all[0]);
  return all[0];
}

static void try_to_touch(host *h) { assert_refused(call_each(h->world, 1, 1), STATE); }

TEST(every_misuse_gives_a_status) {
  host h = {0};
  uint64_t random = 1;
  assert_refused(call_each(NULL, 1, 1), ARGUMENT);
  host_create(&h, host_desc(&h));
  const ondo_symbol name = NAME("x");
  assert_refused(call_each(h.world, 1, name), STATE);
  host_play(&h, "Var.x = 1 On.Update().Do(Debug.Log(Var.x))");
  assert_refused(call_each(h.world, 0, name), NOT_FOUND);
  for (int i = 0; i < 1000; i++)
    assert_refused(call_each(h.world, random_bits(&random) >> random_below(&random, 30), name), NOT_FOUND);
  assert_refused(ondo_object_spawn(h.world, UINT32_MAX, NULL), ARGUMENT);
  assert_refused(ondo_variable_get(h.world, ONDO_GLOBALS, name, NULL), ARGUMENT);
  assert_refused(ondo_transforms_import(h.world, &(ondo_transforms){sizeof(ondo_transforms)}, 1), ARGUMENT);
  assert_refused(ondo_transforms_export(h.world, &(ondo_transforms){0}, 0), ARGUMENT);
  h.in_callback = try_to_touch;
  host_run(&h, 1);
  assert_logged(&h, "1\n");
  h.in_callback = NULL;
  host_finish(&h);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_symbol_outlasts_reloads_and_loads),
      cmocka_unit_test(an_object_is_set_up_before_it_gets_ready),
      cmocka_unit_test(variables_of_every_type_go_both_ways),
      cmocka_unit_test(a_list_is_set_whole_or_not_at_all),
      cmocka_unit_test(the_schema_lists_what_the_game_declares),
      cmocka_unit_test(the_host_hears_of_every_creation_and_removal),
      cmocka_unit_test(a_rewind_and_a_load_are_heard_of_too),
      cmocka_unit_test(what_the_host_has_heard_is_what_exists),
      cmocka_unit_test(messages_and_damage_reach_their_handlers),
      cmocka_unit_test(the_host_drives_machines),
      cmocka_unit_test(the_host_drives_actions_by_their_rules),
      cmocka_unit_test(transforms_are_exported_with_the_pose_before),
      cmocka_unit_test(nothing_blends_from_where_a_teleported_object_or_its_child_was),
      cmocka_unit_test(importing_carries_children_and_passes_over_what_is_not_finite),
      cmocka_unit_test(a_variable_of_many_objects_goes_both_ways),
      cmocka_unit_test(a_sleeping_crowd_hears_of_what_the_host_changes),
      cmocka_unit_test(a_tick_splits_round_the_hosts_physics),
      cmocka_unit_test(the_ticks_that_are_due_are_those_that_advancing_runs),
      cmocka_unit_test(actions_that_are_set_directly_have_edges_like_any),
      cmocka_unit_test(a_button_that_was_set_while_dead_stays_silent),
      cmocka_unit_test(a_world_never_holds_more_than_its_cap),
      cmocka_unit_test(every_misuse_gives_a_status),
      cmocka_unit_test(a_load_gives_out_no_handle_of_the_game_before),
      cmocka_unit_test(a_lack_of_memory_only_delays_the_news),
      cmocka_unit_test(what_cannot_work_is_refused),
      cmocka_unit_test(an_argument_or_a_provision_replaces_the_one_before),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
