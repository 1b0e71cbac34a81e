/* The `ondo` command. It uses the library through its public headers alone, as any host would. */
#include "console.h"
#include "escape.h"
#include "new/new.h"
#include "player.h"
#include "progress.h"
#include "window.h"

#include <string.h>
#include <unistd.h>

enum { STATUS_FINE, STATUS_ERROR, STATUS_WRONG_CALL };

static void run_headless(player *p) {
  if (!player_start(p)) return;
  while (player_running(p)) {
    player_tick(p);
    player_watch(p);
    if (p->options->diagnostics != DIAGNOSTICS_JSON) progress_show(p->steps, player_limit(p));
  }
  progress_erase();
  player_finish(p);
}

static void explain(player *p, ondo_explain_format format) {
  const char *text;
  if (!console_check(ondo_explain(p->world, format, &text), "explain the game")) return;
  if (format == ONDO_EXPLAIN_TEXT)
    escape_for_terminal(stdout, text, strlen(text), "\n");
  else
    fputs(text, stdout);
}

/* What the game prints as it loads goes to standard error, since it would spoil a schema. */
static bool open_aside(player *p, const options *given) {
  int output = dup(STDOUT_FILENO);
  if (output >= 0) dup2(STDERR_FILENO, STDOUT_FILENO);
  bool opened = player_open(p, given);
  if (output < 0) return opened;
  fflush(stdout);
  dup2(output, STDOUT_FILENO);
  close(output);
  return opened;
}

/* `check` needs nothing but the load. */
static void work_on_game(const options *given) {
  player p;
  if ((given->command == COMMAND_SCHEMA ? open_aside : player_open)(&p, given)) {
    if (given->command == COMMAND_EXPLAIN) explain(&p, given->dot ? ONDO_EXPLAIN_DOT : ONDO_EXPLAIN_TEXT);
    if (given->command == COMMAND_SCHEMA) explain(&p, ONDO_EXPLAIN_JSON_SCHEMA);
    if (given->command == COMMAND_RUN) (given->headless ? run_headless : window_run)(&p);
  }
  player_close(&p);
}

static int perform(const options *given) {
  if (given->command == COMMAND_HELP)
    options_print_help(stdout, given->topic);
  else if (given->command == COMMAND_VERSION)
    puts("ondo " ONDO_VERSION);
  else if (given->command == COMMAND_NEW)
    new_game(given);
  else if (given->command == COMMAND_SETUP)
    new_setup(given);
  else
    work_on_game(given);
  return console_finish() ? STATUS_FINE : STATUS_ERROR;
}

int main(int argc, char **argv) {
  options given;
  console_open();
  int status = options_parse(&given, argc, argv) ? perform(&given) : STATUS_WRONG_CALL;
  options_free(&given);
  return status;
}
