/* What scripts ask of the save slots. It belongs to the world, which acts on it once the tick is over. */
#ifndef ONDO_RUNTIME_SAVES_H
#define ONDO_RUNTIME_SAVES_H

#include "base/report.h"

enum { ONDO_LONGEST_SLOT = 64, ONDO_MOST_SAVE_REQUESTS = 32 };

typedef struct ondo_save_request {
  bool loads;
  char slot[ONDO_LONGEST_SLOT + 1];
  ondo_where where;
} ondo_save_request;

typedef struct ondo_saves {
  ondo_save_request requests[ONDO_MOST_SAVE_REQUESTS];
  int request_count;
  bool (*exists)(void *owner, const char *slot); /* the same answer throughout a tick */
  void *owner;
} ondo_saves;

/* A slot names a file, so it can hold nothing that a path could make use of. */
bool ondo_slot_name_is_valid(const char *name, size_t length);
#define ONDO_SLOT_NAME_RULE "a slot's name is 1 to 64 letters, digits, spaces, '-', '_' and '.', with no '.' first"

/* For a valid name. False if there are too many already. */
bool ondo_saves_request(ondo_saves *saves, bool loads, const char *slot, ondo_where where);

#endif
