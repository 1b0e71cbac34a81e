/* Tells what a file is from its bytes. Decoders say little about a wrong file, and many take half of one for a whole.
 */
#ifndef ONDO_PLAYER_SHOW_FORMATS_H
#define ONDO_PLAYER_SHOW_FORMATS_H

#include "ondo.h"

typedef struct format {
  const char *name;       /* "a PNG image"; NULL if it is none that is known here */
  ondo_asset_kind kind;   /* music counts as sound */
  bool cut_short;         /* false is no promise */
  uint32_t width, height; /* of an image, if they are known before it is decoded; else 0 */
} format;

format format_of(const uint8_t *bytes, size_t size);

#endif
