#include "escape.h"

#include <stdbool.h>
#include <stdint.h>

enum { NOT_UTF8 = 0x110000, REPLACEMENT_CHARACTER = 0xfffd };

typedef struct character {
  uint32_t code;
  size_t size;
} character;

static character decode(const char *text, size_t size) {
  static const uint32_t least[] = {[2] = 0x80, 0x800, 0x10000};
  const unsigned char *bytes = (const unsigned char *)text;
  const character stray = {NOT_UTF8, 1};
  if (*bytes < 0x80) return (character){*bytes, 1};
  character c = {.size = *bytes >= 0xf0 ? 4 : 2 + (*bytes >= 0xe0)};
  if (*bytes < 0xc0 || *bytes >= 0xf8 || c.size > size) return stray;
  c.code = *bytes & 0x7fU >> c.size;
  for (size_t i = 1; i < c.size; i++) {
    if ((bytes[i] & 0xc0) != 0x80) return stray;
    c.code = c.code << 6 | (bytes[i] & 0x3fU);
  }
  const bool is_surrogate = c.code >= 0xd800 && c.code <= 0xdfff;
  return c.code >= least[c.size] && c.code < NOT_UTF8 && !is_surrogate ? c : stray;
}

/* Controls, Unicode's own line breaks, and its marks for embedding text of another direction. */
static bool is_unsafe(uint32_t code) {
  return code < ' ' || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

void escape_for_terminal(FILE *to, const char *text, size_t size, const char *line_break) {
  for (size_t at = 0; at < size;) {
    const character c = decode(text + at, size - at);
    if (c.code == '\t')
      fputs("    ", to);
    else if (c.code == '\n' && line_break)
      fputs(line_break, to);
    else if (c.code != NOT_UTF8 && !is_unsafe(c.code))
      fwrite(text + at, 1, c.size, to);
    else if (c.size == 1)
      fprintf(to, "\\x%02x", (unsigned char)text[at]);
    else
      fprintf(to, "\\u{%x}", (unsigned)c.code);
    at += c.size;
  }
}

void escape_for_json(FILE *to, const char *text, size_t size) {
  fputc('"', to);
  for (size_t at = 0; at < size;) {
    const character c = decode(text + at, size - at);
    if (c.code == '"' || c.code == '\\')
      fprintf(to, "\\%c", text[at]);
    else if (c.code == NOT_UTF8 || is_unsafe(c.code))
      fprintf(to, "\\u%04x", c.code == NOT_UTF8 ? REPLACEMENT_CHARACTER : (unsigned)c.code);
    else
      fwrite(text + at, 1, c.size, to);
    at += c.size;
  }
  fputc('"', to);
}
