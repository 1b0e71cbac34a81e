/* Preloaded, it spoils one step of replacing a file whose path holds $DISK_FAULT_PATH. $DISK_FAULT_STEP is the call:
 * open, write, fsync, close or rename. $DISK_FAULT is "kill", "full", or "full-once" for a disk that is then cleared.
 * A write gets half of its bytes out first. */
#define _GNU_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int victim = -1;
static bool half_written;

static bool is(const char *variable, const char *value) {
  const char *set = getenv(variable);
  return set && !strcmp(set, value);
}

static bool is_chosen(const char *path) {
  const char *part = getenv("DISK_FAULT_PATH");
  return part && strstr(path, part);
}

static bool fails(const char *step) {
  static bool has_failed;
  if (!is("DISK_FAULT_STEP", step) || (has_failed && is("DISK_FAULT", "full-once"))) return false;
  if (is("DISK_FAULT", "kill")) raise(SIGKILL);
  errno = ENOSPC;
  return has_failed = true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved. */

/* Ondo is built for large files, so this is the `open` that it calls. */
int open64(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
  va_end(rest);
  const bool chosen = (flags & O_ACCMODE) != O_RDONLY && is_chosen(path);
  if (chosen && fails("open")) return -1;
  const int file = (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
  if (chosen) victim = file, half_written = false;
  return file;
}

ssize_t write(int file, const void *bytes, size_t size) {
  if (file != victim) return syscall(SYS_write, file, bytes, size);
  if (half_written) return fails("write") ? -1 : syscall(SYS_write, file, bytes, size);
  half_written = true;
  return syscall(SYS_write, file, bytes, size / 2);
}

int fsync(int file) { return file == victim && fails("fsync") ? -1 : (int)syscall(SYS_fsync, file); }

int close(int file) {
  const int result = (int)syscall(SYS_close, file);
  if (file != victim) return result;
  victim = -1;
  return fails("close") ? -1 : result;
}

int rename(const char *from, const char *to) {
  return is_chosen(to) && fails("rename") ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
