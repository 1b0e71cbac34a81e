/* From the library's callbacks to a box's handlers. All that may raise an error, even pushing an argument, runs in a
 * protected call, so that nothing long-jumps through the library. */
#include "module.h"

typedef struct event event;
struct event {
  const char *handler;
  /* Pushes the arguments, calls the handler that lies beneath them, and acts on its results. The box is at index 1. */
  void (*deliver)(lua_State *L, event *e);
  const void *subject;
  const char *bytes;
  size_t size;
  void *out;
  ondo_status status;
};

static int deliver_protected(lua_State *L) {
  event *e = lua_touserdata(L, 2);
  lua_getiuservalue(L, 1, ONDO_BOX_HANDLERS);
  if (lua_getfield(L, -1, e->handler) != LUA_TNIL) e->deliver(L, e);
  return 0;
}

/* The first error is kept for the method to raise. An event that fails keeps the status that it came with. */
static ondo_status send(ondo_box *box, event e) {
  lua_State *L = box->L;
  if (!L || !lua_checkstack(L, 4)) return e.status;
  const int top = lua_gettop(L);
  /* Set aside meanwhile, or a method that the handler calls would raise it. */
  const bool failed_before = lua_getiuservalue(L, 1, ONDO_BOX_ERROR) != LUA_TNIL;
  lua_pushnil(L);
  lua_setiuservalue(L, 1, ONDO_BOX_ERROR);
  lua_pushcfunction(L, deliver_protected);
  lua_pushvalue(L, 1);
  lua_pushlightuserdata(L, &e);
  if (lua_pcall(L, 2, 0, 0) != LUA_OK && failed_before) lua_pop(L, 1);
  lua_setiuservalue(L, 1, ONDO_BOX_ERROR);
  lua_settop(L, top);
  return e.status;
}

/* ---- Logs and files ---- */

static void deliver_line(lua_State *L, event *e) {
  lua_pushlstring(L, e->bytes, e->size);
  lua_call(L, 1, 0);
}

static void on_log(void *box, const char *line, size_t length) {
  send(box, (event){"log", deliver_line, .bytes = line, .size = length});
}

static void deliver_diagnostic(lua_State *L, event *e) {
  static const char *const severities[] = {"note", "warning", "error"};
  const ondo_diagnostic *diagnostic = e->subject;
  lua_createtable(L, 0, 5);
  ONDO_FIELD(L, string, "severity", severities[diagnostic->severity]);
  ONDO_FIELD(L, string, "file", diagnostic->file);
  ONDO_FIELD(L, integer, "line", diagnostic->line);
  ONDO_FIELD(L, string, "message", diagnostic->message);
  ONDO_FIELD(L, string, "text", diagnostic->text);
  lua_call(L, 1, 0);
}

static void on_diagnostic(void *box, const ondo_diagnostic *diagnostic) {
  send(box, (event){"diagnostic", deliver_diagnostic, diagnostic});
}

static void deliver_read(lua_State *L, event *e) {
  size_t size;
  lua_pushstring(L, e->subject);
  lua_call(L, 1, 1);
  const char *bytes = lua_tolstring(L, -1, &size);
  e->status = bytes ? ondo_file_append(e->out, bytes, size) : ONDO_ERROR_NOT_FOUND;
}

static ondo_status read_file(void *box, const char *path, ondo_file *file) {
  return send(box, (event){"read", deliver_read, path, .out = file, .status = ONDO_ERROR_IO});
}

static void deliver_write(lua_State *L, event *e) {
  lua_pushstring(L, e->subject);
  lua_pushlstring(L, e->bytes, e->size);
  lua_call(L, 2, 0);
  e->status = ONDO_OK;
}

static ondo_status write_file(void *box, const char *path, const void *bytes, size_t size) {
  return send(box, (event){"write", deliver_write, path, bytes, size, .status = ONDO_ERROR_IO});
}

void ondo_box_describe(lua_State *L, int handlers, ondo_world_desc *desc) {
  desc->on_log = on_log;
  desc->on_diagnostic = on_diagnostic;
  if (lua_getfield(L, handlers, "read") != LUA_TNIL) desc->read_file = read_file;
  if (lua_getfield(L, handlers, "write") != LUA_TNIL) desc->write_file = write_file;
  lua_pop(L, 2);
}

