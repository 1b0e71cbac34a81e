#include "scene.h"

#include <stdio.h>

#ifdef __GLIBC__
#include <stdio_ext.h>

/* The stream is cut off from its descriptor, and not the descriptor from its file: other threads then wait at the
 * stream's lock, or write to the descriptor as ever, and a child that one of them starts inherits the right file. */
cpSpace *ondo_cp_quiet_space(void) {
  flockfile(stdout);
  /* A stream decides on its first write whether it is a terminal's, so that must be to the real file. */
  if (!__fbufsize(stdout)) {
    putc(' ', stdout);
    __fpurge(stdout);
  }
  fflush(stdout);
  int descriptor = stdout->_fileno;
  bool had_failed = ferror(stdout);
  stdout->_fileno = -1;
  cpSpace *space = cpSpaceNew();
  __fpurge(stdout);
  stdout->_fileno = descriptor;
  if (!had_failed) clearerr(stdout);
  funlockfile(stdout);
  return space;
}
#else
cpSpace *ondo_cp_quiet_space(void) { return cpSpaceNew(); }
#endif
