#include "shell.h"

#include <ctype.h>
#include <string.h>

static bool is_plain(const char *word) {
  for (; *word; word++)
    if (!(*word & 0x80 || isalnum((unsigned char)*word) || strchr("/._-+", *word))) return false;
  return true;
}

/* One that starts with a dash must not pass for an option. */
static bool append_path(blob *to, const char *path) {
  const char *quote = is_plain(path) ? "" : "'";
  bool fits = blob_append_text(to, quote) && blob_append_text(to, *path == '-' ? "./" : "");
  for (; fits && *path; path++) fits = *path == '\'' ? blob_append_text(to, "'\\''") : blob_append(to, path, 1);
  return fits && blob_append_text(to, quote);
}

bool shell_append_run(blob *to, const char *program, const char *game) {
  return append_path(to, program) && blob_append_text(to, " run ") && append_path(to, game);
}
