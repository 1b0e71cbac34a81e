#include "base/arena.h"

#include <assert.h>
#include <stdalign.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_PAGE = 4096, LARGEST_PAGE = 1 << 20, BRIEF = 255 };

typedef struct ondo_arena_page {
  struct ondo_arena_page *previous;
  size_t size;
  alignas(max_align_t) char bytes[];
} page;

bool ondo_attempt(ondo_escape *escape, void (*work)(void *context), void *context) {
  jmp_buf here;
  jmp_buf *const outer = escape->target;
  escape->target = &here;
  if (setjmp(here)) {
    escape->target = outer;
    return false;
  }
  work(context);
  escape->target = outer;
  return true;
}

_Noreturn void ondo_abandon(ondo_escape *escape) {
  assert(escape->target);
  longjmp(*escape->target, 1);
}

static void add_page(ondo_arena *arena, size_t needed) {
  size_t size = arena->page ? arena->page->size * 2 : FIRST_PAGE;
  if (size > LARGEST_PAGE) size = LARGEST_PAGE;
  if (size < needed) size = needed;
  page *added = ondo_memory_resize(arena->memory, NULL, 0, sizeof(page) + size);
  if (!added) ondo_abandon(arena->escape);
  added->previous = arena->page;
  added->size = size;
  arena->page = added;
  arena->used = 0;
}

void *ondo_arena_take(ondo_arena *arena, size_t size) {
  if (size > SIZE_MAX / 4) ondo_abandon(arena->escape);
  size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
  if (!arena->page || size > arena->page->size - arena->used) add_page(arena, size);
  void *block = arena->page->bytes + arena->used;
  arena->used += size;
  return block;
}

void *ondo_arena_allocate(ondo_arena *arena, size_t size) { return memset(ondo_arena_take(arena, size), 0, size); }

void *ondo_arena_copy(ondo_arena *arena, const void *bytes, size_t size) {
  void *copy = ondo_arena_take(arena, size);
  return size ? memcpy(copy, bytes, size) : copy;
}

/* Lowering joins thousands of names, for which printf is slow. Returns the length; or -1 if the text is longer than
 * BRIEF or the format has more than %s and %.*s. */
static int join_briefly(char *text, const char *format, va_list arguments) {
  int length = 0;
  for (; *format; format++) {
    const char *piece = format;
    int most = 1;
    if (*format == '%') {
      bool counted = format[1] == '.' && format[2] == '*';
      format += counted ? 3 : 1;
      if (*format != 's') return -1;
      most = counted ? va_arg(arguments, int) : -1;
      piece = va_arg(arguments, const char *);
      if (!piece) return -1;
    }
    for (int i = 0; i != most && piece[i]; i++) {
      if (length == BRIEF) return -1;
      text[length++] = piece[i];
    }
  }
  text[length] = '\0';
  return length;
}

char *ondo_arena_vprint(ondo_arena *arena, const char *format, va_list arguments) {
  char brief[BRIEF + 1];
  va_list again;
  va_copy(again, arguments);
  int length = join_briefly(brief, format, again);
  va_end(again);
  if (length < 0) {
    va_copy(again, arguments);
    length = vsnprintf(brief, sizeof brief, format, again);
    va_end(again);
  }
  size_t size = (size_t)length + 1;
  if (length <= BRIEF) return ondo_arena_copy(arena, brief, size);
  char *text = ondo_arena_take(arena, size);
  vsnprintf(text, size, format, arguments);
  return text;
}

char *ondo_arena_print(ondo_arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = ondo_arena_vprint(arena, format, arguments);
  va_end(arguments);
  return text;
}

void ondo_arena_free(ondo_arena *arena) {
  while (arena->page) {
    page *last = arena->page;
    arena->page = last->previous;
    ondo_memory_free(arena->memory, last, sizeof(page) + last->size);
  }
  arena->used = 0;
}
