/* Reading characters from text that may hold any bytes. */
#ifndef ONDO_PLAYER_UTF8_H
#define ONDO_PLAYER_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NOT_UTF8 = 0x110000, REPLACEMENT_CHARACTER = 0xfffd };

typedef struct utf8_character {
  uint32_t code; /* NOT_UTF8 for a stray byte */
  size_t size;
} utf8_character;

/* The first character of a text that is not empty. It reads past no NUL, so `size` may be SIZE_MAX for a C string. */
static inline utf8_character utf8_decode(const char *text, size_t size) {
  static const uint32_t least[] = {[2] = 0x80, 0x800, 0x10000};
  const unsigned char *bytes = (const unsigned char *)text;
  const utf8_character stray = {NOT_UTF8, 1};
  if (*bytes < 0x80) return (utf8_character){*bytes, 1};
  utf8_character c = {.size = *bytes >= 0xf0 ? 4 : 2 + (*bytes >= 0xe0)};
  if (*bytes < 0xc0 || *bytes >= 0xf8 || c.size > size) return stray;
  c.code = *bytes & 0x7fU >> c.size;
  for (size_t i = 1; i < c.size; i++) {
    if ((bytes[i] & 0xc0) != 0x80) return stray;
    c.code = c.code << 6 | (bytes[i] & 0x3fU);
  }
  const bool is_surrogate = c.code >= 0xd800 && c.code <= 0xdfff;
  return c.code >= least[c.size] && c.code < NOT_UTF8 && !is_surrogate ? c : stray;
}

#endif
