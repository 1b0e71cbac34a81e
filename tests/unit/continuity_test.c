/* Reloads, snapshots and saves never change a run: random games are interrupted in each way.
 * ONDO_SEEDS=FIRST-LAST picks other games than the usual ones. */
#include "api/world.h"
#include "host.h"
#include "random_games/generator.h"

enum { USUAL_SEEDS = 30, TICKS = 10, MOST_EVENTS = 4 };

/* What lies outside saves: the profile, with its rebindings, the slots, and the undo history, which keeps no step here.
 */
static const char preamble[] = "local Profile, function_of = GVar, function(x) return function() return x end end "
                               "local function idle() return Input.Rumble(0, 0) end "
                               "local Input = setmetatable({ Rebind = idle }, { __index = Input }) "
                               "local declare = Game local Game = setmetatable({}, { __index = Game, "
                               "__call = function(_, game) game.history = 0 return declare(game) end }) "
                               "local Save = { Write = function_of {}, Load = function_of {}, "
                               "Exists = function() return Time.IsPaused() end } ";

typedef struct run {
  host host; /* first, since the callbacks get its address */
  uint64_t log_hash;
  bool handler_failed;
} run;

typedef struct moment {
  ondo_input_event events[MOST_EVENTS]; /* that come before the tick */
  int event_count;
  uint64_t hash, log_hash;
} moment;

/* A game and how it goes if nothing interrupts it. */
typedef struct story {
  int seed, ticks, pause; /* the interruption comes after the tick `pause` */
  ondo_buffer source;
  moment moments[TICKS + 1];
} story;

static void hear_log(void *user, const char *line, size_t length) {
  run *r = user;
  r->log_hash = ondo_hash_add(r->log_hash, ondo_hash_bytes(line, length));
}

static void hear_diagnostic(void *user, const ondo_diagnostic *diagnostic) {
  run *r = user;
  r->handler_failed |= strstr(diagnostic->message, "switched off") != NULL;
  static const char *const of_interest[] = {"is gone", "has changed", "cannot be re", "cannot be loaded"};
  for (int i = 0; i < ONDO_COUNT(of_interest); i++)
    if (strstr(diagnostic->message, of_interest[i])) host_show(user, diagnostic);
}

static void run_compile(run *r, story *s, uint32_t seed) {
  *r = (run){.host.files = {{"game/main.lua", ondo_buffer_text(&s->source)}}};
  ondo_world_desc desc = host_desc(&r->host);
  desc.on_log = hear_log;
  desc.on_diagnostic = hear_diagnostic;
  desc.seed = seed;
  host_create(&r->host, desc);
  assert_int_equal(ondo_compile(r->host.world, "game"), ONDO_OK);
}

static void run_start(run *r, story *s) {
  run_compile(r, s, (uint32_t)s->seed);
  assert_int_equal(ondo_start(r->host.world), ONDO_OK);
}

static uint64_t hash_of(const run *r) {
  uint64_t hash;
  assert_int_equal(ondo_hash(r->host.world, ONDO_HASH_ALL, &hash), ONDO_OK);
  return hash;
}

static void play_tick(run *r, const moment *m) {
  r->log_hash = 0;
  for (int i = 0; i < m->event_count; i++) assert_int_equal(ondo_input_push(r->host.world, &m->events[i]), ONDO_OK);
  assert_int_equal(ondo_tick(r->host.world), ONDO_OK);
}

static void assert_at(const run *r, story *s, int tick, bool logs_too, const char *way) {
  const moment *m = &s->moments[tick];
  bool same_state = hash_of(r) == m->hash;
  if (same_state && (!logs_too || r->log_hash == m->log_hash)) return;
  fprintf(stderr, "%s%s", ondo_buffer_text(&s->source), r->host.diagnostics);
  fail_msg("%s after tick %d, tick %d has another %s; ONDO_SEEDS=%d repeats this", way, s->pause, tick,
           same_state ? "log" : "state", s->seed);
}

