#include "show/font.h"

#include "show/atlas.h"

/* Most fonts are designed on a grid of this size or a coarser one, so whole pixels lose nothing. */
enum { MEASURING_SIZE = 2048 };
enum { MOST_MEASURES = 1 << 16, LONGEST_CHARACTER = 4, PROBE_LENGTH = 6 };
enum { MEASURE_GLYPH = 1, MEASURE_PAIR };

extern const unsigned char default_font[];
extern const size_t default_font_size;

typedef struct measure {
  table_key key;
  int length;
  bool provided;
} measure;

static TTF_Font *open_face(const void *bytes, size_t size) {
  TTF_Font *face = TTF_OpenFontRW(SDL_RWFromConstMem(bytes, (int)size), 1, MEASURING_SIZE);
  /* Hinting would make text wobble as its size changes. */
  if (face) TTF_SetFontHinting(face, TTF_HINTING_NONE);
  return face;
}

font *font_open(const void *bytes, size_t size, uint32_t owner) {
  font *f = calloc(1, sizeof *f);
  if (!f) SDL_OutOfMemory();
  if (!f || TTF_Init() != 0) {
    free(f);
    return NULL;
  }
  *f = (font){owner, .drawing_size = MEASURING_SIZE, .measures.item_size = sizeof(measure)};
  f->measuring = open_face(bytes, size);
  if (f->measuring) f->drawing = open_face(bytes, size);
  if (!f->drawing) {
    font_close(f);
    return NULL;
  }
  f->ascent = (double)TTF_FontAscent(f->measuring) / MEASURING_SIZE;
  f->descent = (double)-TTF_FontDescent(f->measuring) / MEASURING_SIZE;
  f->line_height = (double)TTF_FontLineSkip(f->measuring) / MEASURING_SIZE;
  return f;
}

font *font_open_default(void) { return font_open(default_font, default_font_size, OWNER_DEFAULT_FONT); }

void font_close(font *f) {
  if (!f) return;
  if (f->measuring) TTF_CloseFont(f->measuring);
  if (f->drawing) TTF_CloseFont(f->drawing);
  table_clear(&f->measures);
  free(f);
  TTF_Quit();
}

static measure remember(font *f, measure m) {
  if (f->measures.count >= MOST_MEASURES) table_clear(&f->measures);
  measure *kept = table_add(&f->measures, m.key);
  if (kept) *kept = m;
  return m;
}

static measure measure_glyph(font *f, uint32_t character) {
  measure m = {{{MEASURE_GLYPH, character}}};
  const measure *known = table_find(&f->measures, m.key);
  if (known) return *known;
  m.provided = TTF_GlyphIsProvided32(f->measuring, character) != 0;
  TTF_GlyphMetrics32(f->measuring, character, NULL, NULL, NULL, NULL, &m.length);
  return remember(f, m);
}

bool font_has(font *f, uint32_t character) { return measure_glyph(f, character).provided; }
double font_advance(font *f, uint32_t character) { return (double)measure_glyph(f, character).length / MEASURING_SIZE; }

static char *encode(char *out, uint32_t character) {
  const int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
  *out++ = (char)(more ? 0xff80U >> more | character >> 6 * more : character);
  for (int i = more - 1; i >= 0; i--) *out++ = (char)(0x80 | (character >> 6 * i & 0x3f));
  return out;
}

static inline const char *script_of(uint32_t character) {
  if (character >= 0x370 && character < 0x400) return "Grek";
  return character >= 0x400 && character < 0x530 ? "Cyrl" : "Latn";
}

static int width_of(font *f, const uint32_t characters[PROBE_LENGTH]) {
  char text[PROBE_LENGTH * LONGEST_CHARACTER + 1], *end = text;
  for (int i = 0; i < PROBE_LENGTH; i++) end = encode(end, characters[i]);
  *end = '\0';
  int width = 0;
  TTF_SizeUTF8(f->measuring, text, &width, NULL);
  return width;
}

/* SDL_ttf's function for a pair reads only the old `kern` table, which most new fonts lack. Its layout reads both, so
 * this lays the pair out together and apart, among characters that no font has or kerns. */
double font_kerning(font *f, uint32_t first, uint32_t second) {
  enum { NOTHING = 0x10fffd, NO_LIGATURE = 0x200c };
  measure m = {{{MEASURE_PAIR, first, second}}};
  const measure *known = table_find(&f->measures, m.key);
  if (known) return (double)known->length / MEASURING_SIZE;
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
  /* Pairs are filed by script, which SDL_ttf does not guess. */
  TTF_SetFontScriptName(f->measuring, script_of(SDL_max(first, second)));
#endif
  m.length = width_of(f, (uint32_t[]){NOTHING, first, NO_LIGATURE, second, NOTHING, NOTHING}) -
             width_of(f, (uint32_t[]){NOTHING, first, NO_LIGATURE, NOTHING, second, NOTHING});
  if (m.length == 0) m.length = TTF_GetFontKerningSizeGlyphs32(f->measuring, first, second);
  return (double)remember(f, m).length / MEASURING_SIZE;
}

bool font_draw(font *f, uint32_t character, int size, bitmap *drawn, SDL_Point *pen) {
  if (size != f->drawing_size && TTF_SetFontSize(f->drawing, size) != 0) return false;
  f->drawing_size = size;
  int left, top;
  if (TTF_GlyphMetrics32(f->drawing, character, &left, NULL, NULL, &top, NULL) != 0) return false;
  /* SDL_ttf makes room for what reaches behind the pen or above the line. */
  *pen = (SDL_Point){SDL_max(-left, 0), SDL_max(top, TTF_FontAscent(f->drawing))};
  SDL_Surface *surface = TTF_RenderGlyph32_Blended(f->drawing, character, (SDL_Color){255, 255, 255, 255});
  const bool made = surface && bitmap_from_surface(drawn, surface);
  SDL_FreeSurface(surface);
  return made;
}
