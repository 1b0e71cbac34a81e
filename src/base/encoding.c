#include "base/encoding.h"

#include <stdint.h>
#include <string.h>

bool ondo_is_utf8(const char *bytes, size_t size) {
  static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
  for (const unsigned char *at = (const unsigned char *)bytes, *end = at + size; at < end;) {
    uint32_t point = *at++;
    if (point && point < 0x80) continue;
    if (point < 0xc0 || point >= 0xf8) return false;
    int following = 1 + (point >= 0xe0) + (point >= 0xf0);
    point &= 0x3fU >> following;
    for (int i = 0; i < following; i++) {
      if (at == end || (*at & 0xc0) != 0x80) return false;
      point = point << 6 | (*at++ & 0x3fU);
    }
    if (point < least[following] || point > 0x10ffff || (point >= 0xd800 && point < 0xe000)) return false;
  }
  return true;
}

const char *ondo_wide_encoding(const char *bytes, size_t size) {
  if (size < 2) return NULL;
  /* Without a mark, the first character is ASCII in every format that is read. */
  const bool first_is_zero = !bytes[0] && !bytes[1];
  if (size >= 4 && first_is_zero != (!bytes[2] && !bytes[3])) return "UTF-32";
  return !bytes[0] != !bytes[1] || !memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2) ? "UTF-16" : NULL;
}
