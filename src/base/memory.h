/* A world's allocator, and the growable buffer that everything in a tick is built on. */
#ifndef ONDO_BASE_MEMORY_H
#define ONDO_BASE_MEMORY_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ONDO_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define ONDO_PRINTF(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))

typedef struct ondo_memory {
  void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size); /* NULL: the C library */
  void *user;
  uint64_t allocations, bytes, peak_bytes;
  uint64_t cap; /* on `bytes`; 0 for none */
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

bool ondo_buffer_reserve(ondo_buffer *buffer, size_t capacity);
/* Room for `size` more bytes, not initialised, or NULL. */
void *ondo_buffer_extend(ondo_buffer *buffer, size_t size);
/* The item at `index` of a buffer that is seen as an array, which grows with zeros to have it; or NULL. */
void *ondo_buffer_need(ondo_buffer *buffer, int index, size_t item_size);
bool ondo_buffer_append(ondo_buffer *buffer, const void *bytes, size_t size);
void ondo_buffer_print(ondo_buffer *buffer, const char *format, ...) ONDO_PRINTF(2, 3);
void ondo_buffer_vprint(ondo_buffer *buffer, const char *format, va_list arguments) ONDO_PRINTF(2, 0);
/* The bytes with a NUL after them; never NULL. */
const char *ondo_buffer_text(ondo_buffer *buffer);
void ondo_buffer_clear(ondo_buffer *buffer);
void ondo_buffer_free(ondo_buffer *buffer);

/* A buffer seen as an array. */
#define ONDO_BUFFER_ITEMS(buffer, type) ((type *)(void *)(buffer)->bytes)
#define ONDO_BUFFER_COUNT(buffer, type) ((int)((buffer)->size / sizeof(type)))

#endif
