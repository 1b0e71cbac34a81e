/* `self.Var`, `World.GVar` and `World.Profile`, whose fields are read and assigned as plain values. */
#include "compile/variables.h"
#include "base/suggest.h"
#include "bindings/private.h"

#include <stdlib.h>

/* The arguments of the metamethods. */
enum { HOLDER = 1, NAME, VALUE };

/* The userdata that stands for one of the three. */
typedef struct holder {
  ondo_scope scope;
  double object;
} holder;

typedef struct variable {
  const ondo_field *field;
  double *cells; /* NULL if the object is gone or lacks it */
  size_t stride;
} variable;

/* The metatable is hidden, so nothing else can come as the first argument. */
static const holder *holder_of(lua_State *L) { return lua_touserdata(L, HOLDER); }

static const char *push_title(lua_State *L) {
  return lua_pushfstring(L, "%s.%s", ondo_scope_name(holder_of(L)->scope), lua_tostring(L, NAME));
}

/* One that no script has is a mistake. */
static variable find_variable(lua_State *L) {
  ondo_lua *lua = ondo_lua_of(L);
  ondo_lua_need_caller(L);
  lua->budget.steps += ONDO_STEPS_PER_ACCESS;
  const ondo_state *state = &lua->runtime->state;
  if (lua_type(L, NAME) != LUA_TSTRING)
    luaL_error(L, "a variable's name is a string, not a %s", luaL_typename(L, NAME));
  size_t length;
  const char *key = lua_tolstring(L, NAME, &length),
             *name = key[0] == '@' ? NULL : ondo_texts_find(state->texts, key, length);
  const holder *of = holder_of(L);
  const ondo_scope scope = of->scope;
  bool global = scope != ONDO_SCOPE_OBJECT;
  const ondo_slot *object = global ? NULL : ondo_object_find(state, of->object);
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

static int get(lua_State *L) {
  const variable found = find_variable(L);
  const ondo_type type = found.field->type;
  if (!found.field->list_capacity) {
    ondo_lua_push_value(L, type, found.cells ? found.cells : ondo_type_zero(type), found.cells ? found.stride : 1);
    return 1;
  }
  ondo_lua_push_slot(L, ONDO_SLOT_WITH_LIST_METHODS);
  ondo_lua_push_list(L, type, found.cells, found.stride);
  lua_pushstring(L, ondo_scope_name(holder_of(L)->scope));
  lua_pushvalue(L, NAME);
  const bool is_owned = holder_of(L)->scope == ONDO_SCOPE_OBJECT;
  if (is_owned) lua_pushinteger(L, (lua_Integer)holder_of(L)->object);
  lua_call(L, 3 + is_owned, 1);
  return 1;
}

/* Leaves the cells in a userdata on the stack, so that a bad item changes nothing. */
static const double *check_list(lua_State *L, const ondo_field *field, size_t *cell_count) {
  size_t width = (size_t)ondo_type_width(field->type), count = lua_rawlen(L, VALUE);
  if (!lua_istable(L, VALUE) || count > (size_t)field->list_capacity)
    luaL_error(L, "%s takes an array of at most %d items", push_title(L), field->list_capacity);
  *cell_count = 1 + count * width;
  double *cells = lua_newuserdatauv(L, sizeof(double) * *cell_count, 0);
  cells[0] = (double)count;
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, VALUE, (lua_Integer)i + 1);
    ondo_lua_check_value(L, -1, field->type, cells + 1 + i * width, "an item of the list");
    lua_pop(L, 1);
  }
  return cells;
}

static int set(lua_State *L) {
  ondo_lua_need_caller(L);
  /* First, since blocks among the value may run, and move the variable's pool. */
  if (lua_istable(L, VALUE)) {
    ondo_lua_push_slot(L, ONDO_SLOT_PLAIN);
    lua_insert(L, VALUE);
    lua_call(L, 1, 1);
  }
  const variable found = find_variable(L);
  double single[ONDO_WIDEST] = {0};
  const double *cells = single;
  size_t count = (size_t)ondo_type_width(found.field->type);
  if (found.field->list_capacity)
    cells = check_list(L, found.field, &count);
  else if (!ondo_lua_read_value(L, VALUE, found.field->type, single))
    ondo_lua_raise_misfit(L, VALUE, found.field->type, push_title(L));
  for (size_t i = 0; found.cells && i < count; i++) found.cells[i * found.stride] = cells[i];
  return 0;
}

static int make_holder(lua_State *L) {
  const double object = lua_isinteger(L, 1) ? (double)lua_tointeger(L, 1) : 0;
  ondo_scope scope = ONDO_SCOPE_OBJECT;
  if (!lua_isinteger(L, 1)) scope = strcmp(luaL_checkstring(L, 1), "GVar") ? ONDO_SCOPE_PROFILE : ONDO_SCOPE_WORLD;
  *(holder *)lua_newuserdatauv(L, sizeof(holder), 0) = (holder){scope, object};
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_setmetatable(L, -2);
  return 1;
}

void ondo_lua_push_variables_function(lua_State *L) {
  static const luaL_Reg methods[] = {{"__index", get}, {"__newindex", set}, {NULL, NULL}};
  luaL_newlib(L, methods);
  lua_pushliteral(L, "variables");
  lua_setfield(L, -2, "__metatable");
  lua_pushcclosure(L, make_holder, 1);
}
