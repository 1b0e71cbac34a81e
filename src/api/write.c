/* Writing files, through the host's callback or to the file system. */
#define _POSIX_C_SOURCE 200809L

#include "api/world.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096 };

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
  /* Or a power cut could leave the new name on a file that has no contents yet. */
  return fsync(file) == 0;
}

static ondo_status write_to_disk(const char *path, const char *bytes, size_t size) {
  char draft[LONGEST_PATH];
  if (snprintf(draft, sizeof draft, "%s.XXXXXX", path) >= LONGEST_PATH) return ONDO_ERROR_IO;
  make_folders(draft);
  int file = mkstemp(draft);
  if (file < 0) return ONDO_ERROR_IO;
  bool written = write_all(file, bytes, size);
  if (close(file) == 0 && written && rename(draft, path) == 0) return ONDO_OK;
  unlink(draft);
  return ONDO_ERROR_IO;
}

ondo_status ondo_world_write(ondo_world *world, const char *path, const ondo_buffer *bytes) {
  const char *start = bytes->size ? bytes->bytes : "";
  if (world->desc.write_file) return world->desc.write_file(world->desc.user, path, start, bytes->size);
  return write_to_disk(path, start, bytes->size);
}
