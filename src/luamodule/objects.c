/* The methods of ondo_objects.h and ondo_services.h. Names come as symbols, and objects as handles. */
#include "module.h"

/* Room that lasts until the method ends, at the top of the stack. */
static void *scratch(lua_State *L, size_t count, size_t size) { return lua_newuserdatauv(L, count * size, 0); }

/* ---- Names ---- */

static ondo_status symbol(lua_State *L, ondo_world *world) {
  ondo_symbol found;
  const ondo_status status = ondo_symbol_get(world, luaL_checkstring(L, 2), &found);
  lua_pushinteger(L, found);
  return status;
}

static ondo_status symbol_name(lua_State *L, ondo_world *world) {
  lua_pushstring(L, ondo_symbol_name(world, ondo_symbol_at(L, 2)));
  return ONDO_OK;
}

static ondo_status declarations(lua_State *L, ondo_world *world) {
  ondo_declaration each = {sizeof each};
  ondo_status status;
  lua_newtable(L);
  for (size_t i = 0; (status = ondo_declaration_get(world, i, &each)) == ONDO_OK; i++) {
    lua_createtable(L, 0, 7);
    ONDO_FIELD(L, integer, "kind", each.kind);
    ONDO_FIELD(L, integer, "symbol", each.name);
    ONDO_FIELD(L, string, "name", ondo_symbol_name(world, each.name));
    ONDO_FIELD(L, string, "script", ondo_symbol_name(world, each.script));
    ONDO_FIELD(L, string, "owner", ondo_symbol_name(world, each.owner));
    ONDO_FIELD(L, integer, "type", each.type);
    ONDO_FIELD(L, integer, "capacity", (lua_Integer)each.capacity);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  return status == ONDO_ERROR_NOT_FOUND ? ONDO_OK : status;
}

/* ---- Objects ---- */

static ondo_status spawn(lua_State *L, ondo_world *world) {
  ondo_handle object;
  const ondo_status status = ondo_object_spawn(world, ondo_symbol_at(L, 2), &object);
  lua_pushinteger(L, (lua_Integer)object);
  return status;
}

static ondo_status destroy(lua_State *L, ondo_world *world) { return ondo_object_destroy(world, ondo_handle_at(L, 2)); }

static ondo_status describe(lua_State *L, ondo_world *world) {
  ondo_object_info info = {sizeof info};
  const ondo_status status = ondo_object_describe(world, ondo_handle_at(L, 2), &info);
  ondo_push_object_info(L, &info);
  return status;
}

static ondo_status enable(lua_State *L, ondo_world *world) {
  return ondo_object_enable(world, ondo_handle_at(L, 2), lua_toboolean(L, 3));
}

static ondo_status set_player(lua_State *L, ondo_world *world) {
  return ondo_object_set_player(world, ondo_handle_at(L, 2), (int)luaL_checkinteger(L, 3));
}

static ondo_status find(lua_State *L, ondo_world *world) {
  ondo_transforms to = {sizeof to};
  size_t count = 0;
  ondo_status status = ondo_transforms_export_kind(world, ondo_symbol_at(L, 2), &to, 0, &count);
  const ondo_handle *handles = to.handles.first = scratch(L, count, sizeof *handles);
  if (status == ONDO_ERROR_ROOM) status = ondo_transforms_export_kind(world, ondo_symbol_at(L, 2), &to, count, &count);
  lua_createtable(L, (int)count, 0);
  for (size_t i = 0; status == ONDO_OK && i < count; i++) {
    lua_pushinteger(L, (lua_Integer)handles[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  lua_remove(L, -2);
  return status;
}

/* ---- Transforms: (object, part, variant), where part is 1 for the position, 2 the rotation and 3 the scale ---- */

static ondo_transforms pose_part(lua_State *L, ondo_handle *object, ondo_variant *value) {
  ondo_transforms one = {sizeof one, true, {object}};
  const lua_Integer part = luaL_checkinteger(L, 3);
  *object = ondo_handle_at(L, 2);
  *value = ondo_to_variant(L, 4);
  (part == 1 ? &one.positions : part == 2 ? &one.rotations : &one.scales)->first = value->vector;
  return one;
}

/* The variant only gives the type. */
static ondo_status get_pose(lua_State *L, ondo_world *world) {
  ondo_handle object;
  ondo_variant value;
  const ondo_transforms to = pose_part(L, &object, &value);
  const ondo_status status = ondo_transforms_export(world, &to, 1);
  ondo_push_variant(L, &value);
  return status;
}

static ondo_status set_pose(lua_State *L, ondo_world *world) {
  ondo_handle object;
  ondo_variant value;
  const ondo_transforms from = pose_part(L, &object, &value);
  return ondo_transforms_import(world, &from, 1);
}

/* ---- Variables: (object, name[, value]) ---- */

static ondo_status get(lua_State *L, ondo_world *world) {
  ondo_variant value = {0};
  const ondo_status status = ondo_variable_get(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), &value);
  ondo_push_variant(L, &value);
  return status;
}

static ondo_status set(lua_State *L, ondo_world *world) {
  return ondo_variable_set(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), ondo_to_variant(L, 4));
}

static ondo_status get_list(lua_State *L, ondo_world *world) {
  size_t count = 0;
  ondo_status status = ondo_list_get(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), NULL, 0, &count);
  ondo_variant *items = scratch(L, count, sizeof *items);
  if (status == ONDO_ERROR_ROOM)
    status = ondo_list_get(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), items, count, &count);
  lua_createtable(L, (int)count, 0);
  for (size_t i = 0; status == ONDO_OK && i < count; i++) {
    ondo_push_variant(L, &items[i]);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  lua_remove(L, -2);
  return status;
}

static ondo_status set_list(lua_State *L, ondo_world *world) {
  const size_t count = lua_rawlen(L, 4);
  ondo_variant *items = scratch(L, count, sizeof *items);
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, 4, (lua_Integer)i + 1);
    items[i] = ondo_to_variant(L, -1);
    lua_pop(L, 1);
  }
  return ondo_list_set(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), items, count);
}

