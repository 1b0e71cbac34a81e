/* Between cells and plain Lua values. */
#include "base/suggest.h"
#include "bindings/private.h"
#include "compile/variables.h"
#include "runtime/format.h"

#include <stdlib.h>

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
    ondo_lua_push_slot(L, ONDO_SLOT_OBJECT);
    lua_pushinteger(L, (lua_Integer)*cells);
    lua_call(L, 1, 1);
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
  ondo_lua_push_slot(L, ONDO_SLOT_OBJECT);
  lua_insert(L, -2);
  lua_call(L, 1, 1);
  bool genuine = lua_rawequal(L, -1, index);
  lua_pop(L, 1);
  return genuine && *cell > 0 && *cell < 0x1p53;
}

static bool read_value(lua_State *L, int index, ondo_type type, double *cells) {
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

static void raise_misfit(lua_State *L, int index, ondo_type type, const char *what) {
  const char *given = lua_istable(L, index) ? "this " : "a ";
  luaL_error(L, "%s must be %s%s, not %s%s", what, ondo_type_article(type), ondo_type_name(type),
             lua_isnil(L, index) ? "" : given, luaL_typename(L, index));
}

void ondo_lua_check_value(lua_State *L, int index, ondo_type type, double *cells, const char *what) {
  index = lua_absindex(L, index);
  if (!read_value(L, index, type, cells)) raise_misfit(L, index, type, what);
}

/* ---- Variables ---- */

typedef struct variable {
  const ondo_field *field;
  double *cells; /* NULL if the object is gone or lacks it */
  size_t stride;
} variable;

static ondo_scope scope_asked(lua_State *L) {
  if (lua_isnil(L, 1)) return ONDO_SCOPE_WORLD;
  return lua_isboolean(L, 1) ? ONDO_SCOPE_PROFILE : ONDO_SCOPE_OBJECT;
}

static const char *push_title(lua_State *L) {
  return lua_pushfstring(L, "%s.%s", ondo_scope_name(scope_asked(L)), lua_tostring(L, 2));
}

/* The variable that arguments 1 and 2 name. One that no script has is a mistake. */
static variable find_variable(lua_State *L) {
  const ondo_lua *lua = ondo_lua_of(L);
  if (!lua->runtime) {
    luaL_error(L, "the game is not running");
    abort();
  }
  const ondo_state *state = &lua->runtime->state;
  if (lua_type(L, 2) != LUA_TSTRING) luaL_error(L, "a variable's name is a string, not a %s", luaL_typename(L, 2));
  size_t length;
  const char *key = lua_tolstring(L, 2, &length),
             *name = key[0] == '@' ? NULL : ondo_texts_find(state->texts, key, length);
  ondo_scope scope = scope_asked(L);
  bool global = scope != ONDO_SCOPE_OBJECT;
  const ondo_slot *object = global ? NULL : ondo_object_find(state, (double)lua_tointeger(L, 1));
  const ondo_field *field = scope == ONDO_SCOPE_WORLD || object
                                ? ondo_field_find(lua->compiler, global ? ONDO_WORLD : object->script, name)
                                : NULL;
  if (field && global) return (variable){field, &state->globals[field->column], 1};
  if (field && object) ondo_will_change(lua->runtime, object);
  if (field && object)
    return (variable){field, ondo_object_cell(state, object, field->column), state->pools[object->script].stride};

  /* An object's own function should know its variables; of other objects it may not. */
  bool own = object && object->handle == lua->caller;
  ondo_suggestion suggestion = {.wrong = key};
  ONDO_EACH (each, lua->compiler->variables) {
    const ondo_variable *other = *each;
    if (other->scope != scope || (own && other->script != object->script)) continue;
    if (other->name == name) return (variable){&other->field, global ? &state->globals[other->field.column] : NULL, 1};
    ondo_suggestion_offer(&suggestion, other->name);
  }
  luaL_error(L, "%s is not declared%s", push_title(L), ondo_suggestion_hint(&suggestion));
  abort();
}

int ondo_lua_get(lua_State *L) {
  ondo_lua_of(L)->budget.steps += ONDO_STEPS_PER_ACCESS;
  variable found = find_variable(L);
  ondo_type type = found.field->type;
  if (!found.field->list_capacity) {
    ondo_lua_push_value(L, type, found.cells ? found.cells : ondo_type_zero(type), found.cells ? found.stride : 1);
    return 1;
  }
  ondo_lua_push_list(L, type, found.cells, found.stride);
  lua_pushboolean(L, true);
  return 2;
}

/* Leaves the cells in a userdata on the stack, so that a bad item changes nothing. */
static const double *check_list(lua_State *L, const ondo_field *field, size_t *cell_count) {
  size_t width = (size_t)ondo_type_width(field->type), count = lua_rawlen(L, 3);
  if (!lua_istable(L, 3) || count > (size_t)field->list_capacity)
    luaL_error(L, "%s takes an array of at most %d items", push_title(L), field->list_capacity);
  *cell_count = 1 + count * width;
  double *cells = lua_newuserdatauv(L, sizeof(double) * *cell_count, 0);
  cells[0] = (double)count;
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, 3, (lua_Integer)i + 1);
    ondo_lua_check_value(L, -1, field->type, cells + 1 + i * width, "an item of the list");
    lua_pop(L, 1);
  }
  return cells;
}

int ondo_lua_set(lua_State *L) {
  ondo_lua_of(L)->budget.steps += ONDO_STEPS_PER_ACCESS;
  variable found = find_variable(L);
  double single[ONDO_WIDEST] = {0};
  const double *cells = single;
  size_t count = (size_t)ondo_type_width(found.field->type);
  if (found.field->list_capacity)
    cells = check_list(L, found.field, &count);
  else if (!read_value(L, 3, found.field->type, single))
    raise_misfit(L, 3, found.field->type, push_title(L));
  for (size_t i = 0; found.cells && i < count; i++) found.cells[i * found.stride] = cells[i];
  return 0;
}
