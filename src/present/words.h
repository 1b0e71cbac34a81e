/* Text that is shown. Its values are kept apart and joined only for a picture, so a running clock makes no texts. */
#ifndef ONDO_PRESENT_WORDS_H
#define ONDO_PRESENT_WORDS_H

#include "present/show.h"

typedef struct ondo_word {
  ondo_type type;
  int column; /* 0 if it is constant */
  double cells[ONDO_WIDEST];
} ondo_word;

/* Replaces what is in `line`. */
void ondo_words_join(const ondo_word *words, const ondo_state *state, const ondo_pool *pool, int row,
                     ondo_buffer *line);

/* In ems, for a font of the usual proportions. */
typedef struct ondo_extent {
  double width, height;
} ondo_extent;

/* A guess that is the same for all numbers of up to four digits, so that a layout holds still. */
ondo_extent ondo_words_extent(const ondo_word *words, const ondo_state *state, const ondo_pool *pool, int row);

#endif
