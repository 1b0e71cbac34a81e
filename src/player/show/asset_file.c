#include "show/asset_file.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_FILE_MEGABYTES = 512, LONGEST_NAME = 255 };

bool fault_set(fault *f, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(f->text, sizeof f->text, format, arguments);
  va_end(arguments);
  return false;
}

file_stamp file_stamp_of(const char *path) {
  file_stamp stamp = {0};
  if (stat(path, &stamp.status) != 0) stamp = (file_stamp){errno};
  return stamp;
}

static bool same_time(struct timespec a, struct timespec b) { return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec; }

bool file_stamp_equal(const file_stamp *a, const file_stamp *b) {
  const struct stat *s = &a->status, *t = &b->status;
  if (a->error != b->error || s->st_mode != t->st_mode) return false;
  /* The time of the last change of status also tells of a copy that kept its date. */
  return !S_ISREG(s->st_mode) || (s->st_ino == t->st_ino && s->st_size == t->st_size &&
                                  same_time(s->st_mtim, t->st_mtim) && same_time(s->st_ctim, t->st_ctim));
}

static bool is_readable(const file_stamp *stamp, fault *why) {
  if (stamp->error == ENOENT || stamp->error == ENOTDIR) return fault_set(why, "does not exist");
  if (stamp->error) return fault_set(why, "cannot be read (%s)", strerror(stamp->error));
  if (S_ISDIR(stamp->status.st_mode)) return fault_set(why, "is a folder");
  if (!S_ISREG(stamp->status.st_mode)) return fault_set(why, "is not a plain file");
  if (stamp->status.st_size == 0) return fault_set(why, "is empty");
  if (stamp->status.st_size > (off_t)LARGEST_FILE_MEGABYTES << 20)
    return fault_set(why, "is larger than %d MB", LARGEST_FILE_MEGABYTES);
  return true;
}

uint8_t *asset_file_read(const char *path, const file_stamp *stamp, size_t *size, fault *why) {
  if (!is_readable(stamp, why)) return NULL;
  *size = (size_t)stamp->status.st_size;
  FILE *file = fopen(path, "rb");
  uint8_t *bytes = file ? malloc(*size) : NULL;
  if (!bytes || fread(bytes, 1, *size, file) != *size) {
    fault_set(why, "cannot be read (%s)", file && feof(file) ? "it is being written" : strerror(errno));
    free(bytes);
    bytes = NULL;
  }
  if (file) fclose(file);
  return bytes;
}

/* ---- Suggestions ---- */

static int least(int a, int b) { return a < b ? a : b; }

/* Insertions, deletions and changes, ignoring case. */
static int edit_distance(const char *a, const char *b) {
  const int length = (int)strnlen(b, LONGEST_NAME);
  int row[LONGEST_NAME + 1];
  for (int j = 0; j <= length; j++) row[j] = j;
  for (; *a; a++) {
    int diagonal = row[0]++;
    for (int j = 1; j <= length; j++) {
      const int changed = diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
      diagonal = row[j];
      row[j] = least(least(row[j], row[j - 1]) + 1, changed);
    }
  }
  return row[length];
}

static size_t stem_length(const char *name) {
  const char *dot = strrchr(name, '.');
  return dot ? (size_t)(dot - name) : strlen(name);
}

/* Less is nearer: another case, then a slip of the fingers, then another extension. INT_MAX is not near. */
static int remoteness(const char *wanted, const char *name) {
  enum { MOST_SLIPS = 2 };
  const size_t stem = stem_length(wanted);
  const int distance = edit_distance(wanted, name);
  if (distance <= least((int)stem / 2, MOST_SLIPS)) return distance;
  const bool same_stem = stem == stem_length(name) && strncasecmp(wanted, name, stem) == 0;
  return same_stem && strcmp(name + stem, ".lua") != 0 ? MOST_SLIPS + 1 : INT_MAX;
}

/* Replaces a name with the nearest in a folder. */
static bool correct(const char *folder, char name[LONGEST_NAME + 1]) {
  DIR *listing = opendir(*folder ? folder : ".");
  if (!listing) return false;
  char best[LONGEST_NAME + 1] = "";
  int nearest = INT_MAX;
  for (const struct dirent *entry; (entry = readdir(listing));) {
    const int distance = entry->d_name[0] == '.' ? INT_MAX : remoteness(name, entry->d_name);
    /* Ties go by spelling, so that the order of the listing does not matter. */
    if (distance > nearest || (distance == nearest && strcmp(entry->d_name, best) > 0)) continue;
    nearest = distance;
    snprintf(best, sizeof best, "%s", entry->d_name);
  }
  closedir(listing);
  memcpy(name, best, sizeof best);
  return nearest < INT_MAX;
}

bool asset_file_suggest(const char *path, char found[LONGEST_ASSET_PATH]) {
  size_t used = 0;
  for (const char *rest = path;; rest++) {
    const size_t length = strcspn(rest, "/");
    if (length > LONGEST_NAME || used + LONGEST_NAME + 2 > LONGEST_ASSET_PATH) return false;
    char name[LONGEST_NAME + 1];
    snprintf(name, sizeof name, "%.*s", (int)length, rest);
    memcpy(found + used, name, length + 1);
    const bool exists = length == 0 || !file_stamp_of(found).error;
    found[used] = '\0';
    if (!exists && !correct(found, name)) return false;
    rest += length;
    used += (size_t)sprintf(found + used, "%s%s", name, *rest ? "/" : "");
    if (!*rest) return S_ISREG(file_stamp_of(found).status.st_mode);
  }
}
