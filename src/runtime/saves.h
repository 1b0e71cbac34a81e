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

/* How the world reaches the files of builds, whose slots are apart from those of saves. Reads replace the buffers'
 * contents. */
typedef struct ondo_build_files {
  bool (*exists)(void *owner, const char *slot);
  ondo_status (*read_slot)(void *owner, const char *slot, ondo_buffer *path, ondo_buffer *bytes);
  /* Follows each read of a slot, with how the load went. */
  void (*judge_slot)(void *owner, const char *slot, ondo_status outcome);
  /* Reports its own failure. */
  void (*write_slot)(void *owner, const char *slot, const ondo_buffer *bytes);
  ondo_status (*read_file)(void *owner, const char *path, ondo_buffer *bytes);
} ondo_build_files;

typedef struct ondo_saves {
  ondo_save_request requests[ONDO_MOST_SAVE_REQUESTS];
  int request_count;
  bool (*exists)(void *owner, const char *slot); /* the same answer throughout a tick */
  ondo_build_files builds;
  void *owner;
} ondo_saves;

/* A slot names a file, so it can hold nothing that a path could make use of. */
bool ondo_slot_name_is_valid(const char *name, size_t length);
#define ONDO_SLOT_NAME_RULE "a slot's name is 1 to 64 letters, digits, spaces, '-', '_' and '.', with no '.' first"

/* For a valid name. False if there are too many already. */
bool ondo_saves_request(ondo_saves *saves, bool loads, const char *slot, ondo_where where);

#endif
