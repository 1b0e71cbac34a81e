#include "progress.h"

#include "stats.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#define ERASE_LINE "\r\x1b[K"

static const double seconds_of_a_short_run = 1, seconds_between_updates = 0.2;

/* There is one terminal, so there is one of these. */
static struct {
  enum { UNASKED, UNWANTED, WANTED } mood;
  bool visible, piped, logged;
  double began, due;
} line;

static bool has_terminal(void) {
  const char *kind = getenv("TERM");
  return isatty(STDERR_FILENO) && !(kind && !strcmp(kind, "dumb"));
}

static void begin(void) {
  struct stat output;
  line.mood = has_terminal() ? WANTED : UNWANTED;
  line.piped = fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
  line.began = stats_now();
  line.due = line.began + seconds_of_a_short_run;
}

/* A job in the background must not write over what the user is typing. */
static bool is_in_background(void) {
  const pid_t front = tcgetpgrp(STDERR_FILENO);
  return front > 0 && front != getpgrp();
}

static void draw(uint64_t ticks, uint64_t limit, double seconds) {
  char text[128];
  const double pace = (double)ticks / seconds;
  if (limit == UINT64_MAX)
    snprintf(text, sizeof text, "%" PRIu64 " ticks, %.0f a second; Ctrl+C ends the run", ticks, pace);
  else
    snprintf(text, sizeof text, "%" PRIu64 " of %" PRIu64 " ticks (%d%%), %.0f a second, %.0f s left", ticks, limit,
             (int)(100 * (double)ticks / (double)limit), pace, (double)(limit - ticks) / pace);
  /* A line that wraps cannot be erased. */
  struct winsize size = {0};
  const int room = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col - 1 : (int)sizeof text;
  fprintf(stderr, ERASE_LINE "%.*s", room, text);
  fflush(stderr);
  line.visible = true;
}

void progress_show(uint64_t ticks, uint64_t limit) {
  if (line.mood == UNASKED) begin();
  if (line.mood == UNWANTED) return;
  const double now = stats_now();
  if (now < line.due) return;
  line.due = now + seconds_between_updates;
  fflush(stdout);
  /* Whatever reads the pipe may print the log on this terminal, and needs a moment to be done with that. */
  const bool log_is_under_way = line.piped && line.logged;
  line.logged = false;
  if (!log_is_under_way && !is_in_background()) draw(ticks, limit, now - line.began);
}

void progress_erase(void) {
  if (!line.visible) return;
  fputs(ERASE_LINE, stderr);
  fflush(stderr);
  line.visible = false;
}

void progress_make_way_for_log(void) {
  line.logged = true;
  progress_erase();
}
