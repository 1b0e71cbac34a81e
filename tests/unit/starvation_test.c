/* Each allocation of each operation on a whole world is refused in turn: alone, and with all that follow it. The
 * operation must say so, leak nothing, and leave a world that runs on as if it had never been tried. */
#include "host.h"

/* An operation that runs the game's Lua makes over a thousand requests, and many more under AddressSanitizer. Of those,
 * the last and a sample of the rest are tried, unless ONDO_EVERY_REQUEST is set. */
enum { MOST_TRIED = 400, SAMPLED = 8, LAST_TRIED = 30, TICKS_BEFORE = 12, TICKS_AFTER = 4 };

#define GAME(edit)                                                                                                \
  "Profile.laps, GVar.names, GVar.luck = 0, List('text', 2), math.random(9)\n"                                    \
  "Script('Plume')\n"                                                                                             \
  "Script('Knight', function()\n"                                                                                 \
  "  Hitbox.Circle(1) Child('plume', 'Plume') Build.Part() Draw.Text { text = Var.hits }\n"                       \
  "  StateMachine('M').State('Rest').Enter(Wait(0.1), Action.Activate('Jab')).To('Rest').After(0.15)\n"           \
  "  Action('Jab').Duration(0.1).Start(Object.Damage(Object.Nearest('Knight'), 1))\n"                             \
  "  On.DamageTaken().Do(Var.hits.Increment()) On.TriggerStay().Do(Transform.Move(Random.Direction()))\n"         \
  "end)\n"                                                                                                        \
  "On.Ready().Do(For(9).Do(Prefab.Instantiate('Knight').At(Vector2(Loop.Index(), 0))), Target.Capture())\n"       \
  "On.Update().Do(Profile.laps.Increment(), GVar.names.Clear(), GVar.names.Append(Text('t', Time.Tick())),\n"     \
  "  History.Record('step').Do(GVar.luck.Increment()), Debug.Log(Profile.laps, GVar.names, History.CanUndo()))\n" \
  "Message.Declare('Write') On.Message('Write').Do(Save.Write('a'))\n"                                            \
  "Message.Declare('Load') On.Message('Load').Do(Save.Load('a'))\n" edit

static const char game[] = GAME("Script('Spare') On.Ready().Do(Prefab.Instantiate('Spare'))"),
                  edited[] = GAME("Var.added, Profile.name = List('text', 3, { 'new' }), 'Zoë'");

typedef struct trial {
  host host;
  host_snapshot given;
} trial;

typedef struct operation {
  const char *name;
  void (*prepare)(trial *t); /* optional; after the game has run a little */
  ondo_status (*call)(trial *t);
} operation;

/* ---- The operations ---- */

static void keep_save(trial *t, const host *of) {
  const char *bytes;
  assert_ok(ondo_save_encode(of->world, &bytes, &t->given.size));
  t->given.bytes = memcpy(malloc(t->given.size), bytes, t->given.size);
}

/* Of a larger world with another seed, for which the game's Lua must run again. */
static void take_foreign_state(trial *t, bool as_snapshot) {
  host other = {0};
  ondo_world_desc desc = host_desc(&other);
  desc.seed = as_snapshot ? 0 : 7;
  host_create(&other, desc);
  host_play(&other, game);
  for (int i = 0; i < 40; i++) host_spawn(&other, "Knight");
  host_run(&other, 2);
  if (as_snapshot)
    t->given = host_take_snapshot(&other);
  else
    keep_save(t, &other);
  host_finish(&other);
}

static void edit(trial *t) { t->host.files[0].text = edited; }
static void take_save(trial *t) { keep_save(t, &t->host), host_run(&t->host, 3); }
static void take_save_and_edit(trial *t) { take_save(t), assert_ok(host_edit(&t->host, edited)); }
static void take_foreign_save(trial *t) { take_foreign_state(t, false); }
static void take_foreign_snapshot(trial *t) { take_foreign_state(t, true); }
static void take_snapshot_and_edit(trial *t) {
  t->given = host_take_snapshot(&t->host);
  assert_ok(host_edit(&t->host, edited));
}

static ondo_status load(trial *t) { return ondo_load(t->host.world, "game"); }
static ondo_status reload(trial *t) { return ondo_reload(t->host.world, NULL); }
static ondo_status encode(trial *t) { return ondo_save_encode(t->host.world, &(const char *){NULL}, &(size_t){0}); }
static ondo_status decode(trial *t) { return ondo_save_decode(t->host.world, "save", t->given.bytes, t->given.size); }
static ondo_status restore(trial *t) { return ondo_snapshot_restore(t->host.world, t->given.bytes, t->given.size); }
static ondo_status validate(trial *t) { return ondo_snapshot_validate(t->host.world, t->given.bytes, t->given.size); }

static const operation operations[] = {
    {"loading another game", edit, load},
    {"reloading", edit, reload},
    {"saving", NULL, encode},
    {"loading a save", take_save, decode},
    {"loading a save from before an edit", take_save_and_edit, decode},
    {"loading a save with another seed", take_foreign_save, decode},
    {"validating a snapshot", take_foreign_snapshot, validate},
    {"restoring a snapshot of a larger world", take_foreign_snapshot, restore},
    {"restoring a snapshot from before an edit", take_snapshot_and_edit, restore},
};

/* ---- Refusing ---- */

/* How a world goes on. */
typedef struct future {
  uint64_t hash_now, hash_later;
  char log[LONGEST_RECORD];
} future;

static void begin(trial *t, const operation *op) {
  *t = (trial){0};
  host_play(&t->host, game);
  host_run(&t->host, TICKS_BEFORE);
  if (op->prepare) op->prepare(t);
  *t->host.diagnostics = '\0';
}

