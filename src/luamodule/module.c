/* Opening the module, and the life of a box. */
#include "module.h"
#include "parts.h"

#ifdef ONDO_WITH_CHIPMUNK
#include "ondo_chipmunk.h"
#endif

#include <string.h>

/* What a world with a small game holds. Lua cannot see it, and would let thousands pile up. */
enum { KILOBYTES_PER_WORLD = 1024 };

static void destroy(ondo_box *box) {
  ondo_world_destroy(box->world);
  box->world = NULL;
}

/* Ends a method, at the bottom of whose stack the box lies. Only now may what a callback raised be raised. */
static void leave(lua_State *L, ondo_box *box, lua_State *outer) {
  if (box->closed && box->depth == 1) destroy(box);
  box->depth--;
  box->L = outer;
  if (lua_getiuservalue(L, 1, ONDO_BOX_ERROR) != LUA_TNIL) {
    lua_pushnil(L);
    lua_setiuservalue(L, 1, ONDO_BOX_ERROR);
    lua_error(L);
  }
  lua_pop(L, 1);
}

static lua_State *enter(lua_State *L, ondo_box *box) {
  lua_State *outer = box->L;
  box->L = L;
  box->depth++;
  return outer;
}

static int run_method(lua_State *L) {
  const ondo_method *method = lua_touserdata(L, -1);
  const ondo_box *box = lua_touserdata(L, 1);
  lua_pop(L, 1);
  const int arguments = lua_gettop(L);
  lua_pushinteger(L, method->run(L, box->world));
  lua_insert(L, arguments + 1);
  return lua_gettop(L) - arguments;
}

/* Gives nothing if the box is closed. */
static int call_method(lua_State *L) {
  ondo_box *box = luaL_checkudata(L, 1, ONDO_BOX_TYPE);
  if (box->closed) return 0;
  lua_pushcfunction(L, run_method);
  lua_pushvalue(L, 1);
  lua_rotate(L, 2, 2);
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_State *outer = enter(L, box);
  const int outcome = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 0);
  leave(L, box, outer);
  return outcome == LUA_OK ? lua_gettop(L) - 1 : lua_error(L);
}

static int close_box(lua_State *L) {
  ondo_box *box = luaL_checkudata(L, 1, ONDO_BOX_TYPE);
  box->closed = true;
  leave(L, box, enter(L, box));
  return 0;
}

static int collect_box(lua_State *L) {
  ondo_box *box = luaL_checkudata(L, 1, ONDO_BOX_TYPE);
  box->closed = true;
  box->L = NULL;
  /* The Lua state may be closing from inside a callback, by os.exit. The library then ignores this. */
  destroy(box);
  return 0;
}

/* (handlers, seed, execution, data folder, caps...) gives a status and a box. */
static int create_box(lua_State *L) {
  if (lua_gc(L, LUA_GCISRUNNING) == 1) lua_gc(L, LUA_GCSTEP, KILOBYTES_PER_WORLD);
  ondo_world_desc desc = {.size = sizeof desc,
                          .seed = (uint32_t)luaL_checkinteger(L, 2),
                          .execution = (ondo_execution)luaL_checkinteger(L, 3),
                          .data_folder = luaL_optstring(L, 4, NULL),
                          .memory_cap = (size_t)luaL_checkinteger(L, 5),
                          .lua_memory_cap = (size_t)luaL_checkinteger(L, 6),
                          .lua_step_cap = (size_t)luaL_checkinteger(L, 7),
                          .file_size_cap = (size_t)luaL_checkinteger(L, 8),
                          .block_cap = (size_t)luaL_checkinteger(L, 9),
                          .object_cap = (size_t)luaL_checkinteger(L, 10),
                          .message_cap = (size_t)luaL_checkinteger(L, 11)};
  ondo_box_describe(L, 1, &desc);
  ondo_box *box = desc.user = lua_newuserdatauv(L, sizeof *box, ONDO_BOX_RESULT);
  *box = (ondo_box){0};
  luaL_setmetatable(L, ONDO_BOX_TYPE);
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, ONDO_BOX_HANDLERS);
  ondo_status status = ondo_world_create(&desc, &box->world);
#ifdef ONDO_WITH_CHIPMUNK
  if (status == ONDO_OK) status = ondo_chipmunk_attach(box->world);
#endif
  lua_pushinteger(L, status);
  lua_insert(L, -2);
  return 2;
}

/* Raises a message at the innermost line that is not the module's own. */
static int raise_at_caller(lua_State *L) {
  lua_Debug frame;
  int level = 1;
  for (; lua_getstack(L, level, &frame); level++) {
    lua_getinfo(L, "Sl", &frame);
    if (frame.currentline > 0 && strncmp(frame.source, ONDO_PART_PREFIX, strlen(ONDO_PART_PREFIX)) != 0) break;
  }
  luaL_where(L, level);
  lua_pushvalue(L, 1);
  lua_concat(L, 2);
  return lua_error(L);
}

static int status_text(lua_State *L) {
  lua_pushstring(L, ondo_status_text((ondo_status)luaL_checkinteger(L, 1)));
  return 1;
}

/* Gives the code, and the nearest name if there is none. */
static int input_code(lua_State *L) {
  const ondo_input_kind kind = (ondo_input_kind)luaL_checkinteger(L, 1);
  const char *name = luaL_checkstring(L, 2);
  const int code = ondo_input_code(kind, name);
  lua_pushinteger(L, code);
  lua_pushstring(L, code < 0 ? ondo_input_nearest_name(kind, name) : NULL);
  return 2;
}

static void push_native(lua_State *L) {
  static const luaL_Reg functions[] = {{"create", create_box},     {"close", close_box},
                                       {"raise", raise_at_caller}, {"status_text", status_text},
                                       {"input_code", input_code}, {NULL, NULL}};
  const ondo_method *const lists[] = {ondo_world_methods, ondo_object_methods, ondo_present_methods,
                                      ondo_callback_methods, NULL};
  luaL_newlib(L, functions);
  for (int i = 0; lists[i]; i++)
    for (const ondo_method *method = lists[i]; method->name; method++) {
      lua_pushlightuserdata(L, (void *)method);
      lua_pushcclosure(L, call_method, 1);
      lua_setfield(L, -2, method->name);
    }
  ONDO_FIELD(L, string, "version", ONDO_VERSION);
}

/* Each part gets a table of those before it, and the last is the module. */
int luaopen_ondo(lua_State *L) {
  luaL_newmetatable(L, ONDO_BOX_TYPE);
  ONDO_FIELD(L, cfunction, "__gc", collect_box);
  lua_newtable(L);
  const int loaded = lua_gettop(L);
  push_native(L);
  lua_setfield(L, loaded, "native");
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    if (luaL_loadbufferx(L, parts[i].text, strlen(parts[i].text), parts[i].chunk_name, "t") != LUA_OK) lua_error(L);
    lua_pushvalue(L, loaded);
    lua_call(L, 1, 1);
    lua_setfield(L, loaded, parts[i].chunk_name + strlen(ONDO_PART_PREFIX));
  }
  lua_getfield(L, loaded, "init");
  return 1;
}
