/* Blocks that a Call function runs at once. They go through the same compiler as all others, so there is nothing that
 * blocks can do and Lua cannot. */
#include "bindings/private.h"

enum { MOST_SNIPPETS = 512, DEEPEST_SNIPPETS = 32, BLOCKS_PER_STEP = 4 };

void ondo_snippets_init(ondo_snippets *snippets, ondo_memory *memory) {
  *snippets = (ondo_snippets){.routines.arena = &snippets->code, .yielded.memory = memory};
  snippets->code = snippets->scratch = (ondo_arena){memory, &snippets->escape};
}

void ondo_snippets_free(ondo_snippets *snippets) {
  ondo_arena_free(&snippets->code);
  ondo_arena_free(&snippets->scratch);
  ondo_buffer_free(&snippets->yielded);
}

/* Cached code refers to texts that a sweep may have taken. */
static void refresh_cache(ondo_snippets *snippets, const ondo_texts *texts) {
  if (snippets->depth || (snippets->sweeps == texts->sweeps && snippets->compiled < MOST_SNIPPETS)) return;
  ondo_arena_free(&snippets->code);
  snippets->routines = (ondo_map){.arena = &snippets->code};
  snippets->sweeps = texts->sweeps;
  snippets->compiled = 0;
}

typedef struct request {
  lua_State *L;
  int script;
  ondo_compiler compiler;
  const ondo_routine *routine;
  int steps_per_round;
} request;

/* For the statements on top of the stack. */
static void find_routine(void *context) {
  request *r = context;
  ondo_lua *lua = ondo_lua_of(r->L);
  ondo_snippets *snippets = &lua->snippets;
  r->compiler = ondo_compiler_for_snippet(lua->compiler, &snippets->code, &snippets->scratch);
  ondo_record_reader reader = {lua, r->L, &r->compiler, .nodes.arena = &snippets->scratch,
                               .numbers = snippets->numbers};
  const ondo_node *statements = ondo_read_record(&reader, (ondo_where){0}, true);
  r->steps_per_round = 1 + statements->weight / (ONDO_BLOCK_WEIGHT * BLOCKS_PER_STEP);
  r->routine = ondo_map_get(&snippets->routines, reader.shape, (uint64_t)r->script);
  if (r->routine) return;
  snippets->compiled++;
  r->routine = ondo_compile_snippet(&r->compiler, r->script, statements);
  if (r->routine) ondo_map_put(&snippets->routines, reader.shape, (uint64_t)r->script, (void *)r->routine);
}

static int push_mistake(lua_State *L, ondo_where where, const char *message) {
  lua_pushnil(L);
  lua_pushinteger(L, ondo_lua_pack_where(ondo_lua_of(L), where));
  lua_pushstring(L, message);
  return 3;
}

static int push_yielded(lua_State *L, ondo_buffer *yielded, size_t mark) {
  if (yielded->failed) {
    yielded->failed = false;
    return ondo_lua_raise_out_of_memory(L);
  }
  size_t end = yielded->size;
  yielded->size = mark;
  lua_newtable(L);
  for (size_t at = mark, i = 1; at < end; at += sizeof(double) * ONDO_YIELD_CELLS, i++) {
    const double *cells = (const void *)(yielded->bytes + at);
    ondo_lua_push_value(L, (ondo_type)cells[0], cells + 1, 1);
    lua_rawseti(L, -2, (lua_Integer)i);
  }
  return 1;
}

/* `steps` gets what the blocks' work counts as. */
static int compile_and_run(lua_State *L, const ondo_slot *object, double *steps) {
  ondo_lua *lua = ondo_lua_of(L);
  ondo_snippets *snippets = &lua->snippets;
  request r = {L, object->script};
  refresh_cache(snippets, lua->compiler->texts);
  ondo_arena_free(&snippets->scratch);
  if (!ondo_attempt(&snippets->escape, find_routine, &r)) return push_mistake(L, (ondo_where){0}, "not enough memory");
  lua->budget.steps += (uint64_t)r.compiler.work / ONDO_BLOCK_WEIGHT * ONDO_STEPS_PER_COMPILED_BLOCK;
  ONDO_EACH (finding, r.compiler.findings) {
    if (finding->severity == ONDO_ERROR) return push_mistake(L, finding->where, finding->message);
    ondo_report_once(lua->host->reporter, finding->severity, finding->where, "%s", finding->message);
  }

  size_t mark = snippets->yielded.size;
  ondo_vm *vm = lua->runtime->vm;
  const double earlier_rounds = vm->nested_rounds;
  snippets->depth++;
  bool healthy = ondo_vm_run_nested(vm, r.routine, object->row);
  snippets->depth--;
  *steps = (1 + vm->nested_rounds - earlier_rounds) * r.steps_per_round;
  if (healthy) return push_yielded(L, &snippets->yielded, mark);
  snippets->yielded.size = mark;
  snippets->failed = true;
  return push_mistake(L, (ondo_where){0}, "the blocks that this ran have failed");
}

int ondo_lua_run_snippet(lua_State *L) {
  ondo_lua *lua = ondo_lua_of(L);
  ondo_snippets *snippets = &lua->snippets;
  if (!lua->runtime) return luaL_error(L, "the game is not running");
  if (snippets->depth == DEEPEST_SNIPPETS)
    return push_mistake(L, (ondo_where){0}, "Call and the blocks that it runs keep calling each other");
  const ondo_slot *object = ondo_object_find(&lua->runtime->state, (double)lua_tointeger(L, 1));
  if (!object) {
    lua_newtable(L);
    return 1;
  }

  /* A snippet further out has yet to read its numbers. */
  const bool is_nested = snippets->depth > 0;
  double numbers[ONDO_MOST_LIVE_NUMBERS], steps = 0;
  if (is_nested) memcpy(numbers, snippets->numbers, sizeof numbers);
  int results = compile_and_run(L, object, &steps);
  if (is_nested) memcpy(snippets->numbers, numbers, sizeof numbers);
  ondo_lua_spend(L, steps);
  return results;
}
