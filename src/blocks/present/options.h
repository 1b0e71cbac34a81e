/* Reading a declaration's options by name, and a block's modifiers. */
#ifndef ONDO_BLOCKS_PRESENT_OPTIONS_H
#define ONDO_BLOCKS_PRESENT_OPTIONS_H

#include "compile/lower.h"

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

#endif