static void assert_goes_on(run *r, story *s, const char *way) {
  assert_at(r, s, s->pause, false, way);
  for (int tick = s->pause + 1; tick <= s->ticks; tick++) {
    play_tick(r, &s->moments[tick]);
    assert_at(r, s, tick, true, way);
  }
}

/* ---- Stories ---- */

static ondo_input_event random_input(uint64_t *dice, bool with_pads) {
  static const char *const keys[] = {"Space", "J", "W", "A", "D", "Return"};
  bool down = random_below(dice, 3) > 0;
  switch (random_below(dice, 8)) {
  case 0: return (ondo_input_event){ONDO_INPUT_MOUSE_MOVE, .x = random_below(dice, 1280), random_below(dice, 720)};
  case 1: return (ondo_input_event){ONDO_INPUT_MOUSE_BUTTON, 1, down};
  case 2:
    if (with_pads) return (ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = random_below(dice, 2)};
    break;
  case 3:
    if (with_pads) return (ondo_input_event){ONDO_INPUT_PAD_BUTTON, 0, down, .pad = random_below(dice, 2)};
    break;
  default: break;
  }
  return (ondo_input_event){ONDO_INPUT_KEY, ondo_input_code(ONDO_INPUT_KEY, keys[random_below(dice, ONDO_COUNT(keys))]),
                            down};
}

/* With `hands_off`, no control is down and no pad plugged in at the pause. False if the game cannot be compared. */
static bool story_tell(story *s, bool hands_off) {
  uint64_t dice = (uint64_t)s->seed;
  run r;
  run_start(&r, s);
  s->pause = random_below(&dice, TICKS - 1);
  s->moments[0] = (moment){.hash = hash_of(&r)};
  for (s->ticks = 0; s->ticks < TICKS && ondo_running(r.host.world);) {
    moment *m = &s->moments[++s->ticks];
    m->event_count = random_below(&dice, MOST_EVENTS);
    for (int i = 0; i < m->event_count; i++) m->events[i] = random_input(&dice, !hands_off || s->ticks > s->pause);
    if (hands_off && s->ticks == s->pause) m->events[m->event_count++] = (ondo_input_event){ONDO_INPUT_FOCUS_LOST};
    play_tick(&r, m);
    m->hash = hash_of(&r);
    m->log_hash = r.log_hash;
  }
  host_finish(&r.host);
  return !r.handler_failed;
}

static void play_to_pause(run *r, story *s) {
  run_start(r, s);
  for (int tick = 1; tick <= s->pause; tick++) play_tick(r, &s->moments[tick]);
}

static void for_each_game(void (*try_game)(story *s, generator *games)) {
  ondo_memory memory = {0};
  story s = {.source.memory = &memory};
  run empty;
  run_start(&empty, &s);
  generator *games = generator_create(&empty.host.world->game->catalog);
  host_finish(&empty.host);
  int first, last;
  generator_choose_seeds(USUAL_SEEDS, &first, &last);
  for (s.seed = first; s.seed <= last; s.seed++) {
    ondo_buffer_clear(&s.source);
    ondo_buffer_print(&s.source, "%s%s", preamble, generator_game(games, s.seed));
    try_game(&s, games);
  }
  ondo_buffer_free(&s.source);
  generator_destroy(games);
}

/* ---- The interruptions ---- */

static void try_reloads(story *s, generator *games) {
  (void)games;
  if (!story_tell(s, false)) return;
  run r;
  run_start(&r, s);
  for (s->pause = 0; s->pause < s->ticks; s->pause++) {
    if (s->pause % 3 == s->seed % 3) assert_int_equal(ondo_reload(r.host.world, NULL), ONDO_OK);
    assert_at(&r, s, s->pause, false, "with reloads");
    play_tick(&r, &s->moments[s->pause + 1]);
    assert_at(&r, s, s->pause + 1, true, "with reloads");
  }
  assert_string_equal(r.host.diagnostics, "");
  host_finish(&r.host);
}

TEST(reloading_unchanged_files_changes_nothing) { for_each_game(try_reloads); }

