/* Reading files, through the host's callback or from the file system. */
#define _POSIX_C_SOURCE 200809L

#include "api/world.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

struct ondo_file {
  ondo_buffer *bytes;
  uint64_t most;
  bool too_large;
};

ondo_status ondo_file_append(ondo_file *file, const void *bytes, size_t size) {
  if (!file || (!bytes && size)) return ONDO_ERROR_ARGUMENT;
  file->too_large |= size > file->most - file->bytes->size;
  if (file->too_large) return ONDO_ERROR_ROOM;
  return ondo_buffer_append(file->bytes, bytes, size) ? ONDO_OK : ONDO_ERROR_MEMORY;
}

/* Not through stdio, which would allocate at each look of the watcher. */
static ondo_status read_from_disk(const char *path, ondo_file *file) {
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return errno == ENOENT || errno == ENOTDIR ? ONDO_ERROR_NOT_FOUND : ONDO_ERROR_IO;
  char piece[16384];
  ondo_status status = ONDO_OK;
  for (ssize_t size; status == ONDO_OK && (size = read(descriptor, piece, sizeof piece)) != 0;) {
    if (size > 0)
      status = ondo_file_append(file, piece, (size_t)size);
    else if (errno != EINTR)
      status = errno == EISDIR ? ONDO_ERROR_NOT_FOUND : ONDO_ERROR_IO;
  }
  close(descriptor);
  return status;
}

ondo_status ondo_world_read_up_to(ondo_world *world, const char *path, uint64_t most, ondo_buffer *bytes) {
  ondo_file file = {bytes, most};
  ondo_buffer_clear(bytes);
  ondo_status status =
      world->desc.read_file ? world->desc.read_file(world->desc.user, path, &file) : read_from_disk(path, &file);
  if (bytes->failed || status == ONDO_ERROR_MEMORY) return ONDO_ERROR_MEMORY;
  if (file.too_large) return ONDO_ERROR_ROOM;
  /* Any other status from the host would pass for one of ours, such as a mistake that was already reported. */
  return status == ONDO_OK || status == ONDO_ERROR_NOT_FOUND ? status : ONDO_ERROR_IO;
}

ondo_status ondo_world_read(ondo_world *world, const char *path, ondo_buffer *bytes) {
  const ondo_status status = ondo_world_read_up_to(world, path, ONDO_LARGEST_FILE, bytes);
  if (status != ONDO_ERROR_ROOM) return status;
  ondo_report(&world->reporter, ONDO_NOTE, (ondo_where){path}, "this file is larger than " ONDO_SIZE_FORMAT,
              ONDO_SIZE(ONDO_LARGEST_FILE));
  return ONDO_ERROR_IO;
}
