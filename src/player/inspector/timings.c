#include "inspector/timings.h"

#include "stats.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double seconds_for_a_mean = 0.5;

typedef struct listing {
  const timings *timings;
  const ondo_world *world;
  panel *panel;
} listing;

static double read_clock(void *user) {
  (void)user;
  return stats_now();
}

static void restart(timings *t, ondo_world *world) {
  t->ticks = 0;
  t->seconds = 0;
  ondo_time_handlers(world, read_clock, NULL);
}

void timings_switch(timings *t, ondo_world *world, bool on) {
  t->outdated = true;
  if (on)
    restart(t, world);
  else
    ondo_time_handlers(world, NULL, NULL);
}

/* The world's totals start again with each version of the game. */
static void follow_game(timings *t, const ondo_game_info *game) {
  if (t->revision != game->revision) *t = (timings){.revision = game->revision, .outdated = true};
}

void timings_count_tick(timings *t, const ondo_game_info *game, double seconds) {
  follow_game(t, game);
  t->ticks++;
  t->seconds += seconds;
}

static void write_time(char *cell, const char *after, double seconds) {
  const bool is_long = seconds >= 1e-3;
  const double amount = seconds * (is_long ? 1e3 : 1e6);
  snprintf(cell, LONGEST_CELL, "%.*f %s%s", amount < 10 ? 2 : amount < 100, amount, is_long ? "ms" : "µs", after);
}

static void add_handler(void *context, const ondo_handler_info *handler) {
  static const char *const tags[] = {
      [ONDO_BATCHING_FULL] = "batched", [ONDO_BATCHING_PARTIAL] = "partly", [ONDO_BATCHING_NONE] = "serial"};
  static const ink inks[] = {
      [ONDO_BATCHING_FULL] = INK_GOOD, [ONDO_BATCHING_PARTIAL] = INK_PICKED, [ONDO_BATCHING_NONE] = INK_BAD};
  const listing *to = context;
  const timings *t = to->timings;
  row *r = panel_add(to->panel);
  snprintf(r->label, sizeof r->label, "%s  %s", ondo_symbol_name(to->world, handler->script), handler->title);
  row_set_place(r, handler->file, handler->line);
  r->tag = handler->failed ? "failed" : tags[handler->batching];
  r->tag_ink = handler->failed ? INK_BAD : inks[handler->batching];
  if (!t->ticks || !handler->passes) {
    strcpy(r->value, "–");
    r->value_ink = INK_FAINT;
    return;
  }
  write_time(r->value, "", handler->seconds / (double)t->ticks);
  r->share = handler->seconds < t->seconds ? (float)(handler->seconds / t->seconds) : 1;
}

static int by_share_then_name(const void *first, const void *second) {
  const row *a = first, *b = second;
  if (a->share != b->share) return a->share > b->share ? -1 : 1;
  return strcmp(a->label, b->label) ? strcmp(a->label, b->label) : strcmp(a->place, b->place);
}

void timings_report(timings *t, panel *to, ondo_world *world, const ondo_game_info *game, bool paused) {
  follow_game(t, game);
  if (!t->outdated && (!t->ticks || (!paused && (double)t->ticks < seconds_for_a_mean * game->rate))) return;
  to->rows.size = 0;
  ondo_inspect_handlers(world, add_handler, &(listing){t, world, to});
  if (to->rows.size) qsort(to->rows.bytes, BLOB_COUNT(&to->rows, row), sizeof(row), by_share_then_name);

  char basis[64];
  snprintf(basis, sizeof basis,
           t->ticks == 1 ? " in all, in %" PRIu64 " tick" : " in all, the mean of %" PRIu64 " ticks", t->ticks);
  if (t->ticks)
    write_time(to->note, basis, t->seconds / (double)t->ticks);
  else
    strcpy(to->note, "no tick has been timed yet");
  t->outdated = !t->ticks;
  restart(t, world);
}