static void try_snapshot(story *s, generator *games) {
  (void)games;
  story_tell(s, false);
  run r, peer;
  play_to_pause(&r, s);
  host_snapshot snapshot = host_take_snapshot(&r.host);
  assert_goes_on(&r, s, "with a snapshot taken");
  uint64_t requests = r.host.requests;
  assert_int_equal(ondo_snapshot_restore(r.host.world, snapshot.bytes, snapshot.size), ONDO_OK);
  assert_int_equal(r.host.requests, requests);
  assert_goes_on(&r, s, "restored");
  host_finish(&r.host);

  run_compile(&peer, s, 0);
  assert_int_equal(ondo_start(peer.host.world), ONDO_OK);
  if (ondo_snapshot_validate(peer.host.world, snapshot.bytes, snapshot.size)) fail_msg("%s", peer.host.diagnostics);
  assert_int_equal(ondo_snapshot_restore(peer.host.world, snapshot.bytes, snapshot.size), ONDO_OK);
  assert_goes_on(&peer, s, "restored in another world");
  host_finish(&peer.host);
  free(snapshot.bytes);
}

TEST(a_snapshot_goes_on_as_the_run_did) { for_each_game(try_snapshot); }

static void try_save(story *s, generator *games) {
  (void)games;
  story_tell(s, true);
  run r, resumed;
  const char *bytes;
  size_t size;
  play_to_pause(&r, s);
  assert_int_equal(ondo_save_encode(r.host.world, &bytes, &size), ONDO_OK);
  run_compile(&resumed, s, 0);
  if (ondo_save_decode(resumed.host.world, "save", bytes, size)) fail_msg("%d: %s", s->seed, resumed.host.diagnostics);
  assert_string_equal(resumed.host.diagnostics, "");
  assert_goes_on(&resumed, s, "saved and loaded");
  host_finish(&resumed.host);
  host_finish(&r.host);
}

TEST(a_save_goes_on_as_the_run_did) { for_each_game(try_save); }

/* Two random games share their scripts' and variables' names and little else, which makes the wildest of edits. */
static void try_edit(story *s, generator *games) {
  story_tell(s, false);
  run r;
  play_to_pause(&r, s);
  host_snapshot before = host_take_snapshot(&r.host);
  uint64_t objects = host_stats(&r.host).objects;
  ondo_buffer edited = {s->source.memory};
  ondo_buffer_print(&edited, "%s%s", preamble, generator_game(games, s->seed + 100000));
  r.host.files[0].text = ondo_buffer_text(&edited);
  if (ondo_reload(r.host.world, NULL)) fail_msg("%d: %s", s->seed, r.host.diagnostics);
  assert_int_equal(host_stats(&r.host).tick, s->pause);
  assert_true(host_stats(&r.host).objects > objects / 4);

  /* The old snapshot is carried over just as the world was. */
  story again = *s;
  again.moments[s->pause].hash = hash_of(&r);
  for (again.ticks = s->pause; again.ticks < s->ticks && again.ticks < s->pause + 3 && ondo_running(r.host.world);) {
    moment *m = &again.moments[++again.ticks];
    play_tick(&r, m);
    m->hash = hash_of(&r);
    m->log_hash = r.log_hash;
  }
  host_snapshot after = host_take_snapshot(&r.host);
  if (ondo_snapshot_validate(r.host.world, after.bytes, after.size)) fail_msg("%d: %s", s->seed, r.host.diagnostics);
  assert_int_equal(ondo_snapshot_restore(r.host.world, before.bytes, before.size), ONDO_OK);
  assert_goes_on(&r, &again, "restored into an edited game");
  host_finish(&r.host);
  ondo_buffer_free(&edited);
  free(before.bytes);
  free(after.bytes);
}

TEST(any_edit_leaves_a_sound_world) { for_each_game(try_edit); }

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reloading_unchanged_files_changes_nothing),
      cmocka_unit_test(a_snapshot_goes_on_as_the_run_did),
      cmocka_unit_test(a_save_goes_on_as_the_run_did),
      cmocka_unit_test(any_edit_leaves_a_sound_world),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
