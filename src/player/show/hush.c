#include "show/hush.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int hush_begin(void) {
  fflush(stderr);
  const int kept = dup(STDERR_FILENO);
  const int nowhere = kept >= 0 ? open("/dev/null", O_WRONLY) : -1;
  if (nowhere >= 0) {
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  return kept;
}

void hush_end(int kept) {
  if (kept < 0) return;
  fflush(stderr);
  dup2(kept, STDERR_FILENO);
  close(kept);
}
