/* Memory for load time: taken piece by piece, given back all at once.
 *
 * An arena never returns NULL. When the allocator refuses, it jumps out to the ondo_attempt that surrounds the work,
 * so the compiler needs no checks, and leaks nothing as long as all that it holds is in arenas. */
#ifndef ONDO_BASE_ARENA_H
#define ONDO_BASE_ARENA_H

#include "base/memory.h"

#include <setjmp.h>

/* Shared by the arenas of one piece of work. */
typedef struct ondo_escape {
  jmp_buf *target;
} ondo_escape;

/* Runs `work`, and returns false if it was abandoned. No Lua frame may lie between this and an arena's use. */
bool ondo_attempt(ondo_escape *escape, void (*work)(void *context), void *context);
_Noreturn void ondo_abandon(ondo_escape *escape);

/* Start from `{.memory = memory, .escape = escape}`. An arena that is in use must not move. */
typedef struct ondo_arena {
  ondo_memory *memory;
  ondo_escape *escape;
  struct ondo_arena_page *page;
  size_t used;
} ondo_arena;

/* Not initialised. */
void *ondo_arena_take(ondo_arena *arena, size_t size);
/* Zeroed. */
void *ondo_arena_allocate(ondo_arena *arena, size_t size);
void *ondo_arena_copy(ondo_arena *arena, const void *bytes, size_t size);
char *ondo_arena_print(ondo_arena *arena, const char *format, ...) ONDO_PRINTF(2, 3);
char *ondo_arena_vprint(ondo_arena *arena, const char *format, va_list arguments) ONDO_PRINTF(2, 0);
/* Leaves the arena empty and usable. */
void ondo_arena_free(ondo_arena *arena);

#define ONDO_NEW(arena, type, count) ((type *)ondo_arena_allocate(arena, sizeof(type) * (size_t)(count)))
/* A copy of a struct: ONDO_BOX(arena, point, .x = 1). */
#define ONDO_BOX(arena, type, ...) ((type *)ondo_arena_copy(arena, &(type){__VA_ARGS__}, sizeof(type)))

#endif
