#include "paths.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *name_of(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

/* Appends nothing, or a folder with a slash at its end. */
static bool append_folder(blob *to, const char *path) {
  struct stat found;
  if (*name_of(path) && stat(path, &found) == 0 && S_ISDIR(found.st_mode))
    return blob_append_text(to, path) && blob_append_text(to, "/");
  return blob_append(to, path, (size_t)(name_of(path) - path));
}

/* The same from the root, without links. False also if there is no such folder. */
static bool find_real_folder(blob *to, const char *path) {
  char *real = append_folder(to, path) && blob_append_text(to, ".") ? realpath(to->bytes, NULL) : NULL;
  to->size = 0;
  bool found = real && blob_append_text(to, real) && blob_append_text(to, real[1] ? "/" : "");
  free(real);
  return found;
}

static bool append_way(blob *way, const char *from, const char *to) {
  size_t shared = 0;
  for (size_t i = 0; from[i] && from[i] == to[i]; i++)
    if (from[i] == '/') shared = i + 1;
  for (const char *at = from + shared; *at; at++)
    if (*at == '/' && !blob_append_text(way, "../")) return false;
  return blob_append_text(way, to + shared);
}

bool path_from_game(blob *way, const char *game, const char *path) {
  blob from = {0}, to = {0};
  way->size = 0;
  bool whole = find_real_folder(&from, game) && find_real_folder(&to, path)
                   ? append_way(way, from.bytes, to.bytes) && blob_append_text(way, name_of(path))
                   : blob_append_text(way, path);
  blob_free(&from);
  blob_free(&to);
  return whole;
}

bool path_within_game(blob *path, const char *game, const char *way) {
  path->size = 0;
  return (*way == '/' || !strcmp(game, ".") || append_folder(path, game)) && blob_append_text(path, way);
}
