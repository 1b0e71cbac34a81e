/* Reading files, through the host's callback or from the file system. */
#include "api/world.h"

#include <errno.h>
#include <stdio.h>

struct ondo_file {
  ondo_buffer *bytes;
};

ondo_status ondo_file_append(ondo_file *file, const void *bytes, size_t size) {
  if (!file || (!bytes && size)) return ONDO_ERROR_ARGUMENT;
  return ondo_buffer_append(file->bytes, bytes, size) ? ONDO_OK : ONDO_ERROR_MEMORY;
}

static ondo_status read_from_disk(const char *path, ondo_file *file) {
  FILE *stream = fopen(path, "rb");
  if (!stream) return errno == ENOENT || errno == ENOTDIR ? ONDO_ERROR_NOT_FOUND : ONDO_ERROR_IO;
  char piece[4096];
  ondo_status status = ONDO_OK;
  while (status == ONDO_OK && !feof(stream) && !ferror(stream))
    status = ondo_file_append(file, piece, fread(piece, 1, sizeof piece, stream));
  if (ferror(stream)) status = errno == EISDIR ? ONDO_ERROR_NOT_FOUND : ONDO_ERROR_IO;
  fclose(stream);
  return status;
}

ondo_status ondo_world_read(ondo_world *world, const char *path, ondo_buffer *bytes) {
  ondo_file file = {bytes};
  ondo_buffer_clear(bytes);
  ondo_status status =
      world->desc.read_file ? world->desc.read_file(world->desc.user, path, &file) : read_from_disk(path, &file);
  if (bytes->failed || status == ONDO_ERROR_MEMORY) return ONDO_ERROR_MEMORY;
  /* Any other status from the host would pass for one of ours, such as a mistake that was already reported. */
  return status == ONDO_OK || status == ONDO_ERROR_NOT_FOUND ? status : ONDO_ERROR_IO;
}
