/* A host that knows only ondo.h: its files are strings, it keeps what it is told, and its allocator counts. */
#ifndef ONDO_TESTS_HOST_H
#define ONDO_TESTS_HOST_H

#include "ondo.h"
#include "unit.h"

#include <stdio.h>
#include <string.h>

#define assert_ok(call) assert_int_equal(call, ONDO_OK)
#define assert_refused(call, why) assert_int_equal(call, ONDO_ERROR_##why)
#define assert_contains(text, part) \
  if (!strstr(text, part)) fail_msg("no '%s' in: %s", part, text)

enum { MOST_FILES = 4, LONGEST_RECORD = 4096 };

typedef struct host_file {
  const char *path, *text;
  ondo_status status; /* what reading it gives */
} host_file;

typedef struct host {
  ondo_world *world;
  host_file files[MOST_FILES];
  char log[LONGEST_RECORD], diagnostics[LONGEST_RECORD]; /* a line for each, as far as there is room */
  void (*in_callback)(struct host *host);                /* optional: runs in every callback */

  uint64_t requests, bytes, peak_bytes;
  uint64_t first_refused, last_refused; /* requests, from 1 */
} host;

static inline void record_line(char *record, const char *line) {
  size_t length = strlen(record);
  snprintf(record + length, LONGEST_RECORD - length, "%s\n", line);
}

static inline host *called_back(void *user) {
  host *h = user;
  if (h->in_callback) h->in_callback(h);
  return h;
}

/* Each block starts with its size, to check the one that the library gives. */
static inline void *host_reallocate(void *user, void *block, size_t old_size, size_t new_size) {
  host *h = called_back(user);
  max_align_t *header = block ? (max_align_t *)block - 1 : NULL;
  assert_int_equal(old_size, header ? *(size_t *)header : 0);
  h->requests += new_size > 0;
  if (new_size && h->requests >= h->first_refused && h->requests <= h->last_refused) return NULL;
  h->bytes += new_size - old_size;
  if (h->bytes > h->peak_bytes) h->peak_bytes = h->bytes;
  if (!new_size) {
    free(header);
    return NULL;
  }
  max_align_t *resized = realloc(header, sizeof *header + new_size);
  if (!resized) abort();
  *(size_t *)resized = new_size;
  return resized + 1;
}

/* In two pieces, as a host that streams would. */
static inline ondo_status host_read(void *user, const char *path, ondo_file *file) {
  const host *h = called_back(user);
  for (const host_file *each = h->files; each < h->files + MOST_FILES && each->path; each++) {
    if (strcmp(each->path, path) != 0) continue;
    if (each->status != ONDO_OK) return each->status;
    size_t size = strlen(each->text);
    ondo_status status = ondo_file_append(file, each->text, size / 2);
    return status == ONDO_OK ? ondo_file_append(file, each->text + size / 2, size - size / 2) : status;
  }
  return ONDO_ERROR_NOT_FOUND;
}

static inline void host_log(void *user, const char *line, size_t length) {
  assert_int_equal(length, strlen(line));
  record_line(called_back(user)->log, line);
}

static inline void host_show(void *user, const ondo_diagnostic *diagnostic) {
  record_line(called_back(user)->diagnostics, diagnostic->text);
}

static inline ondo_world_desc host_desc(host *h) {
  return (ondo_world_desc){sizeof(ondo_world_desc), h, host_reallocate, host_read, host_show, host_log};
}

static inline void host_create(host *h, ondo_world_desc desc) {
  assert_int_equal(ondo_world_create(&desc, &h->world), ONDO_OK);
}

/* Makes this the game in the folder "game", and loads it. */
static inline ondo_status host_load(host *h, const char *source) {
  h->files[0] = (host_file){"game/main.lua", source};
  if (!h->world) host_create(h, host_desc(h));
  return ondo_load(h->world, "game");
}

static inline void host_play(host *h, const char *source) {
  ondo_status status = host_load(h, source);
  assert_string_equal(h->diagnostics, "");
  assert_int_equal(status, ONDO_OK);
}

static inline ondo_stats host_stats(const host *h) {
  ondo_stats stats = {sizeof stats};
  assert_int_equal(ondo_world_stats(h->world, &stats), ONDO_OK);
  return stats;
}

static inline void host_run(const host *h, int ticks) {
  while (ticks--) assert_ok(ondo_tick(h->world));
}

/* What was logged since it was last taken. */
#define assert_logged(h, expected) (assert_string_equal((h)->log, expected), (h)->log[0] = 0)

static inline ondo_status host_edit(host *h, const char *source) {
  h->files[0].text = source;
  return ondo_reload(h->world, NULL);
}

static inline ondo_symbol host_symbol(const host *h, const char *name) {
  ondo_symbol symbol;
  assert_ok(ondo_symbol_get(h->world, name, &symbol));
  return symbol;
}

static inline ondo_handle host_spawn(const host *h, const char *script) {
  ondo_handle object;
  assert_ok(ondo_object_spawn(h->world, host_symbol(h, script), &object));
  return object;
}

static inline ondo_variant host_get(const host *h, ondo_handle object, const char *name) {
  ondo_variant value;
  assert_ok(ondo_variable_get(h->world, object, host_symbol(h, name), &value));
  return value;
}

#define NUMBER_VARIANT(value) ((ondo_variant){ONDO_VARIANT_NUMBER, .number = (value)})
#define TEXT_VARIANT(value) ((ondo_variant){ONDO_VARIANT_TEXT, .text = (value)})

typedef struct host_snapshot {
  char *bytes; /* from malloc */
  size_t size;
} host_snapshot;

static inline host_snapshot host_take_snapshot(const host *h) {
  host_snapshot snapshot;
  assert_int_equal(ondo_snapshot_take(h->world, NULL, 0, &snapshot.size), ONDO_ERROR_ROOM);
  snapshot.bytes = malloc(snapshot.size);
  assert_int_equal(ondo_snapshot_take(h->world, snapshot.bytes, snapshot.size, &snapshot.size), ONDO_OK);
  return snapshot;
}

static inline void host_finish(host *h) {
  ondo_world_destroy(h->world);
  h->world = NULL;
  assert_int_equal(h->bytes, 0);
}

#endif
