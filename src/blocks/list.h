/* Lists, for the families that walk, show or copy them. */
#ifndef ONDO_BLOCKS_LIST_H
#define ONDO_BLOCKS_LIST_H

#include "compile/storage.h"

ondo_place ondo_list_count(ondo_lowering *l, const ondo_storage *storage);
/* `index` counts from 1, and must be in range. */
ondo_value ondo_list_item(ondo_lowering *l, const ondo_storage *storage, ondo_place index);
void ondo_list_assign(ondo_lowering *l, const ondo_storage *storage, const ondo_value *from);
/* Whether two lists of one type hold the same items; here NaN is the same as NaN. */
ondo_place ondo_list_same(ondo_lowering *l, const ondo_storage *a, const ondo_storage *b);
/* Its capacity; of another object's list, the greatest that it may have. */
int ondo_list_most_room(const ondo_storage *storage);
/* The whole list as text: `[1, 2]`. */
ondo_value ondo_list_text(ondo_lowering *l, const ondo_storage *storage);

/* For another family's kernel, which must declare that it reads the list and be given `storage->owner`. */
typedef struct ondo_list_site ondo_list_site;
const ondo_list_site *ondo_list_locate(ondo_lowering *l, const ondo_storage *storage);
/* The list's length and then its items, `*stride` cells apart; NULL if the owner is gone or has no such list. */
const double *ondo_list_cells(const ondo_kernel_call *call, const ondo_list_site *site, double owner, size_t *stride);

#endif