/* ---- Messages, machines and actions ---- */

/* From an array of variants that each have a `symbol`. */
static const ondo_named_variant *to_fields(lua_State *L, int index, size_t *count) {
  *count = lua_rawlen(L, index);
  ondo_named_variant *fields = scratch(L, *count, sizeof *fields);
  for (size_t i = 0; i < *count; i++) {
    lua_rawgeti(L, index, (lua_Integer)i + 1);
    lua_getfield(L, -1, "symbol");
    fields[i] = (ondo_named_variant){ondo_symbol_at(L, -1), ondo_to_variant(L, -2)};
    lua_pop(L, 2);
  }
  return fields;
}

static ondo_status send(lua_State *L, ondo_world *world) {
  size_t count;
  const ondo_named_variant *fields = to_fields(L, 4, &count);
  return ondo_message_send(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), fields, count);
}

static ondo_status broadcast(lua_State *L, ondo_world *world) {
  size_t count;
  const ondo_named_variant *fields = to_fields(L, 3, &count);
  return ondo_message_broadcast(world, ondo_symbol_at(L, 2), fields, count);
}

static ondo_status damage(lua_State *L, ondo_world *world) {
  const ondo_variant point = lua_istable(L, 4) ? ondo_to_variant(L, 4) : (ondo_variant){0};
  return ondo_object_damage(world, ondo_handle_at(L, 2), luaL_checknumber(L, 3), point.type ? point.vector : NULL);
}

static ondo_status enter(lua_State *L, ondo_world *world) {
  size_t count;
  const ondo_named_variant *arguments = to_fields(L, 5, &count);
  return ondo_machine_enter(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), ondo_symbol_at(L, 4), arguments, count);
}

static ondo_status pop(lua_State *L, ondo_world *world) {
  return ondo_machine_pop(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), ondo_symbol_at(L, 4));
}

static ondo_status state(lua_State *L, ondo_world *world) {
  ondo_symbol current = 0;
  const ondo_status status = ondo_machine_current(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), &current);
  lua_pushstring(L, ondo_symbol_name(world, current));
  return status;
}

static ondo_status activate(lua_State *L, ondo_world *world) {
  return ondo_action_activate(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3));
}

static ondo_status deactivate(lua_State *L, ondo_world *world) {
  return ondo_action_deactivate(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3));
}

static ondo_status cancel(lua_State *L, ondo_world *world) {
  return ondo_action_cancel(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3));
}

static ondo_status is_active(lua_State *L, ondo_world *world) {
  bool active = false;
  const ondo_status status = ondo_action_is_active(world, ondo_handle_at(L, 2), ondo_symbol_at(L, 3), &active);
  lua_pushboolean(L, active);
  return status;
}

/* ---- Services ---- */

static ondo_status provide(lua_State *L, ondo_world *world) {
  return ondo_provide(world, luaL_checkstring(L, 2), ondo_to_variant(L, 3));
}

static ondo_status anchor(lua_State *L, ondo_world *world) {
  ondo_handle object = 0;
  const ondo_status status = ondo_anchor_get(world, ondo_symbol_at(L, 2), &object);
  lua_pushinteger(L, (lua_Integer)object);
  return status;
}

static ondo_status set_anchor(lua_State *L, ondo_world *world) {
  return ondo_anchor_set(world, ondo_symbol_at(L, 2), ondo_handle_at(L, 3));
}

const ondo_method ondo_object_methods[] = {
    {"symbol", symbol},
    {"symbol_name", symbol_name},
    {"declarations", declarations},
    {"spawn", spawn},
    {"destroy", destroy},
    {"describe", describe},
    {"enable", enable},
    {"set_player", set_player},
    {"find", find},
    {"get_pose", get_pose},
    {"set_pose", set_pose},
    {"get", get},
    {"set", set},
    {"get_list", get_list},
    {"set_list", set_list},
    {"send", send},
    {"broadcast", broadcast},
    {"damage", damage},
    {"enter", enter},
    {"pop", pop},
    {"state", state},
    {"activate", activate},
    {"deactivate", deactivate},
    {"cancel", cancel},
    {"is_active", is_active},
    {"provide", provide},
    {"anchor", anchor},
    {"set_anchor", set_anchor},
    {NULL},
};
