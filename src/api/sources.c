#include "api/sources.h"

#include "api/world.h"
#include "base/hash.h"

typedef struct source {
  size_t path; /* where it starts in `paths` */
  size_t size;
  uint64_t hash; /* for a file that could not be read, the status */
} source;

ondo_sources ondo_sources_empty(ondo_memory *memory) { return (ondo_sources){{memory}, {memory}}; }

void ondo_sources_free(ondo_sources *sources) {
  ondo_buffer_free(&sources->files);
  ondo_buffer_free(&sources->paths);
}

static source describe(ondo_status status, const ondo_buffer *bytes) {
  if (status != ONDO_OK) return (source){.hash = status};
  uint64_t hash = 0;
  for (size_t at = 0, end; at < bytes->size; at = end + 1) {
    const char *line = bytes->bytes + at, *feed = memchr(line, '\n', bytes->size - at);
    end = feed ? (size_t)(feed - bytes->bytes) : bytes->size;
    hash = ondo_hash_add(hash, ondo_hash_bytes(line, end - at - (end > at && bytes->bytes[end - 1] == '\r')));
  }
  return (source){.size = bytes->size, .hash = hash};
}

ondo_status ondo_sources_read(ondo_sources *sources, ondo_world *world, const char *path, ondo_buffer *bytes) {
  ondo_status status = ondo_world_read_up_to(world, path, world->host.caps.file_size, bytes);
  source file = describe(status, bytes);
  file.path = sources->paths.size;
  bool noted = ondo_buffer_append(&sources->paths, path, strlen(path) + 1) &&
               ondo_buffer_append(&sources->files, &file, sizeof file);
  return noted ? status : ONDO_ERROR_MEMORY;
}

uint64_t ondo_sources_hash(const ondo_sources *sources) {
  const source *files = ONDO_BUFFER_ITEMS(&sources->files, source);
  uint64_t hash = 0;
  for (int i = 0; i < ONDO_BUFFER_COUNT(&sources->files, source); i++)
    if (files[i].size) hash = ondo_hash_add(hash, files[i].hash);
  return hash;
}

size_t ondo_sources_longest(const ondo_sources *sources) {
  const source *files = ONDO_BUFFER_ITEMS(&sources->files, source);
  size_t longest = 0;
  for (int i = 0; i < ONDO_BUFFER_COUNT(&sources->files, source); i++)
    if (files[i].size > longest) longest = files[i].size;
  return longest;
}

ondo_sources_look ondo_sources_compare(const ondo_sources *sources, ondo_world *world, ondo_buffer *bytes) {
  const source *files = ONDO_BUFFER_ITEMS(&sources->files, source);
  ondo_sources_look look = {0};
  for (int i = 0; i < ONDO_BUFFER_COUNT(&sources->files, source); i++) {
    ondo_status status =
        ondo_world_read_up_to(world, sources->paths.bytes + files[i].path, world->host.caps.file_size, bytes);
    const source now = describe(status, bytes);
    if (now.hash == files[i].hash || status == ONDO_ERROR_MEMORY) continue;
    look.change = ondo_hash_add(look.change + (uint64_t)i, now.hash) | 1;
    look.shrunk |= now.size < files[i].size - files[i].size / 10;
    look.vanished |= !now.size;
  }
  return look;
}
