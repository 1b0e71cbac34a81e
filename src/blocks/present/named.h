/* Declaring and checking the names of clips, sounds, effects, widgets and menus. */
#ifndef ONDO_BLOCKS_PRESENT_NAMED_H
#define ONDO_BLOCKS_PRESENT_NAMED_H

#include "blocks/present/show.h"

/* `size` zeroed bytes that start with the name's ondo_named. Only a clip belongs to the script that declares it. */
void *ondo_named_declare(ondo_lowering *l, ondo_named_sort sort, const char *name, size_t size);
/* NULL after reporting that there is none. */
void *ondo_named_need(ondo_lowering *l, ondo_named_sort sort, const char *name);
/* For what a game can run without: warns if nothing declares the name, at load if it is known by then. */
void ondo_named_check(ondo_lowering *l, ondo_named_sort sort, const ondo_value *name);

#endif
