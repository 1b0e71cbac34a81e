/* The `ondo` command. It uses the library through its public headers alone, as any host would. */
#include "console.h"
#include "player.h"
#include "window.h"

enum { STATUS_FINE, STATUS_ERROR, STATUS_WRONG_CALL };

static void run_headless(player *p) {
  if (!player_start(p)) return;
  while (player_running(p)) {
    player_tick(p);
    player_watch(p);
  }
  player_finish(p);
}

static void explain(player *p) {
  const char *text;
  ondo_explain_format format = p->options->dot ? ONDO_EXPLAIN_DOT : ONDO_EXPLAIN_TEXT;
  if (console_check(ondo_explain(p->world, format, &text), "explain the game")) fputs(text, stdout);
}

/* `check` needs nothing but the load. */
static void work_on_game(const options *given) {
  player p;
  if (player_open(&p, given)) {
    if (given->command == COMMAND_EXPLAIN) explain(&p);
    if (given->command == COMMAND_RUN) (given->headless ? run_headless : window_run)(&p);
  }
  player_close(&p);
}

static int perform(const options *given) {
  if (given->command == COMMAND_HELP)
    options_print_usage(stdout);
  else if (given->command == COMMAND_VERSION)
    puts("ondo " ONDO_VERSION);
  else
    work_on_game(given);
  return console_finish() ? STATUS_FINE : STATUS_ERROR;
}

int main(int argc, char **argv) {
  options given;
  int status = options_parse(&given, argc, argv) ? perform(&given) : STATUS_WRONG_CALL;
  options_free(&given);
  return status;
}
