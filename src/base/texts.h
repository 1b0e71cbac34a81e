/* Interned text. Equal texts share one id and one address, so names compare by pointer and a cell can hold text.
 * Id 0 is the empty text. Ids depend on the order of arrival, so nothing that lasts may contain one. */
#ifndef ONDO_BASE_TEXTS_H
#define ONDO_BASE_TEXTS_H

#include "base/memory.h"

enum { ONDO_TEXT_SIZE_CLASSES = 27, ONDO_LONGEST_TEXT = 1 << 28 };

typedef struct ondo_texts {
  ondo_memory *memory;
  ondo_buffer entries; /* by id */
  struct ondo_text **buckets;
  int bucket_count;
  struct ondo_text *spare[ONDO_TEXT_SIZE_CLASSES]; /* swept entries keep their id and room for the next text */
  int permanent;                                   /* ids below this are never swept */
  int live, live_after_sweep;
  uint64_t sweeps;
} ondo_texts;

bool ondo_texts_init(ondo_texts *texts, ondo_memory *memory);
void ondo_texts_free(ondo_texts *texts);

/* The shared copy, with a NUL after it; NULL if memory ran out. */
const char *ondo_texts_intern(ondo_texts *texts, const char *bytes, size_t length);
/* The shared copy if there is one already, else NULL. */
const char *ondo_texts_find(const ondo_texts *texts, const char *bytes, size_t length);
const char *ondo_texts_get(const ondo_texts *texts, int id);
/* Every id is below this. */
int ondo_texts_id_count(const ondo_texts *texts);

/* These take only a shared copy. */
int ondo_text_id(const char *interned);
size_t ondo_text_length(const char *interned);
uint64_t ondo_text_hash(const char *interned);

/* Texts made while the game runs are collected: when a sweep is due, mark each id in use, then sweep. */
void ondo_texts_keep_all(ondo_texts *texts);
bool ondo_texts_sweep_due(const ondo_texts *texts);
void ondo_texts_mark(ondo_texts *texts, int id);
void ondo_texts_sweep(ondo_texts *texts);

/* Marks also serve to list the texts in use, if each is then unmarked. This gives -1 after the last. */
int ondo_texts_next_marked(const ondo_texts *texts, int first);
void ondo_texts_unmark(ondo_texts *texts, int id);

/* Texts that are about to be interned. Start from zero. */
typedef struct ondo_text_room {
  int total, by_size[ONDO_TEXT_SIZE_CLASSES];
} ondo_text_room;

void ondo_text_room_add(ondo_text_room *room, size_t length);
/* Sweeps, so that interning those cannot fail. It allocates only the room that the sweep does not free; if that fails,
 * it clears the marks and sweeps nothing. */
bool ondo_texts_sweep_for(ondo_texts *texts, const ondo_text_room *wanted);

#endif
