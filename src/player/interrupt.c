#include "interrupt.h"

#include <signal.h>
#include <stddef.h>
#include <unistd.h>

/* Tools such as timeout send their signal twice in a row, so the second must not be taken for impatience. */
enum { GRACE_SECONDS = 2 };

static volatile sig_atomic_t requested;

static void on_request(int number) {
  (void)number;
  if (!requested) alarm(GRACE_SECONDS);
  requested = true;
}

static void on_grace_over(int number) {
  (void)number;
  signal(SIGINT, SIG_DFL);
  signal(SIGTERM, SIG_DFL);
}

static void catch_signal(int number, void (*handler)(int)) {
  struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
  sigemptyset(&action.sa_mask);
  sigaction(number, &action, NULL);
}

void interrupt_listen(void) {
  catch_signal(SIGALRM, on_grace_over);
  catch_signal(SIGINT, on_request);
  catch_signal(SIGTERM, on_request);
}

bool interrupt_requested(void) { return requested; }
