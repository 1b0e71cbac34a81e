#include "show/formats.h"

#include <string.h>

typedef struct contents {
  const uint8_t *bytes;
  uint64_t size;
} contents;

/* Past the end, a file reads as zeros. */
static uint64_t byte_at(contents c, uint64_t at) { return at < c.size ? c.bytes[at] : 0; }

static uint64_t big_at(contents c, uint64_t at, int length) {
  uint64_t number = 0;
  for (int i = 0; i < length; i++) number = number << 8 | byte_at(c, at + i);
  return number;
}

static uint64_t little_at(contents c, uint64_t at, int length) {
  uint64_t number = 0;
  for (int i = length - 1; i >= 0; i--) number = number << 8 | byte_at(c, at + i);
  return number;
}

static bool has(contents c, uint64_t at, const char *text) {
  return at + strlen(text) <= c.size && memcmp(c.bytes + at, text, strlen(text)) == 0;
}

/* A chunk is a length, a type, its data and a checksum. */
static bool png_is_cut(contents c) {
  for (uint64_t at = 8; at + 12 <= c.size; at += 12 + big_at(c, at, 4))
    if (has(c, at + 4, "IEND")) return false;
  return true;
}

/* Headers, which may hold a thumbnail, come before the first scan, and the end marker after it. */
static bool jpeg_is_cut(contents c) {
  uint64_t at = 2;
  while (byte_at(c, at) == 0xff && byte_at(c, at + 1) != 0xda)
    at += byte_at(c, at + 1) == 0xff ? 1 : 2 + big_at(c, at + 2, 2);
  while (at < c.size && big_at(c, at, 2) != 0xffd9) at++;
  return at >= c.size;
}

/* A program that wrote into a pipe could not go back to fill the length in, and left a huge one. */
static bool wave_is_cut(contents c) {
  uint64_t at = 12;
  while (at < c.size && !has(c, at, "data")) at += 8 + (little_at(c, at + 4, 4) + 1) / 2 * 2;
  const uint64_t length = little_at(c, at + 4, 4);
  return length < 0x7fff0000 && at + 8 + length > c.size;
}

/* A page has a header, the lengths of its segments, and those. */
static bool ogg_is_cut(contents c) {
  enum { HEADER = 27, LAST_PAGE = 4 };
  uint64_t at = 0;
  bool ended = false;
  while (has(c, at, "OggS")) {
    ended = byte_at(c, at + 5) & LAST_PAGE;
    const uint64_t lengths = at + HEADER, segments = byte_at(c, lengths - 1);
    at = lengths + segments;
    for (uint64_t i = 0; i < segments; i++) at += byte_at(c, lengths + i);
  }
  return at > c.size || !ended;
}

/* The directory gives each table's offset and length. */
static bool font_is_cut(contents c) {
  const uint64_t end = 12 + 16 * big_at(c, 4, 2);
  for (uint64_t at = 12; at < end; at += 16)
    if (big_at(c, at + 8, 4) + big_at(c, at + 12, 4) > c.size) return true;
  return end > c.size;
}

format format_of(const uint8_t *bytes, size_t size) {
  const contents c = {bytes, size};
  const ondo_asset_kind image = ONDO_ASSET_IMAGE, font = ONDO_ASSET_FONT, sound = ONDO_ASSET_SOUND;
  const bool riff = has(c, 0, "RIFF");
  if (has(c, 0, "\x89PNG"))
    return (format){"a PNG image", image, png_is_cut(c), (uint32_t)big_at(c, 16, 4), (uint32_t)big_at(c, 20, 4)};
  if (has(c, 0, "\xff\xd8\xff")) return (format){"a JPEG image", image, jpeg_is_cut(c)};
  if (has(c, 0, "GIF8")) return (format){"a GIF image", image, !memchr(bytes + size - 2, ';', 2)};
  if (has(c, 0, "BM") && little_at(c, 6, 4) == 0) return (format){"a BMP image", image, little_at(c, 2, 4) > size};
  if (riff && has(c, 8, "WEBP")) return (format){"a WebP image", image, little_at(c, 4, 4) + 8 > size};

  if (big_at(c, 0, 4) == 0x10000 || has(c, 0, "true")) return (format){"a TrueType font", font, font_is_cut(c)};
  if (has(c, 0, "OTTO")) return (format){"an OpenType font", font, font_is_cut(c)};
  if (has(c, 0, "ttcf")) return (format){"a collection of fonts", font};

  if (riff && has(c, 8, "WAVE")) return (format){"a WAV sound", sound, wave_is_cut(c)};
  if (has(c, 0, "OggS")) return (format){"an Ogg sound", sound, ogg_is_cut(c)};
  if (has(c, 0, "fLaC")) return (format){"a FLAC sound", sound};
  if (has(c, 0, "ID3") || (big_at(c, 0, 2) & 0xffe6) == 0xffe2) return (format){"an MP3 sound", sound};
  return (format){0};
}
