/* Between cells and plain Lua values. */
#include "bindings/private.h"
#include "compile/lower.h"
#include "runtime/format.h"

/* Where an ondo.Object keeps its handle. */
enum { OBJECT_HANDLE = 1 };

static const char *const *component_names(ondo_type type) {
  static const char *const axes[] = {"x", "y", "z", "w"}, *const channels[] = {"r", "g", "b", "a"};
  return type == ONDO_TYPE_COLOR ? channels : axes;
}

/* Whole numbers become integers, so that they print and index as an author expects. */
static void push_number(lua_State *L, double number) {
  if (fabs(number) < 0x1p53 && number == floor(number) && (number != 0 || !signbit(number)))
    lua_pushinteger(L, (lua_Integer)number);
  else
    lua_pushnumber(L, number);
}

void ondo_lua_push_object(lua_State *L, double handle) {
  ondo_lua_push_slot(L, ONDO_SLOT_OBJECTS);
  if (lua_rawgeti(L, -1, (lua_Integer)handle) == LUA_TNIL) {
    lua_pop(L, 1);
    lua_createtable(L, 1, 0);
    lua_pushinteger(L, (lua_Integer)handle);
    lua_rawseti(L, -2, OBJECT_HANDLE);
    ondo_lua_push_slot(L, ONDO_SLOT_OBJECT);
    lua_setmetatable(L, -2);
    lua_pushvalue(L, -1);
    lua_rawseti(L, -3, (lua_Integer)handle);
  }
  lua_replace(L, -2);
}

void ondo_lua_push_value(lua_State *L, ondo_type type, const double *cells, size_t stride) {
  const ondo_state *state = &ondo_lua_of(L)->runtime->state;
  if (type == ONDO_TYPE_NUMBER) {
    push_number(L, *cells);
  } else if (type == ONDO_TYPE_BOOL) {
    lua_pushboolean(L, *cells != 0);
  } else if (type == ONDO_TYPE_TEXT) {
    const char *text = ondo_texts_get(state->texts, (int)*cells);
    lua_pushlstring(L, text, ondo_text_length(text));
  } else if (type == ONDO_TYPE_OBJECT && !ondo_object_find(state, *cells)) {
    lua_pushnil(L);
  } else if (type == ONDO_TYPE_OBJECT) {
    ondo_lua_push_object(L, *cells);
  } else {
    lua_createtable(L, 0, ondo_type_width(type));
    for (int i = 0; i < ondo_type_width(type); i++) {
      push_number(L, cells[(size_t)i * stride]);
      lua_setfield(L, -2, component_names(type)[i]);
    }
    if (type != ONDO_TYPE_VECTOR2 && type != ONDO_TYPE_VECTOR3) return;
    ondo_lua_push_slot(L, ONDO_SLOT_VECTOR);
    lua_setmetatable(L, -2);
  }
}

void ondo_lua_push_list(lua_State *L, ondo_type type, const double *cells, size_t stride) {
  size_t width = (size_t)ondo_type_width(type), count = cells ? (size_t)*cells : 0;
  lua_createtable(L, (int)count, 0);
  for (size_t i = 0; i < count; i++) {
    ondo_lua_push_value(L, type, cells + (1 + i * width) * stride, stride);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
}

/* By name or by position. Returns how many of the first components are there. */
static int read_components(lua_State *L, int index, ondo_type type, double *cells) {
  int count = 0;
  for (bool found = lua_istable(L, index); found && count < ONDO_WIDEST; count += found) {
    lua_pushstring(L, component_names(type)[count]);
    found = lua_rawget(L, index) == LUA_TNUMBER;
    if (!found) {
      lua_pop(L, 1);
      found = lua_rawgeti(L, index, count + 1) == LUA_TNUMBER;
    }
    cells[count] = lua_tonumber(L, -1);
    lua_pop(L, 1);
  }
  return count;
}

static bool read_compound(lua_State *L, int index, ondo_type type, double *cells) {
  double parts[ONDO_WIDEST] = {0};
  int count = read_components(L, index, type, parts), width = ondo_type_width(type);
  bool flat = ondo_lua_of(L)->runtime->state.schema->dimensions == 2;
  if (type == ONDO_TYPE_COLOR && lua_type(L, index) == LUA_TSTRING)
    return ondo_parse_color(lua_tostring(L, index), cells);
  if (type == ONDO_TYPE_COLOR && count == 3) parts[count++] = 1;
  if (type == ONDO_TYPE_VECTOR2 && count == 3 && flat) count = 2;
  if (type == ONDO_TYPE_VECTOR3 && count == 2) {
    parts[count++] = flat ? 0 : parts[1];
    if (!flat) parts[1] = 0;
  }
  if (type == ONDO_TYPE_ROTATION && lua_type(L, index) == LUA_TNUMBER) {
    parts[1] = ondo_sin_degrees(lua_tonumber(L, index) / 2);
    parts[3] = ondo_cos_degrees(lua_tonumber(L, index) / 2);
    count = width;
  }
  memcpy(cells, parts, sizeof *cells * (size_t)width);
  return count == width;
}

static bool read_object(lua_State *L, int index, double *cell) {
  *cell = 0;
  if (!lua_istable(L, index)) return lua_isnil(L, index);
  /* Only the one table that stands for a handle may pass for it. */
  if (lua_rawgeti(L, index, OBJECT_HANDLE) != LUA_TNUMBER || !lua_isinteger(L, -1)) return false;
  *cell = (double)lua_tointeger(L, -1);
  ondo_lua_push_slot(L, ONDO_SLOT_OBJECTS);
  lua_rawgeti(L, -1, lua_tointeger(L, -2));
  const bool genuine = lua_rawequal(L, -1, index);
  lua_pop(L, 3);
  return genuine;
}

bool ondo_lua_read_value(lua_State *L, int index, ondo_type type, double *cells) {
  size_t length;
  switch (type) {
  case ONDO_TYPE_NUMBER: *cells = lua_tonumber(L, index); return lua_type(L, index) == LUA_TNUMBER;
  case ONDO_TYPE_BOOL: *cells = lua_toboolean(L, index); return lua_isboolean(L, index) || lua_isnil(L, index);
  case ONDO_TYPE_OBJECT: return read_object(L, index, cells);
  case ONDO_TYPE_TEXT: {
    if (lua_type(L, index) != LUA_TSTRING) return false;
    const char *text = lua_tolstring(L, index, &length);
    text = ondo_texts_intern(ondo_lua_of(L)->runtime->state.texts, text, length);
    *cells = text ? ondo_text_id(text) : ondo_lua_raise_out_of_memory(L);
    return true;
  }
  default: return read_compound(L, index, type, cells);
  }
}

void ondo_lua_raise_misfit(lua_State *L, int index, ondo_type type, const char *what) {
  const char *given = lua_istable(L, index) ? "this " : "a ";
  luaL_error(L, "%s must be %s%s, not %s%s", what, ondo_type_article(type), ondo_type_name(type),
             lua_isnil(L, index) ? "" : given, luaL_typename(L, index));
}

void ondo_lua_check_value(lua_State *L, int index, ondo_type type, double *cells, const char *what) {
  index = lua_absindex(L, index);
  if (!ondo_lua_read_value(L, index, type, cells)) ondo_lua_raise_misfit(L, index, type, what);
}
