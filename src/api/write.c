/* Writing files, through the host's callback or to the file system. */
#define _XOPEN_SOURCE 700

#include "api/world.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096, MOST_SET_ASIDE = 1000, MOST_DRAFTS = 1000 };

/* A failure shows when the file is made. */
static void make_folders(char *path) {
  for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    mkdir(path, 0777);
    *slash = '/';
  }
}

static bool write_all(int file, const char *bytes, size_t size) {
  while (size) {
    ssize_t written = write(file, bytes, size);
    if (written < 0 && errno == EINTR) continue;
    if (written <= 0) return false;
    bytes += written;
    size -= (size_t)written;
  }
  return true;
}

/* A pipe or a device cannot be replaced, and must not be. */
static bool write_in_place(const char *path, const char *bytes, size_t size) {
  int file = open(path, O_WRONLY | O_CLOEXEC);
  if (file < 0) return false;
  bool written = write_all(file, bytes, size);
  int cause = errno;
  close(file);
  errno = cause;
  return written;
}

/* Not through mkstemp, which ignores the umask; and that cannot be read without changing it under other threads. */
static int open_draft(char draft[LONGEST_PATH], const char *path, mode_t mode) {
  for (int number = 0; number < MOST_DRAFTS; number++) {
    errno = ENAMETOOLONG;
    if (snprintf(draft, LONGEST_PATH, "%s.%ld-%d", path, (long)getpid(), number) >= LONGEST_PATH) break;
    make_folders(draft);
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file >= 0 || errno != EEXIST) return file;
  }
  return -1;
}

/* `old` is NULL if there is no file yet. */
static bool replace(const char *path, const struct stat *old, const char *bytes, size_t size) {
  char draft[LONGEST_PATH];
  const mode_t mode = old ? old->st_mode & 0777 : 0666;
  int file = open_draft(draft, path, mode);
  if (file < 0) return false;
  /* Some file systems have no modes, which is no reason to lose the save. */
  if (old) fchmod(file, mode);
  /* Without the sync, a power cut could leave the new name on a file that has no contents yet. */
  bool written = write_all(file, bytes, size) && fsync(file) == 0;
  int cause = written ? 0 : errno;
  if (close(file) == 0 && written && rename(draft, path) == 0) return true;
  if (!cause) cause = errno;
  unlink(draft);
  errno = cause;
  return false;
}

ondo_status ondo_write_atomically(const char *path, const void *bytes, size_t size) {
  if (!path || !*path || (!bytes && size)) return ONDO_ERROR_ARGUMENT;
  struct stat target;
  const bool exists = stat(path, &target) == 0;
  if (exists && !S_ISREG(target.st_mode)) return write_in_place(path, bytes, size) ? ONDO_OK : ONDO_ERROR_IO;
  /* A link stays a link. */
  char real[LONGEST_PATH];
  return replace(realpath(path, real) ? real : path, exists ? &target : NULL, bytes, size) ? ONDO_OK : ONDO_ERROR_IO;
}

ondo_status ondo_world_write(ondo_world *world, const char *path, const ondo_buffer *bytes) {
  const char *start = bytes->size ? bytes->bytes : "";
  errno = 0;
  if (world->desc.write_file) return world->desc.write_file(world->desc.user, path, start, bytes->size);
  return ondo_write_atomically(path, start, bytes->size);
}

const char *ondo_write_failure(ondo_status status) {
  return status == ONDO_ERROR_IO && errno ? strerror(errno) : ondo_status_text(status);
}

ondo_status ondo_world_set_aside(ondo_world *world, const char *stem, const ondo_buffer *bytes, ondo_buffer *path) {
  ondo_buffer taken = {&world->memory};
  ondo_status status = ONDO_OK;
  bool there = false;
  for (int number = 1; number <= MOST_SET_ASIDE && status == ONDO_OK && !there; number++) {
    ondo_buffer_clear(path);
    ondo_buffer_print(path, "%s%d.json", stem, number);
    status = path->failed ? ONDO_ERROR_MEMORY : ondo_world_read(world, ondo_buffer_text(path), &taken);
    there = status == ONDO_OK && taken.size == bytes->size &&
            (!taken.size || !memcmp(taken.bytes, bytes->bytes, taken.size));
  }
  ondo_buffer_free(&taken);
  if (status == ONDO_ERROR_NOT_FOUND) return ondo_world_write(world, ondo_buffer_text(path), bytes);
  return status == ONDO_OK && !there ? ONDO_ERROR_IO : status;
}
