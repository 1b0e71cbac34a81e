/* From a declaration's options to a drawing. What is live is computed into columns at the end of each tick, so that
 * making a picture runs no script. */
#ifndef ONDO_BLOCKS_PRESENT_SKETCH_H
#define ONDO_BLOCKS_PRESENT_SKETCH_H

#include "blocks/present/show.h"

/* Parts of forms, for options that drawings and widgets share. */
#define ONDO_SIZE_OPTIONS "later number width?, later number height?, later any size?"
#define ONDO_SHEET_OPTIONS "fixed number columns?, fixed number rows?, later number frame?, fixed bool smooth?"
#define ONDO_SPRITE_OPTIONS \
  "name image, " ONDO_SHEET_OPTIONS ", " ONDO_SIZE_OPTIONS ", later number flash?, later color flashColor?"

typedef struct ondo_sketch {
  const ondo_use *use;
  const char *key;
  ondo_drawing *drawing; /* the caller sets its own defaults here, between beginning and finishing */
  ondo_handler *routine;
  int first_instruction, look_stores;
  int first_column; /* 0 while nothing is live */
} ondo_sketch;

ondo_drawing *ondo_drawing_create(ondo_lowering *l, ondo_drawing_kind kind);
ondo_sketch ondo_sketch_begin(ondo_lowering *l, const ondo_use *use, ondo_drawing *drawing);
/* Reads all the options that say how it looks. */
void ondo_sketch_finish(ondo_lowering *l, ondo_sketch *sketch);

void ondo_drawing_set_color(ondo_drawing *drawing, ondo_look look, const char *color);
/* Puts it on the screen, at the place that an option such as "top-left" names; false if that was left out. */
bool ondo_sketch_anchor(ondo_lowering *l, ondo_sketch *sketch, const char *option);

/* The field that the options now being lowered keep this one in, if it is live; NULL anywhere else. */
const char *ondo_look_being_computed(const ondo_lowering *l, const char *option);

#endif