static void run_on(trial *t, future *seen) {
  host *h = &t->host;
  *seen = (future){0};
  *h->log = '\0';
  assert_ok(ondo_hash(h->world, ONDO_HASH_ALL, &seen->hash_now));
  host_run(h, TICKS_AFTER);
  assert_ok(ondo_hash(h->world, ONDO_HASH_ALL, &seen->hash_later));
  memcpy(seen->log, h->log, strlen(h->log));
}

static void end(trial *t) {
  free(t->given.bytes);
  host_finish(&t->host);
}

static ondo_status call_refusing(trial *t, const operation *op, uint64_t request, bool alone) {
  host *h = &t->host;
  h->first_refused = h->requests + request;
  h->last_refused = alone ? h->first_refused : UINT64_MAX;
  const ondo_status status = op->call(t);
  h->last_refused = 0;
  return status;
}

static bool is_tried(uint64_t request, uint64_t requests) {
  return requests <= MOST_TRIED || getenv("ONDO_EVERY_REQUEST") || request % (requests / SAMPLED) == 0 ||
         requests - request < LAST_TRIED;
}

/* A handler that is refused memory says so and goes on, like any in a tick; and Lua collects and asks again. So an
 * operation may succeed after all, but if it says nothing it must have done all of its work. */
static void refuse_each_request(void **fixture) {
  const operation *op = *fixture;
  trial t;
  future untouched, changed, seen;
  begin(&t, op);
  run_on(&t, &untouched);
  end(&t);
  begin(&t, op);
  uint64_t requests = t.host.requests, failures = 0;
  assert_ok(op->call(&t));
  requests = t.host.requests - requests;
  run_on(&t, &changed);
  end(&t);

  for (uint64_t attempt = 2; attempt < 2 * (requests + 1); attempt++) {
    const uint64_t request = attempt / 2;
    if (!is_tried(request, requests)) continue;
    begin(&t, op);
    const ondo_status status = call_refusing(&t, op, request, attempt % 2);
    const bool told = strstr(t.host.diagnostics, "memory");
    run_on(&t, &seen);
    const bool right = status == ONDO_OK ? told || !memcmp(&seen, &changed, sizeof seen)
                                         : status == ONDO_ERROR_MEMORY && !memcmp(&seen, &untouched, sizeof seen);
    if (!right)
      fail_msg("refusing request %d of %d%s gave '%s', and then:\n%s%s", (int)request, (int)requests,
               attempt % 2 ? " alone" : "", ondo_status_text(status), t.host.diagnostics, seen.log);
    if (status != ONDO_OK) assert_ok(op->call(&t));
    failures += status != ONDO_OK;
    end(&t);
  }
  assert_true(failures > 0);
}

TEST(creating_a_world) {
  for (uint64_t request = 1;; request++) {
    host h = {.first_refused = request, .last_refused = request};
    ondo_world_desc desc = host_desc(&h);
    desc.data_folder = "data";
    const ondo_status status = ondo_world_create(&desc, &h.world);
    const bool refused = h.requests >= request;
    assert_int_equal(status, refused ? ONDO_ERROR_MEMORY : ONDO_OK);
    assert_true(refused ? !h.world : request > 1);
    host_finish(&h);
    if (!refused) return;
  }
}

/* ---- Slots, which a script asks for within a tick ---- */

static void ask(host *h, const char *message) {
  assert_ok(ondo_message_broadcast(h->world, host_symbol(h, message), NULL, 0));
  assert_ok(ondo_world_settle(h->world));
}

static int tick_after_loading(host *h) {
  ask(h, "Load");
  host_run(h, 1);
  return (int)host_stats(h).tick;
}

static void refuse_each_request_for_a_slot(const char *message) {
  enum { SAVED = TICKS_BEFORE + 1, ASKED = SAVED + 3 };
  const bool loads = *message == 'L';
  int failures = 0;
  for (uint64_t request = 1, requests = 1; request <= requests + 1; request++) {
    trial t;
    host *h = &t.host;
    begin(&t, &(operation){0});
    ask(h, "Write");
    host_run(h, ASKED - SAVED);
    ask(h, message);
    const uint64_t before = h->requests;
    h->first_refused = h->last_refused = before + request;
    const ondo_status status = ondo_tick(h->world);
    requests = h->requests - before;
    h->last_refused = 0;

    const int now = (int)host_stats(h).tick, kept = tick_after_loading(h);
    const bool done = loads ? now == SAVED : kept == ASKED;
    assert_true(done || (now == ASKED && kept == SAVED));
    if (!done) assert_contains(h->diagnostics, "memory");
    assert_true(status == ONDO_OK || status == ONDO_ERROR_MEMORY);
    failures += !done;
    end(&t);
  }
  assert_true(failures > 0);
}

TEST(writing_a_slot_keeps_the_old_save_or_the_new) { refuse_each_request_for_a_slot("Write"); }
TEST(loading_a_slot_keeps_the_world_and_the_slot) { refuse_each_request_for_a_slot("Load"); }

int main(void) {
  enum { OPERATIONS = sizeof operations / sizeof *operations, OTHERS = 3 };
  struct CMUnitTest tests[OTHERS + OPERATIONS] = {
      cmocka_unit_test(creating_a_world),
      cmocka_unit_test(writing_a_slot_keeps_the_old_save_or_the_new),
      cmocka_unit_test(loading_a_slot_keeps_the_world_and_the_slot),
  };
  for (int i = 0; i < OPERATIONS; i++)
    tests[OTHERS + i] =
        (struct CMUnitTest){operations[i].name, refuse_each_request, .initial_state = (void *)&operations[i]};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
