/* Lists, for the families that walk, show or copy them. */
#ifndef ONDO_BLOCKS_LIST_H
#define ONDO_BLOCKS_LIST_H

#include "compile/storage.h"

ondo_place ondo_list_count(ondo_lowering *l, const ondo_storage *list);
/* `index` counts from 1, and must be in range. */
ondo_value ondo_list_item(ondo_lowering *l, const ondo_storage *list, ondo_place index);
void ondo_list_assign(ondo_lowering *l, const ondo_storage *list, const ondo_value *from);
/* The whole list as text: `[1, 2]`. */
ondo_value ondo_list_text(ondo_lowering *l, const ondo_storage *list);

#endif
