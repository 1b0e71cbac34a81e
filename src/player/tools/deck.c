#include "tools/deck.h"

#include <math.h>

/* As in ondo_advance, a longer stall is not made up for. */
static const double longest_stall_seconds = 0.25;
static const double slowest_speed = 1.0 / 8;
static const double rewind_delay_seconds = 0.2, rewind_speed = 2;

void deck_init(deck *d, player *p, size_t memory) {
  *d = (deck){p, {memory}, .live = true, .speed = 1};
  p->echo = &d->tape;
}

void deck_free(deck *d) {
  if (d->player) d->player->echo = NULL;
  history_free(&d->history);
  tape_free(&d->tape);
  hands_free(&d->hands);
  moment_free(&d->loop_start);
}

ondo_status deck_take_input(void *context, const ondo_input_event *event) {
  deck *d = context;
  if (!ondo_input_event_valid(event)) return ONDO_ERROR_ARGUMENT;
  hands_follow(&d->hands, event);
  return d->live ? player_push(d->player, event) : ONDO_OK;
}

/* ---- The past and the present ---- */

static bool go_back(deck *d, const moment *m) {
  if (!player_restore(d->player, m)) return false;
  d->live = false;
  d->player->echo = NULL;
  return true;
}

static void push_for_hands(void *p, const ondo_input_event *event) { player_push(p, event); }

static void go_live(deck *d) {
  if (d->live) return;
  d->live = true;
  d->newest = d->player->steps;
  tape_trim(&d->tape, 0, d->newest);
  d->player->echo = &d->tape;
  hands_tell(&d->hands, push_for_hands, d->player);
}

static void end_loop(deck *d) {
  d->loop = LOOP_OFF;
  moment_free(&d->loop_start);
}

static bool take_loop_start(deck *d) {
  d->loop_revision = d->player->game.revision;
  d->loop_start.mark = player_mark(d->player);
  return moment_take(&d->loop_start, d->player->world, d->player->steps);
}

static void restart_loop(deck *d) {
  bool edited = d->loop_revision != d->player->game.revision;
  /* The world remembers only a few versions, so the start is taken again in each. */
  if (go_back(d, &d->loop_start) && (!edited || take_loop_start(d))) return;
  end_loop(d);
  go_live(d);
}

static void run_tick(deck *d) {
  player *p = d->player;
  if (d->loop == LOOP_PLAYING && p->steps >= d->loop_end) restart_loop(d);
  if (p->steps >= d->newest) go_live(d);
  history_trim(&d->history, 0, p->steps);
  moment *kept = history_keep(&d->history, p->world, p->steps, p->game.rate);
  if (kept) kept->mark = player_mark(p);
  for (size_t i = tape_find(&d->tape, p->steps); !d->live && i < tape_find(&d->tape, p->steps + 1); i++)
    player_push(p, &tape_at(&d->tape, i)->cue.event);
  player_tick(p);
  if (!d->live) return;

  d->newest = p->steps;
  uint64_t oldest = history_length(&d->history) ? history_at(&d->history, 0)->step : p->steps;
  tape_trim(&d->tape, d->loop && d->loop_start.step < oldest ? d->loop_start.step : oldest, UINT64_MAX);
}

/* Goes to the latest moment that is no later than the step, or else to the oldest. */
static void wind_back(deck *d, uint64_t step) {
  if (d->loop == LOOP_PLAYING && step <= d->loop_start.step) {
    if (d->player->steps > d->loop_start.step) restart_loop(d);
    return;
  }
  const moment *m = history_find(&d->history, step);
  if (!m && history_length(&d->history)) m = history_at(&d->history, 0);
  if (!m || m->step >= d->player->steps || (d->loop == LOOP_PLAYING && m->step < d->loop_start.step)) return;
  /* It is of a version that the world has forgotten, and so are all before it. */
  if (!go_back(d, m)) history_trim(&d->history, m->step + 1, UINT64_MAX);
  if (d->loop == LOOP_MARKING && d->player->steps < d->loop_start.step) end_loop(d);
}

void deck_advance(deck *d, double seconds) {
  player *p = d->player;
  if (d->loop == LOOP_PLAYING && d->loop_revision != p->game.revision) restart_loop(d);
  if (d->rewinding) {
    d->rewound_for += seconds;
    double back = 1 + fmax(d->rewound_for - rewind_delay_seconds, 0) * rewind_speed * p->game.rate;
    uint64_t step = (uint64_t)fmax((double)d->rewound_from - floor(back), 0);
    if (step < p->steps) wind_back(d, step);
  }
  if (d->paused) return;
  d->spare_time += d->speed * fmin(seconds * p->game.rate, fmax(longest_stall_seconds * p->game.rate, 1));
  while (d->spare_time >= 1 && player_running(p)) {
    run_tick(d);
    d->spare_time--;
  }
}

double deck_fraction(const deck *d) { return d->paused ? 1 : fmin(d->spare_time, 1); }

/* ---- The controls ---- */

void deck_toggle_pause(deck *d) {
  d->paused = !d->paused;
  d->rewinding = false;
  d->spare_time = 1;
  if (!d->paused && d->loop != LOOP_PLAYING) go_live(d);
}

void deck_step(deck *d) {
  if (d->paused && player_running(d->player)) run_tick(d);
  d->paused = true;
}

void deck_cycle_speed(deck *d) { d->speed = d->speed > slowest_speed ? d->speed / 2 : 1; }

void deck_hold_rewind(deck *d, bool held) {
  d->rewinding = held;
  if (!held) return;
  d->paused = true;
  d->rewound_for = 0;
  d->rewound_from = d->player->steps;
  if (d->player->steps) wind_back(d, d->player->steps - 1);
}

static void play_loop(deck *d, uint64_t end) {
  if (end <= d->loop_start.step) {
    end_loop(d);
    return;
  }
  d->loop = LOOP_PLAYING;
  d->loop_end = end;
  d->paused = d->rewinding = false;
  restart_loop(d);
}

void deck_mark_loop(deck *d) {
  if (d->loop == LOOP_PLAYING) {
    end_loop(d);
    if (!d->paused) go_live(d);
  } else if (d->loop == LOOP_MARKING) {
    play_loop(d, d->player->steps);
  } else if (take_loop_start(d)) {
    d->loop = LOOP_MARKING;
    if (!d->live && d->player->steps < d->newest) play_loop(d, d->newest);
  }
}
