/* What the families that show and play things share. */
#ifndef ONDO_BLOCKS_PRESENT_SHOW_H
#define ONDO_BLOCKS_PRESENT_SHOW_H

#include "compile/handler.h"
#include "present/present.h"

ondo_show *ondo_show_of(ondo_lowering *l);
/* That of this round. */
ondo_scenery *ondo_scenery_of(ondo_lowering *l);
/* For a family's `declared` and `lowered`. */
void ondo_show_lay_out(ondo_lowering *l);
void ondo_show_finish_script(ondo_lowering *l);

/* The index of the asset with this path in the game's folder; -1 after reporting a path that cannot be one. */
int ondo_asset_need(ondo_lowering *l, ondo_asset_kind kind, const ondo_node *path);

/* ---- Names ---- */

/* `size` zeroed bytes that start with the name's ondo_named. Only a clip belongs to the script that declares it. */
void *ondo_named_declare(ondo_lowering *l, ondo_named_sort sort, const char *name, size_t size);
/* NULL after reporting that there is none. */
void *ondo_named_need(ondo_lowering *l, ondo_named_sort sort, const char *name);
/* For what a game can run without: warns if nothing declares the name, at load if it is known by then. */
void ondo_named_check(ondo_lowering *l, ondo_named_sort sort, const ondo_value *name);

/* ---- Options ---- */

/* In a block's table of options; NULL if it was left out. */
const ondo_node *ondo_option_node(const ondo_node *block, const char *name);
/* Computed as its form says; of unknown type if it was left out. */
ondo_value ondo_option(ondo_lowering *l, const ondo_use *use, const char *name);
/* "'fps' of Animation.Clip" */
const char *ondo_option_title(ondo_lowering *l, const ondo_use *use, const char *name);
/* A number that is known at load and lies in a range. Anything else is reported, and gives `low`. */
double ondo_number_within(ondo_lowering *l, const ondo_node *node, const char *title, double low, double high);
/* The same for an option. */
double ondo_option_within(ondo_lowering *l, const ondo_use *use, const char *name, double low, double high,
                          double otherwise);
int ondo_option_whole(ondo_lowering *l, const ondo_use *use, const char *name, int low, int high, int otherwise);
bool ondo_option_flag(ondo_lowering *l, const ondo_use *use, const char *name, bool otherwise);
/* Which of these words it is. The last is followed by NULL. */
int ondo_option_choice(ondo_lowering *l, const ondo_use *use, const char *name, const char *const *choices,
                       int otherwise);
bool ondo_option_is_additive(ondo_lowering *l, const ondo_use *use);

/* The argument of a modifier such as `.At`; false if the block has none. */
bool ondo_modifier_value(ondo_lowering *l, const ondo_use *use, const char *modifier, ondo_value *value);

/* ---- The picture is flat ---- */

/* A vector's two cells as seen from above. */
void ondo_flatten(const ondo_value *vector, ondo_place *cells);
/* The position with those cells. */
ondo_value ondo_on_the_ground(ondo_lowering *l, const ondo_place *cells);

#endif
