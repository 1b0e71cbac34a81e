#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *reallocate_with_libc(void *block, size_t size) {
  if (size) return realloc(block, size);
  free(block);
  return NULL;
}

void *ondo_memory_resize(ondo_memory *memory, void *block, size_t old_size, size_t new_size) {
  if (!block && !new_size) return NULL;
  if (memory->cap && new_size > old_size && new_size - old_size > memory->cap - memory->bytes) {
    memory->capped = true;
    return NULL;
  }
  memory->allocations += new_size > 0;
  void *resized = memory->reallocate ? memory->reallocate(memory->user, block, old_size, new_size)
                                     : reallocate_with_libc(block, new_size);
  if (!resized && new_size) {
    memory->capped = false;
    return NULL;
  }
  memory->bytes = memory->bytes - old_size + new_size;
  if (memory->bytes > memory->peak_bytes) memory->peak_bytes = memory->bytes;
  return resized;
}

void *ondo_memory_allocate(ondo_memory *memory, size_t size) {
  void *block = ondo_memory_resize(memory, NULL, 0, size);
  return block ? memset(block, 0, size) : NULL;
}

void ondo_memory_free(ondo_memory *memory, void *block, size_t size) {
  if (block) ondo_memory_resize(memory, block, size, 0);
}

/* One byte lies past the capacity, so that ondo_buffer_text cannot fail. */
static size_t block_size(size_t capacity) { return capacity ? capacity + 1 : 0; }

bool ondo_buffer_reserve_exactly(ondo_buffer *buffer, size_t capacity) {
  if (capacity <= buffer->capacity) return true;
  char *bytes = ondo_memory_resize(buffer->memory, buffer->bytes, block_size(buffer->capacity), block_size(capacity));
  if (!bytes) {
    buffer->failed = true;
    return false;
  }
  buffer->bytes = bytes;
  buffer->capacity = capacity;
  return true;
}

bool ondo_buffer_reserve(ondo_buffer *buffer, size_t capacity) {
  if (capacity <= buffer->capacity) return true;
  if (capacity < buffer->capacity * 2) capacity = buffer->capacity * 2;
  return ondo_buffer_reserve_exactly(buffer, capacity < 256 ? 256 : capacity);
}

bool ondo_buffer_grow_by(ondo_buffer *buffer, size_t size) {
  buffer->failed |= size > SIZE_MAX / 4;
  /* Room for nothing must be somewhere too. */
  return size <= SIZE_MAX / 4 && ondo_buffer_reserve(buffer, buffer->bytes || size ? buffer->size + size : 1);
}

void *ondo_buffer_need(ondo_buffer *buffer, int index, size_t item_size) {
  const size_t end = ((size_t)index + 1) * item_size;
  if (end > buffer->size) {
    const size_t missing = end - buffer->size;
    void *added = ondo_buffer_extend(buffer, missing);
    if (!added) return NULL;
    memset(added, 0, missing);
  }
  return buffer->bytes + end - item_size;
}

void ondo_buffer_print(ondo_buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int length = vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  char *room = length > 0 ? ondo_buffer_extend(buffer, (size_t)length) : NULL;
  if (!room) return;
  va_start(arguments, format);
  vsnprintf(room, (size_t)length + 1, format, arguments);
  va_end(arguments);
}

const char *ondo_buffer_text(ondo_buffer *buffer) {
  if (!buffer->bytes) return "";
  buffer->bytes[buffer->size] = '\0';
  return buffer->bytes;
}

void ondo_buffer_clear(ondo_buffer *buffer) {
  buffer->size = 0;
  buffer->failed = false;
}

void ondo_buffer_free(ondo_buffer *buffer) {
  ondo_memory_free(buffer->memory, buffer->bytes, block_size(buffer->capacity));
  *buffer = (ondo_buffer){.memory = buffer->memory};
}