/* ---- Objects that come and go ---- */

static void deliver_object(lua_State *L, event *e) {
  ondo_push_object_info(L, e->subject);
  lua_pushstring(L, ondo_symbol_name(e->out, ((const ondo_object_info *)e->subject)->script));
  lua_call(L, 2, 0);
}

static void on_created(void *box, ondo_world *world, const ondo_object_info *object) {
  send(box, (event){"created", deliver_object, object, .out = world});
}

static void on_removed(void *box, ondo_world *world, const ondo_object_info *object) {
  send(box, (event){"removed", deliver_object, object, .out = world});
}

static ondo_status listen_to_objects(lua_State *L, ondo_world *world) {
  const ondo_listener listener = {sizeof listener, lua_touserdata(L, 1), on_created, on_removed};
  return ondo_listen_to_objects(world, &listener);
}

/* ---- Registered functions ---- */

/* A userdata, which the world's Lua keeps. */
typedef struct registered {
  ondo_box *box;
  lua_Integer number;
} registered;

/* The handler gives a variant, or a string for an error, or nothing for a call that is pending. */
static void deliver_call(lua_State *L, event *e) {
  ondo_call *call = e->out;
  lua_pushinteger(L, ((const registered *)call->user)->number);
  lua_pushinteger(L, (lua_Integer)call->ticket);
  lua_pushinteger(L, (lua_Integer)call->self);
  lua_pushinteger(L, call->result.type);
  lua_createtable(L, (int)call->count, 0);
  for (size_t i = 0; i < call->count; i++) {
    ondo_push_variant(L, &call->arguments[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  lua_call(L, 5, 1);
  if (lua_istable(L, -1)) call->result = ondo_to_variant(L, -1);
  if (lua_isstring(L, -1)) call->error = lua_tostring(L, -1);
  e->status = lua_isnil(L, -1) ? ONDO_PENDING : call->error ? ONDO_ERROR_SCRIPT : ONDO_OK;
  /* The library reads its text after this has returned. */
  lua_setiuservalue(L, 1, ONDO_BOX_RESULT);
}

static ondo_status call_function(ondo_call *call) {
  return send(((registered *)call->user)->box, (event){"call", deliver_call, .out = call, .status = ONDO_ERROR_STATE});
}

static void deliver_cancel(lua_State *L, event *e) {
  lua_pushinteger(L, (lua_Integer)((const ondo_call *)e->subject)->ticket);
  lua_call(L, 1, 0);
}

static void cancel_call(const ondo_call *call) {
  send(((registered *)call->user)->box, (event){"cancel", deliver_cancel, call});
}

/* (keeper, number, signature, pure, pending). The userdata goes into the keeper before the library can know of it. */
static ondo_status register_function(lua_State *L, ondo_world *world) {
  registered *added = lua_newuserdatauv(L, sizeof *added, 0);
  *added = (registered){lua_touserdata(L, 1), luaL_checkinteger(L, 3)};
  lua_setfield(L, 2, "registered");
  return ondo_register_function(world, &(ondo_function_desc){sizeof(ondo_function_desc), luaL_checkstring(L, 4),
                                                             call_function, added, .pure = lua_toboolean(L, 5),
                                                             .cancel = lua_toboolean(L, 6) ? cancel_call : NULL});
}

static ondo_status finish_call(lua_State *L, ondo_world *world) {
  const ondo_variant result = ondo_to_variant(L, 3);
  return ondo_call_finish(world, (ondo_ticket)luaL_checkinteger(L, 2), &result);
}

static ondo_status fail_call(lua_State *L, ondo_world *world) {
  return ondo_call_fail(world, (ondo_ticket)luaL_checkinteger(L, 2), luaL_checkstring(L, 3));
}

const ondo_method ondo_callback_methods[] = {
    {"listen", listen_to_objects},
    {"register", register_function},
    {"finish", finish_call},
    {"fail", fail_call},
    {NULL},
};
