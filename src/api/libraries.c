/* The Lua libraries that the host adds. bindings/libraries.c opens them. */
#include "api/world.h"
#include "base/hash.h"

static bool is_library_name(const char *name) {
  static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  for (size_t length; name && (length = strspn(name, letters)) > 0; name += length + 1)
    if (name[length] != '.') return !name[length];
  return false;
}

static void free_library(ondo_library *library) {
  ondo_buffer_free(&library->name);
  ondo_buffer_free(&library->source);
}

static ondo_status add(ondo_world *world, const char *name, ondo_library library, const char *text, size_t size) {
  ondo_status status = is_library_name(name) ? ondo_world_check(world, false) : ONDO_ERROR_ARGUMENT;
  if (status != ONDO_OK) return status;
  world->busy = true;
  library.name = library.source = (ondo_buffer){&world->memory};
  ondo_library *place = NULL, *old = ondo_library_find(&world->libraries, name);
  if (ondo_buffer_append(&library.name, name, strlen(name) + 1) &&
      (!size || ondo_buffer_append(&library.source, text, size)))
    place = old ? old : ondo_buffer_extend(&world->libraries, sizeof library);
  if (place && old) free_library(old);
  if (place)
    *place = library;
  else
    free_library(&library);
  world->busy = false;
  return place ? ONDO_OK : ONDO_ERROR_MEMORY;
}

ondo_status ondo_lua_add_library(ondo_world *world, const char *name, ondo_lua_opener *open, void *user) {
  return open ? add(world, name, (ondo_library){.open = open, .user = user}, NULL, 0) : ONDO_ERROR_ARGUMENT;
}

ondo_status ondo_lua_add_source(ondo_world *world, const char *name, const char *text, size_t size) {
  return text ? add(world, name, (ondo_library){0}, text, size) : ONDO_ERROR_ARGUMENT;
}

uint64_t ondo_libraries_hash(const ondo_world *world, uint64_t hash) {
  for (int i = 0; i < ONDO_BUFFER_COUNT(&world->libraries, ondo_library); i++) {
    const ondo_buffer *source = &ONDO_BUFFER_ITEMS(&world->libraries, ondo_library)[i].source;
    if (source->size) hash = ondo_hash_add(hash, ondo_hash_bytes(source->bytes, source->size));
  }
  return hash;
}

void ondo_libraries_free(ondo_world *world) {
  for (int i = 0; i < ONDO_BUFFER_COUNT(&world->libraries, ondo_library); i++)
    free_library(&ONDO_BUFFER_ITEMS(&world->libraries, ondo_library)[i]);
  ondo_buffer_free(&world->libraries);
}
