/* Creating the Lua state and running the game's main file. */
#include "bindings/modules.h"
#include "bindings/private.h"

#include <lualib.h>

enum { KILOBYTES_BEFORE_COLLECTING = 4 << 10 };

ondo_lua *ondo_lua_create(const ondo_host *host, ondo_compiler *compiler) {
  ondo_lua *lua = ondo_memory_allocate(host->memory, sizeof *lua);
  if (!lua) return NULL;
  *lua = (ondo_lua){.host = host, .compiler = compiler, .paths.memory = host->memory, .text.memory = host->memory};
  lua->heap.memory = host->memory;
  ondo_snippets_init(&lua->snippets, host->memory);
  lua->L = lua_newstate(ondo_lua_reallocate, lua);
  if (!lua->L) {
    ondo_lua_destroy(lua);
    return NULL;
  }
  *(ondo_lua **)lua_getextraspace(lua->L) = lua;
  return lua;
}

void ondo_lua_destroy(ondo_lua *lua) {
  if (!lua) return;
  /* Games cannot have finalizers, so most states hold nothing but memory and need no slow closing. */
  if (lua->may_have_finalizers) lua_close(lua->L);
  ondo_heap_free(&lua->heap);
  ondo_snippets_free(&lua->snippets);
  ondo_buffer_free(&lua->paths);
  ondo_buffer_free(&lua->text);
  ondo_memory_free(lua->host->memory, lua, sizeof *lua);
}

bool ondo_lua_drew_at_load(const ondo_lua *lua) { return lua->drew_at_load; }

void ondo_lua_attach(ondo_lua *lua, ondo_runtime *runtime) {
  lua->runtime = runtime;
  runtime->lua = lua;
}

/* `require`, for our own modules. */
static int require_module(lua_State *L) {
  const char *name = luaL_checkstring(L, 1);
  ondo_lua_push_slot(L, ONDO_SLOT_MODULES);
  if (lua_getfield(L, 2, name) != LUA_TNIL) return 1;
  const ondo_lua_module *module = ondo_lua_modules;
  while (module->chunk_name && strcmp(module->chunk_name + 1, name) != 0) module++;
  if (!module->chunk_name)
    lua_pushcfunction(L, ondo_lua_open_native);
  else if (luaL_loadbufferx(L, module->code, module->size, module->chunk_name, "bt") != LUA_OK)
    return lua_error(L);
  lua_call(L, 0, 1);
  lua_pushvalue(L, -1);
  lua_setfield(L, 2, name);
  return 1;
}

static void fill_slot(lua_State *L, ondo_lua_slot slot) {
  ondo_lua_of(L)->slots[slot] = luaL_ref(L, LUA_REGISTRYINDEX);
}

/* Leaves the module ondo.init on the stack. The libraries that reach outside are never opened. */
static void open_modules(lua_State *L) {
  static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
                                       {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
                                       {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8}};
  static const char *const exports[] = {[ONDO_SLOT_KEPT] = "kept",
                                        [ONDO_SLOT_OBJECTS] = "objects",
                                        [ONDO_SLOT_OBJECT] = "Object",
                                        [ONDO_SLOT_VECTOR] = "Vector",
                                        [ONDO_SLOT_LOCATE] = "locate",
                                        [ONDO_SLOT_PLAIN] = "plain",
                                        [ONDO_SLOT_WITH_LIST_METHODS] = "with_list_methods",
                                        [ONDO_SLOT_FORGET_BLOCKS] = "forget_blocks"};
  for (int i = 0; i < ONDO_COUNT(libraries); i++) {
    luaL_requiref(L, libraries[i].name, libraries[i].func, true);
    lua_pop(L, 1);
  }
  ondo_lua_guard_libraries(L);
  for (ondo_lua_slot slot = ONDO_SLOT_FILES; slot <= ONDO_SLOT_MODULES; slot++) {
    lua_newtable(L);
    fill_slot(L, slot);
  }
  lua_register(L, "require", require_module);
  lua_pushcfunction(L, require_module);
  lua_pushliteral(L, "ondo.init");
  lua_call(L, 1, 1);
  for (ondo_lua_slot slot = ONDO_SLOT_KEPT; slot < ONDO_SLOT_COUNT; slot++) {
    lua_getfield(L, -1, exports[slot]);
    fill_slot(L, slot);
  }
}

static void push_arguments(lua_State *L, const ondo_buffer *arguments) {
  lua_newtable(L);
  for (size_t at = 0; at < arguments->size;) {
    const char *name = arguments->bytes + at, *value = name + strlen(name) + 1;
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
    at = (size_t)(value - arguments->bytes) + strlen(value) + 1;
  }
}

/* Returns whether the game's Lua ran to its end. */
static int run_main_file(lua_State *L) {
  ondo_lua *lua = ondo_lua_of(L);
  const ondo_source *source = lua->source;
  /* Most of what a load makes is still in use at its end. A negative step puts collecting off, until
   * that much has been made or the restart below. */
  lua_gc(L, LUA_GCSTEP, -KILOBYTES_BEFORE_COLLECTING);
  open_modules(L);
  lua_getfield(L, -1, "load");
  lua_pushstring(L, source->name);
  lua_pushlstring(L, source->text->bytes, source->text->size);
  lua_pushinteger(L, lua->host->seed);
  push_arguments(L, source->arguments);
  lua_call(L, 4, 3);
  lua_gc(L, LUA_GCRESTART);
  lua->drew_at_load = lua_toboolean(L, -1);
  lua_pop(L, 1);
  const bool ran = lua_toboolean(L, -2) && !ondo_budget_stopped(&lua->budget);
  if (ran)
    fill_slot(L, ONDO_SLOT_RECORDS);
  else if (!lua->out_of_memory)
    ondo_lua_report_mistake(L, lua->compiler->scripts[0]->where, "");
  lua_pushboolean(L, ran);
  return 1;
}

ondo_status ondo_lua_run(ondo_lua *lua, const ondo_source *source) {
  lua->source = source;
  lua_pushcfunction(lua->L, run_main_file);
  int status = lua_pcall(lua->L, 0, 1, 0);
  bool ran = status == LUA_OK && lua_toboolean(lua->L, -1);
  if (status != LUA_OK && !lua->out_of_memory) ondo_lua_report_mistake(lua->L, lua->compiler->scripts[0]->where, "");
  lua_pop(lua->L, 1);
  lua->source = NULL;
  if (ran) return ONDO_OK;
  return lua->out_of_memory ? ONDO_ERROR_MEMORY : ONDO_ERROR_SCRIPT;
}

void ondo_lua_build_graph(ondo_lua *lua) {
  lua_State *L = lua->L;
  ondo_compiler *compiler = lua->compiler;
  ondo_record_reader reader = {lua, L, compiler, .nodes.arena = compiler->scratch};
  ondo_lua_push_slot(L, ONDO_SLOT_RECORDS);
  /* In the order of building, whatever a record refers to has been read already, so nothing recurses far. */
  for (lua_Integer i = 1, count = (lua_Integer)lua_rawlen(L, -1); i <= count; i++) {
    lua_rawgeti(L, -1, i);
    ondo_node *node = ondo_read_record(&reader, (ondo_where){0}, false);
    ONDO_PUSH(compiler->arena, compiler->nodes, node);
  }
  lua_pop(L, 1);
  lua_pushboolean(L, false);
  lua_rawseti(L, LUA_REGISTRYINDEX, lua->slots[ONDO_SLOT_RECORDS]);
}
