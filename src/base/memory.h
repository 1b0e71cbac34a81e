/* A world's allocator, and the growable buffer that everything in a tick is built on. */
#ifndef ONDO_BASE_MEMORY_H
#define ONDO_BASE_MEMORY_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define ONDO_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define ONDO_PRINTF(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))

typedef struct ondo_memory {
  void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size); /* NULL: the C library */
  void *user;
  uint64_t allocations, bytes, peak_bytes;
  uint64_t cap; /* on `bytes`; 0 for none */
  bool capped;  /* the latest refusal was the cap's */
} ondo_memory;

/* As realloc, except that a new size of 0 frees. NULL leaves the block as it was. */
void *ondo_memory_resize(ondo_memory *memory, void *block, size_t old_size, size_t new_size);
/* Zeroed, or NULL. */
void *ondo_memory_allocate(ondo_memory *memory, size_t size);
void ondo_memory_free(ondo_memory *memory, void *block, size_t size);

/* Bytes that keep their room when cleared, so a buffer stops allocating at its high-water mark. Start from
 * `{.memory = memory}`. */
typedef struct ondo_buffer {
  ondo_memory *memory;
  char *bytes;
  size_t size, capacity;
  bool failed; /* something was lost for lack of memory since the last clear */
} ondo_buffer;

/* After these the buffer fills to `capacity` without failing or moving. The first may take more, to grow seldom. */
bool ondo_buffer_reserve(ondo_buffer *buffer, size_t capacity);
bool ondo_buffer_reserve_exactly(ondo_buffer *buffer, size_t capacity);
bool ondo_buffer_grow_by(ondo_buffer *buffer, size_t size);
/* Room for `size` more bytes, not initialised, or NULL. */
static inline void *ondo_buffer_extend(ondo_buffer *buffer, size_t size) {
  if (size >= buffer->capacity - buffer->size && !ondo_buffer_grow_by(buffer, size)) return NULL;
  buffer->size += size;
  return buffer->bytes + buffer->size - size;
}
/* The item at `index` of a buffer that is seen as an array, which grows with zeros to have it; or NULL. */
void *ondo_buffer_need(ondo_buffer *buffer, int index, size_t item_size);
static inline bool ondo_buffer_append(ondo_buffer *buffer, const void *bytes, size_t size) {
  void *room = ondo_buffer_extend(buffer, size);
  if (room && size) memcpy(room, bytes, size);
  return room != NULL;
}
void ondo_buffer_print(ondo_buffer *buffer, const char *format, ...) ONDO_PRINTF(2, 3);
/* The bytes with a NUL after them; never NULL. */
const char *ondo_buffer_text(ondo_buffer *buffer);
void ondo_buffer_clear(ondo_buffer *buffer);
void ondo_buffer_free(ondo_buffer *buffer);

/* A buffer seen as an array. */
#define ONDO_BUFFER_ITEMS(buffer, type) ((type *)(void *)(buffer)->bytes)
#define ONDO_BUFFER_COUNT(buffer, type) ((int)((buffer)->size / sizeof(type)))

#endif
