/* The player's history and deck, without a window or a clock. */
#include "host.h"
#include "tools/deck.h"

enum { RATE = 60 };

/* The world grows for eight seconds, to snapshots of about half a megabyte. */
#define GROWING_GAME \
  "Script('Dot')\n"  \
  "On.Update().Do(If(Time.Tick().Below(480)).Then(For(10).Do(Prefab.Instantiate('Dot'))))"

static size_t bytes_held(const history *past) {
  size_t bytes = past->spare.capacity;
  for (size_t i = 0; i < history_length(past); i++) bytes += history_at(past, i)->capacity;
  return bytes;
}

TEST(ten_seconds_fit_however_large_the_world_grows) {
  host h = {0};
  history past = {8 << 20};
  host_play(&h, GROWING_GAME);
  for (uint64_t step = 0; step < 40 * (uint64_t)RATE; step++) {
    history_keep(&past, h.world, step, RATE);
    assert_in_range(bytes_held(&past), 1, past.cap);
    assert_non_null(history_find(&past, step > 10 * (uint64_t)RATE ? step - 10 * (uint64_t)RATE : 0));
    assert_int_equal(ondo_tick(h.world), ONDO_OK);
  }
  const moment *m = history_find(&past, 30 * (uint64_t)RATE);
  assert_int_equal(ondo_snapshot_restore(h.world, m->bytes, m->size), ONDO_OK);
  assert_int_equal(host_stats(&h).tick, m->step);
  history_free(&past);
  host_finish(&h);
}

TEST(a_small_world_keeps_every_tick_of_half_a_minute) {
  host h = {0};
  history past = {256 << 20};
  host_play(&h, "");
  for (uint64_t step = 0; step <= 40 * (uint64_t)RATE; step++) history_keep(&past, h.world, step, RATE);
  assert_int_equal(history_length(&past), 30 * RATE + 1);
  assert_int_equal(history_at(&past, 0)->step, 10 * RATE);
  history_free(&past);
  host_finish(&h);
}

TEST(a_world_larger_than_the_cap_has_no_past) {
  host h = {0};
  history past = {1000};
  host_play(&h, "");
  history_keep(&past, h.world, 0, RATE);
  assert_int_equal(bytes_held(&past), 0);
  host_finish(&h);
}

/* ---- The deck, on a player that is only a world ---- */

bool player_running(const player *p) { return ondo_running(p->world); }

ondo_status player_push(player *p, const ondo_input_event *event) {
  if (p->echo) assert_true(tape_add(p->echo, p->steps, &(cue){.event = *event}));
  return ondo_input_push(p->world, event);
}

void player_tick(player *p) {
  assert_int_equal(ondo_tick(p->world), ONDO_OK);
  p->steps++;
}

uint64_t player_mark(player *p) { return p->steps; }

bool player_restore(player *p, const moment *past) {
  assert_int_equal(past->mark, past->step);
  if (ondo_snapshot_restore(p->world, past->bytes, past->size) != ONDO_OK) return false;
  p->steps = past->step;
  return true;
}

typedef struct rig {
  host host;
  player player;
  deck deck;
} rig;

#define JUMPER(height)                                                         \
  "Game { rate = 64 } Var.height = " #height "\n"                              \
  "On.Input('Jump').IsPressed().Do(Debug.Log(Time.Tick(), ':', Var.height))\n" \
  "When.PlayerJoined().Do(Debug.Log('joined')) When.PlayerLeft().Do(Debug.Log('left'))"

static void rig_start(rig *r, size_t memory) {
  *r = (rig){0};
  host_play(&r->host, JUMPER(1));
  r->player = (player){.world = r->host.world, .game = {.rate = 64}};
  deck_init(&r->deck, &r->player, memory);
}

static void rig_edit(rig *r, const char *source) {
  r->host.files[0].text = source;
  assert_int_equal(ondo_reload(r->host.world, NULL), ONDO_OK);
  r->player.game.revision++;
}

static void rig_finish(rig *r, const char *log) {
  assert_string_equal(r->host.log, log);
  deck_free(&r->deck);
  host_finish(&r->host);
}

