#include "show/assets.h"

#include "console.h"
#include "show/asset_file.h"
#include "show/atlas.h"
#include "show/formats.h"
#include "show/hush.h"

#include <SDL_image.h>

/* A smaller file of music is decoded at once, which finds more faults. */
enum { LONG_MUSIC_BYTES = 1 << 16 };

typedef struct asset {
  ondo_asset_kind kind;
  char *path, *script;
  int line;
  file_stamp stamp;
  bool tried, broken;            /* the file, as `stamp` describes it */
  int wrong_columns, wrong_rows; /* the most that it has been warned to be too small for */

  uint8_t *bytes; /* a font reads them for as long as it lives */
  size_t size;
  image image;
  font *font;
  recording *recording;
} asset;

struct assets {
  asset *items;
  size_t count;
  uint32_t next_owner;
  bool decodes_music;
  bool opened_audio; /* during a refresh */
  font *default_font;
  recording *beep;
};

static const struct {
  const char *name, *formats, *placeholder;
} kinds[] = {
    [ONDO_ASSET_IMAGE] = {"image", "a PNG, JPEG or other image", "a checker is drawn"},
    [ONDO_ASSET_FONT] = {"font", "a TrueType or OpenType font", "the default font is used"},
    [ONDO_ASSET_SOUND] = {"sound", "a WAV, Ogg, FLAC or MP3 sound", "a beep is played"},
    [ONDO_ASSET_MUSIC] = {"music", "a WAV, Ogg, FLAC or MP3 sound", "there is silence"},
};

static bool is_audio(ondo_asset_kind kind) { return kind == ONDO_ASSET_SOUND || kind == ONDO_ASSET_MUSIC; }

static void warn(const asset *a, const fault *why) {
  char near[LONGEST_ASSET_PATH];
  const bool suggests = a->stamp.error && asset_file_suggest(a->path, near);
  console_report(ONDO_WARNING, a->script, a->line, "the %s '%s' %s, so %s%s%s%s", kinds[a->kind].name, a->path,
                 why->text, kinds[a->kind].placeholder, suggests ? "; did you mean '" : "", suggests ? near : "",
                 suggests ? "'?" : "");
}

/* ---- Loading ---- */

static bool is_damaged(fault *why) { return fault_set(why, "cannot be decoded (%s)", SDL_GetError()); }

static bool is_unknown(const asset *a, fault *why) { return fault_set(why, "is not %s", kinds[a->kind].formats); }

static bool fits_texture(uint32_t width, uint32_t height, fault *why) {
  return (width <= LARGEST_IMAGE && height <= LARGEST_IMAGE) ||
         fault_set(why, "is %u by %u pixels, and the most is %d each way", width, height, LARGEST_IMAGE);
}

static bool decode_image(assets *held, asset *a, const format *found, fault *why) {
  if (!fits_texture(found->width, found->height, why)) return false;
  /* Only its extension tells a TGA. */
  const char *dot = strrchr(a->path, '.');
  SDL_Surface *surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(a->bytes, (int)a->size), 1, dot ? dot + 1 : NULL);
  if (!surface) return found->name ? is_damaged(why) : is_unknown(a, why);
  a->image.owner = held->next_owner++;
  const bool fine = fits_texture((uint32_t)surface->w, (uint32_t)surface->h, why) &&
                    (bitmap_from_surface(&a->image.pixels, surface) || is_damaged(why));
  SDL_FreeSurface(surface);
  return fine;
}

static bool decode_audio(assets *held, asset *a, fault *why) {
  held->opened_audio |= audio_open_for_decoding();
  const bool can_wait = a->kind == ONDO_ASSET_MUSIC && !held->decodes_music && a->size >= LONG_MUSIC_BYTES;
  if (can_wait && recording_is_decodable(a->bytes, a->size)) return true;
  a->recording = recording_decode(a->bytes, a->size);
  return a->recording || is_damaged(why);
}

static bool decode(assets *held, asset *a, fault *why) {
  const format found = format_of(a->bytes, a->size);
  if (found.name && found.kind != (is_audio(a->kind) ? ONDO_ASSET_SOUND : a->kind))
    return fault_set(why, "is %s", found.name);
  if (found.cut_short) return fault_set(why, "is cut short");
  if (a->kind == ONDO_ASSET_IMAGE) return decode_image(held, a, &found, why);
  if (!found.name) return is_unknown(a, why);
  if (is_audio(a->kind)) return decode_audio(held, a, why);
  a->font = font_open(a->bytes, a->size, held->next_owner++);
  return a->font || is_damaged(why);
}

static void unload(asset *a) {
  bitmap_free(&a->image.pixels);
  font_close(a->font);
  recording_release(a->recording);
  free(a->bytes);
  a->font = NULL;
  a->recording = NULL;
  a->bytes = NULL;
}

