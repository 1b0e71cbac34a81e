#include "present/words.h"

#include "runtime/format.h"

#define CHARACTER_WIDTH 0.6
#define LINE_HEIGHT 1.25

enum { USUAL_LINE = 256, USUAL_DIGITS = 4 };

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

ondo_extent ondo_words_extent(const ondo_word *words, const ondo_state *state, const ondo_pool *pool, int row) {
  double lines = 1, length = 0, longest = 0;
  ONDO_EACH (word, words) {
    const char *text = "";
    if (word->type == ONDO_TYPE_TEXT)
      text = ondo_text_in(state, *cells_of(word, pool, row));
    else
      length += USUAL_DIGITS * ondo_type_width(word->type);
    for (; *text; text++) {
      if (length > longest) longest = length;
      lines += *text == '\n';
      length = *text == '\n' ? 0 : length + ((*text & 0xc0) != 0x80);
    }
  }
  if (length > longest) longest = length;
  return (ondo_extent){longest * CHARACTER_WIDTH, longest ? lines * LINE_HEIGHT : 0};
}
