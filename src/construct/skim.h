/* Finding a long list in a JSON object without parsing it, so that its items can be parsed one at a time. As one tree
 * they would take twenty times the file's size, and longer for each the more there were. Nothing here validates. */
#ifndef ONDO_CONSTRUCT_SKIM_H
#define ONDO_CONSTRUCT_SKIM_H

#include <stdbool.h>

typedef struct ondo_stretch {
  const char *first, *end;
} ondo_stretch;

/* What lies between the brackets of the member with this key, which is given in its quotes; without the spaces around.
 * `first` is NULL if there is no such list. */
ondo_stretch ondo_skim_list(ondo_stretch object, const char *key);
/* Takes the next item from the rest of a list that is not empty. False after the last. */
bool ondo_skim_next(ondo_stretch *rest, ondo_stretch *item);

#endif
