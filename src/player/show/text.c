/* Breaks text into lines, and draws each glyph as a quad from the atlas. */
#include "show/text.h"

#include "show/stage.h"
#include "utf8.h"

#include <math.h>

enum { SPACES_IN_TAB = 4, GLYPH_MARGIN = 2 };

/* Up to the first of these ems, in texels, a glyph has two texels to a pixel, so it looks the same wherever it lies
 * between pixels. Larger ones can do with one, and those beyond the second are magnified. */
enum { LARGEST_FINE_EM = 256, LARGEST_EM = 1024 };

/* How far a glyph may reach from its pen, in ems. */
static const double longest_reach = 2;

/* ---- Layout, in ems ---- */

typedef struct style {
  font *font, *fallback;
  double room; /* for a line */
} style;

/* Steps through the glyphs of one line. */
typedef struct pen {
  const char *next;
  font *font; /* these four describe the glyph that was stepped over last */
  uint32_t character;
  double left, right;
} pen;

typedef struct line {
  const char *first, *end;
  const char *next; /* NULL after the last line */
  double width;
} line;

static bool style_of(assets *held, const ondo_draw *draw, style *st) {
  st->font = assets_font(held, draw->asset);
  st->fallback = assets_font(held, -1);
  /* A width that text_measure gave must hold its text, though it was rounded to a float. */
  st->room = draw->width > 0 ? (double)draw->width / draw->height * (1 + 1e-6) : INFINITY;
  return st->font && st->fallback && draw->text && draw->height > 0;
}

/* The player's own text may quote a file that is not UTF-8. */
static uint32_t take_character(const char **text) {
  const utf8_character c = utf8_decode(*text, SIZE_MAX);
  *text += c.size;
  return c.code == NOT_UTF8 ? REPLACEMENT_CHARACTER : c.code;
}

static void step(const style *st, pen *p) {
  const uint32_t character = take_character(&p->next);
  font *f = st->font;
  double advance = character == '\t' ? SPACES_IN_TAB * font_advance(f, ' ') : 0;
  p->left = p->right;
  if (character >= ' ') {
    if (!font_has(f, character)) f = st->fallback;
    if (f == p->font && p->character >= ' ') p->left += font_kerning(f, p->character, character);
    advance = font_advance(f, character);
  }
  *p = (pen){p->next, f, character, p->left, p->left + advance};
}

/* A line breaks at its last space, and a word that is longer than a line breaks where it must. */
static line line_from(const style *st, const char *first) {
  line so_far = {first, first}, at_space = {0};
  pen p = {first};
  while (*p.next && *p.next != '\n') {
    const char *start = p.next;
    step(st, &p);
    if (p.character <= ' ') continue;
    so_far.next = start;
    if (so_far.end > first && so_far.end < start) at_space = so_far;
    if (so_far.end > first && p.right > st->room && p.right > p.left) return at_space.first ? at_space : so_far;
    so_far.end = p.next;
    so_far.width = p.right;
  }
  /* Spaces that the author put at the end count, if they fit. */
  return (line){first, so_far.end, *p.next ? p.next + 1 : NULL, p.right <= st->room ? p.right : so_far.width};
}

static void measure_block(const style *st, const char *text, double *width, double *height) {
  *width = 0;
  *height = st->font->ascent + st->font->descent;
  while (text) {
    const line l = line_from(st, text);
    *width = SDL_max(*width, l.width);
    text = l.next;
    if (text) *height += st->font->line_height;
  }
}

SDL_FPoint text_measure(assets *held, const ondo_draw *draw) {
  style st;
  double width = 0, height = 0;
  if (style_of(held, draw, &st)) measure_block(&st, draw->text, &width, &height);
  return (SDL_FPoint){(float)(width * draw->height), (float)(height * draw->height)};
}

/* ---- Drawing ---- */

static const patch *glyph_of(stage *s, font *f, uint32_t character, int size) {
  const table_key key = {{f->owner, character, (uint32_t)size}};
  patch *glyph = atlas_find(&s->atlas, key);
  if (glyph) return glyph;

  bitmap drawn = {0};
  SDL_Point origin;
  const SDL_Rect ink = font_draw(f, character, size, &drawn, &origin) ? bitmap_ink(&drawn) : (SDL_Rect){0};
  const int width = ink.w + 2 * GLYPH_MARGIN, height = ink.h + 2 * GLYPH_MARGIN;
  const bool shows = ink.w > 0 && SDL_max(width, height) <= s->largest_texture;
  glyph = stage_add_patch(s, key, shows ? width : 0, height, true);
  if (glyph && shows) {
    const bitmap whole = patch_pixels(glyph), from = bitmap_part(&drawn, ink);
    const bitmap to = bitmap_part(&whole, (SDL_Rect){GLYPH_MARGIN, GLYPH_MARGIN, ink.w, ink.h});
    bitmap_shrink(&from, &to);
    patch_seal(glyph);
    glyph->origin = (SDL_Point){origin.x - ink.x + GLYPH_MARGIN, origin.y - ink.y + GLYPH_MARGIN};
  }
  bitmap_free(&drawn);
  return glyph;
}

/* The figure stands on the line's baseline, at its start. */
static void paint_line(stage *s, const style *st, const line *l, const figure *f, double em) {
  const int size = atlas_round_size(SDL_max(em, SDL_min(2 * em, LARGEST_FINE_EM)), LARGEST_EM);
  const double texel = em / size, reach = longest_reach * em;
  if (!stage_shows(s, f, (extent){-reach, -reach, l->width * em + reach, reach})) return;
  for (pen p = {l->first}; p.next < l->end;) {
    step(st, &p);
    const double x = p.left * em;
    if (p.character <= ' ' || !stage_shows(s, f, (extent){x - reach, -reach, x + reach, reach})) continue;
    const patch *glyph = glyph_of(s, p.font, p.character, size);
    if (!glyph || !glyph->page) continue;
    const double left = x - glyph->origin.x * texel, top = -glyph->origin.y * texel;
    const extent e = {left, top, left + glyph->area.w * texel, top + glyph->area.h * texel};
    if (stage_shows(s, f, e)) stage_stamp(s, f, e, glyph);
  }
}

void text_paint(stage *s, const ondo_draw *draw) {
  style st;
  if (!style_of(s->assets, draw, &st)) return;
  const figure anchor = stage_place(s, draw);
  const double em = draw->height * anchor.scale;
  if (!(em > 0)) return;
  double width, height;
  measure_block(&st, draw->text, &width, &height);

  double baseline = st.font->ascent - height * draw->align_y;
  for (const char *text = draw->text; text;) {
    const line l = line_from(&st, text);
    const mesh_point start = figure_point(&anchor, -l.width * draw->align_x * em, baseline * em, 0, 0, 0);
    /* On whole pixels it is sharper. In the world that would make it shake against what it labels. */
    const bool snaps = draw->on_screen && anchor.upright;
    figure f = anchor;
    f.x = snaps ? round(start.x) : start.x;
    f.y = snaps ? round(start.y) : start.y;
    paint_line(s, &st, &l, &f, em);
    baseline += st.font->line_height;
    text = l.next;
  }
}
