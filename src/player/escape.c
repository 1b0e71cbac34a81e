#include "escape.h"

#include "utf8.h"

/* Controls, Unicode's own line breaks, and its marks for embedding text of another direction. */
static bool is_unsafe(uint32_t code) {
  return code < ' ' || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

void escape_for_terminal(FILE *to, const char *text, size_t size, const char *line_break) {
  for (size_t at = 0; at < size;) {
    const utf8_character c = utf8_decode(text + at, size - at);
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
    const utf8_character c = utf8_decode(text + at, size - at);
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
