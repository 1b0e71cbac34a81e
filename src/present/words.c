#include "present/words.h"

#include "runtime/format.h"

#include <math.h>

#define USUAL_WIDTH 0.72
#define LINE_HEIGHT 1.25

enum { USUAL_LINE = 256, USUAL_DIGITS = 4, USUAL_LIMIT = 10000, MOST_DIGITS = 20 };

static const double *cells_of(const ondo_word *word, const ondo_pool *pool, int row) {
  return word->column ? ondo_pool_column(pool, word->column) + row : word->cells;
}

void ondo_words_join(const ondo_word *words, const ondo_state *state, const ondo_pool *pool, int row,
                     ondo_buffer *line) {
  ondo_buffer_clear(line);
  line->failed = !ondo_buffer_reserve(line, USUAL_LINE);
  ONDO_EACH (word, words)
    ondo_format_value(line, state, word->type, cells_of(word, pool, row), word->column ? pool->stride : 1);
}

/* In ems, by the first byte of a character. The classes are those of a bold, wide font, so that it errs on the roomy
 * side. */
static double width_of(unsigned char byte) {
  static const struct {
    const char *characters;
    double width;
  } classes[] = {{" ijlIJ.,'|/\\", 0.38}, {"ftr:;!()[]-_`", 0.5},    {"cszx?*\"", 0.62},
                 {"aeovykEFLT", 0.68},    {"DGHNOQU#+<=>^~&", 0.86}, {"mwMW%@\t", 1.1}};
  if (byte >= 0xe0) return 1.05;
  if (byte >= 0x80) return byte >= 0xc0 ? 0.9 : 0;
  for (int i = 0; i < ONDO_COUNT(classes); i++)
    if (strchr(classes[i].characters, byte)) return classes[i].width;
  return byte >= 'A' && byte <= 'Z' ? 0.78 : USUAL_WIDTH;
}

static double width_of_value(const ondo_word *word, const double *cells) {
  int digits = USUAL_DIGITS;
  double rest = word->type == ONDO_TYPE_NUMBER ? fabs(*cells) / USUAL_LIMIT : 0;
  for (; rest >= 1 && digits < MOST_DIGITS; digits++) rest /= 10;
  return USUAL_WIDTH * digits * ondo_type_width(word->type);
}

ondo_extent ondo_words_extent(const ondo_word *words, const ondo_state *state, const ondo_pool *pool, int row) {
  double lines = 1, width = 0, widest = 0;
  ONDO_EACH (word, words) {
    const char *text = "";
    if (word->type == ONDO_TYPE_TEXT)
      text = ondo_text_in(state, *cells_of(word, pool, row));
    else
      width += width_of_value(word, cells_of(word, pool, row));
    for (; *text; text++) {
      if (width > widest) widest = width;
      lines += *text == '\n';
      width = *text == '\n' ? 0 : width + width_of((unsigned char)*text);
    }
  }
  if (width > widest) widest = width;
  return (ondo_extent){widest, widest ? lines * LINE_HEIGHT : 0};
}