static void pass_ticks(rig *r, int count) {
  for (int i = 0; i < count; i++) deck_advance(&r->deck, 1.0 / 64);
}

static void tap_jump(rig *r) {
  for (int down = 1; down >= 0; down--)
    deck_take_input(&r->deck, &(ondo_input_event){ONDO_INPUT_KEY, ondo_input_code(ONDO_INPUT_KEY, "Space"), down});
}

TEST(slow_motion_halves_the_speed_three_times) {
  static const uint64_t steps[] = {32, 48, 56, 120};
  rig r;
  rig_start(&r, 0);
  for (int i = 0; i < ONDO_COUNT(steps); i++) {
    deck_cycle_speed(&r.deck);
    pass_ticks(&r, 64);
    assert_int_equal(r.player.steps, steps[i]);
  }
  rig_finish(&r, "");
}

TEST(a_loop_outlasts_any_number_of_edits_and_needs_no_history) {
  static const char *const edits[] = {JUMPER(2), JUMPER(3), JUMPER(4), JUMPER(5),  JUMPER(6),
                                      JUMPER(7), JUMPER(8), JUMPER(9), JUMPER(10), JUMPER(11)};
  rig r;
  rig_start(&r, 0);
  pass_ticks(&r, 5);
  deck_mark_loop(&r.deck);
  pass_ticks(&r, 2);
  tap_jump(&r);
  pass_ticks(&r, 2);
  deck_mark_loop(&r.deck);
  tap_jump(&r);
  pass_ticks(&r, 8);
  for (int i = 0; i < ONDO_COUNT(edits); i++) {
    rig_edit(&r, edits[i]);
    pass_ticks(&r, 3);
  }
  deck_mark_loop(&r.deck);
  tap_jump(&r);
  pass_ticks(&r, 9);
  rig_finish(&r, "8:1\n8:1\n8:1\n8:2\n8:3\n8:4\n8:5\n8:6\n8:7\n8:8\n8:9\n8:10\n8:11\n9:11\n");
}

TEST(a_loop_can_be_marked_afterwards_by_rewinding) {
  rig r;
  rig_start(&r, 1 << 24);
  pass_ticks(&r, 60);
  tap_jump(&r);
  pass_ticks(&r, 4);
  rig_edit(&r, JUMPER(2));
  deck_hold_rewind(&r.deck, true);
  pass_ticks(&r, 20);
  deck_hold_rewind(&r.deck, false);
  /* One at once, and then twice the time held beyond a fifth of a second. */
  assert_int_equal(r.player.steps, 64 - 15);
  deck_mark_loop(&r.deck);
  pass_ticks(&r, 30);
  rig_finish(&r, "61:1\n61:2\n61:2\n");
}

TEST(playing_on_from_the_past_finds_the_pads_as_they_are_now) {
  rig r;
  rig_start(&r, 1 << 24);
  deck_take_input(&r.deck, &(ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = 1});
  pass_ticks(&r, 3);
  deck_hold_rewind(&r.deck, true);
  deck_take_input(&r.deck, &(ondo_input_event){ONDO_INPUT_PAD_DISCONNECT, .pad = 1});
  deck_take_input(&r.deck, &(ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = 2, .identity = 2});
  deck_take_input(&r.deck, &(ondo_input_event){ONDO_INPUT_PAD_BUTTON, 0, true, .pad = 2});
  deck_toggle_pause(&r.deck);
  pass_ticks(&r, 1);
  rig_finish(&r, "joined\n3:1\njoined\nleft\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(ten_seconds_fit_however_large_the_world_grows),
      cmocka_unit_test(a_small_world_keeps_every_tick_of_half_a_minute),
      cmocka_unit_test(a_world_larger_than_the_cap_has_no_past),
      cmocka_unit_test(slow_motion_halves_the_speed_three_times),
      cmocka_unit_test(a_loop_outlasts_any_number_of_edits_and_needs_no_history),
      cmocka_unit_test(a_loop_can_be_marked_afterwards_by_rewinding),
      cmocka_unit_test(playing_on_from_the_past_finds_the_pads_as_they_are_now),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