static void load(assets *held, asset *a) {
  unload(a);
  fault why;
  a->bytes = asset_file_read(a->path, &a->stamp, &a->size, &why);
  const int kept = hush_begin();
  a->broken = !a->bytes || !decode(held, a, &why);
  hush_end(kept);
  if (!a->font) {
    free(a->bytes);
    a->bytes = NULL;
  }
  if (a->broken) warn(a, &why);
}

static void follow_file(assets *held, asset *a) {
  const file_stamp stamp = file_stamp_of(a->path);
  if (a->tried && file_stamp_equal(&stamp, &a->stamp)) return;
  a->stamp = stamp;
  a->tried = true;
  a->wrong_columns = a->wrong_rows = 0;
  load(held, a);
}

/* ---- The list ---- */

static void free_items(asset *items, size_t count) {
  for (size_t i = 0; i < count; i++) {
    unload(&items[i]);
    free(items[i].path);
    free(items[i].script);
  }
  free(items);
}

/* Takes over the item for this file, if there is one. It is most likely where it was. */
static bool carry_over(assets *held, const ondo_asset *listed, size_t index, asset *item) {
  for (size_t i = 0; i < held->count && !item->path; i++) {
    asset *old = &held->items[(index + i) % held->count];
    if (!old->path || old->kind != listed->kind || strcmp(old->path, listed->path) != 0) continue;
    *item = *old;
    memset(old, 0, sizeof *old);
  }
  if (!item->path) *item = (asset){listed->kind, strdup(listed->path)};
  char *script = strdup(listed->file ? listed->file : listed->path);
  free(item->script);
  item->script = script;
  item->line = listed->line;
  return item->path && item->script;
}

static bool follow_list(assets *held, const ondo_asset *listed, size_t count) {
  asset *items = calloc(count + 1, sizeof *items);
  if (!items) return false;
  bool whole = true;
  for (size_t i = 0; i < count && whole; i++) whole = carry_over(held, &listed[i], i, &items[i]);
  free_items(held->items, held->count);
  if (!whole) free_items(items, count);
  held->items = whole ? items : NULL;
  held->count = whole ? count : 0;
  return whole;
}

bool assets_refresh(assets **held, const ondo_world *world) {
  const ondo_asset *listed;
  size_t count;
  if (!console_check(ondo_asset_list(world, &listed, &count), "list the assets")) return false;
  if (!*held && (*held = calloc(1, sizeof **held))) (*held)->next_owner = OWNER_FIRST_ASSET;
  assets *all = *held;
  if (!all || !follow_list(all, listed, count)) return console_check(ONDO_ERROR_MEMORY, "load the assets");

  for (size_t i = 0; i < all->count; i++) {
    follow_file(all, &all->items[i]);
    assets_sheet(all, (int)i, listed[i].columns, listed[i].rows); /* for its warning */
  }
  if (all->opened_audio) audio_close();
  all->opened_audio = false;
  return true;
}

void assets_decode_music(assets *held) {
  held->decodes_music = true;
  for (size_t i = 0; i < held->count; i++) {
    asset *a = &held->items[i];
    if (a->kind == ONDO_ASSET_MUSIC && !a->recording && !a->broken) load(held, a);
  }
}

void assets_free(assets *held) {
  if (!held) return;
  free_items(held->items, held->count);
  font_close(held->default_font);
  recording_release(held->beep);
  free(held);
  IMG_Quit();
}

/* ---- Using ---- */

static asset *asset_at(const assets *held, int index) {
  return index >= 0 && (size_t)index < held->count ? &held->items[index] : NULL;
}

const image *assets_sheet(assets *held, int index, int columns, int rows) {
  asset *a = asset_at(held, index);
  if (!a || !a->image.pixels.pixels) return NULL;
  const int width = a->image.pixels.width, height = a->image.pixels.height;
  if (columns <= width && rows <= height) return &a->image;
  if (columns <= a->wrong_columns && rows <= a->wrong_rows) return NULL;
  a->wrong_columns = SDL_max(a->wrong_columns, columns);
  a->wrong_rows = SDL_max(a->wrong_rows, rows);
  fault why;
  fault_set(&why, "is %d by %d pixels, too few for %d by %d frames", width, height, columns, rows);
  warn(a, &why);
  return NULL;
}

font *assets_font(assets *held, int index) {
  const asset *a = asset_at(held, index);
  if (a && a->font) return a->font;
  if (!held->default_font) held->default_font = font_open_default();
  return held->default_font;
}

recording *assets_recording(assets *held, int index) {
  const asset *a = asset_at(held, index);
  if (!a) return NULL;
  if (a->recording || a->kind != ONDO_ASSET_SOUND) return a->recording;
  if (!held->beep) held->beep = recording_of_beep();
  return held->beep;
}

bool assets_have_audio(const assets *held) {
  for (size_t i = 0; i < held->count; i++)
    if (is_audio(held->items[i].kind)) return true;
  return false;
}
