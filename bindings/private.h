/* What the files of the bindings share. */
#ifndef ONDO_BINDINGS_PRIVATE_H
#define ONDO_BINDINGS_PRIVATE_H

#include "bindings/bindings.h"
#include "bindings/heap.h"

#include <lauxlib.h>
#include <lua.h>

enum { ONDO_MOST_LIVE_NUMBERS = 64 };

/* A value that a snippet hands to Lua: its type, and then its components. */
enum { ONDO_YIELD_CELLS = 1 + ONDO_WIDEST };

/* Values in the registry. Integer keys can be fetched without allocating. */
typedef enum ondo_lua_slot {
  ONDO_SLOT_FILES, /* chunk name to ondo.Where */
  ONDO_SLOT_MODULES,
  ONDO_SLOT_RECORDS, /* until the graph is built */
  /* The rest is what ondo.init exports. */
  ONDO_SLOT_KEPT,
  ONDO_SLOT_OBJECTS,
  ONDO_SLOT_OBJECT,
  ONDO_SLOT_VECTOR,
  ONDO_SLOT_LOCATE,
  ONDO_SLOT_PLAIN,
  ONDO_SLOT_WITH_LIST_METHODS,
  ONDO_SLOT_FORGET_BLOCKS,
  ONDO_SLOT_COUNT
} ondo_lua_slot;

/* Blocks that Call runs are compiled on first use, and found again by their shape. */
typedef struct ondo_snippets {
  ondo_escape escape;
  ondo_arena code, scratch;
  ondo_map routines;
  uint64_t sweeps; /* of the texts, when the cache was last emptied */
  int compiled;    /* since then */
  int depth;       /* of those that are running */
  bool failed;     /* one has failed in the present Call, and the VM has reported that */
  double numbers[ONDO_MOST_LIVE_NUMBERS];
  ondo_buffer yielded; /* ONDO_YIELD_CELLS for each value */
} ondo_snippets;

/* A step is a round of a loop or a call of a game's function. Other work counts as the steps that take about as long.
 */
enum { ONDO_STEPS_PER_ACCESS = 4, ONDO_STEPS_PER_LINE = 100, ONDO_STEPS_PER_COMPILED_BLOCK = 32 };

/* What has been used by a load, or by the Calls that one object makes in one pass. */
typedef struct ondo_budget {
  int64_t pass;
  double caller;
  uint64_t steps;
  bool spent, outgrown; /* the steps; the memory */
  size_t refused;       /* the size of the latest allocation, if the cap refused it */
  ondo_where where;     /* any of those first happened */
} ondo_budget;

static inline bool ondo_budget_stopped(const ondo_budget *budget) {
  return budget->spent || budget->outgrown || budget->refused;
}

struct ondo_lua {
  lua_State *L;
  ondo_heap heap;
  uint64_t bytes; /* of its values, garbage included */
  int slots[ONDO_SLOT_COUNT];
  const ondo_host *host;
  ondo_compiler *compiler;
  bool drew_at_load;
  const ondo_source *source; /* while loading */
  ondo_runtime *runtime;     /* afterwards */
  double caller;             /* the object whose Call is running */
  int calls_under_way;
  ondo_buffer paths; /* interned, by file number from 1 */
  ondo_buffer text;
  bool out_of_memory;
  bool may_have_finalizers; /* a library in C was opened */
  ondo_budget budget;
  ondo_snippets snippets;
};

static inline ondo_lua *ondo_lua_of(lua_State *L) { return *(ondo_lua **)lua_getextraspace(L); }

static inline int ondo_lua_push_slot(lua_State *L, ondo_lua_slot slot) {
  return lua_rawgeti(L, LUA_REGISTRYINDEX, ondo_lua_of(L)->slots[slot]);
}

/* ---- budget.c ---- */

/* A lua_Alloc, whose user is the ondo_lua. */
void *ondo_lua_reallocate(void *user, void *block, size_t old_size, size_t new_size);
double ondo_lua_steps_left(const ondo_lua *lua);
/* Raises an error if the steps or the memory have run out, now or before. */
void ondo_lua_spend(lua_State *L, double steps);
void ondo_lua_report_stop(const ondo_lua *lua, ondo_where otherwise, const char *suffix);

/* ---- guards.c ---- */

void ondo_lua_guard_libraries(lua_State *L);

/* ---- counting.c and libraries.c: `load` and `library` of ondo.native ---- */

int ondo_lua_load_counted(lua_State *L);
int ondo_lua_find_library(lua_State *L);

/* ---- native.c ---- */

int ondo_lua_open_native(lua_State *L);
int ondo_lua_raise_out_of_memory(lua_State *L);

/* ---- places.c ---- */

/* The innermost line of the author's that is running, packed. */
lua_Integer ondo_lua_here(lua_State *L);
/* The same for the allocator, which may push nothing. Lua calls no message handler for a lack of memory, so that is the
 * last chance to see the line. */
ondo_where ondo_lua_place_of_allocation(const ondo_lua *lua);
ondo_where ondo_lua_where(const ondo_lua *lua, lua_Integer packed);
lua_Integer ondo_lua_pack_where(const ondo_lua *lua, ondo_where where);
/* Reports the ondo.Mistake, or failing that the error, on top of the stack. An exceeded budget goes before both. */
void ondo_lua_report_mistake(lua_State *L, ondo_where otherwise, const char *suffix);

/* ---- data.c ---- */

int ondo_lua_decode(lua_State *L);
int ondo_lua_is_color(lua_State *L);
int ondo_lua_parameters(lua_State *L);

/* ---- records.c ---- */

typedef struct ondo_record_reader {
  ondo_lua *lua;
  lua_State *L;
  ondo_compiler *compiler;
  ondo_map nodes; /* by record */
  int node_count, depth;
  /* For a snippet: numbers are put here and left out of the shape, so that its code serves again. */
  double *numbers;
  int number_count;
  uint64_t shape;
} ondo_record_reader;

/* Makes a node of the record on top of the stack, and pops it. It raises no Lua error. */
ondo_node *ondo_read_record(ondo_record_reader *reader, ondo_where where, bool live);

/* ---- values.c ---- */

void ondo_lua_push_object(lua_State *L, double handle);
/* The value's components lie `stride` cells apart. */
void ondo_lua_push_value(lua_State *L, ondo_type type, const double *cells, size_t stride);
/* As an array. `cells` starts with the list's length, or is NULL for an empty one. */
void ondo_lua_push_list(lua_State *L, ondo_type type, const double *cells, size_t stride);
/* False if the value, whose index must be positive, is not of that type. */
bool ondo_lua_read_value(lua_State *L, int index, ondo_type type, double *cells);
/* With a message that starts with `what`. */
void ondo_lua_raise_misfit(lua_State *L, int index, ondo_type type, const char *what);
/* Reads the value, or raises that. */
void ondo_lua_check_value(lua_State *L, int index, ondo_type type, double *cells, const char *what);

/* ---- variables.c: `variables` of ondo.native ---- */

void ondo_lua_push_variables_function(lua_State *L);

/* ---- call.c ---- */

/* Raises an error unless a Call is running. */
void ondo_lua_need_caller(lua_State *L);

/* ---- snippets.c ---- */

void ondo_snippets_init(ondo_snippets *snippets, ondo_memory *memory);
void ondo_snippets_free(ondo_snippets *snippets);
int ondo_lua_run_snippet(lua_State *L);

#endif
