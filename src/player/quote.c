#include "quote.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool is_later(struct timespec a, struct timespec b) {
  return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

static void skip_byte_order_mark(FILE *file) {
  char start[3];
  if (fread(start, 1, sizeof start, file) < sizeof start || memcmp(start, "\xef\xbb\xbf", sizeof start) != 0)
    fseek(file, 0, SEEK_SET);
}

static bool is_break(int byte) { return byte == '\n' || byte == '\r'; }

/* Lines are counted as Lua does: either break ends one, and so does a pair of both. */
static bool skip_line(FILE *file) {
  int byte;
  while ((byte = getc_unlocked(file)) != EOF && !is_break(byte)) continue;
  if (byte == EOF) return false;
  const int next = getc_unlocked(file);
  if (!is_break(next) || next == byte) ungetc(next, file);
  return true;
}

static void read_line(quote *found, FILE *file) {
  int byte;
  found->size = 0;
  while ((byte = getc_unlocked(file)) != EOF && !is_break(byte) && found->size <= LONGEST_QUOTE)
    found->bytes[found->size++] = (char)byte;
  if (found->size <= LONGEST_QUOTE) return;
  /* Not in the middle of a character. */
  found->size = LONGEST_QUOTE;
  while (found->size > LONGEST_QUOTE - 3 && (found->bytes[found->size] & 0xc0) == 0x80) found->size--;
  memcpy(found->bytes + found->size, "...", sizeof "...");
  found->size += strlen("...");
}

bool quote_line(quote *found, const char *path, int line, const struct timespec *as_of) {
  struct stat about;
  if (stat(path, &about) != 0 || !S_ISREG(about.st_mode) || (as_of && is_later(about.st_mtim, *as_of))) return false;
  FILE *file = fopen(path, "rb");
  if (!file) return false;
  skip_byte_order_mark(file);
  while (line > 1 && skip_line(file)) line--;
  read_line(found, file);
  fclose(file);
  return line == 1 && found->size > 0;
}
