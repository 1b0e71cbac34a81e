/* Saves: the state and its schema, as JSON. docs/formats.md describes the format. */
#ifndef ONDO_STATE_SAVE_H
#define ONDO_STATE_SAVE_H

#include "state/json.h"

enum { ONDO_SAVE_FORMAT = 1 };

/* What a save says of its game. */
typedef struct ondo_save_label {
  const char *id, *title; /* either may be NULL */
  double rate;
  uint64_t source; /* a hash of what the load read */
} ondo_save_label;

/* Appends it. False if memory ran out. */
bool ondo_save_print(const ondo_state *state, const ondo_save_label *label, ondo_buffer *out);

/* A save that has been read. Start from zero. It must not move. */
typedef struct ondo_save {
  ondo_save_label label;
  ondo_schema schema;
  ondo_state state;
  const char *problem; /* NULL, or why it is refused: "it is ..." */
  int line;            /* of the problem, if it has one */
  json_t *document;
} ondo_save;

/* Its objects get handles that `present` has never given out, and its texts go among that one's. A lack of memory
 * abandons the arena's attempt. Free the save in any case. */
void ondo_save_parse(ondo_save *save, const char *bytes, size_t size, const ondo_state *present, ondo_arena *arena);
void ondo_save_free(ondo_save *save);

/* Shared by the two. The checksum ignores layout, the order of keys, and the checksum that a document holds. */
uint64_t ondo_save_checksum(json_t *document);
extern const char *const ondo_legend_kind_names[ONDO_LEGEND_KINDS];

#endif
