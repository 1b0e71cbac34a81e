/* What a game shows and plays, as data for the host. Included by ondo.h.
 *
 * The library opens no image, font or sound. It names them as assets, and the host loads them as it likes. */
#ifndef ONDO_PRESENT_H
#define ONDO_PRESENT_H

#include "ondo.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Assets ---- */

typedef enum ondo_asset_kind { ONDO_ASSET_IMAGE, ONDO_ASSET_FONT, ONDO_ASSET_SOUND, ONDO_ASSET_MUSIC } ondo_asset_kind;

typedef struct ondo_asset {
  ondo_asset_kind kind;
  const char *path; /* as `read_file` would get it; always inside the game's folder */
  const char *file; /* where a script first names it, for a warning */
  int line;
  int columns, rows; /* of an image, the most that any sprite cuts it into */
  uint64_t reserved[4];
} ondo_asset;

/* Each kind and path once. The array and its strings live until the next load or reload, which numbers them anew. */
ONDO_API ondo_status ondo_asset_list(const ondo_world *world, const ondo_asset **assets, size_t *count);

/* ---- The picture ---- */

/* A line comes as a box with round ends. Particles and widgets come as these four, too. */
typedef enum ondo_shape { ONDO_SHAPE_CIRCLE, ONDO_SHAPE_BOX, ONDO_SHAPE_SPRITE, ONDO_SHAPE_TEXT } ondo_shape;

/* One shape, flat: a 3D game is seen from above, with its +z as +y here. Every number is finite. */
typedef struct ondo_draw {
  ondo_shape shape;
  /* False: lengths are world units, with y up. True: they are pixels from the top left of a window of the game's
   * size, with y down. */
  bool on_screen;
  bool additive; /* it adds its light to what is behind it */
  float x, y;    /* of the centre; of text, the point that `align_x` and `align_y` put there */
  /* A circle's are its diameters. Either of a sprite's, but never both, may be 0: its frame's proportions then
   * decide that one. Text has the height of its font's em, and breaks between words at its width unless that is 0. */
  float width, height;
  float angle; /* degrees about (x, y), anticlockwise as seen */
  float layer;
  uint8_t color[4]; /* red, green, blue and alpha, not premultiplied; it multiplies a sprite's */

  /* Circles and boxes. */
  float corner;   /* the radius of a box's corners, at most half its shorter side */
  float outline;  /* if not 0, only a band this wide inside the edge is filled */
  float softness; /* how far inside the edge it starts to fade out; for glows and shadows */

  int asset; /* a sprite's image or a text's font, in ondo_asset_list; -1 for the host's own font */

  /* Sprites. The image is a grid of frames, counted from 0 along its rows. */
  int columns, rows, frame;
  bool flip_x, flip_y;
  bool smooth; /* false keeps the pixels sharp */
  /* After `color`, each pixel goes flash[3] / 255 of the way to this red, green and blue, and keeps its alpha. */
  uint8_t flash[4];

  /* Text: valid UTF-8, in which '\n' starts a line. */
  const char *text;
  float align_x, align_y; /* from 0 at its left or top to 1 at its right or bottom; lines align alike */

  ondo_handle object; /* whose drawing or widget it is; 0 for particles and Debug shapes */

  uint64_t reserved[3];
} ondo_draw;

typedef struct ondo_picture {
  size_t size; /* set by the caller to sizeof(ondo_picture) */
  /* The point of the world at the centre of the window, with any shake, and how many of the game's pixels a unit is. */
  double camera_x, camera_y, pixels_per_unit;
  uint8_t background[4];  /* as a draw's color */
  const ondo_draw *draws; /* back to front, and the world before the screen; much that is out of view is left out */
  size_t count;
} ondo_picture;

/* The world as it looks `fraction` of the way from the tick before the last to the last: pass ondo_tick_fraction for
 * smooth motion, or 1. What it points to lives until the next call that takes the world without `const`. */
ONDO_API ondo_status ondo_picture_get(ondo_world *world, double fraction, ondo_picture *picture);

/* ---- Sound ---- */

typedef struct ondo_sound {
  int asset;
  float volume; /* 0 to 1 */
  float pitch;  /* 1 is as recorded, and 2 twice as fast */
  float pan;    /* -1 is left, and 1 right */
  uint64_t reserved[4];
} ondo_sound;

/* Takes one sound that the game has started, oldest first; false when none is left. Only the latest 64 are kept, so a
 * host without sound need never call this. */
ONDO_API bool ondo_sound_take(ondo_world *world, ondo_sound *sound);

/* The music that should be playing now, in a loop; false for none. It is state, so ask once a frame, and not
 * from a callback. */
ONDO_API bool ondo_music_get(const ondo_world *world, ondo_sound *music);

#ifdef __cplusplus
}
#endif

#endif
