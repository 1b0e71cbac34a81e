/* Growable arrays for load time: stb_ds arrays that live in an arena. An empty array is NULL, and none is ever freed.
 *
 * This is the library's only door to stb_ds. It renames stb's symbols, which would clash with a host's own copy, and
 * gives each array an arena, since stb's allocator has no context and cannot fail. */
#ifndef ONDO_BASE_ARRAY_H
#define ONDO_BASE_ARRAY_H

#include "base/arena.h"

#define stbds_arrfreef ondo_stb_arrfreef
#define stbds_arrgrowf ondo_stb_arrgrowf
#define stbds_hash_bytes ondo_stb_hash_bytes
#define stbds_hash_string ondo_stb_hash_string
#define stbds_hmdel_key ondo_stb_hmdel_key
#define stbds_hmfree_func ondo_stb_hmfree_func
#define stbds_hmget_key ondo_stb_hmget_key
#define stbds_hmget_key_ts ondo_stb_hmget_key_ts
#define stbds_hmput_default ondo_stb_hmput_default
#define stbds_hmput_key ondo_stb_hmput_key
#define stbds_rand_seed ondo_stb_rand_seed
#define stbds_shmode_func ondo_stb_shmode_func
#define stbds_stralloc ondo_stb_stralloc
#define stbds_strreset ondo_stb_strreset
#define STBDS_NO_SHORT_NAMES
#define STBDS_REALLOC(context, block, size) ondo_array_reallocate(block, size)
#define STBDS_FREE(context, block) ((void)(block))

void *ondo_array_reallocate(void *block, size_t size);

#include <stb_ds.h>

void *ondo_array_grow(ondo_arena *arena, void *array, size_t item_size);

/* `array` with room for one more item. */
static inline void *ondo_array_make_room(ondo_arena *arena, void *array, size_t item_size) {
  bool has_room = array && stbds_header(array)->length < stbds_header(array)->capacity;
  return has_room ? array : ondo_array_grow(arena, array, item_size);
}

static inline int ondo_array_length(const void *array) { return array ? (int)stbds_header(array)->length : 0; }

#define ONDO_LENGTH(array) ondo_array_length(array)
/* The item must not itself grow the array. */
#define ONDO_PUSH(arena, array, ...)                                           \
  ((array) = ondo_array_make_room(arena, array, sizeof(__typeof__(*(array)))), \
   (array)[stbds_header(array)->length] = (__VA_ARGS__), (void)stbds_header(array)->length++)
#define ONDO_POP(array) stbds_arrpop(array)
#define ONDO_LAST(array) stbds_arrlast(array)
#define ONDO_CLEAR(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)
/* Visits each item by pointer. The body must not grow the array. */
#define ONDO_EACH(item, array) \
  for (__typeof__(*(array)) *item = (array); item && item < (array) + ONDO_LENGTH(array); item++)

#endif
